//! Where a variant type parameter may appear (ECMA-335 II.9.7).

use super::identity::Head;
use super::{Type, TypeKind};
use crate::metadata::flags::generic_param::{CONTRAVARIANT, COVARIANT, VARIANCE_MASK};
use crate::metadata::rows;

const INVARIANT: u16 = 0;

/// The name of one of `params` that the open type `ty` uses against its variance, when `ty` itself stands in a
/// `position` that is `COVARIANT`, as a result is, or `CONTRAVARIANT`.
pub(super) fn misplaced_parameter(
    params: &[rows::GenericParam<'static>],
    ty: Type,
    position: u16,
) -> Option<&'static str> {
    let mut pending = vec![(ty, position)];
    while let Some((ty, position)) = pending.pop() {
        match ty.head() {
            _ if !ty.is_open() => {}
            Head::Var(number) => {
                let param = params.get(number as usize)?;
                if ![INVARIANT, position].contains(&(param.flags & VARIANCE_MASK)) {
                    return Some(param.name);
                }
            }
            Head::Named(definition) => {
                let inner = definition.0.params.iter().map(|param| match (param.flags & VARIANCE_MASK, position) {
                    (INVARIANT, _) | (_, INVARIANT) => INVARIANT,
                    (own, outer) if own == outer => COVARIANT,
                    _ => CONTRAVARIANT,
                });
                pending.extend(ty.parts().iter().copied().zip(inner));
            }
            // Nothing is known of its parameters.
            Head::Missing(_) => {}
            _ => {
                let inner = if ty.kind() == TypeKind::Reference { position } else { INVARIANT };
                pending.extend(ty.parts().iter().map(|&part| (part, inner)));
            }
        }
    }
    None
}
