//! The `exercise` call: what can be asked about a position, and the answer to each.

use serde::Deserialize;
use tera::context;

use super::exercise::{Exercise, Prompt};
use super::facts::{ends, in_words, shown};
use super::print::Age;
use super::problem::{Positions, Problem, Rules, Solvers};
use crate::art::View;
use crate::games::Stock;
use crate::games::nim::{Heaps, Nim};
use crate::games::roombas::Roombas;
use crate::page::{Length, Size};
use crate::present::{BundleTable, counted};
use crate::press::{Press, Text};
use crate::prose::move_marks;
use crate::rules::{
    AnyRecord, Diagram, Direction, Game, LegalMove, Mark, Piece, Roomba, RulesError, Seat, Side,
    Square, Verdict,
};
use crate::solve::roombas::Lone;
use crate::solve::study::{gain, stock};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ask {
    #[default]
    Nothing,
    Empty,
    Play,
    FirstOrSecond,
    WhoWins,
    CanWin,
    CanMove,
    BestMove,
    BestMoves,
    Leave,
    Score,
    CountMoves,
    Grab,
    Pen,
    Bundles,
    Fewest,
    Stop,
    Backwards,
    Forwards,
}

/// The arguments of `exercise(...)`.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ExerciseCall {
    ask: Ask,
    position: Positions,
    after: String,
    rules: Rules,
    ahead: Option<usize>,
    moves: String,
    steps: Option<usize>,
    example: bool,
    title: Option<String>,
    caption: Option<String>,
    label: Option<String>,
    pub across: Option<usize>,
    square: Option<f64>,
    coordinates: bool,
}

/// Makes the exercises of one call.
pub struct Setter<'a> {
    pub press: &'a Press,
    pub solvers: &'a Solvers,
    pub age: Age,
    /// Squares are drawn at this share of the size that is asked for.
    pub squares: f64,
}

/// A picture, what its answer adds, and what stands under it.
struct Card {
    diagram: Diagram,
    answer: Vec<Mark>,
    prompts: Vec<Prompt>,
}

impl<'a> Setter<'a> {
    /// Adds the call's exercises to those of its rows, which it numbers on from.
    pub fn add(&self, call: &ExerciseCall, all: &mut Vec<Exercise<'a>>) -> Result<(), RulesError> {
        for position in call.position.each()? {
            let position = position.as_deref();
            let problem = (self.solvers).pose(&call.rules, position, &call.after, call.ahead)?;
            // Replayed, so that the picture keeps the frame that it began with.
            let mut record = problem.game.begin(position)?;
            record.make_moves(&call.after)?;
            let mut exercise = match call.ask {
                Ask::Bundles => self.bundles(&problem, call)?,
                _ => self.drawn(self.card(call, &problem, &mut *record)?, call)?,
            };
            let number = context! { number => &(all.len() + 1) };
            match (&call.title, call.ask) {
                (Some(title), _) => exercise.title = Text::from_markdown(title),
                _ if self.age == Age::Early => {}
                (_, Ask::Play) => exercise.title = self.press.say("lesson.game", &number),
                (_, Ask::Fewest) => exercise.title = self.press.say("lesson.puzzle", &number),
                _ => {}
            }
            let caption = call.caption.as_deref().map(Text::from_markdown);
            exercise.prompts.extend(caption.map(Prompt::Caption));
            exercise.is_example = call.example;
            all.push(exercise);
        }
        Ok(())
    }

