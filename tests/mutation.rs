//! Seeded damage to real programs. Each mutant is loaded and compiled but never run, and osrjit must answer with a
//! message or an exception: no panic, signal, hang or failed check.
//!
//! `OSRJIT_MUTATION_SECONDS=900 cargo test --test mutation` makes each test run that long.

mod common;

use common::{OSRJIT, Scratch, command, finish, il_files, osrjit};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use std::fs;
use std::time::{Duration, Instant};

const QUICK_SEEDS: u64 = 60;

#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    "{", "}", "(", ")", "[", "]", "<", ">", ",", ":", "::", "...", "/", "/*", "\"", "'", "\\", "!", "!!", "*", "&", "=",
    "\n", "é", "\0", "-1", "0", "65536", "0x7fffffffffffffff", "1e999", ".this", ".base", ".nester", ".ctor", "method",
    "class", "vararg", "instance", "pinned", "modopt(A)", "marshal(int32[1+2])", "pinvokeimpl(\"a\")", "<[1]>", "<T>",
    "!T", "!!T", "[.module m]", "'<Module>'", ".try", "filter", "handler", "catch", ".param [1] = int8(1)",
    ".param type [1]", ".param constraint T, A", ".custom", ".override", ".data D = int8(1)", "at D", ".typedef", "as A",
    ".event A E {", ".property int8 P() {", ".class extern A {", ".class A {", ".method void M() {", "#define A \"A }\"",
    "#define ret \"} {\"", "#ifdef A", "#else", "#endif", ".custom void A::.ctor() = { object[1](int8(1)) }",
];

struct Random(TestRng);

impl Random {
    fn new(seed: u64) -> Self {
        Random(TestRng::from_seed(RngAlgorithm::ChaCha, [seed.to_le_bytes(); 4].as_flattened()))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u64() as usize % bound.max(1)
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}

/// Each gets a class `Anchor`, through which `compile-all.il` finds the rest.
fn samples() -> Vec<String> {
    let folders = ["osr", "pgo", "optimizer", "patchpoints", "benchmarks/objects"];
    let files = folders.iter().flat_map(|folder| il_files(&format!("il-samples/{folder}")));
    files.map(|path| fs::read_to_string(path).unwrap() + ".class public Anchor {}\n").collect()
}

/// Saves each mutant as `file` and compiles all its methods. A failing one is kept in Cargo's temporary folder.
fn compile_mutants(file: &str, mutant: impl Fn(&mut Random) -> Vec<u8>) {
    let seconds = std::env::var("OSRJIT_MUTATION_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let end = Instant::now() + Duration::from_secs(seconds);
    let scratch = Scratch::new();
    let driver = scratch.write("compile-all.il", include_str!("mutation/compile-all.il"));
    let (mut tried, mut compiled, mut failures) = (0, 0, Vec::new());
    for seed in (0..).take_while(|&seed| seed < QUICK_SEEDS || Instant::now() < end) {
        let bytes = mutant(&mut Random::new(seed));
        scratch.write(file, &bytes);
        let knobs = ["TieredCompilation=0 JitVerifyIR=1", "TieredCompilation=1", "JITMinOpts=1"][seed as usize % 3];
        let run = finish(command("bash", knobs).args(["-c", r#"ulimit -t 20; exec "$0" "$1""#, OSRJIT, &driver]));
        tried += 1;
        compiled += usize::from(run.log().len() > 3);
        if run.code != 100 {
            let kept = format!("{}/{seed}-{file}", env!("CARGO_TARGET_TMPDIR"));
            fs::write(&kept, bytes).unwrap();
            failures.push(format!("{kept} under {knobs}: exit code {}\n{}", run.code, run.messages()));
        }
    }
    println!("{tried} mutants, of which {compiled} reached a compiler");
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(compiled > tried / 50, "only {compiled} of {tried} mutants reached a compiler");
}

fn mutate_text(text: &mut Vec<u8>, random: &mut Random) {
    let mut word_start = |text: &[u8]| {
        let at = random.below(text.len());
        text[..at].iter().rposition(u8::is_ascii_whitespace).map_or(0, |space| space + 1)
    };
    let (at, other) = (word_start(text), word_start(text));
    let word_end = |start: usize| start + text[start..].iter().take_while(|byte| !byte.is_ascii_whitespace()).count();
    let fragment = format!(" {} ", random.pick(FRAGMENTS)).into_bytes();
    let (range, replacement) = match random.below(12) {
        0..3 => (at..at, fragment),
        3..5 => (at..word_end(at), fragment),
        5..7 => (at..word_end(at), text[other..word_end(other)].to_vec()),
        7 => (at..word_end(at), Vec::new()),
        8 => (at..at, text[other..text.len().min(other + random.below(300))].to_vec()),
        9 => (at..text.len().min(at + random.below(300)), Vec::new()),
        10 => (word_end(at).min(at + random.below(8))..word_end(at), vec![random.below(256) as u8]),
        _ => (at + random.below(text.len() - at)..text.len(), random.pick(FRAGMENTS).as_bytes().to_vec()),
    };
    text.splice(range, replacement);
}

#[test]
fn damaged_text() {
    let samples = samples();
    compile_mutants("mutant.il", |random| {
        let mut text = random.pick(&samples).clone().into_bytes();
        (0..=random.below(2)).for_each(|_| mutate_text(&mut text, random));
        text
    });
}

/// The text stays well formed, so the damage reaches the front end and the compilers.
#[test]
fn exchanged_instructions() {
    let mut samples = samples();
    samples.retain(|text| text.contains("IL_0000:"));
    compile_mutants("mutant.il", |random| {
        let mut lines: Vec<String> = random.pick(&samples).lines().map(String::from).collect();
        let is_instruction =
            |line: &str| line.trim_start().starts_with("IL_") && line.contains(':') && !line.ends_with([',', '(']);
        let instructions: Vec<usize> = (0..lines.len()).filter(|&at| is_instruction(&lines[at])).collect();
        for _ in 0..=random.below(12) {
            let (at, other) = (*random.pick(&instructions), *random.pick(&instructions));
            let (label, instruction) = (lines[at].split_once(':').unwrap().0, lines[other].split_once(':').unwrap().1);
            if !instruction.contains("IL_") && !instruction.contains("V_") {
                lines[at] = format!("{label}:{instruction}");
            }
        }
        lines.join("\n").into_bytes()
    });
}

#[test]
fn damaged_images() {
    let scratch = Scratch::new();
    let assemble = |text: &String| {
        osrjit(&["asm", &scratch.write("sample.il", text), "-o", &scratch.path("sample.dll")], "").expect_code(0);
        fs::read(scratch.path("sample.dll")).unwrap()
    };
    let images: Vec<_> = samples().iter().map(assemble).collect();
    compile_mutants("mutant.dll", |random| {
        let mut image = random.pick(&images).clone();
        for _ in 0..=random.below(8) {
            let at = random.below(image.len());
            image[at] = *random.pick(&[0, 0xff, 0x80, image[at].wrapping_add(1), image[at] ^ 0x10, at as u8]);
        }
        if random.below(50) == 0 {
            image.truncate(random.below(image.len()));
        }
        image
    });
}
