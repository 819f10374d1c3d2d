//! The signs that explain a move: one visual language for every game.

use super::arrow::Arrow;
use super::hatch::{hatch, hatch_gap};
use super::markings::zone_edge;
use super::pen::{DISC_RADIUS, Pen};
use super::plan::BoardPlan;
use super::theme::Theme;
use super::{backgammon, emblems, pieces};
use crate::page::{Color, Frame, Length, Path, Point, Rect, Size};
use crate::rules::{Diagram, Mark, Piece, Roomba, Side, Square, Surface};

/// Draws the marks of one diagram.
pub(super) struct Marker<'a> {
    pub pen: Pen<'a>,
    pub plan: &'a BoardPlan,
    pub diagram: &'a Diagram,
}

impl Marker<'_> {
    /// What lies under the pieces.
    pub fn below(&self, frame: &mut Frame) {
        let (pen, colors) = (self.pen, self.pen.colors);
        let shown = |squares: &[Square]| squares.iter().all(|&s| self.plan.shows(s));
        let mut highlighted = Vec::new();
        for mark in &self.diagram.marks {
            match *mark {
                Mark::Highlight(square) if shown(&[square]) => highlighted.push(square),
                Mark::Claim(ref corners, side) if shown(corners) => {
                    self.claim(frame, corners, side)
                }
                _ => {}
            }
        }
        self.highlights(frame, &highlighted);
        for mark in &self.diagram.marks {
            let (from, to, line) = match *mark {
                Mark::Edge(from, to) => (from, to, pen.line(colors.ink, 0.055)),
                Mark::NewEdge(from, to) => (from, to, pen.line(colors.accent, 0.15)),
                _ => continue,
            };
            if shown(&[from, to]) {
                frame.stroke(
                    Path::line(self.source(from), self.source(to)),
                    line.rounded(),
                );
            }
        }
    }

    /// What lies over them: outlines first, then arrows, then the signs that must stay whole.
    pub fn above(&self, frame: &mut Frame) {
        for layer in [Self::outline, Self::arrow, Self::sign] {
            for mark in &self.diagram.marks {
                layer(self, frame, mark);
            }
        }
    }

    fn outline(&self, frame: &mut Frame, mark: &Mark) {
        let accent = self.pen.colors.accent;
        match *mark {
            Mark::Landing(square) | Mark::Drop(square) if !self.is_taken(square) => {
                self.landing(frame, self.target(square), accent, 0.34);
            }
            Mark::Slide {
                roomba, to, number, ..
            } => self.stop(frame, roomba, to, number),
            Mark::Bite(chosen, ref eaten) => self.bite(frame, chosen, eaten),
            Mark::Run(from, to) => {
                let (from, to) = (self.source(from), self.source(to));
                let (radius, heading) = (self.pen.pitch * 0.47, from.angle_to(to));
                let loop_round = Path::new().arc(to, radius, heading - 90.0, 180.0).arc(
                    from,
                    radius,
                    heading + 90.0,
                    180.0,
                );
                frame.stroke(loop_round.close(), self.pen.line(accent, 0.075));
            }
            _ => {}
        }
    }

    fn arrow(&self, frame: &mut Frame, mark: &Mark) {
        let (pitch, accent) = (self.pen.pitch, self.pen.colors.accent);
        match *mark {
            Mark::Arrow(ref path) | Mark::Leap(ref path) => {
                // Last first, so that no arrowhead is hidden by the leg after it.
                for leg in path.windows(2).rev() {
                    self.leg(leg[0], leg[1], matches!(mark, Mark::Leap(_)))
                        .draw(frame);
                }
            }
            Mark::Shot(from, to) => self.shot(frame, from, to),
            Mark::Exit(from, direction) => {
                let last = self.plan.board.ray(from, direction).last().unwrap_or(from);
                let (files, ranks) = self.plan.on_page(direction).delta();
                let beyond = Point::new(pitch * f64::from(files), pitch * -f64::from(ranks));
                let end = self.plan.center(last) + beyond * 0.62;
                let arrow = Arrow::new(self.source(from), end, accent, self.arrow_width());
                arrow.trimmed(pitch * 0.25, Length::ZERO).draw(frame);
            }
            Mark::Forbidden(ref path) => self.forbidden(frame, path),
            Mark::Slide {
                roomba,
                from,
                to,
                number,
            } => {
                let color = self.pen.colors.roomba(roomba);
                let stop_short = if number.is_some() { 0.36 } else { 0.1 };
                Arrow::new(
                    self.source(from),
                    self.source(to),
                    color,
                    self.arrow_width() * 1.1,
                )
                .trimmed(pitch * 0.4, pitch * stop_short)
                .draw(frame);
            }
            _ => {}
        }
    }

    fn sign(&self, frame: &mut Frame, mark: &Mark) {
        let (pen, accent) = (self.pen, self.pen.colors.accent);
        let bold = pen.line(accent, 0.085).rounded();
        match *mark {
            Mark::Capture(square) => {
                // Aside, it leaves a stack's discs and a pile's number to be read.
                let (size, aside) = match self.diagram.piece_on(square) {
                    _ if self.pile_height(square).is_some() => (0.38, 0.0),
                    Some(Piece::Stack(_) | Piece::Pile(_, 2..)) => (0.27, 0.29),
                    _ => (0.38, 0.0),
                };
                let at = self.source(square) + Point::new(pen.pitch * aside, pen.pitch * -aside);
                pen.stroke_clear(frame, pen.sized(emblems::cross(), size, at), bold);
            }
            Mark::Drop(square) => self.plus(frame, square),
            Mark::Flip(square) => {
                let (at, radius) = (self.source(square), pen.pitch * 0.19);
                let turn = Path::new().arc(at, radius, 20.0, 250.0);
                pen.stroke_clear(frame, turn, pen.line(accent, 0.07).rounded());
                let tail = at + Point::polar(radius, 255.0);
                let tip = tail + Point::polar(pen.pitch * 0.24, 15.0);
                Arrow::new(tail, tip, accent, pen.pitch * 0.08).draw(frame);
            }
            Mark::Reach(square) => {
                // In black and white, a dot alone is just one more point of such a board.
                if self.plan.board.surface() == Surface::Points {
                    self.landing(frame, self.target(square), accent, 0.34);
                }
                let dot = pen.circle(self.target(square), 0.15);
                frame.stroke(dot.clone(), pen.halo(pen.pitch * 0.04));
                frame.fill(dot, accent);
            }
            Mark::Label(square, ref text) => self.label(frame, square, text),
            _ => {}
        }
    }

    fn arrow_width(&self) -> Length {
        // Where pieces travel along printed lines, an arrow must be plainly heavier than they are.
        let along_lines = self.plan.board.surface() == Surface::Points;
        (self.pen.pitch * if along_lines { 0.135 } else { 0.1 })
            .clamp(Length::mm(0.45), Length::mm(1.6))
    }

    fn pile_height(&self, square: Square) -> Option<u8> {
        (self.plan.board.surface() == Surface::Backgammon).then(|| {
            match self.diagram.piece_on(square) {
                Some(Piece::Pile(_, count)) => *count,
                piece => u8::from(piece.is_some()),
            }
        })
    }

    /// Where the piece on a square is drawn.
    fn source(&self, square: Square) -> Point {
        match self.pile_height(square) {
            Some(height) => backgammon::slot(self.plan, square, height.saturating_sub(1)),
            None => self.plan.center(square),
        }
    }

    /// Where a piece that arrives on a square would be drawn.
    fn target(&self, square: Square) -> Point {
        match self.pile_height(square) {
            Some(height) if !self.is_taken(square) => backgammon::slot(self.plan, square, height),
            _ => self.source(square),
        }
    }

    /// Whether a piece that arrives on a square would cover one that is drawn there.
    fn is_taken(&self, square: Square) -> bool {
        match self.pile_height(square) {
            Some(height) => {
                height >= backgammon::MOST_SHOWN
                    || self.diagram.marks.contains(&Mark::Capture(square))
            }
            None => self
                .diagram
                .piece_on(square)
                .is_some_and(|piece| *piece != Piece::Goal),
        }
    }

    fn leg(&self, from: Square, to: Square, leaps: bool) -> Arrow {
        let pitch = self.pen.pitch;
        let (start, end) = (self.source(from), self.target(to));
        let mut arrow = Arrow::new(start, end, self.pen.colors.accent, self.arrow_width());
        if leaps || self.pile_height(from).is_some() {
            let bow = (start.distance(end) * 0.24).min(pitch * 0.62);
            arrow = arrow.bowed(bow, self.clear_side(start, end, bow));
        }
        let clearance = |covered: bool, share: f64| pitch * if covered { share } else { 0.04 };
        let tail = clearance(self.diagram.piece_on(from).is_some(), 0.24);
        arrow.trimmed(tail, clearance(self.is_taken(to), 0.3))
    }

    /// The side for a leap to bow to: the middle of the board, unless only the other side is free.
    fn clear_side(&self, start: Point, end: Point, bow: Length) -> Point {
        let (middle, across) = (
            start.lerp(end, 0.5),
            Point::polar(bow, start.angle_to(end) + 90.0),
        );
        let is_free = |top: Point| {
            let mut pieces =
                (self.diagram.pieces.iter()).filter(|(square, _)| self.plan.shows(*square));
            self.plan
                .field
                .contains(Rect::centered(top, Size::square(self.pen.pitch * 0.2)))
                && pieces.all(|&(square, _)| {
                    self.source(square).distance(top) > self.pen.pitch * DISC_RADIUS
                })
        };
        match [middle + across, middle - across] {
            [free, other] | [other, free] if is_free(free) && !is_free(other) => free,
            _ => self.plan.field.center(),
        }
    }

    fn landing(&self, frame: &mut Frame, at: Point, color: Color, radius: f64) {
        let pen = self.pen;
        frame.fill(pen.circle(at, radius + 0.06), Color::WHITE);
        frame.stroke(pen.circle(at, radius), pen.dashed_ring(color, radius, 0.05));
    }

    /// Where a roomba stops. On the goal, the star itself holds the number.
    fn stop(&self, frame: &mut Frame, roomba: Roomba, square: Square, number: Option<usize>) {
        let (pen, at) = (self.pen, self.plan.center(square));
        let color = pen.colors.roomba(roomba);
        match (self.diagram.pieces.contains(&(square, Piece::Goal)), number) {
            (true, Some(_)) => {
                let star = pen.sized(emblems::star(0.62), 1.14, at);
                frame.draw(star, pen.colors.goal, pen.outline());
            }
            (true, None) => frame.stroke(pen.circle(at, 0.44), pen.dashed_ring(color, 0.44, 0.05)),
            (false, _) => self.landing(frame, at, color, DISC_RADIUS + 0.01),
        }
        if let Some(number) = number {
            let size = if number < 10 { 0.5 } else { 0.42 };
            pen.letters(frame, at, &number.to_string(), size, pen.colors.ink);
        }
    }

    /// A new piece: a plus in its outline, or at the corner if there is more to show there.
    fn plus(&self, frame: &mut Frame, square: Square) {
        let pen = self.pen;
        let marks = &self.diagram.marks;
        if marks
            .iter()
            .any(|mark| matches!(mark, Mark::Label(at, _) if *at == square))
        {
            return;
        }
        let busy = self.is_taken(square) || marks.contains(&Mark::Landing(square));
        let (aside, reach) = if busy { (0.3, 0.12) } else { (0.0, 0.16) };
        let at = self.target(square) + Point::new(pen.pitch * aside, pen.pitch * -aside);
        let bar = |angle| {
            let half = Point::polar(pen.pitch * reach, angle);
            Path::line(at - half, at + half)
        };
        let line = pen.line(pen.colors.accent, 0.085).rounded();
        pen.stroke_clear(frame, bar(0.0).and(bar(90.0)), line);
    }

    fn shot(&self, frame: &mut Frame, from: Square, to: Square) {
        let (start, end) = (self.source(from), self.source(to));
        let length = start.distance(end) / self.pen.pitch;
        let balls = (2..)
            .map(|step| f64::from(step) * 0.3)
            .take_while(|gone| *gone < length - 0.4);
        let balls = balls.map(|gone| self.pen.circle(start.lerp(end, gone / length), 0.09));
        let balls: Path = balls.collect();
        frame.stroke(balls.clone(), self.pen.halo(Length::ZERO));
        frame.fill(balls, self.pen.colors.accent);
    }

    fn forbidden(&self, frame: &mut Frame, path: &[Square]) {
        let pen = self.pen;
        let strike = |at: Point, angle: f64, reach: f64| {
            let half = Point::polar(pen.pitch * reach, angle);
            Path::line(at - half, at + half)
        };
        // Nothing travels when a piece is placed or counters are taken.
        if path.len() == 1 || self.plan.board.surface() == Surface::Heaps {
            for &square in path {
                let at = self.target(square);
                let sign = pen.circle(at, 0.31).and(strike(at, -45.0, 0.31));
                pen.stroke_clear(frame, sign, pen.line(pen.colors.accent, 0.085));
            }
            return;
        }
        for (index, leg) in path.windows(2).enumerate() {
            let is_last = index + 2 == path.len();
            let (from, to) = (self.source(leg[0]), self.target(leg[1]));
            let length = from.distance(to);
            // A single step runs on past its square's centre, so that the stroke clears the piece.
            let arrow = if is_last && length < pen.pitch * 1.5 {
                let beyond = pen.pitch * if self.is_taken(leg[1]) { 0.1 } else { 0.33 };
                let end = to + Point::polar(beyond, from.angle_to(to));
                Arrow::new(from, end, pen.colors.accent, self.arrow_width())
                    .trimmed(pen.pitch * 0.26, Length::ZERO)
            } else {
                self.leg(leg[0], leg[1], self.passes_a_piece(leg[0], leg[1]))
            };
            let arrow = arrow.dashed();
            arrow.draw(frame);
            if is_last {
                let (middle, heading) = arrow.middle();
                let line = pen.line(pen.colors.ink, 0.085).rounded();
                pen.stroke_clear(frame, strike(middle, heading + 65.0, 0.22), line);
            }
        }
    }

    fn passes_a_piece(&self, from: Square, to: Square) -> bool {
        let between = |&(square, _): &(Square, Piece)| {
            square.direction_to(to).is_some()
                && from.direction_to(square) == square.direction_to(to)
        };
        self.diagram.pieces.iter().any(between)
    }

    /// Squares that share a side get one outline between them; points get a ring each.
    fn highlights(&self, frame: &mut Frame, squares: &[Square]) {
        let pen = self.pen;
        let (line, tint) = (
            pen.line(pen.colors.accent, 0.075),
            pen.colors.pale(0xffe9a0),
        );
        let rings = |radius| {
            let ring = |&square| pen.circle(self.plan.center(square), radius);
            squares.iter().map(ring).collect::<Path>()
        };
        let cells = squares
            .iter()
            .map(|&square| Path::rect(self.plan.cell(square)));
        match self.plan.board.surface() {
            _ if squares.is_empty() => {}
            // A ring on an empty point would pass for a white stone.
            Surface::Go if squares.iter().all(|&s| self.diagram.piece_on(s).is_none()) => {
                let diamond = |&point| pen.sized(emblems::diamond(), 0.6, self.plan.center(point));
                frame.stroke(squares.iter().map(diamond).collect(), line);
            }
            Surface::Points | Surface::Go => frame.stroke(rings(0.49), line),
            Surface::Holes | Surface::Heaps => frame.draw(rings(0.49), tint, line),
            Surface::Dots | Surface::TriangleDots => frame.draw(rings(0.25), tint, line),
            Surface::Backgammon => frame.stroke(cells.collect(), line),
            _ => {
                frame.draw(cells.collect(), tint, pen.line(pen.colors.ink, 0.02));
                frame.stroke(zone_edge(self.plan, squares), line.rounded());
                let corners = squares
                    .iter()
                    .map(|&square| corner_wedges(self.plan.cell(square)));
                frame.fill(corners.collect(), pen.colors.accent);
            }
        }
    }

    fn claim(&self, frame: &mut Frame, corners: &[Square], side: Side) {
        let points = || corners.iter().map(|&corner| self.plan.center(corner));
        let middle = points().fold(Point::ZERO, |sum, p| sum + p) * (1.0 / corners.len() as f64);
        let scale = if corners.len() == 3 { 0.5 } else { 0.72 };
        let small = Pen {
            pitch: self.pen.pitch * scale,
            ..self.pen
        };
        frame.place(middle, pieces::piece(small, &Piece::disc(side)));
    }

    /// Pales and encloses what is eaten, and crosses the chosen square.
    fn bite(&self, frame: &mut Frame, chosen: Square, eaten: &[Square]) {
        let (pen, accent) = (self.pen, self.pen.colors.accent);
        let inside = |&square: &Square| self.plan.cell(square).inset(pen.outline().width / 2.0);
        let cells = eaten.iter().map(inside).map(Path::rect);
        frame.fill(cells.collect(), pen.colors.accent_tint());
        if pen.colors.theme == Theme::Mono {
            let others = eaten.iter().filter(|&&square| square != chosen);
            let shading = others.map(|s| hatch(&inside(s).corners(), hatch_gap(pen.pitch)));
            frame.stroke(shading.collect(), pen.line(accent, 0.014));
        }
        let edge = pen.line(accent, 0.09).rounded();
        frame.stroke(zone_edge(self.plan, eaten), edge);
        let cell = self.plan.cell(chosen);
        let cross = pen.sized(emblems::cross(), 0.46, cell.center());
        frame.stroke(cross, pen.line(accent, 0.12).rounded());
    }

    /// On a bare stone a label takes its middle; on anything else it sits on a white spot.
    fn label(&self, frame: &mut Frame, square: Square, text: &str) {
        let (pen, mut at) = (self.pen, self.source(square));
        if let Some(Piece::Stone(side) | Piece::Reversible(side)) = self.diagram.piece_on(square) {
            let (body, detail) = pen.colors.side(*side);
            frame.fill(pen.circle(at, 0.2), body);
            return pen.letters(frame, at, text, 0.48, detail);
        }
        let ends_here = |mark: &Mark| match mark {
            Mark::Landing(there) | Mark::Capture(there) => *there == square,
            Mark::Slide { to, .. } => *to == square,
            _ => false,
        };
        let aside = self.diagram.marks.iter().any(ends_here);
        let size = if aside { 0.3 } else { 0.44 };
        if aside {
            at = at + Point::new(pen.pitch * 0.3, pen.pitch * -0.3);
        }
        let radius = (pen.pitch * size).max(pen.smallest_text) * 0.62;
        let edge = aside.then(|| pen.line(pen.colors.ink, 0.02));
        frame.draw(Path::circle(at, radius), Color::WHITE, edge);
        pen.letters(frame, at, text, size, pen.colors.ink);
    }
}

/// Solid corners, which still pick a square out when its tint is lost or a piece covers it.
fn corner_wedges(cell: Rect) -> Path {
    let corners = cell.corners();
    let wedge = |index: usize| {
        let towards = |step: usize| corners[index].lerp(corners[(index + step) % 4], 0.24);
        Path::polygon([corners[index], towards(1), towards(3)])
    };
    (0..4).map(wedge).collect()
}
