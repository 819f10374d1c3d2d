//! The arrows and other signs that explain a move.

use super::{Account, Sentence, gathered};
use crate::rules::{Mark, Square, Surface};

impl Account<'_> {
    /// Moves in their order, and then the signs on single squares, with all of a kind together.
    pub(super) fn marks(&mut self) {
        let (diagram, mut signs) = (self.diagram, Vec::new());
        if self.surface() == Surface::Heaps {
            return self.counters_taken();
        }
        for mark in &diagram.marks {
            let mut sign = |key, side, squares: &[Square]| {
                if squares.iter().all(|&at| self.shows(at)) {
                    signs.push((Sentence::of(key, side), self.joined(squares)));
                }
            };
            match *mark {
                Mark::Landing(at) if diagram.marks.iter().any(|mark| leads_to(mark, at)) => {}
                Mark::Landing(at) => sign("marks.landing", None, &[at]),
                Mark::Drop(at) => sign("marks.drop", None, &[at]),
                Mark::Capture(at) => sign("marks.capture", None, &[at]),
                Mark::Flip(at) => sign("marks.flip", None, &[at]),
                Mark::Reach(at) => sign("marks.reach", None, &[at]),
                Mark::Highlight(at) => sign("marks.highlight", None, &[at]),
                Mark::Edge(from, to) => sign("marks.edge", None, &[from, to]),
                Mark::NewEdge(from, to) => sign("marks.new-edge", None, &[from, to]),
                Mark::Claim(ref corners, side) => sign("marks.claim", Some(side), corners),
                Mark::Forbidden(ref path) if path.len() == 1 => sign("marks.barred", None, path),
                Mark::Forbidden(ref path) => self.path("marks.not-allowed", path),
                Mark::Arrow(ref path) => self.path("marks.arrow", path),
                Mark::Leap(ref path) => self.path("marks.leap", path),
                Mark::Shot(from, to) => self.path("marks.shot", &[from, to]),
                Mark::Run(from, to) => self.path("marks.run", &[from, to]),
                Mark::Exit(from, way) => {
                    let last = diagram.board.ray(from, way).last().unwrap_or(from);
                    self.path("marks.exit", &[from, last]);
                }
                Mark::Slide {
                    roomba,
                    from,
                    to,
                    number,
                } => {
                    let key = number.map_or("marks.slide", |_| "marks.numbered-slide");
                    let blanks = [
                        ("roomba", &*roomba.letter().to_string()),
                        ("from", &*self.name(from)),
                        ("to", &*self.name(to)),
                        ("number", &*number.unwrap_or(0).to_string()),
                    ];
                    self.say(key, &blanks);
                }
                Mark::Bite(at, ref eaten) => {
                    let sentence = Sentence::from("marks.bite").counting(eaten.len());
                    self.say(sentence, &[("square", &self.name(at))]);
                }
                Mark::Label(at, ref label) if self.shows(at) => {
                    self.say(
                        "marks.label",
                        &[("square", &self.name(at)), ("label", label)],
                    );
                }
                Mark::Label(..) => {}
            }
        }
        for (sentence, places) in gathered(signs) {
            self.say_of(sentence, &places, &[]);
        }
    }

    fn path(&mut self, key: &'static str, path: &[Square]) {
        if let [from, way @ .., to] = path {
            let squares = Vec::from_iter(way.iter().map(|&at| self.name(at))).join(", ");
            let (from, to) = (self.name(*from), self.name(*to));
            let blanks = [("from", &*from), ("to", &*to), ("squares", &*squares)];
            self.say(Sentence::from(key).counting(way.len()), &blanks);
        }
    }

    /// A heap's counters have no names, and the label over it only repeats its size.
    fn counters_taken(&mut self) {
        for file in 0..self.diagram.board.size().files {
            let is_taken = |mark: &&Mark| matches!(mark, Mark::Capture(at) if at.file == file);
            let count = self.diagram.marks.iter().filter(is_taken).count();
            if count > 0 {
                let sentence = Sentence::from("marks.taken").counting(count);
                self.say(sentence, &[("heap", &self.heap(file))]);
            }
        }
    }
}

fn leads_to(mark: &Mark, square: Square) -> bool {
    matches!(mark, Mark::Arrow(path) | Mark::Leap(path) if path.contains(&square))
}
