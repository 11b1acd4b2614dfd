//! The most that the assembler takes. `docs/limits.md` lists these.

pub struct Limit {
    pub most: usize,
    /// Follows the number in a message.
    unit: &'static str,
}

impl Limit {
    pub fn message(&self) -> String {
        format!("this passes the limit of {} {}", self.most, self.unit)
    }
}

pub const TEXT: Limit = Limit { most: 256 << 20, unit: "bytes of text, with all included files" };
pub const INCLUDE_DEPTH: Limit = Limit { most: 32, unit: "levels of `#include`" };
pub const INCLUDES: Limit = Limit { most: 10_000, unit: "included files" };
pub const MACRO_DEPTH: Limit = Limit { most: 32, unit: "levels of macro expansion" };
pub const EXPANSION: Limit = Limit { most: 16 << 20, unit: "bytes of macro and `.typedef` expansion" };
pub const BLOCK_DEPTH: Limit = Limit { most: 10_000, unit: "nested blocks" };
pub const CLASS_DEPTH: Limit = Limit { most: 256, unit: "nested classes" };
pub const TYPE_DEPTH: Limit = Limit { most: 2_048, unit: "levels of nesting in a type" };
pub const TYPE_SIZE: Limit = Limit { most: 65_535, unit: "elements in a type" };
pub const NAME: Limit = Limit { most: 4_096, unit: "bytes in a name" };
pub const DATA: Limit = Limit { most: 256 << 20, unit: "bytes of `.data`" };

// The format sets the rest.
pub const VARIABLES: Limit = Limit { most: 65_535, unit: "locals, parameters or generic parameters in one list" };
pub const CLAUSES: Limit = Limit { most: 699_050, unit: "exception clauses in a method" };
pub const USER_STRINGS: Limit = Limit { most: 16 << 20, unit: "bytes of `ldstr` operands" };
pub const ROWS: Limit = Limit { most: 16_777_214, unit: "rows in a metadata table" };
