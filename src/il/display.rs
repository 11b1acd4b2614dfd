//! Register code as text, for dumps.

use std::fmt::{self, Display, Formatter};

use super::code::*;

struct List<'a, T>(&'a [T]);

impl<T: Display> Display for List<'_, T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(n, item)| write!(f, "{}{item}", if n == 0 { "" } else { ", " }))
    }
}

/// Shows each variant as its name in kebab case.
macro_rules! display_by_name {
    ($($name:ty),*) => {$(
        impl Display for $name {
            fn fmt(&self, f: &mut Formatter) -> fmt::Result {
                format!("{self:?}").char_indices().try_for_each(|(n, letter)| {
                    let hyphen = if n > 0 && letter.is_ascii_uppercase() { "-" } else { "" };
                    write!(f, "{hyphen}{}", letter.to_ascii_lowercase())
                })
            }
        }
    )*};
}
display_by_name!(Kind, Access, Cond, Unary, Binary, Fault, TypeCheck);

impl Display for Operand {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match *self {
            Operand::Reg(reg) => write!(f, "{reg}"),
            Operand::Const(Kind::F32, bits) => write!(f, "{:?}f", f32::from_bits(bits as u32)),
            Operand::Const(Kind::F64, bits) => write!(f, "{:?}", f64::from_bits(bits as u64)),
            Operand::Const(Kind::Ref, 0) => f.write_str("null"),
            Operand::Const(Kind::I32, bits) => write!(f, "{bits}"),
            Operand::Const(_, bits) => write!(f, "{bits}L"),
        }
    }
}

impl Display for Address {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self.base {
            Base::Slot(slot) => write!(f, "[{slot}"),
            Base::Static(field) => write!(f, "[static {}::{}", field.owner(), field.name()),
            Base::Object(reg) => write!(f, "[object {reg}"),
            Base::Array(reg) => write!(f, "[array {reg}"),
            Base::Shape(reg) => write!(f, "[shape {reg}"),
            Base::Pointer(reg) => write!(f, "[pointer {reg}"),
            Base::Unchecked(reg) => write!(f, "[{reg}"),
        }?;
        if let Some((index, stride)) = self.index {
            write!(f, " + {index} * {stride}")?;
        }
        if self.offset != 0 {
            write!(f, " + {}", self.offset)?;
        }
        f.write_str("]")
    }
}

impl Display for Symbol {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Symbol::String(units) => write!(f, "{:?}", String::from_utf16_lossy(units)),
            Symbol::TypeObject(ty) => write!(f, "typeof {ty}"),
            Symbol::TypeHandle(ty) => write!(f, "handle {ty}"),
            Symbol::MethodHandle(method) => write!(f, "handle {method}"),
            Symbol::FieldHandle(field) => write!(f, "handle {}::{}", field.owner(), field.name()),
            Symbol::Function(method) => write!(f, "function {method}"),
            Symbol::TailCallArea => f.write_str("tail-call-area"),
        }
    }
}

impl Display for Test {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.left, self.cond, self.right)
    }
}

impl Display for Call {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self.callee {
            Callee::Direct(method) => write!(f, "{method}"),
            Callee::Virtual(method) => write!(f, "virtual {method}"),
            Callee::Delegate => f.write_str("delegate"),
            Callee::Pointer(reg) => write!(f, "pointer {reg}"),
        }?;
        write!(f, " ({})", List(&self.args))
    }
}

impl Display for Input {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Input::Scalar(operand) => write!(f, "{operand}"),
            Input::Slot(_, place) => write!(f, "{place}"),
            Input::Constant(access, words) => write!(f, "{:x?}", &words[..access.size().div_ceil(8) as usize]),
        }
    }
}

