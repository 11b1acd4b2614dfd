//! Facts about kinds, accesses, conditions and operations.

use cranelift_entity::SecondaryMap;

use super::code::*;
use super::eval;
use crate::types::{Primitive, Type, TypeKind};

impl Kind {
    pub const COUNT: usize = Kind::Ptr as usize + 1;

    pub fn is_float(self) -> bool {
        matches!(self, Kind::F32 | Kind::F64)
    }

    /// Whether it is one of the three kinds that stand in for one another.
    pub fn is_word(self) -> bool {
        matches!(self, Kind::I64 | Kind::Ref | Kind::Ptr)
    }

    pub fn size(self) -> u32 {
        self.access().size()
    }

    /// The access that keeps all of its bits.
    pub fn access(self) -> Access {
        match self {
            Kind::I32 => Access::I32,
            Kind::I64 => Access::I64,
            Kind::F32 => Access::F32,
            Kind::F64 => Access::F64,
            Kind::Ref => Access::Ref,
            Kind::Ptr => Access::Ptr,
        }
    }
}

impl Access {
    /// `None` for a struct and for `void`.
    pub fn of(ty: Type) -> Option<Access> {
        Some(match ty.kind() {
            TypeKind::Void | TypeKind::Struct => return None,
            TypeKind::Reference => Access::Ref,
            TypeKind::ByRef => Access::Ptr,
            TypeKind::Scalar(Primitive::I1) => Access::I8,
            TypeKind::Scalar(Primitive::Bool | Primitive::U1) => Access::U8,
            TypeKind::Scalar(Primitive::I2) => Access::I16,
            TypeKind::Scalar(Primitive::Char | Primitive::U2) => Access::U16,
            TypeKind::Scalar(Primitive::I4 | Primitive::U4) => Access::I32,
            TypeKind::Scalar(Primitive::R4) => Access::F32,
            TypeKind::Scalar(Primitive::R8) => Access::F64,
            TypeKind::Scalar(_) | TypeKind::Pointer => Access::I64,
        })
    }

    pub fn vector(bytes: u32) -> Access {
        match bytes {
            8 => Access::V64,
            12 => Access::V96,
            16 => Access::V128,
            32 => Access::V256,
            _ => unreachable!("no vector has {bytes} bytes"),
        }
    }

    pub fn is_vector(self) -> bool {
        matches!(self, Access::V64 | Access::V96 | Access::V128 | Access::V256)
    }

    pub fn size(self) -> u32 {
        match self {
            Access::I8 | Access::U8 => 1,
            Access::I16 | Access::U16 => 2,
            Access::I32 | Access::F32 => 4,
            Access::I64 | Access::F64 | Access::Ref | Access::Ptr | Access::V64 => 8,
            Access::V96 => 12,
            Access::V128 => 16,
            Access::V256 => 32,
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Access::I8 | Access::U8 | Access::I16 | Access::U16 | Access::I32 => Kind::I32,
            Access::I64 => Kind::I64,
            Access::F32 => Kind::F32,
            Access::F64 => Kind::F64,
            Access::Ref => Kind::Ref,
            Access::Ptr => Kind::Ptr,
            Access::V64 | Access::V96 | Access::V128 | Access::V256 => unreachable!("no register holds a vector"),
        }
    }

    /// For a small integer, what a store and a load together do to an `I32`.
    pub fn narrowing(self) -> Option<Unary> {
        match self {
            Access::I8 => Some(Unary::SignExtend8),
            Access::U8 => Some(Unary::ZeroExtend8),
            Access::I16 => Some(Unary::SignExtend16),
            Access::U16 => Some(Unary::ZeroExtend16),
            _ => None,
        }
    }
}

impl Cond {
    /// Holds just when `self` does not.
    pub fn negate(self, is_float: bool) -> Cond {
        use Cond::*;
        let (for_integers, for_floats) = match self {
            Eq => (Ne, Ne),
            Ne => (Eq, Eq),
            Lt => (Ge, GeUn),
            Le => (Gt, GtUn),
            Gt => (Le, LeUn),
            Ge => (Lt, LtUn),
            LtUn => (GeUn, Ge),
            LeUn => (GtUn, Gt),
            GtUn => (LeUn, Le),
            GeUn => (LtUn, Lt),
        };
        if is_float { for_floats } else { for_integers }
    }

