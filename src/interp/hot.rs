//! A handler for each opcode.
//!
//! A handler ends by calling that of the next instruction, which an optimizing build turns into a jump. Each opcode
//! then has a branch of its own to predict. Rust does not promise the jump, so a chain of handlers has a budget, and the
//! native stack stays bounded in any build.
//!
//! # Safety
//! A `Pc` is the next instruction of its `Frame`, which is the newest. Each handler uses the operands as its opcode
//! defines them, which is what `cursor` asks.

#![expect(unsafe_op_in_unsafe_fn, reason = "all its functions have the one contract above")]

use std::cell::Cell;
use std::hint::cold_path;

use super::cursor::{Cursor, Stop, stop_if};
use super::frame::Frame;
use super::instruction::{Opcode, Pc};
use super::preemption::is_poll_point;
use crate::abi::{Caller, Entry, Failed, Selector, TypeHandle, globals};
use crate::il::code::{Fault, TypeCheck};
use crate::profile;
use crate::runtime::{self, Object, raw};
use crate::types::Type;

/// Instructions in one chain.
const BUDGET: u32 = if cfg!(debug_assertions) { 1 } else { 1024 };
/// While threads compete, a chain is this long, and spends a tick for each of its instructions even if it stops early.
const COUNTED_BUDGET: u32 = 32;

/// Where a chain ended: at an instruction that stopped, or at the next to run.
type End = (Pc, Option<Stop>);

/// Takes the instruction, its frame, the activation's oldest frame, and the budget that is left.
type Handler = unsafe fn(Pc, Frame, Frame, u32) -> End;

/// Runs the newest frame from `pc`, and the frames that it calls, until an instruction stops. That one is then the
/// `pc` of the newest frame.
#[inline(always)]
pub unsafe fn run(mut pc: Pc, base: Frame) -> Stop {
    loop {
        let stop;
        (pc, stop) = match globals().is_polling.get() {
            false => dispatch(pc, Frame::newest(), base, BUDGET),
            true => run_counted(pc, base),
        };
        if let Some(stop) = stop {
            Frame::newest().header().pc.set(pc);
            return stop;
        }
    }
}

/// Runs a chain. Once the turn is over, it runs single instructions instead, and gives way at the next poll point.
#[cold]
#[inline(never)]
unsafe fn run_counted(pc: Pc, base: Frame) -> End {
    let (frame, ticks) = (Frame::newest(), &globals().ticks);
    if ticks.get() >= 0 {
        ticks.spend(COUNTED_BUDGET as usize);
        return dispatch(pc, frame, base, COUNTED_BUDGET);
    }
    if is_poll_point(frame.header().version, pc) {
        frame.header().pc.set(pc);
        runtime::preempt();
    }
    dispatch(pc, frame, base, 1)
}

#[inline(always)]
unsafe fn dispatch(pc: Pc, frame: Frame, base: Frame, budget: u32) -> End {
    HANDLERS[pc.instruction().opcode as usize](pc, frame, base, budget)
}

macro_rules! handlers {
    (|$cursor:ident| $($opcode:ident => $effect:expr,)*) => {
        static HANDLERS: [Handler; [$(Opcode::$opcode),*].len()] = {
            // Every opcode has a handler.
            match Opcode::Slow { $(Opcode::$opcode)|* => {} }
            let mut handlers: [Handler; _] = [dispatch; _];
            $({
                #[inline(always)]
                unsafe fn effect($cursor: &mut Cursor) -> Result<(), Stop> {
                    $effect;
                    Ok(())
                }

                #[expect(non_snake_case, reason = "a profiler then names the opcode")]
                unsafe fn $opcode(at: Pc, frame: Frame, base: Frame, budget: u32) -> End {
                    let mut cursor = Cursor { at, inst: *at.instruction(), next: at.skip(1), frame, base };
                    if let Err(stop) = effect(&mut cursor) {
                        cold_path();
                        return (at, Some(stop));
                    }
                    let budget = budget - 1;
                    if budget == 0 {
                        cold_path();
                        return (cursor.next, None);
                    }
                    dispatch(cursor.next, cursor.frame, base, budget)
                }

                handlers[Opcode::$opcode as usize] = $opcode;
            })*
            handlers
        };
    };
}

