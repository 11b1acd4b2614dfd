//! The second half of an object's header: its identity hash, and whether its finalizer is suppressed.

use std::cell::Cell;

use crate::runtime::Object;

const SUPPRESSED: u32 = 1 << 31;

thread_local! {
    static HASHES: Cell<u32> = const { Cell::new(0) };
}

/// Zero for null. Hashes follow the order in which they are asked for, so every tier gives the same ones.
pub extern "C" fn identity_hash(object: Object) -> i32 {
    if object.is_null() {
        return 0;
    }
    while object.notes().get() & !SUPPRESSED == 0 {
        HASHES.set(HASHES.get().wrapping_add(1));
        object.notes().set(object.notes().get() | HASHES.get().wrapping_mul(0x9e37_79b9) >> 1);
    }
    (object.notes().get() & !SUPPRESSED) as i32
}

pub fn suppress_finalizer(object: Object) {
    object.notes().set(object.notes().get() | SUPPRESSED);
}

/// Whether the finalizer was suppressed. It no longer is.
pub fn take_suppression(object: Object) -> bool {
    let word = object.notes().get();
    object.notes().set(word & !SUPPRESSED);
    word & SUPPRESSED != 0
}
