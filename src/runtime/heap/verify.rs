//! `HeapVerify`: every reference leads to an object, and every store into an old object was followed by its barrier.

use super::state::Heap;
use super::{cards, references};
use crate::abi::{TypeHandle, map};
use crate::output::{self, EXIT_INTERNAL};
use crate::runtime::objects::symbols;
use crate::runtime::{self, Object, raw};
use crate::types::layout;

/// Ends the process at the first fault. `moment` completes "the heap is damaged ...".
pub fn check(heap: &Heap, moment: &str) {
    if let Err(fault) = find_fault(heap) {
        output::message(format_args!("error: HeapVerify: the heap is damaged {moment}: {fault}"));
        runtime::exit(EXIT_INTERNAL.into());
    }
}

fn find_fault(heap: &Heap) -> Result<(), String> {
    let space = &heap.space;
    let is_sound = |target: Object| match map::in_heap(target.address()) {
        true => space.object_at(target.address()) == Some(target),
        false => target.is_null() || symbols::is_frozen_object(target.address()),
    };
    if let Some(slot) = heap.static_references.iter().find(|slot| !is_sound(slot.load())) {
        return Err(format!(
            "the static field at {:#x} holds {:#x}, which is no object",
            slot.address(),
            slot.load().address()
        ));
    }
    for object in space.objects() {
        // SAFETY: the cell is in the heap. Its first word is not trusted yet.
        let handle = unsafe { raw::read(object.address() + layout::HANDLE as usize) };
        if TypeHandle::find(handle).is_none() {
            return Err(format!("the object at {:#x} has no type", object.address()));
        }
        if space.object_at(object.address() + object.size() - 1) != Some(object) {
            return Err(format!("the {} at {:#x} is larger than its cell", object.ty(), object.address()));
        }
        let (is_old, mut fault) = (space.marks.is_marked(object.address()), None);
        references::each(object, |slot| {
            if !is_sound(slot.load()) {
                fault = Some((slot, "which is no object"));
            } else if is_old && !space.marks.is_marked(slot.load().address()) && !cards::is_dirty(slot.address()) {
                fault = Some((slot, "which was stored with no barrier"));
            }
        });
        if let Some((slot, what)) = fault {
            let (ty, offset) = (object.ty(), slot.address() - object.address());
            return Err(format!(
                "the {ty} at {:#x} holds {:#x} at offset {offset}, {what}",
                object.address(),
                slot.load().address()
            ));
        }
    }
    Ok(())
}