handlers! { |it|
    Slow => it.slow()?,
    SlowExit => it.leave_to_driver()?,
    InitClass => if it.fixed().read::<u8>() == 0 { it.published(|| init_class(it.inst.b))? },
    CheckNull => stop_if(it.a::<usize>() == 0, Stop::Fault(Fault::NullReference))?,
    Move => it.give(it.a::<i64>()),
    Const => it.give(it.inst.wide()),

    Add32 => it.give(it.a::<i32>().wrapping_add(it.b())),
    Sub32 => it.give(it.a::<i32>().wrapping_sub(it.b())),
    Mul32 => it.give(it.a::<i32>().wrapping_mul(it.b())),
    Shl32 => it.give(it.a::<i32>().wrapping_shl(it.b())),
    Shr32 => it.give(it.a::<i32>().wrapping_shr(it.b())),
    ShrUn32 => it.give(it.a::<u32>().wrapping_shr(it.b())),
    Add64 => it.give(it.a::<i64>().wrapping_add(it.b())),
    Sub64 => it.give(it.a::<i64>().wrapping_sub(it.b())),
    Mul64 => it.give(it.a::<i64>().wrapping_mul(it.b())),
    Shl64 => it.give(it.a::<i64>().wrapping_shl(it.b())),
    Shr64 => it.give(it.a::<i64>().wrapping_shr(it.b())),
    ShrUn64 => it.give(it.a::<u64>().wrapping_shr(it.b())),
    And => it.give(it.a::<i64>() & it.b::<i64>()),
    Or => it.give(it.a::<i64>() | it.b::<i64>()),
    Xor => it.give(it.a::<i64>() ^ it.b::<i64>()),
    Add32Imm => it.give(it.a::<u32>().wrapping_add(it.inst.b)),
    Mul32Imm => it.give(it.a::<u32>().wrapping_mul(it.inst.b)),
    Shl32Imm => it.give(it.a::<u32>().wrapping_shl(it.inst.b)),
    ShrUn32Imm => it.give(it.a::<u32>().wrapping_shr(it.inst.b)),
    Add64Imm => it.give(it.a::<i64>().wrapping_add(it.imm())),
    Mul64Imm => it.give(it.a::<i64>().wrapping_mul(it.imm())),
    Shl64Imm => it.give(it.a::<i64>().wrapping_shl(it.inst.b)),
    ShrUn64Imm => it.give(it.a::<u64>().wrapping_shr(it.inst.b)),
    AndImm => it.give(it.a::<i64>() & it.imm()),
    OrImm => it.give(it.a::<i64>() | it.imm()),
    XorImm => it.give(it.a::<i64>() ^ it.imm()),
    ShrImm => it.give(it.a::<i64>().wrapping_shr(it.inst.b)),
    Div32 => it.divide::<i32>(|a, b| a / b)?,
    Rem32 => it.divide::<i32>(|a, b| a % b)?,
    DivUn32 => it.divide::<u32>(|a, b| a / b)?,
    RemUn32 => it.divide::<u32>(|a, b| a % b)?,
    Div64 => it.divide::<i64>(|a, b| a / b)?,
    Rem64 => it.divide::<i64>(|a, b| a % b)?,
    DivUn64 => it.divide::<u64>(|a, b| a / b)?,
    RemUn64 => it.divide::<u64>(|a, b| a % b)?,
    DivPow2 => it.give(shift_towards_zero(it.a(), it.inst.b)),

    AddF32 => it.give_result(it.a::<f32>() + it.b::<f32>())?,
    SubF32 => it.give(it.a::<f32>() - it.b::<f32>()),
    MulF32 => it.give_result(it.a::<f32>() * it.b::<f32>())?,
    DivF32 => it.give(it.a::<f32>() / it.b::<f32>()),
    AddF64 => it.give_result(it.a::<f64>() + it.b::<f64>())?,
    SubF64 => it.give(it.a::<f64>() - it.b::<f64>()),
    MulF64 => it.give_result(it.a::<f64>() * it.b::<f64>())?,
    DivF64 => it.give(it.a::<f64>() / it.b::<f64>()),
    NegF64 => it.give(-it.a::<f64>()),
    AbsF64 => it.give(it.a::<f64>().abs()),
    SqrtF64 => it.give(it.a::<f64>().sqrt()),

    SignExtend8 => it.give(it.a::<i8>()),
    SignExtend16 => it.give(it.a::<i16>()),
    ZeroExtend32 => it.give(u64::from(it.a::<u32>())),
    Wrap => it.give(it.a::<i32>()),
    IntToF32 => it.give(it.a::<i64>() as f32),
    IntToF64 => it.give(it.a::<i64>() as f64),
    F64ToI32 => it.give(it.a::<f64>() as i32),
    F64ToI64 => it.give(it.a::<f64>() as i64),
    F32ToF64 => it.give(f64::from(it.a::<f32>())),
    F64ToF32 => it.give(it.a::<f64>() as f32),

    Compare => it.give(u8::from(it.holds::<i64>())),
    CompareUn => it.give(u8::from(it.holds::<u64>())),
    CompareF32 => it.give(u8::from(it.holds::<f32>())),
    CompareF64 => it.give(u8::from(it.holds::<f64>())),

    Jump => it.jump(),
    IfEq => it.jump_if(it.a::<i64>() == it.b::<i64>()),
    IfNe => it.jump_if(it.a::<i64>() != it.b::<i64>()),
    IfLt => it.jump_if(it.a::<i64>() < it.b()),
    IfLe => it.jump_if(it.a::<i64>() <= it.b()),
    IfLtUn => it.jump_if(it.a::<u64>() < it.b()),
    IfLeUn => it.jump_if(it.a::<u64>() <= it.b()),
    IfEqImm => it.jump_if(it.a::<i64>() == it.imm()),
    IfNeImm => it.jump_if(it.a::<i64>() != it.imm()),
    IfLtImm => it.jump_if(it.a::<i64>() < it.imm()),
    IfLeImm => it.jump_if(it.a::<i64>() <= it.imm()),
    IfGtImm => it.jump_if(it.a::<i64>() > it.imm()),
    IfGeImm => it.jump_if(it.a::<i64>() >= it.imm()),
    IfLtUnImm => it.jump_if(it.a::<u64>() < it.imm() as u64),
    IfLeUnImm => it.jump_if(it.a::<u64>() <= it.imm() as u64),
    IfGtUnImm => it.jump_if(it.a::<u64>() > it.imm() as u64),
    IfGeUnImm => it.jump_if(it.a::<u64>() >= it.imm() as u64),
    StepIfLt => it.jump_if(it.step() < it.b()),
    StepIfLe => it.jump_if(it.step() <= it.b()),
    StepIfLtImm => it.jump_if(it.step() < it.imm()),
    StepIfLeImm => it.jump_if(it.step() <= it.imm()),
    StepIfGeImm => it.jump_if(it.step() >= it.imm()),
    IfF32 => it.jump_if(it.holds::<f32>()),
    IfF64 => it.jump_if(it.holds::<f64>()),
    Switch => it.next = it.next.skip(it.a::<u32>().min(it.inst.b) as usize),

    LoadI8 => it.give(it.field()?.read::<i8>()),
    LoadU8 => it.give(it.field()?.read::<u8>()),
    LoadI16 => it.give(it.field()?.read::<i16>()),
    LoadU16 => it.give(it.field()?.read::<u16>()),
    Load32 => it.give(it.field()?.read::<i32>()),
    Load64 => it.give(it.field()?.read::<i64>()),
    Store8 => it.field()?.write(it.c::<u8>()),
    Store16 => it.field()?.write(it.c::<u16>()),
    Store32 => it.field()?.write(it.c::<u32>()),
    Store64 => it.field()?.write(it.c::<u64>()),
    StoreRef => it.field()?.write_reference(it.c()),
    FieldAddress => it.give(it.field()?.0),

    LoadElementI8 => it.give(it.element(1)?.read::<i8>()),
    LoadElementU8 => it.give(it.element(1)?.read::<u8>()),
    LoadElementI16 => it.give(it.element(2)?.read::<i16>()),
    LoadElementU16 => it.give(it.element(2)?.read::<u16>()),
    LoadElement32 => it.give(it.element(4)?.read::<i32>()),
    LoadElement64 => it.give(it.element(8)?.read::<i64>()),
    StoreElement8 => it.element(1)?.write(it.c::<u8>()),
    StoreElement16 => it.element(2)?.write(it.c::<u16>()),
    StoreElement32 => it.element(4)?.write(it.c::<u32>()),
    StoreElement64 => it.element(8)?.write(it.c::<u64>()),
    StoreElementRef => it.element(8)?.write_reference(it.c()),
    ElementAddress => it.give(it.element(it.inst.short.into())?.0),

    LoadStatic32 => it.give(it.fixed().read::<i32>()),
    LoadStatic64 => it.give(it.fixed().read::<i64>()),
    StoreStatic32 => it.fixed().write(it.c::<u32>()),
    StoreStatic64 => it.fixed().write(it.c::<u64>()),
    StoreFrame32 => it.frame.write(it.inst.c, it.a::<u32>()),
    FrameAddress => it.give(it.frame.address().wrapping_add(it.inst.a as usize)),
    IndexAddress => it.give(it.a::<usize>().wrapping_add(it.b::<usize>().wrapping_mul(it.inst.short.into()))),
    Copy => raw::move_bytes(it.b(), it.a(), it.inst.c as usize),
    CopyReferences => raw::move_references(it.b(), it.a(), it.inst.c as usize),
    Zero => raw::fill_bytes(it.a(), 0, it.inst.c as usize),

    NewObject => it.give(it.published(|| new_object(it.inst.b))?.address()),
    IsInstance => it.give(if is_instance(it.a(), it.inst.b) { it.a() } else { 0usize }),
    Cast => if it.a::<usize>() != 0 && !is_instance(it.a(), it.inst.b) { it.slow()? },
    NewArray => it.give(it.published(|| new_array(it.inst.b, it.a()))?.address()),
    CheckBox => it.published(|| check_type(it.a(), TypeCheck::Unbox, it.inst.b))?,
    CheckExactElement => it.published(|| check_type(it.a(), TypeCheck::ExactElement, it.inst.b))?,
    CheckElement => it.published(|| check_element(it.a(), it.b()))?,

    FindVirtual => it.give(it.published(|| find_virtual(it.a(), Selector(it.inst.b)))?.address()),
    FindFunction => it.give(find_function(it.pointer()?).ok_or(Stop::ForDriver)?.address()),
    Call => it.call(it.inst.a)?,
    CallIndirect => it.call(it.a())?,
    TailCall => it.tail_call(it.a())?,
    Arguments => it.leave_to_driver()?,
    Results => _ = it,
    Return => it.leave()?,
    ReturnSeveral => it.leave_with_several()?,

    CountCall => it.count_call()?,
    Tick => it.tick(),
    SetCounter => it.frame.header().counter.set(it.imm()),
    Patchpoint => {
        it.tick();
        let counter = &it.frame.header().counter;
        stop_if(counter.replace(counter.get().wrapping_sub(1)) <= 1, Stop::ForDriver)?;
    },
    CountAndJump => {
        it.inst.pointee::<Cell<u64>>().update(|count| count + 1);
        it.jump();
    },
    RecordClass => profile::record_class(it.inst.pointee(), it.c()),
    RecordDelegate => profile::record_delegate(it.inst.pointee(), it.c()),
}

