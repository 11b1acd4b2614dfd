//! The operations that have no instruction, and the rare cases of those that do, run from the register code.
//!
//! # Safety
//! The frame is stopped at the operation, so its registers hold what the register code says. The program vouches for its
//! pointers.

#![expect(unsafe_op_in_unsafe_fn, reason = "all its functions have the one contract above")]

use super::frame::Frame;
use crate::abi::{self, Failed, TypeHandle, globals, map, rows};
use crate::il::code::{Access, Address, Base, Fault, Input, Kind, Op, Operand, Output, Test};
use crate::il::eval;
use crate::isa::Operation;
use crate::runtime::{self, Object, raw};

/// Runs the operation that the frame is at.
#[inline(never)]
pub unsafe fn execute(frame: Frame) -> Result<(), Failed> {
    let op = frame.header().version.op_at(frame.header().pc.get()).expect("an exit has an instruction of its own");
    let kinds = &frame.header().version.body().regs;
    match *op {
        Op::Unary { op, dst, src } => {
            frame.set(dst, eval::unary(op, kinds[src], kinds[dst], bits(frame, Operand::Reg(src))));
        }
        Op::Binary { op, dst, left, right } => {
            let result = eval::binary(op, kinds[dst], bits(frame, left), bits(frame, right));
            frame.set(dst, result.map_err(runtime::raise)?);
        }
        Op::Row { operation, ref inputs, output } => run_row(frame, operation, inputs, output)?,
        Op::Check { test, fault } => {
            if !holds(frame, test) {
                return Err(runtime::raise(fault));
            }
        }
        Op::Load { dst, access, from } => frame.set(dst, load(reach(frame, from)?, access)),
        Op::Store { to, access, src } => {
            let (to, bytes) = (reach(frame, to)?, frame.value(src).to_le_bytes());
            raw::move_references(to, bytes.as_ptr().expose_provenance(), access.size() as usize);
        }
        Op::AddressOf { dst, address } => frame.set(dst, locate(frame, address)? as i64),
        Op::Copy { to, from, ty } => {
            let from = reach(frame, from)?;
            raw::move_references(reach(frame, to)?, from, ty.size() as usize);
        }
        Op::Zero { to, size } => raw::fill_bytes(reach(frame, to)?, 0, size as usize),
        Op::LocalAlloc { dst, size } => frame.set(dst, runtime::local_alloc(frame.get(size) as usize) as i64),
        Op::CheckType { object, check, ty } => runtime::check_type(frame.object(object), check, TypeHandle::of(ty))?,
        Op::VirtualFunction { dst, object, method } => {
            frame.set(dst, runtime::resolve_virtual(frame.object(object), abi::selector(method))?.stub().into());
        }
        Op::Catch { exception, declined } => {
            frame.set(exception, runtime::take_in_flight().address() as i64);
            frame.set(declined, globals().declined.get().into());
        }
        Op::Move { .. }
        | Op::Symbol { .. }
        | Op::Compare { .. }
        | Op::KeepAlive(_)
        | Op::Fence
        | Op::NewObject { .. }
        | Op::NewArray { .. }
        | Op::IsInstance { .. }
        | Op::CheckElement { .. }
        | Op::InitClass(_)
        | Op::Call { .. } => {
            unreachable!("these are never slow")
        }
    }
    Ok(())
}

unsafe fn run_row(frame: Frame, operation: Operation, inputs: &[Input], output: Output) -> Result<(), Failed> {
    let mut words = [[0; 4]; rows::MAX_INPUTS];
    for (words, input) in words.iter_mut().zip(inputs) {
        match *input {
            Input::Scalar(operand) => words[0] = bits(frame, operand) as u64,
            Input::Slot(access, from) => {
                move_vector(words.as_mut_ptr().expose_provenance(), locate(frame, from)?, access)
            }
            Input::Constant(_, constant) => *words = *constant,
        }
    }
    let result = rows::run_any(operation, &words[..inputs.len()]);
    match output {
        Output::Nothing => {}
        Output::Reg(dst) => frame.set(dst, eval::normalize(frame.header().version.body().regs[dst], result[0] as i64)),
        Output::Slot(access, slot) => {
            let to = locate(frame, Address::new(Base::Slot(slot), 0))?;
            move_vector(to, result.as_ptr().expose_provenance(), access);
        }
    }
    Ok(())
}

unsafe fn move_vector(to: usize, from: usize, access: Access) {
    match access {
        Access::V256 => raw::write(to, raw::read::<[u8; 32]>(from)),
        Access::V128 => raw::write(to, raw::read::<[u8; 16]>(from)),
        _ => raw::move_bytes(to, from, access.size() as usize),
    }
}

/// As `eval` wants them. The loop leaves anything in the upper half of an `F32`.
fn bits(frame: Frame, operand: Operand) -> i64 {
    let value = frame.value(operand);
    if frame.header().version.body().kind_of(operand) == Kind::F32 { (value as u32).into() } else { value }
}

fn holds(frame: Frame, Test { cond, left, right }: Test) -> bool {
    eval::test(cond, frame.header().version.body().kind_of(left), bits(frame, left), bits(frame, right))
}

unsafe fn load(from: usize, access: Access) -> i64 {
    match access {
        Access::I8 => raw::read::<i8>(from).into(),
        Access::U8 => raw::read::<u8>(from).into(),
        Access::I16 => raw::read::<i16>(from).into(),
        Access::U16 => raw::read::<u16>(from).into(),
        Access::I32 | Access::F32 => raw::read::<i32>(from).into(),
        Access::I64 | Access::F64 | Access::Ref | Access::Ptr => raw::read(from),
        Access::V64 | Access::V96 | Access::V128 | Access::V256 => unreachable!("only a row reads a vector"),
    }
}

/// For an access. A span may start at null.
unsafe fn reach(frame: Frame, address: Address) -> Result<usize, Failed> {
    locate(frame, address.accessed())
}

unsafe fn locate(frame: Frame, address: Address) -> Result<usize, Failed> {
    let base = match address.base {
        Base::Slot(slot) => frame.address() + frame.header().version.body().slots[slot].frame_offset as usize,
        Base::Static(field) => runtime::static_address(field) as usize,
        Base::Unchecked(base) => frame.get(base) as usize,
        Base::Object(base) | Base::Array(base) | Base::Shape(base) | Base::Pointer(base) => {
            match frame.get(base) as usize {
                ..map::NULL_LIMIT => return Err(runtime::raise(Fault::NullReference)),
                base => base,
            }
        }
    };
    let (index, stride) = address.index.map_or((0, 0), |(index, stride)| (frame.get(index) as usize, stride as usize));
    if matches!(address.base, Base::Array(_)) && index >= Object::at(base).length() {
        return Err(runtime::raise(Fault::IndexOutOfRange));
    }
    Ok(base.wrapping_add(index.wrapping_mul(stride)).wrapping_add_signed(address.offset as isize))
}
