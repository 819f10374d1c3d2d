use crate::documents::pack::{Edition, KeyPlace, PackOptions};
use crate::documents::paperback::PaperbackOptions;
use crate::export::raster::Raster;
use crate::games::GameOptions;
use crate::page::{Color, Document, Item, Length};
use crate::present::KeyStyle;
use crate::press::{DocumentError, PageOptions, Press};
use crate::puzzles::{Pack, Puzzle, PuzzleGame, PuzzleRequest};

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
    assert!(book.pages.len().is_multiple_of(2) && book.bookmarks.is_empty() && !book.links);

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