    fn card(
        &self,
        call: &ExerciseCall,
        problem: &Problem,
        record: &mut dyn AnyRecord,
    ) -> Result<Card, RulesError> {
        let press = self.press;
        let word = |key: &str| press.word(&format!("lesson.{key}"));
        let solution = || self.solvers.solve(problem);
        // The youngest write a number in a box, and read no label.
        let line = |key: &str, answer: String| Prompt::Line {
            label: match &call.label {
                Some(label) => Text::from_markdown(label),
                None if self.age == Age::Early => Text::default(),
                None => word(key),
            },
            answer: answer.into(),
        };
        let choice = |keys: [&str; 2], is_first: bool| Prompt::Choice {
            options: keys.map(word).into(),
            right: usize::from(!is_first),
        };
        let yes_or_no = |is_yes| match self.age {
            Age::Early => Prompt::Faces { is_happy: is_yes },
            _ => choice(["yes", "no"], is_yes),
        };
        let won = |verdict, turn: &[LegalMove]| match verdict {
            Verdict::Win => turn_marks(turn),
            _ => Vec::new(),
        };

        let lists_moves = match call.ask {
            Ask::Nothing => !call.moves.is_empty(),
            ask => matches!(ask, Ask::CanMove | Ask::CountMoves | Ask::Grab),
        };
        if lists_moves && problem.rules.change_moves() {
            return Err(unfit(
                "this does not go with `alone` or `most`; remove that",
            ));
        }
        if problem.is(Roombas::INFO) && matches!(call.ask, Ask::FirstOrSecond | Ask::WhoWins) {
            return Err(unfit("Roombas has no opponent; ask \"can-win\""));
        }
        let mut diagram = picture(problem, record)?;
        let (answer, prompts) = match call.ask {
            Ask::Nothing | Ask::Bundles => {
                diagram = diagram.marked(move_marks(record.make_moves(&call.moves)?));
                (Vec::new(), Vec::new())
            }
            Ask::Empty => {
                diagram = Diagram::new(&diagram.board, []);
                (Vec::new(), Vec::new())
            }
            Ask::Play => {
                let log = ["began", "won"].map(|key| Prompt::Line {
                    label: word(key),
                    answer: Text::default(),
                });
                (Vec::new(), log.into())
            }
            Ask::FirstOrSecond => {
                let solution = solution()?;
                if solution.verdict == Verdict::Draw {
                    return Err(unfit("this is a draw; ask \"who-wins\""));
                }
                let choice = choice(["first", "second"], solution.verdict == Verdict::Win);
                (won(solution.verdict, &solution.turn), vec![choice])
            }
            Ask::WhoWins => {
                let sides = &problem.game.contents().sides;
                let names = sides.iter().map(|&side| press.side_name(side));
                let winner = solution()?.study.value.winner;
                let choice = Prompt::Choice {
                    options: names.chain([word("draw")]).collect(),
                    right: winner.map_or(sides.len(), Seat::index),
                };
                (Vec::new(), vec![choice])
            }
            Ask::CanWin => {
                let solution = solution()?;
                let prompt = yes_or_no(solution.verdict == Verdict::Win);
                (won(solution.verdict, &solution.turn), vec![prompt])
            }
            Ask::CanMove => {
                let moves = record.legal_moves();
                (all_marks(moves.first()), vec![yes_or_no(!moves.is_empty())])
            }
            Ask::BestMove | Ask::BestMoves | Ask::Leave => {
                let solution = solution()?;
                let best: Vec<_> = solution.study.best().collect();
                if solution.turn.is_empty()
                    || best.len() == solution.study.choices.len() && best.len() > 1
                {
                    return Err(unfit(
                        "no move here is better than another; change the position",
                    ));
                }
                let names = best.iter().map(|choice| match call.ask {
                    Ask::Leave => shown(problem, &choice.leaves),
                    _ => in_words(press, [&choice.played]),
                });
                let written = (call.ask == Ask::Leave || call.label.is_some())
                    .then(|| line("leave", Vec::from_iter(names).join(" / ")));
                let marks = match call.ask {
                    Ask::BestMoves => all_marks(best.iter().map(|choice| &choice.played)),
                    _ => turn_marks(&solution.turn),
                };
                (marks, Vec::from_iter(written))
            }
            Ask::Score => {
                let solution = solution()?;
                let (mover, scores) = (solution.study.mover, solution.study.value.scores);
                if scores == [0, 0] {
                    return Err(unfit("there is no score here; ask \"best-move\""));
                }
                let lines = [("you", mover), ("partner", mover.opponent())].map(|(key, seat)| {
                    Prompt::Line {
                        label: word(key),
                        answer: scores[seat.index()].to_string().into(),
                    }
                });
                (turn_marks(&solution.turn), lines.into())
            }
            Ask::CountMoves => {
                let moves = record.legal_moves();
                (
                    all_marks(&moves),
                    vec![line("moves", moves.len().to_string())],
                )
            }
            Ask::Grab => {
                let (count, marks) = grab(record)?;
                (marks, vec![line("how-many", count.to_string())])
            }
            Ask::Pen => {
                let pen = pen(&diagram)?;
                let count = line("how-many", pen.len().to_string());
                (pen.into_iter().map(Mark::Drop).collect(), vec![count])
            }
            Ask::Fewest => {
                problem.deal()?;
                let solution = solution()?;
                if solution.verdict != Verdict::Win {
                    return Err(unfit("the star cannot be reached; ask \"can-win\""));
                }
                let mut prompts = vec![line("fewest", solution.turn.len().to_string())];
                if self.age != Age::Early {
                    prompts.push(Prompt::Answer(in_words(press, &solution.turn).into()));
                }
                (turn_marks(&solution.turn), prompts)
            }
            Ask::Stop => {
                let played = record.make_move(&call.moves)?;
                let (from, to) = ends(&played).ok_or_else(|| unfit("only Roombas has this"))?;
                let way = from.direction_to(to).into_iter();
                // Read off the picture, where a helper may have been taken away.
                let is_free =
                    |&at: &Square| matches!(diagram.piece_on(at), None | Some(Piece::Goal));
                let path = Vec::from_iter(
                    way.flat_map(|way| diagram.board.ray(from, way))
                        .take_while(is_free),
                );
                diagram
                    .marks
                    .extend(path.first().map(|&first| Mark::Arrow(vec![from, first])));
                (
                    Vec::from_iter(path.last().copied().map(Mark::Drop)),
                    Vec::new(),
                )
            }
            Ask::Backwards | Ask::Forwards => {
                let lone = Lone::new(&problem.deal()?);
                let is_kept = |piece: &Piece| match piece {
                    Piece::Roomba(roomba) => *roomba == Roomba::A && call.ask == Ask::Forwards,
                    _ => true,
                };
                diagram.pieces.retain(|(_, piece)| is_kept(piece));
                let rounds = match call.ask {
                    Ask::Forwards => lone.rounds_on(),
                    _ => lone.rounds_back(),
                };
                let numbered = (1..=call.steps.unwrap_or(usize::MAX)).zip(rounds);
                let labels = numbered.flat_map(|(number, squares)| {
                    (squares.into_iter()).map(move |at| Mark::Label(at, number.to_string()))
                });
                (labels.collect(), Vec::new())
            }
        };
        Ok(Card {
            diagram,
            answer,
            prompts,
        })
    }

