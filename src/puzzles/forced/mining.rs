//! Finding puzzles: play games, and look back over each for wins that the players had.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::appeal::{DELIGHTFUL, GREATEST_LEAD, PLEASANT, appeal};
use super::motif::Line;
use super::playout::{lead, play_on};
use super::style::{Aim, Forcing, Grading, LONGEST_GAME};
use super::typed::written_key;
use crate::puzzles::level::Level;
use crate::puzzles::random::Random;
use crate::puzzles::supply::{Candidate, Traits, Wanted};
use crate::puzzles::task::Task;
use crate::rules::{Mark, Move, Position, Seat, Turn};
use crate::solve::forced::{Budget, ForcedWin, Search, Spent, TO_THE_END};

/// What an attempt at a win in one may spend. Longer wins get this times the square of their length.
const BUDGET: usize = 20_000_000;
/// What it may then spend on finding a better puzzle, and what it might when seeds were frozen.
const POLISH: usize = 200_000;
const FROZEN_POLISH: usize = 3_000_000;
/// What may be spent on one position where the task is an ending.
const ENDING_BUDGET: usize = 200_000;
/// How many of a game's last positions are searched.
const ENDING: usize = 24;
/// How many of the defender's other moves are tried in each of them, for a win in one.
const SLIPS: usize = 8;

/// One attempt at a puzzle, which the first player, who sits at the bottom, solves.
pub struct Mine<'a, G: Forcing> {
    pub game: &'a G,
    pub grading: Grading,
    pub moves: usize,
    pub level: Level,
    pub wanted: Wanted,
}

/// The game being played, whose ending is varied.
struct Playout<P> {
    positions: Vec<P>,
    /// How many were begun afresh before it. Frozen seeds count none, and so keep one puzzle.
    number: usize,
}

struct Find {
    appeal: i32,
    playout: usize,
    candidate: Candidate,
}

impl<'a, G: Forcing> Mine<'a, G> {
    /// The most appealing puzzle of each game that is played, the best first. Puzzles from one game
    /// look too much alike to keep more.
    pub fn dig(&self, random: &mut Random) -> Vec<Candidate> {
        let budget = Budget(BUDGET * self.moves.min(6).pow(2));
        let mut search = Search::new(self.game, Seat::FIRST, budget);
        search.frozen = self.wanted.frozen;
        let polish = if search.frozen { FROZEN_POLISH } else { POLISH };
        let mut finds: Vec<Find> = Vec::new();
        let mut playout = Playout {
            positions: vec![self.game.start()],
            number: 0,
        };
        'games: while let Ok(ending) = self.next_ending(&mut search, &mut playout, random)
            && let Ok(suspects) = self.suspects(&mut search, ending)
        {
            for position in &suspects {
                let Ok(Some((appeal, candidate))) = self.examine(&mut search, position) else {
                    continue;
                };
                finds.push(Find {
                    appeal,
                    playout: playout.number,
                    candidate,
                });
                search.budget.0 = search.budget.0.min(polish);
                if appeal >= DELIGHTFUL {
                    break 'games;
                }
            }
        }
        finds.sort_by_key(|find| Reverse(find.appeal));
        // Greed wins nearly every short ending on a board of triangles, which has no others to offer.
        if G::STYLE.task == Task::Ending && finds.iter().any(|find| find.appeal >= 0) {
            finds.retain(|find| find.appeal >= 0);
        }
        let mut playouts = BTreeSet::new();
        finds.retain(|find| playouts.insert(find.playout));
        let candidates = finds.into_iter().map(|find| find.candidate);
        candidates.map(|each| self.with_motif(each)).collect()
    }

    fn with_motif(&self, mut candidate: Candidate) -> Candidate {
        let (position, key) = (&candidate.position, &candidate.key);
        let line = Line::replay(self.game, G::STYLE.task, position, key);
        if let Ok(motif) = line.and_then(|line| line.motif()) {
            candidate.traits.idea = motif.id();
        }
        candidate
    }

