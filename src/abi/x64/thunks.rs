//! The code between Rust and the managed calling convention.
//!
//! Every way from managed code into Rust leaves a [`Transition`] on the stack, from which a walk starts. The way back
//! leaves nothing: a return address inside [`call`] ends a run of compiled frames.

// `dynasm!` converts every register number, though it is a `u8` already.
#![allow(clippy::useless_conversion)]

use std::cell::Cell;
use std::mem::offset_of;
use std::ops::RangeInclusive;

use dynasmrt::x64::X64Relocation;
use dynasmrt::{DynasmApi, DynasmLabelApi, VecAssembler, dynasm};

use crate::abi::memory::code;
use crate::abi::memory::map::{ALLOCATORS, Allocator, TIER0_TOP, TRANSITION};
use crate::abi::records::{Caller, Failed, Outcome, Transition};
use crate::isa;

pub const INT_ARGS: usize = 6;
pub const FLOAT_ARGS: usize = 8;
/// Of each of the two kinds.
pub const RESULTS: usize = 4;

// By their numbers: rdi rsi rdx rcx r8 r9, and rax rdx rcx r8.
pub const INT_ARG_REGISTERS: [u8; INT_ARGS] = [7, 6, 2, 1, 8, 9];
pub const INT_RESULT_REGISTERS: [u8; RESULTS] = [0, 2, 1, 8];
/// What a C function may overwrite, but for r11: rax rcx rdx rsi rdi r8 r9 r10.
const VOLATILE_REGISTERS: [u8; 8] = [0, 1, 2, 6, 7, 8, 9, 10];
/// And what it keeps: rbx rbp r12-r15.
const PRESERVED_REGISTERS: [u8; 6] = [3, 5, 12, 13, 14, 15];
const PRESERVED_SIZE: i32 = 8 * PRESERVED_REGISTERS.len() as i32;

/// The arguments of a call, and then its results, each in the order of their kind. The upper half of an `I32` or
/// `F32` means nothing.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Registers {
    pub ints: [u64; INT_ARGS],
    pub floats: [u64; FLOAT_ARGS],
}

/// Takes the arguments and what was in `eax`; gives an encoded [`Outcome`].
pub type Handler = unsafe extern "C" fn(&mut Registers, u32) -> u64;

#[derive(Clone, Copy)]
struct Thunks {
    /// Calls the [`Handler`] in `r10`.
    into_rust: u32,
    from_rust: u32,
    /// The return address inside `from_rust`.
    from_rust_return: u32,
    enter: u32,
}

thread_local! {
    static THUNKS: Cell<Thunks> = const { Cell::new(Thunks { into_rust: 0, from_rust: 0, from_rust_return: 0, enter: 0 }) };
}

pub type Assembler = VecAssembler<X64Relocation>;

pub fn assemble(emit: impl FnOnce(&mut Assembler)) -> Vec<u8> {
    let mut asm = Assembler::new(0);
    emit(&mut asm);
    asm.finalize().expect("a stub defines the labels that it uses")
}

/// The displacement to `target` of an instruction that ends at `end`.
pub(super) fn rel32(end: u32, target: u32) -> i32 {
    target.wrapping_sub(end) as i32
}

/// Emits `jmp target` in code that will lie at `start`.
pub fn jump(asm: &mut Assembler, start: u32, target: u32) {
    asm.push(0xe9);
    asm.push_i32(rel32(start + asm.offset().0 as u32 + 4, target));
}

/// Makes the thunks. Each prestub leads to `enter`, with its entry in `eax`.
pub(in crate::abi) fn init(enter: Handler) {
    let into_rust = code::install_stub(|_| assemble(emit_into_rust));
    let mut return_offset = 0;
    let from_rust = code::install_stub(|_| assemble(|asm| return_offset = emit_from_rust(asm)));
    THUNKS.set(Thunks { into_rust, from_rust, from_rust_return: from_rust + return_offset, enter: 0 });
    THUNKS.set(Thunks { enter: to_handler(enter), ..THUNKS.get() });
}

pub(super) fn enter() -> u32 {
    THUNKS.get().enter
}

/// Whether a frame that returns here was called by Rust.
pub fn returns_to_rust(address: usize) -> bool {
    address == THUNKS.get().from_rust_return as usize
}

/// Makes code of the managed convention that runs `handler`.
pub fn to_handler(handler: Handler) -> u32 {
    code::install_stub(|start| {
        assemble(|asm| {
            dynasm!(asm; .arch x64; mov r10, QWORD handler as usize as i64);
            jump(asm, start, THUNKS.get().into_rust);
        })
    })
}

