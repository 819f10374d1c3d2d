//! The colours of a cover, which a board's border, a card's head and a box share.

use crate::art::{Palette, Theme};
use crate::page::Color;

/// Light on dark in full colour, and dark on bare paper where ink is dear.
#[derive(Clone, Copy)]
pub struct Livery {
    pub ground: Option<Color>,
    pub words: Color,
    pub bright: Color,
}

impl Livery {
    pub fn of(colors: &Palette) -> Self {
        match colors.theme {
            Theme::Color => Self {
                ground: Some(colors.ink),
                words: Color::WHITE,
                bright: colors.goal,
            },
            _ => Self {
                ground: None,
                words: colors.ink,
                bright: colors.accent,
            },
        }
    }
}
