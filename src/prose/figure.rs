//! Figures: positions and moves that the rules replay before anything is drawn.

use serde::Deserialize;

use super::scene::{Scene, Width};
use crate::art::View;
use crate::games;
use crate::page::Frame;
use crate::press::Text;
use crate::rules::{
    AnyRecord, Diagram, Info, LegalMove, Mark, Outcome, RulesError, Seat, Settings, Square, Status,
    Topology,
};

/// A picture and its caption.
#[derive(Debug, Clone)]
pub struct Figure {
    pub subject: FigureContent,
    pub caption: Text,
}

#[derive(Debug, Clone)]
pub enum FigureContent {
    Position(Scene),
    /// Before and after some moves.
    Change(Box<[Scene; 2]>),
    /// Drawn by the document itself.
    Picture(Frame),
}

impl FigureContent {
    pub fn scenes(&self) -> &[Scene] {
        match self {
            Self::Position(scene) => std::slice::from_ref(scene),
            Self::Change(scenes) => scenes.as_slice(),
            Self::Picture(_) => &[],
        }
    }
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Show {
    #[default]
    Before,
    After,
    Both,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Claim {
    Draw,
    Open,
}

/// Names, either in one string or as a list.
#[derive(Debug, Clone, Deserialize)]
#[serde(untagged, expecting = "expected names in quotes")]
pub(super) enum Names {
    Joined(String),
    Listed(Vec<String>),
}

/// The arguments of `figure(...)`.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct FigureCall {
    pub game: Option<String>,
    pub variants: Option<Names>,
    pub size: Option<String>,
    pub players: Option<usize>,
    pub position: Option<String>,
    pub after: String,
    pub moves: String,
    pub show: Show,
    pub illegal: Option<String>,
    pub reach: Option<String>,
    pub highlight: String,
    pub line: Option<String>,
    pub links: String,
    pub winner: Option<u8>,
    pub result: Option<Claim>,
    pub window: Option<String>,
    pub caption: String,
    pub width: Option<Width>,
    pub coordinates: Option<bool>,
}

/// Why a figure cannot be printed.
#[derive(Debug, thiserror::Error)]
pub enum FigureError {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("{0}")]
    Wrong(String),
}

fn wrong<T>(problem: impl Into<String>) -> Result<T, FigureError> {
    Err(FigureError::Wrong(problem.into()))
}

impl FigureCall {
    /// `usual` is the template's own game.
    pub fn replay(&self, usual: Option<&'static Info>) -> Result<Figure, FigureError> {
        let (info, settings) = self.rules(usual)?;
        let game = games::open(info, &settings)?;

        let mut record = game.begin(self.position.as_deref())?;
        record.make_moves(&self.after)?;
        let mut before = record.diagram();
        let board = before.board.clone();
        if let Some(square) = &self.reach {
            before.marks.extend(reach(&*record, board.square(square)?)?);
        }
        for attempt in self
            .illegal
            .iter()
            .flat_map(|moves| moves.split_whitespace())
        {
            before.marks.push(record.forbidden(attempt)?);
        }
        before
            .marks
            .extend(move_marks(record.make_moves(&self.moves)?));
        self.check_result(record.status())?;

        let mut highlights = self.highlights(&board)?;
        highlights.extend(links(&board, &self.links)?);
        let (before, after) = (
            before.marked(highlights.clone()),
            record.diagram().marked(highlights),
        );
        let line = self
            .line
            .as_deref()
            .map(|ends| line(&board, ends))
            .transpose()?;
        let subject = match self.show {
            Show::Before => FigureContent::Position(self.scene(before.marked(line))?),
            Show::After => FigureContent::Position(self.scene(after.marked(line))?),
            Show::Both => FigureContent::Change(Box::new([
                self.scene(before)?,
                self.scene(after.marked(line))?,
            ])),
        };
        Ok(Figure {
            subject,
            caption: Text::from_markdown(self.caption.trim()),
        })
    }