/// Makes code below 2 GiB that jumps to the C function at `address`.
pub fn to_leaf(address: usize) -> u32 {
    code::install_stub(|_| assemble(|asm| dynasm!(asm; .arch x64; mov r10, QWORD address as i64; jmp r10)))
}

/// Makes code of the managed convention, with two integer arguments, that spares the usual case a transition. It
/// returns what the C function `attempt` gives, unless that is zero; then it goes on to `otherwise`.
pub fn to_attempt(attempt: *const (), otherwise: u32) -> u32 {
    code::install_stub(|start| {
        assemble(|asm| {
            dynasm!(asm; .arch x64
                ; push rdi
                ; push rsi
                ; mov rax, QWORD attempt as usize as i64
                ; push rax // for alignment
                ; call rax
                ; pop rsi
                ; pop rsi
                ; pop rdi
                ; test rax, rax // which clears the carry
                ; jz >declined
                ; ret
                ; declined:
            );
            jump(asm, start, otherwise);
        })
    })
}

/// How [`to_array_bump`] finds the cell for an array.
pub struct ArrayCells {
    /// The offsets in a type handle of the size without elements, and of the size of one.
    pub base_size: i32,
    pub element_size: i32,
    /// Every multiple of 8 in this range is the size of a class, and they are the first classes.
    pub sizes: RangeInclusive<i32>,
    /// The offsets in an array.
    pub handle: i32,
    pub length: i32,
}

/// Makes code of the managed convention that takes a handle and a length, and gives a short array from the run of its
/// class. For any other length, or if the run is used up, it goes on to `otherwise`.
pub fn to_array_bump(cells: ArrayCells, otherwise: u32) -> u32 {
    const { assert!(size_of::<Allocator>() == 2 * 8, "a run lies at twice the size of its cells") };
    let (largest, runs) = (*cells.sizes.end(), ALLOCATORS as i32 - 2 * cells.sizes.start());
    let (cursor, limit) = (runs + offset_of!(Allocator, cursor) as i32, runs + offset_of!(Allocator, limit) as i32);
    code::install_stub(|start| {
        assemble(|asm| {
            dynasm!(asm; .arch x64
                ; cmp rsi, largest // so that the product cannot overflow
                ; ja >declined
                ; mov ecx, [rdi + cells.element_size]
                ; mov edx, [rdi + cells.base_size]
                ; imul rcx, rsi
                ; lea rcx, [rcx + rdx + 8] // the spare byte, and 7 to round up
                ; and rcx, -8
                ; cmp rcx, largest
                ; ja >declined
                ; mov rax, [rcx + rcx + cursor]
                ; lea r11, [rax + rcx]
                ; cmp [rcx + rcx + limit], r11 // which clears the carry if there is room
                ; jb >declined
                ; mov [rcx + rcx + cursor], r11
                ; mov [rax + cells.handle], edi
                ; mov [rax + cells.length], esi
                ; ret
                ; declined:
            );
            jump(asm, start, otherwise);
        })
    })
}

/// Makes code that replaces `r11` by `handler(r11)`, fails if that is zero, and keeps all other registers.
pub fn to_preserving(handler: unsafe extern "C" fn(u64) -> usize) -> u32 {
    const FLOATS: i32 = 8 * VOLATILE_REGISTERS.len() as i32;
    let keeps_vectors = isa::features().avx2;
    let saved = FLOATS + floats_size(keeps_vectors);
    let size = saved + PRESERVED_SIZE + size_of::<Transition>() as i32;
    let emit = |asm: &mut Assembler| {
        dynasm!(asm; .arch x64; sub rsp, size);
        for (index, register) in (0..).zip(VOLATILE_REGISTERS) {
            dynasm!(asm; .arch x64; mov [BYTE rsp + 8 * index], Rq(register));
        }
        save_floats(asm, FLOATS, keeps_vectors);
        dynasm!(asm; .arch x64; mov rdi, r11);
        push_transition(asm, size, saved);
        dynasm!(asm; .arch x64; mov rax, QWORD handler as usize as i64; call rax);
        pop_transition(asm, size);
        dynasm!(asm; .arch x64; mov r11, rax);
        for (index, register) in (0..).zip(VOLATILE_REGISTERS) {
            dynasm!(asm; .arch x64; mov Rq(register), [BYTE rsp + 8 * index]);
        }
        restore_floats(asm, FLOATS, keeps_vectors);
        dynasm!(asm; .arch x64; add rsp, size; cmp r11, 1; ret);
    };
    code::install_stub(|_| assemble(emit))
}

