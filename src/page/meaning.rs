//! What the parts of a page are, for a reader who cannot see how they look.

use std::fmt;
use std::sync::Arc;

use super::frame::{Frame, Group, Item, Link};
use super::geometry::Point;

/// What a frame is. Frames are read in the order that they were placed.
///
/// Text with no meaning is read as a paragraph, and anything else is passed over. Whatever a
/// meaning needs around it is understood: items make a list, and rows a table.
#[derive(Clone, Debug)]
pub enum Meaning {
    /// A puzzle, a sheet or the like, which may have a heading of its own.
    Section,
    /// Things that belong together, such as a figure and its caption.
    Block,
    /// From 1, for a title. Only the order of the ranks matters, so any may be left out.
    Heading(u8),
    Paragraph,
    ListItem,
    /// The bullet or number that an item starts with.
    Marker,
    ContentsEntry,
    /// Starts a table, which the rows that follow then join.
    Table,
    Row,
    ColumnHead,
    RowHead,
    Cell,
    /// Its description is read in place of all that it holds. Without one it is decoration.
    Figure(Description),
    Caption,
    /// The whole frame is clickable, unless it leads to an anchor that the document lacks.
    Link(Link),
    /// All that it holds is in this language: a BCP 47 tag.
    Language(Arc<str>),
    /// Passed over, with any text in it.
    Decoration,
    /// A running foot, which is passed over too.
    Foot,
}

/// What a figure shows. It is put into words only on export, as layout throws most drawings away.
#[derive(Clone)]
pub struct Description(Arc<dyn Fn() -> String + Send + Sync>);

impl Description {
    pub fn new(words: impl Fn() -> String + Send + Sync + 'static) -> Self {
        Self(Arc::new(words))
    }

    pub fn words(&self) -> String {
        (self.0)()
    }
}

impl fmt::Debug for Description {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Description")
    }
}

impl Frame {
    /// The same drawing, with what it is.
    pub fn means(self, meaning: Meaning) -> Self {
        self.piece_of(meaning, 0)
    }

    /// The same for something in several pieces, such as the lines of a paragraph. Each piece
    /// after number 0 joins the one that was read before it, even on the page before.
    pub fn piece_of(self, meaning: Meaning, number: usize) -> Self {
        let keeps_its_place = matches!(
            meaning,
            Meaning::Cell | Meaning::ColumnHead | Meaning::RowHead
        );
        if self.is_empty() && !keeps_its_place {
            return self;
        }
        self.grouped(|group| Group {
            meaning: Some(meaning),
            continues: number > 0,
            ..group
        })
    }

    /// A figure that these words describe.
    pub fn described(self, words: impl ToString) -> Self {
        let words = words.to_string();
        self.means(Meaning::Figure(Description::new(move || words.clone())))
    }

    /// Like [`into_symbol`](Self::into_symbol), whose contents lose their meanings, but with a
    /// symbol for each paragraph and figure, which keep theirs.
    pub fn into_symbols(self) -> Self {
        self.with_items(|item| match item {
            Item::Frame(frame) => Item::Frame(frame.clone().into_symbols()),
            Item::Group(group) => group.around(match group.meaning {
                Some(Meaning::Paragraph | Meaning::Figure(_)) => group.frame.clone().into_symbol(),
                _ => group.frame.clone().into_symbols(),
            }),
            leaf => leaf.clone(),
        })
    }

    /// The description of each figure in a drawn frame, in reading order.
    pub fn figures(&self) -> impl Iterator<Item = String> {
        let words = |(meaning, _): (&Meaning, _)| match meaning {
            Meaning::Figure(description) => Some(description.words()),
            _ => None,
        };
        let figures = self.meanings().into_iter().filter_map(words);
        figures.filter(|words| !words.is_empty())
    }

    /// What a screen reader would say of a drawn frame, with a line for each paragraph or figure.
    pub fn reading(&self) -> String {
        let read = |(_, item): &(Point, Item)| match item {
            Item::Text(run) => run.text.clone(),
            Item::Frame(frame) => frame.reading(),
            Item::Symbol(symbol) => symbol.frame.text(),
            Item::Group(group) => match &group.meaning {
                Some(Meaning::Figure(description)) => description.words(),
                Some(Meaning::Decoration | Meaning::Foot) => String::new(),
                Some(Meaning::Paragraph) => group.frame.text(),
                _ => group.frame.reading(),
            },
            _ => String::new(),
        };
        let lines = self.items().iter().map(read);
        Vec::from_iter(lines.filter(|line| !line.is_empty())).join("\n")
    }

    /// Each meaning in a drawn frame, with the frame that has it, in reading order.
    pub fn meanings(&self) -> Vec<(&Meaning, &Frame)> {
        let mut found = Vec::new();
        for (_, item) in self.items() {
            match item {
                Item::Frame(frame) => found.extend(frame.meanings()),
                Item::Group(group) => {
                    found.extend(group.meaning.iter().map(|meaning| (meaning, &group.frame)));
                    if !matches!(
                        group.meaning,
                        Some(Meaning::Figure(_) | Meaning::Decoration | Meaning::Foot)
                    ) {
                        found.extend(group.frame.meanings());
                    }
                }
                _ => {}
            }
        }
        found
    }
}
