//! Solving whole Chomp bars, each of which takes the table of every position inside it.

use std::collections::BTreeSet;
use std::fs;

use crate::rig::{Outcome, Rig, Task, ensure_agreement, megabytes, print_row, speedup};

pub fn tables(rig: &Rig) -> Outcome {
    against_baseline(rig, 15, 13)?;
    against_baseline(rig, 14, 14)?;
    let run = rig.run(&solve(rig, 16, 16)?)?;
    let result = megabytes(run.peak_bytes);
    print_row("Chomp: the 16x16 table, one thread", run, "", &result);
    Ok(())
}

fn solve(rig: &Rig, files: u8, ranks: u8) -> Outcome<Task> {
    fs::write(rig.path("bar.txt"), format!("{files}x{ranks}\n"))?;
    Ok(rig.boardpress("solve chomp --file bar.txt --threads 1"))
}

fn against_baseline(rig: &Rig, files: u8, ranks: u8) -> Outcome {
    let baseline = rig.c("chomp_table", &format!("{files} {ranks}"))?;
    let [ours, theirs] = rig.race([solve(rig, files, ranks)?, baseline])?;
    let work = format!("Chomp: the {files}x{ranks} table, one thread");
    ensure_agreement(&work, bites(&ours.output), bites(&theirs.output))?;
    let result = speedup(ours.seconds, theirs.seconds);
    print_row(&work, ours, format!("chomp_table.c: {theirs}"), &result);
    Ok(())
}

fn bites(output: &str) -> BTreeSet<&str> {
    output
        .lines()
        .take(1)
        .flat_map(str::split_whitespace)
        .collect()
}
