use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use tera::context;

use super::*;

fn with(name: &str, text: &str) -> Result<Templates, TemplateError> {
    Templates::new(&[(name.to_owned(), text.to_owned())])
}

fn render(text: &str, variables: &Context) -> Result<String, TemplateError> {
    let source = clean("mine.md", text);
    Sandbox::compile([("mine.md", &source)], &Grammar::default())?.render(
        "mine.md",
        &source.place,
        variables,
    )
}

fn refusal(text: &str) -> String {
    render(text, &Context::new()).unwrap_err().to_string()
}

#[test]
fn every_built_in_template_compiles() {
    let templates = Templates::new(&[]).unwrap();
    for (name, source) in templates
        .pages
        .iter()
        .filter(|(name, _)| name.ends_with(".md"))
    {
        Sandbox::compile([(name.as_str(), source)], &Grammar::default()).unwrap();
    }
}

#[test]
fn loops_conditions_and_variables_work() {
    let text = "{% set n = 1 + 2 %}{% for i in range(end=n) -%} {{ i }}{% if i is odd %}!{% endif %}{% endfor %}";
    assert_eq!(render(text, &Context::new()).unwrap(), "01!2");
}

#[test]
fn a_call_knows_its_line_and_keeps_its_arguments() {
    let markdown = render(
        "one\r\n{# two\n#}\n{{ note(title='a --> b') }}",
        &Context::new(),
    )
    .unwrap();
    let call = markdown.lines().find_map(Call::from_comment).unwrap();
    assert_eq!(call.place.to_string(), "mine.md, line 4");
    assert_eq!(
        call.arguments::<BTreeMap<String, String>>().unwrap()["title"],
        "a --> b"
    );
}

#[test]
fn errors_name_the_file_and_line() {
    for (text, expected) in [
        ("\n{{ nobody }}", "nobody"),
        ("\n{{ 1 + }}", "}}"),
        ("\n{{ figur() }}", "did you mean `figure`?"),
        ("\n{{ figure(moves=nothing) }}", "`moves` is not defined"),
        ("\n{{ tip(", "never closed"),
    ] {
        let message = refusal(text);
        assert!(
            message.starts_with("template mine.md, line 2: "),
            "{message}"
        );
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_template_reaches_neither_files_nor_the_environment() {
    assert!(refusal("{% include 'mine.md' %}").contains("no tag `include`"));
    assert!(refusal("{% extends 'mine.md' %}").contains("no tag `extends`"));
    assert!(refusal("{{ get_env(name='HOME') }}").contains("no call `get_env`"));
}

#[test]
fn work_and_output_are_bounded() {
    let silent = format!(
        "{}{}",
        "{% for c in 'abcdefghij' %}".repeat(12),
        "{% endfor %}".repeat(12)
    );
    assert!(refusal(&silent).contains("20000 steps"));
    let doubling = format!(
        "{{% set s = ['ab'] %}}{}",
        "{% set s = [s[0] ~ s[0]] %}".repeat(60)
    );
    assert!(refusal(&doubling).contains("longer than 64 KB"));
    let flood = format!(
        "{{% for i in range(end=5000) %}}{}{{% endfor %}}",
        "x".repeat(500)
    );
    assert!(refusal(&flood).contains("more than 256 KB"));
    assert!(refusal("{{ range(end=2000000000) }}").contains("20000 steps"));
    assert!(refusal("{{ range(end=999) | join(sep=range(end=999) | join) }}").contains("64 KB"));
    assert!(refusal(&format!("{{{{ [{}] }}}}", "1,".repeat(300))).contains("500 parts"));
    assert!(refusal("{{ [a for a in 'abc'] }}").contains("cannot hold `for`"));
    assert!(refusal("{{ 'a' | replace(from='a', to='aa') }}").contains("no filter `replace`"));
    assert!(refusal("{% component a() %}{% endcomponent %}").contains("no tag `component`"));
}

#[test]
fn an_override_may_hold_only_some_keys() {
    let templates = with("Words/Page.toml", "\u{feff}Name = 'Nom'\r\n").unwrap();
    assert_eq!(templates.word("page.name", &Context::new()).unwrap(), "Nom");
    assert_eq!(
        templates.word("page.date", &Context::new()).unwrap(),
        "Date"
    );
}

#[test]
fn no_break_spaces_are_kept_except_in_markers() {
    let text = render("##\u{a0}But\u{a0}?\n1.\u{a0}Oui", &Context::new());
    assert_eq!(text.unwrap(), "## But\u{a0}?\n1. Oui");
    for (words, expected) in [
        ("date = 'Le\u{a0}:'", "Le\u{a0}:"),
        ("date\u{a0}= 'Le'", "Le"),
    ] {
        let templates = with("words/page.toml", words).unwrap();
        assert_eq!(
            templates.word("page.date", &Context::new()).unwrap(),
            expected
        );
    }
}

#[test]
fn plurals_follow_the_count() {
    let text = "name = { one = 'a name', other = '{{ count }} names' }";
    let templates = with("words/page.toml", text).unwrap();
    let say = |count: u32| templates.word("page.name", &context! { count }).unwrap();
    assert_eq!([say(0), say(1), say(2)], ["0 names", "a name", "2 names"]);
}

#[test]
fn mistakes_in_a_users_folder_are_reported() {
    for (name, text, expected) in [
        (
            "words/page.toml",
            "\nnmae = 'x'",
            "line 2: there is no key `page.nmae`; did you mean `page.name`?",
        ),
        (
            "words/page.toml",
            "\n\nname = 3",
            "line 3: `page.name` must be text",
        ),
        ("words/page.toml", "\nname = 'x", "words/page.toml, line 2"),
        (
            "words/page.toml",
            "\nname = '''\n\n{{ 1 + }}'''",
            "words/page.toml, line 4",
        ),
        ("words/pages.toml", "", "did you mean `words/page.toml`?"),
        ("my-own-game.md", "Play.", "goes in chapters/"),
        ("games/nim.md", "\n", "the file is empty"),
        ("chapters/mine.md", "\n{% if %}", "chapters/mine.md, line 2"),
    ] {
        let message = with(name, text).err().unwrap().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn users_text_stays_text(name in "[ -~é\n\t]{1,30}") {
        let markdown = render("{{ name }}", &context! { name => &name }).unwrap();
        let mut read = String::new();
        for event in Parser::new_ext(&markdown, Options::all()) {
            match event {
                Event::Text(text) => read.push_str(&text),
                Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph) => {}
                other => prop_assert!(false, "{other:?}"),
            }
        }
        prop_assert_eq!(read, name);
    }

    #[test]
    fn any_template_renders_or_is_refused_with_its_name(
        text in r#"(\{\{|\}\}|\{%|%\}|\{#|#\}|-| |\n|for|in|set|=|x|é|\(|\)|\||"|\\|tip|endfor|1){0,25}"#
    ) {
        if let Err(error) = render(&text, &Context::new()) {
            prop_assert_eq!(error.place.file, "mine.md");
        }
    }
}
