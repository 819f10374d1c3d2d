//! A forced win's answer in words: the main line, and what to do about the other defences.

use tera::context;

use crate::documents::{DocumentError, Press, Text};
use crate::puzzles::{Answers, Key, Puzzle};
use crate::rules::AnyGame;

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

    let mut record = game.begin(Some(&puzzle.position))?;
    record.make_move(&key.solution[0])?;
    let meets_all = record.legal_moves().len() == key.replies.len();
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
