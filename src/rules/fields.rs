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
        let numbers: Option<Vec<u8>> = value.split(',').map(|n| n.parse().ok()).collect();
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
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut fields: Vec<String> = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let opens_field =
            word.contains('=') || words.get(index + 1).is_some_and(|w| w.starts_with('='));
        match fields.last_mut() {
            Some(last) if continues(last, word, opens_field) => last.push_str(word),
            _ => fields.push((*word).to_owned()),
        }
    }
    for field in &mut fields {
        field.truncate(field.trim_end_matches([',', ';']).len());
    }
    fields
}

fn continues(field: &str, word: &str, opens_field: bool) -> bool {
    let value = field.split_once('=').map(|(_, value)| value);
    let value_goes_on = || !opens_field && Square::parse(word.trim_end_matches(',')).is_none();
    word.starts_with(['=', ','])
        || value == Some("")
        || (field.ends_with(',') && (value.is_none() || value_goes_on()))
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
