//! The grammar of the command line, and its help.

use crate::lab::stress::Shard;
use crate::lab::{Launch, Runtime};
use clap::{Args, Parser, Subcommand, ValueHint};
use std::ffi::OsString;
use std::num::{NonZeroU16, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  osrjit prog.il one two                        Run a program, with arguments for its Main
  osrjit repro.cs                               Compile C# with the installed .NET SDK, and run it
  DOTNET_TieredCompilation=0 osrjit prog.dll    Knobs are .NET's, and their values are hexadecimal
  DOTNET_JitDisasm=Main osrjit prog.il          Show the code of each version of a method
  osrjit report prog.il -o report.html          See its tiers, flow graphs, passes and code in a browser
  osrjit --settings ci.log prog.il              Run under the settings that a CI log shows
  osrjit stress tests/                          Run a folder under every scenario, against Tier0
  osrjit bisect --scenario jitstress2 prog.il   Find the method and the pass behind a failure

Exit code: the program's own; 2 for input or usage that can't be run; 70 for a failed internal check;
134 for an unhandled exception. stress, bisect, reduce and fuzz exit 1 when they find a difference,
and otherwise 2 if a program is broken: it cannot run, or dies in Tier0 too.";

/// Runs .NET IL in an interpreted Tier0 and an optimizing x64 Tier1, with on-stack replacement and PGO
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, override_usage = "osrjit [OPTIONS] <PROGRAM> [ARGUMENT]...\n       osrjit <COMMAND>")]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true, arg_required_else_help = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub run: Run,
}

#[derive(Args, Default)]
pub struct Run {
    /// Start at this static method, which takes nothing or a string[], not at the entry point
    #[arg(long, value_name = "CLASS:METHOD")]
    pub entry: Option<String>,
    #[command(flatten)]
    pub settings: OneScenario,
    /// An .il, .dll, .exe or .cs file. All that follows it goes to the program
    #[arg(value_name = "PROGRAM", required = true, trailing_var_arg = true, value_hint = ValueHint::FilePath)]
    pub words: Vec<OsString>,
}

