use std::path::Path;

use serde_json::Value;

use super::*;

fn make(request: RequestBuilder, host: &Memory) -> Result<Made> {
    request.build()?.make(host)
}

fn names(request: RequestBuilder) -> Vec<String> {
    let files = make(request, &Memory::new()).unwrap().files;
    files
        .iter()
        .map(|file| file.path.display().to_string())
        .collect()
}

fn two_puzzles() -> RequestBuilder {
    let puzzles = Request::builder("puzzles nim")
        .set("level", "beginner")
        .set("seed", 1);
    puzzles.set("count", 2).set("per-page", 1).set("dpi", 20)
}

#[test]
fn the_extension_picks_the_files() {
    let cases: [(&str, &[&str]); 4] = [
        ("v1.2.pdf", &["v1.2.pdf", "v1.2-key.pdf", "v1.2.json"]),
        ("a.SVG", &["a-01.SVG", "a-02.SVG", "a-key.SVG", "a.json"]),
        ("a.png", &["a-01.png", "a-02.png", "a-key.png", "a.json"]),
        ("a.json", &["a.json"]),
    ];
    for (output, expected) in cases {
        assert_eq!(names(two_puzzles().set("output", output)), expected);
    }
    for output in ["a.docx", "folder/"] {
        assert!(two_puzzles().set("output", output).build().is_err());
    }
}

#[test]
fn an_error_has_its_kind_and_the_option_to_change() {
    use ErrorKind::{Input, Search, Usage};
    let mut host = Memory::new();
    host.insert("empty.txt", "\n");
    for (command, key, value, kind, option) in [
        ("board nim", "margin", "1mm", Usage, "margin"),
        ("board nim", "paper", "a44", Usage, "paper"),
        ("board nim", "papre", "a4", Usage, "papre"),
        ("board nim", "variant", "flying", Usage, "variant"),
        ("board go", "size", "25x25", Usage, "size"),
        ("board chess", "players", "3", Usage, "players"),
        ("board", "game", "chass", Usage, "game"),
        ("board", "setup", "true", Usage, "game"),
        ("puzzles", "hints", "true", Usage, "game"),
        ("board nim", "setup", "perhaps", Usage, "setup"),
        ("board nim", "templates", "lost", Input, "templates"),
        ("board nim", "title", "\u{10fffd}", Input, "title"),
        ("diagram chess", "position", "-", Input, "position"),
        ("diagram chess", "play", "e5", Input, "play"),
        ("diagram chess", "arrows", "e5", Input, "arrows"),
        ("handout tournament nim", "pupils", "1", Usage, "pupils"),
        ("puzzles nim", "count", "3", Usage, "seed"),
        ("handout class nim", "roster", "empty.txt", Input, "roster"),
        ("handout tournament nim", "pupils", "0", Usage, "pupils"),
        ("print", "pack", "empty.txt", Input, "pack"),
    ] {
        let error = make(Request::builder(command).set(key, value), &host).unwrap_err();
        assert_eq!(
            (error.kind(), error.option()),
            (kind, Some(option)),
            "{error}"
        );
    }
    let too_many = Request::builder("puzzles chomp")
        .set("size", "3x3")
        .set("count", 500);
    assert_eq!(
        make(too_many.set("seed", 1), &host).unwrap_err().kind(),
        Search
    );
}

#[test]
fn an_error_in_a_file_has_its_line_and_a_way_out() {
    let mut host = Memory::new();
    host.insert(
        "club/job.toml",
        "[[document]]\ncommand = 'board nim'\nmargin = '1mm'",
    );
    let error = make(Request::builder("build club/job.toml"), &host).unwrap_err();
    assert_eq!(
        (error.file(), error.line()),
        (Some("club/job.toml"), Some(3))
    );
    assert_eq!(error.way_out(), Some("use a --margin of 6.35 mm or more"));
    assert_eq!(error.kind().exit_code(), 1);
}

#[test]
fn templates_and_earlier_packs_are_read_from_memory() {
    let mut host = Memory::new();
    host.insert("mine/words/pack.toml", "key = 'Corrigé'");
    let job = "[[document]]\ncommand = 'puzzles nim'\ncount = 1\nseed = 1\noutput = 'a.json'\n\
               [[document]]\ncommand = 'print ./a.json'\ntemplates = 'mine'\noutput = 'b.svg'";
    host.insert("job.toml", job);
    let files = make(Request::builder("build job.toml"), &host)
        .unwrap()
        .files;
    assert_eq!(files[2].path, Path::new("b-key.svg"));
    assert!(str::from_utf8(&files[2].bytes).unwrap().contains("Corrigé"));
}

#[test]
fn each_file_of_a_job_is_handed_over_before_the_next_is_begun() {
    let mut host = Memory::new();
    let job = "[[document]]\ncommand = 'board nim'\noutput = 'a.pdf'\n\
               [[document]]\ncommand = 'print lost.json'";
    host.insert("job.toml", job);
    let (request, mut made) = (
        Request::builder("build job.toml").build().unwrap(),
        Made::default(),
    );
    assert!(request.make_into(&host, &mut made).is_err());
    assert_eq!(made.files[0].path, Path::new("a.pdf"));
}

#[test]
fn a_page_that_lacks_a_character_is_never_handed_over() {
    let mut host = Memory::new();
    host.insert(
        "mine/words/pack.toml",
        "foot = '\u{10fffd}'\nshort-foot = '\u{10fffd}'",
    );
    let request = two_puzzles()
        .set("templates", "mine")
        .set("output", "a.pdf");
    let mut made = Made::default();
    assert!(
        request
            .build()
            .unwrap()
            .make_into(&host, &mut made)
            .is_err()
    );
    assert!(made.files.is_empty());
}

#[test]
fn the_description_gives_each_option_its_kind_default_and_choices() {
    let commands: Vec<Value> = serde_json::from_str(&Request::describe()).unwrap();
    let option = |command: &str, key: &str| {
        let command = commands.iter().find(|one| one["name"] == command).unwrap();
        let mut options = command["options"].as_array().unwrap().iter();
        options.find(|option| option["key"] == key).unwrap().clone()
    };
    let choices = |option: Value| {
        let choices = option["choices"].as_array().unwrap().iter();
        Vec::from_iter(choices.map(|choice| choice["value"].as_str().unwrap().to_owned()))
    };
    assert_eq!(option("handout class", "spares")["default"], "0");
    assert_eq!(option("puzzles", "count")["usual"], "12, or 100 in a book");
    assert_eq!(option("board", "square")["conflicts"][0], "disc");
    assert_eq!(
        choices(option("board", "theme")),
        ["color", "mono", "low-ink"]
    );
    assert_eq!(
        choices(option("handout lesson", "game")),
        [
            "boxes",
            "chomp",
            "fox-and-geese",
            "nim",
            "nine-mens-morris",
            "ricochet-roombas"
        ]
    );
    for (key, kind) in [
        ("hints", "switch"),
        ("count", "number"),
        ("level", "choice"),
        ("per-page", "choice"),
        ("paper", "text"),
        ("exclude", "file"),
        ("templates", "folder"),
    ] {
        assert_eq!(option("puzzles", key)["kind"], kind, "{key}");
    }
    for command in &commands {
        for option in command["options"].as_array().unwrap() {
            assert_ne!(option["help"], "", "{} {}", command["name"], option["key"]);
        }
    }
}
