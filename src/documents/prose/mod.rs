//! From a Markdown template to a flow: [`Prose::read`], then [`Layout::flow`].

mod block;
mod figure;
mod gallery;
mod layout;
mod read;
#[cfg(test)]
mod tests;

pub use block::{Aside, Block, Prose};
pub use figure::Scene;
pub use layout::Layout;
pub use read::Sources;
