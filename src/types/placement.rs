//! The shape of one type: where its fields and its references lie, and the leaves by which it is passed.

use super::arrangement::{Arrangement, Inherited, Mode, WORD, arrange};
use super::definition::{COMPILER_SERVICES, Definition};
use super::error::Result;
use super::properties::is_scalar;
use super::{LoadError, Primitive, Type, TypeKind, core, layout};
use crate::metadata::Token;

/// Bytes of one value or object, arrays aside. .NET stops a few bytes short of this.
pub const MAX_SIZE: u64 = 1 << 27;
const MAX_LEAVES: usize = 16;

pub(super) struct Shape {
    pub base: Option<Type>,
    pub depth: u32,
    /// Of a value; for a class, where the fields of a subclass may start.
    pub size: u32,
    pub align: u32,
    pub refs: &'static [u32],
    pub byrefs: &'static [u32],
    /// For each field of the definition; 0 for a static one.
    pub offsets: &'static [u32],
    pub leaves: Option<&'static [(u32, Type)]>,
}

impl Shape {
    pub const EMPTY: Shape = Shape {
        base: None,
        depth: 0,
        size: layout::FIELDS,
        align: 1,
        refs: &[],
        byrefs: &[],
        offsets: &[],
        leaves: None,
    };
}

pub(super) struct InstanceField {
    /// Among all the fields of the definition.
    position: usize,
    pub token: Token,
    pub ty: Type,
}

pub(super) fn instance_fields(ty: Type, definition: Definition) -> Result<Vec<InstanceField>> {
    let fields = definition.fields()?.iter().enumerate().filter(|(_, field)| !field.is_static());
    fields
        .map(|(position, field)| {
            Ok(InstanceField { position, token: field.token, ty: ty.close(definition.field_type(field)?)? })
        })
        .collect()
}

pub(super) fn scalar_size(primitive: Primitive) -> u32 {
    use Primitive::*;
    match primitive {
        Bool | I1 | U1 => 1,
        Char | I2 | U2 => 2,
        I4 | U4 | R4 => 4,
        _ => WORD,
    }
}

/// The base and the fields that are structs have been laid out.
pub(super) fn place(ty: Type, base: Option<Type>, fields: &[InstanceField]) -> Result<Shape> {
    let inherited = base.map_or(const { &Shape::EMPTY }, Type::shape);
    let mut shape = Shape { base, depth: base.map_or(0, |_| inherited.depth + 1), ..Shape::EMPTY };
    let Some(definition) = ty.definition() else { return Ok(shape) };
    let is_value = ty.is_value_type();
    let header = if is_value { 0 } else { layout::FIELDS };
    let before = match is_value {
        true => Inherited::NOTHING,
        // A base that is no class may be smaller than a header. It is refused once it is laid out.
        false => Inherited {
            size: inherited.size.saturating_sub(header),
            align: inherited.align,
            has_refs: !inherited.refs.is_empty(),
        },
    };
    let Arrangement { mode, offsets, size: stride, mut align, has_spare_bytes } =
        arrange(ty, definition, before, fields)?;
    let length = inline_array_length(ty, definition, fields, mode)?;
    let size = u64::from(header) + stride.saturating_mul(length.unwrap_or(1).into());
    if size > MAX_SIZE {
        return Err(LoadError::type_load(ty, "it is larger than 128 MiB"));
    }
    if length.is_some() && mode == Mode::Auto && stride == u64::from(align) {
        align = align.max(1 << size.min(WORD.into()).ilog2());
    }
    let placed: Vec<(u32, Type)> =
        offsets.iter().zip(fields).map(|(&offset, field)| (header + offset as u32, field.ty)).collect();
    let mut by_position = vec![0; definition.fields()?.len()];
    fields.iter().zip(&placed).for_each(|(field, &(offset, _))| by_position[field.position] = offset);
    (shape.size, shape.align, shape.offsets) = (size as u32, align, by_position.leak());
    if definition.0.primitive.is_some_and(is_scalar) {
        shape.size = ty.size();
        return Ok(shape);
    }

    let copies = || {
        let copy = |index| placed.iter().map(move |&(offset, ty)| (offset + index * stride as u32, ty));
        (0..length.unwrap_or(1)).flat_map(copy)
    };
    let gather = |inherited: &'static [u32], of: fn(Type) -> &'static [u32]| -> &'static [u32] {
        if placed.iter().all(|&(_, ty)| of(ty).is_empty()) {
            return inherited;
        }
        let own = copies().flat_map(|(offset, ty)| of(ty).iter().map(move |inner| offset + inner));
        let mut all: Vec<u32> = inherited.iter().copied().chain(own).collect();
        all.sort_unstable();
        all.dedup();
        all.leak()
    };
    shape.refs = gather(inherited.refs, Type::refs_as_value);
    shape.byrefs = gather(&[], Type::byrefs_as_value);
    if mode == Mode::Explicit {
        check_overlap(ty, &placed, shape.refs, Type::refs_as_value)?;
        check_overlap(ty, &placed, shape.byrefs, Type::byrefs_as_value)?;
    }
    if is_value && is_held_as_vector(ty, shape.size) {
        shape.leaves = Some(vec![(0, ty)].leak());
    } else if let Some(row) = row_of_matrix(ty) {
        shape.leaves = flatten((0..shape.size).step_by(row.size() as usize).map(|offset| (offset, row)), None);
    } else if is_value && !has_spare_bytes {
        shape.leaves = flatten(copies(), (mode == Mode::Explicit).then_some(shape.size));
    }
    Ok(shape)
}

