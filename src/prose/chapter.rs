//! A game's rules and its facts at a glance, for a manual or a rule sheet.

use tera::context;

use super::{Block, Prose, PuzzleCall, Scene, Sources, coordinates};
use crate::page::{Align, Color, Frame, Length, Meaning, Path, Point, Size, Stroke};
use crate::press::{DocumentError, Press, Text};
use crate::rules::{Horizon, Info, Mark, Settings, Surface};
use crate::templates::Location;

/// A chapter's template, read and checked.
pub struct Chapter {
    /// What links to it name: the game's id, or the template's name for a user's own chapter.
    pub anchor: String,
    /// `None` for a user's own chapter.
    pub game: Option<&'static Info>,
    pub title: Text,
    pub credit: Text,
    pub blurb: Text,
    pub players: Text,
    pub time: Text,
    pub horizon: Text,
    /// What the horizon means, in a few words; empty if the template has a horizon of its own.
    pub thinking: Text,
    pub need: Text,
    pub extras: Text,
    pub blocks: Vec<Block>,
    pub puzzle: Option<PuzzleCall>,
}

impl Chapter {
    /// A game's chapter as a manual prints it, or as a handout for the given settings does.
    pub fn of_game(
        press: &Press,
        game: &'static Info,
        handout: Option<&Settings>,
    ) -> Result<Self, DocumentError> {
        Self::read(press, &format!("games/{}.md", game.id), Some(game), handout)
    }

    /// One of the user's own chapters.
    pub fn own(press: &Press, template: &str) -> Result<Self, DocumentError> {
        Self::read(press, template, None, None)
    }

    fn read(
        press: &Press,
        template: &str,
        game: Option<&'static Info>,
        handout: Option<&Settings>,
    ) -> Result<Self, DocumentError> {
        let variants = handout.map(Settings::variant_ids).unwrap_or_default();
        let size = handout.and_then(|settings| Some(settings.size?.to_string()));
        let players = handout.map(|settings| settings.players);
        let variables = context! { handout => &handout.is_some(), variants => &variants, size => &size, players => &players };
        let Prose {
            facts,
            game: shown,
            mut blocks,
            puzzle,
        } = Prose::read(
            press,
            template,
            &variables,
            Sources {
                game,
                is_chapter: true,
                ..Sources::default()
            },
        )?;
        coordinates::hide_needless(&mut blocks);
        let thinking = (shown.filter(|_| facts.horizon.is_none()))
            .map(|game| press.word(&format!("chapter.thinking.{}", game.horizon.id())));
        let given = |fact: Option<String>| fact.as_deref().map(Text::from_markdown);
        let or_usual = |fact, usual: fn(&Press, &Info) -> Text| {
            given(fact)
                .or(shown.map(|game| usual(press, game)))
                .unwrap_or_default()
        };
        let title = or_usual(facts.title, Press::game_name);
        if title.is_empty() {
            return Err(Location::file(template)
                .error("a chapter needs a title; begin it with {{ chapter(title=\"...\") }}")
                .into());
        }
        Ok(Self {
            anchor: game.map_or(template, |game| game.id).to_owned(),
            game,
            title,
            credit: given(facts.credit).unwrap_or_default(),
            blurb: given(facts.blurb).unwrap_or_default(),
            players: or_usual(facts.players, self::players),
            time: or_usual(facts.time, time),
            horizon: or_usual(facts.horizon, |press, game| {
                horizon_name(press, game.horizon)
            }),
            thinking: thinking.unwrap_or_default(),
            need: given(facts.need).unwrap_or_default(),
            extras: given(facts.extras).unwrap_or_default(),
            blocks,
            puzzle,
        })
    }

    pub fn scenes(&self) -> Vec<&Scene> {
        self.blocks.iter().flat_map(Block::scenes).collect()
    }

    /// A picture that says which game this is: its own board, or a move where the board is the usual one.
    pub fn emblem(&self) -> Option<&Scene> {
        let shows_a_move = |scene: &&Scene| {
            let is_chequered = matches!(
                scene.diagram.board.surface(),
                Surface::Chequered | Surface::DarkSquares
            );
            let is_legal = !scene
                .diagram
                .marks
                .iter()
                .any(|mark| matches!(mark, Mark::Forbidden(_)));
            is_chequered && is_legal && scene.span() <= 5
        };
        let flaws = |scene: &&Scene| {
            let pieces = scene.diagram.pieces.len();
            (pieces < 6, scene.view.window.is_some(), pieces == 0)
        };
        let scenes = self.scenes().into_iter();
        let liveliest = scenes
            .clone()
            .filter(shows_a_move)
            .max_by_key(|scene| scene.diagram.pieces.len());
        liveliest.or_else(|| scenes.min_by_key(flaws))
    }

