//! `solve`.

use serde_json::{Value, json};

use crate::scratch::Scratch;

const SEVEN: &str = "......../..#..B../....#.../.#....*./A..#..../......#./..C.#.../#......#";
const LONGEST: &str = "#...#.#./......../......#C/..*..A../#......./......../.......#/..#...#B";
const WALLED_IN: &str = "*#....../#......./......../......../......../......../......../ABC.....";

fn answer(arguments: &str) -> Value {
    let run = Scratch::new()
        .run(&format!("solve {arguments} --json"))
        .succeeds();
    serde_json::from_str(&run.stdout).unwrap()
}

#[test]
fn published_answers_come_as_json() {
    let longest = answer(&format!("roombas {LONGEST}"));
    assert_eq!([&longest["moves"], &longest["routes"]], [116, 4]);
    assert_eq!(
        answer(&format!("roombas {WALLED_IN}"))["result"],
        "no-solution"
    );
    assert_eq!(answer("chomp 7x4")["winning_moves"], json!(["d3"]));
    assert_eq!(answer("nim 3,4,5")["winning_moves"], json!(["1:2"]));
    assert_eq!(
        answer("nim 1,1,1 --variant misere")["winning_moves"],
        json!([])
    );
}

#[test]
fn a_file_gets_a_line_for_each_position_in_order() {
    let scratch = Scratch::new();
    let deals = format!("\u{feff}{LONGEST}\r\n {WALLED_IN} \r\n\r\n{SEVEN}");
    let lines = scratch
        .pipe(deals, "solve roombas --file -")
        .succeeds()
        .stdout;
    let counts: Vec<_> = lines
        .lines()
        .map(|line| line.split('\t').next().unwrap())
        .collect();
    assert_eq!(counts, ["116", "-", "7"]);

    let bites = scratch
        .pipe("4x4\n2,1\n10X8\n1\n", "solve chomp --file -")
        .succeeds()
        .stdout;
    assert_eq!(bites.replace("i4 f5", "f5 i4"), "b2\n-\nf5 i4\n-\n");
}

#[test]
fn a_solution_is_explained_and_drawn() {
    let scratch = Scratch::new();
    let run = scratch
        .run(&format!("solve roombas {SEVEN} -o best.pdf"))
        .succeeds();
    assert!(
        run.stdout.contains("7 moves") && run.stdout.contains("to g5"),
        "{}",
        run.stdout
    );
    assert!(scratch.pdf_pages("best.pdf")[0].contains("7 moves"));
    assert!(
        scratch
            .run("solve chomp 4x4")
            .succeeds()
            .stdout
            .starts_with("The only winning move is b2")
    );
}

#[test]
fn a_bad_position_is_named_with_its_line() {
    let scratch = Scratch::new();
    let run = scratch
        .pipe("3,4\n\n3,x\n", "solve nim --file -")
        .fails(1, &["line 3", "heap 2"]);
    assert_eq!(run.stdout, "");
    scratch.run("solve roombas A*BC").fails(1, &["8 rows"]);
    scratch.run("solve chomp 26x26").fails(1, &["too large"]);
    scratch.run("solve chomp").fails(2, &["--file"]);
}

#[test]
fn chomp_and_nim_are_explained_by_their_idea() {
    let says = |arguments: &str, phrase: &str| {
        let said = Scratch::new().run(arguments).succeeds().stdout;
        assert!(said.contains(phrase), "{said}");
    };
    says("solve chomp 5x5", "equal arms");
    says("solve chomp 4,3", "two rows");
    says("solve nim 3,4,5", "5 = 4 + 1");
    says(
        "solve nim 1,1,4 --variant misere",
        "odd number of single counters",
    );
}

#[test]
fn the_side_assumed_is_noted_and_drawn() {
    let scratch = Scratch::new();
    let men = "7k/8/4R1K1/8/8/8/8/8";
    for command in [
        "solve chess -o a.pdf",
        "moves chess",
        "diagram chess -o a.pdf",
    ] {
        let unsaid = scratch.run_with(command, &[men]).succeeds();
        let said = scratch.run_with(command, &[&format!("{men} w")]).succeeds();
        assert!(unsaid.stderr.contains("assumed to be white"), "{command}");
        assert!(!said.stderr.contains("assumed"), "{command}");
        assert_eq!(unsaid.stdout, said.stdout);
    }
    assert!(scratch.pdf_pages("a.pdf")[0].contains("White to move"));
    scratch
        .run("diagram chess --play e4 --arrows e5 -o b.pdf")
        .succeeds();
    assert!(scratch.pdf_pages("b.pdf")[0].contains("Black to move"));

    let lines = format!("{men} w\n{men}\n{men}\n");
    let notes = scratch
        .pipe(lines, "solve chess --file -")
        .succeeds()
        .stderr;
    assert!(notes.contains("line 2 and 1 more"), "{notes}");
}
