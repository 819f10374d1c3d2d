//! Sharing the first move, and every other seat, fairly.
//!
//! Each player's games are cut into runs of one game per seat, and no run may use a seat twice.
//! That is an edge colouring of the graph of runs and tables, which König's theorem says exists.

use std::collections::HashMap;

/// A player's place at a table.
struct Chair {
    player: usize,
    table: usize,
    /// Which of the player's runs the game is in.
    run: usize,
    seat: usize,
}

impl Chair {
    fn shares_table(&self, other: &Self) -> bool {
        self.table == other.table
    }

    fn shares_run(&self, other: &Self) -> bool {
        (self.player, self.run) == (other.player, other.run)
    }
}

/// Reorders each table. `tables` come in order of play.
pub fn share_seats<'a>(tables: impl Iterator<Item = &'a mut Vec<usize>>, seats: usize) {
    let mut tables: Vec<_> = tables.collect();
    let mut played: HashMap<usize, usize> = HashMap::new();
    let mut places = Vec::new();
    for (table, players) in tables.iter().enumerate() {
        for &player in players.iter() {
            let games = played.entry(player).or_default();
            let run = *games / seats;
            *games += 1;
            seat(
                &mut places,
                Chair {
                    player,
                    table,
                    run,
                    seat: 0,
                },
            );
        }
    }
    for place in places {
        tables[place.table][place.seat] = place.player;
    }
}

/// Gives `new` a seat that its run lacks. If that is taken at its table, it is first exchanged with
/// a free seat all along the chain of places that use the two in turn.
fn seat(places: &mut Vec<Chair>, mut new: Chair) {
    type Link = fn(&Chair, &Chair) -> bool;
    let holder = |from: &Chair, link: Link, seat: usize| {
        (places.iter()).position(|place| place.seat == seat && link(place, from))
    };
    let first_free = |link: Link| {
        (0..)
            .take_while(|&seat| holder(&new, link, seat).is_some())
            .count()
    };
    let (wanted, spare) = (
        first_free(Chair::shares_run),
        first_free(Chair::shares_table),
    );

    let steps: [(Link, usize, usize); 2] = [
        (Chair::shares_table, wanted, spare),
        (Chair::shares_run, spare, wanted),
    ];
    let mut chain = Vec::new();
    let mut from = &new;
    for (link, held, given) in steps.into_iter().cycle() {
        let Some(next) = holder(from, link, held) else {
            break;
        };
        chain.push((next, given));
        from = &places[next];
    }
    for (index, seat) in chain {
        places[index].seat = seat;
    }
    new.seat = wanted;
    places.push(new);
}
