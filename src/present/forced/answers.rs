//! A forced win's answer in words: the main line, and what to do about the other defences.

use tera::context;

use crate::press::{DocumentError, Press, Text};
use crate::puzzles::{Answers, Key, Puzzle};
use crate::rules::{AnyGame, RulesError, Status};

/// An answer shared by more defences than this is given for "anything else".
const FEW: usize = 3;

/// `1. c3-d4 e5xc3 2. b2xd4`, with the winner's moves in bold.
pub fn main_line(press: &Press, key: &Key) -> Text {
    let mut line = Text::default();
    for (pair, number) in key.solution.chunks(2).zip(1..) {
        line = line.and(Text::from(format!("{number}.\u{a0}{} ", unbroken(&pair[0]))).bold());
        if let Some(reply) = pair.get(1) {
            line = line.and(format!("{}\u{2002}", unbroken(reply)));
        }
    }
    match &key.answers {
        Answers::WinningMoves(moves) if moves.len() > 1 => {
            let others = moves.iter().filter(|other| **other != key.solution[0]);
            let (count, moves) = (moves.len() - 1, &listed(others));
            line.and(press.say("forced.also-wins", &context! { count, moves }))
        }
        _ => line,
    }
}

/// The main line, then a sentence for each other answer that the defender can call for.
pub fn explanation(
    press: &Press,
    game: &dyn AnyGame,
    puzzle: &Puzzle,
) -> Result<Vec<Text>, DocumentError> {
    let key = &puzzle.key;
    let others = key
        .replies
        .iter()
        .filter(|reply| key.solution.get(1) != Some(&reply.defence));
    let mut groups: Vec<(&String, Vec<&String>)> = Vec::new();
    for reply in others {
        match groups
            .iter_mut()
            .find(|(answer, _)| **answer == reply.answer)
        {
            Some((_, defences)) => defences.push(&reply.defence),
            None => groups.push((&reply.answer, vec![&reply.defence])),
        }
    }
    groups.sort_by_key(|(_, defences)| defences.len());

    let meets_all = meets_every_defence(game, puzzle)?;
    let sentence = |(index, (answer, defences)): (usize, &(&String, Vec<&String>))| {
        let answer = &unbroken(answer);
        if meets_all && index + 1 == groups.len() && defences.len() > FEW {
            press.say("forced.otherwise", &context! { answer })
        } else {
            press.say(
                "forced.if",
                &context! { defences => &listed(defences.iter().copied()), answer },
            )
        }
    };
    let sentences = groups.iter().enumerate().map(sentence);
    Ok([main_line(press, key)]
        .into_iter()
        .chain(sentences)
        .collect())
}

/// Whether the key answers each defence, other than those that lose the game on the spot.
fn meets_every_defence(game: &dyn AnyGame, puzzle: &Puzzle) -> Result<bool, RulesError> {
    let mut record = game.begin(Some(&puzzle.position))?;
    record.make_move(&puzzle.key.solution[0])?;
    let (attacked, replies) = (record.notation(), &puzzle.key.replies);
    for defence in record.move_names() {
        if replies.iter().all(|reply| reply.defence != defence) {
            let mut record = game.begin(Some(&attacked))?;
            record.make_move(&defence)?;
            if !matches!(record.status(), Status::Over(_)) {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

fn listed<'a>(moves: impl Iterator<Item = &'a String>) -> String {
    moves
        .map(|text| unbroken(text))
        .collect::<Vec<_>>()
        .join(", ")
}

/// A move that a line will not break at its hyphens.
fn unbroken(text: &str) -> String {
    text.replace('-', "\u{2011}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameOptions;
    use crate::press::PageOptions;
    use crate::puzzles::{Detail, Finding, PuzzleGame};

    /// After c8-c6, some of White's moves would join Black's discs at once and need no answer.
    #[test]
    fn anything_else_stands_for_the_rest_only_if_every_defence_is_met() {
        let position = "f5,e6,c8=b h2,c4,e5,h5,d8=w turn=black";
        let game = PuzzleGame::new("lines-of-action", &GameOptions::default()).unwrap();
        let Finding::Key(key) = game.solve(&[position], Detail::Full).unwrap().remove(0) else {
            panic!("Black wins in two")
        };
        let mut puzzle = game.puzzle(position, key).unwrap();
        let (press, rules) = (
            Press::for_tests(&PageOptions::default()),
            game.open().unwrap(),
        );
        let last_line = |puzzle: &Puzzle| {
            let lines = explanation(&press, &*rules, puzzle).unwrap();
            lines.last().unwrap().to_string()
        };
        assert!(last_line(&puzzle).starts_with("Anything else"));
        puzzle.key.replies.pop();
        assert!(last_line(&puzzle).starts_with("If "));
    }
}
