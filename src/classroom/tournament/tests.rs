use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::error::MAX_GROUP;
use super::*;

fn spread(counts: impl Iterator<Item = usize> + Clone) -> usize {
    counts.clone().max().unwrap() - counts.min().unwrap()
}

fn assert_complete_and_fair(group: &PlayerGroup, seats: usize) {
    let players: Vec<_> = group.players.clone().collect();
    for round in &group.rounds {
        let mut present = [round.tables.concat(), round.resting.clone()].concat();
        present.sort_unstable();
        assert_eq!(present, players);
        assert!(round.tables.iter().all(|table| table.len() == seats));
        assert!(round.resting.len() < seats);
    }

    let tables: Vec<_> = group
        .rounds
        .iter()
        .flat_map(|round| &round.tables)
        .collect();
    let count = |test: &dyn Fn(&[usize]) -> bool| tables.iter().filter(|t| test(t)).count();
    for a in &players {
        for b in players.iter().filter(|b| a < b) {
            let met = count(&|table| table.contains(a) && table.contains(b));
            assert!(
                met == 1 || (met > 1 && seats > 2),
                "{a} meets {b} {met} times"
            );
        }
        assert!(spread((0..seats).map(|seat| count(&|table| table[seat] == *a))) <= 1);
    }
    let games = spread(players.iter().map(|a| count(&|table| table.contains(a))));
    assert_eq!(games, usize::from(group.has_uneven_byes()));
    assert!(seats > 2 || games == 0);
}

fn sizes(players: usize, seats: usize, largest: Option<usize>) -> Vec<usize> {
    let groups = round_robin(players, seats, largest).unwrap();
    groups.iter().map(|group| group.players.len()).collect()
}

#[test]
fn single_groups_are_complete_and_fair() {
    for seats in 2..=4 {
        for players in (seats..=13).chain([MAX_GROUP]) {
            let groups = round_robin(players, seats, Some(MAX_GROUP)).unwrap();
            assert_eq!(groups.len(), 1);
            assert_complete_and_fair(&groups[0], seats);
        }
    }
}

#[test]
fn nine_players_at_tables_of_three_need_only_the_four_rounds_of_the_affine_plane() {
    assert_eq!(round_robin(9, 3, None).unwrap()[0].rounds.len(), 4);
}

#[test]
fn a_large_class_is_split_so_that_few_sit_out() {
    assert_eq!(sizes(8, 2, None), [8]);
    assert_eq!(sizes(28, 2, None), [6, 6, 6, 6, 4]);
    assert_eq!(sizes(29, 2, None), [6, 6, 6, 6, 5]);
    assert_eq!(sizes(20, 2, Some(5)), [5, 5, 5, 5]);
    assert_eq!(sizes(24, 3, None), [9, 9, 6]);
}

#[test]
fn impossible_entries_are_refused() {
    use TournamentError::*;
    assert_eq!(
        round_robin(2, 3, None).unwrap_err(),
        TooFew {
            players: 2,
            seats: 3
        }
    );
    assert_eq!(
        round_robin(9, 3, Some(2)).unwrap_err(),
        GroupSize { seats: 3 }
    );
    assert_eq!(Bracket::new(257, 2).unwrap_err(), TooMany(257));
    assert_eq!(Bracket::new(8, 1).unwrap_err(), Solitaire);
}

#[test]
fn every_bracket_leads_each_player_to_one_final() {
    for seats in 2..=4 {
        for players in seats..=256 {
            let bracket = Bracket::new(players, seats).unwrap();
            let (mut entered, mut advanced, mut recalled) = (Vec::new(), Vec::new(), 0);
            for (index, round) in bracket.rounds.iter().enumerate() {
                for tie in round {
                    assert_eq!(tie.entrants.len(), seats);
                    for &entrant in &tie.entrants {
                        match entrant {
                            Entrant::Player(player) => {
                                assert!(index < 2, "nobody has two byes");
                                entered.push(player);
                            }
                            Entrant::WinnerOf(game) => {
                                assert!(bracket.rounds[index - 1].iter().any(|t| t.number == game));
                                advanced.push(game);
                            }
                            Entrant::LoserOf(game) => {
                                assert!(game < tie.number);
                                recalled += 1;
                            }
                        }
                    }
                }
            }
            assert_eq!(entered, Vec::from_iter(0..players));
            assert_eq!(advanced, Vec::from_iter(1..bracket.ties().count()));
            assert_eq!(bracket.rounds.last().unwrap().len(), 1);
            assert!(recalled < seats - 1);
        }
    }
}

#[test]
fn byes_are_spread_over_the_bracket() {
    for players in 5..=64 {
        let second = &Bracket::new(players, 2).unwrap().rounds[1];
        let byes = |ties: &[Tie]| {
            let entrants = ties.iter().flat_map(|tie| &tie.entrants);
            entrants.filter(|e| matches!(e, Entrant::Player(_))).count()
        };
        assert_eq!(byes(second), players.next_power_of_two() - players);
        assert!(spread(second.chunks(1).map(byes)) <= 1);
        assert!(spread(second.chunks(second.len() / 2).map(byes)) <= 1);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(5),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_class_is_grouped_completely_and_fairly(
        players in 4..60_usize, seats in 2..=4_usize, largest in prop::option::of(8..20_usize)
    ) {
        let groups = round_robin(players, seats, largest).unwrap();
        prop_assert!(groups.iter().flat_map(|group| group.players.clone()).eq(0..players));
        prop_assert!(spread(groups.iter().map(|group| group.players.len())) <= seats);
        for group in &groups {
            prop_assert!(group.players.len() <= largest.unwrap_or(4 * seats));
            assert_complete_and_fair(group, seats);
        }
    }
}
