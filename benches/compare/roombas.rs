//! Solving and finding Ricochet Roombas puzzles.

use std::fs;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use crate::rig::{Outcome, Rig, Task, ensure_agreement, print_row, speedup};

const EXPERT_MOVES: usize = 15;
const EXPERT_PUZZLES: usize = 240;
const RANDOM_DEALS: usize = 40_000;

fn solve(rig: &Rig, threads: usize) -> Task {
    rig.boardpress(&format!(
        "solve roombas --file roombas-hard.txt --threads {threads}"
    ))
}

pub fn solving(rig: &Rig) -> Outcome {
    let baseline = rig.c("roombas_bfs", "")?.reading("roombas-hard.txt");
    let [ours, theirs] = rig.race([solve(rig, 1), baseline])?;
    let work = "Roombas: 2,000 hard deals, one thread";
    let lengths = ours
        .output
        .lines()
        .filter_map(|line| line.split('\t').next());
    ensure_agreement(work, lengths, theirs.output.lines())?;
    let result = speedup(ours.seconds, theirs.seconds);
    print_row(work, ours, format!("roombas_bfs.c: {theirs}"), &result);
    Ok(())
}

pub fn threads(rig: &Rig) -> Outcome {
    let [two, one] = rig.race([solve(rig, 2), solve(rig, 1)])?;
    let work = "Roombas: 2,000 hard deals, two threads";
    ensure_agreement(work, two.output.lines(), one.output.lines())?;
    let result = speedup(two.seconds, one.seconds);
    print_row(work, two, format!("one thread: {one}"), &result);
    Ok(())
}

/// The baseline has the easier job: any deal that is long enough counts, however many its routes.
pub fn expert(rig: &Rig) -> Outcome {
    fs::write(rig.path("random.txt"), random_deals())?;
    let [made, checked, dealt] = rig.race([
        rig.boardpress(&format!(
            "puzzles roombas --level expert --count {EXPERT_PUZZLES} --seed 1 --threads 1 -o expert.json"
        )),
        rig.boardpress("verify expert.json --threads 1"),
        rig.c("roombas_bfs", "")?.reading("random.txt"),
    ])?;
    let lengths = dealt
        .output
        .lines()
        .filter_map(|line| line.parse::<usize>().ok());
    let long_enough = lengths.filter(|&moves| moves >= EXPERT_MOVES).count();
    let each = |seconds: f64, puzzles: usize| 1000.0 * seconds / puzzles as f64;
    let ours = each(made.seconds - checked.seconds, EXPERT_PUZZLES);
    let theirs = each(dealt.seconds, long_enough);
    let proof = each(checked.seconds, EXPERT_PUZZLES);
    print_row(
        "Roombas: finding one expert puzzle, one thread",
        format!("{ours:.1} ms, then {proof:.1} ms to prove it"),
        format!("random deals and roombas_bfs.c: {theirs:.1} ms"),
        &speedup(ours, theirs),
    );
    Ok(())
}

fn random_deals() -> String {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut squares: Vec<char> = format!("{:.<64}", "########*ABC").chars().collect();
    let deal = |_| {
        squares.shuffle(&mut random);
        let ranks: Vec<String> = squares.chunks(8).map(String::from_iter).collect();
        ranks.join("/") + "\n"
    };
    (0..RANDOM_DEALS).map(deal).collect()
}
