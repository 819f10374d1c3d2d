//! What is printed is read back from the pages, and held against what the rules can call for.

use std::collections::HashMap;

use super::*;
use crate::documents::board::{Cutout, PieceShape};
use crate::games::{self, CATALOGUE};
use crate::page::{Item, Layer, Length, Paper, Path, Point, Rect, Segment, Size};
use crate::press::PageOptions;
use crate::puzzles::Random;
use crate::rules::{AnyGame, Chessman, Diagram, Disc, Piece, Roomba, Settings, Side, Status};

type Counts = HashMap<Piece, usize>;

const SIDES: [Side; 7] = [
    Side::White,
    Side::Black,
    Side::Red,
    Side::Yellow,
    Side::Green,
    Side::Geese,
    Side::Fox,
];
const MEN: [Chessman; 6] = [
    Chessman::King,
    Chessman::Queen,
    Chessman::Rook,
    Chessman::Bishop,
    Chessman::Knight,
    Chessman::Pawn,
];

fn named(names: &str) -> Vec<&'static Info> {
    match names {
        "arcade" => CATALOGUE
            .iter()
            .copied()
            .filter(|game| game.family == Family::Arcade)
            .collect(),
        _ => names
            .split(' ')
            .map(|name| games::find(name).unwrap())
            .collect(),
    }
}

fn gift(games: Vec<&'static Info>) -> Gift {
    Gift {
        press: Press::for_tests(&PageOptions::default()),
        title: "A set".into(),
        dedication: Text::default(),
        games,
        chapters: Vec::new(),
        in_one_piece: false,
    }
}

fn crowned(side: Side) -> Piece {
    Piece::Disc(Disc {
        side,
        crowned: true,
    })
}

fn symbols(frame: &Frame, found: &mut Vec<u64>) {
    for (_, item) in frame.items() {
        match item {
            Item::Symbol(symbol) => found.push(symbol.id),
            Item::Frame(inner) => symbols(inner, found),
            Item::Group(group) => symbols(&group.frame, found),
            _ => {}
        }
    }
}

/// The cut-outs on a set's sheets, known by their drawings. A crowned disc has a plain face too.
fn printed(games: Vec<&'static Info>, options: &SetOptions) -> Counts {
    let gift = gift(games);
    let equipment = Equipment::new(&gift, options).unwrap();
    let (mut on_sheets, mut cuts) = (Vec::new(), 0);
    for page in equipment.piece_pages(&gift).unwrap() {
        symbols(&page, &mut on_sheets);
        cuts += page.paths_on(Layer::Cut).len();
    }
    let mut kinds = vec![
        Piece::Wall,
        Piece::Goal,
        Piece::Counter,
        Piece::Die,
        Piece::Reversible(Side::Black),
    ];
    kinds.extend(Roomba::ALL.map(Piece::Roomba));
    kinds.extend(SIDES.map(Piece::disc));
    for side in [Side::White, Side::Black] {
        kinds.extend([crowned(side), Piece::Stone(side), Piece::Town(side)]);
        kinds.extend(MEN.map(|man| Piece::Chessman(side, man)));
    }
    let count = |piece: &Piece| {
        let mut drawings = Vec::new();
        for batch in equipment.batches.iter().chain(&equipment.spares) {
            symbols(
                &Cutout::new(&gift.press, piece, batch.scale, batch.shape).frame,
                &mut drawings,
            );
        }
        on_sheets.iter().filter(|id| drawings.contains(id)).count()
    };
    let counts = kinds.iter().map(|piece| (piece.clone(), count(piece)));
    let counts: Counts = counts.filter(|&(_, count)| count > 0).collect();
    assert_eq!(counts.values().sum::<usize>(), cuts);
    counts
}

