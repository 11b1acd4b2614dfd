//! The heap, exceptions and threads. Each program in `tests/runtime` is the IL of the C# beside it, and its `.out` is
//! what .NET 10 prints.

mod common;

use common::{Run, TIERS, in_every_tier, osrjit, project_path, run_file, run_il};

const STRESS: [&str; 4] = [
    "InterpMode=3 GCStress=3 HeapVerify=1",
    "TieredCompilation=0 GCStress=c HeapVerify=1",
    "TC_OnStackReplacement_InitialCounter=1 OSR_HitLimit=1 TC_AggressiveTiering=1 GCStress=f",
    "GCgen0size=10000",
];

#[track_caller]
fn prints_what_dotnet_prints(name: &str, knobs: &str) {
    let program = project_path("tests/runtime").join(name);
    let run = run_file(program.with_extension("il"), knobs);
    let expected = std::fs::read_to_string(program.with_extension("out")).unwrap();
    assert_eq!((run.code, &run.stdout), (0, &expected), "{name} under `{knobs}`:\n{}", run.messages());
}

#[track_caller]
fn holds_in_every_tier_and_under_stress(name: &str) {
    TIERS.iter().chain(&STRESS).for_each(|knobs| prints_what_dotnet_prints(name, knobs));
}

#[test]
fn what_is_reachable_survives_collections() {
    holds_in_every_tier_and_under_stress("object-graphs");
}

#[test]
fn what_is_unreachable_is_finalized_and_leaves_weak_references() {
    holds_in_every_tier_and_under_stress("finalizers");
}

#[test]
fn exceptions_take_two_passes() {
    holds_in_every_tier_and_under_stress("exceptions");
}

#[test]
fn threads_synchronize() {
    holds_in_every_tier_and_under_stress("synchronization");
}

#[test]
fn a_switch_of_threads_disturbs_no_work() {
    TIERS.iter().chain(&STRESS[1..]).for_each(|knobs| prints_what_dotnet_prints("interleaving", knobs));
}

#[test]
fn tasks_complete() {
    holds_in_every_tier_and_under_stress("tasks");
}

#[test]
fn only_live_objects_count_against_the_hard_limit() {
    TIERS.iter().for_each(|knobs| prints_what_dotnet_prints("heap-limit", &format!("{knobs} GCHeapHardLimit=2000000")));
}

/// `Main` runs `body`, which may use the class `Box` and its field `Box::item`.
fn program(body: &str) -> String {
    format!(
        ".assembly extern mscorlib {{}} .assembly test {{}}
        .class Box {{
            .field public object item
            .method public specialname rtspecialname instance void .ctor() {{ ret }}
        }}
        .method static int32 Main() {{ .entrypoint .locals init (int32 i, class Box held) {body} }}"
    )
}

#[test]
fn gc_stress_collects_at_every_allocation_and_then_thins_out() {
    let collections = |allocations: u32, knobs| {
        let text = program(&format!(
            "again: newobj instance void Box::.ctor()  stloc held
             ldloc i  ldc.i4.1  add  dup  stloc i  ldc.i4 {allocations}  blt again
             ldc.i4.0  call int32 [mscorlib]System.GC::CollectionCount(int32)
             call void [mscorlib]System.Console::WriteLine(int32)  ldc.i4.0  ret"
        ));
        run_il(&text, &format!("InterpMode=3 {knobs}")).expect_code(0).stdout.trim().parse::<u32>().unwrap()
    };
    assert_eq!(collections(100, ""), 0);
    assert!(collections(100, "GCStress=1") >= 100);
    assert!((1000..10_000).contains(&collections(300_000, "GCStress=1")));
}

