//! What holds for every kind of document.

use super::pack::{Edition, KeyPlace, PackOptions, solution_sheet};
use super::*;
use crate::export::raster::Raster;
use crate::games::{self, CATALOGUE, GameOptions};
use crate::page::{Document, Frame, Length, Paper, Rect};
use crate::present::{KeyStyle, Printer};
use crate::press::{DocumentError, PageOptions, Press};
use crate::puzzles::{ClassRequest, Detail, KindId, Level, PuzzleGame, PuzzleRequest, Sheet};

fn request(game: &str, count: usize, levels: &[Level]) -> PuzzleRequest {
    let game = PuzzleGame::new(game, &GameOptions::default()).unwrap();
    PuzzleRequest {
        levels: levels.to_vec(),
        ..PuzzleRequest::new(game, count, 1)
    }
}

fn class_of_one(each: PuzzleRequest) -> ClassRequest {
    let sheet = Sheet {
        name: Some("Jo".into()),
        ..Sheet::default()
    };
    ClassRequest {
        each,
        sheets: vec![(sheet, None)],
    }
}

fn book() -> PackOptions {
    let mut options = PackOptions::default();
    options.paperback.trim = "6x9".parse().ok();
    options
}

/// One of each kind, all of Nim.
fn every_kind(press: &Press) -> Result<Vec<(&'static str, Document)>, DocumentError> {
    let info = games::find("nim")?;
    let settings = info.standard();
    let game = games::open(info, &settings)?;
    let board = |square: Option<f64>, one_piece, per_page| {
        let square = square.map(Length::mm);
        let options = BoardOptions {
            square,
            one_piece,
            per_page,
            pieces: true,
            ..BoardOptions::default()
        };
        board(press, &*game, &settings, &options).map(|board| board.document)
    };
    let few = request("nim", 2, &[Level::Easy]);
    let hints = PackOptions {
        hints: true,
        ..PackOptions::default()
    };
    let pack = Edition::new(press, &few.generate(&|_| ()).unwrap(), &hints)?;
    let many = request("nim", 30, &[Level::Beginner, Level::Easy])
        .generate(&|_| ())
        .unwrap();
    let book = Edition::new(
        press,
        &many,
        &PackOptions {
            per_page: Some(1),
            ..book()
        },
    )?;
    let class = class_of_one(few.clone()).generate(&|_| ()).unwrap();
    let class = class_set(press, &class, &[0], &ClassOptions::default())?;
    let finding = few.games[0]
        .solve(&["3,4,5"], Detail::Full)
        .unwrap()
        .remove(0);
    let lesson = Lesson::new(info, &LessonOptions::default(), press)?;
    let one_game = ManualOptions {
        games: vec!["nim".into()],
        ..ManualOptions::default()
    };
    let event = |knockout| {
        let options = TournamentOptions {
            knockout,
            ..TournamentOptions::default()
        };
        tournament(press, info, &settings, &vec![None; 4], &options)
    };
    Ok(vec![
        ("board", board(None, false, None)?),
        ("tiles", board(Some(30.0), false, None)?),
        ("one piece", board(Some(15.0), true, None)?),
        ("pencil boards", board(None, false, Some(1))?),
        (
            "diagram",
            diagram(
                press,
                &*game,
                super::DiagramSubject::of(&*game.begin(None)?),
                &DiagramOptions::default(),
            )?,
        ),
        ("rule sheet", rule_sheet(press, info, &settings)?),
        ("manual", manual(press, &one_game)?),
        ("puzzles", pack.puzzles),
        ("hints", pack.hints.unwrap()),
        ("key", pack.key.unwrap()),
        ("book", book.puzzles),
        (
            "solution",
            solution_sheet(press, &few.games[0], "3,4,5", finding)?,
        ),
        ("class sheets", class.puzzles),
        ("class key", class.key.unwrap()),
        ("lesson", lesson.pupil_sheets(press)?),
        ("teacher's notes", lesson.teacher_notes(press)?),
        ("round robin", event(false)?),
        ("knockout", event(true)?),
    ])
}

#[test]
fn a_title_never_hides_the_games_name() {
    let press = Press::for_tests(&PageOptions {
        title: Some("Friday".into()),
        ..PageOptions::default()
    });
    for (kind, document) in every_kind(&press).unwrap() {
        let text = document.pages[0].text();
        let (_, after) = text.split_once("Friday").expect(kind);
        assert!(
            after.split(' ').take(6).any(|word| word.starts_with("Nim")),
            "{kind}: {text}"
        );
    }
}

#[test]
fn rendered_ink_keeps_to_the_margin() {
    // At this resolution the margin is a whole number of dots, and a dot is 0.2 mm.
    const DPI: f64 = 128.0;
    let margin = Length::inch(0.5);
    let press = Press::for_tests(&PageOptions {
        paper: Some(Paper::LETTER),
        margin: Some(margin),
        // Its first letter has a tail to the left, and its second an accent above the line.
        title: Some("ЈǺ".into()),
        large_print: true,
        ..PageOptions::default()
    });
    for (kind, mut document) in every_kind(&press).unwrap() {
        let is_inside = |page: &Frame, ink: Option<Rect>, slack| {
            page.rect().inset(margin - slack).contains(ink.unwrap())
        };
        for page in &document.pages {
            let ink = page.ink_bounds();
            assert!(is_inside(page, ink, Length::ZERO), "{kind}: {ink:?}");
        }
        document.pages.truncate(1);
        document.bookmarks.clear();
        document.paper_only = true;
        let (page, ink) = (
            &document.pages[0],
            Raster::of_pdf(&document, DPI)[0].ink_bounds(),
        );
        assert!(is_inside(page, ink, Length::mm(0.01)), "{kind}: {ink:?}");
    }
}

