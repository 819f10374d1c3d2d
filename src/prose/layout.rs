//! Sets blocks as a flow.

use super::aside;
use super::block::{Aside, Block};
use super::gallery::Gallery;
use crate::page::{Align, Flow, Frame, Length, PageNumbers, Path, Size, Style};
use crate::press::{DocumentError, Press, Table, Text};

/// The narrowest that text may be beside a figure, in ems.
const NARROWEST_TEXT: f64 = 12.0;

/// The most blocks that are tried beside one figure.
const MOST_BESIDE: usize = 12;

/// The column that blocks are set in.
#[derive(Clone, Copy)]
pub struct ProseLayout<'a> {
    pub press: &'a Press,
    /// The width of the column and the height of a page.
    pub room: Size,
    pub body: Style,
    /// Figures are this much larger than usual, as far as their rows allow.
    pub figure_scale: f64,
    /// The pages that cross-references name. Without them, only a reference's own words print.
    pub pages: Option<&'a PageNumbers>,
    /// How far down the bookmarks `##` headings are listed.
    pub bookmark_depth: usize,
}

impl<'a> ProseLayout<'a> {
    /// A column that fills the press's body area.
    pub fn new(press: &'a Press) -> Self {
        let room = press.body_area().size;
        Self {
            press,
            room,
            body: press.styles.body,
            figure_scale: 1.0,
            pages: None,
            bookmark_depth: 0,
        }
    }

    pub fn with_width(self, width: Length) -> Self {
        Self {
            room: Size::new(width, self.room.height),
            ..self
        }
    }

    pub fn flow(&self, blocks: &[Block]) -> Result<Flow, DocumentError> {
        let mut flow = Flow::new();
        let mut index = 0;
        while let Some(block) = blocks.get(index) {
            if let Some(before) = blocks[..index].last() {
                join(&mut flow, before, block);
            }
            index += 1;
            index += self.add(&mut flow, block, &blocks[index..])?;
        }
        Ok(flow)
    }

    fn em(&self) -> Length {
        self.body.size
    }

    /// Adds `block`, and says how many of those `following` it took along.
    fn add(
        &self,
        flow: &mut Flow,
        block: &Block,
        following: &[Block],
    ) -> Result<usize, DocumentError> {
        let (press, em, width) = (self.press, self.em(), self.room.width);
        match block {
            Block::Heading { level, text } => self.heading(flow, *level, text),
            Block::Paragraph(text) => {
                flow.lines(self.lines(text, self.body));
                flow.space(em * 0.6);
            }
            Block::List { first, items } => self.list(flow, *first, items)?,
            Block::Table(table) => set_off(flow, em * 0.9, |flow| flow.append(self.table(table))),
            Block::Picture(picture) => set_off(flow, em, |flow| flow.push(picture.set(self))),
            Block::Rule => set_off(flow, em, |flow| flow.push(press.rule(width))),
            Block::Figures(figures) => {
                for (index, row) in self.gallery().rows(figures).into_iter().enumerate() {
                    if index > 0 {
                        flow.discourage_break();
                    }
                    set_off(flow, em * 0.95, |flow| flow.push(row));
                }
            }
            Block::Beside(blocks) => return self.beside(flow, blocks, following),
            Block::Aside { kind, title, body } => self.aside(flow, kind, title.as_ref(), body)?,
            Block::Lines { count, written } => {
                flow.lines(self.ruled(*count, written));
                flow.space(em * 1.1);
            }
            Block::Space { lines } => {
                let height = (press.writing_height() * *lines as f64).min(self.room.height);
                let mut space = Frame::new(Size::new(width, height));
                space.stroke(
                    Path::rounded_rect(space.rect(), em * 0.5),
                    press.colors.hairline(),
                );
                set_off(flow, em * 0.9, |flow| flow.push(space));
            }
            Block::Anchor(name) => flow.anchor(name),
            Block::PageBreak => flow.page_break(),
        }
        Ok(0)
    }

