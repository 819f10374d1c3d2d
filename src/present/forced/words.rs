//! The words of one game's puzzles: its own if it has them, or else its task's, or else a win's.

use serde::Serialize;
use serde_json::{Value, json};
use tera::{Context, context};

use crate::press::{Press, Text};
use crate::puzzles::{PuzzleGame, Task};
use crate::rules::{AnyGame, Piece};

pub struct Words {
    press: Press,
    /// Where to look for a key, in order.
    tables: [String; 2],
    shared: Context,
}

impl Words {
    pub fn new(press: &Press, setup: &PuzzleGame, game: &dyn AnyGame) -> Self {
        let task = match setup.task() {
            Task::Win => "forced",
            Task::Capture => "forced.capture",
            Task::Home => "forced.home",
            Task::Ending => "forced.ending",
        };
        let mut pieces = game.contents().pieces.iter();
        let chessmen = &pieces.any(|(piece, _)| matches!(piece, Piece::Chessman(..)));
        Self {
            press: press.clone(),
            tables: [format!("forced.rules.{}", setup.info().id), task.into()],
            shared: context! { variants => &setup.settings().variant_ids(), chessmen },
        }
    }

    /// Words that only some games or tasks have.
    pub fn own(&self, key: &str, variables: Context) -> Option<Text> {
        let mut keys = self.tables.iter().map(|table| format!("{table}.{key}"));
        let key = keys.find(|key| self.press.templates.has_word(key))?;
        Some(self.render(&key, variables))
    }

    pub fn say(&self, key: &str, variables: Context) -> Text {
        let own = self.own(key, variables.clone());
        own.unwrap_or_else(|| self.render(&format!("forced.{key}"), variables))
    }

    pub fn word(&self, key: &str) -> Text {
        self.say(key, Context::new())
    }

    /// Words whose variables are the fields of `fact`, and the solver's `moves`.
    pub fn tell(&self, key: &str, fact: &impl Serialize, moves: usize) -> Text {
        let mut variables = context! { moves => &moves };
        for (name, value) in json!(fact).as_object().into_iter().flatten() {
            match &**name {
                "id" | "then" => variables.insert(name.clone(), value),
                _ => variables.insert(name.clone(), &self.with_printed_moves(value)),
            }
        }
        self.say(key, variables)
    }

    /// The same for the entry of `table` that the field `id` names.
    pub fn tell_by_id(&self, table: &str, fact: &impl Serialize, moves: usize) -> Text {
        let key = format!("{table}.{}", json!(fact)["id"].as_str().unwrap_or_default());
        self.tell(&key, fact, moves)
    }

    /// A move in the reader's words, which a line will not break at its hyphens.
    pub fn of_move(&self, name: &str) -> String {
        self.press.move_name(name).replace('-', "\u{2011}")
    }

    pub fn of_moves(&self, names: &[String]) -> String {
        Vec::from_iter(names.iter().map(|name| self.of_move(name))).join(", ")
    }

    fn with_printed_moves(&self, value: &Value) -> Value {
        match value {
            Value::String(text) => self.of_move(text).into(),
            Value::Array(values) => values
                .iter()
                .map(|one| self.with_printed_moves(one))
                .collect(),
            other => other.clone(),
        }
    }

    fn render(&self, key: &str, mut variables: Context) -> Text {
        variables.extend(self.shared.clone());
        self.press.say(key, &variables)
    }
}

/// Those of `parts` that are not empty, as one paragraph.
pub fn sentences(parts: impl IntoIterator<Item = Text>) -> Text {
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    let joined = parts.reduce(|all, next| all.and(" ").and(next));
    joined.unwrap_or_default()
}
