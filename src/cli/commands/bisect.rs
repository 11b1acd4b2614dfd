//! `osrjit bisect`.

use crate::cli::options::Failing;
use crate::lab::{self, Finding, interrupt};
use anyhow::Result;
use clap::Args;
use std::io::Write;

#[derive(Args)]
pub struct Bisect {
    #[command(flatten)]
    failing: Failing,
}

impl Bisect {
    pub fn run(self, out: &mut dyn Write) -> Result<Finding> {
        let (settings, launch) = self.failing.resolve()?;
        interrupt::defer();
        lab::bisect::run(&self.failing.program, &settings, &launch, out)
    }
}
