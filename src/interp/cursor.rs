//! What an instruction can do: read its operands, give a result, branch, call and return.
//!
//! Everything here is inlined into the handlers of `hot`, so a cursor lives in registers.
//!
//! # Safety
//! Each function may be used only as the instruction's opcode defines its operands. `lower` then vouches that they lie
//! in the frame and that a jump ends at an instruction, and the program for the pointers that they hold.

#![expect(unsafe_op_in_unsafe_fn, reason = "all its functions have the one contract above")]

use std::hint::{black_box, cold_path};

use super::frame::Frame;
use super::instruction::{Instruction, Pc, outcome};
use super::slow;
use super::version::{Countdown, Version};
use crate::abi::{Entry, Failed, map};
use crate::il::code::Fault;
use crate::runtime::{Object, raw};

/// Why an instruction did not complete.
#[derive(Clone, Copy)]
pub enum Stop {
    /// It is left to the driver, and has had no effect but to count.
    ForDriver,
    Fault(Fault),
    Failed,
}

impl From<Failed> for Stop {
    fn from(_: Failed) -> Stop {
        Stop::Failed
    }
}

#[inline(always)]
pub fn stop_if(condition: bool, why: Stop) -> Result<(), Stop> {
    if condition {
        cold_path();
        return Err(why);
    }
    Ok(())
}

/// The address that an instruction accesses.
#[derive(Clone, Copy)]
pub struct Location(pub usize);

impl Location {
    #[inline(always)]
    pub unsafe fn read<T: Copy>(self) -> T {
        raw::read(self.0)
    }

    #[inline(always)]
    pub unsafe fn write<T: Copy>(self, value: T) {
        raw::write(self.0, value);
    }

    #[inline(always)]
    pub unsafe fn write_reference(self, object: usize) {
        raw::write_reference(self.0, object);
    }
}

pub struct Cursor {
    pub at: Pc,
    /// A copy, so that no write to the frame makes the compiler read it again.
    pub inst: Instruction,
    pub next: Pc,
    pub frame: Frame,
    /// The oldest frame of this activation, whose return is left to the driver.
    pub base: Frame,
}

impl Cursor {
    #[inline(always)]
    pub unsafe fn a<T: Copy>(&self) -> T {
        self.frame.read(self.inst.a)
    }

    #[inline(always)]
    pub unsafe fn b<T: Copy>(&self) -> T {
        self.frame.read(self.inst.b)
    }

    #[inline(always)]
    pub unsafe fn c<T: Copy>(&self) -> T {
        self.frame.read(self.inst.c)
    }

    #[inline(always)]
    pub fn imm(&self) -> i64 {
        self.inst.imm()
    }

    /// Narrow results are widened, which also spares a later load of the whole register a stall.
    #[inline(always)]
    pub unsafe fn give(&self, value: impl Widen) {
        self.frame.write(self.inst.c, value.widen());
    }

    /// Rust may exchange the operands of a sum or a product, so the register code says which NaN comes out.
    #[inline(always)]
    pub unsafe fn give_result<T: Widen + PartialOrd>(&self, result: T) -> Result<(), Stop> {
        if result.partial_cmp(&result).is_none() {
            cold_path();
            return self.slow();
        }
        self.give(result);
        Ok(())
    }

    /// Leaves the two divisors that may fail to the register code.
    #[inline(always)]
    pub unsafe fn divide<T: Copy + Widen>(&self, operation: impl Fn(T, T) -> T) -> Result<(), Stop> {
        if matches!(self.b::<T>().widen(), 0 | -1) {
            cold_path();
            return self.slow();
        }
        self.give(operation(self.a(), self.b()));
        Ok(())
    }

    /// Whether `a` and `b` compare in one of the instruction's outcomes.
    #[inline(always)]
    pub unsafe fn holds<T: Copy + PartialOrd>(&self) -> bool {
        self.inst.byte >> outcome::of(self.a::<T>(), self.b()) & 1 != 0
    }

    /// Adds `short` to the `I32` at `a`, and gives the sum.
    #[inline(always)]
    pub unsafe fn step(&self) -> i64 {
        let stepped = self.a::<i32>().wrapping_add(self.inst.short.cast_signed().into()).into();
        self.frame.write(self.inst.a, stepped);
        stepped
    }

    #[inline(always)]
    pub unsafe fn jump(&mut self) {
        self.next = self.at.jump(self.inst.c);
    }

    #[inline(always)]
    pub unsafe fn jump_if(&mut self, condition: bool) {
        if condition {
            // Keeps this a branch. With a conditional move, every later instruction would wait for the test.
            black_box(());
            self.jump();
        }
    }

