//! A game's complete rules on a card, in its chapter's own words.

use rayon::prelude::*;
use tera::context;

use super::stock::Cards;
use crate::documents::rule_sheet::for_handout;
use crate::page::{Align, Column, Flow, Frame, Length, Meaning, Size};
use crate::press::{DocumentError, Press, Text};
use crate::prose::{Block, Chapter, Figure, ProseLayout};
use crate::rules::Info;

/// Four fit a sheet of A4 or of Letter.
const CARD: Size = Size::mm(97.0, 133.0);
/// The sizes of type to try, as shares of the usual.
const TYPE_SIZES: [f64; 5] = [0.95, 0.9, 0.85, 0.8, 0.75];

pub fn references(press: &Press, games: &[&'static Info]) -> Result<Cards, DocumentError> {
    let mut cards = Cards::new(press, CARD);
    // Collected whole, so that the error reported is the first on any number of threads.
    let each: Vec<_> = games.par_iter().map(|game| faces(&cards, game)).collect();
    cards.faces = each.into_iter().collect::<Result<Vec<_>, _>>()?.concat();
    Ok(cards)
}

fn faces(cards: &Cards, game: &'static Info) -> Result<Vec<[Frame; 2]>, DocumentError> {
    let (press, settings) = (&cards.press, game.standard());
    let mut chapter = Chapter::of_game(press, game, Some(&settings))?;
    chapter.blocks = flattened(for_handout(press, game, &settings, chapter.blocks));
    let sides = sides(press, &chapter, cards.room())?;
    let count = sides.len().next_multiple_of(2);
    let face = |side: usize| {
        let aside = press.say(
            "cards.side",
            &context! { side => &(side + 1), sides => &count },
        );
        let body = sides.get(side).map(|column| column.frame.clone());
        cards.face(
            &chapter.title,
            &aside,
            side.is_multiple_of(2),
            body.unwrap_or_default(),
        )
    };
    Ok((0..count)
        .step_by(2)
        .map(|side| [face(side), face(side + 1)])
        .collect())
}

/// A card is too narrow for figures beside its text.
fn flattened(blocks: Vec<Block>) -> Vec<Block> {
    let flat = blocks.into_iter().flat_map(|block| match block {
        Block::Beside(inner) => flattened(inner),
        other => vec![other],
    });
    flat.collect()
}

/// The words in the largest type that fits one card, and then each row of figures that there is
/// still room for. Where no type is small enough, the rules go on to more cards.
fn sides(press: &Press, chapter: &Chapter, room: Size) -> Result<Vec<Column>, DocumentError> {
    let is_figure = |&index: &usize| matches!(chapter.blocks[index], Block::Figures(_));
    let mut left_out: Vec<_> = (0..chapter.blocks.len()).filter(is_figure).collect();
    let set = |size: f64, left_out: &[usize]| {
        let flow = flow(&compact(press, size), chapter, left_out, room)?;
        Ok::<_, DocumentError>(flow.columns(room.height)?)
    };
    let size = (TYPE_SIZES.into_iter())
        .find(|&size| set(size, &left_out).is_ok_and(|sides| sides.len() <= 2));
    let size = size.unwrap_or(TYPE_SIZES[0]);
    let mut best = set(size, &left_out)?;
    // The first figure is the set-up, which heads the card.
    for figure in left_out.clone().into_iter().skip(1) {
        let fewer: Vec<_> = left_out
            .iter()
            .copied()
            .filter(|&other| other != figure)
            .collect();
        let is_whole = |sides: &Vec<Column>| !sides.iter().any(|side| side.is_torn);
        let takes_no_more = |sides: &Vec<Column>| sides.len() <= best.len().next_multiple_of(2);
        if let Some(sides) = set(size, &fewer)
            .ok()
            .filter(takes_no_more)
            .filter(is_whole)
        {
            (best, left_out) = (sides, fewer);
        }
    }
    Ok(best)
}

fn compact(press: &Press, size: f64) -> Press {
    let mut press = press.enlarged(size);
    let styles = &mut press.styles;
    styles.body = styles.body.with_leading(1.25);
    styles.caption = styles
        .small
        .with_color(styles.caption.color)
        .with_leading(1.2);
    styles.heading = styles.heading.with_size(styles.body.size * 1.15);
    press
}

fn flow(
    press: &Press,
    chapter: &Chapter,
    left_out: &[usize],
    room: Size,
) -> Result<Flow, DocumentError> {
    let blocks = (chapter.blocks.iter().enumerate()).filter_map(|(index, block)| match block {
        Block::Figures(_) if left_out.first() == Some(&index) => None,
        Block::Figures(row) if left_out.contains(&index) => definitions(row),
        other => Some(other.clone()),
    });
    let blocks = Vec::from_iter(blocks);
    let mut sections = blocks.chunk_by(|_, next| !matches!(next, Block::Heading { .. }));
    let layout = ProseLayout {
        room,
        ..ProseLayout::new(press)
    };
    let em = press.styles.em();

    // The facts and the first section, which is the goal, stand beside the set-up if there is room.
    let picture = set_up(press, chapter, room.width);
    let beside = room.width - picture.width() - em;
    let is_beside = beside >= em * 9.0;
    let opening = layout.with_width(if is_beside { beside } else { room.width });
    let mut flow = Flow::new();
    flow.push(facts(press, chapter, opening.room.width));
    add_section(&mut flow, &opening, sections.next().unwrap_or_default())?;
    if is_beside {
        let words = std::mem::replace(&mut flow, Flow::new()).into_frame();
        let size = Size::new(beside, words.height());
        flow.push(Frame::row(
            [words.with_size(size), picture],
            em,
            Align::Start,
        ));
    } else {
        flow.push(picture);
    }
    for section in sections {
        add_section(&mut flow, &layout, section)?;
    }
    Ok(flow)
}

/// Captions that define something, such as how a rook moves, are rules, and outlast their pictures.
fn definitions(row: &[Figure]) -> Option<Block> {
    let captions = row.iter().map(|figure| figure.caption.clone());
    (captions.filter(Text::defines_a_term))
        .reduce(|before, next| before.and(" ").and(next))
        .map(Block::Paragraph)
}

/// With less room above its heading than a page would give.
fn add_section(
    flow: &mut Flow,
    layout: &ProseLayout,
    section: &[Block],
) -> Result<(), DocumentError> {
    let (press, mut blocks) = (layout.press, section);
    if let [Block::Heading { text, .. }, rest @ ..] = section {
        flow.invite_break();
        flow.replace_space(press.styles.em() * 0.75);
        flow.push(
            press
                .paragraph(text, press.styles.heading, layout.room.width)
                .means(Meaning::Heading(2)),
        );
        flow.keep_with_next();
        blocks = rest;
    }
    flow.append(layout.flow(blocks)?);
    Ok(())
}

fn set_up(press: &Press, chapter: &Chapter, width: Length) -> Frame {
    let Some(scene) = chapter.scenes().first().copied() else {
        return Frame::default();
    };
    let side = (width * 0.48).max(scene.least_size(press).width).min(width);
    press
        .artist
        .fit(&scene.diagram, scene.view, Size::square(side))
}

fn facts(press: &Press, chapter: &Chapter, width: Length) -> Frame {
    let variables =
        context! { players => &chapter.players.to_string(), time => &chapter.time.to_string() };
    let facts = press.say("board.facts", &variables).bold();
    let lines = [facts, chapter.need.clone()]
        .map(|line: Text| press.paragraph(line, press.styles.caption, width));
    Frame::column(lines, Length::ZERO, Align::Start)
}
