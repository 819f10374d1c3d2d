//! The rules in pictures, at the top of each sheet.

use super::presenter::Rule;
use super::printer::Printer;
use crate::page::{Align, Frame, Length, Size};
use crate::press::{DocumentError, Press, Text};
use crate::puzzles::Puzzle;

impl Printer {
    /// The rules on a panel of exactly `width`.
    pub fn rules_strip(&self, puzzles: &[Puzzle], width: Length) -> Result<Frame, DocumentError> {
        let (press, rules) = (&self.press, self.presenter.rules(puzzles)?);
        let (inside, em) = (width - press.panel_padding() * 2.0, press.styles.em());
        let gap = em * 1.1;
        let (leads, rules): (Vec<_>, Vec<_>) =
            rules.into_iter().partition(|rule| rule.picture.is_empty());
        let layouts = (1..=rules.len()).filter_map(|across| {
            let cell = inside.share(across, gap);
            let is_even = rules.len().is_multiple_of(across);
            let fits = rules
                .iter()
                .all(|rule| rule.picture.width().max(em * 9.0).fits(cell));
            (across == 1 || is_even && fits).then(|| {
                let cells = cells(press, &rules, cell);
                let rows = cells
                    .chunks(across)
                    .map(|row| Frame::row(row.to_vec(), gap, Align::Start));
                Frame::column(rows, em * 0.5, Align::Start)
            })
        });
        let lowest = layouts.min_by(|a, b| a.height().to_mm().total_cmp(&b.height().to_mm()));
        let leads = leads
            .iter()
            .map(|lead| press.paragraph(&lead.text, press.styles.caption, inside));
        Ok(press.panel(Frame::column(leads.chain(lowest), em * 0.5, Align::Start)))
    }

    /// The rules as one paragraph, for a page with no room for their pictures.
    pub fn rules_in_brief(
        &self,
        puzzles: &[Puzzle],
        width: Length,
    ) -> Result<Frame, DocumentError> {
        let press = &self.press;
        let texts = self
            .presenter
            .rules(puzzles)?
            .into_iter()
            .map(|rule| rule.text);
        let text: Text = texts
            .reduce(|all, next| all.and(" ").and(next))
            .unwrap_or_default();
        let inside = width - press.panel_padding() * 2.0;
        Ok(press.panel(press.paragraph(text, press.styles.caption, inside)))
    }
}

/// Each rule at exactly `width`, with the pictures all beside the words or all above them.
fn cells(press: &Press, rules: &[Rule], width: Length) -> Vec<Frame> {
    let em = press.styles.em();
    let largest = rules
        .iter()
        .map(|rule| rule.picture.size())
        .fold(Size::ZERO, |a, b| {
            Size::new(a.width.max(b.width), a.height.max(b.height))
        });
    let beside = width - largest.width - em * 0.7;
    let words = |rule: &Rule, width| press.paragraph(&rule.text, press.styles.caption, width);
    let cell = |rule: &Rule| {
        let picture = rule.picture.clone();
        if beside >= em * 9.0 {
            let slot = Size::new(largest.width, picture.height());
            let picture = picture.aligned_in(slot, Align::Center, Align::Center);
            Frame::row([picture, words(rule, beside)], em * 0.7, Align::Center)
        } else {
            let picture = picture.aligned_in(largest, Align::Start, Align::Center);
            Frame::column([picture, words(rule, width)], em * 0.35, Align::Start)
        }
    };
    rules.iter().map(cell).collect()
}
