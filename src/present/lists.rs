//! The pages after the puzzles: hints and keys.

use super::answers::{answer_anchor, hint_anchor};
use super::printer::{Printer, PuzzleWithNote};
use super::section::Section;
use crate::page::{Align, Column, Columns, Flow, Frame, Heights, Meaning, Size};
use crate::press::{DocumentError, DraftPage, Press, Text};
use crate::puzzles::Puzzle;

/// How much a key shows of each answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum KeyStyle {
    /// Every step in pictures, with the reasons
    Full,
    /// One small picture and the moves
    Small,
    /// The moves alone
    List,
}

/// What a run of pages lists for each puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Hints,
    Key(KeyStyle),
}

impl Listing {
    /// The key of its title in the words files.
    pub fn title(self) -> &'static str {
        match self {
            Self::Hints => "pack.hints",
            Self::Key(_) => "pack.key",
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

    /// Only bare answers go in columns, if they are enough to fill them.
    fn columns(self, press: &Press, entries: usize, size: Size) -> Columns {
        let em = press.styles.em();
        let is_one = self != Self::Key(KeyStyle::List) || em * 3.6 * entries as f64 <= size.height;
        press.columns(size.width, if is_one { size.width } else { em * 21.0 })
    }

    /// A section's entries, for a column of `room`. Where games take turns, each entry names its own.
    pub fn entries(
        self,
        section: &Section,
        note: impl Fn(&Puzzle) -> Text,
        room: Size,
    ) -> Result<Flow, DocumentError> {
        let note = |puzzle: &Puzzle| {
            let games = section.printers.iter().filter(|_| section.is_mixed());
            let game = games.filter(|printer| printer.game == puzzle.game);
            Text::dotted(game.map(|printer| printer.name()).chain([note(puzzle)]))
        };
        let list = match self {
            Self::Key(KeyStyle::Full) => return section.solutions(note, room.width),
            Self::Key(KeyStyle::Small) => return section.small_answers(note, room),
            Self::Key(KeyStyle::List) => Printer::short_answers,
            Self::Hints => Printer::hints,
        };
        let mut flow = Flow::new();
        for (printer, run) in section.runs() {
            flow.append(list(printer, PuzzleWithNote::each(run, note), room.width)?);
        }
        Ok(flow)
    }

    /// How to read a section's entries.
    pub fn guides(self, section: &Section) -> Vec<Text> {
        let printers = section.printers.iter();
        let guide = |printer: &Printer| {
            let name = section.is_mixed().then(|| printer.name().bold());
            Text::dotted(name.into_iter().chain([printer.presenter.key_guide()]))
        };
        match self {
            Self::Key(KeyStyle::Full) => printers.map(guide).collect(),
            Self::Key(KeyStyle::Small) => {
                let notes = printers.filter_map(|printer| printer.presenter.small_key_guide());
                notes.collect()
            }
            Self::Key(KeyStyle::List) | Self::Hints => Vec::new(),
        }
    }

    /// Pages with bodies of `size` that list each section's entries, the first under `head`.
    pub fn pages(
        self,
        sections: &[Section],
        note: impl Fn(&Puzzle) -> Text,
        head: Frame,
        size: Size,
        foot: &Text,
    ) -> Result<Vec<DraftPage>, DocumentError> {
        let Some(press) = sections.first().map(Section::press) else {
            return Ok(Vec::new());
        };
        let count = sections.iter().map(|section| section.puzzles.len()).sum();
        let (panels, em) = (self.columns(press, count, size), press.styles.em());
        let mut flow = Flow::new();
        for section in sections {
            if sections.len() > 1 {
                flow.space(em * 2.0);
                flow.invite_break();
                flow.bookmark(&section.name().to_string(), 1);
                flow.push(
                    press
                        .paragraph(section.name(), press.styles.heading, panels.width)
                        .means(Meaning::Heading(2)),
                );
                flow.keep_with_next();
                flow.space(em * 0.3);
            }
            for guide in self.guides(section) {
                let guide = guide.spans(press.styles.caption);
                let mut lines = Flow::new();
                lines.lines(press.typesetter.lines(&guide, panels.width, Align::Start));
                flow.append(lines.held());
                flow.keep_with_next();
            }
            flow.append(self.entries(section, &note, Size::new(panels.width, size.height))?);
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
