//! Class sets: a sheet for each pupil, and the teacher's key.

mod key;
mod sheets;

use std::collections::BTreeSet;

use tera::context;

use super::pack::{Edition, per_page_choices, stand_ins};
use crate::present::{KeyStyle, Printer};
use crate::press::{DocumentError, Press, Text};
use crate::puzzles::{ClassRequest, Pack, Puzzle, PuzzleRequest, Sheet};

/// How a class set is laid out.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Sheets and key")]
pub struct ClassOptions {
    /// Puzzles to a page [default: all of a pupil's, if there is room]
    #[arg(long, value_name = "N", value_parser = per_page_choices())]
    pub per_page: Option<usize>,

    /// What follows the marking sheet; with list, nothing does [default: full]
    #[arg(long, value_enum, value_name = "STYLE", ignore_case = true)]
    pub key_style: Option<KeyStyle>,

    /// The same as --key-style list
    #[arg(long, conflicts_with = "key_style")]
    pub compact_key: bool,

    /// Do not say how many moves each puzzle takes
    #[arg(long)]
    pub hide_moves: bool,

    /// For printing on both sides: every pupil gets whole sheets of paper
    #[arg(long)]
    pub duplex: bool,
}

impl ClassOptions {
    /// Refuses what will not print, before `request`'s puzzles are searched for.
    pub fn check(&self, press: &Press, request: &ClassRequest) -> Result<(), DocumentError> {
        let usual = request.each.levels.first().copied();
        let levels = request
            .sheets
            .iter()
            .filter_map(|(_, level)| level.or(usual));
        let levels = Vec::from_iter(BTreeSet::from_iter(levels));
        let each = PuzzleRequest {
            levels,
            ..request.each.clone()
        };
        let Some(mut pack) = stand_ins(press, &each)? else {
            return Ok(());
        };
        let sheet = |(sheet, _): &(Sheet, _)| Sheet {
            puzzles: vec![1],
            ..sheet.clone()
        };
        pack.sheets = request.sheets.iter().map(sheet).collect();
        ClassSet::new(press, &pack, &[], self)?.sheets().map(drop)
    }
}

/// The sheets at the `chosen` places in a proved pack's list, and their key.
///
/// A sheet looks the same whichever others are chosen with it.
pub fn class_set(
    press: &Press,
    pack: &Pack,
    chosen: &[usize],
    options: &ClassOptions,
) -> Result<Edition, DocumentError> {
    let set = ClassSet::new(press, pack, chosen, options)?;
    Ok(Edition {
        puzzles: set.sheets()?,
        hints: None,
        cover: None,
        key: Some(set.key()?),
        notes: Vec::new(),
    })
}

struct ClassSet<'a> {
    press: &'a Press,
    printer: Printer,
    pack: &'a Pack,
    title: Text,
    code: String,
    handouts: Vec<PupilSheet<'a>>,
    options: &'a ClassOptions,
}

impl<'a> ClassSet<'a> {
    fn new(
        press: &'a Press,
        pack: &'a Pack,
        chosen: &[usize],
        options: &'a ClassOptions,
    ) -> Result<Self, DocumentError> {
        for (number, sheet) in (1..).zip(&pack.sheets) {
            let name = sheet.name.as_deref().unwrap_or_default();
            press.check_text(name, &format!("the name on sheet {number}"))?;
        }
        let printer = Printer::new(press, &pack.puzzles[0].game)?;
        let copy = |&place: &usize| PupilSheet {
            number: place + 1,
            sheet: &pack.sheets[place],
            puzzles: pack.puzzles_on(&pack.sheets[place]),
        };
        Ok(Self {
            press,
            title: press.title(printer.name()),
            printer,
            pack,
            code: pack.code(),
            handouts: chosen.iter().map(copy).collect(),
            options,
        })
    }
}

/// What one pupil is given.
struct PupilSheet<'a> {
    /// Its place in the list, from 1, which ties an unnamed sheet to its line in the key.
    number: usize,
    sheet: &'a Sheet,
    puzzles: Vec<Puzzle>,
}

impl PupilSheet<'_> {
    /// The pupil's name, or what stands for it.
    fn name(&self, press: &Press) -> Text {
        match &self.sheet.name {
            Some(name) => name.into(),
            None if self.sheet.spare => press.word("class.spare"),
            None => press.say("class.unnamed", &context! { number => &self.number }),
        }
    }

    fn bookmark(&self, press: &Press) -> String {
        format!("{} · {}", self.number, self.name(press))
    }
}
