//! One activation of the interpreter, and all that leaves the hot loop: other tiers, natives and failures.
//!
//! # Safety
//! `Registers` that come in hold arguments of the callee's types, and a `Frame` is the newest, stopped at an instruction
//! of the kind that the function carries out.

#![expect(unsafe_op_in_unsafe_fn, reason = "all its functions have the one contract above")]

use std::cell::RefCell;
use std::ptr::from_ref;

use rustc_hash::FxHashMap;

use super::cursor::{Stop, entry_at};
use super::frame::Frame;
use super::instruction::{Opcode, Pc, Sort};
use super::version::{Extras, Version};
use super::{AfterHit, Target, Tiering, hot, lower};
use crate::abi::{self, Entry, Failed, Outcome, Registers, globals};
use crate::il::code::{Body, Exit};
use crate::runtime::{self, Object};

/// Runs a method for compiled code or for the runtime.
pub unsafe fn enter<T: Tiering>(entry: &'static Entry, registers: &mut Registers) -> Outcome {
    match target_of::<T>(entry) {
        Ok(Target::Tier0(version)) => activate::<T>(version, registers),
        Ok(Target::Code(code)) => Outcome::TailCall(code),
        Ok(Target::Native(native)) => native.call(registers).into(),
        Err(Failed) => Outcome::Fail,
    }
}

/// Whether a filter accepts the exception. `variables` is the address of its method's filter slot.
pub unsafe fn run_filter<T: Tiering>(
    filter: &'static Body,
    variables: usize,
    exception: Object,
) -> Result<bool, Failed> {
    thread_local! {
        static FILTERS: RefCell<FxHashMap<*const Body, &'static Version>> = RefCell::default();
    }
    let lowered = || {
        let version = lower(filter, Extras::default());
        version.comes_from(filter);
        version
    };
    let version = FILTERS.with_borrow_mut(|filters| *filters.entry(from_ref(filter)).or_insert_with(lowered));
    let mut registers = Registers::default();
    registers.ints[..2].copy_from_slice(&[variables as u64, exception.address() as u64]);
    match activate::<T>(version, &mut registers) {
        Outcome::Return => Ok(registers.ints[0] as i32 == 1),
        Outcome::Fail => Err(Failed),
        Outcome::TailCall(_) => unreachable!("a filter makes no tail call"),
    }
}

#[inline(always)]
fn target_of<T: Tiering>(entry: &'static Entry) -> Result<Target, Failed> {
    match Version::of(entry) {
        Some(version) => Ok(Target::Tier0(version)),
        None if entry.has_code() => Ok(Target::Code(entry.code())),
        None => T::resolve(entry),
    }
}

/// What the newest frame does next.
enum Next {
    RunFrom(Pc),
    /// It ends, and the registers hold its results.
    Return,
    /// It ends, and its handlers get no chance: they have had it.
    PassOnFailure,
    /// It ends, and the registers hold the arguments of what takes its place.
    Become(Foreign),
}

/// What runs a call outside the interpreter.
#[derive(Clone, Copy)]
enum Foreign {
    Code(u32),
    Native(runtime::natives::Native),
}

impl Foreign {
    unsafe fn call(self, registers: &mut Registers) -> Result<(), Failed> {
        match self {
            Foreign::Code(code) => abi::call(code as usize, registers, abi::Caller::Instruction),
            Foreign::Native(native) => native.call(registers),
        }
    }
}

unsafe fn activate<T: Tiering>(version: &'static Version, registers: &mut Registers) -> Outcome {
    let base = Frame::next_for(version);
    base.push(version);
    base.receive(version.parameters(), registers);
    let mut next = Ok(Next::RunFrom(version.start()));
    loop {
        let frame = Frame::newest();
        next = match next.unwrap_or_else(|Failed| to_handler(frame)) {
            Next::RunFrom(pc) => match hot::run(pc, base) {
                Stop::ForDriver => step::<T>(Frame::newest(), registers),
                Stop::Fault(fault) => Err(runtime::raise(fault)),
                Stop::Failed => Err(Failed),
            },
            end => {
                frame.pop();
                let result = match end {
                    Next::Become(Foreign::Code(code)) if frame == base => return Outcome::TailCall(code),
                    Next::Become(foreign) => foreign.call(registers),
                    Next::PassOnFailure => Err(Failed),
                    _ => Ok(()),
                };
                if frame == base {
                    return result.into();
                }
                result.map(|()| finish_call(Frame::newest(), registers))
            }
        };
    }
}

fn to_handler(frame: Frame) -> Next {
    let version = frame.header().version;
    let handler = version.body().blocks[version.origin(frame.header().pc.get()).block].handler;
    handler.map_or(Next::PassOnFailure, |handler| Next::RunFrom(version.start_of(handler)))
}

