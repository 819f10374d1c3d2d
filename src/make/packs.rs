//! What the commands that make or read packs share.

use std::path::{Path, PathBuf};

use super::error::Error;
use super::output::{Format, Part, Printout};
use super::run::Run;
use super::{Result, inputs, page_setup};
use crate::documents::pack::{Edition, PackOptions};
use crate::press::Press;
use crate::puzzles::{PACK_FILE_MEGABYTES, Pack, Puzzle};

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

/// The puzzles of the packs that `--exclude` names.
pub fn excluded(paths: &[PathBuf], run: &Run) -> Result<Vec<Puzzle>> {
    let mut puzzles = Vec::new();
    for path in paths {
        puzzles.extend(
            read(path, run)
                .map_err(|error| error.about("exclude"))?
                .puzzles,
        );
    }
    Ok(puzzles)
}

/// Proves every claim of the pack that was read from `path`.
pub fn prove(pack: &Pack, path: &Path, run: &mut Run) -> Result<()> {
    run.remembered(&pack.puzzles, |watcher| {
        pack.verify(watcher).map_err(|faults| {
            let name = inputs::name(path);
            let again = match pack.seeded {
                true => format!("make the pack again with --seed {}", pack.seed),
                false => "make the pack again".to_owned(),
            };
            let refusal =
                format!("{name} did not pass the checker:\n{faults}; undo any edits, or {again}");
            Error::input(refusal).in_file(&name).about("pack")
        })
    })
}

/// The options, with the pages of the author's own that they name.
pub fn layout(options: &PackOptions, run: &Run) -> Result<PackOptions> {
    let mut layout = options.clone();
    page_setup::read_own_pages(&mut layout.paperback, run.host)?;
    Ok(layout)
}

/// The file of a pack that has just been made and, unless that is all that is wanted, its documents.
pub fn new_pack(
    pack: Pack,
    former_numbers: Vec<usize>,
    format: Format,
    press: &Press,
    layout: &PackOptions,
) -> Result<Printout> {
    let edition = (format != Format::Json).then(|| Edition::new(press, &pack, layout));
    Ok(Printout {
        pack: Some(pack.to_json()),
        ..printout(pack, former_numbers, edition.transpose()?)
    })
}

/// A pack's documents, or none where only its file is wanted. `former_numbers` are those that
/// `--pick` knows its puzzles by.
pub fn printout(pack: Pack, former_numbers: Vec<usize>, edition: Option<Edition>) -> Printout {
    let mut games = Vec::new();
    for id in pack.by_game().map(|run| run[0].game.info().id) {
        if !games.contains(&id) {
            games.push(id);
        }
    }
    let games = if games.len() > 3 {
        "puzzles".to_owned()
    } else {
        games.join("-")
    };
    let mut printout = Printout {
        name: match pack.seeded {
            true => format!("{games}-seed-{}", pack.seed),
            false => games,
        },
        former_numbers,
        puzzles: pack.puzzles,
        ..Printout::default()
    };
    if let Some(edition) = edition {
        let parts = [
            (Part::Main, Some(edition.puzzles)),
            (Part::Hints, edition.hints),
            (Part::Key, edition.key),
            (Part::Cover, edition.cover),
            (Part::Slides, edition.slides),
        ];
        let made = (parts.into_iter()).filter_map(|(part, document)| Some((part, document?)));
        printout.documents.extend(made);
        printout.notes = edition.notes;
    }
    printout
}
