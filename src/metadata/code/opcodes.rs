//! The CIL instruction set (ECMA-335 Partition III), and its decoder.

use std::fmt;

use crate::metadata::Error;
use crate::metadata::{Reader, Token};

/// What follows an opcode in the instruction stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OperandKind {
    None,
    ShortArg,
    Arg,
    ShortLocal,
    Local,
    U8,
    I8,
    I32,
    I64,
    F32,
    F64,
    ShortTarget,
    Target,
    Switch,
    Method,
    Field,
    Type,
    /// A type, a field or a method.
    Member,
    String,
    Signature,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operand<'a> {
    None,
    /// The number of an argument or a local.
    Var(u16),
    I32(i32),
    I64(i64),
    F32(f32),
    F64(f64),
    /// An IL offset. A branch to before the method's start wraps, and so lies past its end.
    Target(u32),
    Switch(SwitchTargets<'a>),
    Token(Token),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SwitchTargets<'a> {
    base: u32,
    displacements: &'a [[u8; 4]],
}

impl<'a> SwitchTargets<'a> {
    /// The IL offset of each case.
    pub fn iter(self) -> impl ExactSizeIterator<Item = u32> + Clone + 'a {
        self.displacements.iter().map(move |&bytes| self.base.wrapping_add(u32::from_le_bytes(bytes)))
    }
}

/// A prefix, such as `tail.`, is an instruction of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Instruction<'a> {
    pub offset: u32,
    /// The offset of the instruction that follows.
    pub next: u32,
    pub op: Op,
    pub operand: Operand<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    UnknownOpcode(u16),
    Truncated,
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            DecodeError::UnknownOpcode(code) => write!(f, "{code:#04x} is not an opcode"),
            DecodeError::Truncated => f.write_str("the method ends in the middle of an instruction"),
        }
    }
}

impl From<Error> for DecodeError {
    fn from(_: Error) -> Self {
        DecodeError::Truncated
    }
}

/// Decodes the instruction at `offset` in a method's code.
#[inline]
pub fn decode(code: &[u8], offset: u32) -> Result<Instruction<'_>, DecodeError> {
    let mut reader = Reader::new(code.get(offset as usize..).unwrap_or_default());
    let encoding = match reader.u8()? {
        0xfe => u16::from_be_bytes([0xfe, reader.u8()?]),
        byte => byte.into(),
    };
    let op = Op::from_encoding(encoding).ok_or(DecodeError::UnknownOpcode(encoding))?;
    let position = |reader: &Reader| (code.len() - reader.rest().len()) as u32;
    let operand = match op.operand_kind() {
        OperandKind::None => Operand::None,
        OperandKind::ShortArg | OperandKind::ShortLocal => Operand::Var(reader.u8()?.into()),
        OperandKind::Arg | OperandKind::Local => Operand::Var(reader.u16()?),
        OperandKind::U8 => Operand::I32(reader.u8()?.into()),
        OperandKind::I8 => Operand::I32((reader.u8()? as i8).into()),
        OperandKind::I32 => Operand::I32(reader.u32()? as i32),
        OperandKind::I64 => Operand::I64(reader.u64()? as i64),
        OperandKind::F32 => Operand::F32(f32::from_bits(reader.u32()?)),
        OperandKind::F64 => Operand::F64(f64::from_bits(reader.u64()?)),
        OperandKind::ShortTarget => Operand::Target((reader.u8()? as i8 as u32).wrapping_add(position(&reader))),
        OperandKind::Target => Operand::Target(reader.u32()?.wrapping_add(position(&reader))),
        OperandKind::Switch => {
            let count = reader.u32()? as usize;
            let displacements = reader.bytes(count * 4)?.as_chunks().0;
            Operand::Switch(SwitchTargets { base: position(&reader), displacements })
        }
        OperandKind::Method
        | OperandKind::Field
        | OperandKind::Type
        | OperandKind::Member
        | OperandKind::String
        | OperandKind::Signature => Operand::Token(Token(reader.u32()?)),
    };
    Ok(Instruction { offset, next: position(&reader), op, operand })
}