impl Display for Op {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let mut defs = Vec::new();
        self.for_each_def(|reg| defs.push(reg));
        if !defs.is_empty() {
            write!(f, "{} = ", List(&defs))?;
        }
        match self {
            Op::Move { src, .. } => write!(f, "{src}"),
            Op::Symbol { symbol, .. } => write!(f, "{symbol}"),
            Op::Unary { op, src, .. } => write!(f, "{op} {src}"),
            Op::Binary { op, left, right, .. } => write!(f, "{op} {left}, {right}"),
            Op::Compare { test, .. } => write!(f, "{test}"),
            Op::Row { operation, inputs, output: Output::Slot(_, slot) } => {
                write!(f, "[{slot}] = {operation} {}", List(inputs))
            }
            Op::Row { operation, inputs, .. } => write!(f, "{operation} {}", List(inputs)),
            Op::Check { test, fault } => write!(f, "check {test} else {fault}"),
            Op::Load { access, from, .. } => write!(f, "load.{access} {from}"),
            Op::Store { to, access, src } => write!(f, "store.{access} {to}, {src}"),
            Op::AddressOf { address, .. } => write!(f, "address-of {address}"),
            Op::Copy { to, from, ty } => write!(f, "copy {to}, {from}, {ty}"),
            Op::Zero { to, size } => write!(f, "zero {to}, {size}"),
            Op::LocalAlloc { size, .. } => write!(f, "local-alloc {size}"),
            Op::NewObject { ty, .. } => write!(f, "new {ty}"),
            Op::NewArray { ty, length, .. } => write!(f, "new {ty}, {length}"),
            Op::IsInstance { object, ty, .. } => write!(f, "is-instance {object}, {ty}"),
            Op::CheckType { object, check, ty } => write!(f, "check-{check} {object}, {ty}"),
            Op::CheckElement { array, value } => write!(f, "check-element {array}, {value}"),
            Op::InitClass(ty) => write!(f, "init-class {ty}"),
            Op::VirtualFunction { object, method, .. } => write!(f, "virtual-function {object}, {method}"),
            Op::Fence => write!(f, "fence"),
            Op::KeepAlive(reg) => write!(f, "keep-alive {reg}"),
            Op::Call { call, .. } => write!(f, "call {call}"),
            Op::Catch { .. } => f.write_str("catch"),
        }
    }
}

impl Display for Exit {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Exit::Jump(target) => write!(f, "jump {target}"),
            Exit::Branch { test, then, otherwise } => write!(f, "if {test} then {then} else {otherwise}"),
            Exit::Switch { index, cases, default } => write!(f, "switch {index} ({}) else {default}", List(cases)),
            Exit::Return(results) if results.is_empty() => f.write_str("return"),
            Exit::Return(results) => write!(f, "return {}", List(results)),
            Exit::TailCall(call) => write!(f, "tail-call {call}"),
            Exit::Throw { exception, rethrow: false } => write!(f, "throw {exception}"),
            Exit::Throw { exception, rethrow: true } => write!(f, "rethrow {exception}"),
            Exit::Resume { exception, declined } => write!(f, "resume {exception}, {declined}"),
        }
    }
}

impl Display for Body {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let regs: Vec<_> = self.regs.iter().map(|(reg, kind)| format!("{reg}: {kind}")).collect();
        let (params, others) = regs.split_at(self.params);
        writeln!(f, "({}) -> ({}), frame of {} bytes", List(params), List(&self.results), self.frame_size)?;
        if !others.is_empty() {
            writeln!(f, "; {}", List(others))?;
        }
        for (slot, data) in &self.slots {
            let shared = if self.filter_slot == Some(slot) { ", shared with filters" } else { "" };
            writeln!(f, "; {slot}: {} bytes{shared}", data.size)?;
        }
        for Variable { name, ty, home, .. } in &self.variables {
            match home {
                Home::Reg(reg) => writeln!(f, "; {name}: {ty} in {reg}"),
                Home::Slot(slot) => writeln!(f, "; {name}: {ty} in {slot}"),
            }?;
        }
        let mut patchpoints = self.patchpoints.iter().peekable();
        for (id, block) in &self.blocks {
            write!(f, "{id}:")?;
            if let Some(handler) = block.handler {
                write!(f, " on failure {handler}")?;
            }
            if patchpoints.next_if(|patchpoint| patchpoint.block == id).is_some() {
                f.write_str(" patchpoint")?;
            }
            writeln!(f)?;
            for inst in &block.insts {
                writeln!(f, "  IL_{:04x}  {}", inst.offset, inst.op)?;
            }
            writeln!(f, "  IL_{:04x}  {}", block.exit_offset, block.exit)?;
        }
        for Clause { try_range, kind } in &self.clauses {
            if let ClauseKind::Filter(filter) = kind {
                write!(f, "filter of IL_{:04x}..IL_{:04x} {filter}", try_range.start, try_range.end)?;
            }
        }
        Ok(())
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Name::This => f.pad("this"),
            Name::Argument(index) => f.pad(&format!("arg{index}")),
            Name::Local(index) => f.pad(&format!("loc{index}")),
        }
    }
}
