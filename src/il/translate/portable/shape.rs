//! What a vector type holds.

use crate::il::code::Access;
use crate::isa;
use crate::types::{Primitive, Type};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    F32,
    F64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub lane: Lane,
    /// 16 or 32, or 8 and 12 for `Vector2` and `Vector3`.
    pub bytes: u32,
}

impl Lane {
    /// `None` for a type that vectors refuse.
    pub fn of(ty: Type) -> Option<Lane> {
        Some(match ty.primitive().filter(|_| !ty.is_enum())? {
            Primitive::I1 => Lane::I8,
            Primitive::U1 => Lane::U8,
            Primitive::I2 => Lane::I16,
            Primitive::U2 => Lane::U16,
            Primitive::I4 => Lane::I32,
            Primitive::U4 => Lane::U32,
            Primitive::I8 | Primitive::I => Lane::I64,
            Primitive::U8 | Primitive::U => Lane::U64,
            Primitive::R4 => Lane::F32,
            Primitive::R8 => Lane::F64,
            _ => return None,
        })
    }

    pub fn access(self) -> Access {
        match self {
            Lane::I8 => Access::I8,
            Lane::U8 => Access::U8,
            Lane::I16 => Access::I16,
            Lane::U16 => Access::U16,
            Lane::I32 | Lane::U32 => Access::I32,
            Lane::I64 | Lane::U64 => Access::I64,
            Lane::F32 => Access::F32,
            Lane::F64 => Access::F64,
        }
    }

    pub fn size(self) -> u32 {
        self.access().size()
    }

    pub fn bits(self) -> u32 {
        8 * self.size()
    }

    pub fn sign_bit(self) -> u64 {
        1 << (self.bits() - 1)
    }

    pub fn is_float(self) -> bool {
        matches!(self, Lane::F32 | Lane::F64)
    }

    pub fn is_unsigned(self) -> bool {
        matches!(self, Lane::U8 | Lane::U16 | Lane::U32 | Lane::U64)
    }

    /// The signed integer of the same size.
    pub fn signed(self) -> Lane {
        self.by_size([Lane::I8, Lane::I16, Lane::I32, Lane::I64])
    }

    /// One of the choices for 1, 2, 4 and 8 bytes.
    pub fn by_size<T: Copy>(self, choices: [T; 4]) -> T {
        choices[self.size().ilog2() as usize]
    }

    /// The bits of a small number in this type.
    pub fn number(self, number: u32) -> u64 {
        match self {
            Lane::F32 => (number as f32).to_bits().into(),
            Lane::F64 => f64::from(number).to_bits(),
            _ => number.into(),
        }
    }
}

impl Shape {
    /// `None` for `Vector64<T>` and `Vector512<T>` too, which have no registers.
    pub fn of(ty: Type) -> Option<Shape> {
        if !ty.is_value_type() || !ty.is_core() {
            return None;
        }
        let (lane, bytes) = match (ty.namespace(), ty.name()) {
            ("System.Runtime.Intrinsics", "Vector128`1") => (Lane::of(*ty.args().first()?)?, 16),
            ("System.Runtime.Intrinsics", "Vector256`1") => (Lane::of(*ty.args().first()?)?, 32),
            ("System.Numerics", "Vector`1") => (Lane::of(*ty.args().first()?)?, isa::vector_t_bytes()),
            ("System.Numerics", "Vector2") => (Lane::F32, 8),
            ("System.Numerics", "Vector3") => (Lane::F32, 12),
            ("System.Numerics", "Vector4" | "Quaternion" | "Plane") => (Lane::F32, 16),
            _ => return None,
        };
        Some(Shape { lane, bytes })
    }

    pub fn count(self) -> u32 {
        self.bytes / self.lane.size()
    }
}
