//! The layout of the crate's sources: small folders, and no circle of imports between them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const MAX_FILES: usize = 25;

/// The text of each file, by its path below `src`.
type Sources = BTreeMap<PathBuf, String>;

fn sources() -> Sources {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut open, mut sources) = (vec![root.clone()], Sources::new());
    while let Some(path) = open.pop() {
        if path.is_dir() {
            open.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let text = fs::read_to_string(&path).unwrap();
            sources.insert(path.strip_prefix(&root).unwrap().into(), text);
        }
    }
    sources
}

/// Words and single signs, without comments and colons.
fn tokens(text: &str) -> Vec<&str> {
    let is_sign = |c: char| !c.is_alphanumeric() && c != '_';
    let code = text.lines().map(|line| line.split("//").next().unwrap());
    let runs = code.flat_map(|line| line.split_inclusive(is_sign));
    let split =
        runs.flat_map(|run| <[_; 2]>::from(run.split_at(run.trim_end_matches(is_sign).len())));
    split.filter(|token| !token.trim().is_empty() && *token != ":").collect()
}

/// The first name of each path that starts at these tokens.
fn heads<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let (mut depth, mut heads) = (0, Vec::new());
    for pair in tokens.windows(2) {
        depth += i32::from(pair[0] == "{") - i32::from(pair[0] == "}");
        match pair[0] {
            _ if depth == 0 => break,
            "{" | "," if depth == 1 => heads.push(pair[1]),
            _ => {}
        }
    }
    if heads.is_empty() { tokens[..1].into() } else { heads }
}

/// For each module of the crate's root, the others that it names, be it through a re-export.
fn imports(sources: &Sources) -> BTreeMap<&str, BTreeSet<&str>> {
    let root = tokens(&sources[Path::new("lib.rs")]);
    let mut homes = BTreeMap::new();
    for statement in root.split(|&token| token == ";") {
        let mut names = statement.iter().skip_while(|&&token| token != "use" && token != "mod");
        let Some(&home) = names.by_ref().skip(1).find(|&&name| name != "crate") else { continue };
        homes.extend(names.filter(|name| name.len() > 1).map(|&name| (name, home)));
        homes.insert(home, home);
    }
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for (path, text) in sources.iter().filter(|(path, _)| *path != Path::new("lib.rs")) {
        let module = path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        let depth = path.iter().count() - usize::from(path.ends_with("mod.rs"));
        let (tokens, used) = (tokens(text), imports.entry(module).or_default());
        for start in 1..tokens.len() {
            let climbs = tokens[..start].iter().rev().take_while(|&&it| it == "super").count();
            if tokens[start - 1] == "crate" || climbs == depth {
                for head in heads(&tokens[start..]) {
                    used.extend(
                        homes.iter().filter(|it| head == "*" || *it.0 == head).map(|it| *it.1),
                    );
                }
            }
        }
        used.remove(module);
    }
    imports
}

/// The modules that reach themselves through their imports.
fn in_circles(sources: &Sources) -> Vec<&str> {
    let imports = imports(sources);
    let returns = |start: &&str| {
        let (mut open, mut seen) = (vec![*start], BTreeSet::new());
        while let Some(module) = open.pop() {
            open.extend(imports.get(module).into_iter().flatten().filter(|&&it| seen.insert(it)));
        }
        seen.contains(start)
    };
    imports.keys().copied().filter(returns).collect()
}

#[test]
fn no_folders_import_each_other_in_a_circle_and_none_imports_the_facade() {
    let sources = sources();
    assert_eq!(in_circles(&sources), [""; 0], "{:#?}", imports(&sources));
    assert!(imports(&sources).values().all(|used| !used.contains("server")));
}

#[test]
fn a_planted_circle_is_found_however_it_is_spelled() {
    for (file, line) in [
        ("group/table.rs", "use crate::physics::Physics;"),
        ("group/table.rs", "use crate::{GroupFlags, error::{ServerError}, Velocity};"),
        ("group/table.rs", "fn f(server: &crate::Server) {}"),
        ("group/table.rs", "use super::super::level::Level;"),
        ("group/mod.rs", "use super::Mode;"),
        ("group/mod.rs", "use crate::*;"),
    ] {
        let mut sources = sources();
        sources.get_mut(Path::new(file)).unwrap().push_str(line);
        assert!(in_circles(&sources).contains(&"group"), "{line}");
    }
}

#[test]
fn no_folder_holds_more_than_twenty_five_files() {
    let sources = sources();
    for folder in sources.keys().map(|path| path.parent()) {
        let files = sources.keys().filter(|path| path.parent() == folder);
        assert!(files.count() <= MAX_FILES, "{folder:?}");
    }
}
