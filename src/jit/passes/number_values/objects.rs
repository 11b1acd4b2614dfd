//! Folding of addresses, and of what follows from a known class: lengths, casts and the targets of calls.

use super::Fold;
use crate::abi::map::NULL_LIMIT;
use crate::abi::{self, Entry, TypeHandle};
use crate::jit::ir::*;
use crate::runtime;
use crate::types::{Type, layout};

/// The instruction with simpler addresses, if there are any.
pub fn fold_addresses(func: &Function, inst: Value) -> Option<Op> {
    func[inst].addresses().find_map(|&at| simpler_address(func, at))?;
    let mut op = func[inst].clone();
    op.addresses_mut().for_each(|at| *at = simpler_address(func, *at).unwrap_or(*at));
    Some(op)
}

fn simpler_address(func: &Function, at: Address) -> Option<Address> {
    let moved = |at: Address, by: i64| Some(Address { offset: i32::try_from(by).ok()?.checked_add(at.offset)?, ..at });
    if let Some(index) = at.index {
        return match func[index] {
            Op::Const(index) => moved(Address { index: None, scale: 1, ..at }, index.checked_mul(at.scale.into())?),
            _ => None,
        };
    }
    match func[at.base] {
        _ if at.region != Region::Any => None,
        Op::Lea(inner) => moved(inner, at.offset.into()),
        Op::SlotAddress(_) => Some(Address { region: Region::Stack, ..at }),
        // Arithmetic may take a pointer out of its field, but not out of its slot.
        Op::Binary(Binary::Add, base, bytes) if is_in_slot(func, base) => {
            moved(Address { base, ..at }, func.as_const(bytes)?)
        }
        _ => None,
    }
}

fn is_in_slot(func: &Function, pointer: Value) -> bool {
    matches!(func[pointer], Op::SlotAddress(_) | Op::Lea(Address { region: Region::Stack, .. }))
}

/// A pointer that lies a little way past another is null just when that one is, or else wild. The first is more often
/// invariant, or checked already.
pub fn simpler_null_check(func: &Function, test: Test) -> Option<Test> {
    let pointer = func.pointer_tested(test)?;
    let is_near = |bytes| func.as_const(bytes).is_some_and(|bytes| (0..NULL_LIMIT as i64 / 2).contains(&bytes));
    let base = match func[pointer] {
        Op::Lea(Address { base, offset: 0.., .. }) => base,
        Op::Binary(Binary::Add, base, bytes) if is_near(bytes) => base,
        _ => return None,
    };
    (!func.points_into_storage(pointer)).then_some(Test { left: base, ..test })
}

pub fn fold_load(func: &mut Function, access: Access, at: Address) -> Fold {
    if (at.region, access, at.index) != (Region::Shape, Access::I32, None) {
        return Fold::Keep;
    }
    let known = match (at.offset as u32, &func[at.base], func.exact_class(at.base)) {
        (layout::HANDLE, _, Some(class)) => Some(abi::type_handle(class)),
        (layout::LENGTH, &Op::NewArray(_, length), _) => return Fold::Become(Op::Unary(Unary::Wrap, length)),
        (layout::LENGTH, &Op::Const(address), Some(_)) => runtime::length_of(address as u64),
        _ => None,
    };
    known.map_or(Fold::Keep, |bits| Fold::Value(func.constant(Ty::I32, bits.into())))
}

pub fn fold(func: &mut Function, inst: Value) -> Fold {
    let passes = |passes: bool| if passes { Fold::Remove } else { Fold::Keep };
    match func[inst] {
        Op::Lea(Address { base, index: None, offset: 0, .. }) if func.ty(base) == Ty::I64 => Fold::Value(base),
        Op::HandleIs(handle, ty) => match class_of_handle(func, handle) {
            Some(class) => Fold::Value(func.constant(Ty::I32, class.is_assignable_to(ty).into())),
            None if ty.is_exact() => {
                let exact = func.constant(Ty::I32, abi::type_handle(ty).into());
                Fold::Become(Op::Compare(Test::new(Cond::Eq, handle, exact)))
            }
            None => Fold::Keep,
        },
        Op::CheckType { check, handle, ty, .. } => {
            passes(class_of_handle(func, handle).is_some_and(|class| match check {
                TypeCheck::Cast => class.is_assignable_to(ty),
                TypeCheck::Unbox => class.unboxes_as(ty),
                TypeCheck::ExactElement => class.element() == Some(ty),
            }))
        }
        Op::CheckElement(array, value) => passes(fits_in(func, array, value)),
        Op::Call(ref call) => devirtualize(func, call).map_or(Fold::Keep, |call| Fold::Become(Op::Call(call.into()))),
        _ => Fold::Keep,
    }
}

/// In code that never runs, a handle may fold to zero.
fn class_of_handle(func: &Function, handle: Value) -> Option<Type> {
    let address = func.as_const(handle)? as u32;
    TypeHandle::find(address).map(|handle| handle.ty)
}

fn fits_in(func: &Function, array: Value, value: Value) -> bool {
    let element = func.exact_class(array).and_then(Type::element);
    let is_object = |ty: Type| ty.parent().is_none() && !ty.is_interface();
    func.as_const(value) == Some(0)
        || matches!(func[value], Op::Load(Access::Ref, at) if at.base == array && at.region == Region::Element(8))
        || element.is_some_and(|element| {
            is_object(element) || func.exact_class(value).is_some_and(|class| class.is_assignable_to(element))
        })
}

fn devirtualize(func: &Function, call: &Call) -> Option<Call> {
    let target = match call.callee {
        Callee::Virtual(method, handle) => target_in(class_of_handle(func, handle)?, method)?,
        Callee::Pointer(code) => Entry::of_stub(func.as_const(code)? as usize)?.method,
        _ => return None,
    };
    func.fits_signature(call, target).then(|| {
        let mut call = call.clone();
        call.bind(target);
        call
    })
}
