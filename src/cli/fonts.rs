//! Finds characters in the fonts installed on this computer.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Mutex, OnceLock};

use skrifa::FontRef;
use skrifa::raw::TableProvider;

use crate::page::{Font, HanForms, InstalledFonts, can_draw};

/// The fonts installed on this computer, which are not looked at until one is needed.
#[derive(Default)]
pub struct Installed {
    catalogue: OnceLock<(fontdb::Database, Vec<fontdb::ID>)>,
    found: Mutex<Lookups>,
}

#[derive(Default)]
struct Lookups {
    by_character: HashMap<(char, Option<HanForms>), Option<Font>>,
    loaded: HashMap<fontdb::ID, Option<Font>>,
}

impl InstalledFonts for Installed {
    fn font_for(&self, character: char, forms: Option<HanForms>) -> Option<Font> {
        let (database, ranked) = self.catalogue.get_or_init(|| {
            let mut database = fontdb::Database::new();
            database.load_system_fonts();
            rank(database)
        });
        let Lookups {
            by_character,
            loaded,
        } = &mut *self.found.lock().expect("no holder panics");
        let search = || {
            let first = |test: &dyn Fn(&FontRef) -> bool| {
                ranked.iter().copied().find(|&id| holds(database, id, test))
            };
            let id = forms
                .and_then(|forms| first(&|face| forms.are_in(face) && can_draw(face, character)))
                .or_else(|| first(&|face| can_draw(face, character)))?;
            loaded
                .entry(id)
                .or_insert_with(|| load(database, id))
                .clone()
        };
        by_character
            .entry((character, forms))
            .or_insert_with(search)
            .clone()
    }
}

impl Installed {
    /// The names of the fonts found so far.
    pub fn used(&self) -> BTreeSet<String> {
        let found = self.found.lock().expect("no holder panics");
        found.loaded.values().flatten().map(Font::name).collect()
    }
}

/// The faces from the plainest down.
fn rank(database: fontdb::Database) -> (fontdb::Database, Vec<fontdb::ID>) {
    // A "last resort" font claims every character, but draws a box for each.
    let mut faces: Vec<_> = database
        .faces()
        .filter(|face| !face.post_script_name.contains("LastResort"))
        .collect();
    faces.sort_by_cached_key(|&face| {
        let name = &face.post_script_name;
        let slanted = face.style != fontdb::Style::Normal;
        // A variable font states the weight of its default instance, but prints at the regular one.
        let weight = match face.weight.0.abs_diff(fontdb::Weight::NORMAL.0) {
            odd if odd > 0 && !holds(&database, face.id, &|face| face.fvar().is_ok()) => odd,
            _ => 0,
        };
        let odd_width = face.stretch != fontdb::Stretch::Normal || face.monospaced;
        (
            slanted,
            weight,
            odd_width,
            !name.starts_with("NotoSans"),
            !name.contains("Sans"),
            face.index,
            name,
        )
    });
    let ranked = faces.iter().map(|face| face.id).collect();
    (database, ranked)
}

fn holds(database: &fontdb::Database, id: fontdb::ID, test: &dyn Fn(&FontRef) -> bool) -> bool {
    let tested =
        |file: &[u8], index| FontRef::from_index(file, index).is_ok_and(|face| test(&face));
    database.with_face_data(id, tested) == Some(true)
}

fn load(database: &fontdb::Database, id: fontdb::ID) -> Option<Font> {
    database.with_face_data(id, |file, index| Font::from_face(file.to_vec(), index))?
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::export::test_font::TestFont;
    use crate::page::{Color, Face, Item, Length, Style, Typesetter};

    /// The fonts share one file, as East Asian ones often do.
    fn installed(fonts: impl IntoIterator<Item = TestFont>) -> Typesetter {
        let mut database = fontdb::Database::new();
        database.load_font_data(TestFont::collection(fonts));
        let installed = Installed {
            catalogue: rank(database).into(),
            ..Installed::default()
        };
        Typesetter::new(Vec::new(), Some(Arc::new(installed)))
    }

    fn fonts_of(text: &str, typesetter: &Typesetter) -> BTreeSet<String> {
        let style = Style::new(Face::Regular, Length::pt(10.0), Color::BLACK);
        let mut names = BTreeSet::new();
        typesetter.label(text, style).visit(&mut |_, item| {
            if let Item::Text(run) = item {
                names.insert(run.font.name());
            }
        });
        names
    }

    #[track_caller]
    fn assert_font(typesetter: &Typesetter, text: &str, name: &str) {
        assert_eq!(Vec::from_iter(fonts_of(text, typesetter)), [name], "{text}");
    }

    #[test]
    fn kana_and_hangul_choose_the_face_of_han_characters_installed_or_given() {
        let fonts = || {
            let font = |name, pages| TestFont::new(name, "直・ゆミ민").with_os2(0, pages);
            let (japanese, chinese, korean) = (1 << 17, 1 << 18, 1 << 19);
            [
                font("A Hei", japanese | chinese),
                font("Gothic", japanese),
                font("Pan KR", japanese | chinese | korean),
            ]
        };
        let given = Typesetter::new(fonts().map(TestFont::font).into(), None);
        for typesetter in [installed(fonts()), given] {
            assert_font(&typesetter, "直・直", "A Hei");
            assert_font(&typesetter, "直ゆ", "Gothic");
            assert_font(&typesetter, "ミ直", "Gothic");
            assert_font(&typesetter, "直민", "Pan KR");
        }
    }

    #[test]
    fn any_face_will_do_where_none_is_japanese() {
        assert_font(&installed([TestFont::new("Hei", "直ゆ")]), "直ゆ", "Hei");
    }

    #[test]
    fn a_font_that_may_not_be_embedded_is_passed_over() {
        let font = |name, rights| TestFont::new(name, "王").with_os2(rights, 0);
        assert_font(&installed([font("A", 0x2), font("B", 0)]), "王", "B");
        assert!(installed([font("A", 0x2)]).check("王").is_err());
    }
}
