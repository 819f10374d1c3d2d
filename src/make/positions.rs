//! Positions that a user types or keeps in a file, in any form that [`notation`] reads.

use std::io::{self, Read};
use std::path::Path;

use super::error::Error;
use super::run::Run;
use super::{Result, inputs};
use crate::decode::Lines;
use crate::notation::{self, Entry, Filter, Reader};
use crate::rules::AnyGame;

/// A typed position in the game's own notation. What had to be mended or assumed is noted.
pub fn typed(game: &dyn AnyGame, text: Option<&str>, run: &mut Run) -> Result<Option<String>> {
    let Some(text) = text else { return Ok(None) };
    let start = notation::typed(game, text)?;
    game.begin(Some(&start.position))?;
    start.note.into_iter().for_each(|note| run.note(note));
    Ok(Some(start.position))
}

/// The entries of the file at `path`, whose bytes are `source`, read as they are asked for.
pub fn entries<'a>(
    game: &'a dyn AnyGame,
    path: &'a Path,
    source: io::Result<impl Read + 'a>,
    filter: &'a Filter,
    run: &mut Run,
) -> Result<impl Iterator<Item = Result<Entry>> + 'a> {
    let lines = source.and_then(|source| Lines::new(source, &run.host.locale()));
    let lines = lines.map_err(|cause| unreadable(path, &cause))?;
    if let Some(encoding) = lines.guessed() {
        let (name, encoding) = (inputs::name(path), encoding.name());
        run.note(format!(
            "{name} was read as {encoding}. If its accents come out wrong, save it as UTF-8."
        ));
    }
    let entries = Reader::new(game, lines, filter);
    Ok(entries.map(move |entry| entry.map_err(|cause| unreadable(path, &cause))))
}

fn unreadable(path: &Path, cause: &io::Error) -> Error {
    if cause.kind() != io::ErrorKind::InvalidData {
        return inputs::unreadable(path, cause);
    }
    let name = inputs::name(path);
    let way_out = "check that it is the right file, and unpack it if it is compressed";
    Error::input(format!("cannot read {name}: {cause}; {way_out}")).in_file(&name)
}
