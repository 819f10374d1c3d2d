//! Printing a saved pack: a class set whole or for some of its pupils.

use super::Result;
use super::error::Error;
use crate::classroom::fold;
use crate::documents::pack::{Edition, KeyPlace, PackOptions};
use crate::documents::{ClassOptions, class_set};
use crate::press::Press;
use crate::puzzles::Pack;
use crate::rules::excerpt;

/// A proved pack's documents. A class set gives the sheets of the named `pupils`, or else of all.
pub fn edition(
    press: &Press,
    pack: &Pack,
    pupils: &[String],
    layout: &PackOptions,
) -> Result<Edition> {
    if pack.sheets.is_empty() && pupils.is_empty() {
        return Ok(Edition::new(press, pack, layout)?);
    } else if pack.sheets.is_empty() {
        return Err(Error::usage(
            "pupil",
            "--pupil needs the pack file of a class set; leave it out",
        ));
    }
    let unsuited = [
        ("hints", layout.hints),
        ("book", layout.is_book()),
        ("key", layout.key == Some(KeyPlace::Back)),
    ];
    if let Some((option, _)) = unsuited.iter().find(|(_, is_given)| *is_given) {
        return Err(Error::usage(
            option,
            "a class set is the pupils' sheets and a separate key; leave out --hints, --book and --key back",
        ));
    }
    let chosen = match pupils {
        [] => Vec::from_iter(0..pack.sheets.len()),
        _ => pupils
            .iter()
            .map(|pupil| find(pack, pupil))
            .collect::<Result<_>>()?,
    };
    let options = ClassOptions {
        per_page: layout.per_page,
        key_style: layout.key_style,
        compact_key: layout.compact_key,
        hide_moves: layout.hide_moves,
        duplex: layout.duplex,
    };
    let mut edition = class_set(press, pack, &chosen, &options)?;
    edition.key.take_if(|_| layout.key == Some(KeyPlace::None));
    Ok(edition)
}

/// The place of the sheet with this number, or this name, or else this part of a name.
fn find(pack: &Pack, pupil: &str) -> Result<usize> {
    let count = pack.sheets.len();
    if let Ok(number) = pupil.trim().parse::<usize>() {
        return (number.checked_sub(1).filter(|&place| place < count)).ok_or_else(|| {
            Error::usage(
                "pupil",
                format!("there is no sheet {number}; they are numbered from 1 to {count}"),
            )
        });
    }
    let name = |place: usize| pack.sheets[place].name.as_deref().unwrap_or_default();
    let wanted = fold(pupil);
    let tests: [&dyn Fn(&str) -> bool; 3] = [
        &|name| name == pupil.trim(),
        &|name| fold(name) == wanted,
        &|name| name.split(' ').any(|word| fold(word) == wanted),
    ];
    let mut found = (tests.iter()).map(|test| {
        Vec::from_iter((0..count).filter(|&place| !name(place).is_empty() && test(name(place))))
    });
    let typed = excerpt(pupil);
    match found.find(|places| !places.is_empty()).as_deref() {
        Some(&[place]) => Ok(place),
        Some(places) => {
            let choices = places
                .iter()
                .map(|&place| format!("--pupil {} ({})", place + 1, name(place)));
            let choices = Vec::from_iter(choices).join(" or ");
            Err(Error::usage(
                "pupil",
                format!("several pupils are called '{typed}'; choose {choices}"),
            ))
        }
        None => Err(Error::usage(
            "pupil",
            format!("no pupil is called '{typed}'; give a name or a number from the marking sheet"),
        )),
    }
}
