//! What the reducer asks of each smaller program: is it still sound, and does it still fail in the same way?
//!
//! Cutting IL at random soon makes a program that reads garbage, or that meets another bug. Hence the controls: changes
//! that make the original agree with Tier0, and must make each candidate agree too.

use super::check::Check;
use super::edits::expressions::PROBED;
use super::program::Program;
use crate::knobs::Settings;
use crate::lab::bisect::{Cure, Failure, MarkedCopy, is_tiered};
use crate::lab::difference::Symptom;
use crate::lab::process::{Ending, Outcome};
use crate::lab::programs;
use crate::lab::reference::Reference;
use crate::lab::subject::{Launch, Subject};
use anyhow::Result;
use std::path::PathBuf;
use std::time::Duration;
use tempfile::TempDir;

/// A candidate may take this many times as long as the original, and `PATIENCE` more, before it counts as hung.
const SLOWDOWN: u32 = 4;
const PATIENCE: Duration = Duration::from_millis(250);
/// What has ended in Tier0 seldom hangs under test, so there a busy machine gets the benefit of the doubt.
const PATIENCE_UNDER_TEST: Duration = Duration::from_secs(5);
const MIN_OPTS: &str = "JITMinOpts";
/// How a test says that it has passed.
pub const PASSED: Ending = Ending::Exited(100);

/// What makes a program worth keeping.
pub enum Goal<'a> {
    Differs(Symptom),
    Satisfies(&'a Check),
}

pub struct Oracle<'a> {
    goal: Goal<'a>,
    pub settings: Settings,
    /// Whether the failure needs code that .NET compiles in the background, so that a short program fails only by luck.
    pub may_race: bool,
    /// `None` if the original does not run in Tier0, as one for `--check` need not.
    in_tier0: Option<Tier0Traits>,
    /// Settings under which the original agrees with Tier0.
    control: Option<Settings>,
    /// The methods that cure the failure by being left unoptimized.
    guilty: Vec<String>,
    /// The optimizations that cure it by being turned off.
    cures: Vec<Cure>,
    /// The first wrong line, while that has to stay the same.
    result: Option<WrongResult>,
    /// Whether the wrong line stands for one that Tier0 prints.
    has_right_line: bool,
    /// Its time limit follows the best program so far.
    tier0_launch: Launch,
    launch: Launch,
    longest: Duration,
    /// Holds the candidate.
    folder: TempDir,
}

/// What the original does in Tier0.
struct Tier0Traits {
    /// How it dies, if it does.
    cause_of_death: Option<String>,
    /// How many of the methods that it calls are invalid, or refer to what is missing.
    broken_methods: usize,
    has_varying_lines: bool,
    passes: bool,
}

/// The first line that a run gets wrong, with `None` for the end of the output. If there is none, the exit code.
#[derive(PartialEq)]
enum WrongResult {
    Line { right: Option<Vec<u8>>, wrong: Option<Vec<u8>> },
    Ending { right: Ending, wrong: Ending },
}

fn lines_of(outcome: &Outcome) -> impl Iterator<Item = &[u8]> {
    outcome.stdout.split_inclusive(|&byte| byte == b'\n')
}

/// How many lines two runs print before they differ.
pub fn lines_alike(tier0: &Outcome, run: &Outcome) -> usize {
    lines_of(tier0).zip(lines_of(run)).take_while(|(right, other)| right == other).count()
}

impl WrongResult {
    fn of(tier0: &Outcome, run: &Outcome) -> Self {
        let same = lines_alike(tier0, run);
        match [tier0, run].map(|outcome| lines_of(outcome).nth(same).map(<[u8]>::to_vec)) {
            [None, None] => Self::Ending { right: tier0.ending, wrong: run.ending },
            [right, wrong] => Self::Line { right, wrong },
        }
    }

    fn is_possible_after(&self, tier0: &Outcome) -> bool {
        match self {
            Self::Line { right, .. } => right.as_ref().is_none_or(|right| lines_of(tier0).any(|line| line == right)),
            Self::Ending { right, .. } => tier0.ending == *right,
        }
    }
}

