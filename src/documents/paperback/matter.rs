//! The pages before and after a book's main part: title, copyright, dedication and the author's own.

use tera::Context;

use super::binding::{Paperback, written};
use crate::art::View;
use crate::documents::manual::chequers;
use crate::page::{Align, Flow, Frame, Length, Point, Size};
use crate::press::{DocumentError, DraftPage, Text};
use crate::prose::{Block, Prose, ProseLayout, Sources};
use crate::rules::Diagram;

/// The most boards on a title page.
const MOST_SHOWN: usize = 4;

/// One file of the author's own, set.
pub struct OwnPart {
    /// Its opening `#` heading, for the contents. Empty if it has none.
    pub title: Text,
    pub anchor: String,
    pub pages: Vec<DraftPage>,
}

impl Paperback<'_> {
    /// The title page, and the copyright page on its back. `variables` are for `book/copyright.md`.
    pub fn first_leaf(
        &self,
        usual_subtitle: Text,
        boards: &[Diagram],
        mut variables: Context,
    ) -> Result<Vec<DraftPage>, DocumentError> {
        let (press, room) = (&self.design.press, self.design.room());
        let subtitle = self.subtitle(usual_subtitle);
        let style = press.styles.heading.with_color(press.colors.ink);
        let line = Size::new(room.width, room.height * 0.1);
        let author = (self.author).map(|author| press.fit(author, style, line, Align::Center));
        let logo = press.logo(Size::new(room.width * 0.4, room.height * 0.08));
        let imprint = Frame::column(
            author.into_iter().chain(logo),
            press.styles.em(),
            Align::Center,
        );
        let title = self.display_page(&self.title, subtitle, boards, imprint);

        let owner = written(self.options.copyright.as_deref()).or(self.author);
        let owner = owner.unwrap_or_default().trim_start_matches("Copyright ");
        let isbn = self.options.isbn.as_ref().map(ToString::to_string);
        variables.insert("title", &self.title.to_string());
        variables.insert("owner", owner.trim_start_matches(['©', ' ']));
        variables.insert("isbn", &isbn.unwrap_or_default());
        let prose = Prose::read(press, "book/copyright.md", &variables, Sources::default())?;
        let layout = ProseLayout {
            body: press.styles.caption,
            ..self.layout()
        };
        let notices = self.pages_of(&layout.flow(&prose.blocks)?)?.into_iter();
        let notices = notices.map(|page| page.aligned_in(room, Align::Start, Align::End));
        let pages = [title].into_iter().chain(notices);
        Ok(DraftPage::each(pages, &Text::default()))
    }

    pub fn dedication_page(&self) -> Option<DraftPage> {
        let (press, room) = (&self.design.press, self.design.room());
        let em = press.styles.em();
        let style = press.styles.body.italic().with_size(em * 1.3);
        let most = Size::new(room.width * 0.8, room.height * 0.6);
        let words = press.fit(self.dedication?, style, most, Align::Center);
        let ornament = chequers(em * 3.6, em * 0.5, press.colors.accent);
        let block = Frame::column([words, ornament], em * 1.2, Align::Center);
        let mut page = Frame::new(room);
        let corner = Point::new(
            (room.width - block.width()) / 2.0,
            (room.height - block.height()) * 0.3,
        );
        page.place(corner, block);
        Some(DraftPage::new(page, &Text::default()))
    }

    /// The author's pages for the front of the book, and those for the back.
    pub fn own_parts(&self) -> Result<[Vec<OwnPart>; 2], DocumentError> {
        let set = |files: &[Prose], side: &str| -> Result<Vec<_>, _> {
            let part = |(place, prose)| self.own_part(prose, format!("{side}-{place}"));
            files.iter().enumerate().map(part).collect()
        };
        let own = &self.options.own_pages;
        Ok([set(&own.front, "front")?, set(&own.back, "back")?])
    }

    pub fn own_part(&self, prose: &Prose, anchor: String) -> Result<OwnPart, DocumentError> {
        let mut flow = Flow::new();
        flow.anchor(&anchor);
        let (title, blocks) = match &prose.blocks[..] {
            [Block::Heading { level: 1, text }, rest @ ..] => {
                flow.push(self.design.head(Text::default(), text));
                flow.space(self.design.press.styles.em() * 0.8);
                (text.clone(), rest)
            }
            all => (Text::default(), all),
        };
        flow.append(self.layout().flow(blocks)?);
        let foot = if title.is_empty() {
            &self.title
        } else {
            &title
        };
        let pages = DraftPage::each(self.pages_of(&flow)?, foot);
        Ok(OwnPart {
            title,
            anchor,
            pages,
        })
    }

    pub fn layout(&self) -> ProseLayout<'_> {
        ProseLayout {
            room: self.design.room(),
            ..ProseLayout::new(&self.design.press)
        }
    }

    pub fn pages_of(&self, flow: &Flow) -> Result<Vec<Frame>, DocumentError> {
        let columns = flow.columns(self.design.room().height)?;
        Ok(columns.into_iter().map(|column| column.frame).collect())
    }

    /// A large title over some boards and an `imprint`, between two chequered bands.
    pub fn display_page(
        &self,
        title: &Text,
        subtitle: Text,
        boards: &[Diagram],
        imprint: Frame,
    ) -> Frame {
        let (press, room) = (&self.design.press, self.design.room());
        let (styles, em) = (&press.styles, press.styles.em());
        let centred = |text: Text, style, share: f64| {
            let room = Size::new(room.width, room.height * share);
            press.fit(text, style, room, Align::Center)
        };
        let large = styles
            .title
            .with_size(room.width * 0.125)
            .with_leading(1.05);
        let titles = [
            centred(title.clone(), large, 0.26),
            centred(subtitle, styles.subtitle.with_size(em * 1.3), 0.14),
        ];
        let titles = Frame::column(titles, em * 0.8, Align::Center);

        let square = room.width / 41.0 - Length::mm(0.001);
        let band = chequers(room.width, square, press.colors.accent);
        let left = room.height - band.height() * 2.0 - titles.height() - imprint.height();
        let emblem = self.emblem(boards, Size::new(room.width * 0.8, left * 0.68));
        let gap = (left - emblem.height()) / 3.6;
        let mut page = Frame::new(room);
        page.place_aligned(room.into(), Align::Center, Align::End, band.clone());
        let mut y = Length::ZERO;
        for (part, below) in [(band, 1.2), (titles, 0.8), (emblem, 0.8), (imprint, 0.0)] {
            let at = Point::new((room.width - part.width()) / 2.0, y);
            y += part.height() + gap * below;
            page.place(at, part);
        }
        page
    }

    /// As many of the first few boards as can be shown legibly in `room`.
    fn emblem(&self, boards: &[Diagram], room: Size) -> Frame {
        let (artist, em) = (&self.design.press.artist, self.design.press.styles.em());
        let (least, gap) = (artist.least_lettered_pitch() * 0.8, em * 1.6);
        let arranged = |count: usize| {
            let (across, down) = (count.min(2), count.div_ceil(2));
            let cell = Size::new(room.width.share(across, gap), room.height.share(down, gap));
            let draw = |diagram: &Diagram| {
                let pitch = artist.pitch_to_fit(&diagram.board, View::BARE, cell);
                (pitch >= least).then(|| artist.draw(diagram, View::BARE, pitch.min(em * 4.0)))
            };
            let drawn: Vec<_> = boards[..count].iter().map(draw).collect::<Option<_>>()?;
            let rows =
                (drawn.chunks(across)).map(|row| Frame::row(row.to_vec(), gap, Align::Center));
            Some(Frame::column(rows, gap, Align::Center))
        };
        let counts = 1..=boards.len().min(MOST_SHOWN);
        counts.rev().find_map(arranged).unwrap_or_default()
    }
}
