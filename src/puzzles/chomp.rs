//! Chomp puzzles: find the winning bite.

use std::sync::LazyLock;

use super::generator::{Generator, Impossible};
use super::level::Level;
use super::random::Random;
use super::winning_move::{Collection, Prospect, Theme, WinningMove};
use crate::games::chomp::Bar;
use crate::rules::{BoardSize, RulesError, Settings};
use crate::solve::Oracle;
use crate::solve::chomp::{Census, Idea, WonBar};

static CENSUS: LazyLock<Census> = LazyLock::new(|| {
    Census::inside(Bar::whole(Census::LARGEST)).expect("the largest census can be taken")
});

/// Puzzles fit inside the size that was asked for, or else inside the largest.
pub fn generator(settings: &Settings) -> Result<Box<dyn Generator>, RulesError> {
    let size = settings.size.unwrap_or(Census::LARGEST);
    Ok(Box::new(WinningMove::new(Bars {
        size,
        frame: Bar::whole(size),
    })))
}

struct Bars {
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
            theme: if bar.is_whole() && bar.height() > 1 && bar.width() > 1 {
                Theme::Opening
            } else {
                Theme::Leaving(left.lying_flat())
            },
        })
    }
}

impl Collection for Bars {
    type Stock = Bar;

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
