//! Solving and explaining a deal that a user types.

use crate::games::roombas::{Deal, Roombas, Slide};
use crate::puzzles::key::{Answers, Key};
use crate::puzzles::typed::{Detail, Finding, SolveError, written};
use crate::rules::{Game, Record, RulesError};
use crate::solve::roombas::{self, MOST_ROUTES};

pub fn solve(deal: &Deal, detail: Detail) -> Result<Finding, SolveError> {
    if deal.is_solved() {
        return Ok(Finding::Over);
    }
    let Some(slides) = roombas::solve(deal) else {
        return Ok(Finding::NoSolution);
    };
    let replay =
        |deal: Deal, slide: &Slide| Some(deal.after(&deal.slide(slide.roomba, slide.direction)?));
    slides
        .iter()
        .try_fold(*deal, replay)
        .filter(Deal::is_solved)
        .ok_or(SolveError::Replay)?;
    let solution = written(&slides);
    Ok(
        match (detail == Detail::Full)
            .then(|| roombas::shortest_routes(deal))
            .flatten()
        {
            Some(routes) => {
                let answers = Answers::Routes(routes.len() as u64);
                Finding::Key(Key {
                    solution,
                    answers,
                    replies: Vec::new(),
                })
            }
            None => Finding::Moves(solution),
        },
    )
}

pub fn explain(
    game: &Roombas,
    position: &str,
    finding: &Finding,
) -> Result<Vec<String>, RulesError> {
    let routes = match finding {
        Finding::Over => return Ok(vec!["The runner is on the goal already: 0 moves.".into()]),
        Finding::NoSolution | Finding::NoWinWithin(_) => {
            let why = "no series of slides leaves the runner at rest on the goal";
            return Ok(vec![format!("There is no solution: {why}.")]);
        }
        Finding::Key(key) if key.answers.count() == 1 => "the only shortest route".to_owned(),
        Finding::Key(key) => format!("one of {} shortest routes", key.answers.count()),
        Finding::Moves(_) => format!("one of more than {MOST_ROUTES} shortest routes"),
    };
    let moves = finding.solution();
    let plural = if moves.len() == 1 { "" } else { "s" };
    let verdict = format!("{} move{plural}, by {routes}:", moves.len());
    let mut lines = vec![verdict, moves.join(" "), String::new()];
    let mut record = Record::new(game, game.position(position)?);
    for (number, text) in (1..).zip(moves) {
        let slide = record.play(text)?;
        let (roomba, from, to) = (slide.roomba.letter(), slide.from, slide.to);
        lines.push(format!("{number:>3}. {roomba} slides from {from} to {to}"));
    }
    Ok(lines)
}
