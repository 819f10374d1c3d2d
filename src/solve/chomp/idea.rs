//! Why a bar loses, as a person would put it.

use crate::games::chomp::Bar;

/// The kinds of losing bar, in the order in which players discover them. Columns count as rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    /// The poison alone, which is what winning a single row leaves.
    OneRow,
    /// An L whose arms are equally long: copy each bite on the other arm.
    EqualArms,
    /// Two rows, the lower one square longer: restore that step after each bite.
    TwoRows,
    /// A row of two on top of rows that differ by two, such as 5,3,2.
    ThreeRowsCapped,
    /// Any other losing bar of three rows.
    ThreeRows,
    /// An L with b2 in its corner, whose longer arm is odd and one longer than the other.
    FilledCorner,
    /// No short rule is known.
    Beyond,
}

impl Idea {
    /// The simplest idea that explains a bar which is known to lose.
    pub fn behind(losing: &Bar) -> Self {
        match losing.lying_flat().rows() {
            [_] => Self::OneRow,
            [_, 1, ..] => Self::EqualArms,
            [_, _] => Self::TwoRows,
            [_, _, 2] => Self::ThreeRowsCapped,
            [_, _, _] => Self::ThreeRows,
            [_, 2, 1, ..] => Self::FilledCorner,
            _ => Self::Beyond,
        }
    }

    /// The name used in templates.
    pub fn id(self) -> &'static str {
        match self {
            Self::OneRow => "one-row",
            Self::EqualArms => "equal-arms",
            Self::TwoRows => "two-rows",
            Self::ThreeRowsCapped => "three-rows-capped",
            Self::ThreeRows => "three-rows",
            Self::FilledCorner => "filled-corner",
            Self::Beyond => "beyond",
        }
    }
}
