//! Printing a saved pack: a class set or a term, whole or for some of its pupils and weeks.

use std::collections::BTreeMap;

use super::class_set::{self, Wanted};
use super::error::Error;
use super::output::{Part, Printout};
use super::{Result, packs};
use crate::classroom::fold;
use crate::documents::ClassOptions;
use crate::documents::pack::{Edition, KeyPlace, PackOptions};
use crate::page::Document;
use crate::press::Press;
use crate::puzzles::{Pack, Sheet};
use crate::rules::excerpt;

/// The options that make a new pack, which has no sheets.
const CHOOSING: [&str; 4] = ["pick", "drop", "replace", "order"];

/// What `print` takes for the packs of `handout class` alone.
#[derive(Debug, Default, clap::Args)]
pub struct ReprintOptions {
    /// From a class set, print only this pupil's sheet, by name or number; repeat for several
    #[arg(long = "pupil", value_name = "NAME", conflicts_with_all = CHOOSING)]
    pupils: Vec<String>,

    /// From a term, print only this week
    #[arg(long, value_name = "N", conflicts_with_all = CHOOSING)]
    week: Option<usize>,

    /// For a class set, put two pupils' half sheets on each sheet of paper
    #[arg(long, conflicts_with_all = CHOOSING)]
    two_up: bool,
}

impl ReprintOptions {
    /// Refuses these options where there is no class set.
    pub fn check_unused(&self) -> Result<()> {
        let given = [
            ("pupil", !self.pupils.is_empty()),
            ("week", self.week.is_some()),
            ("two-up", self.two_up),
        ];
        given
            .into_iter()
            .try_for_each(|(option, is_given)| match is_given {
                true => Err(Error::usage(
                    option,
                    format!("--{option} needs the pack file of one class set; leave it out"),
                )),
                false => Ok(()),
            })
    }

    /// The documents of a proved class set or term.
    pub fn printout(&self, press: &Press, pack: &Pack, layout: &PackOptions) -> Result<Printout> {
        let unsuited = [
            ("book", layout.is_book()),
            ("key", layout.key == Some(KeyPlace::Back)),
        ];
        if let Some((option, _)) = unsuited.iter().find(|(_, is_given)| *is_given) {
            return Err(Error::usage(
                option,
                "a class set is the pupils' sheets and a separate key; leave out --book and --key back",
            ));
        }
        if layout.slides {
            let refusal = "the pupils of a class set have different puzzles; \
                           choose some for the slides with --pick, such as --pick 1-4";
            return Err(Error::usage("slides", refusal));
        }
        let options = ClassOptions {
            per_page: layout.per_page,
            key_style: layout.key_style,
            compact_key: layout.compact_key,
            hints: layout.hints,
            hide_moves: layout.hide_moves,
            duplex: layout.duplex,
            two_up: self.two_up,
        };
        let is_whole_term = pack.weeks() > 0 && self.week.is_none() && self.pupils.is_empty();
        let (mut printout, sets) = (class_set::printout(pack), self.sets(pack)?);
        class_set::add(
            &mut printout,
            press,
            &sets,
            is_whole_term.then_some(pack),
            &options,
        )?;
        if layout.key == Some(KeyPlace::None) {
            printout.documents.retain(|(part, _)| *part != Part::Key);
            printout.weekly.retain(|(_, part, _)| *part != Part::Key);
        }
        printout.notes = class_set::advice(&printout, &options);
        Ok(printout)
    }

    fn sets(&self, pack: &Pack) -> Result<Vec<Wanted>> {
        let sets = match (self.week, pack.weeks()) {
            (None, _) => class_set::sets_from(pack, 1),
            (Some(week), last) if (1..=last).contains(&week) => vec![pack.week(week)],
            (Some(_), 0) => {
                return Err(Error::usage(
                    "week",
                    "this class set is not a term; leave out --week",
                ));
            }
            (Some(week), last) => {
                let refusal =
                    format!("the term has no week {week}; give a --week from 1 to {last}");
                return Err(Error::usage("week", refusal));
            }
        };
        if self.pupils.is_empty() {
            return Ok(sets.into_iter().map(Wanted::whole).collect());
        }
        let everyone = sets.iter().flat_map(numbered).collect();
        let numbers: Vec<_> =
            (self.pupils.iter().map(|pupil| find(&everyone, pupil))).collect::<Result<_>>()?;
        let wanted = |set: &Pack| {
            let place = |&number| numbered(set).position(|(other, _)| other == number);
            let places = Vec::from_iter(numbers.iter().filter_map(place));
            (!places.is_empty()).then(|| Wanted {
                set: set.clone(),
                places,
            })
        };
        Ok(sets.iter().filter_map(wanted).collect())
    }
}

/// A whole proved pack of any kind as two documents. The `layout` must keep the key separate.
pub fn sheets_and_key(press: &Press, pack: &Pack, layout: &PackOptions) -> Result<[Document; 2]> {
    let printout = match pack.sheets.is_empty() {
        true => packs::printout(
            pack.clone(),
            Vec::new(),
            Some(Edition::new(press, pack, layout)?),
        ),
        false => ReprintOptions::default().printout(press, pack, layout)?,
    };
    Ok([Part::Main, Part::Key].map(|wanted| {
        let documents = printout.all().filter(|&(_, part, _)| part == wanted);
        let mut documents = Vec::from_iter(documents.map(|(.., document)| document.clone()));
        match documents.len() {
            1 => documents.remove(0),
            _ => Document::bound(&documents[0].title.clone(), documents, false),
        }
    }))
}

fn numbered(set: &Pack) -> impl Iterator<Item = (usize, &Sheet)> {
    let sheets = set.sheets.iter().enumerate();
    sheets.map(|(place, sheet)| (set.sheet_number(place), sheet))
}

/// The number of the sheet with this number, or this name, or else this part of a name.
fn find(sheets: &BTreeMap<usize, &Sheet>, pupil: &str) -> Result<usize> {
    if let Ok(number) = pupil.trim().parse::<usize>() {
        return sheets
            .contains_key(&number)
            .then_some(number)
            .ok_or_else(|| {
                let last = sheets.keys().max().unwrap_or(&0);
                Error::usage(
                    "pupil",
                    format!("there is no sheet {number}; they are numbered from 1 to {last}"),
                )
            });
    }
    let name = |number: usize| sheets[&number].name.as_deref().unwrap_or_default();
    let wanted = fold(pupil);
    let tests: [&dyn Fn(&str) -> bool; 3] = [
        &|name| name == pupil.trim(),
        &|name| fold(name) == wanted,
        &|name| name.split(' ').any(|word| fold(word) == wanted),
    ];
    let mut found = (tests.iter()).map(|test| {
        Vec::from_iter(
            sheets
                .keys()
                .copied()
                .filter(|&number| !name(number).is_empty() && test(name(number))),
        )
    });
    let typed = excerpt(pupil);
    match found.find(|numbers| !numbers.is_empty()).as_deref() {
        Some(&[number]) => Ok(number),
        Some(numbers) => {
            let choices = numbers
                .iter()
                .map(|&number| format!("--pupil {} ({})", number, name(number)));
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
