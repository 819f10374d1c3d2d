//! Letters and numbers round a detail of the board are clutter, unless the words name a square.

use super::block::Block;
use super::figure::{Figure, FigureContent};
use crate::press::Text;

/// Hides the coordinates of each row of details that neither its captions nor its section need.
pub(super) fn hide_needless(blocks: &mut [Block]) {
    for section in blocks.chunk_by_mut(|_, next| !matches!(next, Block::Heading { .. })) {
        let are_named = section.iter().any(mentions_a_square);
        for block in section {
            match block {
                Block::Figures(row) if !are_named && row.iter().all(is_plain_detail) => {
                    row.iter_mut().for_each(hide);
                }
                Block::Beside(inner) | Block::Aside { body: inner, .. } => hide_needless(inner),
                _ => {}
            }
        }
    }
}

fn is_plain_detail(figure: &Figure) -> bool {
    let mut scenes = figure.subject.scenes().iter();
    scenes.all(|scene| scene.view.window.is_some()) && !names_a_square(&figure.caption)
}

fn hide(figure: &mut Figure) {
    let scenes = match &mut figure.subject {
        FigureContent::Position(scene) => std::slice::from_mut(scene),
        FigureContent::Change(scenes) => scenes.as_mut_slice(),
        FigureContent::Picture(_) => return,
    };
    for scene in scenes {
        scene.view.coordinates = false;
    }
}

fn mentions_a_square(block: &Block) -> bool {
    match block {
        Block::Paragraph(text) => names_a_square(text),
        Block::List { items, .. } => items.iter().flatten().any(mentions_a_square),
        Block::Table(table) => table.rows.iter().flatten().any(names_a_square),
        _ => false,
    }
}

fn names_a_square(text: &Text) -> bool {
    let text = text.to_string();
    let mut pairs = text.as_bytes().array_windows();
    pairs.any(|[letter, digit]| letter.is_ascii_alphabetic() && digit.is_ascii_digit())
}
