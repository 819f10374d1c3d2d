//! Answers the calls in a lesson's template.

use std::sync::Arc;

use super::ask::{ExerciseCall, Setter};
use super::exercise::ExerciseRows;
use super::facts;
use super::print::Age;
use super::problem::Solvers;
use super::released::Released;
use crate::page::Frame;
use crate::press::Press;
use crate::prose::Tutor;
use crate::templates::{Call, Location, Solver, TemplateError};

const MOST_ACROSS: usize = 8;

pub struct LessonTutor<'a> {
    pub press: &'a Press,
    pub solvers: &'a Arc<Solvers>,
    pub released: &'a Released,
    pub age: Age,
    pub squares: f64,
    pub answered: bool,
}

impl LessonTutor<'_> {
    /// A call that says how many go `across` begins new rows.
    fn rows(&self, calls: &[(ExerciseCall, &Location)]) -> Result<Vec<Frame>, TemplateError> {
        let Self { press, age, .. } = *self;
        let solvers = &**self.solvers;
        let setter = Setter {
            press,
            solvers,
            age,
            squares: self.squares,
        };
        let mut rows = Vec::new();
        for calls in calls.chunk_by(|_, (next, _)| next.across.is_none()) {
            let mut exercises = Vec::new();
            for (call, place) in calls {
                let added = setter.add(call, &mut exercises);
                added.map_err(|error| place.error(format!("in `exercise`: {error}")))?;
            }
            let (first, place) = &calls[0];
            let layout = ExerciseRows {
                press,
                answered: self.answered,
                is_framed: age != Age::Older,
            };
            match (first.across, &exercises[..]) {
                (None, [only]) => rows.push(layout.alone(only)),
                (None, _) => rows.extend(layout.rows(&exercises, 4)),
                (Some(across @ 1..=MOST_ACROSS), _) => rows.extend(layout.rows(&exercises, across)),
                _ => return Err(place.error(format!("1 to {MOST_ACROSS} can go `across`"))),
            }
        }
        Ok(rows)
    }
}

impl Tutor for LessonTutor<'_> {
    fn solver(&self) -> Solver {
        let (press, solvers) = (self.press.clone(), self.solvers.clone());
        Arc::new(move |name, arguments| {
            let answer = facts::answer(&press, &solvers, name, arguments);
            answer.map_err(|error| error.to_string().replace(" field", " argument"))
        })
    }

    fn exercises(&self, calls: &[Call]) -> Result<Vec<Frame>, TemplateError> {
        let read = calls
            .iter()
            .map(|call| Ok((call.arguments()?, &call.place)));
        self.rows(&read.collect::<Result<Vec<_>, TemplateError>>()?)
    }

    fn picture(&self, name: &str, place: &Location) -> Result<Vec<Frame>, TemplateError> {
        let calls = self.released.picture(name).into_iter();
        self.rows(&Vec::from_iter(calls.map(|call| (call, place))))
    }
}
