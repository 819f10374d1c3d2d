//! Fits a chapter to whole spreads, so that its rules lie open together.

use super::design::PageDesign;
use super::records::Filler;
use super::try_it::TryIt;
use crate::page::{Align, Column, Flow, Frame, Length, Size};
use crate::press::{DocumentError, Press};
use crate::prose::{Block, Chapter, ProseLayout, abridgements, with_large_setup};

/// Sizes of figure, from the least that reads well upwards. The gaps between blocks follow them.
const FIGURE_SCALES: [f64; 8] = [0.6, 0.65, 0.7, 0.76, 0.82, 0.9, 1.0, 1.15];
/// The share of a page that a puzzle can take up by growing.
const PUZZLE_GROWTH: f64 = 0.1;

/// What follows the rules.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    /// Only the puzzle, if there is one.
    Plain,
    /// The puzzle has the last page to itself.
    PuzzlePage,
    /// After any puzzle, a page with the set-up picture drawn large.
    BoardPage,
}

/// What is already set of a chapter, with the size of its figures if it has any.
struct Start {
    flow: Flow,
    scale: Option<f64>,
}

/// One way to set a chapter.
struct Setting {
    /// Its pages, and then how badly it fills them.
    cost: (usize, f64),
    ending: Ending,
    columns: Vec<Column>,
}

/// A chapter on its way into pages.
pub(super) struct Spreads<'a> {
    pub design: &'a PageDesign,
    pub layout: ProseLayout<'a>,
    pub chapter: &'a Chapter,
    /// The title and facts, with their bookmarks.
    pub opening: Flow,
    pub puzzle: Option<&'a TryIt<'a>>,
}

