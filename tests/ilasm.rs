//! ILAsm text as people write and save it, its mistakes, and the assembler's limits.

mod common;

use common::{OSRJIT, Run, Scratch, command, finish, il_files, project_path, run_file};

/// Assembles `program.il`, with 2 GiB of address space and 100 seconds of processor time.
fn assemble_in(scratch: &Scratch, text: impl AsRef<[u8]>) -> Run {
    let script = r#"ulimit -v 2097152 -t 100; exec "$0" asm "$1" -o "$2""#;
    let (input, output) = (scratch.write("program.il", text), scratch.path("program.dll"));
    finish(command("bash", "").args(["-c", script, OSRJIT, &input, &output]))
}

fn assemble(text: impl AsRef<[u8]>) -> Run {
    assemble_in(&Scratch::new(), text)
}

fn in_method(body: &str) -> String {
    format!(".method static void Run(int32 count) {{\n{body}\n}}")
}

#[test]
fn every_dialect_runs() {
    for file in il_files("tests/ilasm") {
        assert_eq!(run_file(file, "").expect_code(100).stdout, "ok\n");
    }
}

#[test]
fn the_way_a_file_is_saved_changes_nothing() {
    let text = ".assembly 'größe' {} // 注釈\n.method static int32 Größe() {\n .entrypoint\n ldstr \"é 😀\"\n \
                call void [mscorlib]System.Console::WriteLine(string)\n ldc.i4 100 // done\n ret\n}\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(order).collect();
    let saved: [Vec<u8>; 9] = [
        text.into(),
        format!("\u{feff}{text}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace("\n ", "\n\t\u{a0}").into(),
        text.trim_end().into(),
        [b"// caf\xe9\n", text.as_bytes()].concat(),
    ];
    for bytes in saved {
        assert_eq!(run_file(Scratch::new().write("my program.IL", bytes), "").expect_code(100).stdout, "é 😀\n");
    }
}

#[test]
fn text_in_an_unknown_encoding_is_refused() {
    assemble(b".method static void M() { ldstr \"caf\xe9\" }").expect_code(2).expect_stderr("not valid UTF-8");
    assemble(b".\0c\0l\0a\0s\0s\0").expect_code(2).expect_stderr("UTF-16 without a byte order mark");
}

#[test]
fn half_a_surrogate_pair_in_a_name_is_refused() {
    assemble(r".class 'a\ud800' {}").expect_code(2).expect_stderr("half of a surrogate pair");
}

#[test]
fn a_mistake_gets_its_place_and_a_suggestion() {
    let mistakes = [
        (in_method("  ldc.i5 1"), ":2:3", "did you mean `ldc.i4`?"),
        (in_method("Loop: br loop"), ":2:10", "did you mean `Loop`?"),
        (in_method("ldloc count"), ":2:7", "it is an argument"),
        (in_method("ldarg cuont"), ":2:7", "did you mean `count`?"),
        (in_method("ldloc.s 256"), ":2:9", "past 255"),
        (in_method("ldc.i4 1.5"), ":2:8", "expected an integer, found `1.5`"),
        (in_method("ldc.i4\nret"), ":3:1", "expected an integer, found `ret`"),
        (in_method(".local (int32 a)\nldloc a"), ":2:1", "did you mean `.locals`?"),
        (in_method(".locals (double a)\nldloc a"), ":2:10", "ILAsm calls it `float64`"),
        (in_method(".locals (Node a)"), ":2:10", "`class` or `valuetype` comes before"),
        (in_method("call Run(int32)"), ":2:6", "the return type comes before"),
        (in_method("call void Run(int64)"), ":2:11", "another signature"),
        (in_method("call void Rum(int32)"), ":2:11", "did you mean `Run`?"),
        (in_method("box !!T"), ":2:7", "no generic parameter `T`"),
        (in_method(".try { nop } finaly { endfinally }"), ":2:14", "did you mean `finally`?"),
        (in_method(&format!("br.s Far\n{} Far: ret", "nop ".repeat(128))), ":2:6", "drop the `.s`"),
        (in_method("/* nop"), ":2:1", "no closing `*/`"),
        (in_method("ldstr “hi”"), ":2:7", "expected a string in double quotes"),
        (".method pubilc static void M() { ret }".into(), ":1:9", "did you mean `public`?"),
        (".method static void M() cil manged { ret }".into(), ":1:29", "did you mean `managed`?"),
        (".class seeled A {}".into(), ":1:8", "did you mean `sealed`?"),
        (".class A extend B {}".into(), ":1:10", "did you mean `extends`?"),
        (".class Node {} .class A extends Nod {}".into(), ":1:33", "did you mean `Node`?"),
        (".class N.Node {} .class A extends Node {}".into(), ":1:35", "its full name is `N.Node`"),
        (".class A { .field int32 x\n.field int32 x }".into(), ":2:14", "defined twice"),
        (".class A { .method void M() { .entrypoint ret } }".into(), ":1:31", "must be a static method"),
        (".class A {\n.maxstack 8\n}".into(), ":2:1", "can't stand in a class"),
        (".class A {\n".into(), ":1:10", "never closed"),
        (".class A {}}".into(), ":1:12", "closes nothing"),
        (".field static int32 x at D".into(), ":1:26", "undefined data label `D`"),
        ("#include \"gone.il\"".into(), ":1:10", "cannot include"),
        ("#ifdef A\n".into(), ":1:1", "no `#endif`"),
    ];
    for (text, place, advice) in mistakes {
        let run = assemble(&text).expect_code(2).expect_stderr(&format!("program.il{place}\n")).expect_stderr(advice);
        assert_eq!(run.stderr.matches("error: ").count(), 1, "{}", run.stderr);
    }
}

#[test]
fn one_run_reports_several_mistakes() {
    let text = [in_method("lod 1\nldloc nothing\nbr Nowhere"), ".clas A { .field int32 x }\n.field int33 y".into()];
    let run = assemble(text.join("\n")).expect_code(2);
    let lines: Vec<_> = run.stderr.lines().filter_map(|line| line.split_once("program.il:")?.1.get(..1)).collect();
    assert_eq!(lines, ["2", "3", "4", "6", "7"], "{}", run.stderr);
    assemble(in_method(&"wrong\nnop\n".repeat(1000))).expect_code(2).expect_stderr("stopped after 20 errors");
}

#[test]
fn a_mistake_in_an_included_file_names_that_file() {
    let scratch = Scratch::new();
    scratch.write("part.il", "nop\n  wrong");
    assemble_in(&scratch, in_method("#include \"part.il\"")).expect_code(2).expect_stderr("part.il:2:3");
}

/// Text with `n` of something, the limit on `n`, and the words that name it.
type Shape = (fn(usize) -> String, usize, &'static str);

const SHAPES: &[Shape] = &[
    (|n| in_method(&("{".repeat(n - 1) + &"}".repeat(n - 1))), 10_000, "nested blocks"),
    (|n| ".class A {".repeat(n) + &"}".repeat(n), 256, "nested classes"),
    (|n| format!(".field {}int32{} x", "class [a]B<".repeat(n), ">".repeat(n)), 2048, "levels of nesting in a type"),
    (|n| format!(".field int32{} x", "[]".repeat(n)), 2048, "levels of nesting in a type"),
    (|n| format!(".field int32{} x", " modopt(int8)".repeat(n)), 2048, "levels of nesting in a type"),
    (|n| format!(".field class [a]B<int8{}> x", ",int8".repeat(n - 4)), 65_535, "elements in a type"),
    (|n| format!(".class {} {{}}", "a".repeat(n)), 4096, "bytes in a name"),
    (|n| in_method(&".locals (int8)".repeat(n)), 65_535, "locals, parameters or generic parameters"),
    (|n| format!(".method void M(int8{}) {{}}", ",int8".repeat(n - 1)), 65_535, "locals, parameters"),
    (
        |n| (1..=n).map(|i| format!("#define M{i} \"M{}\"\n", i + 1)).collect::<String>() + ".class M1 {}",
        32,
        "levels of macro",
    ),
];

#[test]
fn each_limit_is_reached_and_not_passed() {
    for &(text, most, unit) in SHAPES {
        assemble(text(most)).expect_code(0);
        assemble(text(most + 1)).expect_code(2).expect_stderr(&format!("the limit of {most} {unit}"));
    }
}

#[test]
fn a_small_file_cannot_ask_for_much() {
    let refused = |text: &str, unit: &str| drop(assemble(text).expect_code(2).expect_stderr(unit));
    let macros: String = (0..30).map(|i| format!("#define M{i} \"{0} M{1} M{1}\"\n", " ".repeat(200), i + 1)).collect();
    refused(&format!("{macros}#define M30 \"nop\"\n{}", in_method("M0")), "16777216 bytes of macro");
    let types: String = (0..60).map(|i| format!(".typedef class [a]B<T{i},T{i}> as T{}\n", i + 1)).collect();
    refused(&format!(".typedef int32 as T0\n{types}"), "elements in a type");
    refused("#include \"program.il\"", "32 levels of `#include`");
    refused(".data int64[2000000000]", "268435456 bytes of `.data`");

    let scratch = Scratch::new();
    scratch.write("empty.il", "");
    assemble_in(&scratch, "#include \"empty.il\"\n".repeat(10_001))
        .expect_code(2)
        .expect_stderr("10000 included files");
    std::fs::File::create(scratch.path("huge.il")).unwrap().set_len(256 << 20).unwrap();
    assemble_in(&scratch, "#include \"huge.il\"").expect_code(2).expect_stderr("268435456 bytes of text");
}

#[test]
fn what_the_format_cannot_hold_is_refused() {
    let strings = format!("ldstr bytearray ({})\nldstr \"one more\"", "00".repeat(16 << 20));
    assemble(in_method(&strings)).expect_code(2).expect_stderr("16777216 bytes of `ldstr` operands");
    let clauses = format!(".try 0 to 0 {}", "fault{}".repeat(699_051));
    assemble(in_method(&clauses)).expect_code(2).expect_stderr("699050 exception clauses");
}

#[test]
fn the_manual_states_each_limit() {
    let read = |path| std::fs::read_to_string(project_path(path)).unwrap();
    let (source, manual) = (read("src/asm/limits.rs"), read("docs/limits.md"));
    for most in source.split("Limit { most: ").skip(1).filter_map(|rest| Some(rest.split_once(',')?.0)) {
        let stated = most.strip_suffix(" << 20").map_or(most.replace('_', ","), |size| format!("{size} MiB"));
        assert!(manual.contains(&format!("| {stated} |")), "docs/limits.md lacks {stated}");
    }
}
