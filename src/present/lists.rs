//! The pages after the puzzles: hints and keys.

use super::answers::{answer_anchor, hint_anchor};
use super::printer::{Printer, PuzzleWithNote};
use crate::page::{Align, Column, Columns, Flow, Frame, Heights, Size};
use crate::press::{DocumentError, DraftPage, Press, Text};

/// What a run of pages lists for each puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Hints,
    ShortAnswers,
    Solutions,
}

impl Listing {
    pub fn key(compact: bool) -> Self {
        if compact {
            Self::ShortAnswers
        } else {
            Self::Solutions
        }
    }

    /// The key of its title in the words files.
    pub fn title(self) -> &'static str {
        match self {
            Self::Hints => "pack.hints",
            Self::ShortAnswers | Self::Solutions => "pack.key",
        }
    }

    /// The anchor of a puzzle's entry.
    pub fn anchor(self, number: usize) -> String {
        if self == Self::Hints {
            hint_anchor(number)
        } else {
            answer_anchor(number)
        }
    }

    /// A list too short to fill two columns has one.
    fn columns(self, press: &Press, entries: usize, size: Size) -> Columns {
        let em = press.styles.em();
        let is_one = self == Self::Solutions || em * 3.6 * entries as f64 <= size.height;
        press.columns(size.width, if is_one { size.width } else { em * 21.0 })
    }

    /// Pages with bodies of `size` that list each game's entries, the first under `head`.
    pub fn pages(
        self,
        games: Vec<(&Printer, Vec<PuzzleWithNote>)>,
        head: Frame,
        size: Size,
        foot: &Text,
    ) -> Result<Vec<DraftPage>, DocumentError> {
        let Some(press) = games.first().map(|(printer, _)| &printer.press) else {
            return Ok(Vec::new());
        };
        let count = games.iter().map(|(_, entries)| entries.len()).sum();
        let (panels, em) = (self.columns(press, count, size), press.styles.em());
        let (mut flow, is_several) = (Flow::new(), games.len() > 1);
        for (printer, entries) in games {
            if is_several {
                flow.space(em * 2.0);
                flow.invite_break();
                flow.bookmark(&printer.name().to_string(), 1);
                flow.push(press.paragraph(printer.name(), press.styles.heading, panels.width));
                flow.keep_with_next();
                flow.space(em * 0.3);
            }
            if self == Self::Solutions {
                let guide = printer.presenter.key_guide().spans(press.styles.caption);
                flow.lines(press.typesetter.lines(&guide, panels.width, Align::Start));
                flow.keep_with_next();
            }
            flow.append(match self {
                Self::Hints => printer.hints(entries, panels.width)?,
                Self::ShortAnswers => printer.short_answers(entries, panels.width)?,
                Self::Solutions => printer.solutions(entries, panels.width)?,
            });
        }
        let short = size.height - head.height() - em;
        let columns = flow.columns(Heights {
            short_columns: panels.across,
            short,
            full: size.height,
        })?;
        let mut head = Some(head);
        let page = |columns: &[Column]| {
            let body = panels.row(columns);
            let headings = columns
                .iter()
                .flat_map(|column| column.headings.clone())
                .collect();
            DraftPage {
                body: Frame::column(head.take().into_iter().chain([body]), em, Align::Start),
                foot: foot.clone(),
                headings,
            }
        };
        Ok(columns.chunks(panels.across).map(page).collect())
    }
}
