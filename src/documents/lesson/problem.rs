//! A position that a lesson poses, under the rules that it names, and its solution.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, PoisonError};

use serde::Deserialize;

use crate::games::fox_and_geese::FoxAndGeese;
use crate::games::nine_mens_morris::NineMensMorris;
use crate::games::roombas::{Deal, Roombas, Slide};
use crate::games::{self};
use crate::rules::{
    AnyGame, Game, Info, LegalMove, Move, Roomba, RulesError, Seat, Settings, Verdict,
};
use crate::solve::roombas::{Lone, solve};
use crate::solve::study::{Analyst, Budget, Study, Twist};

/// The moves that one lesson's searches may try.
const MOST_MOVES: usize = 500_000;
const MOST_POSITIONS: usize = 40;
const FURTHEST_AHEAD: usize = 9;

/// The `rules` argument: how the game is set up or changed.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    game: Option<String>,
    size: Option<String>,
    variants: String,
    small: bool,
    diagonals: bool,
    most: Option<usize>,
    first_capture: bool,
    runner: Option<char>,
    pub alone: bool,
}

impl Rules {
    /// Whether the moves allowed are other than those that the game's own rules list.
    pub fn change_moves(&self) -> bool {
        self.alone || self.most.is_some()
    }

    fn open(&self, usual: &'static Info) -> Result<(Box<dyn AnyGame>, Settings), RulesError> {
        let info = self.game.as_deref().map_or(Ok(usual), games::find)?;
        let variants = Vec::from_iter(self.variants.split([' ', ',']).filter(|id| !id.is_empty()));
        let size = self.size.as_deref().map(str::parse).transpose()?;
        let settings = info.settings(&variants, size, None)?;
        let is = |game: &Info| game.id == info.id;
        let (morris, fox) = (is(NineMensMorris::INFO), is(FoxAndGeese::INFO));
        let misfits = [
            ("small", self.small && !morris && !fox),
            ("variants", self.small && !variants.is_empty()),
            ("diagonals", self.diagonals && !(self.small && morris)),
            ("alone", self.alone && !is(Roombas::INFO)),
            (
                "runner",
                self.runner.is_some() && (self.alone || !is(Roombas::INFO)),
            ),
        ];
        if let Some((rule, _)) = misfits.iter().find(|(_, misfits)| *misfits) {
            return Err(RulesError::Settings(format!(
                "`{rule}` does not go with this game and its other rules; remove it"
            )));
        }
        let game: Box<dyn AnyGame> = match self.small {
            true if morris => Box::new(NineMensMorris::for_three(self.diagonals)),
            true => Box::new(FoxAndGeese::in_a_yard()),
            false => games::open(info, &settings)?,
        };
        Ok((game, settings))
    }
}

/// The `position` argument. Numbers will do for a single heap or row.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(
    untagged,
    expecting = "`position` must be in quotes, or a list of such"
)]
pub enum Positions {
    #[default]
    Start,
    Text(String),
    Number(usize),
    List(Vec<Positions>),
}

impl Positions {
    pub fn each(&self) -> Result<Vec<Option<String>>, RulesError> {
        let all = match self {
            Self::Start => vec![None],
            Self::Text(text) => vec![Some(text.clone())],
            Self::Number(number) => vec![Some(number.to_string())],
            Self::List(list) => (list.iter().map(Self::each))
                .collect::<Result<Vec<_>, _>>()?
                .concat(),
        };
        match all.len() {
            1..=MOST_POSITIONS => Ok(all),
            count => Err(RulesError::Limit(format!(
                "give 1 to {MOST_POSITIONS} positions, not {count}"
            ))),
        }
    }
}

pub struct Problem {
    pub game: Box<dyn AnyGame>,
    pub rules: Rules,
    pub position: String,
    ahead: Option<usize>,
}

impl Problem {
    pub fn is(&self, game: &Info) -> bool {
        self.game.info().id == game.id
    }

    pub fn deal(&self) -> Result<Deal, RulesError> {
        if !self.is(Roombas::INFO) {
            return Err(RulesError::Settings("only Roombas has this".into()));
        }
        self.position.parse()
    }

