//! Certificates: a wide page for each name, in a chequered border.

use tera::context;

use super::two_up::{half_press, two_up};
use crate::art::Theme;
use crate::page::{
    Align, Bookmark, Color, Document, Duplex, Face, Frame, Length, Meaning, Path, Point, Rect,
    Size, Stroke, Style,
};
use crate::press::{DocumentError, Press, Text};
use crate::rules::{Chessman, Piece, Roomba, Side};

/// What certificates say.
#[derive(Debug, Clone, Default, clap::Args)]
pub struct CertificateOptions {
    /// What they are for, such as "winning the Vault tournament" [default: clear thinking and fair play]
    #[arg(id = "for", long, value_name = "TEXT")]
    pub reason: Option<String>,

    /// The date, printed as typed [default: a line to write it on]
    #[arg(long, value_name = "TEXT")]
    pub date: Option<String>,

    /// The names are in order of finishing: give each its place
    #[arg(long)]
    pub places: bool,

    /// Put two half-size certificates on each sheet of paper
    #[arg(long)]
    pub two_up: bool,
}

/// One for each of `names`, in any language beside it. Where there is no name, there is a line to write it on.
pub fn certificates(
    press: &Press,
    names: &[(Option<String>, Option<String>)],
    options: &CertificateOptions,
) -> Result<Document, DocumentError> {
    for (text, origin) in [(&options.reason, "--for"), (&options.date, "--date")] {
        press.check_text(text.as_deref().unwrap_or_default(), origin)?;
    }
    let press = if options.two_up {
        &half_press(press)?
    } else {
        press
    };
    let design = Design::new(press, options);
    let (mut pages, mut bookmarks) = (Vec::new(), Vec::new());
    for (index, (name, language)) in names.iter().enumerate() {
        let press = &press.for_reader(language.as_deref())?;
        let design = design.in_words_of(press);
        let page = design.page(name.as_deref(), options.places.then_some(index + 1))?;
        pages.push(press.in_its_language(page));
        bookmarks.extend(name.as_ref().map(|name| Bookmark::new(name, index)));
    }
    let document = Document {
        bookmarks,
        duplex: Some(Duplex::OneSided),
        ..press.document(&design.title, pages)?
    };
    Ok(if options.two_up {
        two_up(press, document)
    } else {
        document
    })
}

struct Design<'a> {
    press: &'a Press,
    options: &'a CertificateOptions,
    title: Text,
    border: Frame,
    /// The room for words.
    inside: Rect,
    /// A hundredth of the height within the margins, by which all is measured.
    unit: Length,
}

impl<'a> Design<'a> {
    fn new(press: &'a Press, options: &'a CertificateOptions) -> Self {
        let paper = press.paper.size();
        let size = if paper.width < paper.height {
            paper.turned()
        } else {
            paper
        };
        let area = Rect::from(size).inset(press.nearest_edge().max(press.margin * 0.7));
        let unit = area.size.height.min(area.size.width * 0.72) / 100.0;
        let mut border = Frame::new(size);
        let field = chequered_border(press, &mut border, area, unit * 2.6);
        Self {
            press,
            options,
            title: press.title(press.word("certificate.title")),
            border: border.into_symbol(),
            inside: field.inset(unit * 4.5),
            unit,
        }
    }

    fn in_words_of(&self, press: &'a Press) -> Self {
        Self {
            press,
            title: press.title(press.word("certificate.title")),
            border: self.border.clone(),
            ..*self
        }
    }

    /// Text of so many units, centred, and shrunk towards one line or the height of `room`.
    fn text(&self, text: impl Into<Text>, style: Style, units: f64, room: Size) -> Frame {
        let style = style.with_size((self.unit * units).max(self.press.styles.smallest));
        let room = Size::new(room.width, room.height.max(style.line_height() * 1.05));
        self.press.fit(text, style, room, Align::Center)
    }

    fn page(&self, name: Option<&str>, place: Option<usize>) -> Result<Frame, DocumentError> {
        let (press, styles, unit) = (self.press, self.press.styles, self.unit);
        let width = self.inside.size.width * 0.8;
        let room = |units: f64| Size::new(width, unit * units);
        let title = self.text(
            &self.title,
            styles.title.with_color(press.colors.accent),
            13.0,
            room(0.0),
        );
        let logo = press.logo(room(11.0));
        let title = Frame::column(
            logo.into_iter().chain([title.means(Meaning::Heading(1))]),
            unit * 2.0,
            Align::Center,
        );
        let lead = match place {
            Some(place) => press.say("certificate.place", &context! { place }),
            None => press.word("certificate.awarded"),
        };
        let lead = self.text(
            lead.in_capitals(),
            styles.overline.with_tracking(0.14),
            2.6,
            room(0.0),
        );
        // The heading face lacks the letters of many names.
        let name = self.text(
            name.unwrap_or(""),
            styles.title.with_face(Face::Bold).with_leading(1.25),
            8.5,
            room(0.0),
        );
        let size = Size::new(width, name.height().max(unit * 11.0));
        let name = name.aligned_in(size, Align::Center, Align::End);
        let name = Frame::column([name, press.rule(width)], unit * 0.8, Align::Center);
        let reason = self
            .options
            .reason
            .as_deref()
            .map(str::trim)
            .unwrap_or_default();
        let reason = press.say("certificate.reason", &context! { reason, place });
        let reason = self.text(
            reason,
            styles.body.italic().with_leading(1.25),
            3.8,
            room(10.0),
        );

        let parts = [
            (title, 1.0),
            (lead, 0.35),
            (name, 0.5),
            (reason, 0.9),
            (self.foot(place), 0.0),
        ];
        let spare = self.inside.size.height - parts.iter().map(|(part, _)| part.height()).sum();
        if spare < Length::ZERO {
            let (option, ways) = match self.options.two_up {
                true => ("two-up", "leave out --two-up"),
                false => ("paper", "use larger paper"),
            };
            let problem = format!(
                "the words do not fit on a certificate of this size; shorten them, or {ways}"
            );
            return Err(DocumentError::option(option, problem));
        }
        let above = 0.5;
        let share = spare / parts.iter().fold(above, |all, (_, below)| all + below);
        let (mut page, mut y) = (
            Frame::new(self.border.size()),
            self.inside.top() + share * above,
        );
        page.place(Point::ZERO, self.border.clone());
        for (part, below) in parts {
            let at = Point::new(self.inside.center().x - part.width() / 2.0, y);
            y += part.height() + share * below;
            page.place(at, part);
        }
        Ok(page)
    }

