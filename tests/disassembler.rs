//! Disassembly, then assembly, gives the same program.

mod common;

use common::{Scratch, il_files, osrjit, project_path, run_file};
use std::fs;

const CORNERS: &str = "tests/disassembler/corners.il";

fn disassemble(program: &str) -> String {
    osrjit(&["disasm", program], "").expect_code(0).stdout
}

#[test]
fn every_kind_of_declaration_and_operand_comes_back() {
    let text = fs::read_to_string(project_path(CORNERS)).unwrap();
    let (disassembled, expected) = (disassemble(CORNERS), text.split_once('\n').unwrap().1);
    disassembled.lines().zip(expected.lines()).for_each(|(actual, expected)| assert_eq!(actual, expected));
    assert_eq!(disassembled.len(), expected.len());
}

/// The log has each method's name, IL size and patchpoint offsets.
#[test]
fn a_sample_keeps_its_output_and_its_log() {
    let scratch = Scratch::new();
    for program in ["optimizer", "patchpoints"].iter().flat_map(|folder| il_files(&format!("il-samples/{folder}"))) {
        let text = disassemble(program.to_str().unwrap());
        let copy = scratch.write("copy.il", &text);
        let (before, after) = (run_file(&program, ""), run_file(&copy, "").expect_code(100));
        assert_eq!((before.stdout, before.stderr), (after.stdout, after.stderr), "{}", program.display());
        assert_eq!(disassemble(&copy), text, "{}", program.display());
    }
}

#[test]
fn modifiers_and_data_come_back_unchanged() {
    let modified = ".field public static int8 modopt(class [a]B`1<int32 modreq(float64[])>) modreq(!0) x";
    let struct_of_no_stated_size = ".class sequential S extends [a]System.ValueType { .field int16 x }";
    for (ty, bytes) in [("int8", "01"), ("int32", "01 02 03 04 05 06 07 08 09 0A 0B 0C"), ("valuetype S", "01 02")] {
        let data = format!(".data D_0 = bytearray ({bytes})");
        let mut text = format!("{modified} .field static {ty} y at D_0 {struct_of_no_stated_size} {data}");
        for _ in 0..2 {
            text = disassemble(&Scratch::new().write("trip.il", &text));
            assert!(text.contains(&data) && text.contains(modified), "{text}");
        }
    }
}

#[test]
fn the_core_library_is_a_fixed_point() {
    let text = disassemble("src/corelib/corelib.dll");
    let again = disassemble(&Scratch::new().write("corelib.il", &text));
    // The library declares its intrinsics without a body, and an assembler gives such a method a `ret`.
    let [text, again] = [&text, &again].map(|text| {
        let lines = text.lines().map(|line| line.trim().trim_end_matches('}'));
        Vec::from_iter(lines.filter(|line| !["", "ret"].contains(line)))
    });
    text.iter().zip(&again).for_each(|(first, second)| assert_eq!(first, second));
    assert_eq!(text.len(), again.len());
}

#[test]
fn a_damaged_image_is_listed_or_refused() {
    let scratch = Scratch::new();
    let path = scratch.path("corners.dll");
    osrjit(&["asm", CORNERS, "-o", &path], "").expect_code(0);
    let image = fs::read(&path).unwrap();
    let mut refusals = 0;
    for at in (0..image.len()).step_by(7).filter(|&at| image[at] != 0) {
        let mut damaged = image.clone();
        damaged[at] ^= 1 << (at % 8);
        let run = osrjit(&["disasm", &scratch.write("damaged.dll", damaged)], "");
        assert!(matches!(run.code, 0 | 2), "byte {at}: {}", run.stderr);
        refusals += usize::from(run.code == 2);
    }
    assert!(refusals > 0);
}
