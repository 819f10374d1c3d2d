//! The variables and named pictures of the first release's lessons, which a user's edited copy
//! still asks for. `released.json` holds the variables as that release gave them, and each picture
//! as `exercise` calls.

use serde::Deserialize;
use serde_json::{Map, Value};
use tera::Context;

use super::ask::ExerciseCall;
use crate::press::Press;

#[derive(Default)]
pub struct Released {
    variables: Map<String, Value>,
    pictures: Map<String, Value>,
}

impl Released {
    pub fn of(lesson: &str, is_older: bool, press: &Press) -> Self {
        let all: Value = serde_json::from_str(include_str!("released.json")).unwrap_or_default();
        let age = if is_older { "older" } else { "younger" };
        let [variables, pictures] = ["variables", "pictures"].map(|kind| {
            let parts = ["both", age].map(|ages| all[lesson][kind][ages].as_object());
            let entries = parts.into_iter().flatten().flatten();
            Map::from_iter(entries.map(|(name, value)| (name.clone(), worded(value, press))))
        });
        Self {
            variables,
            pictures,
        }
    }

    pub fn variables(&self) -> Context {
        Context::from_serialize(&self.variables).unwrap_or_default()
    }

    pub fn picture(&self, name: &str) -> Vec<ExerciseCall> {
        let calls = self.pictures.get(name).map(Vec::deserialize);
        calls.and_then(Result::ok).unwrap_or_default()
    }
}

/// With each `{"say": KEY, ...}` replaced by those words, which the user may have changed too.
fn worded(value: &Value, press: &Press) -> Value {
    match (value, value["say"].as_str()) {
        (_, Some(key)) => {
            let variables = Context::from_serialize(value).unwrap_or_default();
            press.say(key, &variables).to_string().into()
        }
        (Value::Array(items), _) => items.iter().map(|item| worded(item, press)).collect(),
        (Value::Object(entries), _) => (entries.iter())
            .map(|(name, value)| (name.clone(), worded(value, press)))
            .collect(),
        _ => value.clone(),
    }
}
