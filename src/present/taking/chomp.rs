//! How Chomp puzzles are drawn and explained.

use std::collections::BTreeSet;

use tera::{Context, context};

use super::presenter::{Explainer, Mistake};
use super::solved::{Answered, Solved};
use crate::art::View;
use crate::games::Stock;
use crate::games::chomp::{Bar, Bite, Chomp};
use crate::page::{Frame, Length};
use crate::present::presenter::{Rule, with_move};
use crate::press::{DocumentError, Press, Text};
use crate::rules::{BoardSize, Diagram, Game, Mark, Piece, Square, Surface, Topology};
use crate::solve::chomp::Idea;

pub struct ChompExplainer(pub Press);

/// What the sentences about a losing bar can mention. One that stands upright is told in columns.
fn facts(trap: &Bar) -> Context {
    let flat = trap.lying_flat();
    context! { upright => &(flat != *trap), lengths => flat.rows(), long => &flat.width(), short => &flat.height() }
}

/// Whether a bar loses by one of the patterns that a sentence proves.
fn is_plain_trap(bar: &Bar) -> bool {
    match *bar.lying_flat().rows() {
        [length] => length == 1,
        [_, 1, ..] => bar.width() == bar.height(),
        [lower, upper] => lower == upper + 1,
        _ => false,
    }
}

/// Why a solver might make a bite, and how little that tempts.
fn lure(solved: &Solved<Bar>, bite: Bite) -> (usize, &'static str) {
    let is_beside = |win: &Bite| {
        let (a, b) = (win.square, bite.square);
        a.file.abs_diff(b.file) + a.rank.abs_diff(b.rank) == 1
    };
    let (left, is_near) = (solved.stock.after(bite), solved.wins.iter().any(is_beside));
    // Where the answer is a larger trap, the simple shapes tempt less.
    let (arms, two_lines) = match Idea::behind(&solved.trap) <= Idea::TwoRows {
        true => (0, 0),
        false => (2, 5),
    };
    match (left.rows(), left.mirrored().rows()) {
        ([_], _) | (_, [_]) => (8, "greedy"),
        ([_, 1, ..], _) if solved.stock.row(1) > 1 => (arms, "uneven-arms"),
        _ if is_near => (2, "near"),
        ([_, (2..)], _) if solved.stock.height() > 2 => (two_lines, "two-rows"),
        (_, [_, (2..)]) if solved.stock.width() > 2 => (two_lines, "two-columns"),
        _ => (6, "other"),
    }
}

impl Explainer for ChompExplainer {
    type Stock = Bar;

    const WORDS: &'static str = "chomp";
    const INTRODUCTION: &'static str = "book/chomp.md";
    const ANSWER_BOXES: &'static [&'static str] = &["answer"];

    fn press(&self) -> &Press {
        &self.0
    }

    fn rules(&self) -> Result<Vec<Rule>, DocumentError> {
        let game = Chomp::standard();
        let rule = |key: &str, position: &str, bite: &str| {
            let diagram = with_move(&game, position, bite)?;
            let pitch = Length::mm(if position == "1" { 9.0 } else { 4.2 });
            Ok(Rule {
                picture: self.0.artist.draw(&diagram, View::BARE, pitch),
                text: self.0.word(&format!("chomp.rules.{key}")),
            })
        };
        [
            rule("bite", "4x3", "c2"),
            rule("poison", "1", ""),
            rule("task", "4,1", "c1"),
        ]
        .into_iter()
        .collect()
    }

    fn diagram(bar: &Bar, frame: BoardSize) -> Diagram {
        bar.diagram_within(frame)
    }

    fn least_pitch(&self) -> Length {
        (self.0.styles.smallest * 1.1).max(Length::mm(4.0))
    }

    fn order(&self, bite: Bite) -> Text {
        self.0
            .say("chomp.order", &context! { bite => &bite.to_string() })
    }

    fn idea(&self, trap: &Bar) -> &'static str {
        Idea::behind(trap).id()
    }

    fn shape(&self, trap: &Bar) -> Text {
        self.0
            .say(&format!("chomp.shapes.{}", self.idea(trap)), &facts(trap))
    }

    fn facts(&self, Solved { stock, trap, .. }: &Solved<Bar>) -> Context {
        let turned = if trap.lying_flat() == *trap {
            *stock
        } else {
            stock.mirrored()
        };
        let mut all = facts(trap);
        all.insert("now", turned.rows());
        all.insert("width", &stock.width());
        all.insert("height", &stock.height());
        all.insert("squares", &trap.count());
        all
    }

    fn moves(&self, answered: &Answered<Bar>) -> Context {
        let shape = self.shape(&answered.left).to_string();
        let (reply, answer) = (answered.reply.to_string(), answered.answer.to_string());
        context! { reply, answer, shape }
    }

    /// Away from the edges, whichever of its row and its column is longer.
    fn look(&self, solved: &Solved<Bar>, first: Bite) -> Text {
        let (bar, Square { file, rank }) = (solved.stock, first.square);
        let (key, in_row) = match (file, rank) {
            (0, _) | (_, 0) => ("on-an-edge", rank == 0),
            _ => (
                "inside",
                bar.row(rank.into()) >= bar.mirrored().row(file.into()),
            ),
        };
        let line =
            context! { row => &in_row.then_some(rank + 1), column => &char::from(b'a' + file) };
        self.0.say(&format!("chomp.hints.{key}"), &line)
    }

    /// The trap, with the answer to each bite written on its square.
    fn insight(&self, solved: &Solved<Bar>, pitch: Length) -> Option<(Frame, Text)> {
        let (trap, artist) = (solved.trap, &self.0.artist);
        if solved.replies.is_empty() || solved.replies.len() + 1 < trap.count() {
            return None;
        }
        let is_left = |square: Square| usize::from(square.file) < trap.row(square.rank.into());
        let board = Topology::shaped(trap.extent(), Surface::Squares, is_left, |_, _| false);
        let answers = solved
            .replies
            .iter()
            .map(|each| Mark::Label(each.reply.square, each.answer.to_string()));
        let map = Diagram::new(&board, [(Square::at("a1"), Piece::Poison)]).marked(answers);
        let has_long_names = trap.height() > 9;
        let least = artist.least_lettered_pitch() * if has_long_names { 1.2 } else { 1.0 };
        Some((
            artist.draw(&map, View::LABELLED, pitch.max(least)),
            self.0.word("chomp.map"),
        ))
    }

    /// A bite tempts the more, the less it takes to turn what it leaves into a trap.
    fn mistake(&self, solved: &Solved<Bar>) -> Option<Mistake<Bar>> {
        let proved = solved
            .replies
            .iter()
            .map(|reply| reply.left)
            .chain([solved.trap]);
        let proved = BTreeSet::from_iter(proved.map(|trap| trap.lying_flat()));
        let is_trap = |bar: &Bar| is_plain_trap(bar) || proved.contains(&bar.lying_flat());
        let ranked = solved.mistakes().filter_map(|bite| {
            let (after, (rank, lure)) = (solved.stock.after(bite), lure(solved, bite));
            let answer = after
                .takes()
                .find(|&answer| is_trap(&after.after(answer)))?;
            let answered = Answered::new(&solved.stock, bite, answer);
            Some((
                rank + after.count() - answered.left.count(),
                Mistake { lure, answered },
            ))
        });
        ranked
            .min_by_key(|&(rank, _)| rank)
            .map(|(_, mistake)| mistake)
    }
}
