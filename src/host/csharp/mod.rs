//! A program in one file of C#, which the installed SDK's compiler makes into an image.

mod cache;
mod sdk;

use super::{programs, xunit};
use crate::metadata::Image;
use crate::output;
use anyhow::{Context, Result, anyhow, bail, ensure};
use sdk::Sdk;
use std::fs;
use std::path::{Path, PathBuf};

pub use sdk::is_installed as has_compiler;

const FLAGS: [&str; 8] = [
    "-nologo",
    "-nostdlib",
    "-utf8output",
    "-optimize",
    "-unsafe",
    "-deterministic",
    "-features:FileBasedProgram",
    "-define:RELEASE;TRACE;NET;NETCOREAPP;NET10_0;NET10_0_OR_GREATER;NET9_0_OR_GREATER;NET8_0_OR_GREATER;\
     NET7_0_OR_GREATER;NET6_0_OR_GREATER;NET5_0_OR_GREATER;NETCOREAPP3_1_OR_GREATER;NETCOREAPP3_0_OR_GREATER",
];
/// What a project of the SDK gets without asking, and a snippet therefore leaves out.
const USINGS: &str = "global using System; global using System.Collections.Generic; global using System.IO; \
    global using System.Linq; global using System.Net.Http; global using System.Threading; \
    global using System.Threading.Tasks;";
const USINGS_FILE: &str = "implicit.usings";
/// The source generators slow the compiler down, so they run only for a source that has one of these words.
const GENERATED: [&str; 4] = ["GeneratedRegex", "LibraryImport", "JsonSerializable", "GeneratedCom"];
const AMBIGUITIES: [&str; 2] = ["error CS0104:", "error CS0121:"];
const NO_MAIN: &str = "error CS5001:";
const HAS_STATEMENTS: &str = "error CS8805:";
const AS_LIBRARY: &str = "-target:library";
/// Within the compiler's folder. They do not stay there, where they would pass for the test's own libraries.
const STAND_INS_FOLDER: &str = "stand-ins";

/// All that decides what the compiler makes.
#[derive(Hash)]
struct Job {
    sdk: Sdk,
    /// Of the source, without its folder.
    name: PathBuf,
    source: Vec<u8>,
    flags: Vec<String>,
    /// The name and the contents of each.
    libraries: Vec<(PathBuf, Vec<u8>)>,
    stand_ins: Vec<(&'static str, &'static [u8])>,
    usings: String,
    /// Such a file is tried as a library first, which saves a run of the compiler.
    seems_only_facts: bool,
}

/// The image, in a folder of the cache that also holds the libraries that the source uses.
pub fn compiled(path: &Path) -> Result<PathBuf> {
    let source = programs::read(path)?;
    ensure!(!source.is_empty(), "{} is empty", path.display());
    let compile = || {
        let job = Job::new(path, source, Sdk::find()?)?;
        cache::file(&job, &job.name.with_extension("dll"), |folder| job.run(folder, path))
    };
    compile().with_context(|| format!("cannot compile {}", path.display()))
}

impl Job {
    fn new(path: &Path, source: Vec<u8>, sdk: Sdk) -> Result<Self> {
        let text = encoding_rs::UTF_8.decode(&source).0;
        let directives = |start| text.split(['\r', '\n']).filter_map(move |line| line.strip_prefix(start));
        let mut flags = Vec::from(FLAGS.map(String::from));
        if GENERATED.iter().any(|word| text.contains(word)) {
            flags.extend(sdk.generators().map(|file| format!("-analyzer:{}", quoted(&file))));
        }
        for ignored in directives("#:") {
            output::warn(format_args!("`#:{ignored}` has no effect here; a `// uses: FILE.dll` line adds a library"));
        }
        flags.extend(directives("// csc: ").flat_map(str::split_whitespace).map(String::from));

        let library = |name: &str| {
            let places = [super::folder_of(path).join(name), sdk.folder.join(name)];
            let file = places
                .iter()
                .find(|file| file.is_file())
                .ok_or_else(|| anyhow!("it uses {name}, which is neither beside it nor in {}", sdk.folder.display()))?;
            Ok((file.file_name().unwrap_or_default().into(), programs::read(file)?))
        };
        let mut names = Vec::from_iter(directives("// uses: ").map(|name| name.trim().to_owned()));
        let has_facts = xunit::is_marked(&text);
        let is_of_test = has_facts || text.contains("Xunit") || text.contains("TestLibrary");
        if is_of_test {
            let own = Path::new(path.file_name().unwrap_or_default()).with_extension("dll");
            let real = xunit::REAL.iter().map(|name| format!("{name}.dll"));
            let beside = |name: &String| path.with_file_name(name).is_file() && own != Path::new(name);
            names.extend(Vec::from_iter(real.filter(|name| beside(name) && !names.contains(name))));
        }
        let libraries: Vec<(PathBuf, Vec<u8>)> = names.iter().map(|name| library(name)).collect::<Result<_>>()?;
        let stand_ins = if is_of_test { stand_ins_beside(&libraries) } else { Vec::new() };
        // The SDK's template for tests has this one too.
        let usings = if has_facts { format!("{USINGS} global using Xunit;") } else { USINGS.to_owned() };
        let seems_only_facts = has_facts && !text.contains("Main");
        let name = path.file_name().unwrap_or_default().into();
        Ok(Self { sdk, name, source, flags, libraries, stand_ins, usings, seems_only_facts })
    }

