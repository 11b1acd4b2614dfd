//! Type handles: what an object's first word points to, laid out for generated code and for the collector.
//!
//! A virtual call is `call [handle + vtable_offset(slot)]`. An interface or generic virtual call puts its selector in
//! `eax` and compares it with the `u32` at `handle + selector.cache_offset()`: if they are equal it calls the `u32`
//! after that, and if not, the runtime's miss helper. Both tables fill on first use.

use std::cell::{Cell, RefCell};
use std::hash::BuildHasher;
use std::mem::offset_of;

use rustc_hash::FxHashMap;

use super::mirror::{self, Mirror};
use crate::abi::Entry;
use crate::abi::memory::{code, map};
use crate::abi::x64::{stubs, thunks};
use crate::types::{MIRROR_SIZE, Method, Type, core, layout};

/// How many ancestors a handle lists. `System.Object` has depth 0.
pub const DISPLAY_DEPTH: usize = 8;
const CACHE_LINES: usize = 32;

/// The core library reads the first two fields by their offsets.
#[repr(C)]
pub struct TypeHandle {
    /// Bytes of an instance; for an array or string, of one with no elements, the spare byte or final zero included.
    pub base_size: u32,
    /// Zero for what is neither array nor string.
    pub element_size: u32,
    pub references: References,
    pub has_finalizer: bool,
    /// The handle of an array's element type.
    pub element: u32,
    /// The handle of the last type that an instance was found to be assignable to.
    pub cast_cache: Cell<u32>,
    /// And of the last that it was not.
    pub failed_cast_cache: Cell<u32>,
    /// The address of the `Type` object, once the library has asked for it.
    pub type_object: Cell<u32>,
    /// By depth, the handles of the base classes and of the type itself; then zeros.
    pub ancestors: [u32; DISPLAY_DEPTH],
    pub ty: Type,
    cache: [CacheLine; CACHE_LINES],
    // The vtable follows: the address of code, as a `u64`, for each slot.
}

/// Where an instance holds references.
#[derive(Clone, Copy)]
pub enum References {
    None,
    /// Bit `n` is set if the word at `8 * n` is one.
    Bitmap(u64),
    /// At these offsets.
    Offsets(&'static &'static [u32]),
    /// The elements, which start at this offset.
    Elements(u32),
    /// At these offsets in each element; those start at the given offset.
    InElements(u32, &'static &'static [u32]),
}

#[repr(C)]
#[derive(Default)]
struct CacheLine {
    selector: Cell<u32>,
    code: Cell<u32>,
}

pub const ELEMENT: i32 = offset_of!(TypeHandle, element) as i32;
pub const CAST_CACHE: i32 = offset_of!(TypeHandle, cast_cache) as i32;
pub const FAILED_CAST_CACHE: i32 = offset_of!(TypeHandle, failed_cast_cache) as i32;
pub const ANCESTORS: i32 = offset_of!(TypeHandle, ancestors) as i32;

pub const fn vtable_offset(slot: u32) -> i32 {
    size_of::<TypeHandle>() as i32 + 8 * slot as i32
}

/// The number of a method that is called virtually. Never zero.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Selector(pub u32);

#[derive(Default)]
struct Tables {
    handles: Vec<Option<&'static TypeHandle>>,
    by_address: FxHashMap<u32, &'static TypeHandle>,
    selectors: FxHashMap<Method, Selector>,
    selected: Vec<Method>,
    /// It takes the place of those two after [`Selector::derive_from_names`].
    by_name: Option<FxHashMap<Selector, Method>>,
    /// What each slot of a vtable holds at first: code that puts the slot in `eax` and goes to `vtable_miss`.
    slot_stubs: Vec<u32>,
    vtable_miss: u32,
}

thread_local! {
    static TABLES: RefCell<Tables> = RefCell::default();
}

pub(in crate::abi) fn init(vtable_miss: thunks::Handler) {
    TABLES.with_borrow_mut(|tables| tables.vtable_miss = thunks::to_handler(vtable_miss));
}

pub fn selector(method: Method) -> Selector {
    TABLES.with_borrow_mut(|tables| {
        if let Some(by_name) = &mut tables.by_name {
            let selector = Selector(1 << 24 | rustc_hash::FxBuildHasher.hash_one(method.full_name()) as u32 >> 8);
            by_name.insert(selector, method);
            return selector;
        }
        *tables.selectors.entry(method).or_insert_with(|| {
            tables.selected.push(method);
            Selector(tables.selected.len() as u32)
        })
    })
}

