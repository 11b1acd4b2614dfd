//! The tiers agree on arithmetic, conversions and comparisons at edge values.
//!
//! Each case is a method with one instruction. It is called with every pair of edge values, and a checksum of its
//! results and exceptions is printed beside its text. An operand that is a constant instead brings in the folder and
//! the optimizer's special cases.

mod common;

use common::in_every_tier;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Number {
    Int32,
    Int64,
    Native,
    Float32,
    Float64,
}
use Number::*;

const EDGES: usize = 16;
const INT32_EDGES: [i64; EDGES] =
    [0, 1, -1, 2, 7, 31, 32, 127, 128, -129, 255, 256, 0x8000, 0x1_0000, i32::MAX as i64, i32::MIN as i64];
#[rustfmt::skip]
const INT64_EDGES: [i64; EDGES] = [
    0, 1, -1, 10, 63, 64, -128, 0xffff, 0x7fff_ffff, 0x8000_0000, -0x8000_0001, 0xffff_ffff, 0x1_0000_0000,
    i64::MIN + (1 << 39) + 1, i64::MAX, i64::MIN,
];
#[rustfmt::skip]
const FLOAT_EDGES: [f64; EDGES] = [
    0.0, -0.0, -0.9, -1.0, 255.5, -128.5, 65536.0, 2147483647.5, -2147483649.0, 4294967296.0, 9223372036854775808.0,
    -9223372036854775808.0, 18446744073709551616.0, 5e-324, f64::NEG_INFINITY, f64::NAN,
];

const INTEGER_PAIRS: [(Number, Number); 4] = [(Int32, Int32), (Int64, Int64), (Int32, Native), (Native, Int32)];
const FLOAT_PAIRS: [(Number, Number); 3] = [(Float32, Float32), (Float64, Float64), (Float32, Float64)];

impl Number {
    fn is_float(self) -> bool {
        matches!(self, Float32 | Float64)
    }

    fn constant(self, edge: usize) -> String {
        match self {
            Int32 => format!("ldc.i4 {}", INT32_EDGES[edge]),
            Int64 => format!("ldc.i8 {}", INT64_EDGES[edge]),
            Native => format!("ldc.i8 {} conv.i", INT64_EDGES[edge]),
            Float32 => format!("ldc.r4 float32({})", (FLOAT_EDGES[edge] as f32).to_bits() as i32),
            Float64 => format!("ldc.r8 float64({})", FLOAT_EDGES[edge].to_bits() as i64),
        }
    }

    fn name(self) -> &'static str {
        ["int32", "int64", "native int", "float32", "float64"][self as usize]
    }

    /// A method that gives an edge value by its number.
    fn table(self) -> String {
        let labels: Vec<_> = (0..EDGES).map(|edge| format!("E{edge}")).collect();
        let cases: String = (0..EDGES).rev().map(|edge| format!("E{edge}: {} ret\n", self.constant(edge))).collect();
        format!(
            ".method static {} {self:?}(int32) noinlining {{ ldarg.0 switch ({})\n{cases} }}\n",
            self.name(),
            labels.join(",")
        )
    }
}

#[derive(Clone, Debug)]
struct Case {
    instruction: String,
    /// Each with its edge value, if it is a constant.
    operands: Vec<(Number, Option<usize>)>,
}

impl Case {
    fn gives_float(&self) -> bool {
        let keeps_type = ["add", "sub", "mul", "div", "rem", "neg", "ckfinite"].contains(&&*self.instruction);
        self.instruction.starts_with("conv.r") || keeps_type && self.operands[0].0.is_float()
    }

    fn method(&self, number: usize) -> String {
        let load = |(position, &(ty, constant)): (usize, &(Number, Option<usize>))| match constant {
            Some(edge) => ty.constant(edge) + " ",
            None => format!("ldarg {position} call {} {ty:?}(int32) ", ty.name()),
        };
        let operands: String = self.operands.iter().enumerate().map(load).collect();
        let instruction = &self.instruction;
        let result = match self.gives_float() {
            true => "conv.r8 call int64 Bits(float64)",
            false if instruction.starts_with('b') => "Taken ldc.i8 0 ret Taken: ldc.i8 1",
            false => "conv.i8",
        };
        format!(
            ".method static int64 Case{number}(int32, int32) noinlining {{ {operands}{instruction} {result} ret }}\n"
        )
    }

