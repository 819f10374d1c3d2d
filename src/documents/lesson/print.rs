//! A lesson's two documents.

use std::sync::Arc;

use tera::context;

use super::problem::Solvers;
use super::released::Released;
use super::tutor::LessonTutor;
use crate::games::CATALOGUE;
use crate::page::{Document, Flow, Length};
use crate::press::{Byline, DocumentError, Press, Text};
use crate::prose::{Block, Prose, ProseLayout, Sources};
use crate::rules::Info;
use crate::templates::BUILT_IN;

/// Who a lesson is for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Age {
    /// About 5 to 7: counters and pictures, with almost no words
    Early,
    /// About 7 to 9: things to do with counters, and little reading
    Younger,
    /// About 10 to 14: tables, and reasons that amount to proofs
    #[default]
    Older,
}

/// Which version of a lesson to print.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Lesson")]
pub struct LessonOptions {
    /// Who the lesson is for
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub age: Age,
}

/// One game's lesson, for one age.
pub struct Lesson {
    game: &'static Info,
    /// Of its templates and its words.
    name: &'static str,
    age: Age,
    solvers: Arc<Solvers>,
}

/// The name under which `exists` finds a game's lesson: its id or, as for Roombas, a shorter one.
fn name_of(game: &Info, age: Age, exists: impl Fn(&str) -> bool) -> Option<&'static str> {
    let mut names = [game.id].into_iter().chain(game.aliases.iter().copied());
    names.find(|name| exists(&template(name, age, "")))
}

fn template(name: &str, age: Age, suffix: &str) -> String {
    let early = if age == Age::Early { "-early" } else { "" };
    format!("lessons/{name}{early}{suffix}.md")
}

impl Lesson {
    /// The ids of the games that have one built in.
    pub fn games() -> impl Iterator<Item = &'static str> {
        let is_built_in = |file: &str| BUILT_IN.iter().any(|&(name, _)| name == file);
        let games = CATALOGUE.iter().map(|game| (game.id, *game));
        let taught = games.filter(|(_, game)| name_of(game, Age::Older, is_built_in).is_some());
        let mut ids: Vec<_> = taught.map(|(id, _)| id).collect();
        ids.sort_unstable();
        ids.into_iter()
    }

    pub fn new(
        game: &'static Info,
        options: &LessonOptions,
        press: &Press,
    ) -> Result<Self, DocumentError> {
        let age = options.age;
        let name_of = |game| name_of(game, age, |file| press.templates.has_page(file));
        let name = name_of(game).ok_or_else(|| {
            let mut names: Vec<_> = CATALOGUE.iter().filter_map(|game| name_of(game)).collect();
            names.sort_unstable();
            let problem = format!(
                "there is no lesson on {} for this age; choose from {}, or write {} in a --templates folder",
                game.name,
                names.join(", "),
                template(game.id, age, "")
            );
            DocumentError::option("game", problem)
        })?;
        Ok(Self {
            game,
            name,
            age,
            solvers: Arc::new(Solvers::new(game)),
        })
    }

    pub fn pupil_sheets(&self, press: &Press) -> Result<Document, DocumentError> {
        let title = self.title(press)?;
        let flow = roomiest(press, self.pupils_scales(), 2, |press, squares| {
            let head = (&title, &self.subtitle(press), Byline::Blank);
            part(press, head, &self.blocks(press, false, squares)?, 0)
        })?;
        press.sheets(&title, &flow, &title)
    }

    /// The notes, if the lesson has any, and then the pupils' sheets with their answers.
    pub fn teacher_notes(&self, press: &Press) -> Result<Document, DocumentError> {
        let title = self.title(press)?;
        let (key, ages) = match self.age {
            Age::Early => ("lesson.early-subtitle", "lesson.ages.early"),
            Age::Younger => ("lesson.teacher-subtitle", "lesson.ages.younger"),
            Age::Older => ("lesson.teacher-subtitle", "lesson.ages.older"),
        };
        let subtitle = Text::dotted([
            press.game_name(self.game),
            press.say(key, &context! { ages => &press.word(ages).to_string() }),
        ]);
        let mut flow = Flow::new();
        if (press.templates).has_page(&template(self.name, self.age, "-teacher")) {
            flow.bookmark(&press.word("lesson.teacher-notes").to_string(), 0);
            flow.append(roomiest(
                press,
                &[(1.15, 1.0), (1.07, 1.0), (1.0, 1.0), (0.95, 1.0)],
                1,
                |press, squares| {
                    let (_, blocks) = self.read(press, "-teacher", true, squares)?;
                    part(press, (&title, &subtitle, Byline::None), &blocks, 1)
                },
            )?);
            flow.page_break();
        }
        flow.bookmark(&press.word("lesson.answers").to_string(), 0);
        let subtitle = press.word("lesson.answers-subtitle");
        flow.append(roomiest(
            press,
            self.pupils_scales(),
            2,
            |press, squares| {
                let head = (&title, &subtitle, Byline::None);
                part(press, head, &self.blocks(press, true, squares)?, 1)
            },
        )?);
        let title = press.say(
            "lesson.teacher-foot",
            &context! { title => &title.to_string() },
        );
        press.sheets(&title, &flow, &title)
    }

    /// Children read larger type than the manuals use.
    fn pupils_scales(&self) -> &'static [Scale] {
        match self.age {
            Age::Early => &[(1.45, 1.0), (1.35, 0.92), (1.25, 0.84)],
            Age::Younger => &[(1.25, 1.0), (1.18, 0.95), (1.12, 0.9), (1.1, 0.82)],
            Age::Older => &[(1.07, 1.0), (1.03, 1.0), (1.0, 0.95), (1.0, 0.85)],
        }
    }

    /// The sheets' own `#` heading, or the title in the words files, or the game's name.
    pub fn title(&self, press: &Press) -> Result<Text, DocumentError> {
        let (own, _) = self.read(press, "", false, 1.0)?;
        let usual = own.or_else(|| self.word(press, "title"));
        Ok(press.title(usual.unwrap_or_else(|| press.game_name(self.game))))
    }

    pub fn subtitle(&self, press: &Press) -> Text {
        let usual = self
            .word(press, "subtitle")
            .filter(|_| self.age != Age::Early);
        usual.unwrap_or_else(|| press.game_name(self.game))
    }

    fn word(&self, press: &Press, key: &str) -> Option<Text> {
        let key = format!("lesson.{}.{key}", self.name);
        press.templates.has_word(&key).then(|| press.word(&key))
    }

    /// The pupils' sheets, blank or answered, with their exercises drawn to the width of the page.
    /// Their squares are `squares` times the size that the template asks for.
    pub fn blocks(
        &self,
        press: &Press,
        answered: bool,
        squares: f64,
    ) -> Result<Vec<Block>, DocumentError> {
        Ok(self.read(press, "", answered, squares)?.1)
    }

    /// The template whose name ends in `suffix`: its title if it opens with one, and the rest.
    fn read(
        &self,
        press: &Press,
        suffix: &str,
        answered: bool,
        squares: f64,
    ) -> Result<(Option<Text>, Vec<Block>), DocumentError> {
        let is_older = self.age == Age::Older;
        let released = Released::of(self.name, is_older, press);
        let mut variables = released.variables();
        variables.insert("older", &is_older);
        variables.insert("answers", &answered);
        let tutor = LessonTutor {
            press,
            solvers: &self.solvers,
            released: &released,
            age: self.age,
            squares,
            answered,
        };
        let sources = Sources {
            game: Some(self.game),
            answered,
            tutor: Some(&tutor),
            ..Sources::default()
        };
        let name = template(self.name, self.age, suffix);
        let blocks = Prose::read(press, &name, &variables, sources)?.blocks;
        Ok(match &blocks[..] {
            [Block::Heading { level: 1, text }, rest @ ..] => (Some(text.clone()), rest.to_vec()),
            _ => (None, blocks),
        })
    }
}

