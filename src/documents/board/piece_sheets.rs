//! Sheets of pieces to cut out, packed in strips so that a ruler can cut right across.

use std::cmp::Ordering;

use super::cutout::{Craft, Cutout, PieceShape};
use super::pieces::Pieces;
use super::scale::Scale;
use crate::page::{Align, Frame, Length, Point, Size};
use crate::press::{Byline, Press, Text};
use crate::rules::Piece;

const MOST_SHEETS: usize = 100;
/// Six squares of 32 mm fit across A4 between these.
const MARGIN: Length = Length::mm(9.0);

/// Pieces of one size and shape.
#[derive(Clone)]
pub struct Batch {
    pub pieces: Pieces,
    pub scale: Scale,
    pub shape: PieceShape,
}

impl Batch {
    /// Each cut-out, as often as it is needed.
    pub fn cutouts(&self, press: &Press) -> Vec<Cutout> {
        let copies = |(piece, count): (Piece, usize)| {
            vec![Cutout::new(press, &piece, self.scale, self.shape); count]
        };
        self.pieces.to_cut().into_iter().flat_map(copies).collect()
    }
}

/// Pieces under a heading of their own.
pub struct PieceSheets<'a> {
    pub press: &'a Press,
    pub title: Text,
    pub subtitle: Text,
    /// What is said before the directions, if anything.
    pub preface: Text,
    /// At least one.
    pub batches: &'a [Batch],
}

impl PieceSheets<'_> {
    /// The fewest sheets found, or why the pieces cannot be printed.
    pub fn pages(&self) -> Result<Vec<Frame>, String> {
        let mut press = self.press.clone();
        press.margin = press.nearest_edge().max(MARGIN);
        let body = press.body_area().size;
        let cutouts: Vec<_> = (self.batches.iter())
            .flat_map(|batch| batch.cutouts(&press))
            .collect();
        let heading = self.heading(&cutouts, body.width);
        let upright = |cutout: &Cutout| match cutout.craft {
            Craft::HingedDiscs => Cutout {
                frame: cutout.frame.clone().rotated(90.0),
                ..cutout.clone()
            },
            _ => cutout.clone(),
        };
        let turned = cutouts.iter().map(upright).collect();
        let packings = [cutouts, turned].map(|cutouts| packed(cutouts, heading.height(), body));
        let disc = self.batches[0].scale.disc;
        let bodies = packings.into_iter().flatten().min_by_key(Vec::len);
        let bodies = bodies.ok_or_else(|| {
            let paper = press.paper;
            format!("pieces {disc} across do not fit on {paper} in {MOST_SHEETS} sheets or fewer")
        })?;

        let size = press.say(
            "board.pieces.size",
            &tera::context! { disc => &press.millimetres(disc) },
        );
        let (foot, count) = (Text::dotted([self.title.clone(), size]), bodies.len());
        let sheet = |(number, pieces)| {
            let mut page = if number == 1 {
                heading.clone()
            } else {
                Frame::default()
            };
            page.place(
                Point::ZERO,
                press.figure(pieces, "cut-outs", tera::Context::new()),
            );
            press.sheet(page, &foot, press.page_number(number, count))
        };
        Ok((1..).zip(bodies).map(sheet).collect())
    }

    fn heading(&self, cutouts: &[Cutout], width: Length) -> Frame {
        let press = self.press;
        let has = |craft: Craft| cutouts.iter().any(|cutout| cutout.craft == craft);
        let shares_cuts = cutouts.iter().any(|cutout| cutout.craft.shares_cuts());
        let mut pieces = self.batches.iter().flat_map(|batch| batch.pieces.to_cut());
        let has_crowns =
            pieces.any(|(piece, _)| matches!(piece, Piece::Disc(disc) if disc.crowned));
        let sentences = [
            ("how", !shares_cuts),
            ("shared-cuts", shares_cuts),
            ("two-sided", has(Craft::HingedDiscs)),
            ("two-sided-strips", has(Craft::HingedSquares)),
            ("crowned", has_crowns),
            ("standing", has(Craft::Standing)),
            ("die", has(Craft::Die)),
        ];
        let word = |key: &str| press.word(&format!("board.pieces.{key}"));
        let needed = sentences.into_iter().filter(|(_, needed)| *needed);
        let how = ([self.preface.clone()]
            .into_iter()
            .filter(|preface| !preface.is_empty()))
        .chain(needed.map(|(key, _)| word(key)))
        .reduce(|all, next| all.and(" ").and(next));
        let subtitle = Text::dotted([word("title"), self.subtitle.clone()]);
        let parts = [
            press.title_block(&self.title, subtitle, Byline::None, width),
            press.paragraph(how.unwrap_or_default(), press.styles.body, width),
            Frame::new(Size::square(Length::mm(1.0))),
        ];
        Frame::column(parts, press.styles.em() * 0.5, Align::Start)
    }
}

