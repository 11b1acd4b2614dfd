//! The folder that `asmdiffs` writes: a diff for each changed method, the page with its listings, and the summary.
//!
//! All is written to a draft inside the folder, and takes the place of an earlier result only when it is whole. The
//! summary lists a result's files, and no other file is ever removed or replaced.

use super::listing::Listing;
use super::{Change, Comparison, Pair, describe, totals};
use crate::lab::compile::Compiler;
use crate::lab::html::data_element;
use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use similar::{DiffTag, TextDiff};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const PAGE: &str = "index.html";
const SUMMARY: &str = "summary.json";
const DIFFS: &str = "methods";
const SCRIPTS: &str = "listings";
/// The page loads one script at a time.
const METHODS_IN_SCRIPT: usize = 25;
const LONGEST_NAME: usize = 120;

pub struct Folder {
    path: PathBuf,
    draft: TempDir,
    /// The files of an earlier result, from the top of the folder.
    earlier: BTreeSet<String>,
}

#[derive(Serialize)]
struct Summary<'a> {
    base: String,
    diff: String,
    #[serde(flatten)]
    comparison: &'a Comparison,
}

/// What is needed of an earlier summary.
#[derive(Deserialize)]
struct Earlier {
    #[serde(rename = "failed_on_one_side")]
    _mark: usize,
    changes: Vec<EarlierChange>,
}

#[derive(Deserialize)]
struct EarlierChange {
    diff: String,
    listings: String,
}

impl Folder {
    /// The page and the summary.
    pub fn top_files(path: &Path) -> [PathBuf; 2] {
        [PAGE, SUMMARY].map(|name| path.join(name))
    }

    pub fn begin(path: &Path) -> Result<Self> {
        let cannot_write = || format!("cannot write in {}", path.display());
        fs::create_dir_all(path).with_context(cannot_write)?;
        let draft = TempDir::with_prefix_in(".draft-", path).with_context(cannot_write)?;
        [DIFFS, SCRIPTS].iter().try_for_each(|name| fs::create_dir(draft.path().join(name)))?;
        let summary =
            fs::read(path.join(SUMMARY)).ok().and_then(|bytes| serde_json::from_slice::<Earlier>(&bytes).ok());
        let files_of = |summary: Earlier| {
            let listed = summary.changes.into_iter().flat_map(|change| [change.diff, change.listings]);
            let is_inside = |name: &String| Path::new(name).parent().is_some_and(|it| it == DIFFS || it == SCRIPTS);
            listed.filter(is_inside).chain([PAGE, SUMMARY].map(String::from)).collect()
        };
        let folder = Self { path: path.to_owned(), draft, earlier: summary.map(files_of).unwrap_or_default() };
        [PAGE, SUMMARY].iter().try_for_each(|name| folder.check_free(name))?;
        Ok(folder)
    }

    fn check_free(&self, name: &str) -> Result<()> {
        let file = self.path.join(name);
        if !self.earlier.contains(name) && file.symlink_metadata().is_ok() {
            bail!("{} is not from an earlier asmdiffs; name another folder to write", file.display());
        }
        Ok(())
    }

    fn write(&self, name: &str, contents: &str) -> Result<()> {
        self.check_free(name)?;
        fs::write(self.draft.path().join(name), contents)
            .with_context(|| format!("cannot write {}", self.path.join(name).display()))
    }

    /// Writes the files of one batch's changes, and gives those back with the files' names.
    pub fn add(&self, batch: usize, mut changed: Vec<(Change, Pair<Listing>)>) -> Result<Vec<Change>> {
        for (number, group) in changed.chunks_mut(METHODS_IN_SCRIPT).enumerate() {
            let (script, mut entries) = (format!("{SCRIPTS}/{batch}-{number}.js"), serde_json::Map::new());
            for (place, (change, [base, diff])) in (number * METHODS_IN_SCRIPT..).zip(group) {
                change.diff = format!("{DIFFS}/{}-{batch}-{place}.diff", file_name_for(&change.method));
                change.listings.clone_from(&script);
                let lines = TextDiff::from_lines(&base.text, &diff.text);
                let [from, to] = ["base", "diff"].map(|side| format!("{side}/{}", change.method.escape_debug()));
                self.write(&change.diff, &lines.unified_diff().header(&from, &to).to_string())?;
                let run = |(tag, old, new): (DiffTag, std::ops::Range<usize>, std::ops::Range<usize>)| {
                    (tag == DiffTag::Equal, old.len(), new.len())
                };
                let runs: Vec<_> = lines.ops().iter().map(|op| run(op.as_tag_tuple())).collect();
                entries.insert(change.diff.clone(), serde_json::json!([base.text, diff.text, runs]));
            }
            self.write(&script, &format!("receive({});\n", serde_json::Value::from(entries)))?;
        }
        Ok(changed.into_iter().map(|(change, _)| change).collect())
    }

    pub fn finish(self, sides: Pair<&Compiler>, comparison: &Comparison) -> Result<()> {
        let [base, diff] = sides.map(describe);
        let summary = serde_json::to_string(&Summary { base, diff, comparison })?;
        let data = data_element("summary", &summary)
            + &data_element("table", &serde_json::to_string(&totals::table(comparison, sides))?);
        let [html, style, script] = [include_str!("page.html"), include_str!("page.css"), include_str!("page.js")];
        self.write(PAGE, &format!("{html}<style>\n{style}</style>\n{data}<script>\n{script}</script>\n"))?;
        self.write(SUMMARY, &summary)?;

        let listed = comparison.changes.iter().flat_map(|change| [&*change.diff, &*change.listings]);
        self.replace_earlier(&listed.collect()).with_context(|| format!("cannot write in {}", self.path.display()))
    }

    /// The summary on disk lists every file of ours that is there, whenever this is cut short.
    fn replace_earlier(&self, listed: &BTreeSet<&str>) -> Result<()> {
        let stale = self.earlier.iter().filter(|name| *name != SUMMARY).map(|name| self.path.join(name));
        let stale: Vec<_> = stale.filter(|file| file.exists()).collect();
        stale.iter().try_for_each(fs::remove_file)?;
        [DIFFS, SCRIPTS].iter().try_for_each(|name| fs::create_dir_all(self.path.join(name)))?;
        for name in [SUMMARY, PAGE].iter().chain(listed) {
            fs::rename(self.draft.path().join(name), self.path.join(name))?;
        }
        Ok(())
    }
}

/// The class and the method, in characters that any shell and file system takes.
fn file_name_for(method: &str) -> String {
    let name = method.split('(').next().unwrap_or_default();
    let words = name.split(|c: char| !c.is_ascii_alphanumeric() && c != '.').filter(|word| !word.is_empty());
    let mut name = Vec::from_iter(words).join("_").trim_start_matches('.').to_owned();
    name.truncate(LONGEST_NAME);
    if name.is_empty() { "method".to_owned() } else { name }
}
