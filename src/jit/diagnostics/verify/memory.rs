//! That an address is what its region promises, and that each store of a reference tells the collector.

use super::{Checked, Context, Point, require};
use crate::abi::map;
use crate::jit::ir::*;

pub fn check_regions(func: &Function, op: &Op) -> Checked {
    for at in op.addresses() {
        let (base, has_index) = (func.ty(at.base), at.index.is_some());
        let is_sum = base.erased() == Ty::I64
            && at.index.is_none_or(|index| matches!(func.ty(index), Ty::I32 | Ty::I64))
            && matches!(at.scale, 1 | 2 | 4 | 8);
        require(is_sum, "the address is malformed")?;
        let is_in_region = match at.region {
            Region::Any => true,
            Region::Field => base == Ty::Ref && !has_index,
            Region::Element(stride) => base == Ty::Ref && stride > 0 && stride % u16::from(at.scale) == 0,
            Region::Shape => !has_index && !op.writes(),
            Region::Static => func.as_const(at.base).is_some() && !has_index,
            Region::Stack => matches!(func[at.base], Op::SlotAddress(_)),
        };
        require(is_in_region, "the address does not fit its region")?;
    }
    Ok(())
}

impl Context<'_> {
    pub(super) fn check_barrier(&self, op: &Op, point: Point) -> Checked {
        let (Op::Store { to, barrier, .. } | Op::Copy { to, barrier, .. }) = *op else { return Ok(()) };
        let reference = op.stored().filter(|&value| self.func.ty(value) == Ty::Ref);
        match barrier {
            Barrier::Checked => Ok(()),
            Barrier::Heap => require(self.func.ty(to.base) == Ty::Ref, "the barrier must check that this is the heap"),
            Barrier::None => {
                let may_be_in_heap = |value| self.func.as_const(value).is_none_or(|bits| map::in_heap(bits as usize));
                let is_root = matches!(to.region, Region::Static | Region::Stack);
                let is_needless = is_root || !reference.is_some_and(may_be_in_heap) || self.is_young(to.base, point);
                require(is_needless, "the store needs a barrier")
            }
        }
    }
}
