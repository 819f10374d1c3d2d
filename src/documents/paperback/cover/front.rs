//! The front: a title that reads at the size of a stamp, over a fan of the book's own boards.

use super::lettering::{as_picture, cropped, raised, stacked};
use super::{Cover, SAFE, no_room};
use crate::art::View;
use crate::page::{Align, Color, Face, Frame, Length, Path, Point, Rect, Size, Stroke};
use crate::press::DocumentError;
use crate::rules::{Chessman, Diagram, Piece, Surface};

impl Cover<'_> {
    pub(super) fn draw_front(&self, page: &mut Frame) -> Result<(), DocumentError> {
        let (safe, unit) = (self.front.inset(SAFE), self.unit());
        let title = self.title(Size::new(safe.size.width, safe.size.height * 0.35))?;
        let ribbon = self.ribbon(safe.size.width)?;
        let titles = Frame::column([title, ribbon], unit * 4.2, Align::Center);
        let top = safe.top() + unit + titles.height() + unit * 2.0;
        let stage = Rect::between(
            Point::new(safe.left(), top),
            Point::new(safe.right(), self.band().top() - unit * 2.0),
        );

        let side = (stage.size.height * 1.04).min(unit * 62.0);
        page.place(
            Point::ZERO,
            self.fan(stage.center() + Point::new(Length::ZERO, side * 0.04), side),
        );
        self.draw_band(page);
        self.draw_pieces(page, stage, side);
        let seal = self.seal((side * 0.56).max(unit * 32.0).min(stage.size.height));
        page.place_aligned(stage, Align::End, Align::End, seal);
        let left = safe.center().x - titles.width() / 2.0;
        page.place(Point::new(left, safe.top() + unit), titles);

        let foot = Point::new(safe.left(), self.band().top() + unit * 2.0);
        self.draw_foot(
            page,
            Rect::between(foot, Point::new(safe.right(), safe.bottom())),
        )
    }

    fn title(&self, room: Size) -> Result<Frame, DocumentError> {
        let (colors, depth) = (self.press.colors, self.unit() * 1.25);
        let room = Size::new(room.width - depth * 3.0, room.height);
        let style = self.style(Face::Heading, 16.0, Color::WHITE);
        let title = self.book.title.to_string();
        let lines = stacked(&self.press, &title, style, colors.goal, room);
        if !lines.height().fits(room.height * 1.02) {
            return Err(no_room("title"));
        }
        let depth = depth.min(lines.height() / 12.0);
        Ok(raised(lines, depth, colors.ink))
    }

    /// The subtitle on a dark strip with notched ends.
    fn ribbon(&self, width: Length) -> Result<Frame, DocumentError> {
        let (unit, subtitle) = (self.unit(), self.book.subtitle(self.copy.subtitle.clone()));
        if subtitle.is_empty() {
            return Ok(Frame::default());
        }
        let style = self.style(Face::Bold, 4.6, Color::WHITE).with_leading(1.2);
        let room = |lines: f64| Size::new(width - unit * 11.0, style.line_height() * lines);
        let is_short = self.press.label(&subtitle, style).width() < room(1.0).width * 1.25;
        let room = room(if is_short { 1.0 } else { 2.0 });
        let words = self.fitted(subtitle, style, room, "subtitle")?;
        let words = cropped(words).padded(unit * 5.5, unit * 1.9);

        let mut ribbon = Frame::new(words.size());
        let [a, b, c, d] = ribbon.rect().corners();
        let notch = Point::new(unit * 2.4, Length::ZERO);
        let outline = [a, b, b.lerp(c, 0.5) - notch, c, d, d.lerp(a, 0.5) + notch];
        ribbon.fill(Path::polygon(outline), self.press.colors.ink);
        ribbon.place(Point::ZERO, words);
        Ok(ribbon)
    }

    /// The first board at `center`, and others fanned out behind it as far as the spine.
    fn fan(&self, center: Point, side: Length) -> Frame {
        let mut fan = Frame::new(self.sheet.size);
        let (boards, small) = (&self.copy.boards, side * 0.7);
        let half = self.front.size.width / 2.0 - small * 0.62;
        let pairs = (half / (side * 0.6)).ceil().max(1.0) as usize;
        for (place, diagram) in boards.iter().enumerate().take(pairs * 2 + 1).rev() {
            let (size, shift, tilt) = if place == 0 {
                (side, Point::ZERO, -5.0)
            } else {
                let out = place.div_ceil(2) as f64 / pairs as f64;
                let way = if place % 2 == 1 { -1.0 } else { 1.0 };
                let reach = half + if way > 0.0 { small * 0.3 } else { Length::ZERO };
                let shift = Point::new(reach * out * way, side * -0.14);
                (small, shift, 13.0 * out * way)
            };
            fan.place_centered(center + shift, self.card(diagram, size).rotated(tilt));
        }
        fan
    }

    fn card(&self, diagram: &Diagram, side: Length) -> Frame {
        let (artist, mut card) = (&self.press.artist, Frame::new(Size::square(side)));
        self.draw_raised(
            &mut card,
            Path::rounded_rect(Size::square(side).into(), side * 0.05),
            Color::WHITE,
        );
        let pitch = artist.pitch_to_fit(&diagram.board, View::BARE, card.size() * 0.9);
        let plan = artist.plan(&diagram.board, View::BARE, pitch);
        let mut board = Frame::new(plan.size);
        // Plain white squares would vanish in a thumbnail.
        if diagram.board.surface() == Surface::Squares {
            let gold = self.press.colors.goal;
            for square in diagram.board.squares() {
                let white = if square.is_dark() { 0.35 } else { 0.8 };
                board.fill(Path::rect(plan.cell(square)), gold.mix(Color::WHITE, white));
            }
        }
        board.place(Point::ZERO, artist.draw(diagram, View::BARE, pitch));
        card.place_centered(card.rect().center(), as_picture(&board));
        card
    }

    /// A shape with a dark edge and a hard shadow, like the title's letters.
    pub(super) fn draw_raised(&self, frame: &mut Frame, shape: Path, color: Color) {
        let (ink, unit) = (self.press.colors.ink, self.unit());
        let (pen, mut shadow) = (Stroke::new(ink, unit * 0.7).rounded(), Frame::default());
        shadow.draw(shape.clone(), ink, pen);
        frame.place(Point::new(unit * 0.7, unit * 1.2), shadow);
        frame.draw(shape, color, pen);
    }

    /// Some of the boards' pieces, large, as if they had rolled off them.
    fn draw_pieces(&self, page: &mut Frame, stage: Rect, side: Length) {
        let mut pieces: Vec<&Piece> = Vec::new();
        for (_, piece) in self.copy.boards.iter().flat_map(|board| &board.pieces) {
            if !pieces.contains(&piece) {
                pieces.push(piece);
            }
        }
        pieces.retain(|piece| presence(piece).is_some());
        pieces.sort_by_key(|piece| presence(piece));
        let spots = [(0.09, 0.85, 0.36, -12.0), (0.33, 0.89, 0.24, 10.0)];
        for (piece, (across, down, share, tilt)) in pieces.into_iter().zip(spots) {
            let mut token = Frame::new(Size::square(side * share));
            let middle = token.rect().center();
            self.draw_raised(&mut token, Path::circle(middle, middle.x), Color::WHITE);
            let is_square = matches!(piece, Piece::Poison | Piece::Chocolate);
            let pitch = token.width() * if is_square { 0.62 } else { 0.9 };
            let face = self.press.artist.piece(piece, pitch);
            token.place_centered(middle, as_picture(&face).rotated(tilt));
            let spot = Point::new(stage.size.width * across, stage.size.height * down);
            page.place_centered(stage.origin + spot, token);
        }
    }

    /// The number of puzzles on a starburst.
    fn seal(&self, across: Length) -> Frame {
        const POINTS: u32 = 18;
        let (press, mut seal) = (&self.press, Frame::new(Size::square(across)));
        let (middle, ink) = (seal.rect().center(), press.colors.ink);
        let corner = |index: u32| {
            let radius = across * if index.is_multiple_of(2) { 0.5 } else { 0.435 };
            middle + Point::polar(radius, f64::from(index) * 180.0 / f64::from(POINTS))
        };
        self.draw_raised(
            &mut seal,
            Path::polygon((0..POINTS * 2).map(corner)),
            press.colors.goal,
        );
        let (count, things) = &self.copy.count;
        let line = |text, height: f64, width: f64| {
            let line = cropped(press.label(text, self.style(Face::Heading, 10.0, ink)));
            let scale = line
                .size()
                .scale_to_fit(Size::new(across * width, across * height));
            line.scaled(scale)
        };
        let lines = [
            line(count.to_string().into(), 0.33, 0.66),
            line(things.clone().in_capitals(), 0.11, 0.58),
        ];
        let words = Frame::column(lines, across * 0.045, Align::Center);
        seal.place_centered(middle, words.rotated(-8.0));
        seal
    }

    fn draw_foot(&self, page: &mut Frame, mut area: Rect) -> Result<(), DocumentError> {
        if let Some(logo) = self
            .press
            .logo_plate(Size::new(area.size.width * 0.24, area.size.height))
        {
            let taken = logo.width() + self.unit() * 2.0;
            page.place_aligned(area, Align::End, Align::End, logo);
            area.size.width -= taken;
        }
        let room = |share: f64| Size::new(area.size.width, area.size.height * share);
        let name = self.style(Face::Heading, 6.2, Color::WHITE);
        let author =
            (self.book.author).map(|author| self.fitted(author, name, room(0.62), "author"));
        let size = if author.is_some() { 3.0 } else { 4.4 };
        let style = self.style(Face::Bold, size, self.press.colors.goal);
        let line = Size::new(area.size.width, style.line_height());
        let features = self
            .press
            .fit(&self.copy.features, style, line, Align::Center);
        let features = Some(features).filter(|words| words.height().fits(line.height));
        let lines = author.transpose()?.into_iter().chain(features);
        let words = Frame::column(lines, Length::ZERO, Align::Center);
        page.place_aligned(area, Align::Center, Align::End, words);
        Ok(())
    }
}

/// How soon a piece is chosen to be shown large, if it makes sense away from its board.
fn presence(piece: &Piece) -> Option<u8> {
    match piece {
        Piece::Chessman(_, Chessman::Knight) => Some(0),
        Piece::Chessman(..) => Some(4),
        Piece::Roomba(roomba) => Some(*roomba as u8 * 2),
        Piece::Goal => Some(1),
        Piece::Disc(disc) => Some(if disc.crowned { 3 } else { 6 }),
        Piece::Stone(_) | Piece::Reversible(_) | Piece::Town(_) => Some(7),
        Piece::Counter => Some(3),
        Piece::Poison | Piece::Chocolate => Some(8),
        Piece::Stack(_) | Piece::Pile(..) | Piece::Wall | Piece::CrossedOut | Piece::Die => None,
    }
}