    /// A shortest way to bring the runner to the star.
    fn route(&self) -> Result<Option<Vec<Slide>>, RulesError> {
        let mut deal = self.deal()?;
        if self.rules.alone {
            return Ok(Lone::new(&deal).route());
        }
        let (mut names, letter) = (Roomba::ALL, self.rules.runner.unwrap_or('A'));
        let runner = (names.iter())
            .position(|roomba| roomba.letter().eq_ignore_ascii_case(&letter))
            .ok_or_else(|| RulesError::Settings("the `runner` is A, B or C".into()))?;
        deal.roombas.swap(0, runner);
        names.swap(0, runner);
        let renamed = |slide: Slide| Slide {
            roomba: names[slide.roomba as usize],
            ..slide
        };
        Ok(solve(&deal).map(|route| route.into_iter().map(renamed).collect()))
    }
}

pub struct Solution {
    /// For the player to move.
    pub verdict: Verdict,
    /// The best thing to do: a whole turn, or a whole route.
    pub turn: Vec<LegalMove>,
    /// It has no choices in Roombas.
    pub study: Study,
}

/// Solves one lesson's problems, each only once however often its pages are set.
pub struct Solvers {
    game: &'static Info,
    memory: Mutex<Memory>,
}

struct Memory {
    analysts: HashMap<Rules, Analyst>,
    solutions: HashMap<(Rules, String, Option<usize>), Arc<Solution>>,
    budget: Budget,
}

impl Solvers {
    pub fn new(game: &'static Info) -> Self {
        let memory = Mutex::new(Memory {
            analysts: HashMap::new(),
            solutions: HashMap::new(),
            budget: Budget(MOST_MOVES),
        });
        Self { game, memory }
    }

    /// What `after` leads to from `position`, or from the start.
    pub fn pose(
        &self,
        rules: &Rules,
        position: Option<&str>,
        after: &str,
        ahead: Option<usize>,
    ) -> Result<Problem, RulesError> {
        if ahead.is_some_and(|ahead| !(1..=FURTHEST_AHEAD).contains(&ahead)) {
            return Err(RulesError::Limit(format!(
                "look 1 to {FURTHEST_AHEAD} moves `ahead`"
            )));
        }
        if rules.change_moves() && !after.is_empty() {
            return Err(RulesError::Settings(
                "`after` does not go with `alone` or `most`; give the position itself".into(),
            ));
        }
        let (game, _) = rules.open(self.game)?;
        let position = {
            let mut record = game.begin(position)?;
            record.make_moves(after)?;
            record.notation()
        };
        Ok(Problem {
            game,
            rules: rules.clone(),
            position,
            ahead,
        })
    }

    pub fn solve(&self, problem: &Problem) -> Result<Arc<Solution>, RulesError> {
        let memory = &mut *self.memory.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (
            problem.rules.clone(),
            problem.position.clone(),
            problem.ahead,
        );
        if let Some(known) = memory.solutions.get(&key) {
            return Ok(known.clone());
        }
        let solution = Arc::new(if problem.is(Roombas::INFO) {
            memory.budget.spend(1000)?;
            shortest_route(problem)?
        } else {
            self.best_turn(problem, memory)?
        });
        memory.solutions.insert(key, solution.clone());
        Ok(solution)
    }

    fn best_turn(&self, problem: &Problem, memory: &mut Memory) -> Result<Solution, RulesError> {
        let rules = &problem.rules;
        let analyst = match memory.analysts.entry(rules.clone()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let (game, settings) = rules.open(self.game)?;
                let twist = Twist {
                    most: rules.most,
                    first_capture: rules.first_capture,
                };
                new.insert(Analyst::new(game, settings, twist))
            }
        };
        let study = analyst.study(&problem.position, problem.ahead, &mut memory.budget)?;
        let (mut turn, mut next) = (Vec::new(), study.choices.first().cloned());
        while let Some(choice) = next.take() {
            if choice.moves_again && problem.ahead.is_none() {
                let later = analyst.study(&choice.leaves, None, &mut memory.budget)?;
                next = later.choices.into_iter().next();
            }
            turn.push(choice.played);
        }
        Ok(Solution {
            verdict: study.value.verdict(study.mover),
            turn,
            study,
        })
    }
}

fn shortest_route(problem: &Problem) -> Result<Solution, RulesError> {
    let route = problem.route()?;
    let played = |slide: &Slide| LegalMove {
        text: slide.to_string(),
        marks: slide.marks(),
    };
    Ok(Solution {
        verdict: route.as_ref().map_or(Verdict::Loss, |_| Verdict::Win),
        turn: route.iter().flatten().map(played).collect(),
        study: Study {
            mover: Seat::FIRST,
            value: Default::default(),
            choices: Vec::new(),
        },
    })
}
