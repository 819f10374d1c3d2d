//! The parts of a manual, each of which starts a page.

use tera::{Context, context};

use super::challenge::{CHALLENGE, Challenge};
use super::contents::{ContentsLine, contents};
use super::design::PageDesign;
use super::guide::{guide, pictured_contents};
use super::puzzles::Puzzles;
use super::records::Filler;
use super::spreads::Spreads;
use super::try_it::TryIt;
use crate::page::{Align, Column, Flow, PageNumbers};
use crate::press::{DocumentError, Press, Text};
use crate::prose::{Block, Chapter, Prose, ProseLayout, Sources};

/// A chapter, or one of the sections round them.
pub(super) struct ManualPart<'a> {
    pub anchor: String,
    pub title: Text,
    /// The heading that a chapter stands under in the contents.
    pub group: Text,
    pub is_listed: bool,
    /// Whether it may share a page with the part before it.
    pub runs_on: bool,
    /// What takes the rest of its last page.
    pub filler: Option<Filler>,
    body: PartContent<'a>,
}

enum PartContent<'a> {
    Prose(Vec<Block>),
    SmallPrint(Vec<Block>),
    Contents,
    Guide(Vec<Block>, &'a [Chapter]),
    PicturedContents(&'a [Chapter]),
    Chapter {
        number: usize,
        chapter: &'a Chapter,
        puzzle: Option<&'a TryIt<'a>>,
        is_short: bool,
    },
    Challenge(&'a Challenge),
    Answers(&'a Puzzles<'a>),
}

impl<'a> ManualPart<'a> {
    fn titled(press: &Press, name: &str, body: PartContent<'a>) -> Self {
        let title = press.word(&format!("manual.sections.{name}"));
        Self {
            anchor: name.to_owned(),
            title,
            group: Text::default(),
            is_listed: true,
            body,
            runs_on: false,
            filler: None,
        }
    }

    /// The section in `manual/NAME.md`.
    pub fn section(
        press: &Press,
        name: &str,
        variables: &Context,
        filler: Option<Filler>,
    ) -> Result<Self, DocumentError> {
        Ok(Self {
            filler,
            ..Self::titled(
                press,
                name,
                PartContent::Prose(blocks(press, name, variables)?),
            )
        })
    }

    pub fn credits(press: &Press, variables: &Context) -> Result<Self, DocumentError> {
        Ok(Self::titled(
            press,
            "credits",
            PartContent::SmallPrint(blocks(press, "credits", variables)?),
        ))
    }

    pub fn contents(press: &Press) -> Self {
        Self {
            is_listed: false,
            ..Self::titled(press, "contents", PartContent::Contents)
        }
    }

    /// Contents that are the guide as well.
    pub fn pictured_contents(press: &Press, chapters: &'a [Chapter]) -> Self {
        Self {
            anchor: "guide".into(),
            filler: Some(Filler::Bookplate),
            ..Self::titled(press, "contents", PartContent::PicturedContents(chapters))
        }
    }

    pub fn guide(
        press: &Press,
        variables: &Context,
        chapters: &'a [Chapter],
    ) -> Result<Self, DocumentError> {
        Ok(Self::titled(
            press,
            "guide",
            PartContent::Guide(blocks(press, "guide", variables)?, chapters),
        ))
    }

    pub fn challenge(press: &Press, puzzles: &'a Puzzles) -> Option<Self> {
        let challenge = puzzles.challenge.as_ref()?;
        Some(Self::titled(
            press,
            CHALLENGE,
            PartContent::Challenge(challenge),
        ))
    }

    pub fn answers(press: &Press, puzzles: &'a Puzzles) -> Option<Self> {
        (!puzzles.is_empty()).then(|| Self::titled(press, "answers", PartContent::Answers(puzzles)))
    }

    pub fn chapter(
        press: &Press,
        number: usize,
        chapter: &'a Chapter,
        puzzle: Option<&'a TryIt>,
        is_short: bool,
    ) -> Self {
        let family = chapter.game.map_or("own", |game| game.family.id());
        Self {
            anchor: chapter.anchor.clone(),
            title: chapter.title.clone(),
            group: press.word(&format!("manual.families.{family}")),
            is_listed: true,
            runs_on: false,
            filler: None,
            body: PartContent::Chapter {
                number,
                chapter,
                puzzle,
                is_short,
            },
        }
    }

    pub fn running_on(self) -> Self {
        Self {
            runs_on: true,
            ..self
        }
    }

    /// A chapter's number.
    pub fn number(&self) -> Option<usize> {
        match self.body {
            PartContent::Chapter { number, .. } => Some(number),
            _ => None,
        }
    }

    /// This part's pages, as one of `parts`.
    pub fn set(
        &self,
        design: &PageDesign,
        parts: &[ManualPart],
        pages: &PageNumbers,
    ) -> Result<Vec<Column>, DocumentError> {
        let depth = usize::from(!self.group.is_empty());
        let before = parts
            .iter()
            .take_while(|part| !std::ptr::eq(*part, self))
            .last();
        let opens_group = depth > 0 && before.is_none_or(|part| part.group != self.group);
        let layout = design.layout(pages, depth + 1);
        let (press, em) = (&design.press, design.press.styles.em());
        let overline = self.number().map(|number| {
            let family = self.group.to_string();
            press.say("manual.overline", &context! { number, family => &family })
        });
        let mut head = Flow::new();
        if opens_group {
            head.bookmark(&self.group.to_string(), 0);
        }
        head.bookmark(&self.title.to_string(), depth);
        head.anchor(&self.anchor);
        head.push(design.head(overline.unwrap_or_default(), &self.title));
        head.keep_with_next();
        head.space(em * 0.5);
        let left = layout.room.height - head.height();
        let fit = |body: &dyn Fn(&ProseLayout) -> Result<Flow, DocumentError>| {
            design.fit(layout, |layout| {
                let mut flow = head.clone();
                flow.append(body(layout)?);
                Ok(flow)
            })
        };
        match &self.body {
            PartContent::Prose(blocks) => fit(&|layout| layout.flow(blocks)),
            PartContent::SmallPrint(blocks) => fit(&|layout| {
                let small = ProseLayout {
                    body: press.styles.caption,
                    spacing: 0.5,
                    ..*layout
                };
                small.flow(blocks)
            }),
            PartContent::Contents => {
                let listed = parts.iter().filter(|part| part.is_listed);
                let entries: Vec<_> = listed.map(ManualPart::entry).collect();
                fit(&|_| Ok(contents(design, &entries, pages, left - em * 1.5)))
            }
            PartContent::Guide(blocks, chapters) => fit(&|layout| {
                let mut flow = layout.flow(blocks)?;
                flow.append(guide(design, layout, chapters));
                Ok(flow)
            }),
            PartContent::PicturedContents(chapters) => {
                fit(&|layout| Ok(pictured_contents(layout, chapters)))
            }
            PartContent::Challenge(challenge) => {
                fit(&|layout| challenge.page(layout, left - em * 0.5))
            }
            PartContent::Answers(puzzles) => fit(&|layout| {
                let small = ProseLayout {
                    figure_scale: 0.84,
                    ..*layout
                };
                Ok(puzzles.answers(&small))
            }),
            &PartContent::Chapter {
                chapter,
                puzzle,
                is_short,
                ..
            } => {
                let opening = opening(head.clone(), &layout, chapter);
                let spreads = Spreads {
                    design,
                    layout,
                    chapter,
                    opening,
                    puzzle,
                };
                if is_short {
                    spreads.short()
                } else {
                    spreads.full()
                }
            }
        }
    }

    fn entry(&self) -> ContentsLine<'_> {
        ContentsLine {
            group: &self.group,
            number: self.number(),
            title: &self.title,
            anchor: &self.anchor,
        }
    }
}

fn blocks(press: &Press, name: &str, variables: &Context) -> Result<Vec<Block>, DocumentError> {
    Ok(Prose::read(
        press,
        &format!("manual/{name}.md"),
        variables,
        Sources::default(),
    )?
    .blocks)
}

/// A chapter's head, with what stands between that and its rules.
fn opening(mut flow: Flow, layout: &ProseLayout, chapter: &Chapter) -> Flow {
    let (press, width, em) = (layout.press, layout.room.width, layout.press.styles.em());
    flow.replace_space(em * 0.05);
    for (text, style) in [
        (
            &chapter.blurb,
            press.styles.subtitle.italic().with_color(press.colors.ink),
        ),
        (&chapter.credit, press.styles.small),
    ] {
        if !text.is_empty() {
            flow.lines(
                press
                    .typesetter
                    .lines(&text.spans(style), width, Align::Start),
            );
            flow.space(em * 0.05);
        }
    }
    flow.space(em * 0.55);
    if let Some(facts) = chapter.facts(press, width) {
        flow.push(facts);
        flow.space(em * 0.8);
    }
    flow
}
