//! JPEG files, which are passed on without loss wherever that can be done.

use png::ColorType;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::PictureError;
use super::bitmap::{Decoded, Pixels, check_size};

pub(super) fn decode(file: &[u8]) -> Result<Decoded, PictureError> {
    let bare = without_metadata(file).ok_or(PictureError::Damaged)?;
    let options = DecoderOptions::default()
        .set_max_width(u16::MAX.into())
        .set_max_height(u16::MAX.into());
    let mut headers = JpegDecoder::new_with_options(ZCursor::new(file), options);
    headers.decode_headers().or(Err(PictureError::Damaged))?;
    let info = headers.info().ok_or(PictureError::Damaged)?;
    let (width, height) = (info.width.into(), info.height.into());
    check_size(width, height)?;

    let (wanted, layout) = match info.components {
        1 => (ColorSpace::Luma, ColorType::Grayscale),
        _ => (ColorSpace::RGB, ColorType::Rgb),
    };
    let options = options.jpeg_set_out_colorspace(wanted);
    let samples = JpegDecoder::new_with_options(ZCursor::new(&bare), options).decode();
    let length = width as usize * height as usize * layout.samples();
    let samples = samples.ok().filter(|samples| samples.len() == length);
    let samples = samples.ok_or(PictureError::Damaged)?;
    // Viewers disagree about the other kinds, CMYK above all.
    let is_plain = matches!(
        headers.input_colorspace(),
        Some(ColorSpace::Luma | ColorSpace::YCbCr)
    ) && info.components != 4;
    Ok(Decoded {
        pixels: Pixels {
            width,
            height,
            layout,
            samples,
        },
        exif: info.exif_data,
        plain_file: is_plain.then_some(bare),
    })
}

/// The file up to the end of its picture, less the segments that say where it was taken and which
/// way is up. `None` if it stops short.
fn without_metadata(file: &[u8]) -> Option<Vec<u8>> {
    const START_OF_SCAN: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    let (start, mut rest) = file.split_at_checked(2)?;
    let mut bare = start.to_vec();
    loop {
        match *rest {
            [0xff, START_OF_SCAN, ..] => {
                let end = rest.windows(2).position(|pair| pair == END)?;
                bare.extend(&rest[..end + 2]);
                return Some(bare);
            }
            [0xff, marker @ 0xc0..=0xfe, high, low, ..] => {
                let length = 2 + usize::from(u16::from_be_bytes([high, low]));
                let (segment, after) = rest.split_at_checked(length)?;
                // Application segments 0 and 14 say how the colours are coded.
                if !matches!(marker, 0xe1..=0xed | 0xef | 0xfe) {
                    bare.extend(segment);
                }
                rest = after;
            }
            _ => rest = rest.get(1..)?,
        }
    }
}
