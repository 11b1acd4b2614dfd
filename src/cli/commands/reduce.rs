//! `osrjit reduce`.

use crate::cli::options::Failing;
use crate::lab::reduce::{self, Check, Request};
use crate::lab::{Finding, interrupt};
use anyhow::Result;
use clap::{Args, ValueHint};
use std::io::Write;
use std::path::PathBuf;

#[derive(Args)]
pub struct Reduce {
    #[command(flatten)]
    failing: Failing,
    /// The smaller program. It is kept up to date, so Ctrl-C leaves the best so far
    #[arg(short, long, value_name = "SMALL.il", required_unless_present = "issue")]
    output: Option<PathBuf>,
    /// Keep a program if this shell line exits with 0, not if it differs from Tier0. The program is $1, or is added
    #[arg(long, value_name = "CMD", value_hint = ValueHint::CommandString, conflicts_with_all = ["runtime", "issue"])]
    check: Option<Check>,
    /// Write into this folder what one would file: a text, a test for ilasm, and its project. Nothing is sent anywhere
    #[arg(long, value_name = "DIR")]
    issue: Option<PathBuf>,
}

impl Reduce {
    pub fn run(self, out: &mut dyn Write) -> Result<Finding> {
        let (settings, launch) = &self.failing.resolve()?;
        let (check, issue) = (self.check.as_ref(), self.issue.as_deref());
        let small = &self.output.or(issue.map(|folder| folder.join("reduced.il"))).expect("clap requires either");
        interrupt::defer();
        reduce::run(&Request { program: &self.failing.program, small, settings, launch, check, issue }, out)
    }
}
