//! The module initializers of libraries.
//!
//! .NET runs one when it compiles a method that uses the library. Compiling runs no managed code here, so such a method
//! starts by asking for them.

use super::*;
use crate::types::Module;

#[derive(Default)]
pub struct Modules {
    /// The `<Module>` of each library that has an initializer, and that the body uses.
    classes: Vec<Type>,
    /// How many instructions of the entry block come first, and the IL offset there.
    start: (usize, u32),
}

fn entry() -> BlockId {
    BlockId::from_u32(0)
}

impl Modules {
    /// The arguments have been received, so that other code may run.
    pub fn start_here(&mut self, code: &Builder) {
        self.start = (code.blocks[entry()].insts.len(), code.offset);
    }

    pub fn note(&mut self, module: Module) {
        self.classes.extend(module.initializing_class().filter(|class| !self.classes.contains(class)));
    }

    pub fn initialize_in(&self, code: &mut Builder) {
        let (position, offset) = self.start;
        let requests = self.classes.iter().map(|&class| Inst { op: Op::InitClass(class), offset });
        code.blocks[entry()].insts.splice(position..position, requests);
    }
}

impl Translator<'_> {
    /// The core library's generic code meets types that its caller has named already.
    pub(super) fn note_module_of(&mut self, ty: Type) {
        if !self.method.is_core() {
            self.modules.note(ty.module());
        }
    }
}
