//! The "which game?" guide: every game from the quickest to the longest.

use tera::context;

use super::design::PageDesign;
use crate::page::{Align, Flow, Frame, Length, Link, Meaning, Size};
use crate::press::{Press, Text};
use crate::prose::{Chapter, HORIZONS, ProseLayout, horizon_dots, horizon_name};

/// What the horizons mean, and then the games.
pub(super) fn guide(design: &PageDesign, layout: &ProseLayout, chapters: &[Chapter]) -> Flow {
    let (press, em) = (&design.press, design.press.styles.em());
    let mut games: Vec<_> = chapters
        .iter()
        .filter_map(|chapter| Some((chapter.game?, chapter)))
        .collect();
    games.sort_by_key(|(game, _)| game.minutes);

    let mut flow = Flow::new();
    flow.space(em * 0.8);
    flow.push(horizons(press, layout.room.width));
    flow.space(em * 0.5);
    for (_, chapter) in games {
        flow.push(entry(layout, chapter, Detail::Full));
    }
    flow
}

/// Every chapter in the book's order, for a manual with no room for both contents and a guide.
pub(super) fn pictured_contents(layout: &ProseLayout, chapters: &[Chapter]) -> Flow {
    let mut flow = Flow::new();
    for chapter in chapters {
        flow.push(entry(layout, chapter, Detail::Brief));
    }
    flow
}

#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Full,
    /// No extras, and the horizon in plain words, since no panel explains its name.
    Brief,
}

fn horizons(press: &Press, width: Length) -> Frame {
    let (style, gap) = (press.styles.caption, press.styles.em());
    let inside = width - press.panel_padding() * 2.0;
    let side_by_side = inside >= style.size * 30.0;
    let width = if side_by_side {
        inside.share(3, gap)
    } else {
        inside
    };
    let explained = HORIZONS.map(|horizon| {
        let name = press.label(horizon_name(press, horizon), style.bold());
        let name = Frame::row(
            [horizon_dots(press, horizon), name],
            gap * 0.4,
            Align::Center,
        );
        let meaning = press.paragraph(
            press.word(&format!("manual.guide.{}", horizon.id())),
            style,
            width,
        );
        Frame::column([name, meaning], Length::ZERO, Align::Start).means(Meaning::ListItem)
    });
    press.panel(if side_by_side {
        Frame::row(explained, gap, Align::Start)
    } else {
        Frame::column(explained, gap * 0.4, Align::Start)
    })
}

fn entry(layout: &ProseLayout, chapter: &Chapter, detail: Detail) -> Frame {
    let (press, width) = (layout.press, layout.room.width);
    let (styles, em) = (&press.styles, press.styles.em());
    // A small picture could not keep its letters in large print.
    let side = em * 5.0 * layout.figure_scale;
    let emblem = chapter
        .emblem()
        .filter(|_| !press.large_print)
        .map(|scene| {
            scene
                .thumbnail(press, Size::square(side))
                .means(Meaning::Decoration)
        });
    let gap = em * 0.9;
    let text_width = width - emblem.as_ref().map_or(Length::ZERO, |_| side + gap);

    let page = layout.pages.and_then(|pages| pages.of(&chapter.anchor));
    let page = press.label(
        press.say(
            "page.bare-reference",
            &context! { page => &page.unwrap_or(0) },
        ),
        styles.caption,
    );
    let name = press.paragraph(
        &chapter.title,
        styles
            .heading
            .with_color(press.colors.ink)
            .with_size(styles.heading.size * 0.92),
        text_width - page.width(),
    );
    let mut lines = vec![Frame::row_on_baseline([name, page], Length::ZERO)];
    if !chapter.blurb.is_empty() {
        lines.push(press.paragraph(&chapter.blurb, styles.caption, text_width));
    }
    lines.extend(facts(press, chapter, detail, text_width));
    let text = Frame::column(lines, em * 0.08, Align::Start);

    let emblem =
        emblem.map(|emblem| emblem.aligned_in(Size::square(side), Align::Center, Align::Center));
    let row = Frame::row(emblem.into_iter().chain([text]), gap, Align::Center);
    let entry = Frame::column(
        [
            row.padded(Length::ZERO, em * 0.45 * layout.figure_scale),
            press.rule(width),
        ],
        Length::ZERO,
        Align::Start,
    );
    entry
        .means(Meaning::Link(Link::Anchor(chapter.anchor.clone())))
        .means(Meaning::ListItem)
}

/// Time, players and horizon in columns that line up from game to game, and any extras under them.
fn facts(press: &Press, chapter: &Chapter, detail: Detail, width: Length) -> Vec<Frame> {
    let Some(game) = chapter.game else {
        return Vec::new();
    };
    let style = press.styles.caption;
    let players = press.say(
        "manual.guide.players",
        &context! { players => &chapter.players.to_string() },
    );
    let horizon = match detail {
        Detail::Brief if !chapter.thinking.is_empty() => &chapter.thinking,
        Detail::Brief | Detail::Full => &chapter.horizon,
    };
    let dots = horizon_dots(press, game.horizon);
    let horizon = press.label_or_paragraph(horizon, style.bold(), width - dots.width() * 1.2);
    let horizon = [dots, horizon];
    let horizon = Frame::row(horizon, style.size * 0.4, Align::Center);
    let pair = |width: Length| {
        [&chapter.time, &players]
            .map(|fact: &Text| press.paragraph(fact, style.bold(), width / 2.0))
    };
    let mut lines = if width >= style.size * 27.0 && horizon.width().fits(width * 0.5) {
        vec![Frame::row(
            pair(width * 0.5).into_iter().chain([horizon]),
            Length::ZERO,
            Align::Start,
        )]
    } else {
        vec![Frame::row(pair(width), Length::ZERO, Align::Start), horizon]
    };
    if detail == Detail::Full && !chapter.extras.is_empty() {
        let extras = press.say(
            "manual.guide.extras",
            &context! { extras => &chapter.extras.to_string() },
        );
        lines.push(press.paragraph(extras, press.styles.small, width));
    }
    lines
}
