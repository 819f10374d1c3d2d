//! The game's start and aim, for the foot of a sheet that has room.

use tera::context;

use super::event::Event;
use crate::art::View;
use crate::games;
use crate::page::{Align, Flow, Frame, Length, Meaning, Size};

/// The tallest that the picture grows.
const LARGEST_PICTURE: Length = Length::mm(62.0);

impl Event<'_> {
    /// A one-page sheet with the reminder at its foot, if that fits.
    pub fn with_reminder(&self, mut sheet: Flow) -> Flow {
        let gap = self.press.styles.em() * 1.8;
        let spare = self.press.body_area().size.height - sheet.height() - Length::mm(0.5);
        let panel = self.reminder(spare - gap);
        if (panel.height() + gap).fits(spare) {
            sheet.replace_space(spare - panel.height());
            sheet.push(panel);
        }
        sheet
    }

    fn reminder(&self, most_height: Length) -> Frame {
        let (press, padding) = (self.press, self.press.panel_padding());
        let (gap, width) = (press.styles.em() * 2.0, self.width() - padding * 2.0);
        let height = (most_height - padding * 2.0).min(LARGEST_PICTURE);
        let picture = self.start(Size::new(width * 0.42, height));
        let (text_width, styles) = match &picture {
            Some(picture) => (width - picture.width() - gap, press.enlarged(1.2).styles),
            None => (width, press.styles),
        };
        let goal = press.say(
            &format!("board.goals.{}", self.game.id),
            &context! { variants => &self.settings.variant_ids() },
        );
        let words = [
            press
                .paragraph(press.word("board.how-to-win"), styles.heading, text_width)
                .means(Meaning::Heading(2)),
            press.paragraph(goal, styles.body, text_width),
        ];
        let words = Frame::column(words, press.styles.em() * 0.2, Align::Start);
        press.panel(
            Frame::row(picture.into_iter().chain([words]), gap, Align::Center).read_backwards(),
        )
    }

    /// The starting position, if it can be read in `room`.
    fn start(&self, room: Size) -> Option<Frame> {
        let artist = &self.press.artist;
        let game = games::open(self.game, self.settings).ok()?;
        let start = game.begin(None).ok()?.diagram();
        let pitch = artist.pitch_to_fit(&start.board, View::BARE, room);
        (artist.least_lettered_pitch().fits(pitch)).then(|| artist.draw(&start, View::BARE, pitch))
    }
}
