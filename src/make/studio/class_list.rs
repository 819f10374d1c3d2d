//! A roster as it was read, for a teacher to correct before anything is made.

use serde::Deserialize;
use serde_json::{Value, json};

use super::order::Order;
use crate::classroom::LevelCell;
use crate::make::builder::{self, key_of};
use crate::make::pupils::{Columns, PupilOptions};
use crate::make::readers::ReaderOptions;
use crate::make::{Error, Host, Result};
use crate::puzzles::Level;
use crate::templates::{Language, Templates};

#[derive(clap::Subcommand)]
enum Reading {
    Roster {
        #[command(flatten)]
        pupils: PupilOptions,
        #[arg(long)]
        level_column: Option<String>,
        #[command(flatten)]
        readers: ReaderOptions,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CorrectedPupil {
    name: String,
    level: Option<String>,
    #[serde(default)]
    large_print: bool,
    language: Option<String>,
}

/// The pupils of the order's roster, and how it was read. A cell that cannot be read is left blank.
pub fn read_class(order: &Order, host: &dyn Host) -> Result<Value> {
    let mut request = order.request.clone();
    request.words = vec!["roster".to_owned()];
    let root = builder::root::<Reading>();
    let (command, _) = builder::command(&root, &request.words)?;
    let is_known = |key: &str| command.get_arguments().any(|option| key_of(option) == key);
    request.options.retain(|(key, _)| is_known(key));
    let Reading::Roster {
        pupils,
        level_column,
        readers,
    } = request.parse()?;

    let columns = Columns {
        level: level_column.as_deref(),
        language: readers.language_column.as_deref(),
    };
    let roster = pupils.roster(columns, host)?;
    let languages = Templates::new(&[])?.languages()?;
    let code = |cell: &str| Language::named(&languages, cell).map(|language| &language.code);
    let roster =
        roster.ok_or_else(|| Error::usage("roster", "there is no class list; give a --roster"))?;
    let mut note = format!("{}.", roster.report);
    let unreadable = roster.pupils.iter().filter(|pupil| {
        pupil.level == LevelCell::Unreadable
            || pupil.large_print.is_none()
            || !pupil.language.is_empty() && code(&pupil.language).is_none()
    });
    let rows = Vec::from_iter(unreadable.map(|pupil| pupil.row.to_string())).join(", ");
    if !rows.is_empty() {
        note += &format!(
            " These rows have a level, a print size or a language that could not be read, which is left blank: {rows}."
        );
    }
    let pupils = roster.pupils.iter().map(|pupil| {
        let level = Level::ALL
            .into_iter()
            .find(|level| pupil.level == LevelCell::Rank(level.rank()));
        let large_print = pupil.large_print == Some(true);
        json!({"name": pupil.name, "level": level.map(Level::name), "largePrint": large_print, "language": code(&pupil.language)})
    });
    Ok(json!({"pupils": Value::from_iter(pupils), "note": note}))
}

/// A roster that `roster-verbatim` reads back as just these pupils.
pub fn class_file(pupils: &[CorrectedPupil]) -> Vec<u8> {
    let mut file = csv::Writer::from_writer(Vec::new());
    let rows = pupils.iter().map(|pupil| {
        let large_print = if pupil.large_print { "yes" } else { "" };
        [
            &*pupil.name,
            pupil.level.as_deref().unwrap_or_default(),
            large_print,
            pupil.language.as_deref().unwrap_or_default(),
        ]
    });
    for row in [["Name", "Level", "Large print", "Language"]]
        .into_iter()
        .chain(rows)
    {
        file.write_record(row).expect("memory takes any row");
    }
    file.into_inner().expect("memory needs no flushing")
}
