//! Reads a PDF by its tags, as a screen reader does, and asserts what PDF/UA asks of them.

use std::collections::{BTreeMap, BTreeSet};

use lopdf::content::Content;
use lopdf::{Dictionary, Document, Object, ObjectId, decode_text_string};

#[derive(Debug)]
pub struct Element {
    pub tag: String,
    pub language: String,
    /// Its own text, or a figure's description.
    pub words: String,
    pub children: Vec<Element>,
}

impl Element {
    /// Itself and all below it, in reading order.
    pub fn all(&self) -> Vec<&Self> {
        let below = self.children.iter().flat_map(Self::all);
        [self].into_iter().chain(below).collect()
    }

    /// A line for each element that has words: its tag and those words.
    pub fn lines(&self) -> Vec<String> {
        let spoken = self.all().into_iter().filter(|each| !each.words.is_empty());
        Vec::from_iter(spoken.map(|each| format!("{}: {}", each.tag, each.words.trim_end())))
    }
}

/// The whole document.
pub fn read(bytes: &[u8]) -> Element {
    let pdf = Document::load_mem(bytes).unwrap();
    let catalog = pdf.catalog().unwrap();
    let marked = pdf.get_dict_in_dict(catalog, b"MarkInfo").unwrap();
    assert!(marked.get(b"Marked").unwrap().as_bool().unwrap());
    let metadata = catalog.get_deref(b"Metadata", &pdf).unwrap();
    let metadata = str::from_utf8(&metadata.as_stream().unwrap().content).unwrap();
    assert!(metadata.contains("<pdfuaid:part>1<") && !metadata.contains("x-default\"><"));

    let root_id = reference(catalog, b"StructTreeRoot");
    let root = pdf.get_dictionary(root_id).unwrap();
    let parents = pdf.get_dict_in_dict(root, b"ParentTree").unwrap();
    let parents = parents.get(b"Nums").unwrap().as_array().unwrap().chunks(2);
    let mut reader = Reader {
        pdf: &pdf,
        parents: (parents.map(|pair| (pair[0].as_i64().unwrap(), &pair[1]))).collect(),
        unread: BTreeMap::new(),
        links: BTreeSet::new(),
    };
    pdf.page_iter().for_each(|page| reader.add_page(page));
    let language = decode_text_string(catalog.get(b"Lang").unwrap()).unwrap();
    let document = reader.element(reference(root, b"K"), root_id, &language);
    assert!(reader.unread.is_empty(), "no tag has {:?}", reader.unread);
    assert!(reader.links.is_empty(), "a link has no tag");

    let levels = document.all().into_iter();
    let levels = levels.filter_map(|each| each.tag.strip_prefix('H')?.parse::<u8>().ok());
    levels.fold(0, |last, level| {
        assert!(level <= last + 1, "H{level} follows H{last}");
        level
    });
    document
}

struct Reader<'a> {
    pdf: &'a Document,
    parents: BTreeMap<i64, &'a Object>,
    /// What no element has claimed yet: the text of each stretch of content, and annotations.
    unread: BTreeMap<(ObjectId, i64), String>,
    links: BTreeSet<ObjectId>,
}

