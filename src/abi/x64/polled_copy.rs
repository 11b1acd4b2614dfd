//! Copies a method's machine code, with a poll at each of its poll points. `abi::polls` says why.

use dynasmrt::{DynasmApi, SimpleAssembler, dynasm};
use iced_x86::{Code, Decoder, DecoderOptions, Instruction};

use crate::abi::memory::code::{self, CodeInfo, Installed, PollPoint, Site, Trap};
use crate::abi::memory::map::{IS_POLLING, TICKS};

/// The bytes of the copy, for [`code::next_address`], and their description.
///
/// `thunk` gives the code that a poll calls, by whether the point holds vectors.
pub fn of(plain: &'static Installed, thunk: fn(bool) -> u32) -> (Vec<u8>, CodeInfo) {
    let (start, moved) = (code::next_address(), vec![0; plain.size as usize + 1]);
    Copier { plain, thunk, start, out: SimpleAssembler::new(), moved, links: Vec::new(), polls: Vec::new() }.run()
}

/// What the last four bytes of an instruction must lead to, by offsets of the plain code.
enum Link {
    Jump(u32),
    Table(u32),
}

struct Copier {
    plain: &'static Installed,
    thunk: fn(bool) -> u32,
    start: u32,
    out: SimpleAssembler,
    /// By each offset of the plain code, where it is in the copy: ahead of its poll, if it has one.
    moved: Vec<u32>,
    /// Each with the end of its instruction.
    links: Vec<(u32, Link)>,
    /// Each with the end of its poll.
    polls: Vec<(PollPoint, u32)>,
}

impl Copier {
    fn run(mut self) -> (Vec<u8>, CodeInfo) {
        let (info, bytes) = (&self.plain.info, code::bytes_of(self.plain));
        let (instructions, tables) = bytes[..self.plain.size as usize].split_at(info.instructions_size as usize);
        self.copy_instructions(instructions);
        let moved_site = |site: &Site| Site { return_offset: self.moved[site.return_offset as usize], ..*site };
        let mut sites: Vec<Site> = info.sites.iter().map(moved_site).collect();
        for (point, end) in self.polls.clone() {
            sites.push(self.emit_slow_path(point, end));
        }
        let instructions_size = self.here();
        for entry in tables.as_chunks().0 {
            let target = u64::from_le_bytes(*entry) as u32 - self.plain.start;
            self.out.push_u64((self.start + self.moved[target as usize]).into());
        }
        for (end, link) in std::mem::take(&mut self.links) {
            let value = match link {
                Link::Jump(target) => self.moved[target as usize].wrapping_sub(end),
                Link::Table(table) => self.start + instructions_size + table - info.instructions_size,
            };
            self.set_last_bytes(end, value);
        }
        let traps = info.traps.iter().map(|trap| self.moved_trap(trap)).collect();
        let frames = info.frames.clone();
        (self.out.ops, CodeInfo { frames, sites, traps, poll_points: Vec::new(), instructions_size, ..*info })
    }

    fn moved_trap(&self, trap: &Trap) -> Trap {
        let poll = self.polls.binary_search_by_key(&trap.fault_offset, |(point, _)| point.offset);
        Trap {
            fault_offset: poll.map_or(self.moved[trap.fault_offset as usize], |index| self.polls[index].1),
            resume_offset: self.moved[trap.resume_offset as usize],
            cause: trap.cause,
        }
    }

    fn here(&self) -> u32 {
        self.out.ops.len() as u32
    }

    fn set_last_bytes(&mut self, end: u32, value: u32) {
        self.out.ops[end as usize - 4..end as usize].copy_from_slice(&value.to_le_bytes());
    }

    /// Makes the last instruction, a jump or a call, lead to this address.
    fn aim_at(&mut self, address: u32) {
        self.set_last_bytes(self.here(), address.wrapping_sub(self.start + self.here()));
    }

    fn copy_instructions(&mut self, bytes: &[u8]) {
        let mut points = self.plain.info.poll_points.iter().peekable();
        for instruction in Decoder::with_ip(64, bytes, self.plain.start.into(), DecoderOptions::NONE) {
            let offset = instruction.ip32() - self.plain.start;
            self.moved[offset as usize] = self.here();
            if let Some(&point) = points.next_if(|point| point.offset == offset) {
                dynasm!(self.out; .arch x64; sub QWORD [TICKS as i32], 1; js DWORD 0);
                self.polls.push((point, self.here()));
            }
            self.copy(&instruction, &bytes[offset as usize..][..instruction.len()]);
        }
        self.moved[bytes.len()] = self.here();
    }

    fn copy(&mut self, instruction: &Instruction, bytes: &[u8]) {
        let can_move = !instruction.is_invalid() && !instruction.is_ip_rel_memory_operand();
        assert!(can_move, "{}: cannot move {bytes:x?}", self.plain.info.frames[0].method);
        let start = self.out.ops.len();
        let (first, size) = (self.plain.start, self.plain.size);
        let own_offset = |address: u64| address.checked_sub(first.into()).filter(|&offset| offset < size.into());
        match bytes {
            _ if instruction.code() == Code::Jmp_rel8_64 => dynasm!(self.out; .arch x64; jmp DWORD 0),
            // A short conditional jump.
            [opcode, _] if instruction.near_branch_target() != 0 => {
                dynasm!(self.out; .arch x64; jo DWORD 0);
                self.out.ops[start + 1] += opcode & 0xf;
            }
            _ => self.out.ops.extend_from_slice(bytes),
        }
        match (instruction.near_branch_target(), own_offset(instruction.memory_displacement64())) {
            (0, Some(table)) if instruction.code() == Code::Jmp_rm64 => {
                self.links.push((self.here(), Link::Table(table as u32)));
            }
            (0, _) => {}
            // A call goes through the entry, which knows whether polling is still on.
            (target, _) => match own_offset(target).filter(|_| instruction.code() != Code::Call_rel32_64) {
                Some(target) => self.links.push((self.here(), Link::Jump(target as u32))),
                None => self.aim_at(target as u32),
            },
        }
    }

    /// What follows a poll that finds no tick left. That poll ends at `resume`.
    fn emit_slow_path(&mut self, point: PollPoint, resume: u32) -> Site {
        self.set_last_bytes(resume, self.here() - resume);
        dynasm!(self.out; .arch x64; cmp BYTE [IS_POLLING as i32], 0; je DWORD 0);
        self.aim_at(self.plain.start + point.offset);
        if point.is_bare {
            // For alignment.
            dynasm!(self.out; .arch x64; push rax);
        }
        dynasm!(self.out; .arch x64; call DWORD 0);
        self.aim_at((self.thunk)(point.holds_vectors));
        let site = Site { return_offset: self.here(), frame: 0, il_offset: 0, is_bare: point.is_bare };
        if point.is_bare {
            dynasm!(self.out; .arch x64; pop rax);
        }
        dynasm!(self.out; .arch x64; jmp DWORD 0);
        self.aim_at(self.start + resume);
        site
    }
}
