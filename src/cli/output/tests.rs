use std::fs;
use std::path::Path;

use super::writer::{Saved, save};
use super::*;
use crate::cli::console::Console;
use crate::cli::printout::Part;
use crate::page::{Document, Frame, Size};

fn blank(pages: usize) -> Document {
    Document::new("Blank", vec![Frame::new(Size::mm(20.0, 20.0)); pages])
}

fn pack_with_key(key: Document) -> Printout {
    let mut printout = Printout::new("chomp", blank(2));
    printout.documents.push((Part::Key, key));
    printout.pack = Some(b"{}".to_vec());
    printout
}

fn write_to(path: &Path, printout: Printout) -> miette::Result<Saved> {
    save(
        &[(printout, Destination::file(path).unwrap())],
        &Context::new(Console::new(true)),
    )
}

fn names(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn the_extension_picks_the_files() {
    let cases: [(&str, &[&str]); 4] = [
        ("v1.2.pdf", &["v1.2-key.pdf", "v1.2.json", "v1.2.pdf"]),
        ("a.SVG", &["a-01.SVG", "a-02.SVG", "a-key.SVG", "a.json"]),
        ("a.png", &["a-01.png", "a-02.png", "a-key.png", "a.json"]),
        ("a.json", &["a.json"]),
    ];
    for (file, expected) in cases {
        let folder = tempfile::tempdir().unwrap();
        write_to(&folder.path().join(file), pack_with_key(blank(1))).unwrap();
        assert_eq!(names(folder.path()), expected);
    }
    assert!(Destination::file(Path::new("a.docx")).is_err());
    assert!(Destination::file(Path::new("folder/")).is_err());
}

#[test]
fn a_default_name_is_safe_and_marks_the_contents() {
    assert_eq!(
        Destination::default().name("../Chomp: seed 42", 0xabcdef << 40),
        "chomp-seed-42-abcdef"
    );
}

#[test]
fn a_file_that_cannot_land_brings_back_those_already_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let sheets = folder.path().join("a.pdf");
    fs::write(&sheets, "earlier sheets").unwrap();
    fs::create_dir(folder.path().join("a.json")).unwrap();
    let error = write_to(&sheets, pack_with_key(blank(1))).unwrap_err();
    assert!(error.to_string().contains("a.json"));
    assert_eq!(fs::read_to_string(&sheets).unwrap(), "earlier sheets");
    assert_eq!(names(folder.path()), ["a.json", "a.pdf"]);
}

#[test]
fn a_key_that_fails_leaves_no_sheets_and_no_new_folder() {
    let folder = tempfile::tempdir().unwrap();
    let key = Document::new(
        "Key",
        vec![Frame::deferred(Size::ZERO, || Err("bad word".into()))],
    );
    assert!(write_to(&folder.path().join("new/deep/a.pdf"), pack_with_key(key)).is_err());
    assert!(names(folder.path()).is_empty());
}

#[test]
fn an_input_is_never_replaced_under_any_spelling() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("sub")).unwrap();
    let pack = folder.path().join("a.json");
    fs::write(&pack, "volume one").unwrap();
    let context = Context::new(Console::new(true));
    context.inputs.text(&pack, 1).unwrap();
    let destination = Destination::file(&folder.path().join("sub/../a.pdf")).unwrap();
    let error = save(&[(pack_with_key(blank(1)), destination)], &context).unwrap_err();
    assert!(error.to_string().contains("inputs"));
    assert_eq!(fs::read_to_string(&pack).unwrap(), "volume one");
    assert_eq!(names(folder.path()), ["a.json", "sub"]);
}

#[test]
fn two_printouts_cannot_share_a_name() {
    let folder = tempfile::tempdir().unwrap();
    let twin = || {
        (
            Printout::new("", blank(1)),
            Destination::file(&folder.path().join("a.pdf")).unwrap(),
        )
    };
    assert!(save(&[twin(), twin()], &Context::new(Console::new(true))).is_err());
    assert!(names(folder.path()).is_empty());
}

#[test]
fn only_files_that_could_be_taken_for_ours_count_as_lookalikes() {
    let folder = tempfile::tempdir().unwrap();
    for file in [
        "a-03.svg",
        "a-key-01.svg",
        "a.svg",
        "a-big.svg",
        "ab.svg",
        "a-03.png",
        "a-key.pdf",
        "a-03.pdf",
    ] {
        fs::write(folder.path().join(file), "").unwrap();
    }
    let found = |file: &str| {
        Destination::file(&folder.path().join(file))
            .unwrap()
            .lookalikes("a".as_ref())
    };
    assert_eq!(
        found("a.svg"),
        ["a-03.svg", "a-key-01.svg", "a.svg"].map(|file| folder.path().join(file))
    );
    assert_eq!(found("a.pdf"), [folder.path().join("a-key.pdf")]);
}