    /// Players, time, horizon and pieces on a panel: in one row if they fit, or else in two or more.
    pub fn facts(&self, press: &Press, width: Length) -> Option<Frame> {
        let label = |key: &str| press.word(&format!("chapter.labels.{key}"));
        let horizon = if self.thinking.is_empty() {
            (label("horizon"), &self.horizon)
        } else {
            let named = Text::dotted([label("horizon"), self.horizon.clone()]);
            (named, &self.thinking)
        };
        let facts = [
            (label("players"), &self.players),
            (label("time"), &self.time),
            horizon,
            (label("need"), &self.need),
        ];
        let facts: Vec<_> = (facts.into_iter().filter(|(_, value)| !value.is_empty()))
            .map(|(label, value)| (label.in_capitals(), value))
            .collect();
        let (styles, gap) = (&press.styles, press.styles.em() * 1.2);
        let value_style = styles
            .caption
            .bold()
            .with_size((styles.em() * 0.9).max(styles.smallest));
        let inside = width - press.panel_padding() * 2.0;
        let natural = |(label, value): &(Text, &Text)| {
            press
                .label(label, styles.overline)
                .width()
                .max(press.label(*value, value_style).width())
                + Length::mm(0.1)
        };

        // The last fact of a row may wrap, so it asks for only so much.
        let widths = |row: &[(Text, &Text)]| {
            let mut widths: Vec<Length> = row.iter().map(natural).collect();
            let half = inside.share(2, gap);
            if let [first, _] = widths[..]
                && first.fits(half)
                && (styles.em() * 8.0).fits(half)
            {
                return Some(vec![half; 2]);
            }
            let last = widths.pop()?;
            let left = inside - widths.iter().map(|&width| width + gap).sum();
            let spare = (left - last).max(Length::ZERO) / row.len() as f64;
            widths.iter_mut().for_each(|width| *width += spare);
            widths.push(left - spare * (row.len() - 1) as f64);
            (row.len() == 1 || last.min(styles.em() * 8.0).fits(left)).then_some(widths)
        };
        let cell = |((label, value), width): (&(Text, &Text), Length)| {
            let parts = [
                press.paragraph(label, styles.overline, width),
                press.paragraph(*value, value_style, width),
            ];
            Frame::column(parts, styles.em() * 0.05, Align::Start).means(Meaning::Paragraph)
        };
        let row = |row: &[(Text, &Text)]| {
            Some(Frame::row(
                row.iter().zip(widths(row)?).map(cell),
                gap,
                Align::Start,
            ))
        };
        let rows: Vec<Frame> = [4, 2, 1]
            .into_iter()
            .find_map(|across| facts.chunks(across).map(row).collect())?;
        (!rows.is_empty()).then(|| press.panel(Frame::column(rows, gap * 0.4, Align::Start)))
    }
}

pub fn players(press: &Press, game: &Info) -> Text {
    let (fewest, most) = (game.players[0], game.players[game.players.len() - 1]);
    let key = match game.players.len() {
        1 => "chapter.players.exactly",
        2 => "chapter.players.either",
        _ => "chapter.players.range",
    };
    press.say(key, &context! { fewest, most })
}

pub fn time(press: &Press, game: &Info) -> Text {
    let (shortest, longest) = game.minutes;
    let key = if shortest == longest {
        "chapter.time.about"
    } else {
        "chapter.time.range"
    };
    press.say(key, &context! { shortest, longest })
}

pub fn horizon_name(press: &Press, horizon: Horizon) -> Text {
    press.word(&format!("chapter.horizons.{}", horizon.id()))
}

/// One, two or three of three dots filled, for how far ahead a player must think.
pub fn horizon_dots(press: &Press, horizon: Horizon) -> Frame {
    let (pen, across) = (
        Stroke::new(press.colors.ink, Length::pt(0.8)),
        press.styles.caption.size * 0.62,
    );
    let dot = |step: Horizon| {
        let mut dot = Frame::new(Size::square(across));
        let fill = if step <= horizon {
            press.colors.ink
        } else {
            Color::WHITE
        };
        dot.draw(
            Path::circle(
                Point::new(across, across) * 0.5,
                across / 2.0 - pen.width / 2.0,
            ),
            fill,
            pen,
        );
        dot
    };
    Frame::row(HORIZONS.map(dot), across * 0.3, Align::Start)
}

pub const HORIZONS: [Horizon; 3] = [Horizon::Immediate, Horizon::Local, Horizon::FarReaching];
