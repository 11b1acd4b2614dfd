//! Flags as the keywords of ILAsm. Each function's result is empty, or ends with a space.

use crate::metadata::flags::{field, generic_param, method, method_impl, type_def};
use crate::metadata::signature::{MethodHeader, convention};

/// The word for the value of the bits under `mask`. Its lowest bit counts 1.
fn choice(flags: impl Into<u32>, mask: impl Into<u32>, words: &[&str]) -> String {
    let mask = mask.into();
    let word = words.get(((flags.into() & mask) >> mask.trailing_zeros()) as usize);
    word.filter(|word| !word.is_empty()).map(|word| format!("{word} ")).unwrap_or_default()
}

fn each<Bits: Into<u32> + Copy>(flags: Bits, words: &[(Bits, &str)]) -> String {
    words.iter().map(|&(bit, word)| choice(flags, bit, &["", word])).collect()
}

const ACCESS: [&str; 7] = ["privatescope", "private", "famandassem", "assembly", "family", "famorassem", "public"];

pub fn class(flags: u32) -> String {
    let visibilities = [
        "private",
        "public",
        "nested public",
        "nested private",
        "nested family",
        "nested assembly",
        "nested famandassem",
        "nested famorassem",
    ];
    let others = [
        (type_def::ABSTRACT, "abstract"),
        (type_def::SEALED, "sealed"),
        (type_def::SPECIAL_NAME, "specialname"),
        (type_def::RT_SPECIAL_NAME, "rtspecialname"),
        (0x1000, "import"),
        (0x2000, "serializable"),
        (type_def::BEFORE_FIELD_INIT, "beforefieldinit"),
    ];
    each(flags, &[(type_def::INTERFACE, "interface")])
        + &choice(flags, type_def::VISIBILITY_MASK, &visibilities)
        + &choice(flags, type_def::LAYOUT_MASK, &["auto", "sequential", "explicit"])
        + &choice(flags, 0x3_0000u32, &["", "unicode", "autochar"])
        + &each(flags, &others)
}

pub fn field(flags: u16) -> String {
    let others = [
        (field::STATIC, "static"),
        (field::INIT_ONLY, "initonly"),
        (field::LITERAL, "literal"),
        (0x80, "notserialized"),
        (field::SPECIAL_NAME, "specialname"),
        (field::RT_SPECIAL_NAME, "rtspecialname"),
    ];
    choice(flags, field::ACCESS_MASK, &ACCESS) + &each(flags, &others)
}

pub fn method(flags: u16) -> String {
    let others = [
        (method::HIDE_BY_SIG, "hidebysig"),
        (method::STATIC, "static"),
        (method::NEW_SLOT, "newslot"),
        (method::STRICT, "strict"),
        (method::ABSTRACT, "abstract"),
        (method::VIRTUAL, "virtual"),
        (method::FINAL, "final"),
        (method::SPECIAL_NAME, "specialname"),
        (method::RT_SPECIAL_NAME, "rtspecialname"),
        (method::REQUIRE_SEC_OBJECT, "reqsecobj"),
    ];
    choice(flags, method::ACCESS_MASK, &ACCESS) + &each(flags, &others)
}

pub fn implementation(flags: u16) -> String {
    let others = [
        (0x4, "unmanaged"),
        (method_impl::NO_INLINING, "noinlining"),
        (0x10, "forwardref"),
        (method_impl::SYNCHRONIZED, "synchronized"),
        (method_impl::NO_OPTIMIZATION, "nooptimization"),
        (0x80, "preservesig"),
        (method_impl::AGGRESSIVE_INLINING, "aggressiveinlining"),
        (method_impl::AGGRESSIVE_OPTIMIZATION, "aggressiveoptimization"),
        (method_impl::INTERNAL_CALL, "internalcall"),
    ];
    choice(flags, method_impl::CODE_TYPE_MASK, &["", "native", "optil", "runtime"]) + &each(flags, &others)
}

pub fn platform_invoke(flags: u16) -> String {
    each(flags, &[(0x1, "nomangle"), (0x40, "lasterr")])
        + &choice(flags, 0x6u16, &["", "ansi", "unicode", "autochar"])
        + &choice(flags, 0x700u16, &["", "winapi", "cdecl", "stdcall", "thiscall", "fastcall"])
}

pub fn parameter(flags: u16) -> String {
    each(flags, &[(0x1, "[in]"), (0x2, "[out]"), (0x10, "[opt]")])
}

pub fn generic_parameter(flags: u16) -> String {
    let constraints = [
        (generic_param::REFERENCE_TYPE, "class"),
        (generic_param::VALUE_TYPE, "valuetype"),
        (generic_param::ALLOW_BY_REF_LIKE, "byreflike"),
        (generic_param::DEFAULT_CONSTRUCTOR, ".ctor"),
    ];
    choice(flags, generic_param::VARIANCE_MASK, &["", "+", "-"]) + &each(flags, &constraints)
}

pub fn property_or_event(flags: u16) -> String {
    each(flags, &[(0x200, "specialname"), (0x400, "rtspecialname")])
}

pub fn accessor(semantics: u16) -> String {
    let words = [".set", ".get", ".other", ".addon", ".removeon", ".fire"];
    format!("{} ", words.get(semantics.trailing_zeros() as usize).unwrap_or(&".other"))
}

pub fn calling_convention(header: MethodHeader) -> String {
    let kinds = ["", "unmanaged cdecl", "unmanaged stdcall", "unmanaged thiscall", "unmanaged fastcall", "vararg"];
    let kind = match header.kind() {
        convention::UNMANAGED => "unmanaged ".to_owned(),
        kind => choice(kind, convention::KIND_MASK, &kinds),
    };
    each(header.convention, &[(convention::HAS_THIS, "instance"), (convention::EXPLICIT_THIS, "explicit")]) + &kind
}
