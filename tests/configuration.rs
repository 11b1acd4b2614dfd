//! The files beside a program: `.runtimeconfig.json`, `.deps.json`, satellites, and what a resolver finds elsewhere.

mod common;

use common::dotnet::{Dotnet, dotnet_or_skip};
use common::{Scratch, finish, osrjit, project_path, run_file};
use std::fs;

/// Prints the properties that its arguments name.
const PROPERTIES: &str = "foreach (string name in args) Console.WriteLine(AppContext.GetData(name) ?? \"none\");";

const CALLER: &str = "
.assembly extern numbers {}
.method static int32 Main() { .entrypoint call int32 [numbers]Numbers::Get() ret }";

/// Writes the library `numbers`, whose one method gives `value`.
fn write_numbers(scratch: &Scratch, file: &str, value: u32) {
    let class = format!(".class public Numbers {{ .method public static int32 Get() {{ ldc.i4 {value} ret }} }}");
    let framework = ".assembly extern System.Runtime { .ver 10:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }";
    let text = scratch.write("source/numbers.il", format!("{framework} .assembly numbers {{}} {class}"));
    osrjit(&["asm", &text, "-o", &scratch.write(file, "")], "").expect_code(0);
}

/// Compiles C# into the scratch folder, away from the libraries that it was compiled against.
fn compile(dotnet: &Dotnet, scratch: &Scratch, name: &str, source: &str) -> String {
    let (source, image) = (scratch.write(&format!("source/{name}.cs"), source), scratch.path(&format!("{name}.dll")));
    dotnet.osrjit(&["asm", &source, "-o", &image], "").expect_code(0);
    image
}

fn hello_with_config(scratch: &Scratch, options: &str) -> String {
    scratch.write("hello.runtimeconfig.json", format!("\u{feff}// A comment.\n{{ \"runtimeOptions\": {options} }}"));
    scratch.write("hello.il", fs::read(project_path("il-samples/benchmarks/startup/hello.il")).unwrap())
}

