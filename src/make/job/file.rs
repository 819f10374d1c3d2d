//! Reads a job file's structure. What its commands and their keys mean is left to their declarations.

use std::fmt::Display;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::decode;
use crate::make::{Error, Result, builder};
use crate::rules::excerpt;

const VERSION: &str = "1";
const MOST_DOCUMENTS: usize = 200;

#[derive(Debug, Default)]
pub struct JobFile {
    pub defaults: Vec<Setting>,
    /// In the file's order.
    pub items: Vec<JobPart>,
}

#[derive(Debug)]
pub enum JobPart {
    Single(JobDocument),
    Bound(Binding),
}

/// A `[[document]]`: one run of a printing command.
#[derive(Debug)]
pub struct JobDocument {
    /// The command's words and its positional arguments, such as `handout rules vault`.
    pub command: Setting,
    pub settings: Vec<Setting>,
}

/// A `[[binding]]`: several documents in one PDF.
#[derive(Debug)]
pub struct Binding {
    pub output: Setting,
    pub title: Option<Setting>,
    pub duplex: bool,
    pub answers_at_back: bool,
    pub orders: Vec<JobDocument>,
}

/// A key and its values, as they would be typed after the flag of the same name.
#[derive(Clone, Debug)]
pub struct Setting {
    pub line: usize,
    /// In lower case, with hyphens.
    pub key: String,
    pub values: Vec<String>,
}

impl JobDocument {
    pub fn output(&self) -> Option<&Setting> {
        self.settings.iter().find(|setting| setting.key == "output")
    }
}

impl Setting {
    pub fn only_value(&self) -> Result<&str> {
        let value = builder::only_value(&self.key, &self.values);
        Ok(value.map_err(|error| error.on_line(self.line))?)
    }

    fn is_on(&self) -> Result<bool> {
        builder::is_on(&self.key, self.only_value()?).map_err(|error| error.on_line(self.line))
    }
}

/// What is wrong on a line of the job file, as `cause; way out`.
pub fn fault(line: usize, refusal: impl Display) -> Error {
    Error::input(refusal).on_line(line)
}

impl JobFile {
    pub fn parse(text: &str) -> Result<Self> {
        let text = &decode::pasted_toml(text);
        let reader = Reader {
            line_ends: text.match_indices('\n').map(|(offset, _)| offset).collect(),
        };
        let top = DeTable::parse(text).map_err(|error| {
            let line = reader.line(error.span().map_or(0, |span| span.start));
            let way_out =
                "write `key = value`, with text in quotes and a Windows path in 'single quotes'";
            fault(line, format!("{}; {way_out}", error.message()))
        })?;
        reader.job(top.get_ref())
    }
}

struct Reader {
    line_ends: Vec<usize>,
}

/// A key of a table, with its line and its value.
struct Field<'a> {
    line: usize,
    key: String,
    value: &'a DeValue<'a>,
}

