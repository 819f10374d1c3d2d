//! Result slips: one for each game, to cut out and hand in.

use super::bracket::round_name;
use super::event::{Event, first_tables};
use crate::classroom::{Bracket, Entrant, PlayerGroup};
use crate::page::{Align, Columns, Flow, Frame, Length, Meaning, Path, Point, Size};
use crate::press::Text;

pub struct Slip {
    round: Text,
    place: Text,
    entrants: Vec<Entrant>,
    /// A knockout game cannot be drawn, and who starts it is settled on the day.
    is_knockout: bool,
}

/// In order of play, so that each round's slips can be handed out together.
pub fn of_groups(event: &Event, groups: &[PlayerGroup]) -> Vec<Slip> {
    let mut slips = Vec::new();
    for (index, (group, first_table)) in groups.iter().zip(first_tables(groups)).enumerate() {
        for (number, round) in (1..).zip(&group.rounds) {
            for (table, players) in (first_table..).zip(&round.tables) {
                let mut place = event.numbered("slip.table", table);
                if groups.len() > 1 {
                    place = event.lettered("group", index).and(" · ").and(place);
                }
                let slip = Slip {
                    round: event.numbered("round", number),
                    place,
                    entrants: players.iter().copied().map(Entrant::Player).collect(),
                    is_knockout: false,
                };
                slips.push((number, slip));
            }
        }
    }
    slips.sort_by_key(|&(round, _)| round);
    slips.into_iter().map(|(_, slip)| slip).collect()
}

pub fn of_bracket(event: &Event, bracket: &Bracket) -> Vec<Slip> {
    let rounds = bracket.rounds.iter().enumerate();
    let ties = rounds.flat_map(|(round, ties)| ties.iter().map(move |tie| (round, tie)));
    ties.map(|(round, tie)| Slip {
        round: event.numbered("slip.game", tie.number),
        place: round_name(event, bracket, round),
        entrants: tie.entrants.clone(),
        is_knockout: true,
    })
    .collect()
}

/// Slips that touch, so that one cut parts two of them.
pub fn sheets(event: &Event, slips: &[Slip]) -> Flow {
    let (press, em) = (event.press, event.press.styles.em());
    let Columns { across, width, .. } = Columns::at_least(event.width(), em * 15.5, Length::ZERO);
    let pen = press
        .colors
        .hairline()
        .dashed(Length::mm(1.6), Length::mm(1.2));
    let mut flow = event.opening(event.word("slip.title"), &[]);
    for slips in slips.chunks(across) {
        let faces = slips
            .iter()
            .map(|slip| face(event, slip, width - em * 1.6).padded(em * 0.8, em * 0.7));
        let mut row = Frame::row(faces, Length::ZERO, Align::Start);
        let [top_left, top_right, bottom_right, bottom_left] = row.rect().corners();
        let mut cuts = Path::line(top_left, top_right).and(Path::line(bottom_left, bottom_right));
        for edge in 0..=slips.len() {
            let step = Point::new(width * edge as f64, Length::ZERO);
            cuts = cuts.and(Path::line(top_left + step, bottom_left + step));
        }
        row.stroke(cuts, pen);
        flow.push(row);
    }
    flow
}

fn face(event: &Event, slip: &Slip, width: Length) -> Frame {
    let (press, em) = (event.press, event.press.styles.em());
    let (small, tick) = (press.styles.small, event.tick_box().means(Meaning::Cell));
    let keys: &[_] = if slip.is_knockout {
        &["slip.started", "slip.won"]
    } else {
        &["slip.won"]
    };
    let heads: Vec<_> = keys
        .iter()
        .map(|key| press.label(event.word(key), small))
        .collect();
    let column = |head: &Frame| head.width().max(tick.width()) + em * 0.6;
    let name_width = width - heads.iter().map(column).sum();
    let line = |left: Frame, cell: &dyn Fn(&Frame) -> Frame, align| {
        let cells = heads.iter().map(|head| {
            let cell = cell(head);
            let size = Size::new(column(head), cell.height());
            cell.aligned_in(size, Align::Center, Align::Center)
        });
        Frame::row(
            [left.means(Meaning::RowHead)].into_iter().chain(cells),
            Length::ZERO,
            align,
        )
        .means(Meaning::Row)
    };
    let to_fill = |key: &str, number| {
        let hint = press.paragraph(event.numbered(key, number), small, name_width);
        Frame::column(
            [press.writing_line(name_width - em * 0.5), hint],
            Length::ZERO,
            Align::Start,
        )
    };

    let round = press.label(&slip.round, press.styles.subheading);
    let place = press.paragraph(&slip.place, press.styles.caption, name_width);
    let mut lines = vec![line(
        Frame::column([round, place], Length::ZERO, Align::Start),
        &|head| head.clone().means(Meaning::ColumnHead),
        Align::End,
    )];
    for &entrant in &slip.entrants {
        let name = match entrant {
            Entrant::Player(player) if slip.is_knockout && event.names[player].is_none() => {
                to_fill("player", player + 1)
            }
            Entrant::Player(player) => event.player(player, name_width),
            Entrant::WinnerOf(game) => to_fill("winner-of", game),
            Entrant::LoserOf(game) => to_fill("loser-of", game),
        };
        lines.push(line(name, &|_| tick.clone(), Align::Center));
    }
    if !slip.is_knockout {
        let draw = press.typesetter.paragraph(
            &event.word("slip.draw").spans(small),
            name_width,
            Align::End,
        );
        lines.push(line(draw, &|_| tick.clone(), Align::Center));
    }
    Frame::column(lines, em * 0.3, Align::Start).means(Meaning::Table)
}