impl Spreads<'_> {
    /// The whole chapter.
    pub fn full(&self) -> Result<Vec<Column>, DocumentError> {
        self.pages(&self.chapter.blocks)
    }

    /// As much of the chapter as takes no more spreads than its rules and key figures do.
    pub fn short(&self) -> Result<Vec<Column>, DocumentError> {
        let length = |blocks: &[Block]| {
            let rules = self.rules(&self.opening, blocks, FIGURE_SCALES[0])?;
            Ok::<_, DocumentError>(self.rounded(rules.columns(self.height())?.len()))
        };
        let mut forms = abridgements(&self.chapter.blocks);
        let mut chosen = forms.pop().unwrap_or_default();
        let fewest = length(&chosen)?;
        for form in forms {
            if length(&form)? <= fewest {
                chosen = form;
                break;
            }
        }
        self.pages(&chosen)
    }

    fn height(&self) -> Length {
        self.layout.room.height
    }

    /// The pages that so many come to. A user's own chapter is as long as they made it.
    fn rounded(&self, pages: usize) -> usize {
        pages.next_multiple_of(if self.chapter.game.is_some() { 2 } else { 1 })
    }

    fn rules(
        &self,
        before: &Flow,
        blocks: &[Block],
        figure_scale: f64,
    ) -> Result<Flow, DocumentError> {
        let layout = ProseLayout {
            figure_scale,
            spacing: figure_scale.min(1.0),
            ..self.layout
        };
        let mut flow = before.clone();
        flow.append(layout.flow(blocks)?);
        flow.space(layout.gap(0.9));
        Ok(flow)
    }

    /// The fewest spreads, with the figures and the ending that fill them best.
    fn pages(&self, blocks: &[Block]) -> Result<Vec<Column>, DocumentError> {
        // Room is kept for the puzzle at its smallest, and it then grows into what its page has left.
        let kept = (self
            .puzzle
            .map(|puzzle| puzzle.least_box(&self.layout).size()))
        .filter(|size| size.height.fits(self.height()));
        let opening = Start {
            flow: self.opening.clone(),
            scale: None,
        };
        let mut best = self.best(&opening, blocks, kept)?;
        let mut others = Vec::new();
        if let Some(roomy) = with_large_setup(blocks) {
            others.push(self.best(&opening, &roomy, kept)?);
        }
        // One crowded page need not keep the figures small on the other.
        if best.columns.len() == 2 {
            for end in (1..blocks.len()).filter(|&end| matches!(blocks[end - 1], Block::Figures(_)))
            {
                let Some(first) = self.first_page(&blocks[..end])? else {
                    break;
                };
                others.push(self.best(&first, &blocks[end..], kept)?);
            }
        }
        for other in others {
            if other.cost < best.cost {
                best = other;
            }
        }
        let Setting {
            ending,
            mut columns,
            ..
        } = best;
        let mut from_the_end = columns.iter_mut().rev();
        if ending == Ending::BoardPage
            && let Some(last) = from_the_end.next()
        {
            last.frame = board_page(self.design, self.chapter);
        }
        if let (Some((puzzle, kept)), Some(last)) = (self.puzzle.zip(kept), from_the_end.next()) {
            let kept = match ending {
                Ending::PuzzlePage => self.height(),
                Ending::Plain | Ending::BoardPage => kept.height,
            };
            let boxed = puzzle.box_within(&self.layout, kept + last.spare);
            let above = Size::new(boxed.width(), last.frame.height() - kept);
            last.spare = last.spare + kept - boxed.height();
            let rules = last.frame.clone().with_size(above);
            last.frame = Frame::column([rules, boxed], Length::ZERO, Align::Start);
        }
        Ok(columns)
    }

    /// The opening and `blocks` on one page, with the largest figures that allow it.
    fn first_page(&self, blocks: &[Block]) -> Result<Option<Start>, DocumentError> {
        let mut largest = None;
        for scale in FIGURE_SCALES.into_iter().filter(|&scale| scale <= 1.0) {
            let flow = self.rules(&self.opening, blocks, scale)?;
            if !flow.height().fits(self.height()) {
                break;
            }
            largest = Some(Start {
                flow,
                scale: Some(scale),
            });
        }
        Ok(largest)
    }

    fn best(
        &self,
        start: &Start,
        blocks: &[Block],
        kept: Option<Size>,
    ) -> Result<Setting, DocumentError> {
        let mut best = Setting {
            cost: (usize::MAX, f64::INFINITY),
            ending: Ending::Plain,
            columns: Vec::new(),
        };
        for scale in FIGURE_SCALES {
            let rules = self.rules(&start.flow, blocks, scale)?;
            let first = start.scale.unwrap_or(scale);
            let smallness = (1.0 - f64::midpoint(first, scale)).max(0.0) * 0.3;
            let unevenness = (first - scale).powi(2) * 0.35;
            let mut shortest = usize::MAX;
            for ending in [Ending::Plain, Ending::PuzzlePage, Ending::BoardPage] {
                if ending == Ending::PuzzlePage && kept.is_none() {
                    continue;
                }
                let columns = (self.ended(rules.clone(), ending, kept)).columns(self.height())?;
                let length = self.rounded(columns.len());
                let fault = self.fault(&columns, ending) + smallness + unevenness;
                let cost = (length, fault);
                shortest = shortest.min(length);
                if length == columns.len() && cost < best.cost {
                    best = Setting {
                        cost,
                        ending,
                        columns,
                    };
                }
            }
            // Larger figures would only take more pages still.
            if shortest > best.cost.0 {
                break;
            }
        }
        Ok(best)
    }

    /// With blanks where the puzzle and the board will go.
    fn ended(&self, mut flow: Flow, ending: Ending, kept: Option<Size>) -> Flow {
        match (self.puzzle, kept) {
            (Some(puzzle), None) => flow.append(puzzle.unboxed(&self.layout)),
            (_, Some(size)) if ending != Ending::PuzzlePage => flow.push(Frame::new(size)),
            _ => {}
        }
        if ending != Ending::Plain {
            flow.push(Frame::new(self.layout.room));
        }
        flow
    }

    fn fault(&self, columns: &[Column], ending: Ending) -> f64 {
        let fault = |(column, number): (&Column, usize)| {
            let grows = self.puzzle.is_some() && number == columns.len();
            let empty = column.spare / self.height() - if grows { PUZZLE_GROWTH } else { 0.0 };
            empty.max(0.0).powi(2) + f64::from(u8::from(column.is_torn))
        };
        let pages: f64 = columns.iter().zip(1..).map(fault).sum();
        pages
            + match ending {
                Ending::Plain => 0.0,
                Ending::PuzzlePage => 0.05,
                Ending::BoardPage => 0.5,
            }
    }
}

/// The chapter's first whole board, as large as fits `room`.
pub(super) fn large_board(press: &Press, chapter: &Chapter, room: Size) -> Option<Frame> {
    let mut scenes = chapter.scenes().into_iter();
    let scene = scenes.find(|scene| scene.view.window.is_none())?;
    let board = press.artist.fit(&scene.diagram, scene.view, room);
    let size = Size::new(room.width, board.height());
    Some(board.aligned_in(size, Align::Center, Align::Start))
}

fn board_page(design: &PageDesign, chapter: &Chapter) -> Frame {
    let (press, room) = (&design.press, design.room());
    let gap = press.styles.em() * 1.6;
    let board = large_board(press, chapter, Size::new(room.width, room.height * 0.7));
    let taken = board.as_ref().map_or(Length::ZERO, Frame::height) + gap;
    let results = Filler::Results.fill(press, Size::new(room.width, room.height - taken));
    Frame::column(board.into_iter().chain(results), gap, Align::Start)
}
