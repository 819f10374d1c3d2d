//! The position notation that most games share: `a1,c3-e3=w d4=bbw turn=black hand=3,4`.

use super::error::{RulesError, excerpt};
use super::game::Equipment;
use super::seat::Seat;
use super::square::Square;
use super::topology::Topology;

/// A position's text, split into what stands on squares and named fields.
#[derive(Debug)]
pub struct Fields<'a> {
    equipment: &'a Equipment,
    placed: Vec<(Square, String)>,
    named: Vec<(String, String)>,
}

impl<'a> Fields<'a> {
    /// Splits `text`, allowing the field `turn` and those in `names`.
    pub fn read(text: &str, equipment: &'a Equipment, names: &[&str]) -> Result<Self, RulesError> {
        let mut fields = Self {
            equipment,
            placed: Vec::new(),
            named: Vec::new(),
        };
        for field in split_fields(text) {
            let Some((key, value)) = field.split_once('=') else {
                return Err(RulesError::position(format!(
                    "'{}' has no '=': write squares and what stands on them, as in a1,c3={}",
                    excerpt(&field),
                    equipment.sides[0].letter()
                )));
            };
            let key = key.to_lowercase();
            if key.contains(|c: char| c.is_ascii_digit()) {
                fields.place(&key, value)?;
            } else if key != "turn" && !names.contains(&key.as_str()) {
                return Err(RulesError::position(format!(
                    "this game has no field '{}': besides squares it has {}",
                    excerpt(&key),
                    [&["turn"], names].concat().join(", ")
                )));
            } else if fields.get(&key).is_some() {
                return Err(RulesError::position(format!("'{key}' is given twice")));
            } else {
                fields.named.push((key, value.to_lowercase()));
            }
        }
        Ok(fields)
    }

    fn place(&mut self, squares: &str, value: &str) -> Result<(), RulesError> {
        let board = &self.equipment.board;
        for square in board.square_list(squares)? {
            let fault = if !board.in_play(square) {
                "is a light square, and this game uses only the dark ones"
            } else if self.placed.iter().any(|(taken, _)| *taken == square) {
                "is given twice"
            } else {
                self.placed.push((square, value.to_owned()));
                continue;
            };
            let name = board.name(square);
            return Err(RulesError::position(format!("{name} {fault}")));
        }
        Ok(())
    }

    /// Each square that was named, with what `read` makes of its value. Letter case is kept.
    pub fn pieces<T>(
        &self,
        read: impl Fn(&str) -> Result<T, RulesError>,
    ) -> Result<Vec<(Square, T)>, RulesError> {
        let located = |square, error| match error {
            RulesError::Position(cause) => {
                RulesError::position(format!("on {}, {cause}", self.equipment.board.name(square)))
            }
            other => other,
        };
        (self.placed.iter())
            .map(|(square, value)| Ok((*square, read(value).map_err(|e| located(*square, e))?)))
            .collect()
    }

    /// A named field's value, in lower case.
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.named.iter().find(|(key, _)| key == name)?;
        Some(value)
    }

    /// The items of a named field that is a list; none if it is left out.
    pub fn items(&self, name: &str) -> impl Iterator<Item = &str> {
        self.get(name).into_iter().flat_map(|list| list.split(','))
    }

    /// Refuses `square=piece`, in a game whose positions look like `example` instead.
    pub fn refuse_pieces(&self, example: &str) -> Result<(), RulesError> {
        match self.placed.first() {
            None => Ok(()),
            Some((square, _)) => Err(RulesError::position(format!(
                "this game does not put a square such as {square} before '=': write as in {example}"
            ))),
        }
    }

    /// The player to move: the first, unless `turn` says otherwise.
    pub fn mover(&self) -> Result<Seat, RulesError> {
        (self.get("turn")).map_or(Ok(Seat::FIRST), |name| self.equipment.seat(name))
    }

    /// A field that holds a number for each seat, such as `hand=3,4`.
    pub fn per_seat(&self, name: &str) -> Result<Option<Vec<u8>>, RulesError> {
        let Some(value) = self.get(name) else {
            return Ok(None);
        };
        let players = self.equipment.sides.len();
        let numbers: Option<Vec<u8>> = value.split(',').map(|n| n.parse::<u8>().ok()).collect();
        match numbers {
            Some(numbers) if numbers.len() == players => Ok(Some(numbers)),
            _ => Err(RulesError::position(format!(
                "'{name}={}' needs {players} small numbers joined by commas, one for each player",
                excerpt(value)
            ))),
        }
    }
}

