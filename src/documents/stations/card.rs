//! A sheet that is folded once and stood on a table: the rules in pictures on one face, and a
//! challenge and a question on the other.

use tera::context;

use super::Station;
use crate::documents::livery::Livery;
use crate::page::{Align, Frame, Length, Meaning, Path, Point, Rect, Size, Stroke, evenly_across};
use crate::press::{DocumentError, Press, Text};
use crate::prose::{Block, Figure, FigureContent, Scene};

/// So that a board of very few squares is not blown up.
const LARGEST_PITCH: Length = Length::mm(13.0);
/// The most pictures of rules, besides the set-up.
const MOST_PICTURES: usize = 6;

/// A picture and its caption.
type Panel<'a> = (&'a Scene, &'a Text);

impl Station {
    pub(super) fn card(&self, press: &Press) -> Result<Frame, DocumentError> {
        let size = press.paper.folded().size().turned();
        let area = Rect::from(size).inset(press.nearest_edge().max(Length::mm(9.0)));
        let (head, gap) = (self.head(press, area.size), press.styles.em() * 0.9);
        let room = Size::new(area.size.width, area.size.height - head.height() - gap);
        let face = |body: Option<Frame>| {
            let problem = format!(
                "the table card for {} does not fit half of {}; use larger paper",
                self.game.name, press.paper
            );
            let body = body.ok_or_else(|| DocumentError::option("paper", problem))?;
            let mut face = Frame::new(size);
            face.place(
                area.origin,
                Frame::column([head.clone(), body], gap, Align::Start),
            );
            Ok::<_, DocumentError>(face)
        };
        let challenge = ([1.55, 1.4, 1.25, 1.1, 1.0].into_iter())
            .find_map(|scale| self.challenge(&press.enlarged(scale), room, true))
            .or_else(|| self.challenge(press, room, false));

        let mut sheet = Frame::new(Size::new(size.width, size.height * 2.0));
        sheet.place(
            Point::new(Length::ZERO, size.height),
            face(
                self.rules(press, room)
                    .or_else(|| self.aim_alone(press, room)),
            )?,
        );
        sheet.place(Point::ZERO, face(challenge)?.rotated(180.0));
        let fold = [area.left(), area.right()].map(|x| Point::new(x, size.height));
        let dotted = (press.colors.hairline()).dashed(Length::mm(0.4), Length::mm(1.2));
        sheet.stroke(Path::line(fold[0], fold[1]), dotted);
        Ok(sheet)
    }

    /// A band with the game's name and the station's number, to be read across the room.
    fn head(&self, press: &Press, face: Size) -> Frame {
        let (livery, height) = (Livery::of(&press.colors), face.height * 0.14);
        press.beside_logo(face.width, |width| {
            let mut head = Frame::new(Size::new(width, height));
            let edge =
                (livery.ground.is_none()).then(|| Stroke::new(livery.bright, Length::pt(1.5)));
            head.draw(
                Path::rounded_rect(head.rect(), height * 0.18),
                livery.ground,
                edge,
            );
            let style = |share: f64| {
                (press.styles.title).with_size((height * share).max(press.styles.smallest))
            };
            let label = press.label(self.label(press), style(0.42).with_color(livery.bright));
            let line = Rect::centered(
                head.rect().center(),
                Size::new(width - height * 0.6, height * 0.8),
            );
            let room = Size::new(
                line.size.width - label.width() - height * 0.3,
                line.size.height,
            );
            let title = press.fit(
                &self.chapter.title,
                style(0.62).with_color(livery.words),
                room,
                Align::Start,
            );
            head.place_aligned(
                line,
                Align::Start,
                Align::Center,
                title.means(Meaning::Heading(1)),
            );
            head.place_aligned(line, Align::End, Align::Center, label);
            head
        })
    }

    /// The aim, over the set-up and as many of the chapter's other figures as can be read.
    fn rules(&self, press: &Press, room: Size) -> Option<Frame> {
        let (styles, gap) = (&press.styles, press.styles.em() * 0.8);
        let goal = self.goal(press);
        let goal = press.paragraph(
            goal,
            press.enlarged(1.15).styles.body.with_leading(1.25).bold(),
            room.width,
        );
        let more = press.paragraph(press.word("stations.more"), styles.small, room.width);
        let room = Size::new(
            room.width,
            room.height - goal.height() - more.height() - gap * 2.0,
        );

        let rows = figure_rows(&self.chapter.blocks);
        let (first, rest) = rows.split_first()?;
        let ready = press.word("stations.set-up");
        let set_up = (
            first[0].0,
            if first[0].1.is_empty() {
                &ready
            } else {
                first[0].1
            },
        );
        let mut shown = rest.to_vec();
        let pictures = loop {
            let panels = shown.concat();
            if let Some(pictures) = pictures(press, set_up, &panels, room) {
                break pictures;
            }
            // The first row shows a turn and the last the end of the game, so those are kept longest.
            match shown.len() {
                0 => return None,
                count => shown.remove(if count > 2 { count - 2 } else { count - 1 }),
            };
        };
        let pictures = pictures.aligned_in(room, Align::Center, Align::Center);
        Some(Frame::column([goal, pictures, more], gap, Align::Start))
    }

    /// The aim beside the set-up, where the type is too large for captions.
    fn aim_alone(&self, press: &Press, room: Size) -> Option<Frame> {
        let (style, gap) = (press.styles.body.with_leading(1.25), press.styles.em());
        let side = Size::new(room.width * 0.42, room.height);
        let picture = self.chapter.scenes().first()?.thumbnail(press, side);
        let words = [self.goal(press).bold(), press.word("stations.more")];
        let words = words.map(|text| press.paragraph(text, style, room.width - side.width - gap));
        let parts = [picture, Frame::column(words, gap * 0.6, Align::Start)];
        Some(Frame::row(parts, gap, Align::Center)).filter(|face| face.height().fits(room.height))
    }

