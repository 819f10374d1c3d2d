//! How many puzzles go on a sheet, and how they stand under its title and rules.

use super::card::CardStyle;
use super::credit::longest_credited;
use super::grid::{CardGrid, PER_PAGE};

use super::printer::{Printer, PuzzleWithNote};
use crate::page::{Align, Frame, Length, Size};
use crate::press::{DocumentError, Text};
use crate::puzzles::Puzzle;

/// Unless told otherwise, boards are at least this many times their least legible size.
const COMFORTABLE_SCALE: f64 = 1.25;
/// In large print their squares are at least this wide, which is wider than on an ordinary page.
const LARGE_PRINT_PITCH: Length = Length::mm(12.0);

/// Small boards go more to a page than usual, up to this many, while they keep enough of their size.
pub const MOST_BY_DEFAULT: usize = 6;
const LEAST_SHARE_OF_FULL_SIZE: f64 = 0.6;

/// How many puzzles to put on a page.
#[derive(Clone, Copy)]
pub enum PerPage {
    Exactly(usize),
    /// The same, but the boards' size comes before the pictures of the rules.
    Squeezed(usize),
    /// Fewer, if so many would be cramped.
    AtMost(usize),
    /// The same, or more if their boards are small.
    About(usize),
}

/// What all of one game's sheets share.
#[derive(Clone)]
pub struct SheetPlan {
    printer: Printer,
    rules: Frame,
    /// Whether no puzzle would fit under the rules, so that they have a page to themselves.
    rules_apart: bool,
    pub grid: CardGrid,
}

impl Printer {
    pub(super) fn comfortable_scale(&self) -> f64 {
        let large = LARGE_PRINT_PITCH / *self.presenter.pitches().start();
        COMFORTABLE_SCALE.max(if self.press.large_print { large } else { 0.0 })
    }

    /// Arranges sheets of `puzzles` under a title block no taller than `head`.
    pub fn plan_sheets(
        &self,
        puzzles: &[Puzzle],
        head: Length,
        per_page: Option<usize>,
    ) -> Result<SheetPlan, DocumentError> {
        let per_page = per_page.map_or(PerPage::AtMost(usual_per_page(puzzles)), PerPage::Exactly);
        self.plan_sheets_of(per_page, puzzles, head)
    }

    pub fn plan_sheets_of(
        &self,
        per_page: PerPage,
        puzzles: &[Puzzle],
        head: Length,
    ) -> Result<SheetPlan, DocumentError> {
        let (area, note) = (self.press.body_area().size, &Text::default());
        let strips = [
            self.rules_strip(puzzles, area.width)?,
            self.rules_in_brief(puzzles, area.width)?,
        ];
        let room = |rules: &Frame| {
            Size::new(
                area.width,
                area.height - head - rules.height() - SheetPlan::GAP * 2.0,
            )
        };
        let rooms = strips.each_ref().map(room);
        let rules_apart = self
            .choose_grid(puzzles, note, PerPage::Exactly(1), &rooms)
            .is_err();
        let (choice, grid) = if rules_apart {
            let (_, grid) =
                self.choose_grid(puzzles, note, per_page, &[room(&Frame::default())])?;
            (usize::from(rooms[0].height < Length::ZERO), grid)
        } else {
            self.choose_grid(puzzles, note, per_page, &rooms)?
        };
        if rooms[choice].height < Length::ZERO {
            let (game, paper) = (self.game.info().name, self.press.paper);
            let problem = format!(
                "the rules of {game} do not fit on {paper}; use larger paper or a smaller --margin"
            );
            return Err(DocumentError::option("paper", problem));
        }
        Ok(SheetPlan {
            printer: self.clone(),
            rules: strips[choice].clone().into_symbols(),
            rules_apart,
            grid,
        })
    }

