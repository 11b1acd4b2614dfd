//! Copies of compiled methods that count their work, so that no thread can keep the processor.
//!
//! Compiled code has no polls: a program with one thread would pay for them in every loop. It only lists its
//! [`PollPoint`]s. Once threads compete, [`start`] gives each such method a *polled* copy, which spends one of the
//! [`ticks`](super::map::Globals::ticks) at each point, and leads the method's entry to it. The two have the same
//! registers and frame at every instruction, so a frame changes over by changing its return address. After [`stop`],
//! the next poll of a copy jumps back into the plain code.
//!
//! A timer's signal would need no copy, but would land somewhere else in every run.

use std::cell::{Cell, RefCell};

use dynasmrt::{DynasmApi, SimpleAssembler, dynasm};
use iced_x86::{Code, Decoder, DecoderOptions, Instruction};

use super::code::{self, CodeInfo, Installed, PollPoint, Site, Trap};
use super::map::{IS_POLLING, TICKS};
use super::{globals, thunks};
use crate::knobs;

const JUMP_SIZE: usize = 5;

thread_local! {
    /// The methods that have poll points, each with the bytes that the jump to its copy replaces.
    static METHODS: RefCell<Vec<(&'static Installed, [u8; JUMP_SIZE])>> = const { RefCell::new(Vec::new()) };
    static HANDLER: Cell<Option<extern "C" fn()>> = const { Cell::new(None) };
    /// What calls the handler: from a point without vectors, and from one with them. Zero until it is needed.
    static THUNKS: [Cell<u32>; 2] = const { [const { Cell::new(0) }; 2] };
}

/// A poll calls `handler` when the ticks have run out.
pub fn init(handler: extern "C" fn()) {
    HANDLER.set(Some(handler));
}

/// Follows the installation of a method that has poll points.
pub(super) fn add(plain: &'static Installed) {
    let first_bytes = *code::bytes_of(plain).first_chunk().expect("a method is padded");
    METHODS.with_borrow_mut(|methods| methods.push((plain, first_bytes)));
    if globals().is_polling.get() {
        lead_to_copy(plain);
    } else if knobs::get().perf_map_enabled {
        // A method is named for `perf` only once, when it is compiled.
        copy_of(plain);
    }
}

/// Sends all calls to the polled copies. Before a thread goes on, it must call [`super::frames::move_to_polled_code`].
pub fn start() {
    globals().is_polling.set(true);
    METHODS.with_borrow(|methods| methods.iter().for_each(|&(plain, _)| lead_to_copy(plain)));
}

pub fn stop() {
    globals().is_polling.set(false);
    globals().ticks.set(-1);
    METHODS.with_borrow(|methods| methods.iter().for_each(|(plain, first_bytes)| code::patch(plain, first_bytes)));
}

fn lead_to_copy(plain: &'static Installed) {
    code::patch(plain, &thunks::assemble(|asm| thunks::jump(asm, plain.start, copy_of(plain).start)));
}

fn copy_of(plain: &'static Installed) -> &'static Installed {
    plain.polled.get_or_init(|| {
        let (bytes, info) = Copier::new(plain).run();
        code::place(&bytes, info)
    })
}

fn thunk(holds_vectors: bool) -> u32 {
    THUNKS.with(|thunks| {
        let thunk = &thunks[usize::from(holds_vectors)];
        if thunk.get() == 0 {
            thunk.set(thunks::to_interrupting(HANDLER.get().expect("`init` has run"), holds_vectors));
        }
        thunk.get()
    })
}

/// What the last four bytes of an instruction must lead to, by offsets of the plain code.
enum Link {
    Jump(u32),
    Table(u32),
}

struct Copier {
    plain: &'static Installed,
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
    fn new(plain: &'static Installed) -> Copier {
        let (start, moved) = (code::next_address(), vec![0; plain.size as usize + 1]);
        Copier { plain, start, out: SimpleAssembler::new(), moved, links: Vec::new(), polls: Vec::new() }
    }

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
        self.aim_at(thunk(point.holds_vectors));
        let site = Site { return_offset: self.here(), frame: 0, il_offset: 0, is_bare: point.is_bare };
        if point.is_bare {
            dynasm!(self.out; .arch x64; pop rax);
        }
        dynasm!(self.out; .arch x64; jmp DWORD 0);
        self.aim_at(self.start + resume);
        site
    }
}
