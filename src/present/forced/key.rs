//! An answer on the page: the first move, the finish, and the words beside them.

use super::ForcedPresenter;
use crate::page::{Align, Frame, Length, Size};
use crate::present::presenter::Presenter;
use crate::press::DocumentError;
use crate::puzzles::{Line, Puzzle, Task};
use crate::rules::{Diagram, Mark};

/// In ems: a picture's usual side, and the least width of the words beside one picture and two.
const PICTURE: f64 = 10.4;
const BESIDE_ONE: f64 = 13.0;
const BESIDE_TWO: f64 = 19.0;
/// A key's squares may be smaller than a puzzle's, by this factor.
const SMALLER: f64 = 0.88;
/// How many lines may stand under a picture, or reach below one, before a page may break.
const LINES_TO_A_ROW: usize = 8;

impl ForcedPresenter {
    pub(super) fn key_rows(
        &self,
        puzzle: &Puzzle,
        width: Length,
    ) -> Result<Vec<Frame>, DocumentError> {
        let (press, em, line) = (&self.press, self.press.styles.em(), self.line(puzzle)?);
        let (view, gap) = (self.view(&puzzle.position), em * 1.1);
        let first = line.diagrams[0].clone().marked(line.first().marks.clone());
        let artist = press.artist.with_small_coordinates();
        let least = artist.plan(&first.board, view, *self.pitches().start() * SMALLER);
        let side = least.size.width.max(em * PICTURE).min(width);
        let picture = |diagram: &Diagram| artist.fit(diagram, view, Size::square(side));
        let mut pictures = vec![picture(&first)];
        if (side * 2.0 + gap * 2.0 + em * BESIDE_TWO).fits(width) {
            pictures.push(picture(&self.finish(&line)));
        }
        let pictures = Frame::row(pictures, gap, Align::Start);
        let beside = width - pictures.width() - gap;
        let is_beside = (em * BESIDE_ONE).fits(beside);

        let measure = if is_beside { beside } else { width };
        let set = |spans: Vec<_>| press.typesetter.lines(&spans, measure, Align::Start);
        let style = if (em * BESIDE_TWO).fits(measure) {
            press.styles.body
        } else {
            press.styles.caption
        };
        let mut lines = Vec::new();
        for paragraph in self.explanation(puzzle, &line)? {
            let mut more = set(paragraph.spans(style));
            if let Some(top) = more.first_mut().filter(|_| !lines.is_empty()) {
                let size = Size::new(top.width(), top.height() + em * 0.3);
                *top = top.clone().aligned_in(size, Align::Start, Align::End);
            }
            lines.extend(more);
        }

        let column = |lines: &[Frame]| Frame::column(lines.to_vec(), Length::ZERO, Align::Start);
        let room = if is_beside {
            pictures.height()
        } else {
            Length::ZERO
        };
        let fitting =
            (1..=lines.len()).take_while(|&count| column(&lines[..count]).height() <= room);
        let (near, rest) = lines.split_at(lines.len().min(fitting.count() + LINES_TO_A_ROW));
        let top = if is_beside {
            Frame::row([pictures, column(near)], gap, Align::Start)
        } else {
            Frame::column([pictures, column(near)], em * 0.4, Align::Start)
        };
        let more = rest.chunks(LINES_TO_A_ROW).map(|lines| {
            let lines = column(lines);
            let size = Size::new(measure, lines.height());
            Frame::row(
                [Frame::new(Size::new(width - measure, size.height)), lines],
                Length::ZERO,
                Align::Start,
            )
        });
        let size = Size::new(width, top.height());
        Ok([top.with_size(size)].into_iter().chain(more).collect())
    }

    /// The solver's last move; or the final position, where that tells more.
    fn finish(&self, line: &Line) -> Diagram {
        let (place, end) = (line.last_own(), &line.diagrams[line.plies.len()]);
        let last = &line.plies[place].legal;
        if self.setup.task() == Task::Ending {
            end.clone()
        } else if place == 0 {
            let landed = last.end().map(Mark::Highlight);
            end.clone().marked(landed)
        } else {
            let before = line.diagrams[place].clone();
            before.marked(last.marks.clone())
        }
    }
}
