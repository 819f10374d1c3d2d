//! Sentences about a solution: hints that name no move, and a worked example's narration.

use tera::context;

use crate::games::roombas::{Deal, Slide};
use crate::press::{Press, Text};
use crate::puzzles::roombas::Trick;
use crate::rules::{BoardSize, Roomba, Square};

/// In a solution this short, knowing how it ends would be knowing nearly all of it.
const TOO_SHORT_FOR_THE_ENDING: usize = 3;

/// Who has to move and, in a longer solution, what stops the runner on the star and the trick.
pub fn hint(press: &Press, start: Deal, slides: &[Slide]) -> Text {
    let has_moved = |helper: &Roomba| slides.iter().any(|slide| slide.roomba == *helper);
    let helpers: Vec<_> = [Roomba::B, Roomba::C]
        .into_iter()
        .filter(has_moved)
        .collect();
    let movers = match helpers[..] {
        [] => press.word("roombas.hint.alone"),
        [helper] => press.say(
            "roombas.hint.one-helper",
            &context! { helper => &helper.letter() },
        ),
        _ => press.word("roombas.hint.both-helpers"),
    };
    let ending = match slides {
        [.., last] if slides.len() > TOO_SHORT_FOR_THE_ENDING => ending(
            press,
            slides.iter().fold(start, Deal::after),
            last,
            &helpers,
        ),
        _ => press.word("roombas.hint.work-back"),
    };
    let hint = movers.and(" ").and(ending);
    match trick(Trick::of(&start, slides)).filter(|_| slides.len() > TOO_SHORT_FOR_THE_ENDING) {
        Some(trick) => hint.and(" ").and(press.word(trick)),
        None => hint,
    }
}

/// The words for a trick that the rest of the hint does not already point to.
fn trick(trick: Trick) -> Option<&'static str> {
    match trick {
        Trick::Ricochet | Trick::Bystander | Trick::Backstop => None,
        Trick::ClearTheWay => Some("roombas.hint.clear-the-way"),
        Trick::SteppingStone => Some("roombas.hint.stepping-stone"),
        Trick::Relay => Some("roombas.hint.relay"),
        Trick::RunnerAsWall => Some("roombas.hint.runner-as-wall"),
        Trick::Leapfrog => Some("roombas.hint.leapfrog"),
    }
}

fn ending(press: &Press, end: Deal, last: &Slide, moved: &[Roomba]) -> Text {
    match obstacle(end, last) {
        Obstacle::Edge => press.word("roombas.hint.edge"),
        Obstacle::Wall(square) => press.say(
            "roombas.hint.wall",
            &context! { square => &square.to_string() },
        ),
        Obstacle::Roomba(helper, square) => {
            let key = if moved.contains(&helper) {
                "roombas.hint.bring"
            } else {
                "roombas.hint.waiting"
            };
            press.say(
                key,
                &context! { helper => &helper.letter(), square => &square.to_string() },
            )
        }
    }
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
