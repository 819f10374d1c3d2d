//! What every document is set with: type, words, colours, paper, tables and furniture.

mod describe;
mod draft;
mod error;
mod furniture;
mod language;
mod notation;
mod page_options;
mod pictures;
mod sides;
mod suggesting;
mod table;
mod text;
mod type_scale;

use std::sync::{Arc, OnceLock};

use tera::Context;

use crate::art::{Artist, Palette, Theme};
use crate::page::{
    Align, Color, Columns, Document, Frame, Length, PageNumbers, Paper, Rect, Size, Style,
    Typesetter,
};
use crate::rules::Info;
use crate::templates::{TemplateError, Templates};
use type_scale::TypeScale;

pub use draft::DraftPage;
pub use error::DocumentError;
pub use furniture::Byline;
pub use language::language_named;
pub use page_options::PageOptions;
pub use pictures::{LinkedPictures, OwnPictures};
pub use suggesting::Suggesting;
pub use table::Table;
pub use text::{Text, TextReader};

/// The nearest that ink ever comes to the edge of the paper.
const LEAST_MARGIN: Length = Length::inch(0.25);
/// How far letters and the edges of lines may stray outside their frames.
const OVERHANG: Length = Length::mm(1.0);
/// The least room that the margins may leave.
const LEAST_AREA: Size = Size::mm(70.0, 70.0);
/// Sixteen by nine.
const SLIDE: Paper = Paper::inches(10.0, 5.625);
/// The most characters in a title, a name or a dedication.
const LONGEST_TEXT: usize = 300;

/// Type, words, colours and paper. Clones are cheap and may be used on any thread.
///
/// Words, like type, are set without failing: the first fault is remembered, and
/// [`finish`](Self::finish) reports it.
#[derive(Clone)]
pub struct Press {
    pub typesetter: Typesetter,
    pub artist: Artist,
    pub templates: Arc<Templates>,
    pub pictures: Arc<OwnPictures>,
    pub colors: Palette,
    pub styles: TypeScale,
    pub large_print: bool,
    pub paper: Paper,
    /// The margin of an ordinary sheet.
    pub margin: Length,
    /// The margin that even a board or a cover must leave.
    pub least_margin: Length,
    own_title: Option<String>,
    own_accent: Option<Color>,
    translations: language::Translations,
    fault: Arc<OnceLock<TemplateError>>,
}

impl Press {
    /// `local_paper` is used unless the options name another.
    pub fn new(
        options: &PageOptions,
        local_paper: Paper,
        typesetter: Typesetter,
        templates: Templates,
    ) -> Result<Self, DocumentError> {
        let paper = options.paper.unwrap_or(local_paper);
        let colors = options.theme.palette().with_accent(options.accent);
        let Size { width, height } = paper.size();
        let usual_margin = (width.min(height) / 14.0).clamp(Length::mm(10.0), Length::mm(15.0));
        let styles = if options.large_print {
            TypeScale::large_print(colors)
        } else {
            TypeScale::normal(colors)
        };
        let mut press = Self {
            artist: Artist::new(typesetter.clone(), colors, styles.smallest),
            typesetter,
            templates: Arc::new(templates),
            pictures: Arc::default(),
            colors,
            styles,
            large_print: options.large_print,
            paper,
            margin: options
                .margin
                .map_or(usual_margin, |margin| margin + OVERHANG),
            least_margin: options.margin.unwrap_or(LEAST_MARGIN),
            own_title: options.title.clone(),
            own_accent: options.accent,
            translations: Arc::default(),
            fault: Arc::default(),
        };
        press.check_margin()?;
        if let Some(language) = &options.lang {
            press = press.in_language(language)?;
        }
        if let Some(title) = &options.title {
            press.check_text(title, "--title")?;
        }
        Ok(press.describing())
    }

    /// A press with the bundled fonts and built-in templates, on A4 unless the options say otherwise.
    #[cfg(test)]
    pub fn for_tests(options: &PageOptions) -> Self {
        Self::new(
            options,
            Paper::A4,
            Typesetter::default(),
            Templates::new(&[]).unwrap(),
        )
        .unwrap()
    }

    /// The same press with other paper, such as a book's trim or half of a folded sheet.
    pub fn on(&self, paper: Paper) -> Result<Self, DocumentError> {
        let press = Self {
            paper,
            ..self.clone()
        };
        press.check_margin()?;
        Ok(press)
    }

    /// The same press with a title of the caller's in place of the user's, or with none.
    pub fn titled(&self, title: Option<&Text>) -> Self {
        Self {
            own_title: title.map(Text::to_string),
            ..self.clone()
        }
    }

    /// The same press with its type multiplied by `factor`. Large print is left as it is.
    pub fn enlarged(&self, factor: f64) -> Self {
        let styles = if self.large_print {
            self.styles
        } else {
            self.styles.scaled(factor)
        };
        Self {
            styles,
            ..self.clone()
        }
    }

    /// The same press in large print, for one reader among others.
    pub fn in_large_print(&self) -> Self {
        Self {
            large_print: true,
            ..self.with_styles(TypeScale::large_print(self.colors))
        }
    }

