//! Numbers the fonts, glyphs, bitmaps and symbols of a document in the order that its pages use them.

use std::collections::HashMap;
use std::sync::Arc;

use super::fonts::{Embedded, Spelling, Subset};
use super::redrawn::Redrawn;
use crate::export::error::ExportError;
use crate::page::{Bitmap, Frame, GlyphRun, Item, Point, Symbol, Transform};

/// What a frame was found to hold.
#[derive(Default)]
pub struct Found {
    pub anchors: Vec<(Arc<str>, Point)>,
    has_text: bool,
}

#[derive(Default)]
pub struct Resources {
    subsets: Vec<Subset>,
    redrawn: Vec<Redrawn>,
    /// Each comes after the symbols that it contains.
    pub symbols: Vec<Arc<Symbol>>,
    pub bitmaps: Vec<Bitmap>,
    known: HashMap<u64, (usize, Found)>,
}

impl Resources {
    /// Takes in what a drawn frame uses.
    pub fn add(&mut self, frame: &Frame) -> Found {
        let mut found = Found::default();
        self.walk(frame, Transform::IDENTITY, &mut found);
        found
    }

    pub fn spell(&self, run: &GlyphRun) -> Spelling<'_> {
        let subset = self.subsets.iter().find(|subset| subset.font == run.font);
        let redrawn = self.redrawn.iter().find(|redrawn| redrawn.font == run.font);
        (subset.filter(|_| Subset::suits(run)))
            .and_then(|subset| subset.spell(run))
            .or_else(|| Some(redrawn?.spell(run)))
            .expect("text is added before it is drawn")
    }

    pub fn embed_fonts(&self) -> Result<Vec<Embedded>, ExportError> {
        let subsets = self.subsets.iter().map(Subset::embed);
        let redrawn = self.redrawn.iter().map(Redrawn::embed);
        subsets.chain(redrawn).collect()
    }

    /// A symbol's number, and whether it has any text.
    pub fn symbol(&self, symbol: &Symbol) -> (usize, bool) {
        let (number, found) = &self.known[&symbol.id];
        (*number, found.has_text)
    }

    pub fn bitmap_number(&self, bitmap: &Bitmap) -> usize {
        let number = self.bitmaps.iter().position(|known| known == bitmap);
        number.expect("a bitmap is added before it is drawn")
    }

    fn walk(&mut self, frame: &Frame, outer: Transform, found: &mut Found) {
        for (at, item) in frame.items() {
            let here = Transform::translate(*at).then(outer);
            match item {
                Item::Text(run) if !run.glyphs.is_empty() => {
                    found.has_text = true;
                    self.add_text(run);
                }
                Item::Bitmap(_, bitmap) => {
                    find_or_add(
                        &mut self.bitmaps,
                        |known| known == bitmap,
                        |_| bitmap.clone(),
                    );
                }
                Item::Frame(frame) => self.walk(frame, here, found),
                Item::Group(group) => self.walk(&group.frame, group.transform.then(here), found),
                Item::Symbol(symbol) => {
                    if !self.known.contains_key(&symbol.id) {
                        let own = self.add(&symbol.frame);
                        self.known.insert(symbol.id, (self.symbols.len(), own));
                        self.symbols.push(symbol.clone());
                    }
                    let (_, own) = &self.known[&symbol.id];
                    let placed = |(name, at): &(Arc<str>, Point)| (name.clone(), here.apply(*at));
                    found.anchors.extend(own.anchors.iter().map(placed));
                    found.has_text |= own.has_text;
                }
                Item::Anchor(name) => found.anchors.push((name.clone(), here.apply(Point::ZERO))),
                Item::Text(_) | Item::Shape(_) | Item::Deferred(_) => {}
            }
        }
    }

    fn add_text(&mut self, run: &GlyphRun) {
        if Subset::suits(run) {
            let subset = find_or_add(
                &mut self.subsets,
                |subset| subset.font == run.font,
                |number| Subset::new(run.font.clone(), number),
            );
            subset.add(run);
            if subset.spell(run).is_some() {
                return;
            }
        }
        let redrawn = find_or_add(
            &mut self.redrawn,
            |redrawn| redrawn.font == run.font,
            |number| Redrawn::new(run.font.clone(), number),
        );
        redrawn.add(run);
    }
}

fn find_or_add<T>(
    items: &mut Vec<T>,
    is_wanted: impl Fn(&T) -> bool,
    new: impl FnOnce(usize) -> T,
) -> &mut T {
    let number = items.iter().position(is_wanted).unwrap_or(items.len());
    if number == items.len() {
        items.push(new(number));
    }
    &mut items[number]
}
