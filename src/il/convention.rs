//! How a signature becomes a list of scalars.

use smallvec::SmallVec;

use super::code::{Access, Kind};
use crate::types::{Method, Type, TypeKind};

/// The most fields that a struct may have and still travel in registers.
pub(super) const MAX_LEAVES: usize = 4;

/// How a value is passed and returned.
#[derive(Clone, Copy)]
pub enum Passing {
    Void,
    Scalar(Access),
    /// Field by field; each is an offset and a scalar type.
    Leaves(&'static [(u32, Type)]),
    /// By its address.
    Memory,
}

impl Passing {
    pub fn of(ty: Type) -> Passing {
        match Access::of(ty) {
            Some(access) => Passing::Scalar(access),
            None if ty.kind() == TypeKind::Void => Passing::Void,
            None => match ty.leaves() {
                Some(leaves) if leaves.len() <= MAX_LEAVES && !leaves.iter().any(|(_, leaf)| leaf.is_simd()) => {
                    Passing::Leaves(leaves)
                }
                _ => Passing::Memory,
            },
        }
    }

    /// What it takes as an argument.
    pub fn kinds(self) -> SmallVec<[Kind; 4]> {
        match self {
            Passing::Void => SmallVec::new(),
            Passing::Scalar(access) => SmallVec::from_elem(access.kind(), 1),
            Passing::Leaves(leaves) => leaves.iter().map(|&(_, leaf)| leaf_access(leaf).kind()).collect(),
            Passing::Memory => SmallVec::from_elem(Kind::Ptr, 1),
        }
    }
}

pub(super) fn leaf_access(leaf: Type) -> Access {
    Access::of(leaf).expect("a leaf is a scalar")
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct FlatSignature {
    /// `this` first, and the address for a large result last.
    pub params: SmallVec<[Kind; 8]>,
    pub results: SmallVec<[Kind; 4]>,
}

pub fn flat_signature(method: Method) -> FlatSignature {
    let mut params = SmallVec::new();
    for ty in argument_types(method) {
        params.extend(Passing::of(ty).kinds());
    }
    params.extend(matches!(Passing::of(method.signature().result), Passing::Memory).then_some(Kind::Ptr));
    FlatSignature { params, results: flat_results(method) }
}

pub(super) fn flat_results(method: Method) -> SmallVec<[Kind; 4]> {
    match Passing::of(method.signature().result) {
        Passing::Memory => SmallVec::new(),
        result => result.kinds(),
    }
}

/// The types of `this` and of the parameters.
pub(super) fn argument_types(method: Method) -> impl Iterator<Item = Type> + Clone {
    let signature = method.signature();
    method.this_type().filter(|_| signature.has_this).into_iter().chain(signature.params.iter().copied())
}
