//! The motifs of a win or a capture against any defence.

use super::Motif;
use super::line::{Line, Ply, Threat, has_won, threats};
use crate::puzzles::{Key, Task};
use crate::rules::{AnyRecord, Chessman, LegalMove, Piece, RulesError, Seat, Status, Surface};

pub fn motif(line: &Line) -> Result<Motif, RulesError> {
    let (start, after) = (line.at(0)?, line.at(1)?);
    if line.own().count() == 1 {
        let found = promotion(line).or_else(|| only_reply(&*after));
        return Ok(found.or_else(|| capture(line)).unwrap_or(Motif::Direct {}));
    }
    let (exchanges, threats) = (line.exchanges()?, threats(&*after, line.solver));
    let made = threats.as_deref().unwrap_or_default();
    let found = ladder(line)
        .or_else(|| net(line).filter(|_| made.is_empty()))
        .or_else(|| block(line, &*start, &*after))
        .or_else(|| double_sacrifice(line))
        .or_else(|| sacrifice(line, &*after, &exchanges))
        .or_else(|| forced_capture(line, &*after, &exchanges))
        .or_else(|| promotion(line))
        .or_else(|| unanswerable(&*after, made, line.solver))
        .or_else(|| build_up(line, made))
        .or_else(|| forcing(line, &*after, made, &exchanges))
        .or_else(|| check(line, &*after))
        .or_else(|| only_reply(&*after))
        .or_else(|| capture(line))
        .or_else(|| quiet(line, &*after).filter(|_| threats.is_some() && made.is_empty()));
    Ok(found.unwrap_or(Motif::Direct {}))
}

fn is_go(line: &Line) -> bool {
    line.game.contents().board.surface() == Surface::Go
}

fn ladder(line: &Line) -> Option<Motif> {
    let (last, chase) = line.plies.split_last().filter(|_| is_go(line))?;
    let caught = Vec::from_iter(last.legal.victims());
    let stood = |on: &&_| line.diagrams[0].piece_on(**on).is_some();
    let square = *caught.iter().find(stood)?;
    let is_rung = |(place, ply): (usize, &Ply)| {
        if !ply.is_own {
            return ply.legal.end().is_some_and(|on| caught.contains(&on));
        }
        let made = line.at(place + 1).ok();
        let made = made.and_then(|record| threats(&*record, line.solver));
        let takes_it = |threat: &Threat| threat.legal.victims().any(|on| on == square);
        made.is_some_and(|made| made.iter().any(takes_it))
    };
    (chase.len() >= 4 && chase.iter().enumerate().all(is_rung)).then(|| Motif::Ladder {
        square: line.diagrams[0].board.name(square),
    })
}

fn net(line: &Line) -> Option<Motif> {
    let (start, played) = (&line.diagrams[0], line.first().end()?);
    let last = line.plies.last().filter(|_| is_go(line))?;
    let stood = |on: &_| start.piece_on(*on).is_some();
    let caught = Vec::from_iter(last.legal.victims().filter(stood));
    let square = start.board.name(*caught.first()?);
    let touches = |point| (start.board.neighbours(point)).any(|on| caught.contains(&on));
    let is_liberty = |point| start.piece_on(point).is_none() && touches(point);
    (!touches(played) && start.board.neighbours(played).any(is_liberty))
        .then_some(Motif::Net { square })
}

fn block(line: &Line, start: &dyn AnyRecord, after: &dyn AnyRecord) -> Option<Motif> {
    let (Status::ToMove(opponent), Some(on)) = (after.status(), line.first().end()) else {
        return None;
    };
    let was_empty = line.diagrams[0].piece_on(on).is_none();
    let mut dangers = threats(start, opponent).filter(|_| was_empty)?.into_iter();
    let threat = dangers.find(|threat| threat.legal.end() == Some(on))?.name;
    Some(Motif::Block { threat })
}

fn double_sacrifice(line: &Line) -> Option<Motif> {
    let [_, reply, _, second, _, ..] = &line.plies[..] else {
        return None;
    };
    let spoils = |place: usize| line.spoils(&line.plies[place].legal, &line.diagrams[place]);
    (spoils(1) > spoils(0) && spoils(3) > spoils(2)).then(|| Motif::DoubleSacrifice {
        reply: reply.name.clone(),
        second: second.name.clone(),
    })
}

fn sacrifice(line: &Line, after: &dyn AnyRecord, exchanges: &[[Ply; 2]]) -> Option<Motif> {
    let landed = *line.first().path().get(1..)?.last()?;
    let taken = line.spoils(line.first(), &line.diagrams[0]);
    let accepts = |reply: &LegalMove| {
        reply.victims().any(|on| on == landed) && line.spoils(reply, &line.diagrams[1]) > taken
    };
    let [reply, answer] = exchanges.iter().find(|[reply, _]| accepts(&reply.legal))?;
    Some(Motif::Sacrifice {
        is_forced: after.legal_moves().iter().all(accepts),
        reply: reply.name.clone(),
        answer: answer.name.clone(),
    })
}

fn forced_capture(line: &Line, after: &dyn AnyRecord, exchanges: &[[Ply; 2]]) -> Option<Motif> {
    let [reply, answer] = exchanges.first()?;
    let replies = after.legal_moves();
    let captures = |legal| line.spoils(legal, &line.diagrams[1]) > 0;
    replies.iter().all(captures).then(|| Motif::ForcedCapture {
        reply: reply.name.clone(),
        answer: answer.name.clone(),
    })
}

