//! How difficulty rises. A pupil's first sheet of a game is all on their own level. On later ones a
//! growing share is from the level above, and each level gives its harder puzzles.

use super::TermRequest;
use super::register::Table;
use crate::puzzles::level::Level;

/// A game with fewer turns than this climbs no faster, and so less far.
const FEWEST_TURNS: usize = 4;

/// How far a table has come in one game.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Record {
    pub turns: usize,
    /// The most puzzles from above its level on one sheet.
    pub harder: usize,
}

/// The part of a sheet that comes from one level.
#[derive(Clone, Copy)]
pub struct Share {
    pub level: Option<Level>,
    pub count: usize,
    /// From 0 for the level's easiest puzzles to 1 for its hardest.
    pub height: f64,
}

/// One sheet's shares, from easy to hard.
pub type Rung = Vec<Share>;

/// For each week that is to be planned, each table's rung.
pub fn plan(request: &TermRequest, tables: &[Table]) -> Vec<Vec<Rung>> {
    let weeks = request.first_week()..=request.weeks;
    let week = |week| {
        let game = request.turn_of(week);
        let turns = weeks
            .clone()
            .filter(|&other| request.turn_of(other) == game);
        let (done, all) = (turns.clone().filter(|&w| w < week).count(), turns.count());
        let rung = |table: &Table| {
            let Record { turns, harder } = table.records[game];
            let per_pupil = request.class.each.count;
            rung(table.level, per_pupil, turns + done, turns + all, harder)
        };
        tables.iter().map(rung).collect()
    };
    weeks.clone().map(week).collect()
}

fn rung(level: Option<Level>, count: usize, turn: usize, turns: usize, least: usize) -> Rung {
    let turns = turns.max(FEWEST_TURNS);
    let above = level.and_then(|level| Level::ALL.get(level.rank()).copied());
    let harder = above.map_or(0, |_| ((count * turn + turns / 2) / turns).max(least));
    let height = turn as f64 / (turns - 1) as f64;
    let shares = [
        (level, count - harder, height),
        (above, harder, height / 2.0),
    ];
    let share = |(level, count, height)| {
        (count > 0).then_some(Share {
            level,
            count,
            height,
        })
    };
    shares.into_iter().filter_map(share).collect()
}
