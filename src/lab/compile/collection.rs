//! The assemblies that a command was given, and the batches that their methods are cut into.

use super::dotnet::Stage;
use super::{Compiler, Leftovers};
use crate::host::programs::{assembly, has_extension, loadable};
use crate::lab::{Shard, programs, workers};
use crate::metadata::{self, Image, Table, Token, rows};
use anyhow::{Context, Result, bail};
use indicatif::ProgressBar;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

/// Starting two children costs about as much as compiling fifty methods.
const BATCH_SIZE: usize = 500;

/// Which methods to compile, and how many at a time.
pub struct Selection {
    pub paths: Vec<PathBuf>,
    /// A list of patterns, as `JitDisasm` takes.
    pub methods: Option<String>,
    pub token: Option<u32>,
    pub shard: Shard,
    pub jobs: usize,
}

pub struct Assembly {
    pub path: PathBuf,
    pub name: String,
    /// The .NET whose framework it is a part of.
    pub(super) installation: Option<PathBuf>,
    tokens: Vec<u32>,
}

pub struct Batch<'a> {
    /// Its place among all the batches.
    pub number: usize,
    pub assembly: &'a Assembly,
    pub(super) tokens: &'a [u32],
    pub(super) collection: &'a Collection<'a>,
}

pub struct Collection<'a> {
    pub(super) selection: &'a Selection,
    assemblies: Vec<Assembly>,
    /// What another runtime is given, if there is one.
    pub(super) stage: Option<Stage>,
    native_files: usize,
    facades: usize,
    /// The files of a folder that could not be read, and why.
    unreadable: BTreeMap<String, String>,
}

/// The error of a child that did not get as far as its first method.
#[derive(Debug)]
pub struct Unloadable(pub String);

impl fmt::Display for Unloadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Unloadable {}

pub(super) fn image_of(path: &Path) -> Result<Image> {
    Image::parse(assembly(&loadable(path)?)?.image).with_context(|| format!("cannot load {}", path.display()))
}

impl Assembly {
    fn read(path: &Path) -> Result<Self> {
        let image = image_of(path)?;
        let manifest = image.row::<rows::Assembly>(Token::new(Table::Assembly, 1));
        let stem = || path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let full_path = fs::canonicalize(path).unwrap_or_default();
        let shared = full_path.ancestors().nth(3).filter(|folder| folder.ends_with("shared"));
        Ok(Self {
            path: path.to_owned(),
            name: manifest.map_or_else(|_| stem(), |manifest| manifest.name.to_owned()),
            installation: shared.and_then(installation_at),
            tokens: image.tokens(Table::MethodDef).map(|token| token.0).collect(),
        })
    }
}

/// The installation of .NET that has this file or folder at its top.
pub(super) fn installation_at(entry: &Path) -> Option<PathBuf> {
    entry.parent().filter(|root| root.join("shared/Microsoft.NETCore.App").is_dir()).map(Path::to_owned)
}

/// Whether a file that could not be loaded holds machine code only.
fn is_native(path: &Path, error: &anyhow::Error) -> bool {
    error.downcast_ref() == Some(&metadata::Error::Native)
        || has_extension(path, &["dll", "exe"]) && fs::read(path).is_ok_and(|bytes| bytes.starts_with(b"\x7fELF"))
}

impl<'a> Collection<'a> {
    pub fn new(selection: &'a Selection, compilers: &[&Compiler]) -> Result<Self> {
        let (assemblies, unreadable) = Default::default();
        let mut collection = Self { selection, assemblies, stage: None, native_files: 0, facades: 0, unreadable };
        let mut seen = BTreeSet::new();
        for given in &selection.paths {
            let files = if given.is_dir() { programs::all_in(given)? } else { vec![given.clone()] };
            for file in files.iter().filter(|file| seen.insert(fs::canonicalize(file).unwrap_or(file.to_path_buf()))) {
                match Assembly::read(file) {
                    Ok(assembly) if assembly.tokens.is_empty() => collection.facades += 1,
                    Ok(assembly) => collection.assemblies.push(assembly),
                    Err(error) if file == given => return Err(error),
                    Err(error) if is_native(file, &error) => collection.native_files += 1,
                    Err(error) => _ = collection.unreadable.insert(file.display().to_string(), format!("{error:#}")),
                }
            }
        }
        collection.keep_selected();
        if compilers.iter().any(|compiler| compiler.runtime.is_some()) {
            collection.stage = Some(Stage::new(&collection.assemblies)?);
        }
        Ok(collection)
    }

