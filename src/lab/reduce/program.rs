//! The program that is being reduced, and its files.

use super::analysis::names;
use crate::asm::disassemble::disassemble;
use crate::asm::disassemble::listing::{Body, Entry, Line, Listing, Method, Operand};
use crate::host::programs::find_assembly;
use crate::lab::programs;
use crate::metadata::Image;
use crate::{asm, files, host};
use anyhow::{Context, Result, bail};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Program {
    /// The program itself, and then the libraries that are reduced with it.
    pub units: Vec<Unit>,
    /// The name and the file of each library that stays as it is.
    pub closed_libraries: Vec<(String, PathBuf)>,
}

#[derive(Clone)]
pub struct Unit {
    /// The stem of its file.
    pub name: String,
    pub listing: Listing,
}

/// Where an entry is.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub unit: usize,
    pub index: usize,
}

/// A method that has a body.
#[derive(Clone, Copy)]
pub struct Defined<'a> {
    /// The place of its body.
    pub place: Place,
    pub head: &'a Method,
    /// What lies between the head and the body.
    pub directives: &'a [Entry],
    pub body: &'a Body,
}

pub const ENTRY_POINT: &str = ".entrypoint";

impl Defined<'_> {
    pub fn key(&self) -> String {
        names::key(&self.head.signature)
    }

    pub fn head_index(&self) -> usize {
        self.place.index - self.directives.len() - 1
    }

    pub fn is_virtual(&self) -> bool {
        names::has_word(&self.head.flags, "virtual")
    }

    pub fn is_entry_point(&self) -> bool {
        self.place.unit == 0
            && self.directives.iter().any(|entry| matches!(entry, Entry::Directive(text) if text == ENTRY_POINT))
    }

    /// Whether it is a `nooptimization` method that sleeps, which is how a program waits for Tier1.
    pub fn waits(&self) -> bool {
        let sleeps = |line: &Line| matches!(line, Line::Instruction(_, Operand::Member(it)) if it.name == "Sleep");
        names::has_word(&self.head.implementation, "nooptimization") && self.body.lines.iter().any(sleeps)
    }

    /// Whether it is one of the culprits that have these names.
    pub fn is_among(&self, culprits: &[String]) -> bool {
        !culprits.is_empty() && culprits.contains(&names::log_name(&self.head.signature))
    }
}

impl Program {
    pub fn read(path: &Path, name: &str) -> Result<Self> {
        let unit = Unit { name: name.to_owned(), listing: programs::disassemble(path)? };
        Ok(Self { units: vec![unit], closed_libraries: programs::libraries_of(path) })
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.units.iter().flat_map(|unit| &unit.listing.0)
    }

    pub fn entries_of(&mut self, unit: usize) -> &mut Vec<Entry> {
        &mut self.units[unit].listing.0
    }

