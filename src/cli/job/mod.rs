//! `build` and `kit`: job files, which run any number of printing commands as one.

mod arguments;
mod error;
mod file;
mod flags;
mod plan;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use clap::ValueHint;

use self::file::JobFile;
use self::flags::PageFlags;
use self::plan::Plan;
use super::context::Context;
use super::{inputs, output};

const LONGEST_JOB_MEGABYTES: u64 = 1;
const KIT: &str = include_str!("../../../templates/jobs/kit.toml");

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Page options take the place of the job's [defaults]; a document's own keys still hold.

Examples:
  boardpress templates mine          writes example jobs into mine/jobs/
  boardpress build mine/jobs/gift-set.toml --out gift --paper letter")]
pub struct Build {
    /// The job file
    #[arg(value_name = "JOB.toml", value_hint = ValueHint::FilePath)]
    job: PathBuf,

    /// The folder that the job's outputs go in [default: the job file's own]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,

    #[command(flatten)]
    page: PageFlags,
}

impl Build {
    pub fn run(&self, context: &Context) -> miette::Result<()> {
        let text = context.inputs.text(&self.job, LONGEST_JOB_MEGABYTES)?;
        let folder = self.job.parent().unwrap_or(Path::new(""));
        let job = Job {
            name: &inputs::name(&self.job),
            text: &text,
            reads_from: folder,
            writes_to: self.out.as_deref().unwrap_or(folder),
        };
        job.run(&self.page, context)
    }
}

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress kit
  boardpress kit --out club --paper letter --theme mono")]
pub struct Kit {
    /// The folder to write into
    #[arg(long, value_name = "DIR", default_value = "output", value_hint = ValueHint::DirPath)]
    out: PathBuf,

    #[command(flatten)]
    page: PageFlags,
}

impl Kit {
    pub fn run(&self, context: &Context) -> miette::Result<()> {
        let job = Job {
            name: "jobs/kit.toml",
            text: KIT,
            reads_from: &self.out,
            writes_to: &self.out,
        };
        job.run(&self.page, context)
    }
}

struct Job<'a> {
    name: &'a str,
    text: &'a str,
    reads_from: &'a Path,
    writes_to: &'a Path,
}

impl Job<'_> {
    fn run(&self, flags: &PageFlags, context: &Context) -> miette::Result<()> {
        let made = JobFile::parse(self.text)
            .and_then(|job| {
                Plan::new(&job, &flags.0, self.reads_from)?.make(
                    self.reads_from,
                    self.writes_to,
                    context,
                )
            })
            .map_err(|fault| fault.in_file(self.name))?;
        output::write(&made, context)
    }
}
