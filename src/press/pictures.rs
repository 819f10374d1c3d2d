//! The user's logo, and the pictures in their Markdown.

use std::collections::{BTreeMap, HashMap};
use std::sync::Mutex;

use super::Press;
use crate::art::Theme;
use crate::page::{Color, Frame, Length, Path, Picture, Point, Size};
use crate::templates::TemplateError;

/// The fewest pixels to the inch that look sharp in print.
const SHARP: f64 = 300.0;
const UNPOISONED: &str = "nothing panics while the record is locked";

/// The pictures of one Markdown file by their addresses, or why each cannot be had.
pub type LinkedPictures = HashMap<String, Result<Picture, TemplateError>>;

/// Every picture that the page options bring.
#[derive(Default)]
pub struct OwnPictures {
    logo: Option<Picture>,
    /// By the template's name, in lower case.
    of_templates: HashMap<String, LinkedPictures>,
    /// By name, the lowest resolution of each picture set too large, and its width then.
    blurred: Mutex<BTreeMap<String, (f64, Length)>>,
}

impl OwnPictures {
    pub fn new(logo: Option<Picture>, of_templates: HashMap<String, LinkedPictures>) -> Self {
        Self {
            logo,
            of_templates,
            ..Self::default()
        }
    }

    pub fn of_template(&self, name: &str) -> Option<&LinkedPictures> {
        self.of_templates.get(name)
    }

    /// A warning for each picture so far that has too few pixels for its size.
    pub fn warnings(&self) -> Vec<String> {
        let warning = |(name, &(dpi, width)): (&String, &(f64, Length))| {
            format!(
                "{name} prints at {:.0} dpi and may look blurred: {:.0} mm across, it needs {:.0} pixels for {SHARP} dpi. Use a larger copy, or an SVG.",
                dpi.floor(),
                width.to_mm(),
                (width.to_inches() * SHARP).ceil()
            )
        };
        self.blurred
            .lock()
            .expect(UNPOISONED)
            .iter()
            .map(warning)
            .collect()
    }
}

impl Press {
    /// A picture as large as fits `room`, in grey where the theme has no colours.
    pub fn picture(&self, picture: &Picture, room: Size, alt_text: &str) -> Frame {
        let frame = match self.colors.theme {
            Theme::Mono => picture.in_grey().fitted(room),
            Theme::Color | Theme::LowInk => picture.fitted(room),
        };
        if let Some(dpi) = picture.dpi_in(room).filter(|dpi| dpi.round() < SHARP) {
            let mut blurred = self.pictures.blurred.lock().expect(UNPOISONED);
            let worst = blurred
                .entry(picture.name.clone())
                .or_insert((SHARP, Length::ZERO));
            if dpi < worst.0 {
                *worst = (dpi, frame.width());
            }
        }
        frame.described(alt_text)
    }

    /// The user's logo as large as fits `room`, to stand on white paper.
    pub fn logo(&self, room: Size) -> Option<Frame> {
        let logo = self.pictures.logo.as_ref()?;
        Some(self.picture(logo, room, &self.word("page.logo").to_string()))
    }

    /// The same on a white plate, to stand on any colour.
    pub fn logo_plate(&self, room: Size) -> Option<Frame> {
        let padding = room.width.min(room.height) * 0.12;
        let inside = Size::new(room.width - padding * 2.0, room.height - padding * 2.0);
        let logo = self.logo(inside)?.padded(padding, padding);
        let mut plate = Frame::new(logo.size());
        plate.fill(Path::rounded_rect(plate.rect(), padding), Color::WHITE);
        plate.place(Point::ZERO, logo);
        Some(plate)
    }
}
