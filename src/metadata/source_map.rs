//! Where in the ILAsm text each instruction was written, for messages and stack traces.
//!
//! A *position* is a byte offset into all the files of a program, laid end to end. Lines and columns are worked out
//! only when one is shown.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::{Table, Token};

#[derive(Clone, Debug)]
pub struct SourceFile {
    pub path: PathBuf,
    pub text: Arc<String>,
    /// The position of the first byte.
    pub start: u32,
    line_starts: OnceLock<Vec<u32>>,
}

impl SourceFile {
    /// The number of the line that holds a position, and that line's bytes within `text`.
    pub fn line_at(&self, position: u32) -> (u32, Range<usize>) {
        let starts = self.line_starts.get_or_init(|| {
            std::iter::once(0).chain(self.text.match_indices('\n').map(|(at, _)| at as u32 + 1)).collect()
        });
        let line = starts.partition_point(|&start| start <= position - self.start);
        let end = starts.get(line).map_or(self.text.len(), |&next| next as usize - 1);
        (line as u32, starts[line - 1] as usize..end)
    }
}

#[derive(Clone, Debug, Default)]
pub struct SourceFiles(Vec<SourceFile>);

impl SourceFiles {
    /// The position at which the next file will start. The end of each file has a position of its own.
    pub fn end(&self) -> u32 {
        self.0.last().map_or(0, |file| file.start + file.text.len() as u32 + 1)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn add(&mut self, path: PathBuf, text: Arc<String>) {
        self.0.push(SourceFile { path, text, start: self.end(), line_starts: OnceLock::new() });
    }

    pub fn file_at(&self, position: u32) -> &SourceFile {
        &self.0[self.0.partition_point(|file| file.start <= position) - 1]
    }

    pub fn locate(&self, position: u32) -> SourceLocation<'_> {
        let file = self.file_at(position);
        let (line, bytes) = file.line_at(position);
        let before = &file.text[bytes.start..file.text.floor_char_boundary((position - file.start) as usize)];
        SourceLocation { file: &file.path, line, column: before.chars().count() as u32 + 1 }
    }
}

/// Empty for an image that came as a `.dll`.
#[derive(Clone, Debug, Default)]
pub struct SourceMap {
    pub files: SourceFiles,
    /// Each `MethodDef`'s run of `instructions`.
    pub methods: Vec<Range<u32>>,
    /// The IL offset and the position of each instruction.
    pub instructions: Vec<(u32, u32)>,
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
        let index = method.row().checked_sub(1).filter(|_| method.is(Table::MethodDef))?;
        let run = self.methods.get(index as usize)?;
        let instructions = &self.instructions[run.start as usize..run.end as usize];
        let covering = instructions.partition_point(|&(offset, _)| offset <= il_offset).checked_sub(1)?;
        Some(self.files.locate(instructions[covering].1))
    }
}

impl fmt::Display for SourceLocation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file.display(), self.line, self.column)
    }
}
