//! `manual`: the illustrated rule books.

use crate::documents::{ManualOptions, manual, manual_paperback};
use crate::make::output::{Format, Part, Print, Printout};
use crate::make::run::Run;
use crate::make::{Error, Result, page_setup};
use crate::press::PageOptions;

const EXAMPLES: &str = "Examples:
  boardpress manual
  boardpress manual --signature 4
  boardpress manual --short --booklet --dedication \"For Mia, with love from Grandad\"
  boardpress manual classics --paper a5 -o classics.pdf
  boardpress manual all --book 7x10 --cover
  boardpress manual --games roombas,vault,cannon --large-print";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    manual: ManualOptions,

    #[command(flatten)]
    page: PageOptions,
}

impl Print for Args {
    fn print(&self, _: Format, run: &mut Run) -> Result<Printout> {
        let (book, _) = self
            .manual
            .selection()
            .map_err(|cause| Error::usage("games", cause))?;
        if self.manual.sheet.is_some() && self.page.paper.is_some() {
            return Err(Error::usage(
                "paper",
                "a booklet's pages are half of its --sheet; leave out --paper",
            ));
        }
        if let Some(format) = self.manual.paperback.format() {
            let mut options = self.manual.clone();
            page_setup::read_own_pages(&mut options.paperback, run.host)?;
            let bound = manual_paperback(&run.press(&self.page)?, &options, format)?;
            let mut printout = Printout::new(format!("{}-book", book.id()), bound.interior);
            (printout.documents).extend(bound.cover.map(|cover| (Part::Cover, cover)));
            printout.notes.push(bound.note);
            return Ok(printout);
        }
        let document = manual(&run.press(&self.page)?, &self.manual)?;
        let (form, notes) = if self.manual.is_folded() {
            ("booklet", self.folding_advice(document.pages.len() / 2))
        } else {
            let advice =
                "Print two-sided, flipping on the long edge; --booklet makes a form to fold.";
            ("manual", vec![advice.into()])
        };
        let length = if self.manual.short { "-short" } else { "" };
        Ok(Printout {
            notes,
            ..Printout::new(format!("{}{length}-{form}", book.id()), document)
        })
    }
}

impl Args {
    fn folding_advice(&self, sheets: usize) -> Vec<String> {
        let flip = self.manual.flip.unwrap_or_default();
        if let Some(signature) = self
            .manual
            .signature
            .filter(|&signature| signature < sheets)
        {
            return vec![flip.advice_for_gatherings(sheets, signature)];
        }
        let mut notes = vec![flip.advice(sheets)];
        if sheets > ManualOptions::MOST_STAPLED {
            let other_way = if self.manual.short {
                "--games picks fewer games"
            } else {
                "--short makes a thinner book"
            };
            notes.push(format!(
                "{sheets} sheets are too thick for most staplers: --signature 4 folds them in \
                 gatherings to sew or glue, and {other_way}."
            ));
        }
        notes
    }
}
