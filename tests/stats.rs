//! `osrjit stats`, on logs in the forms of osrjit and of a release .NET.

mod common;

use common::{Scratch, osrjit, run_file};

const RELEASE_LOG: &str = "\
   1: JIT compiled P:Loop(int) [Instrumented Tier0, IL size=21, code size=100]
   2: JIT compiled P:Loop(int) [Tier1-OSR @0x8 with Synthesized PGO, IL size=21, code size=30]
the program's own output
   3: JIT compiled P:Plain() [Tier0, IL size=6, code size=12]
   4: JIT compiled P:Plain() [Instrumented Tier0, IL size=6, code size=14]
   5: JIT compiled P:Loop(int) [Instrumented Tier0, IL size=21, code size=100]
   6: JIT compiled P:Loop(int) [Tier1-OSR @0x8 with Dynamic PGO, IL size=21, code size=31]
   7: JIT compiled P:Loop(int) [Tier1-OSR @0x10 with Dynamic PGO, IL size=21, code size=32]
   8: JIT compiled P:Loop(int) [Instrumented Tier0, IL size=40, code size=200]
";

const SUMMARY: &str = "\
tier                            compiles    IL bytes  code bytes
Tier0                                  1           6          12
Instrumented Tier0                     4          88         414
Tier1-OSR with Dynamic PGO             2          42          63
Tier1-OSR with Synthesized PGO         1          21          30
total                                  8         157         519

OSR entries: 2
  P:Loop(int) @0x8 @0x10

wasted compiles: 2 of 8
  P:Loop(int): instrumented again, 100 bytes
  P:Loop(int): OSR entry @0x8 compiled again, 31 bytes
";

fn stats(log: impl AsRef<[u8]>) -> common::Run {
    osrjit(&["stats", &Scratch::new().write("log", log)], "")
}

#[test]
fn it_counts_tiers_and_entries_and_names_what_was_compiled_twice() {
    assert_eq!(stats(RELEASE_LOG).expect_code(0).stdout, SUMMARY);
}

#[test]
fn a_log_from_windows_or_with_time_stamps_reads_the_same() {
    let stamped: String = RELEASE_LOG.lines().map(|line| format!("2026-01-02T03:04:05Z {line}\r\n")).collect();
    let utf16: Vec<u8> = format!("\u{feff}{stamped}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(stats(utf16).stdout, SUMMARY);
}

#[test]
fn a_second_run_in_the_same_file_is_no_waste() {
    let log = run_file("il-samples/osr/two-entries.il", "").stderr;
    let compiles = log.matches("JIT compiled").count();
    assert!(log.contains("Tier1-OSR"));
    stats(log.repeat(2)).expect_stdout(&format!("wasted compiles: 0 of {}, in 2 runs", 2 * compiles));
}

#[test]
fn a_file_that_is_no_log_is_refused() {
    stats("hello\n").expect_code(2).expect_stderr("has no `JIT compiled` line");
}
