//! Finding the guilty methods without range knobs, by marking methods in a copy of the image.
//!
//! A method marked `nooptimization` is compiled as MinOpts, and is inlined nowhere. So the fewest methods that must
//! stay unmarked are the one that is compiled wrongly, and those that have to be inlined in it. `noinlining` alone
//! tells the two apart. A mark is a bit in the method's row: all IL, tokens and offsets stay as they are.

use super::Failure;
use super::search::fewest;
use crate::asm::disassemble::method_parameters;
use crate::host::programs::{has_extension, runtime_config_of};
use crate::knobs::Settings;
use crate::lab::process::Outcome;
use crate::lab::programs;
use crate::lab::subject::{Launch, Subject};
use crate::metadata::flags::method_impl::{AGGRESSIVE_INLINING, AGGRESSIVE_OPTIMIZATION, NO_INLINING, NO_OPTIMIZATION};
use crate::metadata::opcodes::{self, Operand};
use crate::metadata::{self, Image, Table, Token, rows};
use anyhow::{Context, Result};
use std::cmp::Reverse;
use std::collections::HashSet;
use std::iter::successors;
use std::path::{Path, PathBuf};
use std::{fmt, fs};
use tempfile::TempDir;

/// Where `ImplFlags` lies in a `MethodDef` row: after the address of the body.
const FLAGS_IN_ROW: usize = 4;

#[derive(Clone, Copy)]
enum Mark {
    NoOptimization,
    NoInlining,
}

/// A method without which there is no failure.
#[derive(Clone)]
pub struct Culprit {
    /// `Class:Method`, as `JitDisasm` takes it.
    pub name: String,
    /// As ILAsm spells them.
    pub parameters: Vec<String>,
    /// Whether it has to be inlined. If not, its own optimized code is wrong.
    pub is_inlinee: bool,
}

pub enum Culprits {
    /// The fewest methods of the program and its libraries that the failure needs, the inlined ones last.
    Found(Vec<Culprit>),
    /// It fails even with all of them unoptimized.
    Elsewhere,
    /// The methods that the search arrived at did not fail again.
    Unsteady,
}

impl Culprits {
    pub fn all(&self) -> &[Culprit] {
        if let Self::Found(culprits) = self { culprits } else { &[] }
    }

    /// Those whose own code is wrong.
    pub fn guilty(&self) -> impl Iterator<Item = &Culprit> {
        self.all().iter().filter(|culprit| !culprit.is_inlinee)
    }
}

impl fmt::Display for Culprit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let need = if self.is_inlinee { "to be inlined" } else { "optimization" };
        write!(f, "{}({}), needs {need}", self.name, self.parameters.join(", "))
    }
}

/// A method with a body, in one of the images.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Method {
    image: usize,
    token: Token,
}

/// A copy of a program and its libraries, in which methods can be marked.
pub struct MarkedCopy<'a> {
    /// Each with the path of its copy. The program is the first.
    images: Vec<(Image, PathBuf)>,
    /// The largest first, as the search is quickest for those that come early.
    methods: Vec<Method>,
    launch: &'a Launch,
    _folder: TempDir,
}

impl<'a> MarkedCopy<'a> {
    pub fn of(program: &Path, launch: &'a Launch) -> Result<Self> {
        let folder = programs::scratch_folder()?;
        let copy_of = |name: &str| folder.path().join(format!("{name}.dll"));
        let stem = program.file_stem().unwrap_or_default().to_string_lossy();
        let mut images = vec![(programs::image_of(program)?, copy_of(&stem))];
        // A library that can't be loaded is one that the program never uses.
        let libraries = programs::libraries_of(program).into_iter();
        images.extend(libraries.filter_map(|(name, path)| Some((programs::image_of(&path).ok()?, copy_of(&name)))));

        // What `dotnet build` made may need any file beside it.
        if has_extension(program, &["dll"]) && runtime_config_of(program).is_file() {
            for entry in fs::read_dir(crate::files::full_path(program).with_file_name(""))? {
                let entry = entry?;
                let link = folder.path().join(entry.file_name());
                if images.iter().all(|(_, copy)| *copy != link) {
                    std::os::unix::fs::symlink(entry.path(), link)?;
                }
            }
        }

        let mut sized = Vec::new();
        for (index, (image, _)) in images.iter().enumerate() {
            let size = |token| Some(image.method_body(token).ok()??.code.len());
            let tokens = image.tokens(Table::MethodDef);
            sized.extend(tokens.filter_map(|token| Some((Method { image: index, token }, size(token)?))));
        }
        sized.sort_by_key(|&(method, size)| (method.image > 0, Reverse(size)));
        Ok(Self { images, methods: sized.into_iter().map(|(method, _)| method).collect(), launch, _folder: folder })
    }

    /// Runs the program with the methods of these names unoptimized.
    pub fn run_sparing(&self, names: &[String], settings: &Settings) -> Result<Outcome> {
        let is_named = |method| self.name(method).is_ok_and(|name| names.contains(&name));
        self.run_where(|method| is_named(method).then_some(Mark::NoOptimization), settings)
    }

