//! Round robins: groups in which everyone meets everyone.

use std::ops::Range;

use super::error::{MAX_GROUP, TournamentError, check_entry};
use super::meetings::meetings;
use super::seating::share_seats;

#[derive(Debug)]
pub struct PlayerGroup {
    pub players: Range<usize>,
    pub rounds: Vec<Round>,
}

#[derive(Debug)]
pub struct Round {
    pub tables: Vec<Vec<usize>>,
    /// The players with a bye.
    pub resting: Vec<usize>,
}

/// Splits `players` into groups of at most `largest`, unless that would leave one short of a table.
///
/// Within a group, players' numbers of byes differ by one at most, and so do the numbers of times
/// that one player takes each seat.
pub fn round_robin(
    players: usize,
    seats: usize,
    largest: Option<usize>,
) -> Result<Vec<PlayerGroup>, TournamentError> {
    check_entry(players, seats)?;
    // Three tables make about five rounds; a small class is better kept whole than halved.
    let usual = if players <= 4 * seats {
        players
    } else {
        3 * seats
    };
    let largest = largest.unwrap_or(usual);
    if !(seats..=MAX_GROUP).contains(&largest) {
        return Err(TournamentError::GroupSize { seats });
    }
    let mut next = 0;
    let groups = group_sizes(players, seats, largest)
        .into_iter()
        .map(|size| {
            next += size;
            PlayerGroup::new(next - size..next, seats)
        });
    Ok(groups.collect())
}

impl PlayerGroup {
    fn new(players: Range<usize>, seats: usize) -> Self {
        let mut rounds = meetings(players.len(), seats);
        share_seats(rounds.iter_mut().flatten(), seats);
        let rounds = rounds.into_iter().map(|mut tables| {
            (tables.iter_mut().flatten()).for_each(|player| *player += players.start);
            let rests = |player: &usize| !tables.iter().any(|table| table.contains(player));
            let resting = players.clone().filter(rests).collect();
            Round { tables, resting }
        });
        let rounds = rounds.collect();
        Self { players, rounds }
    }

    /// How many tables the group needs.
    pub fn tables(&self) -> usize {
        self.rounds[0].tables.len()
    }

    /// Whether some players sit out more often than others, so that a bye should score.
    pub fn has_uneven_byes(&self) -> bool {
        let byes: usize = self.rounds.iter().map(|round| round.resting.len()).sum();
        !byes.is_multiple_of(self.players.len())
    }
}

/// Groups are made of whole tables where they can be, so that as few as possible sit out.
fn group_sizes(players: usize, seats: usize, largest: usize) -> Vec<usize> {
    let groups = players.div_ceil(largest).min(players / seats);
    let shares = |total: usize| (0..groups).map(move |group| (total + groups - 1 - group) / groups);
    let mut sizes: Vec<_> = shares(players / seats)
        .map(|tables| tables * seats)
        .collect();
    for (size, spare) in sizes.iter_mut().rev().zip(shares(players % seats)) {
        *size += spare;
    }
    if sizes.iter().all(|&size| size <= largest) {
        sizes
    } else {
        shares(players).collect()
    }
}