    /// Plays a new game, or another ending to the last one, and gives its latest positions.
    ///
    /// Reaching an ending costs more than varying it, and one that was won is worth many tries.
    fn next_ending<'p>(
        &self,
        search: &mut Search<G>,
        playout: &'p mut Playout<G::Position>,
        random: &mut Random,
    ) -> Result<&'p [G::Position], Spent> {
        let played = &mut playout.positions;
        let (game, last) = (self.game, played[played.len() - 1].clone());
        let won = game.turn(&last) == Turn::won_by(Seat::FIRST);
        let afresh = random.below(if won { 16 } else { 3 }) == 0;
        let undone = if afresh {
            played.len()
        } else {
            random.within(ENDING / 4..=ENDING)
        };
        let mut kept = played.len().saturating_sub(undone).max(1);
        played.truncate(kept);
        if kept == 1 && !search.frozen {
            let resumed = self
                .after_the_capture(&last)
                .filter(|_| random.below(6) > 0);
            played[0] = resumed.unwrap_or_else(|| game.opening(self.moves, random));
            playout.number += 1;
            kept = 0;
        }
        play_on(game, search, played, self.moves, random)?;
        Ok(&played[kept.max(played.len().saturating_sub(ENDING))..])
    }

    /// The real game goes on after a first capture, and its next one makes as good a puzzle.
    fn after_the_capture(&self, last: &G::Position) -> Option<G::Position> {
        let game = self.game;
        let is_open = |position: &G::Position| matches!(game.turn(position), Turn::Player(..));
        if G::STYLE.task != Task::Capture || G::STYLE.playout < LONGEST_GAME || is_open(last) {
            return None;
        }
        game.position(&last.write(game.equipment()))
            .ok()
            .filter(is_open)
    }

    /// The positions of an ending that may hold a win of the right length.
    ///
    /// Long wins cost much to rule out, so they are sought only next to shorter ones.
    fn suspects(
        &self,
        search: &mut Search<G>,
        ending: &[G::Position],
    ) -> Result<Vec<G::Position>, Spent> {
        let (game, moves) = (self.game, self.moves);
        if G::STYLE.aim == Aim::Stay {
            search.choices(&ending[0])?;
            let is_own = |position: &&G::Position| search.is_attackers_turn(position);
            return Ok(ending.iter().filter(is_own).cloned().collect());
        } else if G::STYLE.task == Task::Ending {
            let position = ending.iter().nth_back(moves);
            let is_own = |position: &&G::Position| search.is_attackers_turn(position);
            return Ok(Vec::from_iter(position.filter(is_own).cloned()));
        }
        let greatest = GREATEST_LEAD + lead(game, &game.start(), Seat::FIRST);
        let even = |position: &G::Position| lead(game, position, Seat::FIRST) <= greatest;
        if moves == 1 {
            // The players never allow a win in one while they can help it, so try their other moves.
            let mut slips = Vec::new();
            for position in ending {
                if let Turn::Player(Seat::SECOND, choices) = search.budget.turn(game, position)? {
                    let slip = |chosen| game.play(position, chosen);
                    slips.extend(choices.iter().take(SLIPS).map(slip));
                }
            }
            return Ok(slips.into_iter().filter(even).collect());
        }
        let own: Vec<_> = (ending.iter())
            .filter(|position| search.is_attackers_turn(position))
            .collect();
        let mut suspects: BTreeSet<usize> = (0..own.len()).collect();
        for shorter in 2..moves {
            let mut nearby = BTreeSet::new();
            for index in suspects {
                if search.wins(own[index], shorter)? {
                    nearby.extend(index.saturating_sub(2)..=index);
                }
            }
            suspects = nearby;
        }
        let suspects = suspects.into_iter().map(|index| own[index]);
        Ok(suspects
            .filter(|position| even(position))
            .cloned()
            .collect())
    }

    fn examine(
        &self,
        search: &mut Search<'a, G>,
        position: &G::Position,
    ) -> Result<Option<(i32, Candidate)>, Spent> {
        let (game, moves) = (self.game, self.moves);
        let choices = search.choices(position)?.len();
        if self.grading.level(moves, choices) != self.level {
            return Ok(None);
        }
        // A game that was over early leaves a position that is no ending at all.
        let mut apart = Search::new(game, Seat::FIRST, Budget(ENDING_BUDGET));
        let search = if G::STYLE.task == Task::Ending {
            &mut apart
        } else {
            search
        };
        let Some(win) = self.win(search, position)? else {
            return Ok(None);
        };
        let key = written_key(game, &win);
        if G::STYLE.task.moves(&key) != moves {
            return Ok(None);
        }
        let candidate = |appeal| Candidate {
            position: position.write(game.equipment()),
            key,
            difficulty: (1000 * moves + choices + win.exchanges.len()) as u32,
            traits: Traits {
                is_obvious: appeal < PLEASANT,
                ..Traits::default()
            },
        };
        let appeal = appeal(game, search, position, &win, moves)?;
        Ok(appeal.map(|appeal| (appeal, candidate(appeal))))
    }

    /// The key, if the position is a win of the right length with no more answers than are wanted.
    fn win(
        &self,
        search: &mut Search<G>,
        position: &G::Position,
    ) -> Result<Option<ForcedWin<G::Move>>, Spent> {
        let is_ending = G::STYLE.task == Task::Ending;
        let moves = if is_ending { TO_THE_END } else { self.moves };
        let is_win = match G::STYLE.task {
            Task::Ending => search.wins(position, moves)?,
            // Each move to spare multiplies the search by a hundred.
            Task::Home if moves > 2 && !search.rules_out(position, Seat::FIRST, moves - 2) => false,
            Task::Win | Task::Capture | Task::Home => {
                search.fewest(position, moves)? == Some(moves)
            }
        };
        if !is_win
            || !(self.wanted.any_solutions
                || is_one_answer::<G>(&search.winning_moves(position, moves)?))
        {
            return Ok(None);
        }
        let win = if is_ending {
            search.ending_key(position)
        } else {
            search.key(position, moves)
        };
        win.map(Some)
    }
}

/// Where the task is to capture, it does not matter which piece is picked.
fn is_one_answer<G: Forcing>(moves: &[G::Move]) -> bool {
    let but_for_captures = |chosen: &G::Move| {
        let mut marks = chosen.marks();
        marks.retain(|mark| !matches!(mark, Mark::Capture(_)));
        marks
    };
    let is_alike = |pair: &[G::Move]| {
        G::STYLE.task == Task::Capture && but_for_captures(&pair[0]) == but_for_captures(&pair[1])
    };
    moves.windows(2).all(is_alike)
}
