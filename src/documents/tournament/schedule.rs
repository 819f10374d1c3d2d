//! A round robin's sheets: who is in which group, then each group's rounds and standings.

use tera::context;

use super::event::{Event, first_tables};
use crate::classroom::{PlayerGroup, Round};
use crate::page::{Align, Columns, Flow, Frame, Length, Meaning, Path, Point, Size, evenly_across};
use crate::press::{Table, Text};

pub fn sheets(event: &Event, groups: &[PlayerGroup]) -> Flow {
    let mut flow = Flow::new();
    if groups.len() > 1 {
        flow.append(event.enlarged(1.6, |large| {
            let mut sheet = event.opening(event.word("overview"), &["find"]);
            sheet.append(overview(large, groups));
            sheet
        }));
    }
    for (index, (group, first_table)) in groups.iter().zip(first_tables(groups)).enumerate() {
        flow.append(event.enlarged(1.3, |large| {
            let subject = match groups.len() {
                1 => event.word("round-robin"),
                _ => event.lettered("group", index),
            };
            let points = if group.has_uneven_byes() {
                "points-with-byes"
            } else {
                "points"
            };
            let mut sheet = event.opening(subject, &["order", points, "level"]);
            for (number, round) in (1..).zip(&group.rounds) {
                add_whole(
                    &mut sheet,
                    round_band(large, number, round, first_table),
                    event,
                );
            }
            add_whole(&mut sheet, standings(large, group), event);
            sheet
        }));
    }
    flow
}

/// Keeps a part on one page, unless it is so long that this would leave a large gap.
fn add_whole(sheet: &mut Flow, part: Flow, event: &Event) {
    if part.height() < event.press.body_area().size.height * 0.6 {
        sheet.wrap(part, |whole| whole);
    } else {
        sheet.append(part);
    }
}

/// The lists for the wall, in which each player finds their group and its tables.
fn overview(event: &Event, groups: &[PlayerGroup]) -> Flow {
    let (press, em) = (event.press, event.press.styles.em());
    let Columns { across, width, .. } = Columns::at_least(event.width(), em * 14.0, em * 2.5);
    let list = |(index, (group, first)): (usize, (&PlayerGroup, usize))| {
        let variables = context! {
            first,
            last => &(first + group.tables() - 1),
            rounds => &group.rounds.len(),
        };
        let heading = [
            press.paragraph(event.lettered("group", index), press.styles.heading, width),
            press.paragraph(
                press.say("tournament.group-facts", &variables),
                press.styles.caption,
                width,
            ),
            press.rule(width).padded(Length::ZERO, em * 0.15),
        ];
        let line = |player: usize| match &event.names[player] {
            Some(_) => event.player(player, width).padded(Length::ZERO, em * 0.1),
            None => {
                let number = press.label((player + 1).to_string(), press.styles.small.bold());
                let mut line = press.writing_line(width);
                line.place_aligned(line.rect(), Align::Start, Align::End, number);
                line
            }
        };
        let mut list = Flow::new();
        let heading = Frame::column(heading, em * 0.15, Align::Start).means(Meaning::ColumnHead);
        let cell = |player| line(player).means(Meaning::Cell);
        list.table(heading, group.players.clone().map(cell).collect());
        list
    };
    let lists: Vec<_> = groups
        .iter()
        .zip(first_tables(groups))
        .enumerate()
        .map(list)
        .collect();

    let mut flow = Flow::new();
    for lists in lists.chunks(across) {
        flow.space(em * 1.8);
        let is_short = |list: &Flow| list.height() < press.body_area().size.height / 2.0;
        if lists.iter().all(is_short) {
            let frames = lists.iter().cloned().map(Flow::into_frame);
            flow.push(Frame::row(frames, em * 2.5, Align::Start));
        } else {
            for list in lists {
                flow.append(list.clone());
                flow.space(em * 1.8);
            }
        }
    }
    flow
}

/// A round's heading, and a card for each of its tables.
fn round_band(event: &Event, number: usize, round: &Round, first_table: usize) -> Flow {
    let (press, em) = (event.press, event.press.styles.em());
    let gap = em * 0.7;
    let most = Columns::at_least(event.width(), em * 13.5, gap).across;
    let across = evenly_across(round.tables.len(), most).max(most.min(2));
    let width = event.width().share(across, gap);

    let title = press.label(
        event.numbered("round", number),
        press.styles.subheading.with_color(press.colors.accent),
    );
    let resting = round
        .resting
        .iter()
        .map(|&player| event.player_name(player));
    let mut heading = vec![title.means(Meaning::Heading(2))];
    if !round.resting.is_empty() {
        let note = press.say(
            "tournament.bye",
            &context! { names => &resting.collect::<Vec<_>>() },
        );
        heading.push(press.paragraph(
            note,
            press.styles.caption,
            event.width() - heading[0].width() - em,
        ));
    }

    let mut flow = Flow::new();
    flow.space(em * 0.7);
    flow.push(Frame::row_on_baseline(heading, em));
    flow.keep_with_next();
    let tables: Vec<_> = round.tables.iter().zip(first_table..).collect();
    for tables in tables.chunks(across) {
        let cards = tables
            .iter()
            .map(|&(players, table)| card(event, table, players, width));
        flow.space(em * 0.25);
        flow.push(Frame::row(cards, gap, Align::Start));
    }
    flow
}

