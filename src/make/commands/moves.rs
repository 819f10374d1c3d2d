//! `moves`: what the rules allow in a position.

use serde_json::{Value, json};

use crate::games::GameOptions;
use crate::make::run::Run;
use crate::make::{Error, Result, positions, setup};
use crate::notation;
use crate::rules::{AnyRecord, Equipment, Outcome, Seat, Status, Verdict};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress moves checkers --play \"c3-d4 f6-e5\"
  boardpress moves vault \"b1,b4=w b2,b7,h8=b\" --json
  boardpress moves chess --perft 4")]
pub struct Args {
    /// The game (`boardpress games` lists them)
    #[arg(value_parser = setup::any_game(), hide_possible_values = true)]
    game: String,

    /// The position, in the game's notation or as `import` reads it [default: the start]
    position: Option<String>,

    /// Play these moves first, separated by spaces; they may be numbered
    #[arg(
        long,
        value_name = "MOVES",
        default_value = "",
        hide_default_value = true
    )]
    play: String,

    /// Print only the number of ways to play N more turns
    #[arg(long, value_name = "N")]
    perft: Option<u32>,

    /// Print the position, the player to move, the moves and any result as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    setup: GameOptions,
}

impl Args {
    pub fn run(&self, run: &mut Run) -> Result<()> {
        let (game, _) = setup::open(&self.game, &self.setup)?;
        let position = positions::typed(&*game, self.position.as_deref(), run)?;
        let mut record = game.begin(position.as_deref())?;
        record.make_moves(&notation::moves(game.info(), &self.play))?;

        let equipment = game.contents();
        if let Some(depth) = self.perft {
            let count = record
                .perft(depth)
                .map_err(|cause| Error::usage("perft", cause))?;
            return run.sink.text(count.to_string());
        }
        if self.json {
            return run
                .sink
                .text(format!("{:#}", report(game.info().id, equipment, &*record)));
        }
        run.note(format!("Position: {}", record.notation()));
        match record.status() {
            Status::Over(outcome) => return run.sink.text(result(equipment, &*record, outcome)),
            Status::ToMove(seat) => run.note(format!("To move: {}", equipment.side(seat))),
            Status::ToRoll => run.note("The dice are rolled next."),
        }
        run.sink.text(record.move_names().join(" "))
    }
}

fn result(equipment: &Equipment, record: &dyn AnyRecord, outcome: Outcome) -> String {
    let verdict = match outcome {
        Outcome::Win(_) if equipment.sides.len() == 1 => "solved".to_owned(),
        Outcome::Win(seat) => format!("a win for {}", equipment.side(seat)),
        Outcome::Draw => "a draw".to_owned(),
        Outcome::DrawWithout(seat) => format!("a draw, with {} out", equipment.side(seat)),
    };
    let scores = record.scores().unwrap_or_default();
    let scores = equipment
        .sides
        .iter()
        .zip(scores)
        .map(|(side, score)| format!(", {side} {score}"));
    format!("Game over: {verdict}{}", scores.collect::<String>())
}

fn report(game: &str, equipment: &Equipment, record: &dyn AnyRecord) -> Value {
    let by_side = |value: &dyn Fn(Seat) -> Value| -> Value {
        let seats = Seat::all(equipment.sides.len());
        seats
            .map(|seat| (equipment.side(seat).id(), value(seat)))
            .collect()
    };
    let (turn, result) = match record.status() {
        Status::ToMove(seat) => (Some(equipment.side(seat).id()), None),
        Status::ToRoll => (Some("chance"), None),
        Status::Over(outcome) => {
            let verdict = |seat| match outcome.verdict(seat) {
                Verdict::Win => json!("win"),
                Verdict::Draw => json!("draw"),
                Verdict::Loss => json!("loss"),
            };
            (None, Some(by_side(&verdict)))
        }
    };
    json!({
        "game": game,
        "position": record.notation(),
        "turn": turn,
        "moves": record.move_names(),
        "result": result,
        "scores": record.scores().map(|scores| by_side(&|seat| json!(scores[seat.index()]))),
    })
}
