//! A puzzle as slides: the question, any hints, and then the answer a move at a time.

use rayon::prelude::*;
use tera::context;

use super::{Deck, Slide, WORDS_SHARE};
use crate::art::View;
use crate::documents::pack::PackOptions;
use crate::page::{Align, Document, Frame, Length, Size, Style};
use crate::present::{Printer, Section, Step, credited, level_dots, level_name};
use crate::press::{DocumentError, Press, Text};
use crate::prose::{Block, Figure, FigureContent};
use crate::puzzles::{Pack, Puzzle};
use crate::rules::Diagram;

/// All that a puzzle's slides say.
pub(super) struct Question {
    pub heading: Text,
    /// A line above the task, such as the level.
    pub kind: Option<Frame>,
    pub task: Text,
    pub small_print: Text,
    pub diagram: Diagram,
    pub view: View,
    pub hints: Vec<Text>,
    pub steps: Vec<Step>,
}

/// Each game's rules in brief come before its first puzzle.
pub fn pack_slides(
    press: &Press,
    pack: &Pack,
    options: &PackOptions,
) -> Result<Document, DocumentError> {
    let sections = Section::each(&press.for_slides(), pack)?;
    let printers = Vec::from_iter(sections.iter().flat_map(|section| &section.printers));
    let name = match printers[..] {
        [only] => only.name(),
        _ => press.word("pack.several-games"),
    };
    let facts = context! { count => &pack.puzzles.len(), code => &pack.code() };
    let subtitle = Text::dotted([
        press.displaced_title(&name),
        press.say("slides.pack", &facts),
    ]);
    let (first, presenter) = (&pack.puzzles[0], &printers[0].presenter);
    let picture = (&presenter.diagram(first)?, presenter.view(&first.position));
    let mut deck = Deck::new(press, press.title(name), &subtitle, Some(picture));

    let printer_of = |puzzle: &Puzzle| {
        let place = printers
            .iter()
            .position(|printer| printer.game == puzzle.game);
        place.expect("every game has a printer")
    };
    let slides = pack.puzzles.par_iter().map(|puzzle| {
        let question = question(printers[printer_of(puzzle)], puzzle, options)?;
        Ok::<_, DocumentError>(deck.ask(&question))
    });
    // Collected whole, so that the error reported is the first on any number of threads.
    let slides: Vec<_> = slides.collect();
    let mut introduced = 0;
    for (puzzle, slides) in pack.puzzles.iter().zip(slides) {
        if printer_of(puzzle) == introduced {
            deck.add_prose(&rules(printers[introduced], pack, printers.len() > 1)?)?;
            introduced += 1;
        }
        deck.slides.extend(slides?);
    }
    deck.document()
}

fn rules(printer: &Printer, pack: &Pack, is_named: bool) -> Result<Vec<Block>, DocumentError> {
    let own = pack
        .puzzles
        .iter()
        .filter(|puzzle| puzzle.game == printer.game);
    let rules = printer
        .presenter
        .rules_of_play(&Vec::from_iter(own.cloned()))?;
    let name = is_named.then(|| printer.name());
    let text = Text::dotted(
        name.into_iter()
            .chain([printer.press.word("slides.how-to-play")]),
    );
    let (mut blocks, mut figures) = (vec![Block::Heading { level: 2, text }], Vec::new());
    for rule in rules {
        match rule.picture.is_empty() {
            true => blocks.extend([Block::Paragraph(rule.text), Block::PageBreak]),
            false => figures.push(Figure {
                subject: FigureContent::Picture(rule.picture),
                caption: rule.text,
            }),
        }
    }
    blocks.push(Block::Figures(figures));
    Ok(blocks)
}

fn question(
    printer: &Printer,
    puzzle: &Puzzle,
    options: &PackOptions,
) -> Result<Question, DocumentError> {
    let (press, presenter) = (&printer.press, &printer.presenter);
    let (dots, gap) = (level_dots(press, puzzle.level), press.styles.em() * 0.4);
    let kind = Text::dotted([level_name(press, puzzle.level), printer.name()]);
    let width = press.area().size.width * WORDS_SHARE - dots.width() - gap;
    let kind = press.paragraph(kind, press.styles.small, width);
    let hint = options.hints.then(|| presenter.hint(puzzle)).transpose()?;
    let hints = hint.into_iter().flat_map(|hint| [hint.look, hint.idea]);
    Ok(Question {
        heading: press.say("slides.puzzle", &context! { number => &puzzle.number }),
        kind: Some(Frame::row([dots, kind], gap, Align::Center)),
        task: presenter.task(puzzle, options.card_style().counts),
        small_print: credited(puzzle, &presenter.in_brief(puzzle)?),
        diagram: presenter.diagram(puzzle)?,
        view: presenter.view(&puzzle.position),
        hints: hints.filter(|hint| !hint.is_empty()).collect(),
        steps: presenter.steps(puzzle)?,
    })
}

impl Deck {
    /// The board keeps its place and its size throughout, so that only the move changes.
    pub(super) fn ask(&self, question: &Question) -> Vec<Slide> {
        let (press, styles) = (&self.press, &self.press.styles);
        let slide = |diagram: &Diagram, first: Option<Frame>, words: &[(&Text, Style)]| Slide {
            heading: question.heading.clone(),
            body: self.paragraphs(first, words),
            picture: Some(self.board(diagram, question.view, self.picture_room())),
        };
        let overline = |text: Text| Some(press.label(text.in_capitals(), styles.overline));
        let large = styles.body.with_size(styles.heading.size);

        let asked = [
            (&question.task, large.bold()),
            (&question.small_print, styles.body),
        ];
        let mut slides = vec![slide(&question.diagram, question.kind.clone(), &asked)];
        for hint in &question.hints {
            let words = [(&question.task, large.bold()), (hint, styles.body)];
            slides.push(slide(
                &question.diagram,
                overline(press.word("slides.hint")),
                &words,
            ));
        }
        let count = question
            .steps
            .iter()
            .filter(|step| step.played.is_some())
            .count();
        for (step, number) in question.steps.iter().zip(1..) {
            let mut label = press.word("slides.answer");
            if step.played.is_some() && count > 1 {
                label =
                    Text::dotted([label, press.say("slides.move", &context! { number, count })]);
            }
            let played = step.played.iter().map(|played| (played, large));
            let words = played.chain(step.reasons.iter().map(|reason| (reason, styles.body)));
            slides.push(slide(
                &step.diagram,
                overline(label),
                &Vec::from_iter(words),
            ));
        }
        slides
    }

    /// Paragraphs under a `first` line, shrunk together until they fit beside a picture.
    fn paragraphs(&self, first: Option<Frame>, words: &[(&Text, Style)]) -> Frame {
        let (room, gap) = (self.words_room(), self.gap() * 0.5);
        let set = |scale: f64| {
            let said = words
                .iter()
                .filter(|(text, _)| !text.is_empty())
                .map(|(text, style)| {
                    let size = (style.size * scale).max(self.press.styles.smallest);
                    (self.press).paragraph(
                        *text,
                        style.with_size(size).with_leading(1.25),
                        room.width,
                    )
                });
            Frame::column(first.clone().into_iter().chain(said), gap, Align::Start)
        };
        let fitting = [1.1, 1.0, 0.9, 0.8]
            .into_iter()
            .map(set)
            .find(|body| body.height().fits(room.height));
        fitting.unwrap_or_else(|| {
            let body = set(0.7);
            let room = Size::new(room.width + Length::mm(0.1), room.height);
            body.clone().scaled(body.size().scale_to_fit(room).min(1.0))
        })
    }
}
