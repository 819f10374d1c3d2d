//! A manual as a print-on-demand book.

use std::cmp::Reverse;

use tera::context;

use super::options::ManualOptions;
use super::spreads::large_board;
use super::volume::Volume;
use crate::documents::paperback::{Bound, CoverCopy, Format, Paperback, Sample};
use crate::page::Align;
use crate::press::{DocumentError, DraftPage, Press};
use crate::prose::Chapter;
use crate::rules::Diagram;

pub fn manual_paperback(
    press: &Press,
    options: &ManualOptions,
    format: Format,
) -> Result<Bound, DocumentError> {
    let (which, _) = options.selection()?;
    let key = |name: &str| format!("manual.{}.{name}", which.id());
    let (own, dedication) = (&options.paperback, options.dedication.as_deref());
    let title = press.word(&key("title"));
    let book = Paperback::new(press, own, format, title, own.author.as_deref(), dedication)?;
    let (design, press) = (&book.design, &book.design.press);
    let volume = Volume::new(press, options)?;
    let say = |name: &str| press.say(&key(name), &volume.variables);

    let boards = boards(&volume.chapters);
    let notices = context! { credits => &[""; 0], code => "", seed => "" };
    let mut front = book.first_leaf(say("overline"), &boards, notices)?;
    let mut spare_boards = volume.chapters.iter().cycle().skip(1).map(|chapter| {
        let board = large_board(press, chapter, design.room()).unwrap_or_default();
        let page = board.aligned_in(design.room(), Align::Center, Align::Center);
        DraftPage::new(page, &chapter.title)
    });
    let mut add = |pages: &mut Vec<DraftPage>, part: Vec<DraftPage>| {
        pages.extend(part);
        pages.extend(spare_boards.by_ref().take(pages.len() % 2));
    };
    let [before, after] = book.own_parts()?;
    add(&mut front, Vec::new());
    add(&mut front, Vec::from_iter(book.dedication_page()));
    for part in before {
        add(&mut front, part.pages);
    }
    let mut pages = [front.clone(), volume.drafts(design, &front, 2)?].concat();
    for part in after {
        add(&mut pages, part.pages);
    }
    check_length(pages.len(), format)?;

    let count = volume.chapters.len();
    let copy = || CoverCopy {
        count: (count, press.say("manual.games", &context! { count })),
        subtitle: say("tagline"),
        features: say("overline"),
        boards: boards.clone(),
        heading: say("back-heading"),
        blurb: say("back"),
        sample: volume.chapters.iter().find_map(sample),
    };
    book.bind(pages, own.cover.then(copy))
}

/// The fullest whole board of each chapter, and then each one's next.
fn boards(chapters: &[Chapter]) -> Vec<Diagram> {
    let mut ranked = Vec::new();
    for chapter in chapters {
        let mut scenes = chapter.scenes();
        scenes.retain(|scene| scene.view.window.is_none() && !scene.diagram.pieces.is_empty());
        scenes.sort_by_key(|scene| {
            Reverse(scene.diagram.pieces.len().min(12) + scene.diagram.marks.len().min(3))
        });
        ranked.extend(scenes.into_iter().enumerate());
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    Vec::from_iter(ranked.into_iter().map(|(_, scene)| scene.diagram.clone()))
}

fn sample(chapter: &Chapter) -> Option<Sample> {
    let scene = *chapter.scenes().first()?;
    Some(Sample {
        diagram: scene.diagram.clone(),
        view: scene.view,
        heading: chapter.title.clone(),
        words: vec![chapter.blurb.clone()],
    })
}

fn check_length(pages: usize, format: Format) -> Result<(), DocumentError> {
    let (fewest, most) = format.pages().into_inner();
    let way_out = match pages {
        _ if pages < fewest => format!("at least {fewest}; add games or pages of your own"),
        _ if pages > most => format!("at most {most}; choose fewer --games or a larger --book"),
        _ => return Ok(()),
    };
    let problem =
        format!("the book comes to {pages} pages, and one of {format} must have {way_out}");
    Err(DocumentError::option("games", problem))
}
