mod advice;
mod exports;
mod layouts;
mod workbooks;

use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const CLASS: [(&str, &str); 6] = [
    ("Zoë", "Adler"),
    ("José", "Núñez"),
    ("Søren", "Bækgaard"),
    ("Aoife", "O'Neill"),
    ("Mary Ann", "van der Berg"),
    ("Sam", "Lee"),
];

fn class() -> Vec<String> {
    CLASS
        .map(|(given, family)| format!("{given} {family}"))
        .into()
}

fn sample(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/rosters");
    std::fs::read(folder.join(name)).unwrap()
}

/// The class with `G`, `F` and `N` in `row` standing for given name, family name and number.
fn spelt(top: &str, row: &str) -> String {
    let rows = CLASS.iter().zip(1..).map(|((given, family), number)| {
        let fill = |c| match c {
            'G' => (*given).to_owned(),
            'F' => (*family).to_owned(),
            'N' => format!("{number}"),
            c => c.to_string(),
        };
        row.chars().map(fill).collect::<String>() + "\n"
    });
    top.to_owned() + &rows.collect::<String>()
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Roster, RosterError> {
    Roster::read(bytes.as_ref(), &Choices::default())
}

fn names_of(roster: Result<Roster, RosterError>) -> Result<Vec<String>, RosterError> {
    Ok(roster?.pupils.into_iter().map(|pupil| pupil.name).collect())
}

fn names(bytes: impl AsRef<[u8]>) -> Vec<String> {
    names_of(read(bytes)).unwrap()
}

fn with_columns(text: &str, columns: &[&str]) -> Result<Vec<String>, RosterError> {
    let choices = Choices {
        name_columns: columns.iter().map(|&column| column.to_owned()).collect(),
        ..Choices::default()
    };
    names_of(Roster::read(text.as_bytes(), &choices))
}

#[test]
fn every_sample_gives_the_same_class() {
    for file in [
        "plain.txt",
        "canvas.csv",
        "classroom.csv",
        "excel-unicode.txt",
        "excel-windows-1252.csv",
        "title-rows.csv",
        "workbook.xlsx",
    ] {
        assert_eq!(names_of(read(sample(file))), Ok(class()), "{file}");
    }
}

#[test]
fn awkward_names_and_other_scripts_stay_as_typed() {
    for file in ["awkward.txt", "scripts.txt"] {
        let text = String::from_utf8(sample(file)).unwrap();
        let mut lines: Vec<_> = text.lines().collect();
        for _ in 0..lines.len() {
            assert_eq!(names(lines.join("\n")), lines);
            lines.rotate_left(1);
        }
    }
}

#[test]
fn other_spellings_give_the_same_class() {
    for (top, row) in [
        ("", "F, G"),
        ("", "\"F, G\""),
        ("", "N. G F"),
        ("", "N) F, G"),
        ("", "N\tG F"),
        ("", "• G F"),
        ("", "  G \u{a0}F \n"),
        ("", "G F,"),
        ("", "G F, easy"),
        ("", "F, G, hard"),
        ("", "G F <pN@example.org>"),
        ("", "G F (2026N)"),
        ("", "N,G F,pN@example.org,5B,blue"),
        ("", "sN;F, G;7,5"),
        ("Class 5B\n", "G F"),
        ("5B\n\n", "G F"),
        ("Mrs Okafor's class\nYear 5\n", "G F"),
        ("# saved on Monday\n", "G F"),
        ("Name\n", "F, G"),
        ("Students\n\nName:\n", "G F"),
        ("Name,Level\n", "F, G,easy"),
        ("No, Name\n", "N, \"F, G\""),
        ("First name, Last name\n", "G, F"),
        ("sep=;\nSurname;Forename\n", "F;G"),
        ("sep=:\nSurname:Forename\n", "F:G"),
        ("sep=\t\nSurname\tForename\n", "F\tG"),
        ("| Pupil | Mark |\n|---|---|\n", "| G F | N |"),
        ("Surname    First name\n", "F    G"),
        ("Nr.;Name;Vorname\n", "N;F;G"),
        ("NOM;PRÉNOM;Classe\n", "F;G;CM2"),
        ("Nom de l'élève\tPrénom de l'élève\n", "F\tG"),
        ("Apellidos,Nombre\n", "F,G"),
        ("Alumno/a;Nota\n", "F, G;N"),
        ("Name,Surname\n", "G,F"),
        ("Ｎａｍｅ;Mark\n", "F,G;N"),
        ("Name,First name\n", "G F,G"),
        ("student_last_name,student_first_name\n", "F,G"),
        ("Parent name,Student's name\n", "Pat F,G F"),
        ("Student,Name\n", "sN,G F"),
        ("Oppilas,Pisteet\n", "G F,N"),
        (
            "Teacher:,Ms Okafor\n,\nFirst,Last,Notes\n",
            "G,F,\"one,\ntwo\"",
        ),
    ] {
        let text = spelt(top, row);
        assert_eq!(names_of(read(&text)), Ok(class()), "{text}");
    }
    assert_eq!(names(class().join(", ")), class());
    assert_eq!(names(spelt("```text\n", "G F") + "```"), class());
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    for end in ["\n", "\r\n", "\r"] {
        let text = spelt("Name\n", "G F").replace('\n', end);
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}{text}");
            let units = || text.encode_utf16();
            assert_eq!(names(&text), class());
            assert_eq!(
                names(units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
                class()
            );
            assert_eq!(
                names(units().flat_map(u16::to_be_bytes).collect::<Vec<_>>()),
                class()
            );
        }
        assert_eq!(names(encoding_rs::WINDOWS_1252.encode(&text).0), class());
    }
    assert_eq!(names("Zoe\u{308}"), ["Zoë"]);
    let russian = encoding_rs::WINDOWS_1251
        .encode("Дмитрий Иванов\nАнна Петрова")
        .0;
    assert_eq!(names(russian), ["Дмитрий Иванов", "Анна Петрова"]);
}

