//! Knobs as text, before they are typed: gathered from the environment, a scenario or a file, and checked.

use super::catalog::{self, KNOBS, Kind, Knob};
use super::value::{self, Value, Verdict};
use super::{Decimal, HashRange, Knobs};
use std::collections::BTreeMap;
use std::fmt;

pub(super) const PREFIXES: [&str; 2] = ["DOTNET_", "COMPlus_"];

/// Values by knob name. Names that osrjit does not know are kept, as another runtime may know them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    values: BTreeMap<String, String>,
}

/// Splits a variable's name into its prefix, in whatever case it has, and the knob's name.
pub(super) fn split_variable(variable: &str) -> Option<(&str, &str)> {
    PREFIXES.iter().find_map(|prefix| {
        variable.split_at_checked(prefix.len()).filter(|(start, _)| start.eq_ignore_ascii_case(prefix))
    })
}

/// The .NET host and SDK spell their variables in capitals (`DOTNET_ROOT`), as few knobs are.
pub(super) fn belongs_to_host(name: &str) -> bool {
    let in_capitals = !name.contains(|c: char| c.is_ascii_lowercase());
    let of_diagnostics = name.starts_with("EnableDiagnostics");
    (in_capitals || of_diagnostics) && catalog::find_in_any_case(name).is_none()
}

impl Settings {
    /// Whether this environment variable sets a knob, or was meant to.
    pub fn is_knob_variable(variable: &str) -> bool {
        split_variable(variable).is_some_and(|(_, name)| !belongs_to_host(name))
    }

    pub fn from_environment(warnings: &mut Vec<String>) -> Self {
        let variables = std::env::vars_os().filter_map(|(variable, value)| {
            let variable = variable.into_string().ok().filter(|variable| Self::is_knob_variable(variable))?;
            Some((variable, value.to_string_lossy().into_owned()))
        });
        Self::from_variables(variables, warnings)
    }

    /// Takes variables as .NET does on Linux: case matters, an empty value is unset, and `DOTNET_` wins.
    pub(super) fn from_variables(
        variables: impl Iterator<Item = (String, String)>,
        warnings: &mut Vec<String>,
    ) -> Self {
        let (mut dotnet, mut complus) = (Self::default(), Self::default());
        for (variable, value) in variables.filter(|(_, value)| !value.is_empty()) {
            let Some((prefix, name)) = split_variable(&variable) else { continue };
            let is_dotnet = prefix.eq_ignore_ascii_case(PREFIXES[0]);
            let right_prefix = PREFIXES[usize::from(!is_dotnet)];
            let right_name = catalog::find_in_any_case(name).map_or(name, |knob| knob.name);
            if (prefix, name) != (right_prefix, right_name) {
                warnings.push(format!("{variable} is ignored, as case matters here: write {right_prefix}{right_name}"));
            } else {
                if is_dotnet { &mut dotnet } else { &mut complus }.set(name, value);
            }
        }
        for (name, hidden) in complus.iter() {
            if let Some(value) = dotnet.get(name).filter(|value| *value != hidden) {
                warnings.push(format!("DOTNET_{name}={value} conflicts with COMPlus_{name}={hidden}; DOTNET_ wins"));
            }
        }
        complus.overridden_by(&dotnet)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    /// Whether a flag whose default is off is turned on.
    pub fn is_on(&self, name: &str) -> bool {
        self.get(name).and_then(bool::parse) == Some(true)
    }

    /// The methods that a range knob selects. Unset, it selects all.
    pub fn hash_range(&self, name: &str) -> HashRange {
        self.get(name).and_then(HashRange::parse).unwrap_or(HashRange::ALL)
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.values.insert(name.to_owned(), value.to_string());
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.values.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    #[must_use]
    pub fn with(&self, name: &str, value: impl ToString) -> Self {
        let mut settings = self.clone();
        settings.set(name, value);
        settings
    }

    #[must_use]
    pub fn overridden_by(&self, stronger: &Self) -> Self {
        self.iter().chain(stronger.iter()).collect()
    }

    /// One warning for each setting that will not do what it seems to.
    pub fn mistakes(&self) -> Vec<String> {
        self.iter().filter_map(|(name, text)| mistake(name, text)).collect()
    }

    /// The value that a knob is set to, as it was understood.
    pub fn effective(&self, knob: &Knob) -> Option<String> {
        let text = self.get(knob.name).filter(|text| !matches!(value::judge(knob, text), Verdict::Malformed(_)))?;
        let number = match knob.kind {
            Kind::Flag => bool::parse(text)?.into(),
            Kind::U32 => u32::parse(text)?.into(),
            Kind::I32 => i32::parse(text)?.into(),
            Kind::U64 => i128::from(u64::parse(text)?),
            Kind::Decimal => return Some(Decimal::parse(text)?.0.to_string()),
            _ => return Some(text.to_owned()),
        };
        let sign = if number < 0 { "-" } else { "" };
        Some(if number.abs() < 10 { number.to_string() } else { format!("{sign}{:#x}", number.abs()) })
    }

    /// The typed values. A malformed one leaves its knob at the default.
    pub fn to_knobs(&self) -> Knobs {
        let well_formed = self.values.iter().filter(|(name, text)| {
            catalog::find(name).is_some_and(|knob| !matches!(value::judge(knob, text), Verdict::Malformed(_)))
        });
        envy::from_iter(well_formed.map(|(name, text)| (name.clone(), text.clone())))
            .expect("a value that is not malformed can be read")
    }

    /// `DOTNET_Name=value` for each setting, quoted for a shell.
    pub fn assignments(&self) -> impl Iterator<Item = String> {
        self.iter().map(|(name, value)| format!("DOTNET_{name}={}", shlex::try_quote(value).unwrap_or_default()))
    }
}

fn mistake(name: &str, text: &str) -> Option<String> {
    let Some(knob) = catalog::find(name) else {
        return Some(match catalog::nearest(name, KNOBS.iter().map(|knob| knob.name)) {
            Some(meant) => format!("{name} is not a knob; did you mean {meant}?"),
            None => format!("{name} is not a knob of osrjit and has no effect here; `osrjit knobs` lists them"),
        });
    };
    if let Some(reason) = knob.no_effect {
        return Some(format!("{name} has no effect here: {reason}"));
    }
    match value::judge(knob, text) {
        Verdict::Fine => None,
        Verdict::Surprising(problem) => Some(format!("{name}={text} {problem}")),
        Verdict::Malformed(problem) => Some(format!("{name}={text} {problem}. The default, {}, stays", knob.default)),
    }
}

impl<N: ToString, V: ToString> FromIterator<(N, V)> for Settings {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(pairs: I) -> Self {
        Self { values: pairs.into_iter().map(|(name, value)| (name.to_string(), value.to_string())).collect() }
    }
}

/// The assignments on one line, ready to go before a command.
impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.assignments().collect::<Vec<_>>().join(" "))
    }
}
