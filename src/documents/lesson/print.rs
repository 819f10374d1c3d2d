//! A lesson's two documents.

use tera::context;

use super::material::{Age, Material};
use super::{chomp, nim, roombas};
use crate::games::chomp::Chomp;
use crate::games::nim::Nim;
use crate::games::roombas::Roombas;
use crate::page::{Document, Flow, Length};
use crate::press::{Byline, DocumentError, Press, Text};
use crate::prose::{Block, Prose, ProseLayout, Sources};
use crate::rules::{Game, Info};

/// Which version of a lesson to print.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Lesson")]
pub struct LessonOptions {
    /// Who the lesson is for
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub age: Age,
}

struct Topic {
    game: &'static Info,
    /// Of its templates and its words.
    name: &'static str,
    prepare: fn(&mut Material),
}

const TOPICS: &[Topic] = &[
    Topic {
        game: Chomp::INFO,
        name: "chomp",
        prepare: chomp::prepare,
    },
    Topic {
        game: Nim::INFO,
        name: "nim",
        prepare: nim::prepare,
    },
    Topic {
        game: Roombas::INFO,
        name: "roombas",
        prepare: roombas::prepare,
    },
];

/// One game's lesson, for one age.
pub struct Lesson {
    topic: &'static Topic,
    age: Age,
}

impl Lesson {
    /// The ids of the games that have one.
    pub fn games() -> impl Iterator<Item = &'static str> {
        TOPICS.iter().map(|topic| topic.game.id)
    }

    pub fn new(game: &Info, options: &LessonOptions) -> Result<Self, DocumentError> {
        let topic = TOPICS
            .iter()
            .find(|topic| topic.game.id == game.id)
            .ok_or_else(|| {
                let names: Vec<_> = TOPICS.iter().map(|topic| topic.name).collect();
                DocumentError::option(
                    "game",
                    format!(
                        "there is no lesson on {}; choose from {}",
                        game.name,
                        names.join(", ")
                    ),
                )
            })?;
        Ok(Self {
            topic,
            age: options.age,
        })
    }

    pub fn pupil_sheets(&self, press: &Press) -> Result<Document, DocumentError> {
        let subtitle = press.word(&format!("lesson.{}.subtitle", self.topic.name));
        let flow = roomiest(press, self.pupils_type(), |press| {
            self.part(&self.material(press, false), "", &subtitle, Byline::Blank)
        })?;
        press.sheets(self.title(press), &flow, self.title(press))
    }

    /// The notes, and then the pupils' sheets with their answers.
    pub fn teacher_notes(&self, press: &Press) -> Result<Document, DocumentError> {
        let ages = press
            .word(self.age.choose("lesson.ages.younger", "lesson.ages.older"))
            .to_string();
        let subtitle = Text::dotted([
            press.game_name(self.topic.game),
            press.say("lesson.teacher-subtitle", &context! { ages => &ages }),
        ]);
        let mut flow = Flow::new();
        flow.bookmark(&press.word("lesson.teacher-notes").to_string(), 0);
        flow.append(roomiest(press, [1.15, 1.07, 1.0], |press| {
            self.part(
                &self.material(press, true),
                "-teacher",
                &subtitle,
                Byline::None,
            )
        })?);
        flow.page_break();
        flow.bookmark(&press.word("lesson.answers").to_string(), 0);
        let subtitle = press.word("lesson.answers-subtitle");
        flow.append(roomiest(press, self.pupils_type(), |press| {
            self.part(&self.material(press, true), "", &subtitle, Byline::None)
        })?);
        let title = press.say(
            "lesson.teacher-foot",
            &context! { title => &self.title(press).to_string() },
        );
        press.sheets(&title, &flow, &title)
    }

    /// Children read larger type than the manuals use.
    fn pupils_type(&self) -> [f64; 3] {
        self.age.choose([1.15, 1.1, 1.05], [1.07, 1.03, 1.0])
    }

    fn title(&self, press: &Press) -> Text {
        press.title(press.word(&format!("lesson.{}.title", self.topic.name)))
    }

    fn material<'a>(&self, press: &'a Press, answered: bool) -> Material<'a> {
        let mut material = Material::new(press, self.age, answered);
        (self.topic.prepare)(&mut material);
        material
    }

    /// The template whose name ends in `suffix`, under the lesson's title.
    fn part(
        &self,
        material: &Material,
        suffix: &str,
        subtitle: &Text,
        byline: Byline,
    ) -> Result<Flow, DocumentError> {
        let (press, answered) = (material.press, material.answered);
        let sources = Sources {
            game: Some(self.topic.game),
            pictures: &material.pictures,
            answered,
            is_chapter: false,
        };
        let name = format!("lessons/{}{suffix}.md", self.topic.name);
        let prose = Prose::read(press, &name, &material.facts, sources)?;
        let layout = ProseLayout {
            bookmark_depth: usize::from(answered),
            figure_scale: 0.72,
            ..ProseLayout::new(press)
        };
        let mut flow = Flow::new();
        flow.push(press.title_block(self.title(press), subtitle, byline, layout.room.width));
        flow.space(press.styles.em());
        flow.append(layout.flow(&prose.blocks)?);
        if let Some(Block::Lines { .. }) = prose.blocks.last() {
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
}

/// What `set` gives in the largest type that takes no more sheets of paper than the smallest does.
fn roomiest(
    press: &Press,
    [larger @ .., smallest]: [f64; 3],
    set: impl Fn(&Press) -> Result<Flow, DocumentError>,
) -> Result<Flow, DocumentError> {
    let at = |factor| -> Result<_, DocumentError> {
        let flow = set(&press.enlarged(factor))?;
        let pages = flow.columns(press.body_area().size.height)?.len();
        Ok((pages.div_ceil(2), flow))
    };
    let (fewest, tightest) = at(smallest)?;
    let mut larger = larger.into_iter().filter_map(|factor| at(factor).ok());
    let fitting = larger.find(|&(sheets, _)| sheets <= fewest);
    Ok(fitting.map_or(tightest, |(_, flow)| flow))
}
