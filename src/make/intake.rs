//! Taking a user's positions in from their files, until there are enough puzzles.

use std::path::{Path, PathBuf};

use super::error::Error;
use super::run::Run;
use super::{Result, inputs, positions};
use crate::notation::{Entry, Filter};
use crate::press::Press;
use crate::puzzles::{Flaw, Imported, Leniency, MOST_PUZZLES, Puzzle, PuzzleGame, Seen};

/// With so many positions left out, the rest of a large file is unlikely to be better.
const MOST_LEFT_OUT: usize = 50_000;
/// How many lines are reported on, and how many of those in an error.
const MOST_REPORTS: usize = 1000;
const MOST_IN_ERROR: usize = 20;

/// What to take, and from where.
pub struct Sources<'a> {
    pub game: &'a PuzzleGame,
    pub files: &'a [PathBuf],
    pub filter: &'a Filter,
    pub leniency: Leniency,
    /// `None` for all.
    pub count: Option<usize>,
    pub exclude: &'a [Puzzle],
    /// What their credits must be printable with, if they are to be printed.
    pub press: Option<&'a Press>,
}

/// What has come of the positions so far.
#[derive(Default)]
pub struct Intake {
    pub puzzles: Vec<Puzzle>,
    /// Each by its place in its file, or by nothing if it is excluded.
    seen: Seen<Option<String>>,
    left_out: usize,
    excluded: usize,
    reports: Vec<String>,
    unreported: usize,
    could_trust: bool,
    could_allow_several: bool,
}

impl Sources<'_> {
    pub fn take(&self, run: &mut Run) -> Result<Intake> {
        let (rules, host) = (self.game.open()?, run.host);
        let mut files = Vec::new();
        for path in self.files {
            let entries = positions::entries(&*rules, path, host.open(path), self.filter, run)?;
            files.push(entries.map(move |entry| Ok::<_, Error>((path.as_path(), entry?))));
        }
        let mut entries = files.into_iter().flatten();
        let mut intake = Intake::default();
        for puzzle in self.exclude {
            intake.seen.meet(puzzle, None);
        }
        let count = self.count.unwrap_or(MOST_PUZZLES + 1);
        while intake.puzzles.len() < count && intake.left_out < MOST_LEFT_OUT {
            // Where most are passed over, larger batches keep every core busy.
            let size = (count - intake.puzzles.len()).max((intake.left_out + intake.excluded) / 8);
            let (paths, batch): (Vec<&Path>, Vec<Entry>) =
                entries.by_ref().take(size).collect::<Result<_>>()?;
            if batch.is_empty() {
                break;
            } else if batch.len() > MOST_PUZZLES {
                return Err(Error::input(format!(
                    "there are more than the {MOST_PUZZLES} positions that a pack can hold; \
                     choose some with --count, --tag or --rating"
                ))
                .about("count"));
            }
            let work = (self.game.clone(), batch, self.leniency);
            let verdicts = run.remembered(&work, |watcher| {
                Ok(self.game.import(&work.1, self.leniency, watcher))
            })?;
            for ((path, entry), verdict) in paths.into_iter().zip(&work.1).zip(verdicts) {
                if intake.puzzles.len() < count {
                    self.admit(&mut intake, path, entry, verdict)?;
                }
            }
        }
        if intake.puzzles.is_empty() {
            return Err(self.refusal(&intake));
        }
        Ok(intake)
    }

    fn admit(
        &self,
        intake: &mut Intake,
        path: &Path,
        entry: &Entry,
        verdict: std::result::Result<Imported, Flaw>,
    ) -> Result<()> {
        let place = format!("{}, line {}", inputs::name(path), entry.line);
        let Imported { puzzle, notes } = match verdict {
            Ok(imported) => imported,
            Err(flaw) => {
                let is_trustable = flaw.is_want_of_proof() && !entry.answer.is_empty();
                intake.could_trust |= is_trustable && !self.leniency.trust_key;
                intake.could_allow_several |=
                    flaw.is_several_answers() && !self.leniency.any_solutions;
                intake.leave_out(&place, entry, &flaw.to_string());
                return Ok(());
            }
        };
        match intake.seen.meet(&puzzle, Some(place.clone())) {
            Some(Some(first)) => intake.leave_out(&place, entry, &format!("it repeats {first}")),
            Some(None) => intake.excluded += 1,
            None => {
                for (press, text) in self.press.into_iter().cycle().zip(puzzle.credit.parts()) {
                    let checked = press.check_text(text, &place);
                    checked.map_err(|cause| Error::from(cause).about("fallback-font"))?;
                }
                notes
                    .iter()
                    .for_each(|note| intake.report(format!("{place}: {note}")));
                intake.puzzles.push(puzzle);
            }
        }
        Ok(())
    }

    fn refusal(&self, intake: &Intake) -> Error {
        let names = Vec::from_iter(self.files.iter().map(|path| inputs::name(path))).join(", ");
        let (option, refusal) = if intake.left_out > 0 {
            let mut lines = Vec::from_iter(intake.reports.iter().take(MOST_IN_ERROR).cloned());
            if intake.left_out > lines.len() {
                lines.push(format!("and {} more", intake.left_out - lines.len()));
            }
            let way_out = intake
                .remedies()
                .chain(["check the game and correct the file"]);
            let way_out = Vec::from_iter(way_out).join(", or ");
            (
                "file",
                format!("no puzzle is left:\n{}; {way_out}", lines.join("\n")),
            )
        } else if intake.excluded > 0 {
            (
                "exclude",
                format!("every puzzle of {names} is in an excluded pack; leave out an --exclude"),
            )
        } else if !self.filter.tags.is_empty() || self.filter.ratings.is_some() {
            let option = if self.filter.tags.is_empty() {
                "rating"
            } else {
                "tag"
            };
            (
                option,
                format!(
                    "no position in {names} has the tags and the rating that were asked for; \
                 check the spelling of each --tag, or widen --rating"
                ),
            )
        } else {
            (
                "file",
                format!("there are no positions in {names}; check that it is the right file"),
            )
        };
        Error::input(refusal).about(option)
    }
}

