//! Small objects, compressed together as they come, and the file that holds them.
//!
//! lopdf packs objects only once it has them all in memory, and a long pack has hundreds of
//! thousands of tags.

use std::io::{self, Write};

use lopdf::{Object, Stream, Writer, dictionary, text_string};
use miniz_oxide::deflate::compress_to_vec_zlib;

/// A viewer unpacks a whole stream to read one object of it.
const OBJECTS_PER_STREAM: usize = 1000;
/// Tags are so alike that trying harder gains little.
const EFFORT: u8 = 2;

pub struct Packed {
    next_id: u32,
    /// Each with the numbers of its objects.
    streams: Vec<(Stream, Vec<u32>)>,
    /// The stream that is being filled: its objects, where each starts, and their text.
    ids: Vec<u32>,
    index: Vec<u8>,
    text: Vec<u8>,
}

impl Packed {
    pub fn starting_at(next_id: u32) -> Self {
        Self {
            next_id,
            streams: Vec::new(),
            ids: Vec::new(),
            index: Vec::new(),
            text: Vec::new(),
        }
    }

    pub fn next_id(&self) -> u32 {
        self.next_id
    }

    pub fn new_id(&mut self) -> u32 {
        self.next_id += 1;
        self.next_id - 1
    }

    /// Adds the object that `parts` spell.
    pub fn add(&mut self, id: u32, parts: &[&[u8]]) {
        self.ids.push(id);
        write!(self.index, "{id} {} ", self.text.len()).expect("writing to memory cannot fail");
        parts.iter().for_each(|part| self.text.extend(*part));
        self.text.push(b'\n');
        if self.ids.len() == OBJECTS_PER_STREAM {
            self.seal();
        }
    }

    fn seal(&mut self) {
        let settings = dictionary! {
            "Type" => "ObjStm",
            "N" => self.ids.len() as i64,
            "First" => self.index.len() as i64,
            "Filter" => "FlateDecode",
        };
        self.index.append(&mut self.text);
        let mut compressed = compress_to_vec_zlib(&self.index, EFFORT);
        compressed.shrink_to_fit();
        self.index.clear();
        let ids = std::mem::take(&mut self.ids);
        self.streams.push((Stream::new(settings, compressed), ids));
    }

    /// The file of these objects and those of `pdf`, which has all the other numbers up to its last.
    pub fn file(mut self, mut pdf: lopdf::Document) -> io::Result<Vec<u8>> {
        if !self.ids.is_empty() {
            self.seal();
        }
        // For each object: a kind, its offset or its stream, and its place in that stream.
        let row = |kind: u8, place: u32, index: u16| {
            let ([a, b, c, d], [e, f]) = (place.to_be_bytes(), index.to_be_bytes());
            [kind, a, b, c, d, e, f]
        };
        let last = pdf.max_id as usize + self.streams.len() + 1;
        let mut table = vec![row(0, 0, u16::MAX); last + 1];
        for (stream, ids) in self.streams {
            let (container, _) = pdf.add_object(stream);
            for (index, id) in (0..).zip(ids) {
                table[id as usize] = row(2, container, index);
            }
        }

        let mut file = format!("%PDF-{}\n%âãÏÓ\n", pdf.version).into_bytes();
        for ((id, _), object) in pdf.objects {
            table[id as usize] = row(1, file.len() as u32, 0);
            write_object(&mut file, id, &object)?;
        }
        let start = file.len();
        table[last] = row(1, start as u32, 0);
        let mut trailer = pdf.trailer;
        trailer.extend(&dictionary! {
            "Type" => "XRef",
            "Size" => table.len() as i64,
            "W" => vec![1.into(), 4.into(), 2.into()],
            "Filter" => "FlateDecode",
        });
        let table = Stream::new(trailer, compress_to_vec_zlib(table.as_flattened(), EFFORT));
        write_object(&mut file, last as u32, &table.into())?;
        write!(file, "startxref\n{start}\n%%EOF\n")?;
        Ok(file)
    }
}

fn write_object(file: &mut Vec<u8>, id: u32, object: &Object) -> io::Result<()> {
    writeln!(file, "{id} 0 obj")?;
    Writer::write_object(file, object)?;
    writeln!(file, "\nendobj")
}

/// Adds text of any kind as a PDF string.
pub fn write_text(object: &mut Vec<u8>, text: &str) {
    Writer::write_object(object, &text_string(text)).expect("writing to memory cannot fail");
}
