//! A method's entry: the one place that says which code runs it now.

use std::cell::{Cell, RefCell};

use crate::abi::memory::{code, map};
use crate::abi::x64::stubs::{self, PRESTUB_OFFSET};
use crate::types::Method;

#[repr(C)]
pub struct Entry {
    /// What `call [cell]` reads.
    code: Cell<u64>,
    /// Words for the interpreter and for tiering; zero at first.
    pub tier0: Cell<[usize; 2]>,
    stub: u32,
    is_final: Cell<bool>,
    pub state: Cell<usize>,
    pub method: Method,
    /// Slots of vtables and interface caches that were given a copy of `code`.
    copies: RefCell<Vec<u32>>,
}

thread_local! {
    static ENTRIES: RefCell<Vec<Option<&'static Entry>>> = const { RefCell::new(Vec::new()) };
}

pub fn entry(method: Method) -> &'static Entry {
    ENTRIES.with_borrow_mut(|entries| {
        let index = method.index();
        if entries.len() <= index {
            entries.resize(index + 1, None);
        }
        *entries[index].get_or_insert_with(|| Entry::new(method))
    })
}

impl Entry {
    fn new(method: Method) -> &'static Entry {
        let mut made = None;
        code::install_stub(|stub| {
            let entry = made.insert(map::leak(Entry {
                code: Cell::new((stub + PRESTUB_OFFSET).into()),
                method,
                tier0: Cell::new([0; 2]),
                state: Cell::new(0),
                stub,
                is_final: Cell::new(false),
                copies: RefCell::default(),
            }));
            stubs::of_entry(stub, entry.cell(), entry.address())
        });
        made.expect("the stub was emitted")
    }

    /// The entry whose [`stub`](Self::stub) this is, if it is one.
    #[inline]
    pub fn of_stub(address: usize) -> Option<&'static Entry> {
        let entry = stubs::entry_in(code::stub_bytes(address))?;
        // SAFETY: only an entry's stub has those instructions, and their operand is that entry.
        unsafe { Entry::at(entry as usize) }.filter(|entry| entry.stub as usize == address)
    }

    /// The entry at this [`address`](Self::address), which is also what a `RuntimeMethodHandle` holds. Zero has none.
    ///
    /// # Safety
    /// It is zero, or the address of an entry.
    #[inline]
    pub unsafe fn at(address: usize) -> Option<&'static Entry> {
        // SAFETY: the caller's promise.
        map::is_allocated(address, size_of::<Entry>()).then(|| unsafe { &*(address as *const Entry) })
    }

    pub fn address(&self) -> u32 {
        std::ptr::from_ref(self) as usize as u32
    }

    /// The address of the eight bytes that hold the present code.
    pub fn cell(&self) -> u32 {
        self.address()
    }

    /// Code that jumps through the cell, and so is right for ever.
    pub fn stub(&self) -> u32 {
        self.stub
    }

    /// Code that calls the `enter` hook with this entry. The cell holds it at first.
    pub fn prestub(&self) -> u32 {
        self.stub + PRESTUB_OFFSET
    }

    #[inline]
    pub fn code(&self) -> u32 {
        self.code.get() as u32
    }

    /// Whether calls go to machine code, and not to the `enter` hook.
    #[inline]
    pub fn has_code(&self) -> bool {
        self.code() != self.prestub()
    }

    /// Sends all later calls to `code`, virtual ones too. No two entries share a `code`.
    ///
    /// # Safety
    /// It is the start of installed code that takes and gives what this method does.
    pub unsafe fn set_code(&self, code: u32) {
        let old = self.code.replace(code.into()) as u32;
        self.copies.borrow_mut().retain(|&slot| {
            // SAFETY: `copy_to` was given a cell that lives for ever.
            let slot = unsafe { &*(slot as usize as *const Cell<u32>) };
            // A cache may have given the slot to another method since.
            let is_ours = slot.get() == old;
            if is_ours {
                slot.set(code);
            }
            is_ours
        });
    }

    /// Whether the code will never change again, so that it may be called directly.
    pub fn is_final(&self) -> bool {
        self.is_final.get()
    }

    pub fn set_final(&self) {
        self.is_final.set(true);
    }

    /// Keeps `slot`, which lies below 2 GiB, equal to the present code until something else is stored there.
    pub(super) fn copy_to(&self, slot: &'static Cell<u32>, is_new: bool) {
        slot.set(self.code());
        let address = slot.as_ptr() as usize as u32;
        let mut copies = self.copies.borrow_mut();
        if !self.is_final() && (is_new || !copies.contains(&address)) {
            copies.push(address);
        }
    }
}
