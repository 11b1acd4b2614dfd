//! Which core library a program runs on, and which installations of .NET are refused.

mod common;

use common::dotnet::{Dotnet, dotnet_or_skip, skip};
use common::{OSRJIT, Run, Scratch, command, files_in, finish, il_files, project_path};
use std::fs;
use std::os::unix::fs::symlink;

const HELLO: &str = "il-samples/benchmarks/startup/hello.il";
const NOTE: &str = "note: running on .NET 10.0.";
const BASE: &str = "shared/Microsoft.NETCore.App";

/// It reaches `Path`, which only .NET has, if it is given an argument.
const WANTS_PATH: &str = r#"
.assembly extern System.Runtime {}
.assembly wants {}
.method static int32 Length() {
    ldstr "a/four" call string [System.Runtime]System.IO.Path::GetFileName(string)
    call instance int32 string::get_Length() ret
}
.method static int32 Main(string[] words) {
    .entrypoint
    ldarg.0 ldlen brtrue far
    ldc.i4.7 ret
    far: call int32 Length() ret
}"#;

/// `osrjit` with a `DOTNET_ROOT` of the test's own, and nothing on the path.
fn under_root(root: &str, arguments: &[&str], knobs: &str) -> Run {
    finish(command(OSRJIT, knobs).env("DOTNET_ROOT", root).env("PATH", "").args(arguments))
}

/// .NET in a standard folder can't be hidden.
fn can_hide_dotnet() -> bool {
    let is_hidden = under_root("", &[HELLO], "CoreLibrary=dotnet").stderr.contains("no .NET 10 was found");
    if !is_hidden {
        skip("it needs a machine with no .NET in the standard folders");
    }
    is_hidden
}

/// An installation whose framework is links to the real one's files, but for `changed`, which is lost or rewritten.
fn copy_of_framework(dotnet: &Dotnet, version: &str, changed: &str, contents: Option<&[u8]>) -> Scratch {
    let root = Scratch::new();
    fs::create_dir_all(root.path(&format!("{BASE}/{version}"))).unwrap();
    for file in fs::read_dir(&dotnet.framework).unwrap().map(Result::unwrap) {
        let copy = root.path(&format!("{BASE}/{version}/{}", file.file_name().display()));
        match contents {
            _ if file.file_name() != changed => symlink(file.path(), copy).unwrap(),
            Some(contents) => fs::write(copy, contents).unwrap(),
            None => {}
        }
    }
    root
}

#[test]
fn a_program_that_needs_more_moves_to_dotnet_and_says_why() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let scratch = Scratch::new();
    let program = scratch.write("wants.il", WANTS_PATH);
    let messages = dotnet.osrjit(&[&program, "far"], "").expect_code(4).messages();
    assert!(messages.starts_with(NOTE) && messages.contains("wants uses System.IO.Path"), "{messages}");
    assert_eq!(messages.lines().count(), 1);

    assert_eq!(dotnet.osrjit(&[&program, "far"], "CoreLibrary=dotnet").expect_code(4).messages(), "");
    dotnet.osrjit(&[&program, "far"], "CoreLibrary=own").expect_code(134).expect_stderr("System.IO.Path");
}

#[test]
fn the_needs_of_a_library_count() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let scratch = Scratch::new();
    scratch.write("wants.il", WANTS_PATH);
    let caller = ".assembly extern wants {} .method static int32 Main() { .entrypoint ldc.i4.3 ret }";
    dotnet.osrjit(&[&scratch.write("caller.il", caller)], "").expect_code(3).expect_stderr("wants uses System.IO.Path");
}

#[test]
fn what_no_missing_reference_shows_needs_dotnet_too() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let import = r#"[System.Runtime.InteropServices.DllImport("libc")] static extern int abs(int value);"#;
    let all_alike = "class Middle : System.Collections.Hashtable; class Last : Middle {
        protected override int GetHash(object key) => 0; protected override bool KeyEquals(object a, object b) => true; }";
    let cases = [
        (format!("return abs(-1); {import}"), "calls abs by P/Invoke"),
        (r#"return Type.GetType("System.IO.File") != null ? 1 : 0;"#.into(), "looks for System.IO.File"),
        (r#"return typeof(string).GetMethod("Normalize", []) != null ? 1 : 0;"#.into(), "System.String.Normalize"),
        ("return typeof(Math).GetMethods().Length > 100 ? 1 : 0;".into(), "members of System.Math"),
        (r#"return Type.GetType("System.String").GetMethod("Normalize", []) != null ? 1 : 0;"#.into(), "any member"),
        ("return 1; class Last() : WeakReference(null) { ~Last() { } }".into(), "WeakReference.Finalize"),
        ("return (object)DateTime.MinValue is IConvertible ? 1 : 0;".into(), "IConvertible of System.DateTime"),
        (
            "return (int)Unit<Half>(); T Unit<T>() where T : System.Numerics.INumber<T> => T.One;".into(),
            "of System.Half",
        ),
        ("return int.CreateChecked((Half)1f);".into(), "INumberBase`1 of System.Half"),
        (
            format!("return new Last {{ [1] = 1 }}[2] is 1 ? 1 : 0; {all_alike}"),
            "overrides System.Collections.Hashtable.GetHash",
        ),
    ];
    let scratch = Scratch::new();
    for (source, reason) in cases {
        dotnet.osrjit(&[&scratch.write("p.cs", source)], "").expect_code(1).expect_stderr(NOTE).expect_stderr(reason);
    }
}

#[test]
fn what_exists_nowhere_moves_no_program() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let scratch = Scratch::new();
    let program = scratch.write("wants.il", WANTS_PATH.replace("IO.Path", "IO.Bath"));
    assert_eq!(dotnet.osrjit(&[&program], "").expect_code(7).messages(), "");
    dotnet.osrjit(&[&program, "far"], "").expect_code(134).expect_stderr("System.IO.Bath");

    let new_virtual = ".class Mine extends [mscorlib]System.Exception { .method public virtual void Bath() { ret } }";
    let program = scratch.write("p.il", format!("{new_virtual} .method static void Main() {{ .entrypoint ret }}"));
    assert_eq!(dotnet.osrjit(&[&program], "").expect_code(0).messages(), "");
}

#[test]
fn the_samples_stay_on_our_own_library() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let samples = ["osr", "pgo", "optimizer", "threads", "audit"].map(|name| il_files(&format!("il-samples/{name}")));
    // The two on numbers name both `Half` or `BigInteger` and an interface that ours lack.
    let library = files_in("tests/library", "dll").into_iter().filter(|it| !it.to_string_lossy().contains("/num"));
    for program in samples.into_iter().flatten().chain(library) {
        // The library is chosen before the entry point is looked for.
        let run = finish(dotnet.command("").args(["--entry", "No:Such"]).arg(&program)).expect_code(2);
        assert!(!run.stderr.contains(NOTE), "{}: {}", program.display(), run.stderr);
    }
}

