//! The list of games. A line here enrols a game in every command and in the generic tests.

use crate::rules::{AnyGame, Game, Info, RulesError, Settings, excerpt, suggestion};

/// Work that needs a game's own types, such as a search.
pub trait GameVisitor {
    type Output;

    fn run<G: Game>(self, game: G) -> Self::Output;
}

macro_rules! catalogue {
    ($($module:ident::$game:ident,)*) => {
        /// Every game, in the order of the manuals.
        pub const CATALOGUE: &[&Info] = &[$(super::$module::$game::INFO),*];

        /// Sets a game up and hands it to `job`.
        pub fn with_game<J: GameVisitor>(
            info: &Info,
            settings: &Settings,
            job: J,
        ) -> Result<J::Output, RulesError> {
            $(if info.id == super::$module::$game::INFO.id {
                return Ok(job.run(super::$module::$game::new(settings)?));
            })*
            Err(unknown_game(info.id))
        }
    };
}

catalogue! {
    // The Checkers Arcade
    roombas::Roombas,
    checkers_go_moku::CheckersGoMoku,
    checkers_halma::CheckersHalma,
    squava::Squava,
    hobbit_checkers::HobbitCheckers,
    vault::Vault,
    breakthrough::Breakthrough,
    lines_of_action::LinesOfAction,
    bashni::Bashni,
    cannon::Cannon,
    // Its expansions
    dipole::Dipole,
    byte::Byte,
    network::Network,

    // Line making
    cross_step::CrossStep,
    nine_mens_morris::NineMensMorris,
    connect_four::ConnectFour,
    go_bang::GoBang,
    dara::Dara,

    // Hunting and racing
    fox_and_geese::FoxAndGeese,
    alquerque::Alquerque,
    four_field_kono::FourFieldKono,
    halma::Halma,
    pachisi::Pachisi,
    backgammon::Backgammon,

    // Battle
    checkers::Checkers,
    chess::Chess,
    seega::Seega,
    fanorona::Fanorona,

    // Territory
    boxes::Boxes,
    reversi::Reversi,
    go::Go,

    // Taking away
    chomp::Chomp,
    nim::Nim,
}

/// The game with this id, name or alias, in any letter case.
pub fn find(name: &str) -> Result<&'static Info, RulesError> {
    let wanted = letters(name);
    let answers = |info: &&Info| {
        let mut names = ids(info).chain([info.name]);
        names.any(|known| letters(known) == wanted)
    };
    (CATALOGUE.iter().copied().find(answers)).ok_or_else(|| unknown_game(name))
}

/// Sets a game up for callers that work in text and diagrams.
pub fn open(info: &Info, settings: &Settings) -> Result<Box<dyn AnyGame>, RulesError> {
    struct Erase;
    impl GameVisitor for Erase {
        type Output = Box<dyn AnyGame>;

        fn run<G: Game>(self, game: G) -> Self::Output {
            Box::new(game)
        }
    }
    with_game(info, settings, Erase)
}

fn ids(info: &Info) -> impl Iterator<Item = &'static str> {
    [info.id].into_iter().chain(info.aliases.iter().copied())
}

/// A name without its case, spaces and punctuation.
fn letters(name: &str) -> String {
    let kept = name.chars().filter(|c| c.is_alphanumeric());
    kept.flat_map(char::to_lowercase).collect()
}

fn unknown_game(name: &str) -> RulesError {
    let advice = match suggestion(name, CATALOGUE.iter().flat_map(|info| ids(info))) {
        _ if letters(name) == "nubia" => "its full rules are not to be had".to_owned(),
        Some(near) => format!("did you mean '{near}'?"),
        None => "`boardpress games` lists them all".to_owned(),
    };
    RulesError::Settings(format!("there is no game '{}': {advice}", excerpt(name)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_leads_to_its_own_game() {
        for info in CATALOGUE {
            for name in ids(info).chain([info.name]) {
                assert_eq!(find(&name.to_uppercase()).unwrap().id, info.id, "{name}");
            }
        }
    }

    #[test]
    fn a_game_is_found_by_the_other_names_that_its_chapter_gives() {
        for (name, id) in [
            ("Halatafl", "fox-and-geese"),
            ("Parcheesi", "pachisi"),
            ("Alquerque Abonado", "alquerque"),
        ] {
            assert_eq!(find(name).unwrap().id, id);
        }
    }

    #[test]
    fn a_near_miss_gets_a_suggestion() {
        let message = find("brakethrough").unwrap_err().to_string();
        assert!(message.contains("did you mean 'breakthrough'"), "{message}");
    }
}
