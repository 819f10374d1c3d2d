//! Backgammon: race fifteen pieces home and off the board, by the roll of two dice.

mod moves;
mod position;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use self::moves::{Hop, Hops, Journey, Play, read_hops};
use self::position::{BAR, Dice, HOME, OFF, PIECES, PiecesAndDice, square_of};
use crate::rules::{
    BoardSize, Equipment, Family, Game, Horizon, Info, Piece, RulesError, Seat, Settings, Side,
    Sizes, Square, Surface, Topology, Turn, Variant,
};

const SCORING: Variant = Variant {
    id: "scoring",
    about: "a win is worth 1 point, a gammon 2 and a backgammon 3",
};

pub struct Backgammon {
    equipment: Equipment,
    scoring: bool,
}

/// Where the mover's piece on `from` goes with one die, if it may.
fn hop(position: &PiecesAndDice, from: u8, die: u8) -> Option<Hop> {
    let rearmost = position.rearmost(position.mover)?;
    let to = from.saturating_sub(die);
    let allowed = if position.count(position.mover, from) == 0 || rearmost == BAR && from != BAR {
        false
    } else if to == OFF {
        rearmost <= HOME && (from == die || from == rearmost)
    } else {
        position.enemies_on(to) < 2
    };
    allowed.then_some(Hop { from, to })
}

/// One way to play some of the dice, in order, that cannot be carried further.
struct Line {
    hops: Hops,
    /// The total of the dice used. Bearing the last piece off counts as using them all.
    pips: u8,
    result: PiecesAndDice,
}

fn extend(line: Line, dice: &[u8], lines: &mut Vec<Line>) {
    let found = lines.len();
    if let [die, rest @ ..] = dice {
        for hop in (1..=BAR)
            .rev()
            .filter_map(|from| hop(&line.result, from, *die))
        {
            // The four moves of a double can always be made from the back forwards.
            let is_reordering = |last: &Hop| last.from < hop.from && last.from - last.to == *die;
            if line.hops.last().is_some_and(is_reordering) {
                continue;
            }
            let mut hops = line.hops.clone();
            hops.push(hop);
            let (pips, result) = (line.pips + die, line.result.moved(hop.from, hop.to));
            extend(Line { hops, pips, result }, rest, lines);
        }
    }
    if lines.len() == found {
        let finished = line.result.rearmost(line.result.mover).is_none();
        let pips = if finished { u8::MAX } else { line.pips };
        lines.push(Line { pips, ..line });
    }
}

/// The legal plays of a roll, one for each position that they can leave.
fn plays(position: &PiecesAndDice, high: u8, low: u8) -> Vec<Journey> {
    let orders = if high == low {
        vec![vec![high; 4]]
    } else {
        vec![vec![high, low], vec![low, high]]
    };
    let mut lines = Vec::new();
    for dice in orders {
        let (hops, result) = (Hops::new(), *position);
        extend(
            Line {
                hops,
                pips: 0,
                result,
            },
            &dice,
            &mut lines,
        );
    }
    // The greatest total is as many numbers as can be played, and the larger if only one can.
    let most = lines.iter().map(|line| line.pips).max();
    let mut results = HashSet::new();
    lines.retain(|line| Some(line.pips) == most && results.insert(line.result));
    let play = |line: Line| Journey::Play(Play::new(position, line.hops));
    lines.into_iter().map(play).collect()
}

impl Game for Backgammon {
    type Position = PiecesAndDice;
    type Move = Journey;

    const INFO: &'static Info = &Info {
        id: "backgammon",
        name: "Backgammon",
        aliases: &["sheshbesh"],
        family: Family::HuntingAndRacing,
        players: &[2],
        minutes: (15, 30),
        horizon: Horizon::Local,
        variants: &[SCORING],
        sizes: Sizes::Fixed,
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let board = Topology::grid(BoardSize::new(14, 2), Surface::Backgammon, &[]);
        let mut equipment = Equipment::discs(board, &[Side::White, Side::Black], PIECES.into());
        equipment.pieces.push((Piece::Die, 2));
        Ok(Self {
            equipment,
            scoring: settings.has(&SCORING),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> PiecesAndDice {
        PiecesAndDice::opening(&[(24, 2), (13, 5), (8, 3), (6, 5)])
    }

    fn turn(&self, position: &PiecesAndDice) -> Turn<Journey> {
        if let Some(winner) = position.winner() {
            return Turn::won_by(winner);
        }
        let pairs = (1..=6).flat_map(|one| (1..=6).map(move |other| (one, other)));
        match position.dice {
            Dice::Opening => {
                let rolls = pairs.filter(|(white, black)| white != black);
                Turn::Chance(
                    rolls
                        .map(|(white, black)| (Journey::Roll(white, black), 1))
                        .collect(),
                )
            }
            Dice::InTheCup => {
                let weighted =
                    |(high, low)| (Journey::Roll(high, low), if high == low { 1 } else { 2 });
                Turn::Chance(
                    pairs
                        .filter(|(high, low)| high >= low)
                        .map(weighted)
                        .collect(),
                )
            }
            Dice::Rolled(high, low) => Turn::Player(position.mover, plays(position, high, low)),
        }
    }

    fn play(&self, position: &PiecesAndDice, go: &Journey) -> PiecesAndDice {
        let mut next = *position;
        match go {
            &Journey::Roll(one, other) => {
                if position.dice == Dice::Opening {
                    next.mover = if one > other {
                        Seat::FIRST
                    } else {
                        Seat::SECOND
                    };
                }
                next.dice = Dice::rolled(one, other);
            }
            Journey::Play(play) => {
                next = play
                    .hops
                    .iter()
                    .fold(next, |position, hop| position.moved(hop.from, hop.to));
                next.mover = position.mover.opponent();
                next.dice = Dice::InTheCup;
            }
        }
        next
    }

    fn scores(&self, position: &PiecesAndDice) -> Option<Vec<f32>> {
        let winner = position.winner().filter(|_| self.scoring)?;
        let loser = winner.opponent();
        let mut scores = vec![0.0; 2];
        scores[winner.index()] = if position.count(loser, OFF) > 0 {
            1.0
        } else if position.rearmost(loser) < Some(BAR - HOME) {
            2.0
        } else {
            3.0
        };
        Some(scores)
    }

    /// The first move of the play that the dice do not allow, or else its last.
    fn attempt(&self, position: &PiecesAndDice, text: &str) -> Option<Vec<Square>> {
        let Dice::Rolled(high, low) = position.dice else {
            return None;
        };
        let (mut now, mut shown) = (*position, None);
        for tried in read_hops(&text.to_lowercase())? {
            shown = Some(tried);
            if [high, low]
                .iter()
                .all(|&die| hop(&now, tried.from, die) != Some(tried))
            {
                break;
            }
            now = now.moved(tried.from, tried.to);
        }
        shown.map(|hop| {
            [hop.from, hop.to]
                .map(|point| square_of(position.mover, point))
                .to_vec()
        })
    }
}
