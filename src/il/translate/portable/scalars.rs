//! The methods on single floats that are one instruction of x86-64-v3. Without it, their own bodies run.

use super::shape::Lane;
use super::*;
use crate::il::convention::leaf_access;
use crate::isa::Row::{self, *};

/// The instruction that a method is.
pub fn row_of(method: Method) -> Option<Row> {
    let owner = method.owner();
    if !matches!(owner.name(), "Math" | "MathF" | "Single" | "Double") || !owner.is_core() || !has_vectors() {
        return None;
    }
    let is_single = matches!(owner.name(), "MathF" | "Single");
    let [single, double] = match method.name() {
        "FusedMultiplyAdd" | "MultiplyAddEstimate" => [vfmadd132ss, vfmadd132sd],
        "ReciprocalEstimate" if is_single => return Some(vrcpss),
        "ReciprocalSqrtEstimate" if is_single => return Some(vrsqrtss),
        "ConvertToIntegerNative" => match Lane::of(*method.args().first()?)? {
            Lane::U32 | Lane::U64 | Lane::F32 | Lane::F64 => return None,
            Lane::I64 => [vcvttss2si_64, vcvttsd2si_64],
            _ => [vcvttss2si, vcvttsd2si],
        },
        _ => return None,
    };
    Some(if is_single { single } else { double })
}

impl Translator<'_> {
    pub(super) fn compute_scalar(&mut self, row: Row, method: Method, args: &[Value]) -> Result<Value> {
        let signature = method.signature();
        let (given, result) = (leaf_access(signature.params[0]).kind(), leaf_access(signature.result));
        let mut inputs: Inputs =
            args.iter().map(|&arg| Ok(self.code.convert(arg, given)?.into())).collect::<Result<_>>()?;
        // These take the other lanes from a first operand.
        if matches!(row, vrcpss | vrsqrtss) {
            inputs.push(inputs[0]);
        }
        let computed = self.code.compute_as(row.at(16), result.kind().access(), &inputs);
        Ok(self.code.output(computed, signature.result))
    }
}
