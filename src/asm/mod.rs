//! ILAsm text to an image, and back.

pub mod disassemble;

use std::fmt;
use std::path::Path;

use crate::metadata::SourceMap;

pub struct Assembled {
    pub image: Vec<u8>,
    pub source_map: SourceMap,
}

/// Every error found in the text. Displays as complete messages, each starting with `error:`.
#[derive(Debug)]
pub struct Diagnostics(String);

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Diagnostics {}

/// `path` names the text in messages, and is where `#include` starts to look.
pub fn assemble(path: &Path, bytes: &[u8]) -> Result<Assembled, Diagnostics> {
    Err(Diagnostics(format!("error: {} ({} bytes): ILAsm text is not supported yet", path.display(), bytes.len())))
}
