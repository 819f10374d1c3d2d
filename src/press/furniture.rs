//! The parts that pages share, so that all documents look like one family.

use super::Press;
use super::error::DocumentError;
use super::text::Text;
use crate::art::{Palette, Theme};
use crate::page::{
    Align, Color, Document, Flow, Frame, Length, Meaning, Path, Point, Rect, Size, Stroke, Style,
    bookmarks,
};

/// What stands to the right of a sheet's title.
#[derive(Debug, Clone, Copy)]
pub enum Byline<'a> {
    None,
    /// Lines to write a name and a date on.
    Blank,
    /// A printed name, and a line for the date.
    Named(&'a str),
}

impl Press {
    /// A level line across `width`.
    pub fn rule(&self, width: Length) -> Frame {
        self.ruled(Size::new(width, Palette::HAIRLINE))
    }

    /// The height that a line of handwriting needs.
    pub fn writing_height(&self) -> Length {
        Length::mm(if self.large_print { 12.0 } else { 8.5 })
    }

    /// Room for one line of handwriting.
    pub fn writing_line(&self, width: Length) -> Frame {
        self.ruled(Size::new(width, self.writing_height()))
    }

    fn ruled(&self, size: Size) -> Frame {
        let y = size.height - Palette::HAIRLINE / 2.0;
        let mut frame = Frame::new(size);
        frame.stroke(
            Path::line(Point::new(Length::ZERO, y), Point::new(size.width, y)),
            self.colors.hairline(),
        );
        frame
    }

    /// A sheet's title and subtitle (which may be empty), with name and date lines beside them,
    /// or under them where the page is narrow, and then any logo. A long title wraps and shrinks.
    pub fn title_block(
        &self,
        title: impl Into<Text>,
        subtitle: impl Into<Text>,
        byline: Byline,
        width: Length,
    ) -> Frame {
        let (title, subtitle, em) = (title.into(), subtitle.into(), self.styles.em());
        let titles = |width| self.titles(&title, &subtitle, width);
        let gap = em * 1.5;
        let name = match byline {
            Byline::None => return self.beside_logo(width, titles),
            Byline::Blank => None,
            Byline::Named(name) => Some(name),
        };
        let labels = ["page.name", "page.date"]
            .map(|key| self.label(self.word(key), self.styles.subtitle.with_size(em)));
        if width >= em * 40.0 {
            self.beside_logo(width, |rest| {
                let (lines, indent) = (rest * 0.37, labels[0].width().max(labels[1].width()));
                let [name_label, date_label] = labels;
                let fields = [
                    self.field(name_label, indent, name, lines),
                    self.field(date_label, indent, None, lines),
                ];
                let fields = Frame::column(fields, Length::ZERO, Align::Start);
                Frame::row([titles(rest - lines - gap), fields], gap, Align::End)
            })
        } else {
            let [name_label, date_label] = labels;
            let field = |label: Frame, value, share: f64| {
                self.field(label.clone(), label.width(), value, (width - gap) * share)
            };
            let beside = [
                field(name_label.clone(), name, 0.6),
                field(date_label.clone(), None, 0.4),
            ];
            // A name that would wrap to several lines gets the whole width instead.
            let fields = if beside[0].height() > beside[1].height() * 2.0 {
                let under = [field(name_label, name, 1.0), field(date_label, None, 0.4)];
                Frame::column(under, Length::ZERO, Align::Start)
            } else {
                Frame::row(beside, gap, Align::End)
            };
            Frame::column(
                [self.beside_logo(width, titles), fields],
                em * 0.2,
                Align::Start,
            )
        }
    }

    /// The words of a [`title_block`](Self::title_block) alone.
    pub fn titles(&self, title: &Text, subtitle: &Text, width: Length) -> Frame {
        let room = Size::new(width, self.styles.title.line_height() * 1.3);
        let title = self.fit(title, self.styles.title, room, Align::Start);
        let mut parts = vec![title.without_overhang().means(Meaning::Heading(1))];
        if !subtitle.is_empty() {
            parts.push(self.paragraph(subtitle, self.styles.subtitle, width));
        }
        Frame::column(parts, self.styles.em() * 0.1, Align::Start)
    }

