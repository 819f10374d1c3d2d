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
        let roomy = self.roomy(press);
        let flow = self.part(&self.material(&roomy, false), "", subtitle, Byline::Blank)?;
        press.sheets(self.title(press), &flow, self.title(press))
    }

    /// The notes, and then the pupils' sheets with their answers.
    pub fn teacher_notes(&self, press: &Press) -> Result<Document, DocumentError> {
        let roomy = self.roomy(press);
        let material = self.material(&roomy, true);
        let ages = press
            .word(self.age.choose("lesson.ages.younger", "lesson.ages.older"))
            .to_string();
        let subtitle = Text::dotted([
            press.game_name(self.topic.game),
            press.say("lesson.teacher-subtitle", &context! { ages => &ages }),
        ]);
        let mut flow = Flow::new();
        flow.bookmark(&press.word("lesson.teacher-notes").to_string(), 0);
        flow.append(self.notes(press, &subtitle)?);
        flow.page_break();
        flow.bookmark(&press.word("lesson.answers").to_string(), 0);
        flow.append(self.part(
            &material,
            "",
            press.word("lesson.answers-subtitle"),
            Byline::None,
        )?);
        let title = press.say(
            "lesson.teacher-foot",
            &context! { title => &self.title(press).to_string() },
        );
        press.sheets(&title, &flow, &title)
    }

    /// The teacher's own pages, in the largest type that takes no more of them.
    fn notes(&self, press: &Press, subtitle: &Text) -> Result<Flow, DocumentError> {
        let set = |factor| -> Result<_, DocumentError> {
            let press = press.enlarged(factor);
            let material = self.material(&press, true);
            let flow = self.part(&material, "-teacher", subtitle.clone(), Byline::None)?;
            Ok((flow.columns(press.body_area().size.height)?.len(), flow))
        };
        let (fewest, usual) = set(1.0)?;
        let mut larger = [1.15, 1.07]
            .into_iter()
            .filter_map(|factor| set(factor).ok());
        let fitting = larger.find(|&(pages, _)| pages <= fewest);
        Ok(fitting.map_or(usual, |(_, flow)| flow))
    }

    /// Children read larger type than the manuals use.
    fn roomy(&self, press: &Press) -> Press {
        press.enlarged(self.age.choose(1.15, 1.07))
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
        subtitle: Text,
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
