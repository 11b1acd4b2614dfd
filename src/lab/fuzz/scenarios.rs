//! The settings under which a generated program runs.

use super::generator::{CALLS_PER_ROUND, Target};
use crate::knobs::Settings;
use crate::random::Random;

/// Every program runs under these, which between them optimize each method whole and from its loops.
const ALWAYS: [&str; 2] = ["no_tiered_compilation", "jitosr_stress"];
/// On another runtime, under this too, which takes it to Tier1.
const WITH_PROFILES: &str = "normal";
/// And under this many others, drawn by its seed.
const DRAWN: usize = 2;

/// What a checked .NET does unasked. Without the first two, a short program would never reach Tier1.
const CHECKED_BUILD: [(&str, usize); 4] =
    [("TC_CallCountThreshold", 2), ("TC_CallCountingDelayMs", 0), ("JitVerifyIR", 1), ("JitProfileChecks", 1)];
/// Under these, .NET profiles a method in the program's first round and runs its Tier1 in the second.
const PROMOTION_BETWEEN_ROUNDS: [(&str, usize); 4] = [
    ("TC_CallCountThreshold", CALLS_PER_ROUND - 1),
    ("TC_CallCountingDelayMs", 0),
    ("TieredPGO_InstrumentOnlyHotCode", 0),
    // The program waits for the background compiler only if this is set.
    ("TC_BackgroundWorkerTimeoutMs", 0xfa0),
];

pub struct Scenario {
    pub name: String,
    pub settings: Settings,
}

pub struct Scenarios {
    always: Vec<Scenario>,
    others: Vec<Scenario>,
}

impl Scenarios {
    /// Unless `runs_all`, each program gets a few of them.
    pub fn new(named: &[(String, Settings)], runs_all: bool, target: Target) -> Self {
        let is_usual = |name: &str| ALWAYS.contains(&name) || target == Target::OtherRuntime && name == WITH_PROFILES;
        let all = named.iter().map(|(name, settings)| Scenario {
            name: name.clone(),
            settings: additions(settings, target).overridden_by(settings),
        });
        let (mut always, others): (Vec<_>, _) = all.partition(|scenario| runs_all || is_usual(&scenario.name));
        // A program's first failure is the one that is kept, and one that needs no second thread is the easier to repeat.
        always.sort_by_key(|scenario| scenario.settings.get("TC_BackgroundWorkerTimeoutMs").is_some());
        Self { always, others }
    }

    pub fn of_seed(&self, seed: u64) -> impl Iterator<Item = &Scenario> {
        let mut random = Random::new(!seed);
        let drawn = (0..if self.others.is_empty() { 0 } else { DRAWN }).map(move |_| random.pick(&self.others));
        self.always.iter().chain(drawn)
    }
}

fn additions(scenario: &Settings, target: Target) -> Settings {
    let is_tiered = scenario.get("TieredCompilation").is_none() || scenario.is_on("TieredCompilation");
    let added: &[_] = match target {
        Target::Osrjit => &CHECKED_BUILD,
        // Where loops leave Tier0 at once, there is no profile to promote with.
        Target::OtherRuntime if is_tiered && scenario.get("OSR_HitLimit").is_none() => &PROMOTION_BETWEEN_ROUNDS,
        Target::OtherRuntime => &[],
    };
    added.iter().map(|(name, value)| (name, format!("{value:x}"))).collect()
}
