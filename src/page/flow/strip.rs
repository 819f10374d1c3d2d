//! Frames one under another, with the gaps and the permitted breaks between them.

use std::mem;

use super::outline::OutlineEntry;
use crate::page::{Frame, Length, Meaning, Point, Size};

/// How willingly a page may end between two slices. Where two are asked for, the later in this list wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Seam {
    #[default]
    BetweenBlocks,
    BeforeSection,
    InsideBlock,
    Discouraged,
    Held,
    Kept,
    NewPage,
}

/// What comes before a slice.
#[derive(Clone, Debug, Default)]
pub(super) struct Lead {
    /// Dropped at the top of a page.
    pub gap: Length,
    pub seam: Seam,
    pub headings: Vec<OutlineEntry>,
    pub anchors: Vec<String>,
}

impl Lead {
    fn merge(&mut self, next: Lead) {
        self.gap = self.gap.max(next.gap);
        self.seam = self.seam.max(next.seam);
        self.headings.extend(next.headings);
        self.anchors.extend(next.anchors);
    }
}

/// Something that is never split: a line, a table row, a figure with its caption.
#[derive(Clone, Debug)]
pub(super) struct Slice {
    pub lead: Lead,
    pub frame: Frame,
    /// A table's head, printed again above this slice when it starts a page.
    pub head: Option<Frame>,
}

/// A column of any length, waiting to be broken into pages.
#[derive(Clone, Debug, Default)]
pub struct Flow {
    pub(super) slices: Vec<Slice>,
    next: Lead,
}

impl Flow {
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a frame that is never split.
    pub fn push(&mut self, frame: Frame) {
        self.slices.push(Slice {
            lead: mem::take(&mut self.next),
            frame,
            head: None,
        });
    }

    /// Leaves a gap. Of two gaps that meet, only the larger is left.
    pub fn space(&mut self, gap: Length) {
        self.next.gap = self.next.gap.max(gap);
    }

    /// Leaves this gap, whatever was asked for before.
    pub fn replace_space(&mut self, gap: Length) {
        self.next.gap = gap;
    }

    /// Keeps what comes next on the page of what came last.
    pub fn keep_with_next(&mut self) {
        self.seam(Seam::Kept);
    }

    /// Marks a good place for a page to end, such as before a heading.
    pub fn invite_break(&mut self) {
        self.seam(Seam::BeforeSection);
    }

    /// Asks for what comes next to stay on this page, unless that leaves much of it empty.
    pub fn discourage_break(&mut self) {
        self.seam(Seam::Discouraged);
    }

    /// Keeps what comes next on this page even if that takes a page more, unless it is too tall.
    pub fn hold(&mut self) {
        self.seam(Seam::Held);
    }

    /// With all of it held together.
    pub fn held(mut self) -> Self {
        for slice in self.slices.iter_mut().skip(1) {
            slice.lead.seam = slice.lead.seam.max(Seam::Held);
        }
        self
    }

    /// With what was held together only asked to stay so.
    pub fn loosened(mut self) -> Self {
        for slice in &mut self.slices {
            if slice.lead.seam == Seam::Held {
                slice.lead.seam = Seam::Discouraged;
            }
        }
        self
    }

    pub fn page_break(&mut self) {
        self.seam(Seam::NewPage);
    }

    fn seam(&mut self, seam: Seam) {
        self.next.seam = self.next.seam.max(seam);
    }

    /// Names what comes next, for links and page numbers.
    pub fn anchor(&mut self, name: &str) {
        self.next.anchors.push(name.to_owned());
    }

    /// Lists what comes next among the bookmarks, `depth` levels down.
    pub fn bookmark(&mut self, title: &str, depth: usize) {
        self.next.headings.push(OutlineEntry {
            title: title.to_owned(),
            depth,
        });
    }

    /// Adds a paragraph's lines, leaving no line alone at the foot or the top of a page.
    pub fn lines(&mut self, lines: Vec<Frame>) {
        let count = lines.len();
        for (index, line) in lines.into_iter().enumerate() {
            if index > 0 {
                let strands_a_line = index == 1 || index + 1 == count;
                self.seam(if strands_a_line {
                    Seam::Kept
                } else {
                    Seam::InsideBlock
                });
            }
            self.push(line);
        }
    }

