//! What the commands that make or read packs share.

use std::path::Path;

use miette::{IntoDiagnostic, WrapErr};

use super::context::Context;
use super::failure::Usage;
use super::inputs;
use super::printout::{Part, Printout};
use crate::documents::pack::Edition;
use crate::puzzles::{GenerateError, PACK_FILE_MEGABYTES, Pack, Progress, Stage, Watcher};

/// A pack file, whose claims are not yet proved.
pub fn read(path: &Path, context: &Context) -> miette::Result<Pack> {
    let text = context.inputs.text(path, PACK_FILE_MEGABYTES)?;
    (Pack::from_json(&text).into_diagnostic())
        .wrap_err_with(|| format!("cannot read {}", inputs::name(path)))
}

/// A pack file, every claim of which has been proved again.
pub fn read_proved(path: &Path, context: &Context) -> miette::Result<Pack> {
    let pack = read(path, context)?;
    with_progress(context, |watcher| pack.verify(watcher)).map_err(|faults| {
        miette::miette!(
            help = format!(
                "undo any edits, or make the pack again with --seed {}",
                pack.seed
            ),
            "{} did not pass the checker:\n{faults}",
            inputs::name(path)
        )
    })?;
    Ok(pack)
}

/// Runs a search or a proof with a progress bar.
pub fn with_progress<T>(context: &Context, work: impl FnOnce(Watcher<'_>) -> T) -> T {
    let bar = context.console.progress("", 0);
    work(&|Progress { stage, done, total }| {
        if done > 0 {
            return bar.inc(1);
        }
        bar.reset();
        bar.set_length(total as u64);
        bar.set_message(match stage {
            Stage::Finding => "Finding puzzles",
            Stage::Proving => "Proving answers",
        });
    })
}

/// A request that could never be met is bad usage; one that merely ran short is a failure.
pub fn generation_failure(error: GenerateError) -> miette::Report {
    match error {
        GenerateError::TooFew(_) | GenerateError::Unproved(_) => miette::Report::msg(error),
        _ => Usage::report(error),
    }
}

/// A pack's documents, or none where only its file is wanted.
pub fn printout(pack: &Pack, edition: Option<Edition>) -> Printout {
    let games: Vec<_> = pack.by_game().map(|run| run[0].game.info().id).collect();
    let games = if games.len() > 3 {
        "puzzles".to_owned()
    } else {
        games.join("-")
    };
    let mut printout = Printout {
        name: format!("{games}-seed-{}", pack.seed),
        ..Printout::default()
    };
    if let Some(Edition {
        puzzles,
        hints,
        key,
        notes,
    }) = edition
    {
        let parts = [
            (Part::Main, Some(puzzles)),
            (Part::Hints, hints),
            (Part::Key, key),
        ];
        printout.documents.extend(
            parts
                .into_iter()
                .filter_map(|(part, document)| Some((part, document?))),
        );
        printout.notes = notes;
    }
    printout
}
