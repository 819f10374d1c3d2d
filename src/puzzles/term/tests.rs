use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::games::GameOptions;
use crate::puzzles::{Level, MoveRange, PuzzleRequest, Random};

/// A pupil as their teacher knows them. A pack knows only the name.
#[derive(Clone)]
struct Child {
    id: usize,
    name: String,
    level: Level,
}

fn game(id: &str) -> PuzzleGame {
    PuzzleGame::new(id, &GameOptions::default()).unwrap()
}

fn children(levels: impl IntoIterator<Item = Level>) -> Vec<Child> {
    let child = |(id, level)| Child {
        id,
        name: format!("Child {id}"),
        level,
    };
    levels.into_iter().enumerate().map(child).collect()
}

fn request(games: &[PuzzleGame], class: &[Child], per_pupil: usize, weeks: usize) -> TermRequest {
    let sheet = |child: &Child| Sheet {
        name: Some(child.name.clone()),
        ..Sheet::default()
    };
    let each = PuzzleRequest {
        games: games.to_vec(),
        ..PuzzleRequest::new(games[0].clone(), per_pupil, 1)
    };
    let sheets = class.iter().map(|one| (sheet(one), Some(one.level)));
    TermRequest {
        class: ClassRequest {
            each,
            sheets: sheets.collect(),
        },
        weeks,
        earlier: None,
        keeps_levels: true,
    }
}

/// Pupils leave, come back, join under a name that is taken, are renamed, and change level or place.
fn change(class: &mut Vec<Child>, away: &mut Vec<Child>, random: &mut Random) {
    let (place, id) = (random.below(class.len()), class.len() + away.len());
    match random.below(6) {
        0 if class.len() > 1 => away.push(class.remove(place)),
        1 => class.extend(away.pop()),
        2 => class.insert(
            0,
            Child {
                id,
                ..class[place].clone()
            },
        ),
        // Nothing could tell that a name which others share, or have shared, was changed.
        3 if class
            .iter()
            .chain(&*away)
            .filter(|one| one.name == class[place].name)
            .count()
            == 1 =>
        {
            class[place].name.push('x');
        }
        4 => class[place].level = Level::ALL[random.below(2)],
        _ => random.shuffle(class),
    }
}

#[test]
fn nobody_meets_a_puzzle_twice() {
    let all = ["nim", "chomp", "roombas"].map(game);
    let (mut exhausted, mut continued) = (0, 0);
    for seed in 0..24 {
        let random = &mut Random::new(seed, "terms", 0);
        // Beginner Nim and Chomp have under a hundred puzzles each, which long terms use up.
        let (games, per_pupil, weeks) = match seed % 6 {
            0 => (&all[..], random.within(1..=2), random.within(3..=5)),
            1..=3 => (&all[..2], random.within(1..=5), random.within(2..=10)),
            turn => (&all[turn as usize - 4..][..1], 36, 4),
        };
        let mut class = children((0..random.within(1..=4)).map(|n| Level::ALL[n % 3 / 2]));
        let (mut away, mut earlier) = (Vec::new(), None::<Pack>);
        // For each week, who was really there.
        let mut present: Vec<Vec<Child>> = Vec::new();
        loop {
            let mut request = request(games, &class, per_pupil, weeks);
            let shared = random.below(3) == 0;
            (request.class.sheets.iter_mut()).for_each(|(sheet, _)| sheet.shared = shared);
            request.class.each.seed = (seed + random.below(2) as u64).into();
            request.earlier.clone_from(&earlier);
            let pack = request.deal(&|_| ()).unwrap();
            present.resize(weeks, class.clone());

            let mut met = BTreeSet::new();
            for (week, class) in (1..).zip(&present) {
                let set = pack.week(week);
                assert_eq!(set.sheets.len(), class.len());
                for (child, sheet) in class.iter().zip(&set.sheets) {
                    let puzzles = set.puzzles_on(sheet);
                    assert_eq!(puzzles.len(), per_pupil);
                    for Puzzle { game, position, .. } in puzzles {
                        assert_eq!(game, games[(week - 1) % games.len()]);
                        let form = game.kind.fingerprint(&position).unwrap();
                        let is_new = met.insert((child.id, game.label(), form));
                        assert!(is_new, "seed {seed}, week {week}: {position}");
                    }
                }
            }
            // A second sheet of 36 is meant to have 27 puzzles on the pupil's level, and a third 18.
            let ran_short = |sheet: &&Sheet| {
                let puzzles = pack.puzzles_on(sheet);
                let own = puzzles.iter().filter(|one| Some(one.level) == sheet.level);
                per_pupil == 36 && sheet.week <= Some(3) && own.count() < 18
            };
            exhausted += pack.sheets.iter().filter(ran_short).count();
            if let Some(earlier) = &earlier {
                assert_eq!(pack.before_week(request.first_week()), *earlier);
                continued += 1;
            }

            let from = request.first_week() + random.within(1..=weeks / 2);
            if from > weeks {
                assert_eq!(Pack::from_json(&pack.to_json()).unwrap(), pack);
                break;
            }
            earlier = Some(pack.before_week(from));
            present.truncate(from - 1);
            (0..random.within(1..=2)).for_each(|_| change(&mut class, &mut away, random));
        }
    }
    assert!(exhausted > 3 && continued > 24, "{exhausted} {continued}");
}

