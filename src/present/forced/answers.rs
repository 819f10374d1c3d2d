//! An answer in words: the main line, its idea, the other defences and a move that fails.

use tera::context;

use super::ForcedPresenter;
use super::words::sentences;
use crate::present::presenter::Step;
use crate::press::Text;
use crate::puzzles::{Line, Motif, Puzzle, Task};
use crate::rules::{Piece, RulesError, Status};

/// An answer shared by more defences than this is given for "anything else".
const FEW: usize = 3;

impl ForcedPresenter {
    /// Every right first move, as the page names them.
    pub(super) fn right_moves(&self, puzzle: &Puzzle) -> Result<Vec<String>, RulesError> {
        self.setup.right_moves(&puzzle.position, &puzzle.key)
    }

    /// `1. c3-d4 e5xc3 2. b2xd4`, with the solver's moves in bold.
    pub(super) fn main_line(&self, puzzle: &Puzzle, line: &Line) -> Result<Text, RulesError> {
        let (mut text, mut number, mut was_own) = (Text::default(), 0, false);
        for ply in &line.plies {
            let name = self.words.of_move(&ply.name);
            text = if ply.is_own && (!was_own || self.setup.task() == Task::Home) {
                number += 1;
                let gap = if number == 1 { "" } else { "\u{2002}" };
                text.and(Text::from(format!("{gap}{number}.\u{a0}{name}")).bold())
            } else if ply.is_own {
                text.and(Text::from(format!(" {name}")).bold())
            } else {
                text.and(format!(" {name}"))
            };
            was_own = ply.is_own;
        }
        let mut others = self.right_moves(puzzle)?;
        others.retain(|other| *other != line.plies[0].name);
        let others = Vec::from_iter(others.iter().map(|other| self.words.of_move(other)));
        let (count, moves) = (others.len(), &self.press.listed(&others));
        let also = (count > 0).then(|| self.words.say("also-wins", context! { count, moves }));
        Ok(self.attributed(puzzle, sentences([text].into_iter().chain(also))))
    }

    /// The whole answer, in paragraphs.
    pub(super) fn explanation(
        &self,
        puzzle: &Puzzle,
        line: &Line,
    ) -> Result<Vec<Text>, RulesError> {
        if !puzzle.key.is_proved() {
            return Ok(vec![self.main_line(puzzle, line)?]);
        }
        let (words, moves) = (&self.words, line.own().count());
        let motif = line.motif()?;
        let idea = words.tell(&format!("motifs.{}", motif.id()), &motif, moves);
        let proves = |position: &str, left| self.setup.proves(position, line.solver, left);
        let wrong = line.temptation(&proves)?.map(|wrong| {
            sentences([
                words.say(
                    "why-not",
                    context! { wrong => &self.words.of_move(&wrong.name) },
                ),
                words.tell_by_id("lures", &wrong.lure, moves),
                words.tell_by_id("failures", &wrong.failure, moves),
            ])
        });
        let (played, end) = (
            self.main_line(puzzle, line)?,
            self.how_it_ends(line).unwrap_or_default(),
        );
        // How a win in one ends is its idea.
        let [played, idea] = match moves {
            1 => [played, sentences([idea, end])],
            _ => [sentences([played.and("\u{2002}"), end]), idea],
        };
        let paragraphs = [
            played,
            idea,
            match motif {
                Motif::Unstoppable { .. } => Text::default(),
                _ => self.other_defences(line)?,
            },
            wrong.unwrap_or_default(),
        ];
        Ok(Vec::from_iter(
            paragraphs.into_iter().filter(|text| !text.is_empty()),
        ))
    }

    /// The main line, the finish with its idea, and then the other defences.
    pub(super) fn move_by_move(
        &self,
        puzzle: &Puzzle,
        line: &Line,
    ) -> Result<Vec<Step>, RulesError> {
        let mut steps = Vec::new();
        for (ply, before) in line.plies.iter().zip(&line.diagrams) {
            let seat = if ply.is_own {
                line.solver
            } else {
                line.solver.opponent()
            };
            let mut variables = self.side(seat);
            variables.insert("played", &self.words.of_move(&ply.name));
            let played = self.attributed(puzzle, self.press.say("slides.plays", &variables));
            steps.push(Step::playing(
                before.clone().marked(ply.legal.marks.clone()),
                played,
            ));
        }
        let (end, told) = (
            &line.diagrams[line.plies.len()],
            self.explanation(puzzle, line)?,
        );
        steps.push(Step::explaining(end.clone(), told.into_iter().take(2)));
        let others = self.other_defences(line)?;
        if !others.is_empty() {
            let reasons = [self.press.word("slides.other-defences"), others];
            steps.push(Step::explaining(line.diagrams[1].clone(), reasons));
        }
        Ok(steps)
    }

    fn how_it_ends(&self, line: &Line) -> Option<Text> {
        let (last, end) = (&line.plies[line.last_own()].legal, line.diagrams.last()?);
        let own_side = self.game.contents().side(line.solver);
        let pieces = end.pieces.iter().map(|(_, piece)| piece);
        let enemies =
            Vec::from_iter(pieces.filter(|piece| piece.side().is_some_and(|it| it != own_side)));
        let scores = line.end.scores().unwrap_or_default();
        let [own, other] = [line.solver, line.solver.opponent()]
            .map(|seat| scores.get(seat.index()).map_or(0, |&score| score as usize));
        let variables = context! {
            seat => &line.solver.index(),
            moves => &line.own().count(),
            captures => &last.victims().count(),
            far => &last.end().is_some_and(|on| on.rank == end.board.far_rank(line.solver)),
            replied => &(line.last_own() + 1 < line.plies.len()),
            left => &enemies.len(),
            town => &enemies.iter().any(|piece| matches!(piece, Piece::Town(_))),
            own => &own,
            other => &other,
        };
        self.words.own("won", variables).filter(|_| line.is_won())
    }

    /// Each other answer that the defender can call for, with the defences that it meets.
    fn other_defences(&self, line: &Line) -> Result<Text, RulesError> {
        let exchanges = line.exchanges()?;
        let mut groups: Vec<(&String, Vec<String>)> = Vec::new();
        for [defence, answer] in &exchanges {
            if line
                .plies
                .get(1)
                .is_some_and(|main| main.name == defence.name)
            {
                continue;
            }
            match groups.iter_mut().find(|(known, _)| **known == answer.name) {
                Some((_, defences)) => defences.push(defence.name.clone()),
                None => groups.push((&answer.name, vec![defence.name.clone()])),
            }
        }
        groups.sort_by_key(|(_, defences)| defences.len());

        // A defence that loses the game on the spot needs no answer.
        let meets_all = line.at(1)?.branches().all(|(legal, after)| {
            matches!(after.status(), Status::Over(_))
                || exchanges.iter().any(|[defence, _]| defence.legal == legal)
        });
        let sentence = |(index, (answer, defences)): (usize, &(&String, Vec<String>))| {
            let answer = &self.words.of_move(answer);
            if meets_all && index + 1 == groups.len() && defences.len() > FEW {
                self.words.say("otherwise", context! { answer })
            } else {
                let defences = &self.words.of_moves(defences);
                self.words.say("if", context! { defences, answer })
            }
        };
        Ok(Text::dotted(groups.iter().enumerate().map(sentence)))
    }
}
