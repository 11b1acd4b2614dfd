//! The least and the greatest signed value that an integer may have.

use crate::jit::ir::*;
use crate::types::layout;

/// Wide enough that no sum or product of two 64-bit bounds wraps.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Interval {
    pub low: i128,
    pub high: i128,
}

impl Interval {
    pub fn new(low: impl Into<i128>, high: impl Into<i128>) -> Self {
        Interval { low: low.into(), high: high.into() }
    }

    pub fn full(ty: Ty) -> Self {
        if ty == Ty::I32 { Interval::new(i32::MIN, i32::MAX) } else { Interval::new(i64::MIN, i64::MAX) }
    }

    /// What a small integer can hold.
    pub fn of_narrowing(op: Unary) -> Option<Self> {
        match op {
            Unary::SignExtend8 => Some(Interval::new(i8::MIN, i8::MAX)),
            Unary::ZeroExtend8 => Some(Interval::new(0, u8::MAX)),
            Unary::SignExtend16 => Some(Interval::new(i16::MIN, i16::MAX)),
            Unary::ZeroExtend16 => Some(Interval::new(0, u16::MAX)),
            _ => None,
        }
    }

    /// From the instruction and its constant operands alone.
    pub fn shallow(func: &Function, value: Value) -> Self {
        let operand = |arg| func.as_const(arg).map_or(Interval::full(func.ty(arg)), |bits| Interval::new(bits, bits));
        Interval::of(func, value, operand)
    }

    pub fn of(func: &Function, value: Value, operand: impl Fn(Value) -> Interval) -> Self {
        let (ty, full) = (func.ty(value), Interval::full(func.ty(value)));
        let exact = match func[value] {
            _ if !ty.is_int() => None,
            Op::Const(bits) => Some(Interval::new(bits, bits)),
            Op::Compare(_) | Op::HandleIs(..) => Some(Interval::new(0, 1)),
            Op::Select(_, then, otherwise) => Some(operand(then).union(operand(otherwise))),
            Op::Load(Access::I32, at) if at.region == Region::Shape && at.offset == layout::LENGTH as i32 => {
                Some(Interval::new(0, i32::MAX))
            }
            // An early load has this range too, but it need not be a length.
            Op::Load(access, _) | Op::LoadEarly(access, _) => access.narrowing().and_then(Interval::of_narrowing),
            Op::Unary(op, arg) => unary(op, ty, operand(arg)),
            Op::Binary(op, left, right) => Interval::binary(op, ty, operand(left), operand(right)),
            _ => None,
        };
        exact.filter(|exact| full.contains(*exact)).unwrap_or(full)
    }

    /// Of the true result, which may be past what the type holds.
    pub fn binary(op: Binary, ty: Ty, a: Interval, b: Interval) -> Option<Interval> {
        use Binary::*;
        let count = (b.low == b.high).then_some(b.low as u32 & (ty.bits() - 1));
        Some(match op {
            Add | AddOvf => Interval::new(a.low + b.low, a.high + b.high),
            Sub | SubOvf => Interval::new(a.low - b.high, a.high - b.low),
            Mul | MulOvf => {
                let products = [a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high];
                Interval::new(products.into_iter().min()?, products.into_iter().max()?)
            }
            Div if b.low > 0 => Interval::new(a.low.min(0) / b.low, a.high.max(0) / b.low),
            DivUn if a.low >= 0 => Interval::new(0, a.high / b.low.max(1)),
            Rem | RemUn if a.low >= 0 && b.low >= 0 => Interval::new(0, a.high.min((b.high - 1).max(0))),
            Rem if a.low >= 0 => Interval::new(0, a.high),
            Rem if b.low >= 0 => Interval::new(-b.high, b.high),
            RemUn if b.low >= 0 => Interval::new(0, (b.high - 1).max(0)),
            And => Interval::new(0, [a, b].iter().filter(|side| side.low >= 0).map(|side| side.high).min()?),
            Or | Xor if a.low >= 0 && b.low >= 0 => {
                Interval::new(0, (a.high.max(b.high) as u128 + 1).next_power_of_two() as i128 - 1)
            }
            Shl => Interval::new(a.low << count?, a.high << count?),
            Shr | ShrUn if a.low >= 0 && count.is_none() => Interval::new(0, a.high),
            ShrUn if a.low < 0 => Interval::new(0, ((1i128 << ty.bits()) - 1) >> count?),
            Shr | ShrUn => Interval::new(a.low >> count?, a.high >> count?),
            _ => return None,
        })
    }

    pub fn contains(self, other: Interval) -> bool {
        self.low <= other.low && other.high <= self.high
    }

    pub fn union(self, other: Interval) -> Self {
        Interval::new(self.low.min(other.low), self.high.max(other.high))
    }

