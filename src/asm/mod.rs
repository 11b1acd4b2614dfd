//! ILAsm text to an image, and back.
//!
//! The parser reads the preprocessor's tokens once, and leaves a [`program::Program`] in which every reference is
//! still a name. `emit` binds the names and writes the rows.

mod diagnostics;
pub mod disassemble;
mod emit;
mod lexer;
mod limits;
mod parser;
mod preprocessor;
mod program;
#[cfg(test)]
mod tests;

use std::path::Path;

use crate::metadata::SourceMap;
pub use diagnostics::Diagnostics;
use preprocessor::Preprocessor;

pub struct Assembled {
    pub image: Vec<u8>,
    pub source_map: SourceMap,
}

/// `path` names the text in messages, and is where `#include` starts to look.
pub fn assemble(path: &Path, bytes: Vec<u8>) -> Result<Assembled, Diagnostics> {
    let (arena, text) = (bumpalo::Bump::new(), preprocessor::decode(bytes));
    let mut source = Preprocessor::new(&arena, path, &text);
    let program = parser::parse(&arena, &mut source);
    let Preprocessor { files, mut report, .. } = source;
    // After an error some declarations are missing, and each use of one would be reported too.
    let emitted = report.is_clean().then(|| emit::emit(&arena, program, path, &mut report));
    match emitted {
        Some((image, source_map)) if report.is_clean() => {
            Ok(Assembled { image, source_map: SourceMap { files, ..source_map } })
        }
        _ => Err(report.render(&files)),
    }
}
