//! The classes of `System.Runtime.Intrinsics.X86`, whose methods become rows of the table of instructions.

mod integers;
mod memory;
mod names;

use super::folding::is_instruction;
use super::*;
use crate::il::failure::Failure;
use crate::isa::{self, Lane, Operation, Row, Shape};
use crate::types::{Primitive, TypeKind};
use names::Element;

/// The greatest `FloatComparisonMode`.
const LAST_PREDICATE: i32 = 31;

type Inputs = SmallVec<[Input; 5]>;

/// What the `IsSupported` of a class of instructions answers.
pub fn is_supported(class: Type) -> bool {
    if class.outer_namespace() != "System.Runtime.Intrinsics.X86" || !isa::has_vectors() {
        return false;
    }
    let path = class.to_string();
    let name = path.rsplit('.').next().unwrap_or_default();
    match name.strip_suffix("+X64").unwrap_or(name) {
        "X86Base" | "Sse" | "Sse2" | "Sse3" | "Ssse3" | "Sse41" | "Sse42" | "Popcnt" => true,
        "Avx" | "Avx2" | "Fma" | "Bmi1" | "Bmi2" | "Lzcnt" => true,
        "Aes" | "Pclmulqdq" => isa::features().aes,
        _ => false,
    }
}

/// Whether the call becomes an instruction. A gather's IL checks any other scale, and calls itself with a constant.
pub fn expands(method: Method, args: &[Value]) -> bool {
    let has_scale = || matches!(args.last(), Some(Value::Scalar(Operand::Const(_, 1 | 2 | 4 | 8), _)));
    method.is_core()
        && is_supported(method.owner())
        && (is_instruction(method) || method.name().starts_with("Gather") && has_scale())
}

/// Of a vector or a pointer.
fn element_of(ty: Type) -> Option<Element> {
    use Primitive::*;
    let TypeKind::Scalar(primitive) = ty.element().or(ty.args().first().copied())?.kind() else { return None };
    let lane = match primitive {
        I1 | U1 => Lane::I8,
        I2 | U2 => Lane::I16,
        I4 | U4 => Lane::I32,
        R4 => Lane::F32,
        R8 => Lane::F64,
        _ => Lane::I64,
    };
    Some(Element { lane, is_signed: !matches!(primitive, U1 | U2 | U4 | U8) })
}

/// A call of one of the methods.
struct Use<'a> {
    name: &'a str,
    params: &'a [Type],
    result: Type,
    /// The bytes of its widest vector.
    width: u32,
}

