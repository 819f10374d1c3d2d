//! Calls such as `figure(...)`. Each leaves a comment in the Markdown, which is read back as a [`Call`].

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tera::{Kwargs, State, Tera, TeraResult, Value};

use super::error::{Location, TemplateError};

/// Every call that a Markdown template may make.
pub(super) const NAMES: &[&str] = &[
    "anchor",
    "beside",
    "chapter",
    "end",
    "exercise",
    "figure",
    "house_rule",
    "lines",
    "note",
    "page_break",
    "picture",
    "space",
    "tip",
    "try_it",
];

/// The calls that have a value, which the document's [`Solver`] gives.
pub(super) const QUESTIONS: &[&str] = &["claim", "solve", "spread", "traps"];

/// Answers a question, from its name and its arguments.
pub type Solver =
    Arc<dyn Fn(&str, serde_json::Value) -> Result<serde_json::Value, String> + Send + Sync>;

/// The argument through which the sandbox tells a call where it stands.
pub(super) const PLACE: &str = "__place";

const OPEN: &str = "<!--call ";
const CLOSE: &str = "-->";

/// One call, with its arguments evaluated.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Call {
    /// The function called, such as `figure`.
    pub name: String,
    /// Where the call stands.
    pub place: Location,
    arguments: serde_json::Map<String, serde_json::Value>,
}

impl Call {
    /// Reads a call back from the HTML comment that it left.
    pub fn from_comment(comment: &str) -> Option<Self> {
        serde_json::from_str(comment.trim().strip_prefix(OPEN)?.strip_suffix(CLOSE)?).ok()
    }

    /// The arguments as a struct, whose fields are the names allowed.
    pub fn arguments<T: DeserializeOwned>(&self) -> Result<T, TemplateError> {
        serde_json::from_value(self.arguments.clone().into()).map_err(|error| {
            let problem = error.to_string().replace(" field", " argument");
            self.place.error(format!("in `{}`: {problem}", self.name))
        })
    }
}

pub(super) fn register(tera: &mut Tera) {
    for &name in NAMES {
        tera.register_function(name, move |arguments: Kwargs, _: &State| {
            comment(name, &arguments)
        });
    }
    let nobody: Solver = Arc::new(|_, _| Err("only a lesson can use it".into()));
    register_solver(tera, &nobody);
}

pub(super) fn register_solver(tera: &mut Tera, solver: &Solver) {
    for &name in QUESTIONS {
        let solver = solver.clone();
        tera.register_function(name, move |given: Kwargs, _: &State| {
            let answer = solver(name, arguments(&given)?.into())
                .map_err(|problem| tera::Error::message(format!("in `{name}`: {problem}")))?;
            TeraResult::Ok(Value::from_serializable(&answer))
        });
    }
}

fn arguments(given: &Kwargs) -> TeraResult<serde_json::Map<String, serde_json::Value>> {
    let mut arguments = serde_json::Map::new();
    for (key, value) in given.iter() {
        if value.is_undefined() {
            return Err(tera::Error::message(format!(
                "the value given for `{key}` is not defined"
            )));
        }
        let value = serde_json::to_value(value).map_err(tera::Error::message)?;
        arguments.insert(key.to_string(), value);
    }
    Ok(arguments)
}

fn comment(name: &str, given: &Kwargs) -> TeraResult<Value> {
    let mut arguments = arguments(given)?;
    let place = serde_json::from_value(arguments.remove(PLACE).unwrap_or_default());
    let call = Call {
        name: name.to_owned(),
        place: place.map_err(tera::Error::message)?,
        arguments,
    };
    let json = serde_json::to_string(&call).map_err(tera::Error::message)?;
    // No argument may close the comment.
    let json = json.replace('>', "\\u003e");
    Ok(Value::safe_string(&format!("\n\n{OPEN}{json}{CLOSE}\n\n")))
}
