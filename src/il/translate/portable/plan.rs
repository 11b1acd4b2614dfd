//! How an operation on vectors and numbers is computed, as far as its name and its parameters tell.

use super::arithmetic::Shift;
use super::lanes::Lanes;
use super::recipes::{self, Recipe};
use super::shape::{Lane, Shape};
use super::{Inputs, Parameter};
use crate::il::code::{Input, Operand};

pub enum Plan {
    Recipe(Recipe),
    Shift(Shift),
    /// The same bits as another type, cut short or filled up with zeros to this many bytes.
    Resize(u32),
    Broadcast,
    /// The first lanes from numbers, and the others zero.
    Gather,
    /// A `Vector2` or `Vector3`, and the numbers that follow it.
    Append,
    /// 256 bits from two halves, or from one twice.
    Join,
}

impl Plan {
    /// `shape` is that of the first vector, or else that of the result, which is `made`.
    pub fn of(name: &str, parameters: &[Parameter], shape: Shape, made: Option<Shape>) -> Option<Plan> {
        use Parameter::{Number, Vector};
        let are_lanes = |parameters: &[Parameter]| parameters.iter().all(|&it| it == Number(shape.lane));
        let is_cast = name.starts_with("As") || name.starts_with("ToVector");
        Some(match (name, parameters) {
            ("Create", [Number(_)]) => Plan::Broadcast,
            ("Create" | "CreateScalar" | "CreateScalarUnsafe", _) if are_lanes(parameters) => Plan::Gather,
            ("Create", [Vector(_), rest @ ..]) if shape.bytes < 16 && are_lanes(rest) => Plan::Append,
            ("Create", [Vector(_)] | [Vector(_), Vector(_)]) if shape.bytes == 16 && made?.bytes == 32 => Plan::Join,
            ("op_Explicit" | "op_UnaryPlus" | "GetLower", [Vector(_)]) => Plan::Resize(made?.bytes),
            (_, [Vector(_)]) if is_cast => Plan::Resize(made?.bytes),
            (_, [Vector(_), Number(Lane::I32)]) if let Some(shift) = shift_named(name, shape.lane) => {
                Plan::Shift(shift)
            }
            _ if parameters.iter().all(|&it| it.shape().is_some() || it == Number(shape.lane)) => {
                Plan::Recipe(recipes::named(name, parameters.len(), shape.lane)?)
            }
            _ => return None,
        })
    }

    pub fn run(self, it: Lanes, inputs: &[Input]) -> Input {
        match self {
            Plan::Recipe(recipe) => {
                let vector = |&input| if let Input::Scalar(number) = input { it.broadcast(number) } else { input };
                recipe(it, &inputs.iter().map(vector).collect::<Inputs>())
            }
            Plan::Shift(shift) => it.shift(shift, inputs[0], inputs[1].operand()),
            Plan::Resize(bytes) if bytes > it.bytes => it.padded(inputs[0]),
            Plan::Resize(_) => inputs[0],
            Plan::Broadcast => it.broadcast(inputs[0].operand()),
            Plan::Gather => it.gather(&inputs.iter().map(|input| input.operand()).collect::<Vec<Operand>>()),
            Plan::Append => {
                let numbers = (it.count()..).zip(&inputs[1..]);
                numbers.fold(inputs[0], |vector, (index, number)| it.insert(vector, index, number.operand()))
            }
            Plan::Join => Lanes { bytes: 32, ..it }.join(inputs[0], inputs[inputs.len() - 1]),
        }
    }
}

fn shift_named(name: &str, lane: Lane) -> Option<Shift> {
    Some(match name {
        "op_LeftShift" | "ShiftLeft" => Shift::Left,
        "op_UnsignedRightShift" | "ShiftRightLogical" => Shift::Logical,
        "op_RightShift" | "ShiftRightArithmetic" if lane.is_unsigned() => Shift::Logical,
        "op_RightShift" | "ShiftRightArithmetic" => Shift::Arithmetic,
        _ => return None,
    })
}
