//! What `knobs.toml` says of each knob, for messages and for the reference.

/// The description of one knob.
pub struct Knob {
    pub name: &'static str,
    pub group: &'static str,
    pub kind: Kind,
    /// As a user would write it.
    pub default: &'static str,
    pub meaning: &'static str,
    /// The only numbers that mean something, or empty if all do.
    pub values: &'static [u64],
    /// The numbers that are taken, besides the default.
    pub bounds: std::ops::RangeInclusive<u64>,
    pub origin: Origin,
    pub differs: Option<&'static str>,
    /// Why the knob does nothing here, if so.
    pub no_effect: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Flag,
    U32,
    I32,
    U64,
    Decimal,
    Text,
    Range,
    Methods,
    Names,
    Faults,
}

impl Kind {
    pub fn is_number(self) -> bool {
        !self.is_list() && self != Self::Text
    }

    pub fn is_list(self) -> bool {
        matches!(self, Self::Range | Self::Methods | Self::Names | Self::Faults)
    }
}

/// Which runtimes have a knob.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Release,
    Checked,
    Osrjit,
}

pub static KNOBS: &[Knob] = include!(concat!(env!("OUT_DIR"), "/catalog.rs"));

pub fn find(name: &str) -> Option<&'static Knob> {
    KNOBS.iter().find(|knob| knob.name == name)
}

pub fn find_in_any_case(name: &str) -> Option<&'static Knob> {
    KNOBS.iter().find(|knob| knob.name.eq_ignore_ascii_case(name))
}

/// The candidate that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let most_edits = (typed.len() / 3).clamp(1, 4);
    candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(typed.len()) <= most_edits)
        .map(|candidate| (strsim::osa_distance(&typed, &candidate.to_lowercase()), candidate))
        .filter(|&(edits, _)| edits <= most_edits)
        .min_by_key(|&(edits, _)| edits)
        .map(|(_, candidate)| candidate)
}
