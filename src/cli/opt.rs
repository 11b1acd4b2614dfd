//! `osrjit opt`: runs passes of the optimizer on IR text.

use super::arguments::Opt;
use super::run;
use crate::host::programs;
use crate::jit::{self, Refusal};
use crate::tiering;
use anyhow::{Result, anyhow};

/// Gives the text of the changed function.
pub fn text(opt: &Opt) -> Result<String> {
    let entry = run::load(run::configure(&opt.program, &opt.settings.resolve(true)?)?, None)?;
    let bytes = programs::read(&opt.ir)?;
    tiering::prepare();
    jit::run_passes(&encoding_rs::UTF_8.decode(&bytes).0, entry, &opt.passes).map_err(|refusal| match refusal {
        Refusal::Syntax(line, message) => anyhow!("{}:{line}: {message}", opt.ir.display()),
        Refusal::Other(message) => anyhow!("{}: {message}", opt.ir.display()),
    })
}
