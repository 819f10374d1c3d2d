//! Tournament sheets: schedules, standings, brackets and result slips.

mod bracket;
mod event;
mod reminder;
mod schedule;
mod slips;
#[cfg(test)]
mod tests;

use self::event::Event;
use crate::classroom::{Bracket, round_robin};
use crate::page::{Document, Duplex, Flow, bookmarks};
use crate::press::{DocumentError, Press, Text};
use crate::rules::{Info, Settings};

/// How a tournament is run.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Tournament")]
pub struct TournamentOptions {
    /// Draw a knockout bracket instead of a round robin
    #[arg(long)]
    pub knockout: bool,

    /// The most players in a round-robin group [default: three tables' worth in a large class]
    #[arg(long, value_name = "N", conflicts_with = "knockout")]
    pub group_size: Option<usize>,

    /// Leave out the result slips
    #[arg(long)]
    pub no_slips: bool,
}

/// Every sheet of a tournament. A player without a name has a number and room to write one.
pub fn tournament(
    press: &Press,
    game: &'static Info,
    settings: &Settings,
    names: &[Option<String>],
    options: &TournamentOptions,
) -> Result<Document, DocumentError> {
    let event = Event {
        press,
        game,
        settings,
        names,
    };
    let mut flow = Flow::new();
    let slips = if options.knockout {
        let bracket = Bracket::new(names.len(), settings.players)?;
        flow.append(bracket::knockout(&event, &bracket));
        slips::of_bracket(&event, &bracket)
    } else {
        let groups = round_robin(names.len(), settings.players, options.group_size)?;
        flow.append(schedule::sheets(&event, &groups));
        if groups.len() >= settings.players {
            flow.append(bracket::play_off(
                &event,
                &Bracket::new(groups.len(), settings.players)?,
            ));
        }
        slips::of_groups(&event, &groups)
    };
    if !options.no_slips {
        flow.append(slips::sheets(&event, &slips));
    }

    let title = press.title(press.say("tournament.title", &event.variables()));
    let columns = flow.columns(press.body_area().size.height)?;
    let mut subject = "";
    let pages = (1..).zip(&columns).map(|(number, column)| {
        // A group's sheet may run on to a second page, which must still say whose it is.
        subject = column
            .headings
            .first()
            .map_or(subject, |heading| &heading.title);
        let foot = Text::from(subject).and(" · ").and(&title);
        press.sheet(
            column.frame.clone(),
            foot,
            press.page_number(number, columns.len()),
        )
    });
    Ok(Document {
        bookmarks: bookmarks(columns.iter().map(|column| column.headings.as_slice())),
        // The slips are cut up, and each group takes its own sheet away.
        duplex: Some(Duplex::OneSided),
        ..press.document(&title, pages.collect())?
    })
}
