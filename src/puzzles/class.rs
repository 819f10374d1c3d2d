//! Class sets: a pack dealt out so that each pupil has puzzles of their own, as hard as a classmate's.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use thiserror::Error;

use super::game::PuzzleGame;
use super::level::{Level, MoveRange};
use super::pack::{MOST_PUZZLES, Pack, Puzzle, Sheet};
use super::progress::Watcher;
use super::request::{GenerateError, PuzzleRequest, proved};
use super::supply::Wanted;
use super::variety::{Look, Nearness, Row, evenly_answered};
use super::verify::Faults;

/// The sheets that a teacher wants.
#[derive(Clone, Debug, PartialEq)]
pub struct ClassRequest {
    /// One game's puzzles for one pupil. Its levels are for the pupils who have none of their own.
    pub each: PuzzleRequest,
    /// With no puzzles yet.
    pub sheets: Vec<(Sheet, Option<Level>)>,
}

#[derive(Debug, Error)]
pub enum ClassError {
    #[error(transparent)]
    Generate(#[from] GenerateError),
    #[error(
        "a sheet needs {wanted} different {subject} and {found} can be found; {}",
        if *.found > 0 { format!("use --per-pupil {found} or another level") } else { "use another level, or other --moves".into() }
    )]
    TooFew {
        subject: String,
        wanted: usize,
        found: usize,
    },
    #[error(
        "by week {week} a pupil has met every {game} puzzle that can be found; use fewer --weeks, a smaller --per-pupil or another game as well"
    )]
    RanOut { game: &'static str, week: usize },
    #[error(
        "a term hands out at most {MOST_PUZZLES} puzzles, not {0}; use fewer --weeks, a smaller --per-pupil or a roster of one class"
    )]
    TermTooLarge(usize),
    #[error("the term did not pass the checker:\n{0}; undo any edits to its file")]
    Earlier(Faults),
}

impl ClassError {
    pub(super) fn too_few(
        game: &PuzzleGame,
        level: Option<Level>,
        wanted: usize,
        found: usize,
    ) -> Self {
        let level = level.map(|level| format!("{level} ")).unwrap_or_default();
        Self::TooFew {
            subject: format!("{level}{} puzzles", game.info().name),
            wanted,
            found,
        }
    }
}

/// How far a class set has had to give one puzzle to several pupils.
#[derive(Debug, PartialEq, Eq)]
pub struct Reuse {
    pub puzzles: usize,
    /// The least distance in the list between two sheets that share one; 1 for neighbours.
    pub nearest: usize,
}

impl ClassRequest {
    pub fn generate(&self, watcher: Watcher<'_>) -> Result<Pack, ClassError> {
        let per_pupil = self.each.count;
        let mut sheets = Vec::new();
        let mut by_level: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (index, (sheet, level)) in self.sheets.iter().enumerate() {
            let level = level.or(self.each.levels.first().copied());
            by_level.entry(level).or_default().push(index);
            sheets.push(sheet.clone());
        }

        let mut puzzles = Vec::new();
        for (level, pupils) in by_level {
            let request = PuzzleRequest {
                levels: Vec::from_iter(level),
                ..self.each.clone()
            };
            let different = if sheets[pupils[0]].shared {
                1
            } else {
                pupils.len()
            };
            let mut pool = pool(&request, different, watcher)?;
            if pool.len() < per_pupil {
                let game = &request.games[0];
                return Err(ClassError::too_few(game, level, per_pupil, pool.len()));
            }
            let is_frozen = request.is_frozen(&request.games[0]);
            if !is_frozen && pool.len() < per_pupil * different {
                pool = for_sharing(&pool, per_pupil);
            }
            let first = puzzles.len() + 1;
            let mut hands = Vec::from_iter(hands(pool.len(), per_pupil).take(different));
            if !is_frozen {
                vary(&mut hands, &pool);
            }
            for (pupil, hand) in pupils.into_iter().zip(hands.into_iter().cycle()) {
                sheets[pupil].puzzles = hand.into_iter().map(|place| first + place).collect();
            }
            puzzles.extend(
                (first..)
                    .zip(pool)
                    .map(|(number, (puzzle, _))| Puzzle { number, ..puzzle }),
            );
        }
        Ok(Pack {
            sheets,
            ..Pack::new(self.each.seed.clone(), puzzles)
        })
    }
}