#[inline(always)]
fn shift_towards_zero(value: i64, bits: u32) -> i64 {
    value.wrapping_add(value >> 63 & !(-1i64).wrapping_shl(bits)).wrapping_shr(bits)
}

fn type_at(index: u32) -> Type {
    Type::from_index(index as usize).expect("lowering took the index from a type")
}

// A handler that had a variable in memory could not end in a jump, so these stay out of line.

#[inline(never)]
unsafe fn new_object(handle: u32) -> Result<Object, Failed> {
    runtime::new_object_for(Caller::Instruction, TypeHandle::at(handle))
}

#[inline(never)]
fn new_array(ty: u32, length: i64) -> Result<Object, Failed> {
    runtime::new_array_for(Caller::Instruction, TypeHandle::of(type_at(ty)), length)
}

#[inline(never)]
fn init_class(ty: u32) -> Result<(), Failed> {
    runtime::init_class(type_at(ty))
}

#[inline(never)]
fn check_type(object: Object, check: TypeCheck, ty: u32) -> Result<(), Failed> {
    runtime::check_type(object, check, TypeHandle::of(type_at(ty)))
}

#[inline(never)]
fn check_element(array: Object, value: Object) -> Result<(), Failed> {
    runtime::check_element(array, value)
}

#[inline(never)]
unsafe fn is_instance(object: Object, handle: u32) -> bool {
    runtime::is_instance(object, TypeHandle::at(handle))
}

#[inline(never)]
fn find_virtual(receiver: Object, selector: Selector) -> Result<&'static Entry, Failed> {
    runtime::resolve_virtual(receiver, selector)
}

#[inline(never)]
fn find_function(stub: usize) -> Option<&'static Entry> {
    Entry::of_stub(stub)
}
