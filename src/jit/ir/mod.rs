//! The optimizer's IR: SSA with block parameters.
//!
//! An instruction and the value that it defines are one thing, a [`Value`]. Constants and slot addresses *float*:
//! they lie in no block, and selection makes them anew wherever they are used.
//!
//! An instruction that can fail normally makes the method fail. Under a handler it is the last of its block, and
//! the block's exit is [`Exit::Try`].
//!
//! An instruction that [needs a guard](effects::Effects::needs_guard) stays behind every test that precedes it. Only a
//! [total](Function::is_total) one may run where the program would not.
//!
//! Edges carry likelihoods, and weights follow from them (`analysis::weights`), so no pass keeps weights itself.

mod cursor;
mod edit;
mod effects;
mod op;
mod query;
mod text;
mod vectors;

use std::num::NonZeroU32;

use cranelift_entity::{PrimaryMap, entity_impl};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use smallvec::SmallVec;

pub use cursor::Cursor;
pub use effects::Touch;
pub use op::*;
pub use text::parse;
pub use vectors::is_part_of_vector;

use crate::types::{Method, Type};

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Value(u32);
entity_impl!(Value, "v");

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Block(u32);
entity_impl!(Block, "bb");

/// Bytes of the native frame.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slot(u32);
entity_impl!(Slot, "slot");

/// The compiled method, which is the first, or one inlined call.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Frame(u32);
entity_impl!(Frame, "frame");

/// A pointer is an `I64`, managed or not: the collector's roots are conservative.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ty {
    Void,
    I32,
    I64,
    F32,
    F64,
    /// Null or the start of an object. Only a `Bitcast` makes it an `I64`, or one of it.
    Ref,
    /// Vectors are made only where AVX2 is enabled. No call takes or gives one.
    V128,
    V256,
}

pub struct Function {
    /// Nothing branches to it. Its parameters are the method's; in an OSR version, the Tier0 frame's address.
    pub entry: Block,
    pub results: SmallVec<[Ty; 4]>,
    /// Includes blocks that passes have cut off; `analysis::Cfg` lists the others.
    pub blocks: PrimaryMap<Block, BlockData>,
    pub values: PrimaryMap<Value, ValueData>,
    /// The size of each. One that no instruction mentions needs no room.
    pub slots: PrimaryMap<Slot, u32>,
    pub frames: PrimaryMap<Frame, FrameData>,
    /// What the method's filters read. An OSR version has none, since that stays in the Tier0 frame.
    pub filter_slot: Option<Slot>,
    /// The IL offset at which an OSR version is entered.
    pub osr_offset: Option<u32>,
    /// Where each argument and local of the method went, for listings.
    pub variables: Vec<Variable>,
    /// The constants that are addresses of objects, with the type of each.
    pub objects: FxHashMap<i64, Type>,
    /// The slots of pinned variables. They stay in the frame, where the collector finds them, though nothing reads them.
    pub pins: Vec<Slot>,
    /// Whether an operand may be an alias.
    has_aliases: bool,
    vectors: vectors::Vectors,
    placeless: FxHashMap<(Ty, bool, i64), Value>,
}

pub struct FrameData {
    pub method: Method,
    /// The call that was inlined.
    pub caller: Option<Site>,
}

pub struct Variable {
    pub name: crate::il::Name,
    pub ty: Type,
    pub home: Home,
}

pub enum Home {
    /// The values assigned to it. Passes may since have replaced or removed some.
    Values(Vec<Value>),
    /// Promoted to values, if no instruction mentions the slot any more.
    Slot(Slot),
    /// At this offset of the Tier0 frame.
    Tier0Frame(u32),
}

/// A place in the IL.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Site {
    pub frame: Frame,
    pub offset: u32,
}

#[derive(Clone)]
pub struct ValueData {
    pub op: Op,
    pub ty: Ty,
    pub site: Site,
}

#[derive(Clone)]
pub struct BlockData {
    pub params: SmallVec<[Value; 4]>,
    pub insts: Vec<Value>,
    pub exit: Exit,
    /// Two may lead to the same block.
    pub edges: SmallVec<[Edge; 2]>,
    /// Executions for each entry of the method.
    pub weight: f64,
    /// Where its code came from.
    pub site: Site,
}

#[derive(Clone)]
pub struct Edge {
    pub to: Block,
    pub args: SmallVec<[Value; 4]>,
    pub likelihood: f64,
    /// One more than [`Edge::branch_offset`], which so fits in the padding.
    branch: Option<NonZeroU32>,
}

#[derive(Clone, Default)]
pub enum Exit {
    Jump,
    /// Takes edge 0 if the test holds, else edge 1.
    Branch(Test),
    /// Takes the edge that the table names for the unsigned `I32`, or edge 0 past the table's end.
    Switch(Value, Box<[u32]>),
    /// Takes edge 1 if the block's last instruction failed, else edge 0. The value of that instruction, and what it
    /// proves, hold on edge 0 alone, whose target has no other predecessor.
    Try,
    Return(SmallVec<[Value; 2]>),
    TailCall(Box<Call>),
    /// Returns with failure; the exception is already in flight.
    Fail,
    #[default]
    Unreachable,
}

