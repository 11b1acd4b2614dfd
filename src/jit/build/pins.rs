//! Pinned variables. The heap does not move, so pinning only keeps the object alive, however the scope is left.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;

use super::Builder;
use crate::il::{self, Body, Reg};
use crate::jit::ir::*;

/// Each pinned register of a body, with the slot that holds a copy of it.
pub struct Pins(SmallVec<[(Reg, Slot); 2]>);

impl Pins {
    pub fn new(func: &mut Function, body: &Body, slots_from: usize) -> Pins {
        let mut pins = SmallVec::new();
        for variable in body.variables.iter().filter(|variable| variable.is_pinned) {
            let slot = match variable.home {
                il::Home::Slot(slot) => Slot::new(slots_from + slot.index()),
                il::Home::Reg(reg) => {
                    let copy = func.slots.push(8);
                    pins.push((reg, copy));
                    copy
                }
            };
            func.pins.push(slot);
        }
        Pins(pins)
    }

    pub fn regs(&self) -> impl Iterator<Item = Reg> {
        self.0.iter().map(|pin| pin.0)
    }
}

impl Builder<'_, '_> {
    pub(super) fn pin(&mut self, reg: Reg, value: Value) {
        if let Some(&(_, slot)) = self.pins.0.iter().find(|pin| pin.0 == reg) {
            let to = self.in_slot(slot, 0);
            self.at.store(self.ty(reg).access(), to, value);
        }
    }

    /// An inlinee's pins end when it returns, though the frame goes on.
    pub(super) fn unpin_all(&mut self) {
        for (reg, _) in self.pins.0.clone() {
            let null = self.at.func.constant(self.ty(reg), 0);
            self.pin(reg, null);
        }
    }
}
