//! What a program does in Tier0, and the judging of other runs by it.

use super::difference::Difference;
use super::process::{Ending, Outcome};
use super::steady::Steady;
use super::subject::Subject;
use crate::host::programs::loadable;
use crate::knobs::Settings;
use anyhow::{Result, bail};
use std::sync::{Mutex, OnceLock};

/// The knobs that a program may rightly notice. They apply to the reference too.
const VISIBLE_KNOBS: [&str; 4] = ["CoreLibrary", "GCHeapHardLimit", "PROCESSOR_COUNT", "ClockStepMs"];
/// The same for these, which decide what vectors there are, and for all that start with `Enable`.
const WIDTH_KNOBS: [&str; 2] = ["MaxVectorTBitWidth", "PreferredVectorBitWidth"];
/// It changes a time that is shown in any unit up to minutes.
const CLOCK_STEP_MS: u32 = 61_111;
/// How many more runs another runtime gets to show a difference again.
const CHANCES_TO_REPEAT: usize = 3;
/// The exit codes by which a program or a test says that all went well.
const SUCCESS: [Ending; 2] = [Ending::Exited(0), Ending::Exited(100)];

pub enum Verdict {
    Passed,
    Failed(Difference),
    /// Why Tier0 gives no result that a run could be held to.
    Broken(String),
}

pub struct Reference<'a> {
    pub subject: Subject<'a>,
    pub settings: Settings,
    pub tier0: Outcome,
    /// Made when a run first differs.
    repeats: OnceLock<Repeats>,
    repeating: Mutex<()>,
    flukes: Mutex<Vec<String>>,
}

struct Repeats {
    plain: Outcome,
    /// Two runs often print the same time, such as `0 ms`, where compiled code prints another.
    with_fast_clock: Outcome,
}

/// The settings that describe the processor.
fn processor_of(settings: &Settings) -> Settings {
    settings.iter().filter(|(name, _)| name.starts_with("Enable") || WIDTH_KNOBS.contains(name)).collect()
}

impl<'a> Reference<'a> {
    /// Runs the program in Tier0, for comparing with runs under `settings`.
    pub fn new(subject: Subject<'a>, settings: &Settings) -> Result<Self> {
        // C# is compiled here, outside the limit on a run's time. The run reports what went wrong.
        _ = loadable(subject.path());
        let visible: Settings = settings.iter().filter(|(name, _)| VISIBLE_KNOBS.contains(name)).collect();
        let settings = visible.overridden_by(&processor_of(settings)).with("InterpMode", 3);
        let tier0 = subject.run_in_osrjit(&settings)?;
        Ok(Self {
            subject,
            settings,
            tier0,
            repeats: OnceLock::new(),
            repeating: Mutex::new(()),
            flukes: Mutex::default(),
        })
    }

    /// Why no run of the program can pass, if none can.
    pub fn defect(&self) -> Option<String> {
        let tier0 = &self.tier0;
        if let Some(reason) = tier0.refusal() {
            Some(format!("it cannot be run: {reason}"))
        } else if let Some(malfunction) = tier0.malfunction() {
            Some(format!("in Tier0 already: {malfunction}"))
        } else if let Some(words) = tier0.last_words() {
            Some(format!("it dies in Tier0: {words}"))
        } else {
            // A test often catches all exceptions, and returns its code for failure.
            let method = tier0.broken_methods().next().filter(|_| !SUCCESS.contains(&tier0.ending))?;
            Some(format!("it fails in Tier0, where {method}"))
        }
    }

    /// Whether it is worth running the program in spite of a defect: compiled code must throw what Tier0 throws.
    fn is_comparable(&self) -> bool {
        !self.subject.is_for_another_runtime() && self.tier0.died_of_exception()
    }

    /// Runs the program in the runtime under test, unless Tier0 shows that to be of no use.
    pub fn test(&self, settings: &Settings) -> Result<(Verdict, Option<Outcome>)> {
        if let Some(defect) = self.defect().filter(|_| !self.is_comparable()) {
            return Ok((Verdict::Broken(defect), None));
        }
        let outcome = self.run_until_sure(settings)?;
        // A program may show which vectors it has, and is then held to a Tier0 that has the same.
        if self.difference(&outcome).is_some() && processor_of(settings) != processor_of(&self.settings) {
            return Ok((Reference::new(self.subject.again(), settings)?.judge(&outcome)?, Some(outcome)));
        }
        Ok((self.judge(&outcome)?, Some(outcome)))
    }

