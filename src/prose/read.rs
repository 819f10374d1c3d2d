//! Reads rendered Markdown, and the calls in it, into blocks.

use std::iter::Peekable;

use pulldown_cmark::{Alignment, Event, Options, Parser, Tag, TagEnd, TextMergeStream};
use serde::Deserialize;
use tera::Context;

use super::block::{Aside, Block, ChapterFacts, Prose};
use super::figure::{Figure, FigureCall, FigureContent};
use super::picture::{OwnPicture, PictureWidth};
use super::puzzle::PuzzleCall;
use crate::games::{self, CATALOGUE};
use crate::page::{Align, Frame};
use crate::press::{LinkedPictures, Press, Table, Text, TextReader};
use crate::rules::Info;
use crate::templates::{Call, Location, Solver, TemplateError, hint};

/// How deep lists and boxes may nest.
const DEEPEST_NESTING: usize = 6;
const MOST_FIGURES: usize = 200;
const MOST_LINES: usize = 40;
const MOST_COLUMNS: usize = 20;
/// The anchors that every manual has, besides those of its games.
const MANUAL_ANCHORS: [&str; 3] = ["glossary", "guide", "score-sheet"];

/// What a template's calls can draw on.
#[derive(Clone, Copy, Default)]
pub struct Sources<'a> {
    /// The game that figures show unless they name another.
    pub game: Option<&'static Info>,
    /// The frames that `picture(name=...)` can place.
    pub pictures: &'a [(&'a str, Frame)],
    /// Whether `lines(answer=...)` prints its answer.
    pub answered: bool,
    /// Whether the template is a chapter, and so may set a puzzle.
    pub is_chapter: bool,
    /// What works out a lesson's answers.
    pub tutor: Option<&'a dyn Tutor>,
}

/// Gives a lesson its facts and its exercises.
pub trait Tutor {
    fn solver(&self) -> Solver;

    /// The rows of some `exercise` calls that have nothing between them.
    fn exercises(&self, calls: &[Call]) -> Result<Vec<Frame>, TemplateError>;

    /// The rows of a named picture; none if there is no such name.
    fn picture(&self, name: &str, place: &Location) -> Result<Vec<Frame>, TemplateError>;
}

/// Blocks in the making, with what has been learnt on the way.
struct BlockReader<'a> {
    events: Peekable<TextMergeStream<'a, Parser<'a>>>,
    sources: Sources<'a>,
    own_pictures: Option<&'a LinkedPictures>,
    /// The last call passed, as Markdown's own lines are lost in rendering.
    place: Location,
    depth: usize,
    figures: usize,
    facts: ChapterFacts,
    puzzle: Option<PuzzleCall>,
    anchors: Vec<String>,
    references: Vec<String>,
}

/// What ended a run of blocks.
#[derive(PartialEq)]
enum BlockEnd {
    EndCall,
    Markdown,
}

impl Prose {
    /// Renders a template and reads it, replaying every figure by the rules.
    pub fn read(
        press: &Press,
        name: &str,
        variables: &Context,
        sources: Sources,
    ) -> Result<Self, TemplateError> {
        let solver = sources.tutor.map(Tutor::solver);
        let markdown = press.templates.render(name, variables, solver.as_ref())?;
        let file = press.templates.file_of(name);
        read(&file, &markdown, sources, press.pictures.of_template(&file))
    }

    /// Reads a user's Markdown file, which is no template.
    pub fn of_markdown(
        name: &str,
        markdown: &str,
        pictures: &LinkedPictures,
    ) -> Result<Self, TemplateError> {
        read(name, markdown, Sources::default(), Some(pictures))
    }
}

fn read(
    name: &str,
    markdown: &str,
    sources: Sources,
    own_pictures: Option<&LinkedPictures>,
) -> Result<Prose, TemplateError> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION;
    let mut reader = BlockReader {
        events: TextMergeStream::new(Parser::new_ext(markdown, options)).peekable(),
        sources,
        own_pictures,
        place: Location::file(name),
        depth: 0,
        figures: 0,
        facts: ChapterFacts::default(),
        puzzle: None,
        anchors: Vec::new(),
        references: Vec::new(),
    };
    let blocks = reader.markdown_blocks()?;
    let games = CATALOGUE.iter().map(|game| game.id);
    let known = games
        .chain(MANUAL_ANCHORS)
        .chain(reader.anchors.iter().map(String::as_str));
    if let Some(target) = reader
        .references
        .iter()
        .find(|target| !known.clone().any(|name| name == *target))
    {
        let problem = format!(
            "the link to #{target} names no game or anchor{}",
            hint(target, known)
        );
        return Err(Location::file(name).error(problem));
    }
    Ok(Prose {
        facts: reader.facts,
        game: reader.sources.game,
        puzzle: reader.puzzle,
        blocks,
    })
}

