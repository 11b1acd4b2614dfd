//! The storage of static fields, which lies outside the heap and is made on first use.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::abi::map;
use crate::runtime::objects::symbols;
use crate::runtime::{heap, raw};
use crate::types::Field;

/// A writable copy of the end of an image's section. Data fields share it, as programs read from one into the next.
struct DataCopy {
    /// Just past the last byte.
    end: u32,
    /// How many bytes before that have been copied.
    copied: usize,
}

#[derive(Default)]
struct Statics {
    addresses: FxHashMap<Field, u32>,
    /// By the end of the section in the image.
    sections: FxHashMap<*const u8, DataCopy>,
}

thread_local! {
    static STATICS: RefCell<Statics> = RefCell::default();
}

pub fn static_address(field: Field) -> u32 {
    STATICS.with_borrow_mut(|statics| {
        if let Some(&address) = statics.addresses.get(&field) {
            return address;
        }
        let address = statics.place(field);
        statics.addresses.insert(field, address);
        address
    })
}

impl Statics {
    fn place(&mut self, field: Field) -> u32 {
        // These two are the library's view of the runtime's own variables.
        match field.name() {
            "IsCounting" if field.owner().is_named("System.Runtime", "Scheduling") => return map::IS_POLLING,
            "ThreadStatics" if field.owner().is_named("System.Runtime", "Scheduling") => return map::SIDE_LIMIT,
            _ => {}
        }
        let ty = field.ty();
        let data = field.data().filter(|_| !ty.has_refs()).unwrap_or_default();
        // A compiler's own data is read field by field, and may precede megabytes of machine code.
        let data =
            if field.owner().module().is_precompiled() { &data[..data.len().min(ty.size() as usize)] } else { data };
        if data.len() >= ty.size() as usize && !field.owner().module().is_precompiled() {
            let image = field.owner().module().image();
            // In an emitted module each field's data stands alone.
            return self.place_data(data, if image.is_growing() { data } else { image.bytes() });
        }
        let address = map::allocate(ty.size() as usize, ty.align().max(8));
        // SAFETY: the storage is new, and larger than the data.
        unsafe { raw::move_bytes(address as usize, data.as_ptr() as usize, data.len()) };
        if field.name() == "Empty" && field.owner().is_string() {
            // SAFETY: the storage is that of a reference, and a frozen string needs no barrier.
            unsafe { raw::write(address as usize, symbols::intern(&[]).address()) };
        }
        let references = if ty.is_reference() { &[0] } else { ty.ref_offsets() };
        if ty.has_refs() {
            // SAFETY: the field's type has references at these offsets.
            let slots = references.iter().map(|offset| unsafe { heap::Slot::of_static(address + offset) });
            heap::with(|heap| heap.static_references.extend(slots));
        }
        address
    }

    /// `data` runs to the end of its section of `image`.
    fn place_data(&mut self, data: &[u8], image: &[u8]) -> u32 {
        let section_end = data.as_ptr_range().end;
        let copy = self.sections.entry(section_end).or_insert_with(|| {
            // Room for all that precedes it in the file, which also keeps its alignment. Untouched pages cost nothing.
            let room = section_end as usize - image.as_ptr() as usize;
            DataCopy { end: map::allocate(room, 16) + room as u32, copied: 0 }
        });
        let address = copy.end - data.len() as u32;
        // SAFETY: the copy has room for all of the file up to the end of the section.
        unsafe { raw::move_bytes(address as usize, data.as_ptr() as usize, data.len().saturating_sub(copy.copied)) };
        copy.copied = copy.copied.max(data.len());
        address
    }
}

/// Up to eight bytes of a static field, zero-extended; none if they are not all inside it.
pub fn read_static(field: Field, offset: i32, size: u32) -> Option<u64> {
    let offset = u32::try_from(offset).ok().filter(|offset| size <= 8 && offset + size <= field.ty().size())?;
    let storage = static_address(field) as usize;
    // SAFETY: the bytes lie within the field.
    let byte = |at: u32| unsafe { raw::read::<u8>(storage + at as usize) };
    Some((offset..offset + size).rev().fold(0, |bits, at| bits << 8 | u64::from(byte(at))))
}

pub fn describe(address: u32) -> Option<String> {
    STATICS.with_borrow(|statics| {
        let holds = |&(field, &start): &(&Field, &u32)| address.wrapping_sub(start) < field.ty().size();
        let (field, _) = statics.addresses.iter().filter(holds).min_by_key(|(field, _)| field.index())?;
        Some(format!("static {}::{}", field.owner(), field.name()))
    })
}
