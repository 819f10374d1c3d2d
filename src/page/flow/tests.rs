use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::page::{Frame, Length, Point, Size};

/// A block that can be told by its anchor.
fn block(name: &str, height: f64) -> Frame {
    let mut frame = Frame::new(Size::mm(50.0, height));
    frame.anchor(Point::ZERO, name);
    frame
}

fn blocks(names: &str) -> Vec<Frame> {
    names
        .chars()
        .map(|name| block(&name.to_string(), 10.0))
        .collect()
}

fn names(column: &Column) -> String {
    column
        .frame
        .anchors()
        .into_iter()
        .map(|(name, _)| name)
        .collect()
}

fn pages(flow: &Flow, height: f64) -> Vec<String> {
    flow.columns(Length::mm(height))
        .unwrap()
        .iter()
        .map(names)
        .collect()
}

#[test]
fn no_line_is_left_alone() {
    let mut widow = Flow::new();
    widow.lines(blocks("abcde"));
    assert_eq!(pages(&widow, 40.0), ["abc", "de"]);

    let mut orphan = Flow::new();
    orphan.push(block("X", 30.0));
    orphan.lines(blocks("abcd"));
    assert_eq!(pages(&orphan, 40.0), ["X", "abcd"]);
}

#[test]
fn a_heading_stays_with_its_text() {
    let mut flow = Flow::new();
    flow.push(block("X", 30.0));
    flow.push(block("H", 10.0));
    flow.keep_with_next();
    flow.lines(blocks("ab"));
    assert_eq!(pages(&flow, 40.0), ["X", "Hab"]);
}

#[test]
fn a_split_table_repeats_its_head() {
    let mut flow = Flow::new();
    flow.table(block("H", 10.0), blocks("abcdef"));
    assert_eq!(pages(&flow, 40.0), ["Habc", "Hdef"]);
}

#[test]
fn an_early_break_is_taken_to_spare_a_nearly_empty_page() {
    let mut flow = Flow::new();
    for (name, height) in [("a", 70.0), ("b", 30.0), ("c", 10.0), ("d", 95.0)] {
        flow.push(block(name, height));
    }
    assert_eq!(pages(&flow, 100.0), ["a", "bc", "d"]);
}

#[test]
fn gaps_collapse_and_vanish_at_the_top_of_a_page() {
    let mut flow = Flow::new();
    for name in ["a", "b"] {
        flow.space(Length::mm(3.0));
        flow.space(Length::mm(5.0));
        flow.push(block(name, 10.0));
    }
    assert_eq!(flow.height(), Length::mm(25.0));
    flow.page_break();
    flow.push(block("c", 10.0));
    assert_eq!(pages(&flow, 100.0), ["ab", "c"]);
}

#[test]
fn columns_under_a_title_are_shorter() {
    let mut flow = Flow::new();
    blocks("abcdefg")
        .into_iter()
        .for_each(|frame| flow.push(frame));
    let heights = Heights {
        short_columns: 2,
        short: Length::mm(20.0),
        full: Length::mm(40.0),
    };
    let columns: Vec<_> = flow.columns(heights).unwrap().iter().map(names).collect();
    assert_eq!(columns, ["ab", "cd", "efg"]);
}

#[test]
fn what_no_page_can_hold_is_refused() {
    let mut flow = Flow::new();
    flow.push(block("a", 41.0));
    assert!(
        flow.columns(Length::mm(40.0))
            .unwrap_err()
            .to_string()
            .contains("41 mm tall")
    );
}

#[test]
fn bookmarks_nest_and_anchors_find_their_pages() {
    let mut flow = Flow::new();
    for (title, depth) in [("one", 0), ("part", 1), ("two", 0)] {
        flow.bookmark(title, depth);
        flow.push(block(title, 30.0));
    }
    let columns = flow.columns(Length::mm(40.0)).unwrap();
    let marks = bookmarks(columns.iter().map(|column| column.headings.as_slice()));
    assert_eq!(
        (marks.len(), marks[0].children[0].page, marks[1].page),
        (2, 1, 2)
    );
    assert_eq!(
        PageNumbers::find(columns.iter().map(|column| &column.frame)).of("two"),
        Some(3)
    );
}

#[test]
fn margins_mirror() {
    let [top, bottom, inner, outer] = [10.0, 10.0, 20.0, 10.0].map(Length::mm);
    let margins = Margins {
        top,
        bottom,
        inner,
        outer,
    };
    let left_of = |number| margins.area(Size::mm(100.0, 100.0), number).left().to_mm();
    assert_eq!([left_of(1), left_of(2)], [20.0, 10.0]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn everything_is_placed_once_in_order_and_fits(
        parts in prop::collection::vec((1.0..50.0, 0.0..9.0, any::<bool>()), 0..40)
    ) {
        let mut flow = Flow::new();
        let mut expected = String::new();
        for (index, (height, gap, keep)) in parts.into_iter().enumerate() {
            let name = format!("{index},");
            flow.push(block(&name, height));
            flow.space(Length::mm(gap));
            if keep {
                flow.keep_with_next();
            }
            expected += &name;
        }
        let columns = flow.columns(Length::mm(50.0)).unwrap();
        prop_assert!(columns.iter().all(|column| column.frame.height().fits(Length::mm(50.0))));
        prop_assert_eq!(columns.iter().map(names).collect::<String>(), expected);
    }
}
