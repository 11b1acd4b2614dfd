//! The interpreter's loop.

use std::cell::Cell;
use std::hint::{black_box, cold_path};

use super::frame::Frame;
use super::instruction::{Instruction, Opcode, Pc, outcome};
use super::version::{Countdown, Version};
use crate::abi::{Entry, Selector, map};
use crate::il::code::Fault;
use crate::profile;
use crate::runtime::{self, Object};

/// Why the loop stopped, at the `pc` of the newest frame.
pub enum Stop {
    /// The instruction is left to the driver, and has had no effect but to count.
    Slow,
    Fault(Fault),
    Failed,
}

/// Runs the newest frame from `pc`, and the frames that it calls. The return from `base` is left to the driver.
#[inline(never)]
pub fn run(mut pc: Pc, base: Frame) -> Stop {
    let mut frame = Frame::newest();
    loop {
        let at = pc;
        let inst = at.instruction();
        pc = at.skip(1);

        macro_rules! stop {
            ($why:expr) => {{
                cold_path();
                frame.header().pc.set(at);
                break $why;
            }};
        }
        // Narrow results are widened, which also spares a later load of the whole register a stall.
        macro_rules! give {
            ($value:expr) => {
                frame.write(inst.c, Widen::widen($value))
            };
        }
        macro_rules! unary {
            ($ty:ty, |$a:ident| $value:expr) => {{
                let $a = frame.read::<$ty>(inst.a);
                give!($value)
            }};
        }
        macro_rules! binary {
            ($ty:ty, |$a:ident, $b:ident| $value:expr) => {{
                let $b = frame.read::<$ty>(inst.b);
                unary!($ty, |$a| $value)
            }};
        }
        macro_rules! divide {
            ($ty:ty, $operator:tt) => {
                binary!($ty, |a, b| if b == 0 || b == !0 { stop!(Stop::Slow) } else { a $operator b })
            };
        }
        macro_rules! holds {
            ($ty:ty) => {
                inst.byte >> outcome::of(frame.read::<$ty>(inst.a), frame.read::<$ty>(inst.b)) & 1 != 0
            };
        }
        macro_rules! jump_if {
            ($condition:expr) => {
                if $condition {
                    // Keeps this a branch. With a conditional move, every later instruction would wait for the test.
                    black_box(());
                    pc = at.jump(inst.c);
                }
            };
        }
        macro_rules! branch {
            ($ty:ty, $operator:tt) => {
                jump_if!(frame.read::<$ty>(inst.a) $operator frame.read::<$ty>(inst.b))
            };
            ($ty:ty, $operator:tt imm) => {
                jump_if!(frame.read::<$ty>(inst.a) $operator (inst.imm() as $ty))
            };
        }
        macro_rules! pointer {
            () => {
                match frame.read::<usize>(inst.a) {
                    ..map::NULL_LIMIT => stop!(Stop::Fault(Fault::NullReference)),
                    pointer => pointer,
                }
            };
        }
        macro_rules! field {
            () => {
                Object(pointer!().wrapping_add(inst.imm() as usize))
            };
        }
        macro_rules! element {
            ($stride:expr) => {{
                let (array, index) = (Object(pointer!()), frame.read::<usize>(inst.b));
                if index >= array.length() {
                    stop!(Stop::Fault(Fault::IndexOutOfRange))
                }
                Object(array.0.wrapping_add(usize::from(inst.byte)).wrapping_add(index.wrapping_mul($stride)))
            }};
        }
        macro_rules! store {
            ($place:expr, $ty:ty) => {
                $place.write(0, frame.read::<$ty>(inst.c))
            };
        }
        macro_rules! callee {
            ($entry:expr) => {
                match Version::of(entry_at($entry)) {
                    Some(version) => version,
                    None => stop!(Stop::Slow),
                }
            };
        }
        macro_rules! call {
            ($entry:expr) => {{
                let version = callee!($entry);
                frame.header().pc.set(at);
                frame = pass_arguments(frame, at, version);
                frame.push(version);
                pc = version.start();
            }};
        }

        use Opcode as O;
        match inst.opcode {
            O::Slow | O::SlowExit => stop!(Stop::Slow),
            O::InitClass => {
                if fixed(inst).read::<u8>(0) == 0 {
                    stop!(Stop::Slow)
                }
            }
            O::Move => unary!(i64, |a| a),
            O::Const => give!(inst.wide()),

            O::Add32 => binary!(i32, |a, b| a.wrapping_add(b)),
            O::Sub32 => binary!(i32, |a, b| a.wrapping_sub(b)),
            O::Mul32 => binary!(i32, |a, b| a.wrapping_mul(b)),
            O::Shl32 => binary!(u32, |a, b| a.wrapping_shl(b)),
            O::Shr32 => binary!(i32, |a, b| a.wrapping_shr(b as u32)),
            O::ShrUn32 => binary!(u32, |a, b| a.wrapping_shr(b)),
            O::Add64 => binary!(i64, |a, b| a.wrapping_add(b)),
            O::Sub64 => binary!(i64, |a, b| a.wrapping_sub(b)),
            O::Mul64 => binary!(i64, |a, b| a.wrapping_mul(b)),
            O::Shl64 => binary!(i64, |a, b| a.wrapping_shl(b as u32)),
            O::Shr64 => binary!(i64, |a, b| a.wrapping_shr(b as u32)),
            O::ShrUn64 => binary!(u64, |a, b| a.wrapping_shr(b as u32)),
            O::And => binary!(i64, |a, b| a & b),
            O::Or => binary!(i64, |a, b| a | b),
            O::Xor => binary!(i64, |a, b| a ^ b),
            O::Add32Imm => unary!(u32, |a| a.wrapping_add(inst.b)),
            O::Mul32Imm => unary!(u32, |a| a.wrapping_mul(inst.b)),
            O::Shl32Imm => unary!(u32, |a| a.wrapping_shl(inst.b)),
            O::ShrUn32Imm => unary!(u32, |a| a.wrapping_shr(inst.b)),
            O::Add64Imm => unary!(i64, |a| a.wrapping_add(inst.imm())),
            O::Mul64Imm => unary!(i64, |a| a.wrapping_mul(inst.imm())),
            O::Shl64Imm => unary!(i64, |a| a.wrapping_shl(inst.b)),
            O::ShrUn64Imm => unary!(u64, |a| a.wrapping_shr(inst.b)),
            O::AndImm => unary!(i64, |a| a & inst.imm()),
            O::OrImm => unary!(i64, |a| a | inst.imm()),
            O::XorImm => unary!(i64, |a| a ^ inst.imm()),
            O::ShrImm => unary!(i64, |a| a.wrapping_shr(inst.b)),
            O::Div32 => divide!(i32, /),
            O::Rem32 => divide!(i32, %),
            O::DivUn32 => divide!(u32, /),
            O::RemUn32 => divide!(u32, %),
            O::Div64 => divide!(i64, /),
            O::Rem64 => divide!(i64, %),
            O::DivUn64 => divide!(u64, /),
            O::RemUn64 => divide!(u64, %),
            O::DivPow2 => unary!(i64, |a| a.wrapping_add(a >> 63 & !(-1i64).wrapping_shl(inst.b)).wrapping_shr(inst.b)),

            O::AddF32 => binary!(f32, |a, b| a + b),
            O::SubF32 => binary!(f32, |a, b| a - b),
            O::MulF32 => binary!(f32, |a, b| a * b),
            O::DivF32 => binary!(f32, |a, b| a / b),
            O::AddF64 => binary!(f64, |a, b| a + b),
            O::SubF64 => binary!(f64, |a, b| a - b),
            O::MulF64 => binary!(f64, |a, b| a * b),
            O::DivF64 => binary!(f64, |a, b| a / b),
            O::SqrtF64 => unary!(f64, |a| a.sqrt()),

            O::SignExtend8 => unary!(i8, |a| a),
            O::SignExtend16 => unary!(i16, |a| a),
            O::ZeroExtend32 => unary!(u32, |a| u64::from(a)),
            O::Wrap => unary!(i32, |a| a),
            O::IntToF32 => unary!(i64, |a| a as f32),
            O::IntToF64 => unary!(i64, |a| a as f64),
            O::F64ToI32 => unary!(f64, |a| a as i32),
            O::F64ToI64 => unary!(f64, |a| a as i64),
            O::F32ToF64 => unary!(f32, |a| f64::from(a)),
            O::F64ToF32 => unary!(f64, |a| a as f32),

            O::Compare => give!(u8::from(holds!(i64))),
            O::CompareUn => give!(u8::from(holds!(u64))),
            O::CompareF32 => give!(u8::from(holds!(f32))),
            O::CompareF64 => give!(u8::from(holds!(f64))),

            O::Jump => pc = at.jump(inst.c),
            O::IfEq => branch!(i64, ==),
            O::IfNe => branch!(i64, !=),
            O::IfLt => branch!(i64, <),
            O::IfLe => branch!(i64, <=),
            O::IfLtUn => branch!(u64, <),
            O::IfLeUn => branch!(u64, <=),
            O::IfEqImm => branch!(i64, == imm),
            O::IfNeImm => branch!(i64, != imm),
            O::IfLtImm => branch!(i64, < imm),
            O::IfLeImm => branch!(i64, <= imm),
            O::IfGtImm => branch!(i64, > imm),
            O::IfGeImm => branch!(i64, >= imm),
            O::IfLtUnImm => branch!(u64, < imm),
            O::IfLeUnImm => branch!(u64, <= imm),
            O::IfGtUnImm => branch!(u64, > imm),
            O::IfGeUnImm => branch!(u64, >= imm),
            O::StepIfLt => jump_if!(step(frame, inst) < frame.read(inst.b)),
            O::StepIfLtImm => jump_if!(step(frame, inst) < inst.imm()),
            O::IfF32 => jump_if!(holds!(f32)),
            O::IfF64 => jump_if!(holds!(f64)),
            O::Switch => pc = pc.skip(frame.read::<u32>(inst.a).min(inst.b) as usize),

            O::LoadI8 => give!(field!().read::<i8>(0)),
            O::LoadU8 => give!(field!().read::<u8>(0)),
            O::LoadI16 => give!(field!().read::<i16>(0)),
            O::LoadU16 => give!(field!().read::<u16>(0)),
            O::Load32 => give!(field!().read::<i32>(0)),
            O::Load64 => give!(field!().read::<i64>(0)),
            O::Store8 => store!(field!(), u8),
            O::Store16 => store!(field!(), u16),
            O::Store32 => store!(field!(), u32),
            O::Store64 => store!(field!(), u64),
            O::StoreRef => field!().write_reference(0, frame.read(inst.c)),
            O::FieldAddress => give!(field!().0),

            O::LoadElementI8 => give!(element!(1).read::<i8>(0)),
            O::LoadElementU8 => give!(element!(1).read::<u8>(0)),
            O::LoadElementI16 => give!(element!(2).read::<i16>(0)),
            O::LoadElementU16 => give!(element!(2).read::<u16>(0)),
            O::LoadElement32 => give!(element!(4).read::<i32>(0)),
            O::LoadElement64 => give!(element!(8).read::<i64>(0)),
            O::StoreElement8 => store!(element!(1), u8),
            O::StoreElement16 => store!(element!(2), u16),
            O::StoreElement32 => store!(element!(4), u32),
            O::StoreElement64 => store!(element!(8), u64),
            O::StoreElementRef => element!(8).write_reference(0, frame.read(inst.c)),
            O::ElementAddress => give!(element!(inst.short.into()).0),

            O::LoadStatic32 => give!(fixed(inst).read::<i32>(0)),
            O::LoadStatic64 => give!(fixed(inst).read::<i64>(0)),
            O::StoreStatic32 => store!(fixed(inst), u32),
            O::StoreStatic64 => store!(fixed(inst), u64),
            O::StoreFrame32 => frame.write(inst.c, frame.read::<u32>(inst.a)),
            O::FrameAddress => give!(frame.address().wrapping_add(inst.a as usize)),
            O::IndexAddress => binary!(usize, |a, b| a.wrapping_add(b.wrapping_mul(inst.short.into()))),
            O::Copy => {
                let copy = if inst.byte == 0 { runtime::move_bytes } else { runtime::move_references };
                copy(frame.read(inst.b), frame.read(inst.a), inst.c as usize);
            }
            O::Zero => runtime::fill_bytes(frame.read(inst.a), 0, inst.c as usize),

            O::FindVirtual => {
                frame.header().pc.set(at);
                match runtime::resolve_virtual(frame.read(inst.a), Selector(inst.b)) {
                    Ok(entry) => give!(entry.address()),
                    Err(_) => stop!(Stop::Failed),
                }
            }
            O::FindFunction => match Entry::of_stub(pointer!()) {
                Some(entry) => give!(entry.address()),
                None => stop!(Stop::Slow),
            },
            O::Call => call!(inst.a),
            O::CallIndirect => call!(frame.read(inst.a)),
            O::TailCall => {
                let version = callee!(frame.read(inst.a));
                let staged = pass_arguments(frame, at, version);
                for offset in (0..version.body.params as u32).map(|param| 8 * param) {
                    frame.write(offset, staged.read::<i64>(offset));
                }
                frame.restart(version);
                pc = version.start();
            }
            O::Arguments => unreachable!("a call skips its arguments"),
            O::Return => {
                if frame == base {
                    stop!(Stop::Slow)
                }
                let result = frame.read::<i64>(inst.a);
                frame.pop();
                frame = Frame::newest();
                let call = frame.header().pc.get();
                frame.write(call.instruction().c, result);
                pc = call.after_call();
            }

            O::CountCall => {
                // SAFETY: `lower` points this opcode to a countdown.
                if unsafe { inst.pointee::<Countdown>() }.count_call() {
                    stop!(Stop::Slow)
                }
            }
            O::Tick => tick(frame),
            O::SetCounter => frame.header().counter.set(inst.b.cast_signed()),
            O::Patchpoint => {
                tick(frame);
                let counter = &frame.header().counter;
                if counter.replace(counter.get().wrapping_sub(1)) <= 1 {
                    stop!(Stop::Slow)
                }
            }
            O::CountAndJump => {
                // SAFETY: `lower` points this opcode to a counter.
                unsafe { inst.pointee::<Cell<u64>>() }.update(|count| count + 1);
                pc = at.jump(inst.c);
            }
            // SAFETY: `lower` points this opcode to a histogram, and gives it the receiver of a call.
            O::RecordClass => unsafe { profile::record_class(inst.pointee(), frame.read(inst.c)) },
            // SAFETY: the same, for a delegate.
            O::RecordDelegate => unsafe { profile::record_delegate(inst.pointee(), frame.read(inst.c)) },
        }
    }
}

