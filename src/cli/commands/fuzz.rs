//! `osrjit fuzz`.

use crate::cli::options::{Child, Matrix};
use crate::lab::{self, Finding, interrupt};
use anyhow::Result;
use clap::Args;
use std::io::Write;
use std::path::PathBuf;

#[derive(Args)]
pub struct Fuzz {
    /// The first program's seed; the next one has the next seed
    #[arg(long, value_name = "SEED,...", default_value = "1", value_delimiter = ',')]
    seed: Vec<u64>,
    /// How many programs to try, from each seed
    #[arg(long, value_name = "N", default_value_t = 100)]
    count: usize,
    /// Where the programs that differ are saved
    #[arg(long, value_name = "DIR", default_value = "fuzz-failures")]
    keep: PathBuf,
    /// Reduce at most N of them [default: enough to tell their causes apart]
    #[arg(long, value_name = "N")]
    reduce: Option<usize>,
    /// Print the program of this seed, and run nothing
    #[arg(long, conflicts_with = "count")]
    print: bool,
    #[command(flatten)]
    matrix: Matrix,
    #[command(flatten)]
    child: Child,
}

impl Fuzz {
    pub fn run(self, out: &mut dyn Write) -> Result<Finding> {
        let launch = self.child.launch(&Default::default());
        if self.print {
            for seed in self.seed {
                out.write_all(lab::fuzz::generate(seed, lab::fuzz::target_of(&launch)).as_bytes())?;
            }
            return Ok(Finding::Agreement);
        }
        let plan = lab::fuzz::Plan {
            first_seeds: self.seed,
            count: self.count,
            scenarios: self.matrix.resolve(&launch)?,
            runs_every_scenario: self.matrix.is_chosen(),
            launch,
            jobs: self.matrix.jobs.get(),
            keep: self.keep,
            most_reduced: self.reduce,
        };
        interrupt::defer();
        lab::fuzz::run(&plan, out)
    }
}