impl Exit {
    pub fn each_arg(&self, mut visit: impl FnMut(Value)) {
        match self {
            Exit::Branch(test) => [test.left, test.right].into_iter().for_each(visit),
            Exit::Switch(index, _) => visit(*index),
            Exit::Return(values) => values.iter().copied().for_each(visit),
            Exit::TailCall(call) => call.each_arg(visit),
            Exit::Jump | Exit::Try | Exit::Fail | Exit::Unreachable => {}
        }
    }

    pub fn map_args(&mut self, mut map: impl FnMut(Value) -> Value) {
        match self {
            Exit::Branch(test) => test.map_args(map),
            Exit::Switch(index, _) => *index = map(*index),
            Exit::Return(values) => values.iter_mut().for_each(|value| *value = map(*value)),
            Exit::TailCall(call) => call.map_args(map),
            Exit::Jump | Exit::Try | Exit::Fail | Exit::Unreachable => {}
        }
    }
}

impl BlockData {
    /// Its parameters and instructions.
    pub fn values(&self) -> impl Iterator<Item = Value> {
        self.params.iter().chain(&self.insts).copied()
    }

    /// The instruction whose failure goes to a handler.
    pub fn tried(&self) -> Option<Value> {
        self.insts.last().copied().filter(|_| matches!(self.exit, Exit::Try))
    }

    /// How often an edge is taken.
    pub fn flow(&self, edge: usize) -> f64 {
        self.weight * self.edges[edge].likelihood
    }

    /// The values that the exit and its edges use.
    pub fn each_exit_arg(&self, mut visit: impl FnMut(Value)) {
        self.exit.each_arg(&mut visit);
        for edge in &self.edges {
            edge.args.iter().copied().for_each(&mut visit);
        }
    }

    pub fn map_exit_args(&mut self, mut map: impl FnMut(Value) -> Value) {
        self.exit.map_args(&mut map);
        for edge in &mut self.edges {
            edge.args.iter_mut().for_each(|arg| *arg = map(*arg));
        }
    }
}

impl Edge {
    pub fn new(to: Block, likelihood: f64) -> Self {
        Edge { to, args: SmallVec::new(), likelihood, branch: None }
    }

    pub fn with(to: Block, args: &[Value], likelihood: f64) -> Self {
        Edge { to, args: SmallVec::from_slice(args), likelihood, branch: None }
    }

    /// The offset of the branch in the method's own IL that it stands for, if any. Only the report asks.
    pub fn branch_offset(&self) -> Option<u32> {
        self.branch.map(|branch| branch.get() - 1)
    }

    pub fn set_branch_offset(&mut self, offset: u32) {
        self.branch = NonZeroU32::new(offset + 1);
    }
}

impl Ty {
    pub fn is_float(self) -> bool {
        matches!(self, Ty::F32 | Ty::F64)
    }

    pub fn is_vector(self) -> bool {
        matches!(self, Ty::V128 | Ty::V256)
    }

    /// What a load gives.
    pub fn read_by(access: Access) -> Ty {
        match access {
            Access::V256 => Ty::V256,
            _ if access.is_vector() => Ty::V128,
            _ => Ty::of(access.kind()),
        }
    }

    /// References too are compared and selected as integers.
    pub fn is_int(self) -> bool {
        matches!(self, Ty::I32 | Ty::I64 | Ty::Ref)
    }

    /// As the machine sees it.
    pub fn erased(self) -> Ty {
        if self == Ty::Ref { Ty::I64 } else { self }
    }

    pub fn bits(self) -> u32 {
        match self {
            Ty::Void => 0,
            Ty::I32 | Ty::F32 => 32,
            Ty::I64 | Ty::F64 | Ty::Ref => 64,
            Ty::V128 => 128,
            Ty::V256 => 256,
        }
    }

    pub fn of(kind: crate::il::Kind) -> Ty {
        use crate::il::Kind;
        match kind {
            Kind::I32 => Ty::I32,
            Kind::I64 | Kind::Ptr => Ty::I64,
            Kind::Ref => Ty::Ref,
            Kind::F32 => Ty::F32,
            Kind::F64 => Ty::F64,
        }
    }

    /// The kind under which `il::eval` computes with a scalar.
    pub fn kind(self) -> crate::il::Kind {
        use crate::il::Kind;
        match self {
            Ty::I32 => Kind::I32,
            Ty::F32 => Kind::F32,
            Ty::F64 => Kind::F64,
            Ty::Ref => Kind::Ref,
            Ty::I64 | Ty::Void | Ty::V128 | Ty::V256 => Kind::I64,
        }
    }

    /// The access that keeps all of a value.
    pub fn access(self) -> Access {
        match self {
            Ty::I32 => Access::I32,
            Ty::F32 => Access::F32,
            Ty::F64 => Access::F64,
            Ty::Ref => Access::Ref,
            Ty::I64 | Ty::Void => Access::I64,
            Ty::V128 => Access::V128,
            Ty::V256 => Access::V256,
        }
    }
}

impl std::ops::Index<Value> for Function {
    type Output = Op;

    fn index(&self, value: Value) -> &Op {
        &self.values[value].op
    }
}

impl std::ops::IndexMut<Value> for Function {
    fn index_mut(&mut self, value: Value) -> &mut Op {
        &mut self.values[value].op
    }
}

impl std::ops::Index<Block> for Function {
    type Output = BlockData;

    fn index(&self, block: Block) -> &BlockData {
        &self.blocks[block]
    }
}

impl std::ops::IndexMut<Block> for Function {
    fn index_mut(&mut self, block: Block) -> &mut BlockData {
        &mut self.blocks[block]
    }
}
