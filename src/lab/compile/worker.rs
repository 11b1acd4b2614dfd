//! The child that loads an assembly, and lists or compiles its methods. It starts no thread of the program's, so no
//! managed code can run.

use super::cases::{Cases, verdict_on};
use super::{Case, Compilation, Verdict};
use crate::jit::{self, SurveyOptions};
use crate::knobs::{self, MethodList};
use crate::metadata::Token;
use crate::output::{self, Stream};
use crate::types::{Module, core};
use crate::{files, tiering};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::io::Write;
use std::path::Path;

#[derive(Serialize, Deserialize)]
pub enum Job {
    List { tokens: Vec<u32>, methods: Option<String> },
    Compile { cases: Vec<Case>, listings: bool },
}

/// What the child writes to its stdout.
#[derive(Serialize, Deserialize)]
pub enum Line<R> {
    Loaded,
    Pass(String),
    /// With the next item of the job.
    Done(R),
}

fn tell<R: Serialize>(line: &Line<R>) {
    if let Err(error) = Stream::Stdout.write_all(&serde_json::to_vec(line).expect("a line has no map")) {
        output::exit_after_failed_write("to stdout", &error);
    }
}

fn announce(pass: &str) {
    tell(&Line::<()>::Pass(pass.to_owned()));
}

pub fn work(module: Module, job: &Path) -> Result<()> {
    let job = serde_json::from_slice(&files::read(job)?)?;
    tiering::prepare_to_survey();
    let source = Cases::of(module);
    tell(&Line::<()>::Loaded);
    match job {
        Job::List { tokens, methods } => {
            let filter = methods.as_deref().map(MethodList::new);
            tokens.into_iter().for_each(|token| tell(&Line::Done(source.list(Token(token), filter.as_ref()))));
        }
        Job::Compile { cases, listings } => {
            for (place, case) in cases.iter().enumerate() {
                let options = SurveyOptions { listing: listings, announce: (place == 0).then_some(announce) };
                tell(&Line::Done(compile(&source, case, options)));
            }
            jit::write_time_log();
        }
    }
    Ok(())
}

fn compile(source: &Cases, case: &Case, options: SurveyOptions) -> Compilation {
    if source.module != core().module() && source.module.name() == "System.Private.CoreLib" {
        return Verdict::skipped("of another core library than the one in use").into();
    }
    let method = match source.find(case) {
        Ok(Some(method)) if knobs::get().jit_compile_range.contains(|| method.hash()) => method,
        Ok(Some(_)) => return Verdict::skipped("outside JitCompileRange").into(),
        Ok(None) => return Verdict::skipped("its type arguments do not suit this library").into(),
        Err(error) => return verdict_on(&error).into(),
    };
    match tiering::survey(method, options) {
        Ok((size, survey)) => {
            let verdict = match survey.failed_check {
                Some((pass, message)) => Verdict::failed(Some(pass), message),
                None => Verdict::Compiled { size: size.into(), listing: survey.listing },
            };
            Compilation { verdict, passes: survey.passes }
        }
        Err(error) => verdict_on(&error).into(),
    }
}
