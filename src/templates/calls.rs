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

/// Whether an argument of a call is words to translate, and not a fact that all languages share.
pub(super) fn is_words(call: &str, argument: &str) -> bool {
    match call {
        "chapter" => argument != "game",
        _ => ["answer", "caption", "hint", "label", "title"].contains(&argument),
    }
}

/// The argument through which the sandbox tells a call where it stands.
pub(super) const PLACE: &str = "__place";

const OPEN: &str = "<!--call ";
const CLOSE: &str = "-->";

const SAME_CALLS: &str = "give a translation the same calls, in the same order";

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

    fn comment(&self) -> String {
        let json = serde_json::to_string(self).expect("a call is plain data");
        // No argument may close the comment.
        format!("{OPEN}{}{CLOSE}", json.replace('>', "\\u003e"))
    }

    fn in_words_of(
        mut self,
        translation: &Self,
        punctuate: impl Fn(&str) -> String,
    ) -> Result<Self, TemplateError> {
        let (name, given) = (&self.name, &translation.arguments);
        let refuse = |problem: String| Err(translation.place.error(problem));
        if let Some(fact) = given.keys().find(|argument| !is_words(name, argument)) {
            return refuse(format!(
                "`{fact}` comes from the English `{name}`; leave it out"
            ));
        }
        let mut words = self
            .arguments
            .keys()
            .filter(|argument| is_words(name, argument));
        if let Some(lacking) = words.find(|argument| !given.contains_key(*argument)) {
            return refuse(format!(
                "this `{name}` has a `{lacking}` in English; translate it"
            ));
        }
        for (argument, words) in given {
            let words = words
                .as_str()
                .map_or(words.clone(), |words| punctuate(words).into());
            self.arguments.insert(argument.clone(), words);
        }
        Ok(self)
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
    Ok(Value::safe_string(&format!("\n\n{}\n\n", call.comment())))
}

/// A rendered translation whose calls have the facts of the `english` ones. All its words go
/// through `punctuate`.
pub(super) fn with_facts(
    translation: &str,
    file: &Location,
    english: &str,
    punctuate: impl Fn(&str) -> String,
) -> Result<String, TemplateError> {
    let mut originals = english.lines().filter_map(Call::from_comment);
    let (mut whole, mut prose) = (String::new(), String::new());
    for line in translation.split_inclusive('\n') {
        let Some(call) = Call::from_comment(line) else {
            prose += line;
            continue;
        };
        let original = originals
            .next()
            .filter(|original| original.name == call.name);
        let original = original.ok_or_else(|| {
            let problem = format!("the English has no `{}` here; {SAME_CALLS}", call.name);
            call.place.error(problem)
        })?;
        whole += &punctuate(&std::mem::take(&mut prose));
        whole += &(original.in_words_of(&call, &punctuate)?.comment() + "\n");
    }
    match originals.next() {
        Some(Call { name, place, .. }) => {
            Err(file.error(format!("it lacks the `{name}` of {place}; {SAME_CALLS}")))
        }
        None => Ok(whole + &punctuate(&prose)),
    }
}
