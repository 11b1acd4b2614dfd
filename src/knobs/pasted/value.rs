//! The value that goes with a knob's name: what separates the two, and where the value ends.

use super::context::Context;
use super::{is_name_character, split_variable};
use crate::knobs::catalog::Kind;
use crate::knobs::value::split_hex_digits;
use std::ops::Range;

const QUOTES: [char; 3] = ['"', '\'', '`'];
/// How far from a name its `value` key is looked for.
const MOST_RECORD_BYTES: usize = 500;

/// Where a knob's name stands.
pub struct Place<'a> {
    pub text: &'a str,
    pub name: Range<usize>,
    pub line_end: usize,
}

impl<'a> Place<'a> {
    /// The value, and where in the line the search for the next name goes on.
    pub fn value(&self, kind: Option<Kind>, context: Context) -> Option<(&'a str, usize)> {
        let (before, rest) = (&self.text[..self.name.start], &self.text[self.name.end..self.line_end]);
        if is_named_by_key(before) && !rest.starts_with('=') {
            return self.value_in_record(kind).map(|value| (value, self.name.end));
        }
        let opening = before.chars().next_back().filter(|c| QUOTES.contains(c));
        let (value, after) = match opening {
            Some(quote) if rest.starts_with('=') => {
                within_quotes(&rest[1..], quote).or_else(|| separated(rest, kind, context))
            }
            _ => separated(rest, kind, context),
        }?;
        Some((value, self.line_end - after.len()))
    }

    /// The `value` of an XML element, a JSON object or an item of a YAML list, before or after its `name`.
    fn value_in_record(&self, kind: Option<Kind>) -> Option<&'a str> {
        let from = self.text.floor_char_boundary(self.name.start.saturating_sub(MOST_RECORD_BYTES));
        let to = self.text.floor_char_boundary(self.name.end + MOST_RECORD_BYTES);
        let (before, after) = (&self.text[from..self.name.start], &self.text[self.name.end..to]);
        let start = ["<", "{", "\n- ", " - "].iter().filter_map(|mark| before.rfind(mark)).max().unwrap_or(0);
        let end =
            ["/>", "</", "}", "\n- ", " - "].iter().filter_map(|mark| after.find(mark)).min().unwrap_or(after.len());
        let record = self.text[from + start..self.name.end + end].to_ascii_lowercase();
        record.match_indices("value").find_map(|(at, key)| {
            let rest = self.text[from + start + at + key.len()..].split('\n').next()?;
            let is_key = !record[..at].ends_with(is_name_character)
                && rest.trim_start_matches(['"', '\'', ' ']).starts_with(['=', ':', '>']);
            Some(separated(rest, kind, Context::Command).filter(|_| is_key)?.0)
        })
    }
}

/// Whether the name is itself the value of a key, as in `Include="NAME"` or `name: NAME`.
fn is_named_by_key(before: &str) -> bool {
    let Some(key) = before.trim_end_matches(['"', '\'', ' ']).strip_suffix(['=', ':']) else { return false };
    let key = key.trim_end_matches(['"', '\'', ' ']).rsplit(|c| !is_name_character(c)).next().unwrap_or_default();
    ["include", "name", "key"].iter().any(|known| key.eq_ignore_ascii_case(known))
}

/// The value of `"NAME=value"`, unless the quotes hold more assignments, or a whole command.
fn within_quotes(rest: &str, quote: char) -> Option<(&str, &str)> {
    let (value, after) = rest.split_once(quote)?;
    let is_alone = !value.contains(['=', '"', '\'']) && !value.split(' ').skip(1).any(is_command);
    is_alone.then(|| (value.trim(), after))
}

