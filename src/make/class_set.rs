//! The files of a class set or a term, and what to say about printing them.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::output::{Part, Printout};
use super::{Result, packs, paper};
use crate::documents::{ClassOptions, class_set, term_overview};
use crate::press::Press;
use crate::puzzles::{MOST_WEEKS, Pack};

/// In sheets. Longer than the one-page keys of the longest term.
const LONG_KEY: usize = MOST_WEEKS;

/// A class set or one week of a term, and the places in its list of the sheets that are wanted.
pub struct Wanted {
    pub set: Pack,
    pub places: Vec<usize>,
}

impl Wanted {
    pub fn whole(set: Pack) -> Self {
        let places = Vec::from_iter(0..set.sheets.len());
        Self { set, places }
    }
}

/// A term's weeks from `first` on, or a class set alone.
pub fn sets_from(pack: &Pack, first: usize) -> Vec<Pack> {
    match pack.weeks() {
        0 => vec![pack.clone()],
        last => (first..=last).map(|week| pack.week(week)).collect(),
    }
}

/// A printout with its name, and as yet no documents. Sheets must stay alike, so its puzzles are not
/// for picking among.
pub fn printout(pack: &Pack) -> Printout {
    packs::printout(pack.clone(), Vec::new(), None)
}

/// Adds the sheets, hints and key of each set, and the overview of a `term`.
pub fn add(
    printout: &mut Printout,
    press: &Press,
    sets: &[Wanted],
    term: Option<&Pack>,
    options: &ClassOptions,
) -> Result<()> {
    let editions = sets
        .par_iter()
        .map(|one| class_set(press, &one.set, &one.places, options));
    let mut by_week = BTreeMap::new();
    for (one, edition) in sets.iter().zip(editions.collect::<Vec<_>>()) {
        let (week, edition) = (one.set.sheets[0].week, edition?);
        by_week.extend(week.zip(Some(edition.puzzles.sheets())));
        let parts = [
            (Part::Main, Some(edition.puzzles)),
            (Part::Hints, edition.hints),
            (Part::Key, edition.key),
        ];
        for (part, document) in parts {
            match week {
                Some(week) => printout
                    .weekly
                    .extend(document.map(|pages| (week, part, pages))),
                None => printout
                    .documents
                    .extend(document.map(|pages| (part, pages))),
            }
        }
    }
    if let Some(term) = term {
        let overview = term_overview(press, term, &by_week)?;
        printout.documents.push((Part::Overview, overview));
    }
    Ok(())
}

/// How much paper the printout takes, and how to print it.
pub fn advice(printout: &Printout, options: &ClassOptions) -> Vec<String> {
    let sheets = |wanted: Part| -> usize {
        let documents = printout.all().filter(|&(_, part, _)| part == wanted);
        documents.map(|(.., document)| document.sheets()).sum()
    };
    let others = [
        (Part::Hints, "hint cards"),
        (Part::Key, "answers"),
        (Part::Overview, "overview"),
    ];
    let others = (others.into_iter().filter(|&(part, _)| sheets(part) > 0))
        .map(|(part, name)| format!("{} for the {name}", sheets(part)));
    let others = match &Vec::from_iter(others)[..] {
        [] => String::new(),
        [some @ .., last] => {
            String::from_iter(some.iter().map(|one| format!(", {one}"))) + " and " + last
        }
    };
    let weeks = printout
        .weekly
        .iter()
        .filter(|(_, part, _)| *part == Part::Main);
    let subject = match weeks.count() {
        0 | 1 => "This takes".to_owned(),
        weeks => format!("These {weeks} weeks take"),
    };
    let mut total = format!(
        "{subject} {} for the pupils{others}.",
        paper::sheets(sheets(Part::Main))
    );
    let is_full = options.key_style.is_none() && !options.compact_key;
    if is_full && sheets(Part::Key) > LONG_KEY {
        total += " The answers take far fewer with --key-style small or list.";
    }
    let sides = match (options.duplex, options.two_up) {
        (true, true) => "Print the sheets on both sides, turning on the short edge.",
        (true, false) => "Print the sheets on both sides, turning on the long edge.",
        (false, _) => "Print the sheets on one side only, or add --duplex.",
    };
    let cutting = options.two_up.then(|| paper::CUTTING.to_owned());
    [total, sides.to_owned()]
        .into_iter()
        .chain(cutting)
        .collect()
}