impl<'a> Oracle<'a> {
    /// `elapsed` is how long the original took to meet the goal.
    pub fn new(
        goal: Goal<'a>,
        original: &Reference,
        settings: &Settings,
        launch: &Launch,
        elapsed: Duration,
    ) -> Result<Self> {
        let tier0 = &original.tier0;
        let mut slowest = if matches!(goal, Goal::Differs(Symptom::Hang)) { tier0.elapsed } else { elapsed };
        let mut control = None;
        for candidate in controls(settings).into_iter().filter(|_| matches!(goal, Goal::Differs(_))) {
            let outcome = original.subject.run(&candidate)?;
            if original.difference(&outcome).is_none() {
                slowest = slowest.max(outcome.elapsed);
                control = Some(candidate);
                break;
            }
        }
        let agrees_without_tier1 = || -> Result<bool> {
            Ok(original.difference(&original.subject.run(&settings.with("TC_CallCounting", 0))?).is_none())
        };
        let may_race = launch.runtime.is_some() && is_tiered(settings) && agrees_without_tier1()?;
        let in_tier0 = (tier0.refusal().is_none() && tier0.malfunction().is_none()).then(|| Tier0Traits {
            cause_of_death: tier0.cause_of_death().map(str::to_owned),
            broken_methods: tier0.broken_methods().count(),
            has_varying_lines: original.varying_lines().is_some(),
            passes: tier0.ending == PASSED && matches!(goal, Goal::Differs(_)),
        });
        let limited = |usual: Duration, patience| Launch {
            timeout: launch.timeout.min(usual * SLOWDOWN + patience),
            ..launch.clone()
        };
        let may_hang = in_tier0.is_none() || matches!(goal, Goal::Differs(Symptom::Hang));
        Ok(Self {
            goal,
            settings: settings.clone(),
            may_race,
            in_tier0,
            control,
            guilty: Vec::new(),
            cures: Vec::new(),
            result: None,
            has_right_line: false,
            tier0_launch: launch.clone(),
            launch: limited(slowest, if may_hang { PATIENCE } else { PATIENCE_UNDER_TEST }),
            longest: launch.timeout,
            folder: programs::scratch_folder()?,
        })
    }

    pub fn guilty(&self) -> &[String] {
        &self.guilty
    }

    fn lay_out(&self, program: &Program) -> Result<Option<PathBuf>> {
        program.lay_out(self.folder.path(), matches!(self.goal, Goal::Satisfies(_)))
    }

