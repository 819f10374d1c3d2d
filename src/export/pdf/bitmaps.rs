//! Bitmaps as image streams.

use lopdf::{Stream, dictionary};
use miniz_oxide::deflate::compress_to_vec_zlib;

use crate::page::{Bitmap, Color, Encoding};

/// The picture, and its opacities if it has any. One that may not be transparent is laid on white.
pub fn encode(bitmap: &Bitmap, may_be_transparent: bool) -> (Stream, Option<Stream>) {
    let image = |has_color: bool, filter: &str, data: Vec<u8>| {
        let settings = dictionary! {
            "Subtype" => "Image",
            "Width" => bitmap.width(),
            "Height" => bitmap.height(),
            "ColorSpace" => if has_color { "DeviceRGB" } else { "DeviceGray" },
            "BitsPerComponent" => 8,
            "Filter" => filter,
        };
        Stream::new(settings, data)
    };
    let deflated = |has_color, samples: &[u8]| {
        image(has_color, "FlateDecode", compress_to_vec_zlib(samples, 6))
    };
    let has_color = bitmap.has_color();
    if bitmap.encoding() == Encoding::Jpeg {
        return (image(has_color, "DCTDecode", bitmap.file().into()), None);
    }

    let (mut colors, mut opacities) = (Vec::new(), Vec::new());
    for (mut color, opacity) in bitmap.pixels().each() {
        if may_be_transparent {
            opacities.push(opacity);
        } else if opacity < u8::MAX {
            color = Color::WHITE.mix(color, f64::from(opacity) / 255.0);
        }
        colors.push(color.red);
        if has_color {
            colors.extend([color.green, color.blue]);
        }
    }
    let is_transparent = opacities.iter().any(|&opacity| opacity < u8::MAX);
    let mask = is_transparent.then(|| deflated(false, &opacities));
    (deflated(has_color, &colors), mask)
}
