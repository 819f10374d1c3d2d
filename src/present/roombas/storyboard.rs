//! A solution as a strip of pictures, each with its moves written under it.

use std::collections::HashSet;

use serde_json::json;
use tera::context;

use super::hint;
use crate::art::View;
use crate::games::roombas::{Deal, Roombas, Slide};
use crate::page::{Align, Color, Columns, Frame, Length, Meaning, Path, Point, Size, Stroke};
use crate::press::Press;
use crate::rules::{Diagram, Direction, Game, Mark, Move, Position, Roomba};

/// Draws Roombas solutions.
pub struct Storyboard {
    press: Press,
    game: Roombas,
    /// A letter and an arrow for each roomba, in the order of [`Direction::ORTHOGONAL`].
    signs: [[Frame; 4]; 3],
}

/// The slides of one picture.
struct Stretch<'a> {
    start: Deal,
    /// The number of its first slide in the solution.
    first: usize,
    slides: &'a [Slide],
}

/// Starts a new picture whenever a slide would touch a square that is already marked.
fn stretches(mut deal: Deal, slides: &[Slide]) -> Vec<Stretch<'_>> {
    let mut stretches: Vec<Stretch> = Vec::new();
    let mut marked = HashSet::new();
    for (index, slide) in slides.iter().enumerate() {
        let path = || slide.from.rectangle_to(slide.to);
        let is_clear = !path().any(|square| square != slide.from && marked.contains(&square));
        match stretches.last_mut() {
            Some(stretch) if is_clear => stretch.slides = &slides[stretch.first - 1..=index],
            _ => {
                marked.clear();
                stretches.push(Stretch {
                    start: deal,
                    first: index + 1,
                    slides: &slides[index..=index],
                });
            }
        }
        marked.extend(path());
        deal = deal.after(slide);
    }
    stretches
}

impl Storyboard {
    pub fn new(press: &Press) -> Self {
        let sign = |roomba: Roomba, direction| {
            let (style, ink) = (press.styles.caption.bold(), press.colors.ink);
            let letter = press.label(
                roomba.letter().to_string(),
                style.with_color(press.colors.roomba(roomba)),
            );
            Frame::row(
                [letter, arrow(direction, style.size * 0.92, ink)],
                style.size * 0.1,
                Align::Center,
            )
            .into_symbol()
        };
        Self {
            press: press.clone(),
            game: Roombas::standard(),
            signs: Roomba::ALL
                .map(|roomba| Direction::ORTHOGONAL.map(|direction| sign(roomba, direction))),
        }
    }

    /// The pictures of `slides`, played from `deal`, and the columns of `width` that they stand in.
    pub fn panels(&self, deal: Deal, slides: &[Slide], width: Length) -> (Vec<Frame>, Columns) {
        let (columns, pitch) = self.columns(width);
        let panel = |stretch: &Stretch| {
            let parts = [
                self.picture(stretch, pitch),
                // The picture's description has the same moves.
                self.signs_in_rows(stretch.slides, stretch.first, columns.width)
                    .means(Meaning::Decoration),
            ];
            Frame::column(parts, self.press.styles.em() * 0.25, Align::Start)
        };
        (stretches(deal, slides).iter().map(panel).collect(), columns)
    }

    /// A panel for the same columns, whose slides have no numbers as they are no part of the answer.
    pub fn wrong_way(&self, deal: Deal, slides: &[Slide], width: Length) -> Frame {
        let (press, (columns, pitch)) = (&self.press, self.columns(width));
        let marks = slides.iter().flat_map(Slide::marks);
        let diagram = deal.diagram(self.game.equipment()).marked(marks);
        let caption = press.word("roombas.mistake.caption");
        let parts = [
            press.artist.draw(&diagram, View::LABELLED, pitch),
            press
                .paragraph(caption, press.styles.caption, columns.width)
                .means(Meaning::Caption),
        ];
        Frame::column(parts, press.styles.em() * 0.25, Align::Start)
    }

