//! The fonts that text may use, in the order they are tried.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use parley::FontData;
use parley::fontique::Blob;

use super::style::Face;
use crate::page::font::{Font, can_draw};

macro_rules! bundled {
    ($($name:ident = $file:literal;)*) => {$(
        static $name: LazyLock<Font> = LazyLock::new(|| {
            let bytes: &[u8] = include_bytes!(concat!("../../../fonts/", $file));
            Font::new(FontData::new(Blob::new(Arc::new(bytes)), 0)).expect("bundled fonts are sound")
        });
    )*};
}

bundled! {
    REGULAR = "NotoSans-Regular.ttf";
    BOLD = "NotoSans-Bold.ttf";
    ITALIC = "NotoSans-Italic.ttf";
    BOLD_ITALIC = "NotoSans-BoldItalic.ttf";
    HEADING = "LeagueSpartan-Bold.otf";
    ARABIC = "NotoSansArabic-Regular.ttf";
    ARABIC_BOLD = "NotoSansArabic-Bold.ttf";
    HEBREW = "NotoSansHebrew-Regular.ttf";
    HEBREW_BOLD = "NotoSansHebrew-Bold.ttf";
    SYMBOLS = "NotoSansSymbols2-Regular.ttf";
    MATH = "NotoSansMath-Regular.ttf";
}

/// The font that sets a face's Latin letters.
pub fn primary(face: Face) -> &'static Font {
    match face {
        Face::Regular => &REGULAR,
        Face::Bold => &BOLD,
        Face::Italic => &ITALIC,
        Face::BoldItalic => &BOLD_ITALIC,
        Face::Heading => &HEADING,
    }
}

/// Every bundled font that a face may draw on, best first.
pub fn bundled(face: Face) -> [&'static Font; 6] {
    match face {
        Face::Regular | Face::Italic => {
            [primary(face), &REGULAR, &ARABIC, &HEBREW, &SYMBOLS, &MATH]
        }
        _ => [
            primary(face),
            &BOLD,
            &ARABIC_BOLD,
            &HEBREW_BOLD,
            &SYMBOLS,
            &MATH,
        ],
    }
}

/// The fonts installed on this computer, which are not looked at until one is needed.
#[derive(Default)]
pub struct Installed {
    catalogue: OnceLock<(fontdb::Database, Vec<fontdb::ID>)>,
    found: Mutex<Found>,
}

#[derive(Default)]
struct Found {
    by_character: HashMap<char, Option<Font>>,
    loaded: HashMap<fontdb::ID, Option<Font>>,
}

impl Installed {
    /// The plainest font that has `character`. The answer does not depend on earlier questions.
    pub fn font_for(&self, character: char) -> Option<Font> {
        let (database, ranked) = self.catalogue.get_or_init(scan);
        let Found {
            by_character,
            loaded,
        } = &mut *self.found.lock().expect("no holder panics");
        let search = || {
            let has_it = |id| database.with_face_data(id, |file, n| can_draw(file, n, character));
            let id = *ranked.iter().find(|&&id| has_it(id) == Some(true))?;
            loaded
                .entry(id)
                .or_insert_with(|| load(database, id))
                .clone()
        };
        by_character.entry(character).or_insert_with(search).clone()
    }

    /// The names of the fonts found so far.
    pub fn used(&self) -> BTreeSet<String> {
        let found = self.found.lock().expect("no holder panics");
        found.loaded.values().flatten().map(Font::name).collect()
    }
}

fn scan() -> (fontdb::Database, Vec<fontdb::ID>) {
    let mut database = fontdb::Database::new();
    database.load_system_fonts();
    // A "last resort" font claims every character, but draws a box for each.
    let mut faces: Vec<_> = database
        .faces()
        .filter(|face| !face.post_script_name.contains("LastResort"))
        .collect();
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        let slanted = face.style != fontdb::Style::Normal;
        let weight = face.weight.0.abs_diff(fontdb::Weight::NORMAL.0);
        let odd_width = face.stretch != fontdb::Stretch::Normal || face.monospaced;
        (
            slanted,
            weight,
            odd_width,
            !name.starts_with("NotoSans"),
            !name.contains("Sans"),
            name,
        )
    });
    let ranked = faces.iter().map(|face| face.id).collect();
    (database, ranked)
}

fn load(database: &fontdb::Database, id: fontdb::ID) -> Option<Font> {
    database.with_face_data(id, |file, index| {
        Font::new(FontData::new(file.to_vec().into(), index))
    })?
}