    fn drawn(&self, card: Card, call: &ExerciseCall) -> Result<Exercise<'a>, RulesError> {
        let Self { press, .. } = *self;
        let square = call.square.unwrap_or(7.0);
        if !(3.0..=60.0).contains(&square) {
            return Err(unfit("a `square` is 3 to 60 millimetres across"));
        }
        let view = View {
            coordinates: call.coordinates,
            ..View::BARE
        };
        let is_lettered = |(_, piece): &(_, Piece)| matches!(piece, Piece::Roomba(_) | Piece::Goal);
        // A shade under what a key allows, which lets two large-print boards share a row.
        let least = if card.diagram.pieces.iter().any(is_lettered) {
            press.artist.least_lettered_pitch() * 0.95
        } else {
            press.styles.smallest * 1.2
        };
        let pitch = Length::mm(square * self.squares).max(least);
        let wanted = pitch * if press.large_print { 1.35 } else { 1.0 };
        let board = &card.diagram.board;
        let least_width = press
            .artist
            .plan(board, view, least.max(pitch * 0.75))
            .size
            .width;
        let tallest = press.body_area().size.height * 0.62 * self.squares;
        let picture = move |width, answered: bool| {
            let marks = card.answer.iter().filter(|_| answered).cloned();
            let diagram = card.diagram.clone().marked(marks);
            let room = Size::new(width, tallest);
            let fitting = press.artist.pitch_to_fit(&diagram.board, view, room);
            press.artist.draw(&diagram, view, wanted.min(fitting))
        };
        Ok(Exercise {
            title: Text::default(),
            picture: Box::new(picture),
            least_width,
            prompts: card.prompts,
            is_example: false,
        })
    }

    /// A table to fill in, under the verdict that its counts are to explain.
    fn bundles(&self, problem: &Problem, call: &ExerciseCall) -> Result<Exercise<'a>, RulesError> {
        if !problem.is(Nim::INFO) {
            return Err(unfit("only Nim has this"));
        }
        let (press, heaps): (_, Heaps) = (self.press, stock(&problem.position)?);
        let needed = heaps.tallest().max(1).ilog2() as usize + 1;
        let sizes = call.steps.unwrap_or(0).clamp(needed, 8);
        let table = move |filled| {
            let table = BundleTable {
                heaps,
                before: heaps,
                largest_bundle: 1 << (sizes - 1),
                filled,
                cell: (press.styles.caption.size * 1.5).max(Length::mm(7.0)),
            };
            table.draw(press)
        };
        Ok(Exercise {
            title: press.word(match self.solvers.solve(problem)?.verdict {
                Verdict::Loss => "lesson.trap",
                _ => "lesson.not-a-trap",
            }),
            least_width: table(false).width(),
            picture: Box::new(move |_, answered| table(answered)),
            prompts: Vec::new(),
            is_example: false,
        })
    }
}

