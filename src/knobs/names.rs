//! Knobs whose value is a list of names: passes, stress modes and planted faults.

use super::value::Value;

/// Names, separated by spaces or commas.
#[derive(Clone, Debug, Default)]
pub struct NameList(Vec<String>);

impl NameList {
    pub(super) fn new(text: &str) -> Self {
        Self(text.split([' ', ',']).filter(|name| !name.is_empty()).map(str::to_owned).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, name: &str) -> bool {
        self.iter().any(|listed| listed == name)
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }
}

/// A compiler bug that `JitInjectFault` can plant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// OSR ignores an address that was taken before its entry.
    PromoteExposed,
    /// The optimizer removes a bounds check that it has not proved.
    DropBoundsCheck,
    /// A pass leaves the likelihoods of a branch inconsistent.
    SkewProfile,
    /// A load is hoisted ahead of its guards as it is.
    ForgetGuard,
}

impl Fault {
    pub const ALL: [Self; 4] = [Self::PromoteExposed, Self::DropBoundsCheck, Self::SkewProfile, Self::ForgetGuard];

    pub fn name(self) -> &'static str {
        match self {
            Self::PromoteExposed => "promote-exposed",
            Self::DropBoundsCheck => "drop-bounds-check",
            Self::SkewProfile => "skew-profile",
            Self::ForgetGuard => "forget-guard",
        }
    }
}

/// The planted faults.
#[derive(Clone, Debug, Default)]
pub struct Faults(Vec<Fault>);

impl Faults {
    pub fn contains(&self, fault: Fault) -> bool {
        self.0.contains(&fault)
    }

    pub fn iter(&self) -> impl Iterator<Item = Fault> {
        self.0.iter().copied()
    }
}

impl Value for Faults {
    fn parse(text: &str) -> Option<Self> {
        let named = |name| Fault::ALL.into_iter().find(|fault| fault.name() == name);
        NameList::new(text).iter().map(named).collect::<Option<_>>().map(Self)
    }
}
