//! The methods of `System.Runtime.Intrinsic`, which are expanded in place.

use super::folding::truth;
use super::*;
use crate::il::convention::leaf_access;
use crate::metadata::opcodes::Op as Cil;
use crate::types::{TypeKind, core, layout};

/// Four `ldarg`, a `call` and a `ret`.
const MAX_FORWARDER_SIZE: u32 = 10;

pub fn is_intrinsic(method: Method) -> bool {
    method.kind() == MethodKind::InternalCall && method.owner().is_named("System.Runtime", "Intrinsic")
}

/// The intrinsic that a method is, or that a library method only hands its arguments to.
pub fn behind(method: Method) -> Option<Method> {
    if is_intrinsic(method) {
        return Some(method);
    } else if method.kind() != MethodKind::Il || !method.is_core() || method.il_size() > MAX_FORWARDER_SIZE {
        return None;
    }
    let code = method.body().ok()?.code;
    let mut offset = 0;
    let mut next = || opcodes::decode(code, offset).ok().inspect(|it| offset = it.next).map(|it| it.long_form());
    let count = convention::argument_types(method).count();
    for number in 0..count as u16 {
        next().filter(|it| it.op == Cil::Ldarg && it.operand == opcodes::Operand::Var(number))?;
    }
    let (call, _) = (next().filter(|it| it.op == Cil::Call)?, next().filter(|it| it.op == Cil::Ret)?);
    let opcodes::Operand::Token(token) = call.operand else { return None };
    let callee = method.resolve_method(token).ok()?;
    (is_intrinsic(callee) && callee.signature().params.len() == count).then_some(callee)
}

pub fn fails_on_null(intrinsic: Method) -> bool {
    matches!(intrinsic.name(), "LengthOf" | "ShapeAt" | "SizeInHandle" | "CharAt" | "HandleOfObject")
}

fn constant_named(name: &str, types: &[Type]) -> Option<Value> {
    Some(match (name, types) {
        ("SizeOf", [ty]) => Value::int(ty.size() as i32),
        ("HandleOf", &[ty]) => Value::Symbol(Symbol::TypeHandle(ty)),
        ("HasReferences", [ty]) => truth(ty.has_pointers()),
        ("IsValueType", [ty]) => truth(ty.is_value_type()),
        ("IsEnum", [ty]) => truth(ty.is_enum()),
        ("IsBits", [ty]) => truth(matches!(ty.kind(), TypeKind::Scalar(_)) && !Access::of(*ty)?.kind().is_float()),
        ("IsNullable", [ty]) => truth(ty.nullable_of().is_some()),
        ("Same", [a, b]) => truth(a == b),
        ("Implements", &[ty, interface]) => truth(ty.is_assignable_to(interface)),
        _ => return None,
    })
}

fn unary_named(name: &str) -> Option<Unary> {
    Some(match name {
        "PopCount" => Unary::PopCount,
        "LeadingZeros" => Unary::LeadingZeros,
        "TrailingZeros" => Unary::TrailingZeros,
        "ByteSwap" => Unary::ByteSwap,
        "Abs" => Unary::Abs,
        "Sqrt" => Unary::Sqrt,
        "Floor" => Unary::Floor,
        "Ceiling" => Unary::Ceiling,
        "Truncate" => Unary::Truncate,
        "Round" => Unary::Round,
        "Bitcast" => Unary::Bitcast,
        _ => return None,
    })
}

fn binary_named(name: &str) -> Option<Binary> {
    Some(match name {
        "RotateLeft" => Binary::RotateLeft,
        "MulHigh" => Binary::MulHigh,
        "MulHighUn" => Binary::MulHighUn,
        "AddBytes" => Binary::Add,
        "SubtractBytes" => Binary::Sub,
        _ => return None,
    })
}

