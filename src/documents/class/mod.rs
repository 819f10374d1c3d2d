//! Class sets: a sheet for each pupil, hint cards, and the teacher's key.

mod hints;
mod key;
mod overview;
mod sheets;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use tera::context;

pub use self::overview::term_overview;
use super::pack::{Edition, per_page_choices, stand_ins};
use crate::classroom::letter;
use crate::page::{Align, Flow, Length};
use crate::present::{KeyStyle, Printer};
use crate::press::{Byline, DocumentError, Press, Text};
use crate::puzzles::{ClassRequest, Needs, Pack, Puzzle, PuzzleRequest, Sheet};

/// How a class set is laid out.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Sheets and key")]
pub struct ClassOptions {
    /// Puzzles to a page [default: all of a pupil's, if there is room]
    #[arg(long, value_name = "N", value_parser = per_page_choices())]
    pub per_page: Option<usize>,

    /// What follows the marking sheet; with list, nothing does [default: full; for shared sheets, a key of one page]
    #[arg(long, value_enum, value_name = "STYLE", ignore_case = true)]
    pub key_style: Option<KeyStyle>,

    /// The same as --key-style list
    #[arg(long, conflicts_with = "key_style")]
    pub compact_key: bool,

    /// Add a hint for each puzzle, on cards to cut up: NAME-hints.pdf
    #[arg(long)]
    pub hints: bool,

    /// Do not say how many moves each puzzle takes
    #[arg(long)]
    pub hide_moves: bool,

    /// For printing on both sides: every pupil gets whole sheets of paper
    #[arg(long)]
    pub duplex: bool,

    /// Put two pupils' half sheets on each sheet of paper, in order after one cut
    #[arg(long)]
    pub two_up: bool,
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
        for game in &request.each.games {
            let each = PuzzleRequest {
                games: vec![game.clone()],
                levels: levels.clone(),
                ..request.each.clone()
            };
            let Some(mut pack) = stand_ins(press, &each)? else {
                continue;
            };
            let sheet = |(sheet, _): &(Sheet, _)| Sheet {
                puzzles: Vec::from_iter(1..=pack.puzzles.len()),
                ..sheet.clone()
            };
            pack.sheets = request.sheets.iter().map(sheet).collect();
            ClassSet::new(press, &pack, &[], self)?.settings()?;
        }
        Ok(())
    }
}

/// The sheets at the `chosen` places in a proved class set's list, with their hints and key.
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
        hints: options.hints.then(|| set.hints()).transpose()?,
        key: Some(set.key()?),
        cover: None,
        slides: None,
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
        for (place, sheet) in pack.sheets.iter().enumerate() {
            let (name, number) = (sheet.name.as_deref(), pack.sheet_number(place));
            press.check_text(
                name.unwrap_or_default(),
                &format!("the name on sheet {number}"),
            )?;
        }
        let printer = Printer::new(press, &pack.puzzles[0].game)?;
        let handout = |&place: &usize| PupilSheet::at(place, pack);
        Ok(Self {
            press,
            title: press.title(printer.name()),
            printer,
            pack,
            code: pack.code(),
            handouts: chosen.iter().map(handout).collect(),
            options,
        })
    }

    /// The printer for a pupil's own pages: the class's `press`, changed as they need.
    fn printer_for(&self, needs: &Needs, press: &Press) -> Result<Printer, DocumentError> {
        let Needs {
            large_print,
            language,
        } = needs;
        let press = &press.for_reader(language.as_deref())?;
        let press = if *large_print {
            &press.in_large_print()
        } else {
            press
        };
        Printer::new(press, &self.printer.game)
    }

    /// "Week 3", or nothing outside a term.
    fn week(&self, press: &Press) -> Text {
        let week = self.pack.sheets[0].week;
        week.map_or_else(Text::default, |week| {
            press.say("class.week", &context! { week })
        })
    }

    /// What a PDF viewer calls the pupils' file, or the `part` that goes with it.
    fn file_title(&self, part: Option<&str>) -> Text {
        let title = Text::dotted([self.title.clone(), self.week(self.press)]);
        let Some(part) = part else { return title };
        let (title, part) = (title.to_string(), self.press.word(part).to_string());
        self.press.say("pack.part-title", &context! { title, part })
    }

    /// The handouts, with those who share a sheet together, at the place of the first of them.
    fn tables(&self) -> Vec<Vec<&PupilSheet<'a>>> {
        let mut tables: Vec<Vec<&PupilSheet>> = Vec::new();
        for handout in &self.handouts {
            let is_joined = |table: &&mut Vec<&PupilSheet>| {
                handout.group.is_some() && table[0].group == handout.group
            };
            match tables.iter_mut().find(is_joined) {
                Some(table) => table.push(handout),
                None => tables.push(vec![handout]),
            }
        }
        tables
    }

    fn teachers_foot(&self) -> Text {
        let (code, seed) = (&self.code, self.pack.seed.to_string());
        self.press.say("class.key-foot", &context! { code, seed })
    }

    fn width(&self) -> Length {
        self.press.body_area().size.width
    }

    /// The top of one of the teacher's pages.
    fn opening(&self, key: &str) -> Flow {
        let (press, name) = (self.press, self.press.word(key));
        let of_pack = press.say("pack.of-pack", &context! { code => &self.code });
        let game = press.displaced_title(self.printer.name());
        let subtitle = Text::dotted([self.title.clone(), game, self.week(press)]).and(of_pack);
        let mut flow = Flow::new();
        flow.page_break();
        flow.bookmark(&name.to_string(), 0);
        flow.push(press.title_block(name, subtitle, Byline::None, self.width()));
        flow.space(press.styles.em());
        flow
    }

    fn add_note(&self, flow: &mut Flow, note: &Text) {
        let spans = note.spans(self.press.styles.caption);
        flow.lines((self.press.typesetter).lines(&spans, self.width(), Align::Start));
        flow.space(self.press.styles.em());
    }
}

/// What one pupil is given.
struct PupilSheet<'a> {
    /// Ties an unnamed sheet to its line in the key.
    number: usize,
    /// The letter of those who share these puzzles. Letters follow the list, and so tell no level.
    group: Option<String>,
    sheet: &'a Sheet,
    puzzles: Vec<Puzzle>,
}

impl<'a> PupilSheet<'a> {
    fn at(place: usize, pack: &'a Pack) -> Self {
        let sheet = &pack.sheets[place];
        let group = sheet.shared.then(|| {
            let hands = pack.sheets.iter().map(|other| &other.puzzles);
            letter(BTreeSet::from_iter(hands.take_while(|&hand| *hand != sheet.puzzles)).len())
        });
        Self {
            number: pack.sheet_number(place),
            group,
            sheet,
            puzzles: pack.puzzles_on(sheet),
        }
    }

    /// The pupil's name, or what stands for it.
    fn name(&self, press: &Press) -> Text {
        match &self.sheet.name {
            Some(name) => name.into(),
            None if self.sheet.spare => press.word("class.spare"),
            None => press.say("class.unnamed", &context! { number => &self.number }),
        }
    }

    /// "Group B", or nothing if the sheet is the pupil's own.
    fn group_name(&self, press: &Press) -> Text {
        let name = |letter| press.say("class.group", &context! { letter });
        self.group.as_ref().map_or_else(Text::default, name)
    }

    fn bookmark(&self, press: &Press) -> String {
        format!("{} · {}", self.number, self.name(press))
    }
}
