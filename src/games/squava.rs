//! Squava for three: four in a row wins, but three in a row puts you out.

use super::family::{Action, Discs};
use crate::rules::{
    Direction, Equipment, Family, Game, Horizon, Info, Outcome, RulesError, Seat, Settings, Side,
    Sizes, Square, Topology, Turn,
};

const PLAYERS: usize = 3;
const TOKENS: usize = 12;
const WINNING_RUN: usize = 4;
const LOSING_RUN: usize = 3;

/// Tokens never move, so the board alone shows who is out and how many tokens each has left.
pub struct Squava {
    equipment: Equipment,
}

impl Squava {
    fn has_won(&self, discs: &Discs, seat: Seat) -> bool {
        discs.has_run(self.board(), seat, WINNING_RUN)
    }

    pub fn is_out(&self, discs: &Discs, seat: Seat) -> bool {
        discs.has_run(self.board(), seat, LOSING_RUN) && !self.has_won(discs, seat)
    }

    fn can_play(&self, discs: &Discs, seat: Seat) -> bool {
        !self.is_out(discs, seat) && discs.count(seat) < TOKENS
    }

    fn wins_on(&self, discs: &Discs, seat: Seat, square: Square) -> bool {
        let runs = discs.runs_through(self.board(), square, seat);
        runs.into_iter().any(|run| run >= WINNING_RUN)
    }

    fn outcome(&self, discs: &Discs) -> Option<Outcome> {
        let has_three = |&seat: &Seat| discs.has_run(self.board(), seat, LOSING_RUN);
        let (out, survivors): (Vec<_>, Vec<_>) = Seat::all(PLAYERS).partition(has_three);
        if let Some(&winner) = out.iter().find(|&&seat| self.has_won(discs, seat)) {
            return Some(Outcome::Win(winner));
        }
        match (&survivors[..], &out[..]) {
            (&[last], _) => Some(Outcome::Win(last)),
            _ if survivors.iter().any(|&seat| discs.count(seat) < TOKENS) => None,
            (_, &[loser]) => Some(Outcome::DrawWithout(loser)),
            _ => Some(Outcome::Draw),
        }
    }

    /// The one square on which the next survivor would make four, if there is just one.
    fn forced_block(&self, discs: &Discs, empty: &[Square]) -> Option<Square> {
        let next = following(discs.mover).find(|&seat| !self.is_out(discs, seat))?;
        let mut threats = empty.iter().filter(|&&on| self.wins_on(discs, next, on));
        let only = threats.next().filter(|_| threats.next().is_none());
        only.copied().filter(|_| self.can_play(discs, next))
    }
}

/// Every seat in the order that they play after this one, which comes last.
fn following(seat: Seat) -> impl Iterator<Item = Seat> {
    std::iter::successors(Some(seat), |seat| Some(seat.next(PLAYERS)))
        .skip(1)
        .take(PLAYERS)
}

impl Game for Squava {
    type Position = Discs;
    type Move = Action;

