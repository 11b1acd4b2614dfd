//! Walks over the registers, addresses and successors that an instruction mentions.

use std::slice;

use super::code::*;

impl Address {
    pub fn regs(&self) -> impl Iterator<Item = Reg> + use<> {
        self.base.reg().into_iter().chain(self.index.map(|(index, _)| index))
    }
}

impl Test {
    pub fn regs(&self) -> impl Iterator<Item = Reg> + use<> {
        self.left.reg().into_iter().chain(self.right.reg())
    }
}

impl Call {
    pub fn regs(&self) -> impl Iterator<Item = Reg> {
        let pointer = if let Callee::Pointer(reg) = self.callee { Some(reg) } else { None };
        self.args.iter().filter_map(|arg| arg.reg()).chain(pointer)
    }
}

impl Op {
    /// Visits each register that is read.
    pub fn for_each_use(&self, mut visit: impl FnMut(Reg)) {
        match self {
            Op::Symbol { .. } | Op::NewObject { .. } | Op::InitClass(_) | Op::Fence | Op::Catch { .. } => {}
            Op::Move { src, .. } => src.reg().into_iter().for_each(visit),
            Op::Unary { src: reg, .. }
            | Op::LocalAlloc { size: reg, .. }
            | Op::NewArray { length: reg, .. }
            | Op::IsInstance { object: reg, .. }
            | Op::CheckType { object: reg, .. }
            | Op::VirtualFunction { object: reg, .. }
            | Op::KeepAlive(reg) => visit(*reg),
            Op::Binary { left, right, .. } => left.reg().into_iter().chain(right.reg()).for_each(visit),
            Op::Compare { test, .. } | Op::Check { test, .. } => test.regs().for_each(visit),
            Op::Load { from: address, .. } | Op::AddressOf { address, .. } | Op::Zero { to: address, .. } => {
                address.regs().for_each(visit)
            }
            Op::Row { inputs, .. } => inputs.iter().filter_map(|input| input.reg()).for_each(visit),
            Op::Store { to, src, .. } => to.regs().chain(src.reg()).for_each(visit),
            Op::Copy { to, from, .. } => from.regs().chain(to.regs()).for_each(visit),
            Op::CheckElement { array, value } => [*array, *value].into_iter().for_each(visit),
            Op::Call { call, .. } => call.regs().for_each(visit),
        }
    }

    /// Visits each register that is written.
    pub fn for_each_def(&self, visit: impl FnMut(Reg)) {
        match self {
            Op::Catch { exception, declined } => [*exception, *declined].into_iter().for_each(visit),
            Op::Call { results, .. } => results.iter().copied().for_each(visit),
            _ => self.dst().into_iter().for_each(visit),
        }
    }
}

/// Defines an accessor for the `dst` of any operation that has one.
macro_rules! dst_accessor {
    ($name:ident, $this:ty, $result:ty, $($deref:tt)?) => {
        pub fn $name(self: $this) -> Option<$result> {
            match self {
                Op::Move { dst, .. }
                | Op::Symbol { dst, .. }
                | Op::Unary { dst, .. }
                | Op::Binary { dst, .. }
                | Op::Compare { dst, .. }
                | Op::Row { output: Output::Reg(dst), .. }
                | Op::Load { dst, .. }
                | Op::AddressOf { dst, .. }
                | Op::LocalAlloc { dst, .. }
                | Op::NewObject { dst, .. }
                | Op::NewArray { dst, .. }
                | Op::IsInstance { dst, .. }
                | Op::VirtualFunction { dst, .. } => Some($($deref)? dst),
                _ => None,
            }
        }
    };
}

impl Op {
    dst_accessor!(dst, &Self, Reg, *);
    dst_accessor!(dst_mut, &mut Self, &mut Reg,);
}

impl Exit {
    pub fn for_each_use(&self, mut visit: impl FnMut(Reg)) {
        match self {
            Exit::Jump(_) => {}
            Exit::Branch { test, .. } => test.regs().for_each(visit),
            Exit::Switch { index: reg, .. } | Exit::Throw { exception: reg, .. } => visit(*reg),
            Exit::Return(results) => results.iter().filter_map(|result| result.reg()).for_each(visit),
            Exit::TailCall(call) => call.regs().for_each(visit),
            Exit::Resume { exception, declined } => [*exception].into_iter().chain(declined.reg()).for_each(visit),
        }
    }

    /// `then` and `otherwise`, or the cases and `default`. A block may come more than once.
    pub fn successors(&self) -> impl DoubleEndedIterator<Item = BlockId> + Clone {
        let (others, last) = match self {
            Exit::Jump(target) => (&[][..], Some(target)),
            Exit::Branch { then, otherwise, .. } => (slice::from_ref(then), Some(otherwise)),
            Exit::Switch { cases, default, .. } => (&cases[..], Some(default)),
            _ => (&[][..], None),
        };
        others.iter().chain(last).copied()
    }

    pub(super) fn successors_mut(&mut self) -> impl Iterator<Item = &mut BlockId> {
        let (others, last) = match self {
            Exit::Jump(target) => (&mut [][..], Some(target)),
            Exit::Branch { then, otherwise, .. } => (slice::from_mut(then), Some(otherwise)),
            Exit::Switch { cases, default, .. } => (&mut cases[..], Some(default)),
            _ => (&mut [][..], None),
        };
        others.iter_mut().chain(last)
    }
}

impl Block {
    /// The successors of the exit, then the handler.
    pub fn edges(&self) -> impl DoubleEndedIterator<Item = BlockId> + Clone {
        self.exit.successors().chain(self.handler)
    }
}
