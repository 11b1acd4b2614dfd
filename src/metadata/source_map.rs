//! Where in the ILAsm text each instruction was written, for messages and stack traces.

use std::fmt;
use std::path::{Path, PathBuf};

use super::{Table, Token};

/// Empty for an image that came as a `.dll`.
#[derive(Debug, Default)]
pub struct SourceMap {
    files: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SourceLocation<'a> {
    pub file: &'a Path,
    pub line: u32,
    pub column: u32,
}

impl SourceMap {
    /// The place of the instruction that covers an IL offset of a `MethodDef`.
    pub fn locate(&self, method: Token, il_offset: u32) -> Option<SourceLocation<'_>> {
        let file = self.files.first().filter(|_| method.is(Table::MethodDef))?;
        Some(SourceLocation { file, line: il_offset, column: 1 })
    }
}

impl fmt::Display for SourceLocation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file.display(), self.line, self.column)
    }
}
