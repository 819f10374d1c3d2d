//! Labels and paragraphs.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard};

use super::han::HanForms;
use super::hyphenation::Hyphenation;
use super::library::InstalledFonts;
use super::own_fonts::OwnFonts;
use super::shaper::{Shaped, Shaper};
use super::style::{Face, Span, Style};
use crate::page::color::Color;
use crate::page::font::Font;
use crate::page::frame::Frame;
use crate::page::geometry::{Align, Size};
use crate::page::length::Length;
use crate::page::meaning::Meaning;

/// How many settings are remembered before the cache starts afresh.
const CACHE_LIMIT: usize = 2048;

/// Sets text, on any thread. Clones share their fonts, cache and record of missing characters.
///
/// Every line has its capitals midway between its top and bottom, so a centred label looks
/// centred. Setting never fails: a character that no font has is left out and remembered, and
/// [`finish`](Self::finish) reports it. The default typesetter has the bundled fonts alone.
#[derive(Clone, Default)]
pub struct Typesetter {
    shared: Arc<Shared>,
    fonts: Arc<OwnFonts>,
    hyphenation: Option<Hyphenation>,
}

#[derive(Default)]
struct Shared {
    fallbacks: Vec<Font>,
    installed: Option<Arc<dyn InstalledFonts>>,
    idle: Mutex<Vec<Shaper>>,
    cache: Mutex<HashMap<u64, Arc<Shaped>>>,
    missing: Mutex<BTreeSet<MissingCharacter>>,
    borrowed: Mutex<BTreeMap<String, BTreeSet<char>>>,
}

/// A character that no font has.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error(
    "no font has the character {character:?} (U+{:04X}) in {text:?}; \
     remove it, or name a font that has it with --fallback-font",
    u32::from(*character)
)]
pub struct MissingCharacter {
    pub character: char,
    /// The words around it.
    pub text: String,
}

impl MissingCharacter {
    fn first_in(shaped: &Shaped, spans: &[Span]) -> Option<Self> {
        const CONTEXT: usize = 30;
        let character = *shaped.missing.first()?;
        let all = || spans.iter().flat_map(|span| span.text.chars());
        let start = all().position(|c| c == character)?.saturating_sub(CONTEXT);
        Some(Self {
            character,
            text: all().skip(start).take(2 * CONTEXT).collect(),
        })
    }
}

impl Typesetter {
    /// Tries the bundled fonts, then `fallbacks`, then any `installed` fonts.
    pub fn new(fallbacks: Vec<Font>, installed: Option<Arc<dyn InstalledFonts>>) -> Self {
        let shared = Arc::new(Shared {
            fallbacks,
            installed,
            ..Shared::default()
        });
        Self {
            shared,
            ..Self::default()
        }
    }

    /// The same typesetter with `fonts` before the bundled ones, in place of any that it had.
    pub fn with_own_fonts(&self, fonts: OwnFonts) -> Self {
        Self {
            fonts: Arc::new(fonts),
            ..self.clone()
        }
    }

    /// The same typesetter, splitting long words as the language with this tag does.
    pub fn hyphenating(&self, language: &str) -> Self {
        Self {
            hyphenation: Hyphenation::of(language),
            ..self.clone()
        }
    }

    /// Whether a user's body font lacks a bold or an italic, which is then imitated.
    pub fn imitates_faces(&self) -> bool {
        self.fonts.imitates
    }

    /// The letters and digits so far that a user's font lacked, by the font's name.
    pub fn borrowed_letters(&self) -> BTreeMap<String, BTreeSet<char>> {
        lock(&self.shared.borrowed).clone()
    }

    /// Unwrapped text, in a frame as wide as the words and one line high.
    pub fn label(&self, text: &str, style: Style) -> Frame {
        self.line(&[Span::new(text, style)])
    }

    /// A label whose frame reaches only from the top of its capitals to its baseline.
    pub fn tight_label(&self, text: &str, style: Style) -> Frame {
        let label = self.label(text, style);
        let size = Size::new(label.width(), self.cap_height(style));
        label.aligned_in(size, Align::Start, Align::Center)
    }

    /// A label in several styles.
    pub fn line(&self, spans: &[Span]) -> Frame {
        match self.set(spans, None).lines.as_slice() {
            [only] if only.items().len() == 1 => only.clone(),
            lines => Frame::column(lines.iter().cloned(), Length::ZERO, Align::Start)
                .means(Meaning::Paragraph),
        }
    }

    /// Text wrapped to `width`, one frame of that width to each line.
    pub fn lines(&self, spans: &[Span], width: Length, align: Align) -> Vec<Frame> {
        let lines = self.wrapped(spans, width, align).into_iter().enumerate();
        Vec::from_iter(lines.map(|(number, line)| line.piece_of(Meaning::Paragraph, number)))
    }

