//! Every thread gets its turn, at the same points in every run. The programs are in `tests/runtime`.

mod common;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use common::{OSRJIT, TIERS, command, in_every_tier, osrjit, project_path};

const RIVALS: &str = "tests/runtime/rivals.il";

#[track_caller]
fn others_run_beside(rival: &str, tiers: &[&str]) {
    for knobs in tiers {
        osrjit(&[RIVALS, rival], knobs).expect_code(0).expect_stdout("signalled: False");
    }
}

#[test]
fn no_loop_or_recursion_keeps_the_processor() {
    for rival in ["loop", "empty-loop", "recursion", "library-loop", "throws", "ping-pong", "volatile-writes"] {
        others_run_beside(rival, &TIERS[..5]);
    }
}

#[test]
fn code_that_was_running_before_the_second_thread_gives_way() {
    others_run_beside("hot-code", &TIERS);
    others_run_beside("after-a-lull", &TIERS[1..3]);
}

#[test]
fn work_that_the_runtime_does_in_bulk_gives_way() {
    others_run_beside("copies", &TIERS[1..2]);
    others_run_beside("sort", &TIERS[1..2]);
}

#[test]
fn endless_tasks_do_not_block_the_pool() {
    others_run_beside("full-pool", &TIERS[1..3]);
}

#[test]
fn tail_calls_give_way_and_keep_their_large_arguments() {
    // Each thread checks that the struct which it is given still holds its own number.
    in_every_tier(
        ".assembly extern mscorlib {} .assembly test {}
        .class sequential sealed Large extends [mscorlib]System.ValueType {
            .field public int64 a .field public int64 b .field public int64 c .field public int64 d .field public int64 e
        }
        .method static void Spin(valuetype Large large, int64 own, int32 left) noinlining {
            ldarga large  ldfld int64 Large::e  ldarg own  beq same
            ldc.i4.1  call void [mscorlib]System.Environment::Exit(int32)
            same: ldarg left  brtrue more  ret
            more: ldarg large  ldarg own  ldarg left  ldc.i4.1  sub
            tail. call void Pass(valuetype Large, int64, int32)  ret
        }
        .method static void Pass(valuetype Large large, int64 own, int32 left) noinlining {
            ldarg large  ldarg own  ldarg left  tail. call void Spin(valuetype Large, int64, int32)  ret
        }
        .method static void Run(int64 own, int32 calls) { .locals init (valuetype Large large)
            ldloca large  ldarg own  stfld int64 Large::e
            ldloc large  ldarg own  ldarg calls  call void Spin(valuetype Large, int64, int32)  ret
        }
        .method static void Other() {
            ldc.i8 2  ldc.i4 200000  call void Run(int64, int32)
            ldc.i4 100  call void [mscorlib]System.Environment::Exit(int32)  ret
        }
        .method static void Main() { .entrypoint
            ldnull  ldftn void Other()  newobj instance void [mscorlib]System.Threading.ThreadStart::.ctor(object, native int)
            newobj instance void [mscorlib]System.Threading.Thread::.ctor(class [mscorlib]System.Threading.ThreadStart)
            call instance void [mscorlib]System.Threading.Thread::Start()
            ldc.i8 1  ldc.i4.m1  call void Run(int64, int32)  ret
        }",
    )
    .expect_code(100);
}

#[test]
fn threads_that_never_wait_interleave_in_the_same_way_in_every_run() {
    for knobs in &TIERS[..3] {
        let order = || osrjit(&["tests/runtime/race.il"], knobs).expect_code(0).stdout;
        let first = order();
        assert!(first.as_bytes().chunk_by(u8::eq).count() > 6, "{first}");
        assert_eq!(first, order(), "under `{knobs}`");
    }
}

fn with_pipes(arguments: &[&str]) -> std::process::Child {
    let mut command = command(OSRJIT, "");
    command
        .current_dir(project_path(""))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap()
}

#[test]
fn a_thread_that_reads_the_console_holds_up_no_other() {
    let mut child = with_pipes(&[RIVALS, "reader"]);
    let _silent = child.stdin.take();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"signalled: False\n");
}

#[test]
fn input_wakes_its_reader_whether_the_others_run_or_wait() {
    for others in ["run", "sleep", "wait"] {
        let mut child = with_pipes(&[RIVALS, "echo", others]);
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert_eq!(lines.next().unwrap().unwrap(), "ready");
        child.stdin.as_mut().unwrap().write_all(b"typed\n").unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), "typed");
        assert!(child.wait().unwrap().success());
    }
}
