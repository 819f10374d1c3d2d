//! Turns a printout into files, and hands each to the sink.

use rayon::prelude::*;

use super::destination::{Destination, FileSet, week_suffix};
use super::printout::{Format, Printout};
use crate::export::{self, ExportError};
use crate::fingerprint::Fingerprint;
use crate::make::host::Stage;
use crate::make::run::Run;
use crate::make::sink::File;
use crate::make::{Error, Result};
use crate::page::{Document, Frame};

/// The most pages of one document that are written as a file each.
const MAX_PAGE_FILES: usize = 999;
/// Few, because a page of pixels is large.
const PAGES_AT_ONCE: usize = 4;

/// A file's bytes, its format, and what follows NAME in its name.
type Emit<'a> = &'a mut dyn FnMut(&mut Run, String, Format, Vec<u8>) -> Result<()>;

/// Gives the sink a printout's files, and then its notes.
pub fn export(printout: Printout, destination: &Destination, run: &mut Run) -> Result<()> {
    if let Some(set) = destination.named_set() {
        let set = set.starting_at_week(printout.weekly.first().map(|(week, ..)| *week));
        each_file(
            &printout,
            destination,
            run,
            &mut |run, suffix, format, bytes| run.sink.file(file(&set, &suffix, format, bytes)),
        )?;
    } else {
        // The name marks the contents of all the files, so they wait for the last.
        let mut files = Vec::new();
        each_file(
            &printout,
            destination,
            run,
            &mut |_, suffix, format, bytes| {
                files.push((suffix, format, bytes));
                Ok(())
            },
        )?;
        let contents = Fingerprint::of(files.iter().map(|(_, _, bytes)| bytes));
        let set = destination.marked_set(&printout.name, contents);
        for (suffix, format, bytes) in files {
            run.sink.file(file(&set, &suffix, format, bytes))?;
        }
    }
    printout
        .all_notes()
        .into_iter()
        .for_each(|note| run.note(note));
    Ok(())
}

fn file(set: &FileSet, suffix: &str, format: Format, bytes: Vec<u8>) -> File {
    let (path, naming) = set.path(suffix, format);
    File {
        path,
        bytes,
        naming,
        set: Some(set.clone()),
    }
}

fn each_file(
    printout: &Printout,
    destination: &Destination,
    run: &mut Run,
    emit: Emit,
) -> Result<()> {
    let emit: Emit = &mut |run, suffix, format, bytes| {
        printout.check()?;
        emit(run, suffix, format, bytes)
    };
    let format = destination.format();
    for (week, part, document) in printout.all() {
        let part = week.map(week_suffix).unwrap_or_default() + part.suffix();
        match format {
            Format::Pdf => emit(run, part, format, export::pdf(document)?)?,
            Format::Svg => each_page(&part, document, format, run, emit, &|page| {
                export::svg(page, &document.title, &document.language)
            })?,
            Format::Png => each_page(&part, document, format, run, emit, &|page| {
                export::png(page, destination.dpi.into())
            })?,
            Format::Json => {}
        }
    }
    match &printout.pack {
        Some(pack) => emit(run, String::new(), Format::Json, pack.clone().into_bytes()),
        None => Ok(()),
    }
}

fn each_page(
    part: &str,
    document: &Document,
    format: Format,
    run: &mut Run,
    emit: Emit,
    export: &(dyn Fn(&Frame) -> std::result::Result<Vec<u8>, ExportError> + Sync),
) -> Result<()> {
    let count = document.pages.len();
    if count > MAX_PAGE_FILES {
        let refusal = format!(
            "{count} pages are too many to write as a file each (the limit is {MAX_PAGE_FILES}); write a PDF"
        );
        return Err(Error::usage("output", refusal));
    }
    let digits = count.to_string().len().max(2);
    run.host.progress(Stage::Writing, 0, count);
    let batches = document.pages.chunks(PAGES_AT_ONCE);
    let exported = batches.flat_map(|batch| batch.par_iter().map(export).collect::<Vec<_>>());
    for (number, bytes) in (1..).zip(exported) {
        let suffix = match count {
            1 => part.to_owned(),
            _ => format!("{part}-{number:0digits$}"),
        };
        emit(run, suffix, format, bytes?)?;
        run.host.progress(Stage::Writing, number, count);
    }
    Ok(())
}
