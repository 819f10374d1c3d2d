//! A hint in two steps: where to look, and then the idea.

use std::collections::BTreeSet;

use tera::context;

use super::ForcedPresenter;
use super::words::sentences;
use crate::press::Text;
use crate::puzzles::{Line, Motif, Task};
use crate::rules::{LegalMove, Piece, RulesError, Square, Surface};

/// Where to look should leave at least so many moves to choose from.
const CHOICES: usize = 3;

impl ForcedPresenter {
    pub(super) fn where_to_look(&self, line: &Line) -> Result<Text, RulesError> {
        let (start, first) = (line.at(0)?, line.first());
        let legal = start.legal_moves();
        // Moves that differ only in what they take are one choice to the eye.
        let choices = |fits: &dyn Fn(&LegalMove) -> bool| {
            let fitting = legal.iter().filter(|each| fits(each));
            BTreeSet::from_iter(fitting.map(|each| (each.start(), each.end()))).len()
        };
        let narrows = |fits: &dyn Fn(&LegalMove) -> bool| {
            (CHOICES..choices(&|_| true)).contains(&choices(fits))
        };
        let (words, board) = (&self.words, &line.diagrams[0].board);

        if let Some(from) = first.start() {
            if narrows(&|each| each.start() == Some(from)) {
                let man = match line.diagrams[0].piece_on(from) {
                    Some(Piece::Chessman(_, man)) => Some(
                        self.press
                            .word(&format!("notation.men.{}", man.id()))
                            .to_string(),
                    ),
                    _ => None,
                };
                let square = &board.name(from);
                return Ok(words.say("hints.piece", context! { square, man => &man }));
            }
            if narrows(&|each| each.start().is_some_and(|on| on.rank == from.rank)) {
                return Ok(words.say("hints.from", context! { row => &(from.rank + 1) }));
            }
        }
        let size = board.size();
        // The smallest block that will do, and never more than half the board.
        let shapes =
            (3..=size.files).flat_map(|wide| (3..=size.ranks).map(move |high| (wide, high)));
        let area = |&(wide, high): &(u8, u8)| usize::from(wide) * usize::from(high);
        let mut shapes =
            Vec::from_iter(shapes.filter(|shape| area(shape) * 2 <= size.area().max(18)));
        shapes.sort_by_key(area);
        for (wide, high) in shapes {
            let Some(to) = first.end() else { break };
            // Blocks tile the board, so the answer is no likelier to be in the middle of one.
            let span = |at: u8, side: u8, of: u8| {
                let low = (at - at % side).min(of - side);
                low..low + side
            };
            let (files, ranks) = (
                span(to.file, wide, size.files),
                span(to.rank, high, size.ranks),
            );
            let is_inside = |on: Square| files.contains(&on.file) && ranks.contains(&on.rank);
            if narrows(&|each| each.end().is_some_and(is_inside)) {
                let [first, last] = [files.start, files.end - 1].map(|at| board.file_letter(at));
                let (low, high) = (ranks.start + 1, ranks.end);
                return Ok(words.say("hints.between", context! { first, last, low, high }));
            }
        }
        let names = legal
            .iter()
            .map(|each| Ok(words.of_move(&start.printed(&each.text)?)));
        let moves = &names.collect::<Result<Vec<_>, RulesError>>()?;
        Ok(words.say("hints.choices", context! { moves }))
    }

    /// How far a move in one straight line goes.
    fn reach(&self, played: &LegalMove) -> Option<Text> {
        let &[from, to] = played.path() else {
            return None;
        };
        let is_on_squares = self.game.contents().board.surface() != Surface::Points;
        from.direction_to(to).filter(|_| is_on_squares)?;
        Some(
            self.words
                .say("hints.reach", context! { count => &from.distance(to) }),
        )
    }

    pub(super) fn idea(&self, line: &Line) -> Result<Text, RulesError> {
        let (words, moves, motif) = (&self.words, line.own().count(), line.motif()?);
        let takes = |count: usize| words.say("hints.takes", context! { count });
        let finish = line.plies[line.last_own()].legal.end();
        let finish = finish.filter(|&on| Some(on) != line.first().end() && line.is_won());
        let finish = finish
            .filter(|_| self.setup.task() != Task::Ending)
            .map(|on| {
                let square = &line.diagrams[0].board.name(on);
                words.say("hints.finish", context! { square })
            });
        Ok(match (moves, &motif) {
            (1, Motif::Direct {}) => sentences(
                [words.word("hints.threat")]
                    .into_iter()
                    .chain(self.reach(line.first())),
            ),
            (1, Motif::Capture { .. }) => sentences([words.word("hints.threat"), takes(1)]),
            (1, Motif::Sweep { count }) => sentences([words.word("hints.threat"), takes(*count)]),
            _ => sentences(
                [words.tell(&format!("hints.{}", motif.id()), &motif, moves)]
                    .into_iter()
                    .chain(finish),
            ),
        })
    }
}
