//! Links and bookmarks.

use std::collections::HashMap;
use std::sync::Arc;

use lopdf::{Dictionary, Object, ObjectId, dictionary, text_string};

use super::resources::Marks;
use super::units::{rectangle, xy};
use crate::page::{Bookmark, Item, Length, Link, Point};

/// The anchors and links of the pages seen so far.
#[derive(Default)]
pub struct Navigation {
    /// The first page of each bound part.
    parts: Vec<usize>,
    /// The page and place where each name first occurs in each part.
    anchors: HashMap<(usize, Arc<str>), (usize, [f32; 2])>,
    /// For each page, the area and target of each link.
    links: Vec<Vec<(Object, Arc<Link>)>>,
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

    pub fn add_page(&mut self, height: Length, marks: Marks) {
        let mut links = Vec::new();
        for (transform, mark) in marks {
            match mark {
                Item::Anchor(name) => {
                    let place = xy(transform.apply(Point::ZERO), height);
                    self.anchors
                        .entry((self.part_of(self.links.len()), name))
                        .or_insert((self.links.len(), place));
                }
                Item::Link(size, link) => {
                    links.push((rectangle(transform.bounds(size.into()), height), link));
                }
                _ => {}
            }
        }
        self.links.push(links);
    }

    pub fn add_links(&self, pdf: &mut lopdf::Document, pages: &[ObjectId]) -> lopdf::Result<()> {
        for (index, (&page, links)) in pages.iter().zip(&self.links).enumerate() {
            let annotations = links
                .iter()
                .filter_map(|(area, link)| self.annotation(area, link, self.part_of(index), pages));
            let annotations: Vec<Object> = annotations
                .map(|link| pdf.add_object(link).into())
                .collect();
            if !annotations.is_empty() {
                pdf.get_dictionary_mut(page)?.set("Annots", annotations);
            }
        }
        Ok(())
    }

    fn annotation(
        &self,
        area: &Object,
        link: &Link,
        part: usize,
        pages: &[ObjectId],
    ) -> Option<Dictionary> {
        let no_border = vec![Object::Integer(0); 3];
        let mut annotation =
            dictionary! { "Subtype" => "Link", "Rect" => area.clone(), "Border" => no_border };
        match link {
            Link::Anchor(name) => {
                let (page, [_, top]) = *self.anchors.get(&(part, name.as_str().into()))?;
                annotation.set("Dest", destination(pages[page], top.into()));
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
