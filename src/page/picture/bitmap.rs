//! Pictures made of pixels. They stay compressed until they are exported.

use std::borrow::Cow;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Cursor;
use std::sync::Arc;

use png::ColorType;

use super::orientation::upright;
use super::{MOST_PIXELS, PIXEL, PictureError, jpeg, shows_on_white};
use crate::page::{Color, Frame, Item, Size};

/// A PNG, or a JPEG in grey or RGB, with nothing in it that would make a viewer turn it.
#[derive(Clone)]
pub struct Bitmap {
    stored: Arc<Stored>,
    is_greyed: bool,
}

struct Stored {
    file: Vec<u8>,
    encoding: Encoding,
    /// A hash of the file, which differs from machine to machine.
    identity: u64,
    width: u32,
    height: u32,
    has_color: bool,
    is_blank: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Png,
    Jpeg,
}

/// Rows of eight-bit samples, from the top.
pub struct Pixels {
    pub width: u32,
    pub height: u32,
    /// Never `Indexed`.
    pub layout: ColorType,
    pub samples: Vec<u8>,
}

/// What a file holds.
pub(super) struct Decoded {
    pub pixels: Pixels,
    pub exif: Option<Vec<u8>>,
    /// The file, if it can be passed on without being encoded again.
    pub plain_file: Option<Vec<u8>>,
}

/// A file's picture the right way up, at the size that a browser would show it.
pub(super) fn read(file: Vec<u8>, encoding: Encoding) -> Result<Frame, PictureError> {
    let Decoded {
        pixels,
        exif,
        plain_file,
    } = encoding.decode(&file)?;
    let bitmap = match plain_file {
        Some(file) => Bitmap::new(&pixels, file, encoding),
        None => Bitmap::new(&pixels, pixels.to_png(), Encoding::Png),
    };
    let size = Size::new(
        PIXEL * f64::from(pixels.width),
        PIXEL * f64::from(pixels.height),
    );
    let frame = Frame::holding(size, Item::Bitmap(size, bitmap));
    Ok(upright(frame, &exif.unwrap_or_default()))
}

pub(super) fn check_size(width: u32, height: u32) -> Result<(), PictureError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(PictureError::Damaged),
        1..=MOST_PIXELS => Ok(()),
        _ => Err(PictureError::TooLarge),
    }
}

impl Encoding {
    pub(super) fn of(file: &[u8]) -> Option<Self> {
        match file {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [0xff, 0xd8, 0xff, ..] => Some(Self::Jpeg),
            _ => None,
        }
    }

    fn decode(self, file: &[u8]) -> Result<Decoded, PictureError> {
        match self {
            Self::Png => decode_png(file),
            Self::Jpeg => jpeg::decode(file),
        }
    }
}

fn decode_png(file: &[u8]) -> Result<Decoded, PictureError> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info().or(Err(PictureError::Damaged))?;
    let (width, height) = reader.info().size();
    check_size(width, height)?;
    let mut samples = vec![0; reader.output_buffer_size().ok_or(PictureError::TooLarge)?];
    let frame = reader.next_frame(&mut samples).ok();
    let frame = frame.filter(|frame| (frame.width, frame.height) == (width, height));
    let layout = frame.ok_or(PictureError::Damaged)?.color_type;
    // Some programs put the Exif chunk after the pixels.
    let is_sound = reader.finish().is_ok();
    let exif = reader.info().exif_metadata.as_deref().map(<[u8]>::to_vec);
    let is_plain = is_sound && exif.is_none() && !reader.info().is_animated();
    Ok(Decoded {
        pixels: Pixels {
            width,
            height,
            layout,
            samples,
        },
        exif,
        plain_file: is_plain.then(|| file.to_vec()),
    })
}

impl Bitmap {
    fn new(pixels: &Pixels, file: Vec<u8>, encoding: Encoding) -> Self {
        let mut hasher = DefaultHasher::new();
        file.hash(&mut hasher);
        let stored = Stored {
            file,
            encoding,
            identity: hasher.finish(),
            width: pixels.width,
            height: pixels.height,
            has_color: pixels.has_color(),
            is_blank: !(pixels.each()).any(|(color, opacity)| opacity > 0 && shows_on_white(color)),
        };
        Self {
            stored: Arc::new(stored),
            is_greyed: false,
        }
    }

    pub fn width(&self) -> u32 {
        self.stored.width
    }

    pub fn height(&self) -> u32 {
        self.stored.height
    }

    pub fn has_color(&self) -> bool {
        self.stored.has_color && !self.is_greyed
    }

    pub(super) fn is_blank(&self) -> bool {
        self.stored.is_blank
    }

    pub(super) fn in_grey(&self) -> Self {
        Self {
            stored: self.stored.clone(),
            is_greyed: self.stored.has_color,
        }
    }

    /// How [`file`](Self::file) is encoded.
    pub fn encoding(&self) -> Encoding {
        if self.is_greyed {
            Encoding::Png
        } else {
            self.stored.encoding
        }
    }

    pub fn file(&self) -> Cow<'_, [u8]> {
        if self.is_greyed {
            self.pixels().to_png().into()
        } else {
            self.stored.file.as_slice().into()
        }
    }

    pub fn pixels(&self) -> Pixels {
        let decoded = self.stored.encoding.decode(&self.stored.file);
        let pixels = decoded
            .expect("the file was decoded when it was read")
            .pixels;
        if self.is_greyed {
            pixels.in_grey()
        } else {
            pixels
        }
    }
}

impl Pixels {
    /// Each pixel's colour and opacity.
    pub fn each(&self) -> impl Iterator<Item = (Color, u8)> {
        let rgb = |red, green, blue| Color { red, green, blue };
        let pixels = self.samples.chunks_exact(self.layout.samples());
        pixels.map(move |pixel| match *pixel {
            [red, green, blue, opacity] => (rgb(red, green, blue), opacity),
            [red, green, blue] => (rgb(red, green, blue), u8::MAX),
            [grey, opacity] => (rgb(grey, grey, grey), opacity),
            _ => (rgb(pixel[0], pixel[0], pixel[0]), u8::MAX),
        })
    }

    fn has_color(&self) -> bool {
        matches!(self.layout, ColorType::Rgb | ColorType::Rgba)
    }

    fn in_grey(&self) -> Self {
        let samples = self
            .each()
            .flat_map(|(color, opacity)| [color.in_grey().red, opacity]);
        Self {
            layout: ColorType::GrayscaleAlpha,
            samples: samples.collect(),
            ..*self
        }
    }

    pub(super) fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
        encoder.set_color(self.layout);
        encoder.set_compression(png::Compression::Fast);
        (encoder.write_header())
            .and_then(|mut writer| writer.write_image_data(&self.samples))
            .expect("the samples fill the size, and memory takes any write");
        file
    }
}

impl PartialEq for Bitmap {
    fn eq(&self, other: &Self) -> bool {
        (self.stored.identity, self.is_greyed) == (other.stored.identity, other.is_greyed)
    }
}

impl Eq for Bitmap {}

impl Hash for Bitmap {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.stored.identity, self.is_greyed).hash(state);
    }
}

impl fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Bitmap({}x{})", self.width(), self.height())
    }
}
