//! Sets of method hashes, in .NET's range syntax: `1a2b,100-1ff f0000000-`.

use super::value::{Value, split_hex_digits};
use std::ops::RangeInclusive;

/// A set of method hashes.
#[derive(Clone, Debug)]
pub struct HashRange {
    /// `None` holds every hash.
    ranges: Option<Vec<RangeInclusive<u32>>>,
}

impl HashRange {
    pub const ALL: Self = Self { ranges: None };
    pub const NONE: Self = Self { ranges: Some(Vec::new()) };

    /// A method's hash costs its whole name, so the default sets do not ask for it.
    pub fn contains(&self, hash: impl Fn() -> u32) -> bool {
        self.ranges.as_ref().is_none_or(|ranges| ranges.iter().any(|range| range.contains(&hash())))
    }

    pub(super) fn mistake_in(text: &str) -> Option<String> {
        items(text).find_map(|item| match range(item) {
            None => Some(format!("is read only up to `{item}`, which is neither a hexadecimal hash nor LOW-HIGH")),
            Some(range) if range.is_empty() => Some(format!("has the range `{item}`, which ends before it starts")),
            Some(_) => None,
        })
    }
}

impl Value for HashRange {
    /// Like .NET, keeps what precedes the first mistake.
    fn parse(text: &str) -> Option<Self> {
        Some(Self { ranges: Some(items(text).map_while(range).collect()) })
    }
}

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ' ']).filter(|item| !item.is_empty())
}

fn range(item: &str) -> Option<RangeInclusive<u32>> {
    let bound = |text: &str, open: u32| match split_hex_digits(text) {
        ("", "") => Some(open),
        (digits, "") => u32::from_str_radix(digits, 16).ok(),
        _ => None,
    };
    let (low, high) = item.split_once('-').unwrap_or((item, item));
    Some(bound(low, 0)?..=bound(high, u32::MAX)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_are_inclusive_and_may_be_open() {
        let set = HashRange::parse("-2, 0x792ae54b 10-1f,f0000000-").unwrap();
        for hash in [0, 2, 0x10, 0x1f, 0x792a_e54b, 0xf000_0000, u32::MAX] {
            assert!(set.contains(|| hash), "{hash:x}");
        }
        for hash in [3, 0xf, 0x20, 0x792a_e54c, 0xefff_ffff] {
            assert!(!set.contains(|| hash), "{hash:x}");
        }
    }

    #[test]
    fn reading_stops_at_a_mistake_and_names_it() {
        let set = HashRange::parse("5 Main 7").unwrap();
        assert!(set.contains(|| 5) && !set.contains(|| 7));
        assert!(HashRange::mistake_in("5 Main 7").unwrap().contains("`Main`"));
    }
}
