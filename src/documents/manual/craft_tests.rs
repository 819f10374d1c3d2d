//! Lengths, spreads, rules with their pictures, and the short manual.

use std::path::Path;

use super::options::Book;
use super::*;
use crate::page::{Frame, PageNumbers, Paper, Typesetter};
use crate::press::{PageOptions, Press, Text};
use crate::prose::{Aside, Block, Chapter};
use crate::rules::Info;
use crate::templates::Templates;

/// A manual's length, and each of its games with the words on each of its pages.
struct Printed {
    length: usize,
    chapters: Vec<(&'static Info, Vec<String>)>,
}

fn on(paper: Paper, templates: &[(String, String)]) -> Press {
    let templates = Templates::new(templates).unwrap();
    Press::new(
        &PageOptions::default(),
        paper,
        Typesetter::default(),
        templates,
    )
    .unwrap()
}

/// Without spaces, so that it does not matter where lines end.
fn letters(words: impl ToString) -> String {
    words.to_string().split_whitespace().collect()
}

/// Checks on the way that every chapter starts on a left-hand page, and so has whole spreads.
fn print(press: &Press, book: Book, short: bool) -> Printed {
    let options = ManualOptions {
        book: Some(book),
        short,
        ..ManualOptions::default()
    };
    let pages = manual(press, &options).unwrap().pages;
    let numbers = PageNumbers::find(&pages);
    let (_, games) = options.selection().unwrap();
    let after = ["challenge", "answers", "more-games"]
        .iter()
        .find_map(|part| numbers.of(part));
    let starts: Vec<_> = (games.iter().map(|game| numbers.of(game.id).unwrap()))
        .chain([after.unwrap_or(pages.len())])
        .collect();
    assert!(starts.iter().all(|start| start % 2 == 0), "{starts:?}");
    let words = |&[start, end]: &[usize; 2]| {
        let chapter = pages[start - 1..end - 1].iter();
        chapter.map(Frame::text).map(letters).collect()
    };
    Printed {
        length: pages.len(),
        chapters: games
            .into_iter()
            .zip(starts.array_windows().map(words))
            .collect(),
    }
}

/// Every paragraph, list item and table cell, leaving out boxes of the `skipped` kinds.
fn sentences(blocks: &[Block], skipped: fn(&Aside) -> bool) -> Vec<Text> {
    let of = |block: &Block| match block {
        Block::Paragraph(text) => vec![text.clone()],
        Block::List { items, .. } => sentences(&items.concat(), skipped),
        Block::Table(table) => table.rows.concat(),
        Block::Beside(inner) => sentences(inner, skipped),
        Block::Aside { kind, body, .. } if !skipped(kind) => sentences(body, skipped),
        _ => Vec::new(),
    };
    blocks.iter().flat_map(of).collect()
}

/// The words of a chapter's pages without their feet, so that a paragraph may run over.
fn running_text(press: &Press, game: &Info, pages: &[String]) -> String {
    let body = |page: &String| {
        let digits = |c: char| c.is_ascii_digit();
        let name = letters(press.game_name(game));
        let right = page.trim_end_matches(digits).strip_suffix(&name);
        let left = ["TheCheckersArcade", "TheBigBookofBoardGames"]
            .iter()
            .find_map(|title| page.strip_suffix(title));
        let body = right.or(left.map(|page| page.trim_end_matches(digits)));
        body.unwrap().to_owned()
    };
    pages.iter().map(body).collect()
}

fn assert_complete(press: &Press, printed: &Printed, skipped: fn(&Aside) -> bool) {
    // These teach how to play well, and the templates keep them from the rule sheets.
    const LESSONS: [&str; 4] = [
        "A hidden win",
        "A worked round",
        "Two shapes that win",
        "The secret",
    ];
    for (game, pages) in &printed.chapters {
        let text = running_text(press, game, pages);
        let blocks = Chapter::of_game(press, game, None).unwrap().blocks;
        for section in blocks.chunk_by(|_, next| !matches!(next, Block::Heading { .. })) {
            let is_lesson = matches!(&section[0], Block::Heading { text, .. }
                if LESSONS.contains(&text.to_string().as_str()));
            let is_rule = |block: &&Block| {
                !is_lesson
                    || matches!(
                        block,
                        Block::Aside {
                            kind: Aside::HouseRule { .. },
                            ..
                        }
                    )
            };
            let rules: Vec<_> = section.iter().filter(is_rule).cloned().collect();
            for rule in sentences(&rules, skipped) {
                assert!(text.contains(&letters(&rule)), "{}: {rule}", game.id);
            }
        }
    }
}

/// Each captioned figure shares a page with all the text that leads up to it.
fn assert_rules_beside_figures(press: &Press, printed: &Printed) {
    let mut checked = 0;
    for (game, pages) in &printed.chapters {
        let unwrapped = |block: Block| match block {
            // Its figures show its first section.
            Block::Beside(inner) => {
                let mut sections = inner.chunk_by(|_, next| !matches!(next, Block::Heading { .. }));
                let first = sections.next().unwrap_or_default().to_vec();
                let figures = sections
                    .flatten()
                    .filter(|block| matches!(block, Block::Figures(_)));
                first.into_iter().chain(figures.cloned()).collect()
            }
            other => vec![other],
        };
        let blocks = Chapter::of_game(press, game, None).unwrap().blocks;
        let blocks: Vec<_> = blocks.into_iter().flat_map(unwrapped).collect();
        for passage in blocks.split_inclusive(|block| !block.is_text()) {
            let Some(Block::Figures(figures)) = passage.last() else {
                continue;
            };
            let rules = sentences(passage, |_| true);
            for figure in figures.iter().filter(|figure| !figure.caption.is_empty()) {
                let words = || rules.iter().chain([&figure.caption]).map(letters);
                let has_all = |page: &String| words().all(|words| page.contains(&words));
                assert!(pages.iter().any(has_all), "{}: {}", game.id, figure.caption);
                checked += 1;
            }
        }
    }
    assert!(checked > printed.chapters.len());
}

#[test]
fn the_arcade_has_48_pages_with_every_rule_beside_its_figure() {
    for paper in [Paper::A5, Paper::A4.folded(), Paper::HALF_LETTER] {
        let press = on(paper, &[]);
        let printed = print(&press, Book::Arcade, false);
        assert_eq!((printed.length, printed.chapters.len()), (48, 13));
        assert_complete(&press, &printed, |_| false);
        assert_rules_beside_figures(&press, &printed);
    }
}

#[test]
fn the_short_arcade_has_every_rule_and_house_rule_of_the_ten_games_in_24_pages() {
    for paper in [Paper::A5, Paper::A4.folded(), Paper::HALF_LETTER] {
        let press = on(paper, &[]);
        let printed = print(&press, Book::Arcade, true);
        assert_eq!((printed.length, printed.chapters.len()), (24, 10));
        assert_complete(&press, &printed, |kind| *kind == Aside::Tip);
        for (game, pages) in &printed.chapters {
            // The set-up's columns, and a move's caption.
            assert!(pages[0].contains("abcdefgh"), "{}", game.id);
            assert!(pages.concat().contains("Notallowed:"), "{}", game.id);
        }
    }
}

#[test]
fn the_classics_keep_rules_beside_figures_and_any_game_can_be_short() {
    let press = on(Paper::A5, &[]);
    assert_rules_beside_figures(&press, &print(&press, Book::Classics, false));
    assert_complete(&press, &print(&press, Book::All, true), Aside::is_optional);
}

#[test]
fn edited_chapters_of_the_release_make_both_manuals() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release/templates");
    let edited = |game: &&Info| {
        let name = format!("games/{}.md", game.id);
        let text = std::fs::read_to_string(folder.join(&name)).ok()?;
        Some((name, text + "{# Ours. #}"))
    };
    let files: Vec<_> = crate::games::CATALOGUE.iter().filter_map(edited).collect();
    let press = on(Paper::A5, &files);
    assert_rules_beside_figures(&press, &print(&press, Book::Arcade, false));
    let short = print(&press, Book::Arcade, true);
    assert_complete(&press, &short, Aside::is_optional);
    assert!(short.length <= 26, "{}", short.length);
}
