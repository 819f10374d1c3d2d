//! The board itself: its size and shape, its lines, and what is printed on it.

use std::collections::BTreeSet;

use super::{Account, Sentence, gathered};
use crate::rules::{BoardSize, Direction, Marking, Square, Surface};

impl Account<'_> {
    pub(super) fn board(&mut self) {
        let board = &self.diagram.board;
        let key = match board.surface() {
            Surface::Squares | Surface::Chequered => "board.squares",
            Surface::DarkSquares => "board.dark-squares",
            Surface::Points => "board.points",
            Surface::Go => "board.go",
            Surface::Dots => "board.dots",
            Surface::TriangleDots => "board.triangle-dots",
            Surface::Holes => "board.holes",
            Surface::Backgammon => return self.say("board.backgammon", &[]),
            Surface::Chocolate => return self.say("board.chocolate", &[]),
            Surface::Heaps => return self.say("board.heaps", &[]),
        };
        let BoardSize { files, ranks } = board.size();
        self.say(
            key,
            &[
                ("columns", &files.to_string()),
                ("rows", &ranks.to_string()),
            ],
        );
        let (mut from, mut to) = self.view.corners(board);
        if self.view.turns(board) {
            (from, to) = (to, from);
        }
        self.say(
            "board.corners",
            &[("from", &self.name(from)), ("to", &self.name(to))],
        );
        self.shape();
        if board.surface() == Surface::Points {
            self.lines();
        }
        self.markings();
    }

    /// What is missing from the rectangle, or what is there, whichever is sooner said.
    fn shape(&mut self) {
        let board = &self.diagram.board;
        let missing = self.blocks(board.size().squares().filter(|&at| !board.contains(at)));
        if missing.is_empty() {
            return;
        }
        let present = self.blocks(board.squares());
        // Four corners are easier to picture than the cross that they leave.
        if missing.len() <= present.len().max(4) {
            self.say_of("board.without", &missing, &[]);
        } else {
            self.say_of("board.only", &present, &[]);
        }
    }

    /// Pieces move along the lines, and not every pair of neighbours has one.
    fn lines(&mut self) {
        let (board, mut lines) = (&self.diagram.board, Vec::new());
        for way in Direction::AXES {
            for from in board.squares().filter(|&from| self.shows(from)) {
                let is_start = board
                    .step(from, way.opposite())
                    .is_none_or(|at| !self.shows(at));
                let end = board.ray(from, way).take_while(|&at| self.shows(at)).last();
                lines.extend(
                    end.filter(|_| is_start)
                        .map(|end| self.joined(&[from, end])),
                );
            }
        }
        if !lines.is_empty() {
            self.say("board.lines", &[("lines", &lines.join(", "))]);
        }
    }

    fn markings(&mut self) {
        let (board, mut places) = (&self.diagram.board, Vec::new());
        let area = |side| match side {
            Some(_) => Sentence::of("board.own-area", side),
            None => "board.area".into(),
        };
        for marking in board.markings() {
            let (sentence, covered) = match *marking {
                // That is only the board's colour.
                Marking::Zone(ref zone, _) if zone.len() == board.size().area() => continue,
                Marking::Zone(ref zone, side) => (area(side), zone.clone()),
                Marking::Court(from, to, side) => (area(side), from.rectangle_to(to).collect()),
                Marking::Spot(at) => ("board.spots".into(), vec![at]),
                Marking::TownSite(at) => ("board.town-sites".into(), vec![at]),
                Marking::Signpost(..) => continue,
            };
            places.extend(
                self.blocks(covered)
                    .into_iter()
                    .map(|block| (sentence, block)),
            );
        }
        for (sentence, places) in gathered(places) {
            self.say_of(sentence, &places, &[]);
        }
    }

    /// The names of those of `squares` that show, with each rectangle of them as one.
    fn blocks(&self, squares: impl IntoIterator<Item = Square>) -> Vec<String> {
        let mut left = BTreeSet::from_iter(squares.into_iter().filter(|&at| self.shows(at)));
        let mut names = Vec::new();
        while let Some(&from) = left.first() {
            let mut to = from;
            for (files, ranks) in [(1, 0), (0, 1)] {
                let is_left = |to: &Square| from.rectangle_to(*to).all(|at| left.contains(&at));
                while let Some(further) = to.offset(files, ranks).filter(is_left) {
                    to = further;
                }
            }
            let block = Vec::from_iter(from.rectangle_to(to));
            left.retain(|at| !block.contains(at));
            if block.len() > 3 {
                let corners = [("from", &*self.name(from)), ("to", &*self.name(to))];
                names.push(self.sentences.fill("places.block".into(), &corners));
            } else {
                names.extend(block.into_iter().map(|at| self.name(at)));
            }
        }
        names
    }
}