impl Translator<'_> {
    pub(super) fn expand_intrinsic(&mut self, method: Method, args: &[Value]) -> Result<()> {
        let (name, types) = (method.name(), method.args());
        let value = match (name, args) {
            ("New", []) => return self.new_default(types[0]),
            ("CallEquals", _) => return self.call_own_interface("IEquatable`1", "Equals", types[0], args),
            ("CallCompareTo", _) => return self.call_own_interface("IComparable`1", "CompareTo", types[0], args),
            ("Fence", []) => {
                self.code.emit(Op::Fence);
                return Ok(());
            }
            ("KeepAlive", &[object]) => {
                let object = self.code.convert_to_reg(object, Kind::Ref)?;
                self.code.emit(Op::KeepAlive(object));
                return Ok(());
            }
            ("As" | "AsClass", &[value]) => value,
            ("LeaveUnset", _) => return Ok(()),
            ("Load", &[pointer]) => {
                let place = self.code.pointee(pointer, 0, types[0].size())?;
                self.code.load(types[0], place)
            }
            ("Store", &[pointer, value]) => {
                let place = self.code.pointee(pointer, 0, types[0].size())?;
                return self.code.store(types[0], place, value);
            }
            ("IsSame" | "IsBelow" | "IsAbove", &[left, right]) => {
                let cond = match name {
                    "IsSame" => Cond::Eq,
                    "IsBelow" => Cond::LtUn,
                    _ => Cond::GtUn,
                };
                let (left, right) = (self.code.convert(left, Kind::Ptr)?, self.code.convert(right, Kind::Ptr)?);
                self.truth_of(Test::new(cond, left, right))
            }
            (_, []) => constant_named(name, types).unwrap_or_else(|| unreachable!("{method} has no expansion")),
            _ => {
                let result = self.compute_intrinsic(method, args)?;
                Value::Scalar(result, leaf_access(method.signature().result))
            }
        };
        self.push(value)
    }

    fn compute_intrinsic(&mut self, method: Method, args: &[Value]) -> Result<Operand> {
        let (name, kind) = (method.name(), leaf_access(method.signature().result).kind());
        let mut flat = SmallVec::new();
        args.iter().zip(method.signature().params).try_for_each(|(&arg, &ty)| self.flatten(arg, ty, &mut flat))?;
        Ok(match (name, &flat[..]) {
            (_, &[operand]) if let Some(op) = unary_named(name) => self.code.unary(op, kind, operand),
            (_, &[left, right]) if let Some(op) = binary_named(name) => self.code.binary(op, kind, left, right),
            ("Advance" | "Retreat", &[pointer, count]) => {
                let count = self.code.convert(self.code.value(count), Kind::I64)?;
                let size = Operand::Const(Kind::I64, method.args()[0].size().into());
                let bytes = self.code.binary(Binary::Mul, Kind::I64, count, size);
                self.code.binary(if name == "Advance" { Binary::Add } else { Binary::Sub }, kind, pointer, bytes)
            }
            ("Distance", &[from, to]) => self.code.binary(Binary::Sub, kind, to, from),
            ("AddressOf" | "AsRef", &[pointer]) => self.code.retype(pointer, kind),
            ("DataOf", &[object]) => {
                self.code.binary(Binary::Add, kind, object, Operand::Const(Kind::I64, layout::FIELDS.into()))
            }
            ("LengthOf", &[object]) => {
                let object = self.code.in_reg(object);
                self.shape_word(object, layout::LENGTH)
            }
            ("HandleOfObject", &[object]) => {
                let object = self.code.in_reg(object);
                let handle = self.shape_word(object, layout::HANDLE);
                self.code.unary(Unary::ZeroExtend32, kind, handle)
            }
            ("ShapeAt", &[array, Operand::Const(_, offset)]) => {
                let array = self.code.in_reg(array);
                self.shape_word(array, offset as u32)
            }
            ("SizeInHandle", &[object, Operand::Const(_, offset)]) => {
                let object = self.code.in_reg(object);
                let handle = self.shape_word(object, layout::HANDLE);
                let handle = self.code.unary(Unary::ZeroExtend32, Kind::I64, handle);
                let handle = self.code.in_reg(handle);
                self.shape_word(handle, offset as u32)
            }
            ("CharAt", &[text, index]) => {
                let place =
                    self.element_place(self.code.value(text), self.code.value(index), 2, layout::STRING_CHARS)?;
                self.code.read(Access::U16, place).into()
            }
            ("ElementAt", &[first, index, length]) => {
                self.code.check(Test::new(Cond::LtUn, index, length), Fault::IndexOutOfRange);
                let (base, index) = (Base::Unchecked(self.code.in_reg(first)), self.code.in_reg(index));
                self.code.address_of(Address { base, index: Some((index, method.args()[0].size())), offset: 0 }).into()
            }
            _ => unreachable!("{method} has no expansion"),
        })
    }

    fn call_own_interface(&mut self, interface: &'static str, name: &str, ty: Type, args: &[Value]) -> Result<()> {
        let interface = core().named("System", interface).instantiate(&[ty])?.load()?;
        let method = interface.method_named(name).expect("the interface has its method").load()?;
        self.call_constrained(ty, method, &mut args.to_vec())
    }

    fn new_default(&mut self, ty: Type) -> Result<()> {
        let value = match ty.default_constructor().filter(|_| !ty.is_abstract()) {
            Some(constructor) => self.construct(constructor.load()?, &[])?,
            None if ty.is_value_type() => {
                let place = self.code.new_place(ty);
                self.code.zero(ty, place);
                self.code.load(ty, place)
            }
            None => {
                let message = format!("No parameterless constructor defined for type '{ty}'.");
                return self.raise_error(&LoadError::new(ErrorClass::MissingMethod, message));
            }
        };
        self.push(value)
    }
}
