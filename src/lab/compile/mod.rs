//! `osrjit compile`: compiles every method of some assemblies, and runs none.
//!
//! The rows of each assembly's table of methods are cut into *batches*, whatever the number of jobs. One child lists
//! the *cases* of a batch: its methods, each generic one with a few sets of type arguments. Another compiles them, in
//! osrjit or in the runtime under test. Either writes a line for each item, so the item at which one dies is known,
//! and the next child goes on from there.

mod cases;
mod collection;
mod compiler;
mod dotnet;
mod instantiation;
mod persistence;
mod summary;
mod worker;

pub use collection::{Batch, Collection, Selection};
pub use compiler::Compiler;
pub use summary::Leftovers;
pub use worker::work;

use super::Finding;
use super::outputs::Outputs;
use super::programs;
use crate::files;
use crate::jit::PassFigures;
use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use std::io::Write;
use std::path::Path;
use summary::Summary;

/// A method with its type arguments.
#[derive(Clone, Serialize, Deserialize)]
pub struct Case {
    pub token: u32,
    /// As the log spells it.
    pub name: String,
    /// As .NET's log does, which has one name for all reference types as arguments.
    shared_name: String,
    /// Those of the class and then of the method, as `Type.GetType` takes them.
    type_arguments: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Verdict {
    /// There is a listing if one was asked for.
    Compiled {
        size: u64,
        listing: Option<String>,
    },
    /// With the reason, which many methods share.
    Skipped(String),
    Failed(Failure),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Failure {
    pass: Option<String>,
    message: String,
    /// It did not happen again when the method was the first of its process.
    needs_others: bool,
}

/// What came of a case.
#[derive(Serialize, Deserialize)]
pub struct Compilation {
    pub verdict: Verdict,
    /// Only osrjit tells these.
    passes: Vec<PassFigures>,
}

impl Verdict {
    fn skipped(reason: impl Into<String>) -> Self {
        Self::Skipped(reason.into())
    }

    fn failed(pass: Option<&str>, message: impl ToString) -> Self {
        Self::Failed(Failure { pass: pass.map(str::to_owned), message: message.to_string(), needs_others: false })
    }

    /// For a method that needs an assembly which is not there. osrjit and .NET both quote its name first.
    fn lacks_assembly(message: &str) -> Self {
        let name = message.split('\'').nth(1).and_then(|full_name| full_name.split(',').next());
        Self::Skipped(format!("needs the missing assembly {}", name.unwrap_or_default()))
    }
}

impl From<Verdict> for Compilation {
    fn from(verdict: Verdict) -> Self {
        Self { verdict, passes: Vec::new() }
    }
}

pub fn run(selection: &Selection, compiler: &Compiler, json: Option<&Path>, out: &mut dyn Write) -> Result<Finding> {
    let collection = Collection::new(selection, &[compiler])?;
    let outputs =
        json.iter().fold(Outputs::of_runs([&compiler.settings]), |outputs, json| outputs.with("--json", json));
    outputs.check(&collection.unshipped_paths())?;
    // It would be a pity to learn this after the whole run.
    if let Some(json) = json.filter(|json| json.is_dir() || !files::full_path(json).with_file_name("").is_dir()) {
        bail!(
            "cannot write {}: {}",
            json.display(),
            if json.is_dir() { "it is a folder" } else { "there is no such folder" }
        );
    }

    let (parts, unloadable) = collection.each_batch(|batch| {
        let cases = compiler.list(batch)?;
        let mut part = Summary::new(json.is_some());
        for (listed, compilation) in cases.iter().zip(compiler.compile(batch, &cases, false)?) {
            part.add(compiler, batch, &listed.case, compilation);
        }
        Ok(part)
    })?;
    let mut summary = parts.into_iter().fold(Summary::new(json.is_some()), Summary::merge);
    summary.leftovers.unloadable = unloadable;
    collection.require_methods(summary.compiled, &summary.leftovers)?;
    summary.print(&collection, compiler, out)?;
    if let Some(json) = json {
        programs::write(json, &summary.to_json(compiler)?)?;
    }
    Ok(summary.leftovers.finding())
}