/// The value in the text that follows a name, and the text after it.
fn separated(rest: &str, kind: Option<Kind>, context: Context) -> Option<(&str, &str)> {
    // A quoted key, an index as in `env["NAME"]`, or Markdown's marks.
    let closed = rest.trim_start_matches(['"', '\'', '`', ']', '}', '*']);
    let spaced = closed.trim_start();
    let is_text = kind.is_some_and(|kind| !kind.is_number());
    let after_any = |marks: &[&str]| marks.iter().find_map(|mark| spaced.strip_prefix(mark)).map(str::trim_start);
    if spaced.starts_with("==") {
        None
    } else if let Some(value) = rest.strip_prefix('=') {
        Some(shell_value(value, kind, context))
    } else if let Some(value) = after_any(&["=>", ":=", "=", ":", ">"]) {
        // In "NAME: this one is odd", a sentence goes on.
        quoted(value).or(Some(unquoted(value, is_text))
            .filter(|(value, after)| !value.is_empty() && (value.starts_with(char::is_numeric) || is_last_word(after))))
    } else if let Some(cell) = after_any(&[",", ";", "|"]) {
        // The next cell or argument may as well be the next item of a list.
        let is_value =
            |value: &str| is_number(value) || is_text && cell.starts_with(QUOTES) && split_variable(value).is_none();
        Some(quoted(cell).unwrap_or_else(|| unquoted(cell, false)))
            .filter(|(value, after)| is_value(value) && is_last_word(after))
    } else if spaced.len() < closed.len() {
        // Only a command such as `ENV` or `setx` makes a value of any words.
        let takes_words = is_text && context == Context::Command;
        let (value, after) = quoted(spaced).unwrap_or_else(|| words_before_command(spaced, takes_words));
        (!value.is_empty() && (takes_words || is_number(value) && is_last_word(after))).then_some((value, after))
    } else {
        None
    }
}

/// What follows `NAME=`.
fn shell_value(text: &str, kind: Option<Kind>, context: Context) -> (&str, &str) {
    // To a shell `NAME= 1` is empty, but nobody runs a command called `1`.
    let text = Some(text.trim_start()).filter(|number| number.starts_with(char::is_numeric)).unwrap_or(text);
    quoted(text).unwrap_or_else(|| match context {
        Context::CmdSet => unquoted(text, !kind.is_some_and(Kind::is_number)),
        Context::LineStart => words_before_command(text, kind.is_some_and(Kind::is_list)),
        _ => unquoted(text, false),
    })
}

/// All the words if there may be several, but only the first if a command follows it.
fn words_before_command(text: &str, has_spaces: bool) -> (&str, &str) {
    let (all, _) = unquoted(text, has_spaces);
    unquoted(text, has_spaces && !all.split(' ').any(is_command))
}

fn is_number(value: &str) -> bool {
    let (digits, rest) = split_hex_digits(value.trim_start_matches('-'));
    !digits.is_empty() && rest.is_empty()
}

fn is_last_word(after: &str) -> bool {
    !after.trim_start().starts_with(char::is_alphabetic)
}

fn quoted(text: &str) -> Option<(&str, &str)> {
    let quote = text.chars().next().filter(|c| QUOTES.contains(c))?;
    text[1..].split_once(quote)
}

/// A value ends where the syntax around it goes on: at a mark, a bracket that it did not open, or the next key.
fn unquoted(text: &str, has_spaces: bool) -> (&str, &str) {
    let mut depth = 0;
    let end = text.char_indices().find(|&(at, c)| {
        let next = &text[at + c.len_utf8()..];
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ')' | ']' | '}' | ';' | '&' | '|' | '"' | '\'' => return true,
            // Not in a name such as `<Module>`.
            '<' => return next.starts_with('/'),
            // Within a word it belongs to the name of a generic class.
            '`' => return !next.starts_with(char::is_numeric),
            ',' => return depth == 0 && (next.trim().is_empty() || starts_with_key(next)),
            // A placeholder such as `${{ matrix.level }}` stays whole, for its warning.
            ' ' => return depth == 0 && (!has_spaces || next.starts_with('#') || starts_with_key(next)),
            _ => {}
        }
        false
    });
    let (value, after) = text.split_at(end.map_or(text.len(), |(at, _)| at));
    let value = value.trim();
    let number = value.trim_end_matches([',', '.', '\\', '*']);
    let value = if !number.is_empty() && number.chars().all(|c| c.is_ascii_digit()) { number } else { value };
    (if value == "$null" { "" } else { value }, after)
}

fn starts_with_key(text: &str) -> bool {
    let text = text.strip_prefix(' ').unwrap_or(text).trim_start_matches(QUOTES);
    let rest = text.trim_start_matches(is_name_character);
    let is_knob = split_variable(text).is_some();
    let rest = rest.trim_start_matches(QUOTES);
    !text.is_empty()
        && (is_knob || text.starts_with(is_name_character) && (rest.starts_with('=') || rest.starts_with(": ")))
}

fn is_command(word: &str) -> bool {
    let has_file = [".dll", ".exe", ".il", ".sh"].iter().any(|extension| word.ends_with(extension));
    has_file || word.contains(['/', '\\']) || ["dotnet", "corerun", "osrjit"].contains(&word)
}