fn large_print(paper: Paper) -> Press {
    Press::for_tests(&PageOptions {
        paper: Some(paper),
        large_print: true,
        ..PageOptions::default()
    })
}

fn assert_large_and_whole(document: &Document, name: &str) {
    for page in &document.pages {
        let (ink, smallest) = (page.ink_bounds().unwrap(), page.smallest_text().unwrap());
        assert!(
            page.rect().inset(Length::inch(0.25)).contains(ink),
            "{name}: {ink:?}"
        );
        assert!(Length::pt(16.0).fits(smallest), "{name}");
    }
}

#[test]
fn large_print_works_on_small_paper() {
    for paper in [Paper::A5, Paper::HALF_LETTER] {
        for (kind, document) in every_kind(&large_print(paper)).unwrap() {
            assert_large_and_whole(&document, kind);
        }
    }
}

#[test]
fn large_print_on_small_paper_holds_every_games_puzzles_after_its_rules() {
    let press = large_print(Paper::HALF_LETTER);
    let inside = press.area().inset(Length::mm(-1.0));
    let letters = |text: String| text.replace(char::is_whitespace, "");
    let no_key = PackOptions {
        key: Some(KeyPlace::None),
        ..PackOptions::default()
    };
    for info in CATALOGUE.iter().filter(|info| KindId::of(info).is_some()) {
        let variants = info
            .variants
            .iter()
            .map(|variant| vec![variant.id.to_owned()]);
        for variants in variants.chain([Vec::new()]) {
            let options = GameOptions {
                variants,
                ..GameOptions::default()
            };
            let game = PuzzleGame::new(info.id, &options).unwrap();
            let request = PuzzleRequest::new(game.clone(), 5, 1);
            let pack = pack::stand_ins(&press, &request).unwrap().unwrap();
            let sheets = Edition::new(&press, &pack, &no_key).unwrap().puzzles;
            let rules = Printer::new(&press, &game)
                .unwrap()
                .presenter
                .rules(&pack.puzzles)
                .unwrap();
            let last_rule = letters(rules.last().unwrap().text.to_string());
            assert!(
                letters(sheets.pages[0].text()).contains(&last_rule),
                "{game:?}"
            );
            for page in &sheets.pages {
                assert!(inside.contains(page.ink_bounds().unwrap()), "{game:?}");
            }
            assert_large_and_whole(&sheets, info.id);
        }
    }
}

#[test]
fn a_large_print_booklet_can_be_folded_from_half_letter() {
    let options = ManualOptions {
        games: vec!["roombas".into(), "cannon".into()],
        booklet: true,
        ..ManualOptions::default()
    };
    let booklet = manual(&large_print(Paper::HALF_LETTER), &options).unwrap();
    let text: String = booklet.pages.iter().map(Frame::text).collect();
    assert!(text.matches("Try it").count() >= 2);
}

/// The option that a refusal blames, and its words.
fn blame(result: Result<(), DocumentError>) -> (&'static str, String) {
    match result {
        Err(DocumentError::Option { option, problem }) => (option, problem),
        other => panic!("{other:?}"),
    }
}

#[test]
fn too_many_to_a_page_are_refused_without_the_search() {
    // Nobody could wait for this search.
    let endless = request("chess", 3000, &[Level::Expert]);
    let (press, per_page) = (large_print(Paper::A4), Some(9));
    let sheets = PackOptions {
        per_page,
        ..PackOptions::default()
    };
    let class = ClassOptions {
        per_page,
        ..ClassOptions::default()
    };
    for result in [
        sheets.check(&press, &endless),
        sheets.check(&press, &request("nim", 3000, &[])),
        PackOptions { per_page, ..book() }.check(&press, &endless),
        class.check(&press, &class_of_one(endless.clone())),
    ] {
        assert_eq!(blame(result).0, "per-page");
    }
    PackOptions::default().check(&press, &endless).unwrap();

    let mut author = book();
    author.paperback.author = Some("漢".into());
    let refusal = author.check(&press, &endless).unwrap_err().to_string();
    assert!(refusal.starts_with("--author: no font has"), "{refusal}");
}

#[test]
fn a_books_length_is_judged_from_a_sample() {
    let press = Press::for_tests(&PageOptions::default());
    let check = |count, key| {
        let mut options = PackOptions {
            key_style: Some(KeyStyle::Full),
            per_page: Some(1),
            key: Some(key),
            ..book()
        };
        options.paperback.trim = "8.5x11".parse().ok();
        options.check(&press, &request("nim", count, &[Level::Hard]))
    };
    // A page for each puzzle, and fewer than ten others. This trim takes from 24 to 590.
    assert!(blame(check(10, KeyPlace::None)).1.contains("at least 24"));
    check(24, KeyPlace::None).unwrap();
    check(580, KeyPlace::None).unwrap();
    assert!(blame(check(580, KeyPlace::Back)).1.contains("at most 590"));
}
