//! The results of long work, kept by a front end that lays the same puzzles out again and again.

use std::any::Any;

#[derive(Default)]
pub struct Recall(Vec<Kept>);

struct Kept {
    /// What the work was done on, and what came of it.
    pair: Box<dyn Any + Send + Sync>,
    is_used: bool,
}

/// What can be kept.
pub trait Keepable: Any + Clone + Send + Sync {}
impl<T: Any + Clone + Send + Sync> Keepable for T {}

impl Recall {
    pub fn find<S: Keepable + PartialEq, T: Keepable>(&mut self, source: &S) -> Option<T> {
        self.0.iter_mut().find_map(|kept| {
            let pair = kept.pair.downcast_ref::<(S, T)>();
            let (_, result) = pair.filter(|(known, _)| known == source)?;
            kept.is_used = true;
            Some(result.clone())
        })
    }

    pub fn keep<S: Keepable, T: Keepable>(&mut self, source: &S, result: &T) {
        self.0.push(Kept {
            pair: Box::new((source.clone(), result.clone())),
            is_used: true,
        });
    }

    /// Forgets what has not been asked for since the last call, unless nothing has.
    pub fn forget_unused(&mut self) {
        if self.0.iter().any(|kept| kept.is_used) {
            self.0.retain_mut(|kept| std::mem::take(&mut kept.is_used));
        }
    }
}
