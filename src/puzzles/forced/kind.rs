//! The kind. It plays games, and looks back over each for wins that the players had.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde_json::{Value, json};

use super::appeal::{DELIGHTFUL, GREATEST_LEAD, appeal};
use super::fingerprint::fingerprint;
use super::playout::{lead, play_on, trade_on};
use super::style::{Aim, Forcing};
use super::typed::{self, written_key};
use crate::puzzles::check::{Batch, Checked};
use crate::puzzles::key::Key;
use crate::puzzles::kind::Kind;
use crate::puzzles::level::Level;
use crate::puzzles::random::Random;
use crate::puzzles::report;
use crate::puzzles::supply::{Candidate, Impossible, Supply, Traits, Wanted};
use crate::puzzles::typed::{Detail, Finding, SolveError, Unsolved, each};
use crate::rules::{Position, RulesError, Seat, Settings, Turn};
use crate::solve::forced::{Budget, Search, Spent};

/// What an attempt at a win in one may spend, and what it may then spend on finding a better puzzle.
/// Longer wins get the first figure times the square of their length.
const BUDGET: usize = 20_000_000;
const POLISH: usize = 3_000_000;
/// How many of a game's last positions are searched.
const ENDING: usize = 24;
/// How many of the defender's other moves are tried in each of them, for a win in one.
const SLIPS: usize = 8;
/// Packs go deeper than this only when asked to, as longer wins are slow to find and to solve.
const USUAL_DEEPEST: usize = 3;

pub fn kind<G: Forcing>(settings: &Settings) -> Result<Arc<dyn Kind>, RulesError> {
    Ok(Arc::new(ForcedWins {
        game: G::new(settings)?,
        many_choices: G::many_choices(settings),
    }))
}

struct ForcedWins<G> {
    game: G,
    many_choices: usize,
}

/// The puzzle that one attempt is after.
#[derive(Clone, Copy)]
struct Target {
    moves: usize,
    level: Level,
    any_solutions: bool,
}

fn level_of(moves: usize, has_many_choices: bool) -> Level {
    match (moves, has_many_choices) {
        (..=1, _) => Level::Beginner,
        (2, false) => Level::Easy,
        (2, true) => Level::Medium,
        (3, false) => Level::Hard,
        _ => Level::Expert,
    }
}

fn lengths_of(level: Level) -> RangeInclusive<usize> {
    match level {
        Level::Beginner => 1..=1,
        Level::Easy | Level::Medium => 2..=2,
        Level::Hard => 3..=3,
        Level::Expert => 3..=usize::MAX,
    }
}

impl<G: Forcing> Kind for ForcedWins<G> {
    fn supply(&self, level: Level, wanted: Wanted, _: Random) -> Result<Supply<'_>, Impossible> {
        let asked = wanted
            .moves
            .map_or(1..=USUAL_DEEPEST, |moves| moves.range());
        if *asked.start() > G::DEEPEST {
            return Err(Impossible(format!(
                "puzzles are wins in 1 to {} moves; ask for fewer --moves",
                G::DEEPEST
            )));
        }
        let fits = |moves: &usize| *moves <= G::DEEPEST && lengths_of(level).contains(moves);
        let lengths: Vec<_> = asked.filter(fits).collect();
        if lengths.is_empty() {
            return Ok(Supply::none());
        }
        Ok(Supply::dealt(move |attempt, random| {
            let target = Target {
                moves: lengths[attempt % lengths.len()],
                level,
                any_solutions: wanted.any_solutions,
            };
            self.attempt(target, random)
        }))
    }

    fn fingerprint(&self, position: &str) -> Option<String> {
        let (game, equipment) = (&self.game, self.game.equipment());
        let position = game.position(position).ok()?;
        let Turn::Player(mover, _) = game.turn(&position) else {
            return None;
        };
        Some(fingerprint(
            &position.diagram(equipment),
            equipment.side(mover),
        ))
    }

    fn grade(&self, position: &str, key: &Key) -> Option<Level> {
        let position = self.game.position(position).ok()?;
        let choices = self.game.turn(&position).into_moves().len();
        Some(level_of(key.winners_moves(), choices >= self.many_choices))
    }

    fn check(&self, batch: Batch<'_>) -> Vec<Checked> {
        batch.forced_wins(&self.game)
    }

    fn solve(&self, positions: &[&str], _: Detail) -> Result<Vec<Finding>, Unsolved> {
        each(positions, &|position| typed::solve(&self.game, position))
    }

    fn moves_to_win(&self, position: &str, most: usize) -> Result<Option<usize>, SolveError> {
        typed::moves_to_win(&self.game, position, most)
    }

    /// There are few lengths, so a second search would only repeat a long one.
    fn enough_of_like_length(&self, per_pupil: usize, _: usize) -> Option<usize> {
        Some(per_pupil)
    }

    fn json(&self, finding: &Finding) -> Value {
        let mut fields = report::win_json(finding);
        if let Some(key) = finding.key() {
            fields["moves"] = json!(key.winners_moves());
        }
        fields
    }

    fn explain(&self, _: &str, finding: &Finding) -> Result<Vec<String>, RulesError> {
        let length = |key: &Key| format!("A win in {}. At that length:", key.winners_moves());
        let length = finding.key().map(length).into_iter();
        Ok(length.chain(report::explain_win(finding)).collect())
    }
}

