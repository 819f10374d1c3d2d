//! Telling a caller how far the work has come.

use std::sync::atomic::{AtomicUsize, Ordering};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Finding,
    Proving,
}

/// So many puzzles of a stage are done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub stage: Stage,
    pub done: usize,
    pub total: usize,
}

/// Is told of each step, from any thread. `&|_| ()` ignores them.
pub type Watcher<'a> = &'a (dyn Fn(Progress) + Sync);

/// Announces a stage, and gives the function to call for each puzzle done.
pub(super) fn begin(watcher: Watcher<'_>, stage: Stage, total: usize) -> impl Fn() + Sync {
    watcher(Progress {
        stage,
        done: 0,
        total,
    });
    let count = AtomicUsize::new(0);
    move || {
        let done = count.fetch_add(1, Ordering::Relaxed) + 1;
        watcher(Progress { stage, done, total });
    }
}
