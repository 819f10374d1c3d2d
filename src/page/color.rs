//! Opaque colours, as print-on-demand presses refuse transparency.

use std::fmt;
use std::str::FromStr;

/// An opaque sRGB colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
}

impl Color {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    /// The colour written `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self { red, green, blue }
    }

    /// The grey that it prints as, from 0 for black to 1 for white.
    pub fn lightness(self) -> f64 {
        (0.299 * f64::from(self.red) + 0.587 * f64::from(self.green) + 0.114 * f64::from(self.blue))
            / 255.0
    }

    pub fn in_grey(self) -> Self {
        Self::BLACK.mix(Self::WHITE, self.lightness())
    }

    /// How well one reads on the other, from 1 to 21, as WCAG defines it.
    pub fn contrast(self, other: Self) -> f64 {
        let [a, b] = [self, other].map(|color| color.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    fn luminance(self) -> f64 {
        let linear = |channel: u8| match f64::from(channel) / 255.0 {
            dim @ ..=0.04045 => dim / 12.92,
            level => libm::pow((level + 0.055) / 1.055, 2.4),
        };
        0.2126 * linear(self.red) + 0.7152 * linear(self.green) + 0.0722 * linear(self.blue)
    }

    /// The colour that lies `fraction` of the way to `other`.
    pub fn mix(self, other: Self, fraction: f64) -> Self {
        let blend = |from: u8, to: u8| {
            (f64::from(from) * (1.0 - fraction) + f64::from(to) * fraction).round() as u8
        };
        Self {
            red: blend(self.red, other.red),
            green: blend(self.green, other.green),
            blue: blend(self.blue, other.blue),
        }
    }
}

/// Reads `#1b5e8c` or `#c30`, with or without the `#`.
impl FromStr for Color {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let digits = typed.trim().trim_start_matches('#').chars();
        let digits: Option<Vec<u32>> = digits.map(|digit| digit.to_digit(16)).collect();
        let rgb = match digits.as_deref() {
            Some(short @ [_, _, _]) => short.iter().fold(0, |rgb, digit| rgb * 256 + digit * 17),
            Some(long) if long.len() == 6 => long.iter().fold(0, |rgb, digit| rgb * 16 + digit),
            _ => return Err("this is not a colour; give six hex digits, such as '#1b5e8c'"),
        };
        Ok(Self::hex(rgb))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.red, self.green, self.blue)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_is_read_as_people_type_it() {
        for typed in ["#cc3300", "CC3300", " #C30 "] {
            assert_eq!(typed.parse(), Ok(Color::hex(0xcc3300)));
        }
        for typed in ["", "navy", "#cc330", "#cc3300ff", "+c3300", "#é30"] {
            assert!(typed.parse::<Color>().is_err(), "{typed}");
        }
    }

    #[test]
    fn contrast_agrees_with_the_published_figures() {
        for (rgb, ratio) in [(0x000000, 21.0), (0x767676, 4.54), (0x0000ff, 8.59)] {
            assert!((Color::hex(rgb).contrast(Color::WHITE) - ratio).abs() < 0.01);
        }
    }
}