    /// The grid for the first of `rooms` that can hold it, and that room's place in the list.
    pub fn choose_grid(
        &self,
        puzzles: &[Puzzle],
        note: &Text,
        per_page: PerPage,
        rooms: &[Size],
    ) -> Result<(usize, CardGrid), DocumentError> {
        let least_board = self.least_board(puzzles)?;
        let note = &longest_credited(puzzles, note);
        let answer_height = |width| self.least_answer(&puzzles[0], width);
        let fit = |per_page, comfort| {
            rooms.iter().enumerate().find_map(|(place, &room)| {
                let grid = CardGrid::best(
                    &self.press,
                    least_board,
                    answer_height,
                    note,
                    per_page,
                    room,
                )?;
                (grid.roominess() >= comfort).then_some((place, grid))
            })
        };
        let fewer = |most: usize| {
            PER_PAGE
                .into_iter()
                .rev()
                .filter(move |&count| count <= most)
        };
        let at_most = |most| {
            fewer(most)
                .find_map(|count| fit(count, self.comfortable_scale()))
                .or_else(|| fit(1, 1.0))
        };
        let (least, best) = self.presenter.pitches().into_inner();
        let chosen = match per_page {
            PerPage::Exactly(per_page) => fit(per_page, 1.0),
            PerPage::Squeezed(count) => {
                fit(count, self.comfortable_scale()).or_else(|| fit(count, 1.0))
            }
            PerPage::AtMost(most) => at_most(most),
            PerPage::About(usual) => fewer(MOST_BY_DEFAULT)
                .take_while(|&count| count > usual)
                .find_map(|count| {
                    fit(
                        count,
                        (self.comfortable_scale()).max(best / least * LEAST_SHARE_OF_FULL_SIZE),
                    )
                })
                .or_else(|| at_most(usual)),
        };
        chosen.ok_or_else(|| {
            let (game, paper) = (self.game.info().name, self.press.paper);
            let ways = if self.press.large_print {
                "larger paper, a smaller --margin or no --large-print"
            } else {
                "larger paper or a smaller --margin"
            };
            let most = match per_page {
                PerPage::Exactly(asked) | PerPage::Squeezed(asked) => fewer(asked)
                    .find(|&n| fit(n, 1.0).is_some())
                    .map(|most| (asked, most)),
                PerPage::AtMost(_) | PerPage::About(_) => None,
            };
            let option = if most.is_some() { "per-page" } else { "paper" };
            DocumentError::option(
                option,
                match most {
                    Some((asked, most)) => format!(
                        "{asked} {game} puzzles to a page would be too small to read on {paper}; \
                     use --per-page {most}, {ways}"
                    ),
                    None => format!("a {game} puzzle does not fit on {paper}; use {ways}"),
                },
            )
        })
    }
}

/// Four to a page, unless there are too few to fill it or their solutions need more room.
fn usual_per_page(puzzles: &[Puzzle]) -> usize {
    const LONG: usize = 30;
    match puzzles.len() {
        1 => 1,
        2 => 2,
        _ if puzzles.iter().any(|puzzle| puzzle.moves() > LONG) => 2,
        _ => 4,
    }
}

impl SheetPlan {
    const GAP: Length = Length::mm(4.0);

    /// Whether the boards are well above their least legible size.
    pub fn is_comfortable(&self) -> bool {
        self.grid.roominess() >= self.printer.comfortable_scale()
    }

    /// The page before the puzzles, where the rules need one.
    pub fn rules_page(&self, head: Frame) -> Option<Frame> {
        let (press, gap) = (&self.printer.press, Self::GAP);
        let top = Frame::column([head, self.rules.clone()], gap, Align::Start);
        let Size { width, height } = press.body_area().size;
        let (printer, room) = (
            self.printer.clone(),
            Size::new(width, height - top.height() - gap),
        );
        let boards = Frame::deferred(room, move || Ok(printer.spare_boards(room)?));
        (self.rules_apart).then(|| Frame::column([top, boards], gap, Align::Start))
    }

    /// A sheet above its running foot: `head`, the rules and up to a page of cards.
    pub fn body(
        &self,
        head: Frame,
        cards: &[PuzzleWithNote],
        style: CardStyle,
    ) -> Result<Frame, DocumentError> {
        let cards = self.printer.cards(cards, &self.grid, style)?;
        let rules = (!self.rules_apart).then(|| self.rules.clone());
        let parts = [head].into_iter().chain(rules).chain([cards]);
        Ok(Frame::column(parts, Self::GAP, Align::Start))
    }
}
