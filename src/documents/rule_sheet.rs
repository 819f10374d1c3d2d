//! A game's rules on one sheet, from the template of its chapter.

use tera::context;

use crate::games;
use crate::page::{Align, Column, Columns, Document, Flow, Frame, Heights, Length};
use crate::press::{DocumentError, Press, Text};
use crate::prose::{Aside, Block, Chapter, ProseLayout, with_large_setup, without};
use crate::rules::{Info, Settings, Surface};

/// Sizes of type and of figures to try, and the most columns, from the most generous down.
const SIZES: [(f64, f64, usize); 16] = [
    (1.28, 1.0, 1),
    (1.2, 0.9, 1),
    (1.12, 0.9, 1),
    (1.12, 0.76, 1),
    (1.05, 0.76, 1),
    (1.2, 1.1, 2),
    (1.15, 1.1, 2),
    (1.08, 1.1, 2),
    (1.08, 0.9, 2),
    (1.0, 0.76, 1),
    (1.0, 1.1, 2),
    (1.0, 0.9, 2),
    (0.95, 1.0, 2),
    (0.95, 0.88, 2),
    (0.95, 0.76, 2),
    (0.95, 0.66, 2),
];
/// Figures are shrunk below this only when nothing else will do.
const SMALL_FIGURES: f64 = 0.8;
/// The widths of page, in ems, at which there may be two columns, and at which there must be.
const TWO_COLUMNS_FROM_EMS: f64 = 42.0;
const ONE_COLUMN_TO_EMS: f64 = 53.0;

/// The rules in the largest type and figures that take the fewest pages.
pub fn rule_sheet(
    press: &Press,
    game: &'static Info,
    settings: &Settings,
) -> Result<Document, DocumentError> {
    let mut chapter = Chapter::of_game(press, game, Some(settings))?;
    chapter.blocks = for_handout(press, game, settings, chapter.blocks);

    let mut best: Option<Vec<Frame>> = None;
    // Where figures shrink, the set-up picture is spared for as long as it can be.
    let roomy = with_large_setup(&chapter.blocks);
    let spared = SIZES.map(|size| (size, roomy.as_ref().filter(|_| size.1 < 1.0 && size.2 > 1)));
    let shrunk = (SIZES.into_iter().filter(|size| size.0 < 1.0)).map(|size| (size, None));
    for ((type_scale, figure_scale, most_columns), roomy) in spared.into_iter().chain(shrunk) {
        let blocks = roomy.unwrap_or(&chapter.blocks);
        let press = press.enlarged(type_scale);
        let across = match press.body_area().size.width / press.styles.em() {
            ..TWO_COLUMNS_FROM_EMS => 1,
            TWO_COLUMNS_FROM_EMS..ONE_COLUMN_TO_EMS => most_columns,
            _ => 2,
        };
        let pages = pages(&press, &chapter, blocks, figure_scale, across)?;
        let is_one_side = pages.len() == 1;
        if best.as_ref().is_none_or(|best| pages.len() < best.len()) {
            best = Some(pages);
        }
        if is_one_side {
            break;
        }
    }
    press.document(press.title(&chapter.title), best.unwrap_or_default())
}

/// The rule sheet's rules, with the figures that it leaves out for want of room.
pub(super) fn illustrated_rules(
    press: &Press,
    game: &'static Info,
    settings: &Settings,
) -> Result<Chapter, DocumentError> {
    let mut chapter = Chapter::of_game(press, game, Some(settings))?;
    chapter.blocks = for_handout(press, game, settings, chapter.blocks);
    // The manual shows the usual rules alone.
    if *settings == game.standard() {
        let manual = without(
            Chapter::of_game(press, game, None)?.blocks,
            Aside::is_optional,
        );
        let fuller = |section| {
            let same = sections(&manual).find(|other| wording(other) == wording(section));
            same.unwrap_or(section).to_vec()
        };
        chapter.blocks = sections(&chapter.blocks).flat_map(fuller).collect();
    }
    Ok(chapter)
}

fn sections(blocks: &[Block]) -> impl Iterator<Item = &[Block]> {
    blocks.chunk_by(|_, next| !matches!(next, Block::Heading { .. } | Block::Beside(_)))
}

fn wording(blocks: &[Block]) -> Vec<&Text> {
    let texts = blocks.iter().flat_map(|block| match block {
        Block::Heading { text, .. } | Block::Paragraph(text) => vec![text],
        Block::List { items, .. } => items.iter().flat_map(|item| wording(item)).collect(),
        Block::Beside(inner) | Block::Aside { body: inner, .. } => wording(inner),
        _ => Vec::new(),
    });
    texts.collect()
}

/// Drops tips and house rules, and puts the choices in force first.
pub(super) fn for_handout(
    press: &Press,
    game: &Info,
    settings: &Settings,
    blocks: Vec<Block>,
) -> Vec<Block> {
    let in_force = |title: Text, body: Vec<Block>| Block::Aside {
        kind: Aside::InForce,
        title: Some(title),
        body,
    };
    let mut sheet = Vec::new();
    for variant in &settings.variants {
        let wanted = Aside::HouseRule {
            variant: Some(variant.id),
        };
        let explanation = blocks.iter().find_map(|block| match block {
            Block::Aside { kind, body, .. } if *kind == wanted => Some(body.clone()),
            _ => None,
        });
        sheet.push(in_force(
            press.variant_name(game, variant.id),
            explanation.unwrap_or_default(),
        ));
    }
    if let Some(size) = settings.size {
        let heaps = games::open(game, settings)
            .is_ok_and(|game| game.contents().board.surface() == Surface::Heaps);
        sheet.push(in_force(
            press.say(
                "chapter.sheet.size",
                &context! { game => game.id, heaps, columns => &size.files, rows => &size.ranks },
            ),
            Vec::new(),
        ));
    }
    if settings.players != game.standard().players {
        sheet.push(in_force(
            press.say(
                "chapter.sheet.players",
                &context! { count => &settings.players },
            ),
            Vec::new(),
        ));
    }
    sheet.extend(without(blocks, Aside::is_optional));
    sheet
}

