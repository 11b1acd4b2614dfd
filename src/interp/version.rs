//! One Tier0 version of a method: its instructions, and the way back from each to the register code.

use std::cell::{Cell, OnceCell};
use std::ptr::{from_ref, with_exposed_provenance};

use cranelift_entity::EntityRef;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::instruction::{Instruction, Passed, Pc, Sort};
use crate::abi::Entry;
use crate::il::code::{BlockId, Body, Exit, Op, Patchpoint};
use crate::il::liveness::Liveness;
use crate::il::{self, Packed};
use crate::profile::Probes;
use crate::types::Method;

/// What a version does besides running the method.
#[derive(Default)]
#[repr(C)]
pub struct Extras {
    pub countdown: Option<Countdown>,
    pub probes: Option<&'static Probes>,
    /// By ascending block.
    pub patchpoints: Vec<Patchpoint>,
    /// What a new frame's patchpoint counter starts from.
    pub initial_counter: i32,
}

impl Extras {
    pub fn patchpoint_at(&self, block: BlockId) -> Option<Patchpoint> {
        let place = self.patchpoints.binary_search_by_key(&block, |patchpoint| patchpoint.block);
        place.ok().map(|place| self.patchpoints[place])
    }
}

/// When a version is hot: its delay passes on a virtual clock, and then its calls are counted.
pub struct Countdown {
    ticks: Cell<i64>,
    calls: Cell<i64>,
}

impl Countdown {
    pub fn new(ticks: i64, calls: i64) -> Self {
        Self { ticks: Cell::new(ticks), calls: Cell::new(calls) }
    }

    #[inline(always)]
    pub fn advance(&self, ticks: i64) {
        self.ticks.set(self.ticks.get() - ticks);
    }

    pub fn is_counting(&self) -> bool {
        self.ticks.get() <= 0
    }

    /// Notes a call, and tells whether it is the one that makes the version hot. Only one is.
    #[inline(always)]
    pub fn count_call(&self) -> bool {
        let left = if self.is_counting() { &self.calls } else { &self.ticks };
        left.set(left.get() - 1);
        self.calls.get() == 0
    }
}

/// What a call reads comes first, to share a line of the cache: in a large program, little stays there between calls.
#[repr(C)]
pub struct Version {
    pub(super) parameters: SmallVec<[Sort; 16]>,
    pub(super) code: Box<[Instruction]>,
    /// With the registers that `lower` adds, but not the header.
    pub(super) frame_size: usize,
    pub extras: Extras,
    pub method: Method,
    pub(super) has_loop: bool,
    pub(super) packed_map: Packed<Map>,
    /// Most versions only ever run, and never need this.
    pub(super) source: OnceCell<Box<Source>>,
}

/// Where the register code went.
#[derive(Serialize, Deserialize)]
pub(super) struct Map {
    /// By instruction.
    pub origins: Vec<Origin>,
    /// By block, the number of its first instruction.
    pub block_starts: Vec<u32>,
    /// The offsets of the registers that hold a constant throughout. The others that `lower` adds are scratch.
    pub constants: Vec<u32>,
}

/// A place in the register code.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Origin {
    pub block: BlockId,
    /// One past the block's last instruction is its exit.
    pub inst: u32,
}

/// The way back from a version to its register code.
pub(super) struct Source {
    pub body: &'static Body,
    pub map: Map,
    /// Solved for the first full collection that meets a frame of the version.
    pub liveness: OnceCell<Liveness>,
    /// Found when a turn first ends in the version.
    pub loop_heads: OnceCell<Box<[u32]>>,
}

impl Version {
    #[inline]
    pub(super) fn source(&self) -> &Source {
        self.source.get_or_init(|| self.source_in(il::body(self.method).expect("the method has been translated")))
    }

    /// For a version of a filter, whose body is not its method's.
    pub(super) fn comes_from(&self, body: &'static Body) {
        self.source.get_or_init(|| self.source_in(body));
    }

    fn source_in(&self, body: &'static Body) -> Box<Source> {
        let (liveness, loop_heads) = Default::default();
        Box::new(Source { body, map: self.packed_map.unpack(), liveness, loop_heads })
    }

    #[inline]
    pub fn body(&self) -> &'static Body {
        self.source().body
    }

    pub fn code_size(&self) -> usize {
        size_of_val(&*self.code)
    }

    #[inline(always)]
    pub(super) fn start(&self) -> Pc {
        // SAFETY: versions live for ever, and none is empty.
        unsafe { Pc::within(&self.code, 0) }
    }

    pub(super) fn start_of(&self, block: BlockId) -> Pc {
        // SAFETY: versions live for ever, and every block has an instruction.
        unsafe { Pc::within(&self.code, self.source().map.block_starts[block.index()] as usize) }
    }

    pub(super) fn origin(&self, pc: Pc) -> Origin {
        self.source().map.origins[pc.number_from(self.start())]
    }

    pub(super) fn il_offset(&self, pc: Pc) -> u32 {
        let origin = self.origin(pc);
        let block = &self.body().blocks[origin.block];
        block.insts.get(origin.inst as usize).map_or(block.exit_offset, |inst| inst.offset)
    }

    pub(super) fn op_at(&self, pc: Pc) -> Option<&'static Op> {
        let origin = self.origin(pc);
        self.body().blocks[origin.block].insts.get(origin.inst as usize).map(|inst| &inst.op)
    }

    pub(super) fn exit_at(&self, pc: Pc) -> &'static Exit {
        &self.body().blocks[self.origin(pc).block].exit
    }

    pub(super) fn parameters(&self) -> impl Iterator<Item = Passed> {
        (0..).step_by(8).zip(self.parameters.iter().copied())
    }

    /// The version that calls of the entry run, if that is one of Tier0.
    #[inline(always)]
    pub fn of(entry: &Entry) -> Option<&'static Version> {
        Version::with_start(entry).map(|(version, _)| version)
    }

    /// The entry has the start too, so that the processor can fetch the version and its code at once.
    #[inline(always)]
    pub(super) fn with_start(entry: &Entry) -> Option<(&'static Version, Pc)> {
        let [version, start] = entry.tier0.get();
        // SAFETY: only `set` writes the words: a version, which lives for ever, and its first instruction.
        unsafe {
            let version = with_exposed_provenance::<Version>(version).as_ref()?;
            Some((
                version,
                Pc::within(std::slice::from_raw_parts(with_exposed_provenance(start), version.code.len()), 0),
            ))
        }
    }

    pub fn set(entry: &Entry, version: Option<&'static Version>) {
        let words =
            |version: &Version| [from_ref(version).expose_provenance(), version.code.as_ptr().expose_provenance()];
        entry.tier0.set(version.map_or([0; 2], words));
    }
}
