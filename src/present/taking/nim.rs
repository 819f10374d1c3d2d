//! How Nim puzzles are drawn and explained.

use tera::{Context, context};

use super::presenter::{Explainer, Mistake};
use super::solved::{Answered, Solved};
use crate::art::View;
use crate::games::Stock;
use crate::games::nim::{Heaps, LastCounter, Nim, Take, letter};
use crate::page::{Frame, Length};
use crate::present::heaps::{BundleTable, counted};
use crate::present::presenter::{Rule, with_move};
use crate::press::{DocumentError, Press, Text};
use crate::rules::{BoardSize, Diagram, Game};
use crate::solve::Oracle;
use crate::solve::nim::{Bouton, Idea, bundles, unpaired};

pub struct NimExplainer {
    pub press: Press,
    pub last_counter: LastCounter,
}

impl NimExplainer {
    fn bouton(&self) -> Bouton {
        Bouton(self.last_counter)
    }

    /// Why a solver might make a move, and how little that tempts.
    fn lure(&self, solved: &Solved<Heaps>, take: Take) -> Option<(usize, &'static str)> {
        let (before, after) = (solved.stock, solved.stock.after(take));
        let needs_bundles = self.bouton().idea(&solved.trap) == Idea::Bundles;
        let odd = bundles(unpaired(&before)).next();
        let twins = |heaps: &Heaps| {
            heaps
                .sizes()
                .iter()
                .filter(|&&size| size == take.left)
                .count()
        };
        let is_near = |win: &Take| win.heap == take.heap && win.count.abs_diff(take.count) == 1;
        Some(match take.left {
            _ if unpaired(&after) == 0 => (0, "other-rule"),
            left if needs_bundles && Some(take.count) == odd && left & take.count == 0 => {
                (1, "one-bundle")
            }
            1.. if twins(&after) == 2 => (2, "twins"),
            0 if take.count == before.tallest() => (4, "whole-heap"),
            _ if solved.wins.iter().any(is_near) => (3, "near"),
            _ => return None,
        })
    }
}

impl Explainer for NimExplainer {
    type Stock = Heaps;