impl BlockReader<'_> {
    /// Blocks up to the end of the list item, quotation or file that they are in.
    fn markdown_blocks(&mut self) -> Result<Vec<Block>, TemplateError> {
        match self.blocks()? {
            (blocks, BlockEnd::Markdown) => Ok(blocks),
            (_, BlockEnd::EndCall) => Err(self
                .place
                .error("this `end()` has nothing to end; remove it")),
        }
    }

    /// Blocks up to the `end()` of `call`.
    fn body(&mut self, call: &Call) -> Result<Vec<Block>, TemplateError> {
        match self.blocks()? {
            (blocks, BlockEnd::EndCall) => Ok(blocks),
            (_, BlockEnd::Markdown) => Err(call.place.error(format!(
                "`{}` is never closed; add {{{{ end() }}}}",
                call.name
            ))),
        }
    }

    fn blocks(&mut self) -> Result<(Vec<Block>, BlockEnd), TemplateError> {
        if self.depth > DEEPEST_NESTING {
            return Err(self.place.error(format!(
                "lists and boxes nest more than {DEEPEST_NESTING} deep; flatten them"
            )));
        }
        self.depth += 1;
        let (mut blocks, mut exercises) = (Vec::new(), Vec::new());
        let stop = loop {
            if self.events.peek() != Some(&Event::Start(Tag::HtmlBlock)) {
                blocks.extend(self.exercises(&mut exercises)?);
            }
            // The items of a tight list hold their text with no paragraph round it.
            if self.events.peek().is_some_and(is_inline) {
                blocks.extend(self.words_and_pictures()?);
            }
            let block = match self.events.next() {
                None | Some(Event::End(_)) => break BlockEnd::Markdown,
                Some(Event::Rule) => Some(Block::Rule),
                Some(Event::Start(Tag::Paragraph)) => {
                    blocks.extend(self.words_and_pictures()?);
                    self.events.next();
                    None
                }
                Some(Event::Start(Tag::HtmlBlock)) => {
                    let call = Call::from_comment(&self.closed_text()?.to_string());
                    if let Some(call) = call.as_ref().filter(|call| call.name == "exercise") {
                        exercises.push(call.clone());
                        continue;
                    }
                    blocks.extend(self.exercises(&mut exercises)?);
                    match call {
                        Some(call) if call.name == "end" => {
                            self.place = call.place;
                            break BlockEnd::EndCall;
                        }
                        Some(call) => self.call(&call)?,
                        None => None,
                    }
                }
                Some(Event::Start(tag)) => Some(self.element(&tag)?),
                Some(_) => None,
            };
            match (blocks.last_mut(), block) {
                (Some(Block::Figures(row)), Some(Block::Figures(more))) => row.extend(more),
                (_, block) => blocks.extend(block),
            }
        };
        self.depth -= 1;
        Ok((blocks, stop))
    }

    fn element(&mut self, tag: &Tag) -> Result<Block, TemplateError> {
        Ok(match tag {
            Tag::Heading { level, .. } => Block::Heading {
                level: *level as usize,
                text: self.closed_text()?,
            },
            Tag::BlockQuote(_) => Block::Aside {
                kind: Aside::Note,
                title: None,
                body: self.markdown_blocks()?,
            },
            Tag::List(first) => {
                let mut items = Vec::new();
                while self.enters() {
                    items.push(self.markdown_blocks()?);
                }
                Block::List {
                    first: *first,
                    items,
                }
            }
            Tag::Table(alignments) => Block::Table(self.table(alignments)?),
            _ => Block::Paragraph(self.closed_text()?),
        })
    }

    /// Steps into the next child of an element, or else out of the element.
    fn enters(&mut self) -> bool {
        matches!(self.events.next(), Some(Event::Start(_)))
    }

    fn table(&mut self, alignments: &[Alignment]) -> Result<Table, TemplateError> {
        if alignments.len() > MOST_COLUMNS {
            return Err(self.place.error(format!(
                "a table has more than {MOST_COLUMNS} columns; split it"
            )));
        }
        let mut rows = Vec::new();
        while self.enters() {
            let mut cells = Vec::new();
            while self.enters() {
                cells.push(self.closed_text()?);
            }
            rows.push(cells);
        }
        let align = alignments.iter().map(|alignment| match alignment {
            Alignment::Center => Align::Center,
            Alignment::Right => Align::End,
            Alignment::Left | Alignment::None => Align::Start,
        });
        let mut rows = rows.into_iter();
        Ok(Table {
            head: rows.next().unwrap_or_default(),
            rows: rows.collect(),
            align: align.collect(),
        })
    }

    /// A paragraph, in several parts if pictures interrupt it.
    fn words_and_pictures(&mut self) -> Result<Vec<Block>, TemplateError> {
        let (mut blocks, mut reader) = (Vec::new(), TextReader::default());
        while let Some(event) = self.events.next_if(is_inline) {
            match &event {
                Event::Start(Tag::Link { dest_url, .. }) => self
                    .references
                    .extend(dest_url.strip_prefix('#').map(str::to_lowercase)),
                Event::Start(Tag::Image {
                    dest_url, title, ..
                }) => {
                    blocks.push(Block::Paragraph(reader.take()));
                    let (picture, words_after) = self.own_picture(dest_url, title)?;
                    blocks.push(Block::Picture(picture));
                    reader.read(&Event::Text(words_after.into()));
                }
                Event::Html(html) | Event::InlineHtml(html)
                    if html.contains("<img ") && !html.starts_with("<!--") =>
                {
                    return Err(self.place.error(
                        "HTML is not printed; write a picture as ![what it shows](file.png)",
                    ));
                }
                _ => {}
            }
            reader.read(&event);
        }
        blocks.push(Block::Paragraph(reader.take()));
        if blocks.len() > 1 {
            blocks.retain(|block| !matches!(block, Block::Paragraph(text) if text.to_string().trim().is_empty()));
        }
        Ok(blocks)
    }

    /// The picture that has just begun, and the words that follow it and its width.
    fn own_picture(
        &mut self,
        address: &str,
        caption: &str,
    ) -> Result<(OwnPicture, String), TemplateError> {
        let (mut alt_text, mut depth) = (String::new(), 1);
        while depth > 0 {
            match self.events.next() {
                Some(Event::Start(_)) => depth += 1,
                Some(Event::End(_)) | None => depth -= 1,
                Some(Event::Text(words) | Event::Code(words)) => alt_text.push_str(&words),
                Some(_) => alt_text.push(' '),
            }
        }
        let is_words = |event: &Event| matches!(event, Event::Text(_) | Event::SoftBreak);
        let after = match self.events.next_if(is_words) {
            Some(Event::Text(words)) => words,
            _ => "".into(),
        };
        let (width, after) = PictureWidth::read(&after).map_err(|cause| self.place.error(cause))?;
        let picture = self.own_pictures.and_then(|pictures| pictures.get(address));
        let picture = picture.ok_or_else(|| {
            self.place.error(format!(
                "the picture {address} is named by a variable or a call; write its name out"
            ))
        })?;
        let picture = OwnPicture {
            picture: picture.clone()?,
            alt_text,
            caption: Text::from_markdown(caption),
            width,
        };
        Ok((picture, after.trim_start().to_owned()))
    }

    /// The text of an element, and the element's end.
    fn closed_text(&mut self) -> Result<Text, TemplateError> {
        let blocks = self.words_and_pictures()?;
        self.events.next();
        match <[Block; 1]>::try_from(blocks) {
            Ok([Block::Paragraph(text)]) => Ok(text),
            _ => Err(self
                .place
                .error("a heading or a table cannot hold a picture; give it a line of its own")),
        }
    }

    fn call(&mut self, call: &Call) -> Result<Option<Block>, TemplateError> {
        self.place = call.place.clone();
        let lines = |count: usize| match count {
            1..=MOST_LINES => Ok(count),
            _ => Err(call
                .place
                .error(format!("ask for 1 to {MOST_LINES} lines, not {count}"))),
        };
        Ok(Some(match call.name.as_str() {
            "chapter" => {
                self.facts = call.arguments()?;
                if let Some(name) = &self.facts.game {
                    self.sources.game =
                        Some(games::find(name).map_err(|error| call.place.error(error))?);
                }
                return Ok(None);
            }
            "figure" => Block::Figures(vec![self.figure(call)?]),
            "try_it" => return self.puzzle(call).map(|()| None),
            "picture" => Block::Figures(self.pictures(call)?),
            "beside" => call
                .arguments()
                .and_then(|NoArguments {}| self.body(call))
                .map(Block::Beside)?,
            "tip" => self.aside(call, Aside::Tip, call.arguments::<TitleArguments>()?.title)?,
            "note" => self.aside(call, Aside::Note, call.arguments::<TitleArguments>()?.title)?,
            "house_rule" => self.house_rule(call)?,
            "lines" => {
                let CountArguments { count, answer } = call.arguments()?;
                let answer = answer.filter(|_| self.sources.answered).unwrap_or_default();
                Block::Lines {
                    count: lines(count)?,
                    written: Text::from_markdown(&answer),
                }
            }
            "space" => Block::Space {
                lines: lines(call.arguments::<SpaceArguments>()?.lines)?,
            },
            "anchor" => {
                let name = call.arguments::<NameArguments>()?.name.to_lowercase();
                self.anchors.push(name.clone());
                Block::Anchor(name)
            }
            "page_break" => call.arguments().map(|NoArguments {}| Block::PageBreak)?,
            other => {
                return Err(call
                    .place
                    .error(format!("templates have no call `{other}`")));
            }
        }))
    }

    /// Sets the `exercise` calls that are waiting, which share rows.
    fn exercises(&mut self, waiting: &mut Vec<Call>) -> Result<Option<Block>, TemplateError> {
        let calls = std::mem::take(waiting);
        let Some(last) = calls.last() else {
            return Ok(None);
        };
        self.place = last.place.clone();
        calls.iter().try_for_each(|call| self.count_figure(call))?;
        let tutor = self.sources.tutor.ok_or_else(|| {
            (self.place).error("only a lesson can have an `exercise`; use a `figure` here")
        })?;
        let rows = tutor.exercises(&calls)?.into_iter().map(drawn);
        Ok(Some(Block::Figures(rows.collect())))
    }

    fn count_figure(&mut self, call: &Call) -> Result<(), TemplateError> {
        self.figures += 1;
        if self.figures > MOST_FIGURES {
            return Err(call.place.error(format!(
                "there are more than {MOST_FIGURES} figures; split the chapter"
            )));
        }
        Ok(())
    }

    fn figure(&mut self, call: &Call) -> Result<Figure, TemplateError> {
        self.count_figure(call)?;
        let replayed = call.arguments::<FigureCall>()?.replay(self.sources.game);
        replayed.map_err(|error| call.place.error(format!("wrong figure: {error}")))
    }

    fn puzzle(&mut self, call: &Call) -> Result<(), TemplateError> {
        let problem = if !self.sources.is_chapter {
            "only a chapter can have a `try_it`; use a `figure` here"
        } else if self.puzzle.is_some() {
            "a chapter has room for one `try_it`; remove the other"
        } else {
            self.puzzle = Some(PuzzleCall {
                call: call.clone(),
                game: self.sources.game,
            });
            return Ok(());
        };
        Err(call.place.error(problem))
    }

    /// Every frame of that name, with the caption on the last.
    fn pictures(&self, call: &Call) -> Result<Vec<Figure>, TemplateError> {
        let PictureArguments { name, caption } = call.arguments()?;
        let pictures = self.sources.pictures;
        let named = pictures.iter().filter(|(known, _)| *known == name);
        let mut figures: Vec<_> = named.map(|(_, frame)| drawn(frame.clone())).collect();
        if let Some(tutor) = self.sources.tutor {
            figures.extend(tutor.picture(&name, &call.place)?.into_iter().map(drawn));
        }
        let Some(last) = figures.last_mut() else {
            let hint = hint(&name, pictures.iter().map(|(known, _)| *known));
            return Err(call
                .place
                .error(format!("this document has no picture `{name}`{hint}")));
        };
        last.caption = Text::from_markdown(&caption.unwrap_or_default());
        Ok(figures)
    }

    fn house_rule(&mut self, call: &Call) -> Result<Block, TemplateError> {
        let HouseRule { variant, title } = call.arguments()?;
        let variant = match (variant, self.sources.game) {
            (None, _) => None,
            (Some(name), Some(game)) => {
                let settings = game
                    .settings(&[name], None, None)
                    .map_err(|error| call.place.error(error))?;
                settings.variants.first().map(|variant| variant.id)
            }
            (Some(_), None) => {
                return Err(call
                    .place
                    .error("a variant needs a game; give `chapter` a `game=`"));
            }
        };
        self.aside(call, Aside::HouseRule { variant }, title)
    }

    fn aside(
        &mut self,
        call: &Call,
        kind: Aside,
        title: Option<String>,
    ) -> Result<Block, TemplateError> {
        Ok(Block::Aside {
            kind,
            title: title.as_deref().map(Text::from_markdown),
            body: self.body(call)?,
        })
    }
}

fn drawn(frame: Frame) -> Figure {
    Figure {
        subject: FigureContent::Picture(frame),
        caption: Text::default(),
    }
}

fn is_inline(event: &Event) -> bool {
    let is_span = |end: TagEnd| {
        matches!(
            end,
            TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link | TagEnd::Image
        )
    };
    match event {
        Event::Start(tag) => is_span(tag.to_end()),
        Event::End(end) => is_span(*end),
        other => *other != Event::Rule,
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NoArguments {}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TitleArguments {
    title: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HouseRule {
    variant: Option<String>,
    title: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CountArguments {
    count: usize,
    answer: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SpaceArguments {
    lines: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NameArguments {
    name: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PictureArguments {
    name: String,
    caption: Option<String>,
}
