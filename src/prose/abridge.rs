//! Shorter forms of a chapter that keep every rule.

use super::block::{Aside, Block};

/// `blocks` without page breaks, the `unwanted` boxes, or the headings that only stood over those.
pub fn without(blocks: Vec<Block>, unwanted: fn(&Aside) -> bool) -> Vec<Block> {
    let mut kept: Vec<Block> = Vec::new();
    for block in blocks.into_iter().rev() {
        let heads_nothing = |level: usize| match kept.last() {
            Some(Block::Heading { level: next, .. }) => *next <= level,
            next => next.is_none(),
        };
        match block {
            Block::Aside { kind, .. } if unwanted(&kind) => {}
            Block::PageBreak => {}
            Block::Heading { level, .. } if heads_nothing(level) => {}
            Block::Beside(inner) => kept.push(Block::Beside(without(inner, unwanted))),
            other => kept.push(other),
        }
    }
    kept.reverse();
    kept
}

/// Forms of `blocks`, from the most complete down: whole; without tips; with a row of figures fewer
/// each time; and all those again without the house rules, which no game needs.
pub fn abridgements(blocks: &[Block]) -> Vec<Vec<Block>> {
    let thinned = |unwanted: fn(&Aside) -> bool| {
        std::iter::successors(Some(without(blocks.to_vec(), unwanted)), |blocks| {
            let mut blocks = blocks.clone();
            blocks.remove(last_spare_row(&blocks)?);
            Some(blocks)
        })
    };
    let forms = thinned(|kind| *kind == Aside::Tip).chain(thinned(Aside::is_optional));
    [blocks.to_vec()].into_iter().chain(forms).collect()
}

/// The first figures under each heading are its key figures, and so are any that a colon leads to.
fn last_spare_row(blocks: &[Block]) -> Option<usize> {
    let is_row = |block: &Block| matches!(block, Block::Figures(_));
    (1..blocks.len()).rfind(|&index| {
        let before = blocks[..index].iter().rev();
        let mut section = before.take_while(|block| !matches!(block, Block::Heading { .. }));
        is_row(&blocks[index]) && !blocks[index - 1].leads_on() && section.any(is_row)
    })
}