    const WORDS: &'static str = "nim";
    const INTRODUCTION: &'static str = "book/nim.md";
    const ANSWER_BOXES: &'static [&'static str] = &["answer-count", "answer-heap"];

    fn press(&self) -> &Press {
        &self.press
    }

    fn rules(&self) -> Result<Vec<Rule>, DocumentError> {
        let game = Nim::standard();
        let rule = |key: &str, position: &str, take: &str| {
            let diagram = with_move(&game, position, take)?;
            let pitch = Length::mm(if position == "1" { 8.0 } else { 4.0 });
            Ok(Rule {
                picture: self.press.artist.draw(&diagram, View::BARE, pitch),
                text: self.press.word(&format!("nim.rules.{key}")),
            })
        };
        let (ending, example) = match self.last_counter {
            LastCounter::Wins => ("last-wins", "2:2"),
            LastCounter::Loses => ("last-loses", "2:3"),
        };
        [
            rule("take", "2,3,1", "2:2"),
            rule(ending, "1", "1:1"),
            rule("task", "1,3", example),
        ]
        .into_iter()
        .collect()
    }

    fn diagram(heaps: &Heaps, frame: BoardSize) -> Diagram {
        counted(heaps, frame)
    }

    fn least_pitch(&self) -> Length {
        (self.press.styles.smallest * 1.15).max(Length::mm(3.0))
    }

    fn order(&self, take: Take) -> Text {
        self.press.say(
            "nim.order",
            &context! { count => &take.count, heap => &letter(take.heap) },
        )
    }

    fn most_pitch(&self) -> Length {
        self.press.styles.em() * 1.35
    }

    fn idea(&self, trap: &Heaps) -> &'static str {
        self.bouton().idea(trap).id()
    }

    fn shape(&self, trap: &Heaps) -> Text {
        let facts = context! { sizes => trap.tidied().sizes() };
        self.press
            .say(&format!("nim.shapes.{}", self.idea(trap)), &facts)
    }

    fn facts(&self, solved: &Solved<Heaps>) -> Context {
        let (stock, first) = (solved.stock, solved.first());
        let powers = (0..=stock.tallest().max(1).ilog2()).rev();
        let lettered = Vec::from_iter((0..).map(letter).zip(stock.sizes()));
        let twins = lettered
            .iter()
            .enumerate()
            .find_map(|(place, (one, size))| {
                let (other, _) = lettered[place + 1..]
                    .iter()
                    .find(|(_, other)| other == size)?;
                Some([*one, *other])
            });
        let split = |size| Vec::from_iter(bundles(size));
        context! {
            bundles => &Vec::from_iter(powers.map(|power| 1 << power)),
            misere => &(self.last_counter == LastCounter::Loses),
            heaps => &solved.trap.tidied().sizes().len(),
            odd => &split(unpaired(&stock)),
            sizes => stock.sizes(),
            twins,
            heap => &first.map(|take| letter(take.heap)),
            before => &first.map(|take| split(take.left + take.count)),
            after => &first.map(|take| split(take.left)),
        }
    }

    fn moves(
        &self,
        Answered {
            reply,
            answer,
            left,
        }: &Answered<Heaps>,
    ) -> Context {
        context! {
            their_count => &reply.count, their_heap => &letter(reply.heap),
            count => &answer.count, heap => &letter(answer.heap),
            shape => &self.shape(left).to_string(),
        }
    }

    /// The right heap and, where there are enough, the tallest of the others.
    fn look(&self, solved: &Solved<Heaps>, first: Take) -> Text {
        let others = (0..)
            .zip(solved.stock.sizes())
            .filter(|&(heap, _)| heap != first.heap);
        let hides = solved.stock.sizes().len() > 2 || first.left + first.count == 1;
        let decoy = others.max_by_key(|&(_, size)| size).filter(|_| hides);
        let mut heaps = Vec::from_iter(decoy.map(|(heap, _)| letter(heap)));
        heaps.push(letter(first.heap));
        heaps.sort_unstable();
        self.press.say("nim.look", &context! { heaps })
    }

    /// The heaps that are left, or their bundles where the pairs cannot be seen at a glance.
    fn insight(&self, solved: &Solved<Heaps>, pitch: Length) -> Option<(Frame, Text)> {
        let (press, trap) = (&self.press, solved.trap);
        let (picture, caption) = match (self.bouton().idea(&trap), solved.first()) {
            (Idea::Bundles, _) => {
                let largest_bundle = bundles(solved.stock.tallest()).next()?;
                let table = BundleTable {
                    heaps: trap,
                    before: solved.stock,
                    largest_bundle,
                    filled: true,
                    cell: press.styles.caption.size * if largest_bundle > 99 { 2.2 } else { 1.45 },
                };
                (table.draw(press), "nim.left-bundles")
            }
            (Idea::OneHeap, _) | (_, None) => return None,
            _ => {
                let diagram = counted(&trap, trap.extent());
                (
                    press.artist.draw(&diagram, View::LABELLED, pitch),
                    "nim.left",
                )
            }
        };
        let sizes = Vec::from_iter(trap.sizes().iter().filter(|&&size| size > 0));
        Some((picture, press.say(caption, &context! { sizes })))
    }

    /// Bouton's rule gives the answer.
    fn mistake(&self, solved: &Solved<Heaps>) -> Option<Mistake<Heaps>> {
        let ranked = solved.mistakes().filter_map(|take| {
            let (rank, lure) = self.lure(solved, take)?;
            let answer = *self
                .bouton()
                .winning_moves(&solved.stock.after(take))
                .first()?;
            let answered = Answered::new(&solved.stock, take, answer);
            Some((rank, Mistake { lure, answered }))
        });
        ranked
            .min_by_key(|&(rank, _)| rank)
            .map(|(_, mistake)| mistake)
    }
}