    /// Compiles a copy, so that the image matches the text by which it is kept, even if the `original` changes.
    fn run(&self, folder: &Path, original: &Path) -> Result<()> {
        fs::write(folder.join(&self.name), &self.source)?;
        fs::write(folder.join(USINGS_FILE), &self.usings)?;
        let mut arguments = self.flags.clone();
        for (name, contents) in &self.libraries {
            fs::write(folder.join(name), contents)?;
            arguments.push(format!("-r:{}", quoted(name)));
        }
        let stand_ins = tempfile::TempDir::with_prefix_in(STAND_INS_FOLDER, folder)?;
        for (name, image) in &self.stand_ins {
            let file = stand_ins.path().join(format!("{name}.dll"));
            fs::write(&file, image)?;
            arguments.push(format!("-r:{}", quoted(&file)));
        }
        if self.seems_only_facts {
            arguments.push(AS_LIBRARY.to_owned());
        }
        arguments.push(format!("-pathmap:{}=.", fs::canonicalize(folder)?.display()));
        arguments.push(format!("-out:{}", quoted(&self.name.with_extension("dll"))));
        arguments.extend([quoted(&Path::new(".").join(&self.name)), USINGS_FILE.to_owned()]);

        let mut complaints = self.sdk.compile(folder, &arguments)?;
        if self.seems_only_facts && complaints.as_ref().is_some_and(|text| text.contains(HAS_STATEMENTS)) {
            arguments.retain(|argument| argument != AS_LIBRARY);
            complaints = self.sdk.compile(folder, &arguments)?;
        }
        // A whole program was written without those `using`s, and may not bear them.
        if complaints.as_ref().is_some_and(|text| AMBIGUITIES.iter().any(|error| text.contains(error))) {
            arguments.pop();
            complaints = self.sdk.compile(folder, &arguments)?.and(complaints);
        }
        // It may have facts, and `--entry` can start it.
        if complaints.as_ref().is_some_and(|text| text.contains(NO_MAIN)) {
            arguments.push(AS_LIBRARY.to_owned());
            complaints = self.sdk.compile(folder, &arguments)?;
        }
        let Some(complaints) = complaints else { return Ok(()) };
        let [copy, original] = [&self.name, original].map(|file| format!("\n{}(", file.display()));
        bail!("the C# compiler says:{}", format!("\n{complaints}").replace(&copy, &original))
    }
}

/// Those that none of the `libraries` makes needless.
fn stand_ins_beside(libraries: &[(PathBuf, Vec<u8>)]) -> Vec<(&'static str, &'static [u8])> {
    let images = Vec::from_iter(libraries.iter().flat_map(|(_, bytes)| Image::parse(bytes.clone().leak())));
    let is_needed = |stand_in: &&xunit::BuiltIn| {
        let is_namesake = |(name, _): &(PathBuf, _)| name.file_stem() == Some(stand_in.name.as_ref());
        !libraries.iter().any(is_namesake) && !images.iter().any(|image| stand_in.is_replaced_by(image))
    };
    xunit::STAND_INS.iter().filter(is_needed).map(|stand_in| (stand_in.name, stand_in.image)).collect()
}

/// The compiler splits a bare name at commas.
fn quoted(path: &Path) -> String {
    format!("\"{}\"", path.display())
}
