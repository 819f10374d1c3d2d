//! Reads a logo, and the pictures that a user's Markdown names.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};

use data_url::DataUrl;

use super::error::Error;
use super::host::Host;
use super::{Result, inputs};
use crate::page::Picture;
use crate::press::LinkedPictures;
use crate::prose::picture_addresses;
use crate::rules::excerpt;
use crate::templates::Location;

const LARGEST_MEGABYTES: u64 = 30;
/// Of one template folder or one Markdown file.
const MOST_PICTURES: usize = 100;

pub fn picture(path: &Path, host: &dyn Host) -> Result<Picture> {
    decoded(
        &inputs::name(path),
        inputs::bytes(host, path, LARGEST_MEGABYTES)?,
    )
}

fn decoded(name: &str, file: Vec<u8>) -> Result<Picture> {
    Picture::read(name, file)
        .map_err(|cause| Error::input(format!("cannot print {name}: {cause}")).in_file(name))
}

/// Reads each picture once, however many files name it.
pub struct PictureReader<'a> {
    host: &'a dyn Host,
    /// The folder that pictures may not leave: a template folder may be a stranger's.
    within: Option<PathBuf>,
    known: HashMap<PathBuf, Picture>,
}

impl<'a> PictureReader<'a> {
    pub fn new(host: &'a dyn Host, within: Option<&Path>) -> Self {
        Self {
            host,
            within: within.map(inputs::tidied),
            known: HashMap::new(),
        }
    }

    /// The pictures in `markdown`, which is the file at `path` and is called `name` in messages.
    pub fn linked(&mut self, name: &str, path: &Path, markdown: &str) -> LinkedPictures {
        let folder = path.parent().unwrap_or(Path::new(""));
        let mut pictures = LinkedPictures::new();
        for (address, line) in picture_addresses(markdown) {
            let place = Location {
                line: Some(line),
                ..Location::file(name)
            };
            pictures.entry(address).or_insert_with_key(|address| {
                let picture = match DataUrl::process(address).map(|url| url.decode_to_vec()) {
                    Ok(file) => decoded(
                        &format!("the picture on line {line} of {name}"),
                        file.map(|(file, _)| file).unwrap_or_default(),
                    ),
                    Err(_) => self.file(folder, address),
                };
                picture.map_err(|error| place.error(error))
            });
        }
        pictures
    }

    fn file(&mut self, folder: &Path, address: &str) -> Result<Picture> {
        let refuse = |problem: &str| {
            Err(Error::input(format!(
                "the picture {} {problem}",
                excerpt(address)
            )))
        };
        if address.contains("://") || address.starts_with("//") {
            return refuse(
                "is not a file, and nothing is fetched; save it beside this file and give its name",
            );
        }
        let path = inputs::tidied(&folder.join(unescaped(address)));
        if let Some(root) = &self.within {
            let is_name = |part| matches!(part, Component::Normal(_));
            if !path
                .strip_prefix(root)
                .is_ok_and(|inner| inner.components().all(is_name))
            {
                return refuse("is outside the template folder; move it inside");
            }
        }
        if let Some(known) = self.known.get(&path) {
            return Ok(known.clone());
        }
        if self.known.len() >= MOST_PICTURES {
            return refuse(&format!(
                "is past the limit of {MOST_PICTURES} pictures; use fewer"
            ));
        }
        let picture = picture(&path, self.host)?;
        self.known.insert(path, picture.clone());
        Ok(picture)
    }
}

/// A file's name from its address, in which editors write a space as `%20` and Windows uses `\`.
fn unescaped(address: &str) -> String {
    let mut parts = address.split('%');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        match part
            .get(..2)
            .and_then(|digits| u8::from_str_radix(digits, 16).ok())
        {
            Some(byte) => bytes.extend([&[byte], &part.as_bytes()[2..]].concat()),
            None => bytes.extend([b"%", part.as_bytes()].concat()),
        }
    }
    let name = String::from_utf8(bytes).unwrap_or_else(|_| address.to_owned());
    name.replace('\\', "/")
}
