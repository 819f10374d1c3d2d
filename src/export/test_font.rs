//! Tiny fonts for tests, in which every character is an upright bar.

use skrifa::Tag;

use super::pdf::truetype::{self, Tables, bytes};
use crate::page::{Font, Path, Point, Rect, Size};

pub struct TestFont(Tables);

impl TestFont {
    /// Each bar is a tenth of the font size wide, with a tenth to either side of it.
    pub fn new(family: &str, characters: &str) -> Self {
        let bar = Path::rect(Rect::new(Point::mm(0.1, -0.7), Size::mm(0.1, 0.7)));
        let glyphs = truetype::tables(&[(Path::new(), 0), (bar, 300)]);

        let mut characters: Vec<_> = characters.encode_utf16().collect();
        characters.sort_unstable();
        let count = characters.len() as i16;
        let mut cmap = vec![
            0,
            1,
            3,
            10,
            0,
            12,
            12,
            0,
            0,
            16 + 12 * count,
            0,
            0,
            0,
            count,
        ];
        for character in characters {
            cmap.extend([0, character as i16, 0, character as i16, 0, 1]);
        }

        let family: Vec<_> = family.encode_utf16().map(|unit| unit as i16).collect();
        let record = |kind| [3, 1, 0x409, kind, 2 * family.len() as i16, 0];
        let name = [&[0, 3, 42][..], &record(1), &record(4), &record(6), &family].concat();
        Self(glyphs).with(b"cmap", &cmap).with(b"name", &name)
    }

    /// With the `fsType` and the first code page range of an `OS/2` table.
    pub fn with_os2(self, rights: i16, code_pages: u32) -> Self {
        let mut os2 = [0; 43];
        os2[..5].copy_from_slice(&[1, 300, 400, 5, rights]);
        os2[39] = (code_pages >> 16) as i16;
        self.with(b"OS/2", &os2)
    }

    /// With weights from 100, the default, to 900. A bar is as many thousandths wide as its weight.
    pub fn variable(self) -> Self {
        let axis = [0x7767, 0x6874, 100, 0, 100, 0, 900, 0, 0, 1];
        let fvar = [&[1, 0, 16, 2, 1, 20, 0, 8][..], &axis].concat();

        let header = [1, 0, 1, 0, 0, 26, 2, 0, 0, 26, 0, 0, 15];
        let (own_peak_and_points, heaviest) = (0xa000_u16 as i16, 0x4000);
        let tuple = [1, 10, 19, own_peak_and_points, heaviest];
        // All points: four corners and four for the metrics. The right side and the advance grow.
        let (eight_words, eight_zeros) = (0x0047, 0x8700_u16 as i16);
        let steps = [eight_words, 0, 800, 800, 0, 0, 800, 0, 0, eight_zeros];
        let gvar = [&header[..], &tuple, &steps].concat();
        self.with(b"fvar", &fvar).with(b"gvar", &gvar)
    }

    fn with(mut self, tag: &[u8; 4], words: &[i16]) -> Self {
        self.0.push((Tag::new(tag), bytes(words)));
        self
    }

    pub fn file(self) -> Vec<u8> {
        truetype::file(self.0)
    }

    /// One `.ttc` file of all the fonts.
    pub fn collection(fonts: impl IntoIterator<Item = Self>) -> Vec<u8> {
        let fonts = Vec::from_iter(fonts);
        let mut header = [b"ttcf".into(), bytes(&[1, 0, 0, fonts.len() as i16])].concat();
        let first = header.len() + 4 * fonts.len();
        let mut faces = Vec::new();
        for font in fonts {
            let (start, tables) = ((first + faces.len()) as u32, font.0.len());
            let mut face = font.file();
            let offsets = face[20..].as_chunks_mut().0.iter_mut().step_by(4);
            for offset in offsets.take(tables) {
                *offset = (start + u32::from_be_bytes(*offset)).to_be_bytes();
            }
            header.extend(start.to_be_bytes());
            faces.extend(face);
        }
        [header, faces].concat()
    }

    pub fn font(self) -> Font {
        Font::from_bytes(self.file()).unwrap()
    }
}
