//! Chooses all of a flow's breaks together, so that no page is left emptier than it need be.

use super::outline::OutlineEntry;
use super::strip::{self, Flow, Seam, Slice};
use crate::page::{Frame, Length};

/// What one more column costs, on the scale where a wholly empty one costs 1 more again.
const COLUMN_COST: f64 = 2.0;
/// How far gaps may open to bring a column's last line down to its foot.
const MOST_STRETCH: f64 = 1.7;

/// The room in successive columns: a few that stand under a title, then all the rest.
#[derive(Clone, Copy, Debug)]
pub struct Heights {
    pub short_columns: usize,
    pub short: Length,
    pub full: Length,
}

impl From<Length> for Heights {
    fn from(full: Length) -> Self {
        Self {
            short_columns: 0,
            short: full,
            full,
        }
    }
}

impl Heights {
    fn of(self, column: usize) -> Length {
        if column < self.short_columns {
            self.short
        } else {
            self.full
        }
    }
}

/// One page's or one column's share of a flow.
#[derive(Clone, Debug)]
pub struct Column {
    /// As tall as what it holds.
    pub frame: Frame,
    pub headings: Vec<OutlineEntry>,
    /// The room that was left under it.
    pub spare: Length,
    /// Whether it had to begin with something that was to be kept with what came before.
    pub is_torn: bool,
}

/// Something that cannot be split is taller than the page.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error(
    "a picture or table row {height} tall does not fit the {room} between the margins; \
     use larger paper or a smaller margin"
)]
pub struct TooTall {
    height: Length,
    room: Length,
}

/// The cheapest way to set everything from one slice on.
#[derive(Clone, Copy)]
struct Choice {
    cost: f64,
    end: usize,
}

impl Flow {
    /// Breaks the flow into columns no taller than `heights`.
    pub fn columns(&self, heights: impl Into<Heights>) -> Result<Vec<Column>, TooTall> {
        let (heights, slices) = (heights.into(), self.slices.as_slice());
        if let Some(height) = slices
            .chunks(1)
            .map(strip::height)
            .find(|height| !height.fits(heights.full))
        {
            return Err(TooTall {
                height,
                room: heights.full,
            });
        }
        let choices = choose(slices, heights);
        let mut columns = Vec::new();
        let mut start = 0;
        while start < slices.len() {
            let end = choices[columns.len().min(heights.short_columns)][start].end;
            columns.push(column(
                &slices[start..end],
                heights.of(columns.len()),
                ends_run(slices, end),
            ));
            start = end;
        }
        Ok(columns)
    }
}

/// Whether the text stops before `end` of its own accord, so that room left over is no fault.
fn ends_run(slices: &[Slice], end: usize) -> bool {
    slices
        .get(end)
        .is_none_or(|next| next.lead.seam == Seam::NewPage)
}

/// The best choice for each column (all the full ones being alike) and each slice it might start at.
fn choose(slices: &[Slice], heights: Heights) -> Vec<Vec<Choice>> {
    let done = Choice {
        cost: 0.0,
        end: slices.len(),
    };
    let mut choices = vec![vec![done; slices.len() + 1]; heights.short_columns + 1];
    for start in (0..slices.len()).rev() {
        for column in (0..=heights.short_columns).rev() {
            let following = &choices[(column + 1).min(heights.short_columns)];
            let room = heights.of(column);
            // A short column stays empty if nothing fits it; a full one holds any one slice.
            let mut best = Choice {
                cost: f64::INFINITY,
                end: start,
            };
            if column < heights.short_columns {
                best.cost = following[start].cost + COLUMN_COST + seam_cost(Seam::Kept) * 2.0;
            }
            let mut used = strip::height(&slices[start..=start]);
            let mut end = start + 1;
            while used.fits(room) {
                let is_last = ends_run(slices, end);
                let emptiness = 1.0 - used / room;
                let fault = if is_last {
                    0.0
                } else {
                    emptiness.powi(2) + seam_cost(slices[end].lead.seam)
                };
                let cost = COLUMN_COST + fault + following[end].cost;
                if cost <= best.cost {
                    best = Choice { cost, end };
                }
                if is_last {
                    break;
                }
                used += slices[end].lead.gap + slices[end].frame.height();
                end += 1;
            }
            choices[column][start] = best;
        }
    }
    choices
}

/// The square of the share of a page that is worth leaving empty to avoid a break here.
fn seam_cost(seam: Seam) -> f64 {
    match seam {
        Seam::NewPage | Seam::BeforeSection => 0.0,
        Seam::BetweenBlocks => 0.01,
        Seam::InsideBlock => 0.025,
        Seam::Discouraged => 0.07,
        Seam::Held => COLUMN_COST + 1.0,
        Seam::Kept => 10.0,
    }
}

fn column(slices: &[Slice], room: Length, is_last: bool) -> Column {
    let (spare, gaps) = (room - strip::height(slices), strip::gaps(slices));
    let stretches = !is_last && gaps > Length::ZERO;
    let stretch = if stretches {
        (1.0 + spare / gaps).min(MOST_STRETCH)
    } else {
        1.0
    };
    let frame = strip::stack(slices, stretch);
    let headings = slices
        .iter()
        .flat_map(|slice| slice.lead.headings.clone())
        .collect();
    let is_torn = slices
        .first()
        .is_some_and(|slice| matches!(slice.lead.seam, Seam::Held | Seam::Kept));
    Column {
        is_torn,
        spare: room - frame.height(),
        frame,
        headings,
    }
}
