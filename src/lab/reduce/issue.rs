//! `--issue`: what one would file about a reduced program. That is a text, and a test in the form of dotnet/runtime's.

use super::edits::checksums::CONSOLE_ASSEMBLY;
use super::edits::libraries::refer_to;
use super::oracle::{PASSED, lines_alike};
use super::program::{Destination, ENTRY_POINT, Program};
use crate::asm::disassemble::listing::{Entry, Member};
use crate::asm::disassemble::spelling;
use crate::knobs::Settings;
use crate::lab::bisect::{Culprits, Failure};
use crate::lab::difference::Symptom;
use crate::lab::outputs::Outputs;
use crate::lab::process::{Ending, Outcome};
use crate::lab::programs;
use crate::lab::reference::Reference;
use crate::lab::subject::{Launch, Subject};
use anyhow::{Context, Result};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

const TEXT: &str = "issue.md";
const TEST: &str = "repro.il";
const PROJECT: &str = "repro.ilproj";
const RUNTIME_ASSEMBLY: &str =
    ".assembly extern System.Runtime { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 5:0:0:0 }";
/// A method that calls `MAIN`, and passes if that prints `RIGHT`.
const OUTPUT_CHECK: &str = include_str!("output_check.il");
/// How many lines of a run's output the text shows.
const MOST_SHOWN: usize = 30;

pub fn with_its_files(outputs: Outputs, folder: &Path) -> Outputs {
    let named = [("--issue's text", TEXT), ("--issue's test", TEST), ("--issue's project", PROJECT)];
    named.into_iter().fold(outputs, |outputs, (what, name)| outputs.with(what, &folder.join(name)))
}

pub fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))
}

/// `program` is the one in the file `small`. Gives the path of the text.
pub fn write(program: &Program, small: &Path, settings: &Settings, launch: &Launch, folder: &Path) -> Result<PathBuf> {
    let reference = Reference::new(Subject::new(small, launch), settings)?;
    let (difference, _) = reference.failure(settings)?.context("the reduced program did not fail again")?;
    let with_all = Failure { reference: &reference, launch, settings, symptom: &difference.symptom };
    let (settings, wrong) = &fewest_knobs(&with_all)?;
    let failure = Failure { settings, ..with_all };

    let checking = self_checking(program, &failure, wrong)?;
    let exit_code = if checking.is_some() { PASSED } else { reference.tier0.ending };
    let test = checking.as_ref().unwrap_or(program);
    Destination::new(&folder.join(TEST)).save(test)?;
    programs::write(&folder.join(PROJECT), project(test, settings, launch, exit_code)?.as_bytes())?;
    for library in &test.units[1..] {
        let text = "<Project Sdk=\"Microsoft.NET.Sdk.IL\">\n  <PropertyGroup>\n    <OutputType>Library</OutputType>\n  \
            </PropertyGroup>\n  <ItemGroup>\n    <Compile Include=\"$(MSBuildProjectName).il\" />\n  </ItemGroup>\n</Project>\n";
        programs::write(&folder.join(format!("{}.ilproj", library.name)), text.as_bytes())?;
    }

    let path = folder.join(TEXT);
    programs::write(&path, text(program, &failure, wrong, checking.is_some())?.as_bytes())?;
    Ok(path)
}

/// The settings without each knob that the failure can do without, and a failing run under them.
fn fewest_knobs(failure: &Failure) -> Result<(Settings, Outcome)> {
    let subject = &failure.reference.subject;
    let (mut settings, mut wrong) = (failure.settings.clone(), subject.run(failure.settings)?);
    // What Tier0 was given is part of the right result. .NET knows nothing of the choice of a library.
    let shapes_result = |knob: &str| failure.reference.settings.get(knob).is_some();
    for (knob, _) in failure.settings.iter() {
        let fewer = settings.iter().filter(|(other, _)| *other != knob).collect();
        if shapes_result(knob) && !(knob == "CoreLibrary" && failure.launch.runtime.is_some()) {
            continue;
        }
        let outcome = subject.run(&fewer)?;
        if failure.is_shown_by(&outcome) && (outcome.ending, &outcome.stdout) == (wrong.ending, &wrong.stdout) {
            (settings, wrong) = (fewer, outcome);
        }
    }
    Ok((settings, wrong))
}

