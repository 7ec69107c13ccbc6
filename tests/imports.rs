//! Imports in src point down, and never go round.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// From the top. A module may import from its own layer and those below.
const LAYERS: &[&[&str]] = &[
    &["wasm"],
    &["batch", "course", "lab"],
    &["generate"],
    &["hints", "search", "magic"],
    &["solve", "read", "givens"],
    &["validate", "bulk"],
    &["write"],
    &["rules"],
    &["grid", "platform", "task"],
    &["choice", "error", "loops", "random"],
];

/// A path from the crate's root, such as `read::decode`.
type Name = Vec<String>;

/// What a file names.
#[derive(Default)]
struct File {
    paths: Vec<Name>,
    /// What each name that it has from a `use` stands for.
    used: BTreeMap<String, Name>,
}

impl File {
    fn scan(&mut self, tokens: TokenStream, module: &[String]) {
        let tokens = Vec::from_iter(tokens);
        let mut rest = &tokens[..];
        while let [first, after @ ..] = rest {
            rest = match (first, after) {
                (TokenTree::Ident(word), [name, TokenTree::Group(body), after @ ..])
                    if word == "mod" =>
                {
                    // A unit test may check its module with any other.
                    if name.to_string() != "tests" {
                        self.scan(body.stream(), &[module, &[name.to_string()]].concat());
                    }
                    after
                }
                (TokenTree::Ident(word), _) if word == "use" => {
                    self.path(after, module.to_vec(), true)
                }
                (TokenTree::Ident(_), _) if after_colons(after).is_some() => {
                    self.path(rest, module.to_vec(), false)
                }
                (TokenTree::Group(group), _) => {
                    self.scan(group.stream(), module);
                    after
                }
                _ => after,
            };
        }
    }

    /// Notes the path, or the tree of them, that `tokens` start with. Returns what follows it.
    fn path<'a>(
        &mut self,
        tokens: &'a [TokenTree],
        mut name: Name,
        is_use: bool,
    ) -> &'a [TokenTree] {
        let (word, after) = match tokens {
            [TokenTree::Ident(word), after @ ..] => (word.to_string(), after),
            [TokenTree::Group(list), after @ ..] if list.delimiter() == Delimiter::Brace => {
                let list = Vec::from_iter(list.stream());
                for item in
                    list.split(|token| token.to_string() == ",").filter(|item| !item.is_empty())
                {
                    self.path(item, name.clone(), is_use);
                }
                return after;
            }
            _ => {
                self.paths.push(name);
                return tokens;
            }
        };
        match &*word {
            "crate" => name.clear(),
            "super" => drop(name.pop()),
            "self" => {}
            _ => name.push(word),
        }
        if let Some(after) = after_colons(after) {
            return self.path(after, name, is_use);
        }
        let alias = match after {
            [word, alias, ..] if word.to_string() == "as" => Some(alias.to_string()),
            _ => name.last().cloned(),
        };
        self.used.extend(alias.filter(|_| is_use).map(|alias| (alias, name.clone())));
        self.paths.push(name);
        after
    }
}

fn after_colons(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    match tokens {
        [TokenTree::Punct(one), TokenTree::Punct(two), after @ ..]
            if [one.as_char(), two.as_char()] == [':', ':'] =>
        {
            Some(after)
        }
        _ => None,
    }
}

/// The files of one crate, by module.
struct Crate(BTreeMap<Name, File>);

/// Pairs of a module and one that it imports.
type Imports = BTreeSet<(Name, Name)>;

impl Crate {
    /// From each file's path below the crate's folder, and its text.
    fn of(sources: &[(impl AsRef<str>, impl AsRef<str>)]) -> Self {
        let scan = |path: &str, text: &str| {
            let parts = path.trim_end_matches(".rs").split('/').map(String::from);
            let module: Name =
                parts.filter(|part| !["mod", "lib", "main"].contains(&&**part)).collect();
            let mut file = File::default();
            file.scan(text.parse().unwrap(), &module);
            (module, file)
        };
        Self(sources.iter().map(|(path, text)| scan(path.as_ref(), text.as_ref())).collect())
    }

    /// The file that defines a name, through any re-exports. Another crate's name stays in the file that has it.
    fn home(&self, name: &[String]) -> Name {
        let length =
            (0..=name.len()).rfind(|&length| self.0.contains_key(&name[..length])).unwrap();
        let (module, item) = name.split_at(length);
        match item.first().and_then(|item| self.0[module].used.get(item)) {
            // `use memchr::memchr` would lead back to itself.
            Some(origin) if !origin.starts_with(&name[..=length]) => {
                self.home(&[origin, &item[1..]].concat())
            }
            _ => module.to_vec(),
        }
    }

    fn imports(&self) -> Imports {
        let files = self.0.iter();
        let pairs = files
            .flat_map(|(from, file)| file.paths.iter().map(|path| (from.clone(), self.home(path))));
        pairs.filter(|(from, to)| from != to).collect()
    }
}