/// A row of cut-outs, as tall as its first.
#[derive(Clone, Copy)]
struct Strip {
    page: usize,
    /// Where the next cut-out goes.
    next: Point,
    height: Length,
    first: Craft,
    /// Whether its discs are set half a step in, to lie in the hollows of those above.
    is_indented: bool,
}

impl Strip {
    fn takes(&self, cutout: &Cutout, width: Length) -> bool {
        // Shared cuts and nested discs both need a strip of one height.
        let is_level = self.height.fits(cutout.frame.height());
        let suits = match self.first {
            Craft::Disc => is_level && cutout.craft == Craft::Disc,
            _ => is_level || !cutout.craft.shares_cuts(),
        };
        suits && (self.next.x + cutout.frame.width()).fits(width)
    }

    /// The strip that `cutout` begins under this one. Discs nest like a honeycomb, where enough
    /// fit across for that to gain.
    fn followed_by(&self, cutout: &Cutout, width: Length) -> Self {
        let (height, first) = (cutout.frame.height(), cutout.craft);
        let are_alike = (self.first, first) == (Craft::Disc, Craft::Disc) && self.height == height;
        let nests = are_alike && width.holds(height, Length::ZERO) >= 4;
        let is_indented = nests && !self.is_indented;
        let x = if is_indented {
            height / 2.0
        } else {
            Length::ZERO
        };
        let step = if nests {
            height * (3_f64.sqrt() / 2.0)
        } else {
            self.height
        };
        Self {
            next: Point::new(x, self.next.y + step),
            height,
            first,
            is_indented,
            ..*self
        }
    }

    /// An empty strip at the head of a page.
    fn heading(page: usize, height: Length) -> Self {
        Self {
            page,
            next: Point::ZERO,
            height,
            first: Craft::Tile,
            is_indented: false,
        }
    }
}

/// The tallest cut-outs first, each in the first strip with room, and each strip on the first page with room.
fn packed(mut cutouts: Vec<Cutout>, heading: Length, body: Size) -> Option<Vec<Frame>> {
    let order = |cutout: &Cutout| (-cutout.frame.height(), cutout.craft == Craft::Disc);
    cutouts.sort_by(|a, b| order(a).partial_cmp(&order(b)).unwrap_or(Ordering::Equal));
    let mut pages = vec![Frame::new(body)];
    let mut lowest = vec![Strip::heading(0, heading)];
    let mut strips: Vec<Strip> = Vec::new();
    for cutout in cutouts {
        let place = strips
            .iter()
            .position(|strip| strip.takes(&cutout, body.width));
        let place = place.unwrap_or(strips.len());
        if place == strips.len() {
            let fresh = Strip::heading(pages.len(), Length::ZERO);
            let fits = |strip: &Strip| {
                strip.takes(&cutout, body.width) && (strip.next.y + strip.height).fits(body.height)
            };
            let above = lowest
                .iter()
                .chain((pages.len() < MOST_SHEETS).then_some(&fresh));
            let strip = above
                .map(|above| above.followed_by(&cutout, body.width))
                .find(fits)?;
            pages.resize(pages.len().max(strip.page + 1), Frame::new(body));
            lowest.resize(pages.len(), strip);
            lowest[strip.page] = strip;
            strips.push(strip);
        }
        let strip = &mut strips[place];
        let at = strip.next;
        strip.next.x += cutout.frame.width();
        pages[strip.page].place(at, cutout.frame);
    }
    Some(pages)
}
