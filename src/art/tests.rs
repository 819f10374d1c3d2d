use super::*;
use crate::export::raster::Raster;
use crate::page::{Color, Length, Typesetter};
use crate::rules::{Piece, Side};

const THEMES: [Theme; 3] = [Theme::Color, Theme::Mono, Theme::LowInk];

#[test]
fn any_accent_is_legible_on_paper_and_on_panels() {
    let levels = || (0..=255).step_by(15);
    let colors =
        levels().flat_map(|r| levels().flat_map(move |g| levels().map(move |b| [r, g, b])));
    for [red, green, blue] in colors {
        let own = Color { red, green, blue };
        let colors = Theme::Color.palette().with_accent(Some(own));
        // WCAG's level for small text, and the grey below which a harsh copier gives black.
        assert!(colors.accent.contrast(colors.tint) >= 4.5, "{own}");
        assert!(colors.accent.lightness() < 0.5, "{own}");
        assert!(colors.ink.contrast(colors.tint) >= 7.0, "{own}");
    }
    let navy = Some(Color::hex(0x1b3a6b));
    assert_eq!(Some(Theme::LowInk.palette().with_accent(navy).accent), navy);
    assert_eq!(
        Theme::Mono.palette().with_accent(navy),
        Theme::Mono.palette()
    );
}

#[test]
fn a_dark_disc_copies_darker_than_a_light_one_and_low_ink_leaves_it_hollow() {
    let ink = |theme: Theme, piece: &Piece| {
        let artist = Artist::new(Typesetter::default(), theme.palette(), Length::pt(7.0));
        Raster::of_png(&artist.piece(piece, Length::mm(20.0)), 150.0).share_copied()
    };
    for kind in [Piece::disc, Piece::Stone, Piece::Reversible] {
        let (dark, light) = (kind(Side::Black), kind(Side::White));
        for theme in THEMES {
            assert!(ink(theme, &dark) > ink(theme, &light) * 2.0, "{theme:?}");
        }
        assert!(ink(Theme::LowInk, &dark) < ink(Theme::Color, &dark) * 0.6);
    }
}