    /// The same press for a screen, whatever the paper and its margins.
    pub fn for_slides(&self) -> Self {
        Self {
            paper: SLIDE,
            margin: Length::mm(9.0),
            least_margin: LEAST_MARGIN,
            ..self.with_styles(TypeScale::slides(self.colors, self.large_print, 1.0))
        }
    }

    /// The same press for pictures that are sized for paper, and will be `magnified` to fill
    /// `room` on a slide.
    pub fn for_magnifying(&self, magnified: f64, room: Size) -> Self {
        let press = self.with_styles(TypeScale::slides(self.colors, self.large_print, magnified));
        let height = room.height / magnified + press.foot_height();
        Self {
            paper: Paper::inches((room.width / magnified).to_inches(), height.to_inches()),
            margin: Length::ZERO,
            ..press
        }
    }

    fn with_styles(&self, styles: TypeScale) -> Self {
        Self {
            artist: Artist::new(self.typesetter.clone(), self.colors, styles.smallest),
            styles,
            ..self.clone()
        }
        .describing()
    }

    /// The same press in colour and at the usual type size, for a cover.
    pub fn in_full_color(&self) -> Self {
        let colors = Theme::Color.palette().with_accent(self.own_accent);
        let styles = TypeScale::normal(colors);
        Self {
            artist: Artist::new(self.typesetter.clone(), colors, styles.smallest),
            colors,
            styles,
            large_print: false,
            ..self.clone()
        }
        .describing()
    }

    /// The same press with no tint too pale for print-on-demand, and text in pure black: a press
    /// makes any other dark colour from dots, which blur small letters.
    pub fn for_print_on_demand(self) -> Self {
        let mut colors = self.colors.with_deep_tints();
        (colors.ink, colors.muted) = (Color::BLACK, Color::BLACK);
        Self {
            styles: self.styles.recolored(colors),
            artist: self.artist.recolored(colors),
            colors,
            ..self
        }
    }

    fn check_margin(&self) -> Result<(), DocumentError> {
        let (margin, paper) = (self.least_margin, self.paper);
        let problem = if !LEAST_MARGIN.fits(margin) {
            format!(
                "printers cannot reach within {margin} of the edge; use a --margin of {LEAST_MARGIN} or more"
            )
        } else if !LEAST_AREA.fits(Rect::from(paper.size()).inset(margin).size) {
            let least = LEAST_AREA.width;
            format!(
                "a margin of {margin} leaves less than {least} to print in on {paper}; use a smaller --margin or larger paper"
            )
        } else {
            return Ok(());
        };
        Err(DocumentError::option("margin", problem))
    }

    /// Checks that a user's text can be printed. `origin` says where it came from: `--dedication`.
    pub fn check_text(&self, text: &str, origin: &str) -> Result<(), DocumentError> {
        let origin = origin.to_owned();
        if text.chars().nth(LONGEST_TEXT).is_some() {
            return Err(DocumentError::LongText { origin });
        }
        let checked = self.typesetter.check(text);
        checked.map_err(|missing| DocumentError::Unprintable { origin, missing })
    }

    /// The nearest to the paper's edge that a frame of text may stand.
    pub fn nearest_edge(&self) -> Length {
        self.least_margin + OVERHANG
    }

    /// The part of the paper inside the margins.
    pub fn area(&self) -> Rect {
        Rect::from(self.paper.size()).inset(self.margin)
    }

    /// As many columns of at least `least` as fit `width`. Pictures that keep to them line up from
    /// one answer to the next.
    pub fn columns(&self, width: Length, least: Length) -> Columns {
        Columns::at_least(width, least, self.column_gap())
    }

    pub fn column_gap(&self) -> Length {
        (self.styles.em() * 1.3).min(Length::mm(6.0))
    }

    /// The words under a key of the words files, such as `page.name`.
    pub fn word(&self, key: &str) -> Text {
        self.say(key, &Context::new())
    }

    /// Words with variables: `press.say("pack.moves", &tera::context! { count => 3 })`.
    pub fn say(&self, key: &str, variables: &Context) -> Text {
        match self.templates.word(key, variables) {
            Ok(markdown) => Text::from_markdown(&markdown),
            Err(fault) => {
                self.fault.get_or_init(|| fault);
                Text::default()
            }
        }
    }

    /// The text with its cross-references completed from `pages`, or left out where it lacks them.
    pub fn with_page_numbers(&self, text: &Text, pages: Option<&PageNumbers>) -> Text {
        text.with_references(|anchor, has_words| {
            let key = if has_words {
                "page.reference"
            } else {
                "page.bare-reference"
            };
            let page = pages.and_then(|pages| pages.of(anchor));
            page.map(|page| self.say(key, &tera::context! { page }))
                .unwrap_or_default()
        })
    }

    /// A game's printed name.
    pub fn game_name(&self, game: &Info) -> Text {
        self.word(&format!("games.{}.name", game.id))
    }

