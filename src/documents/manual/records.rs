//! Things to write in, which take whatever room a page has left.

use super::design::chequers;
use crate::page::{Align, Flow, Frame, Length, Meaning, Size};
use crate::press::{Press, Table};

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
    /// A label for the name of the book's owner.
    Bookplate,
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
            Self::Bookplate => return bookplate(press, width),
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
            flow.push(
                press
                    .paragraph(
                        press.word("manual.records.title"),
                        press.styles.heading,
                        width,
                    )
                    .means(Meaning::Heading(2)),
            );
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

fn bookplate(press: &Press, width: Length) -> Frame {
    let (em, inside) = (press.styles.em(), width - press.panel_padding() * 2.0);
    let words = press
        .word("manual.records.owner")
        .spans(press.styles.heading.with_color(press.colors.ink));
    let parts = [
        press.typesetter.paragraph(&words, inside, Align::Center),
        press.writing_line(inside * 0.8),
        chequers(em * 3.8, em * 0.42, press.colors.accent),
    ];
    press.panel(Frame::column(parts, em * 0.7, Align::Center).padded(Length::ZERO, em * 0.4))
}
