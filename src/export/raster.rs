//! Rendered pages for tests to measure. PDF and SVG are drawn by readers that share no code with us.

use hayro::hayro_syntax::Pdf;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache};
use resvg::usvg;

use crate::page::{Document, Frame, Length, Point, Rect};

/// A page in shades of grey, from 0 for black to 255 for white.
pub struct Raster {
    width: usize,
    shades: Vec<u8>,
    dot: Length,
}

impl Raster {
    /// The pages as a PDF reader draws them.
    pub fn of_pdf(document: &Document, dpi: f64) -> Vec<Self> {
        let pdf = Pdf::new(super::pdf(document).unwrap()).unwrap();
        let scale = (dpi / 72.0) as f32;
        let settings = PixmapSettings {
            x_scale: scale,
            y_scale: scale,
            bg_color: WHITE,
        };
        let cache = RenderCache::new();
        let render = |page| {
            let pixmap = hayro::render(
                page,
                &cache,
                &Default::default(),
                &Default::default(),
                &settings,
            );
            Self::new(pixmap.width().into(), pixmap.data_as_u8_slice(), dpi)
        };
        pdf.pages().iter().map(render).collect()
    }

    /// The page as an SVG reader draws it.
    pub fn of_svg(page: &Frame, dpi: f64) -> Self {
        let options = usvg::Options {
            dpi: dpi as f32,
            ..Default::default()
        };
        let tree = usvg::Tree::from_data(
            &super::svg(page, "Test", "en").unwrap(),
            &options,
            &Default::default(),
        )
        .unwrap();
        let size = tree.size().to_int_size();
        let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height()).unwrap();
        pixmap.fill(tiny_skia::Color::WHITE);
        resvg::render(
            &tree,
            tiny_skia::Transform::identity(),
            &mut pixmap.as_mut(),
        );
        Self::new(pixmap.width() as usize, pixmap.data(), dpi)
    }

    /// The page as our own PNG holds it.
    pub fn of_png(page: &Frame, dpi: f64) -> Self {
        let pixmap = super::png::rasterize(page, dpi).unwrap();
        Self::new(pixmap.width() as usize, pixmap.data(), dpi)
    }

    fn new(width: usize, rgba: &[u8], dpi: f64) -> Self {
        let shade =
            |p: &[u8]| ((77 * p[0] as u32 + 150 * p[1] as u32 + 29 * p[2] as u32) / 256) as u8;
        Self {
            width,
            shades: rgba.chunks(4).map(shade).collect(),
            dot: Length::inch(1.0) / dpi,
        }
    }

    fn dot_at(&self, x: isize, y: isize) -> u8 {
        let inside = (0..self.width as isize).contains(&x) && y >= 0;
        let shade = inside.then(|| self.shades.get(y as usize * self.width + x as usize));
        shade.flatten().copied().unwrap_or(u8::MAX)
    }

    /// The part inside `area`.
    pub fn cropped(&self, area: Rect) -> Self {
        let dots = |length: Length| (length / self.dot).round() as isize;
        let (left, top) = (dots(area.left()), dots(area.top()));
        let (width, height) = (dots(area.size.width), dots(area.size.height));
        let shades = (0..width * height).map(|n| self.dot_at(left + n % width, top + n / width));
        Self {
            width: width as usize,
            shades: shades.collect(),
            dot: self.dot,
        }
    }

    /// The middle of each dark line that is crossed on the way from left to right at height `y`.
    pub fn lines_crossed(&self, y: Length) -> Vec<Length> {
        let is_dark = |&x: &isize| self.dot_at(x, (y / self.dot) as isize) < 128;
        let dark: Vec<_> = (0..self.width as isize).filter(is_dark).collect();
        let lines = dark.chunk_by(|a, b| a + 1 == *b);
        lines
            .map(|line| self.dot * (line[0] as f64 + line.len() as f64 / 2.0))
            .collect()
    }

    /// The rectangle that holds every dot that is not white.
    pub fn ink_bounds(&self) -> Option<Rect> {
        let rows = self
            .shades
            .chunks(self.width)
            .enumerate()
            .filter_map(|(y, row)| {
                let left = row.iter().position(|&shade| shade < 245)?;
                let right = row.iter().rposition(|&shade| shade < 245)?;
                let corner =
                    |x: usize, y: usize| Point::new(self.dot * x as f64, self.dot * y as f64);
                Some(Rect::between(corner(left, y), corner(right + 1, y + 1)))
            });
        rows.reduce(Rect::union)
    }

    pub fn shade_at(&self, at: Point) -> u8 {
        self.dot_at((at.x / self.dot) as isize, (at.y / self.dot) as isize)
    }

    /// The share of the dots that a harsh photocopier makes black.
    pub fn share_copied(&self) -> f64 {
        let black = self.shades.iter().filter(|&&shade| shade < 153).count();
        black as f64 / self.shades.len() as f64
    }

    /// How many dots of either picture are unlike every dot near that place in the other.
    pub fn differences(&self, other: &Self) -> usize {
        self.strays(other) + other.strays(self)
    }

    fn strays(&self, other: &Self) -> usize {
        // Readers smooth edges differently.
        const TOLERANCE: u8 = 48;
        let is_stray = |&(index, &shade): &(usize, &u8)| {
            let (x, y) = ((index % self.width) as isize, (index / self.width) as isize);
            let near = || (0..9).map(|n| other.dot_at(x + n % 3 - 1, y + n / 3 - 1));
            shade.abs_diff(other.dot_at(x, y)) > TOLERANCE
                && (near().all(|dot| dot > shade.saturating_add(TOLERANCE))
                    || near().all(|dot| dot < shade.saturating_sub(TOLERANCE)))
        };
        self.shades.iter().enumerate().filter(is_stray).count()
    }
}