    fn run(&self, number: usize) -> String {
        let count = |position: usize| if matches!(self.operands.get(position), Some((_, None))) { EDGES } else { 1 };
        format!(
            "ldstr \"{} {:?}: \" ldftn int64 Case{number}(int32, int32) ldc.i4 {} ldc.i4 {}
             call void Run(string, native int, int32, int32)\n",
            self.instruction,
            self.operands,
            count(0),
            count(1)
        )
    }
}

fn all_cases() -> Vec<Case> {
    let mut cases = Vec::new();
    let mut add = |instructions: &str, types: &[Number]| {
        let operands: Vec<_> = types.iter().map(|&ty| (ty, None)).collect();
        cases.extend(
            instructions.split_whitespace().map(|name| Case { instruction: name.into(), operands: operands.clone() }),
        );
    };
    for (left, right) in INTEGER_PAIRS.into_iter().chain(FLOAT_PAIRS) {
        add("add sub mul div rem ceq cgt cgt.un clt clt.un", &[left, right]);
        add("beq bne.un bge bge.un bgt bgt.un ble ble.un blt blt.un", &[left, right]);
    }
    for (left, right) in INTEGER_PAIRS {
        add("div.un rem.un and or xor add.ovf add.ovf.un sub.ovf sub.ovf.un mul.ovf mul.ovf.un", &[left, right]);
    }
    for ty in [Int32, Int64, Float32, Float64] {
        add("neg conv.r4 conv.r8", &[ty]);
        add(if ty.is_float() { "ckfinite" } else { "not conv.r.un brtrue brfalse" }, &[ty]);
        add(if ty.is_float() { "" } else { "shl shr shr.un" }, &[ty, Int32]);
        for to in ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", "i", "u"] {
            add(&format!("conv.{to} conv.ovf.{to} conv.ovf.{to}.un"), &[ty]);
        }
    }
    cases
}

const DRIVER: &str = "
.assembly extern mscorlib {}
.assembly arithmetic {}
.method static int64 Bits(float64 value) {
    ldarg value ldarg value beq Number
    ldc.i8 -1 ret
Number:
    ldarg value call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64) ret
}
.method static void Run(string name, native int test, int32 lefts, int32 rights) {
    .locals init (int32 pair, int64 result, int64 sum)
Next:
    .try {
        ldloc pair ldarg rights div ldloc pair ldarg rights rem
        ldarg test calli int64(int32, int32) stloc result leave Done
    }
    catch [mscorlib]System.DivideByZeroException { pop ldc.i8 1001 stloc result leave Done }
    catch [mscorlib]System.OverflowException { pop ldc.i8 1002 stloc result leave Done }
Done:
    ldloc sum ldloc sum ldc.i4 29 shr.un xor ldc.i8 1000003 mul ldloc result add stloc sum
    ldloc pair ldc.i4.1 add dup stloc pair ldarg lefts ldarg rights mul blt Next
    ldarg name call void [mscorlib]System.Console::Write(string)
    ldloc sum call void [mscorlib]System.Console::WriteLine(int64) ret
}
";

fn program(cases: &[Case]) -> String {
    let tables: String = [Int32, Int64, Native, Float32, Float64].map(Number::table).concat();
    let methods: String = cases.iter().enumerate().map(|(number, case)| case.method(number)).collect();
    let runs: String = cases.iter().enumerate().map(|(number, case)| case.run(number)).collect();
    format!("{DRIVER}{tables}{methods}.method static int32 Main() {{ .entrypoint\n{runs}ldc.i4 100 ret }}")
}

fn checksums(cases: &[Case]) -> String {
    let run = in_every_tier(&program(cases)).expect_code(100);
    assert_eq!(run.stdout.lines().count(), cases.len());
    run.stdout
}

/// `arithmetic.out` is what .NET 10 prints for the same program.
#[test]
fn every_instruction_computes_what_dotnet_does() {
    for (ours, theirs) in checksums(&all_cases()).lines().zip(include_str!("arithmetic.out").lines()) {
        assert_eq!(ours, theirs);
    }
}

#[test]
fn the_tiers_agree_with_constant_operands() {
    let case = (select(all_cases()), any::<[Option<u8>; 2]>()).prop_map(|(mut case, constants)| {
        for (operand, constant) in case.operands.iter_mut().zip(constants) {
            operand.1 = constant.map(|edge| usize::from(edge) % EDGES);
        }
        case
    });
    let config = Config { cases: 2, max_shrink_iters: 0, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]));
    let agree = |cases: Vec<Case>| {
        checksums(&cases);
        Ok(())
    };
    runner.run(&prop::collection::vec(case, 400), agree).unwrap();
}
