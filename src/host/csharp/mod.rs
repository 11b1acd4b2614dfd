//! A program in one file of C#, which the installed SDK's compiler makes into an image.

mod cache;
mod sdk;

use super::programs;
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
}

/// The image, in a folder of the cache that also holds the libraries that the source uses.
pub fn compiled(path: &Path) -> Result<PathBuf> {
    let source = programs::read(path)?;
    ensure!(!source.is_empty(), "{} is empty", path.display());
    let compile = || {
        let job = Job::new(path, source, Sdk::find()?)?;
        cache::file((&job, USINGS), &job.name.with_extension("dll"), |folder| job.run(folder, path))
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
        let libraries = directives("// uses: ").map(|name| library(name.trim())).collect::<Result<_>>()?;
        Ok(Self { sdk, name: path.file_name().unwrap_or_default().into(), source, flags, libraries })
    }

    /// Compiles a copy, so that the image matches the text by which it is kept, even if the `original` changes.
    fn run(&self, folder: &Path, original: &Path) -> Result<()> {
        fs::write(folder.join(&self.name), &self.source)?;
        fs::write(folder.join(USINGS_FILE), USINGS)?;
        let mut arguments = self.flags.clone();
        for (name, contents) in &self.libraries {
            fs::write(folder.join(name), contents)?;
            arguments.push(format!("-r:{}", quoted(name)));
        }
        arguments.push(format!("-pathmap:{}=.", fs::canonicalize(folder)?.display()));
        arguments.push(format!("-out:{}", quoted(&self.name.with_extension("dll"))));
        arguments.extend([quoted(&Path::new(".").join(&self.name)), USINGS_FILE.to_owned()]);

        let mut complaints = self.sdk.compile(folder, &arguments)?;
        // A whole program was written without those `using`s, and may not bear them.
        if complaints.as_ref().is_some_and(|text| AMBIGUITIES.iter().any(|error| text.contains(error))) {
            arguments.pop();
            complaints = self.sdk.compile(folder, &arguments)?.and(complaints);
        }
        // `--entry` can still start it.
        if complaints.as_ref().is_some_and(|text| text.contains(NO_MAIN)) {
            arguments.push("-target:library".to_owned());
            complaints = self.sdk.compile(folder, &arguments)?;
        }
        let Some(complaints) = complaints else { return Ok(()) };
        let [copy, original] = [&self.name, original].map(|file| format!("\n{}(", file.display()));
        bail!("the C# compiler says:{}", format!("\n{complaints}").replace(&copy, &original))
    }
}

/// The compiler splits a bare name at commas.
fn quoted(path: &Path) -> String {
    format!("\"{}\"", path.display())
}