    /// A picture for every slide, each with a sentence that says what stops it.
    pub fn step_by_step(&self, mut deal: Deal, slides: &[Slide], width: Length) -> Vec<Frame> {
        let (press, em) = (&self.press, self.press.styles.em());
        let mut panels = press.columns(width, em * 10.2);
        if panels.across == 3 {
            // An example has four moves, and the last should not stand alone.
            panels = press.columns(width, width * 0.4);
        }
        let pitch = self.pitch(panels).min(em * 1.45);
        let mut steps = Vec::new();
        for (index, slide) in slides.iter().enumerate() {
            let stretch = Stretch {
                start: deal,
                first: index + 1,
                slides: &slides[index..=index],
            };
            let words = press.paragraph(
                hint::narration(press, deal, slide),
                press.styles.caption,
                panels.width,
            );
            let parts = [self.picture(&stretch, pitch), words];
            steps.push(Frame::column(parts, em * 0.25, Align::Start));
            deal = deal.after(slide);
        }
        steps
            .chunks(panels.across)
            .map(|row| Frame::row(row.to_vec(), panels.gap, Align::Start))
            .collect()
    }

    /// The columns that `width` holds, and the pitch of their pictures.
    fn columns(&self, width: Length) -> (Columns, Length) {
        let (press, artist) = (&self.press, &self.press.artist);
        let least = artist.least_lettered_pitch().max(press.styles.em() * 1.25);
        let narrowest = artist
            .plan(self.game.board(), View::LABELLED, least)
            .size
            .width;
        let columns = press.columns(width, narrowest);
        let most = least * if columns.across == 1 { 1.0 } else { 1.25 };
        (columns, self.pitch(columns).min(most))
    }

    fn pitch(&self, panels: Columns) -> Length {
        self.press.artist.pitch_to_fit(
            self.game.board(),
            View::LABELLED,
            Size::new(panels.width, panels.width * 2.0),
        )
    }

    /// The last picture of a solution, which shows as many of its slides as one picture can.
    pub fn ending(&self, mut deal: Deal, slides: &[Slide]) -> Diagram {
        for (played, slide) in slides.iter().enumerate() {
            if let [whole] = &stretches(deal, &slides[played..])[..] {
                let first = played + 1;
                return self.diagram(&Stretch { first, ..*whole });
            }
            deal = deal.after(slide);
        }
        deal.diagram(self.game.equipment())
    }

    fn picture(&self, stretch: &Stretch, pitch: Length) -> Frame {
        self.press
            .artist
            .draw(&self.diagram(stretch), View::LABELLED, pitch)
    }

    fn diagram(&self, stretch: &Stretch) -> Diagram {
        let marks = (stretch.first..)
            .zip(stretch.slides)
            .map(|(number, slide)| Mark::Slide {
                roomba: slide.roomba,
                from: slide.from,
                to: slide.to,
                number: Some(number),
            });
        stretch.start.diagram(self.game.equipment()).marked(marks)
    }

    /// Moves numbered from `first`, each as a letter, an arrow and a landing square, in a frame of `width`.
    pub fn move_list(&self, slides: &[Slide], first: usize, width: Length) -> Frame {
        self.spoken(self.signs_in_rows(slides, first, width), slides, first)
    }

    /// A drawing of `slides`, with words in place of its arrows for a screen reader.
    pub fn spoken(&self, drawing: Frame, slides: &[Slide], first: usize) -> Frame {
        let facts = |(number, slide): (usize, &Slide)| {
            let way = match slide.direction {
                Direction::Up => "up",
                Direction::Down => "down",
                Direction::Left => "left",
                _ => "right",
            };
            let (roomba, square) = (slide.roomba.letter(), slide.to.to_string());
            json!({ "number": number, "roomba": roomba, "way": way, "square": square })
        };
        let slides = Vec::from_iter((first..).zip(slides).map(facts));
        self.press.figure(drawing, "slides", context! { slides })
    }

