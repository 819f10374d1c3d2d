//! A solver's finding, for a person, for a line of a table and as JSON.

use serde_json::{Value, json};

use super::game::PuzzleGame;
use super::key::{Answers, Key};
use super::typed::Finding;
use crate::rules::RulesError;

/// How many of the opponent's replies are answered for a person.
const REPLIES_SHOWN: usize = 8;

impl PuzzleGame {
    pub fn line(&self, finding: &Finding) -> String {
        self.kind.line(finding)
    }

    pub fn json(&self, position: &str, finding: &Finding) -> Result<String, RulesError> {
        let mut report = self.kind.json(finding);
        report["game"] = json!(self.info().id);
        report["position"] = json!(self.open()?.begin(Some(position))?.notation());
        report["solution"] = json!(finding.solution());
        report["result"] = json!(match finding {
            Finding::Over => "over",
            Finding::NoSolution => "no-solution",
            Finding::NoWinWithin(_) => "unknown",
            Finding::Moves(_) | Finding::Key(_) => "solved",
        });
        if let Finding::NoWinWithin(moves) = finding {
            report["no_win_within"] = json!(moves);
        }
        Ok(report.to_string())
    }

    pub fn explanation(&self, position: &str, finding: &Finding) -> Result<String, RulesError> {
        Ok(self.kind.explain(position, finding)?.join("\n"))
    }
}

/// Every winning move. Where no forced win was found, `?`, a tab and the number of moves searched.
pub fn win_line(finding: &Finding) -> String {
    match finding {
        Finding::Over | Finding::NoSolution => "-".to_owned(),
        Finding::NoWinWithin(moves) => format!("?\t{moves}"),
        Finding::Moves(_) | Finding::Key(_) => winning_moves(finding).join(" "),
    }
}

fn winning_moves(finding: &Finding) -> &[String] {
    match finding.key().map(|key| &key.answers) {
        Some(Answers::WinningMoves(moves)) => moves,
        Some(Answers::Routes(_) | Answers::Trusted) | None => finding.solution(),
    }
}

pub fn win_json(finding: &Finding) -> Value {
    let replies = finding.key().into_iter().flat_map(|key| &key.replies);
    let replies: Value = replies
        .map(|reply| json!([reply.defence, reply.answer]))
        .collect();
    json!({ "winning_moves": winning_moves(finding), "replies": replies })
}

/// The verdict, and then the play that bears it out.
pub fn explain_win(finding: &Finding) -> Vec<String> {
    let verdict = match (finding, winning_moves(finding)) {
        (Finding::Over, _) => "The game is over: there is no move to make.".into(),
        (Finding::NoWinWithin(moves), _) => format!(
            "The player to move cannot force a win in {moves} moves or fewer. Longer wins are beyond the search."
        ),
        (_, []) => "There is no winning move: the player to move loses against best play.".into(),
        (_, [only]) => format!("The only winning move is {only}"),
        (_, moves) => format!(
            "There are {} winning moves: {}",
            moves.len(),
            moves.join(" ")
        ),
    };
    let mut lines = vec![verdict];
    lines.extend(finding.key().into_iter().flat_map(explain_play));
    lines
}

fn explain_play(key: &Key) -> Vec<String> {
    let mut lines = vec![format!(
        "One way that the game can go: {}",
        key.solution.join(" ")
    )];
    if !key.replies.is_empty() {
        let which = if key.replies.len() > REPLIES_SHOWN {
            "the first few replies"
        } else {
            "each reply"
        };
        lines.push(format!(
            "\nAfter {}, the answer to {which}:",
            key.solution[0]
        ));
        let replies = key.replies.iter().take(REPLIES_SHOWN);
        lines.extend(replies.map(|reply| format!("  if {}, play {}", reply.defence, reply.answer)));
    }
    lines
}