impl Translator<'_> {
    pub(super) fn expand_instruction(&mut self, method: Method, args: &[Value]) -> Result<()> {
        let (params, result) = (method.signature().params, method.signature().result);
        let width = params.iter().chain([&result]).map(|ty| ty.size()).fold(16, u32::max);
        let call = Use { name: method.name(), params, result, width };
        let mut inputs = Inputs::new();
        for (&arg, &ty) in args.iter().zip(params) {
            inputs.push(match Access::of(ty) {
                Some(access) => self.code.narrow(arg, access)?.into(),
                None => {
                    let place = self.code.struct_place(arg, ty)?;
                    self.code.input(Value::Struct(ty, place))?
                }
            });
        }
        if let Some(row) = names::hint(call.name) {
            self.code.perform(row.at(16), &inputs);
            return Ok(());
        }
        let has_vectors = params.iter().chain([&result]).any(|ty| ty.is_simd());
        let value = if !has_vectors {
            self.on_integers(&call, &inputs)?
        } else if params.iter().any(|ty| ty.kind() == TypeKind::Pointer) {
            self.on_memory(&call, args, &inputs)?
        } else {
            self.on_vectors(&call, inputs)?
        };
        self.push_result(value)
    }

    fn on_vectors(&mut self, call: &Use, mut inputs: Inputs) -> Result<Option<Value>> {
        let Some(element) = element_of(call.params[0]) else {
            return self.give(call, if call.params[0].size() == 8 { Row::vmovq } else { Row::vmovd }, &inputs);
        };
        if let Some(cond) = scalar_relation(call.name) {
            let access = if element.lane == Lane::F32 { Access::F32 } else { Access::F64 };
            let [left, right] = [0, 1].map(|index| self.lowest_lane(access, inputs[index]));
            return Ok(Some(self.truth_of(Test::new(cond, left, right))));
        }
        let row = match call.name {
            name if let Some((row, immediate)) = names::with_implied_immediate(name, element) => {
                inputs.push(Input::int(immediate));
                Some(row)
            }
            "CompareLessThan" | "PermuteVar8x32" => {
                inputs.swap(0, 1);
                let permutation = if element.lane.is_float() { "vpermps" } else { "vpermd" };
                element.row(if call.name == "CompareLessThan" { "vpcmpgt#" } else { permutation })
            }
            "MoveScalar" => {
                // With one operand, the upper half becomes zero.
                inputs.push(Input::int(if element.lane.is_float() { 1 } else { 0b1100 }));
                element.row(if element.lane.is_float() { "vblendp@" } else { "vinsertps" })
            }
            "ConvertScalarToVector128Single" | "ConvertScalarToVector128Double" => match call.params[1].size() {
                4 => element.row("vcvtsi2s@"),
                8 => element.row("vcvtsi2s@_64"),
                _ => Some(if element.lane == Lane::F32 { Row::vcvtsd2ss } else { Row::vcvtss2sd }),
            },
            name => names::plain(name, element),
        };
        let Some(mut row) = row else { return Err(lacking(call)) };
        let shapes = row.at(call.width).inputs();
        if inputs.len() < shapes.len() {
            // The overload that takes the upper lanes from its only vector.
            inputs.insert(0, inputs[0]);
        } else if let (Some(Shape::X), Some(&Input::Scalar(count))) = (shapes.last(), inputs.last()) {
            match Row::named(&format!("{}_imm", row.name())).filter(|_| count.reg().is_none()) {
                Some(by_immediate) => row = by_immediate,
                None => inputs[1] = self.code.compute(Row::vmovd.at(16), &[count.into()]),
            }
        } else if matches!(call.name, "Compare" | "CompareScalar") {
            self.check_predicate(inputs[2].operand())?;
        }
        self.give(call, row, &inputs)
    }

    fn check_predicate(&mut self, mode: Operand) -> Result<()> {
        let test = Test::new(Cond::LeUn, mode, Operand::int(LAST_PREDICATE));
        if test.outcome() == Some(true) {
            return Ok(());
        }
        let left = self.code.in_reg(mode).into();
        let (otherwise, valid) = (self.code.split(Test { left, ..test }), self.code.sibling_block());
        self.code.end(Exit::Jump(valid));
        self.code.switch_to(otherwise);
        self.raise("System.ArgumentOutOfRangeException", "Specified argument was out of the range of valid values.")?;
        self.code.switch_to(valid);
        Ok(())
    }

    /// Computes the call's result.
    fn give(&mut self, call: &Use, row: Row, inputs: &[Input]) -> Result<Option<Value>> {
        let operation: Operation = row.at(call.width);
        let result = match Access::of(call.result) {
            Some(Access::F32) => self.code.compute_as(operation, Access::F32, inputs),
            _ => self.code.compute(operation, inputs),
        };
        Ok(Some(self.code.output(result, call.result)))
    }

    fn lowest_lane(&mut self, access: Access, vector: Input) -> Operand {
        self.code.compute_as(Row::vmovups.at(16), access, &[vector]).operand()
    }
}

fn lacking(call: &Use) -> Failure {
    LoadError::new(ErrorClass::NotSupported, format!("No instruction is known for {}.", call.name)).into()
}

/// Of `comiss` and `ucomiss`, which differ only in exceptions that are always masked.
fn scalar_relation(name: &str) -> Option<Cond> {
    Some(match name.strip_prefix("CompareScalarOrdered").or(name.strip_prefix("CompareScalarUnordered"))? {
        "Equal" => Cond::Eq,
        "NotEqual" => Cond::Ne,
        "LessThan" => Cond::Lt,
        "LessThanOrEqual" => Cond::Le,
        "GreaterThan" => Cond::Gt,
        "GreaterThanOrEqual" => Cond::Ge,
        _ => return None,
    })
}