impl Instruction<'_> {
    /// Spells an abbreviation in full: `ldloc.2` becomes `ldloc 2`, `ldc.i4.s` `ldc.i4`, and `br.s` `br`.
    #[inline]
    pub fn long_form(self) -> Self {
        let encoding = self.op as u16;
        let after = |first: Op| encoding - first as u16;
        let within = |first: Op, last: Op| (first as u16..=last as u16).contains(&encoding);
        let counterpart = |short: Op, long: Op| Op::from_encoding(long as u16 + after(short)).unwrap_or(self.op);
        let (op, operand) = match self.op {
            _ if within(Op::Ldarg0, Op::Ldarg3) => (Op::Ldarg, Operand::Var(after(Op::Ldarg0))),
            _ if within(Op::Ldloc0, Op::Ldloc3) => (Op::Ldloc, Operand::Var(after(Op::Ldloc0))),
            _ if within(Op::Stloc0, Op::Stloc3) => (Op::Stloc, Operand::Var(after(Op::Stloc0))),
            _ if within(Op::LdargS, Op::StlocS) => (counterpart(Op::LdargS, Op::Ldarg), self.operand),
            _ if within(Op::LdcI4M1, Op::LdcI4_8) => (Op::LdcI4, Operand::I32(i32::from(after(Op::LdcI4M1)) - 1)),
            _ if within(Op::BrS, Op::BltUnS) => (counterpart(Op::BrS, Op::Br), self.operand),
            Op::LdcI4S => (Op::LdcI4, self.operand),
            Op::LeaveS => (Op::Leave, self.operand),
            op => (op, self.operand),
        };
        Instruction { op, operand, ..self }
    }
}

macro_rules! opcodes {
    ($($variant:ident = $encoding:literal, $name:literal, $operand:ident;)*) => {
        /// The discriminant is the encoding: one byte, or 0xfe and a second.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u16)]
        pub enum Op { $($variant = $encoding),* }

        impl Op {
            pub const ALL: &[Op] = &[$(Op::$variant),*];

            #[inline]
            pub fn from_encoding(encoding: u16) -> Option<Op> {
                match encoding { $($encoding => Some(Op::$variant),)* _ => None }
            }

            pub fn from_name(name: &str) -> Option<Op> {
                match name { $($name => Some(Op::$variant),)* _ => None }
            }

            pub fn name(self) -> &'static str {
                match self { $(Op::$variant => $name),* }
            }

            #[inline]
            pub fn operand_kind(self) -> OperandKind {
                match self { $(Op::$variant => OperandKind::$operand),* }
            }
        }
    };
}

