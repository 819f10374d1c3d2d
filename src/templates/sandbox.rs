//! Tera with limits on work and output, and with variables escaped for Markdown.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::io::{self, Write};

use tera::{Context, ErrorKind, Kwargs, State, Tera, TeraResult, Value};

use super::error::{Location, TemplateError};
use super::grammar::Grammar;
use super::{calls, scan};

/// Loop turns and assignments in one rendering.
const MOST_STEPS: usize = 20_000;
/// Bytes in a variable or a joined list.
const LONGEST_VALUE: usize = 64 * 1024;
/// Bytes that one rendering may write.
const LONGEST_OUTPUT: usize = 256 * 1024;

thread_local! {
    // Tera hands its filters no state of ours, and a rendering stays on one thread.
    static STEPS_LEFT: Cell<usize> = const { Cell::new(0) };
}

/// A template's text and where it begins.
#[derive(Debug, Clone)]
pub(super) struct Source {
    pub text: String,
    pub place: Location,
}

impl Source {
    /// This translation, after the values that its `english` begins by naming. No line moves.
    pub fn with_names_of(&self, english: &Self) -> Self {
        Self {
            text: scan::opening_sets(&english.text) + &self.text,
            place: self.place.clone(),
        }
    }
}

/// A set of compiled templates.
pub(super) struct Sandbox(Tera);

impl Sandbox {
    pub fn compile<'a>(
        sources: impl IntoIterator<Item = (&'a str, &'a Source)>,
        grammar: &Grammar,
    ) -> Result<Self, TemplateError> {
        let admitted = sources
            .into_iter()
            .map(|(name, source)| {
                Ok((
                    name,
                    scan::admit(&source.text, &source.place)?,
                    &source.place,
                ))
            })
            .collect::<Result<Vec<_>, TemplateError>>()?;
        let mut tera = engine();
        grammar.register(&mut tera);
        if tera
            .add_raw_templates(admitted.iter().map(|(name, text, _)| (name, text)))
            .is_err()
        {
            // Adding them singly is slower, but says which one is at fault.
            for (name, text, place) in &admitted {
                tera.add_raw_template(name, text)
                    .map_err(|error| explain(&error, place))?;
            }
        }
        Ok(Self(tera))
    }

    pub fn with_solver(mut self, solver: Option<&calls::Solver>) -> Self {
        if let Some(solver) = solver {
            calls::register_solver(&mut self.0, solver);
        }
        self
    }

    /// The variables that a template takes from outside.
    pub fn variables(&self, name: &str) -> BTreeSet<String> {
        let names = self.0.get_template_variables(name).unwrap_or_default();
        names.into_iter().map(str::to_owned).collect()
    }

    pub fn render(
        &self,
        name: &str,
        place: &Location,
        variables: &Context,
    ) -> Result<String, TemplateError> {
        STEPS_LEFT.set(MOST_STEPS);
        let mut output = Capped(Vec::new());
        self.0
            .render_to(name, variables, &mut output)
            .map_err(|error| explain(&error, place))?;
        String::from_utf8(output.0).map_err(|error| place.error(error))
    }
}

fn engine() -> Tera {
    let mut tera = Tera::new();
    tera.autoescape_on([""]);
    tera.set_escape_fn(escape);
    tera.register_filter(scan::METER, meter);
    tera.register_filter("join", join);
    tera.register_function("range", range);
    calls::register(&mut tera);
    tera
}

fn explain(error: &tera::Error, start: &Location) -> TemplateError {
    match error.kind() {
        ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => start
            .down(report.span().start_line.saturating_sub(1))
            .error(report.message()),
        ErrorKind::Io(_) => start.error(format!(
            "it writes more than {} KB; shorten it or its loops",
            LONGEST_OUTPUT / 1024
        )),
        _ => start.error(error),
    }
}

/// Writes as character references everything that Markdown could take for markup or drop.
fn escape(text: &str, output: &mut dyn Write) -> io::Result<()> {
    for (at, character) in text.char_indices() {
        let end = at + character.len_utf8();
        let at_edge = at == 0 || end == text.len();
        if character.is_ascii_punctuation()
            || character.is_ascii_control()
            || (character == ' ' && at_edge)
        {
            write!(output, "&#{};", u32::from(character))?;
        } else {
            output.write_all(&text.as_bytes()[at..end])?;
        }
    }
    Ok(())
}

fn spend(steps: usize) -> TeraResult<()> {
    let left = STEPS_LEFT.get().checked_sub(steps).ok_or_else(|| {
        tera::Error::message(format!(
            "loops take more than {MOST_STEPS} steps; shorten them"
        ))
    })?;
    STEPS_LEFT.set(left);
    Ok(())
}

fn check_length(bytes: usize) -> TeraResult<()> {
    if bytes > LONGEST_VALUE {
        let most = LONGEST_VALUE / 1024;
        return Err(tera::Error::message(format!(
            "this value is longer than {most} KB; shorten it"
        )));
    }
    Ok(())
}

fn meter(value: Value, _: Kwargs, _: &State) -> TeraResult<Value> {
    spend(1 + value.len().unwrap_or(0))?;
    check_length(value.to_string().len())?;
    Ok(value)
}

fn join(items: &[Value], arguments: Kwargs, _: &State) -> TeraResult<String> {
    let separator = arguments.get::<&str>("sep")?.unwrap_or("");
    let items: Vec<String> = items.iter().map(Value::to_string).collect();
    check_length(items.iter().map(|item| item.len() + separator.len()).sum())?;
    Ok(items.join(separator))
}

fn range(arguments: Kwargs, _: &State) -> TeraResult<Vec<i32>> {
    let numbers = arguments.get::<i32>("start")?.unwrap_or(0)..arguments.must_get::<i32>("end")?;
    spend(numbers.len())?;
    Ok(numbers.collect())
}

struct Capped(Vec<u8>);

impl Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > LONGEST_OUTPUT {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
