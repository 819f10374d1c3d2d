//! The flags that plan a term, or continue one.

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::ValueHint;
use clap::builder::RangedU64ValueParser;

use super::error::Error;
use super::run::Run;
use super::{Result, inputs, packs};
use crate::puzzles::{ClassRequest, MOST_WEEKS, Pack, TermRequest};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Term")]
pub struct TermOptions {
    /// Plan a term of this many weeks, in which no pupil meets a puzzle twice
    #[arg(long, value_name = "N", value_parser = week())]
    weeks: Option<usize>,

    /// Plan the rest of this term again, for a new roster or new levels
    #[arg(id = "continue", long, value_name = "TERM.json", value_hint = ValueHint::FilePath)]
    continued: Option<PathBuf>,

    /// The first week to plan again; the earlier ones stay as they were
    #[arg(long, value_name = "K", value_parser = week())]
    from_week: Option<usize>,
}

fn week() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MOST_WEEKS as u64)
}

impl TermOptions {
    /// The whole of the term that is continued. Its new pack may take the old one's place.
    pub fn continued(&self, run: &mut Run) -> Result<Option<Pack>> {
        let Some(path) = &self.continued else {
            return match self.from_week {
                Some(_) => Err(Error::usage(
                    "continue",
                    "--from-week needs a term; add --continue with its pack file",
                )),
                None => Ok(None),
            };
        };
        let term = packs::read(path, run).map_err(|error| error.about("continue"))?;
        if term.weeks() == 0 {
            let name = inputs::name(path);
            let refusal = format!(
                "{name} is not a term; give a pack that was made with --weeks, or give this one to --exclude"
            );
            return Err(Error::input(refusal).in_file(&name).about("continue"));
        }
        run.sink.supersede(path);
        Ok(Some(term))
    }

    /// `None` for a single class set.
    pub fn request(
        &self,
        class: &ClassRequest,
        continued: Option<&Pack>,
        keeps_levels: bool,
    ) -> Result<Option<TermRequest>> {
        let (games, weeks) = (
            class.each.games.len(),
            self.weeks.or(continued.map(Pack::weeks)),
        );
        if games > weeks.unwrap_or(1) {
            let refusal = format!(
                "games take turns week by week; for {games} games, give --weeks {games} or more"
            );
            return Err(Error::usage("weeks", refusal));
        }
        let Some(weeks) = weeks else { return Ok(None) };
        Ok(Some(TermRequest {
            class: class.clone(),
            weeks,
            earlier: continued.map(|term| self.kept(term, weeks)).transpose()?,
            keeps_levels,
        }))
    }

    fn kept(&self, term: &Pack, weeks: usize) -> Result<Pack> {
        let (had, next) = (term.weeks(), term.weeks() + 1);
        let (option, refusal) = match self.from_week {
            None => (
                "from-week",
                "the first week to plan again is missing; add --from-week".to_owned(),
            ),
            Some(from) if from > next => (
                "from-week",
                format!("the term stops at week {had}; give a --from-week from 1 to {next}"),
            ),
            Some(from) if from > weeks => (
                "weeks",
                format!(
                    "a term of {weeks} weeks has no week {from}; to lengthen it, give --weeks {from} or more"
                ),
            ),
            Some(from) => return Ok(term.before_week(from)),
        };
        Err(Error::usage(option, refusal))
    }
}

/// What a term that is continued from this week keeps, and who comes and goes.
pub fn changes(term: &Pack, week: usize) -> Option<String> {
    let class = |week| {
        let sheets = term
            .sheets
            .iter()
            .filter(|one| one.week == Some(week) && !one.spare);
        BTreeMap::from_iter(sheets.filter_map(|sheet| Some((sheet.pupil?, &sheet.name))))
    };
    let mut note = match week {
        1 => return None,
        2 => "Week 1 stays as it was, and is not written again.".to_owned(),
        _ => format!(
            "Weeks 1 to {} stay as they were, and are not written again.",
            week - 1
        ),
    };
    let (before, after) = (class(week - 1), class(week));
    for (change, these, others) in [("Joined", &after, &before), ("Left", &before, &after)] {
        let changed = these
            .iter()
            .filter(|(pupil, _)| !others.contains_key(pupil));
        let names = Vec::from_iter(
            changed.map(|(pupil, &name)| name.clone().unwrap_or(format!("sheet {pupil}"))),
        );
        if !names.is_empty() {
            note += &format!(" {change}: {}.", names.join(", "));
        }
    }
    Some(note)
}
