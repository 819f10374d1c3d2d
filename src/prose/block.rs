//! What a template says, read and checked but not yet laid out.

use serde::Deserialize;

use super::figure::Figure;
use super::picture::OwnPicture;
use super::puzzle::PuzzleCall;
use super::scene::Scene;
use crate::press::{Table, Text};
use crate::rules::Info;

/// A whole template.
#[derive(Debug, Clone)]
pub struct Prose {
    pub facts: ChapterFacts,
    /// The game that its figures show, unless they name another.
    pub game: Option<&'static Info>,
    pub blocks: Vec<Block>,
    pub puzzle: Option<PuzzleCall>,
}

/// One part of a template, in reading order.
#[derive(Debug, Clone)]
pub enum Block {
    /// Level 1 is a title.
    Heading {
        level: usize,
        text: Text,
    },
    Paragraph(Text),
    /// Numbered from `first`, or else bulleted.
    List {
        first: Option<u64>,
        items: Vec<Vec<Block>>,
    },
    Table(Table),
    Rule,
    /// Figures with nothing between them.
    Figures(Vec<Figure>),
    Picture(OwnPicture),
    /// Text with its figures to the right of it.
    Beside(Vec<Block>),
    Aside {
        kind: Aside,
        title: Option<Text>,
        body: Vec<Block>,
    },
    /// Ruled lines, with any words already written on them.
    Lines {
        count: usize,
        written: Text,
    },
    Space {
        lines: usize,
    },
    Anchor(String),
    PageBreak,
}

/// The kinds of box.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Aside {
    Note,
    Tip,
    HouseRule {
        variant: Option<&'static str>,
    },
    /// A house rule that the reader has chosen.
    InForce,
}

impl Aside {
    /// Whether a game can be played without reading it.
    pub fn is_optional(&self) -> bool {
        matches!(self, Self::Tip | Self::HouseRule { .. })
    }
}

/// What a chapter says about its game. The catalogue supplies what is left out.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChapterFacts {
    pub title: Option<String>,
    pub credit: Option<String>,
    pub blurb: Option<String>,
    pub need: Option<String>,
    pub extras: Option<String>,
    pub players: Option<String>,
    pub time: Option<String>,
    pub horizon: Option<String>,
    pub game: Option<String>,
}

impl Block {
    /// Whether it is running text.
    pub fn is_text(&self) -> bool {
        matches!(self, Self::Paragraph(_) | Self::List { .. })
    }

    /// Whether it makes no sense without the next block.
    pub fn leads_on(&self) -> bool {
        match self {
            Self::Paragraph(text) => text.to_string().ends_with(':'),
            other => matches!(other, Self::Heading { .. }),
        }
    }

    /// The positions that this block and those beside it show.
    pub fn scenes(&self) -> Vec<&Scene> {
        match self {
            Self::Figures(figures) => figures
                .iter()
                .flat_map(|figure| figure.subject.scenes())
                .collect(),
            Self::Beside(blocks) => blocks.iter().flat_map(Self::scenes).collect(),
            _ => Vec::new(),
        }
    }
}
