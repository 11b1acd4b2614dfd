//! The command line: arguments in, messages and an exit code out.

mod arguments;
mod commands;
mod console;
mod knob_list;
mod options;
mod run;
mod settings;
mod start;

use crate::files;
use crate::host::programs::{Program, runtime_config_of};
use crate::knobs::scenarios;
use crate::lab::interrupt::{self, Interrupted};
use crate::lab::{Finding, programs};
use crate::output::Stream;
use crate::output::{self, EXIT_BAD_INPUT};
use anyhow::Result;
use arguments::{Cli, Command, Run};
use clap::{CommandFactory, Parser};
use console::Stdout;
use env_logger::Target;
use std::io::Write;
use std::path::Path;

/// Gives the exit code.
pub fn main() -> u8 {
    start::prepare_process();
    console::report_panics();
    env_logger::Builder::from_default_env().target(Target::Pipe(Box::new(Stream::Stderr))).init();
    let parse = || Cli::try_parse().unwrap_or_else(|usage| console::exit_after_usage(&usage));
    let result = match Run::from_plain_arguments().map_or_else(parse, |run| Cli { command: None, run }) {
        Cli { command: Some(command), .. } => perform(command),
        Cli { command: None, run } => run::program(&run),
    };
    result.unwrap_or_else(|error| match error.downcast_ref::<Interrupted>() {
        Some(interrupted) => interrupted.exit_code(),
        None => {
            // The assembler's messages come with their own heading.
            let message = format!("{error:#}");
            output::message(format_args!("error: {}", message.strip_prefix("error: ").unwrap_or(&message).trim_end()));
            EXIT_BAD_INPUT
        }
    })
}

fn perform(command: Command) -> Result<u8> {
    let out = &mut Stdout;
    let mut finding = Finding::Agreement;
    match command {
        Command::Asm { program, output, runtime_config } => {
            let image = Program::read(&program)?.into_image(&program)?;
            if runtime_config {
                files::check_output(&runtime_config_of(&output))?;
            }
            save(&output, &image)?;
            if runtime_config {
                programs::write_runtime_config(&output)?;
            }
        }
        Command::Disasm { program, output } => {
            let text = programs::disassemble(&program)?.to_string();
            match output {
                Some(output) => save(&output, text.as_bytes())?,
                None => out.write_all(text.as_bytes())?,
            }
        }
        Command::Opt(arguments) => out.write_all(arguments.text()?.as_bytes())?,
        Command::Knobs { markdown: true, .. } => knob_list::write_reference(out)?,
        Command::Knobs { filter, settings, .. } => knob_list::write_table(&settings.resolve(true)?, &filter, out)?,
        Command::Scenarios { name } => write_scenarios(name.as_deref(), out)?,
        Command::Completions { shell } => clap_complete::generate(shell, &mut Cli::command(), "osrjit", out),
        Command::Stats(command) => command.run(out)?,
        Command::Stress(command) => finding = command.run(out)?,
        Command::Bisect(command) => finding = command.run(out)?,
        Command::Reduce(command) => finding = command.run(out)?,
        Command::Fuzz(command) => finding = command.run(out)?,
        Command::Compile(command) => finding = command.run(out)?,
        Command::Asmdiffs(command) => finding = command.run(out)?,
        Command::Report(command) => finding = command.run(out)?,
    }
    Ok(match finding {
        Finding::Agreement => 0,
        Finding::Difference => 1,
        Finding::Broken => EXIT_BAD_INPUT,
    })
}

fn save(path: &Path, contents: &[u8]) -> Result<()> {
    interrupt::defer();
    programs::write(path, contents)
}

/// One scenario as `export` lines, or else a line for each, with its name and then its settings.
fn write_scenarios(name: Option<&str>, out: &mut dyn Write) -> Result<()> {
    match name {
        Some(name) => {
            for assignment in scenarios::find(name)?.settings.assignments() {
                writeln!(out, "export {assignment}")?;
            }
        }
        None => {
            let width = scenarios::all().map(|scenario| scenario.name.len()).max().unwrap_or_default();
            for scenario in scenarios::all() {
                writeln!(out, "{}", format!("{:width$}  {}", scenario.name, scenario.settings).trim_end())?;
            }
        }
    }
    Ok(())
}
