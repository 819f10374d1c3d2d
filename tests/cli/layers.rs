//! Imports run one way.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Each module, and the others that it may use. `*` is all that come before it, and any may
/// use `fingerprint`.
const LAYERS: [(&str, &str); 19] = [
    ("decode", ""),
    ("fingerprint", ""),
    ("rules", ""),
    ("games", "*"),
    ("notation", "*"),
    ("solve", "*"),
    ("puzzles", "*"),
    ("classroom", "decode"),
    ("page", "decode"),
    ("art", "rules page"),
    ("templates", "decode rules"),
    ("press", "rules puzzles classroom page art templates"),
    ("prose", "rules games puzzles page art templates press"),
    (
        "present",
        "rules games solve puzzles page art templates press",
    ),
    ("documents", "*"),
    ("export", "page"),
    ("make", "*"),
    ("api", "*"),
    ("cli", "*"),
];

/// What some modules' code names at the crate's root, apart from their tests.
#[derive(Default)]
struct Imports {
    names: BTreeSet<String>,
    /// The modules declared with `mod name;`, as paths from the folder of the file that was read.
    files: Vec<PathBuf>,
}

impl Imports {
    /// Of a module that lies `depth` levels below the crate's root.
    fn of(source: &str, depth: usize) -> Self {
        let mut imports = Self::default();
        imports.read(source.parse().unwrap(), Path::new(""), depth);
        imports
    }

    fn read(&mut self, code: TokenStream, folder: &Path, depth: usize) {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        let mut rest = &tokens[..];
        while let [first, after @ ..] = rest {
            rest = match (word(first).as_str(), after) {
                ("#", [attribute, item @ ..]) if is_for_tests(attribute) => after_item(item),
                ("mod", [name, TokenTree::Group(body), after @ ..]) => {
                    self.read(body.stream(), &folder.join(word(name)), depth + 1);
                    after
                }
                ("mod", [name, after @ ..]) => {
                    self.files.push(folder.join(word(name)));
                    after
                }
                ("crate" | "super", _) => self.follow(rest, depth),
                _ => {
                    if let TokenTree::Group(group) = first {
                        self.read(group.stream(), folder, depth);
                    }
                    after
                }
            };
        }
    }

    /// Follows a path from a module at `depth` while it climbs, and returns the tokens that are left.
    fn follow<'a>(&mut self, path: &'a [TokenTree], depth: usize) -> &'a [TokenTree] {
        let [first, after @ ..] = path else {
            return path;
        };
        let goes_on = after.first().is_some_and(|next| word(next) == ":");
        match (first, word(first).as_str()) {
            (_, "crate") if goes_on => return self.follow(&after[2..], 0),
            (_, "super") if goes_on => return self.follow(&after[2..], depth - 1),
            (TokenTree::Group(list), _) => {
                let tokens: Vec<TokenTree> = list.stream().into_iter().collect();
                for branch in tokens.split(|token| word(token) == ",") {
                    self.follow(branch, depth);
                }
            }
            (_, name) if depth == 0 => drop(self.names.insert(name.to_owned())),
            _ => {}
        }
        after
    }
}

/// A name or a mark of punctuation.
fn word(token: &TokenTree) -> String {
    match token {
        TokenTree::Group(_) => String::new(),
        _ => token.to_string(),
    }
}

fn is_for_tests(attribute: &TokenTree) -> bool {
    attribute.to_string().replace(' ', "") == "[cfg(test)]"
}

fn after_item(tokens: &[TokenTree]) -> &[TokenTree] {
    let is_last = |token: &TokenTree| match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        _ => word(token) == ";",
    };
    (tokens.iter().position(is_last)).map_or(&[], |last| &tokens[last + 1..])
}

fn may_use(layer: &str, other: &str) -> bool {
    let place = |name: &str| LAYERS.iter().position(|(known, _)| *known == name);
    let own = place(layer).unwrap_or_else(|| panic!("give `{layer}` its place in LAYERS"));
    let is_listed = |name: &str| name == "*" || name == other || other == "fingerprint";
    place(other)
        .is_some_and(|other| other == own || other < own && LAYERS[own].1.split(' ').any(is_listed))
}

#[test]
fn each_module_uses_only_those_below_it() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut waiting = Imports::of(&fs::read_to_string(src.join("lib.rs")).unwrap(), 0).files;
    let mut faults = Vec::new();
    assert!(waiting.contains(&"rules".into()));
    while let Some(module) = waiting.pop() {
        let path = src.join(&module);
        let source = fs::read_to_string(path.with_extension("rs"))
            .or_else(|_| fs::read_to_string(path.join("mod.rs")));
        let Imports { names, files } = Imports::of(&source.unwrap(), module.iter().count());
        let layer = module.iter().next().unwrap().to_str().unwrap();
        assert!(may_use(layer, layer));
        let forbidden = names.iter().filter(|name| !may_use(layer, name));
        faults.extend(forbidden.map(|name| format!("{} uses {name}", module.display())));
        waiting.extend(files.iter().map(|file| module.join(file)));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn an_upward_import_is_caught_however_it_is_written() {
    let is_allowed = |source: &str| {
        let names = Imports::of(source, 2).names;
        names.iter().all(|name| may_use("art", name))
    };
    for source in [
        "use crate::press::Press;",
        "use crate::{page::{Frame, Size}, press::Press};",
        "use super::super::press;",
        "use super::{pen, super::press};",
        "use crate::*;",
        "use crate::Layout;",
        "use crate::games::find;",
        "fn f() { println!(\"{}\", crate::cli::NAME) }",
        "mod inner { use super::super::super::press; }",
        "#[cfg(test)] mod tests {} use crate::press;",
    ] {
        assert!(!is_allowed(source), "{source}");
    }
    for source in [
        "use crate::{art::Pen, page::{Frame, press}};",
        "use super::press; pub(crate) fn f() {} pub(super) fn g() {}",
        "mod inner { use super::super::press; }",
        "// crate::press\nconst A: &str = \"crate::press\";",
        "#[cfg(test)] mod tests { use crate::press; }",
    ] {
        assert!(is_allowed(source), "{source}");
    }
}
