use tera::context;

use super::*;

const PAGE: &str = "language = 'pl'\nquotes = '„”'\nlanguage-names = 'Polski, Polish'\n";
const ENGLISH_PAGE: &str = "{% set at = 'b2=w h8=b' %}\nStep to {{ at }}.\n\
                            {{ figure(position=at, moves='b2-b3', caption='A step.') }}\n";

/// A folder with one English page of its own, and these Polish files.
fn folder(polish: &[(&str, &str)]) -> Arc<Templates> {
    let polish = [("words/page.toml", PAGE)]
        .into_iter()
        .chain(polish.iter().copied());
    let files = polish.map(|(name, text)| (languages::file("pl", name), text.to_owned()));
    let english = ("games/go.md".to_owned(), ENGLISH_PAGE.to_owned());
    Arc::new(Templates::new(&Vec::from_iter(files.chain([english]))).unwrap())
}

fn polish(files: &[(&str, &str)]) -> Arc<Templates> {
    folder(files).in_language("pl").unwrap()
}

fn faults(files: &[(&str, &str)]) -> String {
    let review = folder(files).review("pl").unwrap();
    String::from_iter(review.faults.iter().map(|fault| format!("{fault}\n")))
}

#[test]
fn plurals_follow_the_language() {
    let words = "moves = { one = 'ruch', few = 'ruchy', other = 'ruchów' }";
    let templates = polish(&[("words/roombas.toml", words)]);
    let said = [0, 1, 2, 5, 12, 22].map(|count| {
        templates
            .word("roombas.moves", &context! { count })
            .unwrap()
    });
    assert_eq!(
        said,
        ["ruchów", "ruch", "ruchy", "ruchów", "ruchów", "ruchy"]
    );
}

#[test]
fn a_sentence_finds_the_forms_of_its_noun() {
    let words = "to-move = \"{{ forms[side]?.dative or side }}{% if forms[side]?.plural %}!{% endif %}\"\n\
                 sides.white = { word = 'Białe', dative = 'białym', plural = true }\nsides.fox = 'Lis'";
    let templates = polish(&[("words/forced.toml", words)]);
    let said = ["Białe", "Lis"].map(|side| {
        templates
            .word("forced.to-move", &context! { side })
            .unwrap()
    });
    assert_eq!(said, ["białym!", "Lis"]);
}

#[test]
fn a_translated_call_has_the_facts_of_the_english_one() {
    let page = "Idź na {{ at }}.\n{{ figure(caption='\"Krok\".') }}";
    let markdown = polish(&[("games/go.md", page)])
        .render("games/go.md", &Context::new(), None)
        .unwrap();
    let call = markdown.lines().find_map(Call::from_comment).unwrap();
    let expected =
        serde_json::json!({"position": "b2=w h8=b", "moves": "b2-b3", "caption": "„Krok”."});
    assert_eq!(call.arguments::<serde_json::Value>().unwrap(), expected);
    assert!(markdown.starts_with("Idź na b2"), "{markdown}");
}

#[test]
fn a_translation_cannot_change_a_picture_or_leave_english_under_it() {
    for (page, refusal) in [
        (
            "{{ figure(caption='a', moves='b2-c3') }}",
            "`moves` comes from the English",
        ),
        ("{{ figure() }}", "has a `caption` in English"),
        ("Nic.", "lacks the `figure` of games/go.md, line 3"),
        (
            "{{ figure(caption='a') }}\n{{ figure() }}",
            "line 2: the English has no `figure`",
        ),
    ] {
        let files = [("games/go.md", page)];
        let error = polish(&files)
            .render("games/go.md", &Context::new(), None)
            .unwrap_err();
        assert!(error.to_string().contains(refusal), "{error}");
        assert!(faults(&files).contains("`games/go.md`: call "), "{page}");
    }
}

#[test]
fn what_is_missing_is_named_and_never_taken_from_the_english() {
    let templates = polish(&[]);
    let word = templates.word("page.name", &Context::new()).unwrap_err();
    let page = templates
        .render("games/vault.md", &Context::new(), None)
        .unwrap_err();
    assert!(word.is_untranslated && page.is_untranslated);
    assert!(
        word.to_string()
            .contains("languages/pl/words/page.toml: `page.name` is not translated")
    );
    assert!(page.to_string().contains("languages/pl/games/vault.md"));
    // Else a game's own words would silently give way to the general ones.
    assert!(templates.has_word("forced.rules.go.hints.piece"));
    assert!(
        templates
            .word("forced.rules.go.first-picture", &Context::new())
            .is_ok()
    );

    let review = folder(&[]).review("pl").unwrap();
    assert!(review.missing_keys.contains(&"page.name".into()));
    for file in ["games/vault.md", "words/forced.toml"] {
        assert!(review.missing_files.contains(&file.into()));
    }
}

#[test]
fn a_review_finds_unequal_variables() {
    let of = |text: &str| faults(&[("words/cards.toml", &format!("side = '{text}'"))]);
    assert_eq!(of("{{ side }} z {{ sides }}"), "");
    assert_eq!(of("{{ side }}{# sides #}"), "");
    assert!(of("{{ side }}").contains("does not use `sides`"));
    assert!(of("{{ side }} {{ sides }} {{ strona }}").contains("no variable `strona`"));
}

