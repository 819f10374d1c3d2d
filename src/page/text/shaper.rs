//! From styled text to lines of glyphs, by way of parley.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use parley::fontique::{FontInfoOverride, Language};
use parley::{
    BaseDirection, BreakReason, FontContext, FontFamily, FontFamilyName, FontWeight, Layout,
    LayoutContext, OverflowWrap, Run, StyleProperty,
};

use super::han::HanForms;
use super::hyphenation::Hyphenation;
use super::own_fonts::OwnFonts;
use super::style::Span;
use crate::page::font::{Font, Glyph, GlyphRun};
use crate::page::frame::{Frame, Item};
use crate::page::geometry::{Point, Size};
use crate::page::length::Length;
use crate::page::meaning::Meaning;

/// Text broken into lines.
#[derive(Default)]
pub struct Shaped {
    /// Each is as wide as its words, with its capitals midway between its top and bottom.
    pub lines: Vec<Frame>,
    pub right_to_left: bool,
    /// Whether a word was too long for a line of its own.
    pub broke_a_word: bool,
    /// The characters that no font had.
    pub missing: Vec<char>,
}

/// Parley's working state, for one thread at a time. A glyph's brush is the index of its span.
#[derive(Default)]
pub struct Shaper {
    fonts: FontContext,
    layouts: LayoutContext<usize>,
    /// Each is registered as a family of its own, named by its index here.
    registered: Vec<Font>,
}

/// The glyphs for the least stretch of text that cannot be divided.
struct Cluster {
    /// Where its run starts. A run has one font and one direction.
    run: usize,
    right_to_left: bool,
    font: usize,
    span: usize,
    text: Range<usize>,
    glyphs: Vec<parley::Glyph>,
}

impl Shaper {
    /// Sets `spans` in `fonts` and then `fallbacks`, wrapping at `width` if there is one.
    pub fn shape(
        &mut self,
        spans: &[Span],
        width: Option<Length>,
        hyphenation: Option<Hyphenation>,
        fonts: &OwnFonts,
        fallbacks: &[Font],
    ) -> Shaped {
        let (mut text, mut ranges) = join(spans);
        // The slack lets text fit a width that was measured from it.
        let width = width.map(|width| width.to_pt().max(0.0) as f32 + 0.002);
        let (mut done, mut broke_a_word) = (0, false);
        // Parley has no hyphens, so each is put in the text, which is then set again.
        let layout = loop {
            let mut layout =
                self.lay_out(&text, spans.iter().zip(ranges.clone()), fonts, fallbacks);
            layout.break_all_lines(width);
            let rules = hyphenation.zip(width);
            let Some(split) =
                rules.and_then(|(rules, width)| rules.next_split(&text, &layout, width, done))
            else {
                break layout;
            };
            text.insert(split.at, '-');
            let ends = ranges
                .iter_mut()
                .flat_map(|range| [&mut range.start, &mut range.end]);
            ends.filter(|end| **end >= split.at)
                .for_each(|end| *end += 1);
            (done, broke_a_word) = (split.at + 1, broke_a_word || split.is_forced);
        };

        let mut shaped = Shaped {
            broke_a_word,
            right_to_left: layout.is_rtl(),
            ..Shaped::default()
        };
        for line in layout.lines() {
            let range = line.text_range();
            let words = text.get(range.clone()).unwrap_or_default().trim_end();
            let mut clusters: Vec<_> = line.runs().flat_map(|run| self.clusters(run)).collect();
            let last_span = clusters
                .last()
                .map_or(spans.len() - 1, |cluster| cluster.span);
            clusters.retain(|cluster| cluster.text.start < range.start + words.len());
            for cluster in
                clusters.extract_if(.., |cluster| cluster.glyphs.iter().any(|g| g.id == 0))
            {
                let font = &self.registered[cluster.font];
                let lacking = text[cluster.text]
                    .chars()
                    .filter(|&c| font.glyph(c).is_none());
                shaped.missing.extend(lacking);
            }
            shaped.broke_a_word |= line.break_reason() == BreakReason::Emergency;
            shaped
                .lines
                .push(self.draw(&text, spans, &clusters, last_span, fonts));
        }
        shaped
    }

