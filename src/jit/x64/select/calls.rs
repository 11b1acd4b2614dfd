//! Arguments, results, calls and allocation.

use cranelift_entity::EntityRef;
use regalloc2::{Operand, RegClass, VReg};
use smallvec::SmallVec;

use super::{Selector, class};
use crate::abi::{self, TypeHandle, map};
use crate::jit::ir::{Call, Callee, Exit, Ty, Value};
use crate::jit::x64::encoding::{Memory, op};
use crate::jit::x64::instructions::{Condition, Inst, Target};
use crate::jit::x64::registers::{R10, Sequence, int};
use crate::runtime::{self, Helper};
use crate::types::Type;

type Operands = SmallVec<[Operand; 8]>;

/// The places of the arguments that find no register.
fn overflow_area() -> impl Iterator<Item = Memory<VReg>> {
    (map::OVERFLOW_ARGS..).step_by(8).map(Memory::absolute)
}

impl Selector<'_> {
    pub(super) fn receive_arguments(&mut self) {
        let (mut registers, mut overflow) = (Sequence::arguments(), overflow_area());
        let (mut operands, mut narrow, mut in_memory) = (Operands::new(), SmallVec::new(), Vec::new());
        for &param in &self.func[self.func.entry].params {
            match registers.next(class(self.func.ty(param))) {
                Some(register) => self.receive(param, register, &mut operands, &mut narrow),
                None => in_memory.extend(overflow.next().filter(|_| self.is_wanted(param)).map(|from| (param, from))),
            }
        }
        self.push(Inst::Marker, &operands);
        self.widen(&narrow);
        for (param, from) in in_memory {
            let first_new = (self.machine.operands.len(), self.machine.register_count);
            let loaded = self.load(self.func.ty(param).access(), from);
            self.define(param, loaded, first_new);
        }
    }

    /// Adds to `narrow` an `I32` that has yet to be zero-extended: where to, and from where.
    fn receive(
        &mut self,
        value: Value,
        from: regalloc2::PReg,
        operands: &mut Operands,
        narrow: &mut SmallVec<[[VReg; 2]; 4]>,
    ) {
        let info = self.values[value.index()];
        if info.is_widened {
            let received = self.temporary(RegClass::Int);
            operands.push(Operand::reg_fixed_def(received, from));
            narrow.push([info.register, received]);
        } else if self.is_wanted(value) {
            operands.push(Operand::reg_fixed_def(info.register, from));
        }
    }

    fn widen(&mut self, narrow: &[[VReg; 2]]) {
        for &[to, from] in narrow {
            self.spelled_out(op!(mov eax, [rax]), [Some(0), None], 1, &[Operand::reg_def(to), Operand::reg_use(from)]);
        }
    }

    pub(super) fn select_return(&mut self, results: &[Value]) {
        if self.stress.extends_lifetimes() {
            self.keep_entry_values();
        }
        let (mut registers, mut operands) = (Sequence::results(), Operands::new());
        for &result in results {
            let result = self.register(result);
            operands.push(Operand::reg_fixed_use(
                result,
                registers.next(result.class()).expect("results fit in registers"),
            ));
        }
        self.push(Inst::Return, &operands);
    }

    /// A limit keeps the cost linear.
    fn keep_entry_values(&mut self) {
        let entry = &self.func[self.func.entry];
        let insts = &entry.insts[..entry.insts.len() - usize::from(matches!(entry.exit, Exit::Try))];
        let is_scalar = |value: &&Value| !matches!(self.func.ty(**value), Ty::Void | Ty::V128 | Ty::V256);
        for &value in entry.params.iter().chain(insts).filter(is_scalar).take(32).collect::<Vec<_>>() {
            let register = self.own_register(value);
            self.push(Inst::Marker, &[Operand::any_use(register)]);
        }
    }

    fn pass_arguments(&mut self, call: &Call) -> (Target, Operands) {
        let (mut registers, mut overflow) = (Sequence::arguments(), overflow_area());
        let mut in_registers = SmallVec::<[_; 8]>::new();
        for &arg in &call.args {
            let ty = self.func.ty(arg);
            match registers.next(class(ty)) {
                Some(register) => in_registers.push((arg, register)),
                None => self.store(ty.access(), overflow.next().expect("the area has room for every argument"), arg),
            }
        }
        let mut operands: Operands =
            in_registers.iter().map(|&(arg, to)| Operand::reg_fixed_use(self.register(arg), to)).collect();
        if let Callee::Virtual(_, value) | Callee::Pointer(value) = call.callee {
            operands.push(Operand::reg_fixed_use(self.widened(value), int(R10)));
        }
        let target = match call.callee {
            Callee::Method(method) => Target::Method(method),
            Callee::Itself => Target::Itself,
            Callee::Virtual(method, _) => match method.vtable_slot() {
                Some(slot) => Target::Vtable(method, slot),
                None => Target::Cache(abi::selector(method)),
            },
            Callee::Pointer(_) => Target::Register,
            Callee::Helper(address, name) => Target::Code(address, name),
            Callee::Leaf { address, name, .. } => Target::Far(address, name),
        };
        (target, operands)
    }

    pub(super) fn has_wanted_results(&self, inst: Value) -> bool {
        !self.results.is_empty()
            && (1..abi::thunks::RESULTS as u8).any(|index| self.results.contains_key(&(inst, index)))
    }

    pub(super) fn select_call(&mut self, inst: Value, call: &Call) {
        let (target, mut operands) = self.pass_arguments(call);
        let (mut registers, mut narrow) = (Sequence::results(), SmallVec::new());
        for (index, &ty) in (0..).zip(&call.results) {
            let register = registers.next(class(ty)).expect("results fit in registers");
            if let Some(result) = if index == 0 { Some(inst) } else { self.results.remove(&(inst, index)) } {
                self.receive(result, register, &mut operands, &mut narrow);
            }
        }
        let site = Some(self.site).filter(|_| !matches!(call.callee, Callee::Leaf { .. }));
        self.push(Inst::Call { target, site, preserves: false }, &operands);
        if call.can_fail {
            self.fail_if_carry();
        }
        self.widen(&narrow);
    }

    pub(super) fn tail_call(&mut self, call: &Call) {
        assert!(!matches!(call.callee, Callee::Leaf { .. }), "a C function would leave anything in the carry flag");
        let (target, operands) = self.pass_arguments(call);
        self.push(Inst::TailCall(target), &operands);
    }

    /// For a few arguments, and at most one result.
    fn call_code(&mut self, target: Target, can_fail: bool, args: &[VReg], result: Option<VReg>) {
        let (mut arguments, mut results) = (Sequence::arguments(), Sequence::results());
        let uses = args.iter().filter_map(|&arg| Some(Operand::reg_fixed_use(arg, arguments.next(arg.class())?)));
        let result = result.and_then(|result| Some(Operand::reg_fixed_def(result, results.next(result.class())?)));
        let operands: Operands = uses.chain(result).collect();
        self.push(Inst::Call { target, site: can_fail.then_some(self.site), preserves: false }, &operands);
        if can_fail {
            self.fail_if_carry();
        }
    }

    /// A C function whose result has the class of its argument.
    pub(super) fn call_function(&mut self, function: *const (), name: &'static str, arg: VReg) -> VReg {
        let result = self.temporary(arg.class());
        self.call_code(Target::Far(function as u64, name), false, &[arg], Some(result));
        result
    }

    pub(super) fn call_leaf_helper(&mut self, helper: Helper, name: &'static str, args: &[VReg]) {
        self.call_code(Target::Code(helper.address(), name), false, args, None);
    }

    fn call_allocator(&mut self, helper: Helper, name: &'static str, args: &[VReg]) -> VReg {
        let result = self.temporary(RegClass::Int);
        self.call_code(Target::Code(helper.address(), name), true, args, Some(result));
        result
    }

    /// An object, or an array of so many elements.
    pub(super) fn allocate(&mut self, ty: Type, length: Option<Value>) -> VReg {
        let handle = TypeHandle::of(ty);
        let known_length = length.map_or(Some(0), |length| u32::try_from(self.immediate(length)?).ok());
        if let Some(length) = known_length
            && let Some(class) = runtime::size_class(handle, length)
        {
            let (object, header) =
                (self.temporary(RegClass::Int), u64::from(handle.address()) | u64::from(length) << 32);
            self.push(
                Inst::Allocate { class, header, site: self.site, is_guarded: self.is_guarded },
                &[Operand::reg_def(object)],
            );
            self.failure = self.is_guarded.then_some(Condition::CARRY);
            return object;
        }
        let handle = self.constant(Ty::I64, handle.address().into());
        match length.map(|length| self.widened(length)) {
            Some(length) => self.call_allocator(Helper::NewArray, "NewArray", &[handle, length]),
            None => self.call_allocator(Helper::NewObject, "NewObject", &[handle]),
        }
    }

    pub(super) fn local_alloc(&mut self, size: Value) -> VReg {
        if self.machine.side_top_slot.is_none() {
            self.machine.side_top_slot = Some(self.reserve(8));
        }
        let size = self.widened(size);
        self.call_allocator(Helper::LocalAlloc, "LocalAlloc", &[size])
    }
}