impl Reader<'_> {
    fn add_page(&mut self, page: ObjectId) {
        let pdf = self.pdf;
        let annotations = pdf.get_dictionary(page).unwrap().get(b"Annots");
        let annotations = annotations.iter().flat_map(|all| all.as_array().unwrap());
        (self.links).extend(annotations.map(|each| each.as_reference().unwrap()));

        let (mut nesting, mut content, mut font) = (Vec::new(), None, Vec::new());
        for step in pdf.get_and_decode_page_content(page).unwrap().operations {
            match step.operator.as_str() {
                "q" => nesting.push("Q"),
                "BT" => nesting.push("ET"),
                "BMC" | "BDC" => {
                    assert!(!nesting.contains(&"EMC"));
                    nesting.push("EMC");
                    let properties = step.operands.last().unwrap().as_dict();
                    content = properties.and_then(|all| all.get(b"MCID")?.as_i64()).ok();
                    match content {
                        Some(id) => assert!(self.unread.insert((page, id), "".into()).is_none()),
                        None => assert_eq!(step.operands[0].as_name().unwrap(), b"Artifact"),
                    }
                }
                end @ ("Q" | "ET" | "EMC") => assert_eq!(nesting.pop(), Some(end)),
                ink @ ("f" | "f*" | "S" | "s" | "B" | "B*" | "b" | "b*" | "Do" | "Tj" | "TJ") => {
                    assert!(nesting.contains(&"EMC"), "{ink} is not marked");
                }
                _ => {}
            }
            let text = self.text(page, &step, &mut font);
            if let Some(id) = content {
                *self.unread.get_mut(&(page, id)).unwrap() += &text;
            }
        }
    }

    /// What an operator of a page or a symbol writes.
    fn text(
        &self,
        owner: ObjectId,
        step: &lopdf::content::Operation,
        font: &mut Vec<u8>,
    ) -> String {
        let pdf = self.pdf;
        let resource = |kind: &[u8], name: &[u8]| {
            let owner = pdf.get_object(owner).unwrap();
            let owner = owner.as_dict().or(owner.as_stream().map(|form| &form.dict));
            let resources = pdf.get_dict_in_dict(owner.unwrap(), b"Resources").unwrap();
            reference(pdf.get_dict_in_dict(resources, kind).unwrap(), name)
        };
        match (step.operator.as_str(), &step.operands[..]) {
            ("Tf", [Object::Name(name), _]) => font.clone_from(name),
            ("Tj" | "TJ", [shown]) => {
                let font = pdf.get_dictionary(resource(b"Font", font)).unwrap();
                let strings = shown
                    .as_array()
                    .map_or(std::slice::from_ref(shown), |all| all);
                let codes = Vec::from_iter(strings.iter().flat_map(Object::as_str)).concat();
                return Document::decode_text(&font.get_font_encoding(pdf).unwrap(), &codes)
                    .unwrap();
            }
            ("Do", [Object::Name(name)]) if name.starts_with(b"S") => {
                let (id, mut font) = (resource(b"XObject", name), Vec::new());
                let form = pdf.get_object(id).unwrap().as_stream().unwrap();
                let steps = Content::decode(&form.decompressed_content().unwrap()).unwrap();
                let steps = steps.operations.iter();
                return steps.map(|step| self.text(id, step, &mut font)).collect();
            }
            _ => {}
        }
        String::new()
    }

    fn element(&mut self, id: ObjectId, parent: ObjectId, language: &str) -> Element {
        let (pdf, own) = (self.pdf, self.pdf.get_dictionary(id).unwrap());
        assert_eq!(reference(own, b"P"), parent);
        let text = |key: &[u8]| own.get(key).and_then(decode_text_string);
        let mut element = Element {
            tag: String::from_utf8_lossy(own.get(b"S").unwrap().as_name().unwrap()).into(),
            language: text(b"Lang").unwrap_or(language.into()),
            words: String::new(),
            children: Vec::new(),
        };
        for child in own.get(b"K").unwrap().as_array().unwrap() {
            let (page, number) = match child {
                Object::Reference(child) => {
                    (element.children).push(self.element(*child, id, &element.language));
                    continue;
                }
                Object::Dictionary(link) if link.has(b"Obj") => {
                    let link = reference(link, b"Obj");
                    assert!(self.links.remove(&link) && element.tag == "Link");
                    assert!(pdf.get_dictionary(link).unwrap().has(b"Contents"));
                    assert_eq!(*self.parent(link, b"StructParent"), id.into());
                    continue;
                }
                Object::Dictionary(place) => (reference(place, b"Pg"), place.get(b"MCID").unwrap()),
                number => (reference(own, b"Pg"), number),
            };
            let number = number.as_i64().unwrap();
            element.words += &self.unread.remove(&(page, number)).unwrap();
            let (_, owners) = pdf
                .dereference(self.parent(page, b"StructParents"))
                .unwrap();
            assert_eq!(owners.as_array().unwrap()[number as usize], id.into());
        }
        if element.tag == "Figure" {
            element.words = text(b"Alt").unwrap();
            assert!(!element.words.trim().is_empty());
        }
        assert!(element.tag != "TH" || own.has(b"A"), "a head has no scope");
        assert_well_formed(&element);
        element
    }

    fn parent(&self, of: ObjectId, key: &[u8]) -> &Object {
        let number = self.pdf.get_dictionary(of).unwrap().get(key).unwrap();
        self.parents[&number.as_i64().unwrap()]
    }
}

fn assert_well_formed(element: &Element) {
    const FAMILIES: [(&str, &[&str]); 5] = [
        ("L", &["LI"]),
        ("LI", &["Lbl", "LBody"]),
        ("TOC", &["TOCI"]),
        ("Table", &["TR"]),
        ("TR", &["TH", "TD"]),
    ];
    for (parent, children) in FAMILIES {
        for child in &element.children {
            let is_kin = children.contains(&&*child.tag);
            assert_eq!(is_kin, element.tag == parent, "{element:?}");
        }
    }
    if let ("Table", [head, rows @ ..]) = (&*element.tag, &element.children[..]) {
        assert!(head.children.iter().all(|cell| cell.tag == "TH"));
        let is_full = |row: &Element| row.children.len() == head.children.len();
        assert!(rows.iter().all(is_full), "{element:?}");
    }
}

fn reference(dictionary: &Dictionary, key: &[u8]) -> ObjectId {
    dictionary.get(key).unwrap().as_reference().unwrap()
}
