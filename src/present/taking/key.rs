//! The full answer to a Chomp or Nim puzzle: the move, why it wins, and why the tempting one does not.

use tera::context;

use super::presenter::{Explainer, Mistake, TakingPresenter};
use super::solved::Solved;
use crate::art::View;
use crate::games::Stock;
use crate::page::{Align, Frame, Length, Meaning, Size};
use crate::present::presenter::Step;
use crate::press::Text;
use crate::rules::{Diagram, Move};

/// How many replies a key spells out, unless one more would be all of them.
const REPLIES_TOLD: usize = 3;

/// How many replies are played out on a screen.
const REPLIES_SHOWN: usize = 2;

/// Pictures with their captions.
type Panels = Vec<(Frame, Text)>;

impl<T: Explainer> TakingPresenter<T> {
    /// The words stand beside the pictures where those are small, and otherwise under them.
    pub(super) fn key(&self, solved: &Solved<T::Stock>, width: Length) -> Vec<Frame> {
        let (press, mistake) = (self.press(), self.explainer.mistake(solved));
        let (em, gap) = (press.styles.em(), press.styles.em() * 1.1);
        let texts = self.paragraphs(solved, mistake.as_ref());
        let set = |width| {
            let paragraph = move |text| press.paragraph(text, press.styles.caption, width);
            texts.iter().map(paragraph)
        };
        let panels = |slot| self.panels(solved, mistake.as_ref(), Size::new(slot, em * 8.5), width);

        let slot = (width * 0.17).max(em * 6.5);
        let pictures = self.captioned(&panels(slot), slot, gap);
        let spare = width - pictures.width() - gap;
        if spare >= em * 16.5 {
            let arranged = |under: Option<usize>| {
                let column = |parts| Frame::column(parts, em * 0.35, Align::Start);
                let (mut left, mut right) = (vec![pictures.clone()], Vec::from_iter(set(spare)));
                if let Some(index) = under {
                    left.extend(set(pictures.width()).nth(index));
                    right.remove(index);
                }
                Frame::row([column(left), column(right)], gap, Align::Start)
            };
            // Low pictures leave room under them for the replies.
            let (plain, moved) = (arranged(None), arranged((texts.len() > 2).then_some(1)));
            return vec![if moved.height() < plain.height() {
                moved
            } else {
                plain
            }];
        }

        let slot = width.share(3, gap).max(em * 6.5);
        let mut panels = panels(slot);
        if !self.captioned(&panels, slot, gap).width().fits(width) && mistake.is_some() {
            panels.pop();
        }
        let mut rows = match self.captioned(&panels, slot, gap) {
            row if row.width().fits(width) => vec![row],
            _ => Vec::from_iter(panels.chunks(1).map(|one| self.captioned(one, width, gap))),
        };
        if slot >= em * 14.0 {
            let columns = set(width.share(texts.len(), gap));
            rows.push(Frame::row(columns, gap, Align::Start));
        } else {
            rows.extend(set(width));
        }
        let whole = Frame::column(rows.clone(), em * 0.45, Align::Start);
        match whole.height().fits(press.body_area().size.height * 0.5) {
            true => vec![whole],
            false => rows,
        }
    }

    /// The move, the trap that it leaves, and some replies, each before its answer.
    pub(super) fn move_by_move(&self, solved: &Solved<T::Stock>) -> Vec<Step> {
        let shown = |stock: &T::Stock, take: Option<<T::Stock as Stock>::Take>| {
            T::diagram(stock, solved.stock.extent()).marked(take.iter().flat_map(Move::marks))
        };
        let mut steps = vec![
            Step::playing(shown(&solved.stock, solved.first()), self.verdict(solved)),
            Step::explaining(shown(&solved.trap, None), [self.idea(solved)]),
        ];
        for each in solved.replies.iter().take(REPLIES_SHOWN) {
            let asked = self.press().word("slides.their-reply");
            let told = self.say("exchange", &self.explainer.moves(each));
            let after = solved.trap.after(each.reply);
            steps.extend([
                Step::explaining(shown(&solved.trap, Some(each.reply)), [asked]),
                Step::explaining(shown(&after, Some(each.answer)), [told]),
            ]);
        }
        steps
    }