    fn keep_selected(&mut self) {
        let Selection { token, shard, .. } = self.selection;
        let all = self.assemblies.iter_mut().map(|assembly| std::mem::take(&mut assembly.tokens)).enumerate();
        let all = all.flat_map(|(place, tokens)| tokens.into_iter().map(move |token| (place, token)));
        let kept: Vec<_> = shard.of(all.filter(|&(_, own)| token.is_none_or(|token| token == own))).collect();
        kept.into_iter().for_each(|(place, token)| self.assemblies[place].tokens.push(token));
        self.assemblies.retain(|assembly| !assembly.tokens.is_empty());
    }

    /// The assemblies that may have files of the user's beside them.
    pub fn unshipped_paths(&self) -> Vec<&Path> {
        self.assemblies.iter().filter(|it| it.installation.is_none()).map(|it| it.path.as_path()).collect()
    }

    /// Gives the results of `job` in order, and the files that could not be loaded, with the reasons.
    pub fn each_batch<T: Send>(
        &self,
        job: impl Fn(&Batch) -> Result<T> + Sync,
    ) -> Result<(Vec<T>, BTreeMap<String, String>)> {
        let parts = self.assemblies.iter().flat_map(|it| it.tokens.chunks(BATCH_SIZE).map(move |tokens| (it, tokens)));
        let batch = |(number, (assembly, tokens))| Batch { number, assembly, tokens, collection: self };
        let batches: Vec<_> = parts.enumerate().map(batch).collect();
        let progress = workers::progress_bar(batches.iter().map(|batch| batch.tokens.len()).sum());
        let results = workers::run(batches.len(), self.selection.jobs, &ProgressBar::hidden(), |number| {
            let batch = &batches[number];
            progress.set_message(batch.assembly.name.clone());
            let result = match job(batch) {
                Ok(result) => Ok(result),
                Err(error) => Err((batch.assembly.path.display().to_string(), error.downcast::<Unloadable>()?.0)),
            };
            progress.inc(batch.tokens.len() as u64);
            Ok(Some(result))
        })?;
        let mut unloadable = self.unreadable.clone();
        let loaded = results.into_iter().filter_map(|result| result.map_err(|it| unloadable.extend([it])).ok());
        Ok((loaded.collect(), unloadable))
    }

    /// A command that finds nothing to do was not meant so.
    pub fn require_methods(&self, compiled: usize, leftovers: &Leftovers) -> Result<()> {
        if compiled > 0 || !leftovers.failed.is_empty() || !leftovers.skipped.is_empty() {
            Ok(())
        } else if let Some((path, reason)) = leftovers.unloadable.first_key_value() {
            bail!("{}", if reason.contains(path) { reason.clone() } else { format!("cannot load {path}: {reason}") })
        } else {
            bail!("there is no method to compile: the paths hold none, or --method, --token or --shard leaves none")
        }
    }
}

/// `3 assemblies (passed over: 1 without methods)`
impl fmt::Display for Collection<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.assemblies.len(), if self.assemblies.len() == 1 { "assembly" } else { "assemblies" })?;
        let kinds = [(self.facades, "without methods"), (self.native_files, "native")];
        let others: Vec<_> =
            kinds.iter().filter(|kind| kind.0 > 0).map(|(count, kind)| format!("{count} {kind}")).collect();
        if others.is_empty() { Ok(()) } else { write!(f, " (passed over: {})", others.join(", ")) }
    }
}
