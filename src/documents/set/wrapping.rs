//! What is printed on the box, and the tag that goes with it.

use tera::{Context, context};

use super::Gift;
use super::carton::{Slab, Wall};
use crate::art::View;
use crate::documents::board::{Poster, cut_line};
use crate::documents::livery::Livery;
use crate::documents::manual::chequers;
use crate::page::{
    Align, Color, Flow, Frame, Item, Layer, Length, Meaning, Path, Point, Rect, Size, Stroke,
    Style, evenly_across,
};
use crate::press::{Byline, DocumentError, Press, Text};
use crate::prose::Chapter;

const TAG: Size = Size::mm(130.0, 68.0);
const MOST_PICTURES: usize = 6;

impl Gift {
    /// The directions and the tag, then the lid's sheets, then the tray's.
    pub(super) fn box_pages(&self, tray: Slab) -> Result<Vec<Frame>, DocumentError> {
        let (press, lid) = (&self.press, tray.lid());
        let livery = Livery::of(&press.colors);
        let lid_net = lid.net(
            press,
            livery.ground,
            self.top(lid.floor),
            |size, wall| match wall {
                Wall::End => self.name_plate(size, livery.words),
                Wall::Side => self.band(size),
            },
        );
        let tray_net = tray.net(press, None, self.underside(tray.floor), |size, _| {
            self.band(size)
        });
        let mut pages = self.directions(tray)?;
        for (key, slab, net) in [
            ("set.box.lid", lid, lid_net),
            ("set.box.tray", tray, tray_net),
        ] {
            let edge = cut_line(press).width;
            let posters = slab.seams().map(|mut seams| {
                (seams.across.iter_mut().chain(&mut seams.down)).for_each(|seam| *seam += edge);
                Poster {
                    press,
                    drawing: net.clone().padded(edge, edge),
                    seams,
                    title: press.word(key),
                    subtitle: Text::default(),
                    measure: press.say("set.box.size", &measurements(press, slab)),
                    steps: "set.box",
                }
            });
            pages.extend(self.sheets_of(&posters, "box")?);
        }
        Ok(pages)
    }

    /// Words in the upper half and pictures in the lower, so that the seam between two sheets is hidden.
    fn top(&self, size: Size) -> Frame {
        let (press, livery) = (&self.press, Livery::of(&self.press.colors));
        let (styles, unit) = (&press.styles, size.width / 100.0);
        let upper = Rect::from(Size::new(size.width, size.height / 2.0));
        let lower = Rect::new(Point::new(Length::ZERO, upper.bottom()), upper.size);
        let room = upper.inset(unit * 8.0).size;
        let set = |text: &Text, style: Style, units: f64, share: f64| {
            let style = style.with_size((unit * units).max(styles.smallest));
            press.fit(
                text,
                style,
                Size::new(room.width, room.height * share),
                Align::Center,
            )
        };
        let overline = styles
            .overline
            .with_color(livery.bright)
            .with_tracking(0.14);
        let mut words = vec![
            set(
                &self.say("set.box.overline").in_capitals(),
                overline,
                2.9,
                0.1,
            ),
            set(
                &self.title,
                styles.title.with_color(livery.words).with_leading(0.98),
                14.0,
                0.62,
            ),
        ];
        if !self.dedication.is_empty() {
            let style = styles.body.bold().italic().with_color(livery.bright);
            words.push(set(&self.dedication, style, 3.6, 0.22));
        }

        let mut top = Frame::new(size);
        if let Some(logo) = press.logo_plate(Size::new(unit * 20.0, unit * 8.0)) {
            top.place_aligned(upper.inset(unit * 2.5), Align::End, Align::Start, logo);
        }
        top.place_centered(
            upper.center(),
            Frame::column(words, unit * 2.4, Align::Center),
        );
        top.draw(
            Path::rect(lower),
            livery.ground.map(|_| press.colors.accent),
            None,
        );
        let square = size.width / 48.0;
        let edge = chequers(size.width + square / 2.0, square, press.colors.accent);
        top.place(lower.origin - Point::new(Length::ZERO, square * 2.0), edge);
        self.pictures(&mut top, lower.inset(unit * 4.0), unit * 2.4);
        top
    }

