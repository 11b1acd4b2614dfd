//! The type system, reflection and the collections.
//!
//! Each `X.dll` in `tests/types` is `X.cs` compiled, and `X.out` is what it prints on .NET 10:
//! `scripts/record-test-images.sh` makes both.

mod common;

use common::{Run, Scratch, file_in_every_tier, in_every_tier, osrjit, project_path, run_file, run_il};
use std::fs;

fn prints_what_dotnet_prints(name: &str) {
    let program = project_path(format!("tests/types/{name}.dll"));
    let run = file_in_every_tier(&program);
    assert_eq!(run.stdout, fs::read_to_string(program.with_extension("out")).unwrap(), "{}", run.messages());
    run.expect_code(100);
}

#[test]
fn dispatch() {
    prints_what_dotnet_prints("dispatch");
}

#[test]
fn layout() {
    prints_what_dotnet_prints("layout");
}

#[test]
fn reflection() {
    prints_what_dotnet_prints("reflection");
}

#[test]
fn collections() {
    prints_what_dotnet_prints("collections");
}

#[test]
fn linq() {
    prints_what_dotnet_prints("linq");
}

#[test]
fn vectors() {
    prints_what_dotnet_prints("vectors");
}

const OBJECT: &str = "[mscorlib]System.Object";
const VALUE_TYPE: &str = "[mscorlib]System.ValueType";

/// `code` leaves the exit code on the stack.
fn program(declarations: &str, code: &str) -> String {
    format!(
        ".assembly extern mscorlib {{}}\n.assembly program {{}}\n{declarations}\n\
         .method static int32 Main() {{ .entrypoint\n{code}\nret }}"
    )
}

fn load(declarations: &str, ty: &str) -> Run {
    run_il(&program(declarations, &format!("ldtoken {ty} pop ldc.i4 100")), "")
}

#[track_caller]
fn expect_refusal(declarations: &str, ty: &str, reason: &str) {
    load(declarations, ty).expect_code(134).expect_stderr("System.TypeLoadException").expect_stderr(reason);
}

#[test]
fn a_malformed_type_is_refused_with_the_reason() {
    let interface = ".class interface abstract I { .method public abstract virtual instance void M() {} }";
    let base = ".class B { .method public virtual final instance void M() { ret } }";
    let overrider = ".method public virtual instance void M(int32) { .override I::M ret }";
    let generic_base = ".class B { .method public virtual instance void M<T>() { ret } }";
    let constrained = ".method public virtual instance void M<class T>() { ret }";
    let covariant = ".class interface abstract I<+T> { .method public abstract virtual instance void Take(!0[]) {} }";
    let public_base = ".class B { .method public virtual instance void M() { ret } }";
    let strict_base = ".class B { .method private strict virtual instance void M() { ret } }";
    let bounded = ".method public virtual instance void M<([mscorlib]System.IDisposable) T>() { ret }";
    let generic_interface = ".class interface abstract I { .method public abstract virtual instance void M<T>() {} }";
    let not_final = ".method public virtual instance void N() { .override I::M ret }";
    let with_static = ".class interface abstract I { .method public static abstract virtual void M() {} }";
    let span = "valuetype [mscorlib]System.Span`1<int32>";
    for (declarations, reason) in [
        (".class A extends B {} .class B extends A {}".to_owned(), "inherits from itself"),
        (".class interface abstract A implements A {}".to_owned(), "inherits from itself"),
        (format!(".class sealed A extends {VALUE_TYPE} {{ .field valuetype A inner }}"), "contains itself"),
        (".class sealed B {} .class A extends B {}".to_owned(), "is sealed"),
        (".class B {} .class A implements B {}".to_owned(), "not an interface"),
        (format!("{interface} .class A implements I {{}}"), "no implementation of 'I.M'"),
        (format!("{base} .class A extends B {{ .method public virtual instance void M() {{ ret }} }}"), "a final one"),
        (".class explicit A { .field [0] object a .field [4] int32 b }".to_owned(), "overlaps"),
        (format!(".class A implements I {{ {overrider} }} {interface}"), "an explicit override is wrong"),
        (format!("{generic_base} .class A extends B {{ {constrained} }}"), "has a constraint"),
        (format!("{covariant} .class G<T> {{}} .class A extends class G<class I<string>> {{}}"), "variance"),
        (".class A extends class [mscorlib]System.Collections.Generic.List`1<typedref> {}".to_owned(), "constraint"),
        (
            format!("{public_base} .class A extends B {{ .method family virtual instance void M() {{ ret }} }}"),
            "less accessible",
        ),
        (
            format!("{strict_base} .class A extends B {{ .method public virtual instance void M() {{ ret }} }}"),
            "cannot access",
        ),
        (format!("{generic_base} .class A extends B {{ {bounded} }}"), "has a constraint"),
        (format!("{generic_interface} .class A implements I {{ {constrained} }}"), "has a constraint"),
        (
            format!(
                "{interface} .class interface abstract J implements I {{ {not_final} }} .class A implements J {{}}"
            ),
            "only a final",
        ),
        (
            format!("{with_static} .class G<(I) T> {{}} .class A extends class G<class I> {{}}"),
            "violates the constraint",
        ),
        (".class B {} .class sequential A extends B {}".to_owned(), "its base class has none"),
        (".class A extends [mscorlib]System.Array {}".to_owned(), "only the runtime's own"),
        (".class A extends [mscorlib]System.MulticastDelegate {}".to_owned(), "must be sealed"),
        (".class A { .method public static virtual void M() { ret } }".to_owned(), "is static or a constructor"),
        (".class abstract A { .method public abstract instance void M() {} }".to_owned(), "is not virtual"),
        (".class interface abstract A { .method instance void .ctor() { ret } }".to_owned(), "instance constructor"),
        (
            ".class A extends [mscorlib]System.Enum { .field int32 v .method static void M() { ret } }".to_owned(),
            "have methods",
        ),
        (format!(".class A extends {VALUE_TYPE} {{ .method void M() synchronized {{ ret }} }}"), "synchronized"),
        (format!(".class G<byreflike T> {{ .field static !0 f }} .class A extends class G<{span}> {{}}"), "byref-like"),
        (".class A { .field int32& target }".to_owned(), "byref-like"),
        (".class G<valuetype T> {} .class A extends class G<string> {}".to_owned(), "violates the constraint"),
    ] {
        expect_refusal(&declarations, "A", reason);
    }
}

