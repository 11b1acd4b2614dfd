//! Writes the IR. The text holds no addresses of the host, so dumps repeat.

use std::collections::BTreeSet;
use std::fmt::{Display, Write};

use crate::jit::ir::*;

impl Function {
    pub fn print(&self, blocks: &[Block]) -> String {
        blocks.iter().fold(self.declarations(blocks), |text, &block| text + &self.print_block(block))
    }

    /// The method, its results, and the slots and constant objects that the blocks mention.
    fn declarations(&self, blocks: &[Block]) -> String {
        let mut text = format!("method {}\nresults ({})\n", quoted(self.method()), types(&self.results));
        let mut mentioned = BTreeSet::new();
        for &block in blocks {
            let mut mention = |arg: Value| mentioned.extend(self[arg].is_placeless().then_some(arg));
            self[block].insts.iter().for_each(|&inst| self[inst].each_arg(&mut mention));
            self[block].each_exit_arg(mention);
        }
        let slots = mentioned.iter().filter_map(|&value| self.as_slot(value));
        for slot in BTreeSet::from_iter(slots) {
            let pinned = if self.pins.contains(&slot) { " pinned" } else { "" };
            let filtered = if self.filter_slot == Some(slot) { " filtered" } else { "" };
            let _ = writeln!(text, "{slot}: {}{pinned}{filtered}", self.slots[slot]);
        }
        let objects = mentioned.iter().filter_map(|&value| Some((self.name(value), quoted(self.exact_class(value)?))));
        BTreeSet::from_iter(objects).iter().for_each(|(name, class)| _ = writeln!(text, "object {name} {class}"));
        text
    }

    pub fn print_block(&self, block: Block) -> String {
        let data = &self[block];
        let params: Vec<_> = data.params.iter().map(|&param| format!("{param}: {}", lower(self.ty(param)))).collect();
        let params = if params.is_empty() { String::new() } else { format!("({})", params.join(", ")) };
        let mut text = format!("{block}{params}:  weight {}\n", significant(data.weight));
        for &inst in &data.insts {
            let _ = match self.ty(inst) {
                Ty::Void => writeln!(text, "    {}", self.print_op(inst)),
                ty => writeln!(text, "    {inst}: {} = {}", lower(ty), self.print_op(inst)),
            };
        }
        let exit = match &data.exit {
            Exit::Jump => "jump".into(),
            Exit::Branch(test) => format!("branch {}", self.test(test)),
            Exit::Switch(index, table) => {
                format!(
                    "switch {} ({})",
                    self.name(*index),
                    Vec::from_iter(table.iter().map(u32::to_string)).join(", ")
                )
            }
            Exit::Try => "try".into(),
            Exit::Return(values) => format!("return {}", self.names(values)),
            Exit::TailCall(call) => format!("tail_{}", self.call(call, 0)),
            Exit::Fail => "fail".into(),
            Exit::Unreachable => "unreachable".into(),
        };
        text += "    ";
        text += exit.trim_end();
        for (index, edge) in data.edges.iter().enumerate() {
            let _ = write!(text, "{} {}", if index == 0 { " ->" } else { "," }, edge.to);
            if !edge.args.is_empty() {
                let _ = write!(text, "({})", self.names(&edge.args));
            }
            if data.edges.len() > 1 {
                let _ = write!(text, " [{}]", significant(edge.likelihood));
            }
        }
        text + "\n"
    }

    pub fn print_op(&self, inst: Value) -> String {
        match &self[inst] {
            Op::Const(_) | Op::SlotAddress(_) | Op::Param => self.name(inst),
            Op::Alias(value) => self.name(*value),
            Op::Unary(op, value) => format!("{} {}", lower(op), self.name(*value)),
            Op::Binary(op, a, b) => format!("{} {}", lower(op), self.names(&[*a, *b])),
            Op::Compare(test) => self.test(test),
            Op::Select(test, a, b) => format!("select {} ? {} : {}", self.test(test), self.name(*a), self.name(*b)),
            Op::Check(test, fault) => format!("check.{} {}", lower(fault), self.test(test)),
            Op::Lea(at) => format!("lea {}", self.address(at)),
            Op::Load(access, at) => format!("load.{} {}", lower(access), self.address(at)),
            Op::LoadEarly(access, at) => format!("load_early.{} {}", lower(access), self.address(at)),
            Op::Store { access, to, value, barrier } => {
                format!("store.{} {}, {}{}", lower(access), self.address(to), self.name(*value), marks(*barrier))
            }
            Op::Copy { to, from, size, barrier } => {
                format!("copy {}, {}, {size}{}", self.address(to), self.address(from), marks(*barrier))
            }
            Op::Zero { to, size } => format!("zero {}, {size}", self.address(to)),
            Op::Call(call) => self.call(call, 1),
            Op::Result(call, index) => format!("result {call}, {index}"),
            Op::NewObject(ty) => format!("new_object {}", quoted(ty)),
            Op::LocalAlloc(size) => format!("local_alloc {}", self.name(*size)),
            Op::Fence => "fence".to_owned(),
            Op::KeepAlive(object) => format!("keep_alive {}", self.name(*object)),
            Op::Row(operation, args) => format!("row {operation} ({})", self.names(args)),
            Op::NewArray(ty, length) => format!("new_array {}, {}", quoted(ty), self.name(*length)),
            Op::HandleIs(handle, ty) => format!("handle_is {}, {}", self.name(*handle), quoted(ty)),
            Op::CheckType { check, object, handle, ty } => {
                format!("check.{} {}, {}", lower(check), self.names(&[*object, *handle]), quoted(ty))
            }
            Op::CheckElement(array, value) => format!("check.element {}", self.names(&[*array, *value])),
            Op::InitClass(ty) => format!("init_class {}", quoted(ty)),
        }
    }

