use crate::scratch::Scratch;

#[test]
fn a_lesson_is_a_file_for_pupils_and_one_for_the_teacher() {
    let scratch = Scratch::new();
    scratch
        .run_with(
            "handout lesson NIM --age Younger -o club.pdf --title",
            &["Maths *club*"],
        )
        .succeeds();
    assert_eq!(scratch.list("."), ["club-teacher.pdf", "club.pdf"]);
    let [pupil, teacher] =
        ["club.pdf", "club-teacher.pdf"].map(|name| scratch.pdf_pages(name).join(" "));
    assert!(pupil.contains("Maths *club*") && !pupil.contains("Wrong guesses"));
    assert!(teacher.contains("Wrong guesses") && teacher.contains("ages 7 to 9"));
}

#[test]
fn a_game_without_a_lesson_is_refused() {
    let scratch = Scratch::new();
    scratch.run("handout lesson breakthrough").fails(
        2,
        &["boxes, chomp, fox-and-geese, nim, nine-mens-morris, roombas"],
    );
    assert!(scratch.list(".").is_empty());
}

#[test]
fn a_template_folder_adds_a_lesson() {
    let scratch = Scratch::new();
    scratch.write(
        "mine/lessons/breakthrough-early.md",
        "# Race\n\n{{ exercise(ask='count-moves', label='Ways') }}",
    );
    scratch
        .run("handout lesson breakthrough --age early --templates mine -o race.pdf")
        .succeeds();
    let [pupil, teacher] =
        ["race.pdf", "race-teacher.pdf"].map(|name| scratch.pdf_pages(name).join(" "));
    // The six discs in front have three steps, and the outer two behind them have one.
    assert!(pupil.contains("Race") && !pupil.contains("20"), "{pupil}");
    assert!(teacher.contains("20"), "{teacher}");
}
