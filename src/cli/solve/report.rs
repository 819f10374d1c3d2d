//! A solver's finding, for a person, for a line of a table and as JSON.

use serde_json::json;

use super::taking;
use crate::puzzles::{Answers, Finding, Key, Kind, PuzzleGame};
use crate::rules::{Mark, RulesError};
use crate::solve::roombas::MOST_ROUTES;

/// How many of the opponent's replies are answered for a person.
const REPLIES_SHOWN: usize = 8;

/// The fewest moves, a tab and a solution for Roombas; otherwise every winning move.
/// Where no forced win was found, `?`, a tab and the number of moves searched.
pub fn line(kind: Kind, finding: &Finding) -> String {
    match (kind, finding) {
        (Kind::Roombas, Finding::Over) => "0\t".to_owned(),
        (_, Finding::Over | Finding::NoSolution) => "-".to_owned(),
        (_, Finding::NoWinWithin(moves)) => format!("?\t{moves}"),
        (Kind::Roombas, _) => format!(
            "{}\t{}",
            solution(finding).len(),
            solution(finding).join(" ")
        ),
        _ => winning_moves(finding).join(" "),
    }
}

fn solution(finding: &Finding) -> &[String] {
    match finding {
        Finding::Moves(solution) | Finding::Key(Key { solution, .. }) => solution,
        _ => &[],
    }
}

fn winning_moves(finding: &Finding) -> &[String] {
    match finding {
        Finding::Moves(moves)
        | Finding::Key(Key {
            answers: Answers::WinningMoves(moves),
            ..
        }) => moves,
        _ => &[],
    }
}

pub fn json(game: &PuzzleGame, position: &str, finding: &Finding) -> Result<String, RulesError> {
    let (result, key) = match finding {
        Finding::Over => ("over", None),
        Finding::NoSolution => ("no-solution", None),
        Finding::NoWinWithin(_) => ("unknown", None),
        Finding::Moves(_) => ("solved", None),
        Finding::Key(key) => ("solved", Some(key)),
    };
    let mut report = json!({
        "game": game.info().id,
        "position": game.open()?.begin(Some(position))?.notation(),
        "result": result,
        "solution": solution(finding),
    });
    if game.kind() == Kind::Roombas {
        report["moves"] = json!((*finding != Finding::NoSolution).then(|| solution(finding).len()));
        report["routes"] = json!(key.map(|key| key.answers.count()));
    } else {
        let replies = key.iter().flat_map(|key| &key.replies);
        report["winning_moves"] = json!(winning_moves(finding));
        report["replies"] = replies
            .map(|reply| json!([reply.defence, reply.answer]))
            .collect();
    }
    match finding {
        Finding::NoWinWithin(moves) => report["no_win_within"] = json!(moves),
        Finding::Key(key) if game.kind() == Kind::ForcedWin => {
            report["moves"] = json!(key.winners_moves());
        }
        _ => {}
    }
    Ok(report.to_string())
}

pub fn explanation(
    game: &PuzzleGame,
    position: &str,
    finding: &Finding,
) -> Result<String, RulesError> {
    let is_roombas = game.kind() == Kind::Roombas;
    let mut lines = match finding {
        Finding::Over if is_roombas => vec!["The runner is on the goal already: 0 moves.".into()],
        Finding::Over => vec!["The game is over: there is no move to make.".into()],
        Finding::NoSolution if is_roombas => {
            vec![
                "There is no solution: no series of slides leaves the runner at rest on the goal."
                    .into(),
            ]
        }
        Finding::NoSolution => {
            vec!["There is no winning move: the player to move loses against best play.".into()]
        }
        Finding::NoWinWithin(moves) => vec![format!(
            "The player to move cannot force a win in {moves} moves or fewer. Longer wins are beyond the search."
        )],
        Finding::Key(key) if !is_roombas => explain_win(key, game.kind()),
        _ => explain_route(game, position, finding)?,
    };
    let reason = taking::reason(game, position, finding)?;
    lines.splice(1..1, reason);
    Ok(lines.join("\n"))
}

fn explain_route(
    game: &PuzzleGame,
    position: &str,
    finding: &Finding,
) -> Result<Vec<String>, RulesError> {
    let routes = match finding {
        Finding::Key(key) if key.answers.count() == 1 => "the only shortest route".to_owned(),
        Finding::Key(key) => format!("one of {} shortest routes", key.answers.count()),
        _ => format!("one of more than {MOST_ROUTES} shortest routes"),
    };
    let (count, moves) = (solution(finding).len(), solution(finding).join(" "));
    let plural = if count == 1 { "" } else { "s" };
    let mut lines = vec![
        format!("{count} move{plural}, by {routes}:"),
        moves.clone(),
        String::new(),
    ];
    for (number, made) in (1..).zip(game.open()?.begin(Some(position))?.make_moves(&moves)?) {
        if let [
            Mark::Slide {
                roomba, from, to, ..
            },
        ] = made.marks[..]
        {
            lines.push(format!(
                "{number:>3}. {} slides from {from} to {to}",
                roomba.letter()
            ));
        }
    }
    Ok(lines)
}

fn explain_win(key: &Key, kind: Kind) -> Vec<String> {
    let first = &key.solution[0];
    let verdict = match &key.answers {
        Answers::WinningMoves(moves) if moves.len() > 1 => {
            format!(
                "There are {} winning moves: {}",
                moves.len(),
                moves.join(" ")
            )
        }
        _ => format!("The only winning move is {first}"),
    };
    let verdict = match kind {
        Kind::ForcedWin => format!(
            "A win in {}. At that length:\n{verdict}",
            key.winners_moves()
        ),
        _ => verdict,
    };
    let mut lines = vec![
        verdict,
        format!("Against a stubborn defence: {}", key.solution.join(" ")),
    ];
    if !key.replies.is_empty() {
        let which = if key.replies.len() > REPLIES_SHOWN {
            "the most testing replies"
        } else {
            "each reply"
        };
        lines.push(format!("\nAfter {first}, the answer to {which}:"));
        let replies = key.replies.iter().take(REPLIES_SHOWN);
        lines.extend(replies.map(|reply| format!("  if {}, play {}", reply.defence, reply.answer)));
    }
    lines
}
