//! The offsets of one type's own fields, and its size and alignment: automatic, sequential or explicit, as on .NET.
//!
//! Offsets count from the first byte of data, so that of a class leaves out the object's header.

use std::cmp::Reverse;

use super::definition::Definition;
use super::error::Result;
use super::placement::InstanceField;
use super::{LoadError, Type, TypeKind, core};
use crate::isa;
use crate::metadata::flags::type_def;
use crate::metadata::rows;

pub(super) const WORD: u32 = 8;
const MAX_PACKING: u32 = 128;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Auto,
    Sequential,
    Explicit,
}

/// What the base classes of a class take. A struct inherits [`Inherited::NOTHING`].
#[derive(Clone, Copy)]
pub(super) struct Inherited {
    pub size: u32,
    pub align: u32,
    pub has_refs: bool,
}

impl Inherited {
    pub const NOTHING: Inherited = Inherited { size: 0, align: 1, has_refs: false };
}

pub(super) struct Arrangement {
    pub mode: Mode,
    /// One for each instance field, in the order of the metadata.
    pub offsets: Vec<u64>,
    pub size: u64,
    pub align: u32,
    /// Whether a declared size adds bytes that are neither fields nor padding.
    pub has_spare_bytes: bool,
}

/// The fields that are structs have been laid out.
pub(super) fn arrange(
    ty: Type,
    definition: Definition,
    inherited: Inherited,
    fields: &[InstanceField],
) -> Result<Arrangement> {
    let has_refs = inherited.has_refs || fields.iter().any(|field| field.ty.has_refs());
    let mut arrangement = match definition.0.row.flags & type_def::LAYOUT_MASK {
        type_def::EXPLICIT_LAYOUT => as_declared(ty, definition, Mode::Explicit, inherited, fields)?,
        // .NET reorders what holds references. The runtime relies on the order of the core library's fields.
        type_def::SEQUENTIAL_LAYOUT if !has_refs || ty.is_core() => {
            as_declared(ty, definition, Mode::Sequential, inherited, fields)?
        }
        type_def::LAYOUT_MASK => return Err(LoadError::type_load(ty, "its layout is both sequential and explicit")),
        _ => largest_first(ty, inherited, fields),
    };
    if is_aligned_to_its_size(ty) {
        arrangement.align = arrangement.size as u32;
    }
    // `Vector<T>` is declared with 16 bytes, and is as wide as the processor's registers.
    if ty.is_named("System.Numerics", "Vector`1") {
        arrangement.size = isa::vector_t_bytes().into();
    }
    Ok(arrangement)
}

/// These follow the C types `__int128`, `__m128` and their like.
fn is_aligned_to_its_size(ty: Type) -> bool {
    ty.is_core()
        && matches!(
            (ty.namespace(), ty.name()),
            ("System", "Int128" | "UInt128")
                | ("System.Runtime.Intrinsics", "Vector64`1" | "Vector128`1" | "Vector256`1" | "Vector512`1")
        )
}

fn largest_first(ty: Type, inherited: Inherited, fields: &[InstanceField]) -> Arrangement {
    let mut order: Vec<usize> = (0..fields.len()).collect();
    order.sort_by_key(|&index| match fields[index].ty.kind() {
        _ if let Some(place) = core().fixed_place(ty, fields[index].token) => (Reverse(u32::MAX - place), false),
        TypeKind::Struct => (Reverse(0), false),
        kind => (Reverse(fields[index].ty.size()), kind != TypeKind::Reference),
    });
    let mut offsets = vec![0; fields.len()];
    let (mut end, mut widest) = (u64::from(inherited.size), 1);
    for index in order {
        let field = fields[index].ty;
        let align = if field.has_pointers() { WORD } else { field.align() };
        offsets[index] = end.next_multiple_of(align.into());
        end = offsets[index] + u64::from(field.size());
        widest = widest.max(if field.kind() == TypeKind::Struct { align } else { WORD });
    }
    let align = match end {
        _ if !ty.is_value_type() => 1,
        0..=8 => end.next_power_of_two() as u32,
        _ if fields.iter().any(|field| field.ty.has_refs()) => WORD,
        _ => widest,
    };
    let size = if ty.is_value_type() { end.max(1).next_multiple_of(align.into()) } else { end };
    Arrangement { mode: Mode::Auto, offsets, size, align, has_spare_bytes: false }
}

fn as_declared(
    ty: Type,
    definition: Definition,
    mode: Mode,
    inherited: Inherited,
    fields: &[InstanceField],
) -> Result<Arrangement> {
    let image = definition.module().image();
    let declared = ty.declared_layout();
    let packing = match u32::from(declared.packing_size) {
        0 => MAX_PACKING,
        packing if packing.is_power_of_two() && packing <= MAX_PACKING => packing,
        _ => return Err(LoadError::type_load(ty, "its packing size is not a power of two up to 128")),
    };
    let has_pointers = fields.iter().any(|field| field.ty.has_pointers());
    let start = u64::from(inherited.size);
    let mut offsets = Vec::with_capacity(fields.len());
    let (mut end, mut align) = (start, inherited.align.min(packing));
    for field in fields {
        let field_align = if field.ty.has_pointers() { WORD } else { field.ty.align().min(packing) };
        let offset = if mode == Mode::Explicit {
            let lacking = || LoadError::type_load(ty, "its layout is explicit, and a field has no offset");
            let row = image.row_of::<rows::FieldLayout>(field.token)?.ok_or_else(lacking)?;
            // .NET counts the size of the base class twice.
            (2 * start).next_multiple_of(if has_pointers { WORD.into() } else { 1 }) + u64::from(row.offset)
        } else {
            end.next_multiple_of(field_align.into())
        };
        offsets.push(offset);
        end = end.max(offset + u64::from(field.ty.size()));
        align = align.max(field_align);
    }
    let natural = match ty.is_value_type() {
        true => end.max(1).next_multiple_of(align.into()),
        // Such a class has a layout only for the runtime's sake, and on .NET has none.
        false if ty.is_core() => end,
        false => end.next_multiple_of(align.into()),
    };
    let size = match u64::from(declared.class_size) {
        0 => natural,
        size => end.max(start + size).next_multiple_of(if has_pointers { WORD.into() } else { 1 }),
    };
    Ok(Arrangement { mode, offsets, size, align, has_spare_bytes: size > natural })
}