#[test]
fn a_malformed_type_does_no_harm_until_it_is_used() {
    load(".class Broken extends Broken {} .class A { .field class Broken unused }", "A").expect_code(100);
}

#[test]
fn a_class_may_override_its_own_method() {
    let class = ".class A {
        .method public instance void .ctor() { ret }
        .method public virtual instance int32 Old() { ldc.i4 1 ret }
        .method public virtual instance int32 New() { .override A::Old ldc.i4 50 ret }
    }";
    let code = "newobj instance void A::.ctor() call instance int32 A::Old()
        newobj instance void A::.ctor() callvirt instance int32 A::Old() add";
    in_every_tier(&program(class, code)).expect_code(100);
}

fn nested_generic(innermost: &str, depth: usize) -> String {
    format!("{}{innermost}{}", "class G<".repeat(depth), ">".repeat(depth))
}

#[test]
fn type_arguments_nest_up_to_the_limit() {
    // The text of a type may not nest as deeply as a type may.
    let wrap = |depth| {
        let code = format!("call void Wrap<{}>() ldc.i4 100", nested_generic("int32", 1024));
        let wrap = format!(".method static void Wrap<T>() {{ ldtoken {} pop ret }}", nested_generic("!!0", depth));
        run_il(&program(&format!(".class G<T> {{}} {wrap}"), &code), "")
    };
    wrap(1024).expect_code(100);
    wrap(1025).expect_code(134).expect_stderr("may nest only 2048 deep");
}

#[test]
fn a_type_that_doubles_at_each_call_is_refused() {
    let grow = ".class P<A, B> {}
        .method static void Grow<T>() { call void Grow<class P<!!0, !!0>>() ret }";
    let run = run_il(&program(grow, "call void Grow<int32>() ldc.i4 100"), "");
    run.expect_code(134).expect_stderr("may nest only 2048 deep");
}

#[test]
fn a_struct_that_grows_without_end_is_refused() {
    let growing = format!(".class sealed S<T> extends {VALUE_TYPE} {{ .field valuetype S<valuetype S<!0>> inner }}");
    expect_refusal(&growing, "valuetype S<int32>", "may nest only");
}

#[test]
fn size_rank_and_interfaces_have_limits() {
    let huge = format!(".class sealed sequential A extends {VALUE_TYPE} {{ .size 0x10000000 }}");
    expect_refusal(&huge, "A", "larger than 128 MiB");
    expect_refusal("", &format!("int32[{}]", ",".repeat(32)), "1 to 32 dimensions");
    let doubling = (0..16).map(|level| {
        let next = level + 1;
        format!(".class interface abstract I{level}<T> implements class I{next}<!0[]>, class I{next}<!0[,]> {{}}\n")
    });
    let declarations = doubling.collect::<String>() + ".class interface abstract I16<T> {}";
    expect_refusal(&declarations, "class I0<int32>", "more than 16384 interfaces");
}

#[test]
fn a_long_chain_of_classes_dispatches_and_casts() {
    let constructor = ".method public instance void .ctor() { ret }";
    let mut classes = format!(".class C0 extends {OBJECT} {{ .method public virtual int32 M() {{ ldc.i4 100 ret }} }}");
    classes.extend((1..=5000).map(|depth| format!(".class C{depth} extends C{} {{ {constructor} }}\n", depth - 1)));
    let code = "newobj instance void C5000::.ctor() castclass C2500 callvirt instance int32 C0::M()";
    run_il(&program(&classes, code), "").expect_code(100);
}

const LIBRARY: &str = ".assembly extern mscorlib {} .assembly Library {}
    .class public Answers {
        .method public static int32 Get() { ldc.i4 100 ret }
        .class nested public Inner { .method public static int32 Get() { ldc.i4 42 ret } }
    }";

