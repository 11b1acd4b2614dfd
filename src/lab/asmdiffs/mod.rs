//! `osrjit asmdiffs`: compiles the same methods on two sides, and shows those whose code differs.
//!
//! A batch is compared as soon as both sides have compiled it, and its listings go to disk. So memory holds only a
//! few figures for each changed method.

mod folder;
mod listing;
mod totals;

use super::Finding;
use super::compile::{Batch, Case, Collection, Compiler, Leftovers, Selection, Verdict};
use super::outputs::Outputs;
use crate::metadata::Token;
use anyhow::Result;
use folder::Folder;
use listing::Listing;
use serde::Serialize;
use std::io::Write;
use std::path::Path;
use totals::Totals;

/// The base's, and then the diff's.
type Pair<T> = [T; 2];

/// A method whose code differs.
#[derive(Serialize)]
struct Change {
    assembly: String,
    token: String,
    method: String,
    code_size: Pair<u64>,
    perf_score: Option<Pair<f64>>,
    /// Its unified diff, from the top of the folder.
    diff: String,
    /// The script that holds its listings for the page.
    listings: String,
}

#[derive(Default, Serialize)]
struct Comparison {
    compared: usize,
    code_size: Totals,
    perf_score: Totals,
    /// How many gave code on one side, and failed on the other.
    failed_on_one_side: usize,
    #[serde(flatten)]
    leftovers: Leftovers,
    changes: Vec<Change>,
}

pub fn run(selection: &Selection, sides: Pair<&Compiler>, output: &Path, out: &mut dyn Write) -> Result<Finding> {
    let collection = Collection::new(selection, &sides)?;
    let outputs = Folder::top_files(output).into_iter().zip(["--output", "the summary"]);
    let outputs =
        outputs.fold(Outputs::of_runs(sides.map(|side| &side.settings)), |all, (path, role)| all.with(role, &path));
    outputs.check(&collection.unshipped_paths())?;
    let folder = Folder::begin(output)?;

    let (parts, unloadable) = collection.each_batch(|batch| Comparison::of(batch, sides, &folder))?;
    let mut whole = parts.into_iter().fold(Comparison::default(), Comparison::merge);
    whole.leftovers.unloadable = unloadable;
    collection.require_methods(whole.compared, &whole.leftovers)?;
    folder.finish(sides, &whole)?;
    totals::print(&whole, &collection, sides, output, out)?;
    Ok(match whole.leftovers.finding() {
        _ if !whole.changes.is_empty() || whole.failed_on_one_side > 0 => Finding::Difference,
        Finding::Agreement => Finding::Agreement,
        Finding::Difference | Finding::Broken => Finding::Broken,
    })
}

impl Comparison {
    fn of(batch: &Batch, sides: Pair<&Compiler>, folder: &Folder) -> Result<Self> {
        let cases = sides[0].list(batch)?;
        let (bases, diffs) = (sides[0].compile(batch, &cases, true)?, sides[1].compile(batch, &cases, true)?);
        // The scores of osrjit and of .NET are in different units.
        let scores_compare = sides[0].runtime.is_some() == sides[1].runtime.is_some();
        let (mut part, mut changed) = (Self::default(), Vec::new());
        for (listed, (base, diff)) in cases.iter().zip(bases.into_iter().zip(diffs)) {
            match [base.verdict, diff.verdict] {
                [Verdict::Compiled { size, listing }, Verdict::Compiled { size: new_size, listing: new_listing }] => {
                    let listings = [listing, new_listing].map(|text| Listing::new(&text.unwrap_or_default()));
                    let scores = listings[0].perf_score().zip(listings[1].perf_score()).filter(|_| scores_compare);
                    let change = part.add(batch, &listed.case, [size, new_size], scores.map(Pair::from), &listings);
                    changed.extend(change.map(|change| (change, listings)));
                }
                verdicts => part.add_uncompared(batch, &listed.case, sides, verdicts),
            }
        }
        part.changes = folder.add(batch.number, changed)?;
        Ok(part)
    }

    fn add(
        &mut self,
        batch: &Batch,
        case: &Case,
        code_size: Pair<u64>,
        perf_score: Option<Pair<f64>>,
        [base, diff]: &Pair<Listing>,
    ) -> Option<Change> {
        self.compared += 1;
        self.code_size.add(code_size.map(|size| size as f64));
        perf_score.inspect(|&scores| self.perf_score.add(scores));
        let is_same = code_size[0] == code_size[1]
            && perf_score.is_none_or(|[base, diff]| base == diff)
            && base.code().eq(diff.code());
        (!is_same).then(|| Change {
            assembly: batch.assembly.name.clone(),
            token: Token(case.token).to_string(),
            method: case.name.clone(),
            code_size,
            perf_score,
            diff: String::new(),
            listings: String::new(),
        })
    }

    /// Each failure is listed, and a method that was only skipped is counted once.
    fn add_uncompared(&mut self, batch: &Batch, case: &Case, sides: Pair<&Compiler>, verdicts: Pair<Verdict>) {
        let any = |is: fn(&Verdict) -> bool| verdicts.iter().any(is);
        let has_failed = any(|verdict| matches!(verdict, Verdict::Failed(_)));
        self.failed_on_one_side += usize::from(has_failed && any(|it| matches!(it, Verdict::Compiled { .. })));
        for (side, verdict) in sides.into_iter().zip(verdicts) {
            match verdict {
                Verdict::Failed(_) => self.leftovers.add(side, batch, case, verdict),
                Verdict::Skipped(_) if !has_failed => return self.leftovers.add(side, batch, case, verdict),
                _ => {}
            }
        }
    }

    fn merge(mut self, other: Self) -> Self {
        self.compared += other.compared;
        self.code_size.merge(&other.code_size);
        self.perf_score.merge(&other.perf_score);
        self.failed_on_one_side += other.failed_on_one_side;
        self.leftovers.merge(other.leftovers);
        self.changes.extend(other.changes);
        self
    }
}

/// What tells a side from the other.
fn describe(side: &Compiler) -> String {
    let runtime = side.runtime.as_ref().map_or_else(|| "osrjit".to_owned(), ToString::to_string);
    format!("{} {runtime}", side.settings).trim_start().to_owned()
}
