//! The puzzles of every game for two but Chomp and Nim, found in games between modest players.

mod appeal;
mod fingerprint;
mod games;
mod kind;
mod mining;
mod opening;
mod playout;
mod style;
#[cfg(test)]
mod tests;
mod typed;

pub(super) use games::GAMES;
pub fn rule_pictures(
    _: &crate::rules::Info,
) -> &'static [(&'static str, &'static str, [&'static str; 2])] {
    &[]
}
