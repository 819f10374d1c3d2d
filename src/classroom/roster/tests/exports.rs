//! One file for each kind of export, with the names that it must give.

use serde_json::{Map, Value};

use super::*;

fn export(file: &str, choices: &Choices) -> Result<Roster, RosterError> {
    Roster::read(&sample(&format!("exports/{file}")), choices)
}

fn expected() -> Map<String, Value> {
    serde_json::from_slice(&sample("exports/expected.json")).unwrap()
}

#[test]
fn every_export_gives_its_names_or_its_message() {
    for (file, expected) in expected() {
        let choices = Choices {
            encoding: file.starts_with("macroman").then(|| "macintosh".into()),
            roles: Some(sample("exports/oneroster-1.2/roles.csv")),
            ..Choices::default()
        };
        match names_of(export(&file, &choices)) {
            Ok(names) => assert_eq!(Value::from(names), expected, "{file}"),
            Err(error) => {
                let word = expected["message"].as_str();
                assert!(
                    word.is_some_and(|word| error.to_string().contains(word)),
                    "{file}: {error}"
                );
            }
        }
    }
}

#[test]
fn the_note_says_who_was_left_out_and_why() {
    for (file, ending) in [
        ("filtered.xlsx", "; left out hidden rows 3, 6, 8"),
        (
            "status-dropped.csv",
            "; left out rows 3, 7 as no longer in the class",
        ),
        (
            "oneroster-1.2.zip",
            "; left out rows 2, 5, 8 as staff or family",
        ),
        (
            "unknown-heading.csv",
            "; took row 1 for headings (if it is a pupil, add headings above it)",
        ),
        (
            "teams-attendance.csv",
            "; left out rows 11, 21 as staff or family; \
             left out rows 22, 23, 24, 25, 26, 27, 28 as listed already",
        ),
    ] {
        let note = export(file, &Choices::default())
            .unwrap()
            .report
            .to_string();
        assert!(note.ends_with(ending), "{note}");
    }
}

#[test]
fn a_guessed_encoding_is_shown_and_can_be_corrected() {
    let roster = export("macroman-crlf.csv", &Choices::default()).unwrap();
    let note = roster.report.to_string();
    let is_shown = |pupil: &Pupil| !pupil.name.is_ascii() && note.contains(&pupil.name);
    assert!(roster.pupils.iter().any(is_shown), "{note}");

    let offered = note.split("--roster-encoding ").nth(1).unwrap();
    let named = |name: &str| {
        let choices = Choices {
            encoding: Some(name.into()),
            ..Choices::default()
        };
        export("macroman-crlf.csv", &choices)
    };
    let offered = offered.split([',', ' ', ')']).filter(|word| word.len() > 2);
    let firsts: Vec<_> = offered
        .map(|name| named(name).unwrap().pupils.remove(0).name)
        .collect();
    assert!(firsts.contains(&"Chloé Bérardin".into()), "{firsts:?}");
    assert_eq!(named("Mac Roman").unwrap().report.guessed_encoding, None);
    assert_eq!(named("ansi").unwrap_err().option(), "roster-encoding");
    assert_eq!(named("utf-8").unwrap_err().option(), "roster-encoding");
}

#[test]
fn the_users_region_settles_a_short_list() {
    // The same bytes are a name in each of these code pages.
    for (locale, name) in [("hu_HU.UTF-8", "Győző"), ("pt-PT", "Gyõzõ")] {
        let choices = Choices {
            locale: locale.into(),
            ..Choices::default()
        };
        assert_eq!(
            names_of(Roster::read(b"Gy\xf5z\xf5", &choices)).unwrap(),
            [name]
        );
    }
}