fn caller_of(assembly: &str) -> String {
    program(&format!(".assembly extern {assembly} {{}}"), &format!("call int32 [{assembly}]Answers::Get()"))
}

#[test]
fn an_assembly_is_found_beside_the_program_as_text_or_image() {
    let scratch = Scratch::new();
    let main = scratch.write("main.il", caller_of("Library"));
    run_file(&main, "").expect_code(134).expect_stderr("FileNotFoundException").expect_stderr("Library.dll");

    let text = scratch.write("Library.il", LIBRARY);
    run_file(&main, "").expect_code(100);

    osrjit(&["asm", &text, "-o", &scratch.path("Library.dll")], "").expect_code(0);
    fs::remove_file(text).unwrap();
    run_file(&main, "").expect_code(100);

    scratch.write("Library.dll", "MZ, and no more");
    run_file(&main, "").expect_code(134).expect_stderr("BadImageFormatException");
}

#[test]
fn only_the_frameworks_own_names_bind_to_the_core_library() {
    let scratch = Scratch::new();
    let run = |assembly: &str| {
        scratch
            .write(&format!("{assembly}.il"), LIBRARY.replace(".assembly Library", &format!(".assembly {assembly}")));
        run_file(scratch.write("main.il", caller_of(assembly)), "")
    };
    run("System.Linq.Answers").expect_code(100);
    run("Microsoft.Win32.Answers").expect_code(100);
    run("System.Linq").expect_code(134).expect_stderr("'Answers' from assembly 'System.Private.CoreLib'");
}

#[test]
fn internals_are_visible_to_the_friend_that_is_named() {
    let scratch = Scratch::new();
    let run = |friend: &str| {
        let class = "[mscorlib]System.Runtime.CompilerServices.InternalsVisibleToAttribute";
        let manifest = format!("Library {{ .custom instance void {class}::.ctor(string) = {{ string('{friend}') }} }}");
        scratch
            .write("Library.il", LIBRARY.replace("Library {}", &manifest).replace("public static", "assembly static"));
        run_file(scratch.write("main.il", caller_of("Library")), "")
    };
    run("Program, PublicKey=00").expect_code(100);
    run("another").expect_code(134).expect_stderr("MethodAccessException");
}

#[test]
fn metadata_that_contradicts_itself_is_named() {
    let scratch = Scratch::new();
    let text = ".assembly a {} .class Outer { .class nested public Inner {
            .method public instance void M(float32, int8) { ret } } }
        .method static int32 Main() { .entrypoint
            ldnull ldc.r4 0 ldc.i4.0 callvirt instance void Outer/Inner::M(float32, int8) ldc.i4.0 ret }";
    osrjit(&["asm", &scratch.write("a.il", text), "-o", &scratch.path("a.dll")], "").expect_code(0);
    let image = fs::read(scratch.path("a.dll")).unwrap();
    let damaged = |old: &[u8], new: &[u8]| {
        let at = image.windows(old.len()).rposition(|bytes| bytes == old).unwrap();
        run_file(scratch.write("damaged.dll", [&image[..at], new, &image[at + old.len()..]].concat()), "")
    };
    // The row of `NestedClass`, and the signature of `M`.
    damaged(&[3, 0, 2, 0], &[3, 0, 3, 0]).expect_code(134).expect_stderr("a type is nested in itself");
    damaged(&[0x20, 2, 1, 0x0c, 4], &[0, 2, 1, 0x0c, 4]).expect_code(134).expect_stderr("whether it is static");
}

#[test]
fn a_forwarded_type_is_followed() {
    let scratch = Scratch::new();
    scratch.write("Library.il", LIBRARY);
    let facade = ".assembly extern Library {} .assembly Facade {}
        .class extern forwarder Answers { .assembly extern Library }";
    scratch.write("Facade.il", facade);
    run_file(scratch.write("main.il", caller_of("Facade")), "").expect_code(100);
}

#[test]
fn an_entry_is_found_by_name() {
    let scratch = Scratch::new();
    let library = scratch.write("Library.il", LIBRARY);
    osrjit(&["--entry", "Answers+Inner:Get", &library], "").expect_code(42);
    osrjit(&["--entry", "Answers:Got", &library], "").expect_code(2).expect_stderr("no method `Got`");
    osrjit(&["--entry", "Answer:Get", &library], "").expect_code(2).expect_stderr("no class named `Answer`");
}

#[test]
fn an_attribute_from_an_absent_assembly_does_no_harm() {
    let class = ".assembly extern xunit {}
        .class A { .custom instance void [xunit]Xunit.FactAttribute::.ctor() = (01 00 00 00) }";
    let code = "ldtoken A
        call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
        ldc.i4.0 callvirt instance object[] [mscorlib]System.Reflection.MemberInfo::GetCustomAttributes(bool)
        ldlen conv.i4 ldc.i4 100 add";
    run_il(&program(class, code), "").expect_code(100);
}
