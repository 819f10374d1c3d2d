//! A knockout drawn as a tree, in several pieces where one page cannot hold it.

use std::ops::Range;

use tera::context;

use super::event::Event;
use crate::classroom::{Bracket, Entrant, Tie};
use crate::page::{Align, Color, Flow, Frame, Length, Path, Point, Size, Stroke};
use crate::press::Text;

pub fn knockout(event: &Event, bracket: &Bracket) -> Flow {
    let entry = |player: usize| match event.names[player] {
        Some(_) => Slot::Named(player),
        None => Slot::Numbered(player),
    };
    sheets(event, bracket, event.word("knockout"), &entry)
}

/// The bracket in which the winners of the groups meet.
pub fn play_off(event: &Event, bracket: &Bracket) -> Flow {
    let entry = |group| Slot::Hinted(event.lettered("group-winner", group));
    sheets(event, bracket, event.word("play-off"), &entry)
}

/// A line on which someone enters the tree.
enum Slot {
    Named(usize),
    Numbered(usize),
    /// Blank, with words under it that say whose name belongs there.
    Hinted(Text),
}

type SlotOf<'a> = &'a dyn Fn(usize) -> Slot;

fn sheets(event: &Event, bracket: &Bracket, subject: Text, entry: SlotOf) -> Flow {
    let opening = event.opening(subject, &["go-on", "start", "draw"]);
    let is_small = bracket.rounds.len() <= 2 && !event.press.large_print;
    event.enlarged(if is_small { 1.35 } else { 1.0 }, |large| {
        with_trees(large, opening.clone(), bracket, entry)
    })
}

fn with_trees(event: &Event, mut flow: Flow, bracket: &Bracket, entry: SlotOf) -> Flow {
    let (press, em) = (event.press, event.press.styles.em());
    let page = press.body_area().size.height;
    let under_opening = page - flow.height() - em * 1.5;
    let room = if under_opening > page * 0.6 {
        under_opening
    } else {
        page
    };
    let most_rounds = ((event.width() / (em * 7.5)) as usize).max(2) - 1;

    let mut first = 0;
    while first < bracket.rounds.len() {
        let trees = |last: usize, row: Length| -> Vec<Frame> {
            let tree = Tree {
                event,
                bracket,
                entry,
                rounds: first..last + 1,
                row,
            };
            bracket.rounds[last]
                .iter()
                .map(|root| tree.draw(root))
                .collect()
        };
        let fits = |last, row| trees(last, row).iter().all(|tree| tree.height().fits(room));
        let tight = press.styles.caption.line_height() * 1.45;
        let furthest = (first + most_rounds).min(bracket.rounds.len());
        let last = (first..furthest)
            .rev()
            .find(|&last| fits(last, tight))
            .unwrap_or(first);
        let spaced = |row| {
            let mut flow = flow.clone();
            for tree in trees(last, row) {
                flow.push(tree);
                flow.space(em * 2.5);
            }
            flow
        };
        let pages = |row| spaced(row).columns(page).map(|pages| pages.len()).ok();
        // Lines are spread out for writing on, as far as that costs no more paper.
        let fewest = pages(tight);
        let mut rows = (1..=12)
            .rev()
            .map(|step| tight * libm::pow(1.12, f64::from(step)));
        let row = rows
            .find(|&row| fits(last, row) && pages(row) == fewest)
            .unwrap_or(tight);
        flow = spaced(row);
        first = last + 1;
    }
    flow
}

/// The games of some rounds that lead to one game.
struct Tree<'a> {
    event: &'a Event<'a>,
    bracket: &'a Bracket,
    entry: SlotOf<'a>,
    rounds: Range<usize>,
    /// The least distance between two lines.
    row: Length,
}

