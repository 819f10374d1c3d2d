//! International Standard Book Numbers.

use std::fmt;
use std::str::FromStr;

/// An ISBN whose check digit is right, with the hyphens that its owner typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Isbn(String);

impl FromStr for Isbn {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const SHAPE: &str =
            "an ISBN has 13 digits and starts with 978 or 979, or is an older one of 10";
        let text = text.to_uppercase();
        let labels = ["ISBN-13", "ISBN-10", "ISBN"];
        let number = (labels
            .iter()
            .find_map(|label| text.trim().strip_prefix(label)))
        .unwrap_or(&text);
        let is_gap =
            |c: char| c.is_whitespace() || matches!(c, ':' | '-' | '\u{2010}'..='\u{2015}');
        let groups = Vec::from_iter(number.split(is_gap).filter(|group| !group.is_empty()));
        let joined = groups.concat();
        let value = |(place, sign): (usize, char)| match (place, sign, joined.len()) {
            (9, 'X', 10) => Some(10),
            _ => sign.to_digit(10),
        };
        let digits: Option<Vec<u32>> = joined.chars().enumerate().map(value).collect();
        let digits = digits.ok_or(SHAPE)?;
        let sum = |weight: fn(u32) -> u32| -> u32 {
            (0..)
                .zip(&digits)
                .map(|(place, digit)| weight(place) * digit)
                .sum()
        };
        let remainder = match digits[..] {
            [9, 7, 8 | 9, ..] if digits.len() == 13 => sum(|place| 1 + place % 2 * 2) % 10,
            _ if digits.len() == 10 => sum(|place| 10 - place) % 11,
            _ => return Err(SHAPE),
        };
        if remainder != 0 {
            return Err(
                "its check digit does not match the rest, so a digit is wrong; copy it again",
            );
        }
        Ok(Self(groups.join("-")))
    }
}

impl fmt::Display for Isbn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_however_it_is_pasted() {
        for (typed, printed) in [
            ("9780306406157", "9780306406157"),
            (
                " ISBN-13: 978\u{2011}0\u{2013}306 40615-7",
                "978-0-306-40615-7",
            ),
            ("isbn 0-8044-2957-x", "0-8044-2957-X"),
        ] {
            assert_eq!(typed.parse(), Ok(Isbn(printed.into())));
        }
    }

    #[test]
    fn any_one_wrong_digit_is_refused() {
        for right in ["9780306406157", "0306406152"] {
            for (place, digit) in
                (0..right.len()).flat_map(|place| (0..10).map(move |n| (place, n)))
            {
                let typed = format!("{}{digit}{}", &right[..place], &right[place + 1..]);
                assert_eq!(typed.parse::<Isbn>().is_ok(), typed == right, "{typed}");
            }
        }
        for typed in [
            "",
            "978030640615",
            "4006381333931",
            "97803064061X7",
            "９780306406157",
        ] {
            assert!(typed.parse::<Isbn>().is_err(), "{typed}");
        }
    }
}
