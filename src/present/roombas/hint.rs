//! Sentences about a solution: hints that name no move, why it works, and a worked example's narration.

use tera::{Context, context};

use crate::games::roombas::{Deal, Slide};
use crate::present::presenter::Hint;
use crate::press::{Press, Text};
use crate::puzzles::roombas::{Trick, detour};
use crate::rules::{BoardSize, Roomba, Square};

/// A solution, and the slide that gives it its trick.
pub struct Route<'a> {
    pub start: Deal,
    pub slides: &'a [Slide],
    trick: Trick,
    turning_point: usize,
}

impl<'a> Route<'a> {
    /// `slides` must solve `start`, which must not be solved already.
    pub fn new(start: Deal, slides: &'a [Slide]) -> Self {
        let (trick, turning_point) = Trick::with_turning_point(&start, slides);
        Self {
            start,
            slides,
            trick,
            turning_point,
        }
    }

    /// The line along which the runner comes home; then who must move, the trick and the ending.
    pub fn hint(&self, press: &Press) -> Hint {
        let (goal, last) = (self.start.goal, self.slides.len() - 1);
        let is_across = self.slides[last].from.rank == goal.rank;
        let line = context! {
            star => &goal.to_string(),
            row => &is_across.then_some(goal.rank + 1),
            column => &char::from(b'a' + goal.file),
        };
        let has_moved = |helper: &Roomba| self.slides.iter().any(|slide| slide.roomba == *helper);
        let helpers = Vec::from_iter([Roomba::B, Roomba::C].into_iter().filter(has_moved));
        let mut sentences = vec![match helpers[..] {
            [] => press.word("roombas.hint.alone"),
            [helper] => press.say(
                "roombas.hint.one-helper",
                &context! { helper => &helper.letter() },
            ),
            _ => press.word("roombas.hint.both-helpers"),
        }];
        if self.turning_point < last || self.trick == Trick::Leapfrog {
            let key = format!("roombas.hint.{}", self.trick.id());
            sentences.push(press.say(&key, &self.facts(self.turning_point)));
        }
        let ending = match self.obstacle(last) {
            Obstacle::Edge => "edge",
            Obstacle::Wall(_) => "wall",
            Obstacle::Roomba(helper, _) if helpers.contains(&helper) => "bring",
            Obstacle::Roomba(..) => "waiting",
        };
        sentences.push(press.say(&format!("roombas.hint.{ending}"), &self.facts(last)));
        Hint {
            look: press.say("roombas.hint.work-back", &line),
            idea: joined(sentences),
        }
    }

    /// The trick by name, the move that it turns on, and what stops the runner in the end.
    pub fn reason(&self, press: &Press) -> Text {
        let last = self.slides.len() - 1;
        let key = format!("roombas.why.{}", self.trick.id());
        let mut sentences = vec![press.say(&key, &self.facts(self.turning_point))];
        let ending = match self.obstacle(last) {
            Obstacle::Edge => Some("roombas.hint.edge"),
            Obstacle::Wall(_) => Some("roombas.hint.wall"),
            Obstacle::Roomba(..) => (self.turning_point < last).then_some("roombas.why.ending"),
        };
        sentences.extend(ending.map(|key| press.say(key, &self.facts(last))));
        joined(sentences)
    }

    /// Every slide, with what stops it.
    pub fn narration(&self, press: &Press) -> Text {
        let deals = self.slides.iter().scan(self.start, |deal, slide| {
            Some((std::mem::replace(deal, deal.after(slide)), slide))
        });
        let told = deals.map(|(deal, slide)| narration(press, deal, slide).to_string().into());
        joined(told.collect())
    }

    /// What the sentences about one slide can mention.
    fn facts(&self, index: usize) -> Context {
        let slide = &self.slides[index];
        let (helper, square) = match self.obstacle(index) {
            Obstacle::Edge => (None, None),
            Obstacle::Wall(square) => (None, Some(square)),
            Obstacle::Roomba(roomba, square) => (Some(roomba), Some(square)),
        };
        let placed =
            (self.slides[..index].iter()).rposition(|earlier| Some(earlier.roomba) == helper);
        context! {
            number => &(index + 1),
            roomba => &slide.roomba.letter(),
            start => &slide.from.to_string(),
            stop => &slide.to.to_string(),
            helper => &helper.map(Roomba::letter),
            square => &square.map(|square| square.to_string()),
            placed => &placed.map(|index| index + 1),
            on_star => &(index + 1 == self.slides.len()),
            detour => &(detour(&self.start, self.slides) == Some(slide)),
        }
    }

    fn obstacle(&self, index: usize) -> Obstacle {
        let deal = self.slides[..index].iter().fold(self.start, Deal::after);
        obstacle(deal, &self.slides[index])
    }
}

fn joined(sentences: Vec<Text>) -> Text {
    let joined = sentences
        .into_iter()
        .reduce(|all, next| all.and(" ").and(next));
    joined.unwrap_or_default()
}

/// Which way a roomba slides from `deal`, and what stops it.
pub fn narration(press: &Press, deal: Deal, slide: &Slide) -> Text {
    let stopper = match obstacle(deal, slide) {
        Obstacle::Edge => press.word("roombas.step.edge"),
        Obstacle::Wall(_) => press.word("roombas.step.wall"),
        Obstacle::Roomba(other, _) => other.letter().to_string().into(),
    };
    let way = slide.to_string().split_off("A-".len());
    let variables = context! {
        roomba => &slide.roomba.letter(),
        stopper => &stopper.to_string(),
        square => &slide.to.to_string(),
    };
    press.say(&format!("roombas.step.{way}"), &variables)
}

/// What lies just past the end of a slide.
enum Obstacle {
    Edge,
    Wall(Square),
    Roomba(Roomba, Square),
}

fn obstacle(deal: Deal, slide: &Slide) -> Obstacle {
    let (files, ranks) = slide.direction.delta();
    let on_board = |square: &Square| BoardSize::square(8).contains(*square);
    let Some(square) = slide.to.offset(files, ranks).filter(on_board) else {
        return Obstacle::Edge;
    };
    let standing = Roomba::ALL
        .into_iter()
        .find(|&roomba| deal.roombas[roomba as usize] == square);
    standing.map_or(Obstacle::Wall(square), |roomba| {
        Obstacle::Roomba(roomba, square)
    })
}