fn unfit(problem: &str) -> RulesError {
    RulesError::Settings(problem.to_owned())
}

/// The position as a lesson draws it: heaps are counted, and nobody has pieces in hand.
fn picture(problem: &Problem, record: &dyn AnyRecord) -> Result<Diagram, RulesError> {
    let mut diagram = record.diagram();
    diagram.hand.clear();
    if problem.is(Nim::INFO) {
        let heaps: Heaps = stock(&problem.position)?;
        diagram = counted(&heaps, heaps.extent());
    } else if problem.is(Roombas::INFO) && problem.rules.alone {
        let is_helper = |piece: &Piece| matches!(piece, Piece::Roomba(Roomba::B | Roomba::C));
        diagram.pieces.retain(|(_, piece)| !is_helper(piece));
    }
    Ok(diagram)
}

fn all_marks<'a>(moves: impl IntoIterator<Item = &'a LegalMove>) -> Vec<Mark> {
    let marks = moves.into_iter().flat_map(|played| played.marks.clone());
    marks.collect()
}

fn turn_marks(turn: &[LegalMove]) -> Vec<Mark> {
    move_marks(turn.to_vec())
}

/// The most that the player to move can take before the turn passes, and how.
fn grab(record: &mut dyn AnyRecord) -> Result<(usize, Vec<Mark>), RulesError> {
    let (mover, before) = (record.status(), record.diagram().marks);
    let (mut count, mut marks) = (0, Vec::new());
    while record.status() == mover {
        let gains =
            (record.branches()).map(|(played, next)| (gain(record, &played, &*next), played));
        let Some((gained @ 1.., played)) = gains.max_by_key(|&(gained, _)| gained) else {
            break;
        };
        count += gained;
        marks.extend(record.make_move(&played.text)?.marks);
    }
    let is_new_box = |mark: &Mark| matches!(mark, Mark::Claim(..)) && !before.contains(mark);
    marks.extend(record.diagram().marks.into_iter().filter(is_new_box));
    Ok((count, marks))
}

/// The empty points that geese must fill to trap the fox: where it would step, and where it would land.
pub(super) fn pen(diagram: &Diagram) -> Result<Vec<Square>, RulesError> {
    let mut pieces = diagram.pieces.iter();
    let fox = pieces.find(|(_, piece)| piece.side() == Some(Side::Fox));
    let &(fox, _) = fox.ok_or_else(|| unfit("only Fox and Geese has this"))?;
    let points =
        (Direction::ORTHOGONAL.into_iter()).flat_map(|way| diagram.board.ray(fox, way).take(2));
    Ok(points
        .filter(|&at| diagram.piece_on(at).is_none())
        .collect())
}