    fn idea(&self, solved: &Solved<T::Stock>) -> Text {
        match solved.first() {
            Some(_) => self.about("ideas", solved),
            None => self.about("second", solved),
        }
    }

    /// The pictures aim at `room`, but none is wider than `widest`.
    fn panels(
        &self,
        solved: &Solved<T::Stock>,
        mistake: Option<&Mistake<T::Stock>>,
        room: Size,
        widest: Length,
    ) -> Panels {
        let (press, explainer) = (self.press(), &self.explainer);
        let (artist, diagram) = (&press.artist, Self::marked(&solved.stock, solved.first()));
        let page = Size::new(widest, press.body_area().size.height * 0.6);
        let fitting = |room| artist.pitch_to_fit(&diagram.board, View::LABELLED, room);
        let pitch = fitting(room).min(explainer.most_pitch());
        let pitch = pitch.max(fitting(page).min(explainer.least_pitch()));
        let draw = |diagram: &Diagram| artist.draw(diagram, View::LABELLED, pitch);

        let mut panels = vec![(draw(&diagram), self.verdict(solved))];
        let insight = explainer.insight(solved, pitch);
        let page = Size::new(widest, press.body_area().size.height * 0.7);
        panels.extend(insight.filter(|(picture, _)| picture.size().fits(page)));
        if let Some(Mistake { answered, .. }) = mistake {
            let after = solved.stock.after(answered.reply);
            let picture = draw(&Self::marked(&after, Some(answered.answer)));
            panels.push((
                picture,
                self.say("mistake.caption", &explainer.moves(answered)),
            ));
        }
        panels
    }

    pub(super) fn marked(stock: &T::Stock, take: Option<<T::Stock as Stock>::Take>) -> Diagram {
        T::diagram(stock, stock.extent()).marked(take.iter().flat_map(Move::marks))
    }

    /// Pictures that stand on one line, each with its caption in at least `slot`.
    fn captioned(&self, panels: &[(Frame, Text)], slot: Length, gap: Length) -> Frame {
        let press = self.press();
        let heights = panels.iter().map(|(picture, _)| picture.height());
        let height = heights.fold(Length::ZERO, Length::max);
        let panel = |(picture, caption): &(Frame, Text)| {
            let size = Size::new(picture.width().max(slot), height);
            let parts = [
                picture.clone().aligned_in(size, Align::Start, Align::End),
                press
                    .paragraph(caption, press.styles.caption, size.width)
                    .means(Meaning::Caption),
            ];
            Frame::column(parts, press.styles.em() * 0.3, Align::Start).means(Meaning::Block)
        };
        Frame::row(panels.iter().map(panel), gap, Align::Start)
    }

    /// The idea, the first of the key's replies, and the mistake.
    fn paragraphs(
        &self,
        solved: &Solved<T::Stock>,
        mistake: Option<&Mistake<T::Stock>>,
    ) -> Vec<Text> {
        let (explainer, replies) = (&self.explainer, &solved.replies);
        let mut paragraphs = vec![self.idea(solved)];
        if !replies.is_empty() {
            let told = match replies.len() <= REPLIES_TOLD + 1 {
                true => &replies[..],
                false => &replies[..REPLIES_TOLD],
            };
            let head = match told.len() == solved.trap.takes().count() {
                true => "every-reply",
                false => "testing-replies",
            };
            paragraphs.push(
                told.iter()
                    .fold(self.say(head, &context! {}), |text, reply| {
                        text.and(" ")
                            .and(self.say("exchange", &explainer.moves(reply)))
                    }),
            );
        }
        paragraphs.extend(mistake.map(|Mistake { lure, answered }| {
            let facts = explainer.moves(answered);
            let said = |key: &str| self.say(&format!("mistake.{key}"), &facts);
            said(lure).and(" ").and(said("answer"))
        }));
        paragraphs
    }
}