fn is_held_as_vector(ty: Type, size: u32) -> bool {
    let is_named = || match ty.namespace() {
        "System.Runtime.Intrinsics" => matches!(ty.name(), "Vector128`1" | "Vector256`1"),
        "System.Numerics" => {
            matches!(ty.name(), "Vector`1" | "Vector2" | "Vector3" | "Vector4" | "Quaternion" | "Plane")
        }
        _ => false,
    };
    matches!(size, 8 | 12 | 16 | 32) && ty.is_core() && is_named() && crate::isa::has_vectors()
}

/// A matrix declares its elements, but computes with its rows, so it is copied by rows.
fn row_of_matrix(ty: Type) -> Option<Type> {
    let name = match ty.name() {
        "Matrix4x4" => "Vector4",
        "Matrix3x2" => "Vector2",
        _ => return None,
    };
    let is_of_library = ty.is_core() && ty.namespace() == "System.Numerics";
    is_of_library.then(|| core().named("System.Numerics", name).load().ok())?.filter(|row| row.is_simd())
}

fn inline_array_length(ty: Type, definition: Definition, fields: &[InstanceField], mode: Mode) -> Result<Option<u32>> {
    let attribute = || definition.module().attribute(definition.token(), COMPILER_SERVICES, "InlineArrayAttribute");
    let Some(arguments) = (ty.kind() == TypeKind::Struct).then(attribute).flatten() else { return Ok(None) };
    match arguments.first_chunk().map(|&bytes| i32::from_le_bytes(bytes)) {
        _ if fields.len() != 1 => Err(LoadError::type_load(ty, "an inline array must have exactly one field")),
        _ if mode == Mode::Explicit => Err(LoadError::type_load(ty, "an inline array cannot have an explicit layout")),
        _ if ty.declared_layout().class_size > 0 => {
            Err(LoadError::type_load(ty, "an inline array cannot declare a size"))
        }
        Some(length @ 1..) => Ok(Some(length as u32)),
        _ => Err(LoadError::type_load(ty, "the length of an inline array must be positive")),
    }
}

/// Each of the `pointers` must be aligned, and be one in every field that covers a byte of it.
fn check_overlap(ty: Type, placed: &[(u32, Type)], pointers: &[u32], of: fn(Type) -> &'static [u32]) -> Result<()> {
    for &(offset, field) in placed {
        let first = pointers.partition_point(|pointer| pointer + WORD <= offset);
        let covered = pointers[first..].partition_point(|&pointer| pointer < offset + field.size());
        if covered != of(field).len() || covered > 0 && !offset.is_multiple_of(WORD) {
            let at = pointers[first] - if ty.is_value_type() { 0 } else { layout::FIELDS };
            let reason = format!("its reference at offset {at} is misaligned, or overlaps a field that is not one");
            return Err(LoadError::type_load(ty, reason));
        }
    }
    Ok(())
}

/// The gaps of an explicit layout may hold data, so there the leaves must cover all `explicit_size` bytes.
fn flatten(fields: impl Iterator<Item = (u32, Type)>, explicit_size: Option<u32>) -> Option<&'static [(u32, Type)]> {
    let mut leaves = Vec::new();
    for (offset, ty) in fields {
        match ty.kind() {
            TypeKind::Struct => leaves.extend(ty.leaves()?.iter().map(|&(inner, ty)| (offset + inner, ty))),
            _ => leaves.push((offset, ty)),
        }
        if leaves.len() > MAX_LEAVES {
            return None;
        }
    }
    if leaves.is_empty() {
        leaves.push((0, core().primitive(Primitive::U1)));
    }
    leaves.sort_by_key(|&(offset, _)| offset);
    let are_apart = leaves.windows(2).all(|pair| pair[0].0 + pair[0].1.size() <= pair[1].0);
    let cover_all = explicit_size.is_none_or(|size| leaves.iter().map(|(_, ty)| ty.size()).sum::<u32>() == size);
    (are_apart && cover_all).then(|| &*leaves.leak())
}
