//! Who is who from week to week, and what each may have met already.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::TermRequest;
use super::climb::Record;
use super::stock::Mark;
use crate::puzzles::level::Level;
use crate::puzzles::pack::{Pack, Sheet};

/// Those who get one hand of puzzles: a pupil alone, or all who share a sheet.
pub struct Table {
    /// Their places in the class list.
    pub seats: Vec<usize>,
    pub level: Option<Level>,
    pub met: FxHashSet<Mark>,
    /// For each game, how far they have come on this level.
    pub records: Vec<Record>,
}

/// What a sheet says of its owner. Those of whom it says the same are told apart by their order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Owner {
    Named(String),
    Unnamed,
    Spare,
}

impl Owner {
    fn of(sheet: &Sheet) -> Self {
        match &sheet.name {
            Some(name) => Self::Named(name.to_lowercase()),
            None if sheet.spare => Self::Spare,
            None => Self::Unnamed,
        }
    }
}

/// The class's sheets, with their pupils' numbers and levels, and the tables that they are dealt to.
pub fn enrol(request: &TermRequest, earlier: &Pack) -> (Vec<Sheet>, Vec<Table>) {
    let history = History::of(earlier);
    let sheets = numbered(request, &history);
    let present = BTreeSet::from_iter(sheets.iter().map(|sheet| sheet.pupil));

    let mut tables: Vec<Table> = Vec::new();
    for (seat, sheet) in sheets.iter().enumerate() {
        let own = Table {
            seats: vec![seat],
            level: sheet.level,
            met: history.met_by(sheet, &present),
            records: history.records_of(sheet, request),
        };
        let is_joined = |table: &&mut Table| sheet.shared && table.level == sheet.level;
        match tables.iter_mut().find(is_joined) {
            Some(table) => {
                table.seats.push(seat);
                table.met.extend(own.met);
                for (record, own) in table.records.iter_mut().zip(own.records) {
                    *record = own.max(*record);
                }
            }
            None => tables.push(own),
        }
    }
    (sheets, tables)
}

fn numbered(request: &TermRequest, history: &History) -> Vec<Sheet> {
    let mut known: BTreeMap<_, _> = (history.numbers.iter())
        .map(|(owner, numbers)| (owner, numbers.iter().copied()))
        .collect();
    let mut last = history.sheets.keys().max().copied().unwrap_or(0);
    let usual = request.class.each.levels.first().copied();
    let number = |(sheet, level): &(Sheet, Option<Level>)| {
        let pupil = known.get_mut(&Owner::of(sheet)).and_then(Iterator::next);
        let before = pupil.and_then(|pupil| history.sheets[&pupil].last()?.level);
        last += usize::from(pupil.is_none());
        Sheet {
            pupil: pupil.or(Some(last)),
            level: level.or(before.filter(|_| request.keeps_levels)).or(usual),
            ..sheet.clone()
        }
    };
    request.class.sheets.iter().map(number).collect()
}

/// The earlier weeks, by pupil.
struct History<'a> {
    pack: &'a Pack,
    sheets: BTreeMap<usize, Vec<&'a Sheet>>,
    numbers: BTreeMap<Owner, BTreeSet<usize>>,
    /// By the puzzle's number.
    marks: BTreeMap<usize, Mark>,
}

impl<'a> History<'a> {
    fn of(pack: &'a Pack) -> Self {
        let marks = pack.puzzles.iter().map(|one| (one.number, Mark::of(one)));
        let mut history = Self {
            pack,
            sheets: BTreeMap::new(),
            numbers: BTreeMap::new(),
            marks: marks.collect(),
        };
        for sheet in &pack.sheets {
            let pupil = sheet.pupil.unwrap_or_default();
            history.sheets.entry(pupil).or_default().push(sheet);
            let namesakes = history.numbers.entry(Owner::of(sheet)).or_default();
            namesakes.insert(pupil);
        }
        history
    }

    fn own(&self, sheet: &Sheet) -> &[&'a Sheet] {
        let own = sheet.pupil.and_then(|pupil| self.sheets.get(&pupil));
        own.map_or(&[], Vec::as_slice)
    }

    /// A list cannot show which of two namesakes has left, or that a new name is an old one
    /// corrected. So a pupil is taken to have met their namesakes' puzzles and, in any week with no
    /// sheet of their own, the spares and those of everyone who is no longer `present`.
    fn met_by(&self, pupil: &Sheet, present: &BTreeSet<Option<usize>>) -> FxHashSet<Mark> {
        let namesakes = (self.numbers.get(&Owner::of(pupil))).filter(|_| pupil.name.is_some());
        let is_namesake = |number| namesakes.is_some_and(|numbers| numbers.contains(&number));
        let attended = BTreeSet::from_iter(self.own(pupil).iter().map(|sheet| sheet.week));
        let could_be_theirs = |sheet: &&Sheet| {
            let is_unclaimed = sheet.spare || !present.contains(&sheet.pupil);
            sheet.pupil == pupil.pupil
                || sheet.pupil.is_some_and(is_namesake)
                || !pupil.spare && !attended.contains(&sheet.week) && is_unclaimed
        };
        let sheets = self.pack.sheets.iter().filter(could_be_theirs);
        let numbers = sheets.flat_map(|sheet| &sheet.puzzles);
        numbers.map(|number| self.marks[number]).collect()
    }

    /// A change of level starts the climb again.
    fn records_of(&self, pupil: &Sheet, request: &TermRequest) -> Vec<Record> {
        let mut records = vec![Record::default(); request.games().len()];
        let latest_first = self.own(pupil).iter().rev();
        for sheet in latest_first.take_while(|sheet| sheet.level == pupil.level) {
            let puzzles = self.pack.puzzles_on(sheet);
            let label = puzzles[0].game.label();
            let Some(game) = request.games().iter().position(|one| one.label() == label) else {
                continue;
            };
            let harder = puzzles.iter().filter(|one| Some(one.level) > pupil.level);
            let harder = harder.count() * request.class.each.count / puzzles.len();
            records[game].turns += 1;
            records[game].harder = records[game].harder.max(harder);
        }
        records
    }
}
