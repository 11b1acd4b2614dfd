//! The few bytes that lead to a method: its entry's stub, and what an empty slot of a vtable holds.

use dynasmrt::{DynasmApi, dynasm};

use super::thunks::{self, assemble, rel32};

pub const JUMP_SIZE: usize = 5;
/// An entry's stub is `jmp [cell]`. The prestub follows: `mov eax, entry`, and a jump to the thunk.
pub const PRESTUB_OFFSET: u32 = 6;
const ENTRY_STUB_SIZE: usize = 16;

/// Each of these gives code that is to lie at `start`.
pub fn jump(start: u32, target: u32) -> Vec<u8> {
    assemble(|asm| thunks::jump(asm, start, target))
}

pub fn of_entry(start: u32, cell: u32, entry: u32) -> Vec<u8> {
    assemble(|asm| {
        dynasm!(asm; .arch x64
            ; jmp QWORD [rip + rel32(start + PRESTUB_OFFSET, cell)]
            ; mov eax, entry as i32
        );
        thunks::jump(asm, start, thunks::enter());
    })
}

/// Goes to the thunk `miss`, whose handler gets the slot.
pub fn of_empty_slot(start: u32, slot: u32, miss: u32) -> Vec<u8> {
    assemble(|asm| {
        dynasm!(asm; .arch x64; mov eax, slot as i32);
        thunks::jump(asm, start, miss);
    })
}

/// The address of the entry, if the bytes start with the stub of one.
#[inline]
pub fn entry_in(bytes: &[u8]) -> Option<u32> {
    let [0xff, 0x25, _, _, _, _, 0xb8, a, b, c, d, ..] = *bytes.get(..ENTRY_STUB_SIZE)? else { return None };
    Some(u32::from_le_bytes([a, b, c, d]))
}