    /// The name of one of a game's variants.
    pub fn variant_name(&self, game: &Info, variant: &str) -> Text {
        self.word(&format!("games.{}.variants.{variant}", game.id))
    }

    /// The user's `--title`, or else the document's `usual` one.
    pub fn title(&self, usual: impl Into<Text>) -> Text {
        self.own_title
            .as_ref()
            .map_or_else(|| usual.into(), Text::from)
    }

    /// The `usual` title if the user's has taken its place, so that a subtitle can say it instead.
    pub fn displaced_title(&self, usual: impl Into<Text>) -> Text {
        let usual = usual.into();
        match &self.own_title {
            Some(own) if *own != usual.to_string() => usual,
            _ => Text::default(),
        }
    }

    /// One unwrapped line, as wide as its words.
    pub fn label(&self, text: impl Into<Text>, style: Style) -> Frame {
        self.typesetter.line(&text.into().spans(style))
    }

    /// Text wrapped to `width`, ranged left.
    pub fn paragraph(&self, text: impl Into<Text>, style: Style, width: Length) -> Frame {
        self.typesetter
            .paragraph(&text.into().spans(style), width, Align::Start)
    }

    /// A label if the words fit `width` on one line, and otherwise a paragraph.
    pub fn label_or_paragraph(&self, text: impl Into<Text>, style: Style, width: Length) -> Frame {
        let text = text.into();
        let line = self.label(&text, style);
        if line.width().fits(width) {
            line
        } else {
            self.paragraph(text, style, width)
        }
    }

    /// Text wrapped to the width of `room` and shrunk towards its height, as far as the type scale allows.
    pub fn fit(&self, text: impl Into<Text>, style: Style, room: Size, align: Align) -> Frame {
        self.typesetter
            .fit(&text.into().spans(style), room, self.styles.smallest, align)
    }

    /// Pages as a document in the templates' language.
    pub fn document(
        &self,
        title: impl Into<Text>,
        pages: Vec<Frame>,
    ) -> Result<Document, DocumentError> {
        let language = self.language();
        self.finish()?;
        Ok(Document {
            language,
            ..Document::new(title.into().to_string(), pages)
        })
    }

    /// What a user should know about how their fonts and pictures have been set so far.
    pub fn notes(&self) -> Vec<String> {
        const MOST_SHOWN: usize = 12;
        let mut notes = self.pictures.warnings();
        if self.typesetter.imitates_faces() {
            notes.push("The body font's bold or italic is imitated. For the real ones, give their files as --body-font too.".into());
        }
        for (font, letters) in self.typesetter.borrowed_letters() {
            let shown: Vec<_> = letters
                .iter()
                .take(MOST_SHOWN)
                .map(char::to_string)
                .collect();
            let more = if letters.len() > MOST_SHOWN {
                " and more"
            } else {
                ""
            };
            notes.push(format!(
                "The font {font} lacks {}{more}, so another font stands in there.",
                shown.join(" ")
            ));
        }
        notes
    }

    /// Fails if any words or characters so far could not be set. Deferred pages are only set
    /// when they are exported, so ask again after that.
    pub fn finish(&self) -> Result<(), DocumentError> {
        if let Some(fault) = self.fault.get() {
            return Err(fault.clone().into());
        }
        Ok(self.typesetter.finish()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(options: PageOptions) -> String {
        let templates = Templates::new(&[]).unwrap();
        Press::new(&options, Paper::A5, Typesetter::default(), templates)
            .err()
            .unwrap()
            .to_string()
    }

    #[test]
    fn margins_and_titles_are_checked() {
        let margin = |mm| PageOptions {
            margin: Some(Length::mm(mm)),
            ..PageOptions::default()
        };
        assert!(refusal(margin(3.0)).contains("6.35 mm or more"));
        assert!(refusal(margin(40.0)).contains("smaller --margin"));
        let title = |text: String| PageOptions {
            title: Some(text),
            ..PageOptions::default()
        };
        assert!(refusal(title("漢".into())).starts_with("--title: no font has the character '漢'"));
        assert!(refusal(title("a".repeat(301))).contains("300 characters"));
    }

    #[test]
    fn a_fault_in_the_words_fails_the_document() {
        let words = [(
            "words/page.toml".to_owned(),
            "\nname = '{{ nobody }}'".to_owned(),
        )];
        let templates = Templates::new(&words).unwrap();
        let press = Press::new(
            &PageOptions::default(),
            Paper::A4,
            Typesetter::default(),
            templates,
        )
        .unwrap();
        press.word("page.name");
        let message = press.document("", Vec::new()).unwrap_err().to_string();
        assert!(
            message.starts_with("template words/page.toml, line 2"),
            "{message}"
        );
    }

    #[test]
    fn every_game_and_variant_has_a_printed_name() {
        let press = Press::for_tests(&PageOptions::default());
        for game in crate::games::CATALOGUE {
            press.game_name(game);
            for variant in game.variants {
                press.variant_name(game, variant.id);
            }
        }
        press.finish().unwrap();
    }
}