    /// Adds a table, whose head is repeated on each page that it runs on to. The head and each
    /// row must hold the same number of cells.
    pub fn table(&mut self, head: Frame, rows: Vec<Frame>) {
        self.push(head.clone().means(Meaning::Table));
        self.keep_with_next();
        let first = self.slices.len();
        self.lines(Vec::from_iter(
            rows.into_iter().map(|row| row.means(Meaning::Row)),
        ));
        for row in &mut self.slices[first..] {
            row.head = Some(head.clone());
        }
    }

    /// Adds rows of pictures under a head that is repeated like a table's. A page may end after any.
    pub fn headed(&mut self, head: Frame, rows: Vec<Frame>) {
        self.push(head.clone());
        self.keep_with_next();
        for frame in rows {
            let (lead, head) = (mem::take(&mut self.next), Some(head.clone()));
            self.slices.push(Slice { lead, frame, head });
        }
    }

    pub fn append(&mut self, other: Flow) {
        for mut slice in other.slices {
            self.next.merge(slice.lead);
            slice.lead = mem::take(&mut self.next);
            self.slices.push(slice);
        }
        self.next.merge(other.next);
    }

    /// The same flow as one thing, however many pages it runs over.
    pub fn means(mut self, meaning: Meaning) -> Self {
        let inked = self
            .slices
            .iter_mut()
            .filter(|slice| !slice.frame.is_empty());
        for (number, slice) in inked.enumerate() {
            slice.frame = mem::take(&mut slice.frame).piece_of(meaning.clone(), number);
        }
        self
    }

    /// An item of a list: moved right by `indent`, with `marker` (a bullet, say) hung beside the
    /// first line.
    pub fn indented(mut self, indent: Length, marker: Frame) -> Self {
        let shift = |frame: Frame| {
            let mut shifted = Frame::new(Size::new(frame.width() + indent, frame.height()));
            shifted.place(Point::new(indent, Length::ZERO), frame);
            shifted
        };
        let mut marker = Some(marker);
        for slice in &mut self.slices {
            let line = shift(mem::take(&mut slice.frame));
            slice.frame = Frame::new(line.size());
            if let Some(marker) = marker.take() {
                slice.frame.place(
                    Point::new(Length::ZERO, line.baseline() - marker.baseline()),
                    marker.means(Meaning::Marker),
                );
            }
            slice.frame.place(Point::ZERO, line);
            slice.head = slice.head.take().map(shift);
        }
        self.means(Meaning::ListItem)
    }

    /// The height of the whole flow, unbroken.
    pub fn height(&self) -> Length {
        height(&self.slices)
    }

    /// The whole flow, unbroken.
    pub fn into_frame(self) -> Frame {
        stack(&self.slices, 1.0)
    }

    /// Adds `inner` as one piece, which `dress` may put in a box or beside a figure. Its
    /// bookmarks and what it asks of the gap above it carry over.
    pub fn wrap(&mut self, mut inner: Flow, dress: impl FnOnce(Frame) -> Frame) {
        if let Some(first) = inner.slices.first_mut() {
            self.next.merge(mem::take(&mut first.lead));
        }
        let headings = inner
            .slices
            .iter()
            .flat_map(|slice| slice.lead.headings.clone());
        self.next.headings.extend(headings);
        self.push(dress(inner.into_frame()));
    }
}

pub(super) fn gaps(slices: &[Slice]) -> Length {
    slices.iter().skip(1).map(|slice| slice.lead.gap).sum()
}

pub(super) fn height(slices: &[Slice]) -> Length {
    let head = slices.first().and_then(|slice| slice.head.as_ref());
    let frames = head
        .into_iter()
        .chain(slices.iter().map(|slice| &slice.frame));
    frames.map(Frame::height).sum::<Length>() + gaps(slices)
}

/// Slices as they stand on one page, with each gap multiplied by `stretch`.
pub(super) fn stack(slices: &[Slice], stretch: f64) -> Frame {
    let mut column = Frame::default();
    let (mut width, mut y) = (Length::ZERO, Length::ZERO);
    for (index, slice) in slices.iter().enumerate() {
        if index > 0 {
            y += slice.lead.gap * stretch;
        }
        for anchor in &slice.lead.anchors {
            column.anchor(Point::new(Length::ZERO, y), anchor);
        }
        let head = slice.head.as_ref().filter(|_| index == 0);
        let head = head.map(|head| head.clone().means(Meaning::Decoration));
        for frame in head.into_iter().chain([slice.frame.clone()]) {
            let size = frame.size();
            column.place(Point::new(Length::ZERO, y), frame);
            width = width.max(size.width);
            y += size.height;
        }
    }
    column.with_size(Size::new(width, y))
}
