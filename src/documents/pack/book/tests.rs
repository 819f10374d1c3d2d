use crate::documents::pack::{Edition, KeyPlace, PackOptions};
use crate::documents::paperback::PaperbackOptions;
use crate::export::raster::Raster;
use crate::games::GameOptions;
use crate::page::{Color, Document, Item, Length, PageNumbers, Point};
use crate::present::KeyStyle;
use crate::press::{DocumentError, PageOptions, Press};
use crate::puzzles::{Level, Pack, Puzzle, PuzzleGame, PuzzleRequest};

fn request(games: &[&str], count: usize) -> PuzzleRequest {
    let games: Vec<_> = games
        .iter()
        .map(|name| PuzzleGame::new(name, &GameOptions::default()).unwrap())
        .collect();
    PuzzleRequest {
        games: games.clone(),
        ..PuzzleRequest::new(games[0].clone(), count, 1)
    }
}

fn book(pack: &Pack, trim: &str, options: PackOptions) -> Result<Document, DocumentError> {
    let options = PackOptions {
        paperback: PaperbackOptions {
            trim: trim.parse().ok(),
            ..PaperbackOptions::default()
        },
        ..options
    };
    Ok(Edition::new(&Press::for_tests(&PageOptions::default()), pack, &options)?.puzzles)
}

/// One puzzle to a page and no answers, so that each puzzle adds a page.
fn sparse_book(count: usize, trim: &str) -> Result<Document, DocumentError> {
    let one = request(&["roombas"], 1)
        .generate(&|_| ())
        .unwrap()
        .puzzles
        .remove(0);
    let pack = Pack::new(
        1,
        (1..=count)
            .map(|number| Puzzle {
                number,
                ..one.clone()
            })
            .collect(),
    );
    book(
        &pack,
        trim,
        PackOptions {
            per_page: Some(1),
            key: Some(KeyPlace::None),
            ..PackOptions::default()
        },
    )
}

/// The narrowest inside and outside margins, in inches, of a book's first and last pages as rendered.
fn margins_of_ink(mut book: Document) -> (f64, f64) {
    book.pages.drain(8..book.pages.len() - 4);
    let width = book.pages[0].width();
    let margins = Raster::of_pdf(&book, 72.0)
        .into_iter()
        .zip(1..)
        .map(|(page, number)| {
            let ink = page.ink_bounds().unwrap();
            let (left, right) = (ink.left().to_inches(), (width - ink.right()).to_inches());
            if number % 2 == 1 {
                (left, right)
            } else {
                (right, left)
            }
        });
    margins.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))).unwrap()
}

#[test]
fn the_gutter_widens_past_150_pages() {
    let front = sparse_book(30, "6x9").unwrap().pages.len() - 30;
    let [thin, thick] = [150, 152].map(|pages| {
        let book = sparse_book(pages - front, "6x9").unwrap();
        assert_eq!(book.pages.len(), pages);
        margins_of_ink(book)
    });
    assert!(thin.0 >= 0.375 && thick.0 >= 0.5, "{thin:?} {thick:?}");
    assert!(
        (thick.0 - thin.0 - 0.125).abs() < 0.02,
        "{thin:?} {thick:?}"
    );
    assert!(thin.1 >= 0.25 && thick.1 >= 0.25, "{thin:?} {thick:?}");
}

#[test]
fn a_length_outside_the_limits_says_what_to_change() {
    let refusal = |count| sparse_book(count, "8.5x11").unwrap_err().to_string();
    assert!(refusal(5).contains("at least 24; use a higher --count"));
    assert!(refusal(589).contains("at most 590; use a --count of about"));
}

#[test]
fn puzzles_and_answers_point_to_each_other_on_pages_fit_for_the_press() {
    let pack = request(&["roombas", "nim"], 20).generate(&|_| ()).unwrap();
    let book = book(
        &pack,
        "6x9",
        PackOptions {
            hints: true,
            key_style: Some(KeyStyle::Full),
            ..PackOptions::default()
        },
    )
    .unwrap();
    assert!(book.pages.len().is_multiple_of(2) && book.bookmarks.is_empty() && book.paper_only);

    let texts: Vec<_> = book.pages.iter().map(|page| page.text() + " ").collect();
    let anchors: Vec<_> = book.pages.iter().map(|page| page.anchors()).collect();
    for puzzle in &pack.puzzles {
        let [own, hint, answer] = ["puzzle", "hint", "answer"].map(|part| {
            let name = format!("{part}-{}", puzzle.number);
            anchors
                .iter()
                .position(|page| page.iter().any(|(anchor, _)| *anchor == name))
                .unwrap()
        });
        let pointers = format!("Hint on page {} · Answer on page {} ", hint + 1, answer + 1);
        assert!(texts[own].contains(&pointers), "{}", texts[own]);
        for page in [hint, answer] {
            assert!(
                texts[page].contains(&format!("Puzzle on page {} ", own + 1)),
                "{}",
                texts[page]
            );
        }
    }
    for page in &book.pages {
        page.visit(&mut |transform, item| {
            let Item::Shape(shape) = item else { return };
            let pen = shape.stroke.filter(|pen| pen.color != Color::WHITE);
            assert!(
                pen.is_none_or(|pen| Length::pt(0.75).fits(pen.width * transform.magnification())),
                "{pen:?}"
            );
            assert!(
                shape
                    .fill
                    .is_none_or(|fill| fill == Color::WHITE || fill.lightness() <= 0.9),
                "{:?}",
                shape.fill
            );
        });
    }
}