    fn name(&self, value: Value) -> String {
        match (&self[value], self.ty(value)) {
            (_, ty @ (Ty::V128 | Ty::V256)) if let Some(words) = self.words(value) => words[..ty.bits() as usize / 64]
                .iter()
                .fold("words".to_owned(), |text, word| format!("{text}.{word:x}")),
            (&Op::Const(bits), Ty::F32) if f32::from_bits(bits as u32).is_nan() => format!("nanf.{bits:x}"),
            (&Op::Const(bits), Ty::F64) if f64::from_bits(bits as u64).is_nan() => format!("nan.{bits:x}"),
            (&Op::Const(bits), Ty::F32) => format!("{:?}f", f32::from_bits(bits as u32)),
            (&Op::Const(bits), Ty::F64) => format!("{:?}", f64::from_bits(bits as u64)),
            (Op::Const(0), Ty::Ref) => "null".into(),
            (&Op::Const(bits), ty) => {
                let digits = if bits > 0xff_ffff { format!("{bits:#x}") } else { bits.to_string() };
                digits + [(Ty::I64, "L"), (Ty::Ref, "R")].iter().find(|suffix| suffix.0 == ty).map_or("", |it| it.1)
            }
            (Op::SlotAddress(slot), _) => slot.to_string(),
            _ => value.to_string(),
        }
    }

    fn names(&self, values: &[Value]) -> String {
        values.iter().map(|&value| self.name(value)).collect::<Vec<_>>().join(", ")
    }

    fn test(&self, test: &Test) -> String {
        format!("{} {}", lower(test.cond), self.names(&[test.left, test.right]))
    }

    fn address(&self, at: &Address) -> String {
        let index = at.index.map(|index| format!(" + {} * {}", self.name(index), at.scale)).unwrap_or_default();
        let offset = if at.offset == 0 { String::new() } else { format!(" + {}", at.offset) };
        format!("{}[{}{index}{offset}]", lower(at.region), self.name(at.base))
    }

    /// So many results need not be listed.
    fn call(&self, call: &Call, implied_results: usize) -> String {
        let callee = match call.callee {
            Callee::Method(method) => quoted(method),
            Callee::Itself => "itself".into(),
            Callee::Virtual(method, handle) => format!("virtual {} by {}", quoted(method), self.name(handle)),
            Callee::Pointer(code) => format!("through {}", self.name(code)),
            Callee::Helper(_, name) => format!("helper {}", quoted(name)),
            Callee::Leaf { name, pure, .. } => format!("{} {}", if pure { "pure" } else { "leaf" }, quoted(name)),
        };
        let mut text = format!("call {callee} ({})", self.names(&call.args));
        if call.results.len() > implied_results {
            let _ = write!(text, " results ({})", types(&call.results));
        }
        if let Some(site) = call.profile_site {
            let _ = write!(text, " site {site}");
        }
        text + if call.can_fail || matches!(call.callee, Callee::Leaf { .. }) { "" } else { " never_fails" }
    }
}

fn quoted(name: impl Display) -> String {
    serde_json::Value::from(name.to_string()).to_string()
}

fn types(types: &[Ty]) -> String {
    Vec::from_iter(types.iter().map(lower)).join(", ")
}

/// `IndexOutOfRange` as `index_out_of_range`.
fn lower(name: impl std::fmt::Debug) -> String {
    let mut text = String::new();
    for letter in format!("{name:?}").chars() {
        if letter.is_ascii_uppercase() && text.ends_with(|last: char| last.is_ascii_lowercase()) {
            text.push('_');
        }
        text.push(letter.to_ascii_lowercase());
    }
    text
}

fn marks(barrier: Barrier) -> &'static str {
    match barrier {
        Barrier::None => "",
        Barrier::Heap => " with barrier",
        Barrier::Checked => " with checked barrier",
    }
}

/// About four digits, without trailing zeros.
fn significant(number: f64) -> String {
    if number != 0.0 && !(1e-4..1e9).contains(&number) {
        return format!("{number:.2e}");
    }
    let text = if number < 10.0 { format!("{number:.4}") } else { format!("{number:.1}") };
    text.trim_end_matches('0').trim_end_matches('.').into()
}
