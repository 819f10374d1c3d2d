//! The tree of tags that a screen reader follows.
//!
//! Only the latest branch is held, since nothing else can be continued. Every other element is
//! packed away as soon as something follows it, so a long document takes no more memory to tag.

use std::io::Write;
use std::sync::Arc;

use lopdf::{Dictionary, Object, ObjectId, dictionary};

use super::marking::{Part, Step};
use super::navigation::LinkArea;
use super::packed::{Packed, write_text};
use crate::page::Meaning;

const HEADINGS: [&str; 6] = ["H1", "H2", "H3", "H4", "H5", "H6"];
const IN_MEMORY: &str = "writing to memory cannot fail";

struct Element {
    id: u32,
    parent: u32,
    tag: &'static str,
    /// The page that it starts on.
    page: usize,
    language: Arc<str>,
    /// As PDF: the items of its array of children, and its other entries.
    children: Vec<u8>,
    entries: Vec<u8>,
}

pub struct Structure {
    packed: Packed,
    root: u32,
    /// The document, its last child, the last child of that, and so on.
    branch: Vec<Element>,
    /// How much of the branch is open, and the language there.
    depth: usize,
    language: Arc<str>,
    /// The ranks of the headings that the next one may come under.
    ranks: Vec<u8>,
    /// For each page so far, the array that gives the element of each stretch of its content.
    owners: Vec<u32>,
    pub links: Vec<LinkArea>,
    /// Their elements, which wait to hear whether they lead anywhere.
    link_elements: Vec<Element>,
}

/// The first objects of a file are its pages.
pub fn page_id(index: usize) -> ObjectId {
    (index as u32 + 1, 0)
}

impl Structure {
    pub fn new(pages: usize, language: &str) -> Self {
        let mut packed = Packed::starting_at(page_id(pages).0);
        let root = packed.new_id();
        let document = Element {
            id: packed.new_id(),
            parent: root,
            tag: "Document",
            page: 0,
            language: language.into(),
            children: Vec::new(),
            entries: Vec::new(),
        };
        Self {
            packed,
            root,
            language: document.language.clone(),
            branch: vec![document],
            depth: 1,
            ranks: Vec::new(),
            owners: Vec::new(),
            links: Vec::new(),
            link_elements: Vec::new(),
        }
    }

    /// The first object number that it has not taken.
    pub fn next_id(&self) -> u32 {
        self.packed.next_id()
    }

    pub fn add_page(&mut self, steps: Vec<Step>) {
        let (page, id) = (self.owners.len(), self.packed.new_id());
        let (mut outside, mut owners, mut count) = (Vec::new(), b"[".to_vec(), 0);
        for step in steps {
            match step {
                Step::Enter(part) => {
                    outside.push((self.depth, self.language.clone()));
                    self.enter(part);
                }
                Step::Leave => {
                    (self.depth, self.language) = outside.pop().expect("a part was entered");
                }
                Step::Content => {
                    let depth = self.depth;
                    self.make_room_for(CONTENT);
                    if self.branch[self.depth - 1].language != self.language {
                        self.open("Span", false);
                    }
                    self.pack_closed();
                    let owner = self.innermost();
                    if owner.page == page {
                        write!(owner.children, "{count} ")
                    } else {
                        let page = page_id(page).0;
                        write!(owner.children, "<</Type/MCR/Pg {page} 0 R/MCID {count}>>")
                    }
                    .and_then(|()| write!(owners, "{} 0 R ", owner.id))
                    .expect(IN_MEMORY);
                    (self.depth, count) = (depth, count + 1);
                }
            }
        }
        owners.push(b']');
        self.packed.add(id, &[&owners]);
        self.owners.push(id);
    }

    fn enter(&mut self, part: Part) {
        let tag = match &part.meaning {
            Meaning::Language(language) => return self.language = language.clone(),
            Meaning::Decoration | Meaning::Foot => return,
            Meaning::Section => "Sect",
            Meaning::Block => "Div",
            Meaning::Heading(rank) => self.heading(*rank),
            Meaning::Paragraph => "P",
            Meaning::ListItem => "LI",
            Meaning::Marker => "Lbl",
            Meaning::ContentsEntry => "TOCI",
            Meaning::Table => "Table",
            Meaning::Row => "TR",
            Meaning::ColumnHead | Meaning::RowHead => "TH",
            Meaning::Cell => "TD",
            Meaning::Figure(_) => "Figure",
            Meaning::Caption => "Caption",
            Meaning::Link(_) => "Link",
        };
        self.make_room_for(tag);
        self.open(tag, part.continues);
        let (page, element) = (self.owners.len(), &mut self.branch[self.depth - 1]);
        let entries = &mut element.entries;
        match part.meaning {
            Meaning::ColumnHead => entries.extend(b"/A<</O/Table/Scope/Column>>"),
            Meaning::RowHead => entries.extend(b"/A<</O/Table/Scope/Row>>"),
            Meaning::Figure(_) => {
                let [left, bottom, right, top] = part.area.map(|edge| edge.round() as i32);
                write!(
                    entries,
                    "/A<</O/Layout/BBox[{left} {bottom} {right} {top}]>>/Alt"
                )
                .expect(IN_MEMORY);
                write_text(entries, &part.words);
            }
            Meaning::Link(link) => self.links.push(LinkArea {
                link,
                page,
                area: part.area,
                words: part.words,
            }),
            _ => {}
        }
    }

