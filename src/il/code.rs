//! Register code: the typed three-address form of a method that both tiers consume.
//!
//! Scalars live in registers, which have no address and may be assigned many times. Structs and variables whose
//! address is taken live in slots, and are reached only through an [`Address`]. Operands of one instruction have
//! the kinds that it needs: every implicit conversion of CIL has been written out.
//!
//! Registers and slots have no initial value; the entry block zeroes those that need it. An instruction reads all
//! its operands before it writes a register, and one that fails writes none.

use cranelift_entity::{PrimaryMap, entity_impl};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::isa::Operation;
use crate::types::{Field, Method, Type};

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Reg(u32);
entity_impl!(Reg, "r");

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slot(u32);
entity_impl!(Slot, "s");

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BlockId(u32);
entity_impl!(BlockId, "b");

/// What a register holds. `I64`, `Ref` and `Ptr` are the same 64 bits, and stand in for one another freely.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub enum Kind {
    I32,
    /// Also a native integer or an unmanaged pointer.
    I64,
    F32,
    F64,
    /// An object reference.
    Ref,
    /// A managed pointer.
    Ptr,
}

/// How a scalar or a vector lies in memory. Small integers widen to `Kind::I32`; only a store of `Ref` needs a barrier.
///
/// No register holds a vector, so here only a row has such an access. In the optimizer, loads and stores do too.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    I8,
    U8,
    I16,
    U16,
    I32,
    I64,
    F32,
    F64,
    Ref,
    Ptr,
    /// The low 8 bytes of a vector of 128 bits, whose other lanes are undefined.
    V64,
    /// The same for 12 bytes.
    V96,
    V128,
    V256,
}

#[derive(Serialize, Deserialize)]
pub struct Body {
    pub method: Method,
    pub regs: PrimaryMap<Reg, Kind>,
    /// The first `params` registers are the arguments, flattened as the calling convention says.
    pub params: usize,
    pub results: SmallVec<[Kind; 4]>,
    pub slots: PrimaryMap<Slot, SlotData>,
    /// Bytes of a Tier0 frame: register `n` is at `8 * n`, and the slots follow. A multiple of 16.
    pub frame_size: u32,
    /// The first is the entry, which nothing branches to. All are reachable, in about the order of their IL.
    pub blocks: PrimaryMap<BlockId, Block>,
    /// Innermost first, as in the method's header.
    pub clauses: Vec<Clause>,
    /// Holds every variable that a filter touches.
    pub filter_slot: Option<Slot>,
    /// The arguments and locals of the IL, for dumps.
    pub variables: Vec<Variable>,
    pub il_size: u32,
    /// How many calls have a [`Call::site`].
    pub call_sites: u32,
    pub traits: Traits,
    /// Where the knobs put them, by ascending block.
    pub patchpoints: Vec<Patchpoint>,
}

/// A place where Tier0 may hand its frame to optimized code: the start of a block that has an `il_start`.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Patchpoint {
    pub block: BlockId,
    /// A rare block under `TC_PartialCompilation`, which does not wait for the counter.
    pub at_once: bool,
}

/// What decides the tiers that a method may use.
#[derive(Clone, Copy, Default, Debug, Serialize, Deserialize)]
pub struct Traits {
    pub back_edge: bool,
    /// A back edge whose target is in a handler or filter.
    pub loop_in_handler: bool,
    pub localloc: bool,
    pub explicit_tail_call: bool,
}