/// Up to a sheet of puzzles for each of `pupils`, from easy to hard.
fn pool(
    each: &PuzzleRequest,
    pupils: usize,
    watcher: Watcher<'_>,
) -> Result<Vec<(Puzzle, Look)>, GenerateError> {
    let find = |count, moves| -> Result<Vec<_>, GenerateError> {
        let wanted = Wanted {
            moves,
            ..each.wanted
        };
        let request = PuzzleRequest {
            count,
            wanted,
            ..each.clone()
        };
        let found = request.find(watcher)?;
        let puzzles = proved(found.pack, watcher)?.puzzles;
        Ok(puzzles.into_iter().zip(found.looks).collect())
    };
    if let Some(enough) = each.games[0].kind.enough_of_like_length(each.count, pupils) {
        let mut lengths: BTreeMap<usize, usize> = BTreeMap::new();
        for (puzzle, _) in find(each.count, each.wanted.moves)? {
            *lengths.entry(puzzle.moves()).or_default() += pupils;
        }
        let mut pool = Vec::new();
        for (moves, count) in lengths {
            pool.extend(find(count, MoveRange::new(moves, moves).ok())?);
        }
        if pool.len() >= enough {
            return Ok(pool);
        }
    }
    find(each.count * pupils, each.wanted.moves)
}

/// Endless hands of places in a pool that runs from easy to hard.
///
/// The pool is cut into one band for each place on a sheet, and dealt from the top and the bottom
/// of alternate bands, so that the hands weigh alike. No puzzle comes again until all have come.
fn hands(pool: usize, per_pupil: usize) -> impl Iterator<Item = Vec<usize>> {
    let start = move |band| band_start(band, pool, per_pupil);
    let dealt = move |turn: usize| {
        let (depth, band) = (turn % pool / per_pupil, turn % pool % per_pupil);
        if band.is_multiple_of(2) {
            start(band) + depth
        } else {
            start(band + 1) - 1 - depth
        }
    };
    (0..).map(move |pupil| {
        let mut hand: Vec<_> = (pupil * per_pupil..).take(per_pupil).map(dealt).collect();
        hand.sort_unstable();
        hand
    })
}

fn band_start(band: usize, pool: usize, per_pupil: usize) -> usize {
    band * (pool / per_pupil) + band.min(pool % per_pupil)
}

/// A pool that is too small for the class, less the puzzles whose answers are too common.
fn for_sharing(pool: &[(Puzzle, Look)], per_pupil: usize) -> Vec<(Puzzle, Look)> {
    let looks = Vec::from_iter(pool.iter().map(|&(_, look)| look));
    let kept = evenly_answered(&looks, per_pupil);
    let row = Row::new(kept.iter().map(|&place| {
        let (puzzle, look) = &pool[place];
        (
            *look,
            (puzzle.level, puzzle.game.kind.told_length(&puzzle.key)),
            false,
        )
    }));
    let order = row.joined_in_order().spread().into_iter();
    order.map(|place| pool[kept[place]].clone()).collect()
}

/// Exchanges puzzles within their bands, so that those on one sheet differ, and those at the next desk.
fn vary(hands: &mut [Vec<usize>], pool: &[(Puzzle, Look)]) {
    let per_pupil = hands[0].len();
    let starts = Vec::from_iter((0..per_pupil).map(|band| band_start(band, pool.len(), per_pupil)));
    let mut row = Row::new(pool.iter().enumerate().map(|(place, (puzzle, look))| {
        let band = starts.partition_point(|&start| start <= place);
        (
            *look,
            (band, puzzle.game.kind.told_length(&puzzle.key)),
            false,
        )
    }));
    for (pupil, hand) in hands.iter().enumerate() {
        for (slot, &place) in hand.iter().enumerate() {
            for (earlier, &other) in hand[..slot].iter().enumerate() {
                let nearness = match slot - earlier {
                    1 => Nearness::SideBySide,
                    _ => Nearness::SameSheet,
                };
                row.join(other, place, nearness);
            }
            if let Some(next) = hands.get(pupil + 1) {
                row.join(place, next[slot], Nearness::NextDesk);
            }
        }
    }
    let sources = row.spread();
    for place in hands.iter_mut().flatten() {
        *place = sources[*place];
    }
}

impl Pack {
    /// `None` if no two sheets share a puzzle, unless they are meant to.
    pub fn reuse(&self) -> Option<Reuse> {
        let mut last_seen = HashMap::new();
        let (mut shared, mut gaps) = (BTreeSet::new(), BTreeSet::new());
        for (place, sheet) in self.sheets.iter().filter(|sheet| !sheet.shared).enumerate() {
            for &number in &sheet.puzzles {
                if let Some(earlier) = last_seen.insert(number, place) {
                    shared.insert(number);
                    gaps.insert(place - earlier);
                }
            }
        }
        Some(Reuse {
            puzzles: shared.len(),
            nearest: *gaps.first()?,
        })
    }

