//! Proofs that one value is below another, by following tests, sums and block parameters, as the ABCD algorithm does.

use smallvec::SmallVec;

use super::knowledge::{Knowledge, Point};
use crate::jit::ir::*;

/// The most steps of one proof, which also bounds its recursion.
const FUEL: usize = 40;

impl Knowledge<'_> {
    pub fn decide(&self, test: Test, point: Point) -> Option<bool> {
        if !self.func.ty(test.left).is_int() {
            return None;
        }
        let by_ranges = self.range(test.left, point).decide(test.cond, self.range(test.right, point));
        let holds = |test| self.holds(test, point);
        by_ranges.or_else(|| holds(test).then_some(true)).or_else(|| holds(self.func.negate(test)).then_some(false))
    }

    fn holds(&self, test: Test, point: Point) -> bool {
        let Test { cond, left, right } = test;
        match cond {
            Cond::Lt | Cond::Le => self.is_at_most(left, (cond == Cond::Lt).into(), right, point),
            Cond::LtUn | Cond::LeUn => {
                self.range(left, point).low >= 0 && self.is_at_most(left, (cond == Cond::LtUn).into(), right, point)
            }
            Cond::Gt | Cond::Ge | Cond::GtUn | Cond::GeUn => self.holds(test.swap(), point),
            Cond::Eq | Cond::Ne => false,
        }
    }

    /// Whether `value + gap <= bound`, as true integers.
    pub fn is_at_most(&self, value: Value, gap: i128, bound: Value, point: Point) -> bool {
        Proof { knowledge: self, fuel: FUEL, assumed: Vec::new() }.at_most(value, gap, bound, point)
    }
}

struct Proof<'a> {
    knowledge: &'a Knowledge<'a>,
    fuel: usize,
    /// The claims about parameters that are being proved by induction.
    assumed: Vec<(Value, i128, Value)>,
}

impl Proof<'_> {
    fn at_most(&mut self, value: Value, gap: i128, bound: Value, point: Point) -> bool {
        let (knowledge, func) = (self.knowledge, self.knowledge.func);
        if value == bound {
            return gap <= 0;
        }
        if self.fuel == 0 {
            return false;
        }
        self.fuel -= 1;
        let range = |value| knowledge.range(value, point);
        if range(value).high + gap <= range(bound).low {
            return true;
        }
        let mut above: SmallVec<[(Value, i128); 8]> = (knowledge.facts(value, point))
            .filter_map(|(cond, other)| match cond {
                Cond::Lt => Some((other, 1)),
                Cond::Le | Cond::Eq => Some((other, 0)),
                Cond::LtUn | Cond::LeUn if range(other).low >= 0 => Some((other, (cond == Cond::LtUn).into())),
                _ => None,
            })
            .collect();
        match func[value] {
            Op::Binary(Binary::Add, left, right) if knowledge.never_wraps(value) => {
                above.push((left, -range(right).high))
            }
            Op::Binary(Binary::Sub, left, right) if knowledge.never_wraps(value) => {
                above.push((left, range(right).low))
            }
            Op::Binary(Binary::Rem | Binary::RemUn, _, divisor) if range(divisor).low >= 0 => above.push((divisor, 1)),
            Op::Binary(Binary::Shr | Binary::ShrUn | Binary::DivUn, left, _) if range(left).low >= 0 => {
                above.push((left, 0))
            }
            Op::Binary(Binary::And, left, right) => {
                above.extend([left, right].into_iter().filter(|&side| range(side).low >= 0).map(|side| (side, 0)));
            }
            Op::Unary(Unary::SignExtend32, inner) => above.push((inner, 0)),
            Op::Unary(Unary::ZeroExtend32, inner) if range(inner).low >= 0 => above.push((inner, 0)),
            _ => {}
        }
        // Each is a value that is at least so much more.
        if above.iter().any(|&(other, by)| other == bound && gap <= by) {
            return true;
        }
        let below = match func[bound] {
            Op::Binary(Binary::Add, left, right) if knowledge.never_wraps(bound) => Some((left, range(right).low)),
            Op::Unary(Unary::SignExtend32, inner) => Some((inner, 0)),
            Op::Unary(Unary::ZeroExtend32, inner) => Some((inner, 0)),
            _ => None,
        };
        below.is_some_and(|(other, by)| self.at_most(value, gap - by, other, point))
            || matches!(func[value], Op::Param) && self.by_induction(value, gap, bound)
            || above.iter().any(|&(other, by)| self.at_most(other, gap - by, bound, point))
            || knowledge.facts(bound, point).any(|(cond, other)| {
                matches!(cond, Cond::Gt | Cond::Ge | Cond::Eq)
                    && func.as_const(other).is_none()
                    && self.at_most(value, gap - i128::from(cond == Cond::Gt), other, point)
            })
    }

    /// The bound must be the same value on every edge into the parameter's block.
    fn by_induction(&mut self, param: Value, gap: i128, bound: Value) -> bool {
        let Knowledge { func, flow, homes, .. } = self.knowledge;
        if let Some(&(_, assumed, _)) = self.assumed.iter().find(|claim| (claim.0, claim.2) == (param, bound)) {
            return gap <= assumed;
        }
        let Some(block) = homes[param].expand().filter(|&block| block != func.entry) else { return false };
        let is_fixed = homes[bound].expand().is_none_or(|home| home != block && flow.dominators.dominates(home, block));
        let Some(index) = func[block].params.iter().position(|&other| other == param).filter(|_| is_fixed) else {
            return false;
        };
        self.assumed.push((param, gap, bound));
        let holds = flow.cfg.preds(block).iter().all(|&pred| {
            self.at_most(func[pred.block].edges[pred.edge].args[index], gap, bound, Point::on_edge(func, pred))
        });
        self.assumed.pop();
        holds
    }
}