fn fault(why: &str, (from, to): &(Name, Name)) -> String {
    let show = |name: &Name| if name.is_empty() { "crate".into() } else { name.join("::") };
    format!("{why}: {} -> {}", show(from), show(to))
}

/// Each import that is part of a cycle.
fn cycles(imports: &Imports) -> Vec<String> {
    let leads_back = |(from, to): &&(Name, Name)| {
        let (mut seen, mut waiting) = (BTreeSet::new(), vec![to]);
        while let Some(at) = waiting.pop() {
            let next = imports.iter().filter(|import| import.0 == *at).map(|import| &import.1);
            waiting.extend(next.filter(|&next| seen.insert(next)));
        }
        seen.contains(from)
    };
    imports.iter().filter(leads_back).map(|import| fault("cycle", import)).collect()
}

/// The imports between the modules just below `parent`.
fn between_children(imports: &Imports, parent: &[&str]) -> Imports {
    let child = |name: &Name| {
        let child = name.get(..=parent.len()).filter(|name| name[..parent.len()] == *parent);
        child.map(<[String]>::to_vec)
    };
    let pairs = imports.iter().filter_map(|(from, to)| child(from).zip(child(to)));
    pairs.filter(|(from, to)| from != to).collect()
}

fn layer_faults(library: &Crate) -> Vec<String> {
    let layer = |name: &Name| LAYERS.iter().position(|layer| layer.contains(&&*name[0]));
    let unplaced = library.0.keys().filter(|name| name.len() == 1 && layer(name).is_none());
    let mut faults = Vec::from_iter(unplaced.map(|name| format!("no layer: {}", name[0])));
    for import @ (from, to) in library.imports().iter().filter(|import| !import.0.is_empty()) {
        if to.is_empty() || layer(to) < layer(from) {
            faults.push(fault("upward", import));
        } else if from[0] == "write"
            && !["write", "rules", "grid", "error", "choice"].contains(&&*to[0])
        {
            faults.push(fault("not for the writer", import));
        }
    }
    [faults, cycles(&between_children(&library.imports(), &[]))].concat()
}

fn reader_faults(library: &Crate) -> Vec<String> {
    let mut imports = library.imports();
    imports.retain(|(from, to)| {
        [from, to].iter().all(|name| name.first().is_some_and(|top| top == "read"))
    });
    let layouts = between_children(&imports, &["read", "layouts"]);
    layouts.iter().map(|import| fault("between layouts", import)).chain(cycles(&imports)).collect()
}

/// The crate in a folder of the project.
fn crate_in(folder: &str) -> Crate {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let (mut sources, mut waiting) = (Vec::new(), vec![root.clone()]);
    while let Some(path) = waiting.pop() {
        if path.is_dir() && path != root.join("bin") {
            waiting.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
            sources.push((name, std::fs::read_to_string(&path).unwrap()));
        }
    }
    Crate::of(&sources)
}

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn modules_import_downward() {
    assert_none(&layer_faults(&crate_in("src")));
}

#[test]
fn the_reader_goes_one_way() {
    assert_none(&reader_faults(&crate_in("src")));
}

#[test]
fn the_commands_files_have_no_cycle() {
    assert_none(&cycles(&crate_in("src/bin/sudoku27").imports()));
}

#[test]
fn each_kind_of_fault_is_found() {
    let library = Crate::of(&[
        ("lib.rs", "pub use grid::Grid; pub use solve::{Solved as Answer, count};"),
        ("grid.rs", "use memchr::memchr; fn f() { format!(\"{}\", crate::count()); }"),
        ("task.rs", "/// crate::count\nmod tests { use crate::Answer; }"),
        ("stray.rs", ""),
        ("write.rs", "use crate::{Grid, task::Pace};"),
        ("solve.rs", "use crate::read::{self};"),
        ("read/mod.rs", "pub struct Entry(crate::Answer); fn f() { layouts::json::parse() }"),
        ("read/layouts/mod.rs", "pub mod json; pub mod xml; pub use xml::flat;"),
        ("read/layouts/json.rs", "use super::flat; use crate::read; fn f(_: read::Entry) {}"),
        ("read/layouts/xml.rs", ""),
    ]);
    let layers = [
        "no layer: stray",
        "upward: grid -> solve",
        "not for the writer: write -> task",
        "cycle: read -> solve",
        "cycle: solve -> read",
    ];
    assert_eq!(layer_faults(&library), layers);
    let reader = [
        "between layouts: read::layouts::json -> read::layouts::xml",
        "cycle: read -> read::layouts::json",
        "cycle: read::layouts::json -> read",
    ];
    assert_eq!(reader_faults(&library), reader);

    let command =
        Crate::of(&[("main.rs", "fn main() { a::run() }"), ("a.rs", "use crate::Answer;")]);
    assert_eq!(cycles(&command.imports()), ["cycle: crate -> a", "cycle: a -> crate"]);
}
