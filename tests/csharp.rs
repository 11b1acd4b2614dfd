//! Programs in C#: compiling them, the cache, and the lab's commands on them.

mod common;

use common::dotnet::{Dotnet, dotnet_or_skip};
use common::{Run, Scratch, finish, run_file};
use std::{fs, thread};

const SNIPPET: &str = "Console.WriteLine(new List<int> { 1, 2 }.Sum() + args.Length); return 100;";

fn with_cache_in(scratch: &Scratch, dotnet: &Dotnet, program: &str) -> Run {
    finish(dotnet.command("").env("XDG_CACHE_HOME", scratch.path("cache")).arg(program))
}

fn cache_entries(scratch: &Scratch) -> Vec<std::path::PathBuf> {
    fs::read_dir(scratch.path("cache/osrjit")).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn a_snippet_is_compiled_once_for_each_text() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let scratch = Scratch::new();
    let program = scratch.write("a, b.cs", SNIPPET);
    let run = || with_cache_in(&scratch, &dotnet, &program).expect_code(100);
    thread::scope(|scope| (0..2).for_each(|_| _ = scope.spawn(|| assert_eq!(run().stdout, "3\n"))));
    let [entry] = &cache_entries(&scratch)[..] else { panic!("two runs at once leave one entry") };

    let image = entry.join("a, b.dll");
    let made = image.metadata().unwrap().modified().unwrap();
    assert_eq!(run().messages(), "");
    assert_eq!(image.metadata().unwrap().modified().unwrap(), made);

    fs::write(&image, "damaged").unwrap();
    assert_eq!(run().stdout, "3\n");
    scratch.write("a, b.cs", SNIPPET.replace('2', "5"));
    assert_eq!(run().stdout, "6\n");
}

#[test]
fn the_errors_of_the_compiler_are_shown_and_nothing_is_kept() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let scratch = Scratch::new();
    let program = scratch.write("wrong.cs", "\nint count = \"one\";");
    with_cache_in(&scratch, &dotnet, &program)
        .expect_code(2)
        .expect_stderr(&format!("\n{program}(2,13): error CS0029"));
    assert!(cache_entries(&scratch).is_empty());
}

#[test]
fn a_source_may_clash_with_the_implicit_usings_and_may_have_no_main() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let scratch = Scratch::new();
    let source = "using Own; namespace Own { class Task { public static int Run() => 9; } }
        class Tests { static int First() => Task.Run(); }";
    let program = scratch.write("tests.cs", source);
    dotnet.osrjit(&[&program], "").expect_code(2).expect_stderr("no entry point");
    dotnet.osrjit(&["--entry", "Tests:First", &program], "").expect_code(9);
}

#[test]
fn comments_add_flags_and_libraries() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let scratch = Scratch::new();
    let library = scratch.write("numbers.cs", "public static class Numbers { public static int Six() => 6; }");
    dotnet.osrjit(&["asm", &library, "-o", &scratch.path("numbers.dll")], "").expect_code(0);
    let source = "// uses: numbers.dll\n// csc: -define:WANTED\n#if WANTED && NET10_0\nreturn Numbers.Six();\n#endif\n";
    dotnet.osrjit(&[&scratch.write("user.cs", source)], "").expect_code(6);
    let lost = scratch.write("lost.cs", "// uses: nothing.dll\nreturn 1;");
    dotnet.osrjit(&[&lost], "").expect_code(2).expect_stderr("nothing.dll");
}

#[test]
fn the_commands_of_the_lab_take_it() {
    let Some(dotnet) = dotnet_or_skip() else { return };
    let scratch = Scratch::new();
    let program = scratch.write("programs/sum.cs", SNIPPET);
    let text = scratch.path("sum.il");
    dotnet.osrjit(&["disasm", &program, "-o", &text], "").expect_code(0);
    run_file(text, "").expect_code(100).expect_stdout("3");
    dotnet.osrjit(&["asm", &program, "-o", &program], "").expect_code(2).expect_stderr("is an input");

    let folder = scratch.path("programs");
    dotnet.osrjit(&["bisect", &program], "TieredCompilation=0").expect_code(0).expect_stdout("agrees with Tier0");
    scratch.write("programs/project/part.cs", "class Part : Elsewhere;");
    scratch.write("programs/project/project.csproj", "<Project/>");
    dotnet.osrjit(&["stress", "--scenario", "jitosr_stress", &folder], "").expect_code(0);
    scratch.write("programs/wrong.cs", "return one;");
    dotnet.osrjit(&["stress", "--scenario", "jitosr_stress", &folder], "").expect_code(2).expect_stderr("CS0103");
}