opcodes! {
    Nop = 0x00, "nop", None;
    Break = 0x01, "break", None;
    Ldarg0 = 0x02, "ldarg.0", None;
    Ldarg1 = 0x03, "ldarg.1", None;
    Ldarg2 = 0x04, "ldarg.2", None;
    Ldarg3 = 0x05, "ldarg.3", None;
    Ldloc0 = 0x06, "ldloc.0", None;
    Ldloc1 = 0x07, "ldloc.1", None;
    Ldloc2 = 0x08, "ldloc.2", None;
    Ldloc3 = 0x09, "ldloc.3", None;
    Stloc0 = 0x0a, "stloc.0", None;
    Stloc1 = 0x0b, "stloc.1", None;
    Stloc2 = 0x0c, "stloc.2", None;
    Stloc3 = 0x0d, "stloc.3", None;
    LdargS = 0x0e, "ldarg.s", ShortArg;
    LdargaS = 0x0f, "ldarga.s", ShortArg;
    StargS = 0x10, "starg.s", ShortArg;
    LdlocS = 0x11, "ldloc.s", ShortLocal;
    LdlocaS = 0x12, "ldloca.s", ShortLocal;
    StlocS = 0x13, "stloc.s", ShortLocal;
    Ldnull = 0x14, "ldnull", None;
    LdcI4M1 = 0x15, "ldc.i4.m1", None;
    LdcI4_0 = 0x16, "ldc.i4.0", None;
    LdcI4_1 = 0x17, "ldc.i4.1", None;
    LdcI4_2 = 0x18, "ldc.i4.2", None;
    LdcI4_3 = 0x19, "ldc.i4.3", None;
    LdcI4_4 = 0x1a, "ldc.i4.4", None;
    LdcI4_5 = 0x1b, "ldc.i4.5", None;
    LdcI4_6 = 0x1c, "ldc.i4.6", None;
    LdcI4_7 = 0x1d, "ldc.i4.7", None;
    LdcI4_8 = 0x1e, "ldc.i4.8", None;
    LdcI4S = 0x1f, "ldc.i4.s", I8;
    LdcI4 = 0x20, "ldc.i4", I32;
    LdcI8 = 0x21, "ldc.i8", I64;
    LdcR4 = 0x22, "ldc.r4", F32;
    LdcR8 = 0x23, "ldc.r8", F64;
    Dup = 0x25, "dup", None;
    Pop = 0x26, "pop", None;
    Jmp = 0x27, "jmp", Method;
    Call = 0x28, "call", Method;
    Calli = 0x29, "calli", Signature;
    Ret = 0x2a, "ret", None;
    BrS = 0x2b, "br.s", ShortTarget;
    BrfalseS = 0x2c, "brfalse.s", ShortTarget;
    BrtrueS = 0x2d, "brtrue.s", ShortTarget;
    BeqS = 0x2e, "beq.s", ShortTarget;
    BgeS = 0x2f, "bge.s", ShortTarget;
    BgtS = 0x30, "bgt.s", ShortTarget;
    BleS = 0x31, "ble.s", ShortTarget;
    BltS = 0x32, "blt.s", ShortTarget;
    BneUnS = 0x33, "bne.un.s", ShortTarget;
    BgeUnS = 0x34, "bge.un.s", ShortTarget;
    BgtUnS = 0x35, "bgt.un.s", ShortTarget;
    BleUnS = 0x36, "ble.un.s", ShortTarget;
    BltUnS = 0x37, "blt.un.s", ShortTarget;
    Br = 0x38, "br", Target;
    Brfalse = 0x39, "brfalse", Target;
    Brtrue = 0x3a, "brtrue", Target;
    Beq = 0x3b, "beq", Target;
    Bge = 0x3c, "bge", Target;
    Bgt = 0x3d, "bgt", Target;
    Ble = 0x3e, "ble", Target;
    Blt = 0x3f, "blt", Target;
    BneUn = 0x40, "bne.un", Target;
    BgeUn = 0x41, "bge.un", Target;
    BgtUn = 0x42, "bgt.un", Target;
    BleUn = 0x43, "ble.un", Target;
    BltUn = 0x44, "blt.un", Target;
    Switch = 0x45, "switch", Switch;
    LdindI1 = 0x46, "ldind.i1", None;
    LdindU1 = 0x47, "ldind.u1", None;
    LdindI2 = 0x48, "ldind.i2", None;
    LdindU2 = 0x49, "ldind.u2", None;
    LdindI4 = 0x4a, "ldind.i4", None;
    LdindU4 = 0x4b, "ldind.u4", None;
    LdindI8 = 0x4c, "ldind.i8", None;
    LdindI = 0x4d, "ldind.i", None;
    LdindR4 = 0x4e, "ldind.r4", None;
    LdindR8 = 0x4f, "ldind.r8", None;
    LdindRef = 0x50, "ldind.ref", None;
    StindRef = 0x51, "stind.ref", None;
    StindI1 = 0x52, "stind.i1", None;
    StindI2 = 0x53, "stind.i2", None;
    StindI4 = 0x54, "stind.i4", None;
    StindI8 = 0x55, "stind.i8", None;
    StindR4 = 0x56, "stind.r4", None;
    StindR8 = 0x57, "stind.r8", None;
    Add = 0x58, "add", None;
    Sub = 0x59, "sub", None;
    Mul = 0x5a, "mul", None;
    Div = 0x5b, "div", None;
    DivUn = 0x5c, "div.un", None;
    Rem = 0x5d, "rem", None;
    RemUn = 0x5e, "rem.un", None;
    And = 0x5f, "and", None;
    Or = 0x60, "or", None;
    Xor = 0x61, "xor", None;
    Shl = 0x62, "shl", None;
    Shr = 0x63, "shr", None;
    ShrUn = 0x64, "shr.un", None;
    Neg = 0x65, "neg", None;
    Not = 0x66, "not", None;
    ConvI1 = 0x67, "conv.i1", None;
    ConvI2 = 0x68, "conv.i2", None;
    ConvI4 = 0x69, "conv.i4", None;
    ConvI8 = 0x6a, "conv.i8", None;
    ConvR4 = 0x6b, "conv.r4", None;
    ConvR8 = 0x6c, "conv.r8", None;
    ConvU4 = 0x6d, "conv.u4", None;
    ConvU8 = 0x6e, "conv.u8", None;
    Callvirt = 0x6f, "callvirt", Method;
    Cpobj = 0x70, "cpobj", Type;
    Ldobj = 0x71, "ldobj", Type;
    Ldstr = 0x72, "ldstr", String;
    Newobj = 0x73, "newobj", Method;
    Castclass = 0x74, "castclass", Type;
    Isinst = 0x75, "isinst", Type;
    ConvRUn = 0x76, "conv.r.un", None;
    Unbox = 0x79, "unbox", Type;
    Throw = 0x7a, "throw", None;
    Ldfld = 0x7b, "ldfld", Field;
    Ldflda = 0x7c, "ldflda", Field;
    Stfld = 0x7d, "stfld", Field;
    Ldsfld = 0x7e, "ldsfld", Field;
    Ldsflda = 0x7f, "ldsflda", Field;
    Stsfld = 0x80, "stsfld", Field;
    Stobj = 0x81, "stobj", Type;
    ConvOvfI1Un = 0x82, "conv.ovf.i1.un", None;
    ConvOvfI2Un = 0x83, "conv.ovf.i2.un", None;
    ConvOvfI4Un = 0x84, "conv.ovf.i4.un", None;
    ConvOvfI8Un = 0x85, "conv.ovf.i8.un", None;
    ConvOvfU1Un = 0x86, "conv.ovf.u1.un", None;
    ConvOvfU2Un = 0x87, "conv.ovf.u2.un", None;
    ConvOvfU4Un = 0x88, "conv.ovf.u4.un", None;
    ConvOvfU8Un = 0x89, "conv.ovf.u8.un", None;
    ConvOvfIUn = 0x8a, "conv.ovf.i.un", None;
    ConvOvfUUn = 0x8b, "conv.ovf.u.un", None;
    Box = 0x8c, "box", Type;
    Newarr = 0x8d, "newarr", Type;
    Ldlen = 0x8e, "ldlen", None;
    Ldelema = 0x8f, "ldelema", Type;
    LdelemI1 = 0x90, "ldelem.i1", None;
    LdelemU1 = 0x91, "ldelem.u1", None;
    LdelemI2 = 0x92, "ldelem.i2", None;
    LdelemU2 = 0x93, "ldelem.u2", None;
    LdelemI4 = 0x94, "ldelem.i4", None;
    LdelemU4 = 0x95, "ldelem.u4", None;
    LdelemI8 = 0x96, "ldelem.i8", None;
    LdelemI = 0x97, "ldelem.i", None;
    LdelemR4 = 0x98, "ldelem.r4", None;
    LdelemR8 = 0x99, "ldelem.r8", None;
    LdelemRef = 0x9a, "ldelem.ref", None;
    StelemI = 0x9b, "stelem.i", None;
    StelemI1 = 0x9c, "stelem.i1", None;
    StelemI2 = 0x9d, "stelem.i2", None;
    StelemI4 = 0x9e, "stelem.i4", None;
    StelemI8 = 0x9f, "stelem.i8", None;
    StelemR4 = 0xa0, "stelem.r4", None;
    StelemR8 = 0xa1, "stelem.r8", None;
    StelemRef = 0xa2, "stelem.ref", None;
    Ldelem = 0xa3, "ldelem", Type;
    Stelem = 0xa4, "stelem", Type;
    UnboxAny = 0xa5, "unbox.any", Type;
    ConvOvfI1 = 0xb3, "conv.ovf.i1", None;
    ConvOvfU1 = 0xb4, "conv.ovf.u1", None;
    ConvOvfI2 = 0xb5, "conv.ovf.i2", None;
    ConvOvfU2 = 0xb6, "conv.ovf.u2", None;
    ConvOvfI4 = 0xb7, "conv.ovf.i4", None;
    ConvOvfU4 = 0xb8, "conv.ovf.u4", None;
    ConvOvfI8 = 0xb9, "conv.ovf.i8", None;
    ConvOvfU8 = 0xba, "conv.ovf.u8", None;
    Refanyval = 0xc2, "refanyval", Type;
    Ckfinite = 0xc3, "ckfinite", None;
    Mkrefany = 0xc6, "mkrefany", Type;
    Ldtoken = 0xd0, "ldtoken", Member;
    ConvU2 = 0xd1, "conv.u2", None;
    ConvU1 = 0xd2, "conv.u1", None;
    ConvI = 0xd3, "conv.i", None;
    ConvOvfI = 0xd4, "conv.ovf.i", None;
    ConvOvfU = 0xd5, "conv.ovf.u", None;
    AddOvf = 0xd6, "add.ovf", None;
    AddOvfUn = 0xd7, "add.ovf.un", None;
    MulOvf = 0xd8, "mul.ovf", None;
    MulOvfUn = 0xd9, "mul.ovf.un", None;
    SubOvf = 0xda, "sub.ovf", None;
    SubOvfUn = 0xdb, "sub.ovf.un", None;
    Endfinally = 0xdc, "endfinally", None;
    Leave = 0xdd, "leave", Target;
    LeaveS = 0xde, "leave.s", ShortTarget;
    StindI = 0xdf, "stind.i", None;
    ConvU = 0xe0, "conv.u", None;
    Arglist = 0xfe00, "arglist", None;
    Ceq = 0xfe01, "ceq", None;
    Cgt = 0xfe02, "cgt", None;
    CgtUn = 0xfe03, "cgt.un", None;
    Clt = 0xfe04, "clt", None;
    CltUn = 0xfe05, "clt.un", None;
    Ldftn = 0xfe06, "ldftn", Method;
    Ldvirtftn = 0xfe07, "ldvirtftn", Method;
    Ldarg = 0xfe09, "ldarg", Arg;
    Ldarga = 0xfe0a, "ldarga", Arg;
    Starg = 0xfe0b, "starg", Arg;
    Ldloc = 0xfe0c, "ldloc", Local;
    Ldloca = 0xfe0d, "ldloca", Local;
    Stloc = 0xfe0e, "stloc", Local;
    Localloc = 0xfe0f, "localloc", None;
    Endfilter = 0xfe11, "endfilter", None;
    Unaligned = 0xfe12, "unaligned.", U8;
    Volatile = 0xfe13, "volatile.", None;
    Tail = 0xfe14, "tail.", None;
    Initobj = 0xfe15, "initobj", Type;
    Constrained = 0xfe16, "constrained.", Type;
    Cpblk = 0xfe17, "cpblk", None;
    Initblk = 0xfe18, "initblk", None;
    No = 0xfe19, "no.", U8;
    Rethrow = 0xfe1a, "rethrow", None;
    Sizeof = 0xfe1c, "sizeof", Type;
    Refanytype = 0xfe1d, "refanytype", None;
    Readonly = 0xfe1e, "readonly.", None;
}
