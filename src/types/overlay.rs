//! Which method of the overlay gives the body of a method of .NET's core library.
//!
//! It is a public static method of a class with `[Replaces(typeof(X))]`, and has the name and the signature of `X`'s
//! method, `this` first. A P/Invoke goes by the name of its entry point, since its own may be the compiler's.

use super::declaration::Declaration;
use super::definition::Definition;
use super::{Module, core};
use crate::metadata::{Reader, Table, Token};

pub(super) struct Overlay {
    module: Module,
    /// Each of its classes that replaces, after the full name of what it replaces. Sorted.
    classes: Vec<(&'static [u8], Token)>,
}

impl Overlay {
    pub fn new(module: Module) -> Overlay {
        let entry = |class| {
            let argument = module.attribute(class, "System.Runtime", "ReplacesAttribute")?;
            let name_and_assembly = Reader::new(argument).counted_bytes().ok()?;
            Some((name_and_assembly.split(|&byte| byte == b',').next()?, class))
        };
        let mut classes: Vec<_> = module.image().tokens(Table::TypeDef).filter_map(entry).collect();
        classes.sort_unstable();
        Overlay { module, classes }
    }

    pub fn module(&self) -> Module {
        self.module
    }

    fn replacers_of(&self, class: Definition) -> Vec<Definition> {
        let name = class.to_string();
        let rest = &self.classes[self.classes.partition_point(|&(replaced, _)| replaced < name.as_bytes())..];
        let tokens = rest.iter().take_while(|&&(replaced, _)| replaced == name.as_bytes());
        tokens.filter_map(|&(_, token)| self.module.definition(token).ok()).collect()
    }
}

impl super::declaration::DeclarationData {
    pub fn replacement(&'static self) -> Option<Declaration> {
        *self.replacement.get_or_init(|| {
            let overlay = core().overlay().filter(|_| self.module() == core().module())?;
            let classes = self.definition.0.replacers.get_or_init(|| overlay.replacers_of(self.definition));
            // C# cannot name a method `.cctor`.
            let name = self.import().ok()?.map_or(self.row.name.trim_start_matches('.'), |import| import.name);
            let mut named = classes.iter().flat_map(|class| class.methods_named(name));
            named.find(|candidate| candidate.is_public() && stands_for(candidate, self))
        })
    }
}

fn stands_for(replacement: Declaration, original: Declaration) -> bool {
    let (Ok(given), Ok(wanted)) = (replacement.signature(), original.signature()) else { return false };
    let owner = original.definition.typical();
    let this = wanted.header.has_this().then(|| if owner.is_value_type() { owner.byref() } else { owner });
    let (result, params) = wanted.types.split_at(1);
    let as_static = result.iter().chain(&this).chain(params);
    given.header.generic_count == wanted.header.generic_count && as_static.eq(&given.types)
}
