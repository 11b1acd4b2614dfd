//! The portable vector types, whose methods are expanded in place into rows of the table of instructions.
//!
//! A method is known by its name and the shapes of its parameters, so the same recipes serve both core libraries. One
//! that has no recipe, or that is called through a pointer, runs its IL, as on .NET. So does one whose type argument is
//! no number: its IL throws.

mod arithmetic;
mod comparisons;
mod conversions;
mod lanes;
mod movement;
mod plan;
mod recipes;
mod scalars;
mod shape;

use std::cell::RefCell;

pub use self::scalars::row_of as scalar_row;

use self::lanes::Lanes;
use self::plan::Plan;
use self::shape::{Lane, Shape};
use super::folding::truth;
use super::*;
use crate::isa::{self, has_vectors};
use crate::types::TypeKind;

type Inputs = SmallVec<[Input; 4]>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Parameter {
    Vector(Shape),
    Number(Lane),
    /// Managed or not.
    Pointer,
}

impl Parameter {
    fn of(ty: Type) -> Option<Parameter> {
        match ty.kind() {
            TypeKind::ByRef | TypeKind::Pointer => Some(Parameter::Pointer),
            _ => Lane::of(ty).map(Parameter::Number).or_else(|| Shape::of(ty).map(Parameter::Vector)),
        }
    }

    fn shape(self) -> Option<Shape> {
        if let Parameter::Vector(shape) = self { Some(shape) } else { None }
    }
}

/// The class without its arity, such as `Vector128`, and the method without the interface that it implements.
fn names_of(method: Method) -> Option<(&'static str, &'static str)> {
    let owner = method.owner();
    let class = owner.name().trim_end_matches("`1");
    let is_portable = class.starts_with("Vector")
        && class["Vector".len()..].bytes().all(|it| it.is_ascii_digit())
        && matches!(owner.namespace(), "System.Numerics" | "System.Runtime.Intrinsics")
        && owner.is_core();
    is_portable.then(|| (class, method.name().rsplit('.').next().unwrap_or_default()))
}

/// What a class tells of itself, at any level of the processor.
fn answer(owner: Type, class: &str, question: &str) -> Result<Option<Value>> {
    Ok(match (question, owner.args().first().and_then(|&ty| Lane::of(ty))) {
        ("get_IsHardwareAccelerated", _) => Some(truth(match class {
            "Vector64" | "Vector512" => false,
            "Vector256" => isa::prefers_long_vectors(),
            _ => has_vectors(),
        })),
        ("get_IsSupported", Some(_)) => Some(truth(true)),
        ("get_Count" | "get_ElementCount", Some(lane)) => Some(Value::int((owner.load()?.size() / lane.size()) as i32)),
        _ => None,
    })
}

