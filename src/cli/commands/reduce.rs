//! `osrjit reduce`.

use crate::cli::options::Failing;
use crate::lab::{self, Finding, interrupt};
use anyhow::Result;
use clap::Args;
use std::io::Write;
use std::path::PathBuf;

#[derive(Args)]
pub struct Reduce {
    #[command(flatten)]
    failing: Failing,
    /// The smaller program. It is kept up to date, so Ctrl-C leaves the best so far
    #[arg(short, long, value_name = "SMALL.il")]
    output: PathBuf,
}

impl Reduce {
    pub fn run(self, out: &mut dyn Write) -> Result<Finding> {
        let (settings, launch) = self.failing.resolve()?;
        interrupt::defer();
        lab::reduce_program(&self.failing.program, &self.output, &settings, &launch, out)
    }
}