#[test]
fn oneroster_gives_only_present_pupils() {
    let top = "sourcedId,status,enabledUser,role,username,givenName,familyName,email\n\
        t1,active,true,teacher,tk,Tess,Kay,t@example.org\n\
        u8,tobedeleted,true,student,gg,Gil,Gone,g@example.org\n\
        u9,active,false,student,oo,Olly,Off,o@example.org\n";
    let roster = read(spelt(top, "uN,active,true,student,pN,G,F,pN@example.org")).unwrap();
    assert_eq!(
        roster.report.left_out,
        [(Reason::Adult, [2].into()), (Reason::Left, [3, 4].into())].into()
    );
    assert_eq!(names_of(Ok(roster)), Ok(class()));
}

#[test]
fn totals_and_test_accounts_are_not_pupils() {
    let text = spelt("Name\n", "G F") + "\"Student, Test\"\nName\n\nTotal: 6\n6 pupils\n";
    assert_eq!(names(text), class());
    assert_eq!(
        names("Surname,Forename\nDate,Yuki\nTotal,Ida"),
        ["Yuki Date", "Ida Total"]
    );
    assert_eq!(
        names("Franz List\nPupil 2\nMax"),
        ["Franz List", "Pupil 2", "Max"]
    );
    assert_eq!(names("Zoë\n\nJosé\nSam"), ["Zoë", "José", "Sam"]);
}

#[test]
fn given_names_come_first() {
    assert_eq!(
        names("King, Martin, Jr.\nSam Lee, Jr."),
        ["Martin King Jr.", "Sam Lee, Jr."]
    );
    assert_eq!(
        names("ADLER Zoë\nLE GALL Anne\nLEE Sam"),
        ["Zoë ADLER", "Anne LE GALL", "Sam LEE"]
    );
    assert_eq!(
        names("AJ Smith\nSam Lee\nBo Li"),
        ["AJ Smith", "Sam Lee", "Bo Li"]
    );
    assert_eq!(
        names("Primer apellido;Segundo apellido;Nombre\nRuiz;Sanz;Ana"),
        ["Ana Ruiz Sanz"]
    );
}

#[test]
fn levels_and_rows_are_kept() {
    use LevelCell::{Blank, Rank, Unreadable};
    let levels =
        |roster: Roster| -> Vec<_> { roster.pupils.iter().map(|p| (p.row, p.level)).collect() };
    assert_eq!(
        levels(read(sample("title-rows.csv")).unwrap()),
        [
            (4, Rank(2)),
            (5, Rank(4)),
            (6, Blank),
            (7, Rank(2)),
            (8, Rank(4)),
            (9, Blank)
        ]
    );
    assert_eq!(
        levels(read("Name;Niveau\n\n\nAl;schwer\n\nBo;1\nCy;B2").unwrap()),
        [(4, Rank(4)), (6, Rank(1)), (7, Unreadable)]
    );
    assert_eq!(
        levels(read("Al,3\nBo,expert").unwrap()),
        [(1, Blank), (2, Blank)]
    );
    assert_eq!(
        levels(read("Al, easy\nBo\nCy").unwrap()),
        [(1, Rank(2)), (2, Blank), (3, Blank)]
    );
}

#[test]
fn the_report_says_what_was_read() {
    assert_eq!(
        read(sample("classroom.csv")).unwrap().report.to_string(),
        "read 6 pupils from columns B (First Name) and A (Last Name); found no pupil in rows 2, 3"
    );
}

#[test]
fn ambiguous_columns_must_be_chosen() {
    let text = spelt("", "N,F,G");
    let error = read(&text).unwrap_err().to_string();
    assert!(
        error.contains("column B or C") && error.contains("--name-column"),
        "{error}"
    );
    assert_eq!(with_columns(&text, &["c", "2"]), Ok(class()));

    let finnish = spelt("Sukunimi;Etunimi\n", "F;G");
    assert_eq!(
        with_columns(&finnish, &["etunimi", "Sukunimi"]),
        Ok(class())
    );
    assert_eq!(
        with_columns(&text, &["Z"]),
        Err(RosterError::NoSuchColumn("Z".into()))
    );
}

