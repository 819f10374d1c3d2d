//! Pages arranged two to a side, on sheets that fold into a booklet.

use super::document::{Document, Duplex};
use super::frame::Frame;
use super::geometry::{Align, Point, Size};
use super::length::Length;
use super::paper::Paper;

/// How each sheet is turned over to print its back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Flip {
    /// The printer turns each sheet on its short edge
    #[default]
    Short,
    /// The printer turns each sheet on its long edge
    Long,
    /// You turn the sheets: all the fronts come first, then all the backs
    Manual,
}

impl Flip {
    /// Which printer setting to use for a booklet of so many sheets.
    pub fn advice(self, sheets: usize) -> String {
        let printing = self.setting(sheets);
        format!("{printing} Keep the sheets in order, fold the stack in half and staple the fold.")
    }

    /// The same for a book that is folded `signature` sheets at a time.
    pub fn advice_for_gatherings(self, sheets: usize, signature: usize) -> String {
        let (printing, count) = (self.setting(sheets), sheets.div_ceil(signature));
        let folding = match (signature, sheets % signature) {
            (1, _) => "each in half".to_owned(),
            (_, 0) => format!("them in half {signature} at a time"),
            (_, left) => {
                format!("them in half {signature} at a time (the last gathering has {left})")
            }
        };
        format!(
            "{printing} Keep the {sheets} sheets in order and fold {folding}. Lay the {count} \
             gatherings one on another, and sew or glue them along the folds."
        )
    }

    fn setting(self, sheets: usize) -> String {
        let range = |first: usize| match sheets {
            1 => format!("page {first}"),
            _ => format!("pages {first}-{}", first + sheets - 1),
        };
        match self {
            Self::Short => "Print two-sided at 100%, flipping on the short edge.".into(),
            Self::Long => "Print two-sided at 100%, flipping on the long edge.".into(),
            Self::Manual => format!(
                "Print {} one-sided at 100%. Put the sheets back, turned over on their short edge \
                 and so that the first is fed first, and print {}.",
                range(1),
                range(sheets + 1)
            ),
        }
    }
}