    /// A sheet's `head`, which is given the width that any logo to the right of it leaves.
    pub fn beside_logo(&self, width: Length, head: impl FnOnce(Length) -> Frame) -> Frame {
        let gap = self.styles.em() * 1.5;
        match self.logo(Size::new(width * 0.2, self.styles.title.size * 1.75)) {
            Some(logo) => Frame::row([head(width - logo.width() - gap), logo], gap, Align::Center),
            None => head(width),
        }
    }

    /// The line for a name alone, which may be filled in already.
    pub fn name_line(&self, name: Option<&str>, width: Length) -> Frame {
        let style = self.styles.subtitle.with_size(self.styles.em());
        let label = self.label(self.word("page.name"), style);
        self.field(label.clone(), label.width(), name, width)
    }

    /// A label and a line to write on, which may be filled in already.
    fn field(&self, label: Frame, indent: Length, value: Option<&str>, width: Length) -> Frame {
        let em = self.styles.em();
        let room = Size::new(width - indent - em * 0.6, self.writing_height() - em * 0.3);
        let value = self.fit(
            value.unwrap_or(""),
            self.styles.subheading,
            room,
            Align::Start,
        );
        let line = self.ruled(Size::new(
            room.width,
            self.writing_height().max(value.height() + em * 0.3),
        ));
        let mut field = Frame::new(Size::new(width, line.height()));
        let foot = line.height() - em * 0.3;
        field.place_on_baseline(Point::new(Length::ZERO, foot), Align::Start, label);
        field.place(
            Point::new(width - room.width, line.height() - value.height()),
            value,
        );
        field.place(Point::new(width - room.width, Length::ZERO), line);
        field.means(Meaning::Paragraph)
    }

    /// The height of every running foot, with the gap above it.
    pub fn foot_height(&self) -> Length {
        self.styles.small.line_height() + self.styles.em() * 1.4
    }

    /// A running foot under a rule. The left part is cut short if both will not fit.
    pub fn foot(&self, left: impl Into<Text>, right: impl Into<Text>, width: Length) -> Frame {
        let (style, em) = (self.styles.small, self.styles.em());
        let right = self.shortened(right, style, width);
        let left = self.shortened(left, style, width - right.width() - em);
        let mut foot = Frame::new(Size::new(width, self.foot_height()));
        if !(left.is_empty() && right.is_empty()) {
            foot.place(Point::new(Length::ZERO, em), self.rule(width));
        }
        foot.place_aligned(foot.rect(), Align::Start, Align::End, left);
        foot.place_aligned(foot.rect(), Align::End, Align::End, right);
        foot.means(Meaning::Foot)
    }

    /// One line no wider than `width`, ending in an ellipsis if words had to go.
    pub fn shortened(&self, text: impl Into<Text>, style: Style, width: Length) -> Frame {
        let text = text.into();
        let whole = self.label(&text, style);
        if whole.width().fits(width) && whole.height().fits(style.line_height() * 1.5) {
            return whole;
        }
        let plain = text.to_string().replace('\n', " ");
        let ends = plain.match_indices(' ').map(|(end, _)| end);
        let starts = ends.map(|end| self.label(format!("{}…", &plain[..end]), style));
        starts
            .take_while(|start| start.width().fits(width))
            .last()
            .unwrap_or_default()
    }

    /// The room inside the margins and above the running foot.
    pub fn body_area(&self) -> Rect {
        let area = self.area();
        Rect::new(
            area.origin,
            Size::new(area.size.width, area.size.height - self.foot_height()),
        )
    }

    /// A whole page: `body` at the top of the body area, and a running foot.
    pub fn sheet(
        &self,
        body: Frame,
        foot_left: impl Into<Text>,
        foot_right: impl Into<Text>,
    ) -> Frame {
        let area = self.body_area();
        let mut page = Frame::new(self.paper.size());
        page.place(area.origin, body);
        page.place(
            Point::new(area.left(), area.bottom()),
            self.foot(foot_left, foot_right, area.size.width),
        );
        self.in_its_language(page)
    }

    /// Something set by this press, for a document that may be in another language.
    pub fn in_its_language(&self, frame: Frame) -> Frame {
        frame.means(Meaning::Language(self.language().into()))
    }

