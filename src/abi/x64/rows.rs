//! Runs one row of the table of instructions, in a stub of its own. Tier0 and constant folding both do, so they give
//! the very bits of compiled code.

use std::cell::RefCell;

use dynasmrt::x64::X64Relocation;
use dynasmrt::{VecAssembler, dynasm};
use rustc_hash::FxHashMap;

use crate::abi::memory::code;
use crate::isa::encoding::{Memory, Rm, op};
use crate::isa::{self, Form, Operation, Shape};

/// The most operands that a row has.
pub const MAX_INPUTS: usize = 5;
/// For the integer operands, by position: `rax`, `rdx` and `rcx`, as a division wants them.
const INT_REGISTERS: [u8; 3] = [0, 2, 1];
const RDI: u8 = 7;

/// A vector, or a scalar in the first word.
pub type Words = [u64; 4];

thread_local! {
    static STUBS: RefCell<FxHashMap<(Operation, u8), u32>> = RefCell::default();
}

/// The result of a row that only computes.
pub fn run(operation: Operation, inputs: &[Words]) -> Words {
    assert!(operation.is_pure() && isa::features().avx2, "{operation} cannot be run on any operands");
    // SAFETY: it touches no memory and cannot fault.
    unsafe { run_any(operation, inputs) }
}

/// # Safety
/// The processor has the instruction, the memory that it touches is valid, and a division does not overflow.
pub unsafe fn run_any(operation: Operation, inputs: &[Words]) -> Words {
    assert_eq!(inputs.len(), operation.inputs().len());
    let immediate = inputs.last().filter(|_| operation.has_immediate()).map_or(0, |last| last[0] as u8);
    let immediate = immediate & operation.immediate_mask();
    let install = || code::install_stub(|_| stub(operation, immediate));
    let address = STUBS.with_borrow_mut(|stubs| *stubs.entry((operation, immediate)).or_insert_with(install));
    let mut result = [0; 4];
    // SAFETY: the stub is a C function that reads as many inputs as the row has, and writes the result.
    unsafe {
        let stub = std::mem::transmute::<usize, unsafe extern "C" fn(*const Words, *mut Words)>(address as usize);
        stub(inputs.as_ptr(), &raw mut result);
    }
    result
}

/// Vector operand `n` goes in `ymm`*n*.
fn stub(operation: Operation, immediate: u8) -> Vec<u8> {
    let mut out = Vec::new();
    let mut registers = [0; MAX_INPUTS];
    for (index, &shape) in (0..).zip(operation.inputs()).filter(|&(_, &shape)| shape != Shape::Immediate) {
        let register = if shape.is_vector() { index } else { INT_REGISTERS[usize::from(index)] };
        let load = if shape.is_vector() { op!(vmovups ymm0, [rax]) } else { op!(mov rax, [rax]) };
        load.write(&mut out, Some(register), None, Memory::at(RDI, 32 * i32::from(index)).into());
        registers[usize::from(index)] = register;
    }
    write_row(&mut out, operation, immediate, registers);

    let mut asm = VecAssembler::<X64Relocation>::new(0);
    asm.extend(out);
    match operation.result() {
        Shape::V | Shape::X => dynasm!(asm; .arch x64; vmovups [rsi], ymm0),
        Shape::I32 | Shape::I64 => dynasm!(asm; .arch x64; mov [rsi], rax),
        Shape::Void | Shape::Immediate => {}
    }
    dynasm!(asm; .arch x64; vzeroupper; ret);
    asm.finalize().expect("a stub has no labels")
}

/// Leaves the result in `ymm0` or `rax`.
fn write_row(out: &mut Vec<u8>, operation: Operation, immediate: u8, [a, b, c, d, _]: [u8; MAX_INPUTS]) {
    let (encoding, register) = (operation.encoding().with(immediate.into()), Rm::Register);
    let pointee = Memory::at(a, 0).into();
    match operation.form() {
        Form::Unary | Form::Extract => encoding.write(out, Some(0), None, register(a)),
        Form::Binary | Form::Commutative => encoding.write(out, Some(0), Some(a), register(b)),
        Form::Shift => encoding.write(out, None, Some(0), register(a)),
        Form::Fused => encoding.write(out, Some(a), Some(c), register(b)),
        Form::Blend => encoding.with((c << 4).into()).write(out, Some(0), Some(a), register(b)),
        Form::Test(code) => {
            encoding.write(out, Some(a), None, register(b));
            op!(seto al).on(code).write(out, None, None, register(0));
            op!(movzx eax, al).write(out, Some(0), None, register(0));
        }
        Form::Divide => encoding.write(out, None, None, register(c)),
        Form::MaskLoad => encoding.write(out, Some(0), Some(b), pointee),
        Form::MaskStore => encoding.write(out, Some(c), Some(b), pointee),
        Form::ByteStore => {
            op!(mov rax, [rax]).write(out, Some(RDI), None, register(a));
            encoding.write(out, Some(b), None, register(c));
        }
        Form::Gather => {
            encoding.write(out, Some(b), Some(c), Memory::indexed(a, d, immediate).into());
            op!(vmovups ymm0, [rax]).write(out, Some(0), None, register(b));
        }
        Form::Prefetch => encoding.write(out, None, None, pointee),
        Form::Bare => operation.write_bare(out),
    }
}
