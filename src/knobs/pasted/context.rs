//! What the text before a knob's name makes of it.

/// Words that may stand before an assignment without making a sentence of it.
const COMMANDS: [&str; 17] = [
    "and", "declare", "do", "echo", "else", "env", "exec", "export", "local", "nohup", "readonly", "set", "setenv",
    "setx", "sudo", "then", "time",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Context {
    /// With only a prompt or a time stamp before it, as in the output of `printenv`.
    LineStart,
    /// After cmd's `set`, where a value has spaces without quotes.
    CmdSet,
    Command,
    Unset,
    Sentence,
    Comment,
}

impl Context {
    /// The context of a name that has `lead` between it and the last name or value, or else the start of the line.
    pub fn after(self, lead: &str, is_first: bool, following: &str) -> Self {
        // BenchmarkDotNet describes a job in a line that starts with `//`.
        if lead.ends_with("EnvironmentVariables=") {
            return Self::Command;
        }
        if has_comment(lead, is_first) {
            return Self::Comment;
        }
        let unquoted = lead.trim_end_matches(['"', '\'', '`', '*']);
        let is_quoted_key = lead.ends_with(['"', '\'']) && following.starts_with(['"', '\'']);
        let bare = unquoted.strip_suffix(" (").unwrap_or(unquoted);
        let words = bare.rsplit(['>', ';', '&']).next().unwrap_or(bare).rsplit(' ').filter(|word| !word.is_empty());
        let words = words.map(|word| word.trim_start_matches('@'));
        let last = words.clone().next().unwrap_or_default();
        let is = |command: &str| last.eq_ignore_ascii_case(command);
        if is("unset") || is("-u") || self == Self::Unset && lead.trim().is_empty() || removes_item(lead) {
            Self::Unset
        } else if self == Self::Sentence || !is_quoted_key && is_sentence(words) {
            Self::Sentence
        } else if is("set") {
            Self::CmdSet
        } else if is_first && !is_word(last) && !last.contains('=') {
            Self::LineStart
        } else {
            Self::Command
        }
    }
}

fn has_comment(lead: &str, is_first: bool) -> bool {
    // `#12` is the number of an issue or of a build step.
    let is_hash = |word: &str| word.strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_numeric));
    let is_mark = |word: &str| {
        let command = word.rsplit(['>', '@']).next().unwrap_or(word);
        is_hash(word) || word.starts_with("//") || command.starts_with("::") || command.eq_ignore_ascii_case("rem")
    };
    is_first && lead.trim_start().starts_with(';') || lead.split(' ').any(is_mark)
}

fn removes_item(lead: &str) -> bool {
    let lead = lead.to_ascii_lowercase();
    lead.trim_end_matches('\\').ends_with(" env:") && lead.contains("remove-item")
}

fn is_word(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && word.chars().all(|c| c.is_alphanumeric() || "'.,".contains(c))
}

/// Whether the words before a name, the nearest first, lead up to it as in "it passes with".
fn is_sentence<'a>(words: impl Iterator<Item = &'a str> + Clone) -> bool {
    // In `{ a: b, NAME: 1 }`, the word is the value of another key.
    let mut nearest = words.clone();
    if nearest.next().is_some_and(|word| word.ends_with(',')) && nearest.next().is_some_and(|word| word.ends_with(':'))
    {
        return false;
    }
    // Capitals are a Dockerfile's `ENV`, or a log's `INFO`.
    let is_command = |word: &str| {
        COMMANDS.iter().any(|command| word.eq_ignore_ascii_case(command))
            || word.len() > 1 && word.chars().all(|c| c.is_ascii_uppercase())
    };
    words.take_while(|word| is_word(word)).any(|word| !is_command(word))
}