    fn lay_out<'a>(
        &mut self,
        text: &str,
        spans: impl Iterator<Item = (&'a Span, Range<usize>)>,
        fonts: &OwnFonts,
        fallbacks: &[Font],
    ) -> Layout<usize> {
        let mut properties = Vec::new();
        for (index, (span, range)) in spans.enumerate() {
            let weight = fonts.primary(span.style.face).shaping_weight();
            let fonts = fonts.in_order(span.style.face).chain(fallbacks);
            let families: Vec<_> = fonts.map(|font| self.family(font)).collect();
            let size = span.style.size.to_pt();
            let own = [
                StyleProperty::FontFamily(FontFamily::List(Cow::Owned(families))),
                StyleProperty::FontWeight(FontWeight::new(weight)),
                StyleProperty::FontSize(size as f32),
                StyleProperty::LetterSpacing((size * span.style.tracking) as f32),
                StyleProperty::Brush(index),
            ];
            properties.extend(own.map(|property| (property, range.clone())));
        }
        let mut builder = self
            .layouts
            .ranged_builder(&mut self.fonts, text, 1.0, false);
        builder.set_base_direction(direction(text));
        builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::Anywhere));
        let forms = HanForms::of(text.chars());
        let language = forms.and_then(|forms| Language::parse(forms.language()).ok());
        builder.push_default(StyleProperty::Locale(language));
        for (property, range) in properties {
            builder.push(property, range);
        }
        builder.build(text)
    }

    fn family(&mut self, font: &Font) -> FontFamilyName<'static> {
        let known = self.registered.iter().position(|known| known == font);
        let name = known.unwrap_or(self.registered.len()).to_string();
        if known.is_none() {
            let info = FontInfoOverride {
                family_name: Some(&name),
                ..Default::default()
            };
            let collection = &mut self.fonts.collection;
            collection.register_fonts(font.data().data.clone(), Some(info));
            self.registered.push(font.clone());
        }
        FontFamilyName::Named(name.into())
    }

    /// A run's clusters from left to right.
    fn clusters(&mut self, run: Run<'_, usize>) -> Vec<Cluster> {
        let known = self
            .registered
            .iter()
            .position(|font| font.data() == run.font());
        let Some(font) = known.or_else(|| {
            self.registered.push(Font::new(run.font().clone())?);
            Some(self.registered.len() - 1)
        }) else {
            return Vec::new();
        };
        let mut clusters: Vec<Cluster> = Vec::new();
        for cluster in run.clusters() {
            match clusters.last_mut() {
                Some(last) if cluster.is_ligature_continuation() => {
                    last.text.end = cluster.text_range().end;
                }
                _ => clusters.push(Cluster {
                    run: run.text_range().start,
                    right_to_left: run.is_rtl(),
                    font,
                    span: cluster.style().brush,
                    text: cluster.text_range(),
                    glyphs: cluster.glyphs().collect(),
                }),
            }
        }
        if run.is_rtl() {
            clusters.reverse();
        }
        clusters
    }

    /// One line. An empty one takes its height from `last_span`.
    fn draw(
        &self,
        text: &str,
        spans: &[Span],
        clusters: &[Cluster],
        last_span: usize,
        fonts: &OwnFonts,
    ) -> Frame {
        let tallest = clusters
            .iter()
            .map(|cluster| spans[cluster.span].style)
            .reduce(|a, b| {
                if b.line_height() > a.line_height() {
                    b
                } else {
                    a
                }
            })
            .unwrap_or(spans[last_span].style);
        let height = tallest.line_height();
        let baseline = (height + tallest.size * fonts.primary(tallest.face).cap_height()) / 2.0;

        let mut line = Frame::default();
        let mut x = Length::ZERO;
        for alike in clusters.chunk_by(|a, b| (a.run, a.span) == (b.run, b.span)) {
            let span = &spans[alike[0].span];
            let run = self.glyph_run(text, span, alike);
            let (width, run) = (run.width, Item::Text(Arc::new(run)));
            if let Some(link) = &span.link {
                let mut words = Frame::new(Size::new(width, height));
                words.push(Point::new(Length::ZERO, baseline), run);
                let words = words.means(Meaning::Link(link.clone()));
                line.place(Point::new(x, Length::ZERO), words);
            } else {
                line.push(Point::new(x, baseline), run);
            }
            x += width;
        }
        line.with_size(Size::new(x, height)).with_baseline(baseline)
    }

    fn glyph_run(&self, text: &str, span: &Span, clusters: &[Cluster]) -> GlyphRun {
        let (first, last) = (&clusters[0], &clusters[clusters.len() - 1]);
        let range = first.text.start.min(last.text.start)..first.text.end.max(last.text.end);
        let font = self.registered[first.font].clone();
        let space = font.glyph(' ');
        let points = |value: f32| Length::pt(value.into());
        let mut glyphs = Vec::new();
        let mut pen = Length::ZERO;
        for cluster in clusters {
            let within = |byte: usize| (byte - range.start) as u32;
            for glyph in &cluster.glyphs {
                let id = glyph.id as u16;
                // Joiners and direction marks are shaped as spaces of no width.
                if Some(id) != space || glyph.advance != 0.0 {
                    let at = Point::new(pen + points(glyph.x), points(glyph.y));
                    glyphs.push(Glyph {
                        id,
                        at,
                        advance: points(glyph.advance),
                        text: within(cluster.text.start)..within(cluster.text.end),
                    });
                }
                pen += points(glyph.advance);
            }
        }
        let (size, color) = (span.style.size, span.style.color);
        GlyphRun {
            font,
            size,
            color,
            width: pen,
            text: text[range].into(),
            right_to_left: first.right_to_left,
            glyphs,
        }
    }
}

/// The spans as one string, without the characters that must never show, and where each lies in it.
fn join(spans: &[Span]) -> (String, Vec<Range<usize>>) {
    const SOFT_HYPHEN: char = '\u{ad}';
    const BYTE_ORDER_MARK: char = '\u{feff}';
    let mut text = String::new();
    let ranges = spans.iter().map(|span| {
        let start = text.len();
        let shown = span
            .text
            .chars()
            .filter(|c| !matches!(*c, '\r' | SOFT_HYPHEN | BYTE_ORDER_MARK));
        text.extend(shown.map(|c| if c == '\t' { ' ' } else { c }));
        start..text.len()
    });
    let ranges = ranges.collect();
    (text, ranges)
}

/// The direction of most of the letters. Going by the first letter would turn an English
/// sentence round whenever it began with an Arabic or Hebrew name.
fn direction(text: &str) -> BaseDirection {
    let letters = || text.chars().filter(|c| c.is_alphabetic());
    let leftward = letters()
        .filter(|c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'))
        .count();
    if leftward * 2 > letters().count() {
        BaseDirection::Rtl
    } else {
        BaseDirection::Ltr
    }
}