fn pages(
    press: &Press,
    chapter: &Chapter,
    blocks: &[Block],
    figure_scale: f64,
    across: usize,
) -> Result<Vec<Frame>, DocumentError> {
    let (room, em) = (press.body_area().size, press.styles.em());
    let grid = Columns::new(room.width, across, em * 1.8);
    let flow = ProseLayout {
        figure_scale,
        spacing: figure_scale.min(1.0),
        ..ProseLayout::new(press).with_width(grid.width)
    }
    .flow(blocks)?;

    let head = head(press, chapter, room.width);
    let gap = em * 1.1;
    let heights = Heights {
        short_columns: across,
        short: room.height - head.height() - gap,
        full: room.height,
    };
    let columns = if across > 1 {
        // A rule may start in the column before its figure if that keeps the sheet to one side.
        let held = balanced(&flow, heights, across)?;
        let is_last_resort = held.len() > across && figure_scale < SMALL_FIGURES;
        let loose = is_last_resort.then(|| balanced(&flow.loosened(), heights, across));
        (loose.transpose()?.filter(|loose| loose.len() <= across)).unwrap_or(held)
    } else {
        flow.columns(heights)?
    };

    let count = columns.len().div_ceil(across).max(1);
    let page = |index: usize| {
        let body = grid.row(columns.chunks(across).nth(index).unwrap_or_default());
        let head = (index == 0).then(|| head.clone());
        let body = Frame::column(head.into_iter().chain([body]), gap, Align::Start);
        let foot = press.say(
            "chapter.sheet.foot",
            &context! { game => &chapter.title.to_string() },
        );
        press.sheet(body, foot, press.page_number(index + 1, count))
    };
    Ok((0..count).map(page).collect())
}

fn head(press: &Press, chapter: &Chapter, width: Length) -> Frame {
    let em = press.styles.em();
    let (title, game) = (
        press.title(&chapter.title),
        press.displaced_title(&chapter.title),
    );
    let titles = press.beside_logo(width, |width| {
        let mut parts = vec![press.titles(&title, &game, width)];
        if !chapter.credit.is_empty() {
            parts.push(press.paragraph(&chapter.credit, press.styles.small, width));
        }
        Frame::column(parts, Length::ZERO, Align::Start)
    });
    Frame::column(
        [titles].into_iter().chain(chapter.facts(press, width)),
        em * 0.6,
        Align::Start,
    )
}

/// Columns whose last page is cut as short as it can be, so that they end about level.
fn balanced(flow: &Flow, heights: Heights, across: usize) -> Result<Vec<Column>, DocumentError> {
    let mut best = flow.columns(heights)?;
    let pages = best.len().div_ceil(across);
    for step in 1..40 {
        let share = 1.0 - f64::from(step) * 0.02;
        let shorter = match pages {
            1 => Heights {
                short: heights.short * share,
                ..heights
            },
            _ => Heights {
                full: heights.full * share,
                ..heights
            },
        };
        match flow.columns(shorter) {
            Ok(columns)
                if columns.len() <= pages * across
                    && !columns.iter().any(|column| column.is_torn) =>
            {
                best = columns
            }
            _ => break,
        }
    }
    Ok(best)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{CATALOGUE, find};
    use crate::page::Paper;
    use crate::press::PageOptions;

    fn on(paper: Paper) -> Press {
        Press::for_tests(&PageOptions {
            paper: Some(paper),
            ..PageOptions::default()
        })
    }

    #[test]
    fn every_game_fits_one_sheet_and_names_each_variant_in_force() {
        // Letter is the shorter of the two usual papers.
        let press = on(Paper::LETTER);
        for game in CATALOGUE {
            let variants: Vec<_> = game.variants.iter().map(|variant| variant.id).collect();
            for chosen in variants.chunks(1).chain([&[][..]]) {
                let pages = rule_sheet(&press, game, &game.settings(chosen, None, None).unwrap())
                    .unwrap()
                    .pages;
                assert!(pages.len() <= 1 + chosen.len(), "{}", game.id);
                let inside = press.area().inset(Length::mm(-1.0));
                assert!(
                    pages
                        .iter()
                        .all(|page| inside.contains(page.ink_bounds().unwrap())),
                    "{}",
                    game.id
                );
                assert_eq!(
                    pages[0].text().matches("PLAYING WITH").count(),
                    chosen.len(),
                    "{}",
                    game.id
                );
            }
        }
    }

    #[test]
    fn tips_and_worked_examples_are_left_out() {
        let game = find("roombas").unwrap();
        let pages = rule_sheet(&on(Paper::A4), game, &game.standard())
            .unwrap()
            .pages;
        let text = pages[0].text();
        assert_eq!(pages.len(), 1);
        assert!(text.contains("End of the game"));
        assert!(
            ["TIPS", "HOUSE RULE", "A worked round"]
                .iter()
                .all(|part| !text.contains(part))
        );
    }
}
