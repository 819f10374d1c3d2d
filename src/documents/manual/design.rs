//! The manual's page: its margins, type size, heads and running feet.

use crate::page::{
    Align, Color, Column, Flow, Frame, Length, Margins, Meaning, PageNumbers, Paper, Path, Point,
    Rect, Size,
};
use crate::press::{DocumentError, DraftPage, Press, Text};
use crate::prose::ProseLayout;

/// The longest comfortable line, in ems.
const LONGEST_LINE_EMS: f64 = 38.0;
/// Sizes of figure to try, in order of preference.
const FIGURE_SCALES: [f64; 6] = [1.0, 0.92, 1.1, 0.84, 0.76, 0.66];

/// The page that every part of one manual is set on.
pub struct PageDesign {
    /// With type that suits the paper.
    pub press: Press,
    margins: Margins,
}

impl PageDesign {
    /// The design is drawn for A5. On larger paper the type grows, but less than the page does.
    pub fn new(press: &Press) -> Self {
        let paper = press.paper.size();
        let growth = Paper::A5.size().scale_to_fit(paper);
        let mut press = press.enlarged(libm::pow(growth, 0.58).max(1.0) * 0.95);
        if !press.large_print {
            let styles = &mut press.styles;
            styles.title = styles.title.with_size(styles.em() * 2.15);
            styles.heading = styles.heading.with_size(styles.em() * 1.3);
            styles.body = styles.body.with_leading(1.3);
            styles.caption = styles.caption.with_leading(1.2);
        }
        let usual = Length::mm(11.5) * growth.min(if press.large_print { 1.3 } else { 1.5 });
        let side = usual.max((paper.width - press.styles.em() * LONGEST_LINE_EMS) / 2.0);
        let keep_clear = |margin: Length| margin.max(press.nearest_edge());
        let margins = Margins {
            top: keep_clear(usual * 0.9),
            bottom: keep_clear(usual * 0.7),
            inner: keep_clear(side * 1.08),
            outer: keep_clear(side * 0.92),
        };
        Self { press, margins }
    }

    /// The design with the press's own type, inside margins that a printer has laid down.
    pub fn with_margins(press: &Press, margins: Margins) -> Self {
        Self {
            press: press.clone(),
            margins,
        }
    }

    /// The room for text on each page.
    pub fn room(&self) -> Size {
        let area = self.margins.area(self.press.paper.size(), 1).size;
        Size::new(area.width, area.height - self.press.foot_height())
    }

    pub fn layout<'a>(&'a self, pages: &'a PageNumbers, bookmark_depth: usize) -> ProseLayout<'a> {
        ProseLayout {
            room: self.room(),
            pages: Some(pages),
            bookmark_depth,
            ..ProseLayout::new(&self.press)
        }
    }

    /// Breaks a part into pages, with its figures at the size that fills the fewest best.
    pub fn fit(
        &self,
        layout: ProseLayout,
        set: impl Fn(&ProseLayout) -> Result<Flow, DocumentError>,
    ) -> Result<Vec<Column>, DocumentError> {
        let height = self.room().height;
        let mut best = (f64::INFINITY, Vec::new());
        for figure_scale in FIGURE_SCALES {
            let columns = set(&ProseLayout {
                figure_scale,
                ..layout
            })?
            .columns(height)?;
            let emptiness = |(index, column): (usize, &Column)| {
                // Room under the last lines can be put to use, so it matters less.
                let weight = if index + 1 == columns.len() { 0.6 } else { 1.0 };
                (column.spare / height).powi(2) * weight
            };
            let cost = columns.iter().enumerate().map(emptiness).sum::<f64>()
                + columns.len() as f64
                + (figure_scale - 1.0).powi(2) * 2.0;
            if cost < best.0 {
                best = (cost, columns);
            }
            if best.1.len() == 1 {
                break;
            }
        }
        Ok(best.1)
    }

    /// The head of a part: a chequered band, with a few capitals set into it, and the title.
    pub fn head(&self, overline: Text, title: &Text) -> Frame {
        let (press, width, em) = (&self.press, self.room().width, self.press.styles.em());
        let label = press.shortened(
            overline.in_capitals(),
            press.styles.overline.with_color(press.colors.accent),
            width,
        );
        let taken = if label.is_empty() {
            Length::ZERO
        } else {
            label.width() + em * 0.7
        };
        let band = chequers(width - taken, em * 0.42, press.colors.accent);
        let mut top = Frame::new(Size::new(width, press.styles.overline.line_height()));
        top.place_aligned(top.rect(), Align::Start, Align::Center, label);
        top.place_aligned(top.rect(), Align::End, Align::Center, band);

        let style = press.styles.title.with_size(press.styles.title.size * 1.15);
        let title = press.fit(
            title,
            style,
            Size::new(width, style.line_height()),
            Align::Start,
        );
        Frame::column(
            [top, title.without_overhang().means(Meaning::Heading(1))],
            em * 0.55,
            Align::Start,
        )
    }

    /// Page `number`, whose foot names the book on the left of a spread and the part on the right.
    pub fn page(&self, number: usize, draft: DraftPage, book: &Text) -> Frame {
        let (press, em) = (&self.press, self.press.styles.em());
        let area = self.margins.area(press.paper.size(), number);
        let folio = press.label(
            number.to_string(),
            press.styles.small.bold().with_color(press.colors.ink),
        );
        let name = |text| {
            press.shortened(
                text,
                press.styles.small,
                area.size.width - folio.width() - em,
            )
        };
        let (parts, side) = match number % 2 {
            0 => ([folio.clone(), name(book)], Align::Start),
            _ => ([name(&draft.foot), folio.clone()], Align::End),
        };
        let mut page = self.page_without_foot(number, draft.body);
        page.place_aligned(
            area,
            side,
            Align::End,
            Frame::row(parts, em * 0.8, Align::End).means(Meaning::Foot),
        );
        page
    }

    pub fn page_without_foot(&self, number: usize, body: Frame) -> Frame {
        let mut page = Frame::new(self.press.paper.size());
        page.place(self.margins.area(page.size(), number).origin, body);
        page
    }
}

/// Two rows of chequers, as many as fit in `width`.
pub fn chequers(width: Length, square: Length, color: Color) -> Frame {
    let count = (width / square).max(0.0) as u32;
    let dark = |index: u32| {
        let corner = Point::new(square * f64::from(index), square * f64::from(index % 2));
        Path::rect(Rect::new(corner, Size::square(square)))
    };
    let mut band = Frame::new(Size::new(square * f64::from(count), square * 2.0));
    band.fill((0..count).map(dark).collect(), color);
    band
}
