//! The orders in which the roombas can take turns to make one route's slides.

use std::collections::HashSet;

use crate::games::roombas::{Deal, Slide};
use crate::rules::Roomba;

/// Up to `most` orders, other than that of `route`, in which every slide still ends where it did.
pub fn other_orders(deal: Deal, route: &[Slide], most: usize) -> Vec<Vec<Roomba>> {
    let own = |roomba| route.iter().filter(move |slide| slide.roomba == roomba);
    let mut search = OrderSearch {
        slides: Roomba::ALL.map(|roomba| own(roomba).copied().collect()),
        dead_ends: HashSet::new(),
        found: Vec::new(),
        most: most + 1,
    };
    search.extend(deal, [0; 3], &mut Vec::new());
    let mut orders = search.found;
    orders.retain(|order| !order.iter().eq(route.iter().map(|slide| &slide.roomba)));
    orders.truncate(most);
    orders
}

struct OrderSearch {
    /// By roomba.
    slides: [Vec<Slide>; 3],
    /// How many slides each roomba has made says where they all stand.
    dead_ends: HashSet<[usize; 3]>,
    found: Vec<Vec<Roomba>>,
    most: usize,
}

impl OrderSearch {
    fn extend(&mut self, deal: Deal, made: [usize; 3], order: &mut Vec<Roomba>) {
        if self.found.len() == self.most || self.dead_ends.contains(&made) {
            return;
        } else if made == self.slides.each_ref().map(Vec::len) {
            return self.found.push(order.clone());
        }
        let known = self.found.len();
        for (index, roomba) in Roomba::ALL.into_iter().enumerate() {
            if let Some(&slide) = self.slides[index].get(made[index])
                && deal.slide(roomba, slide.direction) == Some(slide)
            {
                let mut made = made;
                made[index] += 1;
                order.push(roomba);
                self.extend(deal.after(&slide), made, order);
                order.pop();
            }
        }
        if self.found.len() == known {
            self.dead_ends.insert(made);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::kind::replay;
    use super::*;

    fn orders(rows: &str, route: &str) -> Vec<String> {
        let deal: Deal = format!("{}{rows}", "......../".repeat(5)).parse().unwrap();
        let route: Vec<_> = route.split(' ').map(str::to_owned).collect();
        let orders = other_orders(deal, &replay(deal, &route).unwrap(), 9);
        let written = |order: &Vec<Roomba>| order.iter().map(|roomba| roomba.letter()).collect();
        orders.iter().map(written).collect()
    }

    /// C rises to d2 to stop A on c2. It must be there before A's last slide.
    #[test]
    fn a_helper_may_move_at_any_time_before_it_is_needed() {
        assert_eq!(
            orders("...#..../A.*...../...C...B", "C-up A-right"),
            [""; 0]
        );
        assert_eq!(
            orders("#..#..../..*...../A..C...B", "C-up A-up A-right"),
            ["ACA"]
        );
    }
}
