//! What is particular to Tier0: its instructions' special cases, and its frames.

mod common;

use common::{in_every_tier, run_il};

fn program(methods: &str, main: &str) -> String {
    format!(
        ".assembly extern mscorlib {{}} .assembly app {{}}
        .class P {{ {methods} .method static int32 Main() {{ .entrypoint {main} }} }}"
    )
}

/// The smallest frame of .NET takes 16 bytes of its 8 MiB stack, and one with a loop's counter takes 48 or more.
#[test]
fn recursion_that_fits_the_stack_of_dotnet_fits() {
    let plain = "ldarg.0 brtrue more ldc.i4.0 ret
        more: ldarg.0 ldc.i4.1 sub call int32 P::Down(int32) ldc.i4.1 add ret";
    let looping = format!(".locals init (int32 i) top: ldloc i ldc.i4.1 add dup stloc i ldc.i4.2 blt top {plain}");
    let osr_at_each_level = "TC_CallCounting=0 TC_OnStackReplacement_InitialCounter=1 OSR_HitLimit=1";
    for (body, depth) in [(plain, 500_000), (&looping, 170_000)] {
        let method = format!(".method static int32 Down(int32) {{ {body} }}");
        let text = program(&method, &format!("ldc.i4 {depth} call int32 P::Down(int32) ldc.i4 {depth} ceq ret"));
        for knobs in ["InterpMode=3", "", "TieredCompilation=0"] {
            run_il(&text, knobs).expect_code(1);
        }
        // Rust's frames lie between these, and are as small as the build makes them.
        let shallower = text.replace(&depth.to_string(), "20000");
        run_il(if cfg!(debug_assertions) { &shallower } else { &text }, osr_at_each_level).expect_code(1);
    }
}

#[test]
fn a_loop_may_use_more_constants_than_are_kept_in_registers() {
    let terms: String = (1..=30).map(|term| format!("ldc.r8 {term}.5 add ")).collect();
    let main = format!(
        ".locals init (float64 sum, int32 i)
        top: ldloc sum {terms} stloc sum call void [mscorlib]System.GC::Collect()
        ldloc i ldc.i4.1 add dup stloc i ldc.i4.3 blt top
        ldloc sum conv.i4 ldc.i4 1340 sub ret"
    );
    in_every_tier(&program("", &main)).expect_code(100);
}

#[test]
fn a_step_and_its_test_keep_their_meaning_at_the_edges() {
    for (start, step, branch, limit, passes) in [
        (0, 3, "blt", 9, 3),
        (0, 3, "ble", 9, 4),
        (9, -3, "bge", 0, 4),
        (i32::MAX - 2, 1, "bge", 0, 3),
        (i32::MIN + 2, -1, "blt", 0, 3),
        (0, 40_000, "blt", 100_000, 3),
    ] {
        for bound in [format!("ldc.i4 {limit}"), "ldloc limit".to_owned()] {
            let main = format!(
                ".locals init (int32 i, int32 passes, int32 limit) ldc.i4 {start} stloc i ldc.i4 {limit} stloc limit
                top: ldloc passes ldc.i4.1 add stloc passes ldloc i ldc.i4 {step} add stloc i
                ldloc i {bound} {branch} top ldloc passes ret"
            );
            run_il(&program("", &main), "InterpMode=3").expect_code(passes);
        }
    }
}

#[test]
fn a_variable_keeps_its_object_alive_and_a_temporary_does_not() {
    let is_alive_after = |keep: &str| {
        let main = format!(
            ".locals init (object kept, class [mscorlib]System.WeakReference weak)
            newobj instance void [mscorlib]System.Object::.ctor() {keep}
            newobj instance void [mscorlib]System.WeakReference::.ctor(object) stloc weak
            call void [mscorlib]System.GC::Collect()
            ldloc weak callvirt instance bool [mscorlib]System.WeakReference::get_IsAlive() ret"
        );
        run_il(&program("", &main), "InterpMode=3").code
    };
    assert_eq!([is_alive_after("dup stloc kept"), is_alive_after("")], [1, 0]);
}