/// A test is judged by its exit code alone. So if only the output is wrong, this is the program with an entry point
/// that checks the output, provided that it was seen to pass in Tier0 and to fail under test.
fn self_checking(program: &Program, failure: &Failure, wrong: &Outcome) -> Result<Option<Program>> {
    let tier0 = &failure.reference.tier0;
    let main = program.methods().find(|method| method.is_entry_point());
    let Some(main) = main.filter(|_| wrong.ending == tier0.ending) else { return Ok(None) };
    let Member { parameters, result, .. } = &main.head.signature;
    let right = Vec::from_iter(String::from_utf8_lossy(&tier0.stdout).encode_utf16());
    let arguments = if parameters.is_empty() { "" } else { "ldarg.0  " };
    let call = format!("{arguments}call {}{}", main.head.signature, if result == "void" { "" } else { "  pop" });
    let check = OUTPUT_CHECK.lines().map(|line| match line.trim() {
        "MAIN" => format!("  {call}"),
        "RIGHT" => format!("  ldstr {}", spelling::string(&right)),
        _ => line.replace("PARAMETERS", &parameters.join(", ")),
    });

    let mut test = program.clone();
    let entries = test.entries_of(0);
    entries.retain(|entry| !matches!(entry, Entry::Directive(text) if text == ENTRY_POINT));
    entries.splice(main.place.index + 1..main.place.index + 1, check.map(Entry::Directive));
    [CONSOLE_ASSEMBLY, RUNTIME_ASSEMBLY].into_iter().for_each(|assembly| refer_to(entries, assembly));

    let folder = programs::scratch_folder()?;
    let Some(path) = test.lay_out(folder.path(), false)? else { return Ok(None) };
    let reference = Reference::new(Subject::new(&path, failure.launch), failure.settings)?;
    Ok((reference.tier0.ending == PASSED && reference.subject.run(failure.settings)?.ending != PASSED).then_some(test))
}

/// Text in an attribute of a project, where MSBuild decodes `%XX`.
fn escaped(text: &str) -> String {
    let is_special = |c: char| c.is_ascii_control() || "%$@;'\"<>&".contains(c);
    text.chars().map(|c| if is_special(c) { format!("%{:02X}", c as u8) } else { c.to_string() }).collect()
}

fn project(test: &Program, settings: &Settings, launch: &Launch, right: Ending) -> Result<String> {
    let mut text = String::from("<Project Sdk=\"Microsoft.NET.Sdk.IL\">\n  <PropertyGroup>\n");
    let mut property = |name: &str, value: &str| writeln!(text, "    <{name}>{}</{name}>", escaped(value));
    property("DebugType", "None")?;
    property("Optimize", "True")?;
    property("RequiresProcessIsolation", "true")?;
    if let Ending::Exited(code) = right
        && right != PASSED
    {
        property("CLRTestExitCode", &code.to_string())?;
    }
    if !launch.arguments.is_empty() {
        property("CLRTestExecutionArguments", &shlex::try_join(launch.arguments.iter().map(String::as_str))?)?;
    }
    text += "  </PropertyGroup>\n  <ItemGroup>\n    <Compile Include=\"$(MSBuildProjectName).il\" />\n";
    for library in &test.units[1..] {
        writeln!(text, "    <ProjectReference Include=\"{}.ilproj\" />", escaped(&library.name))?;
    }
    for (name, _) in &test.closed_libraries {
        let file = escaped(&format!("{name}.dll"));
        writeln!(text, "    <None Include=\"{file}\" CopyToOutputDirectory=\"PreserveNewest\" />")?;
    }
    for (knob, value) in settings.iter() {
        writeln!(
            text,
            "    <CLRTestEnvironmentVariable Include=\"DOTNET_{}\" Value=\"{}\" />",
            escaped(knob),
            escaped(value)
        )?;
    }
    Ok(text + "  </ItemGroup>\n</Project>\n")
}

/// Backticks that no run of them in `text` can close.
fn fence_for(text: &str, least: usize) -> String {
    "`".repeat(text.split(|c| c != '`').map(|run| run.len() + 1).fold(least, usize::max))
}

fn block(language: &str, text: &str) -> String {
    let fence = fence_for(text, 3);
    format!("{fence}{language}\n{}\n{fence}\n", text.trim_end())
}

fn code(text: &str) -> String {
    let (fence, padding) = (fence_for(text, 1), if text.contains('`') { " " } else { "" });
    format!("{fence}{padding}{}{padding}{fence}", text.replace(['\n', '\r'], " "))
}

/// What a run printed, from a little before line `first_wrong`, and how it ended.
fn shown(outcome: &Outcome, first_wrong: usize) -> String {
    let stdout = String::from_utf8_lossy(&outcome.stdout);
    let skipped = first_wrong.saturating_sub(MOST_SHOWN / 2);
    let mut lines =
        Vec::from_iter((skipped > 0).then_some("...").into_iter().chain(stdout.lines().skip(skipped).take(MOST_SHOWN)));
    lines.extend((stdout.lines().count() > skipped + MOST_SHOWN).then_some("..."));
    lines.extend(outcome.last_words());
    let ending = match (outcome.malfunction(), outcome.ending) {
        (None, Ending::Exited(code)) => format!("It exits with {code}."),
        (malfunction, _) => {
            format!("It ends badly: {}.", code(&malfunction.map(|it| it.to_string()).unwrap_or_default()))
        }
    };
    if lines.is_empty() { format!("{ending}\n") } else { format!("{}\n{ending}\n", block("", &lines.join("\n"))) }
}

