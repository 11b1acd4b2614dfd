//! The optimizing compiler.

mod analysis;
mod ir;
mod x64;

use crate::il::code::BlockId;
use crate::profile;
use crate::types::{ErrorClass, LoadError, Method};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Mode {
    Optimized,
    Instrumented,
    MinOpts,
}

pub struct Request<'a> {
    pub method: Method,
    pub mode: Mode,
    pub osr_entry: Option<BlockId>,
    pub use_profile: bool,
    pub tier_name: &'a str,
}

pub struct Compiled {
    pub address: u32,
    pub code_size: u32,
    pub switched_to_min_opts: bool,
    pub pgo: Option<profile::Source>,
}

pub fn compile(request: Request) -> Result<Compiled, LoadError> {
    Err(LoadError::new(ErrorClass::NotSupported, format!("{} cannot be compiled yet.", request.method)))
}

pub fn finish() {}
