//! `osrjit report`.

use crate::cli::options::{OneScenario, Start, seconds};
use crate::lab::{self, Finding, interrupt};
use anyhow::Result;
use clap::Args;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Args)]
pub struct Report {
    program: PathBuf,
    /// The page to write
    #[arg(short, long, value_name = "FILE.html", default_value = "report.html")]
    output: PathBuf,
    /// Record the IL, passes and code of these methods only, however many they are. Patterns are as in JitDisasm
    #[arg(long, value_name = "PATTERNS")]
    methods: Option<String>,
    #[command(flatten)]
    settings: OneScenario,
    /// Stop the program after this long, and report what was compiled until then
    #[arg(long, value_name = "SECONDS", default_value = "600", value_parser = seconds)]
    timeout: Duration,
    #[command(flatten)]
    start: Start,
}

impl Report {
    pub fn run(self, out: &mut dyn Write) -> Result<Finding> {
        let mut settings = self.settings.resolve(true)?;
        if let Some(methods) = self.methods {
            settings = settings.with(lab::report::METHODS, methods);
        }
        interrupt::defer();
        lab::report::run(&self.program, &self.output, &settings, &self.start.launch(self.timeout), out)?;
        Ok(Finding::Agreement)
    }
}
