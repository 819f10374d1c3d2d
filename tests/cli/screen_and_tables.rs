//! `--slides` and `handout stations`.

use crate::scratch::Scratch;

#[test]
fn a_pack_and_its_saved_file_make_the_same_slides() {
    let scratch = Scratch::new();
    let command = "puzzles nim chomp -n 4 --level easy --seed 1 --slides -o p.pdf";
    scratch.run(command).succeeds();
    assert_eq!(
        scratch.list(".").join(" "),
        "p-key.pdf p-slides.pdf p.json p.pdf"
    );
    let slides = scratch.pdf_pages("p-slides.pdf").concat();
    assert_eq!(slides.matches("How to play").count(), 2);
    scratch.run("print p.json --slides -o q.pdf").succeeds();
    assert!(scratch.read("p-slides.pdf") == scratch.read("q-slides.pdf"));
}

#[test]
fn slides_that_cannot_be_shown_are_refused() {
    let scratch = Scratch::new();
    scratch
        .run("puzzles roombas -n 201 --slides")
        .fails(2, &["200", "--pick"]);
    scratch
        .run("handout class nim --pupils 2 -o c.json")
        .succeeds();
    scratch.run("print c.json --slides").fails(2, &["--pick"]);
    scratch
        .run("print c.json --pick 1-2 --slides -o s.pdf")
        .succeeds();
}

#[test]
fn a_binding_keeps_slides_apart_from_paper() {
    let scratch = Scratch::new();
    let job = "version = 1\n[[binding]]\noutput = 'b.pdf'\nanswers-at-back = true\n\
               [[binding.document]]\ncommand = 'handout rules nim'\nslides = true\n";
    scratch.write("job.toml", job);
    scratch.run("build job.toml").succeeds();
    assert_eq!(scratch.pdf_pages("b.pdf").len(), 1);
    assert!(scratch.pdf_pages("b-slides.pdf").len() > 4);
}

#[test]
fn stations_have_a_plan_cards_rule_sheets_and_answers() {
    let scratch = Scratch::new();
    scratch.write("r.csv", "Name\nAl Ng\nBo Li\nCy Po\nDi Wu\nEd Fa\n");
    let outcome = scratch.run("handout stations breakthrough nim --roster r.csv -o s.pdf");
    assert!(outcome.succeeds().stderr.contains("5 sheets of paper"));
    let pages = scratch.pdf_pages("s.pdf");
    assert!(pages[0].contains("Al Ng · Bo Li · Cy Po") && pages[0].contains("Di Wu · Ed Fa"));
    assert!(pages[1].contains("Station 1") && pages[2].contains("How to play Breakthrough"));
    assert!(!pages.concat().contains("g7") && scratch.pdf_pages("s-teacher.pdf")[0].contains("g7"));

    scratch.run("handout stations nim -o none.pdf").succeeds();
    scratch
        .run("handout stations squava --pupils 2")
        .fails(2, &["3 players"]);
    scratch
        .run("handout stations arcade nim go chess")
        .fails(2, &["12 stations"]);
}

#[test]
fn a_lesson_asks_before_it_answers() {
    let scratch = Scratch::new();
    scratch
        .run("handout lesson nim --slides -o n.pdf")
        .succeeds();
    let slides = scratch.pdf_pages("n-slides.pdf");
    let first = |words| {
        slides
            .iter()
            .position(|slide| slide.contains(words))
            .unwrap()
    };
    assert_eq!(
        first("Take the whole heap"),
        first("Three heaps are hard") + 1
    );
}