    fn run_where(&self, mark_of: impl Fn(Method) -> Option<Mark>, settings: &Settings) -> Result<Outcome> {
        let mut copies = Vec::from_iter(self.images.iter().map(|(image, _)| image.bytes().to_vec()));
        for (method, mark) in self.methods.iter().filter_map(|&method| Some((method, mark_of(method)?))) {
            let image = &self.images[method.image].0;
            let flags = image.row::<rows::MethodDef>(method.token)?.impl_flags & !AGGRESSIVE_INLINING | NO_INLINING;
            let flags = match mark {
                Mark::NoOptimization => flags & !AGGRESSIVE_OPTIMIZATION | NO_OPTIMIZATION,
                Mark::NoInlining => flags,
            };
            let at = image.row_offset(Table::MethodDef, method.token.row()) + FLAGS_IN_ROW;
            copies[method.image][at..at + size_of::<u16>()].copy_from_slice(&flags.to_le_bytes());
        }
        for ((_, path), bytes) in self.images.iter().zip(copies) {
            fs::write(path, bytes).context("cannot write a marked image")?;
        }
        Subject::new(&self.images[0].1, self.launch).run(settings)
    }

    /// The callees of the `nooptimization` methods that sleep, which is how a program waits for Tier1.
    fn watched(&self) -> Vec<Method> {
        let callees_if_waiting = |method: &Method| {
            let image = &self.images[method.image].0;
            let row =
                image.row::<rows::MethodDef>(method.token).ok().filter(|row| row.impl_flags & NO_OPTIMIZATION != 0)?;
            let code = image.body_of(&row).ok()??.code;
            let instructions = successors(opcodes::decode(code, 0).ok(), |last| opcodes::decode(code, last.next).ok());
            let tokens = Vec::from_iter(
                instructions.filter_map(|it| if let Operand::Token(token) = it.operand { Some(token) } else { None }),
            );
            let sleeps =
                tokens.iter().any(|&token| image.row::<rows::MemberRef>(token).is_ok_and(|row| row.name == "Sleep"));
            sleeps.then(|| Vec::from_iter(tokens.into_iter().map(|token| Method { token, ..*method })))
        };
        self.methods.iter().filter_map(callees_if_waiting).flatten().collect()
    }

    fn name(&self, method: Method) -> metadata::Result<String> {
        let image = &self.images[method.image].0;
        let (mut classes, mut next) = (Vec::new(), Some(image.declaring_type(method.token)?));
        // A corrupt image may nest a class in itself.
        while let Some(class) = next.filter(|_| classes.len() < image.row_count(Table::TypeDef) as usize) {
            let rows::TypeDef { namespace, name, .. } = image.row(class)?;
            classes.push(if namespace.is_empty() { name.to_owned() } else { format!("{namespace}.{name}") });
            next = image.enclosing_type(class)?;
        }
        classes.reverse();
        Ok(format!("{}:{}", classes.join("+"), image.row::<rows::MethodDef>(method.token)?.name))
    }
}

fn all_but(spared: &[&[Method]]) -> impl Fn(Method) -> Option<Mark> + use<> {
    let unmarked: HashSet<Method> = spared.concat().into_iter().collect();
    move |method| (!unmarked.contains(&method)).then_some(Mark::NoOptimization)
}

impl Failure<'_> {
    pub fn culprits(&self) -> Result<Culprits> {
        let copy = MarkedCopy::of(self.reference.subject.path(), self.launch)?;
        let fails = |mark_of: &dyn Fn(Method) -> Option<Mark>| -> Result<bool> {
            Ok(self.is_shown_by(&copy.run_where(mark_of, self.settings)?))
        };
        // Unoptimized, what a program watches for its promotion would keep it waiting. That is marked only if it must be.
        let mut watched = copy.watched();
        if !watched.is_empty() && fails(&all_but(&[&watched]))? {
            watched.clear();
        }
        if watched.is_empty() && fails(&all_but(&[]))? {
            return Ok(Culprits::Elsewhere);
        }
        let needed = fewest(&copy.methods, |prefix, needed| fails(&all_but(&[&watched, prefix, needed])))?;
        let narrowest = all_but(&[&watched, &needed]);
        if !fails(&narrowest)? {
            return Ok(Culprits::Unsteady);
        }

        let mut culprits = Vec::new();
        for suspect in needed {
            let apart = |method| if method == suspect { Some(Mark::NoInlining) } else { narrowest(method) };
            let parameters = method_parameters(&copy.images[suspect.image].0, suspect.token)?;
            culprits.push(Culprit { name: copy.name(suspect)?, parameters, is_inlinee: !fails(&apart)? });
        }
        culprits.sort_by_key(|culprit| culprit.is_inlinee);
        Ok(Culprits::Found(culprits))
    }
}
