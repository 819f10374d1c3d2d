//! `handout certificates`.

use crate::classroom::MAX_PUPILS;
use crate::documents::{CertificateOptions, certificates};
use crate::make::output::{Format, Print, Printout};
use crate::make::pupils::{Columns, PupilOptions};
use crate::make::readers::{self, ReaderOptions};
use crate::make::run::Run;
use crate::make::{Error, Result, paper};
use crate::press::PageOptions;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress handout certificates --roster 5b.csv --for \"a term of Maths Club\" --two-up
  boardpress handout certificates --name \"Sam Lee\" \"Ada Okafor\" --places --title \"Vault Cup\"
  boardpress handout certificates --pupils 4 --theme mono")]
#[command(mut_arg("roster", |roster| roster.required_unless_present("names")))]
pub struct Args {
    /// Print one for this name alone, without a roster; give several for several
    #[arg(id = "names", long = "name", value_name = "NAME", num_args = 1..)]
    #[arg(conflicts_with_all = ["roster", "pupils"])]
    names: Vec<String>,

    #[command(flatten)]
    certificate: CertificateOptions,
    #[command(flatten)]
    pupils: PupilOptions,
    #[command(flatten)]
    readers: ReaderOptions,
    #[command(flatten)]
    page: PageOptions,
}

impl Print for Args {
    fn print(&self, _: Format, run: &mut Run) -> Result<Printout> {
        if self.names.len() > MAX_PUPILS {
            let refusal = format!("the limit is {MAX_PUPILS} certificates; give fewer names");
            return Err(Error::usage("name", refusal));
        }
        let press = run.press(&self.page)?;
        let columns = Columns {
            language: self.readers.language_column.as_deref(),
            ..Columns::NONE
        };
        let mut class = self.pupils.read(columns, &press, run)?;
        if self.certificate.reason.is_some() && class.iter().any(|one| !one.language.is_empty()) {
            run.note("The words of --for are part of a sentence, so every certificate is in the one language.");
            class.iter_mut().for_each(|member| member.language.clear());
        }
        let languages = readers::languages(&class, &press, run)?;
        let mut names = Vec::from_iter(class.into_iter().map(|member| member.name).zip(languages));
        for name in self.names.iter().map(|name| name.trim()) {
            press.check_text(name, "--name")?;
            names.push(((!name.is_empty()).then(|| name.to_owned()), None));
        }
        let document = certificates(&press, &names, &self.certificate)?;
        let mut notes = vec![format!(
            "This takes {}. Print on one side only.",
            paper::sheets(document.sheets())
        )];
        notes.extend(self.certificate.two_up.then(|| paper::CUTTING.to_owned()));
        Ok(Printout {
            notes,
            ..Printout::new("certificates", document)
        })
    }
}