/// Every piece on the board or in a player's hand.
fn census(game: &dyn AnyGame, diagram: &Diagram) -> Counts {
    let mut counts = Counts::new();
    let mut add = |piece: Piece, count: usize| *counts.entry(piece).or_default() += count;
    for (_, piece) in &diagram.pieces {
        match piece {
            Piece::Stack(discs) => discs.iter().for_each(|&disc| add(Piece::Disc(disc), 1)),
            Piece::Pile(side, count) => add(Piece::disc(*side), usize::from(*count)),
            Piece::Reversible(_) => add(Piece::Reversible(Side::Black), 1),
            // These are printed on the sheet, or drawn with a pencil.
            Piece::Chocolate | Piece::Poison | Piece::CrossedOut => {}
            other => add(other.clone(), 1),
        }
    }
    for (&side, &count) in game.contents().sides.iter().zip(&diagram.hand) {
        // What Cannon's players hold is their towns.
        let has_town =
            (game.contents().pieces.iter()).any(|(piece, _)| *piece == Piece::Town(side));
        add(
            if has_town {
                Piece::Town(side)
            } else {
                Piece::disc(side)
            },
            count.into(),
        );
    }
    // Doubles are played four times, with two dice.
    add(Piece::Die, diagram.dice.len().min(2));
    counts
}

fn lacks(held: &Counts, needed: &Counts) -> Option<Piece> {
    let of = |counts: &Counts, piece: &Piece| counts.get(piece).copied().unwrap_or(0);
    let with_crowned = |counts: &Counts, piece: &Piece| match piece {
        Piece::Disc(disc) if !disc.crowned => of(counts, piece) + of(counts, &crowned(disc.side)),
        _ => of(counts, piece),
    };
    let mut pieces = needed.keys();
    pieces
        .find(|piece| with_crowned(needed, piece) > with_crowned(held, piece))
        .cloned()
}

/// Plays a seeded game in every combination of variants, for every number of players.
fn assert_enough(held: &Counts, info: &'static Info) {
    const LONGEST: usize = 300;
    for (chosen, &players) in (0..1 << info.variants.len())
        .flat_map(|chosen| info.players.iter().map(move |players| (chosen, players)))
    {
        let variants = (0..)
            .zip(info.variants)
            .filter(|(bit, _)| chosen >> bit & 1 == 1);
        let variants = variants.map(|(_, variant)| variant).collect();
        let game = games::open(
            info,
            &Settings {
                variants,
                size: None,
                players,
            },
        )
        .unwrap();
        let (mut record, mut random) = (
            game.begin(None).unwrap(),
            Random::new(1, info.id, players as u64),
        );
        for _ in 0..LONGEST {
            let lacking = lacks(held, &census(&*game, &record.diagram()));
            assert_eq!(lacking, None, "{}: {}", info.id, record.notation());
            if matches!(record.status(), Status::Over(_)) {
                break;
            }
            let moves = record.move_names();
            record.make_move(&moves[random.below(moves.len())]).unwrap();
        }
    }
}

#[test]
fn the_arcade_has_what_its_rules_call_for_and_nothing_twice() {
    // No Arcade game adds a disc to those that a side begins with, on the board or in hand.
    // Breakthrough's house rule begins with sixteen and the rest with twelve or fewer, all of
    // which Bashni can crown. Squava seats a third player, and Cannon has a town each.
    let mut extras = Counts::from([
        (Piece::disc(Side::Red), 12),
        (Piece::Wall, 8),
        (Piece::Goal, 1),
    ]);
    extras.extend(Roomba::ALL.map(|roomba| (Piece::Roomba(roomba), 1)));
    let mut checkers = Counts::new();
    for side in [Side::White, Side::Black] {
        extras.extend([(Piece::disc(side), 16 - 12), (Piece::Town(side), 1)]);
        checkers.insert(crowned(side), 12);
    }
    let no_pieces = SetOptions {
        no_pieces: true,
        ..SetOptions::default()
    };
    assert_eq!(printed(named("arcade"), &no_pieces), extras);
    extras.extend(checkers);
    for shape in [PieceShape::Round, PieceShape::Square, PieceShape::Standing] {
        let options = SetOptions {
            piece_shape: Some(shape),
            ..SetOptions::default()
        };
        assert_eq!(printed(named("arcade"), &options), extras);
    }
    named("arcade")
        .into_iter()
        .for_each(|game| assert_enough(&extras, game));
}