/// Splits at spaces, except those beside `=` and inside a list.
fn split_fields(text: &str) -> Vec<String> {
    // From the end, as only what follows `k7,` shows whether it is a value or part of the next key.
    let mut fields: Vec<String> = Vec::new();
    for word in words(text).into_iter().rev() {
        match fields.last_mut() {
            Some(rest) if runs_on(&word, rest) => rest.insert_str(0, &word),
            _ => fields.push(word.trim_end_matches([',', ';']).to_owned()),
        }
    }
    fields.reverse();
    fields
}

/// Splits at spaces, except those beside `=` or before a comma.
fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for part in text.split_whitespace() {
        match words.last_mut() {
            Some(last) if last.ends_with('=') || part.starts_with(['=', ',']) => {
                last.push_str(part);
            }
            _ => words.push(part.to_owned()),
        }
    }
    words
}

/// Whether `word` is in one list with the start of `rest`.
fn runs_on(word: &str, rest: &str) -> bool {
    let starts_with_square = |text: &str| text.get(..2).and_then(Square::parse).is_some();
    word.ends_with(',')
        && match (word.contains('='), rest.contains('=')) {
            (false, false) => true,
            (false, true) => starts_with_square(word) && starts_with_square(rest),
            // Only a named field's value can be a list.
            (true, false) => !starts_with_square(word),
            (true, true) => false,
        }
}

/// Writes what [`Fields`] reads.
#[derive(Debug, Default)]
pub struct FieldWriter {
    fields: Vec<String>,
}

impl FieldWriter {
    /// Starts with the pieces, gathering the squares that hold the same.
    pub fn pieces(board: &Topology, pieces: impl IntoIterator<Item = (Square, String)>) -> Self {
        let mut groups: Vec<(String, Vec<String>)> = Vec::new();
        for (square, piece) in pieces {
            match groups.iter_mut().find(|(known, _)| *known == piece) {
                Some((_, names)) => names.push(board.name(square)),
                None => groups.push((piece, vec![board.name(square)])),
            }
        }
        let fields = (groups.iter()).map(|(piece, names)| format!("{}={piece}", names.join(",")));
        Self {
            fields: fields.collect(),
        }
    }

    /// Adds a field whose value is a list, unless the list is empty.
    pub fn list<T: ToString>(mut self, name: &str, values: impl IntoIterator<Item = T>) -> Self {
        let values: Vec<_> = values.into_iter().map(|value| value.to_string()).collect();
        if !values.is_empty() {
            self.fields.push(format!("{name}={}", values.join(",")));
        }
        self
    }

    /// Ends with the player to move.
    pub fn turn(self, equipment: &Equipment, mover: Seat) -> String {
        self.list("turn", [equipment.side(mover)]).fields.join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::split_fields;

    #[test]
    fn stray_spaces_and_commas_change_no_field() {
        for (typed, clean) in [
            ("a1 , c1 = w; turn= black", "a1,c1=w turn=black"),
            ("a1=w, c1-e1, b2, g1=b;", "a1=w c1-e1,b2,g1=b"),
            (
                "red=k3, k7, yellow=i19, centre",
                "red=k3,k7 yellow=i19,centre",
            ),
            ("hand=3, 4, a1, b2=w", "hand=3,4 a1,b2=w"),
            ("ko=d4, e5 a1, b2=w", "ko=d4,e5 a1,b2=w"),
            (
                "lines=a1-b1, a1-a2, first=c3, d4",
                "lines=a1-b1,a1-a2 first=c3,d4",
            ),
            ("white=24:2, bar, black=6:4", "white=24:2,bar black=6:4"),
        ] {
            assert_eq!(split_fields(typed).join(" "), clean);
        }
    }
}