impl Selector {
    /// Makes a number independent of those given out before. Two methods may then share one, so no code may run.
    pub fn derive_from_names() {
        TABLES.with_borrow_mut(|tables| tables.by_name = Some(FxHashMap::default()));
    }

    pub fn method(self) -> Method {
        TABLES.with_borrow(|tables| match &tables.by_name {
            Some(by_name) => by_name[&self],
            None => tables.selected[self.0 as usize - 1],
        })
    }

    fn line(self) -> usize {
        self.0 as usize % CACHE_LINES
    }

    pub fn cache_offset(self) -> i32 {
        (offset_of!(TypeHandle, cache) + self.line() * size_of::<CacheLine>()) as i32
    }
}

/// The address of a type's handle.
pub fn type_handle(ty: Type) -> u32 {
    TypeHandle::of(ty).address()
}

fn existing(ty: Type) -> Option<&'static TypeHandle> {
    TABLES.with_borrow(|tables| tables.handles.get(ty.index()).copied().flatten())
}

impl TypeHandle {
    /// That of a generic definition has the [owned](Type::owned) form of it.
    pub fn of(ty: Type) -> &'static TypeHandle {
        if let Some(handle) = existing(ty) {
            return handle;
        }
        let ty = ty.owned();
        // A handle names those of its parent and its element, so they come first.
        let mut pending = Vec::from_iter(existing(ty).is_none().then_some(ty));
        while let Some(&next) = pending.last() {
            match [next.parent(), next.element()].into_iter().flatten().find(|&needed| existing(needed).is_none()) {
                Some(needed) => pending.push(needed),
                None => TypeHandle::create(pending.pop().expect("it was just seen")),
            }
        }
        existing(ty).expect("it was just made")
    }

    /// The handle at `address`: an object's first word, or what a `RuntimeTypeHandle` holds.
    ///
    /// # Safety
    /// It is the [`address`](Self::address) of a handle.
    #[inline(always)]
    pub unsafe fn at(address: u32) -> &'static TypeHandle {
        // SAFETY: the caller's promise.
        unsafe { &*(address as usize as *const TypeHandle) }
    }

    #[inline(always)]
    pub fn address(&self) -> u32 {
        std::ptr::from_ref(self) as usize as u32
    }

    /// The bytes of an instance with so many elements.
    #[inline(always)]
    pub fn size_with(&self, length: usize) -> usize {
        self.base_size as usize + length * self.element_size as usize
    }

    /// What it needs of the heap. With one spare byte, a pointer just past its end still points into its own cell, and
    /// so keeps it alive.
    #[inline(always)]
    pub fn room_with(&self, length: usize) -> usize {
        self.size_with(length) + 1
    }

    /// The handle at `address`, if there is one.
    pub fn find(address: u32) -> Option<&'static TypeHandle> {
        TABLES.with_borrow(|tables| tables.by_address.get(&address).copied())
    }

    /// The handle of an array's element type.
    #[inline(always)]
    pub fn of_element(&self) -> Option<&'static TypeHandle> {
        // SAFETY: `create` put a handle's address there, or zero.
        (self.element != 0).then(|| unsafe { TypeHandle::at(self.element) })
    }

    fn create(ty: Type) {
        let slots = ty.vtable_len();
        let prefix = if core().has_mirrors() { MIRROR_SIZE } else { 0 };
        let address = map::allocate(prefix as usize + vtable_offset(slots) as usize, 16) + prefix;
        let mut ancestors = ty.parent().and_then(existing).map_or([0; DISPLAY_DEPTH], |parent| parent.ancestors);
        if let Some(own) = ancestors.get_mut(ty.depth() as usize) {
            *own = address;
        }
        let (base_size, element_size, references) = shape(ty);
        let handle = TypeHandle {
            base_size,
            element_size,
            references,
            has_finalizer: ty.finalizer().is_some(),
            element: ty.element().and_then(existing).map_or(0, TypeHandle::address),
            cast_cache: Cell::new(address),
            failed_cast_cache: Cell::new(0),
            type_object: Cell::new(0),
            ancestors,
            ty,
            cache: Default::default(),
        };
        // SAFETY: `allocate` gave aligned bytes that nothing else uses.
        let handle = unsafe {
            (address as usize as *mut TypeHandle).write(handle);
            TypeHandle::at(address)
        };
        if let Some(place) = handle.mirror() {
            let [parent, element] = [ty.parent(), ty.element()].map(|ty| ty.and_then(existing).map_or(0, Self::public));
            let (public, has_references) = (handle.public(), !matches!(references, References::None));
            let facts = mirror::Facts { ty, address, public, parent, element, element_size, has_references };
            // SAFETY: the prefix was allocated for it.
            unsafe { place.write(Mirror::new(&facts)) };
        }
        TABLES.with_borrow_mut(|tables| {
            (0..slots).for_each(|slot| handle.vtable_slot(slot).set(tables.slot_stub(slot)));
            if tables.handles.len() <= ty.index() {
                tables.handles.resize(ty.index() + 1, None);
            }
            tables.handles[ty.index()] = Some(handle);
            tables.by_address.insert(address, handle);
        });
    }

    /// What a `Type` object holds for it.
    pub fn public(&self) -> u64 {
        self.address().wrapping_add_signed(core().public_handle_offset(self.ty)).into()
    }

    fn mirror(&self) -> Option<*mut Mirror> {
        core().has_mirrors().then(|| (self.address() - MIRROR_SIZE) as usize as *mut Mirror)
    }

    pub fn set_type_object(&self, object: u32) {
        self.type_object.set(object);
        if let Some(mirror) = self.mirror() {
            // SAFETY: `create` wrote it, and what the library changes in it lies in cells.
            unsafe { &*mirror }.set_type_object(object);
        }
    }

    /// The lower half of a slot; the upper stays zero.
    fn vtable_slot(&self, slot: u32) -> &'static Cell<u32> {
        assert!(slot < self.ty.vtable_len());
        // SAFETY: `create` allocated a vtable of that length after the handle.
        unsafe { &*((self.address() as usize + vtable_offset(slot) as usize) as *const Cell<u32>) }
    }

    /// # Safety
    /// `target` is what this slot resolves to for the type.
    pub unsafe fn fill_vtable(&self, slot: u32, target: &Entry) {
        target.copy_to(self.vtable_slot(slot), true);
    }

    /// # Safety
    /// `target` is what this selector resolves to for the type.
    pub unsafe fn fill_cache(&'static self, selector: Selector, target: &Entry) {
        let line = &self.cache[selector.line()];
        let is_new = line.selector.replace(selector.0) == 0;
        target.copy_to(&line.code, is_new);
    }
}