impl Reader {
    fn line(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset) + 1
    }

    fn job(&self, top: &DeTable) -> Result<JobFile> {
        let fields = self.fields(top)?;
        // Before all else, since a newer file's keys would be taken for misspellings.
        if let Some(version) = fields.iter().find(|field| field.key == "version") {
            check_version(&version.setting()?)?;
        }
        let mut job = JobFile::default();
        let mut items = Vec::new();
        for field in fields {
            match (field.key.as_str(), field.value) {
                ("version", _) => {}
                ("defaults", DeValue::Table(table)) => job.defaults = self.settings(table)?,
                ("defaults", _) => return Err(fault(field.line, "write this as [defaults]")),
                ("document", _) => {
                    for (line, table) in self.tables(&field)? {
                        items.push((line, JobPart::Single(self.order(line, table)?)));
                    }
                }
                ("binding", _) => {
                    for (line, table) in self.tables(&field)? {
                        items.push((line, JobPart::Bound(self.binding(line, table)?)));
                    }
                }
                _ => {
                    let known = ["version", "defaults", "document", "binding"];
                    return Err(field.unknown("the top of a job file", &known));
                }
            }
        }
        items.sort_by_key(|&(line, _)| line);
        job.items = items.into_iter().map(|(_, item)| item).collect();

        let mut orders = job.items.iter().flat_map(|item| match item {
            JobPart::Single(order) => std::slice::from_ref(order),
            JobPart::Bound(binding) => &binding.orders,
        });
        if let Some(order) = orders.nth(MOST_DOCUMENTS) {
            let problem = format!("a job may have at most {MOST_DOCUMENTS} documents");
            return Err(fault(
                order.command.line,
                format!("{problem}; split it into several files"),
            ));
        }
        if job.items.is_empty() {
            return Err(fault(
                1,
                "the job has no documents; add [[document]], and under it a line such as command = \"board vault\"",
            ));
        }
        Ok(job)
    }

    fn order(&self, line: usize, table: &DeTable) -> Result<JobDocument> {
        let fields = self.fields(table)?;
        let (command, rest): (Vec<_>, Vec<_>) = fields.iter().partition(|f| f.key == "command");
        let Some(field) = command.first() else {
            let misspelt = fields
                .iter()
                .find(|f| strsim::osa_distance(&f.key, "command") <= 2);
            return Err(match misspelt {
                Some(field) => field.unknown("a document", &["command"]),
                None => fault(
                    line,
                    "this document has no `command`; add a line such as command = \"board vault\"",
                ),
            });
        };
        let mut command = field.setting()?;
        if let DeValue::String(words) = field.value {
            command.values = words.split_whitespace().map(str::to_owned).collect();
        }
        let settings = rest
            .into_iter()
            .map(Field::setting)
            .collect::<Result<_>>()?;
        Ok(JobDocument { command, settings })
    }

    fn binding(&self, line: usize, table: &DeTable) -> Result<Binding> {
        let (mut output, mut title, mut orders) = (None, None, Vec::new());
        let (mut duplex, mut answers_at_back) = (false, false);
        for field in self.fields(table)? {
            match field.key.as_str() {
                "output" => output = Some(field.setting()?),
                "title" => title = Some(field.setting()?),
                "duplex" => duplex = field.setting()?.is_on()?,
                "answers-at-back" => answers_at_back = field.setting()?.is_on()?,
                "document" => {
                    for (line, table) in self.tables(&field)? {
                        orders.push(self.order(line, table)?);
                    }
                }
                _ => {
                    let known = ["output", "title", "duplex", "answers-at-back", "document"];
                    return Err(field.unknown("a binding", &known));
                }
            }
        }
        if orders.is_empty() {
            return Err(fault(
                line,
                "this binding has no documents; follow it with a [[binding.document]] for each",
            ));
        }
        let output = output.ok_or_else(|| {
            fault(
                line,
                "this binding has no `output`; add output = \"NAME.pdf\"",
            )
        })?;
        Ok(Binding {
            output,
            title,
            duplex,
            answers_at_back,
            orders,
        })
    }

    fn settings(&self, table: &DeTable) -> Result<Vec<Setting>> {
        self.fields(table)?.iter().map(Field::setting).collect()
    }

    fn fields<'a>(&self, table: &'a DeTable) -> Result<Vec<Field<'a>>> {
        let mut fields: Vec<_> = (table.iter())
            .map(|(key, value)| Field {
                line: self.line(key.span().start),
                key: key.get_ref().trim().to_lowercase().replace(['_', ' '], "-"),
                value: value.get_ref(),
            })
            .collect();
        fields.sort_by_key(|field| field.line);
        let mut seen = std::collections::HashSet::new();
        match fields.iter().find(|field| !seen.insert(field.key.clone())) {
            Some(Field { line, key, .. }) => {
                let problem = format!("`{}` was given before, in another spelling", excerpt(key));
                Err(fault(
                    *line,
                    format!("{problem}; spell it the same way throughout"),
                ))
            }
            None => Ok(fields),
        }
    }

    /// The tables of `[[key]]`, or the one table of `[key]`, with their lines.
    fn tables<'a>(&self, field: &Field<'a>) -> Result<Vec<(usize, &'a DeTable<'a>)>> {
        let table = |item: &'a Spanned<DeValue<'a>>| {
            Some((self.line(item.span().start), item.get_ref().as_table()?))
        };
        let tables = match field.value {
            DeValue::Table(table) => Some(vec![(field.line, table)]),
            DeValue::Array(items) => items.iter().map(table).collect(),
            _ => None,
        };
        tables.ok_or_else(|| fault(field.line, format!("write this as [[{}]]", field.key)))
    }
}

impl Field<'_> {
    fn setting(&self) -> Result<Setting> {
        let values = match self.value {
            DeValue::Array(items) => items.iter().map(|item| typed(item.get_ref())).collect(),
            value => typed(value).map(|value| vec![value]),
        };
        let key = excerpt(&self.key);
        let problem = || format!("`{key}` must be text, a number, true, false or a list of these");
        Ok(Setting {
            line: self.line,
            key: self.key.clone(),
            values: values.ok_or_else(|| fault(self.line, problem()))?,
        })
    }

    fn unknown(&self, owner: &str, known: &[&str]) -> Error {
        Error::unknown(owner, "key", &self.key, known).on_line(self.line)
    }
}

/// A value as it would be typed on the command line.
fn typed(value: &DeValue) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => Some(
            i128::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| number.to_string(), |number| number.to_string()),
        ),
        DeValue::Float(number) => Some(number.as_str().trim_end_matches(".0").to_owned()),
        DeValue::Boolean(on) => Some(on.to_string()),
        DeValue::Datetime(date) => Some(date.to_string()),
        DeValue::Array(_) | DeValue::Table(_) => None,
    }
}

fn check_version(version: &Setting) -> Result<()> {
    match version.only_value()?.trim() {
        VERSION => Ok(()),
        other => {
            let problem = format!(
                "this release reads version {VERSION} job files, not version {}",
                excerpt(other)
            );
            Err(fault(
                version.line,
                format!("{problem}; a newer Boardpress may read it"),
            ))
        }
    }
}
