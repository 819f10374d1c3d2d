use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tera::Context;

use super::*;
use crate::page::{Frame, Item, Length, PageNumbers, Paper, Typesetter};
use crate::press::{PageOptions, Press};
use crate::rules::{Mark, Square};
use crate::templates::{TemplateError, Templates};

const NAME: &str = "chapters/mine.md";

fn read(text: &str) -> Result<(Press, Prose), TemplateError> {
    let templates = Templates::new(&[(NAME.to_owned(), text.to_owned())])?;
    let press = Press::new(
        &PageOptions::default(),
        Paper::A5,
        Typesetter::default(),
        templates,
    )
    .unwrap();
    let sources = Sources {
        game: crate::games::find("breakthrough").ok(),
        ..Sources::default()
    };
    let prose = Prose::read(&press, NAME, &Context::new(), sources)?;
    Ok((press, prose))
}

fn set(text: &str) -> Frame {
    let (press, prose) = read(text).unwrap();
    ProseLayout::new(&press)
        .flow(&prose.blocks)
        .unwrap()
        .into_frame()
}

fn marks(arguments: &str) -> Vec<Mark> {
    let (_, prose) = read(&format!("{{{{ figure({arguments}) }}}}")).unwrap();
    prose.blocks[0].scenes()[0].diagram.marks.clone()
}

