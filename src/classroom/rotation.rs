//! Groups that go round the stations, one station a round.

use std::ops::Range;

/// Who is in each group, and where it plays.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rotation {
    /// Places in the class list. They are empty if the class is not known.
    pub groups: Vec<Range<usize>>,
    /// There are as many rounds.
    pub stations: usize,
}

impl Rotation {
    /// A group for each station, or fewer if a group would then lack the `least` who can play
    /// every game. Groups are made of pairs as far as that keeps them within two of each other.
    pub fn new(pupils: usize, stations: usize, least: usize) -> Self {
        let count = match pupils {
            0 => stations,
            _ => (pupils / least).clamp(1, stations),
        };
        let in_pairs = pupils / 2 / count * 2;
        let each = if in_pairs >= least {
            in_pairs
        } else {
            pupils / count
        };
        let step = if each == in_pairs { 2 } else { 1 };
        let (mut start, mut left) = (0, pupils - each * count);
        let group = |_| {
            let more = left.min(step);
            left -= more;
            start += each + more;
            start - each - more..start
        };
        Self {
            groups: (0..count).map(group).collect(),
            stations,
        }
    }

    /// All three count from zero.
    pub fn station(&self, group: usize, round: usize) -> usize {
        (group + round) % self.stations
    }

    pub fn largest_group(&self) -> usize {
        self.groups.iter().map(Range::len).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn everyone_plays_every_game_and_no_two_groups_meet() {
        for (stations, least) in (1..=12).flat_map(|stations| [(stations, 2), (stations, 3)]) {
            for pupils in least..=70 {
                let plan = Rotation::new(pupils, stations, least);
                let listed = Vec::from_iter(plan.groups.iter().cloned().flatten());
                assert_eq!(listed, Vec::from_iter(0..pupils));
                let smallest = plan.groups.iter().map(Range::len).min().unwrap();
                assert!(smallest >= least && plan.largest_group() <= smallest + 2);
                let (groups, rounds) = (0..plan.groups.len(), 0..stations);
                for group in groups.clone() {
                    let visited = rounds.clone().map(|round| plan.station(group, round));
                    assert_eq!(BTreeSet::from_iter(visited), rounds.clone().collect());
                }
                for round in rounds {
                    let busy = groups.clone().map(|group| plan.station(group, round));
                    assert_eq!(BTreeSet::from_iter(busy).len(), groups.len());
                }
            }
        }
    }

    #[test]
    fn groups_are_made_of_pairs() {
        let sizes =
            |pupils| Vec::from_iter(Rotation::new(pupils, 4, 2).groups.iter().map(Range::len));
        assert_eq!(sizes(28), [8, 8, 6, 6]);
        assert_eq!(sizes(27), [8, 7, 6, 6]);
        assert_eq!(sizes(5), [3, 2]);
    }
}
