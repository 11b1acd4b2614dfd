//! The totals of a comparison, and its summary for a terminal.

use super::{Change, Comparison, Pair, describe};
use crate::lab::compile::{Collection, Compiler};
use serde::Serialize;
use std::io::{Result, Write};
use std::path::Path;

/// Each way, for each measure.
const LARGEST_SHOWN: usize = 5;

/// Of one measure, of which less is better.
#[derive(Default, Serialize)]
pub struct Totals {
    base: f64,
    diff: f64,
    better: usize,
    worse: usize,
    equal: usize,
    /// Of each method's ratio. One hot loop can outweigh all else in a sum, but not in a geometric mean.
    sum_of_logarithms: f64,
}

impl Totals {
    pub fn add(&mut self, [base, diff]: Pair<f64>) {
        let sum_of_logarithms = if base > 0.0 && diff > 0.0 { (diff / base).ln() } else { 0.0 };
        let [better, worse, equal] = [diff < base, diff > base, diff == base].map(usize::from);
        self.merge(&Self { base, diff, better, worse, equal, sum_of_logarithms });
    }

    pub fn merge(&mut self, other: &Self) {
        self.base += other.base;
        self.diff += other.diff;
        self.better += other.better;
        self.worse += other.worse;
        self.equal += other.equal;
        self.sum_of_logarithms += other.sum_of_logarithms;
    }

    fn count(&self) -> usize {
        self.better + self.worse + self.equal
    }

    fn row(&self, name: &str, decimals: usize) -> String {
        let Self { better, worse, equal, .. } = self;
        let [base, diff] = [self.base, self.diff].map(|total| figure(total, decimals));
        let change = percentage(self.diff / self.base);
        let mean = percentage((self.sum_of_logarithms / self.count() as f64).exp());
        format!("{name:9} {base:>13} {diff:>13} {change:>9} {mean:>9} {better:7} {worse:7} {equal:7}\n")
    }
}

fn figure(value: f64, decimals: usize) -> String {
    if value < 1e10 { format!("{value:.decimals$}") } else { format!("{value:.3e}") }
}

fn percentage(ratio: f64) -> String {
    if ratio < 100.0 { format!("{:+.2}%", 100.0 * (ratio - 1.0)) } else { format!("x{ratio:.1e}") }
}

/// The two measures, as a table.
pub fn table(whole: &Comparison, sides: Pair<&Compiler>) -> String {
    if whole.compared == 0 {
        return String::new();
    }
    let scores = match sides.map(|side| side.runtime.is_some()) {
        _ if whole.perf_score.count() > 0 => whole.perf_score.row("PerfScore", 2),
        [true, true] => "PerfScore: a release .NET gives none; a checked one does\n".to_owned(),
        _ => "PerfScore: that of osrjit cannot be compared with that of .NET\n".to_owned(),
    };
    let heading = "                   base          diff    change   geomean  better   worse   equal";
    format!("{heading}\n{}{scores}", whole.code_size.row("code size", 0))
}

pub fn print(
    whole: &Comparison,
    collection: &Collection,
    sides: Pair<&Compiler>,
    folder: &Path,
    out: &mut dyn Write,
) -> Result<()> {
    let [base, diff] = sides.map(describe);
    write!(out, "{collection}\nbase: {base}\ndiff: {diff}\n\n{}", table(whole, sides))?;
    let sizes = |change: &Change| Some(change.code_size.map(|size| size as f64));
    print_largest(&whole.changes, "code size", 0, sizes, |[base, diff]| diff - base, out)?;
    let scores = |change: &Change| change.perf_score.filter(|scores| scores.iter().all(|&score| score > 0.0));
    print_largest(&whole.changes, "PerfScore", 2, scores, |[base, diff]| (diff / base).ln(), out)?;
    let [page, summary] = super::Folder::top_files(folder);
    whole.leftovers.print(&summary.to_string_lossy(), out)?;
    let failed = Some(whole.leftovers.failed.len()).filter(|&count| count > 0);
    let failed = failed.map(|count| format!(", {count} failed")).unwrap_or_default();
    writeln!(out, "\n{} methods compared, {} differ{failed}: {}", whole.compared, whole.changes.len(), page.display())
}

/// `rank` is below zero for an improvement.
fn print_largest(
    changes: &[Change],
    measure: &str,
    decimals: usize,
    figures: impl Fn(&Change) -> Option<Pair<f64>>,
    rank: impl Fn(Pair<f64>) -> f64,
    out: &mut dyn Write,
) -> Result<()> {
    for (way, sign) in [("improvements", 1.0), ("regressions", -1.0)] {
        let measured = changes.iter().filter_map(|change| Some((figures(change)?, change)));
        let mut largest: Vec<_> = measured.filter(|&(pair, _)| sign * rank(pair) < 0.0).collect();
        largest.sort_by(|left, right| (sign * rank(left.0)).total_cmp(&(sign * rank(right.0))));
        if !largest.is_empty() {
            writeln!(out, "\nLargest {way} in {measure}")?;
        }
        for &(pair, change) in largest.iter().take(LARGEST_SHOWN) {
            let [base, diff] = pair.map(|value| figure(value, decimals));
            writeln!(out, "{base:>10} -> {diff:<10} {:>9}  {}", percentage(pair[1] / pair[0]), change.method)?;
        }
    }
    Ok(())
}
