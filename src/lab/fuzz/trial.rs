//! One generated program, run under its scenarios until it first differs from Tier0.

use super::scenarios::{Scenario, Scenarios};
use super::{Plan, generate, target_of};
use crate::lab::difference::Difference;
use crate::lab::programs;
use crate::lab::reference::{Reference, Verdict};
use crate::lab::subject::{Launch, Subject};
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Trial<'a> {
    pub plan: &'a Plan,
    pub scenarios: &'a Scenarios,
    /// The plan's launch, with residents if it has another runtime.
    pub quick: &'a Launch,
    pub folder: &'a Path,
}

pub struct Failure<'a> {
    pub seed: u64,
    pub program: PathBuf,
    pub scenario: &'a Scenario,
    pub difference: Difference,
}

/// What is worth telling of a program.
pub enum Event<'a> {
    Failed(Failure<'a>),
    /// It differed in a resident, and not in fresh processes.
    Fluke {
        seed: u64,
    },
    Broken {
        seed: u64,
        reason: String,
        repeat_line: String,
    },
}

impl<'a> Trial<'a> {
    pub fn run(&self, seed: u64) -> Result<Option<Event<'a>>> {
        let (text, name) = (generate(seed, target_of(self.quick)), format!("fuzz-{seed}.il"));
        // Two ranges of seeds may overlap.
        let path = tempfile::Builder::new().suffix(&name).tempfile_in(self.folder)?.into_temp_path();
        fs::write(&path, &text)?;
        let reference = Reference::new(Subject::new(&path, &self.plan.launch), &self.plan.scenarios[0].1)?;
        let mut fluke = None;
        for scenario in self.scenarios.of_seed(seed) {
            if self.quick.residents.is_some() && reference.defect().is_none() {
                if reference.difference(&Subject::new(&path, self.quick).run(&scenario.settings)?).is_none() {
                    continue;
                }
                fluke = Some(Event::Fluke { seed });
            }
            return Ok(Some(match reference.test(&scenario.settings)?.0 {
                Verdict::Passed => continue,
                Verdict::Failed(difference) => {
                    Event::Failed(Failure { seed, program: self.keep(&name, &text)?, scenario, difference })
                }
                Verdict::Broken(reason) => {
                    let kept = Subject::new(&self.keep(&name, &text)?, self.quick);
                    Event::Broken { seed, reason, repeat_line: kept.osrjit_repeat_line(&reference.settings) }
                }
            }));
        }
        Ok(fluke)
    }

    fn keep(&self, name: &str, text: &str) -> Result<PathBuf> {
        let folder = &self.plan.keep;
        fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
        let program = folder.join(name);
        programs::write(&program, text.as_bytes())?;
        Ok(program)
    }
}
