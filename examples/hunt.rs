//! Hunts for the longest Ricochet Roombas puzzle, and prints each record as it falls.
//!
//! `cargo run --release --example hunt -- --seed 1 --layouts 300000`

use clap::Parser;

#[derive(Parser)]
struct Options {
    /// Chooses the layout that the hunt sets out from
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many layouts to measure; each takes about 100 bytes of memory
    #[arg(long, default_value_t = 300_000)]
    layouts: usize,
    /// Print every deal of at least this many moves, not only the records
    #[arg(long, value_name = "MOVES")]
    all_from: Option<usize>,
}

fn main() {
    let Options {
        seed,
        layouts,
        all_from,
    } = Options::parse();
    let mut record = 0;
    boardpress::hunt_roombas(seed, layouts, |moves, position| {
        if moves >= all_from.unwrap_or(record + 1) {
            record = moves;
            println!("{moves}\t{position}");
        }
    });
}
