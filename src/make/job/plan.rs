//! A job whose every document has been checked, and the making of it.

use std::path::Path;

use super::Job;
use super::file::{Binding, JobDocument, JobFile, JobPart, fault};
use super::flags::PageFlags;
use super::orders::{Defaults, Task};
use crate::make::output::{self, Destination, Format, Part, Printout};
use crate::make::run::Run;
use crate::make::sink::Naming;
use crate::make::{Result, inputs};
use crate::page::Document;

pub struct Plan<'a>(Vec<PlannedPart<'a>>);

enum PlannedPart<'a> {
    Single(Task<'a>),
    Bound(&'a Binding, Destination, Vec<Task<'a>>),
}

impl<'a> Plan<'a> {
    /// Checks the whole job, so that a slip near its end costs no waiting.
    pub fn new(job: &'a JobFile, flags: &PageFlags, folder: &Path) -> Result<Self> {
        check_outputs_differ(job)?;
        let defaults = Defaults::new(&job.defaults, flags, folder)?;
        let step = |item: &'a JobPart| match item {
            JobPart::Single(order) => defaults.task(order).map(PlannedPart::Single),
            JobPart::Bound(binding) => {
                let destination = bound_destination(binding)?;
                let tasks = binding.orders.iter().map(|order| defaults.task(order));
                Ok(PlannedPart::Bound(
                    binding,
                    destination,
                    tasks.collect::<Result<_>>()?,
                ))
            }
        };
        job.items.iter().map(step).collect::<Result<_>>().map(Self)
    }

    /// Makes each file in turn, and lets go of its pages before beginning the next.
    pub fn make(&self, job: &Job, run: &mut Run) -> Result<()> {
        for step in &self.0 {
            match step {
                PlannedPart::Single(task) => {
                    let destination = task.printable().destination();
                    let printout = task.lay_out(&job.place(&destination), run)?;
                    job.export(printout, &destination, run)
                        .map_err(|error| task.blame(error))?;
                }
                PlannedPart::Bound(binding, destination, tasks) => {
                    let mut printouts = Vec::new();
                    for (number, task) in (1..).zip(tasks) {
                        let numbered = destination.numbered_pack(number);
                        let mut printout = task.lay_out(&job.place(&numbered), run)?;
                        let pack_alone = Printout {
                            pack: printout.pack.take(),
                            ..Printout::default()
                        };
                        job.export(pack_alone, &numbered, run)
                            .map_err(|error| task.blame(error))?;
                        printouts.push(printout);
                    }
                    job.export(bind(binding, printouts)?, destination, run)
                        .map_err(|error| error.on_line(binding.output.line))?;
                }
            }
        }
        Ok(())
    }
}

impl Job<'_> {
    /// Where an output that the job names is really going.
    fn place(&self, destination: &Destination) -> Destination {
        let mut placed = destination.clone().under(self.writes_to);
        if self.naming == Naming::Derived {
            placed.naming = self.naming;
        }
        placed
    }

    /// Later documents find the printout's pack by the name that it has in the job.
    fn export(&self, printout: Printout, destination: &Destination, run: &mut Run) -> Result<()> {
        if let Some((path, pack)) = destination.pack_path().zip(printout.pack.clone()) {
            let path = inputs::tidied(&self.reads_from.join(path));
            run.earlier_packs.insert(path, pack);
        }
        output::export(printout, &self.place(destination), run)
    }
}

fn check_outputs_differ(job: &JobFile) -> Result<()> {
    let outputs: Vec<_> = (job.items.iter())
        .filter_map(|item| match item {
            JobPart::Single(order) => order.output(),
            JobPart::Bound(binding) => Some(&binding.output),
        })
        .collect();
    for (index, output) in outputs.iter().enumerate() {
        if let Some(first) = outputs[..index]
            .iter()
            .find(|first| first.values == output.values)
        {
            let problem = format!("line {} has the same `output`", first.line);
            return Err(fault(
                output.line,
                format!(
                    "{problem}; rename one, or use a [[binding]] to put both documents in one file"
                ),
            ));
        }
    }
    Ok(())
}

fn bound_destination(binding: &Binding) -> Result<Destination> {
    if let Some(setting) = binding.orders.iter().find_map(JobDocument::output) {
        return Err(fault(
            setting.line,
            "a bound document has no `output` of its own; take this line out, or make the document a [[document]]",
        ));
    }
    (Destination::file(Path::new(binding.output.only_value()?.trim())).ok())
        .filter(|destination| destination.format() == Format::Pdf)
        .ok_or_else(|| fault(binding.output.line, "a binding's `output` must end in .pdf"))
}

/// Sheets are bound with sheets and keys with keys, unless all are to be in one file.
fn bind(binding: &Binding, printouts: Vec<Printout>) -> Result<Printout> {
    let title = binding
        .title
        .as_ref()
        .map(|title| title.only_value())
        .transpose()?;
    let mut bound = Printout::default();
    let mut documents = Vec::new();
    for printout in printouts {
        let weekly = printout.weekly.into_iter();
        documents.extend(weekly.map(|(_, part, document)| (part, document)));
        documents.extend(printout.documents);
        bound.notes.extend(printout.notes);
        bound.presses.extend(printout.presses);
    }
    let rank = |part: Part| Part::ALL.iter().take_while(|&&other| other != part).count();
    documents.sort_by_key(|&(part, _)| rank(part));
    let goes_at_back =
        |part: Part| binding.answers_at_back && !matches!(part, Part::Cover | Part::Slides);
    for file in documents.chunk_by(|a, b| goes_at_back(b.0) || a.0 == b.0) {
        let (part, first) = &file[0];
        let documents = file.iter().map(|(_, document)| document.clone());
        let title = title.unwrap_or(&first.title);
        let duplex = binding.duplex && *part != Part::Slides;
        bound
            .documents
            .push((*part, Document::bound(title, documents, duplex)));
    }
    Ok(bound)
}
