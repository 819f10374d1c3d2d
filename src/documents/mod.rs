//! Everything that Boardpress prints.

mod board;
mod chapter;
mod class;
mod diagram;
mod error;
mod furniture;
mod heaps;
mod lesson;
mod manual;
pub mod pack;
mod page_options;
mod press;
mod prose;
mod rule_sheet;
mod table;
mod templates;
mod text;
mod tournament;
mod type_scale;

pub use board::{BoardOptions, board};
pub use class::{ClassOptions, class_set};
pub use diagram::{DiagramOptions, diagram};
pub use error::DocumentError;
pub use furniture::Byline;
pub use lesson::{Lesson, LessonOptions};
pub use manual::{ManualOptions, manual};
pub use page_options::PageOptions;
pub use press::Press;
pub use prose::{Layout, Prose, Sources};
pub use rule_sheet::rule_sheet;
pub use table::Table;
pub use templates::{BUILT_IN, Templates};
pub use text::Text;
pub use tournament::{TournamentOptions, tournament};
