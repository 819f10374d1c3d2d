//! Pages of cards, whose games may differ from one card to the next.

use super::card::CardStyle;
use super::grid::{CardGrid, PER_PAGE};
use super::printer::{Printer, PuzzleWithNote};
use super::section::Section;
use super::sheets::PerPage;
use crate::page::{Align, Frame, Length, Meaning, Size};
use crate::press::{DocumentError, Text};

/// How all of a section's cards stand on their pages.
#[derive(Clone)]
pub struct CardPlan {
    pub grid: CardGrid,
    games: Games,
}

#[derive(Clone)]
enum Games {
    One(Box<Printer>),
    /// Each game lays out its card in one place of the grid, as if that were its page.
    Mixed(Vec<(Printer, CardGrid)>),
}

impl CardPlan {
    /// `note` stands for the longest of the cards' notes.
    pub fn new(
        section: &Section,
        note: &Text,
        per_page: PerPage,
        room: Size,
    ) -> Result<Self, DocumentError> {
        if let [printer] = &section.printers[..] {
            let (_, grid) = printer.choose_grid(section.puzzles, note, per_page, &[room])?;
            let games = Games::One(Box::new(printer.clone()));
            return Ok(Self { grid, games });
        }
        let games = Vec::from_iter(section.games());
        let sign = sign(&section.printers[0], room.width).height();
        let plan = |count: usize, across: usize| {
            let grid = CardGrid::of_places(section.press(), count, across, room);
            let inside = [Size::new(grid.card.width, grid.card.height - sign)];
            let own = games.iter().map(|(printer, puzzles)| {
                let chosen = printer.choose_grid(puzzles, note, PerPage::Exactly(1), &inside);
                Ok(((*printer).clone(), chosen?.1))
            });
            let games = Games::Mixed(own.collect::<Result<_, DocumentError>>()?);
            Ok::<_, DocumentError>(Self { grid, games })
        };
        let best = |count: usize| {
            let plans = (1..=3).filter(|&across| count.is_multiple_of(across));
            let plans = plans.filter_map(|across| plan(count, across).ok());
            plans.max_by(|a, b| a.comfort().total_cmp(&b.comfort()))
        };
        let fewer = |most| {
            PER_PAGE
                .into_iter()
                .rev()
                .filter(move |&count| count <= most)
        };
        match per_page {
            PerPage::Exactly(asked) | PerPage::Squeezed(asked) => best(asked).ok_or_else(|| {
                let most = fewer(asked).find(|&count| best(count).is_some());
                let problem = format!(
                    "{asked} of these puzzles to a page would be too small to read on {}; \
                     use --per-page {} or larger paper",
                    section.press().paper,
                    most.unwrap_or(1)
                );
                DocumentError::option("per-page", problem)
            }),
            PerPage::AtMost(most) | PerPage::About(most) => (fewer(most).filter_map(best))
                .find(Self::is_comfortable)
                .map_or_else(|| plan(1, 1), Ok),
        }
    }

    pub fn is_comfortable(&self) -> bool {
        self.comfort() >= 1.0
    }

    /// The size of the most cramped game's boards, where 1 is comfortable.
    fn comfort(&self) -> f64 {
        let of =
            |printer: &Printer, grid: &CardGrid| grid.roominess() / printer.comfortable_scale();
        match &self.games {
            Games::One(printer) => of(printer, &self.grid),
            Games::Mixed(games) => (games.iter().map(|(printer, grid)| of(printer, grid)))
                .fold(f64::INFINITY, f64::min),
        }
    }

    /// Up to a page of cards, in a frame that fills the grid's room.
    pub fn cards(
        &self,
        cards: &[PuzzleWithNote],
        style: CardStyle,
    ) -> Result<Frame, DocumentError> {
        let games = match &self.games {
            Games::One(printer) => return printer.cards(cards, &self.grid, style),
            Games::Mixed(games) => games,
        };
        let mut places = Vec::new();
        for card in cards.chunks(1) {
            for (printer, grid) in games
                .iter()
                .filter(|(each, _)| each.game == card[0].puzzle.game)
            {
                let parts = [
                    sign(printer, self.grid.card.width),
                    printer.cards(card, grid, style)?,
                ];
                places.push(Frame::column(parts, Length::ZERO, Align::Start));
            }
        }
        Ok(self.grid.arrange(places))
    }
}

/// The game's name, and a rule from there to the end of `width`.
fn sign(printer: &Printer, width: Length) -> Frame {
    let (press, em) = (&printer.press, printer.press.styles.em());
    let style = press.styles.overline.with_color(press.colors.accent);
    let name = press.shortened(printer.name().in_capitals(), style, width);
    let rule = press.rule((width - name.width() - em * 0.6).max(Length::ZERO));
    let size = Size::new(width, style.line_height() + em * 0.4);
    Frame::row([name, rule], em * 0.6, Align::Center)
        .with_size(size)
        .means(Meaning::Heading(2))
}
