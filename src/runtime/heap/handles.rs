//! Strong and weak references from outside the heap, as behind `GCHandle` and `WeakReference`.

use super::tracer::Tracer;
use crate::runtime::Object;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strength {
    /// Cleared before the target's finalizer can run.
    Weak,
    /// Cleared only once no finalizer can bring the target back.
    WeakPastFinalizer,
    Strong,
    /// Weak, and keeps this second object alive for as long as the target is.
    Dependent(Object),
}

/// Never zero.
#[derive(Clone, Copy)]
pub struct Handle(pub usize);

pub struct Slot {
    pub target: Object,
    pub strength: Strength,
}

pub struct Handles {
    slots: Vec<Option<Slot>>,
    vacant: Vec<usize>,
}

impl Handles {
    pub const fn new() -> Handles {
        Handles { slots: Vec::new(), vacant: Vec::new() }
    }

    pub fn add(&mut self, target: Object, strength: Strength) -> Handle {
        let index = self.vacant.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        });
        self.slots[index] = Some(Slot { target, strength });
        Handle(index + 1)
    }

    /// None for a handle that was freed or made up.
    pub fn get(&mut self, handle: Handle) -> Option<&mut Slot> {
        self.slots.get_mut(handle.0.wrapping_sub(1))?.as_mut()
    }

    pub fn remove(&mut self, handle: Handle) {
        if self.get(handle).is_some() {
            self.slots[handle.0 - 1] = None;
            self.vacant.push(handle.0 - 1);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(self.slots.as_slice())
    }

    /// Finishes the trace, with all that the handles keep alive.
    pub(super) fn trace(&self, tracer: &mut Tracer) {
        let mut waiting = Vec::new();
        for slot in self.slots.iter().flatten() {
            match slot.strength {
                Strength::Strong => tracer.reach(slot.target),
                Strength::Dependent(dependent) if !slot.target.is_null() => waiting.push((slot.target, dependent)),
                _ => {}
            }
        }
        tracer.finish();
        // A dependent may lead to the target of another handle. Turning round takes a chain in either order at once.
        let mut before = usize::MAX;
        while waiting.len() < before {
            before = waiting.len();
            waiting.retain(|&(target, dependent)| {
                let is_reached = tracer.is_reached(target);
                if is_reached {
                    tracer.reach(dependent);
                    tracer.finish();
                }
                !is_reached
            });
            waiting.reverse();
        }
    }

    /// Clears the handles whose targets were not reached: only the `Weak` ones, unless finalizers have had their say.
    pub(super) fn clear_unreached(&mut self, tracer: &Tracer, is_final: bool) {
        for slot in self.slots.iter_mut().flatten() {
            if (is_final || slot.strength == Strength::Weak) && !tracer.is_reached(slot.target) {
                slot.target = Object::NULL;
                if let Strength::Dependent(dependent) = &mut slot.strength {
                    *dependent = Object::NULL;
                }
            }
        }
    }
}