    /// The program's run in Tier0, unless that shows it to be less sound than the original.
    fn reference(&self, program: &Program) -> Result<Option<Reference<'_>>> {
        self.reference_by(program, &self.launch)
    }

    fn reference_by<'b>(&'b self, program: &Program, launch: &'b Launch) -> Result<Option<Reference<'b>>> {
        let (Some(original), Some(path)) = (&self.in_tier0, self.lay_out(program)?) else { return Ok(None) };
        let mut reference = Reference::new(Subject::new(&path, launch), &self.settings)?;
        let tier0 = &reference.tier0;
        let dies_anew = tier0.cause_of_death().is_some_and(|cause| Some(cause) != original.cause_of_death.as_deref());
        let is_invalid = tier0.broken_methods().count() > original.broken_methods || tier0.refusal().is_some();
        if dies_anew || is_invalid || tier0.malfunction().is_some() || original.passes && tier0.ending != PASSED {
            return Ok(None);
        }
        if original.has_varying_lines {
            reference.find_varying_lines()?;
        }
        reference.subject = Subject::new(&path, &self.launch);
        Ok(Some(reference))
    }

    pub fn fails(&mut self, program: &Program) -> Result<bool> {
        let reference = self.reference_by(program, &self.tier0_launch)?;
        let elapsed = reference.as_ref().map(|reference| reference.tier0.elapsed);
        let fails = match (&self.goal, reference) {
            (Goal::Differs(_), Some(reference)) => self.differs(&reference)?,
            (Goal::Satisfies(check), _) if elapsed.is_some() || self.in_tier0.is_none() => {
                let Some(path) = self.lay_out(program)? else { return Ok(false) };
                check.run(&path, &self.settings, self.launch.timeout)?.ending == Ending::Exited(0)
            }
            _ => false,
        };
        if let Some(elapsed) = elapsed.filter(|_| fails) {
            self.tier0_launch.timeout = self.longest.min(elapsed * SLOWDOWN + PATIENCE);
        }
        Ok(fails)
    }

    /// For an edit that makes no endless loop, but may make the program much slower.
    pub fn allow_slower(&mut self) {
        self.tier0_launch.timeout = self.launch.timeout.max(self.tier0_launch.timeout);
    }

    fn differs(&self, reference: &Reference) -> Result<bool> {
        let tier0 = &reference.tier0;
        let is_possible = self.result.as_ref().is_none_or(|result| result.is_possible_after(tier0));
        let Some(failure) = self.failure(reference).filter(|_| is_possible) else { return Ok(false) };
        if self.has_right_line && tier0.stdout.is_empty() {
            return Ok(false);
        }
        let outcome = reference.subject.run(&self.settings)?;
        let is_same_result = self.result.as_ref().is_none_or(|result| *result == WrongResult::of(tier0, &outcome));
        Ok(failure.is_shown_by(&outcome) && is_same_result && (!self.has_right_line || outcome.stdout != tier0.stdout))
    }

    fn failure<'b>(&'b self, reference: &'b Reference) -> Option<Failure<'b>> {
        let Goal::Differs(symptom) = &self.goal else { return None };
        Some(Failure { reference, launch: &self.launch, settings: &self.settings, symptom })
    }

    pub fn passes_controls(&self, program: &Program) -> Result<bool> {
        if let Goal::Satisfies(_) = self.goal {
            return Ok(true);
        }
        let Some(reference) = self.reference(program)? else { return Ok(false) };
        let agrees = |outcome: Outcome| reference.difference(&outcome).is_none();
        if !self.guilty.is_empty() && !self.is_cured_by_sparing(&self.guilty, &reference)? {
            return Ok(false);
        }
        for settings in self.cures.iter().map(|cure| cure.applied_to(&self.settings)).chain(self.control.clone()) {
            if !agrees(reference.subject.run(&settings)?) {
                return Ok(false);
            }
        }
        if self.guilty.is_empty()
            && self.control.is_none()
            && !agrees(reference.subject.run_in_osrjit(&reference.settings)?)
        {
            return Ok(false);
        }
        Ok(!self.may_race || self.differs(&reference)?)
    }

    fn is_cured_by_sparing(&self, methods: &[String], reference: &Reference) -> Result<bool> {
        let outcome = MarkedCopy::of(reference.subject.path(), &self.launch)?.run_sparing(methods, &self.settings)?;
        Ok(reference.difference(&outcome).is_none())
    }

    /// From now on, the same methods have to be guilty. It may find none: a program can have two bugs.
    pub fn find_guilty(&mut self, program: &Program) -> Result<()> {
        let Some(reference) = self.reference(program)? else { return Ok(()) };
        let Some(failure) = self.failure(&reference) else { return Ok(()) };
        let guilty = Vec::from_iter(failure.culprits()?.guilty().map(|culprit| culprit.name.clone()));
        if !guilty.is_empty() && self.is_cured_by_sparing(&guilty, &reference)? {
            drop(reference);
            self.guilty = guilty;
            // Leaving only those unoptimized says more.
            self.control.take_if(|control| control.is_on(MIN_OPTS));
        }
        Ok(())
    }

    /// From now on, the same value has to be wrong in the same way, if it is the same in every run. Tells whether it is.
    pub fn hold_result(&mut self, program: &Program) -> Result<bool> {
        let is_steady = self.in_tier0.as_ref().is_some_and(|original| !original.has_varying_lines);
        if !is_steady || !matches!(self.goal, Goal::Differs(Symptom::WrongResult)) {
            return Ok(false);
        }
        let Some(reference) = self.reference(program)? else { return Ok(false) };
        let result = || reference.subject.run(&self.settings).map(|run| WrongResult::of(&reference.tier0, &run));
        let (first, second) = (result()?, result()?);
        drop(reference);
        self.has_right_line = matches!(first, WrongResult::Line { right: Some(_), .. });
        self.result = (first == second).then_some(first);
        Ok(self.result.is_some())
    }

    /// From now on any value may be wrong, but the same optimizations have to be at fault. They are sought only now
    /// since in a large program, almost any change of the code may hide a failure.
    pub fn release_result(&mut self, program: &Program) -> Result<()> {
        self.result = None;
        let Some(reference) = self.reference(program)?.filter(|_| self.launch.runtime.is_some()) else { return Ok(()) };
        let cures = self.failure(&reference).map(|failure| failure.cures_of_optimizer()).transpose()?;
        drop(reference);
        self.cures = cures.unwrap_or_default();
        Ok(())
    }

    /// The number that a probe in the program prints, if it is reached.
    pub fn observe(&self, probed: &Program) -> Result<Option<i64>> {
        let Some(path) = self.lay_out(probed)?.filter(|_| self.in_tier0.is_some()) else { return Ok(None) };
        let tier0 = Reference::new(Subject::new(&path, &self.tier0_launch), &self.settings)?.tier0;
        let last = lines_of(&tier0).last().filter(|_| tier0.ending == Ending::Exited(PROBED));
        Ok(last.and_then(|line| str::from_utf8(line).ok()?.trim_end().parse().ok()))
    }
}

/// Settings that should not show the failure, the nearest to the failing ones first.
fn controls(settings: &Settings) -> Vec<Settings> {
    let unplanted: Settings = settings.iter().filter(|(name, _)| *name != "JitInjectFault").collect();
    let library: Settings = settings.iter().filter(|(name, _)| *name == "CoreLibrary").collect();
    [unplanted, library.with(MIN_OPTS, 1)].into_iter().filter(|control| control != settings).collect()
}