    fn goal(&self, press: &Press) -> Text {
        let variants = self.game.standard().variant_ids();
        press.say(
            &format!("board.goals.{}", self.game.id),
            &context! { variants => &variants },
        )
    }

    fn challenge(&self, press: &Press, room: Size, with_hint: bool) -> Option<Frame> {
        let (styles, em, challenge) = (&press.styles, press.styles.em(), &self.challenge);
        let side = Size::new(room.width * if with_hint { 0.48 } else { 0.4 }, room.height);
        let picture = board(press, &challenge.position, side);
        let width = room.width - side.width - em * 1.5;
        let titled = |key: &str, words: Vec<Text>, width| {
            let heading = press
                .paragraph(press.word(key), styles.heading, width)
                .means(Meaning::Heading(2));
            let words = words.into_iter().filter(|text| !text.is_empty());
            let words =
                words.map(|text| press.paragraph(text, styles.body.with_leading(1.25), width));
            Frame::column([heading].into_iter().chain(words), em * 0.35, Align::Start)
        };
        let mut asked = vec![challenge.task.clone().bold()];
        asked.extend(with_hint.then(|| challenge.hint.clone()));
        let asked = titled("stations.challenge", asked, width);
        let question = press.word(&format!("stations.questions.{}", self.game.id));
        let inside = width - press.panel_padding() * 2.0;
        let talk = press.panel(titled("stations.discuss", vec![question], inside));
        let between = room.height - asked.height() - talk.height();
        (em * 0.6).fits(between).then(|| {
            let words = Frame::column([asked, talk], between, Align::Start);
            let picture = picture.aligned_in(side, Align::Center, Align::Center);
            Frame::row([picture, words], em * 1.5, Align::Start).read_backwards()
        })
    }
}

/// The positions of each row of figures, since their captions may run on from one to the next.
fn figure_rows(blocks: &[Block]) -> Vec<Vec<Panel<'_>>> {
    fn panel(figure: &Figure) -> Option<Panel<'_>> {
        match &figure.subject {
            FigureContent::Picture(_) => None,
            shown => Some((shown.scenes().first()?, &figure.caption)),
        }
    }
    let rows = blocks.iter().flat_map(|block| match block {
        Block::Figures(figures) => vec![figures.iter().filter_map(panel).collect()],
        Block::Beside(inner) => figure_rows(inner),
        _ => Vec::new(),
    });
    rows.filter(|row| !row.is_empty()).collect()
}

/// The set-up to the left of the other panels, which stand in one row or two.
fn pictures(press: &Press, set_up: Panel, panels: &[Panel], room: Size) -> Option<Frame> {
    let gap = press.styles.em() * 1.2;
    let share = match panels.len() {
        0 => return row(press, &[set_up], room),
        1 | 2 => 1.0 / (panels.len() + 1) as f64,
        3..=MOST_PICTURES => 0.32,
        _ => return None,
    };
    let left = Size::new(
        (room.width * share).max(set_up.0.least_size(press).width),
        room.height,
    );
    let right = Size::new(room.width - left.width - gap, room.height);
    let rows = panels.chunks(evenly_across(panels.len(), MOST_PICTURES / 2));
    let each = Size::new(right.width, right.height.share(rows.len(), gap * 0.5));
    let rows: Option<Vec<_>> = rows.map(|panels| row(press, panels, each)).collect();
    let parts = [
        row(press, &[set_up], left)?,
        Frame::column(rows?, gap * 0.5, Align::Center),
    ];
    Some(Frame::row(parts, gap, Align::Center))
}

/// `None` if any of the pictures would be too small to read.
fn row(press: &Press, panels: &[Panel], room: Size) -> Option<Frame> {
    let (gap, style) = (press.styles.em(), press.styles.caption.with_leading(1.2));
    let width = room.width.share(panels.len(), gap);
    let caption = |(_, caption): &Panel| {
        let spans = press.with_page_numbers(caption, None).spans(style);
        press
            .typesetter
            .paragraph(&spans, width, Align::Center)
            .means(Meaning::Caption)
    };
    let captions = Vec::from_iter(panels.iter().map(caption));
    let tallest = |frames: &[Frame]| {
        frames
            .iter()
            .map(Frame::height)
            .fold(Length::ZERO, Length::max)
    };
    let cell = Size::new(width, room.height - tallest(&captions) - gap * 0.3);
    let picture = |(scene, _): &Panel| {
        scene
            .least_size(press)
            .fits(cell)
            .then(|| board(press, scene, cell))
    };
    let pictures: Vec<_> = panels.iter().map(picture).collect::<Option<_>>()?;
    let cell = Size::new(width, tallest(&pictures));
    let set = |(picture, caption): (Frame, Frame)| {
        let picture = picture.aligned_in(cell, Align::Center, Align::End);
        Frame::column([picture, caption], gap * 0.3, Align::Center).means(Meaning::Block)
    };
    Some(Frame::row(
        pictures.into_iter().zip(captions).map(set),
        gap,
        Align::Start,
    ))
}

fn board(press: &Press, scene: &Scene, room: Size) -> Frame {
    let pitch = press
        .artist
        .pitch_to_fit(&scene.diagram.board, scene.view, room);
    press
        .artist
        .draw(&scene.diagram, scene.view, pitch.min(LARGEST_PITCH))
}