    /// A picture from each of several chapters, on white tiles.
    fn pictures(&self, top: &mut Frame, area: Rect, gap: Length) {
        let press = &self.press;
        let scenes: Vec<_> = match &self.chapters[..] {
            [only] => only.scenes().into_iter().take(1).collect(),
            all => all.iter().filter_map(|chapter| chapter.emblem()).collect(),
        };
        let count = match scenes.len() {
            0 => return,
            4 | 5 => 3,
            count => count.min(MOST_PICTURES),
        };
        let across = evenly_across(count, 3);
        let down = count.div_ceil(across);
        let side = area
            .size
            .width
            .share(across, gap)
            .min(area.size.height.share(down, gap));
        let span = |tiles: usize| (side + gap) * tiles as f64 - gap;
        let block = Rect::centered(area.center(), Size::new(span(across), span(down)));
        for (index, tile) in block.grid(across, down, gap).enumerate() {
            let scene = scenes[index * scenes.len() / count];
            let view = View {
                coordinates: false,
                ..scene.view
            };
            top.draw(
                Path::rounded_rect(tile, gap * 0.8),
                Color::WHITE,
                press.colors.hairline(),
            );
            top.place_centered(
                tile.center(),
                press
                    .artist
                    .fit(&scene.diagram, view, tile.size * 0.88)
                    .means(Meaning::Decoration),
            );
        }
    }

    /// The games, with a line on each while there is room, half on either side of the seam.
    fn underside(&self, size: Size) -> Frame {
        let (press, em) = (&self.press, self.press.styles.em());
        let halves: Vec<_> = Rect::from(size)
            .grid(1, 2, Length::ZERO)
            .map(|half| half.inset(em * 2.0))
            .collect();
        let room = halves[0].size;
        let entry = |chapter: &Chapter| {
            let parts = [
                press.fit(&chapter.title, press.styles.heading, room, Align::Center),
                press.fit(&chapter.blurb, press.styles.body, room, Align::Center),
            ];
            Frame::column(parts, Length::ZERO, Align::Center)
        };
        let heading = press.fit(
            self.say("set.box.inside"),
            press.styles.title,
            room,
            Align::Center,
        );
        let entries: Vec<_> = [heading.clone()]
            .into_iter()
            .chain(self.chapters.iter().map(entry))
            .collect();
        let (first, second) = entries.split_at(entries.len().div_ceil(2));
        let mut blocks =
            [first, second].map(|entries| Frame::column(entries.to_vec(), em * 1.1, Align::Center));
        if !blocks.iter().all(|block| block.size().fits(room)) {
            let names = Text::dotted(self.chapters.iter().map(|chapter| chapter.title.clone()));
            blocks = [
                heading,
                press.fit(names, press.styles.heading, room, Align::Center),
            ];
        }
        let mut underside = Frame::new(size);
        for ((block, half), down) in blocks
            .into_iter()
            .zip(halves)
            .zip([Align::End, Align::Start])
        {
            let towards_seam =
                Rect::centered(half.center(), Size::new(room.width, room.height + em * 2.0));
            underside.place_aligned(towards_seam, Align::Center, down, block);
        }
        underside
    }

    fn name_plate(&self, wall: Size, color: Color) -> Frame {
        let style = self.press.styles.title.with_color(color);
        let room = Size::new(wall.width * 0.9, wall.height * 0.6);
        (self.press.fit(&self.title, style, room, Align::Center))
            .aligned_in(wall, Align::Center, Align::Center)
            .means(Meaning::Decoration)
    }

    fn band(&self, wall: Size) -> Frame {
        let square = Length::mm(3.6);
        chequers(wall.width - square * 4.0, square, self.press.colors.accent).aligned_in(
            wall,
            Align::Center,
            Align::Center,
        )
    }

