//! Everything that Boardpress prints.

mod templates;

pub use templates::{BUILT_IN, Call, Place, TemplateError, Templates};
