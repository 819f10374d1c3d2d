//! Spreadsheets and zip files: sound, damaged and hostile.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

fn zipped(parts: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let quickly = SimpleFileOptions::default().compression_level(Some(1));
    for (path, contents) in parts {
        zip.start_file(path.as_ref(), quickly).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook of named sheets, each given as the XML of its rows.
fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    const RELATION: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut parts = Vec::new();
    let mut add = |path: &str, xml: String| parts.push((path.to_owned(), xml));
    let (mut listed, mut related) = (String::new(), String::new());
    for (id, (name, rows)) in sheets.iter().enumerate() {
        listed += &format!(r#"<sheet name="{name}" sheetId="{id}" r:id="s{id}"/>"#);
        related += &format!(
            r#"<Relationship Id="s{id}" Type="{RELATION}/worksheet" Target="worksheets/{id}.xml"/>"#
        );
        let xml = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
        add(&format!("xl/worksheets/{id}.xml"), xml);
    }
    let root = format!(
        r#"<Relationship Id="w" Type="{RELATION}/officeDocument" Target="xl/workbook.xml"/>"#
    );
    add(
        "_rels/.rels",
        format!("<Relationships>{root}</Relationships>"),
    );
    add(
        "xl/_rels/workbook.xml.rels",
        format!("<Relationships>{related}</Relationships>"),
    );
    add(
        "xl/workbook.xml",
        format!(r#"<workbook xmlns:r="{RELATION}"><sheets>{listed}</sheets></workbook>"#),
    );
    zipped(&parts)
}

fn cell(at: &str, text: &str) -> String {
    format!(r#"<row><c r="{at}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
}

/// An .ods file whose last sheet has these rows, after a hidden sheet.
fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content>
        <style:style style:name="ta2"><style:table-properties table:display="false"/></style:style>
        <table:table table:name="Old" table:style-name="ta2">{}</table:table>
        <table:table table:name="5B">{rows}</table:table></office:document-content>"#,
        ods_row("", "", "Name")
    );
    zipped(&[("content.xml", content)])
}

fn ods_row(of_row: &str, of_cell: &str, text: &str) -> String {
    let cell = format!("<table:table-cell {of_cell}><text:p>{text}</text:p></table:table-cell>");
    format!("<table:table-row {of_row}>{cell}</table:table-row>")
}

#[test]
fn a_workbooks_sheet_is_found_or_chosen() {
    let list = |name| cell("B2", "Name") + &cell("B3", name);
    let notes = cell("A1", "Bring pencils");
    let bytes = workbook(&[("Notes", &notes), ("5A", &list("Al")), ("5B", &list("Bo"))]);
    let from = |sheet: &str| {
        let choices = Choices {
            sheet: Some(sheet.to_owned()),
            ..Choices::default()
        };
        names_of(Roster::read(&bytes, &choices))
    };
    assert_eq!(names(&bytes), ["Al"]);
    assert_eq!(read(&bytes).unwrap().report.sheet.as_deref(), Some("5A"));
    assert_eq!(from("5b").unwrap(), ["Bo"]);
    assert!(
        from("6C")
            .unwrap_err()
            .to_string()
            .ends_with("Notes, 5A, 5B")
    );
}

#[test]
fn every_sheet_that_an_error_lists_can_be_pasted() {
    let sheets = [
        ("Year 5 (A)", "Al"),
        ("1.1", "Bo"),
        ("11", "Cy"),
        ("Ms O'Kay", "Di"),
    ];
    let cells = sheets.map(|(sheet, name)| (sheet, cell("A1", name)));
    let bytes = workbook(&cells.each_ref().map(|(sheet, xml)| (*sheet, xml.as_str())));
    let from = |sheet: &str| {
        let choices = Choices {
            sheet: Some(sheet.into()),
            ..Choices::default()
        };
        names_of(Roster::read(&bytes, &choices))
    };
    let error = from("6C").unwrap_err().to_string();
    let listed = error.rsplit(": ").next().unwrap().split([',', ' ']);
    let read: Vec<_> = listed
        .filter(|word| !word.is_empty())
        .flat_map(|word| from(word).unwrap())
        .collect();
    assert_eq!(read, ["Al", "Bo", "Cy", "Di"]);
}

#[test]
fn an_xls_keeps_its_numbers_and_hidden_rows() {
    let roster = read(sample("workbook.xls")).unwrap();
    let levels: Vec<_> = roster.pupils.iter().map(|pupil| pupil.level).collect();
    assert_eq!(levels, [2, 4, 5, 2, 3, 4].map(LevelCell::Rank));
    assert_eq!(roster.report.sheet.as_deref(), Some("5 B"));
    assert_eq!(
        roster.report.left_out,
        [(Reason::Hidden, [3].into()), (Reason::Left, [6].into())].into()
    );
    assert_eq!(names_of(Ok(roster)), Ok(class()));
}

#[test]
fn an_ods_keeps_its_repeats_and_hidden_rows() {
    let comment =
        "</text:p><office:annotation><text:p>allergic</text:p></office:annotation><text:p>";
    let rows = [
        ods_row(r#"table:number-rows-repeated="3""#, "", ""),
        ods_row(
            "",
            "",
            "Zo&#235;<text:s/><text:span>O&apos;</text:span>Neill",
        ),
        ods_row(r#"table:visibility="filter""#, "", "Hugo Hidden"),
        ods_row(
            r#"table:number-rows-repeated="2""#,
            "",
            &format!("Sam Lee{comment}"),
        ),
    ];
    let roster = read(ods(&rows.concat())).unwrap();
    assert_eq!(
        roster.report.left_out,
        [(Reason::Hidden, [5].into())].into()
    );
    assert_eq!(
        names_of(Ok(roster)).unwrap(),
        ["Zoë O'Neill", "Sam Lee", "Sam Lee"]
    );
}

#[test]
fn a_zip_is_read_only_if_it_is_a_oneroster() {
    let users =
        "sourcedId,enabledUser,givenName,familyName\na,true,Al,Ash\nb,true,Bo,Bay\nc,true,Cy,Cox";
    let roles = "status,userSourcedId,role\n,a,aide\n,a,student\ntobedeleted,b,student";
    assert_eq!(
        names(zipped(&[
            ("sis/users.csv", users),
            ("sis/roles.csv", roles)
        ])),
        ["Al Ash"]
    );
    let with_roles = "sourcedId,enabledUser,role,givenName\na,true,teacher,Al\nb,true,student,Bo";
    assert_eq!(names(zipped(&[("users.csv", with_roles)])), ["Bo"]);
    assert_eq!(
        read(zipped(&[("users.csv", users)])).unwrap_err(),
        RosterError::NoRoles
    );
    assert_eq!(
        read(zipped(&[("photo.jpg", "")])).unwrap_err(),
        RosterError::OtherArchive
    );
}

#[test]
fn a_small_file_cannot_ask_for_much_memory() {
    use RosterError::*;
    let padded = workbook(&[("5B", &" ".repeat(50_000_001))]);
    assert_eq!(read(padded).unwrap_err(), UnpacksTooLarge);
    let far_corner = cell("A1", "Sam Lee") + &cell("XFD1048576", "stray");
    assert_eq!(names(workbook(&[("5B", &far_corner)])), ["Sam Lee"]);

    let (rows, columns) = (
        r#"table:number-rows-repeated="4000000000""#,
        r#"table:number-columns-repeated="4000000000""#,
    );
    assert_eq!(
        read(ods(&ods_row(rows, "", "Al"))).unwrap_err(),
        TooManyRows
    );
    assert_eq!(
        read(ods(&ods_row(rows, columns, " ").repeat(9))).unwrap_err(),
        Empty
    );
    let long = ods_row(rows, columns, &"a".repeat(100_000));
    assert_eq!(read(ods(&long)).unwrap_err(), UnpacksTooLarge);
    let users = zipped(&[("users.csv", "a".repeat(MAX_ROSTER_BYTES + 1))]);
    assert_eq!(read(users).unwrap_err(), TooLarge);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn no_damage_to_a_file_panics(
        file in prop::sample::select(&["excel-97.xls", "libreoffice.ods", "oneroster-1.2.zip"][..]),
        damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..12),
    ) {
        let mut bytes = sample(&format!("exports/{file}"));
        for (at, byte) in damage {
            *at.get_mut(&mut bytes) = byte;
        }
        if let Ok(names) = names_of(read(bytes)) {
            prop_assert!(names.iter().all(|name| !name.is_empty()));
        }
    }

    #[test]
    fn no_cell_of_a_workbook_panics(
        at in "[A-Z]{0,9}[0-9]{0,12}", kind in "s|n|b|e|d|str|", value in "-?[0-9]{0,22}|Sam"
    ) {
        let row = format!(r#"<row><c r="{at}" t="{kind}" s="{value}"><v>{value}</v></c></row>"#);
        if let Ok(names) = names_of(read(workbook(&[("5B", &row)]))) {
            prop_assert_eq!(names.len(), 1);
        }
    }
}
