//! The look of tips, house rules and notes.

use tera::context;

use super::block::{Aside, Block};
use crate::page::{Frame, Length, Path, Point, Rect, Size, Span, Stroke, Style};
use crate::press::{Press, Text};

/// What kind of box it is, and its title in the `style` of its text.
pub(super) fn label(
    press: &Press,
    kind: &Aside,
    title: Option<&Text>,
    body: &[Block],
    style: Style,
) -> Vec<Span> {
    let count = list_items(body).max(1);
    let name = match kind {
        Aside::Note => None,
        Aside::Tip => Some(press.say("page.tip", &context! { count })),
        Aside::HouseRule { .. } => Some(press.word("page.house-rule")),
        Aside::InForce => Some(press.word("page.rule-in-force")),
    };
    let mut spans = Vec::new();
    if let Some(name) = name {
        let style = press.styles.overline.with_color(press.colors.accent);
        spans.extend(name.in_capitals().and("\u{2002}").spans(style));
    }
    spans.extend(title.iter().flat_map(|title| title.spans(style.bold())));
    spans
}

/// Each kind has an outline of its own, so that they can be told apart without colour.
pub(super) fn boxed(press: &Press, kind: &Aside, content: Frame) -> Frame {
    let (colors, padding) = (press.colors, press.panel_padding());
    let outlined = |content: Frame, pen: Stroke| {
        let mut frame = content.padded(padding, padding * 0.75);
        frame.stroke(
            Path::rounded_rect(frame.rect().inset(pen.width / 2.0), padding * 0.6),
            pen,
        );
        frame
    };
    match kind {
        Aside::Note => press.panel(content),
        Aside::HouseRule { .. } => outlined(content, colors.hairline()),
        Aside::InForce => outlined(content, Stroke::new(colors.accent, Length::pt(1.5))),
        Aside::Tip => {
            let mut panel = press.panel(content);
            let mut bar = Frame::new(panel.size());
            bar.fill(
                Path::rect(Rect::new(
                    Point::ZERO,
                    Size::new(padding * 0.33, panel.height()),
                )),
                colors.accent,
            );
            let outline = Path::rounded_rect(panel.rect(), padding * 0.6);
            panel.place(Point::ZERO, bar.clipped(outline));
            panel
        }
    }
}

/// The items of the lists among some blocks, those beside a figure included.
fn list_items(blocks: &[Block]) -> usize {
    let items = |block: &Block| match block {
        Block::List { items, .. } => items.len(),
        Block::Beside(inner) => list_items(inner),
        _ => 0,
    };
    blocks.iter().map(items).sum()
}
