//! A picture of the user's own, written `![alt text](file "caption"){width=40mm}`.

use pulldown_cmark::{Event, Options, Parser, Tag};

use super::layout::ProseLayout;
use crate::page::{Align, Frame, Length, Meaning, Picture, Size};
use crate::press::Text;

#[derive(Debug, Clone)]
pub struct OwnPicture {
    pub picture: Picture,
    pub alt_text: String,
    pub caption: Text,
    pub width: PictureWidth,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum PictureWidth {
    Natural,
    Exactly(Length),
    /// A share of the column.
    Share(f64),
}

/// The address of each picture in some Markdown, with the line that it is on.
pub fn picture_addresses(markdown: &str) -> impl Iterator<Item = (String, usize)> {
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter();
    events.filter_map(|(event, place)| match event {
        Event::Start(Tag::Image { dest_url, .. }) => {
            let line = 1 + markdown[..place.start].matches('\n').count();
            Some((dest_url.into_string(), line))
        }
        _ => None,
    })
}

impl PictureWidth {
    /// The width that the words `after` a picture begin by giving, and the rest of them.
    pub fn read(after: &str) -> Result<(Self, &str), String> {
        let Some((given, rest)) = after
            .strip_prefix('{')
            .and_then(|after| after.split_once('}'))
        else {
            return Ok((Self::Natural, after));
        };
        // Converters write a height too, which follows from the width.
        let mut attributes = given.split_whitespace();
        let width = attributes.find_map(|attribute| attribute.strip_prefix("width="));
        let width = width.map(|value| value.trim_matches(['"', '“', '”']));
        let width = width.and_then(|value| match value.strip_suffix('%') {
            Some(percent) => (percent.trim().parse().ok())
                .filter(|percent| (1.0..=100.0).contains(percent))
                .map(|percent: f64| Self::Share(percent / 100.0)),
            None => (value.parse().ok())
                .filter(|&width| Length::mm(1.0).fits(width))
                .map(Self::Exactly),
        });
        width.map(|width| (width, rest)).ok_or_else(|| {
            format!("a picture cannot take {{{given}}}; write {{width=40mm}} or {{width=50%}}")
        })
    }
}

impl OwnPicture {
    /// In the middle of the column, over its caption, and never too large for a page.
    pub(super) fn set(&self, layout: &ProseLayout) -> Frame {
        let (press, room) = (layout.press, layout.room);
        let gap = press.styles.em() * 0.5;
        let caption = (!self.caption.is_empty()).then(|| {
            let spans = self.caption.spans(press.styles.caption);
            press
                .typesetter
                .paragraph(&spans, room.width, Align::Center)
                .means(Meaning::Caption)
        });
        let (width, share_of_page) = match self.width {
            PictureWidth::Natural => (self.picture.size.width, 0.6),
            PictureWidth::Exactly(width) => (width, 0.9),
            PictureWidth::Share(share) => (room.width * share, 0.9),
        };
        let taken = caption
            .as_ref()
            .map_or(Length::ZERO, |caption| caption.height() + gap);
        let height = (room.height - taken).max(gap) * share_of_page;
        let picture = press.picture(
            &self.picture,
            Size::new(width.min(room.width), height),
            &self.alt_text,
        );
        let row = Size::new(room.width, picture.height());
        let picture = picture.aligned_in(row, Align::Center, Align::Start);
        Frame::column([picture].into_iter().chain(caption), gap, Align::Start).means(Meaning::Block)
    }
}
