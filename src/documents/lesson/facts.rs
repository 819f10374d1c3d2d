//! The calls that give a lesson a value to print: `solve`, `traps`, `spread` and `claim`.

use std::collections::BTreeSet;
use std::error::Error;

use serde::Deserialize;
use serde_json::{Value, json};
use tera::context;

use super::problem::{Positions, Problem, Rules, Solvers};
use crate::games::Stock;
use crate::games::chomp::{Bar, Chomp};
use crate::games::nim::{Heaps, LastCounter, Nim};
use crate::press::Press;
use crate::rules::{Game, LegalMove, Mark, RulesError, Square, Verdict};
use crate::solve::Oracle;
use crate::solve::nim::Bouton;
use crate::solve::roombas::{Lone, new_positions};
use crate::solve::study::{small_sieve, stock};

/// The most pieces in a position whose traps are listed.
const MOST_PIECES: usize = 30;
/// How many moves `spread` counts.
const SPREAD: usize = 6;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Question {
    position: Positions,
    after: String,
    rules: Rules,
    ahead: Option<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Claim {
    that: bool,
}

/// The value of the call `name`. For a list of positions, it is a list.
pub fn answer(
    press: &Press,
    solvers: &Solvers,
    name: &str,
    arguments: Value,
) -> Result<Value, Box<dyn Error>> {
    if name == "claim" {
        let Claim { that } = serde_json::from_value(arguments)?;
        return Ok(that.then_some("").ok_or("this is not so")?.into());
    }
    let question: Question = serde_json::from_value(arguments)?;
    let mut answers = Vec::new();
    for position in question.position.each()? {
        let Question { rules, after, .. } = &question;
        let problem = solvers.pose(rules, position.as_deref(), after, question.ahead)?;
        answers.push(match name {
            "solve" => solved(press, solvers, &problem)?,
            "spread" => json!(new_positions(&problem.deal()?, SPREAD)),
            _ => json!(traps(&problem)?),
        });
    }
    Ok(match question.position {
        Positions::List(_) => answers.into(),
        _ => answers.swap_remove(0),
    })
}

fn solved(press: &Press, solvers: &Solvers, problem: &Problem) -> Result<Value, RulesError> {
    let solution = solvers.solve(problem)?;
    let (study, record) = (
        &solution.study,
        problem.game.begin(Some(&problem.position))?,
    );
    let (wins, trap) = (
        solution.verdict == Verdict::Win,
        solution.verdict == Verdict::Loss,
    );
    let best = || study.best().filter(|_| !trap);
    let (diagram, scores) = (record.diagram(), study.value.scores);
    let size = diagram.board.size();
    let mut facts = json!({
        "position": shown(problem, &problem.position),
        "size": format!("{}\u{a0}×\u{a0}{}", size.files, size.ranks),
        "pieces": diagram.pieces.len(),
        "wins": wins,
        "trap": trap,
        "draw": !wins && !trap,
        "best": Vec::from_iter(best().map(|choice| in_words(press, [&choice.played]))),
        "leaves": best().next().map_or("–".into(), |choice| shown(problem, &choice.leaves)),
        "turn": in_words(press, &solution.turn),
        "length": solution.turn.len(),
        "score": [scores[study.mover.index()], scores[study.mover.opponent().index()]],
    });
    if !problem.rules.change_moves() {
        facts["choices"] = record.legal_moves().len().into();
    }
    if let Ok(deal) = problem.deal() {
        let stop = |played: LegalMove| {
            let (_, to) = ends(&played)?;
            let slide = json!({ "name": in_words(press, [&played]), "to": to.to_string() });
            Some((played.text, slide))
        };
        if !problem.rules.alone {
            facts["slides"] = Value::from_iter(record.legal_moves().into_iter().filter_map(stop));
        } else {
            let rounds = Lone::new(&deal).rounds_back();
            let squares = rounds.last().into_iter().flatten().map(ToString::to_string);
            facts["furthest"] =
                json!({ "moves": rounds.len(), "squares": Vec::from_iter(squares) });
        }
    }
    Ok(facts)
}

/// Where a roomba's slide begins and ends.
pub fn ends(played: &LegalMove) -> Option<(Square, Square)> {
    match played.marks[..] {
        [Mark::Slide { from, to, .. }] => Some((from, to)),
        _ => None,
    }
}

/// Moves as a sentence gives them, such as `A up, B left`.
pub fn in_words<'a>(press: &Press, moves: impl IntoIterator<Item = &'a LegalMove>) -> String {
    let name = |played: &LegalMove| match played.text.split_once('-') {
        Some((roomba, way)) if ends(played).is_some() => {
            let key = format!("lesson.roombas.{way}");
            press.say(&key, &context! { roomba }).to_string()
        }
        _ => press.move_name(&played.text),
    };
    Vec::from_iter(moves.into_iter().map(name)).join(", ")
}

/// A position as a sentence gives it. Heaps and rows are `3, 4, 5`.
pub fn shown(problem: &Problem, position: &str) -> String {
    if !problem.is(Nim::INFO) && !problem.is(Chomp::INFO) {
        return position.to_owned();
    }
    let numbers = position.split(' ').next().unwrap_or("").split(',');
    let sizes = Vec::from_iter(numbers.filter(|&size| size != "0"));
    if sizes.is_empty() {
        return "0".into();
    }
    sizes.join(",\u{a0}")
}

/// The traps inside a bar, without mirror images, or those of as many heaps, in any order.
fn traps(problem: &Problem) -> Result<Vec<String>, RulesError> {
    if problem.rules != Rules::default() {
        return Err(RulesError::Settings("it takes no `rules`".into()));
    }
    if problem.is(Chomp::INFO) {
        let bar = stock(&problem.position)?;
        let traps = traps_after(&small_sieve(bar)?, bar, Bar::lying_flat)?;
        let by_size = BTreeSet::from_iter(traps.into_iter().map(|bar| (bar.count(), bar)));
        Ok(by_size.iter().map(|(_, bar)| bar.to_string()).collect())
    } else if problem.is(Nim::INFO) {
        let heaps: Heaps = stock(&problem.position)?;
        let mut traps = traps_after(&Bouton(LastCounter::Wins), heaps, Heaps::tidied)?;
        traps.retain(|trap| trap.sizes().len() == heaps.sizes().len());
        Ok(traps.iter().map(Heaps::to_string).collect())
    } else {
        Err(RulesError::Settings("only Chomp and Nim have this".into()))
    }
}

fn traps_after<O: Oracle>(
    oracle: &O,
    start: O::Stock,
    tidy: fn(&O::Stock) -> O::Stock,
) -> Result<BTreeSet<O::Stock>, RulesError> {
    if start.count() > MOST_PIECES {
        return Err(RulesError::Limit(format!(
            "the position has more than {MOST_PIECES} pieces; use a smaller one"
        )));
    }
    let (mut waiting, mut seen, mut traps) = (vec![start], BTreeSet::new(), BTreeSet::new());
    while let Some(stock) = waiting.pop() {
        let next = stock.takes().map(|take| stock.after(take));
        waiting.extend(next.filter(|next| seen.insert(tidy(next))));
        traps.extend(oracle.loses(&stock).then(|| tidy(&stock)));
    }
    Ok(traps)
}