    fn wrapped(&self, spans: &[Span], width: Length, align: Align) -> Vec<Frame> {
        let shaped = self.set(spans, Some(width));
        // A right-to-left paragraph hangs from the right, but a lone name keeps to its column.
        let align = match align {
            Align::Start if shaped.right_to_left && shaped.lines.len() > 1 => Align::End,
            other => other,
        };
        let widen = |line: &Frame| {
            line.clone()
                .aligned_in(Size::new(width, line.height()), align, Align::Start)
        };
        shaped.lines.iter().map(widen).collect()
    }

    /// Text wrapped to `width`, in one frame of that width.
    pub fn paragraph(&self, spans: &[Span], width: Length, align: Align) -> Frame {
        Frame::column(
            self.wrapped(spans, width, align),
            Length::ZERO,
            Align::Start,
        )
        .means(Meaning::Paragraph)
    }

    /// A paragraph as wide as `room`, shrunk until it fits without breaking a word.
    ///
    /// No text becomes smaller than `smallest`; if that is not enough, the frame is too tall.
    pub fn fit(&self, spans: &[Span], room: Size, smallest: Length, align: Align) -> Frame {
        const STEP: f64 = 0.95;
        let mut spans = spans.to_vec();
        loop {
            let shaped = self.set(&spans, Some(room.width));
            let height: Length = shaped.lines.iter().map(Frame::height).sum();
            let can_shrink = spans.iter().any(|span| !span.style.size.fits(smallest));
            if !can_shrink || (height.fits(room.height) && !shaped.broke_a_word) {
                return self.paragraph(&spans, room.width, align);
            }
            for Span { style, .. } in &mut spans {
                style.size = (style.size * STEP).max(smallest).min(style.size);
            }
        }
    }

    /// The height of a capital letter.
    pub fn cap_height(&self, style: Style) -> Length {
        style.size * self.fonts.primary(style.face).cap_height()
    }

    /// Whether every character of a user's `text` can be printed.
    pub fn check(&self, text: &str) -> Result<(), MissingCharacter> {
        let spans = [Span::new(
            text,
            Style::new(Face::Regular, Length::pt(10.0), Color::BLACK),
        )];
        MissingCharacter::first_in(&self.shape(&spans, None), &spans).map_or(Ok(()), Err)
    }

    /// Fails if any text set so far had a character that no font has.
    pub fn finish(&self) -> Result<(), MissingCharacter> {
        lock(&self.shared.missing)
            .first()
            .cloned()
            .map_or(Ok(()), Err)
    }

    fn set(&self, spans: &[Span], width: Option<Length>) -> Arc<Shaped> {
        let mut hasher = DefaultHasher::new();
        (spans, width, &self.fonts, self.hyphenation).hash(&mut hasher);
        let key = hasher.finish();
        if let Some(known) = lock(&self.shared.cache).get(&key) {
            return known.clone();
        }
        let shaped = Arc::new(self.shape(spans, width));
        lock(&self.shared.missing).extend(MissingCharacter::first_in(&shaped, spans));
        self.note_borrowed(spans);
        let mut cache = lock(&self.shared.cache);
        if cache.len() >= CACHE_LIMIT {
            cache.clear();
        }
        cache.insert(key, shaped.clone());
        shaped
    }

    fn note_borrowed(&self, spans: &[Span]) {
        for span in spans {
            let Some(font) = self.fonts.of(span.style.face) else {
                continue;
            };
            let letters = span.text.chars().filter(|c| c.is_alphanumeric());
            for letter in letters.filter(|&letter| font.glyph(letter).is_none()) {
                let mut borrowed = lock(&self.shared.borrowed);
                borrowed.entry(font.name()).or_default().insert(letter);
            }
        }
    }

    fn shape(&self, spans: &[Span], width: Option<Length>) -> Shaped {
        if spans.is_empty() {
            return Shaped::default();
        }
        let forms = HanForms::of(spans.iter().flat_map(|span| span.text.chars()));
        let best_first = |fonts: Vec<Font>| {
            let suits = |font: &Font| forms.is_some_and(|forms| forms.are_in(&font.face()));
            let (best, others): (Vec<_>, Vec<_>) = fonts.into_iter().partition(suits);
            [best, others].concat()
        };
        let mut fonts = best_first(self.shared.fallbacks.clone());
        let mut shaper = lock(&self.shared.idle).pop().unwrap_or_default();
        let mut shaped = shaper.shape(spans, width, self.hyphenation, &self.fonts, &fonts);
        if let Some(installed) = &self.shared.installed
            && !shaped.missing.is_empty()
        {
            let mut found = Vec::new();
            let printable = shaped.missing.iter().filter(|c| !c.is_control());
            for font in printable.filter_map(|&character| installed.font_for(character, forms)) {
                if !found.contains(&font) {
                    found.push(font);
                }
            }
            fonts.extend(best_first(found));
            shaped = shaper.shape(spans, width, self.hyphenation, &self.fonts, &fonts);
        }
        lock(&self.shared.idle).push(shaper);
        shaped
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("no holder panics")
}
