//! Where playouts begin, in games that take too long to become interesting.

use crate::games::family::{Discs, Race, Racing, Stacks};
use crate::games::fox_and_geese::FoxAndGeese;
use crate::games::network::{Network, goal};
use crate::games::squava::Squava;
use crate::puzzles::random::Random;
use crate::puzzles::task::Solitaire;
use crate::rules::{Game, Mark, Move, Position, Seat, Square, Turn};

/// The end of a placing phase.
pub fn placed_at_random<G: Game>(game: &G, _: usize, random: &mut Random) -> G::Position {
    let mut position = game.start();
    while !position.diagram(game.equipment()).hand.is_empty()
        && let Some(chosen) = random.pick(&game.turn(&position).into_moves())
    {
        position = game.play(&position, chosen);
    }
    position
}

/// A few discs each, anywhere: an ending of a game whose discs go in every direction.
pub fn scattered<G: Game<Position = Discs>>(game: &G, _: usize, random: &mut Random) -> Discs {
    let mut discs = Discs::set_up(game.board(), &[]);
    let mut squares: Vec<_> = game.board().squares().collect();
    random.shuffle(&mut squares);
    let own = random.within(3..=7);
    for (seat, count) in Seat::all(2).zip([own, random.within(2..=own)]) {
        for square in squares.drain(..count) {
            discs.grid[square] = Some(seat);
        }
    }
    discs
}

/// A few stones close together, so that there is one fight to look at.
pub fn with_a_few_stones<G: Game>(game: &G, _: usize, random: &mut Random) -> G::Position {
    let points: Vec<_> = game.board().squares().collect();
    let centre = points[random.below(points.len())];
    let is_near = |mark: &Mark| matches!(mark, Mark::Drop(on) if on.distance(centre) <= 2);
    let mut position = game.start();
    for _ in 0..random.within(4..=8) {
        let mut moves = game.turn(&position).into_moves();
        moves.retain(|chosen| !chosen.captures() && chosen.marks().iter().any(is_near));
        if let Some(chosen) = random.pick(&moves) {
            position = game.play(&position, chosen);
        }
    }
    position
}

/// The fox anywhere, and a flock that has lost a few geese and is closing in.
pub fn round_the_fox(game: &FoxAndGeese, _: usize, random: &mut Random) -> Discs {
    let mut discs = Discs::set_up(game.board(), &[]);
    let mut points: Vec<_> = game.board().squares().collect();
    let fox = points.swap_remove(random.below(points.len()));
    discs.grid[fox] = Some(Seat::SECOND);
    points.sort_by_cached_key(|point| usize::from(point.distance(fox)) + random.below(5));
    let flock = game.start().count(Seat::FIRST) - random.within(1..=4);
    for &point in &points[..flock] {
        discs.grid[point] = Some(Seat::FIRST);
    }
    discs
}

/// The start with half of the discs taken away. With them all, an ending's stacks are too tall to read.
pub fn with_fewer_discs<G: Game<Position = Stacks>>(
    game: &G,
    _: usize,
    random: &mut Random,
) -> Stacks {
    let mut stacks = game.start();
    let kept = random.within(4..=6);
    for seat in Seat::all(2) {
        let mut squares: Vec<_> = stacks.of(seat).collect();
        random.shuffle(&mut squares);
        for &square in &squares[kept..] {
            stacks.lift(square);
        }
    }
    stacks
}

/// Five to eight discs each, put anywhere once the first player has one in each goal.
pub fn with_a_disc_in_each_goal(game: &Network, _: usize, random: &mut Random) -> Discs {
    let mut discs = game.start();
    for ply in 0..2 * random.within(5..=8) {
        let mut moves = game.turn(&discs).into_moves();
        let wanted = (ply < 4).then_some(ply / 2);
        moves.retain(|placement| placement.to().and_then(|on| goal(discs.mover, on)) == wanted);
        if let Some(chosen) = random.pick(&moves) {
            discs = game.play(&discs, chosen);
        }
    }
    discs
}

/// A game that has come down to its first two players, who then take turns.
pub fn with_the_third_player_out(game: &Squava, _: usize, random: &mut Random) -> Discs {
    const THIRD: Seat = Seat(2);
    let is_central =
        |square: Square| (1..7).contains(&square.file) && (1..7).contains(&square.rank);
    let mut discs = game.start();
    while !game.is_out(&discs, THIRD) {
        let mover = discs.mover;
        let mut moves = game.turn(&discs).into_moves();
        random.shuffle(&mut moves);
        moves.sort_by_key(|placement| !placement.to().is_some_and(is_central));
        let mut after = moves.iter().map(|placement| game.play(&discs, placement));
        // The third player slips up once the others have something on the board.
        let slips = mover == THIRD && discs.count(THIRD) >= 3;
        let chosen = after.clone().find(|next| game.is_out(next, mover) == slips);
        discs = (chosen.or_else(|| after.next()))
            .filter(|next| {
                matches!(game.turn(next), Turn::Player(..))
                    && !game.is_out(next, Seat::FIRST)
                    && !game.is_out(next, Seat::SECOND)
            })
            .unwrap_or_else(|| game.start());
    }
    discs
}

/// A finished race with `moves` moves taken back, among stragglers of the other side.
pub fn nearly_home<G: Racing>(game: &Solitaire<G>, moves: usize, random: &mut Random) -> Discs {
    /// How far from the target the other side's stragglers stand.
    const NEAR: u8 = 4;
    let mut race: Race = game.0.race().clone();
    // Every move can be made backwards, but for the rule that keeps a piece in its target.
    race.locked = false;
    let (board, home) = (game.board(), race.target(Seat::FIRST));
    let from_home = |square: Square| home.iter().map(|&own| square.distance(own)).min();

    let mut discs = Discs::set_up(board, &[]);
    for &square in home {
        discs.grid[square] = Some(Seat::FIRST);
    }
    let mut outside: Vec<_> = discs.empty_squares(board).collect();
    random.shuffle(&mut outside);
    outside.retain(|&square| {
        from_home(square) <= Some(NEAR) && !race.target(Seat::SECOND).contains(&square)
    });
    let stragglers = outside
        .iter()
        .take(random.within(home.len() / 2..=home.len() * 3 / 4));
    for &square in stragglers.chain(race.target(Seat::SECOND)).take(home.len()) {
        discs.grid[square] = Some(Seat::SECOND);
    }

    for _ in 0..moves {
        let ours: Vec<_> = discs.of(Seat::FIRST).collect();
        let mut journeys: Vec<_> = (ours.iter())
            .flat_map(|&from| race.journeys(&discs, from))
            .collect();
        random.shuffle(&mut journeys);
        // The longest of a few, so that most moves are chains of hops.
        let few = journeys.iter().take(12);
        if let Some(journey) = few.max_by_key(|journey| journey.action.path.len()) {
            discs = game.play(&discs, journey);
        }
    }
    discs
}
