//! Compiling in another runtime: `driver.il` prepares each method, and the JIT's own log tells what came of it.

use super::collection::{Assembly, Unloadable, image_of};
use super::compiler::{Compiler, LOG_FILE};
use super::persistence::{Attempt, cause_of_end};
use super::{Case, Compilation, Verdict};
use crate::asm;
use crate::host::programs::{find_assembly, loadable};
use crate::knobs::Settings;
use crate::lab::{Runtime, log, process, programs};
use crate::metadata::{Image, Table, Token, rows};
use anyhow::{Result, bail};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const DRIVER: &str = include_str!("driver.il");
const CORE_LIBRARY: &str = "System.Private.CoreLib";
/// A tiny header for one byte of code, and `ret`.
const EMPTY_BODY: [u8; 2] = [0x06, 0x2a];

/// The driver, and the assemblies as it is to load them.
///
/// .NET runs a module's initializer before it compiles any method of it. So here each initializer is made empty.
pub struct Stage {
    scratch: TempDir,
    /// For each given assembly, the folder that holds it and those that it needs.
    folders: BTreeMap<PathBuf, PathBuf>,
    /// The token of each emptied initializer, by its staged file.
    initializers: BTreeMap<PathBuf, u32>,
}

impl Stage {
    pub(super) fn new(assemblies: &[Assembly]) -> Result<Self> {
        let (folders, initializers) = Default::default();
        let mut stage = Self { scratch: programs::scratch_folder()?, folders, initializers };
        fs::write(stage.driver(), asm::assemble(Path::new("driver.il"), DRIVER.into())?.image)?;
        programs::write_runtime_config(&stage.driver())?;
        // Neighbours share a folder, unless two of them claim one name.
        let mut by_origin = BTreeMap::new();
        for (number, assembly) in assemblies.iter().enumerate() {
            let file = loadable(&assembly.path)?;
            let is_found_by_name = find_assembly(&file, &assembly.name).is_some_and(|found| found == file);
            let origin = if is_found_by_name { file.with_file_name("") } else { file.clone() };
            let folder = by_origin.entry(origin).or_insert_with(|| stage.scratch.path().join(number.to_string()));
            fs::create_dir_all(&folder)?;
            stage.add(&assembly.name, &file, folder)?;
            stage.folders.insert(assembly.path.clone(), folder.clone());
        }
        Ok(stage)
    }

    fn driver(&self) -> PathBuf {
        self.scratch.path().join("driver.dll")
    }

    /// Puts an assembly in `folder`, with all beside it that it needs.
    fn add(&mut self, name: &str, file: &Path, folder: &Path) -> Result<()> {
        let mut pending = vec![(name, file.to_owned())];
        while let Some((name, source)) = pending.pop() {
            let staged = folder.join(format!("{name}.dll"));
            // A runtime has one core library, its own.
            if name == CORE_LIBRARY || name.contains('/') || staged.exists() {
                continue;
            }
            let Ok(image) = image_of(&source) else { continue };
            let mut bytes = image.bytes().to_vec();
            if let Some((token, offset)) = initializer_in(&image) {
                bytes[offset..][..EMPTY_BODY.len()].copy_from_slice(&EMPTY_BODY);
                self.initializers.insert(staged.clone(), token.0);
            }
            fs::write(staged, bytes)?;
            let references = image.tokens(Table::AssemblyRef).flat_map(|token| image.row::<rows::AssemblyRef>(token));
            pending.extend(references.filter_map(|row| Some((row.name, find_assembly(file, row.name)?))));
        }
        Ok(())
    }