#[test]
fn without_dotnet_the_exception_says_what_to_install() {
    if !can_hide_dotnet() {
        return;
    }
    let scratch = Scratch::new();
    let program = scratch.write("wants.il", WANTS_PATH);
    assert_eq!(under_root("", &[&program], "").expect_code(7).messages(), "");
    let run = under_root("", &[&program, "far"], "").expect_code(134);
    run.expect_stderr("System.IO.Path").expect_stderr("install the .NET 10");

    scratch.write("wants.runtimeconfig.json", "{}");
    assert_eq!(under_root("", &[&program], "").expect_code(7).messages(), "");
    under_root("", &[&scratch.write("p.cs", "return 1;")], "").expect_code(2).expect_stderr("install the .NET 10 SDK");
}

#[test]
fn another_version_is_refused_by_name() {
    if !can_hide_dotnet() {
        return;
    }
    for version in ["9.0.4", "11.0.0", "10.0.0-rc.2.25502.107"] {
        let root = Scratch::new();
        root.write(&format!("{BASE}/{version}/System.Private.CoreLib.dll"), "");
        let program = root.write("wants.il", WANTS_PATH);
        under_root(&root.path(""), &[&program], "").expect_code(2).expect_stderr(version).expect_stderr("IO.Path");
        under_root(&root.path(""), &[HELLO], "CoreLibrary=dotnet").expect_code(2).expect_stderr(version);
        under_root(&root.path(""), &[HELLO], "").expect_code(100);
    }
}

#[test]
fn the_highest_release_is_taken_from_the_path() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let root = copy_of_framework(&dotnet, "10.0.10", "", None);
    for other in ["10.0.9", "10.0.11-servicing", "11.0.0"] {
        root.write(&format!("{BASE}/{other}/System.Private.CoreLib.dll"), "");
    }
    fs::create_dir_all(root.path(&format!("{BASE}/10.0.12"))).unwrap();
    fs::create_dir(root.path("bin")).unwrap();
    symlink(root.write("dotnet", ""), root.path("bin/dotnet")).unwrap();
    let program = root.write("wants.il", WANTS_PATH);
    let run = finish(command(OSRJIT, "").env("PATH", root.path("bin")).args([&program, "far"]));
    run.expect_code(4).expect_stderr("running on .NET 10.0.10:");
}

#[test]
fn a_damaged_framework_is_refused_by_name() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    const CORE: &str = "System.Private.CoreLib.dll";
    let core = fs::read(dotnet.framework.join(CORE)).unwrap();
    let mut for_windows = core.clone();
    let machine = u32::from_le_bytes(core[0x3c..0x40].try_into().unwrap()) as usize + 4;
    for_windows[machine..machine + 2].copy_from_slice(&0x8664u16.to_le_bytes());
    let ours = fs::read(project_path("src/corelib/corelib.dll")).unwrap();
    let cases: [(&str, Option<&[u8]>, &str); 7] = [
        (CORE, None, "is damaged: System.Private.CoreLib.dll: No such file"),
        (CORE, Some(&core[..100_000]), "truncated"),
        (CORE, Some(&for_windows), "another platform"),
        (CORE, Some(&ours), "cannot use the .NET in"),
        ("libSystem.Native.so", None, "libSystem.Native.so is missing"),
        ("System.Console.dll", None, "System.Console.dll is missing"),
        ("System.Console.dll", Some(b"text"), "is damaged: System.Console.dll"),
    ];
    for (file, contents, message) in cases {
        let root = copy_of_framework(&dotnet, "10.0.3", file, contents);
        let run = under_root(&root.path(""), &[HELLO], "CoreLibrary=dotnet").expect_code(2);
        run.expect_stderr("10.0.3").expect_stderr(message);
    }
}

#[test]
fn a_library_that_does_not_exist_is_refused() {
    under_root("", &[HELLO], "CoreLibrary=mono").expect_code(2).expect_stderr("write auto, own or dotnet");
}
