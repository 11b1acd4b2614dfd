//! Settings as people have them: a CI log, a bug report, a script, a project file, YAML, JSON or a Dockerfile.
//!
//! No format is recognized. One rule serves them all: a knob's name and the value that follows it are a setting,
//! unless they stand in a comment or a sentence. `context` judges what precedes a name, and `value` what follows it.

mod context;
mod plain;
#[cfg(test)]
mod tests;
mod value;

use super::settings::{PREFIXES, belongs_to_host, split_variable};
use super::{Settings, catalog};
use context::Context;
use std::collections::BTreeMap;

/// A knob's name in the text.
struct Mention<'a> {
    /// With its prefix, both in the right case.
    variable: String,
    /// Empty if the knob is unset.
    value: Option<&'a str>,
    line: usize,
    is_in_sentence: bool,
}

/// Finds the settings in a file's bytes. Names match in any case, as on Windows; a later value replaces an earlier one.
pub fn parse(bytes: &[u8], warnings: &mut Vec<String>) -> Settings {
    let text = plain::text_of(bytes);
    // By variable, so that a long log gives one warning for each.
    let (mut taken, mut conflicts, mut passed_over) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
    for Mention { variable, value, line, is_in_sentence } in mentions(&text) {
        let (list, warning) = match (value, is_in_sentence) {
            (None | Some(""), true) => continue,
            (None, false) => (&mut passed_over, format!("{variable} is not taken, as line {line} gives it no value")),
            (Some(value), true) => (
                &mut passed_over,
                format!("{variable}={value} is not taken, as line {line} only mentions it in a sentence"),
            ),
            (Some(value), false) => match taken.insert(variable.clone(), (value, line)) {
                Some((earlier, earlier_line)) if earlier != value && !earlier.is_empty() && !value.is_empty() => {
                    let both = format!("{earlier} on line {earlier_line} and {value} on line {line}");
                    (&mut conflicts, format!("{variable} has two values, {both}; the later one wins"))
                }
                _ => continue,
            },
        };
        list.insert(variable, warning);
    }
    let is_taken = |name: &str| PREFIXES.iter().any(|prefix| taken.contains_key(&format!("{prefix}{name}")));
    passed_over.retain(|variable, _| !split_variable(variable).is_some_and(|(_, name)| is_taken(name)));
    warnings.extend(conflicts.into_values().chain(passed_over.into_values()));
    Settings::from_variables(taken.into_iter().map(|(variable, (value, _))| (variable, value.to_owned())), warnings)
}

fn mentions(text: &str) -> Vec<Mention<'_>> {
    let mut found = Vec::new();
    let mut line_start = 0;
    for (number, line) in (1..).zip(text.split('\n')) {
        // Where the last value ended, and where the search for a name goes on.
        let (mut taken, mut searched) = (0, 0);
        let mut context = Context::LineStart;
        while let Some((start, end)) = next_name(line, searched) {
            searched = end;
            let Some((variable, kind)) = knob_named(&line[start..end]) else { continue };
            let place =
                value::Place { text, name: line_start + start..line_start + end, line_end: line_start + line.len() };
            context = context.after(&line[taken..start], taken == 0, &line[end..]);
            let (value, value_end) = match context {
                Context::Comment => break,
                Context::Unset => (Some(""), end),
                _ => place.value(kind, context).map_or((None, end), |(value, end)| (Some(value), end - line_start)),
            };
            (taken, searched) = (value_end, value_end);
            let is_in_sentence = context == Context::Sentence;
            found.push(Mention { variable, value, line: number, is_in_sentence });
        }
        line_start += line.len() + 1;
    }
    found
}

fn is_name_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// The next whole word that is neither a part of a path, nor a use of a variable, nor a closing tag.
fn next_name(line: &str, mut from: usize) -> Option<(usize, usize)> {
    loop {
        let start = from + line[from..].find(is_name_character)?;
        from = line[start..].find(|c| !is_name_character(c)).map_or(line.len(), |length| start + length);
        if !(line[..start].ends_with(['$', '%', '/']) || line[..start].ends_with("${")) {
            return Some((start, from));
        }
    }
}

/// The variable that `word` stands for, and the kind of its value if osrjit has the knob.
fn knob_named(word: &str) -> Option<(String, Option<catalog::Kind>)> {
    let (prefix, name) = split_variable(word).filter(|(_, name)| !belongs_to_host(name))?;
    let knob = catalog::find_in_any_case(name);
    // Build files have keys of their own, such as `dotnet_version`.
    if prefix == "dotnet_" && catalog::nearest(name, catalog::KNOBS.iter().map(|knob| knob.name)).is_none() {
        return None;
    }
    let prefix = PREFIXES[usize::from(!prefix.eq_ignore_ascii_case(PREFIXES[0]))];
    Some((format!("{prefix}{}", knob.map_or(name, |knob| knob.name)), knob.map(|knob| knob.kind)))
}
