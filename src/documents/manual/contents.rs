//! The table of contents.

use super::design::PageDesign;
use crate::page::{
    Align, Flow, Frame, Length, Link, Meaning, PageNumbers, Path, Point, Size, Stroke,
};
use crate::press::Text;

/// One line of the contents.
pub struct ContentsLine<'a> {
    /// The heading that it stands under, if any.
    pub group: &'a Text,
    /// A chapter's number.
    pub number: Option<usize>,
    pub title: &'a Text,
    pub anchor: &'a str,
}

/// The entries under their headings, opened out to fill `room` if they do not need more.
pub fn contents(
    design: &PageDesign,
    entries: &[ContentsLine],
    pages: &PageNumbers,
    room: Length,
) -> Flow {
    let em = design.press.styles.em();
    let set = |padding: Length| {
        let mut flow = Flow::new();
        for group in entries.chunk_by(|a, b| a.group == b.group) {
            flow.invite_break();
            flow.space(em * 0.6 + padding * 2.0);
            if !group[0].group.is_empty() {
                let style = design
                    .press
                    .styles
                    .overline
                    .with_color(design.press.colors.accent);
                flow.push(
                    design
                        .press
                        .paragraph(
                            group[0].group.clone().in_capitals(),
                            style,
                            design.room().width,
                        )
                        .means(Meaning::Heading(2)),
                );
                flow.keep_with_next();
                flow.space(padding);
            }
            flow.lines(
                group
                    .iter()
                    .map(|entry| line(design, entry, pages).padded(Length::ZERO, padding))
                    .collect(),
            );
        }
        flow
    };
    let mut flows = [0.36, 0.28, 0.2, 0.12, 0.05, 0.0]
        .into_iter()
        .map(|ems| set(em * ems));
    // A list that must run over is opened out, so that its last page is not nearly empty.
    flows
        .find(|flow| flow.height().fits(room))
        .unwrap_or_else(|| set(em * 0.42))
}

fn line(design: &PageDesign, entry: &ContentsLine, pages: &PageNumbers) -> Frame {
    let (press, width) = (&design.press, design.room().width);
    let (body, em) = (press.styles.body, press.styles.em());
    let style = if entry.number.is_some() {
        body.bold()
    } else {
        body
    };
    let (indent, folio_room) = (em * 1.9, em * 2.4);
    let page = pages
        .of(entry.anchor)
        .map(|page| page.to_string())
        .unwrap_or_default();

    let unwrapped = press.label(entry.title, style);
    let room = width - indent - folio_room;
    let title = if unwrapped.width().fits(room) {
        unwrapped
    } else {
        press.paragraph(entry.title, style, room)
    };
    let mut line = Frame::new(Size::new(width, title.height()));
    let (baseline, leader) = (title.baseline(), indent + title.width() + em * 0.5);
    if let Some(number) = entry.number {
        let number = press.label(
            number.to_string(),
            body.bold().with_color(press.colors.accent),
        );
        line.place_on_baseline(Point::new(indent - em * 0.7, baseline), Align::End, number);
    }
    line.place(Point::new(indent, Length::ZERO), title);
    if leader < width - folio_room {
        // Drawn from the right, so that the dots of all lines stand in columns.
        let dots = Stroke::new(press.colors.muted, em * 0.1)
            .dashed(em * 0.01, em * 0.4)
            .rounded();
        line.stroke(
            Path::line(
                Point::new(width - em * 2.1, baseline),
                Point::new(leader, baseline),
            ),
            dots,
        );
    }
    line.place_on_baseline(
        Point::new(width, baseline),
        Align::End,
        press.label(page, style),
    );
    line.means(Meaning::Link(Link::Anchor(entry.anchor.to_owned())))
        .means(Meaning::ContentsEntry)
}
