//! Chomp puzzles: find the winning bite.

use std::sync::{Arc, LazyLock};

use super::kind::Kind;
use super::level::Level;
use super::random::Random;
use super::supply::Impossible;
use super::typed::{Detail, Finding, Unsolved, each};
use super::winning_move::{Prospect, TakingGame, WinningMove, solve};
use crate::games::Taking;
use crate::games::chomp::{Bar, Chomp};
use crate::rules::{BoardSize, Game, RulesError, Settings};
use crate::solve::Oracle;
use crate::solve::chomp::{Census, Idea, Sieve, WonBar};

static CENSUS: LazyLock<Census> = LazyLock::new(|| {
    Census::inside(Bar::whole(Census::LARGEST)).expect("the largest census can be taken")
});

/// Puzzles fit inside the size that was asked for, or else inside the largest.
pub fn kind(settings: &Settings) -> Result<Arc<dyn Kind>, RulesError> {
    let size = settings.size.unwrap_or(Census::LARGEST);
    Ok(Arc::new(WinningMove::new(Arc::new(Bars {
        rules: Chomp::new(settings)?,
        size,
        frame: Bar::whole(size),
    }))))
}

struct Bars {
    rules: Chomp,
    size: BoardSize,
    frame: Bar,
}

impl Bars {
    fn prospect(&self, won: WonBar) -> Option<Prospect<Bar>> {
        let WonBar {
            bar,
            winning_bites,
            depth,
            left,
        } = won;
        let mirrored = bar.mirrored();
        if !self.frame.holds(&bar) || (mirrored > bar && self.frame.holds(&mirrored)) {
            return None;
        }
        let has_one_answer = winning_bites == 1;
        Some(Prospect {
            stock: bar,
            level: if has_one_answer {
                self.level_leaving(&left)
            } else {
                self.level(&bar)?
            },
            has_one_answer,
            depth,
            trap: left.lying_flat(),
            is_opening: bar.is_whole() && bar.height() > 1 && bar.width() > 1,
        })
    }
}

impl TakingGame for Bars {
    type Stock = Bar;
    type Rules = Chomp;

    fn rules(&self) -> &Chomp {
        &self.rules
    }

    /// One sieve serves all the bars if it can. Otherwise they take turns, as each may be large.
    fn solve(&self, bars: &[Taking<Bar>], detail: Detail) -> Result<Vec<Finding>, Unsolved> {
        let height = bars.iter().map(|bar| bar.stock.height()).max().unwrap_or(0);
        let longest = |rank| {
            bars.iter()
                .filter_map(|bar| bar.stock.rows().get(rank).copied())
                .max()
        };
        if let Ok(sieve) = Sieve::inside(Bar::from_staircase((0..height).filter_map(longest))) {
            return each(bars, &|bar| solve(&self.rules, &sieve, bar, detail));
        }
        let alone = |bar: &Taking<Bar>| solve(&self.rules, &Sieve::inside(bar.stock)?, bar, detail);
        (bars.iter().enumerate())
            .map(|(index, bar)| alone(bar).map_err(|cause| (index, cause)))
            .collect()
    }

    fn why_lost(&self, before: &Bar, left: &Bar) -> Vec<String> {
        [vec![why_bar_loses(left).to_owned()], bitten(before, left)].concat()
    }

    fn oracle(&self) -> &impl Oracle<Stock = Bar> {
        &*CENSUS
    }

    fn covers(&self, bar: &Bar) -> bool {
        Bar::whole(Census::LARGEST).holds(bar)
    }

    fn prospects(&self) -> Result<Vec<Prospect<Bar>>, Impossible> {
        if !self.covers(&self.frame) {
            return Err(Impossible(format!(
                "puzzles fit inside {}, where the checker can prove them, not {}; choose a smaller \
                 --size, or use `boardpress solve` for one large bar",
                Census::LARGEST,
                self.size
            )));
        }
        Ok(CENSUS
            .won_bars()
            .filter_map(|won| self.prospect(won))
            .collect())
    }

    fn level_leaving(&self, left: &Bar) -> Level {
        let depth = CENSUS.resistance(left) + 1;
        match (Idea::behind(left), depth) {
            (Idea::OneRow, _) | (Idea::EqualArms | Idea::TwoRows, ..=3) => Level::Beginner,
            (Idea::EqualArms | Idea::TwoRows, ..=6) => Level::Easy,
            (Idea::EqualArms | Idea::TwoRows, _) => Level::Medium,
            (Idea::Beyond, ..=8) => Level::Hard,
            (Idea::Beyond, _) => Level::Expert,
            (_, ..=6) => Level::Medium,
            (_, _) => Level::Hard,
        }
    }

    fn idea(&self, _: &Bar, left: &Bar) -> &'static str {
        Idea::behind(left).id()
    }

    fn plain_form(bar: &Bar) -> Bar {
        bar.lying_flat()
    }

    /// One bar in three stands upright, so that players meet each idea in columns too.
    fn arrange(&self, bar: &Bar, random: &mut Random) -> Bar {
        let mirrored = bar.mirrored();
        if random.below(3) == 0 && self.frame.holds(&mirrored) {
            mirrored
        } else {
            *bar
        }
    }
}

/// The bar from above: `P` is the poison, `#` stays and `x` is eaten.
fn bitten(bar: &Bar, left: &Bar) -> Vec<String> {
    let row = |rank: usize| {
        let squares = (0..bar.row(rank)).map(|file| match (file, rank) {
            (0, 0) => " P",
            _ if file < left.row(rank) => " #",
            _ => " x",
        });
        format!("{:>4}{}", rank + 1, squares.collect::<String>())
    };
    let letters: String = ('a'..)
        .take(bar.width())
        .flat_map(|letter| [' ', letter])
        .collect();
    let rows = (0..bar.height()).rev().map(row);
    [String::new()]
        .into_iter()
        .chain(rows)
        .chain([format!("    {letters}")])
        .collect()
}

fn why_bar_loses(bar: &Bar) -> &'static str {
    match Idea::behind(bar) {
        Idea::OneRow => "Only the poison is left.",
        Idea::EqualArms => "It is an L with equal arms: each bite can be copied on the other arm.",
        Idea::TwoRows => {
            "It is two rows (or columns), one a square longer: that step can always be restored."
        }
        Idea::ThreeRowsCapped => {
            "Three rows (or columns) lose whenever the last has two squares and the others differ by two."
        }
        Idea::FilledCorner => {
            "An L with b2 in its corner loses when its longer arm is odd and one longer than the other."
        }
        Idea::ThreeRows | Idea::Beyond => {
            "This shape fits none of the simple patterns, but every bite has a winning answer."
        }
    }
}