    /// A flow as wide as the body area, broken into numbered sheets, with its bookmarks.
    pub fn sheets(
        &self,
        title: impl Into<Text>,
        flow: &Flow,
        foot: impl Into<Text>,
    ) -> Result<Document, DocumentError> {
        let (columns, foot) = (flow.columns(self.body_area().size.height)?, foot.into());
        let pages = columns.iter().enumerate().map(|(index, column)| {
            self.sheet(
                column.frame.clone(),
                &foot,
                self.page_number(index + 1, columns.len()),
            )
        });
        let bookmarks = bookmarks(columns.iter().map(|column| column.headings.as_slice()));
        Ok(Document {
            bookmarks,
            ..self.document(title, pages.collect())?
        })
    }

    /// "Page 2 of 3", or nothing on a lone sheet.
    pub fn page_number(&self, page: usize, pages: usize) -> Text {
        if pages > 1 {
            self.say("page.number", &tera::context! { page, pages })
        } else {
            Text::default()
        }
    }

    /// The room that [`panel`](Self::panel) adds on each side.
    pub fn panel_padding(&self) -> Length {
        self.styles.em().min(Length::mm(4.0))
    }

    /// `content` on a tinted panel, which is outlined where the theme has no tint to show.
    pub fn panel(&self, content: Frame) -> Frame {
        let padding = self.panel_padding();
        let content = content.padded(padding, padding * 0.75);
        let mut panel = Frame::new(content.size());
        let outline = (self.colors.theme != Theme::Color).then(|| self.colors.hairline());
        let shape = Path::rounded_rect(panel.rect().inset(Palette::HAIRLINE / 2.0), padding * 0.6);
        panel.draw(shape, self.colors.tint, outline);
        panel.place(Point::ZERO, content);
        panel
    }

    /// A numbered list.
    pub fn steps(&self, steps: impl IntoIterator<Item = Text>, width: Length) -> Vec<Frame> {
        let (body, gap) = (self.styles.body, self.styles.em() * 0.7);
        let step = |(words, number): (Text, usize)| {
            let mark = self.label(
                number.to_string(),
                body.bold().with_color(self.colors.accent),
            );
            let words = self.paragraph(words, body, width - mark.width() - gap);
            Frame::row_on_baseline([mark.means(Meaning::Marker), words], gap)
                .means(Meaning::ListItem)
        };
        steps.into_iter().zip(1..).map(step).collect()
    }

    /// The words `step-1` to `step-4` under `key`, as such a list.
    pub fn four_steps(&self, key: &str, variables: &tera::Context, width: Length) -> Frame {
        let steps = (1..=4).map(|number| self.say(&format!("{key}.step-{number}"), variables));
        Frame::column(
            self.steps(steps, width),
            self.styles.em() * 0.3,
            Align::Start,
        )
    }

    /// A number, or a letter or two, white on a dark rounded square.
    pub fn badge(&self, text: &str) -> Frame {
        let style = self.styles.body.bold();
        let (fill, ink) = match self.colors.theme {
            Theme::LowInk => (None, self.colors.ink),
            _ => (Some(self.colors.ink), Color::WHITE),
        };
        let label = self.typesetter.tight_label(text, style.with_color(ink));
        let side = style.size * 1.85;
        let mut badge = Frame::new(Size::new(side.max(label.width() + style.size * 0.7), side));
        let pen = Stroke::new(self.colors.ink, Length::pt(1.0));
        badge.draw(
            Path::rounded_rect(badge.rect().inset(pen.width / 2.0), side * 0.22),
            fill,
            pen,
        );
        let mut badge = badge.into_symbol();
        badge.place_centered(badge.rect().center(), label);
        badge
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::page::Paper;
    use crate::press::PageOptions;

    #[test]
    fn long_titles_and_names_stay_inside_the_margins() {
        let long = "Wolfeschlegelsteinhausen ".repeat(6);
        for (paper, large_print) in [(Paper::A4, false), (Paper::A5, false), (Paper::A5, true)] {
            let press = Press::for_tests(&PageOptions {
                paper: Some(paper),
                large_print,
                ..PageOptions::default()
            });
            let block =
                press.title_block(&long, &long, Byline::Named(&long), press.area().size.width);
            let page = press.sheet(block, &long, "Page 1");
            let allowed = press.area().inset(Length::mm(-0.5));
            assert!(allowed.contains(page.ink_bounds().unwrap()), "{paper}");
            assert!(press.styles.smallest.fits(page.smallest_text().unwrap()));
            assert!(page.text().ends_with("… Page 1"), "{}", page.text());
        }
    }
}
