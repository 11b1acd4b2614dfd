//! What an instruction takes from the stack and leaves on it, as exactly as is needed to put a constant in its place.

use super::names;
use crate::asm::disassemble::listing::{Body, Line, Operand};
use crate::metadata::opcodes::{self, Instruction, Op};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Int32,
    Int64,
    Native,
    Float32,
    Float64,
    Object,
    /// A struct, a byref or a generic parameter: there is no constant of these.
    Other,
}

pub enum Push {
    Nothing,
    One(Kind),
    /// A value of the first operand's kind, so many times.
    LikeOperand(usize),
}

impl Kind {
    /// `ty` is as ILAsm spells it.
    pub fn of(ty: &str) -> Kind {
        match ty {
            "bool" | "char" | "int8" | "uint8" | "int16" | "uint16" | "int32" | "uint32" => Kind::Int32,
            "int64" | "uint64" => Kind::Int64,
            "native int" | "native uint" => Kind::Native,
            "float32" => Kind::Float32,
            "float64" => Kind::Float64,
            "string" | "object" => Kind::Object,
            _ if ty.ends_with('*') => Kind::Native,
            _ if ty.ends_with(']') || (ty.starts_with("class ") && !ty.ends_with('&')) => Kind::Object,
            _ => Kind::Other,
        }
    }

    /// The kind that a name such as `conv.ovf.u8.un` or `ldelem.ref` gives.
    fn in_name(op: Op) -> Kind {
        match op.name().trim_end_matches(".un").rsplit('.').next().unwrap_or_default() {
            "i8" | "u8" => Kind::Int64,
            "i" | "u" => Kind::Native,
            "r4" => Kind::Float32,
            "r8" | "r" => Kind::Float64,
            "ref" => Kind::Object,
            _ => Kind::Int32,
        }
    }
}

/// The instruction without its abbreviation: `ldloc.2` as `ldloc 2`, `br.s` as `br`.
pub fn long_form(op: Op, operand: &Operand) -> (Op, Operand) {
    let long = Instruction { offset: 0, next: 0, op, operand: opcodes::Operand::None }.long_form();
    match long.operand {
        opcodes::Operand::Var(number) => (long.op, Operand::Variable(number)),
        opcodes::Operand::I32(number) => (long.op, Operand::Integer(number.into())),
        _ => (long.op, operand.clone()),
    }
}

/// The `ldind` of `ldind.i4`.
pub fn family(line: &Line) -> &'static str {
    let Line::Instruction(op, _) = line else { return "" };
    op.name().split('.').next().unwrap_or_default()
}

/// Whether the line can neither throw nor touch anything but the stack, and read a variable.
pub fn is_pure(line: &Line) -> bool {
    const PURE: &str = "ldc ldnull ldstr ldloc ldloca ldarg ldarga dup pop nop add sub mul and or xor shl shr neg not conv ceq cgt clt";
    let Line::Instruction(op, _) = line else { return true };
    PURE.split(' ').any(|pure| pure == family(line)) && !op.name().contains(".ovf")
}

pub struct Access {
    /// Whether it is a local, and its number.
    pub variable: (bool, u16),
    pub is_load: bool,
    /// In its long form.
    pub op: Op,
}

pub fn variable(line: &Line) -> Option<Access> {
    let Line::Instruction(op, operand @ (Operand::None | Operand::Variable(_))) = line else { return None };
    let (op, Operand::Variable(number)) = long_form(*op, operand) else { return None };
    let is_local = matches!(op, Op::Ldloc | Op::Ldloca | Op::Stloc);
    Some(Access { variable: (is_local, number), is_load: matches!(op, Op::Ldloc | Op::Ldarg), op })
}

pub fn local_access(line: &Line) -> Option<(Op, u16)> {
    variable(line).filter(|access| access.variable.0).map(|access| (access.op, access.variable.1))
}

/// The type of what the line pushes, where the line states it.
pub fn stated_type(line: &Line, body: &Body) -> Option<String> {
    let Line::Instruction(op, operand) = line else { return None };
    match long_form(*op, operand) {
        (Op::Ldarg, Operand::Variable(number)) => body.parameters.get(usize::from(number)).cloned(),
        (Op::Ldloc, Operand::Variable(number)) => body.locals.get(usize::from(number)).cloned(),
        (Op::Call | Op::Callvirt | Op::Calli | Op::Ldfld | Op::Ldsfld, Operand::Member(member)) => {
            Some(names::result_of(&member))
        }
        (Op::Newobj, Operand::Member(constructor)) => Some(constructor.owner),
        (Op::Ldobj | Op::UnboxAny | Op::Ldelem | Op::Castclass | Op::Isinst, Operand::Text(ty)) => Some(ty),
        _ => None,
    }
}

