//! Which way up a camera says that its picture goes.

use crate::page::{Frame, Transform};

/// The picture turned or mirrored as its Exif data asks.
pub(super) fn upright(picture: Frame, exif: &[u8]) -> Frame {
    let [a, b, c, d] = match orientation(exif) {
        Some(2) => [-1.0, 0.0, 0.0, 1.0],
        Some(3) => [-1.0, 0.0, 0.0, -1.0],
        Some(4) => [1.0, 0.0, 0.0, -1.0],
        Some(5) => [0.0, 1.0, 1.0, 0.0],
        Some(6) => [0.0, 1.0, -1.0, 0.0],
        Some(7) => [0.0, -1.0, -1.0, 0.0],
        Some(8) => [0.0, -1.0, 1.0, 0.0],
        _ => return picture,
    };
    let turn = Transform([a, b, c, d, 0.0, 0.0]);
    let bounds = turn.bounds(picture.rect());
    let mut turned = Frame::new(bounds.size);
    turned.place_transformed(turn.then(Transform::translate(-bounds.origin)), picture);
    turned
}

/// The orientation tag in the first directory of a TIFF structure.
fn orientation(tiff: &[u8]) -> Option<usize> {
    const ORIENTATION: usize = 0x112;
    let number = |at: usize, length: usize| {
        let bytes = tiff.get(at..)?.get(..length)?.iter();
        let shift_in = |number: usize, &byte: &u8| number << 8 | usize::from(byte);
        Some(if tiff.starts_with(b"MM") {
            bytes.fold(0, shift_in)
        } else {
            bytes.rev().fold(0, shift_in)
        })
    };
    let directory = number(4, 4)?;
    let mut entries = (0..number(directory, 2)?).map(|index| directory + 2 + 12 * index);
    let entry = entries.find(|&entry| number(entry, 2) == Some(ORIENTATION))?;
    number(entry + 8, 2)
}