/// One game: the table's number on a tab, then its players in order, each with a box for points.
fn card(event: &Event, table: usize, players: &[usize], width: Length) -> Frame {
    let (press, em) = (event.press, event.press.styles.em());
    let (padding, tick) = (em * 0.3, event.tick_box());
    let tab = Frame::column(
        [
            press.label(
                event.word("table"),
                press.styles.small.with_size(press.styles.smallest),
            ),
            press.label(table.to_string(), press.styles.subheading.with_leading(1.1)),
        ],
        Length::ZERO,
        Align::Center,
    )
    .padded(padding, Length::ZERO);
    let name_width = width - tab.width() - tick.width() - padding * 4.0;
    let line = |&player: &usize| {
        Frame::row(
            [event.player(player, name_width), tick.clone()],
            padding,
            Align::Center,
        )
    };
    let lines = Frame::column(players.iter().map(line), padding * 0.8, Align::Start);

    let height = lines.height().max(tab.height()) + padding * 2.0;
    let mut card = Frame::new(Size::new(width, height));
    let outline = Path::rounded_rect(card.rect(), em * 0.45);
    let mut side = Frame::new(Size::new(tab.width(), height));
    side.fill(Path::rect(side.rect()), press.colors.tint);
    side.stroke(
        Path::line(side.rect().corners()[1], side.rect().corners()[2]),
        press.colors.hairline(),
    );
    side.place_centered(side.rect().center(), tab);
    let names_at = Point::new(
        side.width() + padding * 2.0,
        (height - lines.height()) / 2.0,
    );
    card.place(
        Point::ZERO,
        side.clipped(outline.clone()).means(Meaning::Marker),
    );
    card.place(names_at, lines);
    card.stroke(outline, press.colors.hairline());
    card.means(Meaning::ListItem)
}

/// A column for each round's points, or, where those would not fit, one for a tally of them.
fn standings(event: &Event, group: &PlayerGroup) -> Flow {
    let (press, em) = (event.press, event.press.styles.em());
    let style = press.styles.caption;
    let [number, name, tally, total, place] = ["number", "name", "tally", "total", "place"]
        .map(|key| event.word(&format!("standings.{key}")));
    let fitted = |text: &Text| press.label(text, style.bold()).width() + em * 1.2;
    let ends = [fitted(&number), fitted(&total), fitted(&place)];
    let room = event.width() - ends.into_iter().sum();
    let rounds = group.rounds.len();
    let round_width = ((room - em * 14.0) / rounds as f64).min(em * 4.5);
    let by_round = round_width >= em * 2.4;

    let (middle, middle_width) = if by_round {
        (
            (1..=rounds)
                .map(|n| event.numbered("standings.round", n))
                .collect(),
            round_width,
        )
    } else if room >= em * 18.0 {
        (vec![tally], room * 0.45)
    } else {
        (Vec::new(), Length::ZERO)
    };
    let bye = event.word(if group.has_uneven_byes() {
        "standings.scoring-bye"
    } else {
        "standings.bye"
    });
    let row = |player: usize| {
        let rests = |round: &Round| round.resting.contains(&player);
        let byes = (group.rounds.iter().filter(|_| by_round)).map(|round| {
            if rests(round) {
                bye.clone()
            } else {
                Text::default()
            }
        });
        let name = event.names[player]
            .as_ref()
            .map(Text::from)
            .unwrap_or_default();
        [Text::from((player + 1).to_string()).bold(), name]
            .into_iter()
            .chain(byes)
            .collect()
    };
    let name_width = room - middle_width * middle.len() as f64;
    let widths = [
        &[ends[0], name_width],
        &vec![middle_width; middle.len()][..],
        &ends[1..],
    ]
    .concat();
    let mut align = vec![Align::Center; widths.len()];
    align[1] = Align::Start;
    let table = Table {
        head: [vec![number, name], middle, vec![total, place]].concat(),
        rows: group.players.clone().map(row).collect(),
        align,
    };

    let mut flow = Flow::new();
    flow.space(em * 1.4);
    flow.invite_break();
    flow.push(
        press
            .label(event.word("standings.title"), press.styles.heading)
            .means(Meaning::Heading(2)),
    );
    flow.keep_with_next();
    flow.space(em * 0.4);
    flow.append(table.flow_with_widths(press, style, &widths));
    flow
}