    pub fn methods(&self) -> impl Iterator<Item = Defined<'_>> {
        self.units.iter().enumerate().flat_map(|(unit, Unit { listing: Listing(entries), .. })| {
            entries.iter().enumerate().filter_map(move |(index, entry)| {
                let Entry::Body(body) = entry else { return None };
                let start = entries[..index].iter().rposition(|entry| matches!(entry, Entry::Method(_)))?;
                let Entry::Method(head) = &entries[start] else { return None };
                Some(Defined { place: Place { unit, index }, head, directives: &entries[start + 1..index], body })
            })
        })
    }

    pub fn method(&self, key: &str) -> Option<Defined<'_>> {
        self.methods().find(|method| key.contains(&method.head.signature.name) && method.key() == key)
    }

    pub fn set_body(&mut self, place: Place, body: Body) {
        self.entries_of(place.unit)[place.index] = Entry::Body(body);
    }

    #[must_use]
    pub fn with_body(&self, place: Place, body: Body) -> Self {
        let mut program = self.clone();
        program.set_body(place, body);
        program
    }

    pub fn texts(&self) -> Vec<String> {
        self.units.iter().map(|unit| unit.listing.to_string()).collect()
    }

    pub fn line_count(&self) -> usize {
        self.texts().iter().map(|text| text.lines().count()).sum()
    }

    /// The same program, with labels that are named after their offsets again.
    pub fn relabelled(&self) -> Option<Self> {
        let mut program = self.clone();
        for (unit, text) in self.texts().into_iter().enumerate() {
            let image = asm::assemble(Path::new("reduced.il"), text.into_bytes()).ok()?.image;
            let listing = disassemble(&Image::parse(image.leak()).ok()?).ok()?;
            let again = Self { units: vec![Unit { name: String::new(), listing }], closed_libraries: Vec::new() };
            let bodies: HashMap<_, _> =
                again.methods().map(|method| (method.head.signature.to_string(), method.body)).collect();
            for method in self.methods().filter(|method| method.place.unit == unit) {
                program.set_body(method.place, (*bodies.get(&method.head.signature.to_string())?).clone());
            }
        }
        Some(program)
    }

    /// Writes the program into a scratch folder, as images or as text, and gives its path. `None` if it is malformed.
    pub fn lay_out(&self, folder: &Path, as_text: bool) -> Result<Option<PathBuf>> {
        let path_of = |unit: &Unit| folder.join(format!("{}.{}", unit.name, if as_text { "il" } else { "dll" }));
        for (unit, text) in self.units.iter().zip(self.texts()) {
            let Ok(assembled) = asm::assemble(&path_of(unit), text.clone().into_bytes()) else { return Ok(None) };
            let contents = if as_text { text.into_bytes() } else { assembled.image };
            fs::write(path_of(unit), contents).context("cannot write a candidate")?;
        }
        for (name, library) in &self.closed_libraries {
            let copy = folder.join(format!("{name}.dll"));
            if !copy.exists() {
                fs::write(copy, contents_of(library)?).context("cannot copy a library")?;
            }
        }
        Ok(Some(path_of(&self.units[0])))
    }
}

/// The file that the user named, and the libraries beside it.
pub struct Destination {
    pub path: PathBuf,
    /// The libraries that are there for this program alone.
    written: Vec<PathBuf>,
}

impl Destination {
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), written: Vec::new() }
    }

    /// Leaves a whole program at every moment: the libraries come first, and those no longer needed go last.
    pub fn save(&mut self, program: &Program) -> Result<()> {
        let (texts, mut needed) = (program.texts(), Vec::new());
        for (name, library) in &program.closed_libraries {
            if find_assembly(&self.path, name).is_some_and(|present| files::is_same_file(&present, library)) {
                continue;
            }
            let (copy, contents) = (self.path.with_file_name(format!("{name}.dll")), contents_of(library)?);
            match fs::read(&copy) {
                Ok(present) if present == contents => {}
                Ok(_) => {
                    bail!("{} is in the way of the program's library; name a file in another folder", copy.display())
                }
                Err(_) => self.write_library(&copy, &contents)?,
            }
            needed.push(copy);
        }
        for (unit, text) in program.units.iter().zip(&texts).skip(1) {
            let path = self.path.with_file_name(format!("{}.il", unit.name));
            self.write_library(&path, &for_any_assembler(text))?;
            needed.push(path);
        }
        programs::write(&self.path, &for_any_assembler(&texts[0]))?;
        for stale in self.written.extract_if(.., |path| !needed.contains(path)) {
            fs::remove_file(&stale).with_context(|| format!("cannot remove {}", stale.display()))?;
        }
        Ok(())
    }

    fn write_library(&mut self, path: &Path, contents: &[u8]) -> Result<()> {
        programs::write(path, contents)?;
        if !self.written.iter().any(|known| known == path) {
            self.written.push(path.to_owned());
        }
        Ok(())
    }
}

/// A library's image. One that can't be loaded is copied as it is, for the program may never use it.
fn contents_of(library: &Path) -> Result<Vec<u8>> {
    host::programs::Program::read(library).and_then(|it| it.into_image(library)).or_else(|_| Ok(files::read(library)?))
}

/// Without a byte order mark, ilasm on Windows reads text in the local code page.
fn for_any_assembler(text: &str) -> Vec<u8> {
    [if text.is_ascii() { "" } else { "\u{feff}" }, text].concat().into_bytes()
}
