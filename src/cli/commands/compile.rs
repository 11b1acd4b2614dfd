//! `osrjit compile`.

use crate::cli::options::{OneScenario, Start, seconds};
use crate::cli::run;
use crate::cli::settings::{check, warn_of_ignored};
use crate::knobs::Settings;
use crate::lab::compile::{self, Compiler, Selection};
use crate::lab::{Finding, Runtime, Shard, interrupt};
use crate::metadata::{Table, Token};
use anyhow::Result;
use clap::{Args, ValueHint};
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

/// The options that `asmdiffs` has too.
#[derive(Args)]
pub struct Methods {
    /// Assemblies (.dll, .exe, .il or .cs), or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Only the methods that match, as for JitDisasm: 'Main', '*Enumerable:Sum* *:Max'
    #[arg(long, value_name = "PATTERNS")]
    method: Option<String>,
    /// Only the method that has this token, such as 0x06000001
    #[arg(long, value_parser = method_token)]
    token: Option<u32>,
    /// Do only the I-th of N shares of the methods, counting from 1
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    /// How many compilers at a time
    #[arg(short, long, value_name = "N", default_value_t = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))]
    jobs: NonZeroUsize,
    /// The longest that one method may take
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub timeout: Duration,
}

impl Methods {
    pub fn selection(self) -> Selection {
        let Self { paths, method, token, shard, jobs, .. } = self;
        Selection { paths, methods: method, token, shard, jobs: jobs.get() }
    }
}

/// Warns of the settings that will have no effect on it.
pub fn compiler(runtime: Option<Runtime>, settings: Settings, timeout: Duration) -> Compiler {
    let mut launch = Start::default().launch(timeout);
    launch.runtime.clone_from(&runtime);
    if runtime.is_some() {
        warn_of_ignored(&settings, &launch)
    } else {
        check(&settings)
    }
    Compiler { runtime, settings, timeout }
}

fn method_token(text: &str) -> Result<u32, &'static str> {
    let token = u32::from_str_radix(text.trim_start_matches("0x"), 16).ok();
    token.filter(|&token| Token(token).is(Table::MethodDef)).ok_or("write a method's token, such as 0x06000001")
}

#[derive(Args)]
pub struct Compile {
    #[command(flatten)]
    methods: Methods,
    #[command(flatten)]
    settings: OneScenario,
    /// Compile with this runtime, such as `dotnet` or a checked `corerun`
    #[arg(long, value_name = "CMD", value_hint = ValueHint::CommandString)]
    runtime: Option<Runtime>,
    /// Also write the totals, each method's size and every failure as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Be the child that does a part of the work
    #[arg(long, hide = true)]
    job: Option<PathBuf>,
}

impl Compile {
    pub fn run(self, out: &mut dyn Write) -> Result<Finding> {
        let settings = self.settings.resolve(false)?;
        if let Some(job) = &self.job {
            let module = run::configure(&self.methods.paths[0], &settings)?.load_to_compile()?;
            return compile::work(module, job).map(|()| Finding::Agreement);
        }
        interrupt::defer();
        let compiler = compiler(self.runtime, settings, self.methods.timeout);
        compile::run(&self.methods.selection(), &compiler, self.json.as_deref(), out)
    }
}