pub fn is_prefix(line: &Line) -> bool {
    matches!(line, Line::Instruction(op, _) if op.name().ends_with('.'))
}

pub fn falls_through(line: &Line) -> bool {
    use Op::*;
    !matches!(
        line,
        Line::Instruction(Br | BrS | Leave | LeaveS | Ret | Throw | Rethrow | Endfinally | Endfilter | Jmp, _)
    )
}

/// How many values the line pops, and what it pushes. `None` if it is no valid instruction.
pub fn of(line: &Line, body: &Body) -> Option<(usize, Push)> {
    use Op::*;
    let (op, operand) = match line {
        Line::Label(_) => return Some((0, Push::Nothing)),
        Line::Instruction(op, operand) => long_form(*op, operand),
        Line::Bytes(_) => return None,
    };
    let value = |ty: &str| if is_void(ty) { Push::Nothing } else { Push::One(Kind::of(ty)) };
    Some(match (op, &operand) {
        (Ldarg, Operand::Variable(number)) => (0, value(body.parameters.get(usize::from(*number))?)),
        (Ldloc, Operand::Variable(number)) => (0, value(body.locals.get(usize::from(*number))?)),
        (Call | Callvirt | Calli, Operand::Member(callee)) => {
            let hidden = usize::from(callee.has_this) + usize::from(op == Calli);
            (callee.parameters.len() + hidden, value(&names::result_of(callee)))
        }
        // Unless the class is generic, only the loader knows whether this makes an object or a struct.
        (Newobj, Operand::Member(constructor)) => {
            let is_struct = constructor.owner.starts_with("valuetype ") && constructor.owner.ends_with('>');
            (constructor.parameters.len(), Push::One(if is_struct { Kind::Other } else { Kind::Object }))
        }
        (Ldfld | Ldsfld, Operand::Member(field)) => (usize::from(op == Ldfld), value(&names::result_of(field))),
        (Ldobj | UnboxAny | Ldelem, Operand::Text(ty)) => (1 + usize::from(op == Ldelem), value(ty)),
        (Ret, _) => (usize::from(!is_void(&body.result)), Push::Nothing),
        (Dup, _) => (1, Push::LikeOperand(2)),
        (Neg | Not | Ckfinite, _) => (1, Push::LikeOperand(1)),
        (Ldnull | Ldstr, _) => (0, Push::One(Kind::Object)),
        (Sizeof, _) => (0, Push::One(Kind::Int32)),
        (Ldftn, _) => (0, Push::One(Kind::Native)),
        (Ldarga | Ldloca | Ldsflda | Ldtoken | Arglist, _) => (0, Push::One(Kind::Other)),
        (Box | Newarr | Castclass | Isinst, _) => (1, Push::One(Kind::Object)),
        (Ldlen | Ldvirtftn | Localloc, _) => (1, Push::One(Kind::Native)),
        (Ldflda | Unbox | Mkrefany | Refanyval | Refanytype, _) => (1, Push::One(Kind::Other)),
        (Ldelema, _) => (2, Push::One(Kind::Other)),
        (Starg | Stloc | Stsfld | Pop | Brtrue | Brfalse | Switch | Throw | Endfilter | Initobj, _) => {
            (1, Push::Nothing)
        }
        (Cpblk | Initblk, _) => (3, Push::Nothing),
        _ => match family(line) {
            "ldc" => (0, Push::One(Kind::in_name(op))),
            "conv" | "ldind" => (1, Push::One(Kind::in_name(op))),
            "ldelem" => (2, Push::One(Kind::in_name(op))),
            "ceq" | "cgt" | "clt" => (2, Push::One(Kind::Int32)),
            "add" | "sub" | "mul" | "div" | "rem" | "and" | "or" | "xor" | "shl" | "shr" => (2, Push::LikeOperand(1)),
            "beq" | "bne" | "bge" | "bgt" | "ble" | "blt" | "stind" | "stfld" | "stobj" | "cpobj" => (2, Push::Nothing),
            "stelem" => (3, Push::Nothing),
            _ => (0, Push::Nothing),
        },
    })
}

pub fn is_void(ty: &str) -> bool {
    ty == "void" || (ty.starts_with("void mod") && ty.ends_with(')'))
}