impl Translator<'_> {
    /// Tells whether the call has been expanded, and its result pushed.
    pub(super) fn expand_portable(&mut self, method: Method, args: &[Value]) -> Result<bool> {
        if let Some(row) = scalar_row(method) {
            let result = self.compute_scalar(row, method, args)?;
            return self.push(result).map(|()| true);
        }
        let Some((class, name)) = names_of(method) else { return Ok(false) };
        let (owner, signature) = (method.owner(), method.signature());
        if let Some(answer) = answer(owner, class, name)? {
            return self.push(answer).map(|()| true);
        }
        let Some(parameters) = parameters_of(method) else { return Ok(false) };
        let result = match (name, &parameters[..]) {
            ("ctor", _) => {
                let Some(vector) = self.construct_portable(method, &args[1..])? else { return Ok(false) };
                let this = self.code.pointee(args[0], 0, owner.size())?;
                return self.code.store(owner, this, vector).map(|()| true);
            }
            ("get_Item", _) if let Some(shape) = Shape::of(owner) => {
                let Some(offset) = offset_of_lane(shape, args[1]) else { return Ok(false) };
                let place = self.code.pointee(args[0], offset, shape.lane.size())?;
                Some(self.code.load(signature.result, place))
            }
            _ if signature.has_this => None,
            ("Store" | "StoreUnsafe", [Parameter::Vector(shape), Parameter::Pointer, ..]) => {
                let place = self.place_in_memory(*shape, &args[1..])?;
                return self.code.store(signature.params[0], place, args[0]).map(|()| true);
            }
            _ => self.compute_portable(name, &parameters, signature.params, signature.result, args)?,
        };
        result.map_or(Ok(false), |result| self.push(result).map(|()| true))
    }

    /// What `newobj` makes, if the constructor has a recipe.
    pub(super) fn construct_portable(&mut self, constructor: Method, args: &[Value]) -> Result<Option<Value>> {
        let is_portable = matches!(names_of(constructor), Some((_, "ctor")));
        let Some(parameters) = is_portable.then(|| parameters_of(constructor)).flatten() else { return Ok(None) };
        self.compute_portable("Create", &parameters, constructor.signature().params, constructor.owner(), args)
    }

    /// Emits nothing for a method that has no recipe.
    fn compute_portable(
        &mut self,
        name: &str,
        parameters: &[Parameter],
        types: &[Type],
        result: Type,
        args: &[Value],
    ) -> Result<Option<Value>> {
        use Parameter::{Number, Pointer, Vector};
        let made = Shape::of(result);
        let is_usable = made.is_some() || Access::of(result).is_some();
        let given = parameters.iter().find_map(|it| it.shape());
        let Some(shape) = given.or(made).filter(|_| is_usable) else { return Ok(None) };
        Ok(Some(match (name, parameters) {
            ("Load" | "LoadUnsafe", [Pointer, ..]) => {
                let place = self.place_in_memory(shape, args)?;
                self.code.load(result, place)
            }
            ("GetElement", [Vector(_), Number(_)]) => {
                let Some(offset) = offset_of_lane(shape, args[1]) else { return Ok(None) };
                let place = self.code.struct_place(args[0], types[0])?;
                self.code.load(result, place.plus(offset))
            }
            ("WithElement", [Vector(_), Number(_), Number(_)]) => {
                let Some(offset) = offset_of_lane(shape, args[1]) else { return Ok(None) };
                let place = self.code.new_place(result);
                self.code.store(result, place, args[0])?;
                self.code.store(types[2], place.plus(offset), args[2])?;
                Value::Struct(result, place)
            }
            _ if parameters.contains(&Pointer) => return Ok(None),
            _ => {
                let Some(plan) = Plan::of(name, parameters, shape, made) else { return Ok(None) };
                let inputs = self.inputs(parameters, types, args)?;
                let code = RefCell::new(&mut self.code);
                let computed = plan.run(Lanes { code: &code, lane: shape.lane, bytes: shape.bytes }, &inputs);
                self.code.output(computed, result)
            }
        }))
    }

    fn inputs(&mut self, parameters: &[Parameter], types: &[Type], args: &[Value]) -> Result<Inputs> {
        let input = |((&parameter, &ty), &arg)| match parameter {
            Parameter::Number(lane) => Ok(self.code.convert(arg, lane.access().kind())?.into()),
            _ => {
                let place = self.code.struct_place(arg, ty)?;
                self.code.input(Value::Struct(ty, place))
            }
        };
        parameters.iter().zip(types).zip(args).map(input).collect()
    }

    /// `args` are a pointer, and perhaps an offset in lanes.
    fn place_in_memory(&mut self, shape: Shape, args: &[Value]) -> Result<Address> {
        let mut pointer = args[0];
        if let Some(&offset) = args.get(1) {
            let (start, offset) = (self.code.convert(pointer, Kind::Ptr)?, self.code.convert(offset, Kind::I64)?);
            let bytes =
                self.code.binary(Binary::Mul, Kind::I64, offset, Operand::Const(Kind::I64, shape.lane.size().into()));
            pointer = Value::Scalar(self.code.binary(Binary::Add, Kind::Ptr, start, bytes), Access::Ptr);
        }
        self.code.pointee(pointer, 0, shape.bytes)
    }
}

/// `None` where no recipe can apply.
fn parameters_of(method: Method) -> Option<SmallVec<[Parameter; 4]>> {
    has_vectors().then(|| method.signature().params.iter().map(|&ty| Parameter::of(ty)).collect())?
}

/// For an index that is a constant in range. The IL checks any other.
fn offset_of_lane(shape: Shape, index: Value) -> Option<u32> {
    let Value::Scalar(Operand::Const(Kind::I32, index), _) = index else { return None };
    u32::try_from(index).ok().filter(|&index| index < shape.count()).map(|index| index * shape.lane.size())
}