/// For each of a pupil's weeks, the first letters of their puzzles' levels.
fn levels(pack: &Pack, pupil: usize) -> String {
    let sheets = pack.sheets.iter().filter(|one| one.pupil == Some(pupil));
    let letters = |sheet| {
        let puzzles = pack.puzzles_on(sheet);
        String::from_iter(puzzles.iter().map(|one| &one.level.name()[..1]))
    };
    Vec::from_iter(sheets.map(letters)).join(" ")
}

#[test]
fn each_game_climbs_from_the_pupils_own_level() {
    let (games, mut class) = (
        ["nim", "chomp"].map(game),
        children([Level::Beginner, Level::Medium]),
    );
    let pack = request(&games, &class, 4, 8).generate(&|_| ()).unwrap();
    assert_eq!(levels(&pack, 1), "bbbb bbbb bbbe bbbe bbee bbee beee beee");
    assert_eq!(levels(&pack, 2), "mmmm mmmm mmmh mmmh mmhh mmhh mhhh mhhh");
    assert_eq!(pack.verify(&|_| ()), Ok(()));

    class[1].level = Level::Easy;
    let mut later = request(&games, &class, 4, 8);
    later.class.sheets[0].1 = None;
    later.earlier = Some(pack.before_week(5));
    let later = later.generate(&|_| ()).unwrap();
    assert_eq!(levels(&later, 1), levels(&pack, 1));
    assert_eq!(levels(&later, 2), "mmmm mmmm mmmh mmmh eeee eeee eeem eeem");
}

#[test]
fn experts_climb_within_their_level() {
    let class = children([Level::Expert; 8]);
    let pack = request(&[game("nim")], &class, 2, 4)
        .generate(&|_| ())
        .unwrap();
    let moves = |week| {
        pack.week(week)
            .puzzles
            .iter()
            .map(Puzzle::moves)
            .sum::<usize>()
    };
    assert!(moves(1) < moves(4), "{} {}", moves(1), moves(4));
}

#[test]
fn classmates_sheets_show_the_same_lengths() {
    let class = children([Level::Beginner; 4]);
    let pack = request(&[game("roombas")], &class, 4, 1)
        .generate(&|_| ())
        .unwrap();
    let lengths = |sheet| Vec::from_iter(pack.puzzles_on(sheet).iter().map(Puzzle::moves));
    assert_eq!(
        BTreeSet::from_iter(pack.sheets.iter().map(lengths)).len(),
        1
    );
}

#[test]
fn puzzles_are_shared_between_weeks_and_not_within_one() {
    let class = children([Level::Easy; 10]);
    let pack = request(&[game("nim")], &class, 2, 6)
        .generate(&|_| ())
        .unwrap();
    assert!((1..=6).all(|week| pack.week(week).puzzles.len() == 20));
    assert!(pack.puzzles.len() < 6 * 20);
}

#[test]
fn a_small_level_goes_round_a_large_class_every_week() {
    let class = children([Level::Beginner; 30]);
    let pack = request(&[game("chomp")], &class, 4, 10)
        .generate(&|_| ())
        .unwrap();
    // 70 puzzles last for 17 sheets.
    assert_eq!(pack.week(1).reuse().unwrap().nearest, 17);
    let mut climbs = BTreeMap::new();
    (1..=30).for_each(|pupil| *climbs.entry(levels(&pack, pupil)).or_insert(0) += 1);
    assert_eq!(climbs.len(), 1);
}

#[test]
fn a_game_that_is_used_up_names_the_week() {
    let mut request = request(&[game("chomp")], &children([Level::Beginner]), 4, 52);
    request.class.each.wanted.moves = MoveRange::new(2, 2).ok();
    let mut all = request.class.each.clone();
    all.count = 1000;
    let weeks = all.generate_up_to(&|_| ()).unwrap().puzzles.len() / 4;
    let error = request.generate(&|_| ()).unwrap_err().to_string();
    assert!(error.contains(&format!("week {}", weeks + 1)), "{error}");
}

#[test]
fn a_stored_term_that_repeats_a_puzzle_is_refused() {
    let request = request(&[game("nim")], &children([Level::Easy]), 1, 2);
    let json = request.generate(&|_| ()).unwrap().to_json();
    assert!(json.contains("\"version\": 2"));
    let refusal = |from, to| {
        Pack::from_json(&json.replace(from, to))
            .unwrap_err()
            .to_string()
    };
    assert!(refusal("\"puzzles\":[2]", "\"puzzles\":[1]").contains("again in week 2"));
    assert!(refusal("\"week\":2", "\"week\":3").contains("week by week"));
    assert!(refusal("\"pupil\":1,", "").contains("a pupil of its own"));
}
