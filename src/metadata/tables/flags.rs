//! The bits of the tables' flag columns (ECMA-335 II.23.1).

pub mod type_def {
    pub const VISIBILITY_MASK: u32 = 0x7;
    pub const NOT_PUBLIC: u32 = 0x0;
    pub const PUBLIC: u32 = 0x1;
    pub const NESTED_PUBLIC: u32 = 0x2;
    pub const NESTED_PRIVATE: u32 = 0x3;
    pub const NESTED_FAMILY: u32 = 0x4;
    pub const NESTED_ASSEMBLY: u32 = 0x5;
    pub const NESTED_FAM_AND_ASSEM: u32 = 0x6;
    pub const NESTED_FAM_OR_ASSEM: u32 = 0x7;
    pub const LAYOUT_MASK: u32 = 0x18;
    pub const SEQUENTIAL_LAYOUT: u32 = 0x8;
    pub const EXPLICIT_LAYOUT: u32 = 0x10;
    pub const INTERFACE: u32 = 0x20;
    pub const ABSTRACT: u32 = 0x80;
    pub const SEALED: u32 = 0x100;
    pub const SPECIAL_NAME: u32 = 0x400;
    pub const RT_SPECIAL_NAME: u32 = 0x800;
    pub const IMPORT: u32 = 0x1000;
    pub const BEFORE_FIELD_INIT: u32 = 0x10_0000;
}

pub mod field {
    pub const ACCESS_MASK: u16 = 0x7;
    pub const STATIC: u16 = 0x10;
    pub const INIT_ONLY: u16 = 0x20;
    pub const LITERAL: u16 = 0x40;
    pub const HAS_RVA: u16 = 0x100;
    pub const SPECIAL_NAME: u16 = 0x200;
    pub const RT_SPECIAL_NAME: u16 = 0x400;
    pub const HAS_MARSHAL: u16 = 0x1000;
    pub const HAS_DEFAULT: u16 = 0x8000;
}

/// Who may use a field or a method: the values of the bits under `ACCESS_MASK`.
pub mod access {
    pub const COMPILER_CONTROLLED: u16 = 0;
    pub const PRIVATE: u16 = 1;
    pub const FAM_AND_ASSEM: u16 = 2;
    pub const ASSEMBLY: u16 = 3;
    pub const FAMILY: u16 = 4;
    pub const FAM_OR_ASSEM: u16 = 5;
    pub const PUBLIC: u16 = 6;
}

pub mod method {
    pub const ACCESS_MASK: u16 = 0x7;
    pub const STATIC: u16 = 0x10;
    pub const FINAL: u16 = 0x20;
    pub const VIRTUAL: u16 = 0x40;
    pub const HIDE_BY_SIG: u16 = 0x80;
    pub const NEW_SLOT: u16 = 0x100;
    pub const STRICT: u16 = 0x200;
    pub const ABSTRACT: u16 = 0x400;
    pub const SPECIAL_NAME: u16 = 0x800;
    pub const RT_SPECIAL_NAME: u16 = 0x1000;
    pub const PINVOKE_IMPL: u16 = 0x2000;
    pub const REQUIRE_SEC_OBJECT: u16 = 0x8000;
}

pub mod method_impl {
    pub const CODE_TYPE_MASK: u16 = 0x3;
    pub const NATIVE: u16 = 0x1;
    pub const RUNTIME: u16 = 0x3;
    pub const NO_INLINING: u16 = 0x8;
    pub const SYNCHRONIZED: u16 = 0x20;
    pub const NO_OPTIMIZATION: u16 = 0x40;
    pub const PRESERVE_SIG: u16 = 0x80;
    pub const AGGRESSIVE_INLINING: u16 = 0x100;
    pub const AGGRESSIVE_OPTIMIZATION: u16 = 0x200;
    pub const INTERNAL_CALL: u16 = 0x1000;
}

pub mod generic_param {
    pub const VARIANCE_MASK: u16 = 0x3;
    pub const COVARIANT: u16 = 0x1;
    pub const CONTRAVARIANT: u16 = 0x2;
    pub const REFERENCE_TYPE: u16 = 0x4;
    pub const VALUE_TYPE: u16 = 0x8;
    pub const DEFAULT_CONSTRUCTOR: u16 = 0x10;
    pub const ALLOW_BY_REF_LIKE: u16 = 0x20;
}