impl Tree<'_> {
    fn draw(&self, root: &Tie) -> Frame {
        let (press, em) = (self.event.press, self.event.press.styles.em());
        let last = self.rounds.end - 1;
        let heads = (self.rounds.start..=last + 1).map(|round| {
            let width = self.left(round + 1) - self.left(round);
            let words = self.heading(round, root).in_capitals();
            let words = press.paragraph(
                words,
                press.styles.overline.with_color(press.colors.accent),
                width - em * 0.5,
            );
            words.clone().with_size(Size::new(width, words.height()))
        });
        let mut frame = Frame::row(heads, Length::ZERO, Align::End);
        frame = Frame::column(
            [frame, press.rule(self.event.width())],
            em * 0.2,
            Align::Start,
        );

        let y = self.tie(
            &mut frame,
            root,
            last,
            last + 1 == self.bracket.rounds.len(),
        );
        if last + 1 == self.bracket.rounds.len() {
            let middle = (self.left(last + 1) + self.event.width()) / 2.0 + em * 0.4;
            frame.place_centered(Point::new(middle, y + em * 1.9), self.cup());
            frame = frame
                .clone()
                .with_size(Size::new(frame.width(), frame.height().max(y + em * 3.2)));
        }
        let size = Size::new(frame.width(), frame.height() + em * 0.3);
        frame.with_size(size).described(self.told(root, last))
    }

    /// A game and all that leads to it, in words.
    fn told(&self, tie: &Tie, round: usize) -> String {
        let (event, mut words, mut players) = (self.event, String::new(), Vec::new());
        for &entrant in &tie.entrants {
            if let Entrant::WinnerOf(game) = entrant
                && round > self.rounds.start
            {
                words += &(self.told(self.bracket.tie(game), round - 1) + " ");
            }
            players.push(match self.slot(entrant) {
                Slot::Named(player) | Slot::Numbered(player) => event.player_name(player),
                Slot::Hinted(hint) => hint.to_string(),
            });
        }
        let round = round_name(event, self.bracket, round).to_string();
        let variables = context! { round, number => &tie.number, players };
        words
            + &event
                .press
                .say("describe.pictures.tie", &variables)
                .to_string()
    }

    fn slot(&self, entrant: Entrant) -> Slot {
        match entrant {
            Entrant::WinnerOf(game) => Slot::Hinted(self.event.numbered("winner-of", game)),
            Entrant::LoserOf(game) => Slot::Hinted(self.event.numbered("loser-of", game)),
            Entrant::Player(player) => (self.entry)(player),
        }
    }

    fn heading(&self, round: usize, root: &Tie) -> Text {
        let event = self.event;
        let leads_on = |tie: &&Tie| tie.entrants.contains(&Entrant::WinnerOf(root.number));
        match self.bracket.ties().find(leads_on) {
            _ if round < self.rounds.end => round_name(event, self.bracket, round),
            Some(next) => event.numbered("on-to", next.number),
            None => event.word("champion"),
        }
    }

    /// Where a round's column starts. Those that may hold printed names are wider.
    fn left(&self, round: usize) -> Length {
        let has_names = |round: usize| {
            let ties = self
                .bracket
                .rounds
                .get(round)
                .filter(|_| round < self.rounds.end);
            let mut entrants = ties.into_iter().flatten().flat_map(|tie| &tie.entrants);
            entrants.any(|entrant| !matches!(entrant, Entrant::WinnerOf(_)))
        };
        let share = |end: usize| -> f64 {
            (self.rounds.start..end)
                .map(|round| if has_names(round) { 1.5 } else { 1.0 })
                .sum()
        };
        self.event.width() * (share(round) / share(self.rounds.end + 1))
    }

    /// Draws a game and all that leads to it at the foot of `frame`, which grows to hold them.
    /// Returns the height of the winner's line.
    fn tie(&self, frame: &mut Frame, tie: &Tie, round: usize, is_final: bool) -> Length {
        let colors = self.event.press.colors;
        let pen = Stroke::new(colors.ink, Length::pt(1.0)).rounded();
        let number = self.number(tie.number);
        let (left, right) = (self.left(round), self.left(round + 1));
        let inset = if round > self.rounds.start {
            number.width() * 0.3
        } else {
            Length::ZERO
        };
        let width = right - left - inset - number.width() * 0.65;

        let mut lines = Vec::new();
        for &entrant in &tie.entrants {
            if let Entrant::WinnerOf(game) = entrant
                && round > self.rounds.start
            {
                lines.push(self.tie(frame, self.bracket.tie(game), round - 1, false));
                continue;
            }
            let (above, below) = self.labels(self.slot(entrant), width);
            let y =
                frame.height() + (self.row - below.height()).max(above.height() + Length::mm(1.0));
            let (start, size) = (
                Point::new(left + inset, y),
                Size::new(self.event.width(), y + below.height()),
            );
            frame.place(
                start - Point::new(Length::ZERO, above.height() + Length::mm(0.3)),
                above,
            );
            frame.place(start, below);
            frame.stroke(Path::line(start, Point::new(right, y)), pen);
            *frame = std::mem::take(frame).with_size(size);
            lines.push(y);
        }

        let (top, bottom) = (lines[0], lines[lines.len() - 1]);
        let y = (lines[(lines.len() - 1) / 2] + lines[lines.len() / 2]) / 2.0;
        frame.stroke(
            Path::line(Point::new(right, top), Point::new(right, bottom)),
            pen,
        );
        let onward = if is_final {
            Stroke::new(colors.accent, Length::pt(2.0))
        } else {
            pen
        };
        frame.stroke(
            Path::line(Point::new(right, y), Point::new(self.left(round + 2), y)),
            onward,
        );
        frame.place_centered(Point::new(right, y), number);
        y
    }

    /// What stands above a line and what hangs below it.
    fn labels(&self, line: Slot, width: Length) -> (Frame, Frame) {
        let (press, small) = (self.event.press, self.event.press.styles.small);
        match line {
            Slot::Named(player) => (self.event.player(player, width), Frame::default()),
            Slot::Numbered(player) => (
                press.label((player + 1).to_string(), small.bold()),
                Frame::default(),
            ),
            Slot::Hinted(hint) => (
                Frame::new(Size::new(width, press.writing_height() * 0.7)),
                press
                    .paragraph(hint, small, width)
                    .padded(Length::ZERO, Length::mm(0.5)),
            ),
        }
    }

    fn number(&self, game: usize) -> Frame {
        let press = self.event.press;
        let style = press.styles.small.bold().with_color(press.colors.ink);
        let label = press.typesetter.tight_label(&game.to_string(), style);
        let height = style.size * 1.6;
        let mut frame = Frame::new(Size::new(
            height.max(label.width() + style.size * 0.5),
            height,
        ));
        let pen = Stroke::new(press.colors.ink, Length::pt(1.0));
        frame.draw(
            Path::rounded_rect(frame.rect(), height / 2.0),
            Color::WHITE,
            pen,
        );
        frame.place_centered(frame.rect().center(), label);
        frame
    }

    /// A trophy for the champion's line.
    fn cup(&self) -> Frame {
        let colors = self.event.press.colors;
        let unit = self.event.press.styles.em() * 0.25;
        let at = |x: f64, y: f64| Point::new(unit * x, unit * y);
        let pen = Stroke::new(colors.ink, Length::pt(1.0)).rounded();
        let mut cup = Frame::new(Size::square(unit * 10.0));
        for (rim, out) in [(2.2, -0.8), (7.8, 10.8)] {
            let handle = Path::new().move_to(at(rim, 1.2));
            cup.stroke(
                handle.cubic_to(at(out, 0.6), at(out, 5.0), at(5.0, 5.4)),
                pen,
            );
        }
        let stand = [
            (4.4, 6.0),
            (5.6, 6.0),
            (5.6, 8.4),
            (7.4, 9.0),
            (7.4, 10.0),
            (2.6, 10.0),
            (2.6, 9.0),
            (4.4, 8.4),
        ];
        cup.draw(
            Path::polygon(stand.map(|(x, y)| at(x, y))),
            colors.goal,
            pen,
        );
        let bowl = Path::line(at(2.0, 0.0), at(8.0, 0.0));
        cup.draw(
            bowl.cubic_to(at(8.2, 8.6), at(1.8, 8.6), at(2.0, 0.0))
                .close(),
            colors.goal,
            pen,
        );
        cup
    }
}

/// "Round 1", or "Final" and the like near the end.
pub fn round_name(event: &Event, bracket: &Bracket, round: usize) -> Text {
    let variables =
        context! { number => &(round + 1), to_go => &(bracket.rounds.len() - round - 1) };
    event.press.say("tournament.knockout-round", &variables)
}
