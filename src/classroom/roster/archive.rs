//! Zip files, and the XML that workbooks keep in them.

use std::io::{self, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use zip::ZipArchive;

use super::error::{MAX_UNPACKED_BYTES, RosterError, damaged};
use crate::decode;

/// A zip file that is known to be sound and to unpack within the limit.
pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    /// Measures by unpacking, because the sizes that an archive declares may be false.
    pub fn open(bytes: &'a [u8]) -> Result<Self, RosterError> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut left = MAX_UNPACKED_BYTES;
        for index in 0..zip.len() {
            let part = zip.by_index(index).map_err(damaged)?;
            let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?;
            left = left.checked_sub(size).ok_or(RosterError::UnpacksTooLarge)?;
        }
        Ok(Self(zip))
    }

    /// The file nearest the top whose path ends in this one.
    pub fn part(&mut self, path: &str) -> Option<Vec<u8>> {
        let whole = |path: &str| {
            format!("/{}", path.trim_start_matches('/'))
                .replace('\\', "/")
                .to_lowercase()
        };
        let wanted = whole(path);
        let names = self.0.file_names().enumerate();
        let names = names.filter_map(|(index, name)| Some((index, whole(&name.ok()?))));
        let (index, _) = names
            .filter(|(_, name)| name.ends_with(&wanted))
            .min_by_key(|(_, name)| name.len())?;
        let mut bytes = Vec::new();
        self.0.by_index(index).ok()?.read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }

    pub fn xml(&mut self, path: &str) -> Option<String> {
        Some(decode::decode(&self.part(path)?, decode::Unmarked::Unicode).text)
    }
}

/// A document's events, in which an empty element is a start and an end.
pub fn events(xml: &str) -> impl Iterator<Item = Result<Event<'_>, RosterError>> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let events = std::iter::repeat_with(move || reader.read_event().map_err(damaged));
    events.take_while(|event| !matches!(event, Ok(Event::Eof)))
}

/// The opening tags of this name, as far as the document is sound.
pub fn tags<'a>(xml: &'a str, name: &str) -> impl Iterator<Item = BytesStart<'a>> {
    events(xml)
        .map_while(Result::ok)
        .filter_map(move |event| match event {
            Event::Start(tag) if tag.local_name().as_ref() == name => Some(tag),
            _ => None,
        })
}

/// An attribute's value, whatever its namespace.
pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let found = (attributes.with_checks(false).map_while(Result::ok))
        .find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(
        found
            .normalized_value(XmlVersion::Implicit1_0)
            .ok()?
            .into_owned(),
    )
}
