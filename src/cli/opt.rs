//! `osrjit opt`: runs passes of the optimizer on IR text.

use super::arguments::Opt;
use super::run;
use crate::jit::{self, Refusal};
use crate::lab::programs;
use crate::{knobs, tiering};
use anyhow::{Result, anyhow};

/// Gives the text of the changed function.
pub fn text(opt: &Opt) -> Result<String> {
    knobs::install(opt.settings.resolve(true)?.to_knobs());
    let entry = run::load(&opt.program, None)?;
    let bytes = programs::read(&opt.ir)?;
    tiering::prepare();
    jit::run_passes(&encoding_rs::UTF_8.decode(&bytes).0, entry, &opt.passes).map_err(|refusal| match refusal {
        Refusal::Syntax(line, message) => anyhow!("{}:{line}: {message}", opt.ir.display()),
        Refusal::Other(message) => anyhow!("{}: {message}", opt.ir.display()),
    })
}