#[test]
fn each_games_own_set_lasts_through_play_in_every_variant() {
    for &game in CATALOGUE {
        assert_enough(&printed(vec![game], &SetOptions::default()), game);
    }
}

#[test]
fn spares_cover_what_random_play_would_never_reach() {
    // All eight pawns may become the same piece.
    let chess = printed(named("chess"), &SetOptions::default());
    for (man, most) in MEN.into_iter().zip([1, 1 + 8, 2 + 8, 2 + 8, 2 + 8, 8]) {
        for side in [Side::White, Side::Black] {
            assert_eq!(chess[&Piece::Chessman(side, man)], most);
        }
    }
    // While White passes, Black can fill all but one of Go's 81 points.
    let (info, held) = (named("go")[0], printed(named("go"), &SetOptions::default()));
    let game = games::open(info, &info.standard()).unwrap();
    let mut record = game.begin(None).unwrap();
    while let Some(point) = record.move_names().into_iter().find(|text| text != "pass") {
        record.make_moves(&format!("{point} pass")).unwrap();
    }
    let stones = census(&*game, &record.diagram());
    assert_eq!(stones[&Piece::Stone(Side::Black)], 80);
    assert_eq!(lacks(&held, &stones), None);
    assert_eq!(held[&Piece::Stone(Side::White)], 80);
}

#[test]
fn games_share_a_board_where_they_can() {
    let boards = |names| {
        let equipment = Equipment::new(&gift(named(names)), &SetOptions::default()).unwrap();
        (equipment.mounted.len(), equipment.loose_sheets)
    };
    assert_eq!(boards("arcade"), (1, 0));
    assert_eq!(boards("checkers chess reversi"), (1, 0));
    // Go-Bang's house rule needs eight squares by eight, in place of five by five.
    assert_eq!(boards("go-bang"), (2, 0));
    assert_eq!(boards("dara chess chomp"), (2, 1));
}

/// A net as someone folding it would find it, from its lines alone.
struct Folded {
    floor: Size,
    depth: Length,
}

fn points(path: &Path) -> Vec<Point> {
    let ends = path.segments().iter().filter_map(|segment| match *segment {
        Segment::Move(to) | Segment::Line(to) => Some(to),
        _ => None,
    });
    ends.collect()
}

fn is_inside(outline: &[Point], at: Point) -> bool {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    let crossed = edges.filter(|(a, b)| {
        (a.y > at.y) != (b.y > at.y) && at.x < a.x + (b.x - a.x) * ((at.y - a.y) / (b.y - a.y))
    });
    crossed.count() % 2 == 1
}

/// Checks that four whole walls rise to one height, and that a free flap joins each two.
fn fold(page: &Frame) -> Folded {
    let [cut] = &page.paths_on(Layer::Cut)[..] else {
        panic!("a net is cut in one piece")
    };
    assert_eq!(cut.segments().last(), Some(&Segment::Close));
    let (outline, whole) = (points(cut), cut.bounds().unwrap());
    let mut folds: Vec<_> = page.paths_on(Layer::Fold).iter().map(points).collect();
    folds.sort_by_key(|ends| ends[0].distance(ends[1]).to_mm() as u32);
    let (hinges, edges) = folds.split_at(4);
    let floor = Rect::around(edges.concat()).unwrap();
    let depth = floor.top() - whole.top();
    assert!(
        edges.len() == 4
            && whole.contains(floor.inset(-depth))
            && floor.inset(-depth).contains(whole)
    );

    let (hair, meets) = (Length::mm(0.2), |a: Point, b: Point| {
        a.distance(b).fits(Length::ZERO)
    });
    for corner in floor.corners() {
        let sign = |here: Length, middle: Length| if here < middle { -1.0 } else { 1.0 };
        let (across, down) = (
            sign(corner.x, floor.center().x),
            sign(corner.y, floor.center().y),
        );
        let at = |x: Length, y: Length| corner + Point::new(x * across, y * down);
        // Both walls reach the rim at this corner, where their edges come together.
        assert!(
            is_inside(&outline, at(-hair, depth - hair))
                && is_inside(&outline, at(depth - hair, -hair))
        );
        let rim = at(Length::ZERO, depth);
        assert!(
            hinges
                .iter()
                .any(|ends| meets(ends[0], corner) && meets(ends[1], rim))
        );
        // The flap is wide enough to glue, and is cut free of the wall that it goes inside.
        assert!(is_inside(&outline, at(Length::mm(10.0), depth / 2.0)));
        assert!(!is_inside(&outline, at(Length::mm(10.0), hair)));
    }
    Folded {
        floor: floor.size,
        depth,
    }
}