    /// What remains when `self cond other` holds. It stays as it is if nothing would: that code never runs.
    pub fn given(self, cond: Cond, other: Interval) -> Self {
        let Interval { mut low, mut high } = self;
        match cond {
            Cond::Eq => (low, high) = (low.max(other.low), high.min(other.high)),
            Cond::Ne if other.low == other.high => {
                low += i128::from(low == other.low);
                high -= i128::from(high == other.low);
            }
            Cond::Lt | Cond::Le => high = high.min(other.high - i128::from(cond == Cond::Lt)),
            Cond::Gt | Cond::Ge => low = low.max(other.low + i128::from(cond == Cond::Gt)),
            Cond::LtUn | Cond::LeUn if other.low >= 0 => {
                (low, high) = (low.max(0), high.min(other.high - i128::from(cond == Cond::LtUn)));
            }
            Cond::GtUn | Cond::GeUn if low >= 0 => low = low.max(other.low.max(0) + i128::from(cond == Cond::GtUn)),
            _ => {}
        }
        if low <= high { Interval { low, high } } else { self }
    }

    /// Whether `self cond other` holds for all of their values, or for none.
    pub fn decide(self, cond: Cond, other: Interval) -> Option<bool> {
        let always = |cond| {
            let are_natural = self.low >= 0 && other.low >= 0;
            match cond {
                Cond::Eq => self.low == self.high && self == other,
                Cond::Ne => self.high < other.low || other.high < self.low,
                Cond::Lt => self.high < other.low,
                Cond::Le => self.high <= other.low,
                Cond::Gt => self.low > other.high,
                Cond::Ge => self.low >= other.high,
                Cond::LtUn => are_natural && self.high < other.low,
                Cond::LeUn => are_natural && self.high <= other.low,
                Cond::GtUn => are_natural && self.low > other.high,
                Cond::GeUn => are_natural && self.low >= other.high,
            }
        };
        if always(cond) { Some(true) } else { always(cond.negate(false)).then_some(false) }
    }
}

fn unary(op: Unary, ty: Ty, arg: Interval) -> Option<Interval> {
    match op {
        Unary::SignExtend32 | Unary::Wrap => Some(arg),
        Unary::ZeroExtend32 => Some(if arg.low >= 0 { arg } else { Interval::new(0, u32::MAX) }),
        Unary::PopCount | Unary::LeadingZeros | Unary::TrailingZeros => Some(Interval::new(0, ty.bits())),
        Unary::Neg => Some(Interval::new(-arg.high, -arg.low)),
        _ => Interval::of_narrowing(op).map(|small| if small.contains(arg) { arg } else { small }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::il::{Kind, eval};

    const EDGES: [i32; 9] = [i32::MIN, -300, -1, 0, 1, 5, 33, 65_536, i32::MAX];

    /// Intervals between the edge values, each with the edge values inside it.
    fn samples() -> impl Iterator<Item = (Interval, &'static [i32])> {
        let spans = (0..EDGES.len()).flat_map(|from| (from..EDGES.len()).map(move |to| (from, to)));
        spans.map(|(from, to)| (Interval::new(EDGES[from], EDGES[to]), &EDGES[from..=to]))
    }

    fn each_case(mut check: impl FnMut(Interval, Interval, i64, i64)) {
        for ((a, xs), (b, ys)) in samples().flat_map(|a| samples().map(move |b| (a, b))) {
            xs.iter().for_each(|&x| ys.iter().for_each(|&y| check(a, b, x.into(), y.into())));
        }
    }

    #[test]
    fn every_result_lies_in_its_interval() {
        use Binary::*;
        each_case(|a, b, x, y| {
            for op in [Add, Sub, Mul, Div, DivUn, Rem, RemUn, And, Or, Xor, Shl, Shr, ShrUn] {
                let claimed = Interval::binary(op, Ty::I32, a, b).filter(|i| Interval::full(Ty::I32).contains(*i));
                if let (Some(claimed), Ok(result)) = (claimed, eval::binary(op, Kind::I32, x, y)) {
                    assert!(claimed.contains(Interval::new(result, result)), "{x} {op:?} {y} is not in {claimed:?}");
                }
            }
        });
    }

    #[test]
    fn tests_are_decided_and_assumed_soundly() {
        use Cond::*;
        each_case(|a, b, x, y| {
            for cond in [Eq, Ne, Lt, Le, Gt, Ge, LtUn, LeUn, GtUn, GeUn] {
                let holds = eval::test(cond, Kind::I32, x, y);
                assert_ne!(a.decide(cond, b), Some(!holds), "{x} {cond:?} {y}");
                assert!(!holds || a.given(cond, b).contains(Interval::new(x, x)), "{x} {cond:?} {y}");
            }
        });
    }
}
