//! What some games need between them, worked out from their rules.

use super::options::SetOptions;
use crate::documents::board::{Pieces, are_stacked, for_any_players, with_all_markings};
use crate::games::checkers::Checkers;
use crate::rules::{
    AnyGame, BoardSize, Family, Game, Info, RulesError, Settings, Surface, Topology,
};

/// One game with one of its house rules, or with none, for every number of players.
pub struct Form {
    pub settings: Settings,
    tables: Vec<Box<dyn AnyGame>>,
}

impl Form {
    /// Every form of each game, the standard one first.
    pub fn all(games: &[&'static Info]) -> Result<Vec<Self>, RulesError> {
        let mut forms = Vec::new();
        for game in games {
            let variants = game.variants.iter().map(|variant| vec![variant]);
            for variants in [Vec::new()].into_iter().chain(variants) {
                let settings = Settings {
                    variants,
                    ..game.standard()
                };
                let tables = for_any_players(game, &settings)?;
                forms.push(Self { settings, tables });
            }
        }
        Ok(forms)
    }

    /// As it is for the fewest players.
    pub fn game(&self) -> &dyn AnyGame {
        &*self.tables[0]
    }

    fn games(&self) -> impl Iterator<Item = &dyn AnyGame> {
        self.tables.iter().map(|game| &**game)
    }

    fn is_for_checkers_set(&self) -> bool {
        matches!(
            self.game().info().family,
            Family::Arcade | Family::Expansion
        )
    }

    /// The board with nothing printed on it. Any eight by eight squares are a checkerboard.
    fn bare_board(&self) -> Topology {
        let board = &self.game().contents().board;
        let has_squares = matches!(
            board.surface(),
            Surface::Squares | Surface::Chequered | Surface::DarkSquares
        );
        if has_squares && board.size() == BoardSize::square(8) {
            Topology::checkerboard()
        } else {
            board.clone().marked([])
        }
    }
}

/// The forms that are played on one board.
pub struct Sharing<'a>(pub Vec<&'a Form>);

impl<'a> Sharing<'a> {
    pub fn all(forms: impl IntoIterator<Item = &'a Form>) -> Vec<Self> {
        let mut boards: Vec<Self> = Vec::new();
        for form in forms {
            match (boards.iter_mut()).find(|board| board.0[0].bare_board() == form.bare_board()) {
                Some(board) => board.0.push(form),
                None => boards.push(Self(vec![form])),
            }
        }
        boards
    }

    /// The game that has the board to itself, if one has.
    pub fn only_game(&self) -> Option<&'static Info> {
        let first = self.0[0].game().info();
        (self.0.iter().all(|form| form.game().info().id == first.id)).then_some(first)
    }

    /// A board that games share is left bare, since one game's camps would mislead in another.
    pub fn board(&self) -> Topology {
        match self.only_game() {
            Some(_) => with_all_markings(&Vec::from_iter(self.0[0].games())),
            None => self.0[0].bare_board(),
        }
    }
}

/// The pieces to print for some forms.
pub struct Needs {
    pub pieces: Pieces,
    pub spares: Pieces,
    pub are_stacked: bool,
}

impl Needs {
    pub fn of(forms: &[&Form], options: &SetOptions) -> Self {
        let games = || forms.iter().flat_map(|form| form.games());
        let (mut pieces, mut spares) = (Pieces::of(games()), Pieces::default());
        if options.no_pieces {
            pieces = pieces.without(&real_sets(forms));
        } else {
            games().for_each(|game| spares.include(&game.spare_pieces()));
        }
        Self {
            pieces,
            spares,
            are_stacked: games().any(are_stacked),
        }
    }
}

/// What a shop sells: a set of checkers for the Arcade's games, and its own set for any other.
fn real_sets(forms: &[&Form]) -> Pieces {
    let checkers = Checkers::standard();
    let standard = forms
        .iter()
        .filter(|form| form.settings.variants.is_empty());
    Pieces::of(standard.flat_map(|form| match form.is_for_checkers_set() {
        true => vec![&checkers as &dyn AnyGame],
        false => form.games().collect(),
    }))
}
