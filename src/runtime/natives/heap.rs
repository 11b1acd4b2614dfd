//! `NativeHeap`: allocation, and what `GC`, `GCHandle` and `WeakReference` stand on.

use super::memory::Ref;
use super::{Table, full, leaf};
use crate::abi::{Caller, Failed, TypeHandle};
use crate::runtime::gc::{self, finalizers};
use crate::runtime::heap::handles::{Handle, Handles, Slot, Strength};
use crate::runtime::heap::{self, Collection, header};
use crate::runtime::objects::{string_handle, symbols};
use crate::runtime::operations::allocation;
use crate::runtime::{self, Object, threads};
use crate::types::Method;

pub const TABLE: Table = &[(
    "NativeHeap",
    &[
        ("TryNewString", leaf!(try_new_string, _)),
        ("AllocateString", full!(|length: u32| allocation::new_blank_string(length as usize))),
        ("NewObject", full!(allocation::new_object)),
        ("NewArray", full!(|ty, length: i32| allocation::new_array(ty, length.into()))),
        (
            "NewMultiArray",
            full!(|handle: &'static TypeHandle, shape: Ref<u32>| {
                // SAFETY: the library passes a length and a lower bound for each dimension.
                allocation::new_multi_array(handle, unsafe { shape.slice(2 * handle.ty.rank() as usize) })
            }),
        ),
        ("Clone", full!(allocation::clone)),
        ("Intern", full!(intern)),
        ("IdentityHash", leaf!(header::identity_hash, _)),
        ("Move", leaf!(runtime::raw::move_bytes, _, _, _)),
        ("MoveReferences", leaf!(runtime::raw::move_references, _, _, _)),
        ("Fill", leaf!(runtime::raw::fill_bytes, _, _, _)),
        ("Collect", full!(collect)),
        ("CollectionCount", full!(collection_count)),
        ("GenerationOf", full!(|object: Object| if heap::with(|heap| heap.is_old(object)) { 2 } else { 0 })),
        ("BytesInUse", full!(|| heap::with(|heap| heap.bytes_in_use()))),
        ("BytesAllocated", full!(|| heap::with(|heap| heap.bytes_ever_allocated()))),
        ("BytesAllocatedByThread", full!(threads::allocated_bytes)),
        ("SuppressFinalize", full!(suppress_finalize)),
        ("ReRegisterForFinalize", full!(register_again)),
        ("WaitForFinalizers", full!(finalizers::wait_for_pending)),
        ("NextToFinalize", full!(finalizers::take_next)),
        ("FinalizerOf", full!(|object: Object| object.ty().finalizer().map(finalizer_code))),
        ("NewHandle", full!(new_handle)),
        ("NewDependentHandle", full!(|owner, target, second| add(owner, target, Strength::Dependent(second)))),
        ("HandleTarget", full!(|handle| with_handles(|handles| Some(handles.get(Handle(handle))?.target.get())))),
        ("HandleDependent", full!(|handle| with_handles(|handles| handles.get(Handle(handle)).map(dependent)))),
        ("SetHandleTarget", full!(|handle, target| with_handles(|handles| handles.set_target(Handle(handle), target)))),
        ("SetHandleDependent", full!(|handle, second| with_handles(|all| all.set_dependent(Handle(handle), second)))),
        ("FreeHandle", full!(|handle: usize| heap::with(|heap| heap.handles.remove(Handle(handle))))),
    ],
)];

extern "C" fn try_new_string(length: u32) -> Object {
    if length == 0 { Object::NULL } else { allocation::attempt(string_handle(), length as usize) }
}

fn intern(text: Object, add: bool) -> Option<Object> {
    if add { Some(symbols::intern(text.units())) } else { symbols::interned(text.units()) }
}

/// Only generation 0 is young.
fn collect(generation: i32) {
    finalizers::catch_up();
    gc::collect(if generation == 0 { Collection::Young } else { Collection::Full }, Caller::Instruction);
}

fn collection_count(generation: i32) -> u32 {
    heap::with(|heap| if generation == 0 { heap.collections } else { heap.full_collections })
}

fn suppress_finalize(object: Object) {
    if object.handle().has_finalizer {
        header::suppress_finalizer(object);
    }
}

fn finalizer_code(finalizer: Method) -> u32 {
    crate::abi::entry(finalizer.for_boxed_receiver()).stub()
}

fn register_again(object: Object) {
    if object.handle().has_finalizer && !header::take_suppression(object) {
        heap::with(|heap| heap.finalizable.register(object));
    }
}

/// `kind` is a `GCHandleType`. Nothing moves, so a pinned handle is just a strong one.
fn new_handle(owner: Object, target: Object, kind: i32) -> usize {
    match kind {
        0 => add(owner, target, Strength::Weak),
        1 => add(owner, target, Strength::WeakPastFinalizer),
        _ => add(owner, target, Strength::Strong),
    }
}

fn add(owner: Object, target: Object, strength: Strength) -> usize {
    heap::with(|heap| heap.handles.add_owned(owner, target, strength)).0
}

fn dependent(slot: &Slot) -> Object {
    if let Strength::Dependent(dependent) = slot.strength { dependent } else { Object::NULL }
}

/// `work` gives none if there is no such handle.
fn with_handles<T>(work: impl FnOnce(&mut Handles) -> Option<T>) -> Result<T, Failed> {
    heap::with(|heap| work(&mut heap.handles))
        .ok_or_else(|| runtime::raise_named("System.InvalidOperationException", "Handle is not initialized."))
}
