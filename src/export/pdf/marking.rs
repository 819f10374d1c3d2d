//! Marks each stretch of a page's drawing as content or artifact, and notes the order of reading.

use printpdf::{DictItem, Op};

use crate::page::{Group, Meaning};

/// One step through a page, in reading order.
pub enum Step {
    Enter(Part),
    Leave,
    /// The page's next stretch of content. They are numbered from zero.
    Content,
}

/// A frame that has a meaning.
pub struct Part {
    pub meaning: Meaning,
    pub continues: bool,
    /// A figure's description, or a link's text.
    pub words: String,
    /// Left, bottom, right and top, in points.
    pub area: [f32; 4],
}

/// What a stretch of drawing is to a reader.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stretch {
    Text,
    Figure,
    Artifact,
    Foot,
}

/// How the contents of a frame with a meaning are drawn.
pub enum Inside {
    /// Piece by piece, as if it had none.
    Unchanged,
    /// Piece by piece, before it is left.
    Entered { was_in_text: bool },
    /// As one stretch.
    Whole(Stretch),
}

#[derive(Default)]
pub struct Marking {
    pub steps: Vec<Step>,
    open: Option<Stretch>,
    contents: i64,
    /// Whether text joins the text before it. Elsewhere each label is a paragraph of its own.
    in_text: bool,
}

impl Marking {
    /// Whether the stretch that is open will do for more of this kind.
    pub fn runs_on(&self, stretch: Stretch) -> bool {
        self.open == Some(stretch)
            && match stretch {
                Stretch::Text => self.in_text && matches!(self.steps.last(), Some(Step::Content)),
                Stretch::Figure => false,
                Stretch::Artifact | Stretch::Foot => true,
            }
    }

    pub fn begin(&mut self, stretch: Stretch) -> Op {
        let name = |name: &str| DictItem::Name(name.into());
        let mut content = || {
            self.steps.push(Step::Content);
            self.contents += 1;
            vec![("MCID".into(), DictItem::Int(self.contents - 1))]
        };
        let (tag, properties) = match stretch {
            Stretch::Text => ("Span".into(), content()),
            Stretch::Figure => ("Figure".into(), content()),
            Stretch::Artifact => ("Artifact".into(), Vec::new()),
            Stretch::Foot => (
                "Artifact".into(),
                vec![
                    ("Type".into(), name("Pagination")),
                    ("Subtype".into(), name("Footer")),
                ],
            ),
        };
        self.open = Some(stretch);
        if properties.is_empty() {
            return Op::BeginMarkedContent { tag };
        }
        let map = properties.into_iter().collect();
        let properties = DictItem::Dict { map };
        Op::BeginMarkedContentWithProperties { tag, properties }
    }

    pub fn end(&mut self) -> Option<Op> {
        self.open.take().map(|_| Op::EndMarkedContent)
    }

    /// Goes into a group that covers `area`. [`leave`](Self::leave) must follow.
    pub fn enter(&mut self, group: &Group, area: [f32; 4]) -> Inside {
        use Meaning::*;
        let Some(meaning) = &group.meaning else {
            return Inside::Unchanged;
        };
        let words = match meaning {
            Decoration => return Inside::Whole(Stretch::Artifact),
            Foot => return Inside::Whole(Stretch::Foot),
            // The words of a heading or a cell are set as paragraphs, but are not read as such.
            Section | Block | Heading(_) | Paragraph | Caption if self.in_text => {
                return Inside::Unchanged;
            }
            Figure(description) => description.words(),
            Link(_) => group.frame.reading().replace('\n', " "),
            _ => String::new(),
        };
        let is_figure = matches!(meaning, Figure(_));
        if is_figure && words.trim().is_empty() {
            return Inside::Whole(Stretch::Artifact);
        }
        self.steps.push(Step::Enter(Part {
            meaning: meaning.clone(),
            continues: group.continues,
            words,
            area,
        }));
        if is_figure {
            return Inside::Whole(Stretch::Figure);
        }
        let was_in_text = self.in_text;
        self.in_text = match meaning {
            Language(_) => was_in_text,
            Section | Block | ListItem | ContentsEntry | Table | Row => false,
            _ => true,
        };
        Inside::Entered { was_in_text }
    }

    pub fn leave(&mut self, inside: Inside) {
        match inside {
            Inside::Entered { was_in_text } => self.in_text = was_in_text,
            Inside::Whole(Stretch::Figure) => {}
            Inside::Whole(_) | Inside::Unchanged => return,
        }
        self.steps.push(Step::Leave);
    }
}