    /// Another runtime's threads race, so its difference counts only if a further run has one too.
    fn run_until_sure(&self, settings: &Settings) -> Result<Outcome> {
        let mut outcome = self.subject.run(settings)?;
        if !self.subject.is_for_another_runtime() || self.difference(&outcome).is_none() {
            return Ok(outcome);
        }
        self.find_varying_lines()?;
        let Some(first) = self.difference(&outcome) else { return Ok(outcome) };
        for _ in 0..CHANCES_TO_REPEAT {
            outcome = self.subject.run(settings)?;
            if self.difference(&outcome).is_some() {
                return Ok(outcome);
            }
        }
        let note = format!("a difference did not repeat, and does not count: {first}, under `{settings}`");
        self.flukes.lock().expect("a panic ends the process").push(note);
        Ok(outcome)
    }

    /// How the program fails under `settings`, if it does. A broken one is an error.
    pub fn failure(&self, settings: &Settings) -> Result<Option<(Difference, Outcome)>> {
        match self.test(settings)? {
            (Verdict::Failed(difference), outcome) => Ok(outcome.map(|outcome| (difference, outcome))),
            (Verdict::Passed, _) => Ok(None),
            (Verdict::Broken(reason), _) => bail!("{} is broken: {reason}", self.subject.path().display()),
        }
    }

    fn judge(&self, outcome: &Outcome) -> Result<Verdict> {
        if self.difference(outcome).is_some() && self.repeat()?.plain.ending != self.tier0.ending {
            return Ok(Verdict::Broken("two runs in Tier0 end in different ways".to_owned()));
        }
        let Some(difference) = self.difference(outcome) else {
            return Ok(self.defect().map_or(Verdict::Passed, Verdict::Broken));
        };
        // The other runtime may well have the member that osrjit's library lacks.
        let uncompiled = self.tier0.broken_methods().next().filter(|_| self.subject.is_for_another_runtime());
        Ok(uncompiled.map_or(Verdict::Failed(difference), |method| Verdict::Broken(format!("in Tier0, {method}"))))
    }

    /// How `outcome` differs, in the lines that are not known to vary.
    pub fn difference(&self, outcome: &Outcome) -> Option<Difference> {
        let is_identical = outcome.ending == self.tier0.ending && outcome.stdout == self.tier0.stdout;
        if is_identical { outcome.malfunction() } else { outcome.difference_from(self.tier0.ending, &self.steady()) }
    }

    /// Which lines were not compared and which differences did not count, if any.
    pub fn omissions(&self) -> Option<String> {
        let mut notes = self.flukes.lock().expect("a panic ends the process").clone();
        notes.sort();
        notes.extend(self.varying_lines());
        (!notes.is_empty()).then(|| notes.join("; "))
    }

    pub fn varying_lines(&self) -> Option<String> {
        self.repeats.get().and_then(|_| self.steady().omissions())
    }

    /// Runs Tier0 again, to learn which lines vary.
    pub fn find_varying_lines(&self) -> Result<()> {
        self.repeat().map(drop)
    }

    fn repeat(&self) -> Result<&Repeats> {
        let _one_at_a_time = self.repeating.lock().expect("a panic ends the process");
        if let Some(repeats) = self.repeats.get() {
            return Ok(repeats);
        }
        let fast_clock = self.settings.with("ClockStepMs", format_args!("{CLOCK_STEP_MS:x}"));
        let plain = self.subject.run_in_osrjit(&self.settings)?;
        let with_fast_clock = self.subject.run_in_osrjit(&fast_clock)?;
        Ok(self.repeats.get_or_init(|| Repeats { plain, with_fast_clock }))
    }

    fn steady(&self) -> Steady<'_> {
        match self.repeats.get().filter(|repeats| repeats.plain.ending == self.tier0.ending) {
            Some(Repeats { plain, with_fast_clock }) => Steady::common_to(&self.tier0.stdout, &plain.stdout)
                .without_numbers_that_differ(&with_fast_clock.stdout),
            None => Steady::all_of(&self.tier0.stdout),
        }
    }

    /// A line for a shell that repeats the Tier0 run.
    pub fn repeat_line(&self) -> String {
        self.subject.osrjit_repeat_line(&self.settings)
    }
}