    #[inline(always)]
    pub unsafe fn pointer(&self) -> Result<usize, Stop> {
        stop_if(self.a::<usize>() < map::NULL_LIMIT, Stop::Fault(Fault::NullReference))?;
        Ok(self.a())
    }

    #[inline(always)]
    pub unsafe fn field(&self) -> Result<Location, Stop> {
        Ok(Location(self.pointer()?.wrapping_add(self.imm() as usize)))
    }

    #[inline(always)]
    pub unsafe fn element(&self, stride: usize) -> Result<Location, Stop> {
        let (array, index) = (self.pointer()?, self.b::<usize>());
        stop_if(index >= Object::at(array).length(), Stop::Fault(Fault::IndexOutOfRange))?;
        Ok(Location(array.wrapping_add(self.inst.byte.into()).wrapping_add(index.wrapping_mul(stride))))
    }

    /// The address that `a` itself is.
    #[inline(always)]
    pub fn fixed(&self) -> Location {
        Location(self.inst.a as usize)
    }

    #[inline(always)]
    fn publish(&self) {
        self.frame.header().pc.set(self.at);
    }

    /// Runs what may throw or collect.
    #[inline(always)]
    pub fn published<T>(&self, run: impl FnOnce() -> Result<T, Failed>) -> Result<T, Stop> {
        self.publish();
        Ok(run()?)
    }

    /// Runs the operation of the register code that the instruction comes from.
    #[inline(always)]
    pub unsafe fn slow(&self) -> Result<(), Stop> {
        self.published(|| slow::execute(self.frame))
    }

    #[inline(always)]
    pub fn leave_to_driver(&self) -> Result<(), Stop> {
        Err(Stop::ForDriver)
    }

    #[inline(always)]
    pub fn count_call(&self) -> Result<(), Stop> {
        stop_if(
            self.frame.header().version.extras.countdown.as_ref().is_some_and(Countdown::count_call),
            Stop::ForDriver,
        )
    }

    #[inline(always)]
    pub fn tick(&self) {
        if let Some(countdown) = &self.frame.header().version.extras.countdown {
            countdown.advance(1);
        }
    }

    #[inline(always)]
    pub unsafe fn call(&mut self, entry: u32) -> Result<(), Stop> {
        let (version, start) = Version::with_start(entry_at(entry)).ok_or(Stop::ForDriver)?;
        self.publish();
        self.frame = self.pass_arguments(version);
        self.frame.push(version);
        self.next = start;
        Ok(())
    }

    #[inline(always)]
    pub unsafe fn tail_call(&mut self, entry: u32) -> Result<(), Stop> {
        let version = Version::of(entry_at(entry)).ok_or(Stop::ForDriver)?;
        let staged = self.pass_arguments(version);
        for param in 0..version.parameters.len() as u32 {
            self.frame.write(8 * param, staged.read::<i64>(8 * param));
        }
        self.frame.restart(version);
        self.next = version.start();
        Ok(())
    }

    /// Copies the call's arguments to where the callee's frame will lie.
    #[inline(always)]
    unsafe fn pass_arguments(&self, version: &Version) -> Frame {
        let (caller, callee, end) = (self.frame, Frame::next_for(version), self.at.jump(self.inst.b));
        let (mut triple, mut offset) = (self.at.skip(1), 0u32);
        loop {
            let &Instruction { a, b, c, .. } = triple.instruction();
            callee.write::<[i64; 3]>(offset, [caller.read(a), caller.read(b), caller.read(c)]);
            (triple, offset) = (triple.skip(1), offset.wrapping_add(24));
            if triple == end {
                return callee;
            }
        }
    }

    #[inline(always)]
    pub unsafe fn leave(&mut self) -> Result<(), Stop> {
        stop_if(self.frame == self.base, Stop::ForDriver)?;
        let result = self.a::<i64>();
        self.frame = self.frame.pop();
        let call = self.frame.header().pc.get();
        self.next = call.after_call();
        self.frame.write(call.instruction().c, result);
        Ok(())
    }

    #[inline(always)]
    pub unsafe fn leave_with_several(&mut self) -> Result<(), Stop> {
        let &Instruction { a, b, c, .. } = self.next.instruction();
        let others: [i64; 3] = [self.frame.read(a), self.frame.read(b), self.frame.read(c)];
        self.leave()?;
        let mut places = self.frame.header().pc.get().further_results();
        for result in others {
            let Some((offset, _)) = places.next() else { break };
            self.frame.write(offset, result);
        }
        Ok(())
    }
}

#[inline(always)]
pub unsafe fn entry_at(address: u32) -> &'static Entry {
    &*std::ptr::with_exposed_provenance(address as usize)
}

/// A value as the 64 bits of a register.
pub trait Widen {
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