#[inline(always)]
pub fn entry_at(address: u32) -> &'static Entry {
    // SAFETY: a call's operand is the `address` of an entry, put there by `lower` or by a `Find` instruction.
    unsafe { &*std::ptr::with_exposed_provenance(address as usize) }
}

#[inline(always)]
fn fixed(inst: &Instruction) -> Object {
    Object(inst.a as usize)
}

#[inline(always)]
fn step(frame: Frame, inst: &Instruction) -> i64 {
    let stepped = frame.read::<i32>(inst.a).wrapping_add(inst.short.cast_signed().into()).into();
    frame.write(inst.a, stepped);
    stepped
}

#[inline(always)]
fn tick(frame: Frame) {
    if let Some(countdown) = frame.header().version.extras.countdown {
        countdown.advance(1);
    }
}

/// Copies the arguments of the call at `call` to where the callee's frame will lie.
#[inline(always)]
fn pass_arguments(caller: Frame, call: Pc, version: &Version) -> Frame {
    let callee = Frame::next_for(version);
    let (mut triple, mut offset) = (call.skip(1), 0u32);
    loop {
        let inst = triple.instruction();
        callee.write::<[i64; 3]>(offset, [caller.read(inst.a), caller.read(inst.b), caller.read(inst.c)]);
        (triple, offset) = (triple.skip(1), offset.wrapping_add(24));
        if triple == call.after_call() {
            return callee;
        }
    }
}

/// A value as the 64 bits of a register.
trait Widen {
    fn widen(self) -> i64;
}

macro_rules! widen {
    ($($ty:ty: |$value:ident| $bits:expr,)*) => {$(
        impl Widen for $ty {
            #[inline(always)]
            fn widen(self) -> i64 {
                let $value = self;
                $bits
            }
        }
    )*};
}

widen! {
    i8: |value| value.into(),
    u8: |value| value.into(),
    i16: |value| value.into(),
    u16: |value| value.into(),
    i32: |value| value.into(),
    u32: |value| value.cast_signed().into(),
    i64: |value| value,
    u64: |value| value.cast_signed(),
    usize: |value| value as i64,
    f32: |value| value.to_bits().into(),
    f64: |value| value.to_bits().cast_signed(),
}