#[test]
fn a_wrong_figure_stops_the_build_with_its_template_and_line() {
    for (arguments, cause) in [
        ("moves='b2-b4'", "b2-b4"),
        ("after='b2-b3', moves='b3-b4'", "b3-b4"),
        ("illegal='b2-b3'", "but it is legal"),
        (
            "moves='b2-b3', winner=1",
            "claims that player 1 has won, but by the rules the game goes on",
        ),
        (
            "position='a7=w h7=b', moves='a7-a8', winner=2",
            "by the rules player 1 has won",
        ),
        (
            "position='a7=w h7=b', moves='a7-a8', result='open'",
            "claims that the game goes on",
        ),
        ("result='draw'", "claims that the game is drawn"),
        ("position='z9=w'", "z9"),
        ("moves='g2-h3', window='a1:g5'", "hides the mark on h3"),
        ("reach='d5'", "nothing on d5 can move"),
        ("line='a1:b3'", "share no row"),
        ("links='a1 a3 b5'", "a3 and b5 share no row"),
        ("variants='flying'", "no variant 'flying'"),
        ("move='b2-b3'", "unknown argument `move`"),
    ] {
        let text = format!("## Goal\n\nWin.\n{{{{ figure({arguments}) }}}}");
        let message = read(&text).err().unwrap().to_string();
        assert!(
            message.starts_with("template chapters/mine.md, line 4: "),
            "{message}"
        );
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn other_mistakes_are_placed_too() {
    for (text, expected) in [
        ("\n{{ tip() }} a", "line 2: `tip` is never closed"),
        ("\n{{ end() }}", "line 2: this `end()` has nothing to end"),
        (
            "\n{{ house_rule(variant='sixten') }}{{ end() }}",
            "did you mean 'sixteen'",
        ),
        ("{{ lines(count=41) }}", "1 to 40 lines"),
        ("{{ picture(name='a') }}", "no picture `a`"),
        ("[it](#breakthru)", "did you mean `breakthrough`?"),
        (&">".repeat(5000), "nest more than 6 deep"),
    ] {
        let message = read(text).err().unwrap().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn reach_marks_every_legal_destination() {
    // The enemy straight ahead blocks; the one on the diagonal can be taken.
    let expected = ["c5", "e5"].map(|name| Mark::Reach(Square::at(name)));
    assert_eq!(marks("position='d4=w d5,e5=b', reach='d4'"), expected);
}

#[test]
fn several_moves_are_numbered_and_one_is_not() {
    let is_label = |mark: &Mark| matches!(mark, Mark::Label(..));
    assert!(!marks("moves='b2-b3'").iter().any(is_label));
    assert!(marks("moves='b2-b3 b7-b6'").contains(&Mark::Label(Square::at("b6"), "2".into())));
}

#[test]
fn markdown_is_set_in_reading_order() {
    let text = "## One\n\n*Two* \"three\"\n\n3. four\n   - five\n\n| six |\n|-|\n| seven |\n\n> eight\n\n<p>hidden</p>";
    assert_eq!(
        set(text).text(),
        "One Two “three” 3 four • five six seven eight"
    );
}

#[test]
fn figures_with_nothing_between_them_share_a_row() {
    let figure = "{{ figure(window='a1:e5') }}\n";
    let (three, six) = (set(&figure.repeat(3)), set(&figure.repeat(6)));
    assert!(three.height() < three.width() / 2.5);
    assert!(six.height() > three.height() * 2.0);
}

#[test]
fn following_text_fills_the_room_beside_a_figure() {
    let beside = "{{ beside() }}Short.{{ figure() }}{{ end() }}";
    let filled = set(&format!("{beside}## Next\n\nMore."));
    assert_eq!(filled.height(), set(beside).height());
    assert!(filled.text().starts_with("Short. Next More."));
    let long = set(&format!("{beside}## Next\n\n{}", "More. ".repeat(200)));
    assert!(!long.text().starts_with("Short. Next"));
    assert_eq!(long.text().matches("More.").count(), 200);
}

#[test]
fn text_is_never_squeezed_beside_a_figure() {
    // Each sentence is as wide as a line may be narrow, and cannot be broken.
    let sentence = "Move one disc to an empty square here. ".replacen(' ', "\u{a0}", 7);
    let text = format!(
        "{{{{ beside() }}}}{}{{{{ figure() }}}}{{{{ end() }}}}",
        sentence.repeat(4)
    );
    let (press, prose) = read(&text).unwrap();
    let heights = [80.0, 100.0, 110.0, 125.0].map(|mm| {
        let layout = ProseLayout::new(&press).with_width(Length::mm(mm));
        let frame = layout.flow(&prose.blocks).unwrap().into_frame();
        assert_eq!(
            frame
                .text()
                .matches("Move one disc to an empty square here.")
                .count(),
            4
        );
        let mut lines = 0;
        frame.visit(&mut |_, item| {
            lines += usize::from(matches!(item, Item::Text(run) if run.text.chars().count() > 1));
        });
        assert!(lines <= 4, "{mm} mm: {lines}");
        frame.height() / frame.width()
    });
    assert!(heights[3] < 0.5 && heights[0] > 0.5, "{heights:?}");
}

#[test]
fn a_rule_moves_to_the_page_of_its_figure_even_if_that_takes_a_page_more() {
    for count in (150..=240).step_by(15) {
        let filler = "Padding. ".repeat(count);
        let text =
            format!("{filler}\n## Rule\n\nFirst.\n\n- Second.\n{{{{ figure(caption='Shown.') }}}}");
        let (press, prose) = read(&text).unwrap();
        let layout = ProseLayout::new(&press);
        let pages = layout
            .flow(&prose.blocks)
            .unwrap()
            .columns(layout.room.height);
        let last = pages.unwrap().pop().unwrap().frame.text();
        assert!(last.contains("Rule First. • Second.") && last.ends_with("Shown."));
    }
}

#[test]
fn a_detail_keeps_its_coordinates_only_where_a_square_is_named() {
    for (words, arguments, has_coordinates) in [
        ("Step.", "window='a1:e5'", false),
        ("Step to c3.", "window='a1:e5'", true),
        ("Step.", "window='a1:e5', caption='From b2.'", true),
        ("Step.", "caption='All of it.'", true),
    ] {
        let (_, mut prose) = read(&format!("{words}{{{{ figure({arguments}) }}}}")).unwrap();
        coordinates::hide_needless(&mut prose.blocks);
        assert_eq!(
            prose.blocks[1].scenes()[0].view.coordinates,
            has_coordinates
        );
    }
}

#[test]
fn a_reference_names_its_page_if_it_has_one() {
    let (press, prose) =
        read("{{ anchor(name='here') }}[This](#here), [](#here), [that](#guide).").unwrap();
    let set = |pages| {
        ProseLayout {
            pages,
            ..ProseLayout::new(&press)
        }
        .flow(&prose.blocks)
        .unwrap()
        .into_frame()
    };
    let pages = PageNumbers::find([&Frame::default(), &set(None)]);
    assert_eq!(
        set(Some(&pages)).text().replace('\u{a0}', " "),
        "This (page 2), page 2, that."
    );
}

#[test]
fn a_box_longer_than_a_page_is_split() {
    let (press, prose) = read(&format!(
        "{{{{ tip() }}}}{}{{{{ end() }}}}",
        "Think ahead. ".repeat(600)
    ))
    .unwrap();
    let pages = press
        .sheets(
            "",
            &ProseLayout::new(&press).flow(&prose.blocks).unwrap(),
            "",
        )
        .unwrap()
        .pages;
    assert_eq!(
        pages
            .iter()
            .map(|page| page.text().matches("ahead").count())
            .sum::<usize>(),
        600
    );
    assert!(pages.iter().all(|page| {
        press
            .area()
            .inset(Length::mm(-0.5))
            .contains(page.ink_bounds().unwrap())
    }));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_markdown_is_set_or_refused(
        text in r"(\n|\n\n|- |1\. |> |## |\*|\||-\|-|\[|\]\(#guide\)|`|<b>|    |word |\{\{ (tip|end|beside|figure|page_break)\(\) \}\}){0,24}"
    ) {
        match read(&text) {
            Ok((press, prose)) => {
                let layout = ProseLayout::new(&press);
                let width = layout.flow(&prose.blocks).unwrap().into_frame().width();
                prop_assert!(width.fits(layout.room.width));
            }
            Err(error) => prop_assert_eq!(error.place.file, NAME),
        }
    }
}
