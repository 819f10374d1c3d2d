//! Styled text, shaped and measured once so that every export format agrees.

mod han;
mod hyphenation;
mod library;
mod own_fonts;
mod shaper;
mod style;
#[cfg(test)]
mod tests;
mod typesetter;

#[cfg(feature = "cli")]
pub use han::HanForms;
pub use library::InstalledFonts;
pub use own_fonts::OwnFonts;
pub use style::{Face, Span, Style};
pub use typesetter::{MissingCharacter, Typesetter};
