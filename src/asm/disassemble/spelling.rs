//! Names and literals, spelled so that any ILAsm assembler reads back the same bits.

use crate::metadata::opcodes::Op;
use crate::metadata::signature::Primitive;
use crate::metadata::{Reader, Result, rows};

/// The words that can't be a name without quotes, apart from the opcodes.
const RESERVED: &str = "abstract aggressiveinlining aggressiveoptimization algorithm alignment amd64 ansi any arm \
    arm64 array as assembly assert async at auto autochar beforefieldinit bestfit blob blob_object bool brinst brnull \
    brzero bstr byreflike bytearray byvalstr callconv callmostderived carray catch cdecl cf char charmaperror cil \
    class clsid constraint currency custom date decimal default demand deny endfault enum error explicit extended \
    extends extern false famandassem family famorassem fastcall fault field filetime filter final finally fixed flags \
    float float32 float64 forwarder forwardref fromunmanaged handler hidebysig hresult idispatch iidparam il \
    implements import in inheritcheck init initonly instance int int16 int32 int64 int8 interface internalcall \
    iunknown lasterr legacy library linkcheck literal lpstr lpstruct lptstr lpvoid lpwstr managed marshal mdtoken \
    method modopt modreq native nested newslot noinlining nomangle nometadata noncasdemand noncasinheritance \
    noncaslinkdemand nooptimization noplatform notserialized null nullref object objectref off on opt optil out \
    permitonly pinned pinvokeimpl prejitdeny prejitgrant preservesig private privatescope property public record \
    refany reqmin reqopt reqrefuse reqsecobj request retainappdomain retargetable rtspecialname runtime safearray \
    sealed sequential serializable specialname static stdcall storage stored_object stream streamed_object strict \
    string struct synchronized syschar sysstring tbstr thiscall tls to true type typedref uint uint16 uint32 uint64 \
    uint8 unicode unmanaged unmanagedexp unsigned unused userdefined value valuetype vararg variant vector virtual \
    void wchar winapi windowsruntime with x86";

fn is_plain(word: &str) -> bool {
    let is_reserved = || Op::from_name(word).is_some() || RESERVED.split(' ').any(|reserved| reserved == word);
    word.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && word.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '`'))
        && !(word.starts_with(|first: char| first.is_ascii_lowercase()) && is_reserved())
}

/// A name, which may have dots in it.
pub fn name(text: &str) -> String {
    let needs_no_quotes = text.split('.').all(is_plain) && Op::from_name(text).is_none();
    if needs_no_quotes { text.to_owned() } else { quoted(text, '\'') }
}

pub fn method_name(text: &str) -> String {
    if matches!(text, ".ctor" | ".cctor") { text.to_owned() } else { name(text) }
}

pub fn type_name(namespace: &str, text: &str) -> String {
    if namespace.is_empty() { name(text) } else { name(&format!("{namespace}.{text}")) }
}

pub fn quoted(text: &str, quote: char) -> String {
    let mut spelled = String::from(quote);
    for c in text.chars() {
        match c {
            '\n' => spelled += "\\n",
            '\r' => spelled += "\\r",
            '\t' => spelled += "\\t",
            _ if c == quote || c == '\\' => spelled.extend(['\\', c]),
            _ if c.is_ascii_control() => spelled += &format!("\\{:03o}", c as u8),
            _ => spelled.push(c),
        }
    }
    spelled.push(quote);
    spelled
}

pub fn string(units: &[u16]) -> String {
    let is_printable = |text: &String| {
        !text.contains(char::REPLACEMENT_CHARACTER)
            && text.chars().all(|c| !c.is_control() || matches!(c, '\n' | '\r' | '\t'))
    };
    match String::from_utf16(units).ok().filter(is_printable) {
        Some(text) => quoted(&text, '"'),
        None => format!("bytearray {}", bytes(&Vec::from_iter(units.iter().flat_map(|unit| unit.to_le_bytes())))),
    }
}

pub fn bytes(bytes: &[u8]) -> String {
    format!("({})", Vec::from_iter(bytes.iter().map(|byte| format!("{byte:02X}"))).join(" "))
}

/// Digits for a number of ordinary size, and bits for the rest, which assemblers round and sign differently.
fn digits(number: f64) -> Option<String> {
    (number.to_bits() == 0 || (1e-4..1e15).contains(&number.abs())).then(|| format!("{number:?}"))
}

pub fn float32(number: f32) -> String {
    digits(number.into()).unwrap_or_else(|| format!("float32({:#010x})", number.to_bits()))
}

pub fn float64(number: f64) -> String {
    digits(number).unwrap_or_else(|| format!("float64({:#018x})", number.to_bits()))
}

/// What follows the `=` of a literal field or a parameter's default.
pub fn constant(constant: &rows::Constant) -> Result<String> {
    let mut value = Reader::new(constant.value);
    let Some(primitive) = Primitive::from_code(constant.element_type as u8) else { return Ok("nullref".to_owned()) };
    let number = match primitive {
        Primitive::Bool => (value.u8()? != 0).to_string(),
        Primitive::I1 | Primitive::U1 => format!("{:#x}", value.u8()?),
        Primitive::I2 | Primitive::U2 | Primitive::Char => format!("{:#x}", value.u16()?),
        Primitive::I4 | Primitive::U4 | Primitive::R4 => format!("{:#010x}", value.u32()?),
        Primitive::I8 | Primitive::U8 | Primitive::R8 => format!("{:#018x}", value.u64()?),
        _ => return Ok(string(&Vec::from_iter(constant.value.as_chunks().0.iter().map(|&u| u16::from_le_bytes(u))))),
    };
    Ok(format!("{}({number})", primitive.keyword()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_could_be_misread_is_quoted() {
        let names = ["words", "List`1", "A.B", "value", "add", "ldc.i4", "<>c", "it's", "a\u{1}", "9", ""].map(name);
        assert_eq!(names.join(" "), r"words List`1 A.B 'value' 'add' 'ldc.i4' '<>c' 'it\'s' 'a\001' '9' ''");
        assert_eq!(string(&[0x22, 0xe9, 0xa]), r#""\"é\n""#);
        assert_eq!(string(&[0xd800]), "bytearray (00 D8)");
        assert_eq!([float64(1.0), float64(-0.0)], ["1.0", "float64(0x8000000000000000)"]);
    }
}
