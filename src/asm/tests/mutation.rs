//! Seeded damage to real programs: whatever the assembler and the reader are given, they answer and don't panic.
//!
//! `OSRJIT_MUTATION_SECONDS=900 cargo test asm::tests::mutation` makes each run that long.

use std::panic::catch_unwind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::asm::assemble;
use crate::asm::disassemble::disassemble;
use crate::knobs::Random;
use crate::metadata::Image;

const QUICK_SEEDS: u64 = 1_000;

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

fn samples() -> Vec<(PathBuf, Vec<u8>)> {
    let folders = ["tests/ilasm", "il-samples/osr", "il-samples/pgo", "il-samples/benchmarks/objects"];
    let entries =
        folders.iter().flat_map(|folder| Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap());
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension() == Some("il".as_ref()));
    paths.sort();
    paths.into_iter().map(|path| (path.clone(), std::fs::read(path).unwrap())).collect()
}

/// `accepts` tries one mutant. Some must pass and some must not, or the mutations test little.
fn for_each_seed(accepts: impl Fn(&mut Random) -> bool + std::panic::RefUnwindSafe) {
    let seconds = std::env::var("OSRJIT_MUTATION_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let end = Instant::now() + Duration::from_secs(seconds);
    let mut outcomes = [0u64; 2];
    for seed in (0..).take_while(|&seed| seed < QUICK_SEEDS || Instant::now() < end) {
        let is_accepted = catch_unwind(|| accepts(&mut Random::new(seed))).unwrap_or_else(|_| panic!("seed {seed}"));
        outcomes[usize::from(is_accepted)] += 1;
    }
    println!("{outcomes:?} refused and accepted");
    assert!(outcomes.iter().all(|&count| count > QUICK_SEEDS / 50), "{outcomes:?}");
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
        10 => (word_end(at).min(at + random.below(8))..word_end(at), vec![random.next_u64() as u8]),
        _ => (at + random.below(text.len() - at)..text.len(), random.pick(FRAGMENTS).as_bytes().to_vec()),
    };
    text.splice(range, replacement);
}

#[test]
fn damaged_text_is_refused_or_gives_a_sound_image() {
    let samples = samples();
    for_each_seed(|random| {
        let (path, mut text) = random.pick(&samples).clone();
        (0..=random.below(3)).for_each(|_| mutate_text(&mut text, random));
        let outcome = assemble(&path, &text).map(|assembled| {
            assert!(with_static(assembled.image, |bytes| Image::parse(bytes).is_ok()));
        });
        outcome.inspect_err(|errors| assert!(errors.to_string().starts_with("error: "))).is_ok()
    });
}

#[test]
fn a_damaged_image_is_refused_or_read() {
    let images: Vec<_> = samples().iter().map(|(path, text)| assemble(path, text).unwrap().image).collect();
    for_each_seed(|random| {
        let mut image = random.pick(&images).clone();
        for _ in 0..=random.below(4) {
            let at = random.below(image.len());
            image[at] = *random.pick(&[0, 0xff, 0x80, image[at].wrapping_add(1), image[at] ^ 0x10, at as u8]);
        }
        if random.chance(2) {
            image.truncate(random.below(image.len()));
        }
        with_static(image, |bytes| Image::parse(bytes).is_ok_and(|image| disassemble(&image).is_ok()))
    });
}

/// The reader borrows an image for ever, which a long run can't afford.
fn with_static(bytes: Vec<u8>, read: fn(&'static [u8]) -> bool) -> bool {
    // SAFETY: `read` captures nothing and returns no reference, and no reader keeps an image in a global.
    read(unsafe { &*std::ptr::from_ref(bytes.as_slice()) })
}
