//! What every sheet of a tournament knows, and the parts that they share.

use tera::{Context, context};

use crate::classroom::{PlayerGroup, letter};
use crate::page::{Align, Flow, Frame, Length, Meaning, Path, Size, Stroke};
use crate::press::{Byline, Press, Text};
use crate::rules::{Info, Settings};

pub struct Event<'a> {
    pub press: &'a Press,
    pub game: &'static Info,
    pub settings: &'a Settings,
    pub names: &'a [Option<String>],
}

impl Event<'_> {
    pub fn width(&self) -> Length {
        self.press.body_area().size.width
    }

    /// What any of the tournament's sentences may mention.
    pub fn variables(&self) -> Context {
        context! {
            id => self.game.id,
            game => &self.press.game_name(self.game).to_string(),
            seats => &self.settings.players,
            race => &self.game.players.contains(&1),
        }
    }

    pub fn numbered(&self, key: &str, number: usize) -> Text {
        self.press
            .say(&format!("tournament.{key}"), &context! { number })
    }

    pub fn word(&self, key: &str) -> Text {
        self.press
            .say(&format!("tournament.{key}"), &self.variables())
    }

    pub fn lettered(&self, key: &str, group: usize) -> Text {
        let letter = letter(group);
        self.press
            .say(&format!("tournament.{key}"), &context! { letter })
    }

    /// Starts a page with its title and, in a panel, the notes under `tournament.notes`.
    pub fn opening(&self, subject: Text, notes: &[&str]) -> Flow {
        let (press, em) = (self.press, self.press.styles.em());
        let variants = (self.settings.variants.iter()).map(|v| press.variant_name(self.game, v.id));
        let size = self.settings.size.map(|size| Text::from(size.to_string()));
        let name = press.game_name(self.game);
        let title = press.title(&name);
        let facts = [subject.clone().bold(), press.displaced_title(name)];
        let subtitle = Text::dotted(facts.into_iter().chain(variants).chain(size));

        let mut flow = Flow::new();
        flow.page_break();
        flow.bookmark(&subject.to_string(), 0);
        flow.push(press.title_block(title, subtitle, Byline::None, self.width()));
        flow.space(em);
        let inside = self.width() - press.panel_padding() * 2.0;
        let across = if inside >= em * 36.0 {
            notes.len().max(1)
        } else {
            1
        };
        let width = inside.share(across, em * 1.5);
        for notes in notes.chunks(across) {
            let note = |key: &&str| {
                press.paragraph(
                    self.word(&format!("notes.{key}")),
                    press.styles.caption,
                    width,
                )
            };
            flow.push(press.panel(Frame::row(notes.iter().map(note), em * 1.5, Align::Start)));
            flow.space(em * 0.5);
        }
        flow.space(em * 1.2);
        flow
    }

    /// Sets a sheet in the largest type at which it still fits a page, to be read across a table.
    /// `sheet` is given this event with that type.
    pub fn enlarged(&self, most: f64, sheet: impl Fn(&Event) -> Flow) -> Flow {
        let page = self.press.body_area().size.height;
        let at = |factor: f64| {
            let mut press = self.press.clone();
            press.styles = press.styles.scaled(factor);
            sheet(&Event {
                press: &press,
                ..*self
            })
        };
        let factors = (0..).map(|step| most - f64::from(step) * 0.07);
        let mut larger = factors.take_while(|&factor| factor > 1.0).map(at);
        let fitting = larger.find(|sheet| sheet.height().fits(page));
        self.with_reminder(fitting.unwrap_or_else(|| sheet(self)))
    }

    /// A player's name, or else their number.
    pub fn player_name(&self, player: usize) -> String {
        let numbered = || self.numbered("player", player + 1).to_string();
        self.names[player].clone().unwrap_or_else(numbered)
    }

    /// A player's number and name, `width` wide. The number tells two equal names apart.
    pub fn player(&self, player: usize, width: Length) -> Frame {
        let (press, style) = (self.press, self.press.styles.caption);
        let room = |width| Size::new(width, style.line_height());
        let Some(name) = &self.names[player] else {
            return press.fit(
                self.numbered("player", player + 1),
                style,
                room(width),
                Align::Start,
            );
        };
        let digits = self.names.len().to_string().len() as f64;
        let (indent, gap) = (style.size * 0.6 * digits, style.size * 0.45);
        let number = press.label((player + 1).to_string(), press.styles.small.bold());
        let size = Size::new(indent, number.height());
        let name = press.fit(name, style, room(width - indent - gap), Align::Start);
        Frame::row_on_baseline(
            [number.aligned_in(size, Align::End, Align::Start), name],
            gap,
        )
        .means(Meaning::Paragraph)
    }

    /// A square to tick or to write points in.
    pub fn tick_box(&self) -> Frame {
        let side = self.press.styles.em().min(Length::mm(4.6)) * 1.45;
        let mut frame = Frame::new(Size::square(side));
        let pen = Stroke::new(self.press.colors.ink, Length::pt(0.9));
        frame.stroke(Path::rounded_rect(frame.rect(), side * 0.18), pen);
        frame
    }
}

/// The number of each group's first table. Groups play side by side and keep their tables.
pub fn first_tables(groups: &[PlayerGroup]) -> impl Iterator<Item = usize> {
    groups.iter().scan(1, |next, group| {
        Some(std::mem::replace(next, *next + group.tables()))
    })
}