    fn gallery(&self) -> Gallery<'_> {
        Gallery {
            press: self.press,
            room: self.room,
            scale: self.figure_scale,
            pages: self.pages,
        }
    }

    fn lines(&self, text: &Text, style: Style) -> Vec<Frame> {
        let spans = self.press.with_page_numbers(text, self.pages).spans(style);
        self.press
            .typesetter
            .lines(&spans, self.room.width, Align::Start)
    }

    /// At least `count` ruled lines, and more if the words on them need it.
    fn ruled(&self, count: usize, written: &Text) -> Vec<Frame> {
        let style = self.body.italic().with_color(self.press.colors.accent);
        let mut words = self.lines(written, style);
        words.resize(count.max(words.len()), Frame::default());
        let on_a_line = |words| {
            let mut line = self.press.writing_line(self.room.width);
            line.place_aligned(line.rect(), Align::Start, Align::End, words);
            line
        };
        words.into_iter().map(on_a_line).collect()
    }

    fn heading(&self, flow: &mut Flow, level: usize, text: &Text) {
        let (styles, em) = (&self.press.styles, self.em());
        let (style, above, below) = match level {
            1 => (styles.title, 2.0, 0.7),
            2 => (styles.heading, 1.45, 0.3),
            _ => (styles.subheading, 1.0, 0.15),
        };
        flow.invite_break();
        flow.space(em * above);
        if level <= 2 {
            flow.bookmark(
                &text.to_string(),
                (self.bookmark_depth + level).saturating_sub(2),
            );
        }
        // The gap below is part of the heading, so that what follows cannot widen it.
        let heading = self.press.fit(text, style, self.room, Align::Start);
        let size = Size::new(heading.width(), heading.height() + em * below);
        flow.push(heading.with_size(size));
        flow.keep_with_next();
    }

    fn list(
        &self,
        flow: &mut Flow,
        first: Option<u64>,
        items: &[Vec<Block>],
    ) -> Result<(), DocumentError> {
        let em = self.em();
        let marker = |index: usize| {
            let marker = first.map_or("•".to_owned(), |first| (first + index as u64).to_string());
            self.press.label(
                marker,
                self.body.bold().with_color(self.press.colors.accent),
            )
        };
        let indent = marker(items.len().saturating_sub(1)).width() + em * 0.7;
        let inner = self.with_width((self.room.width - indent).max(em));
        for (index, item) in items.iter().enumerate() {
            if index == 1 || (index > 0 && index + 1 == items.len()) {
                flow.discourage_break();
            }
            flow.append(inner.flow(item)?.indented(indent, marker(index)));
            flow.replace_space(em * 0.3);
        }
        flow.space(em * 0.6);
        Ok(())
    }

    fn table(&self, table: &Table) -> Flow {
        let number = |cells: &Vec<Text>| {
            cells
                .iter()
                .map(|cell| self.press.with_page_numbers(cell, self.pages))
                .collect()
        };
        let table = Table {
            rows: table.rows.iter().map(number).collect(),
            ..table.clone()
        };
        let style = self
            .press
            .styles
            .caption
            .with_size((self.em() * 0.95).max(self.press.styles.smallest));
        table.flow(self.press, style, self.room.width)
    }

    /// Text runs down the left of its figures, and takes the whole width again under them. If it
    /// ends short, some of the text `following` moves up to fill the hole; returns how many blocks.
    fn beside(
        &self,
        flow: &mut Flow,
        blocks: &[Block],
        following: &[Block],
    ) -> Result<usize, DocumentError> {
        let (mut figures, mut text) = (Vec::new(), Vec::new());
        for block in blocks {
            match block {
                Block::Figures(some) => figures.extend(some.iter().cloned()),
                other => text.push(other.clone()),
            }
        }
        let (em, width) = (self.em(), self.room.width);
        let gap = em * 1.3;
        let Some(pictures) = self
            .gallery()
            .stack(&figures, width - gap - em * NARROWEST_TEXT)
        else {
            flow.append(self.flow(blocks)?);
            return Ok(0);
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
            if !leads_on(&text[end - 1]) || end == own {
                (count, left) = (end, longer);
            }
            if left.height() >= pictures.height() {
                break;
            }
        }
        let overhangs = left.height() > pictures.height() * 1.5 + em * 4.0;
        if overhangs
            || !left
                .height()
                .max(pictures.height())
                .fits(self.room.height * 0.7)
        {
            flow.append(self.flow(blocks)?);
            return Ok(0);
        }

        flow.space(em * 0.9);
        flow.wrap(left, |left| {
            let size = Size::new(narrow.room.width, left.height());
            Frame::row([left.with_size(size), pictures], gap, Align::Start)
        });
        flow.space(em * 0.7);
        flow.append(self.flow(&text[count.min(own)..own])?);
        Ok(count.saturating_sub(own))
    }

    fn aside(
        &self,
        flow: &mut Flow,
        kind: &Aside,
        title: Option<&Text>,
        body: &[Block],
    ) -> Result<(), DocumentError> {
        let (press, padding) = (self.press, self.press.panel_padding());
        let smaller = (press.styles.body.size * 0.95).max(press.styles.smallest);
        let inner = ProseLayout {
            room: Size::new(
                (self.room.width - padding * 2.0).max(self.em()),
                self.room.height - padding * 2.0,
            ),
            body: self.body.with_size(smaller).with_leading(1.35),
            ..*self
        };
        let mut content = Flow::new();
        if let Some(label) = aside::label(press, kind, title, body, inner.body, inner.room.width) {
            content.push(label);
            content.keep_with_next();
            content.space(self.em() * 0.2);
        }
        content.append(inner.flow(body)?);

        // Only a box taller than a page is split.
        for part in content.columns(inner.room.height)? {
            let size = Size::new(inner.room.width, part.frame.height());
            let boxed = aside::boxed(press, kind, part.frame.with_size(size));
            set_off(flow, self.em() * 0.9, |flow| flow.push(boxed));
        }
        Ok(())
    }
}

/// The text that `blocks` begin with, unless it sets a task, which would seem to be about the figure.
fn movable(blocks: &[Block]) -> &[Block] {
    let is_text = |block: &&Block| {
        matches!(
            block,
            Block::Heading { level: 2.., .. } | Block::Paragraph(_) | Block::List { .. }
        )
    };
    let count = blocks.iter().take(MOST_BESIDE).take_while(is_text).count();
    match blocks.get(count) {
        Some(Block::Lines { .. } | Block::Space { .. } | Block::Table(_)) => &[],
        _ => &blocks[..count],
    }
}

/// Whether a block makes no sense without the next.
fn leads_on(block: &Block) -> bool {
    match block {
        Block::Paragraph(text) => text.to_string().ends_with(':'),
        other => matches!(other, Block::Heading { .. }),
    }
}

/// Holds a question to the room for its answer, and words to the pictures that they introduce.
fn join(flow: &mut Flow, before: &Block, block: &Block) {
    match (before, block) {
        (Block::Paragraph(_) | Block::List { .. }, Block::Lines { .. } | Block::Space { .. }) => {
            flow.keep_with_next()
        }
        _ if leads_on(before) => flow.keep_with_next(),
        (Block::Paragraph(_) | Block::List { .. }, Block::Figures(_) | Block::Table(_)) => {
            flow.discourage_break()
        }
        _ => {}
    }
}

/// Adds something with a gap above and below it.
fn set_off(flow: &mut Flow, gap: Length, add: impl FnOnce(&mut Flow)) {
    flow.space(gap);
    add(flow);
    flow.space(gap);
}
