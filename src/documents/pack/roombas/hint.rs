//! Hints that name no move.

use crate::documents::{Press, Text};
use crate::games::roombas::{Deal, Slide};
use crate::puzzles::roombas::Trick;
use crate::rules::{BoardSize, Roomba};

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
            &tera::context! { helper => &helper.letter() },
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
    let (files, ranks) = last.direction.delta();
    let Some(stop) = last
        .to
        .offset(files, ranks)
        .filter(|&square| BoardSize::square(8).contains(square))
    else {
        return press.word("roombas.hint.edge");
    };
    let square = stop.to_string();
    match Roomba::ALL
        .into_iter()
        .find(|&roomba| end.roombas[roomba as usize] == stop)
    {
        None => press.say("roombas.hint.wall", &tera::context! { square => &square }),
        Some(helper) => {
            let key = if moved.contains(&helper) {
                "roombas.hint.bring"
            } else {
                "roombas.hint.waiting"
            };
            press.say(
                key,
                &tera::context! { helper => &helper.letter(), square => &square },
            )
        }
    }
}
