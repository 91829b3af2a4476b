//! The layout that docs/architecture.md describes, read off the source.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. Each module imports only those before it.
const LAYERS: &str = "fuzz tasks rules metrics sheets store limiter room cluster session http bench cli \
    party server games client_types lib main";
/// What may know that the bundled games exist. The rest is the runtime.
const ABOVE_THE_RUNTIME: [&str; 4] = ["games", "client_types", "lib", "main"];
/// With the names of the games' folders, these belong in no name, comment or message of the runtime.
const WORDS_OF_GAMES: &str = "ballgame ballplayer batter batting card deck dugout inning lahman lineup pitcher roster season";

struct Source {
    /// Such as `["store", "kits"]`, for `src/store/kits/mod.rs`.
    module: Vec<String>,
    file: PathBuf,
    text: String,
}

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn sources(path: PathBuf) -> Vec<Source> {
    if path.is_dir() {
        return entries(&path).flat_map(sources).collect();
    }
    if !path.extension().is_some_and(|kind| kind == "rs" || kind == "sql") {
        return Vec::new();
    }
    let file = path.strip_prefix(src()).unwrap().to_owned();
    let names = file.with_extension("");
    let names = names.iter().map(|name| name.to_str().unwrap().to_owned());
    let module = names.filter(|name| name != "mod").collect();
    vec![Source { module, file, text: fs::read_to_string(path).unwrap() }]
}

fn games() -> Vec<String> {
    let folders = entries(&src().join("games")).filter(|path| path.is_dir());
    folders.map(|folder| folder.file_name().unwrap().to_str().unwrap().to_owned()).collect()
}

/// In lower case, and split at `_` and before capitals too.
fn words(line: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in line.chars() {
        if letter.is_uppercase() && last.is_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
        last = letter;
    }
    spaced.split_whitespace().map(String::from).collect()
}

/// The first name of a path, or of each path in `{a::b, c::{d, e}}`.
fn first_names(path: &str) -> Vec<&str> {
    fn name(text: &str) -> &str {
        text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
    }
    let (mut names, mut depth) = (vec![name(path)], 0);
    for (at, mark) in path.char_indices() {
        depth += i32::from(mark == '{') - i32::from(mark == '}');
        match (depth, mark) {
            (0, _) => break,
            (1, '{' | ',') => names.push(name(&path[at + 1..])),
            _ => {}
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

impl Source {
    /// The lines that have one of these words, or its plural.
    fn lines_with(&self, banned: &[&str]) -> Vec<String> {
        let is_banned = |word: &String| banned.contains(&word.strip_suffix('s').unwrap_or(word));
        let lines = self.text.lines().zip(1..);
        let found = lines.filter(|(line, _)| words(line).iter().any(is_banned));
        found.map(|(line, number)| format!("{}:{number}: {line}", self.file.display())).collect()
    }

    /// What it takes from the crate's root, by `crate::` or by enough `super::`.
    fn imports(&self) -> Vec<String> {
        let code = Vec::from_iter(self.text.lines().filter(|line| !line.trim().starts_with("//")));
        let code = code.join("\n");
        // In a file's own `mod tests`, the root is one step further.
        let (outer, inner) = code.split_once("mod tests {").unwrap_or((&code, ""));
        let mut names = Vec::new();
        for (code, depth) in [(outer, self.module.len()), (inner, self.module.len() + 1)] {
            for root in ["crate::".to_owned(), "super::".repeat(depth)] {
                names.extend(code.split(&root).skip(1).flat_map(first_names).map(String::from));
            }
        }
        names
    }
}

#[track_caller]
fn assert_none(faults: impl Iterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_runtime_names_no_bundled_game() {
    let games = games();
    let banned = Vec::from_iter(games.iter().map(String::as_str).chain(WORDS_OF_GAMES.split(' ')));
    let mut runtime = sources(src());
    runtime.retain(|source| !ABOVE_THE_RUNTIME.contains(&&*source.module[0]));
    assert!(!games.is_empty() && !runtime.is_empty());
    assert_none(runtime.iter().flat_map(|source| source.lines_with(&banned)));
}

#[test]
fn no_game_names_another() {
    let games = games();
    for game in &games {
        let others =
            Vec::from_iter(games.iter().filter(|other| *other != game).map(String::as_str));
        let own = sources(src().join("games").join(game));
        assert_none(own.iter().flat_map(|source| source.lines_with(&others)));
    }
}

#[test]
fn top_level_modules_import_one_way() {
    let layer = |name: &str| LAYERS.split(' ').position(|layer| layer == name);
    for source in sources(src()) {
        let own = layer(&source.module[0]);
        assert!(own.is_some(), "{} needs a place in LAYERS", source.module[0]);
        // Whatever is not a module is one of the public items of lib.rs.
        let upward = source.imports().into_iter().filter(|name| layer(name).or(layer("lib")) > own);
        assert_none(upward.map(|name| format!("{} imports {name}", source.file.display())));
    }
}

#[test]
fn imports_and_words_are_found_however_they_are_written() {
    let text = "use crate::{a::{b, c}, d};\nuse super::near;\nlet _ = super::super::e::TopCARDS;";
    let module = vec!["room".into(), "actor".into()];
    let source = Source { module, file: "actor.rs".into(), text: text.into() };
    assert_eq!(source.imports(), ["a", "d", "e"]);
    assert_eq!(source.lines_with(&["card", "ear"]).len(), 1);
}
