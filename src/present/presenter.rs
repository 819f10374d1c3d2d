//! What each kind of puzzle provides for its pages. Headings, numbers, levels, grids and page
//! breaks are the same for every kind and are written once, above this interface.

use std::ops::RangeInclusive;

use crate::art::View;
use crate::page::{Frame, Length, Size};
use crate::press::{DocumentError, Text};
use crate::puzzles::Puzzle;
use crate::rules::{AnyGame, Diagram, RulesError};

/// Draws one game's puzzles, in one variant, for the press that it was made with.
///
/// Puzzles come proved, or from `solve` replayed. Print only what their keys hold or what follows
/// from replaying them, since only that has been checked. Long packs call each method more than
/// once for a puzzle, on any thread.
pub trait Presenter: Send + Sync {
    /// The three or four rules that let a sheet stand alone, with the variant in force, as
    /// they are for the solver of `puzzles`.
    fn rules(&self, puzzles: &[Puzzle]) -> Result<Vec<Rule>, DocumentError>;

    /// Those of the rules that hold on a screen too, where nothing is written down.
    fn rules_of_play(&self, puzzles: &[Puzzle]) -> Result<Vec<Rule>, DocumentError> {
        self.rules(puzzles)
    }

    /// What a puzzle that stands alone, far from its rules, must say besides its task.
    fn in_brief(&self, puzzle: &Puzzle) -> Result<Text, DocumentError> {
        let rules = self.rules_of_play(std::slice::from_ref(puzzle))?;
        Ok(rules
            .into_iter()
            .next()
            .map(|rule| rule.text)
            .unwrap_or_default())
    }

    /// What to do, in two to five words beside the puzzle's number: `6 moves`.
    fn task(&self, puzzle: &Puzzle, counts: MoveCounts) -> Text;

    /// One of the solver's pieces, to stand before the task, if the solver has a side.
    fn solvers_piece(&self, _puzzle: &Puzzle) -> Option<Frame> {
        None
    }

    /// How a puzzle's position, and all that follows from it, is seen: from the solver's side.
    fn view(&self, _position: &str) -> View {
        View::LABELLED
    }

    /// The puzzle's picture, which is drawn as large as its card allows.
    fn diagram(&self, puzzle: &Puzzle) -> Result<Diagram, DocumentError> {
        Ok(puzzle.game.open()?.begin(Some(&puzzle.position))?.diagram())
    }

    /// The smallest squares at which that picture is legible, and the largest that look well.
    fn pitches(&self) -> RangeInclusive<Length>;

    /// Whether puzzles differ in shape. Each is then centred in an outline, so that cards line up.
    fn shapes_vary(&self) -> bool {
        false
    }

    /// Where the solver writes, within `room`, which is at least one line of handwriting high.
    fn answer_space(&self, puzzle: &Puzzle, counts: MoveCounts, room: Size) -> Frame;

    /// Help with this very puzzle that gives away neither the answer nor its length.
    fn hint(&self, puzzle: &Puzzle) -> Result<Hint, DocumentError>;

    /// The one picture of a small key.
    fn key_diagram(&self, puzzle: &Puzzle) -> Result<Diagram, DocumentError> {
        let first = puzzle.key.solution.first().map_or("", String::as_str);
        let marks = with_move(&*puzzle.game.open()?, &puzzle.position, first)?.marks;
        Ok(self.diagram(puzzle)?.marked(marks))
    }

    /// The answer alone, within `width`, for a small key or a list.
    fn short_answer(&self, puzzle: &Puzzle, width: Length) -> Result<Frame, DocumentError>;

    /// The answer as a solver would write it, for a marking sheet, in at most `width`.
    fn marking_answer(&self, puzzle: &Puzzle, width: Length) -> Result<Frame, DocumentError>;

    /// The full answer as rows within `width`, between which a page may break.
    ///
    /// Answers of a single row stand side by side where they fit; see `Press::columns`.
    fn solution(&self, puzzle: &Puzzle, width: Length) -> Result<Vec<Frame>, DocumentError>;

    /// The answer as a book's worked example gives it, in rows like [`Presenter::solution`].
    fn worked_example(&self, puzzle: &Puzzle, width: Length) -> Result<Vec<Frame>, DocumentError> {
        self.solution(puzzle, width)
    }

    /// The answer a picture at a time, all on the board of [`Presenter::diagram`].
    fn steps(&self, puzzle: &Puzzle) -> Result<Vec<Step>, DocumentError>;

    /// One short line for the foot of each sheet: what has been proved about all of `puzzles`.
    fn promise(&self, puzzles: &[Puzzle]) -> Text;

    /// A sentence or two above the key, on how to read it and what else counts as right.
    fn key_guide(&self) -> Text;

    /// The same for a small key, if its pictures show anything but the first move.
    fn small_key_guide(&self) -> Option<Text> {
        None
    }

    /// What a teacher needs to know before marking, if anything.
    fn marking_guide(&self) -> Option<Text> {
        None
    }

    fn introduction(&self) -> Introduction;
}

/// Two steps of a sentence or two each. A solver reads the second only if the first is not enough.
#[derive(Clone, Debug, Default)]
pub struct Hint {
    /// Where to look.
    pub look: Text,
    pub idea: Text,
}

impl Hint {
    pub fn both(self) -> Text {
        match self.look.is_empty() {
            true => self.idea,
            false => self.look.and(" ").and(self.idea),
        }
    }
}

/// One picture of an answer that is shown move by move.
#[derive(Clone, Debug)]
pub struct Step {
    pub diagram: Diagram,
    /// The move that is marked on it, if it is one of the answer's own.
    pub played: Option<Text>,
    /// Paragraphs that explain it.
    pub reasons: Vec<Text>,
}

impl Step {
    pub fn playing(diagram: Diagram, played: Text) -> Self {
        Self {
            diagram,
            played: Some(played),
            reasons: Vec::new(),
        }
    }

    pub fn explaining(diagram: Diagram, reasons: impl IntoIterator<Item = Text>) -> Self {
        Self {
            diagram,
            played: None,
            reasons: reasons.into_iter().collect(),
        }
    }
}

/// How a book opens a game's part.
pub struct Introduction {
    pub template: &'static str,
    /// Whether the rules from the game's own chapter must come before it.
    pub needs_rules: bool,
    /// How long a worked example may be.
    pub example_moves: RangeInclusive<usize>,
}

/// A position with the marks of a move, if `play` names one.
pub fn with_move(game: &dyn AnyGame, position: &str, play: &str) -> Result<Diagram, RulesError> {
    let mut record = game.begin(Some(position))?;
    let (before, played) = (record.diagram(), record.make_moves(play)?);
    Ok(before.marked(played.into_iter().flat_map(|made| made.marks)))
}

/// One rule in a picture and a few words.
#[derive(Clone, Debug)]
pub struct Rule {
    /// At most about 11 em wide and 5 em high. A narrow one stands beside its words and a wide one
    /// above them; a crowded page leaves it out. A rule with an empty one runs across the top.
    pub picture: Frame,
    /// A bold phrase and a plain one, which make sense without the picture.
    pub text: Text,
}

/// Whether a sheet tells the solver how long each solution is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MoveCounts {
    #[default]
    Shown,
    Hidden,
}
