//! The grammar of the command line, and its help.

use super::commands::{Asmdiffs, Bisect, Compile, Fuzz, Opt, Reduce, Report, Stats, Stress};
use super::options::OneScenario;
use clap::{Args, Parser, Subcommand, ValueHint};
use std::ffi::OsString;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  osrjit prog.il one two                        Run a program, with arguments for its Main
  osrjit repro.cs                               Compile C# with the installed .NET SDK, and run it
  osrjit --filter Loops tests.cs                Run some of a test's xunit facts; 100 if all pass, else 101
  DOTNET_TieredCompilation=0 osrjit prog.dll    Knobs are .NET's, and their values are hexadecimal
  DOTNET_JitDisasm=Main osrjit prog.il          Show the code of each version of a method
  osrjit report prog.il -o report.html          See its tiers, flow graphs, passes and code in a browser
  osrjit --settings ci.log prog.il              Run under the settings that a CI log shows
  osrjit stress tests/                          Run a folder under every scenario, against Tier0
  osrjit bisect --scenario jitstress2 prog.il   Find the method and the pass behind a failure
  DOTNET_JitVerifyIR=1 osrjit compile lib/      Compile every method of a folder, and run none
  osrjit asmdiffs lib.dll --diff JitDisablePasses=inline -o diffs
                                                See what a knob does to the code of each method

Exit code: the program's own; 2 for input or usage that can't be run; 70 for a failed internal check;
134 for an unhandled exception. stress, bisect, reduce and fuzz exit 1 when they find a difference,
and otherwise 2 if a program is broken: it cannot run, or dies in Tier0 too. compile exits 1 if a method
fails, and asmdiffs if one differs.";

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
    /// Run only the facts whose Class.Method contains this; * stands for any text. May be repeated
    #[arg(long = "filter", value_name = "TEXT", conflicts_with = "entry")]
    pub filters: Vec<String>,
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
    Bisect(Bisect),
    /// Shrink a program for as long as it fails in the same way
    Reduce(Reduce),
    /// Generate programs, run them under stress, and reduce those that differ from Tier0
    Fuzz(Fuzz),
    /// Compile every method of some assemblies, run none, and sum up code size, time and failures
    Compile(Compile),
    /// Compile the same methods under two settings or runtimes, and show the code that differs
    Asmdiffs(Asmdiffs),
    /// Run a program, and write a page that shows what the JIT did with each method
    Report(Report),
    /// Count the compiles in a log of osrjit or of .NET, and name those that were wasted
    Stats(Stats),
    /// Run single passes of the optimizer on IR text, as JitDump prints it, and print the result
    Opt(Opt),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_grammar_is_consistent() {
        super::Cli::command().debug_assert();
    }
}
