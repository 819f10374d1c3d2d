//! Knockout brackets, in which only the winner of each table goes on.

use super::error::{TournamentError, check_entry};

#[derive(Debug)]
pub struct Bracket {
    /// The first round may be short, as players with a bye enter in the second. The last is the final.
    pub rounds: Vec<Vec<Tie>>,
}

/// One game of a knockout.
#[derive(Debug)]
pub struct Tie {
    /// From 1, in order of play.
    pub number: usize,
    pub entrants: Vec<Entrant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrant {
    Player(usize),
    WinnerOf(usize),
    /// A loser of the numbered game, drawn by lot to fill a table of three or more.
    LoserOf(usize),
}

impl Bracket {
    /// Byes fall in the first round alone, spread over the bracket, and go to the last players.
    pub fn new(players: usize, seats: usize) -> Result<Self, TournamentError> {
        check_entry(players, seats)?;
        let games = (players - 1).div_ceil(seats - 1);
        let entries = games * (seats - 1) + 1;
        let later_rounds = (entries - 1).ilog(seats);
        let places = seats.pow(later_rounds);
        let opening_games = (entries - places) / (seats - 1);

        let mut waiting = (0..entries).map(|entry| {
            if entry < players {
                Entrant::Player(entry)
            } else {
                Entrant::LoserOf(1)
            }
        });
        let opening: Vec<_> = waiting.by_ref().take(opening_games * seats).collect();
        let mut rounds = vec![ties(&opening, seats, 0)];

        let mut winners = (1..).map(Entrant::WinnerOf);
        let mut field: Vec<_> = (0..places)
            .filter_map(|place| {
                let follows_game = reversed_digits(place, seats, later_rounds) < opening_games;
                if follows_game {
                    winners.next()
                } else {
                    waiting.next()
                }
            })
            .collect();
        while field.len() > 1 {
            let round = ties(&field, seats, rounds.iter().map(Vec::len).sum());
            field = round
                .iter()
                .map(|tie| Entrant::WinnerOf(tie.number))
                .collect();
            rounds.push(round);
        }
        Ok(Self { rounds })
    }

    /// The game that an [`Entrant`] names.
    pub fn tie(&self, number: usize) -> &Tie {
        self.ties()
            .nth(number - 1)
            .expect("games are numbered from 1 without gaps")
    }

    pub fn ties(&self) -> impl Iterator<Item = &Tie> {
        self.rounds.iter().flatten()
    }
}

fn ties(field: &[Entrant], seats: usize, played: usize) -> Vec<Tie> {
    let tie = |(entrants, number): (&[Entrant], usize)| Tie {
        number,
        entrants: entrants.to_vec(),
    };
    field.chunks(seats).zip(played + 1..).map(tie).collect()
}

/// Counting with reversed digits visits each half, then each quarter, of the bracket in turn.
fn reversed_digits(number: usize, base: usize, digits: u32) -> usize {
    (0..digits).fold(0, |reversed, digit| {
        reversed * base + number / base.pow(digit) % base
    })
}
