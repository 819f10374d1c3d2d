//! Making and printing whole packs.

use std::fs;

use crate::rig::{Outcome, Rig, megabytes, print_row, speedup};

pub fn scale(rig: &Rig) -> Outcome {
    let pack = |count: usize| {
        let options = "--level medium --seed 1 -o medium.pdf";
        rig.run(&rig.boardpress(&format!("puzzles roombas --count {count} {options}")))
    };
    let (small, large) = (pack(1_000)?, pack(10_000)?);
    let result = format!("{:.1}x the time", large.seconds / small.seconds);
    let work = "10,000 medium Roombas puzzles with their key, all threads";
    print_row(work, large, format!("1,000: {small}"), &result);
    Ok(())
}

/// `print` proves every puzzle before laying it out. That time counts against it here, so the
/// puzzles are short ones; the baseline draws the same boards.
pub fn pages(rig: &Rig) -> Outcome {
    let baseline = rig.python("reportlab_pages.py boards.txt font.ttf theirs.pdf")?;
    let boards = rig.positions("puzzles roombas --level beginner --count 6000 --seed 1")?;
    fs::write(rig.path("boards.txt"), boards.join("\n") + "\n")?;

    let print = "print pack.json --per-page 6 --key none --paper a4 --threads 1 -o ours.pdf";
    let [ours, theirs] = rig.race([rig.boardpress(print), baseline])?;
    let size = |file| fs::metadata(rig.path(file)).map(|file| megabytes(file.len()));
    print_row(
        "Printing 6,000 Roombas puzzles, six to a page, one thread",
        format!("{ours}; a file of {}", size("ours.pdf")?),
        format!(
            "reportlab_pages.py: {theirs}; a file of {}",
            size("theirs.pdf")?
        ),
        &speedup(ours.seconds, theirs.seconds),
    );
    Ok(())
}

/// The pack has as many puzzles as the term hands out, on the two levels that it climbs through.
pub fn term(rig: &Rig) -> Outcome {
    let (games, pupils, weeks) = ("roombas chomp nim", 30, 12);
    let term = format!("handout class {games} --pupils {pupils} --weeks {weeks} -o term.pdf");
    let count = pupils * weeks * 4;
    let pack = format!("puzzles {games} --level easy,medium --count {count} -o pack.pdf");
    let [term, pack] =
        rig.race([term, pack].map(|task| rig.boardpress(&(task + " --seed autumn"))))?;
    print_row(
        "A 12-week term of Roombas, Chomp and Nim for 30 pupils, with its keys, all threads",
        &term,
        format!("its 1,440 puzzles as one pack: {pack}"),
        &speedup(term.seconds, pack.seconds),
    );
    Ok(())
}
