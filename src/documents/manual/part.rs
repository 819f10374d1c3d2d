//! The parts of a manual, each of which starts a page.

use tera::{Context, context};

use super::challenge::{CHALLENGE, Challenge};
use super::contents::{ContentsLine, contents};
use super::design::PageDesign;
use super::guide::guide;
use super::puzzles::Puzzles;
use super::records::Filler;
use super::try_it::TryIt;
use crate::page::{Align, Column, Flow, Frame, Length, PageNumbers, Size};
use crate::press::{DocumentError, Press, Text};
use crate::prose::{Block, Chapter, Prose, ProseLayout, Sources};

/// A chapter, or one of the sections round them.
pub(super) struct ManualPart<'a> {
    pub anchor: String,
    pub title: Text,
    /// The heading that a chapter stands under in the contents.
    pub group: Text,
    pub is_listed: bool,
    body: PartContent<'a>,
    puzzle: Option<&'a TryIt<'a>>,
    filler: Option<Filler>,
}

enum PartContent<'a> {
    Prose(Vec<Block>),
    SmallPrint(Vec<Block>),
    Contents,
    Guide(Vec<Block>, &'a [Chapter]),
    Chapter(usize, &'a Chapter),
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
            puzzle: None,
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
        (!puzzles.is_empty()).then(|| Self {
            filler: Some(Filler::Lines),
            ..Self::titled(press, "answers", PartContent::Answers(puzzles))
        })
    }

    pub fn chapter(
        press: &Press,
        number: usize,
        chapter: &'a Chapter,
        puzzle: Option<&'a TryIt>,
    ) -> Self {
        let family = chapter.game.map_or("own", |game| game.family.id());
        Self {
            anchor: chapter.anchor.clone(),
            title: chapter.title.clone(),
            group: press.word(&format!("manual.families.{family}")),
            is_listed: true,
            body: PartContent::Chapter(number, chapter),
            puzzle,
            filler: chapter.game.map(|_| Filler::Results),
        }
    }

    /// Whether it may follow the contents on their page, as in a manual of very few games.
    pub fn runs_on(&self) -> bool {
        matches!(self.body, PartContent::Guide(..))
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
        // The puzzle's least room is kept for it, and it then grows into what the last page has left.
        let kept = self.puzzle.map(|puzzle| puzzle.least_box(&layout).size());
        let kept = kept.filter(|size| size.height.fits(layout.room.height));
        let mut columns = design.fit(layout, |layout| {
            let mut flow = Flow::new();
            if opens_group {
                flow.bookmark(&self.group.to_string(), 0);
            }
            flow.bookmark(&self.title.to_string(), depth);
            flow.anchor(&self.anchor);
            self.add(&mut flow, design, layout, parts, pages)?;
            if let Some(puzzle) = self.puzzle {
                flow.space(design.press.styles.em() * 0.9);
                match kept {
                    Some(size) => flow.push(Frame::new(size)),
                    None => flow.append(puzzle.unboxed(layout)),
                }
            }
            Ok(flow)
        })?;
        if let (Some((puzzle, kept)), Some(last)) = (self.puzzle.zip(kept), columns.last_mut()) {
            let boxed = puzzle.box_within(&layout, kept.height + last.spare);
            last.spare = last.spare + kept.height - boxed.height();
            let above = Size::new(kept.width, last.frame.height() - kept.height);
            let rules = last.frame.clone().with_size(above);
            last.frame = Frame::column([rules, boxed], Length::ZERO, Align::Start);
        }
        if let (Some(filler), Some(last)) = (self.filler, columns.last_mut()) {
            let gap = design.press.styles.em()
                * if matches!(filler, Filler::Results | Filler::Bookplate) {
                    1.6
                } else {
                    0.9
                };
            let filling = filler.fill(
                &design.press,
                Size::new(design.room().width, last.spare - gap),
            );
            last.frame = Frame::column(
                [last.frame.clone()].into_iter().chain(filling),
                gap,
                Align::Start,
            );
        }
        Ok(columns)
    }

    fn add(
        &self,
        flow: &mut Flow,
        design: &PageDesign,
        layout: &ProseLayout,
        parts: &[ManualPart],
        pages: &PageNumbers,
    ) -> Result<(), DocumentError> {
        let (press, em) = (&design.press, design.press.styles.em());
        let overline = match self.body {
            PartContent::Chapter(number, _) => press.say(
                "manual.overline",
                &context! { number, family => &self.group.to_string() },
            ),
            _ => Text::default(),
        };
        flow.push(design.head(overline, &self.title));
        flow.space(em * 0.5);
        match &self.body {
            PartContent::Prose(blocks) => flow.append(layout.flow(blocks)?),
            PartContent::SmallPrint(blocks) => flow.append(
                ProseLayout {
                    body: press.styles.caption,
                    ..*layout
                }
                .flow(blocks)?,
            ),
            PartContent::Contents => {
                let entries: Vec<_> = parts
                    .iter()
                    .filter(|part| part.is_listed)
                    .map(ManualPart::entry)
                    .collect();
                flow.append(contents(
                    design,
                    &entries,
                    pages,
                    layout.room.height - flow.height() - em * 1.5,
                ));
            }
            PartContent::Guide(blocks, chapters) => {
                flow.append(layout.flow(blocks)?);
                flow.append(guide(design, layout, chapters));
            }
            PartContent::Challenge(challenge) => {
                flow.append(challenge.page(layout, layout.room.height - flow.height() - em * 0.5)?);
            }
            PartContent::Answers(puzzles) => flow.append(puzzles.answers(layout)),
            PartContent::Chapter(_, chapter) => {
                opening(flow, layout, chapter);
                flow.append(layout.flow(&chapter.blocks)?);
            }
        }
        Ok(())
    }

    fn entry(&self) -> ContentsLine<'_> {
        let number = if let PartContent::Chapter(number, _) = self.body {
            Some(number)
        } else {
            None
        };
        ContentsLine {
            group: &self.group,
            number,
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

/// What stands between a chapter's title and its rules.
fn opening(flow: &mut Flow, layout: &ProseLayout, chapter: &Chapter) {
    let (press, width, em) = (layout.press, layout.room.width, layout.press.styles.em());
    flow.replace_space(em * 0.1);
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
            flow.space(em * 0.25);
        }
    }
    flow.space(em * 0.8);
    if let Some(facts) = chapter.facts(press, width) {
        flow.push(facts);
        flow.space(em);
    }
}