#[test]
fn addresses_ids_and_marks_are_never_names() {
    let canvas = String::from_utf8(sample("canvas.csv")).unwrap();
    for column in ["B", "C", "D", "E", "F"] {
        assert_eq!(
            with_columns(&canvas, &[column]),
            Err(RosterError::NotNames(column.into()))
        );
    }
    for row in ["pN@example.org", "10N", "sN,pN@example.org"] {
        assert_eq!(read(spelt("", row)).unwrap_err(), RosterError::NoNames);
    }
    assert_eq!(
        names("Al 85%\nBo, 7\nc@example.org\nDi\nEd"),
        ["Al", "Bo", "Di", "Ed"]
    );
}

#[test]
fn files_that_are_not_rosters_are_refused() {
    use RosterError::*;
    let workbook = sample("workbook.xlsx");
    for (bytes, expected) in [
        (&b""[..], Empty),
        (b"\xef\xbb\xbf \r\n,,\r\n", Empty),
        (b"Name,Level\n", NoNames),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Binary(2)),
        (b"%PDF-1.7\n", NotAList),
        (b"{\\rtf1 Sam}", NotAList),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", DamagedWorkbook),
        (&workbook[..workbook.len() / 2], DamagedWorkbook),
        (b"Name,Notes\nAl,\"open\nBo,\n", OpenQuote(2)),
        (b"\xef\xbb\xbfAl\nJos\xe9", DamagedName(2)),
    ] {
        assert_eq!(read(bytes).unwrap_err(), expected);
    }
}

#[test]
fn limits_hold() {
    use RosterError::*;
    assert_eq!(names("Al\n".repeat(MAX_PUPILS)).len(), MAX_PUPILS);
    assert_eq!(read("Al\n".repeat(1001)).unwrap_err(), TooManyPupils(1001));
    assert_eq!(read("Al\n".repeat(5001)).unwrap_err(), TooManyRows);
    assert_eq!(read("a".repeat(121)).unwrap_err(), LongName(1));
    assert_eq!(
        read(vec![b'a'; MAX_ROSTER_BYTES + 1]).unwrap_err(),
        TooLarge
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn no_jumble_of_cells_panics_or_lets_an_address_out(
        text in "(Name|First|Last|Level|sep=|Zoë|Lee|kid@example\\.org|90210|easy|[,;\t\"\n\r <(.1]){0,40}"
    ) {
        let said = match read(&text) {
            Ok(roster) => format!("{:?} {}", roster.pupils, roster.report),
            Err(error) => error.to_string(),
        };
        prop_assert!(!said.contains("@example.org") && !said.contains("90210"), "{said}");
    }

    #[test]
    fn no_bytes_panic(bytes in prop::collection::vec(any::<u8>(), 0..60)) {
        if let Ok(roster) = read(bytes) {
            prop_assert!(roster.pupils.iter().all(|pupil| !pupil.name.is_empty()));
        }
    }
}

#[test]
fn large_print_is_asked_for_in_a_column_or_a_note() {
    let wanted = |text: &str| {
        let pupils = read(text).unwrap().pupils;
        assert_eq!(
            Vec::from_iter(pupils.iter().map(|pupil| &pupil.name)),
            ["Al Ng", "Bo Li", "Cy Po"]
        );
        Vec::from_iter(pupils.iter().map(|pupil| pupil.large_print))
    };
    for (heading, yes, no) in [
        ("Large print", "yes", "no"),
        ("LARGE-PRINT?", "x", ""),
        ("Large print (Y/N)", "Y", "N"),
        ("Large type", "TRUE", "FALSE"),
        ("Large print", "✓", "-"),
        ("Großdruck", "ja", "nein"),
        ("Gros caractères", "oui", "non"),
        ("Letra grande", "sí", "no"),
        ("Print size", "Large", "12pt"),
        ("Notes", "Large print", "Sits at the front"),
    ] {
        let text = format!("Name,{heading}\nAl Ng,{no}\nBo Li,{yes}\nCy Po,\n");
        assert_eq!(wanted(&text), [false, true, false].map(Some), "{heading}");
    }
    let unheaded = "Al Ng,easy\nBo Li,hard,large print\nCy Po,easy\n";
    assert_eq!(wanted(unheaded), [false, true, false].map(Some));
    assert_eq!(
        wanted("Al Ng\nBo Li, large print\nCy Po\n"),
        [false, true, false].map(Some)
    );
    let unclear = "Name,Large print\nAl Ng,\nBo Li,ask his mother\nCy Po,?\n";
    assert_eq!(wanted(unclear), [Some(false), None, None]);
}
