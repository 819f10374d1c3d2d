//! Words with emphasis and links, before they are given a size and a colour.

use std::fmt;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::page::{Link, Span, Style};

/// Words ready to be set in any style. Made from a string, they are taken exactly as typed.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Text(Vec<StyledRun>);

#[derive(Debug, Clone, Default, PartialEq)]
struct StyledRun {
    words: String,
    bold: bool,
    italic: bool,
    link: Option<Link>,
    /// Stands for the page number of `link`, which is not known until the pages are.
    is_reference: bool,
}

impl Text {
    /// Reads `**bold**` and `*italic*`. A blank line starts a new line; nothing starts a block.
    pub fn from_markdown(markdown: &str) -> Self {
        if !markdown.contains(['*', '_', '&', '`', '\\', '[', '\'', '"', '\n']) {
            return markdown.into();
        }
        // Between two escaped spaces, the words keep their own and cannot be taken for a list.
        let one_line = markdown
            .trim_matches('\n')
            .replace("\n\n", "&#10;")
            .replace('\n', " ");
        let guarded = format!("&#32;{one_line}&#32;");
        let mut reader = TextReader::default();
        for event in Parser::new_ext(&guarded, Options::ENABLE_SMART_PUNCTUATION) {
            reader.read(&event);
        }
        let mut runs = reader.take().0;
        if let Some(first) = runs.first_mut() {
            first.words.remove(0);
        }
        if let Some(last) = runs.last_mut() {
            last.words.pop();
        }
        runs.retain(|run| !run.words.is_empty());
        Self(runs)
    }

    /// Whether a word is in bold within the sentence, and not as its opening label.
    pub fn defines_a_term(&self) -> bool {
        self.0.iter().skip(1).any(|run| run.bold)
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|run| run.words.is_empty())
    }

    /// These words followed by others.
    pub fn and(mut self, next: impl Into<Text>) -> Self {
        self.0.extend(next.into().0);
        self
    }

    /// Those of `parts` that are not empty, with dots between them.
    pub fn dotted(parts: impl IntoIterator<Item = Text>) -> Self {
        let parts = parts.into_iter().filter(|part| !part.is_empty());
        parts
            .reduce(|all, next| all.and(" · ").and(next))
            .unwrap_or_default()
    }

    pub fn in_capitals(mut self) -> Self {
        self.0
            .iter_mut()
            .for_each(|run| run.words = run.words.to_uppercase());
        self
    }

    /// The same words as a link to an anchor.
    pub fn linked(mut self, anchor: &str) -> Self {
        self.0
            .iter_mut()
            .for_each(|run| run.link = Some(Link::Anchor(anchor.to_owned())));
        self
    }

    pub fn bold(mut self) -> Self {
        self.0.iter_mut().for_each(|run| run.bold = true);
        self
    }

    /// With each cross-reference completed by `page_of`, which is given the anchor and whether
    /// the reference has words of its own.
    pub fn with_references(&self, page_of: impl Fn(&str, bool) -> Text) -> Self {
        let mut runs: Vec<StyledRun> = Vec::new();
        for run in &self.0 {
            match &run.link {
                Some(Link::Anchor(anchor)) if run.is_reference => {
                    let has_words = runs.last().is_some_and(|last| last.link == run.link);
                    runs.extend(page_of(anchor, has_words).linked(anchor).0);
                }
                _ => runs.push(run.clone()),
            }
        }
        Self(runs)
    }

    pub fn spans(&self, style: Style) -> Vec<Span> {
        let span = |run: &StyledRun| {
            let style = if run.bold { style.bold() } else { style };
            let style = if run.italic { style.italic() } else { style };
            Span {
                text: run.words.clone(),
                style,
                link: run.link.clone(),
            }
        };
        self.0.iter().map(span).collect()
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        Self(vec![StyledRun {
            words,
            ..StyledRun::default()
        }])
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

impl From<&String> for Text {
    fn from(words: &String) -> Self {
        words.clone().into()
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Self {
        text.clone()
    }
}

/// The words without their emphasis.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|run| f.write_str(&run.words))
    }
}

/// Gathers a text from the inline events of Markdown.
#[derive(Default)]
pub struct TextReader {
    text: Text,
    strong: usize,
    emphasis: usize,
    link: Option<Link>,
}

impl TextReader {
    pub fn read(&mut self, event: &Event) {
        match event {
            Event::Text(words)
            | Event::Code(words)
            | Event::Html(words)
            | Event::InlineHtml(words) => self.push(words),
            Event::SoftBreak => self.push(" "),
            Event::HardBreak => self.push("\n"),
            Event::Start(Tag::Strong) => self.strong += 1,
            Event::End(TagEnd::Strong) => self.strong -= 1,
            Event::Start(Tag::Emphasis) => self.emphasis += 1,
            Event::End(TagEnd::Emphasis) => self.emphasis -= 1,
            Event::Start(Tag::Link { dest_url, .. }) => {
                self.link = Some(match dest_url.strip_prefix('#') {
                    Some(anchor) => Link::Anchor(anchor.to_lowercase()),
                    None => Link::Url(dest_url.to_string()),
                });
            }
            Event::End(TagEnd::Link) => {
                let link = self.link.take();
                self.text.0.push(StyledRun {
                    link,
                    is_reference: true,
                    ..StyledRun::default()
                });
            }
            _ => {}
        }
    }

    /// What has been read since the last call.
    pub fn take(&mut self) -> Text {
        std::mem::take(&mut self.text)
    }

    fn push(&mut self, words: &str) {
        let (bold, italic, link) = (self.strong > 0, self.emphasis > 0, self.link.clone());
        match self.text.0.last_mut() {
            Some(run)
                if (run.bold, run.italic, &run.link) == (bold, italic, &link)
                    && !run.is_reference =>
            {
                run.words.push_str(words);
            }
            _ => self.text.0.push(StyledRun {
                words: words.to_owned(),
                bold,
                italic,
                link,
                is_reference: false,
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn emphasis_is_read_and_blocks_are_not() {
        let text = Text::from_markdown("1. **Stop** on the *star's* square ");
        assert_eq!(text.to_string(), "1. Stop on the star’s square ");
        let looks: Vec<_> = text.0.iter().map(|run| (run.bold, run.italic)).collect();
        assert_eq!(
            looks,
            [
                (false, false),
                (true, false),
                (false, false),
                (false, true),
                (false, false)
            ]
        );
    }

    #[test]
    fn a_string_is_taken_as_typed() {
        assert_eq!(Text::from("**a** &amp; 'b'").to_string(), "**a** &amp; 'b'");
    }
}