fn page_of(book: &Document, anchor: &str) -> usize {
    let found = PageNumbers::find(&book.pages).of(anchor);
    found.unwrap_or_else(|| panic!("no {anchor}"))
}

fn quick_pack(games: &[&str], count: usize) -> Pack {
    let request = PuzzleRequest {
        levels: vec![Level::Beginner, Level::Easy, Level::Medium],
        ..request(games, count)
    };
    request.generate(&|_| ()).unwrap()
}

#[test]
fn parts_open_on_the_right_and_answers_take_a_fifth_at_most() {
    let pack = quick_pack(&["roombas", "chomp", "nim"], 63);
    for (trim, dedication) in [
        ("6x9", None),
        ("8.5x11", Some("For Mia".into())),
        ("5x8", None),
    ] {
        let options = PackOptions {
            hints: true,
            dedication,
            ..PackOptions::default()
        };
        let book = book(&pack, trim, options).unwrap();
        let numbers = PageNumbers::find(&book.pages);
        let page = |anchor: &str| numbers.of(anchor).unwrap();
        for part in [
            "rules-1-0",
            "rules-22-0",
            "rules-43-0",
            "pack.hints",
            "pack.key",
        ] {
            assert_eq!(page(part) % 2, 1, "{part} at {trim}");
        }
        let spread = |anchor| page(anchor) / 2;
        assert!(spread("puzzle-63") < spread("hint-1") && spread("hint-63") < spread("answer-1"));
        let answers = page("answer-63") + 1 - page("pack.key");
        assert!(answers * 5 <= book.pages.len(), "{answers} pages at {trim}");
        assert!(book.pages.iter().all(|page| page.ink_bounds().is_some()));
    }
}

#[test]
fn games_that_take_turns_share_their_pages_and_chapters() {
    let mut pack = quick_pack(&["roombas", "chomp"], 60);
    let apart = book(&pack, "6x9", PackOptions::default()).unwrap();
    pack.keep((0..30).flat_map(|place| [place, place + 30]));
    pack.renumber();
    let mixed = book(&pack, "6x9", PackOptions::default()).unwrap();
    assert!(mixed.pages.len() <= apart.pages.len() + 8);
    let page = mixed.pages[page_of(&mixed, "puzzle-4") - 1].text();
    assert!(
        page.contains("CHOMP") && page.contains("RICOCHET ROOMBAS"),
        "{page}"
    );
}

#[test]
fn no_worked_example_is_a_puzzle_of_this_volume_or_of_an_excluded_one() {
    let example = |pack: &Pack| {
        let book = book(pack, "6x9", PackOptions::default()).unwrap();
        let pages = &book.pages[page_of(&book, "rules-1-0") - 1..page_of(&book, "chapter-1") - 1];
        let text: String = pages.iter().map(|page| page.text()).collect();
        text.split_once("A worked example")
            .map(|(_, rest)| rest.to_owned())
    };
    let hard = PuzzleRequest {
        levels: vec![Level::Hard],
        ..request(&["nim"], 40)
    };
    let mut second = hard.generate(&|_| ()).unwrap();
    let usual = example(&second).unwrap();

    // Every puzzle as short as the usual example, in a first volume that the file must remember.
    let mut short = request(&["nim"], 5000);
    short.wanted.moves = "2..3".parse().ok();
    let first = short.generate_up_to(&|_| ()).unwrap();
    second.note_excluded(&first.puzzles);
    let reopened = Pack::from_json(&second.to_json()).unwrap();
    assert_ne!(example(&reopened).unwrap(), usual);
}

#[test]
fn words_are_pure_black_and_large_print_has_larger_boards() {
    let pack = quick_pack(&["roombas"], 45);
    let board_width = |large_print| {
        let page = PageOptions {
            large_print,
            ..PageOptions::default()
        };
        let (press, mut options) = (Press::for_tests(&page), PackOptions::default());
        options.paperback.trim = "8.5x11".parse().ok();
        let book = Edition::new(&press, &pack, &options).unwrap().puzzles;
        book.pages[page_of(&book, "rules-1-0") - 1].visit(&mut |_, item| {
            if let Item::Text(run) = item
                && run.text.contains("slides")
            {
                assert_eq!(run.color, Color::BLACK);
            }
        });
        let mut files = Vec::new();
        book.pages[page_of(&book, "puzzle-6") - 1].visit(&mut |transform, item| {
            if matches!(item, Item::Text(run) if run.text == "a" || run.text == "h") {
                files.push(transform.apply(Point::ZERO).x);
            }
        });
        files[1] - files[0]
    };
    let [usual, large] = [false, true].map(board_width);
    assert!(large > usual * 1.1, "{usual} {large}");
}

#[test]
fn a_book_too_thin_with_small_answers_has_full_ones() {
    let pack = request(&["roombas"], 15).generate(&|_| ()).unwrap();
    let small = PackOptions {
        key_style: Some(KeyStyle::Small),
        ..PackOptions::default()
    };
    assert!(book(&pack, "6x9", small).is_err());
    assert!(book(&pack, "6x9", PackOptions::default()).is_ok());
}