impl Tables {
    /// Slots are asked for in order.
    fn slot_stub(&mut self, slot: u32) -> u32 {
        if self.slot_stubs.len() == slot as usize {
            self.slot_stubs.push(code::install_stub(|start| stubs::of_empty_slot(start, slot, self.vtable_miss)));
        }
        self.slot_stubs[slot as usize]
    }
}

/// The base size, the element size and the references of an instance.
fn shape(ty: Type) -> (u32, u32, References) {
    let leak = |offsets: &'static [u32]| &*Box::leak(Box::new(offsets));
    if ty.is_string() {
        return (ty.instance_size() + 2, 2, References::None);
    }
    if let Some(element) = ty.element().filter(|_| ty.is_array()) {
        let start = ty.instance_size();
        let references = match element.has_refs() {
            false => References::None,
            true if element.size() == 8 => References::Elements(start),
            true => References::InElements(start, leak(element.ref_offsets())),
        };
        // With the spare byte, a pointer just past the last element still keeps the array alive.
        return (start + 1, element.size(), references);
    }
    let first = if ty.is_value_type() { layout::FIELDS } else { 0 };
    let offsets = ty.ref_offsets().iter().map(|offset| first + offset);
    let references = match offsets.clone().next_back() {
        None => References::None,
        Some(last) if last < 8 * u64::BITS => References::Bitmap(offsets.map(|offset| 1 << (offset / 8)).sum()),
        Some(_) => References::Offsets(leak(offsets.collect::<Vec<_>>().leak())),
    };
    (ty.instance_size(), 0, references)
}
