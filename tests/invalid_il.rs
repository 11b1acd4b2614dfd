//! Invalid IL throws `InvalidProgramException` with the method, the place and the reason, when its method is called.

mod common;

use common::{TIERS, in_every_tier, run_il};

/// `Broken` has the body, which starts on line 3.
fn program(body: &str, main: &str) -> String {
    format!(
        ".assembly extern mscorlib {{}} .assembly invalid {{}}
        .method static int32 Broken(int32 x) {{ .locals init (valuetype Pair pair)
        {body} }}
        .class sealed Pair extends [mscorlib]System.ValueType {{ .field public int64 a .field public int64 b }}
        .method static int32 Main() {{ .entrypoint {main} }}"
    )
}

const CALL: &str = "ldc.i4.1 call int32 Broken(int32) ret";

#[test]
fn each_mistake_has_its_reason() {
    let in_try = |body: &str| format!(".try {{ {body} }} finally {{ endfinally }} End: ldc.i4.0 ret");
    let in_finally = |body: &str| format!(".try {{ leave End }} finally {{ {body} }} End: ldc.i4.0 ret");
    let mistakes = [
        ("add ret".into(), "takes more values than the stack holds"),
        ("ldc.i4.0 ldc.i4.0 ret".into(), "a value is left on the stack at `ret`"),
        ("ldarg.0".into(), "falls off the end"),
        ("ldarg.0 brtrue A ldc.i4.0 A: ldc.i4.0 ret".into(), "has depth 0 on one path and 1 on another"),
        ("ldarg.0 brtrue A ldc.i4.0 br B A: ldc.r8 1 B: ret".into(), "holds an int32 on one path and a float64"),
        ("ldnull ldc.i4.1 add ret".into(), "`add` cannot take an object reference and an int32"),
        ("ldc.r8 1 ldc.r8 1 xor ret".into(), "`xor` cannot take a float64"),
        ("ldc.r8 1 ldarg.0 ceq ret".into(), "a float64 cannot be compared with an int32"),
        ("ldc.r4 1 ret".into(), "a float32 is used where an int32 is needed"),
        ("ldloc.0 ret".into(), "a value of type Pair is used as a number"),
        ("ldarg.0 stloc.0 ldarg.0 ret".into(), "an int32 is used where Pair is needed"),
        ("ldloc.3 ret".into(), "names a variable that the method does not have"),
        (".emitbyte 0xff ret".into(), "0xff is not an opcode"),
        ("br 1 ldc.i4 100000 ret".into(), "into the middle of an instruction"),
        ("br 1000 ret".into(), "leads out of the method"),
        ("ldarg.0 tail. call int32 Broken(int32) neg ret".into(), "not followed by `ret`"),
        ("rethrow".into(), "`rethrow` is not in a catch"),
        ("endfinally".into(), "`endfinally` is not directly in a finally"),
        ("jmp int32 Main()".into(), "whose signature is not this method's"),
        (format!("br In {}", in_try("nop In: leave End")), "enters a try block other than at its first"),
        (format!("ldc.i4.0 {}", in_try("pop leave End")), "at the start of a try block"),
        (in_try("br End"), "leaves a try block without `leave`"),
        (in_try("ldc.i4.0 ret"), "`ret` lies in a try block"),
        (in_finally("leave End"), "`leave` cannot leave a finally"),
        (in_finally("ldc.i4.8 localloc pop endfinally"), "`localloc` lies in a handler"),
        ("ldarg.0 volatile. neg ret".into(), "`volatile.` precedes no load"),
        ("ldloca 0 unaligned. 3 ldind.i4 ret".into(), "takes 1, 2 or 4"),
        ("ldloca 0 br In volatile. In: ldind.i4 ret".into(), "comes between `volatile.` and its instruction"),
        // These hold for what nothing reaches, too.
        ("ldarg.0 ret nop".into(), "falls off the end"),
        ("ldarg.0 ret ldloca 3 ret".into(), "names a variable that the method does not have"),
        ("ldarg.0 ret readonly. ret".into(), "`readonly.` precedes neither"),
        (format!("ldarg.0 ret {}", in_try("br End")), "leaves a try block without `leave`"),
    ];
    for (body, reason) in mistakes {
        let run = run_il(&program(&body, CALL), "").expect_code(134);
        run.expect_stderr("System.InvalidProgramException: Invalid IL in ").expect_stderr(reason);
    }
}

#[test]
fn every_tier_names_the_method_the_offset_and_the_line() {
    for knobs in TIERS {
        let run = run_il(&program("ldarg.0\nldarg.0\nadd\nmul\nret", CALL), knobs).expect_code(134);
        run.expect_stderr("Broken(int):int at IL_0003 (").expect_stderr("program.il:6): ");
    }
}

#[test]
fn the_exception_can_be_caught_at_each_call() {
    let attempt = |next: &str| {
        format!(
            ".try {{ ldc.i4.1 call int32 Broken(int32) pop leave Wrong }}
            catch [mscorlib]System.InvalidProgramException {{ pop leave {next} }} {next}:"
        )
    };
    let main = format!("{} {} ldc.i4 100 ret Wrong: ldc.i4.1 ret", attempt("Again"), attempt("Done"));
    in_every_tier(&program("add ret", &main)).expect_code(100);
}

#[test]
fn what_never_runs_is_never_checked() {
    in_every_tier(&program("add ret", "ldc.i4 100 ret")).expect_code(100);
    in_every_tier(&program("ldc.i4 100 ret add mul ret", CALL)).expect_code(100);
}
