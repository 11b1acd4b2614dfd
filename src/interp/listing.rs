//! A Tier0 version as `JitDisasm` shows it: each instruction, beside the register code that it stands for.

use std::fmt::{self, Display, Formatter};

use super::instruction::{Instruction, Opcode};
use super::version::{Origin, Version};
use crate::il::code::{Home, Variable};
use crate::output::listing_marker;

pub struct Listing<'a> {
    pub version: &'a Version,
    pub tier: &'a str,
}

impl Display for Listing<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Listing { version, tier } = *self;
        let body = version.body();
        writeln!(f, "; Assembly listing for method {} ({tier})", body.method)?;
        writeln!(f, "; {tier} code\n; interpreted, in a frame of {} bytes", version.frame_size)?;
        for Variable { name, ty, home, .. } in &body.variables {
            match *home {
                Home::Reg(reg) => writeln!(f, ";  {name:8} {ty} -> {reg}"),
                Home::Slot(slot) => writeln!(f, ";  {name:8} {ty} -> {slot}"),
            }?;
        }
        writeln!(f, "{}", listing_marker("BEGIN", body.method))?;
        let mut blocks = body.blocks.iter().zip(&version.source().map.block_starts).peekable();
        let mut shown = None;
        for (number, (instruction, &origin)) in version.code.iter().zip(&version.source().map.origins).enumerate() {
            // Of the blocks that start here, only the last has code.
            let starting = std::iter::from_fn(|| blocks.next_if(|&(_, &start)| start as usize == number));
            if let Some(((id, block), _)) = starting.last() {
                shown = None;
                let handler = block.handler.map(|handler| format!("  ; on failure {handler}"));
                writeln!(f, "{id}:{}", handler.unwrap_or_default())?;
            }
            let meaning = match purpose(instruction) {
                Some(purpose) => format!("; {purpose}"),
                None if number < version.source().map.block_starts[0] as usize => {
                    format!("; {:#x}, for loops", instruction.wide())
                }
                None if shown.replace(origin) == Some(origin) => String::new(),
                None => source(version, origin),
            };
            let (offset, opcode) = (number * size_of::<Instruction>(), format!("{:?}", instruction.opcode));
            writeln!(f, "{}", format!("  {offset:04x}  {opcode:16} {meaning}").trim_end())?;
        }
        writeln!(f, "{}\n; Total bytes of code {}\n", listing_marker("END", body.method), version.code_size())
    }
}

/// Of an instruction that serves tiering, and stands for no register code.
fn purpose(instruction: &Instruction) -> Option<String> {
    Some(match instruction.opcode {
        Opcode::CountCall => "call counter".to_owned(),
        Opcode::Tick => "tiering clock".to_owned(),
        Opcode::SetCounter => format!("patchpoint counter = {}", instruction.imm()),
        Opcode::Patchpoint => "patchpoint".to_owned(),
        Opcode::CountAndJump => "edge probe".to_owned(),
        Opcode::RecordClass => "class probe".to_owned(),
        Opcode::RecordDelegate => "delegate probe".to_owned(),
        _ => return None,
    })
}

fn source(version: &Version, origin: Origin) -> String {
    let block = &version.body().blocks[origin.block];
    match block.insts.get(origin.inst as usize) {
        Some(inst) => format!("IL_{:04x}  {}", inst.offset, inst.op),
        None => format!("IL_{:04x}  {}", block.exit_offset, block.exit),
    }
}
