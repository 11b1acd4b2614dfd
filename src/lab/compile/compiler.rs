//! A compiler with its settings, and the children that list and compile a batch for it.

use super::cases::Listed;
use super::collection::{Batch, Unloadable, installation_at};
use super::persistence::{Attempt, cause_of_end, persist};
use super::worker::{Job, Line};
use super::{Case, Compilation, Failure, Verdict};
use crate::knobs::Settings;
use crate::lab::subject::{osrjit_command, osrjit_word, quoted};
use crate::lab::{Runtime, logs, process, programs};
use crate::metadata::Token;
use crate::output::Stream;
use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::time::Duration;

pub(super) const LOG_FILE: &str = "JitStdOutFile";
/// In seconds, as on the command line. Listing is no work of the compiler, and never gets less.
const DEFAULT_TIMEOUT: u64 = 60;

pub struct Compiler {
    /// `None` is osrjit.
    pub runtime: Option<Runtime>,
    pub settings: Settings,
    /// For one method.
    pub timeout: Duration,
}

impl Compiler {
    /// The cases of a batch. osrjit lists them for any runtime, so that all get the same.
    pub fn list(&self, batch: &Batch) -> Result<Vec<Listed>> {
        let settings: Settings = self.settings.iter().filter(|(name, _)| *name == "CoreLibrary").collect();
        let job =
            |tokens: &[u32]| Job::List { tokens: tokens.to_vec(), methods: batch.collection.selection.methods.clone() };
        let lists = persist(batch.tokens, |tokens| self.start_worker(batch, &job(tokens), &settings))?;
        let unlisted = |token: u32, failure| {
            let case = Case::plain(token, format!("{}!{}", batch.assembly.name, Token(token)));
            vec![Listed { case, obstacle: Some(Verdict::Failed(failure)) }]
        };
        Ok(batch
            .tokens
            .iter()
            .zip(lists)
            .flat_map(|(&token, list)| list.unwrap_or_else(|it| unlisted(token, it)))
            .collect())
    }

    /// Gives what came of each.
    pub fn compile(&self, batch: &Batch, all: &[Listed], listings: bool) -> Result<Vec<Compilation>> {
        let cases: Vec<_> = all.iter().filter(|it| it.obstacle.is_none()).map(|it| it.case.clone()).collect();
        let results = persist(&cases, |cases| match self.runtime.as_ref().zip(batch.collection.stage.as_ref()) {
            Some((runtime, stage)) => stage.drive(self, runtime, batch.assembly, cases, listings),
            None => self.compile_in_osrjit(batch, cases, listings),
        })?;
        let mut results = results.into_iter().map(|result| result.unwrap_or_else(|it| Verdict::Failed(it).into()));
        let result_of = |listed: &Listed| match &listed.obstacle {
            None => results.next().expect("each case has a result"),
            Some(Verdict::Failed(_)) if self.runtime.is_some() => {
                Verdict::skipped("osrjit cannot load it to choose type arguments").into()
            }
            Some(obstacle) => obstacle.clone().into(),
        };
        Ok(all.iter().map(result_of).collect())
    }

    fn compile_in_osrjit(&self, batch: &Batch, cases: &[Case], listings: bool) -> Result<Attempt<Compilation>> {
        let folder = programs::scratch_folder()?;
        let log = folder.path().join("log");
        let mut settings = Settings::default().with("JitDisasmSummary", 0).overridden_by(&self.settings);
        settings.set(LOG_FILE, log.display());
        if listings {
            settings.set("JitDisasmDiffable", 1);
        }
        let job = Job::Compile { cases: cases.to_vec(), listings };
        let attempt = logs::gathering(&batch.assembly.path, &settings, |own| self.start_worker(batch, &job, own))?;
        self.pass_on(&fs::read(log).unwrap_or_default())?;
        Ok(attempt)
    }

    fn start_worker<R: DeserializeOwned>(&self, batch: &Batch, job: &Job, settings: &Settings) -> Result<Attempt<R>> {
        let folder = programs::scratch_folder()?;
        let job_file = folder.path().join("job.json");
        fs::write(&job_file, serde_json::to_vec(job)?)?;
        let mut command = osrjit_command(settings)?;
        command.args(["compile", "--job"]).arg(job_file).arg("--").arg(&batch.assembly.path);
        // The paths that the user gave may tell where .NET is, even if nothing else does.
        let of_runtime = || installation_at(&fs::canonicalize(self.runtime.as_ref()?.program()).ok()?);
        command.envs(batch.assembly.installation.clone().or_else(of_runtime).map(|root| ("DOTNET_ROOT_X64", root)));
        let least = if matches!(job, Job::List { .. }) { DEFAULT_TIMEOUT } else { 0 };
        let outcome = process::run(&mut command, self.timeout.max(Duration::from_secs(least)))?;

        // The last line may be torn.
        let mut lines = serde_json::Deserializer::from_slice(&outcome.stdout).into_iter().map_while(Result::ok);
        if !matches!(lines.next(), Some(Line::Loaded)) {
            bail!(Unloadable(cause_of_end(&outcome)));
        }
        let (mut results, mut pass) = (Vec::new(), None);
        for line in lines {
            match line {
                Line::Loaded => {}
                Line::Pass(name) => pass = Some(name),
                Line::Done(result) => results.push(result),
            }
        }
        Ok(Attempt { results, pass, outcome })
    }

    /// Writes the dumps and listings that the user's knobs asked of a child to where the user wants them.
    pub(super) fn pass_on(&self, text: &[u8]) -> Result<()> {
        match self.settings.get(LOG_FILE) {
            _ if text.is_empty() => Ok(()),
            Some(path) => {
                let file = File::options().append(true).create(true).open(path);
                file.and_then(|mut file| file.write_all(text))
                    .with_context(|| format!("cannot write {LOG_FILE} {path}"))
            }
            None => Stream::Stderr.write_all(text).context("cannot write to stderr"),
        }
    }

    /// A line for a shell that repeats a failure.
    pub fn repeat_line(&self, assembly: &Path, case: &Case, failure: &Failure) -> String {
        let path = assembly.to_string_lossy();
        let mut words: Vec<_> = self.settings.assignments().chain([osrjit_word(), "compile".into()]).collect();
        words.push(quoted(&if path.starts_with('-') { format!("./{path}") } else { path.into_owned() }));
        words.extend((!failure.needs_others).then(|| format!("--token {}", Token(case.token))));
        words.extend(self.runtime.iter().map(|runtime| format!("--runtime {}", quoted(&runtime.to_string()))));
        if self.timeout != Duration::from_secs(DEFAULT_TIMEOUT) {
            words.push(format!("--timeout {}", self.timeout.as_secs_f64()));
        }
        words.join(" ")
    }
}