    /// A heading is one level below the last that outranks it, so that no level is skipped.
    fn heading(&mut self, rank: u8) -> &'static str {
        self.ranks.retain(|&above| above < rank);
        self.ranks.push(rank);
        HEADINGS[self.ranks.len().min(HEADINGS.len()) - 1]
    }

    fn innermost(&mut self) -> &mut Element {
        &mut self.branch[self.depth - 1]
    }

    fn make_room_for(&mut self, child: &str) {
        while let Some((tag, joins)) = between(self.innermost().tag, child) {
            self.open(tag, joins);
        }
    }

    /// Opens a new element, or else the one that was closed last if it `joins` that.
    fn open(&mut self, tag: &'static str, joins: bool) {
        let is_alike = |last: &Element| last.tag == tag && last.language == self.language;
        if !(joins && self.branch.get(self.depth).is_some_and(is_alike)) {
            self.pack_closed();
            let (id, language) = (self.packed.new_id(), self.language.clone());
            let (parent, mut entries) = (self.innermost(), Vec::new());
            write!(parent.children, "{id} 0 R ").expect(IN_MEMORY);
            if parent.language != language {
                entries.extend(b"/Lang");
                write_text(&mut entries, &language);
            }
            let parent = parent.id;
            self.branch.push(Element {
                id,
                parent,
                tag,
                page: self.owners.len(),
                language,
                children: Vec::new(),
                entries,
            });
        }
        self.depth += 1;
    }

    fn pack_closed(&mut self) {
        for element in self.branch.drain(self.depth..) {
            match element.tag {
                "Link" => self.link_elements.push(element),
                _ => element.pack(&mut self.packed),
            }
        }
    }

    /// Joins the tree to a file that has its pages, and the annotation of each link that leads
    /// anywhere.
    pub fn finish(
        mut self,
        pdf: &mut lopdf::Document,
        annotations: &[Option<ObjectId>],
    ) -> lopdf::Result<Packed> {
        let document = self.branch[0].id;
        self.depth = 0;
        self.pack_closed();
        self.link_elements.sort_by_key(|element| element.id);

        let mut parents = Vec::new();
        let mut own = |owned: &mut Dictionary, key: &str, owner: u32| {
            let number = parents.len() as i64 / 2;
            owned.set(key, number);
            parents.extend([number.into(), Object::from((owner, 0))]);
        };
        for (index, &owners) in self.owners.iter().enumerate() {
            let page = pdf.get_dictionary_mut(page_id(index))?;
            page.set("Tabs", "S");
            own(page, "StructParents", owners);
        }
        for (mut element, annotation) in self.link_elements.into_iter().zip(annotations) {
            if let Some(id) = annotation {
                own(pdf.get_dictionary_mut(*id)?, "StructParent", element.id);
                write!(element.children, "<</Type/OBJR/Obj {} 0 R>>", id.0).expect(IN_MEMORY);
            } else {
                element.tag = "Span";
            }
            element.pack(&mut self.packed);
        }
        let root = dictionary! {
            "Type" => "StructTreeRoot",
            "K" => (document, 0),
            "ParentTreeNextKey" => parents.len() as i64 / 2,
            "ParentTree" => pdf.add_object(dictionary! { "Nums" => parents }),
        };
        pdf.set_object((self.root, 0), root);
        let catalog = pdf.catalog_mut()?;
        catalog.set("StructTreeRoot", (self.root, 0));
        catalog.set("MarkInfo", dictionary! { "Marked" => true });
        Ok(self.packed)
    }
}

impl Element {
    fn pack(self, packed: &mut Packed) {
        let (tag, parent, page) = (self.tag, self.parent, page_id(self.page).0);
        let start = format!("<</Type/StructElem/S/{tag}/P {parent} 0 R/Pg {page} 0 R/K[");
        let parts: [&[u8]; _] = [start.as_bytes(), &self.children, b"]", &self.entries, b">>"];
        packed.add(self.id, &parts);
    }
}

/// Stands for a stretch of the page itself, where a tag might.
const CONTENT: &str = "";

/// The element that PDF wants between a parent and a child, and whether an earlier one will do.
fn between(parent: &str, child: &str) -> Option<(&'static str, bool)> {
    match (parent, child) {
        ("L", "LI") | ("LI", "Lbl") | ("TOC", "TOCI") | ("Table", "TR") | ("TR", "TH" | "TD") => {
            None
        }
        ("LI", _) => Some(("LBody", true)),
        ("Table", _) => Some(("TR", true)),
        ("TR", _) => Some(("TD", false)),
        (_, "LI") => Some(("L", true)),
        (_, "TOCI") => Some(("TOC", true)),
        (_, "TR" | "TH" | "TD") => Some(("Table", true)),
        ("Document" | "Sect" | "Div" | "LBody" | "TOCI", CONTENT | "Link") => Some(("P", false)),
        _ => None,
    }
}
