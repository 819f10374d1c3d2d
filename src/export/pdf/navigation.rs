//! Links and bookmarks.

use std::collections::HashMap;
use std::sync::Arc;

use lopdf::{Dictionary, Object, ObjectId, dictionary, text_string};

use super::structure::page_id;
use super::units::{rectangle, xy};
use crate::page::{Bookmark, Length, Link, Point};

/// A place to click.
pub struct LinkArea {
    pub link: Link,
    pub page: usize,
    pub area: [f32; 4],
    pub words: String,
}

/// The anchors of the pages seen so far.
#[derive(Default)]
pub struct Navigation {
    /// The first page of each bound part.
    parts: Vec<usize>,
    pages: usize,
    /// The page and height where each name first occurs in each part.
    anchors: HashMap<(usize, Arc<str>), (usize, f32)>,
}

impl Navigation {
    pub fn new(parts: &[usize]) -> Self {
        Self {
            parts: parts.to_vec(),
            ..Self::default()
        }
    }

    fn part_of(&self, page: usize) -> usize {
        self.parts.partition_point(|&start| start <= page)
    }

    pub fn add_page(&mut self, height: Length, anchors: Vec<(Arc<str>, Point)>) {
        for (name, at) in anchors {
            let [_, top] = xy(at, height);
            let key = (self.part_of(self.pages), name);
            self.anchors.entry(key).or_insert((self.pages, top));
        }
        self.pages += 1;
    }

    /// Returns the annotation of each link, if it leads anywhere.
    pub fn add_links(
        &self,
        pdf: &mut lopdf::Document,
        links: &[LinkArea],
    ) -> lopdf::Result<Vec<Option<ObjectId>>> {
        let mut all = Vec::new();
        for on_a_page in links.chunk_by(|a, b| a.page == b.page) {
            let add = |link| self.annotation(link).map(|link| pdf.add_object(link));
            let ids = Vec::from_iter(on_a_page.iter().map(add));
            let annotations = Vec::from_iter(ids.iter().flatten().map(|&id| Object::from(id)));
            if !annotations.is_empty() {
                let page = pdf.get_dictionary_mut(page_id(on_a_page[0].page))?;
                page.set("Annots", annotations);
            }
            all.extend(ids);
        }
        Ok(all)
    }

    fn annotation(&self, link: &LinkArea) -> Option<Dictionary> {
        let mut annotation = dictionary! {
            "Type" => "Annot",
            "Subtype" => "Link",
            "Rect" => rectangle(link.area),
            "Border" => vec![Object::Integer(0); 3],
            "Contents" => text_string(&link.words),
        };
        match &link.link {
            Link::Anchor(name) => {
                let key = (self.part_of(link.page), name.as_str().into());
                let (page, top) = *self.anchors.get(&key)?;
                annotation.set("Dest", destination(page_id(page), top.into()));
            }
            Link::Url(url) => {
                let url = Object::string_literal(url.as_str());
                annotation.set("A", dictionary! { "S" => "URI", "URI" => url });
            }
        }
        Some(annotation)
    }
}

/// A height on a page, shown at whatever zoom the reader has chosen.
fn destination(page: ObjectId, top: Object) -> Vec<Object> {
    vec![page.into(), "XYZ".into(), Object::Null, top, Object::Null]
}

pub fn add_bookmarks(
    pdf: &mut lopdf::Document,
    bookmarks: &[Bookmark],
    pages: &[ObjectId],
) -> lopdf::Result<()> {
    if !bookmarks.is_empty() {
        let root = pdf.new_object_id();
        add_outline(
            pdf,
            root,
            dictionary! { "Type" => "Outlines" },
            bookmarks,
            pages,
        );
        let catalog = pdf.catalog_mut()?;
        catalog.set("Outlines", root);
        catalog.set("PageMode", "UseOutlines");
    }
    Ok(())
}

/// Stores `entry` as object `id` with its children, all open, and counts its descendants.
fn add_outline(
    pdf: &mut lopdf::Document,
    id: ObjectId,
    mut entry: Dictionary,
    children: &[Bookmark],
    pages: &[ObjectId],
) -> i64 {
    let ids: Vec<_> = children.iter().map(|_| pdf.new_object_id()).collect();
    let mut descendants = 0;
    for (index, bookmark) in children.iter().enumerate() {
        let mut child = dictionary! { "Title" => text_string(&bookmark.title), "Parent" => id };
        if let Some(&page) = pages.get(bookmark.page) {
            child.set("Dest", destination(page, Object::Null));
        }
        if let Some(&previous) = ids[..index].last() {
            child.set("Prev", previous);
        }
        if let Some(&next) = ids.get(index + 1) {
            child.set("Next", next);
        }
        descendants += 1 + add_outline(pdf, ids[index], child, &bookmark.children, pages);
    }
    if let (Some(&first), Some(&last)) = (ids.first(), ids.last()) {
        entry.set("First", first);
        entry.set("Last", last);
        entry.set("Count", descendants);
    }
    pdf.set_object(id, entry);
    descendants
}