#[test]
fn a_linked_queue_keeps_nothing_of_its_past() {
    let text = program(
        "newobj instance void Box::.ctor()  stloc held
         again: ldloc held  newobj instance void Box::.ctor()  dup  stloc held  stfld object Box::item
         ldloc i  ldc.i4.1  add  dup  stloc i  ldc.i4 1000000  blt again
         ldc.i4 100  ret",
    );
    for knobs in TIERS {
        run_il(&text, &format!("{knobs} GCHeapHardLimit=800000")).expect_code(100);
    }
}

#[test]
fn heap_verify_finds_a_reference_that_is_no_object() {
    let text = program(
        "newobj instance void Box::.ctor()  stloc held
         ldloc held  ldflda object Box::item  ldc.i8 0x1234560  stind.i8
         call void [mscorlib]System.GC::Collect()
         ldloc held  call void [mscorlib]System.GC::KeepAlive(object)  ldc.i4.0  ret",
    );
    run_il(&text, "HeapVerify=1").expect_code(70).expect_stderr("holds 0x1234560 at offset 8, which is no object");
}

#[test]
fn a_thrown_string_is_wrapped_where_the_assembly_asks_for_it() {
    let plain = program(
        r#".try { ldstr "thrown"  throw }
           catch [mscorlib]System.Exception { pop  ldc.i4.1  stloc i  leave done }
           catch [mscorlib]System.String { pop  ldc.i4.2  stloc i  leave done }
           done: ldloc i  ret"#,
    );
    let asking = ".assembly test {
        .custom instance void [mscorlib]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor()
            = { property bool WrapNonExceptionThrows = bool(true) }
    }";
    in_every_tier(&plain).expect_code(2);
    in_every_tier(&plain.replace(".assembly test {}", asking)).expect_code(1);
}

/// Ends in the way that `endings.cs` has under this name, in Tier0, as tiered and as optimized code.
fn endings(way: &str) -> impl Iterator<Item = Run> {
    TIERS[..3].iter().map(move |knobs| osrjit(&["tests/runtime/endings.il", way], knobs).expect_stdout("started"))
}

#[track_caller]
fn aborts(way: &str, report: &[&str]) {
    for run in endings(way) {
        report.iter().fold(run.expect_code(134), |run, part| run.expect_stderr(part));
    }
}

#[test]
fn recursion_that_fits_the_stack_of_dotnet_fits() {
    endings("deep").for_each(|run| drop(run.expect_code(100)));
}

#[test]
fn a_stack_overflow_shows_the_frames_that_repeat() {
    aborts("overflow", &["Stack overflow.\n", "Repeated ", "at Prog.Ping(", "at Prog.Pong(", "at Prog.Main("]);
    aborts("overflow-in-thread", &["Stack overflow.\n", "Repeated "]);
    aborts("stackalloc", &["Stack overflow.\n   at Prog.Reserve("]);
}

#[test]
fn a_wild_pointer_is_an_access_violation() {
    aborts("wild", &["System.AccessViolationException", "0x123456789000.\n   at Prog.Peek(", "at Prog.Main("]);
}

#[test]
fn a_deadlock_names_each_thread_and_what_it_waits_for() {
    let waits = ["Thread 1 waits for a lock that thread 2 holds", "Thread 2 waits for a lock that thread 1 holds"];
    aborts("deadlock", &["Deadlock.", waits[0], waits[1], "at Prog.TakeBoth("]);
}

#[test]
fn an_unhandled_exception_on_any_thread_ends_the_process() {
    aborts("thread", &["Unhandled exception. System.FormatException: from a thread"]);
    aborts("finalizer", &["Unhandled exception. System.FormatException: from a finalizer\n   at Thrower.Finalize()"]);
    aborts("main", &["from Main\n   at Prog.Main(String[] args) in tests/runtime/endings.il:"]);
    endings("main").for_each(|run| drop(run.expect_stdout("finally")));
}

#[test]
fn a_program_can_end_itself() {
    aborts("fail-fast", &["Process terminated.\nno way on\n", "at Prog.Main("]);
    endings("exit").for_each(|run| drop(run.expect_code(7)));
}