impl<G: Forcing> ForcedWins<G> {
    /// The most appealing puzzle that turns up. The first player, who sits at the bottom, solves it.
    fn attempt(&self, target: Target, random: &mut Random) -> Option<Candidate> {
        let mut search = Search::new(
            &self.game,
            Seat::FIRST,
            Budget(BUDGET * target.moves.pow(2)),
        );
        let mut best: Option<(i32, Candidate)> = None;
        let mut played = vec![self.game.start()];
        while let Ok(ending) =
            self.next_ending(&mut played, target.moves, random, &mut search.budget)
            && let Ok(suspects) = self.suspects(&mut search, ending, target.moves)
        {
            for position in &suspects {
                let Ok(Some((appeal, candidate))) = self.examine(&mut search, position, target)
                else {
                    continue;
                };
                if appeal >= DELIGHTFUL {
                    return Some(candidate);
                }
                if best.as_ref().is_none_or(|(known, _)| appeal > *known) {
                    best = Some((appeal, candidate));
                    search.budget.0 = search.budget.0.min(POLISH);
                }
            }
        }
        best.map(|(_, candidate)| candidate)
    }

    /// Plays a new game, or another ending to the last one, and gives its latest positions.
    ///
    /// Reaching an ending costs more than varying it, and one that was won is worth many tries.
    fn next_ending<'a>(
        &self,
        played: &'a mut Vec<G::Position>,
        moves: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<&'a [G::Position], Spent> {
        let won = self.game.turn(&played[played.len() - 1]) == Turn::won_by(Seat::FIRST);
        let afresh = random.below(if won { 16 } else { 3 }) == 0;
        let undone = if afresh {
            played.len()
        } else {
            random.within(ENDING / 4..=ENDING)
        };
        let kept = played.len().saturating_sub(undone).max(1);
        played.truncate(kept);
        let play = if moves == 1 && G::AIM == Aim::March {
            trade_on
        } else {
            play_on
        };
        play(&self.game, played, random, budget)?;
        Ok(&played[kept.max(played.len().saturating_sub(ENDING))..])
    }

    /// The positions of an ending that may hold a win in `moves`.
    ///
    /// Long wins cost much to rule out, so they are sought only next to shorter ones.
    fn suspects(
        &self,
        search: &mut Search<G>,
        ending: &[G::Position],
        moves: usize,
    ) -> Result<Vec<G::Position>, Spent> {
        let game = &self.game;
        let even = |position: &G::Position| lead(game, position, Seat::FIRST) <= GREATEST_LEAD;
        if moves == 1 {
            // The players never allow a win in one while they can help it, so try their other moves.
            let mut slips = Vec::new();
            for position in ending {
                if let Turn::Player(Seat::SECOND, choices) = search.budget.turn(game, position)? {
                    slips.extend(
                        choices
                            .iter()
                            .take(SLIPS)
                            .map(|slip| game.play(position, slip)),
                    );
                }
            }
            return Ok(slips.into_iter().filter(even).collect());
        }
        let own: Vec<_> = ending
            .iter()
            .filter(|position| matches!(game.turn(position), Turn::Player(Seat::FIRST, _)))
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
        Ok(suspects
            .into_iter()
            .map(|index| own[index])
            .filter(|position| even(position))
            .cloned()
            .collect())
    }

    fn examine(
        &self,
        search: &mut Search<G>,
        position: &G::Position,
        target: Target,
    ) -> Result<Option<(i32, Candidate)>, Spent> {
        let (game, moves) = (&self.game, target.moves);
        let choices = search.choices(position)?.len();
        if level_of(moves, choices >= self.many_choices) != target.level
            || search.fewest(position, moves)? != Some(moves)
            || !(target.any_solutions || search.winning_moves(position, moves)?.len() == 1)
        {
            return Ok(None);
        }
        let win = search.key(position, moves)?;
        let candidate = Candidate {
            position: position.write(game.equipment()),
            key: written_key(game, &win),
            difficulty: (1000 * moves + choices + win.exchanges.len()) as u32,
            traits: Traits::default(),
        };
        Ok(appeal(game, search, position, &win, moves)?.map(|appeal| (appeal, candidate)))
    }
}
