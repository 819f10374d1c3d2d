//! Pages before they are numbered.

use super::text::Text;
use crate::page::{Column, Frame, OutlineEntry};

/// What stands on a page above its running foot.
#[derive(Clone)]
pub struct DraftPage {
    pub body: Frame,
    /// What the running foot says of this page, beside its number.
    pub foot: Text,
    pub headings: Vec<OutlineEntry>,
}

impl DraftPage {
    pub fn new(body: Frame, foot: &Text) -> Self {
        Self {
            body,
            foot: foot.clone(),
            headings: Vec::new(),
        }
    }

    /// Pages that share a foot.
    pub fn each(bodies: impl IntoIterator<Item = Frame>, foot: &Text) -> Vec<Self> {
        bodies
            .into_iter()
            .map(|body| Self::new(body, foot))
            .collect()
    }

    pub fn of_column(column: Column, foot: &Text) -> Self {
        Self {
            headings: column.headings,
            ..Self::new(column.frame, foot)
        }
    }
}
