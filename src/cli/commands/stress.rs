//! `osrjit stress`.

use crate::cli::options::{Child, Matrix, Start};
use crate::lab::Shard;
use crate::lab::{self, Finding, interrupt};
use anyhow::Result;
use clap::Args;
use std::io::Write;
use std::num::NonZeroU16;
use std::path::PathBuf;

#[derive(Args)]
pub struct Stress {
    /// Programs and tests, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    matrix: Matrix,
    /// Repeat each run with N values of JitRandomSeed
    #[arg(long, value_name = "N", conflicts_with = "runtime")]
    seeds: Option<NonZeroU16>,
    /// Do only the I-th of N shares of the runs, counting from 1
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    #[command(flatten)]
    child: Child,
    #[command(flatten)]
    start: Start,
}

impl Stress {
    pub fn run(self, out: &mut dyn Write) -> Result<Finding> {
        let launch = self.child.launch(&self.start);
        let plan = lab::stress::Plan {
            scenarios: self.matrix.resolve(&launch)?,
            launch,
            jobs: self.matrix.jobs.get(),
            paths: self.paths,
            seeds: self.seeds.map(|count| count.get().into()),
            shard: self.shard,
            junit: self.junit,
        };
        interrupt::defer();
        lab::stress::run(&plan, out)
    }
}
