//! What an instruction takes from the stack and leaves on it, as exactly as is needed to put a constant in its place.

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
    let family = op.name().split('.').next().unwrap_or_default();
    Some(match (op, &operand) {
        (Ldarg, Operand::Variable(number)) => (0, value(body.parameters.get(usize::from(*number))?)),
        (Ldloc, Operand::Variable(number)) => (0, value(body.locals.get(usize::from(*number))?)),
        (Call | Callvirt | Calli, Operand::Member(callee)) => {
            let hidden = usize::from(callee.has_this) + usize::from(op == Calli);
            (callee.parameter_count as usize + hidden, value(&callee.result))
        }
        // Only the loader knows whether this makes an object or a struct.
        (Newobj, Operand::Member(constructor)) => (constructor.parameter_count as usize, Push::One(Kind::Object)),
        (Ldfld | Ldsfld, Operand::Member(field)) => (usize::from(op == Ldfld), value(&field.result)),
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
        _ => match family {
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
