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
    // No variable can hold a NUL.
    for (variable, value) in text.split(['\n', '\r', '\0']).flat_map(assignments) {
        if let Some((prefix, name)) = split_variable(variable).filter(|(_, name)| !belongs_to_host(name)) {
            let prefix = PREFIXES[usize::from(!prefix.eq_ignore_ascii_case(PREFIXES[0]))];
            let name = catalog::find_in_any_case(name).map_or(name, |knob| knob.name);
            variables.insert(format!("{prefix}{name}"), value.to_owned());
        }
    }
    Settings::from_variables(variables.into_iter(), warnings)
}

/// The variables that one line sets, with their values. One that it unsets has an empty value.
fn assignments(line: &str) -> Vec<(&str, &str)> {
    let mut found = Vec::new();
    let mut rest = skip_margin(line.trim());
    if let Some(variables) = strip_word(rest, "unset") {
        return variables.split_whitespace().map(|variable| (variable, "")).collect();
    }
    let mut style = Style::Bare;
    loop {
        rest = rest.trim_start_matches([' ', '\t', ';', '&']);
        if let Some(after) = strip_word(rest, "set") {
            (rest, style) = (after, Style::Cmd);
        } else if let Some(after) = ["export", "env", "declare", "-x"].iter().find_map(|word| strip_word(rest, word)) {
            (rest, style) = (after, Style::Shell);
        } else if let Some((variable, value, after)) = assignment(rest, style) {
            found.push((variable, value));
            (rest, style) = (after, Style::Shell);
        } else {
            return found;
        }
    }
}

/// Decides where a value without quotes ends.
#[derive(Clone, Copy)]
enum Style {
    /// After cmd's `set`: at the end of the statement.
    Cmd,
    /// At the first space.
    Shell,
    /// At the start of a line, which is either the output of `printenv` or the start of a command.
    Bare,
}

/// Skips what logs and prompts put before a command: time stamps, `+ `, `$ `, `C:\dir>`, `user@host:dir$ `, bullets.
fn skip_margin(mut line: &str) -> &str {
    loop {
        let (word, after) = line.split_once([' ', '\t']).unwrap_or((line, ""));
        let is_mark = word.chars().all(|c| "+$>*-%|@".contains(c)) || word == "PS";
        let is_time = word.contains(|c: char| c.is_ascii_digit())
            && word.chars().all(|c| c.is_ascii_digit() || "-:./TZ[]".contains(c));
        let is_prompt = word.ends_with('$') && !word.contains('=');
        if word.is_empty() || !(is_mark || is_time || is_prompt) {
            break;
        }
        line = after.trim_start();
    }
    let after_drive_prompt = line.split_once('>').filter(|_| line.get(1..3) == Some(":\\"));
    after_drive_prompt.map_or(line, |(_, command)| command).trim_start_matches(['@', ' '])
}

fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (first, rest) = text.split_at_checked(word.len())?;
    rest.strip_prefix([' ', '\t']).filter(|_| first.eq_ignore_ascii_case(word))
}

/// Splits `NAME=value`, `"NAME=value"` or `$env:NAME = value` off the text that follows it.
fn assignment(text: &str, style: Style) -> Option<(&str, &str, &str)> {
    if let Some((inner, after)) = quoted(text) {
        let (variable, value) = inner.split_once('=')?;
        let is_single = variable.chars().all(is_name_character) && !value.contains('=');
        // Markdown's code marks may hold a whole command.
        return if is_single { Some((variable, value.trim(), after)) } else { unquoted_assignment(&text[1..], style) };
    }
    unquoted_assignment(text, style)
}

fn unquoted_assignment(text: &str, style: Style) -> Option<(&str, &str, &str)> {
    let powershell = text.split_at_checked(5).filter(|(start, _)| start.eq_ignore_ascii_case("$env:"));
    let text = powershell.map_or(text, |(_, rest)| rest);
    let (variable, rest) = text.split_at(text.find(|c| !is_name_character(c))?);
    let rest = match powershell {
        Some(_) => rest.trim_start().strip_prefix('=')?.trim_start(),
        None => rest.strip_prefix('=')?,
    };
    if let Some((value, after)) = quoted(rest) {
        return Some((variable, value, after));
    }
    let ends: &[char] = match style {
        Style::Cmd => &['&'],
        Style::Bare if is_printed_list(variable, rest) => &[],
        Style::Bare | Style::Shell => &[' ', '\t', ';', '&'],
    };
    let (value, after) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
    Some((variable, value.trim().trim_end_matches('`'), after))
}

fn is_name_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn quoted(text: &str) -> Option<(&str, &str)> {
    let quote = text.chars().next().filter(|c| "\"'`".contains(*c))?;
    text[1..].split_once(quote)
}

