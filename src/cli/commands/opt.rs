//! `osrjit opt`: runs passes of the optimizer on IR text.

use crate::cli::options::OneScenario;
use crate::cli::run;
use crate::host::programs;
use crate::jit::{self, Refusal};
use crate::tiering;
use anyhow::{Result, anyhow};
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct Opt {
    /// The program whose types and methods the IR names
    program: PathBuf,
    #[arg(value_name = "FILE.ir")]
    ir: PathBuf,
    /// The passes to run, in order. Without any, the IR is only verified
    #[arg(long, value_name = "PASS,...", value_delimiter = ',')]
    passes: Vec<String>,
    #[command(flatten)]
    settings: OneScenario,
}

impl Opt {
    /// Gives the text of the changed function.
    pub fn text(&self) -> Result<String> {
        let entry = run::load(run::configure(&self.program, &self.settings.resolve(true)?)?, None)?;
        let bytes = programs::read(&self.ir)?;
        tiering::prepare();
        jit::run_passes(&encoding_rs::UTF_8.decode(&bytes).0, entry, &self.passes).map_err(|refusal| match refusal {
            Refusal::Syntax(line, message) => anyhow!("{}:{line}: {message}", self.ir.display()),
            Refusal::Other(message) => anyhow!("{}: {message}", self.ir.display()),
        })
    }
}
