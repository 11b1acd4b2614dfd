//! Numbers the virtual methods of classes. No table is built: an override is looked for when its slot is first used.

use super::Type;
use super::declaration::Declaration;
use super::definition::{Category, Definition};
use super::members::MethodRef;
use crate::metadata::Token;
use crate::metadata::flags::method;

/// The slots that a class adds to those of its base.
pub(super) struct Slots {
    first: u32,
    /// Ascending.
    introduced: Vec<Token>,
}

impl Slots {
    fn end(&self) -> u32 {
        self.first + self.introduced.len() as u32
    }
}

impl Definition {
    fn slots(self) -> &'static Slots {
        if let Some(slots) = self.0.slots.get() {
            return slots;
        }
        let mut lineage = self.typical().lineage().filter_map(Type::definition).peekable();
        let unnumbered: Vec<Definition> =
            std::iter::from_fn(|| lineage.next_if(|class| class.0.slots.get().is_none())).collect();
        let mut first = lineage.next().map_or(0, |base| base.slots().end());
        for class in unnumbered.into_iter().rev() {
            let introduced = class.0.methods.clone().filter(|&token| class.introduces_slot(token)).collect();
            first = class.0.slots.get_or_init(|| Slots { first, introduced }).end();
        }
        self.slots()
    }

    fn introduces_slot(self, token: Token) -> bool {
        let module = self.module();
        let flags = module.image().method_flags(token);
        if flags & (method::VIRTUAL | method::STATIC) != method::VIRTUAL || self.category() == Category::Interface {
            return false;
        }
        // C# leaves `newslot` out only to override, so the core library's signatures need not be read here.
        flags & method::NEW_SLOT != 0
            || self.0.row.extends.is_nil()
            || !module.is_trusted() && module.declaration(token).is_ok_and(|method| overridden_by(method).is_none())
    }
}

/// The nearest virtual method of a base class that has the same name and signature.
pub(super) fn overridden_by(method: Declaration) -> Option<Declaration> {
    let class = method.definition.typical();
    let method = MethodRef { owner: class, declaration: method };
    let found = class.lineage().skip(1).find_map(|base| base.virtuals_like(method).next_back());
    found.map(|found| found.declaration)
}

/// The slot of a class's virtual method.
pub(super) fn slot_of(method: Declaration) -> Option<u32> {
    let mut overriders = Vec::new();
    let mut method = method;
    let slot = loop {
        if let Some(slot) = method.slot.get() {
            break slot;
        }
        overriders.push(method);
        let slots = method.definition.slots();
        match slots.introduced.binary_search(&method.token) {
            Ok(position) => break slots.first + position as u32,
            Err(_) => method = overridden_by(method)?,
        }
    };
    overriders.into_iter().for_each(|method| method.slot.set(Some(slot)));
    Some(slot)
}

impl Type {
    pub fn vtable_len(self) -> u32 {
        self.lineage().find_map(Type::definition).map_or(0, |class| class.slots().end())
    }

    /// The method for which a slot was made.
    pub(super) fn slot_introducer(self, slot: u32) -> Option<Declaration> {
        let class = self.lineage().filter_map(Type::definition).find(|class| class.slots().first <= slot)?;
        let token = class.slots().introduced.get((slot - class.slots().first) as usize)?;
        class.module().declaration(*token).ok()
    }
}