    const INFO: &'static Info = &Info {
        id: "squava",
        name: "Squava for Three",
        aliases: &[],
        family: Family::Arcade,
        players: &[PLAYERS],
        minutes: (15, 15),
        horizon: Horizon::Immediate,
        variants: &[],
        sizes: Sizes::Fixed,
    };

    fn new(_: &Settings) -> Result<Self, RulesError> {
        let sides = [Side::White, Side::Black, Side::Red];
        Ok(Self {
            equipment: Equipment::discs(Topology::checkerboard(), &sides, TOKENS),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Discs {
        Discs::set_up(self.board(), &[])
    }

    fn turn(&self, discs: &Discs) -> Turn<Action> {
        if let Some(outcome) = self.outcome(discs) {
            return Turn::Over(outcome);
        }
        let mut squares: Vec<_> = discs.empty_squares(self.board()).collect();
        if let Some(block) = self.forced_block(discs, &squares) {
            squares.retain(|&on| on == block || self.wins_on(discs, discs.mover, on));
        }
        Turn::Player(
            discs.mover,
            squares.into_iter().map(Action::place).collect(),
        )
    }

    fn play(&self, discs: &Discs, action: &Action) -> Discs {
        let mut next = discs.after(action);
        let player = following(discs.mover).find(|&seat| self.can_play(&next, seat));
        next.mover = player.unwrap_or(discs.mover);
        next
    }

    /// A rival who is free to choose can stay in until the player's next turn.
    fn cannot_win(&self, discs: &Discs, seat: Seat, moves: usize) -> bool {
        let (board, rival) = (self.board(), discs.mover);
        let is_safe = |on| {
            discs
                .runs_through(board, on, rival)
                .iter()
                .all(|&run| run < LOSING_RUN)
        };
        // With no three in a row, the one way to four is to fill a gap beside a pair.
        let starts_threat = |token, way| {
            let beyond = board.ray(token, way).map(|on| discs.owner(on));
            beyond.take(3).eq([Some(seat), None, Some(seat)])
        };
        let threatens = |token| Direction::ALL.iter().any(|&way| starts_threat(token, way));
        let is_quiet = |seat| !discs.has_run(board, seat, LOSING_RUN);
        let third = following(rival).find(|&other| other != seat);
        moves == 0
            && rival != seat
            && discs.count(seat) < TOKENS
            && is_quiet(seat)
            && is_quiet(rival)
            && !discs.of(seat).any(threatens)
            && third.is_some_and(|third| !is_quiet(third))
            && discs.empty_squares(board).any(is_safe)
    }

    fn check(&self, discs: &Discs) -> Result<(), RulesError> {
        discs.check_no_hand()?;
        let seats = || Seat::all(PLAYERS);
        let fault = if seats().filter(|&seat| self.has_won(discs, seat)).count() > 1 {
            "more than one player has four in a row".to_owned()
        } else if seats().all(|seat| self.is_out(discs, seat)) {
            "all three players have three in a row".to_owned()
        } else if self.outcome(discs).is_none() && !self.can_play(discs, discs.mover) {
            let side = self.equipment.side(discs.mover);
            format!("{side} is out or has no tokens left: name another player with 'turn'")
        } else {
            return Ok(());
        };
        Err(RulesError::position(fault))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::Case;
    use crate::rules::Status;

    fn at(position: &str) -> Case {
        Case::of("squava").at(position)
    }

    #[test]
    fn opening_counts() {
        Case::of("squava").assert_perft(&[64, 4032, 249_984]);
    }

    #[test]
    fn the_block_is_forced_even_when_it_puts_you_out() {
        let case = at("c2,c3=w a1,b1,d1=b h8=r");
        case.assert_moves("c1");
        case.play("c1 h5 f8").assert_turn("black");
    }

    #[test]
    fn a_win_excuses_the_block_but_need_not_be_taken() {
        at("a8,b8,d8=w a1,b1,d1=b").assert_moves("c1 c8");
    }

    #[test]
    fn four_beats_a_three_made_with_it() {
        at("a1,b1,d1,c2,c3=w").play("c1").assert_winner("white");
    }

    #[test]
    fn two_threats_leave_a_free_choice() {
        assert_eq!(at("a1,b1,d1,a2,a4=b").moves().len(), 59);
    }

    #[test]
    fn only_the_next_survivor_must_be_blocked() {
        assert_eq!(at("a1,b1,d1=r").moves().len(), 61);
        at("a1,b1,d1=r f8-h8=b").assert_moves("c1");
    }

    #[test]
    fn a_player_with_no_tokens_is_no_threat() {
        assert_eq!(at("a1,b1,d1,h1,a7-b8,g7-h8=b").moves().len(), 52);
    }

    #[test]
    fn the_last_survivor_wins() {
        at("a1,b1=w f8-h8=b").play("c1").assert_winner("red");
    }

    #[test]
    fn survivors_who_run_out_of_tokens_share_a_draw() {
        let two = "a1-b2,e1-f2,a5-b5,a6=w c3-d4,g3-h4,c7-d8=b";
        let all = at(&format!("{two} c1-d2,g1-h2,g7-h8=r"));
        all.play("b6").assert_draw();
        let without_red = at(&format!("{two} f8-h8=r")).play("b6");
        let expected = Status::Over(Outcome::DrawWithout(Seat(2)));
        assert_eq!(without_red.record().status(), expected);
    }

    #[test]
    fn impossible_results_are_refused() {
        let case = Case::of("squava");
        case.assert_refuses("a1-c1=w", "white is out");
        case.assert_refuses("a1-d1=w a2-d2=b", "more than one player");
        case.assert_refuses("a1-c1=w a2-c2=b a3-c3=r", "all three");
    }
}
