//! The evaluation stack during translation.
//!
//! Each depth has a *home* for each kind or struct type. Between blocks all entries are *settled*: they lie in their
//! homes. Within a block the top few may be constants, variables or symbolic, which is what saves the copies.
//! The settled part is an interned list, so a branch costs the same however deep the stack is.

use cranelift_entity::EntitySet;
use rustc_hash::FxHashMap;

use super::builder::{Builder, Role};
use super::code::*;
use super::failure::{Result, invalid};
use super::value::{Value, describe};
use crate::types::Type;

/// Bounds the search for copies of a variable that is about to change.
const MAX_UNSETTLED: usize = 16;

/// The types on a settled stack.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape(Option<u32>);

impl Shape {
    pub const EMPTY: Shape = Shape(None);
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Entry {
    Scalar(Kind),
    Struct(Type),
}

#[derive(Clone, Copy)]
struct Node {
    below: Shape,
    entry: Entry,
    /// How many entries are below.
    depth: u32,
}

pub struct Stack {
    settled: Shape,
    unsettled: Vec<Value>,
    nodes: Vec<Node>,
    shapes: FxHashMap<(Shape, Entry), Shape>,
    home_regs: Vec<[Option<Reg>; Kind::COUNT]>,
    home_places: FxHashMap<(u32, Type), Address>,
    home_slots: EntitySet<Slot>,
}

impl Stack {
    pub fn new() -> Stack {
        let (unsettled, nodes, shapes, home_regs, home_places, home_slots) = Default::default();
        Stack { settled: Shape::EMPTY, unsettled, nodes, shapes, home_regs, home_places, home_slots }
    }

    pub fn reset(&mut self, shape: Shape) {
        self.settled = shape;
        self.unsettled.clear();
    }

    pub fn depth(&self) -> u32 {
        self.depth_of(self.settled) + self.unsettled.len() as u32
    }

    fn node(&self, shape: Shape) -> Option<Node> {
        Some(self.nodes[shape.0? as usize])
    }

    fn depth_of(&self, shape: Shape) -> u32 {
        self.node(shape).map_or(0, |node| node.depth + 1)
    }

    pub fn push(&mut self, code: &mut Builder, mut value: Value) -> Result<()> {
        let depth = self.depth();
        if let Some(Operand::Reg(reg)) = value.operand_mut()
            && self.is_unshared(code, *reg)
        {
            let home = self.home_reg(code, depth, code.regs[*reg]);
            code.transfer(home, std::mem::replace(reg, home));
        }
        self.unsettled.push(value);
        if self.unsettled.len() > MAX_UNSETTLED {
            let lowest = self.unsettled.remove(0);
            self.settle_one(code, lowest)?;
        }
        Ok(())
    }

    pub fn pop(&mut self, code: &mut Builder) -> Result<Value> {
        if let Some(value) = self.unsettled.pop() {
            return Ok(value);
        }
        let Some(Node { below, entry, depth }) = self.node(self.settled) else {
            return invalid("the instruction takes more values than the stack holds");
        };
        self.settled = below;
        Ok(self.home(code, depth, entry))
    }

    /// Whether a popped register is neither a variable nor still on the stack.
    pub fn is_unshared(&self, code: &Builder, reg: Reg) -> bool {
        match code.role(reg) {
            Role::Lasting => false,
            Role::Stack(depth) => depth >= self.depth(),
            Role::Scratch => true,
        }
    }

    /// Undoes the copy that has just made a popped struct, if the place that it came from will do.
    pub fn uncopy(&self, code: &mut Builder, value: Value, will_do: impl Fn(&Address) -> bool) -> Value {
        let Value::Struct(ty, place @ Address { base: Base::Slot(slot), .. }) = value else { return value };
        let source = code.take_back(|op| match op {
            Op::Copy { to, from, .. } if *to == place && !self.home_slots.contains(slot) && will_do(from) => {
                Some(*from)
            }
            _ => None,
        });
        source.map_or(value, |source| {
            code.release_slot(slot);
            Value::Struct(ty, source)
        })
    }

    /// Gives each entry that stands for the variable a copy of its own.
    pub fn detach(&mut self, code: &mut Builder, variable: Reg) {
        let base = self.depth_of(self.settled);
        for index in 0..self.unsettled.len() {
            let mut value = self.unsettled[index];
            if let Some(operand) = value.operand_mut().filter(|operand| operand.reg() == Some(variable)) {
                let home = self.home_reg(code, base + index as u32, code.regs[variable]);
                code.copy(home, std::mem::replace(operand, home.into()));
                self.unsettled[index] = value;
            }
        }
    }

    pub fn settle(&mut self, code: &mut Builder) -> Result<Shape> {
        for index in 0..self.unsettled.len() {
            self.settle_one(code, self.unsettled[index])?;
        }
        self.unsettled.clear();
        Ok(self.settled)
    }

