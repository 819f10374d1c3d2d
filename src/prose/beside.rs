//! Text that runs down the left of its figures.

use super::block::Block;
use super::figure::{Figure, FigureContent};
use super::layout::ProseLayout;
use super::scene::Width;
use crate::page::{Align, Flow, Frame, Size};
use crate::press::DocumentError;

/// The narrowest that text may be beside a figure, in ems: some forty letters.
const NARROWEST_TEXT: f64 = 20.0;
/// The most blocks that are tried beside one figure.
const MOST_BESIDE: usize = 12;

impl ProseLayout<'_> {
    /// Sets `blocks` beside their figures, and at the whole width again under them. If they end
    /// short, some of the text `following` moves up to fill the hole. Returns how many blocks did,
    /// or `None`, with nothing set, if there is no room for text and figures side by side.
    pub(super) fn beside(
        &self,
        flow: &mut Flow,
        blocks: &[Block],
        following: &[Block],
    ) -> Result<Option<usize>, DocumentError> {
        let (mut figures, mut text) = (Vec::new(), Vec::new());
        for block in blocks {
            match block {
                Block::Figures(some) => figures.extend(some.iter().cloned()),
                // Item by item, so that a long list can widen under the figure.
                Block::List { first, items } => {
                    text.extend(items.iter().zip(0..).map(|(item, index)| Block::List {
                        first: first.map(|first| first + index),
                        items: vec![item.clone()],
                    }));
                }
                other => text.push(other.clone()),
            }
        }
        let (em, width) = (self.body.size, self.room.width);
        let gap = em * 1.3;
        let widest = width - gap - em * NARROWEST_TEXT;
        let Some(pictures) = self.gallery().stack(&figures, widest) else {
            return Ok(None);
        };

        let narrow = self.with_width(width - gap - pictures.width());
        let own = text.len();
        text.extend_from_slice(movable(following));
        let (mut count, mut left) = (0, Flow::new());
        for end in 1..=text.len().min(MOST_BESIDE) {
            let longer = narrow.flow(&text[..end])?;
            if end > own && !longer.height().fits(pictures.height() + em) {
                break;
            }
            if !text[end - 1].leads_on() || end == own {
                (count, left) = (end, longer);
            }
            if left.height() >= pictures.height() {
                break;
            }
        }
        let overhangs = left.height() > pictures.height() * 1.5 + em * 6.0;
        let height = left.height().max(pictures.height());
        if overhangs || !height.fits(self.room.height * 0.7) {
            return Ok(None);
        }

        flow.space(self.gap(0.9));
        flow.wrap(left, |left| {
            let size = Size::new(narrow.room.width, left.height());
            Frame::row([left.with_size(size), pictures], gap, Align::Start)
        });
        flow.space(self.gap(0.7));
        let under = &text[count.min(own)..own];
        if !under.is_empty() {
            flow.hold();
            flow.append(self.flow(under)?.held());
        }
        Ok(Some(count.saturating_sub(own)))
    }
}

/// A chapter with its set-up picture drawn large under its words, if it has one beside them.
pub fn with_large_setup(blocks: &[Block]) -> Option<Vec<Block>> {
    let opening = movable(blocks);
    let [Block::Beside(inner), rest @ ..] = &blocks[opening.len()..] else {
        return None;
    };
    let mut inner = stacked(inner);
    for block in &mut inner {
        if let Block::Figures(figures) = block
            && let [
                Figure {
                    subject: FigureContent::Position(scene),
                    ..
                },
            ] = &mut figures[..]
        {
            scene.width = Some(Width::Large);
        }
    }
    Some([opening, &inner[..], rest].concat())
}

/// The same blocks for a narrow column: figures go under the first section, which they illustrate.
pub fn stacked(blocks: &[Block]) -> Vec<Block> {
    let is_heading = |block: &Block| matches!(block, Block::Heading { .. });
    let second = blocks.iter().skip(1).position(is_heading);
    let (first, rest) = blocks.split_at(second.map_or(blocks.len(), |index| index + 1));
    let (figures, text): (Vec<_>, Vec<_>) =
        (rest.iter().cloned()).partition(|block| matches!(block, Block::Figures(_)));
    [first, &figures[..], &text[..]].concat()
}

/// The text that `blocks` begin with, unless it sets a task, which would seem to be about the figure.
pub(super) fn movable(blocks: &[Block]) -> &[Block] {
    let is_text =
        |block: &&Block| block.is_text() || matches!(block, Block::Heading { level: 2.., .. });
    let count = blocks.iter().take(MOST_BESIDE).take_while(is_text).count();
    match blocks.get(count) {
        Some(Block::Lines { .. } | Block::Space { .. } | Block::Table(_)) => &[],
        _ => &blocks[..count],
    }
}
