//! Finding and solving the puzzles of every game.

use std::{env, fs};

use serde::Deserialize;

use crate::rig::{Outcome, Rig, Task, ensure_agreement, megabytes, print_row, speedup};

#[derive(Deserialize)]
struct Game {
    id: String,
    name: String,
    puzzles: Option<String>,
}

/// Each game's time is given in runs of `roombas_bfs.c`. There are many, so each runs once.
pub fn every_game(rig: &Rig) -> Outcome {
    let [unit] = rig.race([rig.c("roombas_bfs", "")?.reading("roombas-hard.txt")])?;
    let games: Vec<Game> = serde_json::from_str(&rig.run(&rig.boardpress("games --json"))?.output)?;
    for Game { id, name, .. } in games.into_iter().filter(|game| game.puzzles.is_some()) {
        let run = |work: String| {
            rig.run(&rig.boardpress(&format!(
                "{work} --seed maple-otter --threads 1 -o found.pdf"
            )))
        };
        let medium = run(format!("puzzles {id} --level medium --count 12"))?;
        let pack = run(format!("puzzles {id}"))?;
        let class = run(format!("handout class {id} --pupils 28"))?;
        let ratios =
            [&medium, &pack, &class].map(|run| format!("{:.1}", run.seconds / unit.seconds));
        print_row(
            &format!("{name}: 12 medium, a default pack, a class of 28"),
            format!(
                "{medium}; {}; {}",
                megabytes(pack.peak_bytes),
                megabytes(class.peak_bytes)
            ),
            format!("roombas_bfs.c: {:.3} s", unit.seconds),
            &format!("{} times as long", ratios.join(", ")),
        );
    }
    Ok(())
}

pub fn mates(rig: &Rig) -> Outcome {
    let positions = rig.positions("puzzles chess --moves 3 --count 12 --seed 1")?;
    fs::write(rig.path("mates.txt"), positions.join("\n"))?;
    let searches = positions
        .iter()
        .map(|fen| format!("position fen {fen}\ngo mate 3\n"));
    // A new game waits for the last search, which `quit` would cut short.
    fs::write(
        rig.path("mates.uci"),
        String::from_iter(searches) + "ucinewgame\nquit\n",
    )?;

    let stockfish = env::var_os("STOCKFISH").unwrap_or("stockfish".into());
    let [ours, theirs] = rig.race([
        rig.boardpress("solve chess --file mates.txt --threads 1"),
        Task::new(stockfish, "").reading("mates.uci"),
    ])?;
    let work = "Chess: 12 mates in three, one thread";
    let keys = ours.output.to_lowercase().replace(['-', 'x', '='], "");
    let best = (theirs.output.lines())
        .filter_map(|line| line.strip_prefix("bestmove ")?.split(' ').next());
    ensure_agreement(work, keys.lines(), best)?;
    let result = speedup(ours.seconds, theirs.seconds);
    print_row(work, ours, format!("Stockfish: {theirs}"), &result);
    Ok(())
}