#[test]
fn a_text_is_stale_once_its_english_has_changed_and_it_has_not() {
    let review = |english: &str, polish: &str, record: Option<(String, String)>| {
        let files = [
            (
                "words/cards.toml".to_owned(),
                format!("answer = '{english}'"),
            ),
            (
                languages::file("pl", "words/cards.toml"),
                format!("answer = '{polish}'"),
            ),
            (languages::file("pl", "words/page.toml"), PAGE.to_owned()),
        ];
        let files = Vec::from_iter(files.into_iter().chain(record));
        Arc::new(Templates::new(&files).unwrap())
            .review("pl")
            .unwrap()
    };
    let record = review("Answer", "Odpowiedź", None).record;
    let faults = |english, polish| review(english, polish, Some(record.clone())).faults;
    assert_eq!(faults("Answer", "Odpowiedź"), []);
    assert_eq!(faults("Solution", "Rozwiązanie"), []);
    assert!(
        faults("Solution", "Odpowiedź")[0]
            .problem
            .contains("its English has changed")
    );
}

#[test]
fn a_language_is_known_by_what_people_call_it() {
    let languages = folder(&[]).languages().unwrap();
    let code = |text| Language::named(&languages, text).map(|language| &*language.code);
    for text in [
        "es",
        " ES ",
        "Español",
        "espanol",
        "es-MX",
        "es_ES.UTF-8",
        "Spanish (Mexico)",
    ] {
        assert_eq!(code(text), Some("es"), "{text}");
    }
    assert_eq!([code("polish"), code("Inglés")], [Some("pl"), Some("en")]);
    assert_eq!([code(""), code("Estonian"), code("-")], [None; 3]);
}

/// What French and German may lack: all that only manuals, books, lessons and sets print.
const OPTIONAL: [&str; 7] = [
    "book/",
    "lessons/",
    "manual/",
    "words/book.toml",
    "words/lesson.toml",
    "words/manual.toml",
    "words/set.toml",
];

#[test]
fn the_built_in_translations_are_whole_and_fresh() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("templates");
    let mut problems = Vec::new();
    for code in ["es", "fr", "de"] {
        let name = languages::file(code, languages::RECORD);
        let record = std::fs::read_to_string(folder.join(&name)).unwrap_or_default();
        let record = (name, record.replace("\r\n", "\n"));
        let templates = Arc::new(Templates::new(std::slice::from_ref(&record)).unwrap());
        let review = templates.review(code).unwrap();
        let is_optional =
            |file: &str| code != "es" && OPTIONAL.iter().any(|part| file.starts_with(part));
        let files = review
            .missing_files
            .iter()
            .filter(|file| !is_optional(file));
        problems.extend(
            files
                .chain(&review.missing_keys)
                .map(|part| format!("{code} lacks {part}")),
        );
        problems.extend(review.faults.iter().map(ToString::to_string));
        if review.record != record {
            problems.push(format!(
                "run `boardpress templates templates --lang {code} --check`"
            ));
        }

        // As a user's files, they may hold no key or file that the English has lost.
        let as_own = TRANSLATIONS
            .iter()
            .map(|&(name, text)| (name.into(), text.into()));
        let as_own = Arc::new(Templates::new(&Vec::from_iter(as_own)).unwrap());
        problems.extend(
            as_own
                .in_language(code)
                .err()
                .map(|fault| fault.to_string()),
        );
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
fn every_translated_sentence_takes_every_noun_that_its_english_does() {
    let english = Arc::new(Templates::new(&[]).unwrap());
    for code in built_in_codes() {
        let templates = english.in_language(code).unwrap();
        let nouns = |is_one: &dyn Fn(&str) -> bool| {
            let entries = templates
                .words
                .entries
                .iter()
                .filter(|(key, _)| is_one(key));
            Vec::from_iter(entries.map(|(_, noun)| words::as_printed(&noun.text)))
        };
        let under = |table: &str| nouns(&|key| key.starts_with(table));
        let (signs, men, levels) = (
            under("forced.signs."),
            under("notation.men."),
            under("pack.levels."),
        );
        let sides = [under("forced.sides."), signs.clone()].concat();
        let games = nouns(&|key| key.starts_with("games.") && key.ends_with(".name"));
        for (count, game) in games.iter().enumerate() {
            let [side, sign, man, level] =
                [&sides, &signs, &men, &levels].map(|all| &all[count % all.len()]);
            let variables = context! {
                count, game, side, sign, man, level, square => "a1", first => &1, last => &2, seat => &0,
                chessmen => &true, variants => &[""; 0],
            };
            for (key, source) in &templates.words.entries {
                if source.text.contains("forms[") && english.word(key, &variables).is_ok() {
                    let said = templates.word(key, &variables);
                    said.unwrap_or_else(|fault| {
                        panic!("{fault}, for {side}, {sign}, {man}, {level} or {game}")
                    });
                }
            }
        }
    }
}
