//! The keywords that set the flags of declarations.

use super::Parser;
use crate::asm::diagnostics::Result;
use crate::asm::lexer::Kind;
use crate::metadata::flags::{access, field, generic_param, method, method_impl, type_def};

/// A keyword, the bits that it clears, and the bits that it sets.
pub type Flag = (&'static str, u32, u32);

const fn bit(keyword: &'static str, bit: u16) -> Flag {
    (keyword, 0, bit as u32)
}

const fn choice(keyword: &'static str, mask: u16, value: u16) -> Flag {
    (keyword, mask as u32, value as u32)
}

/// Keywords of a class that choose its base, in bits that `TypeAttributes` leaves free.
pub const IS_VALUE: u32 = 1 << 31;
pub const IS_ENUM: u32 = 1 << 30;
pub const IS_NESTED: u32 = 1 << 29;
const STRING_FORMAT_MASK: u32 = 0x3_0000;

pub const CLASS: &[Flag] = &[
    ("public", type_def::VISIBILITY_MASK, type_def::PUBLIC),
    ("private", type_def::VISIBILITY_MASK, type_def::NOT_PUBLIC),
    ("auto", type_def::LAYOUT_MASK, 0),
    ("ansi", STRING_FORMAT_MASK, 0),
    ("sealed", 0, type_def::SEALED),
    ("beforefieldinit", 0, type_def::BEFORE_FIELD_INIT),
    ("abstract", 0, type_def::ABSTRACT),
    ("nested", 0, IS_NESTED),
    ("family", type_def::VISIBILITY_MASK, type_def::NESTED_FAMILY),
    ("assembly", type_def::VISIBILITY_MASK, type_def::NESTED_ASSEMBLY),
    ("famandassem", type_def::VISIBILITY_MASK, type_def::NESTED_FAM_AND_ASSEM),
    ("famorassem", type_def::VISIBILITY_MASK, type_def::NESTED_FAM_OR_ASSEM),
    ("sequential", type_def::LAYOUT_MASK, type_def::SEQUENTIAL_LAYOUT),
    ("explicit", type_def::LAYOUT_MASK, type_def::EXPLICIT_LAYOUT),
    ("interface", 0, type_def::INTERFACE | type_def::ABSTRACT),
    ("value", 0, IS_VALUE),
    ("enum", 0, IS_ENUM),
    ("unicode", STRING_FORMAT_MASK, 0x1_0000),
    ("autochar", STRING_FORMAT_MASK, 0x2_0000),
    ("import", 0, 0x1000),
    ("serializable", 0, 0x2000),
    ("windowsruntime", 0, 0x4000),
    ("forwarder", 0, 0x20_0000),
    ("specialname", 0, type_def::SPECIAL_NAME),
    ("rtspecialname", 0, type_def::RT_SPECIAL_NAME),
    ("not_in_gc_heap", 0, 0),
];

pub const ACCESS: &[Flag] = &[
    choice("public", method::ACCESS_MASK, access::PUBLIC),
    choice("private", method::ACCESS_MASK, access::PRIVATE),
    choice("family", method::ACCESS_MASK, access::FAMILY),
    choice("assembly", method::ACCESS_MASK, access::ASSEMBLY),
    choice("famandassem", method::ACCESS_MASK, access::FAM_AND_ASSEM),
    choice("famorassem", method::ACCESS_MASK, access::FAM_OR_ASSEM),
    choice("privatescope", method::ACCESS_MASK, access::COMPILER_CONTROLLED),
    choice("compilercontrolled", method::ACCESS_MASK, access::COMPILER_CONTROLLED),
];

/// As in ilasm, a member's name decides whether it is special to the runtime, whatever the text says.
const RT_SPECIAL_NAME: Flag = bit("rtspecialname", 0);

pub const FIELD: &[Flag] = &[
    bit("static", field::STATIC),
    bit("initonly", field::INIT_ONLY),
    bit("literal", field::LITERAL),
    bit("notserialized", 0x80),
    bit("specialname", field::SPECIAL_NAME),
    RT_SPECIAL_NAME,
];

pub const METHOD: &[Flag] = &[
    bit("static", method::STATIC),
    bit("hidebysig", method::HIDE_BY_SIG),
    bit("virtual", method::VIRTUAL),
    bit("newslot", method::NEW_SLOT),
    bit("final", method::FINAL),
    bit("abstract", method::ABSTRACT),
    bit("strict", method::STRICT),
    bit("specialname", method::SPECIAL_NAME),
    RT_SPECIAL_NAME,
    bit("unmanagedexp", 0x8),
    bit("reqsecobj", method::REQUIRE_SEC_OBJECT),
];

pub const METHOD_IMPL: &[Flag] = &[
    choice("cil", method_impl::CODE_TYPE_MASK, 0),
    choice("managed", 0x4, 0),
    bit("noinlining", method_impl::NO_INLINING),
    choice("il", method_impl::CODE_TYPE_MASK, 0),
    choice("native", method_impl::CODE_TYPE_MASK, method_impl::NATIVE),
    choice("optil", method_impl::CODE_TYPE_MASK, 0x2),
    choice("runtime", method_impl::CODE_TYPE_MASK, method_impl::RUNTIME),
    bit("unmanaged", 0x4),
    bit("forwardref", 0x10),
    bit("preservesig", 0x80),
    bit("internalcall", method_impl::INTERNAL_CALL),
    bit("synchronized", method_impl::SYNCHRONIZED),
    bit("nooptimization", method_impl::NO_OPTIMIZATION),
    bit("aggressiveinlining", method_impl::AGGRESSIVE_INLINING),
    bit("aggressiveoptimization", method_impl::AGGRESSIVE_OPTIMIZATION),
];

pub const ASSOCIATION: &[Flag] = &[bit("specialname", 0x200), bit("rtspecialname", 0x400)];

pub const GENERIC_PARAM: &[Flag] = &[
    choice("+", generic_param::VARIANCE_MASK, generic_param::COVARIANT),
    choice("-", generic_param::VARIANCE_MASK, generic_param::CONTRAVARIANT),
    bit("class", generic_param::REFERENCE_TYPE),
    bit("valuetype", generic_param::VALUE_TYPE),
    bit(".ctor", generic_param::DEFAULT_CONSTRUCTOR),
    bit("byreflike", generic_param::ALLOW_BY_REF_LIKE),
];

/// The processor that an assembly names is dropped, as every image is written for x64.
pub const ASSEMBLY: &[Flag] = &[
    bit("retargetable", 0x100),
    bit("windowsruntime", 0x200),
    bit("legacy", 0),
    bit("library", 0),
    bit("noplatform", 0),
    bit("cil", 0),
    bit("x86", 0),
    bit("ia64", 0),
    bit("amd64", 0),
    bit("arm", 0),
    bit("arm64", 0),
];

pub const IMPORT: &[Flag] = &[
    bit("nomangle", 0x1),
    choice("ansi", 0x6, 0x2),
    choice("unicode", 0x6, 0x4),
    choice("autochar", 0x6, 0x6),
    bit("lasterr", 0x40),
    choice("winapi", 0x700, 0x100),
    choice("cdecl", 0x700, 0x200),
    choice("stdcall", 0x700, 0x300),
    choice("thiscall", 0x700, 0x400),
    choice("fastcall", 0x700, 0x500),
];

pub fn keywords(tables: &[&[Flag]]) -> Vec<&'static str> {
    tables.iter().copied().flatten().map(|flag| flag.0).collect()
}

impl Parser<'_, '_> {
    /// Applies the keywords of `tables` that come next, and any `flags(number)`, to `bits`.
    pub(super) fn flags(&mut self, tables: &[&[Flag]], mut bits: u32) -> Result<u32> {
        loop {
            let word = self.token.text;
            if let Some(&(_, clears, sets)) = tables.iter().copied().flatten().find(|flag| flag.0 == word) {
                self.advance();
                bits = bits & !clears | sets;
            } else if word == "flags" && self.source.peek().kind == Kind::Mark(b'(') {
                self.advance();
                bits |= self.parenthesized(Self::integer)? as u32;
            } else {
                return Ok(bits);
            }
        }
    }
}
