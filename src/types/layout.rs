//! Where things lie in an object, in bytes from its start.

/// The 32-bit address of the object's type handle.
pub const HANDLE: u32 = 0;
pub const HASH: u32 = 4;
/// The first field of a class, and the value in a box.
pub const FIELDS: u32 = 8;
/// The 32-bit length of a string or an array.
pub const LENGTH: u32 = 8;
pub const STRING_CHARS: u32 = 12;
/// The first element of a `T[]`.
pub const ELEMENTS: u32 = 16;
pub const DELEGATE_RECEIVER: u32 = 8;
pub const DELEGATE_CODE: u32 = 16;
/// The method that the code calls, where that is a stub. Zero in a delegate that is bound to a receiver.
pub const DELEGATE_FUNCTION: u32 = 24;

/// The 32-bit length of one dimension of an array other than a `T[]`.
pub const fn dimension_length(dimension: u32) -> u32 {
    ELEMENTS + 4 * dimension
}

/// The 32-bit lower bound of one dimension of an array other than a `T[]`.
pub const fn lower_bound(rank: u32, dimension: u32) -> u32 {
    ELEMENTS + 4 * (rank + dimension)
}