/// Takes the results of the call that the frame is at.
#[inline(always)]
unsafe fn finish_call(frame: Frame, registers: &mut Registers) -> Next {
    let pc = frame.header().pc.get();
    let (place, sort) = (pc.instruction().c, pc.instruction().byte);
    if pc.after_call().instruction().opcode == Opcode::Results {
        let first = Sort::of_bits(sort).map(|sort| (place, sort));
        frame.receive(first.into_iter().chain(pc.further_results()), registers);
    } else {
        // By the sort, without a branch. A call that has no result names a scratch register.
        let word = registers.ints[0];
        frame.write(place, [0, word, i64::from(word as i32) as u64, registers.floats[0]][usize::from(sort & 3)]);
    }
    Next::RunFrom(pc.after_call())
}

/// Runs the instruction that the hot loop stopped at.
#[inline(never)]
unsafe fn step<T: Tiering>(frame: Frame, registers: &mut Registers) -> Result<Next, Failed> {
    let (version, pc) = (frame.header().version, frame.header().pc.get());
    let inst = pc.instruction();
    match inst.opcode {
        Opcode::Call => call::<T>(frame, inst.a, registers),
        Opcode::CallIndirect | Opcode::TailCall => call::<T>(frame, frame.read(inst.a), registers),
        Opcode::Return => {
            frame.send(inst.passed(), registers);
            Ok(Next::Return)
        }
        Opcode::ReturnSeveral => {
            frame.send(inst.passed().chain(pc.skip(1).instruction().passed()), registers);
            Ok(Next::Return)
        }
        Opcode::SlowExit => Err(fail(frame, version.exit_at(pc))),
        Opcode::CountCall => promote::<T>(frame, registers),
        Opcode::Patchpoint => Ok(patchpoint::<T>(frame, registers)),
        Opcode::FindFunction => {
            Err(runtime::raise_named("System.AccessViolationException", "The function pointer leads to no method."))
        }
        opcode => unreachable!("{opcode:?} does not stop for the driver"),
    }
}

unsafe fn call<T: Tiering>(frame: Frame, entry: u32, registers: &mut Registers) -> Result<Next, Failed> {
    let pc = frame.header().pc.get();
    let foreign = match target_of::<T>(entry_at(entry))? {
        // It was the first call, and the hot loop can make it now.
        Target::Tier0(_) => return Ok(Next::RunFrom(pc)),
        Target::Code(code) => Foreign::Code(code),
        Target::Native(native) => Foreign::Native(native),
    };
    frame.send_arguments(pc, registers);
    if pc.instruction().opcode == Opcode::TailCall {
        return Ok(Next::Become(foreign));
    }
    foreign.call(registers)?;
    Ok(finish_call(frame, registers))
}

unsafe fn fail(frame: Frame, exit: &Exit) -> Failed {
    match *exit {
        Exit::Throw { exception, rethrow } => runtime::throw(frame.object(exception), rethrow),
        Exit::Resume { exception, declined } => {
            globals().exception.set(frame.get(exception) as usize);
            globals().declined.set(frame.value(declined) as u32);
            Failed
        }
        _ => unreachable!("the hot loop runs all other exits"),
    }
}

/// The frame has not begun, so the call that made its version hot is the first of the next version.
unsafe fn promote<T: Tiering>(frame: Frame, registers: &mut Registers) -> Result<Next, Failed> {
    let old = frame.header().version;
    let entry = abi::entry(old.method);
    T::promote(entry);
    match target_of::<T>(entry)? {
        Target::Tier0(version) => {
            frame.restart(version);
            Ok(Next::RunFrom(version.start()))
        }
        Target::Code(code) => {
            frame.send(old.parameters(), registers);
            Ok(Next::Become(Foreign::Code(code)))
        }
        Target::Native(_) => unreachable!("a native has no Tier0 version"),
    }
}

unsafe fn patchpoint<T: Tiering>(frame: Frame, registers: &mut Registers) -> Next {
    let header = frame.header();
    let pc = header.pc.get();
    match T::hit_patchpoint(header.version, header.version.origin(pc).block) {
        AfterHit::Stay { counter } => {
            header.counter.set(counter.into());
            // A frame that is left at a patchpoint counts as superseded.
            header.pc.set(header.version.start());
            Next::RunFrom(pc.skip(1))
        }
        AfterHit::Transfer { code } => {
            *registers = Registers::default();
            registers.ints[0] = frame.address() as u64;
            abi::call(code as usize, registers, abi::Caller::Instruction).map_or(Next::PassOnFailure, |()| Next::Return)
        }
    }
}