#[test]
fn properties_set_knobs_unless_a_variable_does() {
    let scratch = Scratch::new();
    let hello = hello_with_config(&scratch, r#"{ "configProperties": { "System.Runtime.TieredCompilation": false } }"#);
    assert_eq!(run_file(&hello, "").expect_code(100).tiers_of("Hello:Main("), ["FullOpts"]);
    assert_eq!(run_file(&hello, "TieredCompilation=1").expect_code(100).tiers_of("Hello:Main("), ["Tier0"]);
}

#[test]
fn a_broken_file_is_refused_by_name() {
    let scratch = Scratch::new();
    for options in ["{", "7", r#"{ "framework": {} }"#] {
        let run = run_file(hello_with_config(&scratch, options), "").expect_code(2);
        run.expect_stderr("hello.runtimeconfig.json").expect_stderr("line 2");
    }
    let hello = hello_with_config(&scratch, "{}");
    scratch.write("hello.deps.json", "");
    run_file(hello, "").expect_code(2).expect_stderr("hello.deps.json is empty");
}

#[test]
fn the_frameworks_that_it_asks_for_must_be_there() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let scratch = Scratch::new();
    let asking = |name: &str, version: &str| {
        hello_with_config(&scratch, &format!(r#"{{ "frameworks": [{{ "name": "{name}", "version": "{version}" }}] }}"#))
    };
    let run = dotnet.osrjit(&[&asking("Microsoft.NETCore.App", "8.0.0")], "").expect_code(100);
    run.expect_stderr("hello.runtimeconfig.json asks for it");
    dotnet.osrjit(&[&asking("Some.Other.App", "10.0.0")], "").expect_code(2).expect_stderr("Some.Other.App");
    let later = asking("Microsoft.NETCore.App", "11.0.0");
    assert_eq!(dotnet.osrjit(&[&later], "").expect_code(100).messages(), "");
    dotnet.osrjit(&[&later], "CoreLibrary=dotnet").expect_code(2).expect_stderr("11.0.0");
}

#[test]
fn the_program_sees_its_properties() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let scratch = Scratch::new();
    let program = compile(&dotnet, &scratch, "show", PROPERTIES);
    let shown = |name| dotnet.osrjit(&[&program, name], "").expect_code(0).stdout.trim_end().to_owned();
    assert_eq!(shown("System.Globalization.Invariant"), "true");
    assert_eq!(shown("APP_CONTEXT_BASE_DIRECTORY"), scratch.path(""));
    let trusted = shown("TRUSTED_PLATFORM_ASSEMBLIES");
    assert!(trusted.contains("/System.Linq.dll:") && trusted.ends_with(&program), "{trusted}");

    let properties = r#"{ "Text": "é", "Number": 12, "System.Globalization.Invariant": true }"#;
    scratch
        .write("show.runtimeconfig.json", format!(r#"{{ "runtimeOptions": {{ "configProperties": {properties} }} }}"#));
    assert_eq!(["Text", "Number", "Other"].map(shown), ["é", "12", "none"]);
}

#[test]
fn the_file_for_this_platform_replaces_the_portable_one() {
    let scratch = Scratch::new();
    let places = ["numbers.dll", "runtimes/win/lib/numbers.dll", "runtimes/unix/lib/numbers.dll"];
    (1..).zip(places).for_each(|(value, file)| write_numbers(&scratch, file, value));
    let program = scratch.write("caller.il", CALLER);
    run_file(&program, "").expect_code(1);
    let package = r#"{ "runtime": { "lib/net10.0/numbers.dll": {} }, "runtimeTargets": {
        "runtimes/win/lib/numbers.dll": { "rid": "win", "assetType": "runtime" },
        "runtimes/unix/lib/numbers.dll": { "rid": "unix", "assetType": "runtime" } } }"#;
    let targets = format!(r#"{{ "a": {{}}, "b": {{ "numbers/1.0": {package} }} }}"#);
    scratch.write("caller.deps.json", format!(r#"{{ "runtimeTarget": {{ "name": "b" }}, "targets": {targets} }}"#));
    run_file(&program, "").expect_code(3);
}

#[test]
fn a_handler_supplies_an_assembly_that_code_refers_to() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let scratch = Scratch::new();
    write_numbers(&scratch, "source/numbers.dll", 5);
    let source = r#"// uses: numbers.dll
        static int Sum(int a, int b, int c, int d, int e, int f, int g, int h) => Numbers.Get() + a + g + h;
        static int Early() => Numbers.Get();
        try { Early(); } catch (FileNotFoundException e) { Console.WriteLine("not yet " + e.FileName); }
        AppDomain.CurrentDomain.AssemblyLoad += (_, e) => Console.WriteLine("loaded " + e.LoadedAssembly.GetName().Name);
        AppDomain.CurrentDomain.AssemblyResolve += (_, e) =>
        {
            GC.Collect();
            return System.Reflection.Assembly.LoadFile(args[0]);
        };
        return Sum(1, 2, 3, 4, 5, 6, 7, 8) + Early();"#;
    let program = compile(&dotnet, &scratch, "late", source);
    for knobs in ["", "TieredCompilation=0", "JITMinOpts=1"] {
        let run = dotnet.osrjit(&[&program, &scratch.path("source/numbers.dll")], knobs).expect_code(26);
        run.expect_stdout("not yet numbers, Version=0.0.0.0").expect_stdout("loaded numbers\n");
    }
}

#[test]
fn a_plug_in_finds_its_own_dependencies() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let scratch = Scratch::new();
    write_numbers(&scratch, "numbers.dll", 1);
    write_numbers(&scratch, "plug-in/numbers.dll", 2);
    let plug_in = scratch.path("plug-in/caller.dll");
    osrjit(&["asm", &scratch.write("source/caller.il", CALLER), "-o", &plug_in], "").expect_code(0);
    let source = r#"using System.Reflection; using System.Runtime.Loader;
        int Run(AssemblyLoadContext context) => (int)context.LoadFromAssemblyPath(args[0]).EntryPoint.Invoke(null, null);
        return 10 * Run(new Isolated(new(args[0]))) + Run(new AssemblyLoadContext("plain"));
        class Isolated(AssemblyDependencyResolver resolver) : AssemblyLoadContext
        {
            protected override Assembly Load(AssemblyName name) =>
                resolver.ResolveAssemblyToPath(name) is { } path ? LoadFromAssemblyPath(path) : null;
        }"#;
    dotnet.osrjit(&[&compile(&dotnet, &scratch, "host", source), &plug_in], "").expect_code(21);
}

#[test]
fn a_start_up_hook_runs_first() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let scratch = Scratch::new();
    let source = r#"class StartupHook { public static void Initialize() => Console.WriteLine("hook"); }"#;
    let mut command = dotnet.command("");
    command.env("DOTNET_STARTUP_HOOKS", compile(&dotnet, &scratch, "hook", source));
    let run = finish(command.arg("il-samples/benchmarks/startup/hello.il")).expect_code(100);
    assert_eq!(run.stdout, "hook\nHello, world!\n");
}

#[test]
fn a_satellite_is_found_in_the_folder_of_its_culture() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let scratch = Scratch::new();
    let satellite = compile(
        &dotnet,
        &scratch,
        "show.resources",
        "// csc: -target:library\n[assembly: System.Reflection.AssemblyCulture(\"de\")]",
    );
    scratch.write("de/show.resources.dll", fs::read(satellite).unwrap());
    let source = "Console.WriteLine(typeof(Program).Assembly.GetSatelliteAssembly(new(args[0])).FullName);";
    let program = compile(&dotnet, &scratch, "show", source);
    let run = |culture| dotnet.osrjit(&[&program, culture], "SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY=0");
    run("de").expect_code(0).expect_stdout("show.resources, Version=0.0.0.0, Culture=de");
    run("fr").expect_code(134).expect_stderr("FileNotFoundException");
}

#[test]
fn the_compiler_of_the_sdk_runs_as_it_is() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let sdks = fs::read_dir(dotnet.root.join("sdk")).unwrap().map(|entry| entry.unwrap().path());
    let sdk = sdks.filter(|sdk| sdk.to_string_lossy().contains("sdk/10.0.")).max().unwrap();
    let scratch = Scratch::new();
    let mut command = dotnet.command("SYSTEM_GLOBALIZATION_INVARIANT=1");
    command.arg(sdk.join("Roslyn/bincore/csc.dll")).arg(scratch.write("wrong.cs", "class {"));
    finish(command.current_dir(scratch.path(""))).expect_code(1).expect_stdout("wrong.cs(1,7): error CS1001");
}
