use super::options::Book;
use super::volume::volume;
use super::*;
use crate::art::Theme;
use crate::games::CATALOGUE;
use crate::page::{Document, Length, Link, Meaning, PageNumbers, Paper, Rect, Typesetter};
use crate::press::{PageOptions, Press};
use crate::templates::Templates;

fn of_games(games: &[&str]) -> ManualOptions {
    ManualOptions {
        games: games.iter().map(|&game| game.to_owned()).collect(),
        ..ManualOptions::default()
    }
}

fn on(paper: Paper, large_print: bool) -> Press {
    Press::for_tests(&PageOptions {
        paper: Some(paper),
        large_print,
        ..PageOptions::default()
    })
}

fn everything() -> ManualOptions {
    ManualOptions {
        book: Some(Book::All),
        ..ManualOptions::default()
    }
}

fn assert_printable(press: &Press, document: &Document) {
    let allowed = Rect::from(press.paper.size()).inset(press.least_margin);
    for (page, number) in document.pages.iter().zip(1..) {
        let place = format!("page {number} on {}", press.paper);
        assert_eq!(page.size(), press.paper.size());
        assert!(allowed.contains(page.ink_bounds().unwrap()), "{place}");
        assert!(
            press.styles.smallest.fits(page.smallest_text().unwrap()),
            "{place}"
        );
    }
}

#[test]
fn every_game_has_a_chapter_that_the_contents_find() {
    let press = on(Paper::A5, false);
    let document = manual(&press, &everything()).unwrap();
    assert_printable(&press, &document);
    let pages = PageNumbers::find(&document.pages);
    let contents: String = document.pages[2..6]
        .iter()
        .map(|page| page.text() + " ")
        .collect();
    for (game, number) in CATALOGUE.iter().zip(1..) {
        let (name, page) = (press.game_name(game), pages.of(game.id).unwrap());
        assert!(
            document.pages[page - 1]
                .text()
                .starts_with(&format!("GAME {number} {name}")),
            "{name}"
        );
        assert!(
            contents.contains(&format!("{number} {name} {page} ")),
            "{name} in {contents}"
        );
    }
    for page in &document.pages {
        for (meaning, _) in page.meanings() {
            if let Meaning::Link(Link::Anchor(anchor)) = meaning {
                assert!(pages.of(anchor).is_some(), "{anchor}");
            }
        }
    }
}

#[test]
#[ignore = "slow: sets both books on eight kinds of page"]
fn both_books_suit_every_paper_and_large_print() {
    for paper in [Paper::A5, Paper::HALF_LETTER, Paper::A4, Paper::LETTER] {
        for press in [on(paper, false), on(paper, true)] {
            assert_printable(&press, &manual(&press, &everything()).unwrap());
        }
    }
}

#[test]
fn large_print_a_wide_margin_and_a_long_title_are_honoured() {
    let press = Press::for_tests(&PageOptions {
        large_print: true,
        theme: Theme::Mono,
        margin: Some(Length::mm(25.0)),
        title: Some(
            "The *Wolfeschlegelsteinhausen* family's very own book of games for rainy days".into(),
        ),
        ..PageOptions::default()
    });
    let document = manual(&press, &of_games(&["roombas"])).unwrap();
    assert_printable(&press, &document);
    assert!(
        document.pages[0]
            .text()
            .contains("The *Wolfeschlegelsteinhausen* family's")
    );
}

#[test]
fn a_shorter_manual_lists_only_its_games_with_the_quickest_first() {
    let document = manual(&on(Paper::A5, false), &of_games(&["breakthrough", "NIM "])).unwrap();
    let guide = document.pages[PageNumbers::find(&document.pages).of("guide").unwrap() - 1].text();
    let (_, guide) = guide.split_once("The quickest").unwrap();
    assert!(guide.find("Nim").unwrap() < guide.find("Breakthrough").unwrap());
    assert!(
        document
            .pages
            .iter()
            .all(|page| !page.text().contains("Roombas"))
    );
    let group = document
        .bookmarks
        .iter()
        .find(|mark| mark.title == "Taking away")
        .unwrap();
    assert_eq!(group.children[0].title, "Nim");
    assert_eq!(group.children[0].children[0].title, "Goal");
}

#[test]
fn halma_is_the_arcades_own_within_the_arcade() {
    let chosen = |book| {
        ManualOptions {
            book: Some(book),
            ..of_games(&["Halma"])
        }
        .selection()
        .unwrap()
        .1[0]
            .id
    };
    assert_eq!(
        [chosen(Book::Arcade), chosen(Book::Classics)],
        ["checkers-halma", "halma"]
    );
    let stray = ManualOptions {
        book: Some(Book::Arcade),
        ..of_games(&["nim"])
    }
    .selection()
    .unwrap_err();
    assert!(stray.to_string().contains("use `manual classics`"));
}

#[test]
fn own_chapters_are_added_and_a_booklet_is_padded_with_useful_pages() {
    let mut paddings = Vec::new();
    for length in 1..=4 {
        let chapter = format!(
            "{{{{ chapter(title='Ours') }}}}{}",
            "Play.{{ page_break() }}".repeat(length)
        );
        let templates = Templates::new(&[("chapters/ours.md".into(), chapter)]).unwrap();
        let press = Press::new(
            &PageOptions::default(),
            Paper::A5,
            Typesetter::default(),
            templates,
        )
        .unwrap();
        let pages = volume(&press, &of_games(&["nim"]), 4).unwrap().pages;
        assert_eq!(pages.len() % 4, 0);
        assert!(pages[2].text().contains("OUR OWN GAMES 2 Ours"));
        let credits = PageNumbers::find(&pages).of("credits").unwrap();
        let spare = &pages[credits..pages.len() - 1];
        for (page, title) in spare
            .iter()
            .zip(["Invent a game", "Champions", "Score sheet"])
        {
            assert!(page.text().starts_with(title));
        }
        paddings.push(spare.len());
        assert!(pages[pages.len() - 1].text().starts_with("Your move."));
    }
    paddings.sort();
    assert_eq!(paddings, [0, 1, 2, 3]);
}

#[test]
fn a_manual_of_some_games_claims_no_others() {
    for (book, game, name) in [
        (Book::All, "nim", "Nim"),
        (Book::Arcade, "vault", "Vault"),
        (Book::Classics, "boxes", "Boxes"),
    ] {
        let options = ManualOptions {
            book: Some(book),
            ..of_games(&[game])
        };
        let pages = manual(&on(Paper::A5, false), &options).unwrap().pages;
        assert!(pages[0].text().contains(name), "{}", pages[0].text());
        let text: String = pages.iter().map(|page| page.text() + " ").collect();
        for claim in [
            "together in one book",
            "around the world",
            "cannons",
            "these games",
            "could not find",
        ] {
            assert!(!text.contains(claim), "{game}: {claim}");
        }
        for claim in [
            "Find an ordinary checkers set",
            "The Arcade games were chosen",
        ] {
            assert_eq!(
                text.contains(claim),
                book == Book::Arcade,
                "{game}: {claim}"
            );
        }
    }
}
