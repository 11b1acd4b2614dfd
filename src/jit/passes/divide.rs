//! Division by a constant as a product and shifts, by the method of Granlund and Montgomery.

use crate::jit::analysis::Flow;
use crate::jit::compilation::Compilation;
use crate::jit::ir::*;

pub fn run(func: &mut Function, flow: &Flow, _: &mut Compilation) -> bool {
    let selects = |func: &Function, inst| operands(func, inst).is_some();
    let expand = |changed, &block| Cursor::expand(func, block, selects, expand) | changed;
    flow.cfg.order.iter().fold(false, expand)
}

fn operands(func: &Function, inst: Value) -> Option<(Binary, Value, i64)> {
    use Binary::*;
    let Op::Binary(op @ (Div | DivUn | Rem | RemUn), dividend, divisor) = func[inst] else { return None };
    Some((op, dividend, func.as_const(divisor).filter(|&divisor| divisor > 1 && func.ty(inst).is_int())?))
}

fn expand(at: &mut Cursor, inst: Value) -> Option<Value> {
    let (op, dividend, divisor) = operands(at.func, inst)?;
    let quotient = match op {
        Binary::Div | Binary::Rem => signed(at, dividend, divisor),
        _ => unsigned(at, dividend, divisor),
    };
    if matches!(op, Binary::Div | Binary::DivUn) {
        return Some(quotient);
    }
    let multiple = at.binary_const(Binary::Mul, quotient, divisor);
    Some(at.binary(Binary::Sub, dividend, multiple))
}

/// The least shift, with its factor, for which `n * factor >> (width + shift)` is `n / divisor` for all `n` up to
/// `2^precision`.
fn reciprocal(divisor: i64, width: u32, precision: u32) -> (u128, u32) {
    let divisor = divisor as u128;
    let factor = |shift: u32| (1u128 << (width + shift)).div_ceil(divisor);
    let is_close = |&shift: &u32| factor(shift) * divisor - (1 << (width + shift)) <= 1 << (width + shift - precision);
    let shift = (0..width).find(is_close).expect("the bit length of the divisor is such a shift");
    (factor(shift), shift)
}

fn signed(at: &mut Cursor, dividend: Value, divisor: i64) -> Value {
    let width = at.func.ty(dividend).bits();
    let sign = at.binary_const(Binary::Shr, dividend, (width - 1).into());
    if divisor.count_ones() == 1 {
        let bias = at.binary_const(Binary::ShrUn, sign, (width - divisor.trailing_zeros()).into());
        let biased = at.binary(Binary::Add, dividend, bias);
        return at.binary_const(Binary::Shr, biased, divisor.trailing_zeros().into());
    }
    let (factor, shift) = reciprocal(divisor, width, width - 1);
    let mut product = at.binary_const(Binary::MulHigh, dividend, factor as i64);
    // Such a factor reads as negative, which takes one dividend away.
    if factor >> (width - 1) != 0 {
        product = at.binary(Binary::Add, product, dividend);
    }
    let floor = at.binary_const(Binary::Shr, product, shift.into());
    at.binary(Binary::Sub, floor, sign)
}

fn unsigned(at: &mut Cursor, dividend: Value, divisor: i64) -> Value {
    if divisor.count_ones() == 1 {
        return at.binary_const(Binary::ShrUn, dividend, divisor.trailing_zeros().into());
    }
    let width = at.func.ty(dividend).bits();
    let (factor, shift) = reciprocal(divisor, width, width);
    let product = at.binary_const(Binary::MulHighUn, dividend, factor as i64);
    if factor >> width == 0 {
        return at.binary_const(Binary::ShrUn, product, shift.into());
    }
    // The factor has one bit too many, which adds the dividend; halving first keeps the sum from wrapping.
    let difference = at.binary(Binary::Sub, dividend, product);
    let half = at.binary_const(Binary::ShrUn, difference, 1);
    let sum = at.binary(Binary::Add, half, product);
    at.binary_const(Binary::ShrUn, sum, (shift - 1).into())
}
