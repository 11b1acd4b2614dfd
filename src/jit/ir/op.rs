//! The instructions and their operands.

use serde::Deserialize;
use smallvec::SmallVec;

use super::{Slot, Ty, Value};
pub use crate::il::{Access, Binary, Cond, Fault, TypeCheck, Unary};
use crate::isa::Operation;
use crate::runtime::natives::{self, Native};
use crate::types::{Method, MethodKind, Type};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Op {
    /// The bits, as in `il::Operand::Const`. For a vector, see [`Function::words`](super::Function::words). It has no place.
    Const(i64),
    /// It has no place.
    SlotAddress(Slot),
    /// A parameter of a block.
    Param,
    /// What is left of a value that a pass has replaced. No operand is one once the pass ends.
    Alias(Value),

    Unary(Unary, Value),
    /// As in `il`, but an integer division relies on checks ahead of it, and there is no `Rem` of floats.
    /// The `Ovf` forms can fail.
    Binary(Binary, Value, Value),
    Compare(Test),
    /// The first value if the test holds, else the second. The values are integers.
    Select(Test, Value, Value),
    /// Raises the fault unless the test holds.
    Check(Test, Fault),

    Lea(Address),
    Load(Access, Address),
    /// A load ahead of its guards. It gives zero if the address is not mapped, and may give anything else where the
    /// guards fail, so nothing follows from what it is meant to read.
    LoadEarly(Access, Address),
    Store {
        access: Access,
        to: Address,
        value: Value,
        barrier: Barrier,
    },
    /// Reads all before it writes. A barrier covers all `size` bytes.
    Copy {
        to: Address,
        from: Address,
        size: u32,
        barrier: Barrier,
    },
    Zero {
        to: Address,
        size: u32,
    },

    /// Its value is the first result, if there is one.
    Call(Box<Call>),
    /// A further result of a call, counted from 1. It follows the call, or starts the block after a `Try`.
    Result(Value, u8),
    NewObject(Type),
    /// The array's type, and its length as an `I64`.
    NewArray(Type, Value),
    /// A method that has one puts the top of the side stack back on each way out.
    LocalAlloc(Value),
    KeepAlive(Value),
    /// Has no code, but stands for all that other threads may have read and written.
    Fence,

    /// As in `il`. A vector operand or result may have any type of vector or float. `lower` makes an immediate constant.
    Row(Operation, SmallVec<[Value; 3]>),

    // The `lower` pass removes the rest, so selection never sees them.
    /// An `I32`: whether an object with this type handle (an `I32`) is an instance of the type.
    HandleIs(Value, Type),
    /// Of an object that is not null, and its type handle.
    CheckType {
        check: TypeCheck,
        object: Value,
        handle: Value,
        ty: Type,
    },
    /// The array, and the value to store in it.
    CheckElement(Value, Value),
    InitClass(Type),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Test {
    pub cond: Cond,
    pub left: Value,
    pub right: Value,
}

/// `base + index * scale + offset`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address {
    pub base: Value,
    /// An `I64`, or an `I32` that is not negative.
    pub index: Option<Value>,
    /// 1, 2, 4 or 8.
    pub scale: u8,
    pub offset: i32,
    pub region: Region,
}

/// What an address is known to point into. `analysis::memory` tells which may overlap.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Region {
    Any,
    /// The base is the object, and there is no index.
    Field,
    /// The base is an array whose elements are taken to have this size, and the index counts whole ones.
    Element(u16),
    /// A part of an object that never changes.
    Shape,
    /// Static fields, counters and the runtime's variables. The base is a constant, and there is no index.
    Static,
    /// A slot of this frame.
    Stack,
}

