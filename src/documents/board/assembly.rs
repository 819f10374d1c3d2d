//! What each sheet of a tiled drawing says about putting it together.

use tera::{Context, context};

use super::ruler::ruler;
use super::tiles::Poster;
use crate::page::{
    Align, Color, Frame, Length, Meaning, Path, Rect, Size, Stroke, Tiling, Transform,
};
use crate::press::Text;

/// The directions on one sheet.
pub struct Directions<'a> {
    pub poster: &'a Poster<'a>,
    pub tiling: &'a Tiling,
    /// From 1, in reading order.
    pub sheet: usize,
}

impl Directions<'_> {
    /// Every step, with a large map, for a sheet that has room to spare.
    pub fn full(&self, width: Length) -> Frame {
        let (poster, press) = (self.poster, self.poster.press);
        let em = press.styles.em();
        let inner = width - press.panel_padding() * 2.0;
        let map = self.map(Size::new(inner * 0.28, em * 12.0));
        let words = inner - map.width() - em * 2.0;
        let title = press.paragraph(
            &poster.title,
            press.styles.heading.with_color(press.colors.ink),
            words,
        );
        let details = [
            self.which_sheet().bold(),
            poster.subtitle.clone(),
            poster.measure.clone(),
        ];
        let details = press.paragraph(Text::dotted(details), press.styles.caption, words);
        let parts = [
            Frame::column(
                [title.means(Meaning::Heading(1)), details],
                Length::ZERO,
                Align::Start,
            ),
            press.four_steps(poster.steps, &Context::new(), words),
            ruler(press, words),
        ];
        press.panel(Frame::row(
            [Frame::column(parts, em * 0.7, Align::Start), map],
            em * 2.0,
            Align::Center,
        ))
    }

    /// The same in a low strip.
    pub fn brief(&self, width: Length) -> Frame {
        let (poster, press) = (self.poster, self.poster.press);
        let em = press.styles.em();
        let is_tiled = self.tiling.count() > 1;
        let ruler = ruler(press, (width * 0.34).max(Length::mm(30.0)));
        let side = press.styles.caption.line_height() * 3.0;
        let words = width - ruler.width() - side - em * 2.0;
        let (name, what_to_do) = if is_tiled {
            (self.which_sheet(), press.word("board.tiles.brief"))
        } else {
            (poster.measure.clone(), press.word("board.ruler.check"))
        };
        let byline = Text::dotted([poster.title.clone().bold(), poster.subtitle.clone(), name]);
        let lines = [
            (press.paragraph(byline, press.styles.caption, words)).without_overhang(),
            press.paragraph(what_to_do, press.styles.caption, words),
        ];
        let map = if is_tiled {
            self.map(Size::square(side))
        } else {
            Frame::default()
        };
        let map = map.aligned_in(Size::square(side), Align::End, Align::Center);
        Frame::row(
            [Frame::column(lines, Length::ZERO, Align::Start), ruler, map],
            em,
            Align::Center,
        )
    }

    fn which_sheet(&self) -> Text {
        let (sheet, sheets) = (self.sheet, self.tiling.count());
        (self.poster.press).say("board.tiles.sheet", &context! { sheet, sheets })
    }

    /// The tiles in their places, with this one picked out. They are numbered if there is room.
    fn map(&self, room: Size) -> Frame {
        let press = self.poster.press;
        let colors = &press.colors;
        let whole = self
            .tiling
            .tiles()
            .map(|tile| tile.area)
            .reduce(Rect::union)
            .unwrap_or_default();
        let pen = Stroke {
            color: colors.ink,
            ..colors.hairline()
        };
        let shrink = whole
            .size
            .scale_to_fit(Rect::from(room).inset(pen.width).size);
        let mut map = Frame::new(whole.size * shrink);
        for (sheet, tile) in (1..).zip(self.tiling.tiles()) {
            let area = Transform::scale(shrink).bounds(tile.area);
            let (paper, ink) = if sheet == self.sheet {
                (colors.accent, Color::WHITE)
            } else {
                (Color::WHITE, colors.ink)
            };
            map.draw(Path::rect(area), paper, pen);
            let size = (area.size.width.min(area.size.height) * 0.45)
                .clamp(press.styles.smallest, press.styles.heading.size);
            let style = press.styles.body.bold().with_size(size).with_color(ink);
            let number = press.typesetter.tight_label(&sheet.to_string(), style);
            if number.size().fits(area.inset(size * 0.18).size) {
                map.place_centered(area.center(), number);
            }
        }
        let (sheets, across) = (self.tiling.count(), self.tiling.columns());
        let variables = context! { sheets, across, sheet => &self.sheet };
        press.figure(map.padded(pen.width, pen.width), "tile-map", variables)
    }
}
