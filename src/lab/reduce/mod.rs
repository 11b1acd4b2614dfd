//! `osrjit reduce`: shrinks a program for as long as it fails in the same way.
//!
//! `edits` proposes smaller programs, `oracle` judges them by running them, `passes` says in which order, and `search`
//! spends as few runs on them as it can. An edit that is not valid is dropped before it costs one.

mod analysis;
mod check;
mod edits;
mod issue;
mod oracle;
mod passes;
mod program;
mod search;

pub use check::Check;

use super::difference::Difference;
use super::outputs::Outputs;
use super::process::Ending;
use super::reference::Reference;
use super::steady::excerpt;
use super::subject::{Launch, Subject};
use super::{Finding, programs};
use crate::host::Application;
use crate::knobs::Settings;
use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish};
use oracle::{Goal, Oracle};
use program::{Destination, Program};
use search::Search;
use std::fmt;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

/// What `sh` exits with when it can't start a command.
const CANNOT_START: [Ending; 2] = [Ending::Exited(126), Ending::Exited(127)];

pub struct Request<'a> {
    pub program: &'a Path,
    pub small: &'a Path,
    pub settings: &'a Settings,
    pub launch: &'a Launch,
    pub check: Option<&'a Check>,
    /// The folder for what one would file.
    pub issue: Option<&'a Path>,
}

pub struct Reduced {
    program: Program,
    /// The lines of the program and of its libraries, before and after.
    pub lines: [usize; 2],
}

impl fmt::Display for Reduced {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} lines to {}", self.lines[0], self.lines[1])
    }
}

pub fn run(request: &Request, out: &mut dyn Write) -> Result<Finding> {
    let &Request { program, small, launch, .. } = request;
    let outputs = Outputs::of_runs([request.settings]).with("--output", small);
    request.issue.into_iter().fold(outputs, issue::with_its_files).check(&[program])?;
    let settings = &settings_for_copy(request)?;
    let reference = Reference::new(Subject::new(program, launch), settings)?;

    let goal = match request.check {
        Some(check) => checked(check, request, settings)?.map(|elapsed| (Goal::Satisfies(check), elapsed)),
        None => {
            let failure = reference.failure(settings)?;
            if let Some(omissions) = reference.omissions() {
                writeln!(out, "note:    {omissions}")?;
            }
            failure.iter().try_for_each(|(difference, _)| writeln!(out, "failure: {difference}"))?;
            failure.map(|(difference, outcome)| (Goal::Differs(difference.symptom), outcome.elapsed))
        }
    };
    let Some((goal, elapsed)) = goal else {
        let why =
            if request.check.is_some() { "does not pass the check" } else { "agrees with Tier0 under these settings" };
        writeln!(out, "{} {why}: there is nothing to reduce", program.display())?;
        return Ok(Finding::Agreement);
    };
    request.issue.into_iter().try_for_each(issue::make_folder)?;
    let oracle = Oracle::new(goal, &reference, settings, launch, elapsed)?;
    let reduced = shrink(oracle, program, small, ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear))?;
    writeln!(out, "reduced: {reduced}, in {}", small.display())?;
    for unit in &reduced.program.units[1..] {
        writeln!(out, "library: {}", small.with_file_name(format!("{}.il", unit.name)).display())?;
    }

    let repeat_line = match request.check {
        Some(check) => check.repeat_line(small, settings),
        None => {
            writeln!(out, "result:  {}", difference_of(small, settings, launch)?)?;
            Subject::new(small, launch).repeat_line(settings)
        }
    };
    if let Some(folder) = request.issue {
        writeln!(out, "issue:   {}", issue::write(&reduced.program, small, settings, launch, folder)?.display())?;
    }
    writeln!(out, "repeat:  {repeat_line}")?;
    Ok(Finding::Difference)
}

/// Shrinks the program of `reference` into the file `small`, which at any moment holds a whole program that fails.
/// `None` if the program does not fail.
pub fn failure(reference: &Reference, settings: &Settings, launch: &Launch, small: &Path) -> Result<Option<Reduced>> {
    let Some((difference, outcome)) = reference.failure(settings)? else { return Ok(None) };
    let oracle = Oracle::new(Goal::Differs(difference.symptom), reference, settings, launch, outcome.elapsed)?;
    shrink(oracle, reference.subject.path(), small, ProgressBar::hidden()).map(Some)
}

fn shrink(mut oracle: Oracle, path: &Path, small: &Path, progress: ProgressBar) -> Result<Reduced> {
    let program = Program::read(path, &small.file_stem().unwrap_or_default().to_string_lossy())?;
    if !oracle.fails(&program)? {
        bail!(
            "a disassembled copy of {} does not fail in the same way. It may need its resources, its own name or the \
             files beside it, or may fail only now and then",
            path.display()
        );
    }
    let mut search = Search::new(oracle, program, Destination::new(small), progress);
    search.open_libraries()?;
    let before = search.best.line_count();
    search.shrink()?;
    Ok(Reduced { lines: [before, search.best.line_count()], program: search.best })
}

/// The settings that a copy of the program needs to run without its configuration file.
///
/// That file asks for .NET's library, on which every run starts several times more slowly than on our own. A program
/// that fails on either is left to the usual choice, so it moves to ours as soon as it is small enough.
fn settings_for_copy(request: &Request) -> Result<Settings> {
    let application = Application::at(request.program)?;
    let (free, bound) = (application.settings(), application.settings_for_copy());
    let [free, bound] = [free, bound].map(|own| own.overridden_by(request.settings));
    if free == bound || request.check.is_some() {
        return Ok(bound);
    }
    let (folder, program) = (programs::scratch_folder()?, Program::read(request.program, "copy")?);
    let Some(copy) = program.lay_out(folder.path(), false)? else { return Ok(bound) };
    let detail = |path, settings| difference_of(path, settings, request.launch).ok().map(|it| it.to_string());
    Ok(if detail(&copy, &free) == detail(request.program, &bound) { free } else { bound })
}

/// How long the check takes on a copy of the program, if it passes.
fn checked(check: &Check, request: &Request, settings: &Settings) -> Result<Option<Duration>> {
    let stem = request.small.file_stem().unwrap_or_default().to_string_lossy();
    let folder = programs::scratch_folder()?;
    let Some(copy) = Program::read(request.program, &stem)?.lay_out(folder.path(), true)? else {
        bail!("the disassembly of {} does not assemble", request.program.display());
    };
    let outcome = check.run(&copy, settings, request.launch.timeout)?;
    match outcome.ending {
        Ending::Exited(0) => Ok(Some(outcome.elapsed)),
        Ending::TimedOut => bail!("--check did not end in time; raise --timeout"),
        ending if CANNOT_START.contains(&ending) => bail!("--check cannot be run: {}", excerpt(&outcome.stderr)),
        _ => Ok(None),
    }
}

/// How a program fails where it lies, among whatever else is there.
fn difference_of(program: &Path, settings: &Settings, launch: &Launch) -> Result<Difference> {
    match Reference::new(Subject::new(program, launch), settings)?.failure(settings)? {
        Some((difference, _)) => Ok(difference),
        None => bail!("{} failed as it was reduced, but did not when it was run again", program.display()),
    }
}
