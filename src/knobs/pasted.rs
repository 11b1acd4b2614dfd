//! Settings as people paste them: a CI log, a bug report, or a script for cmd, bash or PowerShell.
//!
//! An assignment counts where a shell would take it for one: at the start of a line or statement, after
//! `set`, `export` or `env`, or after another assignment. One that prose or a comment mentions does not.

use super::settings::{PREFIXES, belongs_to_host, split_variable};
use super::{Settings, catalog};
use std::collections::BTreeMap;

/// Finds the settings in a file's bytes. Names match in any case, as on Windows; a later value replaces an earlier one.
pub fn parse(bytes: &[u8], warnings: &mut Vec<String>) -> Settings {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    let mut variables = BTreeMap::new();
    for (variable, value) in text.split(['\n', '\r']).flat_map(assignments) {
        let Some((prefix, name)) = split_variable(variable).filter(|(_, name)| !belongs_to_host(name)) else {
            continue;
        };
        let prefix = PREFIXES[usize::from(!prefix.eq_ignore_ascii_case(PREFIXES[0]))];
        let name = catalog::find_in_any_case(name).map_or(name, |knob| knob.name);
        variables.insert(format!("{prefix}{name}"), value.to_owned());
    }
    Settings::from_variables(variables.into_iter(), warnings)
}

/// The variables that one line sets, with their values.
fn assignments(line: &str) -> Vec<(&str, &str)> {
    let mut found = Vec::new();
    let mut rest = skip_margin(line.trim());
    // cmd's `set`, like a line of `printenv`, has one value that may hold spaces.
    let mut is_cmd = false;
    loop {
        rest = rest.trim_start_matches([' ', '\t', ';', '&']);
        if let Some(after) = strip_word(rest, "set") {
            (rest, is_cmd) = (after, true);
        } else if let Some(after) = ["export", "env", "declare", "-x"].iter().find_map(|word| strip_word(rest, word)) {
            rest = after;
        } else if let Some((variable, value, after)) = assignment(rest, is_cmd || found.is_empty()) {
            found.push((variable, value));
            rest = after;
        } else {
            return found;
        }
    }
}

/// Skips what logs and prompts put before a command: time stamps, `+ `, `$ `, `C:\dir>`, `user@host:dir$ `, bullets.
fn skip_margin(mut line: &str) -> &str {
    loop {
        let (word, after) = line.split_once([' ', '\t']).unwrap_or((line, ""));
        let is_mark = word.chars().all(|c| "+$>*-%|@".contains(c)) || word == "PS";
        let is_time = word.contains(':') && word.chars().all(|c| c.is_ascii_digit() || "-:.TZ[]".contains(c));
        let is_date = word.len() == 10 && word.chars().all(|c| c.is_ascii_digit() || c == '-');
        let is_prompt = word.ends_with('$') && !word.contains('=');
        line = if !word.is_empty() && (is_mark || is_time || is_date || is_prompt) {
            after.trim_start()
        } else if let Some((_, command)) = line.split_once('>').filter(|_| line.get(1..3) == Some(":\\")) {
            command.trim_start()
        } else {
            return line.trim_start_matches('@');
        };
    }
}

fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.split_once([' ', '\t']).filter(|(first, _)| first.eq_ignore_ascii_case(word)).map(|(_, rest)| rest)
}

/// Splits `NAME=value`, `"NAME=value"` or `$env:NAME = value` off the text that follows it.
fn assignment(text: &str, may_have_spaces: bool) -> Option<(&str, &str, &str)> {
    if let Some((inner, after)) = quoted(text) {
        let (variable, value) = inner.split_once('=')?;
        return variable.chars().all(is_name_character).then_some((variable, value.trim(), after));
    }
    let powershell = text.split_at_checked(5).filter(|(start, _)| start.eq_ignore_ascii_case("$env:"));
    let text = powershell.map_or(text, |(_, rest)| rest);
    let (variable, rest) = text.split_at(text.find(|c| !is_name_character(c))?);
    let rest =
        if powershell.is_some() { rest.trim_start().strip_prefix('=')?.trim_start() } else { rest.strip_prefix('=')? };
    if let Some((value, after)) = quoted(rest) {
        return Some((variable, value, after));
    }
    let statement = rest.split([';', '&', '#']).next().unwrap_or_default();
    let is_whole = may_have_spaces && takes_list(variable) && !statement.contains(['=', '/', '\\']);
    let end = if is_whole { statement.len() } else { statement.find([' ', '\t']).unwrap_or(statement.len()) };
    Some((variable, rest[..end].trim(), &rest[end..]))
}

fn is_name_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn quoted(text: &str) -> Option<(&str, &str)> {
    let quote = text.chars().next().filter(|c| "\"'".contains(*c))?;
    text[1..].split_once(quote)
}

fn takes_list(variable: &str) -> bool {
    use catalog::Kind::{Faults, Methods, Names, Range};
    let knob = split_variable(variable).and_then(|(_, name)| catalog::find_in_any_case(name));
    knob.is_some_and(|knob| matches!(knob.kind, Range | Methods | Names | Faults))
}