    /// The level of a sheet's pupil. In a term, its puzzles may have climbed above that.
    pub fn level_of(&self, sheet: &Sheet) -> Option<Level> {
        (sheet.level).or_else(|| Some(self.puzzle(*sheet.puzzles.first()?)?.level))
    }

    /// The number that is printed on the sheet at this place in the list.
    pub fn sheet_number(&self, place: usize) -> usize {
        self.sheets[place].pupil.unwrap_or(place + 1)
    }

    /// A sheet's puzzles, numbered from 1 as its pupil sees them: their numbers in the pack would
    /// give away the pupil's level.
    pub fn puzzles_on(&self, sheet: &Sheet) -> Vec<Puzzle> {
        let listed = sheet
            .puzzles
            .iter()
            .filter_map(|&number| self.puzzle(number));
        (1..)
            .zip(listed)
            .map(|(number, puzzle)| Puzzle {
                number,
                ..puzzle.clone()
            })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameOptions;
    use crate::puzzles::PuzzleGame;

    fn class(game: &str, levels: &[Option<Level>], per_pupil: usize) -> Result<Pack, ClassError> {
        let game = PuzzleGame::new(game, &GameOptions::default()).unwrap();
        let each = PuzzleRequest {
            levels: vec![Level::Beginner],
            ..PuzzleRequest::new(game, per_pupil, 3)
        };
        let sheets = levels
            .iter()
            .map(|&level| (Sheet::default(), level))
            .collect();
        ClassRequest { each, sheets }.generate(&|_| ())
    }

    #[test]
    fn a_full_pool_is_dealt_once_in_hands_of_equal_weight() {
        for (pupils, per_pupil) in [(28, 4), (5, 6), (1, 2), (30, 2)] {
            let hands: Vec<_> = hands(pupils * per_pupil, per_pupil).take(pupils).collect();
            let mut dealt = hands.concat();
            dealt.sort_unstable();
            assert_eq!(dealt, Vec::from_iter(0..pupils * per_pupil));
            let weights: BTreeSet<usize> = hands.iter().map(|hand| hand.iter().sum()).collect();
            assert_eq!(weights.len(), 1);
        }
    }

    #[test]
    fn a_short_pool_is_reused_as_far_apart_as_it_allows() {
        for per_pupil in 1..=6 {
            for pool in per_pupil..40 {
                let sheet = |puzzles| Sheet {
                    puzzles,
                    ..Sheet::default()
                };
                let sheets = hands(pool, per_pupil).take(50).map(sheet).collect();
                let pack = Pack {
                    sheets,
                    ..Pack::new(0, Vec::new())
                };
                assert_eq!(
                    pack.reuse(),
                    Some(Reuse {
                        puzzles: pool.min(50 * per_pupil - pool),
                        nearest: pool / per_pupil
                    })
                );
            }
        }
    }

    #[test]
    fn classmates_on_a_level_get_the_same_lengths_and_different_puzzles() {
        let levels = [
            Some(Level::Easy),
            None,
            Some(Level::Easy),
            None,
            Some(Level::Easy),
        ];
        let pack = class("roombas", &levels, 3).unwrap();
        assert_eq!((pack.puzzles.len(), pack.reuse()), (15, None));
        assert_eq!(pack.verify(&|_| ()), Ok(()));
        let profile = |pupil: usize| -> Vec<_> {
            let puzzles = pack.puzzles_on(&pack.sheets[pupil]);
            puzzles
                .iter()
                .map(|puzzle| (puzzle.number, puzzle.level, puzzle.moves()))
                .collect()
        };
        assert_eq!(
            [profile(0), profile(0), profile(1)],
            [profile(2), profile(4), profile(3)]
        );
        assert!(profile(0).iter().all(|&(_, level, _)| level == Level::Easy));
        assert!(
            profile(1)
                .iter()
                .all(|&(_, level, _)| level == Level::Beginner)
        );
        assert_eq!(Pack::from_json(&pack.to_json()).unwrap(), pack);
    }

    #[test]
    fn one_sheet_never_holds_a_puzzle_twice() {
        let error = class("chomp", &[None], 5000).unwrap_err().to_string();
        assert!(
            error.contains("5000 different beginner Chomp") && error.contains("--per-pupil"),
            "{error}"
        );
    }
}
