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

/// A knob's name in the text, with its value. One that is unset has an empty value.
struct Mention<'a> {
    /// With its prefix, both in the right case.
    variable: String,
    value: &'a str,
    line: usize,
    is_in_sentence: bool,
}

/// Finds the settings in a file's bytes. Names match in any case, as on Windows; a later value replaces an earlier one.
pub fn parse(bytes: &[u8], warnings: &mut Vec<String>) -> Settings {
    let text = plain::text_of(bytes);
    let (mut taken, mut in_sentences) = (BTreeMap::new(), BTreeMap::new());
    let mut conflicts = BTreeMap::new();
    let mentions = mentions(&text);
    for mention in &mentions {
        let Mention { variable, value, line, .. } = mention;
        if mention.is_in_sentence {
            in_sentences.insert(variable, mention);
        } else if let Some(earlier) = taken.insert(variable, mention)
            && earlier.value != *value
            && !(earlier.value.is_empty() || value.is_empty())
        {
            let both = format!("{} on line {} and {value} on line {line}", earlier.value, earlier.line);
            conflicts.insert(variable, format!("{variable} has two values, {both}; the later one wins"));
        }
    }
    warnings.extend(conflicts.into_values());
    let variables = taken.into_values().map(|mention| (mention.variable.clone(), mention.value.to_owned()));
    let settings = Settings::from_variables(variables, warnings);

    for Mention { variable, value, line, .. } in in_sentences.into_values() {
        if !value.is_empty() && split_variable(variable).is_some_and(|(_, name)| settings.get(name).is_none()) {
            warnings.push(format!("{variable}={value} is not taken, as line {line} only mentions it in a sentence"));
        }
    }
    settings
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
            found.extend(value.map(|value| Mention { variable, value, line: number, is_in_sentence }));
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
