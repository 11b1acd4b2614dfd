//! The stress scenarios of .NET's CI, under their upstream names.

use super::method_list::glob;
use super::{Settings, catalog};

/// A row holds a name and then its settings, all separated by tabs.
const TABLE: &str = include_str!("scenarios.tsv");

pub struct Scenario {
    pub name: &'static str,
    pub settings: Settings,
}

pub fn all() -> impl Iterator<Item = Scenario> {
    TABLE.lines().map(|row| {
        let mut cells = row.split('\t');
        let name = cells.next().unwrap_or_default();
        Scenario { name, settings: cells.filter_map(|cell| cell.split_once('=')).collect() }
    })
}

pub fn find(name: &str) -> anyhow::Result<Scenario> {
    all().find(|scenario| scenario.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        match catalog::nearest(name, all().map(|scenario| scenario.name)) {
            Some(meant) => anyhow::anyhow!("there is no scenario `{name}`; did you mean `{meant}`?"),
            None => anyhow::anyhow!("there is no scenario `{name}`; `osrjit scenarios` lists them"),
        }
    })
}

/// Those that the names stand for, each once. A name may have `*` and `?`.
pub fn matching(names: &[String]) -> anyhow::Result<Vec<Scenario>> {
    let mut chosen: Vec<Scenario> = Vec::new();
    for name in names {
        let mut found = Vec::from_iter(all().filter(|scenario| glob(&name.to_ascii_lowercase(), scenario.name)));
        if found.is_empty() {
            found.push(find(name)?);
        }
        found.retain(|scenario| !chosen.iter().any(|known| known.name == scenario.name));
        chosen.extend(found);
    }
    Ok(chosen)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_scenario_sets_known_knobs_to_sound_values() {
        assert_eq!(all().count(), 82);
        for scenario in all() {
            for mistake in scenario.settings.mistakes() {
                assert!(mistake.contains("has no effect here:"), "{}: {mistake}", scenario.name);
            }
        }
    }
}
