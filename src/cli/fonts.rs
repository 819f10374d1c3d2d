//! Finds characters in the fonts installed on this computer.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Mutex, OnceLock};

use parley::FontData;

use crate::page::{Font, InstalledFonts, can_draw};

/// The fonts installed on this computer, which are not looked at until one is needed.
#[derive(Default)]
pub struct Installed {
    catalogue: OnceLock<(fontdb::Database, Vec<fontdb::ID>)>,
    found: Mutex<Answers>,
}

#[derive(Default)]
struct Answers {
    by_character: HashMap<char, Option<Font>>,
    loaded: HashMap<fontdb::ID, Option<Font>>,
}

impl InstalledFonts for Installed {
    fn font_for(&self, character: char) -> Option<Font> {
        let (database, ranked) = self.catalogue.get_or_init(scan);
        let Answers {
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
}

impl Installed {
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