/// The sides of the sheets that fold into `booklet`, whose pages are [`Paper::folded`] in size.
///
/// Blank pages before the back cover make up a multiple of four. The sheets nest in one gathering,
/// or in several of `signature` sheets, of which the last may be thinner.
pub fn impose(booklet: Document, sheet: Paper, flip: Flip, signature: Option<usize>) -> Document {
    let mut pages = booklet.pages;
    let blanks = pages.len().next_multiple_of(4) - pages.len();
    let back_cover = pages.len().saturating_sub(1).max(1).min(pages.len());
    pages.splice(back_cover..back_cover, vec![Frame::default(); blanks]);

    let half = sheet.folded().size();
    let side = |left: usize, right: usize| {
        let mut side = Frame::new(Size::new(half.width * 2.0, half.height));
        // Pages meet at the fold, even if they are a little narrower than half of the sheet.
        for (page, x, align) in [
            (left, Length::ZERO, Align::End),
            (right, half.width, Align::Start),
        ] {
            let page = pages[page].clone().aligned_in(half, align, Align::Center);
            side.place(Point::new(x, Length::ZERO), page);
        }
        side
    };
    let gathering = signature.map_or(pages.len(), |sheets| sheets * 4).max(4);
    // Each sheet's first and last page.
    let sheets = (0..pages.len()).step_by(gathering).flat_map(|start| {
        let end = (start + gathering).min(pages.len());
        (0..(end - start) / 4).map(move |depth| (start + depth * 2, end - 1 - depth * 2))
    });
    let fronts = sheets.clone().map(|(first, last)| side(last, first));
    let backs = sheets.map(|(first, last)| side(first + 1, last - 1));

    let (pages, duplex) = match flip {
        Flip::Short => (
            fronts.zip(backs).flat_map(<[_; 2]>::from).collect(),
            Duplex::ShortEdge,
        ),
        Flip::Long => {
            let backs = backs.map(|back| back.rotated(180.0));
            (
                fronts.zip(backs).flat_map(<[_; 2]>::from).collect(),
                Duplex::LongEdge,
            )
        }
        Flip::Manual => (fronts.chain(backs).collect(), Duplex::OneSided),
    };
    Document {
        pages,
        duplex: Some(duplex),
        bookmarks: Vec::new(),
        paper_only: true,
        ..booklet
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHEET: Size = Size::mm(297.0, 210.0);

    /// Each page has its number as an anchor near its top.
    fn numbered(count: usize) -> Document {
        let page = |number: usize| {
            let mut page = Frame::new(Paper::A4.folded().size());
            page.anchor(Point::mm(70.0, 10.0), &number.to_string());
            page
        };
        Document::new("Numbered", (1..=count).map(page).collect())
    }

    /// The page printed on the left and right of a sheet that lies front upwards, if `side` was
    /// printed after turning it as `turn` says. Every page must stand upright.
    fn halves(side: &Frame, turn: Option<Flip>) -> [Option<usize>; 2] {
        assert!(side.size().fits(SHEET) && SHEET.fits(side.size()));
        let mut halves = [None; 2];
        for (name, Point { x, y }) in side.anchors() {
            let (x, y) = match turn {
                None => (x, y),
                Some(Flip::Short | Flip::Manual) => (SHEET.width - x, y),
                Some(Flip::Long) => (x, SHEET.height - y),
            };
            assert!(y < SHEET.height / 2.0, "page {name} is upside down");
            halves[usize::from(x > SHEET.width / 2.0)] = name.parse().ok();
        }
        halves
    }

    /// Prints the sides, stacks the sheets a gathering at a time, folds the left halves behind and turns the leaves.
    fn fold_and_read(sides: &[Frame], flip: Flip, signature: usize) -> Vec<Option<usize>> {
        let count = sides.len() / 2;
        let sheets: Vec<_> = (0..count)
            .map(|n| {
                if flip == Flip::Manual {
                    (n, count + n)
                } else {
                    (2 * n, 2 * n + 1)
                }
            })
            .map(|(front, back)| {
                (
                    halves(&sides[front], None),
                    halves(&sides[back], Some(flip)),
                )
            })
            .collect();
        let mut read = Vec::new();
        for gathering in sheets.chunks(signature) {
            let outwards = gathering.iter().rev();
            read.extend(
                gathering
                    .iter()
                    .flat_map(|(front, back)| [front[1], back[1]]),
            );
            read.extend(outwards.flat_map(|(front, back)| [back[0], front[0]]));
        }
        read
    }

    #[test]
    fn one_to_forty_pages_fold_and_read_in_order() {
        for flip in [Flip::Short, Flip::Long, Flip::Manual] {
            let signatures = [None, Some(1), Some(3), Some(4)];
            for (count, signature) in (1..=40).flat_map(|count| signatures.map(|n| (count, n))) {
                let sides = impose(numbered(count), Paper::A4, flip, signature).pages;
                let read = fold_and_read(&sides, flip, signature.unwrap_or(usize::MAX));
                assert_eq!(read.len(), count.next_multiple_of(4));
                assert!(
                    read.iter().flatten().copied().eq(1..=count),
                    "{flip:?}: {read:?}"
                );
                assert!((1..count).all(|page| read[page - 1] == Some(page)));
                assert_eq!(
                    read[if count == 1 { 0 } else { read.len() - 1 }],
                    Some(count)
                );
            }
        }
    }

    #[test]
    fn eight_pages_impose_in_the_printers_order() {
        let sides = impose(numbered(8), Paper::A4, Flip::Short, None).pages;
        let order: Vec<_> = sides
            .iter()
            .map(|side| halves(side, None).map(Option::unwrap))
            .collect();
        assert_eq!(order, [[8, 1], [2, 7], [6, 3], [4, 5]]);
    }
}
