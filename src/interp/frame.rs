//! A Tier0 frame on the side stack: a header, the body's registers and slots, and scratch registers.
//!
//! A new frame is not cleared. What it holds of an older one is harmless to the conservative collector, and
//! `dead_registers` removes it where a program could tell.

use std::cell::Cell;
use std::ptr::from_ref;

use super::instruction::{Opcode, Passed, Pc, Sort};
use super::version::Version;
use crate::abi::{Registers, Tier0Frame, Tier0State, globals, map};
use crate::il::code::{Kind, Operand, Reg};
use crate::runtime::{self, Object, raw};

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
        // SAFETY: the caller outlasts this frame. The oldest has none, and its result is not used.
        unsafe { Frame::of(caller) }
    }

    /// Runs `version` in this frame's place, with the registers as they are.
    #[inline(always)]
    pub fn restart(self, version: &'static Version) {
        self.pop();
        Frame::next_for(version).push(version);
    }

    #[inline(always)]
    pub fn newest() -> Frame {
        // SAFETY: `push` and `pop` keep the list, and the interpreter asks only while it has a frame.
        unsafe { Frame::of(globals().tier0_top.get()) }
    }

    /// # Safety
    /// The link is that of a frame which has not been popped.
    #[inline(always)]
    pub unsafe fn of(link: *const Tier0Frame) -> Frame {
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

    /// # Safety
    /// The frame has a `T` at this offset.
    #[inline(always)]
    pub unsafe fn read<T: Copy>(self, offset: u32) -> T {
        // SAFETY: the caller's promise.
        unsafe { raw::read(self.0 + offset as usize) }
    }

    /// # Safety
    /// The frame has room for a `T` at this offset.
    #[inline(always)]
    pub unsafe fn write<T: Copy>(self, offset: u32, value: T) {
        // SAFETY: the caller's promise.
        unsafe { raw::write(self.0 + offset as usize, value) }
    }

    /// Compiling neither throws nor collects, so a frame is seen at a patchpoint only while its OSR version runs.
    pub fn is_superseded(self) -> bool {
        self.header().pc.get().instruction().opcode == Opcode::Patchpoint
    }

    pub fn get(self, reg: Reg) -> i64 {
        assert!(self.header().version.body().regs.is_valid(reg));
        // SAFETY: the frame starts with a word for each register.
        unsafe { self.read(8 * reg.as_u32()) }
    }

    pub fn value(self, operand: Operand) -> i64 {
        match operand {
            Operand::Reg(reg) => self.get(reg),
            Operand::Const(_, bits) => bits,
        }
    }

    /// # Safety
    /// The register holds a reference.
    pub unsafe fn object(self, reg: Reg) -> Object {
        // SAFETY: the caller's promise.
        unsafe { Object::at(self.get(reg) as usize) }
    }

    /// The upper half of an `I32` may hold anything.
    pub fn set(self, reg: Reg, bits: i64) {
        let is_narrow = self.header().version.body().regs[reg] == Kind::I32;
        // SAFETY: the body has this register, and the frame a word for it.
        unsafe { self.write(8 * reg.as_u32(), if is_narrow { i64::from(bits as i32) } else { bits }) };
    }

    /// Puts arguments or results where the calling convention has them.
    ///
    /// # Safety
    /// They are registers of this frame.
    #[inline(always)]
    pub unsafe fn send(self, values: impl Iterator<Item = Passed>, registers: &mut Registers) {
        // Nothing of an earlier call stays behind to keep an object alive.
        *registers = Registers::default();
        let mut places = Places::default();
        values.for_each(|(offset, sort)| {
            // SAFETY: the caller's promise.
            let bits: u64 = unsafe { self.read(offset) };
            match places.next(sort, registers) {
                Place::Register(register) => *register = bits,
                // SAFETY: the area has room for the arguments of any signature.
                Place::Overflow(offset) => unsafe { raw::write(OVERFLOW + offset as usize, bits) },
            }
        });
    }

    /// Sends the arguments of a call. The usual ones take no branch, which would seldom be predicted.
    ///
    /// # Safety
    /// The frame is at this call.
    #[inline(always)]
    pub unsafe fn send_arguments(self, call: Pc, registers: &mut Registers) {
        // SAFETY: the caller's promise. A triple names register 0 for what it lacks, and every frame has one.
        unsafe {
            if call.instruction().short == 0 {
                return self.send(call.arguments(), registers);
            }
            let has_two = call.after_call() != call.skip(2);
            let [first, last] = [1, 1 + usize::from(has_two)].map(|number| *call.skip(number).instruction());
            let sorts = u32::from(first.byte) | u32::from(last.byte & u8::from(has_two).wrapping_neg()) << 6;
            let offsets = [first.a, first.b, first.c, last.a, last.b, last.c];
            let word = |place: usize| self.read::<u64>(offsets[place]) * u64::from(sorts >> (2 * place) & 3 != 0);
            *registers = Registers { ints: std::array::from_fn(word), ..Registers::default() };
        }
    }

    /// The inverse of [`send`](Self::send).
    ///
    /// # Safety
    /// They are registers of this frame.
    #[inline(always)]
    pub unsafe fn receive(self, values: impl Iterator<Item = Passed>, registers: &mut Registers) {
        let mut places = Places::default();
        values.for_each(|(offset, sort)| {
            let bits = match places.next(sort, registers) {
                Place::Register(register) => *register,
                // SAFETY: the area has room for the arguments of any signature.
                Place::Overflow(offset) => unsafe { raw::read(OVERFLOW + offset as usize) },
            };
            // SAFETY: the caller's promise.
            unsafe { self.write(offset, if sort == Sort::I32 { i64::from(bits as i32) } else { bits as i64 }) };
        });
    }
}

const OVERFLOW: usize = map::OVERFLOW_ARGS as usize;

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
    #[inline(always)]
    fn next<'a>(&mut self, sort: Sort, registers: &'a mut Registers) -> Place<'a> {
        let (taken, registers) = match sort {
            Sort::Float => (&mut self.floats, &mut registers.floats[..]),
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
    // SAFETY: the caller's promise.
    let frame = unsafe { Frame::of(link) };
    let (version, pc) = (frame.header().version, frame.header().pc.get());
    let superseded = frame.is_superseded();
    Tier0State { body: version.body(), il_offset: version.il_offset(pc), frame: frame.address(), superseded }
}