    /// The game that it shows, and how that is set up.
    pub fn rules(
        &self,
        usual: Option<&'static Info>,
    ) -> Result<(&'static Info, Settings), FigureError> {
        let info = match (&self.game, usual) {
            (Some(name), _) => games::find(name)?,
            (None, Some(info)) => info,
            (None, None) => return wrong("say which game it shows, with `game=`"),
        };
        let variants: Vec<&str> = match &self.variants {
            Some(Names::Joined(names)) => words(names).collect(),
            Some(Names::Listed(names)) => names.iter().map(String::as_str).collect(),
            None => Vec::new(),
        };
        let size = self.size.as_deref().map(str::parse).transpose()?;
        Ok((info, info.settings(&variants, size, self.players)?))
    }

    fn highlights(&self, board: &Topology) -> Result<Vec<Mark>, RulesError> {
        let lists: Result<Vec<_>, _> = words(&self.highlight)
            .map(|list| board.square_list(list))
            .collect();
        Ok(lists?.into_iter().flatten().map(Mark::Highlight).collect())
    }

    fn check_result(&self, status: Status) -> Result<(), FigureError> {
        let winner = |seat: u8| Status::Over(Outcome::Win(Seat(seat.wrapping_sub(1))));
        let claimed = match (self.winner, self.result) {
            (Some(seat), _) if status != winner(seat) => format!("player {seat} has won"),
            (_, Some(claim @ Claim::Draw)) if describe(status) != describe_claim(claim) => {
                describe_claim(claim).into()
            }
            (_, Some(claim @ Claim::Open)) if matches!(status, Status::Over(_)) => {
                describe_claim(claim).into()
            }
            _ => return Ok(()),
        };
        wrong(format!(
            "it claims that {claimed}, but by the rules {}",
            describe(status)
        ))
    }

    fn scene(&self, diagram: Diagram) -> Result<Scene, FigureError> {
        let window = self
            .window
            .as_deref()
            .map(|text| window(&diagram, text))
            .transpose()?;
        let view = View {
            window,
            coordinates: self.coordinates.unwrap_or(true),
            turned: false,
        };
        Ok(Scene {
            diagram,
            view,
            width: self.width,
        })
    }
}

fn describe_claim(claim: Claim) -> &'static str {
    match claim {
        Claim::Draw => "the game is drawn",
        Claim::Open => "the game goes on",
    }
}

fn describe(status: Status) -> String {
    match status {
        Status::Over(Outcome::Win(seat)) => format!("player {} has won", seat.index() + 1),
        Status::Over(_) => describe_claim(Claim::Draw).into(),
        Status::ToMove(_) | Status::ToRoll => describe_claim(Claim::Open).into(),
    }
}

fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split([' ', ',', '\n']).filter(|word| !word.is_empty())
}

fn corners(board: &Topology, text: &str) -> Result<(Square, Square), FigureError> {
    // A corner of a cross-shaped board, such as a1, need not be one of its points.
    let corner = |name: &str| {
        let in_bounds = Square::parse(name.trim()).filter(|&square| board.size().contains(square));
        board
            .square(name.trim())
            .or_else(|error| in_bounds.ok_or(error))
    };
    match text.split_once(':') {
        Some((first, second)) => Ok((corner(first)?, corner(second)?)),
        None => wrong(format!("'{text}' should be two squares, such as a1:e5")),
    }
}

fn line(board: &Topology, ends: &str) -> Result<Mark, FigureError> {
    let (from, to) = corners(board, ends)?;
    match from.direction_to(to) {
        Some(_) => Ok(Mark::Run(from, to)),
        None => wrong(format!(
            "the ends of the line {ends} share no row, column or diagonal"
        )),
    }
}

