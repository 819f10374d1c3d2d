//! Game stations: a folded card and a rule sheet for each table, and who plays where.

mod card;
mod challenge;
mod plan;
#[cfg(test)]
mod tests;

use rayon::prelude::*;
use tera::context;

use self::challenge::Challenge;
use super::rule_sheet::{illustrated_rules, rule_sheet};
use crate::classroom::Rotation;
use crate::page::{Align, Bookmark, Document, Duplex, Flow, Frame, Meaning, Size};
use crate::press::{Byline, DocumentError, Press, Text};
use crate::prose::Chapter;
use crate::rules::Info;

/// As many as the plan has room for.
const MOST_STATIONS: usize = 12;

/// Some games, and the class that goes round them.
pub struct Stations<'a> {
    press: &'a Press,
    stations: Vec<Station>,
    /// A pupil without a name has a number.
    names: &'a [Option<String>],
    rotation: Rotation,
}

struct Station {
    number: usize,
    game: &'static Info,
    chapter: Chapter,
    challenge: Challenge,
}

impl<'a> Stations<'a> {
    /// With no `names`, the plan has lines to write them on.
    pub fn new(
        press: &'a Press,
        games: &[&'static Info],
        names: &'a [Option<String>],
    ) -> Result<Self, DocumentError> {
        if games.len() > MOST_STATIONS {
            let problem = format!("a plan has room for {MOST_STATIONS} stations; name fewer games");
            return Err(DocumentError::option("game", problem));
        }
        let neediest = games.iter().max_by_key(|game| game.players[0]);
        if let Some(game) = neediest.filter(|game| (1..game.players[0]).contains(&names.len())) {
            let (name, least) = (game.name, game.players[0]);
            let problem =
                format!("{name} needs {least} players; add pupils, or choose another game");
            return Err(DocumentError::option("game", problem));
        }
        let least = neediest.map_or(0, |game| game.players[0]).max(2);
        let station = |(place, &game): (usize, &&'static Info)| {
            let chapter = illustrated_rules(press, game, &game.standard())?;
            Ok(Station {
                number: place + 1,
                game,
                challenge: Challenge::new(press, game, &chapter)?,
                chapter,
            })
        };
        // Collected whole, so that the error reported is the first on any number of threads.
        let stations: Vec<_> = games.par_iter().enumerate().map(station).collect();
        Ok(Self {
            press,
            stations: stations.into_iter().collect::<Result<_, DocumentError>>()?,
            names,
            rotation: Rotation::new(names.len(), games.len(), least),
        })
    }

    fn title(&self) -> Text {
        self.press.title(self.press.word("stations.title"))
    }

    /// The plan, and then each table's card and rule sheet.
    pub fn for_the_room(&self) -> Result<Document, DocumentError> {
        let mut document = self
            .press
            .sheets(self.title(), &self.plan(), self.title())?;
        let untitled = self.press.titled(None);
        let pages = self.stations.par_iter().map(|station| {
            let rules = rule_sheet(&untitled, station.game, &station.game.standard())?;
            Ok::<_, DocumentError>([vec![station.card(self.press)?], rules.pages].concat())
        });
        for (station, pages) in self.stations.iter().zip(pages.collect::<Vec<_>>()) {
            let name = station.name(self.press).to_string();
            document
                .bookmarks
                .push(Bookmark::new(name, document.pages.len()));
            document.pages.extend(pages?);
        }
        self.press.finish()?;
        document.duplex = Some(Duplex::OneSided);
        Ok(document)
    }

    /// What to set out on each table, and the answer to its challenge.
    pub fn for_the_teacher(&self) -> Result<Document, DocumentError> {
        let (press, styles) = (self.press, &self.press.styles);
        let (area, em) = (press.body_area().size, styles.em());
        let title = press.word("stations.teacher.title");
        let subtitle = press.title("");
        let mut flow = Flow::new();
        flow.push(press.title_block(&title, subtitle, Byline::None, area.width));
        flow.space(em * 0.6);
        flow.push(press.paragraph(
            press.word("stations.teacher.guide"),
            styles.body,
            area.width,
        ));
        for station in &self.stations {
            let (
                Challenge {
                    task,
                    answer,
                    solved,
                    ..
                },
                chapter,
            ) = (&station.challenge, &station.chapter);
            let side = (area.width * 0.25)
                .max(solved.least_size(press).width)
                .min(area.width * 0.5);
            let picture = press
                .artist
                .fit(&solved.diagram, solved.view, Size::square(side));
            let seats = station.game.standard().players.max(2);
            let count = (self.rotation.largest_group() / seats).max(1);
            let (need, time) = (chapter.need.to_string(), chapter.time.to_string());
            let set_out = (press.say("stations.teacher.set-out", &context! { count, need }))
                .and(" ")
                .and(press.say("stations.teacher.time", &context! { time }));
            let words = [
                (station.name(press), styles.heading),
                (set_out, styles.caption),
                (task.clone(), styles.body.italic()),
                (answer.clone(), styles.body),
            ];
            let width = area.width - side - em * 1.5;
            let [name, rest @ ..] = words.map(|(text, style)| press.paragraph(text, style, width));
            let words = [name.means(Meaning::Heading(2))].into_iter().chain(rest);
            let words = Frame::column(words, em * 0.35, Align::Start);
            flow.space(em * 0.8);
            flow.push(press.rule(area.width));
            flow.keep_with_next();
            flow.space(em * 0.8);
            flow.push(Frame::row([words, picture], em * 1.5, Align::Start));
        }
        press.sheets(&title, &flow, &title)
    }
}

impl Station {
    fn label(&self, press: &Press) -> Text {
        press.say("stations.station", &context! { number => &self.number })
    }

    fn name(&self, press: &Press) -> Text {
        Text::dotted([self.label(press), self.chapter.title.clone()])
    }
}
