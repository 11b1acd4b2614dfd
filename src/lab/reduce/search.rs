//! Trying candidates at the least cost in runs.
//!
//! No text is run twice. The controls, which few candidates fail, are put off until several cuts have been made. If they
//! then fail, the search goes back to the last program that passed them, and from there on checks every cut.

use super::analysis::calls::Calls;
use super::oracle::Oracle;
use super::program::{Defined, Destination, Program};
use anyhow::Result;
use indicatif::ProgressBar;
use std::collections::{HashMap, HashSet};
use std::fmt;
use std::hash::{BuildHasher, RandomState};

const MOST_UNCONFIRMED: usize = 12;

pub struct Search<'a> {
    pub oracle: Oracle<'a>,
    pub best: Program,
    /// How many programs have been the best.
    pub cuts: usize,
    /// The labels of what could not be cut by itself.
    pub needed: HashSet<String>,
    /// The last program that passed the controls. It is the one on disk.
    confirmed: Program,
    unconfirmed_cuts: usize,
    has_strayed: bool,
    destination: Destination,
    progress: ProgressBar,
    /// By the hash of a program's text.
    verdicts: HashMap<u64, bool>,
    hasher: RandomState,
}

/// Ends a pass whose cuts have to be taken back.
#[derive(Debug)]
struct Strayed;

impl fmt::Display for Strayed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the reduction strayed to another failure")
    }
}

impl std::error::Error for Strayed {}

impl<'a> Search<'a> {
    /// `program` must be known to fail.
    pub fn new(oracle: Oracle<'a>, program: Program, destination: Destination, progress: ProgressBar) -> Self {
        let (needed, verdicts, hasher) = Default::default();
        let (best, confirmed) = (program.clone(), program);
        Self {
            oracle,
            best,
            cuts: 0,
            needed,
            confirmed,
            unconfirmed_cuts: 0,
            has_strayed: false,
            destination,
            progress,
            verdicts,
            hasher,
        }
    }

    /// Runs `pass`, and leaves a best program that has passed the controls and is saved.
    pub fn run(&mut self, pass: impl Fn(&mut Self) -> Result<()>) -> Result<()> {
        let needed = self.needed.clone();
        match pass(self).and_then(|()| self.confirm()) {
            Err(error) if error.is::<Strayed>() => {
                (self.best, self.needed) = (self.confirmed.clone(), needed);
                (self.unconfirmed_cuts, self.has_strayed) = (0, true);
                pass(self)
            }
            result => result,
        }
    }

    fn confirm(&mut self) -> Result<()> {
        if self.unconfirmed_cuts == 0 {
            return Ok(());
        } else if !self.oracle.passes_controls(&self.best)? {
            return Err(Strayed.into());
        }
        self.save()
    }

    pub fn save(&mut self) -> Result<()> {
        (self.confirmed, self.unconfirmed_cuts) = (self.best.clone(), 0);
        self.progress.set_message(format!("{} lines", self.best.line_count()));
        self.destination.save(&self.best)
    }

    /// For when the oracle has come to ask for less.
    pub fn forget(&mut self) {
        self.verdicts.clear();
        self.needed.clear();
    }

    fn hash(&self, program: &Program) -> u64 {
        self.hasher.hash_one((program.texts(), &program.closed_libraries))
    }

    /// Makes the candidate the best program if it still fails.
    pub fn attempt(&mut self, candidate: Program) -> Result<bool> {
        let hash = self.hash(&candidate);
        if hash == self.hash(&self.best) {
            return Ok(true);
        }
        let fails = match self.verdicts.get(&hash) {
            Some(&verdict) => verdict,
            None => self.may_fail(&candidate) && self.oracle.fails(&candidate)?,
        };
        let is_better = fails && (!self.has_strayed || self.oracle.passes_controls(&candidate)?);
        self.verdicts.insert(hash, is_better);
        self.progress.tick();
        if is_better {
            self.best = candidate;
            self.cuts += 1;
            self.unconfirmed_cuts += 1;
            if self.has_strayed {
                self.save()?;
            } else if self.unconfirmed_cuts == MOST_UNCONFIRMED {
                self.confirm()?;
            }
        }
        Ok(is_better)
    }

    /// False if the candidate has lost its calls of the guilty methods, or its wait for their optimized code.
    pub fn may_fail(&self, candidate: &Program) -> bool {
        let reaches = |program: &Program| {
            let reached = Calls::of(program).callees_of(|method| method.is_entry_point());
            let waits = self.oracle.may_race && reached.iter().any(Defined::waits);
            [reached.iter().any(|method| method.is_among(self.oracle.guilty())), waits]
        };
        reaches(&self.best).into_iter().zip(reaches(candidate)).all(|(before, after)| after || !before)
    }

    /// Makes one cut, unless one of this label has failed before.
    pub fn attempt_once(
        &mut self,
        label: String,
        candidate: impl FnOnce(&mut Self) -> Result<Option<Program>>,
    ) -> Result<bool> {
        if self.needed.contains(&label) {
            return Ok(false);
        }
        let Some(candidate) = candidate(self)? else { return Ok(false) };
        let is_better = self.attempt(candidate)?;
        self.needed.extend((!is_better).then_some(label));
        Ok(is_better)
    }

    /// Cuts as many of the labelled items as can go: all at once, or else each half in the same way, the later first.
    /// `without` makes the program that lacks some items, always from the same start.
    pub fn cut<T: Clone>(
        &mut self,
        items: impl IntoIterator<Item = (T, String)>,
        without: impl Fn(&[T]) -> Option<Program>,
    ) -> Result<()> {
        let (items, labels): (Vec<T>, Vec<String>) =
            items.into_iter().filter(|(_, label)| !self.needed.contains(label)).unzip();
        let (mut gone, mut pending) = (Vec::new(), Vec::from_iter((!items.is_empty()).then_some(0..items.len())));
        while let Some(span) = pending.pop() {
            let more = [&gone[..], &items[span.clone()]].concat();
            let candidate = without(&more);
            let is_tried = candidate.is_some();
            if candidate.map_or(Ok(false), |candidate| self.attempt(candidate))? {
                gone = more;
            } else if span.len() > 1 {
                let middle = span.start.midpoint(span.end);
                pending.extend([span.start..middle, middle..span.end]);
            } else if is_tried {
                self.needed.insert(labels[span.start].clone());
            }
        }
        Ok(())
    }
}
