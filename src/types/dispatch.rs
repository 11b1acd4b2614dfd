//! Which method a virtual call reaches (ECMA-335 II.10.3 and II.12.2, with .NET's default and static virtual methods).
//!
//! A class's choices are made in terms of its own generic parameters, and only then given arguments. Where arguments
//! make two of its interfaces the same, the first in [`Type::interfaces`] that the class itself provides for wins.

use super::definition::Definition;
use super::error::Result;
use super::members::MethodRef;
use super::options::DYNAMIC_CASTABLE;
use super::slots::slot_of;
use super::{ErrorClass, LoadError, Method, Type, core};
use crate::metadata::flags::method;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    Exact,
    Variant,
}

impl Fit {
    fn admits(self, interface: Type, wanted: Type) -> bool {
        match self {
            Fit::Exact => interface == wanted,
            Fit::Variant => interface.varies_to(wanted),
        }
    }

    fn passes_for(wanted: Type) -> &'static [Fit] {
        if wanted.definition().is_some_and(Definition::is_variant) {
            &[Fit::Exact, Fit::Variant]
        } else {
            &[Fit::Exact]
        }
    }
}

impl Method {
    /// What a call without dispatch runs: the method itself, unless its own class overrides it explicitly.
    pub fn for_direct_call(self) -> Result<Method> {
        let is_candidate = self.is_virtual() && !self.is_trusted() && !self.owner().is_interface();
        let slot = self.declaration().filter(|it| is_candidate && it.is_virtual_instance()).and_then(slot_of);
        slot.and_then(|slot| self.owner().linked_override(slot)).map_or(Ok(self), |body| body.instantiate(self.args()))
    }
}

impl Type {
    /// What an object of exactly this type runs for a class, interface, generic or static virtual method.
    ///
    /// A value type's own method comes as it is: see [`Method::for_boxed_receiver`]. So this also settles a
    /// `constrained.` call, which boxes unless the result's owner is this type. For a generic interface of an array,
    /// the result is a static method that takes the array first.
    pub fn resolve_virtual(self, method: Method) -> Result<Method> {
        let Some(declaration) = method.declaration().filter(|_| method.is_virtual()) else { return Ok(method) };
        let wanted = MethodRef { owner: method.owner(), declaration };
        let found = if self.is_sz_array() && wanted.owner.is_array_interface() {
            let helpers = core().named("System.Runtime", "ArrayInterfaces`1").instantiate(wanted.owner.args())?;
            helpers.methods_named(method.name()).next()
        } else if wanted.owner.is_interface() {
            if !method.is_static() && self.is_asked_about(wanted.owner) {
                return method.dynamic_dispatcher(declaration).load();
            }
            self.implementation(wanted)?
        } else {
            self.final_override(declaration)
        };
        found.ok_or_else(|| self.lacks(wanted))?.instantiate(method.args())
    }

    /// The same by [`Method::vtable_slot`].
    pub fn resolve_slot(self, slot: u32) -> Result<Method> {
        let found = self.slot_introducer(slot).and_then(|introducer| self.final_override(introducer));
        let lacking =
            || LoadError::new(ErrorClass::EntryPointNotFound, format!("'{self}' has no virtual slot {slot}."));
        found.ok_or_else(lacking)?.instantiate(&[])
    }

    /// The override of `Object.Finalize`, if the class has one.
    pub fn finalizer(self) -> Option<Method> {
        let finalize = self.is_reference().then(|| core().object().methods_named("Finalize").next())??;
        self.final_override(finalize.declaration).filter(|found| found.owner != finalize.owner)?.instantiate(&[]).ok()
    }

    /// Whether its objects say for themselves how they implement the interface.
    fn is_asked_about(self, interface: Type) -> bool {
        let is_castable = |own: &Type| own.is_named(DYNAMIC_CASTABLE.0, DYNAMIC_CASTABLE.1);
        self.interfaces().iter().any(is_castable)
            && self.is_plain_class()
            && !self.is_value_type()
            && !self.is_assignable_to(interface)
    }

    fn lacks(self, wanted: MethodRef) -> LoadError {
        let message = format!("'{self}' has no implementation of '{}.{}'.", wanted.owner, wanted.name());
        LoadError::new(ErrorClass::EntryPointNotFound, message)
    }