#[derive(Serialize, Deserialize)]
pub struct SlotData {
    pub size: u32,
    /// From the start of the Tier0 frame; a multiple of 8.
    pub frame_offset: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Variable {
    pub name: Name,
    pub ty: Type,
    pub home: Home,
    /// It keeps its object alive for as long as it holds it, though nothing may read it again.
    pub is_pinned: bool,
}

/// Prints as `this`, `arg1` or `loc0`.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Name {
    This,
    Argument(u32),
    Local(u32),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Home {
    Reg(Reg),
    Slot(Slot),
}

/// A protected region, for the first pass of a throw. The second pass is in the blocks.
#[derive(Serialize, Deserialize)]
pub struct Clause {
    pub try_range: std::ops::Range<u32>,
    pub kind: ClauseKind,
}

#[derive(Serialize, Deserialize)]
pub enum ClauseKind {
    Catch(Type),
    FinallyOrFault,
    /// Takes the address of [`Body::filter_slot`] and the exception; gives an `I32`, which is 1 to accept.
    #[serde(skip)] // As the last variant, like `Op::Row`.
    Filter(&'static Body),
}

#[derive(Serialize, Deserialize)]
pub struct Block {
    pub insts: Vec<Inst>,
    pub exit: Exit,
    /// The IL offset of the exit.
    pub exit_offset: u32,
    /// Where this block starts a block of the IL, its offset. Blocks that `il` made up have none.
    pub il_start: Option<u32>,
    /// Where a failure in this block goes; without one, the method fails. It begins with [`Op::Catch`],
    /// and only failures lead to it.
    pub handler: Option<BlockId>,
}

#[derive(Serialize, Deserialize)]
pub struct Inst {
    pub op: Op,
    pub offset: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum Operand {
    Reg(Reg),
    /// The bits of the value; those of an `I32` are sign-extended, those of an `F32` zero-extended.
    Const(Kind, i64),
}

/// A place in memory: `base + index * stride + offset`. Accesses of different types and sizes may overlap, as in a
/// union. An access to a slot has no index, and lies within the slot.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    pub base: Base,
    /// An `I32` or `I64` and the stride in bytes. Unless the base is an array, it is known not to be negative.
    pub index: Option<(Reg, u32)>,
    pub offset: i32,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Base {
    Slot(Slot),
    /// The storage of a static field, which is neither per thread nor in the heap.
    Static(Field),
    /// A field of an object or a box. Fails on null.
    Object(Reg),
    /// An element of an array or string; `offset` includes the header. Fails on null, and on an index that,
    /// unsigned, is not below the length.
    Array(Reg),
    /// A part of an object that never changes: type handle, length, bounds. Fails on null.
    Shape(Reg),
    /// Any memory. Fails on null, which for a pointer is any address below 65,536.
    Pointer(Reg),
    /// Any memory, through a pointer known not to be null. With an index it is a span's first element, which may be
    /// null: an access then fails, but taking the address does not.
    Unchecked(Reg),
}

/// An address that `runtime::link` supplies. None is null.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Symbol {
    /// A frozen, interned string.
    String(#[serde(deserialize_with = "super::packing::leaked")] Text),
    /// The frozen `System.Type` of a type.
    TypeObject(Type),
    TypeHandle(Type),
    MethodHandle(Method),
    FieldHandle(Field),
    /// A method's stable stub.
    Function(Method),
    /// Where a tail call leaves its large structs.
    TailCallArea,
}

/// Under its own name, so that `serde` does not try to borrow it.
type Text = &'static [u16];

/// An operand of a row.
#[derive(Clone, Copy)]
pub enum Input {
    Scalar(Operand),
    /// A vector. The base of its address is a slot.
    Slot(Access, Address),
    Constant(Access, &'static [u64; 4]),
}

#[derive(Clone, Copy)]
pub enum Output {
    Nothing,
    Reg(Reg),
    Slot(Access, Slot),
}

#[derive(Serialize, Deserialize)]
#[rustfmt::skip]
pub enum Op {
    Move { dst: Reg, src: Operand },
    Symbol { dst: Reg, symbol: Symbol },
    /// The kinds of `src` and `dst` complete the operation.
    Unary { op: Unary, dst: Reg, src: Reg },
    /// Both operands have the kind of `dst`, but for the count of a shift, which is an `I32` and is masked.
    Binary { op: Binary, dst: Reg, left: Operand, right: Operand },
    /// Gives an `I32`, 0 or 1.
    Compare { dst: Reg, test: Test },
    /// Raises `fault` unless the test holds.
    Check { test: Test, fault: Fault },

    Load { dst: Reg, access: Access, from: Address },
    Store { to: Address, access: Access, src: Operand },
    /// Makes the checks of the address too.
    AddressOf { dst: Reg, address: Address },
    /// Copies a struct, with barriers, as if all were read before any is written. `from` is checked first.
    Copy { to: Address, from: Address, ty: Type },
    Zero { to: Address, size: u32 },
    /// Zeroed bytes on the side stack, until the method returns. Gives null for no bytes. `size` is an `I64`.
    LocalAlloc { dst: Reg, size: Reg },

    /// A zeroed instance of a class, or box of a value type. Registers a finalizer, if the type has one.
    NewObject { dst: Reg, ty: Type },
    /// `ty` is the array's type, and `length` an `I64`.
    NewArray { dst: Reg, ty: Type, length: Reg },
    /// `isinst`: gives `object` or null.
    IsInstance { dst: Reg, object: Reg, ty: Type },
    CheckType { object: Reg, check: TypeCheck, ty: Type },
    /// Fails unless `value` may be stored in `array`, which is not null.
    CheckElement { array: Reg, value: Reg },
    /// Runs the type's static constructor, unless it has run or is running.
    InitClass(Type),
    /// `ldvirtftn`: the stable stub of the override, which takes `object` as it is. Fails on null.
    VirtualFunction { dst: Reg, object: Reg, method: Method },
    /// The object stays reachable up to here.
    KeepAlive(Reg),
    /// No access to memory moves past it, so what follows sees what other threads wrote in their turns. It has no code.
    Fence,