/// How a store tells the collector about references.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Barrier {
    None,
    /// Marks the card: the address is in the heap.
    Heap,
    /// Marks the card if the address is in the heap.
    Checked,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Call {
    pub callee: Callee,
    pub args: SmallVec<[Value; 4]>,
    pub results: SmallVec<[Ty; 4]>,
    /// The number of the call in its method's profile, until a guard has used it.
    pub profile_site: Option<u32>,
    pub can_fail: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Callee {
    /// Through the method's entry, or straight to a final version.
    Method(Method),
    /// The code being compiled.
    Itself,
    /// By the table or cache of the receiver's type handle, an `I32`.
    Virtual(Method, Value),
    /// A stable stub.
    Pointer(Value),
    /// A helper of the runtime, with the managed convention, by address and name.
    Helper(u32, &'static str),
    /// A C function, at any distance, that neither fails nor collects. A pure one touches no memory.
    Leaf { address: u64, name: &'static str, pure: bool },
}

impl Test {
    pub fn new(cond: Cond, left: Value, right: Value) -> Self {
        Test { cond, left, right }
    }

    /// The same test, with the operands exchanged.
    pub fn swap(self) -> Self {
        Test { cond: self.cond.swap(), left: self.right, right: self.left }
    }

    pub fn map_args(&mut self, mut map: impl FnMut(Value) -> Value) {
        (self.left, self.right) = (map(self.left), map(self.right));
    }
}

impl Address {
    pub fn new(base: Value, offset: i32, region: Region) -> Self {
        Address { base, index: None, scale: 1, offset, region }
    }

    pub fn plus(self, offset: i32) -> Self {
        Address { offset: self.offset.wrapping_add(offset), ..self }
    }

    pub fn each_arg(&self, mut visit: impl FnMut(Value)) {
        visit(self.base);
        self.index.into_iter().for_each(visit);
    }

    fn map_args(&mut self, mut map: impl FnMut(Value) -> Value) {
        self.base = map(self.base);
        self.index = self.index.map(map);
    }
}

impl Call {
    pub fn new(callee: Callee, args: &[Value], results: &[Ty]) -> Self {
        let can_fail = !matches!(callee, Callee::Leaf { .. });
        Call { callee, args: args.into(), results: results.into(), profile_site: None, can_fail }
    }

    /// Makes it a direct call: to the C function itself, if the method is a leaf native.
    pub fn bind(&mut self, method: Method) {
        let native = if method.kind() == MethodKind::InternalCall { natives::find(method) } else { None };
        self.callee = match native {
            Some(Native::Leaf { address, pure }) => Callee::Leaf { address: address as u64, name: method.name(), pure },
            _ => Callee::Method(method),
        };
        self.can_fail = matches!(self.callee, Callee::Method(_));
        self.profile_site = None;
    }

    pub fn each_arg(&self, mut visit: impl FnMut(Value)) {
        if let Callee::Virtual(_, value) | Callee::Pointer(value) = self.callee {
            visit(value);
        }
        self.args.iter().copied().for_each(visit);
    }

    pub fn map_args(&mut self, mut map: impl FnMut(Value) -> Value) {
        if let Callee::Virtual(_, value) | Callee::Pointer(value) = &mut self.callee {
            *value = map(*value);
        }
        self.args.iter_mut().for_each(|arg| *arg = map(*arg));
    }
}

/// One list of operands serves the reading and the rewriting walk. `$one` gets values, `$many` their holders.
macro_rules! operands {
    ($op:expr, |$value:ident| $one:expr, |$holder:ident| $many:expr) => {
        match $op {
            Op::Const(_) | Op::SlotAddress(_) | Op::Param | Op::NewObject(_) | Op::InitClass(_) | Op::Fence => {}
            Op::Alias($value)
            | Op::Unary(_, $value)
            | Op::Result($value, _)
            | Op::LocalAlloc($value)
            | Op::KeepAlive($value)
            | Op::NewArray(_, $value)
            | Op::HandleIs($value, _) => $one,
            Op::Binary(_, a, b)
            | Op::CheckElement(a, b)
            | Op::CheckType { object: a, handle: b, .. }
            | Op::Compare(Test { left: a, right: b, .. })
            | Op::Check(Test { left: a, right: b, .. }, _) => [a, b].into_iter().for_each(|$value| $one),
            Op::Select(Test { left, right, .. }, a, b) => [left, right, a, b].into_iter().for_each(|$value| $one),
            Op::Lea($holder) | Op::Load(_, $holder) | Op::LoadEarly(_, $holder) | Op::Zero { to: $holder, .. } => $many,
            Op::Store { to: $holder, value: $value, .. } => {
                $many;
                $one
            }
            Op::Copy { to, from, .. } => [to, from].into_iter().for_each(|$holder| $many),
            Op::Call($holder) => $many,
            Op::Row(_, args) => args.into_iter().for_each(|$value| $one),
        }
    };
}

macro_rules! addresses {
    ($op:expr) => {
        match $op {
            Op::Lea(at) | Op::Load(_, at) | Op::LoadEarly(_, at) => [Some(at), None],
            Op::Store { to, .. } | Op::Zero { to, .. } => [Some(to), None],
            Op::Copy { to, from, .. } => [Some(to), Some(from)],
            _ => [None, None],
        }
        .into_iter()
        .flatten()
    };
}

impl Op {
    pub fn each_arg(&self, mut visit: impl FnMut(Value)) {
        operands!(self, |value| visit(*value), |holder| holder.each_arg(&mut visit));
    }

    pub fn map_args(&mut self, mut map: impl FnMut(Value) -> Value) {
        operands!(self, |value| *value = map(*value), |holder| holder.map_args(&mut map));
    }

    /// Whether it stands in no block. It may be used anywhere, and selection makes it anew at each use.
    pub fn is_placeless(&self) -> bool {
        matches!(self, Op::Const(_) | Op::SlotAddress(_))
    }

    /// What holds after a check.
    pub fn checked(&self) -> Option<Test> {
        if let Op::Check(test, _) = self { Some(*test) } else { None }
    }

    /// The places that it reads, writes or takes the address of.
    pub fn addresses(&self) -> impl Iterator<Item = &Address> {
        addresses!(self)
    }

    pub fn addresses_mut(&mut self) -> impl Iterator<Item = &mut Address> {
        addresses!(self)
    }

    /// The value that it writes to memory.
    pub fn stored(&self) -> Option<Value> {
        if let Op::Store { value, .. } = self { Some(*value) } else { None }
    }
}

/// What a virtual call runs on an instance of a class, if that is a proper method.
pub fn target_in(class: Type, method: Method) -> Option<Method> {
    let target = class.is_assignable_to(method.owner()).then(|| class.resolve_virtual(method).ok())??;
    (!target.is_abstract()).then(|| target.for_boxed_receiver())
}
