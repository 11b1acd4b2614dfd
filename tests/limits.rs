//! Memory: what a job takes, and the limits of the process. `tests/runtime/thrift.cs` has the jobs.

mod common;

use common::{OSRJIT, Run, command, finish, project_path};

/// `limits` are options of `ulimit`, in KiB.
fn job(limits: &str, name: &str, size: u32, knobs: &str) -> Run {
    let script = format!("ulimit {limits} && exec \"$@\"");
    let mut shell = command("bash", knobs);
    shell.args(["-c", &script, "bash", OSRJIT]).arg(project_path("tests/runtime/thrift.il"));
    finish(shell.args([name, &size.to_string()]))
}

#[test]
fn an_array_takes_little_more_than_its_size() {
    // 24 MB of them, in a heap of 29.4 MB.
    for size in [2_100, 4_100, 8_200, 11_000, 17_000, 33_000, 66_000, 140_000] {
        job("-c 0", "arrays", size, "GCHeapHardLimit=1c00000 HeapVerify=1").expect_code(100);
    }
}

#[test]
fn large_objects_that_share_blocks_keep_what_they_hold() {
    job("-c 0", "mixed-arrays", 3_000, "GCHeapHardLimit=2000000 HeapVerify=1").expect_code(100);
}

#[test]
fn adding_a_handler_does_not_copy_the_others() {
    for knobs in ["InterpMode=3", "TieredCompilation=0"] {
        job("-c 0", "subscribers", 0, knobs).expect_code(100);
    }
}

#[test]
fn what_is_dead_takes_no_memory() {
    for (name, size) in [("weak-references", 3_000_000), ("weak-table", 800_000), ("finalizers", 3_000_000)] {
        job("-d 80000", name, size, "").expect_code(100);
    }
    job("-c 0", "races", 20_000, "").expect_code(100);
    job("-c 0", "thread-locals", 500, "").expect_code(100);
}

#[test]
fn a_delay_needs_no_thread() {
    job("-d 80000", "delays", 50_000, "").expect_code(100);
}

#[test]
fn it_runs_under_the_limits_that_dotnet_runs_under() {
    for limits in ["-f 10000", "-d 60000", "-v 300000"] {
        job(limits, "threads", 30, "TieredCompilation=0").expect_code(100);
        job(limits, "depth", 50_000, "").expect_code(100);
        job(limits, "sleepers", 1_500, "").expect_code(100);
    }
}

#[test]
fn a_heap_that_outgrows_the_limit_throws() {
    for limits in ["-d 60000", "-v 300000"] {
        job(limits, "exhaustion", 0, "").expect_code(100);
    }
}

#[test]
fn the_stack_limit_sets_the_depth_of_the_main_thread() {
    let descend = |limits, depth| job(limits, "depth", depth, "InterpMode=3");
    descend("-S -s 8192", 100_000).expect_code(100);
    descend("-S -s 256", 100_000).expect_code(134).expect_stderr("Stack overflow.");
    descend("-S -s 256 -d 60000", 100_000).expect_code(134).expect_stderr("Stack overflow.");
    descend("-S -s 32768", 2_000_000).expect_code(100);
}