    Call { call: Box<Call>, results: SmallVec<[Reg; 2]> },
    /// Takes the exception in flight, and the `I32` count of filters that have yet to decline it.
    Catch { exception: Reg, declined: Reg },

    /// One instruction of the processor. It never fails: the checks of an address or a divisor precede it.
    #[serde(skip)] // Only the last variant can be skipped: those after it would be renumbered.
    Row { operation: Operation, inputs: Box<[Input]>, output: Output },
}

#[derive(Serialize, Deserialize)]
#[rustfmt::skip]
pub enum Exit {
    Jump(BlockId),
    Branch { test: Test, then: BlockId, otherwise: BlockId },
    /// `index` is an unsigned `I32`.
    Switch { index: Reg, cases: Box<[BlockId]>, default: BlockId },
    Return(SmallVec<[Operand; 2]>),
    /// Never in a block with a handler. Stubs end in one too, though their [`Traits`] do not say so.
    TailCall(Box<Call>),
    /// Makes the first pass, then fails. Null raises `NullReferenceException`. A rethrow keeps the stack trace.
    Throw { exception: Reg, rethrow: bool },
    /// Puts back what [`Op::Catch`] took, and fails again, with no first pass.
    Resume { exception: Reg, declined: Operand },
}

#[derive(Serialize, Deserialize)]
pub struct Call {
    pub callee: Callee,
    pub args: SmallVec<[Operand; 4]>,
    /// Numbers the virtual and delegate calls of a body, for the profile.
    pub site: Option<u32>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Callee {
    /// Makes no null check.
    Direct(Method),
    /// A virtual, interface or generic virtual method of the first argument. Fails on null.
    Virtual(Method),
    /// The first argument is a delegate, and is replaced by its receiver. Fails on null.
    Delegate,
    /// A stable stub.
    Pointer(Reg),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TypeCheck {
    /// `castclass`: null passes; else `InvalidCastException`.
    Cast,
    /// A box of the type, or of one with the same underlying primitive; else `InvalidCastException`. Fails on null.
    Unbox,
    /// An array, not null, whose element type is exactly the type; else `ArrayTypeMismatchException`.
    ExactElement,
}

/// An exception that an instruction raises.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    NullReference,
    IndexOutOfRange,
    DivideByZero,
    Overflow,
    /// `ckfinite`, which raises `OverflowException` with a message of its own.
    NotFinite,
    ArrayTypeMismatch,
    OutOfMemory,
}

/// Two operands of one kind, and how they are compared.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Test {
    pub cond: Cond,
    pub left: Operand,
    pub right: Operand,
}

/// For floats, `Ne` and the `Un` forms hold when an operand is NaN; for integers, `Un` means unsigned.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cond {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
    LtUn,
    LeUn,
    GtUn,
    GeUn,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unary {
    Neg,
    Not,
    // These five keep the kind of their integer operand.
    PopCount,
    LeadingZeros,
    TrailingZeros,
    ByteSwap,
    /// Of an integer, wrapping, or of a float.
    Abs,
    Sqrt,
    Floor,
    Ceiling,
    Truncate,
    /// To nearest, ties to even.
    Round,
    // From `I32` to `I32`.
    SignExtend8,
    ZeroExtend8,
    SignExtend16,
    ZeroExtend16,
    // From `I32` to `I64`.
    SignExtend32,
    ZeroExtend32,
    /// From `I64` to `I32`.
    Wrap,
    IntToFloat,
    UnsignedToFloat,
    /// Saturates, and gives 0 for NaN, as .NET does since version 9.
    FloatToInt,
    FloatToUnsigned,
    /// Between `F32` and `F64`.
    Resize,
    /// Between an integer and the float of its size.
    Bitcast,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Binary {
    Add,
    Sub,
    Mul,
    /// For integers, these four fail on zero, and the signed two on the least value over -1.
    Div,
    DivUn,
    Rem,
    RemUn,
    And,
    Or,
    Xor,
    Shl,
    Shr,
    ShrUn,
    RotateLeft,
    /// The upper half of the full product.
    MulHigh,
    MulHighUn,
    AddOvf,
    AddOvfUn,
    SubOvf,
    SubOvfUn,
    MulOvf,
    MulOvfUn,
}