    /// The medal among playing pieces, between lines for the date and a signature.
    fn foot(&self, place: Option<usize>) -> Frame {
        let (press, unit) = (self.press, self.unit);
        let medal = medal(press, place, unit * 19.0).means(Meaning::Decoration);
        let room = Size::new(self.inside.size.width * 0.27, unit * 9.0);
        let field = |key: &str, value: Option<&str>| {
            let value = self.text(value.unwrap_or(""), press.styles.body, 3.0, room);
            let label = self.text(press.word(key), press.styles.small, 2.2, room);
            Frame::column(
                [value, press.rule(room.width), label],
                unit * 0.7,
                Align::Center,
            )
            .read_backwards()
            .means(Meaning::Paragraph)
        };
        let pieces = [
            Piece::Roomba(Roomba::A),
            Piece::Chessman(Side::Black, Chessman::Knight),
            Piece::Chessman(Side::White, Chessman::Queen),
            Piece::Roomba(Roomba::B),
        ];
        let [a, b, c, d] = pieces.map(|piece| press.artist.piece(&piece, unit * 8.0));
        let trophies = Frame::row([a, b, medal, c, d], Length::ZERO, Align::End);
        let sides = [
            field("page.date", self.options.date.as_deref()),
            field("certificate.signed", None),
        ];
        let gap = (self.inside.size.width - trophies.width()) / 2.0 - room.width;
        let [date, signed] = sides;
        Frame::row([date, trophies, signed], gap, Align::End)
    }
}

/// Draws two rows of squares round `area`, and gives the room inside them.
fn chequered_border(press: &Press, page: &mut Frame, area: Rect, about: Length) -> Rect {
    // An odd number each way makes all four corners alike.
    let count = |side: Length| (side / about) as usize | 1;
    let (columns, rows) = (count(area.size.width), count(area.size.height));
    let is_dark = |(index, _): &(usize, Rect)| {
        let (x, y) = (index % columns, index / columns);
        x.min(y).min(columns - 1 - x).min(rows - 1 - y) < 2 && index % 2 == 0
    };
    let squares = area
        .grid(columns, rows, Length::ZERO)
        .enumerate()
        .filter(is_dark);
    let squares: Path = squares.map(|(_, square)| Path::rect(square)).collect();
    let band = Point::new(
        area.size.width / columns as f64 * 2.0,
        area.size.height / rows as f64 * 2.0,
    );
    let [top_left, _, bottom_right, _] = area.corners();
    let field = Rect::between(top_left + band, bottom_right - band);
    let colors = press.colors;
    match colors.theme {
        Theme::LowInk => page.stroke(squares, colors.hairline()),
        Theme::Color | Theme::Mono => page.fill(squares, colors.ink),
    }
    page.stroke(
        Path::rect(area).and(Path::rect(field)),
        Stroke::new(colors.ink, Length::pt(0.9)),
    );
    page.stroke(
        Path::rect(field.inset(about * 0.5)),
        Stroke::new(colors.accent, about * 0.14),
    );
    field
}

/// A rosette of this width, with a place or a star on it.
fn medal(press: &Press, place: Option<usize>, width: Length) -> Frame {
    let (colors, radius) = (press.colors, width / 2.0);
    let mut medal = Frame::new(Size::new(width, width * 1.3));
    let centre = Point::new(radius, radius);
    let star = |points: u32, outer: f64, inner: f64| {
        Path::polygon((0..points * 2).map(|corner| {
            let reach = if corner % 2 == 0 { outer } else { inner };
            centre
                + Point::polar(
                    radius * reach,
                    f64::from(corner) * 180.0 / f64::from(points) - 90.0,
                )
        }))
    };
    let pen = Stroke::new(colors.ink, (radius * 0.03).max(Length::pt(0.75))).rounded();
    let ribbon_fill = if colors.theme == Theme::LowInk {
        Color::WHITE
    } else {
        colors.accent
    };
    for side in [-1.0, 1.0] {
        let corners = [
            (0.0, 0.4),
            (0.5, 0.2),
            (0.86, 1.36),
            (0.53, 1.26),
            (0.34, 1.58),
        ];
        let ribbon = corners.map(|(x, y)| centre + Point::new(radius * x * side, radius * y));
        medal.draw(Path::polygon(ribbon), ribbon_fill, pen);
    }
    medal.draw(star(24, 1.0, 0.88), colors.goal, pen);
    medal.draw(Path::circle(centre, radius * 0.7), Color::WHITE, pen);
    match place {
        Some(place) => {
            let digits = place.to_string();
            let size = radius * (1.9 / (digits.len() as f64 + 0.7));
            let style = press
                .styles
                .title
                .with_size(size.max(press.styles.smallest));
            medal.place_centered(centre, press.typesetter.tight_label(&digits, style));
        }
        None => medal.fill(star(5, 0.55, 0.23), colors.ink),
    }
    medal
}
