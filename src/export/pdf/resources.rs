//! Numbers the fonts, glyphs and symbols of a document in the order that its pages use them.

use std::collections::HashMap;
use std::sync::Arc;

use super::fonts::Subset;
use crate::page::{Font, Frame, Item, Symbol, Transform};

/// The anchors and links in a frame, each with the transform that places it.
pub type Marks = Vec<(Transform, Item)>;

#[derive(Default)]
pub struct Resources {
    pub fonts: Vec<Subset>,
    /// Each comes after the symbols that it contains.
    pub symbols: Vec<Arc<Symbol>>,
    known: HashMap<u64, (usize, Marks)>,
}

impl Resources {
    /// Takes in what a drawn frame uses, and returns its marks.
    pub fn add(&mut self, frame: &Frame) -> Marks {
        let mut marks = Marks::new();
        self.walk(frame, Transform::IDENTITY, &mut marks);
        marks
    }

    pub fn subset(&self, font: &Font) -> &Subset {
        let subset = self.fonts.iter().find(|subset| subset.font == *font);
        subset.expect("fonts are added before they are drawn")
    }

    pub fn symbol_number(&self, symbol: &Symbol) -> usize {
        self.known[&symbol.id].0
    }

    fn walk(&mut self, frame: &Frame, outer: Transform, marks: &mut Marks) {
        for (at, item) in frame.items() {
            let here = Transform::translate(*at).then(outer);
            match item {
                Item::Text(run) if !run.glyphs.is_empty() => self.subset_mut(&run.font).add(run),
                Item::Frame(frame) => self.walk(frame, here, marks),
                Item::Group(group) => self.walk(&group.frame, group.transform.then(here), marks),
                Item::Symbol(symbol) => {
                    if !self.known.contains_key(&symbol.id) {
                        let own = self.add(&symbol.frame);
                        self.known.insert(symbol.id, (self.symbols.len(), own));
                        self.symbols.push(symbol.clone());
                    }
                    let (_, own) = &self.known[&symbol.id];
                    marks.extend(
                        own.iter()
                            .map(|(inner, mark)| (inner.then(here), mark.clone())),
                    );
                }
                Item::Anchor(_) | Item::Link(..) => marks.push((here, item.clone())),
                Item::Text(_) | Item::Shape(_) | Item::Deferred(_) => {}
            }
        }
    }

    fn subset_mut(&mut self, font: &Font) -> &mut Subset {
        let known = self.fonts.iter().position(|subset| subset.font == *font);
        let number = known.unwrap_or(self.fonts.len());
        if known.is_none() {
            self.fonts.push(Subset::new(font.clone(), number));
        }
        &mut self.fonts[number]
    }
}