fn floats_size(keeps_vectors: bool) -> i32 {
    16 * if keeps_vectors { 32 } else { 16 }
}

/// Stores every float register from `rsp + start` on.
fn save_floats(asm: &mut Assembler, start: i32, keeps_vectors: bool) {
    for register in 0..16u8 {
        match keeps_vectors {
            true => dynasm!(asm; .arch x64; vmovups [rsp + start + 32 * i32::from(register)], Ry(register)),
            false => dynasm!(asm; .arch x64; movaps [rsp + start + 16 * i32::from(register)], Rx(register)),
        }
    }
    if keeps_vectors {
        dynasm!(asm; .arch x64; vzeroupper);
    }
}

fn restore_floats(asm: &mut Assembler, start: i32, keeps_vectors: bool) {
    for register in 0..16u8 {
        match keeps_vectors {
            true => dynasm!(asm; .arch x64; vmovups Ry(register), [rsp + start + 32 * i32::from(register)]),
            false => dynasm!(asm; .arch x64; movaps Rx(register), [rsp + start + 16 * i32::from(register)]),
        }
    }
}

/// Makes code that runs `handler` and keeps every register. Without `keeps_vectors`, it keeps only their lower halves.
pub fn to_interrupting(handler: extern "C" fn(), keeps_vectors: bool) -> u32 {
    const R11: u8 = 11;
    const FLOATS: i32 = 8 * (VOLATILE_REGISTERS.len() as i32 + 2);
    let saved = FLOATS + floats_size(keeps_vectors);
    let size = saved + PRESERVED_SIZE + size_of::<Transition>() as i32;
    // The second `r11` keeps the stack aligned.
    let ints = || (0i32..).step_by(8).zip(VOLATILE_REGISTERS.into_iter().chain([R11; 2]));
    let emit = |asm: &mut Assembler| {
        dynasm!(asm; .arch x64; sub rsp, size);
        for (offset, register) in ints() {
            dynasm!(asm; .arch x64; mov [rsp + offset], Rq(register));
        }
        save_floats(asm, FLOATS, keeps_vectors);
        push_transition(asm, size, saved);
        dynasm!(asm; .arch x64; mov rax, QWORD handler as usize as i64; call rax);
        pop_transition(asm, size);
        for (offset, register) in ints() {
            dynasm!(asm; .arch x64; mov Rq(register), [rsp + offset]);
        }
        restore_floats(asm, FLOATS, keeps_vectors);
        dynasm!(asm; .arch x64; add rsp, size; ret);
    };
    code::install_stub(|_| assemble(emit))
}

/// Links the [`Transition`] that lies last in a frame of `size` bytes, just below the return address. Uses `r11`.
///
/// For the collector it copies the preserved registers below that, and notes that `others` bytes of registers precede.
fn push_transition(asm: &mut Assembler, size: i32, others: i32) {
    let record = size - size_of::<Transition>() as i32;
    for (index, register) in (0..).zip(PRESERVED_REGISTERS) {
        dynasm!(asm; .arch x64; mov [rsp + record - PRESERVED_SIZE + 8 * index], Rq(register));
    }
    dynasm!(asm; .arch x64
        ; mov r11, [TRANSITION as i32]
        ; mov [rsp + record + offset_of!(Transition, older) as i32], r11
        ; mov r11, [TIER0_TOP as i32]
        ; mov [rsp + record + offset_of!(Transition, tier0_top) as i32], r11
        ; mov QWORD [rsp + record + offset_of!(Transition, saved_bytes) as i32], others + PRESERVED_SIZE
        ; lea r11, [rsp + record]
        ; mov [TRANSITION as i32], r11
    );
}

fn pop_transition(asm: &mut Assembler, size: i32) {
    let older = size - size_of::<Transition>() as i32 + offset_of!(Transition, older) as i32;
    dynasm!(asm; .arch x64; mov r11, [rsp + older]; mov [TRANSITION as i32], r11);
}

const RBX: u8 = 3;
const RSP: u8 = 4;

/// Stores `ints`, and as many `floats`, to the [`Registers`] at `base`.
fn store_registers(asm: &mut Assembler, base: u8, ints: &[u8], floats: usize) {
    for (index, &register) in (0..).zip(ints) {
        dynasm!(asm; .arch x64; mov [BYTE Rq(base) + 8 * index], Rq(register));
    }
    for register in 0..floats as u8 {
        dynasm!(asm; .arch x64; movsd QWORD [BYTE Rq(base) + float_offset(register)], Rx(register));
    }
}

