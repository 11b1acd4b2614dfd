//! `HeapVerify`: every reference leads to an object, and every store into an old object was followed by its barrier.

use rustc_hash::FxHashSet;

use super::references::{self, load};
use super::{Heap, cards};
use crate::abi::{TypeHandle, map};
use crate::knobs::output::{self, EXIT_INTERNAL};
use crate::runtime::{self, Object, symbols};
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
    let is_sound = |target: Object| match map::in_heap(target.0) {
        true => space.object_at(target.0) == Some(target),
        false => target.is_null() || symbols::is_frozen_object(target.0),
    };
    if let Some(&place) = heap.static_references.iter().find(|&&place| !is_sound(load(place as usize))) {
        return Err(format!("the static field at {place:#x} holds {:#x}, which is no object", load(place as usize).0));
    }
    let mut handles = FxHashSet::default();
    for object in space.objects() {
        let handle = object.read::<u32>(layout::HANDLE);
        if handles.insert(handle) && !TypeHandle::exists_at(handle) {
            return Err(format!("the object at {:#x} has no type", object.0));
        }
        if space.object_at(object.0 + object.size() - 1) != Some(object) {
            return Err(format!("the {} at {:#x} is larger than its cell", object.ty(), object.0));
        }
        let (is_old, mut fault) = (space.marks.is_marked(object.0), None);
        references::each(object, |place| {
            if !is_sound(load(place)) {
                fault = Some((place, "which is no object"));
            } else if is_old && !space.marks.is_marked(load(place).0) && !cards::is_dirty(place) {
                fault = Some((place, "which was stored with no barrier"));
            }
        });
        if let Some((place, what)) = fault {
            let (ty, offset) = (object.ty(), place - object.0);
            return Err(format!("the {ty} at {:#x} holds {:#x} at offset {offset}, {what}", object.0, load(place).0));
        }
    }
    Ok(())
}
