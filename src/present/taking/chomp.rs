//! How Chomp puzzles are drawn and explained.

use tera::{Context, context};

use super::presenter::{Answered, Explainer, Solved};
use crate::art::View;
use crate::games::Stock;
use crate::games::chomp::{Bar, Bite, Chomp};
use crate::page::{Frame, Length, Size};
use crate::present::presenter::{Rule, with_move};
use crate::press::{DocumentError, Press, Text};
use crate::rules::{BoardSize, Diagram, Game, Mark, Piece, Square, Surface, Topology};
use crate::solve::chomp::Idea;

pub struct ChompExplainer(pub Press);

impl ChompExplainer {
    /// What the sentences about a losing bar can mention. One that stands upright is told in columns.
    fn facts(bar: &Bar) -> Context {
        let flat = bar.lying_flat();
        context! { upright => &(flat != *bar), lengths => flat.rows(), long => &flat.width(), short => &flat.height() }
    }

    fn about(&self, table: &str, losing: &Bar) -> Text {
        self.0.say(
            &format!("chomp.{table}.{}", Idea::behind(losing).id()),
            &Self::facts(losing),
        )
    }
}

impl Explainer for ChompExplainer {
    type Stock = Bar;

    const WORDS: &'static str = "chomp";
    const INTRODUCTION: &'static str = "book/chomp.md";
    const ANSWER_BOXES: &'static [&'static str] = &["answer"];
    const REPLIES_TOLD: usize = 3;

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

    fn hint(&self, solved: &Solved<Bar>) -> Text {
        let hint = self.about("hints", &solved.left);
        if Idea::behind(&solved.left) != Idea::Beyond {
            return hint;
        }
        let Square { file, rank } = solved.first.square;
        let place = if file == 0 || rank == 0 {
            "on-an-edge"
        } else {
            "inside"
        };
        hint.and(" ")
            .and(self.0.word(&format!("chomp.hints.{place}")))
    }

    fn idea(&self, solved: &Solved<Bar>) -> Text {
        self.about("ideas", &solved.left)
    }

    /// The bar that is left, with the answer to each bite written on its square.
    fn insight(&self, solved: &Solved<Bar>, room: Size, widest: Length) -> Option<(Frame, Text)> {
        let left = solved.left;
        if solved.replies.is_empty() || solved.replies.len() + 1 < left.count() {
            return None;
        }
        let is_left = |square: Square| usize::from(square.file) < left.row(square.rank.into());
        let board = Topology::shaped(left.extent(), Surface::Squares, is_left, |_, _| false);
        let answers = solved
            .replies
            .iter()
            .map(|each| Mark::Label(each.reply.square, each.answer.to_string()));
        let map = Diagram::new(&board, [(Square::at("a1"), Piece::Poison)]).marked(answers);
        let has_long_names = left.height() > 9;
        let least = self.0.artist.least_lettered_pitch() * if has_long_names { 1.2 } else { 1.0 };
        let picture = self.draw(&map, room, least);
        let page = Size::new(widest, self.0.body_area().size.height * 0.7);
        picture
            .size()
            .fits(page)
            .then(|| (picture, self.0.word("chomp.map")))
    }

    fn exchange(&self, answered: &Answered<Bar>) -> Text {
        let shape = self.about("shapes", &answered.left).to_string();
        let (reply, answer) = (answered.reply.to_string(), answered.answer.to_string());
        self.0
            .say("chomp.exchange", &context! { reply, answer, shape })
    }
}