    pub(super) fn drive(
        &self,
        compiler: &Compiler,
        runtime: &Runtime,
        assembly: &Assembly,
        cases: &[Case],
        listings: bool,
    ) -> Result<Attempt<Compilation>> {
        let scratch = programs::scratch_folder()?;
        let [list, log] = ["cases", "log"].map(|name| scratch.path().join(name));
        let line = |case: &Case| [&[case.token.to_string()], &case.type_arguments[..]].concat().join("\t") + "\n";
        fs::write(&list, cases.iter().map(line).collect::<String>())?;
        fs::write(&log, "")?;
        let folder = &self.folders[&assembly.path];
        let mut command = runtime.command(&self.driver(), &settings(compiler, &log, listings));
        let outcome = process::run(command.arg(folder).arg(&assembly.name).args([&list, &log]), compiler.timeout)?;

        let stdout = String::from_utf8_lossy(&outcome.stdout);
        let mut lines = stdout.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
        let Some(loaded) = lines.find_map(|line| line.strip_prefix("loaded ")) else {
            bail!(Unloadable(format!("`{runtime}` did not load it: {}", cause_of_end(&outcome))));
        };
        if assembly.name == CORE_LIBRARY && fs::read(loaded)? != fs::read(&assembly.path)? {
            bail!(Unloadable(format!("`{runtime}` can compile no core library but its own, {loaded}")));
        }
        let (log, mut results) = (fs::read(log)?, Vec::new());
        let initializer = self.initializers.get(Path::new(loaded));
        for (case, (start, end, exception)) in cases.iter().zip(lines.filter_map(parse_line)) {
            let part = |range| log.get(range).unwrap_or_default();
            let verdict = match exception.split_once(": ") {
                _ if initializer == Some(&case.token) => Verdict::skipped("a module initializer, which .NET would run"),
                Some(("System.IO.FileNotFoundException", message)) => Verdict::lacks_assembly(message),
                Some(_) => Verdict::failed(None, exception),
                None if let Some(code) = code_of(case, part(0..start), part(start..end)) => {
                    pass_on(compiler, &code, listings)?;
                    Verdict::Compiled { size: code.size, listing: listings.then_some(code.listing) }
                }
                None => Verdict::skipped("the runtime's JIT logged no code for it"),
            };
            results.push(verdict.into());
        }
        Ok(Attempt { results, pass: None, outcome })
    }
}

fn settings(compiler: &Compiler, log: &Path, listings: bool) -> Settings {
    let mut settings = Settings::default().with("TieredCompilation", 0).overridden_by(&compiler.settings);
    // Precompiled code would stand in for the JIT's, and would hold the initializers as they were.
    settings.set("ReadyToRun", 0);
    settings.set(LOG_FILE, log.display());
    settings.set("JitDisasmSummary", 1);
    if listings { settings.with("JitDisasm", "*").with("JitDisasmDiffable", 1) } else { settings }
}

/// Shows what the user's own knobs ask to see of a method.
fn pass_on(compiler: &Compiler, Logged { listing, line, .. }: &Logged, has_all_listings: bool) -> Result<()> {
    let is_set = |knob| compiler.settings.get(knob).is_some();
    if !has_all_listings && (is_set("JitDisasm") || is_set("JitDump")) {
        compiler.pass_on(listing.as_bytes())?;
    }
    if compiler.settings.is_on("JitDisasmSummary") { compiler.pass_on(line.as_bytes()) } else { Ok(()) }
}

/// The token of `<Module>:.cctor`, and where its body lies in the file.
fn initializer_in(image: &Image) -> Option<(Token, usize)> {
    let token = image.methods_named(Token::new(Table::TypeDef, 1), ".cctor").ok()?.next()?;
    let body = image.data_at(image.row::<rows::MethodDef>(token).ok()?.rva).ok()?;
    (body.len() >= EMPTY_BODY.len()).then(|| (token, body.as_ptr() as usize - image.bytes().as_ptr() as usize))
}

/// The log's length before and after a case, and the exception that it threw.
fn parse_line(line: &str) -> Option<(usize, usize, &str)> {
    let mut fields = line.splitn(3, '\t');
    Some((fields.next()?.parse().ok()?, fields.next()?.parse().ok()?, fields.next()?))
}

struct Logged {
    size: u64,
    /// All that the JIT printed ahead of the line.
    listing: String,
    line: String,
}

/// The JIT may also compile the driver's own callees during a case, and may have compiled the case's method before.
fn code_of(case: &Case, before: &[u8], during: &[u8]) -> Option<Logged> {
    // A release build leaves out what follows the parameters.
    let is_exact = |name: &str| case.shared_name.starts_with(name);
    // Another version of .NET may spell types in another way.
    let is_alike = |name: &str| without_types(name) == without_types(&case.shared_name);
    last_logged(during, is_exact).or_else(|| last_logged(during, is_alike)).or_else(|| last_logged(before, is_exact))
}

/// The class and the method.
fn without_types(name: &str) -> Vec<&str> {
    name.split(':').take(2).filter_map(|part| part.split(['[', '(']).next()).collect()
}

fn last_logged(text: &[u8], is_wanted: impl Fn(&str) -> bool) -> Option<Logged> {
    let (text, mut found) = (String::from_utf8_lossy(text), None);
    let (mut start, mut end) = (0, 0);
    for line in text.split_inclusive('\n') {
        end += line.len();
        let Some(compilation) = log::Compilation::of_line(line) else { continue };
        if is_wanted(compilation.method) {
            found = Some((compilation.code_size, start..end - line.len(), line));
        }
        start = end;
    }
    found.map(|(size, listing, line)| Logged { size, listing: text[listing].to_owned(), line: line.to_owned() })
}
