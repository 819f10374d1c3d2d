//! The page for the wall: the groups, and where each is in every round.

use tera::context;

use super::Stations;
use crate::classroom::letter;
use crate::page::{Align, Flow, Length};
use crate::press::{Byline, Press, Table, Text};

/// The least width, in ems, of a column that names its games as well as numbering them.
const NAMED_FROM: f64 = 6.0;

impl Stations<'_> {
    /// In the largest type that fits one page.
    pub(super) fn plan(&self) -> Flow {
        let mut larger = [1.4, 1.25, 1.1]
            .into_iter()
            .map(|scale| self.plan_in(&self.press.enlarged(scale)));
        let fitting = larger.find(|plan| plan.height().fits(self.press.body_area().size.height));
        fitting.unwrap_or_else(|| self.plan_in(self.press))
    }

    fn plan_in(&self, press: &Press) -> Flow {
        let (width, styles, em) = (
            press.body_area().size.width,
            &press.styles,
            press.styles.em(),
        );
        let word = |key: &str| press.word(&format!("stations.plan.{key}"));
        let name = |group| {
            press.say(
                "stations.plan.group",
                &context! { letter => &letter(group) },
            )
        };
        let (groups, first) = (0..self.rotation.groups.len(), em * 5.0);
        let mut flow = Flow::new();
        flow.push(press.title_block(self.title(), word("subtitle"), Byline::None, width));
        flow.space(em * 0.6);
        flow.push(press.paragraph(word("guide"), styles.body, width));
        flow.space(em * 1.2);

        let cell = (width - first) / groups.len() as f64;
        let is_named = (em * NAMED_FROM).fits(cell);
        let place = |group, round| {
            let station = &self.stations[self.rotation.station(group, round)];
            let number = Text::from(station.number.to_string()).bold();
            match is_named {
                true => station
                    .label(press)
                    .bold()
                    .and("\n")
                    .and(&station.chapter.title),
                false => number,
            }
        };
        let head = |group| {
            if is_named {
                name(group)
            } else {
                letter(group).into()
            }
        };
        let round = |round: usize| {
            let places = groups.clone().map(|group| place(group, round));
            Vec::from_iter(
                [Text::from((round + 1).to_string()).bold()]
                    .into_iter()
                    .chain(places),
            )
        };
        let rounds = Table {
            head: [word("round")]
                .into_iter()
                .chain(groups.clone().map(head))
                .collect(),
            rows: (0..self.stations.len()).map(round).collect(),
            align: vec![Align::Center; groups.len() + 1],
        };
        let widths: Vec<Length> = [first]
            .into_iter()
            .chain(groups.clone().map(|_| cell))
            .collect();
        flow.append(rounds.flow_with_widths(press, styles.caption, &widths));
        if !is_named {
            let key = self.stations.iter().map(|station| {
                let title = station.chapter.title.to_string().replace(' ', "\u{a0}");
                Text::from(station.number.to_string())
                    .bold()
                    .and(format!("\u{a0}{title}"))
            });
            flow.space(em * 0.6);
            flow.push(press.paragraph(Text::dotted(key), styles.caption, width));
        }

        let members = Table {
            head: vec![Text::default(), word("pupils")],
            rows: groups
                .map(|group| vec![name(group).bold(), self.members(group)])
                .collect(),
            align: Vec::new(),
        };
        flow.space(em * 1.6);
        flow.invite_break();
        let first = em * 6.0;
        flow.append(members.flow_with_widths(press, styles.body, &[first, width - first]));
        flow
    }

    /// Empty if the class is not known.
    fn members(&self, group: usize) -> Text {
        let places = self.rotation.groups[group].clone();
        let names = Vec::from_iter(self.names[places.clone()].iter().flatten().map(Text::from));
        if names.len() == places.len() {
            return Text::dotted(names);
        }
        let numbers = context! { first => &(places.start + 1), last => &places.end };
        self.press.say("stations.plan.numbers", &numbers)
    }
}
