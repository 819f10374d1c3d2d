//! What stands on the board, and what waits beside it.

use super::{Account, Sentence, gathered, numbers};
use crate::page::{Frame, Length};
use crate::press::Press;
use crate::rules::{Chessman, Disc, Piece, Square, Surface};

impl Account<'_> {
    pub(super) fn pieces(&mut self) {
        let diagram = self.diagram;
        let mut shown = Vec::from_iter(diagram.pieces.iter().filter(|(at, _)| self.shows(*at)));
        if shown.is_empty() && diagram.marks.is_empty() {
            self.say("board.empty", &[]);
        }
        // Chocolate and counters are laid out by counting them, not square by square.
        if matches!(self.surface(), Surface::Chocolate | Surface::Heaps) {
            self.stock();
            shown.retain(|(_, piece)| !matches!(piece, Piece::Chocolate | Piece::Counter));
        }
        shown.sort_by_key(|(at, piece)| (order(piece), *at));
        for (piece, places) in gathered(
            shown
                .iter()
                .map(|(at, piece)| (plain(piece), self.name(*at))),
        ) {
            self.piece(&piece, &places);
        }
        if !diagram.dice.is_empty() {
            let sentence = Sentence::from("pieces.dice").counting(diagram.dice.len());
            self.say(sentence, &[("numbers", &numbers(&diagram.dice))]);
        }
        if !diagram.hand.is_empty() {
            self.say("pieces.in-hand", &[("numbers", &numbers(&diagram.hand))]);
        }
    }

    fn stock(&mut self) {
        let (pieces, size) = (&self.diagram.pieces, self.diagram.board.size());
        let is_heaps = self.surface() == Surface::Heaps;
        for line in 0..if is_heaps { size.files } else { size.ranks } {
            let is_in = |at: &Square| line == if is_heaps { at.file } else { at.rank };
            match pieces.iter().filter(|(at, _)| is_in(at)).count() {
                0 => {}
                count if is_heaps => {
                    let sentence = Sentence::from("pieces.heap").counting(count);
                    self.say(sentence, &[("heap", &self.heap(line))]);
                }
                count => {
                    let sentence = Sentence::from("pieces.chocolate-row").counting(count);
                    self.say(sentence, &[("row", &(line + 1).to_string())]);
                }
            }
        }
    }

    fn piece(&mut self, piece: &Piece, places: &[String]) {
        let blank = match *piece {
            Piece::Stack(ref discs) => Some(("discs", self.stack(discs))),
            Piece::Pile(_, size) => Some(("size", size.to_string())),
            Piece::Roomba(roomba) => Some(("roomba", roomba.letter().into())),
            _ => None,
        };
        let blank = blank.as_ref().map(|(name, value)| (*name, value.as_str()));
        self.say_of(
            Sentence::of(key(piece), piece.side()),
            places,
            blank.as_slice(),
        );
    }

    fn stack(&self, discs: &[Disc]) -> String {
        let name = |&Disc { side, crowned }: &Disc| {
            let key = if crowned {
                "pieces.crowned-in-stack"
            } else {
                "pieces.in-stack"
            };
            self.sentences.fill(Sentence::of(key, Some(side)), &[])
        };
        Vec::from_iter(discs.iter().map(name)).join(", ")
    }
}

impl Press {
    /// A piece with no words beside it to say what it is.
    pub fn named_piece(&self, piece: &Piece, pitch: Length) -> Frame {
        let (kind, roomba) = match *piece {
            Piece::Reversible(_) => ("two-sided", None),
            Piece::Stack(_) | Piece::Pile(..) => ("disc", None),
            Piece::Roomba(roomba) => ("roomba", Some(roomba.letter())),
            _ => (key(piece).trim_start_matches("pieces."), None),
        };
        let side = piece.side().map(|side| self.side_name(side).to_string());
        let name = self.say(
            &format!("describe.kinds.{kind}"),
            &tera::context! { side, roomba },
        );
        self.artist.piece(piece, pitch).described(name)
    }
}

fn key(piece: &Piece) -> &'static str {
    match piece {
        Piece::Disc(Disc { crowned: true, .. }) => "pieces.crowned",
        Piece::Disc(_) | Piece::Reversible(_) => "pieces.disc",
        Piece::Stack(_) => "pieces.stack",
        Piece::Pile(..) => "pieces.pile",
        Piece::Stone(_) => "pieces.stone",
        Piece::Chessman(_, Chessman::King) => "pieces.king",
        Piece::Chessman(_, Chessman::Queen) => "pieces.queen",
        Piece::Chessman(_, Chessman::Rook) => "pieces.rook",
        Piece::Chessman(_, Chessman::Bishop) => "pieces.bishop",
        Piece::Chessman(_, Chessman::Knight) => "pieces.knight",
        Piece::Chessman(_, Chessman::Pawn) => "pieces.pawn",
        Piece::Town(_) => "pieces.town",
        Piece::Roomba(_) => "pieces.roomba",
        Piece::Wall => "pieces.wall",
        Piece::Goal => "pieces.goal",
        Piece::Chocolate => "pieces.chocolate",
        Piece::Poison => "pieces.poison",
        Piece::Counter => "pieces.counter",
        Piece::CrossedOut => "pieces.crossed-out",
        Piece::Die => "pieces.die",
    }
}

/// A stack or a pile of one is just a disc.
fn plain(piece: &Piece) -> Piece {
    match *piece {
        Piece::Stack(ref discs) if discs.len() == 1 => Piece::Disc(discs[0]),
        Piece::Pile(side, 1) => Piece::disc(side),
        _ => piece.clone(),
    }
}

/// Side by side, with the pieces that matter most first.
fn order(piece: &Piece) -> impl Ord + use<> {
    let rank = match *piece {
        Piece::Chessman(_, man) => man as u8,
        Piece::Roomba(roomba) => roomba as u8,
        Piece::Goal | Piece::Town(_) => 6,
        _ => 7,
    };
    (piece.side(), rank)
}
