//! `osrjit stats`.

use crate::cli::settings::{name_of, read};
use crate::lab::stats::{self, Log};
use anyhow::Result;
use clap::Args;
use std::io::Write;
use std::path::PathBuf;

#[derive(Args)]
pub struct Stats {
    /// Any text with the `JIT compiled` lines of osrjit or of .NET (- is stdin)
    #[arg(required = true, value_name = "LOG")]
    logs: Vec<PathBuf>,
}

impl Stats {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let load = |path: &PathBuf| {
            Ok(Log { name: name_of(path), text: encoding_rs::UTF_8.decode(&read(path)?).0.into_owned() })
        };
        stats::run(&self.logs.iter().map(load).collect::<Result<Vec<_>>>()?, out)
    }
}
