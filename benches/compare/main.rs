//! Times the built program side by side with the baselines. See `docs/performance.md`.

mod chomp;
mod finding;
mod packs;
mod rig;
mod roombas;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};

use rig::{Outcome, Rig};

#[derive(Parser)]
#[command(bin_name = "cargo bench --")]
struct Options {
    /// The rows to measure [default: all]
    rows: Vec<Row>,

    /// How often each command runs; its quickest run counts
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,

    /// Another build of boardpress to measure
    #[arg(long, default_value = env!("CARGO_BIN_EXE_boardpress"), hide_default_value = true)]
    program: PathBuf,

    /// Passed by `cargo bench`, but not by `cargo test --all-targets`
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Row {
    /// 2,000 hard deals, against roombas_bfs.c
    Roombas,
    /// The same deals on two threads, against one
    Threads,
    /// Finding expert puzzles, against dealing at random for roombas_bfs.c
    Expert,
    /// The 15x13 bar and the 14x14 table, against chomp_table.c, and memory at 16x16
    Chomp,
    /// A pack of 10,000 puzzles with its key, against one of 1,000
    Scale,
    /// Pages of 6,000 puzzles, against reportlab_pages.py
    Pages,
    /// A term for 30 pupils, against as many puzzles in one pack
    Term,
    /// Packs and a class set of each game with puzzles, against roombas_bfs.c
    Finding,
    /// Twelve chess mates in three, against Stockfish
    Mates,
}

impl Row {
    fn measure(self, rig: &Rig) -> Outcome {
        match self {
            Self::Roombas => roombas::solving(rig),
            Self::Threads => roombas::threads(rig),
            Self::Expert => roombas::expert(rig),
            Self::Chomp => chomp::tables(rig),
            Self::Scale => packs::scale(rig),
            Self::Pages => packs::pages(rig),
            Self::Term => packs::term(rig),
            Self::Finding => finding::every_game(rig),
            Self::Mates => finding::mates(rig),
        }
    }
}

fn main() -> Outcome<ExitCode> {
    let options = Options::parse();
    if !options.bench {
        return Ok(ExitCode::SUCCESS);
    }
    let rig = Rig::new(&options.program, options.runs)?;
    let rows = match &options.rows[..] {
        [] => Row::value_variants(),
        chosen => chosen,
    };
    rig::print_heading();
    let mut status = ExitCode::SUCCESS;
    for row in rows {
        if let Err(cause) = row.measure(&rig) {
            eprintln!("not measured: {cause}");
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}