/// A straight line from each of some squares to the next.
fn links(board: &Topology, names: &str) -> Result<Vec<Mark>, FigureError> {
    let squares: Result<Vec<_>, _> = words(names).map(|name| board.square(name)).collect();
    let link = |&[from, to]: &[Square; 2]| match from.direction_to(to) {
        Some(_) => Ok(Mark::NewEdge(from, to)),
        None => wrong(format!(
            "{} and {} share no row, column or diagonal",
            board.name(from),
            board.name(to)
        )),
    };
    squares?.array_windows().map(link).collect()
}

pub fn window(diagram: &Diagram, text: &str) -> Result<(Square, Square), FigureError> {
    let (a, b) = corners(&diagram.board, text)?;
    let low = Square::new(a.file.min(b.file), a.rank.min(b.rank));
    let high = Square::new(a.file.max(b.file), a.rank.max(b.rank));
    let inside = |square: &Square| {
        (low.file..=high.file).contains(&square.file)
            && (low.rank..=high.rank).contains(&square.rank)
    };
    match diagram
        .marks
        .iter()
        .flat_map(squares_of)
        .find(|square| !inside(square))
    {
        Some(square) => wrong(format!(
            "the window {text} hides the mark on {}; widen it",
            diagram.board.name(square)
        )),
        None => Ok((low, high)),
    }
}

fn squares_of(mark: &Mark) -> Vec<Square> {
    match mark {
        Mark::Arrow(path)
        | Mark::Leap(path)
        | Mark::Forbidden(path)
        | Mark::Claim(path, _)
        | Mark::Bite(_, path) => path.clone(),
        Mark::Shot(from, to)
        | Mark::Run(from, to)
        | Mark::Edge(from, to)
        | Mark::NewEdge(from, to)
        | Mark::Slide { from, to, .. } => vec![*from, *to],
        Mark::Exit(at, _)
        | Mark::Landing(at)
        | Mark::Drop(at)
        | Mark::Capture(at)
        | Mark::Flip(at)
        | Mark::Reach(at)
        | Mark::Highlight(at)
        | Mark::Label(at, _) => vec![*at],
    }
}

/// The squares that a move's piece leaves and comes to rest on. A placement leaves none.
fn journey(played: &LegalMove) -> Option<(Option<Square>, Square)> {
    played.marks.iter().find_map(|mark| match mark {
        Mark::Arrow(path) | Mark::Leap(path) => Some((path.first().copied(), *path.last()?)),
        Mark::Slide { from, to, .. } | Mark::Shot(from, to) => Some((Some(*from), *to)),
        Mark::Drop(at) => Some((None, *at)),
        _ => None,
    })
}

/// Everywhere that the piece on `from` may go.
fn reach(record: &dyn AnyRecord, from: Square) -> Result<Vec<Mark>, FigureError> {
    let moves = record.legal_moves();
    let journeys = moves.iter().filter_map(journey);
    let mut ends: Vec<Square> = journeys
        .filter(|&(start, _)| start == Some(from))
        .map(|(_, end)| end)
        .collect();
    ends.sort();
    ends.dedup();
    if ends.is_empty() {
        return wrong(format!(
            "nothing on {} can move now",
            record.diagram().board.name(from)
        ));
    }
    Ok(ends.into_iter().map(Mark::Reach).collect())
}

/// The marks of successive moves, numbered where they end if there are several. Dice are not counted.
pub fn move_marks(played: Vec<LegalMove>) -> Vec<Mark> {
    let drawn: Vec<_> = played
        .into_iter()
        .filter(|played| !played.marks.is_empty())
        .collect();
    let is_numbered = drawn.len() > 1;
    let mut marks = Vec::new();
    for (mut played, step) in drawn.into_iter().zip(1..) {
        match (journey(&played), played.marks.as_mut_slice()) {
            _ if !is_numbered => {}
            (_, [Mark::Slide { number, .. }]) => *number = Some(step),
            (Some((_, end)), _) => played.marks.push(Mark::Label(end, step.to_string())),
            (None, _) => {}
        }
        marks.extend(played.marks);
    }
    marks
}