    fn directions(&self, tray: Slab) -> Result<Vec<Frame>, DocumentError> {
        let (press, em) = (&self.press, self.press.styles.em());
        let width = press.body_area().size.width;
        let size = press.say("set.box.size", &measurements(press, tray));
        let mut flow = Flow::new();
        flow.push(press.title_block(press.word("set.box.title"), size, Byline::None, width));
        flow.space(em * 1.5);
        let picture = self.sketch(tray);
        let beside = width - picture.width() - em * 2.0;
        flow.push(if beside >= em * 20.0 {
            let steps = press.four_steps("set.box", &Context::new(), beside);
            Frame::row([steps, picture], em * 2.0, Align::Start)
        } else {
            press.four_steps("set.box", &Context::new(), width)
        });
        flow.space(em * 3.0);
        flow.push(press.title_block(
            press.word("set.tag.title"),
            press.word("set.tag.how"),
            Byline::None,
            width,
        ));
        flow.keep_with_next();
        flow.space(em * 1.5);
        flow.push(self.tag(width));
        Ok(press.sheets("", &flow, &self.title)?.pages)
    }

    /// A small, bare net, which no cutter should take for a real one.
    fn sketch(&self, tray: Slab) -> Frame {
        let (press, depth) = (&self.press, Length::mm(10.0));
        let floor = tray.floor * tray.floor.scale_to_fit(Size::mm(44.0, 50.0));
        let net = Slab { floor, depth }.net(press, None, Frame::default(), |_, _| Frame::default());
        let mut sketch = Frame::new(net.size());
        net.visit(&mut |transform, item| {
            if let Item::Shape(shape) = item {
                let pen = shape.stroke.map(|pen| pen.on(Layer::Print));
                sketch.draw(shape.path.clone().transformed(transform), None, pen);
            }
        });
        sketch
    }

    /// A luggage label: a dark end with a hole for the ribbon, then the words and two lines to write on.
    fn tag(&self, widest: Length) -> Frame {
        let (press, livery) = (&self.press, Livery::of(&self.press.colors));
        let (styles, em) = (&press.styles, press.styles.em());
        let width = (TAG.width * (em / Length::pt(10.0))).min(widest);
        let (nose, padding) = (width * 0.17, width * 0.04);
        let square = nose * 0.12;
        let words = width - nose - square * 2.0 - padding * 2.0;
        let line = |key: &str| {
            let label = press.label(press.word(key), styles.body);
            let line = press.writing_line(words - label.width() - em * 0.5);
            Frame::row_on_baseline([label, line], em * 0.5)
        };
        let room = Size::new(words, styles.title.line_height());
        let mut parts = vec![press.fit(&self.title, styles.title, room, Align::Start)];
        if !self.dedication.is_empty() {
            let style = styles.subheading.italic().with_color(press.colors.accent);
            parts.push(press.fit(&self.dedication, style, room, Align::Start));
        }
        parts.extend(["set.tag.to", "set.tag.from"].map(line));
        let words = Frame::column(parts, em * 0.5, Align::Start);

        let rows = (TAG.height.max(words.height() + padding * 2.0) / square).ceil();
        let mut tag = Frame::new(Size::new(width, square * rows));
        let [top, top_right, bottom_right, bottom] = tag.rect().corners();
        let (right, down) = (
            Point::new(nose, Length::ZERO),
            Point::new(Length::ZERO, nose * 0.8),
        );
        let point = [
            bottom + right,
            bottom + right * 0.8,
            bottom - down,
            top + down,
            top + right * 0.8,
            top + right,
        ];
        tag.draw(Path::polygon(point), livery.ground, None);
        let edge = chequers(tag.height() + square / 2.0, square, press.colors.accent);
        tag.place(top + right, edge.rotated(90.0));
        let hole = |radius| {
            Path::circle(
                Point::new(nose * 0.5, square * rows / 2.0),
                Length::mm(radius),
            )
        };
        tag.draw(
            hole(3.6),
            Color::WHITE,
            Stroke::new(livery.bright, Length::mm(1.6)),
        );
        tag.stroke(hole(2.8), cut_line(press));
        let inside = tag.rect().inset(padding);
        tag.place_aligned(inside, Align::End, Align::Center, words);
        tag.stroke(
            Path::polygon(point.into_iter().chain([top_right, bottom_right])),
            cut_line(press),
        );
        tag
    }
}

fn measurements(press: &Press, slab: Slab) -> Context {
    context! {
        width => &press.millimetres(slab.floor.width),
        length => &press.millimetres(slab.floor.height),
        depth => &press.millimetres(slab.depth),
    }
}
