//! Binary searches in which each question costs a run.

use anyhow::Result;
use std::mem;

/// The least number up to `most` that `fails`, given that `most` does.
pub fn least(most: usize, mut fails: impl FnMut(usize) -> Result<bool>) -> Result<usize> {
    let (mut low, mut high) = (0, most);
    while low < high {
        let middle = low.midpoint(high);
        if fails(middle)? { high = middle } else { low = middle + 1 }
    }
    Ok(high)
}

/// The candidates that are each needed for a failure, given that it appears with all and not with none.
/// `fails` is given a prefix of them and those found so far.
///
/// The shortest failing prefix ends in a needed candidate, so each costs one binary search.
pub fn fewest<T: Copy>(candidates: &[T], mut fails: impl FnMut(&[T], &[T]) -> Result<bool>) -> Result<Vec<T>> {
    let (mut rest, mut needed) = (candidates, Vec::new());
    while !rest.is_empty() && (needed.is_empty() || !fails(&[], &needed)?) {
        let last = least(rest.len() - 1, |last| fails(&rest[..=last], &needed))?;
        needed.insert(0, mem::replace(&mut rest, &candidates[..last])[last]);
    }
    Ok(needed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn methods_that_fail_only_together_are_all_found() {
        let candidates: Vec<u32> = (0..1000).collect();
        for guilty in [vec![0], vec![999], vec![3, 4, 700]] {
            let mut runs = 0;
            let found = fewest(&candidates, |prefix, needed| {
                runs += 1;
                Ok(guilty.iter().all(|hash| prefix.contains(hash) || needed.contains(hash)))
            });
            assert_eq!(found.unwrap(), guilty);
            assert!(runs <= 12 * guilty.len(), "{runs} runs");
        }
    }
}
