//! Whose IL, passes and code the page holds, when those of all would make it slow to open and hard to send.

use super::versions::Summary;
use std::collections::{HashMap, HashSet};

/// Bytes of events. The page takes nearly as many.
const BUDGET: u64 = 16 << 20;

/// Takes `has_detail` from the methods that matter least, until the rest fit. A method's versions go together, since
/// they are there to be compared. Those of a failed compilation or of the final trace always stay.
pub fn keep_what_matters(versions: &mut [Summary], traced: &HashSet<String>) {
    let mut methods: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, version) in versions.iter().enumerate() {
        methods.entry(&version.method).or_default().push(index);
    }
    let is_needed = |own: &[usize]| {
        traced.contains(&versions[own[0]].method) || own.iter().any(|&index| versions[index].failure.is_some())
    };
    let mut methods = Vec::from_iter(methods.into_values());
    methods.sort_by_cached_key(|own| {
        let has_osr = own.iter().any(|&index| versions[index].is_osr);
        // The hotter a method, the sooner it is optimized.
        let optimized_at = own.iter().copied().find(|&index| versions[index].is_optimized).unwrap_or(usize::MAX);
        (!is_needed(own), versions[own[0]].is_precompiled, !has_osr, optimized_at, own[0])
    });

    let (mut spent, mut left_out) = (0, Vec::new());
    for own in methods {
        let cost: u64 = own.iter().map(|&index| versions[index].events.end - versions[index].events.start).sum();
        if is_needed(&own) || spent + cost <= BUDGET {
            spent += cost;
        } else {
            left_out.extend(own);
        }
    }
    left_out.into_iter().for_each(|index| versions[index].has_detail = false);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_trace_comes_first_then_osr_then_what_was_optimized_early() {
        let names = ["Library", "Cold", "Early", "Late", "Osr", "Traced", "Early", "Tiny"];
        let mut versions = names.map(|name| {
            let mut version = Summary::default();
            (version.method, version.has_detail) = (name.into(), true);
            (version.is_osr, version.is_precompiled) = (name == "Osr", name == "Library");
            version.is_optimized = !["Cold", "Traced", "Tiny"].contains(&name);
            version.events = 0..if name == "Tiny" { 1 } else { BUDGET / 4 - 1 };
            version
        });
        keep_what_matters(&mut versions, &HashSet::from(["Traced".into()]));
        let kept = versions.iter().filter(|version| version.has_detail).map(|version| &version.method);
        assert_eq!(Vec::from_iter(kept), ["Early", "Osr", "Traced", "Early", "Tiny"]);
    }
}
