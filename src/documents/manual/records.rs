//! Things to write in, which take whatever room a page has left.

use crate::documents::press::Press;
use crate::documents::table::Table;
use crate::page::{Align, Flow, Frame, Length, Size};

/// What fills the rest of a part's last page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Filler {
    /// Who played a chapter's game, and who won.
    Results,
    /// Games of any kind.
    Scores,
    /// The holder of each game's title.
    Champions,
    Lines,
}

impl Filler {
    /// As many rows as fit `room`, if that is enough to be worth having.
    pub fn fill(self, press: &Press, room: Size) -> Option<Frame> {
        const FEWEST_ROWS: usize = 2;
        let most = (room.height / press.writing_height()).max(0.0) as usize;
        let mut frames = (FEWEST_ROWS..=most)
            .rev()
            .map(|rows| self.with_rows(press, rows, room.width));
        frames.find(|frame| frame.height().fits(room.height))
    }

    fn with_rows(self, press: &Press, rows: usize, width: Length) -> Frame {
        let columns: &[&str] = match self {
            Self::Results => &["date", "players", "winner"],
            Self::Scores => &["date", "game", "players", "winner"],
            Self::Champions => &["game", "champion", "date"],
            Self::Lines => {
                return Frame::column(
                    vec![press.writing_line(width); rows],
                    Length::ZERO,
                    Align::Start,
                );
            }
        };
        let mut flow = Flow::new();
        if self == Self::Results {
            flow.push(press.paragraph(
                press.word("manual.records.title"),
                press.styles.heading,
                width,
            ));
            flow.space(press.styles.em() * 0.4);
        }
        let head = columns
            .iter()
            .map(|column| press.word(&format!("manual.records.{column}")));
        let table = Table {
            head: head.collect(),
            rows: vec![Vec::new(); rows],
            ..Table::default()
        };
        flow.append(table.flow(press, press.styles.caption, width));
        flow.into_frame()
    }
}
