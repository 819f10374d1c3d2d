//! Binds fonts, bitmaps, symbols and encoded pages into one file.

use std::collections::BTreeSet;

use lopdf::{Dictionary, Object, ObjectId, Stream, StringFormat, dictionary, text_string};
use printpdf::PdfDocument;
use rayon::prelude::*;

use super::bitmaps;
use super::content::{Content, XObject, one_page};
use super::fonts::Embedded;
use super::packed::Packed;
use super::resources::Resources;
use super::structure::page_id;
use super::units::{edges, rectangle};
use crate::export::error::ExportError;
use crate::export::svg::printable;
use crate::fingerprint::Fingerprint;
use crate::page::{Document, Duplex, Length, Size};

/// Room round a symbol's ink for the tips of sharp corners.
const SYMBOL_SLACK: Length = Length::mm(5.0);

pub struct Assembly {
    pub pdf: lopdf::Document,
    fonts: Object,
    bitmaps: Vec<ObjectId>,
    symbols: Vec<ObjectId>,
}

impl Assembly {
    /// A file that holds the fonts and no pages, and has no object numbered below `first_id`.
    pub fn new(fonts: Vec<Embedded>, first_id: u32) -> Result<Self, ExportError> {
        let (mut document, mut specimens) = (PdfDocument::new(""), Vec::new());
        for Embedded { id, font, specimen } in fonts {
            document.resources.fonts.map.insert(id, font);
            specimens.extend(specimen);
        }
        let mut pdf = one_page(document, specimens);
        let page = pdf.page_iter().next().ok_or(ExportError::NoPages)?;
        let resources = pdf.get_dict_in_dict(pdf.get_dictionary(page)?, b"Resources")?;
        let fonts = resources.get(b"Font")?.clone();

        // printpdf's own page, dates and random identifiers go.
        let catalog = pdf.add_object(dictionary! { "Type" => "Catalog" });
        pdf.trailer = dictionary! { "Root" => catalog, "Font" => fonts };
        pdf.prune_objects();
        pdf.renumber_objects_with(first_id);
        let fonts = pdf.trailer.remove(b"Font").expect("they were put there");
        pdf.compress();
        pdf.version = "1.7".into();
        Ok(Self {
            pdf,
            fonts,
            bitmaps: Vec::new(),
            symbols: Vec::new(),
        })
    }

    pub fn add_bitmaps(&mut self, resources: &Resources, may_be_transparent: bool) {
        for bitmap in &resources.bitmaps {
            let (mut image, mask) = bitmaps::encode(bitmap, may_be_transparent);
            if let Some(mask) = mask {
                image.dict.set("SMask", self.pdf.add_object(mask));
            }
            self.bitmaps.push(self.pdf.add_object(image));
        }
    }

    pub fn add_symbols(&mut self, resources: &Resources) -> Result<(), ExportError> {
        let encoded = resources.symbols.par_iter().map(|symbol| {
            let bounds = symbol
                .frame
                .ink_bounds()
                .unwrap_or_default()
                .inset(-SYMBOL_SLACK);
            Ok((
                bounds,
                Content::encode(&symbol.frame, Length::ZERO, resources, None)?,
            ))
        });
        for (bounds, Content { mut stream, placed }) in
            encoded.collect::<Result<Vec<_>, ExportError>>()?
        {
            stream.dict.set("Subtype", "Form");
            stream
                .dict
                .set("BBox", rectangle(edges(bounds, Length::ZERO)));
            stream.dict.set("Resources", self.resources(&placed));
            self.symbols.push(self.pdf.add_object(stream));
        }
        Ok(())
    }

    pub fn add_pages(
        &mut self,
        pages: impl Iterator<Item = (Size, Content)>,
    ) -> Result<Vec<ObjectId>, ExportError> {
        let tree = self.pdf.new_object_id();
        let mut ids = Vec::new();
        let mut last_resources = None;
        for (size, Content { stream, placed }) in pages {
            let resources = match last_resources.take() {
                Some((used, id)) if used == placed => id,
                _ => self.pdf.add_object(self.resources(&placed)),
            };
            last_resources = Some((placed, resources));
            let page = dictionary! {
                "Type" => "Page",
                "Parent" => tree,
                "MediaBox" => rectangle(edges(size.into(), size.height)),
                "Resources" => resources,
                "Contents" => self.pdf.add_object(stream),
            };
            let id = page_id(ids.len());
            self.pdf.set_object(id, page);
            ids.push(id);
        }
        let kids: Vec<Object> = ids.iter().map(|&id| id.into()).collect();
        let count = kids.len() as i64;
        self.pdf.set_object(
            tree,
            dictionary! { "Type" => "Pages", "Count" => count, "Kids" => kids },
        );
        self.pdf.catalog_mut()?.set("Pages", tree);
        Ok(ids)
    }

    fn resources(&self, placed: &BTreeSet<XObject>) -> Dictionary {
        let objects = placed.iter().map(|&object| {
            let id = match object {
                XObject::Symbol(number) => self.symbols[number],
                XObject::Bitmap(number) => self.bitmaps[number],
            };
            (object.name(), Object::from(id))
        });
        dictionary! { "Font" => self.fonts.clone(), "XObject" => Dictionary::from_iter(objects) }
    }

    /// The bytes of the file, with its `tags` if it has any.
    pub fn finish(
        mut self,
        document: &Document,
        tags: Option<Packed>,
    ) -> Result<Vec<u8>, ExportError> {
        let mut preferences = dictionary! { "PrintScaling" => "None", "DisplayDocTitle" => true };
        if let Some(duplex) = document.duplex {
            let name = match duplex {
                Duplex::OneSided => "Simplex",
                Duplex::LongEdge => "DuplexFlipLongEdge",
                Duplex::ShortEdge => "DuplexFlipShortEdge",
            };
            preferences.set("Duplex", name);
        }
        let catalog = self.pdf.catalog_mut()?;
        catalog.set("ViewerPreferences", preferences);
        catalog.set("Lang", text_string(&document.language));

        let mut info = dictionary! {
            "Title" => text_string(&document.title),
            "Creator" => text_string("Boardpress"),
        };
        if let Some(author) = &document.author {
            info.set("Author", text_string(author));
        }
        let info = self.pdf.add_object(info);
        self.pdf.trailer.set("Info", info);
        let id = Object::String(self.fingerprint(), StringFormat::Hexadecimal);
        self.pdf.trailer.set("ID", vec![id.clone(), id]);

        if let Some(tags) = tags {
            let metadata = self.pdf.add_object(metadata(document));
            self.pdf.catalog_mut()?.set("Metadata", metadata);
            return Ok(tags.file(self.pdf)?);
        }
        let mut bytes = Vec::new();
        self.pdf.save_to(&mut bytes)?;
        Ok(bytes)
    }

    /// Sixteen bytes that depend on the contents alone.
    fn fingerprint(&self) -> Vec<u8> {
        let objects = self.pdf.objects.values();
        let streams = objects.filter_map(|object| object.as_stream().ok());
        let fingerprint = Fingerprint::of(streams.map(|stream| &stream.content));
        fingerprint.to_be_bytes().repeat(2)
    }
}

/// The title again, and the claim to be accessible, in the form that PDF/UA asks for.
fn metadata(document: &Document) -> Stream {
    let title = quick_xml::escape::escape(printable(&document.title));
    let xmp = format!(
        r#"<?xpacket begin="" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"#
    );
    let settings = dictionary! { "Type" => "Metadata", "Subtype" => "XML" };
    Stream::new(settings, xmp.into_bytes())
}