impl Run {
    /// `osrjit prog.il ...` needs no parser, and building one would be a measurable part of start-up.
    pub fn from_plain_arguments() -> Option<Self> {
        let words: Vec<OsString> = std::env::args_os().skip(1).collect();
        let first = words.first()?.as_encoded_bytes();
        (first.contains(&b'.') && !first.starts_with(b"-")).then(|| Self { words, ..Self::default() })
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Assemble IL text into an image that .NET can run too
    Asm {
        program: PathBuf,
        /// The image to write
        #[arg(short, long, value_name = "FILE.dll")]
        output: PathBuf,
        /// Also write FILE.runtimeconfig.json, which `dotnet FILE.dll` needs
        #[arg(long)]
        runtime_config: bool,
    },
    /// Print a program as IL text that assembles to the same program
    Disasm {
        program: PathBuf,
        /// Write to this file, not to stdout
        #[arg(short, long, value_name = "FILE.il")]
        output: Option<PathBuf>,
    },
    /// List the knobs, with their defaults, present values and meanings
    Knobs {
        /// List only the knobs whose names contain this, in any case
        #[arg(default_value = "", hide_default_value = true)]
        filter: String,
        #[command(flatten)]
        settings: OneScenario,
        /// Print the reference page, docs/knobs.md
        #[arg(long, exclusive = true)]
        markdown: bool,
    },
    /// List .NET's CI scenarios, or print one as lines that a shell can source
    Scenarios { name: Option<String> },
    /// Run programs under the scenarios, and compare each run with Tier0
    Stress(Stress),
    /// Narrow a failure to its methods, its patchpoint and its pass
    Bisect(Failing),
    /// Shrink a program for as long as it fails in the same way
    Reduce {
        #[command(flatten)]
        failing: Failing,
        /// The smaller program. It is kept up to date, so Ctrl-C leaves the best so far
        #[arg(short, long, value_name = "SMALL.il")]
        output: PathBuf,
    },
    /// Generate programs, run them under stress, and reduce those that differ from Tier0
    Fuzz(Fuzz),
    /// Run a program, and write a page that shows what the JIT did with each method
    Report(Report),
    /// Run single passes of the optimizer on IR text, as JitDump prints it, and print the result
    Opt(Opt),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
#[command(mut_arg("entry", |entry| entry.conflicts_with("runtime")))]
pub struct Stress {
    /// Programs, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub matrix: Matrix,
    /// Repeat each run with N values of JitRandomSeed
    #[arg(long, value_name = "N", conflicts_with = "runtime")]
    pub seeds: Option<NonZeroU16>,
    /// Do only the I-th of N shares of the runs, counting from 1
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    pub shard: Shard,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    #[command(flatten)]
    pub child: Child,
    #[command(flatten)]
    pub start: Start,
}

/// A program, and the settings under which it fails.
#[derive(Args)]
#[command(mut_arg("entry", |entry| entry.conflicts_with("runtime")))]
pub struct Failing {
    pub program: PathBuf,
    #[command(flatten)]
    pub settings: OneScenario,
    #[command(flatten)]
    pub child: Child,
    #[command(flatten)]
    pub start: Start,
}

#[derive(Args)]
pub struct Fuzz {
    /// The first program's seed; the next one has the next seed
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// How many programs to try
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub count: usize,
    /// Where the programs that differ are saved
    #[arg(long, value_name = "DIR", default_value = "fuzz-failures")]
    pub keep: PathBuf,
    /// Reduce at most N of them
    #[arg(long, value_name = "N", default_value_t = 3)]
    pub reduce: usize,
    /// Print the program of this seed, and run nothing
    #[arg(long, conflicts_with = "count")]
    pub print: bool,
    #[command(flatten)]
    pub matrix: Matrix,
    #[command(flatten)]
    pub child: Child,
}

#[derive(Args)]
pub struct Report {
    pub program: PathBuf,
    /// The page to write
    #[arg(short, long, value_name = "FILE.html", default_value = "report.html")]
    pub output: PathBuf,
    #[command(flatten)]
    pub settings: OneScenario,
    /// Stop the program after this long, and report what was compiled until then
    #[arg(long, value_name = "SECONDS", default_value = "600", value_parser = seconds)]
    pub timeout: Duration,
    #[command(flatten)]
    pub start: Start,
}

#[derive(Args)]
pub struct Opt {
    /// The program whose types and methods the IR names
    pub program: PathBuf,
    #[arg(value_name = "FILE.ir")]
    pub ir: PathBuf,
    /// The passes to run, in order. Without any, the IR is only verified
    #[arg(long, value_name = "PASS,...", value_delimiter = ',')]
    pub passes: Vec<String>,
    #[command(flatten)]
    pub settings: OneScenario,
}

#[derive(Args, Default)]
pub struct OneScenario {
    /// Add the settings of a CI scenario; they override the environment
    #[arg(long, value_name = "NAME")]
    pub scenario: Option<String>,
    /// Add the settings in a log, a script or any other text (- is stdin); they override the scenario
    #[arg(long, value_name = "FILE")]
    pub settings: Option<PathBuf>,
}

#[derive(Args)]
pub struct Matrix {
    /// Use this scenario, not all of them. May be repeated
    #[arg(long = "scenario", value_name = "NAME")]
    pub scenarios: Vec<String>,
    /// Use the settings in a log, a script or any other text (- is stdin): alone, or on top of each --scenario
    #[arg(long, value_name = "FILE")]
    pub settings: Option<PathBuf>,
    /// How many runs at a time
    #[arg(short, long, value_name = "N", default_value_t = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))]
    pub jobs: NonZeroUsize,
}

#[derive(Args)]
pub struct Child {
    /// Test this runtime, such as `dotnet` or a checked `corerun`, with osrjit's Tier0 as the reference
    #[arg(long, value_name = "CMD", value_hint = ValueHint::CommandString)]
    pub runtime: Option<Runtime>,
    /// The longest that one run may take
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    timeout: Duration,
}

#[derive(Args, Default)]
pub struct Start {
    /// Start at this static method, which takes nothing or a string[], not at the entry point
    #[arg(long, value_name = "CLASS:METHOD")]
    entry: Option<String>,
    /// Arguments for the program
    #[arg(last = true, value_name = "ARGUMENT")]
    arguments: Vec<String>,
}

impl Child {
    pub fn launch(&self, start: &Start) -> Launch {
        Launch { runtime: self.runtime.clone(), ..start.launch(self.timeout) }
    }
}

impl Start {
    pub fn launch(&self, timeout: Duration) -> Launch {
        Launch { runtime: None, entry: self.entry.clone(), arguments: self.arguments.clone(), timeout }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("write a number of seconds above 0")
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_grammar_is_consistent() {
        super::Cli::command().debug_assert();
    }
}
