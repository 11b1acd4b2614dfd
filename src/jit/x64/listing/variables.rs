//! Where each argument and local ended up.

use std::fmt::Write;

use cranelift_entity::EntityRef;
use regalloc2::{Allocation, Output, RegClass, VReg};

use crate::jit::backend::frame::Frame;
use crate::jit::backend::machine::Machine;
use crate::jit::ir::{Function, Home, Value};

const NAMES: [&str; 8] = ["rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi"];

pub struct Homes<'a> {
    machine: &'a Machine,
    frame: &'a Frame,
    /// Of each value.
    registers: &'a [VReg],
    /// For each virtual register, the places that instructions find it in.
    places: Vec<Vec<Allocation>>,
}

impl<'a> Homes<'a> {
    pub fn new(machine: &'a Machine, output: &Output, frame: &'a Frame, registers: &'a [VReg]) -> Self {
        let mut places = vec![Vec::new(); machine.register_count];
        for inst in 0..machine.insts.len() {
            for (operand, place) in machine.operands_of(inst).iter().zip(output.inst_allocs(regalloc2::Inst::new(inst)))
            {
                let known = &mut places[operand.vreg().vreg()];
                if !known.contains(place) {
                    known.push(*place);
                }
            }
        }
        Homes { machine, frame, registers, places }
    }

    pub(super) fn print(&self, func: &Function) -> String {
        let mut text = String::from("; Final local variable assignments\n;\n");
        for (number, variable) in func.variables.iter().enumerate() {
            let home = match &variable.home {
                Home::Values(values) => self.of_values(func, values),
                Home::Tier0Frame(offset) => format!("Tier0 frame [+0x{offset:02X}]"),
                Home::Slot(slot) => match self.machine.slot_offsets[slot.index()] {
                    Some(offset) => format!("[rsp+0x{:02X}]", self.frame.slots + offset),
                    None => "promoted".into(),
                },
            };
            let _ = writeln!(text, ";  V{number:02} {:<8} {:<12} ->  {home}", variable.name, variable.ty.log_name());
        }
        text
    }

    fn of_values(&self, func: &Function, values: &[Value]) -> String {
        let registers = values.iter().map(|&value| self.registers[func.resolve(value).index()]);
        let mut places: Vec<Allocation> =
            registers.filter_map(|register| self.places.get(register.vreg())).flatten().copied().collect();
        places.sort_unstable();
        places.dedup();
        if places.is_empty() {
            "optimized away".into()
        } else {
            places.into_iter().map(name).collect::<Vec<_>>().join(", ")
        }
    }
}

fn name(place: Allocation) -> String {
    match place.as_reg().map(|register| (register.class(), register.hw_enc())) {
        None => format!("[rsp+0x{:02X}]", Frame::spill(place)),
        Some((RegClass::Int, number)) => NAMES.get(number).map_or_else(|| format!("r{number}"), |&name| name.into()),
        Some((_, number)) => format!("xmm{number}"),
    }
}