    fn settle_one(&mut self, code: &mut Builder, value: Value) -> Result<()> {
        let entry = match (value, value.struct_type()) {
            (_, Some(ty)) => Entry::Struct(ty),
            (Value::Scalar(operand, _), _) => Entry::Scalar(code.kind(operand)),
            (Value::Symbol(symbol), _) => Entry::Scalar(symbol.kind()),
            (Value::Address(_), _) => Entry::Scalar(Kind::Ptr),
            _ => Entry::Scalar(Kind::Ref),
        };
        self.put_home(code, self.depth_of(self.settled), entry, value)?;
        self.settled = self.intern(self.settled, entry);
        Ok(())
    }

    fn put_home(&mut self, code: &mut Builder, depth: u32, entry: Entry, value: Value) -> Result<()> {
        match entry {
            Entry::Struct(ty) => {
                let home = self.home_place(code, depth, ty);
                code.store(ty, home, value)?;
            }
            Entry::Scalar(kind) => match (self.home_reg(code, depth, kind), code.convert(value, kind)?) {
                (home, Operand::Reg(src)) if code.role(src) == Role::Scratch => code.transfer(home, src),
                (home, src) => code.copy(home, src),
            },
        }
        Ok(())
    }

    fn intern(&mut self, below: Shape, entry: Entry) -> Shape {
        let depth = self.depth_of(below);
        *self.shapes.entry((below, entry)).or_insert_with(|| {
            self.nodes.push(Node { below, entry, depth });
            Shape(Some(self.nodes.len() as u32 - 1))
        })
    }

    fn home(&mut self, code: &mut Builder, depth: u32, entry: Entry) -> Value {
        match entry {
            Entry::Scalar(kind) => Value::Scalar(self.home_reg(code, depth, kind).into(), kind.access()),
            Entry::Struct(ty) => Value::Struct(ty, self.home_place(code, depth, ty)),
        }
    }

    fn home_reg(&mut self, code: &mut Builder, depth: u32, kind: Kind) -> Reg {
        self.home_regs.resize(self.home_regs.len().max(depth as usize + 1), [None; Kind::COUNT]);
        *self.home_regs[depth as usize][kind as usize].get_or_insert_with(|| code.new_reg(kind, Role::Stack(depth)))
    }

    fn home_place(&mut self, code: &mut Builder, depth: u32, ty: Type) -> Address {
        *self.home_places.entry((depth, ty)).or_insert_with(|| {
            let slot = code.new_slot(ty.size());
            self.home_slots.insert(slot);
            Address::new(Base::Slot(slot), 0)
        })
    }

    /// The entries of two stacks of one depth, from the top down to where they are the same.
    fn differences(&self, mut left: Shape, mut right: Shape) -> Vec<(Node, Node)> {
        let mut pairs = Vec::new();
        while let Some((a, b)) = self.node(left).zip(self.node(right)).filter(|_| left != right) {
            pairs.push((a, b));
            (left, right) = (a.below, b.below);
        }
        pairs
    }

    /// The stack that can hold what either holds, where paths meet at `offset`.
    pub fn join(&mut self, left: Shape, right: Shape, offset: u32) -> Result<Shape> {
        let depths = (self.depth_of(left), self.depth_of(right));
        if depths.0 != depths.1 {
            let (a, b) = depths;
            return invalid(format!("the stack at IL_{offset:04x} has depth {a} on one path and {b} on another"));
        }
        let pairs = self.differences(left, right);
        let mut joined = pairs.last().map_or(left, |(lowest, _)| lowest.below);
        for (a, b) in pairs.into_iter().rev() {
            let Some(entry) = a.entry.join(b.entry) else {
                let (a, b) = (a.entry.describe(), b.entry.describe());
                return invalid(format!("the stack at IL_{offset:04x} holds {a} on one path and {b} on another"));
            };
            joined = self.intern(joined, entry);
        }
        Ok(joined)
    }

    /// Moves the entries of a settled stack to the homes of a [`Stack::join`] of it.
    pub fn widen(&mut self, code: &mut Builder, from: Shape, to: Shape) -> Result<()> {
        for (narrow, wide) in self.differences(from, to) {
            let value = self.home(code, narrow.depth, narrow.entry);
            self.put_home(code, wide.depth, wide.entry, value)?;
        }
        Ok(())
    }
}

impl Entry {
    fn join(self, other: Entry) -> Option<Entry> {
        match (self, other) {
            (Entry::Struct(a), Entry::Struct(b)) => (a.size() == b.size()).then_some(self),
            (Entry::Scalar(a), Entry::Scalar(b)) => join_kinds(a, b).or(join_kinds(b, a)).map(Entry::Scalar),
            _ => None,
        }
    }

    fn describe(self) -> String {
        match self {
            Entry::Scalar(kind) => describe(kind).into(),
            Entry::Struct(ty) => format!("a value of type {ty}"),
        }
    }
}

/// `wide`, if it can hold a `narrow`.
fn join_kinds(narrow: Kind, wide: Kind) -> Option<Kind> {
    use Kind::*;
    (narrow == wide || matches!((narrow, wide), (F32, F64) | (I32 | Ref, I64 | Ptr) | (I64, Ptr))).then_some(wide)
}
