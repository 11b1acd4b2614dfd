//! A Tier0 frame on the side stack: a header, the body's registers and slots, and scratch registers.
//!
//! A new frame is not cleared. What it holds of an older one is harmless to the conservative collector, and
//! `dead_registers` removes it where a program could tell.

use std::cell::Cell;
use std::ptr::from_ref;

use super::instruction::{Opcode, Pc};
use super::version::Version;
use crate::abi::{Registers, Tier0Frame, Tier0State, globals, map};
use crate::il::code::{Kind, Operand, Reg};
use crate::runtime::{self, Object};

#[repr(C, align(16))]
pub struct Header {
    link: Tier0Frame,
    pub version: &'static Version,
    /// Up to date whenever the frame may be looked at: in calls, and when the hot loop stops.
    pub pc: Cell<Pc>,
    /// Patchpoints to pass before the next hit. It is a whole word, so that no half of an old pointer stays behind.
    pub counter: Cell<i64>,
}

/// The address of register 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Frame(usize);

impl Frame {
    /// Where the next frame will lie, so that its arguments can be written first.
    #[inline(always)]
    pub fn next_for(version: &Version) -> Frame {
        let frame = Frame(globals().side_top.get() + size_of::<Header>());
        if frame.0 + version.frame_size > globals().side_limit.get() {
            runtime::stack_overflow();
        }
        frame
    }

    /// Makes this the newest frame, at the start of `version`.
    #[inline(always)]
    pub fn push(self, version: &'static Version) {
        let link = Tier0Frame { caller: globals().tier0_top.get() };
        let header = Header { link, version, pc: Cell::new(version.start()), counter: Cell::new(0) };
        // SAFETY: `next_for` found room here, on a side stack whose top is always aligned.
        unsafe { std::ptr::with_exposed_provenance_mut::<Header>(self.0 - size_of::<Header>()).write(header) };
        globals().tier0_top.set(from_ref(&self.header().link));
        globals().side_top.set(self.0 + version.frame_size);
    }

    /// Also frees what the frame took with `localloc`. Gives the frame that is now the newest, if there is one.
    #[inline(always)]
    pub fn pop(self) -> Frame {
        let caller = self.header().link.caller;
        globals().tier0_top.set(caller);
        globals().side_top.set(self.0 - size_of::<Header>());
        Frame::of(caller)
    }

    /// Runs `version` in this frame's place, with the registers as they are.
    #[inline(always)]
    pub fn restart(self, version: &'static Version) {
        self.pop();
        Frame::next_for(version).push(version);
    }

    #[inline(always)]
    pub fn newest() -> Frame {
        Frame::of(globals().tier0_top.get())
    }

    #[inline(always)]
    pub fn of(link: *const Tier0Frame) -> Frame {
        Frame(link.expose_provenance() + size_of::<Header>())
    }

    #[inline(always)]
    pub fn header(&self) -> &Header {
        // SAFETY: `push` wrote the header, and a frame is not used once it is popped.
        unsafe { &*std::ptr::with_exposed_provenance(self.0 - size_of::<Header>()) }
    }

    #[inline(always)]
    pub fn address(self) -> usize {
        self.0
    }

    #[inline(always)]
    pub fn read<T: Copy>(self, offset: u32) -> T {
        Object(self.0).read(offset)
    }

    #[inline(always)]
    pub fn write<T: Copy>(self, offset: u32, value: T) {
        Object(self.0).write(offset, value);
    }

    /// Compiling neither throws nor collects, so a frame is seen at a patchpoint only while its OSR version runs.
    pub fn is_superseded(self) -> bool {
        self.header().pc.get().instruction().opcode == Opcode::Patchpoint
    }

    pub fn get(self, reg: Reg) -> i64 {
        self.read(8 * reg.as_u32())
    }

    pub fn value(self, operand: Operand) -> i64 {
        match operand {
            Operand::Reg(reg) => self.get(reg),
            Operand::Const(_, bits) => bits,
        }
    }

    pub fn object(self, reg: Reg) -> Object {
        Object(self.get(reg) as usize)
    }

    /// The upper half of an `I32` may hold anything.
    pub fn set(self, reg: Reg, bits: i64) {
        let is_narrow = self.header().version.body.regs[reg] == Kind::I32;
        self.write(8 * reg.as_u32(), if is_narrow { i64::from(bits as i32) } else { bits });
    }

    /// Puts arguments or results where the calling convention has them.
    pub fn send(self, values: impl Iterator<Item = Operand>, registers: &mut Registers) {
        let body = self.header().version.body;
        // Nothing of an earlier call stays behind to keep an object alive.
        *registers = Registers::default();
        let mut places = Places::default();
        for value in values {
            let bits = self.value(value) as u64;
            match places.next(body.kind_of(value), registers) {
                Place::Register(register) => *register = bits,
                Place::Overflow(offset) => OVERFLOW.write(offset, bits),
            }
        }
    }

    /// The inverse of [`send`](Self::send).
    pub fn receive(self, regs: impl Iterator<Item = Reg>, registers: &mut Registers) {
        let body = self.header().version.body;
        let mut places = Places::default();
        for reg in regs {
            let bits = match places.next(body.regs[reg], registers) {
                Place::Register(register) => *register,
                Place::Overflow(offset) => OVERFLOW.read(offset),
            };
            self.set(reg, bits as i64);
        }
    }
}

const OVERFLOW: Object = Object(map::OVERFLOW_ARGS as usize);

/// How many places of each sort the values so far have taken.
#[derive(Default)]
struct Places {
    ints: usize,
    floats: usize,
    overflow: u32,
}

enum Place<'a> {
    Register(&'a mut u64),
    Overflow(u32),
}

impl Places {
    fn next<'a>(&mut self, kind: Kind, registers: &'a mut Registers) -> Place<'a> {
        let (taken, registers) = match kind {
            Kind::F32 | Kind::F64 => (&mut self.floats, &mut registers.floats[..]),
            _ => (&mut self.ints, &mut registers.ints[..]),
        };
        *taken += 1;
        registers.get_mut(*taken - 1).map(Place::Register).unwrap_or_else(|| {
            self.overflow += 1;
            Place::Overflow(8 * (self.overflow - 1))
        })
    }
}

/// # Safety
/// The frame is on a thread's list of Tier0 frames.
pub unsafe fn describe_frame(link: *const Tier0Frame) -> Tier0State {
    let frame = Frame::of(link);
    let (version, pc) = (frame.header().version, frame.header().pc.get());
    let superseded = frame.is_superseded();
    Tier0State { body: version.body, il_offset: version.il_offset(pc), frame: frame.address(), superseded }
}