fn load_registers(asm: &mut Assembler, base: u8, ints: &[u8], floats: usize) {
    for (index, &register) in (0..).zip(ints) {
        dynasm!(asm; .arch x64; mov Rq(register), [BYTE Rq(base) + 8 * index]);
    }
    for register in 0..floats as u8 {
        dynasm!(asm; .arch x64; movsd Rx(register), QWORD [BYTE Rq(base) + float_offset(register)]);
    }
}

fn float_offset(register: u8) -> i8 {
    offset_of!(Registers, floats) as i8 + 8 * register as i8
}

fn emit_into_rust(asm: &mut Assembler) {
    const SIZE: i32 = (size_of::<Registers>() + size_of::<Transition>()) as i32 + PRESERVED_SIZE;
    const { assert!(SIZE % 16 == 8, "with the return address, the frame keeps the stack aligned") };
    dynasm!(asm; .arch x64; sub rsp, SIZE);
    store_registers(asm, RSP, &INT_ARG_REGISTERS, FLOAT_ARGS);
    push_transition(asm, SIZE, 0);
    dynasm!(asm; .arch x64; mov rdi, rsp; mov esi, eax; call r10);
    pop_transition(asm, SIZE);
    dynasm!(asm; .arch x64; test rax, rax; jnz >other);
    load_registers(asm, RSP, &INT_RESULT_REGISTERS, RESULTS);
    dynasm!(asm; .arch x64
        ; add rsp, SIZE // which clears the carry
        ; ret
        ; other:
        ; cmp rax, Outcome::Fail.encode() as i32
        ; jne >tail_call
        ; add rsp, SIZE
        ; stc
        ; ret
        ; tail_call:
    );
    load_registers(asm, RSP, &INT_ARG_REGISTERS, FLOAT_ARGS);
    dynasm!(asm; .arch x64; add rsp, SIZE; jmp rax);
}

/// Emits `extern "C" fn(&mut Registers, code, Caller) -> bool`, and gives the offset of the return address in it.
fn emit_from_rust(asm: &mut Assembler) -> u32 {
    // Managed code would keep Rust's leftovers in registers, and so as roots, for as long as it runs.
    for register in PRESERVED_REGISTERS {
        dynasm!(asm; .arch x64; push Rq(register); xor Rd(register), Rd(register));
    }
    dynasm!(asm; .arch x64; push rdx; mov rbx, rdi; mov rax, rsi; xor r10d, r10d);
    load_registers(asm, RBX, &INT_ARG_REGISTERS, FLOAT_ARGS);
    dynasm!(asm; .arch x64; call rax);
    let return_offset = asm.offset().0 as u32;
    store_registers(asm, RBX, &INT_RESULT_REGISTERS, RESULTS);
    dynasm!(asm; .arch x64; setc al; pop rdx);
    for register in PRESERVED_REGISTERS.into_iter().rev() {
        dynasm!(asm; .arch x64; pop Rq(register));
    }
    dynasm!(asm; .arch x64; ret);
    return_offset
}

/// Runs `code` and gives the carry flag.
///
/// # Safety
/// As for [`call`].
#[inline]
unsafe fn run(code: usize, registers: &mut Registers, caller: Caller) -> bool {
    // SAFETY: `init` put a function of this type there.
    let thunk: extern "C" fn(&mut Registers, usize, Caller) -> bool =
        unsafe { std::mem::transmute(THUNKS.get().from_rust as usize) };
    thunk(registers, code, caller)
}

/// Calls managed code. What that does is the program's doing: osrjit is no sandbox.
///
/// # Safety
/// `code` is the start of a method, and the registers hold arguments of its types.
#[inline]
pub unsafe fn call(code: usize, registers: &mut Registers, caller: Caller) -> Result<(), Failed> {
    // SAFETY: the caller's promise.
    if unsafe { run(code, registers, caller) } { Err(Failed) } else { Ok(()) }
}

/// Calls a C function whose arguments all find registers.
///
/// # Safety
/// `address` is such a function, and the registers hold arguments that it is sound for.
#[inline]
pub unsafe fn call_leaf(address: usize, registers: &mut Registers) {
    // SAFETY: the caller's promise.
    unsafe { run(address, registers, Caller::Runtime) };
}