fn promotion(line: &Line) -> Option<Motif> {
    let is_promoted = |piece: &Piece| match piece {
        Piece::Disc(disc) => disc.crowned,
        Piece::Stack(discs) => discs.first().is_some_and(|top| top.crowned),
        Piece::Chessman(_, man) => *man != Chessman::Pawn,
        _ => false,
    };
    let promotes = |&(place, ply): &(usize, &Ply)| {
        let on = |made: usize, square: Option<_>| line.diagrams[made].piece_on(square?);
        let (from, to) = (ply.legal.start(), ply.legal.end());
        (place == 0 || place < line.last_own())
            && on(place, from).is_some_and(|piece| !is_promoted(piece))
            && on(place + 1, to).is_some_and(is_promoted)
    };
    let (place, ply) = line.own().find(promotes)?;
    Some(Motif::Promotion {
        by: ply.name.clone(),
        is_first: place == 0,
    })
}

/// Some of `made`, none to spare, of which one works after each reply; if all of them are enough.
fn enough(after: &dyn AnyRecord, made: &[Threat], solver: Seat) -> Option<Vec<String>> {
    let mut working = Vec::new();
    for (_, replied) in after.branches() {
        if !has_won(&*replied, solver) {
            let works = Vec::from_iter(made.iter().map(|each| each.works(&*replied, solver)));
            works.contains(&true).then(|| working.push(works))?;
        }
    }
    let suffice = |some: &[usize]| (working.iter()).all(|works| some.iter().any(|&it| works[it]));
    let mut needed = Vec::from_iter(0..made.len());
    if let Some(alone) = needed.iter().find(|&&one| suffice(&[one])) {
        needed = vec![*alone];
    }
    for spare in (0..made.len()).rev() {
        let others = Vec::from_iter(needed.iter().copied().filter(|&each| each != spare));
        if suffice(&others) {
            needed = others;
        }
    }
    Some(needed.iter().map(|&it| made[it].name.clone()).collect())
}

fn unanswerable(after: &dyn AnyRecord, made: &[Threat], solver: Seat) -> Option<Motif> {
    let mut threats = enough(after, made, solver)?;
    if threats.len() > 1 {
        return Some(Motif::Fork { threats });
    }
    threats.pop().map(|threat| Motif::Unstoppable { threat })
}

fn build_up(line: &Line, made: &[Threat]) -> Option<Motif> {
    let threat = made.first()?.name.clone();
    let (place, ply) = line.own().nth_back(1).filter(|(place, _)| *place > 0)?;
    let forked = line.at(place + 1).ok()?;
    let threats = enough(&*forked, &threats(&*forked, line.solver)?, line.solver)?;
    (threats.len() > 1).then(|| Motif::BuildUp {
        threat,
        by: ply.name.clone(),
        threats,
    })
}

fn forcing(
    line: &Line,
    after: &dyn AnyRecord,
    made: &[Threat],
    exchanges: &[[Ply; 2]],
) -> Option<Motif> {
    let threat = made.first()?;
    let stops_it = |[reply, _]: &&[Ply; 2]| {
        let replied = after.branches().find(|(legal, _)| *legal == reply.legal);
        replied.is_some_and(|(_, replied)| !threat.works(&*replied, line.solver))
    };
    let [reply, answer] = exchanges.iter().find(stops_it)?;
    Some(Motif::Forcing {
        threat: threat.name.clone(),
        reply: reply.name.clone(),
        answer: answer.name.clone(),
    })
}

fn check(line: &Line, after: &dyn AnyRecord) -> Option<Motif> {
    let gives_check = line.first().gives_check(&line.plies[0].name);
    gives_check.then(|| Motif::Check {
        count: after.legal_moves().len(),
    })
}

fn only_reply(after: &dyn AnyRecord) -> Option<Motif> {
    let [only] = &after.legal_moves()[..] else {
        return None;
    };
    let reply = after.printed(&only.text).ok()?;
    Some(Motif::OnlyReply { reply })
}

fn capture(line: &Line) -> Option<Motif> {
    // Where any piece may be picked for a first capture, the key's pick means nothing.
    let is_picked = line.task == Task::Capture && line.plies[0].name != line.first().text;
    let victims = line
        .first()
        .victims()
        .filter(|_| line.has_captures() && !is_picked);
    match Vec::from_iter(victims)[..] {
        [] => None,
        [on] => Some(Motif::Capture {
            square: line.diagrams[0].board.name(on),
        }),
        ref many => Some(Motif::Sweep { count: many.len() }),
    }
}

fn quiet(line: &Line, after: &dyn AnyRecord) -> Option<Motif> {
    let (place, next) = line.own().nth(1)?;
    Some(
        if place == line.last_own() && line.is_won() && line.key.is_proved() {
            let count = after.legal_moves().len();
            Motif::Waiting { count }
        } else {
            Motif::Quiet {
                next: next.name.clone(),
                then: motif_from(line, place).map_or("", |motif| motif.id()),
            }
        },
    )
}

/// The motif of what is left of a line after `made` moves.
fn motif_from(line: &Line, made: usize) -> Option<Motif> {
    let position = line.at(made).ok()?.notation();
    let rest = Key {
        solution: line.key.solution[made..].to_vec(),
        replies: Vec::new(),
        answers: line.key.answers.clone(),
    };
    motif(&Line::replay(line.game, line.task, &position, &rest).ok()?).ok()
}
