//! Making and printing whole packs.

use std::fs;

use serde::Deserialize;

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
    #[derive(Deserialize)]
    struct Pack {
        puzzles: Vec<Puzzle>,
    }
    #[derive(Deserialize)]
    struct Puzzle {
        position: String,
    }

    let baseline = rig.python("reportlab_pages.py boards.txt font.ttf theirs.pdf")?;
    rig.run(
        &rig.boardpress("puzzles roombas --level beginner --count 6000 --seed 1 -o boards.json"),
    )?;
    let pack: Pack = serde_json::from_slice(&fs::read(rig.path("boards.json"))?)?;
    let boards = pack
        .puzzles
        .into_iter()
        .map(|puzzle| puzzle.position + "\n");
    fs::write(rig.path("boards.txt"), String::from_iter(boards))?;

    let print = "print boards.json --per-page 6 --key none --paper a4 --threads 1 -o ours.pdf";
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

pub fn forced_wins(rig: &Rig) -> Outcome {
    #[derive(Deserialize)]
    struct Game {
        id: String,
        name: String,
        puzzles: Option<String>,
    }

    let mut games: Vec<Game> =
        serde_json::from_str(&rig.run(&rig.boardpress("games --json"))?.output)?;
    games.retain(|game| game.puzzles.as_deref() == Some("forced-win"));
    if games.is_empty() {
        return Err("`games --json` lists no game with forced wins".into());
    }
    for Game { id, name, .. } in games {
        let pack = format!("puzzles {id} --moves 2 --count 12 --seed 1 -o wins.pdf");
        let run = rig.run(&rig.boardpress(&pack))?;
        print_row(
            &format!("{name}: 12 wins in two with their key, all threads"),
            run,
            "",
            "",
        );
    }
    Ok(())
}
