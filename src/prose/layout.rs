//! Sets blocks as a flow.

use super::aside;
use super::beside::{movable, stacked};
use super::block::{Aside, Block};
use super::gallery::Gallery;
use crate::page::{Align, Flow, Frame, Length, Meaning, PageNumbers, Path, Size, Style};
use crate::press::{DocumentError, Press, Table, Text};

/// The column that blocks are set in.
#[derive(Clone, Copy)]
pub struct ProseLayout<'a> {
    pub press: &'a Press,
    /// The width of the column and the height of a page.
    pub room: Size,
    pub body: Style,
    /// Figures are this much larger than usual, as far as their rows allow.
    pub figure_scale: f64,
    /// The gaps between blocks are this much larger than usual.
    pub spacing: f64,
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
            spacing: 1.0,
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
        // The opening words join the first figure, which can then start level with them.
        let opening = movable(blocks);
        if let [Block::Beside(inner), following @ ..] = &blocks[opening.len()..]
            && !opening.is_empty()
            && let Some(taken) =
                self.beside(&mut flow, &[opening, &inner[..]].concat(), following)?
        {
            index = opening.len() + 1 + taken;
        }
        while let Some(block) = blocks.get(index) {
            let is_illustrated = leads_to_figures(&blocks[index..]);
            if let Some(before) = blocks[..index].last() {
                self.join(&mut flow, before, block, is_illustrated);
            }
            index += 1;
            let mut part = Flow::new();
            index += self.add(&mut part, block, &blocks[index..])?;
            flow.append(if is_illustrated { part.held() } else { part });
        }
        Ok(flow)
    }

    /// Holds a question to the room for its answer, and a rule to its pictures.
    fn join(&self, flow: &mut Flow, before: &Block, block: &Block, is_illustrated: bool) {
        if before.leads_on() {
            flow.keep_with_next();
        }
        match (before, block) {
            _ if !before.is_text() => return,
            (_, Block::Lines { .. } | Block::Space { .. } | Block::Figures(_)) => {
                flow.keep_with_next();
            }
            (_, Block::Table(_)) => flow.discourage_break(),
            (Block::List { .. }, Block::List { .. }) => flow.replace_space(self.gap(0.3)),
            _ => {}
        }
        if is_illustrated {
            flow.hold();
        }
    }

    /// A gap between blocks that is usually so many ems.
    pub fn gap(&self, ems: f64) -> Length {
        self.em() * ems * self.spacing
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
                flow.space(self.gap(0.6));
            }
            Block::List { first, items } => self.list(flow, *first, items)?,
            Block::Table(table) => set_off(flow, em * 0.9, |flow| flow.append(self.table(table))),
            Block::Picture(picture) => set_off(flow, em, |flow| flow.push(picture.set(self))),
            Block::Rule => set_off(flow, em, |flow| flow.push(press.rule(width))),
            Block::Figures(figures) => {
                for row in self.gallery().rows(figures) {
                    set_off(flow, self.gap(0.95), |flow| flow.push(row));
                }
            }
            Block::Beside(blocks) => match self.beside(flow, blocks, following)? {
                Some(taken) => return Ok(taken),
                None => flow.append(self.flow(&stacked(blocks))?),
            },
            Block::Aside { kind, .. } => {
                // House rules in a row share a box.
                let others = following
                    .iter()
                    .take_while(|next| is_house_rule(block) && is_house_rule(next));
                let boxes: Vec<_> = [block].into_iter().chain(others).collect();
                self.aside(flow, kind, &boxes)?;
                return Ok(boxes.len() - 1);
            }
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

    pub(super) fn gallery(&self) -> Gallery<'_> {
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
        let styles = &self.press.styles;
        let (style, above, below) = match level {
            1 => (styles.title, 2.0, 0.7),
            2 => (styles.heading, 1.45, 0.3),
            _ => (styles.subheading, 1.0, 0.15),
        };
        flow.invite_break();
        flow.space(self.gap(above));
        if level <= 2 {
            flow.bookmark(
                &text.to_string(),
                (self.bookmark_depth + level).saturating_sub(2),
            );
        }
        // The gap below is part of the heading, so that what follows cannot widen it.
        let heading = self.press.fit(text, style, self.room, Align::Start);
        let size = Size::new(heading.width(), heading.height() + self.gap(below));
        flow.push(heading.with_size(size).means(Meaning::Heading(level as u8)));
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
            flow.replace_space(self.gap(0.3));
        }
        flow.space(self.gap(0.6));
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

    /// What stands in a box. A house rule's name leads into its words; other labels have a line.
    fn labelled(
        &self,
        kind: &Aside,
        title: Option<&Text>,
        mut body: &[Block],
    ) -> Result<Flow, DocumentError> {
        let (press, width) = (self.press, self.room.width);
        let mut label = aside::label(press, kind, title, body, self.body);
        let mut flow = Flow::new();
        if let (Aside::HouseRule { .. }, [Block::Paragraph(text), rest @ ..]) = (kind, body) {
            let gap = if title.is_some() { "\u{2002}" } else { "" };
            let text = Text::from(gap).and(press.with_page_numbers(text, self.pages));
            label.extend(text.spans(self.body));
            flow.lines(press.typesetter.lines(&label, width, Align::Start));
            flow.space(self.gap(0.6));
            body = rest;
        } else if !label.is_empty() {
            flow.push(press.typesetter.paragraph(&label, width, Align::Start));
            flow.keep_with_next();
            flow.space(self.gap(0.2));
        }
        flow.append(self.flow(body)?);
        Ok(flow)
    }

    fn aside(&self, flow: &mut Flow, kind: &Aside, parts: &[&Block]) -> Result<(), DocumentError> {
        let (press, padding) = (self.press, self.press.panel_padding());
        let smaller = (press.styles.body.size * 0.95).max(press.styles.smallest);
        let inner = ProseLayout {
            room: Size::new(
                (self.room.width - padding * 2.0).max(self.em()),
                self.room.height - padding * 2.0,
            ),
            body: self.body.with_size(smaller).with_leading(1.27),
            ..*self
        };
        let mut content = Flow::new();
        for part in parts {
            if let Block::Aside { kind, title, body } = part {
                content.append(inner.labelled(kind, title.as_ref(), body)?);
            }
        }

        // Only a box taller than a page is split.
        for part in content.columns(inner.room.height)? {
            let size = Size::new(inner.room.width, part.frame.height());
            let boxed = aside::boxed(press, kind, part.frame.with_size(size));
            set_off(flow, self.gap(0.9), |flow| {
                flow.push(boxed.means(Meaning::Block))
            });
        }
        Ok(())
    }
}

fn is_house_rule(block: &Block) -> bool {
    matches!(
        block,
        Block::Aside {
            kind: Aside::HouseRule { .. },
            ..
        }
    )
}

/// Whether `blocks` begin with figures, or with text that runs on to some.
fn leads_to_figures(blocks: &[Block]) -> bool {
    let next = blocks.iter().find(|block| !block.is_text());
    matches!(next, Some(Block::Figures(_)))
}

/// Adds something with a gap above and below it.
fn set_off(flow: &mut Flow, gap: Length, add: impl FnOnce(&mut Flow)) {
    flow.space(gap);
    add(flow);
    flow.space(gap);
}