impl Intake {
    fn leave_out(&mut self, place: &str, entry: &Entry, reason: &str) {
        self.left_out += 1;
        self.report(match entry.credit.title.as_str() {
            "" => format!("{place}: left out: {reason}"),
            title => format!("{place} ({title}): left out: {reason}"),
        });
    }

    fn report(&mut self, report: String) {
        match self.reports.len() < MOST_REPORTS {
            true => self.reports.push(report),
            false => self.unreported += 1,
        }
    }

    fn remedies(&self) -> impl Iterator<Item = &'static str> {
        let remedies = [
            (
                self.could_trust,
                "add --trust-key to print the file's own answers, unproved",
            ),
            (
                self.could_allow_several,
                "add --any-solutions to allow several answers",
            ),
        ];
        (remedies.into_iter()).filter_map(|(helps, remedy)| helps.then_some(remedy))
    }

    /// What became of them all, and of each line that needs a word.
    pub fn notes(&self, count: Option<usize>) -> Vec<String> {
        let mut notes = self.reports.clone();
        if self.unreported > 0 {
            notes.push(format!("And {} more like these.", self.unreported));
        }
        let trusted = self
            .puzzles
            .iter()
            .filter(|puzzle| !puzzle.key.is_proved())
            .count();
        let counts = [
            (self.puzzles.len() - trusted, "proved"),
            (trusted, "with the source's answer, not proved"),
            (self.left_out, "left out"),
            (self.excluded, "in an excluded pack"),
        ];
        let counts = counts.iter().filter(|(count, _)| *count > 0);
        let counts = Vec::from_iter(counts.map(|(count, what)| format!("{count} {what}")));
        notes.insert(0, format!("Positions: {}.", counts.join("; ")));
        if let Some(count) = count.filter(|&count| self.puzzles.len() < count) {
            notes.push(match self.left_out < MOST_LEFT_OUT {
                true => format!("That is all there is, short of the {count} asked for."),
                false => format!("Reading stopped there, short of the {count} asked for."),
            });
        }
        notes.extend(
            self.remedies()
                .map(|remedy| format!("To keep more, {remedy}.")),
        );
        notes
    }
}
