//! The ways to correct a reading: options pasted from a message, and a list taken as it stands.

use super::*;

/// The names that come of each `--name-column` in the error or the note, pasted up to the next space.
fn pasting(text: &str) -> Vec<Vec<String>> {
    let message = read(text).map_or_else(|error| error.to_string(), |read| read.report.to_string());
    let pasted = |advice: &str| {
        let value = advice
            .split([' ', ')'])
            .next()
            .unwrap()
            .trim_end_matches(',');
        assert!(
            value
                .chars()
                .all(|c| c.is_alphanumeric() || ",-".contains(c)),
            "{value}"
        );
        with_columns(text, &value.split(',').collect::<Vec<_>>()).unwrap()
    };
    message
        .split("--name-column ")
        .skip(1)
        .map(pasted)
        .collect()
}

#[test]
fn some_advice_in_each_message_gives_the_class() {
    for (top, row) in [
        ("", "F;G"),
        ("", "N,F,G"),
        ("", "G F,Pat F"),
        ("", "F, G, Pat F"),
        ("Perekonnanimi;Eesnimi\n", "F;G"),
        ("Class 5B\n\nPere's \"nimi\";Ees nimi (1st!)\n", "F;G"),
        ("Nr;Perekonnanimi;Eesnimi\n", "N;F;G"),
        ("Oppilas\n", "G F"),
        ("Oppilas\n", "F, G"),
        ("First name;Sukunimi\n", "G;F"),
        ("Etunimi;Surname\n", "G;F"),
        ("First name,Last name,First name,Last name\n", "Pat,F,G,F"),
        ("Name,Name\n", "Pat F,G F"),
        (
            "sourcedId,enabledUser,givenName,familyName\n",
            "uN,true,G,F",
        ),
    ] {
        let text = spelt(top, row);
        let outcomes = pasting(&text);
        assert!(outcomes.contains(&class()), "{text}{outcomes:?}");
    }
}

#[test]
fn the_first_advice_makes_no_pupil_of_the_headings() {
    let text = spelt("Perekonnanimi;Eesnimi\n", "F;G");
    assert_eq!(pasting(&text)[0][0], "Adler Zoë");
    let by_letters = Choices {
        name_columns: vec!["B".into(), "A".into()],
        ..Choices::default()
    };
    let note = Roster::read(text.as_bytes(), &by_letters)
        .unwrap()
        .report
        .to_string();
    assert!(
        note.ends_with("give --name-column Eesnimi,Perekonnanimi)"),
        "{note}"
    );
}

#[test]
fn a_clear_list_gets_no_advice() {
    for (top, row) in [
        ("", "G F"),
        ("", "G"),
        ("", "G F,blue"),
        ("First name,Class\n", "G,5B"),
    ] {
        assert_eq!(pasting(&spelt(top, row)), Vec::<Vec<String>>::new());
    }
}

#[test]
fn an_error_names_the_option_that_mends_it() {
    let option = |text: &str, choices| {
        Roster::read(text.as_bytes(), &choices)
            .unwrap_err()
            .option()
    };
    let plain = Choices::default;
    assert_eq!(option("", plain()), "roster");
    assert_eq!(option("Al;Ash\nBo;Bay", plain()), "name-column");
    assert_eq!(
        option(
            "Al",
            Choices {
                level_column: Some("Z".into()),
                ..plain()
            }
        ),
        "level-column"
    );
    assert_eq!(
        option(
            "Al",
            Choices {
                sheet: Some("5B".into()),
                ..plain()
            }
        ),
        "roster-sheet"
    );
}

fn verbatim(text: &[u8]) -> Vec<Pupil> {
    let choices = Choices {
        verbatim: true,
        ..Choices::default()
    };
    Roster::read(text, &choices).unwrap().pupils
}

#[test]
fn a_plain_list_can_be_taken_as_it_stands() {
    let lines = ["Class 5B", "Total", "Lee, Sam", "1. Al; Bo"];
    let pupils = verbatim(lines.join("\n").as_bytes());
    assert!(pupils.iter().map(|pupil| &pupil.name).eq(lines));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn a_corrected_list_comes_back_as_it_was_given(class in prop::collection::vec(
        (r#"(Total|Teacher|Name|Level|Smith, John|LEE Sam|1\. Zoë|20261|a@b\.c|N/A|, "x|sep=|[-,;|"(:]){1,3}"#, 0..=5_usize),
        1..6,
    )) {
        let mut csv = csv::Writer::from_writer(b"Name,Level\n".to_vec());
        for (name, rank) in &class {
            csv.write_record([name, ["", "beginner", "easy", "medium", "hard", "expert"][*rank]]).unwrap();
        }
        let level = |rank| if rank == 0 { LevelCell::Blank } else { LevelCell::Rank(rank) };
        let given: Vec<_> = class.into_iter().map(|(name, rank)| (name, level(rank))).collect();
        let read = verbatim(&csv.into_inner().unwrap()).into_iter();
        prop_assert_eq!(read.map(|pupil| (pupil.name, pupil.level)).collect::<Vec<_>>(), given);
    }
}
