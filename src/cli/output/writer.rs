//! Exports printouts and puts their files in place.

use std::collections::HashSet;
use std::path::PathBuf;

use miette::{IntoDiagnostic, bail, ensure};
use rayon::prelude::*;

use super::destination::Destination;
use super::staging::{Staged, Staging};
use crate::cli::context::Context;
use crate::cli::printout::{Format, Part, Printout};
use crate::export;
use crate::fingerprint::Fingerprint;
use crate::page::{Document, Frame};

/// The most pages of one document that are written as a file each.
const MAX_PAGE_FILES: usize = 999;

/// Writes every printout or none, then lists the files and gives the notes.
pub fn write(printouts: &[(Printout, Destination)], context: &Context) -> miette::Result<()> {
    let Saved { paths, stale } = save(printouts, context)?;
    warn_of_stale(&stale, context);
    let listed = paths
        .iter()
        .try_for_each(|path| context.console.print(path.display()));
    for note in printouts.iter().flat_map(|(printout, _)| &printout.notes) {
        context.console.note(note);
    }
    listed
}

#[derive(Debug)]
pub(super) struct Saved {
    paths: Vec<PathBuf>,
    /// Files from earlier runs that could be taken for part of this one.
    stale: Vec<PathBuf>,
}

pub(super) fn save(
    printouts: &[(Printout, Destination)],
    context: &Context,
) -> miette::Result<Saved> {
    let mut staging = Staging::default();
    let mut files = Vec::new();
    let mut lookalikes = Vec::new();
    for (printout, destination) in printouts {
        let mut exporter = Exporter {
            destination,
            context,
            staging: &mut staging,
            contents: Fingerprint::default(),
            files: Vec::new(),
        };
        exporter.printout(printout)?;
        let name = destination.name(&printout.name, exporter.contents.value());
        for (staged, suffix, format) in exporter.files {
            files.push((staged, destination.path(&name, &suffix, format)));
        }
        lookalikes.extend(destination.lookalikes(&name));
    }
    context.finish_presses()?;
    let paths = commit(staging, files, context)?;

    let written: HashSet<_> = paths.iter().collect();
    lookalikes.retain(|path| !written.contains(path) && !context.inputs.contains(path));
    Ok(Saved {
        paths,
        stale: lookalikes,
    })
}

fn commit(
    staging: Staging,
    files: Vec<(Staged, PathBuf)>,
    context: &Context,
) -> miette::Result<Vec<PathBuf>> {
    if let Some((_, path)) = files.iter().find(|(_, path)| context.inputs.contains(path)) {
        bail!(
            help = "no file was changed; give the output another name",
            "{} is one of this run's inputs, and the output would replace it",
            path.display()
        );
    }
    staging.commit(&files)?;
    Ok(files.into_iter().map(|(_, path)| path).collect())
}

fn warn_of_stale(paths: &[PathBuf], context: &Context) {
    const NAMED: usize = 5;
    let mut names: Vec<_> = paths
        .iter()
        .take(NAMED)
        .map(|path| path.display().to_string())
        .collect();
    if paths.len() > NAMED {
        names.push(format!("and {} more", paths.len() - NAMED));
    }
    if !names.is_empty() {
        let names = names.join(", ");
        context.console.warn(format!(
            "Not written by this run, so they may not match it: {names}"
        ));
    }
}

/// Stages the files of one printout.
struct Exporter<'a> {
    destination: &'a Destination,
    context: &'a Context,
    staging: &'a mut Staging,
    contents: Fingerprint,
    /// Each file with what follows NAME in its name.
    files: Vec<(Staged, String, Format)>,
}

impl Exporter<'_> {
    fn printout(&mut self, printout: &Printout) -> miette::Result<()> {
        for (part, document) in &printout.documents {
            match self.destination.format() {
                Format::Pdf => {
                    let bytes = export::pdf(document).into_diagnostic()?;
                    self.stage(part.suffix().into(), Format::Pdf, &bytes)?;
                }
                Format::Svg => self.pages(*part, document, |page| {
                    export::svg(page, &document.title, &document.language)
                })?,
                Format::Png => {
                    let dpi = self.destination.dpi.into();
                    self.pages(*part, document, |page| export::png(page, dpi))?;
                }
                Format::Json => {}
            }
        }
        if let Some(pack) = &printout.pack {
            self.stage(String::new(), Format::Json, pack)?;
        }
        ensure!(
            !self.files.is_empty(),
            "there is nothing to write in that format; try a .pdf"
        );
        Ok(())
    }

    fn pages(
        &mut self,
        part: Part,
        document: &Document,
        export: impl Fn(&Frame) -> Result<Vec<u8>, export::ExportError> + Sync,
    ) -> miette::Result<()> {
        /// Few, because a page of pixels is large.
        const PAGES_AT_ONCE: usize = 4;
        let count = document.pages.len();
        ensure!(
            count <= MAX_PAGE_FILES,
            "{count} pages are too many to write as a file each (the limit is {MAX_PAGE_FILES}); write a PDF"
        );
        let digits = count.to_string().len().max(2);
        let progress = self.context.console.progress("Writing pages", count);
        let batches = document.pages.chunks(PAGES_AT_ONCE);
        let exported = batches.flat_map(|batch| batch.par_iter().map(&export).collect::<Vec<_>>());
        for (number, bytes) in (1..).zip(exported) {
            let page = if count == 1 {
                String::new()
            } else {
                format!("-{number:0digits$}")
            };
            let suffix = format!("{}{page}", part.suffix());
            self.stage(suffix, self.destination.format(), &bytes.into_diagnostic()?)?;
            progress.inc(1);
        }
        Ok(())
    }

    fn stage(&mut self, suffix: String, format: Format, bytes: &[u8]) -> miette::Result<()> {
        self.contents.add(bytes);
        let staged = self.staging.add(self.destination.folder(), bytes)?;
        self.files.push((staged, suffix, format));
        Ok(())
    }
}
