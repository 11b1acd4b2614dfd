//! What `.override` does to the slots of a class and of its subclasses (ECMA-335 II.10.3.4, with covariant results).
//!
//! Most slots are settled by name, when they are first used. Those that an explicit override touches depend on each
//! other, so a class works them all out at once, from those of its base.

use std::collections::BTreeMap;

use super::Type;
use super::declaration::Declaration;
use super::definition::{COMPILER_SERVICES, Definition, Override};
use super::members::MethodRef;
use super::slots::slot_of;
use super::world::leak;
use crate::metadata::flags::access::PRIVATE;
use crate::metadata::flags::method::ACCESS_MASK;
use crate::metadata::{Table, Token, rows};

pub(super) type LinkedSlots = BTreeMap<u32, Linked>;

#[derive(Clone, Copy)]
pub(super) struct Linked {
    /// That of the method for which the slot was made.
    name: &'static str,
    occupant: Declaration,
    /// Whether an explicit override that has been in it has `PreserveBaseOverridesAttribute`.
    is_preserved: bool,
}

impl Type {
    /// What an object of this class runs for a virtual method of a class.
    pub(super) fn final_override(self, method: Declaration) -> Option<MethodRef> {
        let slot = slot_of(method)?;
        self.linked_override(slot).or_else(|| self.override_by_name(slot, method.row.name))
    }

    /// The same, if an explicit override has touched the slot.
    pub(super) fn linked_override(self, slot: u32) -> Option<MethodRef> {
        let declaration = self.linked_slots().get(&slot)?.occupant;
        let owner = self.lineage().find(|class| class.definition() == Some(declaration.definition))?;
        Some(MethodRef { owner, declaration })
    }

    fn override_by_name(self, slot: u32, name: &str) -> Option<MethodRef> {
        self.lineage().find_map(|class| class.own_method_in(slot, name))
    }

    fn own_method_in(self, slot: u32, name: &str) -> Option<MethodRef> {
        self.methods_named(name).rfind(|method| {
            method.declaration.is_virtual_instance()
                && !self.is_interface()
                && slot_of(method.declaration) == Some(slot)
        })
    }

    fn linked_slots(self) -> &'static LinkedSlots {
        const NONE: &LinkedSlots = &LinkedSlots::new();
        let mut classes = self.lineage().filter_map(Type::definition).peekable();
        let unknown: Vec<Definition> =
            std::iter::from_fn(|| classes.next_if(|it| it.0.linked_slots.get().is_none())).collect();
        let known = classes.next().and_then(|class| class.0.linked_slots.get().copied()).unwrap_or(NONE);
        unknown
            .into_iter()
            .rev()
            .fold(known, |inherited, class| *class.0.linked_slots.get_or_init(|| link(class, inherited)))
    }
}

fn preserves(method: Declaration) -> bool {
    method.module().attribute(method.token, COMPILER_SERVICES, "PreserveBaseOverridesAttribute").is_some()
}

/// The slot, the overridden method and the body, for each explicit override that puts a method into another slot than its own.
fn moves(class: Definition) -> Vec<(u32, Declaration, Declaration)> {
    let as_move = |Override { overridden, body }| {
        let named = (!overridden.owner.is_interface()).then(|| slot_of(overridden.declaration))??;
        (slot_of(body.declaration)? != named).then_some((named, overridden.declaration, body.declaration))
    };
    // In the framework only a covariant result moves a method. Most overrides are of interfaces, and those are private.
    let (module, image) = (class.module(), class.module().image());
    let is_private = |body: Token| body.is(Table::MethodDef) && image.method_flags(body) & ACCESS_MASK == PRIVATE;
    let may_move = |&token: &Token| {
        !module.is_trusted() || image.row::<rows::MethodImpl>(token).is_ok_and(|row| !is_private(row.body))
    };
    class
        .override_tokens()
        .filter(may_move)
        .flat_map(|token| class.explicit_override(token))
        .filter_map(as_move)
        .collect()
}

fn link(definition: Definition, inherited: &'static LinkedSlots) -> &'static LinkedSlots {
    let (class, moves) = (definition.typical(), moves(definition));
    if moves.is_empty() && inherited.iter().all(|(&slot, it)| class.own_method_in(slot, it.name).is_none()) {
        return inherited;
    }
    let mut before = inherited.clone();
    for method in moves.iter().flat_map(|&(_, overridden, body)| [overridden, body]) {
        let (Some(slot), name) = (slot_of(method), method.row.name) else { continue };
        before.entry(slot).or_insert_with(|| {
            let occupant =
                class.parent().and_then(|base| base.override_by_name(slot, name)).map_or(method, |it| it.declaration);
            Linked { name, occupant, is_preserved: false }
        });
    }
    let mut slots = before.clone();
    for (&slot, linked) in &mut slots {
        linked.occupant = class.own_method_in(slot, linked.name).map_or(linked.occupant, |own| own.declaration);
    }
    for &(named, _, body) in &moves {
        slots.entry(named).and_modify(|linked| linked.occupant = body);
    }
    follow_moved_methods(&mut slots);
    for (&slot, replaced) in &before {
        let occupant = slots[&slot].occupant;
        let is_explicit = moves.iter().any(|&(_, _, body)| body == occupant);
        let is_preserved = replaced.is_preserved || is_explicit && preserves(occupant);
        slots.insert(slot, Linked { occupant, is_preserved, ..*replaced });
        if is_preserved && is_explicit && occupant != replaced.occupant {
            let stale = slots.range_mut(slot..).filter(|(_, later)| later.occupant == replaced.occupant);
            stale.for_each(|(_, later)| later.occupant = occupant);
        }
    }
    leak(slots)
}

/// Whatever overrides a method in its own slot follows it into the others.
fn follow_moved_methods(slots: &mut LinkedSlots) {
    // A subclass's slots come later, so that in this order most chains are one step long.
    for slot in slots.keys().rev().copied().collect::<Vec<_>>() {
        let successor =
            |&method: &Declaration| Some(slots.get(&slot_of(method)?)?.occupant).filter(|&next| next != method);
        let last = std::iter::successors(Some(slots[&slot].occupant), successor).take(slots.len()).last();
        slots.entry(slot).and_modify(|linked| linked.occupant = last.unwrap_or(linked.occupant));
    }
}
