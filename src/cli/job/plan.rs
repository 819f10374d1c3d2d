//! A job whose every command has been parsed, and the running of it.

use std::ffi::OsString;
use std::path::Path;

use super::arguments::Parser;
use super::error::Fault;
use super::file::{Binding, Entry, JobFile, Order, Setting};
use crate::cli::context::Context;
use crate::cli::output::Destination;
use crate::cli::printers::Printer;
use crate::cli::printout::{Format, Part, Printout};
use crate::page::Document;

pub struct Plan<'a>(Vec<Step<'a>>);

enum Step<'a> {
    Single(Run<'a>),
    Bound(&'a Binding, Destination, Vec<Run<'a>>),
}

struct Run<'a> {
    order: &'a Order,
    defaults: &'a [Setting],
    printer: Box<Printer>,
}

type Made = Vec<(Printout, Destination)>;

impl<'a> Plan<'a> {
    /// Checks the whole job, so that a slip near its end costs no waiting.
    pub fn new(
        job: &'a JobFile,
        flags: &[(String, OsString)],
        folder: &Path,
    ) -> Result<Self, Fault> {
        check_outputs_differ(job)?;
        let parser = Parser::new(&job.defaults, flags, folder)?;
        let run = |order| {
            Ok(Run {
                order,
                defaults: &job.defaults,
                printer: Box::new(parser.parse(order)?),
            })
        };
        let step = |entry: &'a Entry| match entry {
            Entry::Single(order) => run(order).map(Step::Single),
            Entry::Bound(binding) => {
                let destination = bound_destination(binding)?;
                let runs = binding.orders.iter().map(run).collect::<Result<_, _>>()?;
                Ok(Step::Bound(binding, destination, runs))
            }
        };
        job.entries
            .iter()
            .map(step)
            .collect::<Result<_, _>>()
            .map(Self)
    }

    /// Makes every document, to be written under `out`.
    ///
    /// Later documents find an earlier one's pack by the name that it has in the job, and so
    /// under the job's own `folder`, wherever it is really going.
    pub fn make(&self, folder: &Path, out: &Path, context: &Context) -> Result<Made, Fault> {
        let mut made = Made::new();
        let mut keep = |printout: Printout, destination: Destination| {
            if let Some((path, pack)) = destination.pack_path().zip(printout.pack.clone()) {
                context.inputs.expect(&folder.join(path), pack);
            }
            made.push((printout, destination.under(out)));
        };
        for step in &self.0 {
            match step {
                Step::Single(run) => {
                    let (printout, destination) = run.prepare(context)?;
                    keep(printout, destination);
                }
                Step::Bound(binding, destination, runs) => {
                    let mut printouts = Vec::new();
                    for (number, run) in (1..).zip(runs) {
                        let (mut printout, _) = run.prepare(context)?;
                        if let Some(pack) = printout.pack.take() {
                            let alone = Printout {
                                pack: Some(pack),
                                ..Printout::default()
                            };
                            keep(alone, destination.numbered_pack(number));
                        }
                        printouts.push(printout);
                    }
                    keep(bind(binding, printouts)?, destination.clone());
                }
            }
        }
        Ok(made)
    }
}

impl Run<'_> {
    fn prepare(&self, context: &Context) -> Result<(Printout, Destination), Fault> {
        let (mut printout, destination) = self.printer.prepare(context).map_err(|report| {
            let causes: Vec<_> = report.chain().map(ToString::to_string).collect();
            let problem = causes.join(": ");
            Fault {
                line: blamed_line(self, &problem),
                help: report.help().map(|help| help.to_string()),
                problem,
            }
        })?;
        // All the notes are shown together at the end, so each must say what it is about.
        let subject = self
            .order
            .output()
            .unwrap_or(&self.order.command)
            .values
            .join(" ");
        for note in &mut printout.notes {
            *note = format!("{subject}: {note}");
        }
        Ok((printout, destination))
    }
}

/// The line of the key whose value or flag a command's complaint quotes, or else the command's.
fn blamed_line(
    Run {
        order, defaults, ..
    }: &Run,
    problem: &str,
) -> usize {
    let words: Vec<_> = problem
        .split([' ', '\'', '"', '`', ':', ';', ',', '/', '\\'])
        .collect();
    let is_quoted = |value: &String| {
        let last = value.trim().rsplit('/').next().unwrap_or_default();
        last.len() > 2 && words.contains(&last)
    };
    let mut settings = order.settings.iter().chain(*defaults);
    let by_value = settings
        .clone()
        .find(|setting| setting.values.iter().any(is_quoted));
    let by_flag = settings.find(|setting| words.contains(&&*format!("--{}", setting.key)));
    by_value.or(by_flag).unwrap_or(&order.command).line
}

fn check_outputs_differ(job: &JobFile) -> Result<(), Fault> {
    let outputs: Vec<_> = (job.entries.iter())
        .filter_map(|entry| match entry {
            Entry::Single(order) => order.output(),
            Entry::Bound(binding) => Some(&binding.output),
        })
        .collect();
    for (index, output) in outputs.iter().enumerate() {
        if let Some(first) = outputs[..index]
            .iter()
            .find(|first| first.values == output.values)
        {
            let problem = format!("line {} has the same `output`", first.line);
            return Err(Fault::new(output.line, problem)
                .help("rename one, or use a [[binding]] to put both documents in one file"));
        }
    }
    Ok(())
}

fn bound_destination(binding: &Binding) -> Result<Destination, Fault> {
    if let Some(setting) = binding.orders.iter().find_map(Order::output) {
        return Err(
            Fault::new(setting.line, "a bound document has no `output` of its own")
                .help("take this line out, or make the document a [[document]]"),
        );
    }
    (Destination::file(Path::new(binding.output.only_value()?.trim())).ok())
        .filter(|destination| destination.format() == Format::Pdf)
        .ok_or_else(|| Fault::new(binding.output.line, "a binding's `output` must end in .pdf"))
}

/// Sheets are bound with sheets and keys with keys, unless all are to be in one file.
fn bind(binding: &Binding, printouts: Vec<Printout>) -> Result<Printout, Fault> {
    let title = binding
        .title
        .as_ref()
        .map(|title| title.only_value())
        .transpose()?;
    let mut bound = Printout::default();
    let mut documents = Vec::new();
    for printout in printouts {
        documents.extend(printout.documents);
        bound.notes.extend(printout.notes);
    }
    let rank = |part: Part| Part::ALL.iter().position(|&other| other == part);
    documents.sort_by_key(|&(part, _)| rank(part));
    for file in documents.chunk_by(|a, b| binding.answers_at_back || a.0 == b.0) {
        let (part, first) = &file[0];
        let documents = file.iter().map(|(_, document)| document.clone());
        let title = title.unwrap_or(&first.title);
        bound
            .documents
            .push((*part, Document::bound(title, documents, binding.duplex)));
    }
    Ok(bound)
}
