//! Names for the addresses that instructions hold.

use iced_x86::{Instruction, MemorySize, OpKind, SymbolResolver, SymbolResult};
use rustc_hash::FxHashMap;

use crate::abi::code::Cause;
use crate::abi::{TypeHandle, map};
use crate::jit::ir::Function;
use crate::jit::x64::constants;
use crate::jit::x64::emit::{Emitted, Notes};
use crate::jit::x64::instructions::Target;
use crate::runtime;
use crate::types::{MIRROR_SIZE, core};

/// What RyuJIT prints in place of an address.
const HIDDEN: &str = "0xD1FFAB1E";
/// What is hidden should not depend on how much data there is so far.
const LIKELY_DATA: u32 = 16 << 20;

pub struct Names {
    /// Labels and tables.
    places: FxHashMap<u64, String>,
    /// By the address at which the call ends.
    callees: FxHashMap<u64, String>,
    constants: FxHashMap<u64, [u64; 4]>,
    is_diffable: bool,
}

impl Names {
    pub fn new(
        func: &Function,
        notes: &Notes,
        labels: &FxHashMap<u32, String>,
        start: u32,
        is_diffable: bool,
    ) -> Names {
        let address = |offset: u32| u64::from(start + offset);
        let tables =
            notes.tables.iter().enumerate().map(|(number, table)| (address(table.0), format!("RWD{number:02}")));
        let callee = |&(end, target)| match target {
            Target::Method(method) => Some((address(end), method.full_name())),
            Target::Itself => Some((address(end), func.method().full_name())),
            Target::Code(_, name) | Target::Far(_, name) => Some((address(end), name.into())),
            Target::Vtable(..) | Target::Cache(_) | Target::Register => None,
        };
        Names {
            places: labels.iter().map(|(&offset, label)| (address(offset), label.clone())).chain(tables).collect(),
            callees: notes.calls.iter().filter_map(callee).collect(),
            constants: constants::by_address(),
            is_diffable,
        }
    }

    fn name(&self, inst: &Instruction, is_memory: bool, address: u64) -> Option<String> {
        if let Some(name) = self.callees.get(&inst.next_ip()).or(self.places.get(&address)) {
            return Some(name.clone());
        }
        if let Some(&words) = self.constants.get(&address).filter(|_| is_memory) {
            return Some(format!("const({})", self.constant(words, inst.memory_size())));
        }
        if let Some(name) = u32::try_from(address).ok().filter(|_| is_memory).and_then(variable_of_runtime) {
            return Some(name);
        }
        self.describe(address, is_memory)
    }

    /// An immediate may only look like an address, so one that has no name is left as it is, unless data may lie there.
    fn describe(&self, address: u64, is_memory: bool) -> Option<String> {
        let is_low = (u64::from(map::DATA)..u64::from(map::CODE + map::CODE_SIZE)).contains(&address);
        let name = runtime::describe(address).or_else(|| array_header(address)).or_else(|| in_mirror(address));
        let is_data = address < u64::from(map::DATA + LIKELY_DATA) || map::is_allocated(address as usize, 1);
        let is_address = is_low && (is_memory || is_data);
        name.or_else(|| (self.is_diffable && is_address).then(|| HIDDEN.into()))
    }

    fn constant(&self, words: [u64; 4], size: MemorySize) -> String {
        match size {
            MemorySize::Float64 => format!("{:?}", f64::from_bits(words[0])),
            MemorySize::Float32 => format!("{:?}", f32::from_bits(words[0] as u32)),
            _ if words == [words[0]; 4] => self.describe(words[0], true).unwrap_or_else(|| format!("{:#X}", words[0])),
            _ => words.map(|word| format!("{word:#X}"))[..if words[2..] == [0; 2] { 2 } else { 4 }].join(", "),
        }
    }
}

/// The first word of a new array: its type's handle, and its length.
fn array_header(word: u64) -> Option<String> {
    let ty = TypeHandle::find(word as u32)?.ty;
    ty.is_array().then(|| format!("header({ty}, {})", word >> 32))
}

/// .NET's library knows a type by an address before its handle.
fn in_mirror(address: u64) -> Option<String> {
    let address =
        u32::try_from(address).ok().filter(|_| core().has_mirrors() && map::is_allocated(address as usize, 1))?;
    let (distance, handle) =
        (1..=MIRROR_SIZE).find_map(|distance| Some((distance, TypeHandle::find(address + distance)?)))?;
    let offset = Some(MIRROR_SIZE - distance).filter(|&offset| offset > 0).map(|offset| format!("+{offset:#X}"));
    Some(format!("mirror({}){}", handle.ty, offset.unwrap_or_default()))
}

fn variable_of_runtime(address: u32) -> Option<String> {
    let element = |start: u32, size: usize| {
        address.checked_sub(start).map(|offset| (offset as usize / size, offset as usize % size))
    };
    match address {
        map::CARDS => Some("cards".into()),
        map::EXCEPTION => Some("exception".into()),
        map::DECLINED => Some("declined".into()),
        map::SIDE_TOP => Some("side_top".into()),
        map::OVERFLOW_ARGS..map::TAIL_CALL_AREA => Some(format!("overflow_arg{}", element(map::OVERFLOW_ARGS, 8)?.0)),
        _ => {
            let (class, offset) = element(map::ALLOCATORS, size_of::<map::Allocator>())?;
            (class < map::SIZE_CLASSES)
                .then(|| format!("class{class}.{}", if offset == 0 { "cursor" } else { "limit" }))
        }
    }
}

impl SymbolResolver for Names {
    fn symbol(
        &mut self,
        inst: &Instruction,
        _: u32,
        operand: Option<u32>,
        address: u64,
        _: u32,
    ) -> Option<SymbolResult<'_>> {
        let is_memory = operand.is_some_and(|operand| inst.op_kind(operand) == OpKind::Memory);
        self.name(inst, is_memory, address).map(|name| SymbolResult::with_string(address, name))
    }
}

/// A comment for an instruction whose operands do not tell all.
pub fn remark(code: &Emitted, inst: &Instruction, start: u32) -> String {
    let (offset, end) = (inst.ip32() - start, inst.next_ip32() - start);
    let calls = &code.notes.calls;
    match calls.binary_search_by_key(&end, |call| call.0).map(|index| calls[index].1) {
        Ok(Target::Vtable(method, _)) => format!("  ; {}", method.full_name()),
        Ok(Target::Cache(selector)) => format!("  ; {}", selector.method().full_name()),
        _ if let Ok(index) = code.info.traps.binary_search_by_key(&offset, |trap| trap.fault_offset) => {
            if code.info.traps[index].cause == Cause::Null { "  ; null check" } else { "  ; early load" }.into()
        }
        _ => String::new(),
    }
}
