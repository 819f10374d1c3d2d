//! The small pictures beside each game's rules in brief.

use crate::art::View;
use crate::rules::{AnyGame, Diagram, Mark, RulesError, Square};

/// One rule, shown by a position and a move in a window of the board.
pub struct Example {
    position: &'static str,
    play: &'static str,
    window: (Square, Square),
}

const fn example(position: &'static str, play: &'static str, from: &str, to: &str) -> Example {
    Example {
        position,
        play,
        window: (Square::at(from), Square::at(to)),
    }
}

/// For each game's first and second rule. Pieces outside a window keep the game going.
#[rustfmt::skip]
const EXAMPLES: [(&str, [Example; 2]); 12] = [
    ("hobbit-checkers", [
        example("b2=ww h8=b", "b2-d4", "b2", "d4"),
        example("b2=w c3=bb h8=b", "b2xd4", "b2", "d4"),
    ]),
    ("vault", [
        example("b2,b3=w h8=b", "b3-c4", "b2", "d4"),
        example("b2,c3=w d4,h8=b", "b2xd4", "b2", "d4"),
    ]),
    ("breakthrough", [
        example("c2=w h8=b", "c2-c3", "b2", "d4"),
        example("c2=w c3,d3,h8=b", "c2xd3", "b2", "d4"),
    ]),
    ("lines-of-action", [
        example("b3,c3,h7=b a8,h1=w", "b3-d3", "b2", "d4"),
        example("b2,h7=b d4,a8,h1=w", "b2xd4", "b2", "d4"),
    ]),
    ("bashni", [
        example("b2=Wb h8=b", "b2-d4", "b2", "d4"),
        example("d4=w c3=bb h8=b", "d4xb2", "b2", "d4"),
    ]),
    ("cannon", [
        example("b3,c3,d3=w h8=b b1=wt g8=bt", "b3-e3", "b2", "e4"),
        example("a3,b3,c3=w e3,h8=b b1=wt g8=bt", "xe3", "a2", "e4"),
    ]),
    ("connect-four", [
        example("c1=r d1=y", "d2", "b1", "e3"),
        example("b1,c1,d1=r b2,c2,d2=y", "e1", "b1", "e3"),
    ]),
    ("go-bang", [
        example("b2=b c2=w", "c3", "a1", "d3"),
        example("a2,b2,c2=b a1,b1,b3=w", "d2", "a1", "d3"),
    ]),
    ("four-field-kono", [
        example("a1,b1=b c3,d4=w", "b1-b2", "a1", "c3"),
        example("a2,b2=b c2,c3,d4=w", "a2xc2", "a1", "c3"),
    ]),
    ("checkers", [
        example("b2=b h8=w", "b2-c3", "b2", "d4"),
        example("b2=b c3,h8=w", "b2xd4", "b2", "d4"),
    ]),
    ("chess", [
        example("7k/8/8/8/8/8/1N5P/7K w - -", "b2-c4", "b2", "d4"),
        example("7k/8/4R1K1/8/8/8/8/8 w - -", "e6-e8", "e6", "h8"),
    ]),
    ("fanorona", [
        example("a2=w c2,d2,i5=b", "a2xb2", "a1", "d3"),
        example("c2=w a2,b2,i5=b", "c2xd2", "a1", "d3"),
    ]),
];

pub fn examples(game: &str) -> &'static [Example] {
    let found = EXAMPLES.iter().find(|(id, _)| *id == game);
    found.map_or(&[], |(_, examples)| examples)
}

impl Example {
    /// The picture, replayed by the rules.
    pub fn replay(&self, game: &dyn AnyGame) -> Result<(Diagram, View), RulesError> {
        let mut record = game.begin(Some(self.position))?;
        let before = record.diagram();
        let marks: Vec<Mark> = record.make_move(self.play)?.marks;
        Ok((
            before.marked(marks),
            View {
                window: Some(self.window),
                coordinates: false,
            },
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{CATALOGUE, open};
    use crate::puzzles::Kind;

    #[test]
    fn every_game_with_forced_wins_has_two_legal_examples() {
        for info in CATALOGUE
            .iter()
            .filter(|info| Kind::of(info) == Some(Kind::ForcedWin))
        {
            let game = open(info, &info.standard()).unwrap();
            let pictures: Result<Vec<_>, _> =
                examples(info.id).iter().map(|e| e.replay(&*game)).collect();
            assert_eq!(
                pictures.map(|pictures| pictures.len()),
                Ok(2),
                "{}",
                info.id
            );
        }
    }
}
