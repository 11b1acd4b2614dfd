//! Comparing, hashing and searching text and arrays; Unicode's tables; UTF-8.

use super::memory::{Ref, Span};
use super::{Table, leaf, pure};
use std::hash::Hasher;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

pub const TABLE: Table = &[(
    "NativeText",
    &[
        ("BytesEqual", leaf!(bytes_equal, _, _, _)),
        ("Hash", leaf!(hash, _, _)),
        ("IndexOf", leaf!(index_of, _, _, _, _)),
        ("IndexOfText", leaf!(index_of_text, _, _)),
        ("Compare", leaf!(compare, _, _, _)),
        ("ChangeCase", leaf!(change_case, _, _)),
        ("Category", pure!(category, _)),
        ("ToUpper", pure!(to_upper, _)),
        ("ToLower", pure!(to_lower, _)),
        ("EncodeUtf8", leaf!(encode_utf8, _, _)),
        ("DecodeUtf8", leaf!(decode_utf8, _, _)),
    ],
)];

/// # Safety
/// So many bytes start at each.
unsafe extern "C" fn bytes_equal(left: Ref<u8>, right: Ref<u8>, length: usize) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { left.slice::<u8>(length) == right.slice::<u8>(length) }.into()
}

/// # Safety
/// So many bytes start there.
unsafe extern "C" fn hash(bytes: Ref<u8>, length: usize) -> i32 {
    let mut hasher = rustc_hash::FxHasher::default();
    // SAFETY: the caller's promise.
    hasher.write(unsafe { bytes.slice(length) });
    hasher.finish() as i32
}

fn or_minus_one(index: Option<usize>) -> i32 {
    index.map_or(-1, |index| index as i32)
}

/// Tests a chunk at a time with no early exit, which vectorizes.
fn position<T: Copy + PartialEq>(items: &[T], wanted: T) -> Option<usize> {
    const CHUNK: usize = 16;
    let lacks = |chunk: &&[T; CHUNK]| !chunk.iter().fold(false, |found, &item| found | (item == wanted));
    let skipped = CHUNK * items.as_chunks().0.iter().take_while(lacks).count();
    items[skipped..].iter().position(|&item| item == wanted).map(|index| skipped + index)
}

/// # Safety
/// So many elements of this size start at `first`.
unsafe extern "C" fn index_of(first: Ref<u8>, length: u32, element_size: u32, value: u64) -> i32 {
    let length = length as usize;
    // SAFETY: the caller's promise. They are read as bytes, since a cast span need not be aligned.
    or_minus_one(unsafe {
        match element_size {
            1 => position(first.slice(length), value as u8),
            2 => position(first.slice(length), (value as u16).to_le_bytes()),
            4 => position(first.slice(length), (value as u32).to_le_bytes()),
            _ => position(first.slice(length), value.to_le_bytes()),
        }
    })
}

extern "C" fn index_of_text(text: Span<u16>, wanted: Span<u16>) -> i32 {
    let (text, wanted) = (text.items(), wanted.items());
    let Some(&first) = wanted.first() else { return 0 };
    let starts = &text[..(text.len() + 1).saturating_sub(wanted.len())];
    let mut start = 0;
    while let Some(skipped) = position(&starts[start..], first) {
        start += skipped;
        if text[start..].starts_with(wanted) {
            return start as i32;
        }
        start += 1;
    }
    -1
}

extern "C" fn compare(left: Span<u16>, right: Span<u16>, ignore_case: bool) -> i32 {
    let fold = |unit: u16| if ignore_case { to_upper(unit.into()) as i32 } else { unit.into() };
    let pairs = left.items().iter().zip(right.items());
    let mut differences = pairs.filter(|(a, b)| a != b).map(|(&a, &b)| fold(a) - fold(b));
    differences.find(|&difference| difference != 0).unwrap_or(left.items().len() as i32 - right.items().len() as i32)
}

extern "C" fn change_case(mut text: Span<u16>, upper: bool) {
    let text = text.items_mut();
    if text.iter().fold(0, |all, unit| all | unit) < 0x80 {
        let first_letter = u16::from(if upper { b'a' } else { b'A' });
        return text.iter_mut().for_each(|unit| *unit ^= u16::from(unit.wrapping_sub(first_letter) < 26) << 5);
    }
    for unit in text {
        *unit = if upper { to_upper((*unit).into()) } else { to_lower((*unit).into()) } as u16;
    }
}

/// A character whose other case takes several stays as it is.
fn map_case<Mapped: ExactSizeIterator<Item = char>>(code: u32, map: fn(char) -> Mapped) -> u32 {
    let single = char::from_u32(code).map(map).filter(|mapped| mapped.len() == 1);
    single.and_then(|mut mapped| mapped.next()).map_or(code, u32::from)
}

extern "C" fn to_upper(code: u32) -> u32 {
    match code {
        ..0x80 => (code as u8).to_ascii_uppercase().into(),
        // The invariant culture keeps the dotless i and the long s out of ASCII.
        0x131 | 0x17F => code,
        _ => map_case(code, char::to_uppercase),
    }
}

extern "C" fn to_lower(code: u32) -> u32 {
    if code < 0x80 { (code as u8).to_ascii_lowercase().into() } else { map_case(code, char::to_lowercase) }
}

/// The number of a `UnicodeCategory`.
extern "C" fn category(code: u32) -> i32 {
    use GeneralCategory::*;
    #[rustfmt::skip]
    const ORDER: [GeneralCategory; 30] = [
        UppercaseLetter, LowercaseLetter, TitlecaseLetter, ModifierLetter, OtherLetter, NonspacingMark, SpacingMark,
        EnclosingMark, DecimalNumber, LetterNumber, OtherNumber, SpaceSeparator, LineSeparator, ParagraphSeparator,
        Control, Format, Surrogate, PrivateUse, ConnectorPunctuation, DashPunctuation, OpenPunctuation,
        ClosePunctuation, InitialPunctuation, FinalPunctuation, OtherPunctuation, MathSymbol, CurrencySymbol,
        ModifierSymbol, OtherSymbol, Unassigned,
    ];
    let category = char::from_u32(code).map_or(Surrogate, UnicodeGeneralCategory::general_category);
    or_minus_one(ORDER.iter().position(|&known| known == category))
}

extern "C" fn encode_utf8(text: Span<u16>, destination: Span<u8>) -> i32 {
    destination.store_if_fits(String::from_utf16_lossy(text.items()).as_bytes())
}

extern "C" fn decode_utf8(bytes: Span<u8>, destination: Span<u16>) -> i32 {
    let units: Vec<u16> = String::from_utf8_lossy(bytes.items()).encode_utf16().collect();
    destination.store_if_fits(&units)
}