    /// The same test, with the operands exchanged.
    pub fn swap(self) -> Cond {
        use Cond::*;
        match self {
            Eq | Ne => self,
            Lt => Gt,
            Le => Ge,
            Gt => Lt,
            Ge => Le,
            LtUn => GtUn,
            LeUn => GeUn,
            GtUn => LtUn,
            GeUn => LeUn,
        }
    }
}

impl Binary {
    pub fn is_commutative(self) -> bool {
        use Binary::*;
        matches!(self, Add | Mul | And | Or | Xor | MulHigh | MulHighUn | AddOvf | AddOvfUn | MulOvf | MulOvfUn)
    }

    /// Whether the right operand is an `I32` count.
    pub fn is_shift(self) -> bool {
        matches!(self, Binary::Shl | Binary::Shr | Binary::ShrUn | Binary::RotateLeft)
    }
}

impl Operand {
    pub const NULL: Operand = Operand::Const(Kind::Ref, 0);

    pub fn int(value: i32) -> Operand {
        Operand::Const(Kind::I32, value.into())
    }

    pub fn reg(self) -> Option<Reg> {
        match self {
            Operand::Reg(reg) => Some(reg),
            Operand::Const(..) => None,
        }
    }
}

impl From<Reg> for Operand {
    fn from(reg: Reg) -> Operand {
        Operand::Reg(reg)
    }
}

impl Address {
    pub fn new(base: Base, offset: u32) -> Address {
        Address { base, index: None, offset: offset as i32 }
    }

    pub fn plus(self, offset: u32) -> Address {
        Address { offset: self.offset + offset as i32, ..self }
    }

    /// With the check that reading or writing it makes, and taking it does not.
    pub fn accessed(self) -> Address {
        match self.base {
            Base::Unchecked(first) if self.index.is_some() => Address { base: Base::Pointer(first), ..self },
            _ => self,
        }
    }

    pub fn may_fail(&self) -> bool {
        matches!(self.base, Base::Object(_) | Base::Array(_) | Base::Shape(_) | Base::Pointer(_))
    }
}

impl Base {
    pub fn reg(self) -> Option<Reg> {
        match self {
            Base::Slot(_) | Base::Static(_) => None,
            Base::Object(reg) | Base::Array(reg) | Base::Shape(reg) | Base::Pointer(reg) | Base::Unchecked(reg) => {
                Some(reg)
            }
        }
    }
}

impl Body {
    pub fn kind_of(&self, operand: Operand) -> Kind {
        match operand {
            Operand::Reg(reg) => self.regs[reg],
            Operand::Const(kind, _) => kind,
        }
    }

    /// With its tail calls.
    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.blocks.values().flat_map(|block| {
            let calls = block.insts.iter().filter_map(|inst| match &inst.op {
                Op::Call { call, .. } => Some(&**call),
                _ => None,
            });
            calls.chain(if let Exit::TailCall(call) = &block.exit { Some(&**call) } else { None })
        })
    }

    pub(super) fn leak(mut self) -> &'static Body {
        self.regs.shrink_to_fit();
        self.blocks.values_mut().for_each(|block| block.insts.shrink_to_fit());
        Box::leak(Box::new(self))
    }

    /// A table with room for every register.
    pub fn reg_map<T: Clone + Default>(&self) -> SecondaryMap<Reg, T> {
        let mut map = SecondaryMap::new();
        map.resize(self.regs.len());
        map
    }

    pub fn entry(&self) -> BlockId {
        BlockId::from_u32(0)
    }
}

impl Test {
    /// Puts a constant on the right.
    pub fn new(cond: Cond, left: Operand, right: Operand) -> Test {
        match (left, right) {
            (Operand::Const(..), Operand::Reg(_)) => Test { cond: cond.swap(), left: right, right: left },
            _ => Test { cond, left, right },
        }
    }

    /// Whether it holds, if both operands are constants.
    pub fn outcome(self) -> Option<bool> {
        match (self.left, self.right) {
            (Operand::Const(kind, left), Operand::Const(_, right)) => Some(eval::test(self.cond, kind, left, right)),
            _ => None,
        }
    }
}

impl Symbol {
    pub fn kind(self) -> Kind {
        if matches!(self, Symbol::String(_) | Symbol::TypeObject(_)) { Kind::Ref } else { Kind::I64 }
    }
}
