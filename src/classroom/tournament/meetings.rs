//! Rounds of tables in which every two players meet, before anyone is given a seat.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

type SeatedTables = Vec<Vec<usize>>;

pub fn meetings(players: usize, seats: usize) -> Vec<SeatedTables> {
    if seats == 2 {
        return circle(players);
    }
    // A lone table plays once for each seat, so that everyone has a turn at starting.
    let fewest = (players - 1).div_ceil(seats - 1).max(seats);
    (fewest..)
        .find_map(|rounds| SwapSearch::new(players, seats, rounds).run())
        .expect("enough rounds always let everyone meet")
}

/// The circle method: all but one player step round a ring, and those opposite each other play.
fn circle(players: usize) -> Vec<SeatedTables> {
    let ring = players - 1 + players % 2;
    let round = |step: usize| {
        let across =
            (1..=ring / 2).map(|gap| vec![(step + gap) % ring, (step + ring - gap) % ring]);
        let centre = (ring < players).then(|| vec![step, ring]);
        centre.into_iter().chain(across).collect()
    };
    (0..ring).map(round).collect()
}

/// Larger tables have no such method for every size of group, so players swap tables until all
/// have met. The stream of swaps is fixed, so the result is too.
struct SwapSearch {
    seats: usize,
    /// Each round's players, table after table.
    rounds: Vec<Vec<usize>>,
    /// How often each two players share a table.
    met: Vec<Vec<usize>>,
    /// The number of pairs who have yet to meet.
    strangers: usize,
}

impl SwapSearch {
    const SWAPS: usize = 20_000;
    /// One swap in this many is kept even if it parts a pair, which leads out of dead ends.
    const SETBACK_ODDS: usize = 200;

    fn new(players: usize, seats: usize, rounds: usize) -> Self {
        let resting = players % seats;
        let playing = |round: usize| {
            (resting..players)
                .map(|place| (round * resting + place) % players)
                .collect()
        };
        let mut search = Self {
            seats,
            rounds: (0..rounds).map(playing).collect(),
            met: vec![vec![0; players]; players],
            strangers: players * (players - 1) / 2,
        };
        for table in search.rounds.concat().chunks(seats) {
            for (seat, &player) in table.iter().enumerate() {
                (table[..seat].iter()).for_each(|&other| search.count(player, other, 1));
            }
        }
        search
    }

    fn run(mut self) -> Option<Vec<SeatedTables>> {
        let mut random = ChaCha8Rng::from_seed([0; 32]);
        let mut below = |bound: usize| (random.next_u64() % bound as u64) as usize;
        for _ in 0..Self::SWAPS {
            if self.strangers == 0 {
                let tables = |round: &Vec<usize>| round.chunks(self.seats).map(Vec::from).collect();
                return Some(self.rounds.iter().map(tables).collect());
            }
            let round = below(self.rounds.len());
            let places = self.rounds[round].len();
            let (a, b) = (below(places), below(places));
            let allowed = self.strangers + usize::from(below(Self::SETBACK_ODDS) == 0);
            self.swap(round, a, b);
            if self.strangers > allowed {
                self.swap(round, a, b);
            }
        }
        None
    }

    fn swap(&mut self, round: usize, a: usize, b: usize) {
        if a / self.seats != b / self.seats {
            self.count_table_mates(round, [a, b], -1);
            self.rounds[round].swap(a, b);
            self.count_table_mates(round, [a, b], 1);
        }
    }

    fn count_table_mates(&mut self, round: usize, places: [usize; 2], change: isize) {
        for place in places {
            let first = place - place % self.seats;
            for other in (first..first + self.seats).filter(|&other| other != place) {
                self.count(self.rounds[round][place], self.rounds[round][other], change);
            }
        }
    }

    fn count(&mut self, a: usize, b: usize, change: isize) {
        let met = &mut self.met[a.min(b)][a.max(b)];
        self.strangers -= usize::from(*met == 0);
        *met = met.saturating_add_signed(change);
        self.strangers += usize::from(*met == 0);
    }
}
