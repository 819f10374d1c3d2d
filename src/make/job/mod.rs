//! `build` and `kit`: job files, which run any number of printing commands as one.

mod file;
mod flags;
mod orders;
mod plan;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use clap::ValueHint;

use self::file::JobFile;
use self::flags::PageFlags;
use self::plan::Plan;
use super::run::Run;
use super::sink::Naming;
use super::{Result, inputs};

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
    pub fn run(&self, run: &mut Run) -> Result<()> {
        let text = inputs::text(run.host, &self.job, LONGEST_JOB_MEGABYTES)?;
        let folder = self.job.parent().unwrap_or(Path::new(""));
        let job = Job {
            name: &inputs::name(&self.job),
            text: &text,
            reads_from: folder,
            writes_to: self.out.as_deref().unwrap_or(folder),
            naming: Naming::Asked,
        };
        job.run(&self.page, run)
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
    pub fn run(&self, run: &mut Run) -> Result<()> {
        let job = Job {
            name: "jobs/kit.toml",
            text: KIT,
            reads_from: &self.out,
            writes_to: &self.out,
            naming: Naming::Derived,
        };
        job.run(&self.page, run)
    }
}

struct Job<'a> {
    name: &'a str,
    text: &'a str,
    reads_from: &'a Path,
    writes_to: &'a Path,
    /// Who chose the names of its outputs.
    naming: Naming,
}

impl Job<'_> {
    fn run(&self, flags: &PageFlags, run: &mut Run) -> Result<()> {
        JobFile::parse(self.text)
            .and_then(|file| Plan::new(&file, flags, self.reads_from)?.make(self, run))
            .map_err(|error| match error.line() {
                Some(line) => error.at(self.name, line),
                None => error,
            })
    }
}
