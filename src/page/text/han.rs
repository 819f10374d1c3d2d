//! Chinese, Japanese and Korean share the Han characters, but each draws them in its own way.

use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider};

/// The forms that a text's other letters call for. Han characters alone could be any language's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HanForms {
    Japanese,
    Korean,
}

impl HanForms {
    pub(super) fn of(text: impl IntoIterator<Item = char>) -> Option<Self> {
        // The middle dot, U+30FB, lies among the kana, but Chinese names have it too.
        text.into_iter().find_map(|character| match character {
            'ぁ'..='ゖ' | 'ァ'..='ヺ' | 'ｦ'..='ﾝ' => Some(Self::Japanese),
            '가'..='힣' => Some(Self::Korean),
            _ => None,
        })
    }

    /// With this, a face that holds every country's forms gives the right ones.
    pub(super) fn language(self) -> &'static str {
        match self {
            Self::Japanese => "ja",
            Self::Korean => "ko",
        }
    }

    /// Whether a face was designed with these forms, going by its name or its code pages.
    pub fn are_in(self, face: &FontRef) -> bool {
        const EAST_ASIAN: u32 = 0b11111 << 17;
        let (country, own_pages) = match self {
            Self::Japanese => ("JP", 1 << 17),
            Self::Korean => ("KR", 1 << 19 | 1 << 21),
        };
        let pages = face.os2().ok().and_then(|os2| os2.ul_code_page_range_1());
        let pages = pages.unwrap_or(0) & EAST_ASIAN;
        let family = face.localized_strings(StringId::FAMILY_NAME);
        let family = family.english_or_first().map(|name| name.to_string());
        (pages != 0 && pages & !own_pages == 0)
            || family.is_some_and(|name| name.split(' ').any(|word| word == country))
    }
}