/// Whether all of `rest` is the value of a knob that takes a list, and no command follows the first word.
fn is_printed_list(variable: &str, rest: &str) -> bool {
    use catalog::Kind::{Faults, Methods, Names, Range};
    let knob = split_variable(variable).and_then(|(_, name)| catalog::find_in_any_case(name));
    let is_command = |word: &str| {
        let has_file = [".dll", ".exe", ".il", ".sh"].iter().any(|extension| word.ends_with(extension));
        has_file || word.contains(['=', '/', '\\', '#', ';', '&']) || ["dotnet", "corerun", "osrjit"].contains(&word)
    };
    knob.is_some_and(|knob| matches!(knob.kind, Range | Methods | Names | Faults)) && !rest.split(' ').any(is_command)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::knobs::Random;

    /// Each of these sets `JitStress=2` and `OSR_HitLimit=1`, and nothing else.
    const FORMS: [&str; 12] = [
        "set COMPlus_JitStress=2 \r\nSET \"complus_osr_hitlimit=1\"\r\nrem set COMPlus_GCStress=1\r\n",
        "D:\\a\\1>set DOTNET_JitStress=2&& set DOTNET_OSR_HitLimit=1&& run.cmd\n:: set DOTNET_GCStress=1",
        "export DOTNET_JitStress='2' DOTNET_OSR_HitLimit=\"1\" # DOTNET_GCStress=1\n# export DOTNET_GCStress=1",
        "declare -x DOTNET_JitStress=\"2\"\ndeclare -x DOTNET_ROOT=\"/opt\"\ndeclare -x DOTNET_OSR_HitLimit=\"1\"",
        "PS C:\\src> $env:DOTNET_JitStress = '2'; $Env:DOTNET_OSR_HitLimit=1",
        "me@box:~/src$ LANG=C DOTNET_JitStress=2 \\\n  DOTNET_OSR_HitLimit=1 corerun a.dll DOTNET_GCStress=1",
        "2031-05-06T07:08:09.123Z + export DOTNET_JitStress=2\n[07:08:10] env DOTNET_OSR_HitLimit=1 ./run",
        "- `DOTNET_JitStress=2`\n> DOTNET_OSR_HitLimit=1\nIt passes with DOTNET_GCStress=1.",
        "DOTNET_JitStress=1\nDOTNET_GCStress=1\nDOTNET_JitStress=2\nset DOTNET_GCStress=\nDOTNET_OSR_HitLimit=1",
        "\u{feff}DOTNET_JitStress=2\rDOTNET_OSR_HitLimit=1",
        "\t@set DOTNET_JitStress=2\n\tCOMPlus_OSR_HitLimit=1\t",
        "export DOTNET_GCStress=1 DOTNET_JitStress=2\nunset DOTNET_GCStress\nexport DOTNET_OSR_HitLimit=1",
    ];

    fn settings_in(text: impl AsRef<[u8]>) -> String {
        parse(text.as_ref(), &mut Vec::new()).to_string()
    }

    #[test]
    fn every_shell_and_encoding_gives_the_same_settings() {
        for form in FORMS {
            let units = || "\u{feff}".encode_utf16().chain(form.trim_start_matches('\u{feff}').encode_utf16());
            let little = units().flat_map(u16::to_le_bytes).collect();
            let big = units().flat_map(u16::to_be_bytes).collect();
            for bytes in [form.as_bytes().to_vec(), little, big] {
                assert_eq!(settings_in(bytes), "DOTNET_JitStress=2 DOTNET_OSR_HitLimit=1", "{form}");
            }
        }
    }

    #[test]
    fn a_value_has_spaces_where_its_shell_allows_them() {
        let expected = "DOTNET_JitStressModeNames='STRESS_A STRESS_B'";
        for start in ["set ", ""] {
            assert_eq!(settings_in(format!("{start}DOTNET_JitStressModeNames=STRESS_A STRESS_B")), expected);
        }
        assert_eq!(settings_in(format!("export {expected}")), expected);
        assert_eq!(
            settings_in("set DOTNET_JitStdOutFile=C:\\my logs\\jit"),
            r#"DOTNET_JitStdOutFile="C:\\my logs\\jit""#
        );
        for command in ["./corerun a.dll", "dotnet a.dll", "dotnet run"] {
            assert_eq!(settings_in(format!("DOTNET_JitDisasm=Main {command}")), "DOTNET_JitDisasm=Main");
        }
    }

    /// `OSRJIT_MUTATIONS` asks for a longer run.
    #[test]
    fn mutated_files_give_settings_that_read_back_the_same() {
        let rounds = std::env::var("OSRJIT_MUTATIONS").map_or(5000, |count| count.parse().unwrap());
        let values =
            ["0x", "-", "ffffffffff", "1-", "*", "a!b:c(", "é", "\0", "\"", "'", "=", " ", "$env:", "\u{feff}"];
        for seed in 0..rounds {
            let random = &mut Random::new(seed);
            let mut bytes = random.pick(&FORMS).replace("JitStress", random.pick(catalog::KNOBS).name).into_bytes();
            for _ in 0..=random.below(6) {
                let start = random.below(bytes.len());
                let end = bytes.len().min(start + random.below(4));
                let byte = [random.next_u64() as u8];
                let choices = [&byte, random.pick(&values).as_bytes(), random.pick(&FORMS).as_bytes(), &[]];
                bytes.splice(start..end, random.pick(&choices).iter().copied());
            }
            let settings = parse(&bytes, &mut Vec::new());
            settings.to_knobs();
            assert!(settings.mistakes().len() <= settings.iter().count(), "seed {seed}");
            let plain: Settings = settings.iter().filter(|(_, value)| !value.contains(['\'', '"'])).collect();
            let script: String =
                plain.iter().map(|(name, value)| format!("export DOTNET_{name}='{value}'\n")).collect();
            assert_eq!(parse(script.as_bytes(), &mut Vec::new()), plain, "seed {seed}");
        }
    }
}