fn text(program: &Program, failure: &Failure, wrong: &Outcome, is_checking: bool) -> Result<String> {
    let (culprits, tier0, launch) = (failure.culprits()?, &failure.reference.tier0, failure.launch);
    let what = match failure.symptom {
        Symptom::WrongResult => "Wrong result",
        Symptom::Hang => "Hang",
        Symptom::Crash { .. } => "Crash",
        Symptom::Fatal { .. } => "Fatal error",
        Symptom::InternalError { .. } => "Failed check",
    };
    let place = culprits.guilty().next().map(|it| format!(" in optimized code for {}", code(&it.name)));
    let mut text = format!("# {what}{}\n\n## Reproduction\n\n", place.unwrap_or_default());

    let mut steps = String::new();
    for (index, (unit, il)) in program.units.iter().zip(program.texts()).enumerate() {
        let name = if index == 0 { "repro" } else { &unit.name };
        writeln!(text, "{}:\n\n{}", code(&format!("{name}.il")), block("il", &il))?;
        writeln!(steps, "ilasm -dll {}", shlex::try_quote(&format!("{name}.il"))?)?;
    }
    let has_entry_point =
        launch.entry.is_none() && launch.filters.is_empty() && program.methods().any(|method| method.is_entry_point());
    let mut words = vec![if has_entry_point && launch.runtime.is_some() { "corerun" } else { "osrjit" }];
    if !has_entry_point && launch.runtime.is_some() {
        words.extend(["stress", "--scenario", "normal", "--runtime", "dotnet"]);
    }
    words.extend(launch.entry.iter().flat_map(|entry| ["--entry", entry]));
    words.extend(launch.filters.iter().flat_map(|filter| ["--filter", filter]).chain(["repro.dll"]));
    words.extend(words.contains(&"stress").then_some("--").filter(|_| !launch.arguments.is_empty()));
    let command = shlex::try_join(words.into_iter().chain(launch.arguments.iter().map(String::as_str)))?;
    steps += &Vec::from_iter(failure.settings.assignments().chain([command])).join(" ");
    text += &block("sh", &steps);
    if is_checking {
        text += "\nThe attached `repro.il` also checks what is printed, and exits with 100 only if that is right.\n";
    }

    let first_wrong = lines_alike(tier0, wrong);
    write!(text, "\n## Expected\n\n{}\n## Actual\n\n{}", shown(tier0, first_wrong), shown(wrong, first_wrong))?;

    let version = match (&launch.runtime, launch.build()) {
        (None, _) => format!("osrjit {}", env!("CARGO_PKG_VERSION")),
        (_, Some(build)) => {
            format!(".NET {}, {} JIT", build.version, if build.is_checked { "checked" } else { "release" })
        }
        (_, None) => "A runtime that does not tell its version".to_owned(),
    };
    write!(
        text,
        "\n## Configuration\n\n{version}, on Linux x64. The expected result is that of osrjit's interpreter.\n"
    )?;
    text += &analysis(failure, &culprits)?;
    Ok(text)
}

fn analysis(failure: &Failure, culprits: &Culprits) -> Result<String> {
    let mut text = String::from("\n## Analysis\n\n");
    for culprit in culprits.all() {
        let mark = if culprit.is_inlinee { "noinlining" } else { "nooptimization" };
        writeln!(text, "- Marking {} `{mark}` cures it.", code(&culprit.name))?;
    }
    match culprits {
        Culprits::Found(_) => text += "- It still fails with every other method marked `nooptimization`.\n",
        Culprits::Elsewhere => text += "- It fails even with every method marked `nooptimization`.\n",
        Culprits::Unsteady => text += "- It does not fail in every run.\n",
    }
    if failure.launch.runtime.is_some() {
        for cure in failure.cures()? {
            writeln!(text, "- `DOTNET_{}={}` cures it, so it needs {}.", cure.knob, cure.value, cure.feature)?;
        }
    }
    for culprit in culprits.guilty() {
        let listing = failure.listing_of(culprit)?;
        if !listing.trim().is_empty() {
            write!(text, "\nThe code of {}:\n\n{}", code(&culprit.name), block("asm", &listing))?;
        }
    }
    Ok(text)
}
