//! Strong and weak references from outside the heap, as behind `GCHandle` and `WeakReference`.

use std::cell::Cell;

use super::tracer::Tracer;
use crate::abi::map;
use crate::runtime::Object;

const TARGETS_PER_ROW: usize = 512;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strength {
    /// Cleared before the target's finalizer can run.
    Weak,
    /// Cleared only once no finalizer can bring the target back.
    WeakPastFinalizer,
    Strong,
    /// Weak, and keeps this second object alive for as long as the target and the owner are.
    Dependent(Object),
}

/// The address of a word that holds the target, where .NET's library reads it.
#[derive(Clone, Copy)]
pub struct Handle(pub usize);

pub struct Slot {
    pub target: &'static Cell<Object>,
    pub strength: Strength,
    /// The handle is freed when this object is. Null if the program must free it.
    owner: Object,
}

pub struct Handles {
    slots: Vec<Option<Slot>>,
    /// The words for the targets of the slots, at rising addresses.
    rows: Vec<&'static [Cell<Object>]>,
    vacant: Vec<usize>,
    /// The slots that were written since the last collection. The others lead only to old objects.
    young: Vec<usize>,
    is_young: Vec<bool>,
}

impl Handles {
    pub const fn new() -> Handles {
        Handles { slots: Vec::new(), rows: Vec::new(), vacant: Vec::new(), young: Vec::new(), is_young: Vec::new() }
    }

    pub fn add(&mut self, target: Object, strength: Strength) -> Handle {
        self.add_owned(Object::NULL, target, strength)
    }

    pub fn add_owned(&mut self, owner: Object, target: Object, strength: Strength) -> Handle {
        let index = self.vacant.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.is_young.push(false);
            self.slots.len() - 1
        });
        if index / TARGETS_PER_ROW == self.rows.len() {
            self.rows.push(map::leak_defaults(TARGETS_PER_ROW));
        }
        let word = &self.rows[index / TARGETS_PER_ROW][index % TARGETS_PER_ROW];
        word.set(target);
        self.slots[index] = Some(Slot { target: word, strength, owner });
        self.note_written(index);
        Handle(word.as_ptr() as usize)
    }

    /// None for a handle that was freed or made up.
    fn index_of(&self, Handle(address): Handle) -> Option<usize> {
        let row = self.rows.partition_point(|row| row.as_ptr() as usize <= address).checked_sub(1)?;
        let index = row * TARGETS_PER_ROW + (address - self.rows[row].as_ptr() as usize) / size_of::<Object>();
        (self.slots.get(index)?.as_ref()?.target.as_ptr() as usize == address).then_some(index)
    }

    fn note_written(&mut self, index: usize) {
        if !std::mem::replace(&mut self.is_young[index], true) {
            self.young.push(index);
        }
    }

    pub fn get(&self, handle: Handle) -> Option<&Slot> {
        self.slots[self.index_of(handle)?].as_ref()
    }

    fn edit(&mut self, handle: Handle) -> Option<&mut Slot> {
        let index = self.index_of(handle)?;
        self.note_written(index);
        self.slots[index].as_mut()
    }

    pub fn set_target(&mut self, handle: Handle, target: Object) -> Option<()> {
        self.edit(handle).map(|slot| slot.target.set(target))
    }

    pub fn set_dependent(&mut self, handle: Handle, dependent: Object) -> Option<()> {
        self.edit(handle).map(|slot| slot.strength = Strength::Dependent(dependent))
    }

    pub fn remove(&mut self, handle: Handle) {
        if let Some(index) = self.index_of(handle) {
            self.vacate(index);
        }
    }

    fn vacate(&mut self, index: usize) {
        self.slots[index].take().into_iter().for_each(|slot| slot.target.set(Object::NULL));
        self.vacant.push(index);
    }

    /// Makes the coming collection look at every handle, as a full one must.
    pub(super) fn include_old(&mut self) {
        self.young = (0..self.slots.len()).filter(|&index| self.slots[index].is_some()).collect();
        self.is_young.fill(false);
    }

    /// Finishes the trace, with all that the handles keep alive.
    pub(super) fn trace(&self, tracer: &mut Tracer) {
        let mut waiting = Vec::new();
        for slot in self.young.iter().filter_map(|&index| self.slots[index].as_ref()) {
            match slot.strength {
                Strength::Strong => tracer.reach(slot.target.get()),
                Strength::Dependent(dependent) if !slot.target.get().is_null() => waiting.push((slot, dependent)),
                _ => {}
            }
        }
        tracer.finish();
        // A dependent may lead to the target of another handle. Turning round takes a chain in either order at once.
        let mut before = usize::MAX;
        while waiting.len() < before {
            before = waiting.len();
            waiting.retain(|&(slot, dependent)| {
                let is_reached = tracer.is_reached(slot.target.get()) && tracer.is_reached(slot.owner);
                if is_reached {
                    tracer.reach(dependent);
                    tracer.finish();
                }
                !is_reached
            });
            waiting.reverse();
        }
    }

    /// Clears the `Weak` handles whose targets were not reached. It comes before finalizers bring anything back.
    pub(super) fn clear_weak(&mut self, tracer: &Tracer) {
        for &index in &self.young {
            if let Some(slot @ Slot { strength: Strength::Weak, .. }) = &mut self.slots[index]
                && !tracer.is_reached(slot.target.get())
            {
                slot.target.set(Object::NULL);
            }
        }
    }

    /// Ends a collection: frees the handles whose owners are dead, and clears those whose targets are.
    pub(super) fn sweep(&mut self, tracer: &Tracer) {
        while let Some(index) = self.young.pop() {
            self.is_young[index] = false;
            let Some(slot) = &mut self.slots[index] else { continue };
            if !tracer.is_reached(slot.owner) {
                self.vacate(index);
            } else if slot.target.get().is_null() || !tracer.is_reached(slot.target.get()) {
                slot.target.set(Object::NULL);
                if let Strength::Dependent(dependent) = &mut slot.strength {
                    *dependent = Object::NULL;
                }
            }
        }
    }
}
