//! Division by a constant as a product and shifts, by the method of Granlund and Montgomery.
//!
//! Assumes a divisor above 1, by which no division fails, so that only the rounding has to be kept.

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
    let width = at.func.ty(inst).bits();
    let is_narrow = width == 32 && divisor.count_ones() > 1;
    let quotient = match op {
        Binary::Div | Binary::Rem if is_narrow => signed_32(at, dividend, divisor),
        Binary::Div | Binary::Rem => signed(at, dividend, divisor, width),
        _ if is_narrow => unsigned_32(at, dividend, divisor),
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

/// What a signed division is made of, for scalars and for vectors.
pub trait Arithmetic {
    fn binary(&mut self, op: Binary, left: Value, right: Value) -> Value;
    fn binary_const(&mut self, op: Binary, left: Value, right: i64) -> Value;
}

impl Arithmetic for Cursor<'_> {
    fn binary(&mut self, op: Binary, left: Value, right: Value) -> Value {
        Cursor::binary(self, op, left, right)
    }

    fn binary_const(&mut self, op: Binary, left: Value, right: i64) -> Value {
        Cursor::binary_const(self, op, left, right)
    }
}

/// The whole product fits in 64 bits.
fn signed_32(at: &mut Cursor, dividend: Value, divisor: i64) -> Value {
    let ((factor, shift), wide) = (reciprocal(divisor, 32, 31), at.widen(dividend));
    let product = at.binary_const(Binary::Mul, wide, factor as i64);
    let floor = at.binary_const(Binary::Shr, product, (32 + shift).into());
    let (floor, sign) = (at.unary(Unary::Wrap, Ty::I32, floor), at.binary_const(Binary::Shr, dividend, 31));
    at.binary(Binary::Sub, floor, sign)
}

fn unsigned_32(at: &mut Cursor, dividend: Value, divisor: i64) -> Value {
    let ((factor, shift), wide) = (reciprocal(divisor, 32, 32), at.unary(Unary::ZeroExtend32, Ty::I64, dividend));
    let quotient = if factor >> 32 == 0 {
        let product = at.binary_const(Binary::Mul, wide, factor as i64);
        at.binary_const(Binary::ShrUn, product, (32 + shift).into())
    } else {
        at.binary_const(Binary::MulHighUn, wide, (factor << (32 - shift)) as i64)
    };
    at.unary(Unary::Wrap, Ty::I32, quotient)
}

pub fn signed(at: &mut impl Arithmetic, dividend: Value, divisor: i64, width: u32) -> Value {
    let sign = at.binary_const(Binary::Shr, dividend, (width - 1).into());
    if divisor.count_ones() == 1 {
        let signs = if divisor == 2 { dividend } else { sign };
        let bias = at.binary_const(Binary::ShrUn, signs, (width - divisor.trailing_zeros()).into());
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