/// Blocks under a title and a subtitle.
fn part(
    press: &Press,
    (title, subtitle, byline): (&Text, &Text, Byline),
    blocks: &[Block],
    bookmark_depth: usize,
) -> Result<Flow, DocumentError> {
    let layout = ProseLayout {
        bookmark_depth,
        figure_scale: 0.72,
        ..ProseLayout::new(press)
    };
    let mut flow = Flow::new();
    flow.push(press.title_block(title, subtitle, byline, layout.room.width));
    flow.space(press.styles.em());
    flow.append(layout.flow(blocks)?);
    if let Some(Block::Lines { .. }) = blocks.last() {
        // The closing question gets more lines where its page has room.
        let pages = flow.columns(layout.room.height)?;
        let spare = pages.last().map_or(Length::ZERO, |page| page.spare);
        flow.replace_space(Length::ZERO);
        for _ in 0..(spare / press.writing_height()).min(6.0) as usize {
            flow.push(press.writing_line(layout.room.width));
        }
    }
    Ok(flow)
}

/// The sizes of the type and of the exercises' squares, against their usual ones.
type Scale = (f64, f64);

/// What `set` gives at the largest scale that takes no more sheets of paper than the last does,
/// with so many `sides` printed on each.
fn roomiest(
    press: &Press,
    scales: &[Scale],
    sides: usize,
    set: impl Fn(&Press, f64) -> Result<Flow, DocumentError>,
) -> Result<Flow, DocumentError> {
    let at = |&(letters, squares): &Scale| -> Result<_, DocumentError> {
        let flow = set(&press.enlarged(letters), squares)?;
        let pages = flow.columns(press.body_area().size.height)?.len();
        Ok((pages.div_ceil(sides), flow))
    };
    let (smallest, larger) = scales.split_last().unwrap_or((&(1.0, 1.0), &[]));
    let (fewest, tightest) = at(smallest)?;
    let mut larger = larger.iter().filter_map(|scale| at(scale).ok());
    let fitting = larger.find(|&(sheets, _)| sheets <= fewest);
    Ok(fitting.map_or(tightest, |(_, flow)| flow))
}
