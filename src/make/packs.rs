//! What the commands that make or read packs share.

use std::path::Path;

use super::error::Error;
use super::output::{Part, Printout};
use super::run::Run;
use super::{Result, inputs};
use crate::documents::pack::Edition;
use crate::puzzles::{PACK_FILE_MEGABYTES, Pack};

/// A pack file, whose claims are not yet proved.
pub fn read(path: &Path, run: &Run) -> Result<Pack> {
    let text = match run.earlier_packs.get(&inputs::tidied(path)) {
        Some(pack) => pack.clone(),
        None => inputs::text(run.host, path, PACK_FILE_MEGABYTES)?,
    };
    Pack::from_json(&text).map_err(|cause| {
        let name = inputs::name(path);
        Error::input(format!("cannot read {name}: {cause}")).in_file(&name)
    })
}

/// Proves every claim of the pack that was read from `path`.
pub fn prove(pack: &Pack, path: &Path, run: &mut Run) -> Result<Pack> {
    run.proved_pack(pack, |watcher| match pack.verify(watcher) {
        Ok(()) => Ok(pack.clone()),
        Err(faults) => {
            let name = inputs::name(path);
            let refusal = format!(
                "{name} did not pass the checker:\n{faults}; \
                 undo any edits, or make the pack again with --seed {}",
                pack.seed
            );
            Err(Error::input(refusal).in_file(&name).about("pack"))
        }
    })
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
        has_puzzles: true,
        ..Printout::default()
    };
    if let Some(edition) = edition {
        let parts = [
            (Part::Main, Some(edition.puzzles)),
            (Part::Hints, edition.hints),
            (Part::Key, edition.key),
            (Part::Cover, edition.cover),
        ];
        let made = (parts.into_iter()).filter_map(|(part, document)| Some((part, document?)));
        printout.documents.extend(made);
        printout.notes = edition.notes;
    }
    printout
}