#[test]
fn the_box_closes_round_everything_that_is_printed() {
    let cases = [
        ("arcade", Paper::A4, None),
        ("squava", Paper::LETTER, Some(45.0)),
        ("pachisi chomp", Paper::A4, None),
    ];
    for (names, paper, disc) in cases {
        let press = Press::for_tests(&PageOptions {
            paper: Some(paper),
            ..PageOptions::default()
        });
        let options = SetOptions {
            disc: disc.map(Length::mm),
            ..SetOptions::default()
        };
        let set = GameSet::new(&press, &named(names), &options, true).unwrap();
        let (_, documents) = set.finish(&[]).unwrap();
        let pages = |wanted| {
            &documents
                .iter()
                .find(|(part, _)| *part == wanted)
                .unwrap()
                .1
                .pages
        };
        let cuts = |part| {
            let paths = pages(part)
                .iter()
                .flat_map(|page| page.paths_on(Layer::Cut));
            Vec::from_iter(paths.map(|path| path.bounds().unwrap().size))
        };
        let [lid, tray] = [1, 2].map(|page| fold(&pages(SetPart::Box)[page]));
        assert!(
            Rect::from(tray.floor)
                .inset(Length::mm(-0.7))
                .size
                .fits(lid.floor)
        );
        assert!(lid.depth < tray.depth && lid.depth > tray.depth / 2.0);

        let (sheets, board) = (pages(SetPart::Manual), cuts(SetPart::Board)[0]);
        let booklet = Size::new(sheets[0].width() / 2.0, sheets[0].height());
        let cards = cuts(SetPart::Cards);
        for thing in [board * 0.5, booklet]
            .iter()
            .chain(&cards)
            .chain(&cuts(SetPart::Pieces))
        {
            assert!(
                thing.fits(tray.floor) || thing.turned().fits(tray.floor),
                "{names}: {thing:?}"
            );
        }
        // Four quarters on 1.5 mm card, two leaves of 0.1 mm to a sheet, and cards of 0.3 mm.
        // On top of them lie three layers of pieces, or a die of 19 mm.
        let top = if names.contains("pachisi") {
            19.0
        } else {
            3.0 * 0.6
        };
        let pile = 4.0 * 1.6 + sheets.len() as f64 * 0.1 + cards.len() as f64 * 0.3 + top;
        assert!(Length::mm(pile).fits(tray.depth), "{names}");
    }
}

#[test]
fn every_page_keeps_inside_the_margins_on_any_paper() {
    let dedication =
        Some("For everyone at the club, with thanks for a year of good games. ".repeat(4));
    let options = SetOptions {
        dedication,
        ..SetOptions::default()
    };
    for (paper, large_print) in [(Paper::LETTER, false), (Paper::A3, true)] {
        let press = Press::for_tests(&PageOptions {
            paper: Some(paper),
            large_print,
            ..PageOptions::default()
        });
        let set = GameSet::new(&press, &named("squava"), &options, false).unwrap();
        let (first, rest) = set.finish(&[]).unwrap();
        for document in rest.iter().map(|(_, document)| document).chain([&first]) {
            for page in &document.pages {
                let allowed = page.rect().inset(press.least_margin - Length::mm(0.15));
                assert!(
                    allowed.contains(page.ink_bounds().unwrap()),
                    "{}",
                    document.title
                );
                let smallest = page.smallest_text().unwrap_or(press.styles.smallest);
                assert!(press.styles.smallest.fits(smallest), "{}", document.title);
            }
        }
    }
}