    fn signs_in_rows(&self, slides: &[Slide], first: usize, width: Length) -> Frame {
        let (press, size) = (&self.press, self.press.styles.caption.size);
        let numbers = press
            .styles
            .small
            .with_size(press.styles.smallest)
            .with_color(press.colors.ink)
            .bold();
        let squares = press.styles.small.with_color(press.colors.ink);
        let last = first + slides.len() - 1;
        let sign_at = press.label(last.to_string(), numbers).width() + size * 0.22;
        let square_at = sign_at + self.signs[0][0].width() + size * 0.12;
        let item = square_at + press.label("d8", squares).width();
        let fitting = |gap: Length| width.holds(item, gap);
        // A long row needs clear gaps; three under a small picture can do with less.
        let across = fitting(size * 0.9).max(fitting(size * 0.4).clamp(1, 3));
        let step = Size::new(
            ((width - item) / (across - 1).max(1) as f64).min(item + size * 1.1),
            size * 1.4,
        );

        let mut list = Frame::new(Size::new(
            width,
            step.height * slides.len().div_ceil(across) as f64,
        ));
        for (place, slide) in slides.iter().enumerate() {
            let (column, row) = ((place % across) as f64, (place / across) as f64);
            let at = |x| Point::new(step.width * column + x, step.height * row + size * 1.06);
            list.place_on_baseline(
                at(sign_at - size * 0.22),
                Align::End,
                press.label((first + place).to_string(), numbers),
            );
            list.place_on_baseline(
                at(sign_at),
                Align::Start,
                self.sign(slide.roomba, slide.direction),
            );
            list.place_on_baseline(
                at(square_at),
                Align::Start,
                press.label(slide.to.to_string(), squares),
            );
        }
        list
    }

    /// A move as a solver writes it: a letter and an arrow.
    pub fn sign(&self, roomba: Roomba, direction: Direction) -> Frame {
        let way = Direction::ORTHOGONAL
            .iter()
            .position(|&way| way == direction)
            .unwrap_or(0);
        self.signs[roomba as usize][way].clone()
    }
}

/// An arrow to stand among letters, which the fonts do not have.
fn arrow(direction: Direction, side: Length, color: Color) -> Frame {
    let mut frame = Frame::new(Size::square(side));
    let (files, ranks) = direction.delta();
    let along = Point::new(side * f64::from(files), side * -f64::from(ranks));
    let wing = Point::new(along.y, along.x) * 0.29;
    let [tail, neck, tip] = [-0.47, 0.03, 0.5].map(|share| frame.rect().center() + along * share);
    frame.stroke(
        Path::line(tail, neck.lerp(tip, 0.2)),
        Stroke::new(color, side * 0.14),
    );
    frame.fill(Path::polygon([tip, neck + wing, neck - wing]), color);
    frame
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::roombas::solve;

    #[test]
    fn no_two_slides_of_a_picture_touch_and_none_is_lost() {
        let deal: Deal = "...A#..#/...#..../#......#/.....C../.......#/...*..../#......./B#......"
            .parse()
            .unwrap();
        let slides = solve(&deal).unwrap();
        let (mut shown, mut now) = (Vec::new(), deal);
        for stretch in stretches(deal, &slides) {
            assert_eq!((stretch.start, stretch.first), (now, shown.len() + 1));
            let mut used: HashSet<_> = stretch
                .slides
                .iter()
                .map(|slide| now.roombas[slide.roomba as usize])
                .collect();
            for slide in stretch.slides {
                let mut entered = slide
                    .from
                    .rectangle_to(slide.to)
                    .filter(|&square| square != slide.from);
                assert!(entered.all(|square| used.insert(square)), "{slide}");
                now = now.after(slide);
            }
            shown.extend_from_slice(stretch.slides);
        }
        assert_eq!(shown, slides);
    }
}