    /// Of an interface's method.
    pub(super) fn implementation(self, wanted: MethodRef) -> Result<Option<MethodRef>> {
        let passes = Fit::passes_for(wanted.owner);
        let mut classes = self.lineage().filter(|class| !class.is_interface());
        let mut found = classes.find_map(|class| passes.iter().find_map(|&fit| class.own_implementation(wanted, fit)));
        if found.is_none() {
            for &fit in passes {
                if let Some(default) = self.default_implementation(wanted, fit)? {
                    return Ok(Some(default));
                }
            }
            // An abstract class may list an interface, and leave a method of it to a subclass that does not.
            if self.interfaces().contains(&wanted.owner) {
                found = self.lineage().find_map(|class| class.public_virtual_like(wanted));
            }
        }
        let is_overridable = |found: &MethodRef| found.declaration.is_virtual_instance();
        Ok(found.filter(is_overridable).and_then(|found| self.final_override(found.declaration)).or(found))
    }

    /// What this class, rather than a base of it, provides.
    fn own_implementation(self, wanted: MethodRef, fit: Fit) -> Option<MethodRef> {
        let definition = self.definition()?;
        let listed = definition.interfaces().ok()?;
        let explicit: Vec<_> = definition
            .overrides_of(wanted.name())
            .filter(|it| it.overridden.declaration == wanted.declaration)
            .collect();
        if listed.is_empty() && explicit.is_empty() {
            return None;
        }
        let class = definition.typical();
        let inherited = class.parent().map_or(0, |base| base.interfaces().len());
        let fits = |open: Type| {
            open.head() == wanted.owner.head() && self.close(open).is_ok_and(|closed| fit.admits(closed, wanted.owner))
        };
        let mut candidates = class.interfaces().iter().enumerate().filter(|(_, open)| fits(**open));
        let found = candidates.find_map(|(position, &interface)| {
            let method = MethodRef { owner: interface, ..wanted };
            match explicit.iter().find(|explicit| explicit.overridden.owner == interface) {
                Some(explicit) => Some(explicit.body),
                None if position >= inherited => class.lineage().find_map(|class| class.public_virtual_like(method)),
                None if listed.contains(&interface) => class.public_virtual_like(method),
                None => None,
            }
        });
        found?.within(self)
    }

    fn public_virtual_like(self, method: MethodRef) -> Option<MethodRef> {
        self.virtuals_like(method).rfind(|candidate| candidate.declaration.is_public())
    }

    /// The body that the most specific interface gives.
    fn default_implementation(self, wanted: MethodRef, fit: Fit) -> Result<Option<MethodRef>> {
        let offer_of = |interface: Type| {
            if interface.head() == wanted.owner.head() {
                let has_body = !wanted.declaration.has_flag(method::ABSTRACT);
                return (has_body && fit.admits(interface, wanted.owner))
                    .then_some(MethodRef { owner: interface, ..wanted });
            }
            let explicit = interface.definition()?.overrides_of(wanted.name()).find(|explicit| {
                explicit.overridden.declaration == wanted.declaration
                    && interface.close(explicit.overridden.owner).is_ok_and(|owner| fit.admits(owner, wanted.owner))
            });
            explicit?.body.within(interface)
        };
        let interfaces = self.interfaces().iter().copied().chain(self.is_interface().then_some(self));
        let mut best: Vec<MethodRef> = Vec::new();
        for offer in interfaces.filter_map(offer_of) {
            let refines = |a: Type, b: Type| a.head() != b.head() && a.is_assignable_to(b);
            if !best.iter().any(|other| refines(other.owner, offer.owner)) {
                best.retain(|other| !refines(offer.owner, other.owner));
                best.push(offer);
            }
        }
        match best[..] {
            [first, second, ..] if fit == Fit::Exact => {
                let message = format!(
                    "Could not call '{}.{}' on '{self}': '{}' and '{}' both implement it, and neither is more specific.",
                    wanted.owner,
                    wanted.name(),
                    first.owner,
                    second.owner
                );
                Err(LoadError::new(ErrorClass::AmbiguousImplementation, message))
            }
            // An interface has made it abstract again.
            [first, ..] if first.declaration.has_flag(method::ABSTRACT) => Err(self.lacks(wanted)),
            _ => Ok(best.first().copied()),
        }
    }
}
