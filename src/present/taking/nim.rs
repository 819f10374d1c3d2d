//! How Nim puzzles are drawn and explained.

use tera::context;

use super::presenter::{Answered, Explainer, Solved};
use crate::art::View;
use crate::games::Stock;
use crate::games::nim::{Heaps, LastCounter, Nim, Take};
use crate::page::{Frame, Length, Size};
use crate::present::heaps::{BundleTable, counted};
use crate::present::presenter::{Rule, with_move};
use crate::press::{DocumentError, Press, Text};
use crate::rules::{BoardSize, Diagram, Game};
use crate::solve::nim::{Bouton, Idea, bundles, unpaired};

pub struct NimExplainer {
    pub press: Press,
    pub last_counter: LastCounter,
}

impl NimExplainer {
    fn idea_behind(&self, solved: &Solved<Heaps>) -> Idea {
        Bouton(self.last_counter).idea(&solved.left)
    }

    fn about(&self, table: &str, solved: &Solved<Heaps>) -> Text {
        let odd: Vec<_> = bundles(unpaired(&solved.stock)).collect();
        let sizes = (0..=solved.stock.tallest().max(1).ilog2()).rev();
        let facts = context! {
            bundles => &Vec::from_iter(sizes.map(|power| 1 << power)),
            misere => &(self.last_counter == LastCounter::Loses),
            heaps => &solved.left.tidied().sizes().len(),
            odd => &odd,
        };
        self.press.say(
            &format!("nim.{table}.{}", self.idea_behind(solved).id()),
            &facts,
        )
    }
}

impl Explainer for NimExplainer {
    type Stock = Heaps;

    const WORDS: &'static str = "nim";
    const INTRODUCTION: &'static str = "book/nim.md";
    const ANSWER_BOXES: &'static [&'static str] = &["answer-count", "answer-heap"];
    const REPLIES_TOLD: usize = 5;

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
            &context! { count => &take.count, heap => &(take.heap + 1) },
        )
    }

    fn hint(&self, solved: &Solved<Heaps>) -> Text {
        self.about("hints", solved)
    }

    fn idea(&self, solved: &Solved<Heaps>) -> Text {
        self.about("ideas", solved)
    }

    /// The heaps that are left, or their bundles where the pairs cannot be seen at a glance.
    fn insight(&self, solved: &Solved<Heaps>, room: Size, widest: Length) -> Option<(Frame, Text)> {
        let (press, left) = (&self.press, solved.left);
        let sizes = left
            .sizes()
            .iter()
            .filter(|&&size| size > 0)
            .collect::<Vec<_>>();
        let (picture, caption) = match self.idea_behind(solved) {
            Idea::OneHeap => return None,
            Idea::Bundles => {
                let largest_bundle = bundles(left.tallest()).next()?;
                let table = BundleTable {
                    heaps: left,
                    largest_bundle,
                    filled: true,
                    cell: press.styles.caption.size * if largest_bundle > 99 { 2.2 } else { 1.7 },
                };
                (table.draw(press), "nim.left-bundles")
            }
            _ => (
                self.draw(
                    &counted(&left, solved.stock.extent()),
                    room,
                    self.least_pitch(),
                ),
                "nim.left",
            ),
        };
        let page = Size::new(widest, press.body_area().size.height * 0.7);
        picture
            .size()
            .fits(page)
            .then(|| (picture, press.say(caption, &context! { sizes => &sizes })))
    }

    fn exchange(&self, Answered { reply, answer, .. }: &Answered<Heaps>) -> Text {
        let facts = context! {
            their_count => &reply.count, their_heap => &(reply.heap + 1),
            count => &answer.count, heap => &(answer.heap + 1),
        };
        self.press.say("nim.exchange", &facts)
    }
}
