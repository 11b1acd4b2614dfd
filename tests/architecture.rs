//! Keeps the folders in the order that they state.
//!
//! The order of `src` is the table in `docs/architecture.md`. A folder that has one of its own lists its parts in the
//! header of its `mod.rs`. Every path in the code is followed, through any re-export, to the file that defines it.

mod common;

use common::project_path;
use std::collections::BTreeMap;
use std::fs;

/// A module or an item, from the root of the crate.
type Path = Vec<String>;
/// The text of each module.
type Sources = BTreeMap<Path, String>;

const STATES_AN_ORDER: &str = "uses only those before it";

fn sources() -> Sources {
    let (mut sources, mut folders) = (Sources::new(), vec![(project_path("src"), Path::new())]);
    while let Some((folder, module)) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
            let own = module.iter().cloned().chain((name != "mod" && name != "main").then_some(name)).collect();
            if path.is_dir() {
                folders.push((path, own));
            } else if path.extension() == Some("rs".as_ref()) {
                sources.insert(own, fs::read_to_string(path).unwrap());
            }
        }
    }
    sources
}

/// Every path in a file, but for its comments and its tests. `a::{b, c}` gives two, and each says if a `use` has it.
fn paths_in(text: &str) -> Vec<(Path, bool)> {
    let code = text.split("#[cfg(test)]").next().unwrap().lines().map(|line| line.split("//").next().unwrap());
    let code = code.collect::<Vec<_>>().join("\n");
    let (mut found, mut groups, mut word, mut is_use) = (Vec::new(), Vec::<String>::new(), String::new(), false);
    for letter in code.chars().chain([' ']) {
        if letter.is_alphanumeric() || matches!(letter, '_' | ':') {
            word.push(letter);
            continue;
        }
        let whole = format!("{}{word}", groups.last().map_or("", String::as_str));
        if letter == '{' && word.ends_with("::") {
            groups.push(whole);
        } else if !word.is_empty() && whole.contains("::") {
            let parts = whole.split("::").filter(|part| !["self", ""].contains(part));
            found.push((parts.map(str::to_owned).collect(), is_use));
        }
        groups.pop_if(|_| letter == '}');
        is_use = word == "use" || is_use && letter != ';';
        word.clear();
    }
    found
}

struct Crate(BTreeMap<Path, Vec<(Path, bool)>>);

impl Crate {
    /// The module that defines what `path` names in `module`. None if that is another crate's.
    fn home(&self, module: &[String], path: &[String]) -> Option<Path> {
        let mut at = module.to_vec();
        for (index, name) in path.iter().enumerate() {
            let imports = |(other, is_use): &&(Path, bool)| *is_use && other.last() == Some(name) && other[0] != *name;
            match name.as_str() {
                "crate" => at.clear(),
                "super" => _ = at.pop(),
                _ if self.0.contains_key(&[&at[..], &path[index..=index]].concat()) => at.push(name.clone()),
                _ => match self.0[&at].iter().find(imports) {
                    Some((import, _)) => return self.home(&at, &[import, &path[index + 1..]].concat()),
                    None => return (index > 0).then_some(at),
                },
            }
        }
        // To name a folder around oneself, as `pub(in ...)` and `use a::{self}` do, uses nothing of it.
        (!module.starts_with(&at)).then_some(at)
    }
}

/// The parts of a folder from the lowest up, if it states them.
fn order_of(text: &str) -> Option<Vec<&str>> {
    let header = text.lines().map_while(|line| line.strip_prefix("//!"));
    let names = header.clone().filter_map(|line| line.strip_prefix(" - ")?.split_once(':'));
    let parts = names.flat_map(|(names, _)| names.split('`').skip(1).step_by(2));
    header.collect::<String>().contains(STATES_AN_ORDER).then(|| parts.collect())
}

/// A line for each use that goes against an order.
fn breaches(sources: &Sources, top: &[&str]) -> Vec<String> {
    let all = Crate(sources.iter().map(|(module, text)| (module.clone(), paths_in(text))).collect());
    let order = |folder: &[String]| if folder.is_empty() { Some(top.to_vec()) } else { order_of(&sources[folder]) };
    let mut breaches = Vec::new();
    for (user, paths) in &all.0 {
        if let Some((name, folder)) = user.split_last()
            && order(folder).is_some_and(|parts| !parts.contains(&name.as_str()))
        {
            breaches.push(format!("{} has no place in its folder's order", user.join("::")));
        }
        for used in paths.iter().filter_map(|(path, _)| all.home(user, path)) {
            let shared = user.iter().zip(&used).take_while(|(a, b)| a == b).count();
            let Some(parts) = order(&user[..shared]) else { continue };
            // A folder's `mod.rs` comes after all its parts.
            let place = |module: &Path| {
                parts.iter().take_while(|&&part| module.get(shared).is_none_or(|it| it != part)).count()
            };
            if place(&used) > place(user) {
                breaches.push(format!("{} uses {}", user.join("::"), used.join("::")));
            }
        }
    }
    breaches.sort();
    breaches.dedup();
    breaches
}

#[test]
fn no_part_uses_a_later_one() {
    let page = fs::read_to_string(project_path("docs/architecture.md")).unwrap();
    let rows = page.lines().skip_while(|line| !line.starts_with("| `src/` |")).skip(2);
    let mut top: Vec<_> = rows.map_while(|row| Some(row.split('`').nth(1)?.trim_end_matches(".rs"))).collect();
    top.reverse();
    let sources = sources();
    for folder in ["runtime", "abi", "profile", "metadata"] {
        assert!(order_of(&sources[&vec![folder.to_owned()]]).is_some(), "{folder} states no order");
    }
    let breaches = breaches(&sources, &top);
    assert!(breaches.is_empty(), "{}", breaches.join("\n"));
}

#[test]
fn a_use_against_the_order_is_found() {
    let breaches_with = |low: &str| {
        let folder = "//! Each part uses only those before it:\n//! - `low`, `high`: two.\npub use high::Item;";
        let files = [("", ""), ("a", folder), ("a/low", low), ("a/high", "use super::low;"), ("b", "use crate::a;")];
        let module = |name: &str| name.split_terminator('/').map(str::to_owned).collect();
        breaches(&files.map(|(name, text)| (module(name), text.to_owned())).into(), &["a", "b"])
    };
    assert!(breaches_with("use std::fmt; // super::high").is_empty());
    for low in ["use super::{\n    high::{self, Other},\n};", "use crate::a::Item;", "fn f() { super::high::g() }"] {
        assert_eq!(breaches_with(low), ["a::low uses a::high"], "{low}");
    }
    assert_eq!(breaches_with("use super::DefinedInTheFolder;"), ["a::low uses a"]);
    assert_eq!(breaches_with("use crate::{b};"), ["a::low uses b"]);
}
