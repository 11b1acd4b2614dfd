//! Code memory, and what a walk of the stack needs to know about the code in it.
//!
//! One file in memory is mapped twice, so no mapping is both writable and executable. Code is never freed or moved.

use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::ptr::null_mut;

use rustix::fs::{MemfdFlags, ftruncate, memfd_create};
use rustix::io::Errno;
use rustix::mm::{self, MapFlags, MprotectFlags, MremapFlags, ProtFlags};

use super::map::{CODE, CODE_SIZE};
use super::memory;
use crate::knobs;
use crate::types::Method;

/// Every compiled method starts at a multiple of this.
pub const METHOD_ALIGN: u32 = 32;

/// Describes one compiled method. Offsets are from its first byte.
pub struct CodeInfo {
    /// Bytes from `rsp` at any call up to the method's own return address: the pushes and the `sub`.
    pub frame_size: u32,
    /// The method itself comes first, then those inlined into it.
    pub frames: Vec<InlineFrame>,
    /// Every call that may fail or collect, in the order of the code.
    pub sites: Vec<Site>,
    /// In the order of the code.
    pub traps: Vec<Trap>,
    pub filter_slot: Option<FilterSlot>,
}

#[derive(Clone, Copy)]
pub struct InlineFrame {
    pub method: Method,
    /// The index of the frame that calls this one, and the IL offset of that call.
    pub parent: Option<(u32, u32)>,
}

#[derive(Clone, Copy)]
pub struct Site {
    pub return_offset: u32,
    /// An index into [`CodeInfo::frames`].
    pub frame: u32,
    pub il_offset: u32,
}

/// An access that doubles as a null check.
#[derive(Clone, Copy)]
pub struct Trap {
    pub fault_offset: u32,
    /// Where to go on, with every register as it was, if the address is below [`super::map::NULL_LIMIT`].
    pub resume_offset: u32,
}

/// Where the variables are that the method's filters touch.
#[derive(Clone, Copy)]
pub enum FilterSlot {
    /// At this offset from `rsp`.
    Native(u32),
    /// In the Tier0 frame that this OSR version took over.
    Tier0,
}

pub struct Installed {
    pub start: u32,
    pub size: u32,
    pub info: CodeInfo,
}

impl Installed {
    pub fn site(&self, return_address: usize) -> Option<Site> {
        let offset = return_address as u32 - self.start;
        let sites = &self.info.sites;
        sites.binary_search_by_key(&offset, |site| site.return_offset).ok().map(|index| sites[index])
    }

    /// Where to go on after a null reference at `pc`.
    pub fn after_trap(&self, pc: usize) -> Option<usize> {
        let traps = &self.info.traps;
        let index = traps.binary_search_by_key(&(pc as u32 - self.start), |trap| trap.fault_offset).ok()?;
        Some((self.start + traps[index].resume_offset) as usize)
    }
}

/// Stubs have the start of code memory to themselves, so that making one does not move [`next_address`].
const METHODS: u32 = CODE + (32 << 20);

thread_local! {
    /// The writable view of [`CODE`].
    static WRITABLE: Cell<*mut u8> = const { Cell::new(null_mut()) };
    static NEXT_STUB: Cell<u32> = const { Cell::new(CODE) };
    static NEXT_METHOD: Cell<u32> = const { Cell::new(METHODS) };
    /// In the order of their addresses.
    static INSTALLED: RefCell<Vec<&'static Installed>> = const { RefCell::new(Vec::new()) };
}

pub fn init() {
    let mapped = if knobs::get().perf_map_enabled { map_twice_without_file() } else { map_twice() };
    WRITABLE.set(mapped.unwrap_or_else(|error| memory::refused("generated code", error)).cast());
}

fn map_twice() -> Result<*mut c_void, Errno> {
    let file = memfd_create("osrjit-code", MemfdFlags::CLOEXEC)?;
    ftruncate(&file, CODE_SIZE.into())?;
    let (address, size) = (CODE as usize as *mut c_void, CODE_SIZE as usize);
    // SAFETY: `FIXED_NOREPLACE` fails rather than disturb another mapping, and the kernel places the second one.
    unsafe {
        let fixed = MapFlags::SHARED | MapFlags::FIXED_NOREPLACE;
        mm::mmap(address, size, ProtFlags::READ | ProtFlags::EXEC, fixed, &file, 0)?;
        mm::mmap(null_mut(), size, ProtFlags::READ | ProtFlags::WRITE, MapFlags::SHARED, &file, 0)
    }
}

/// `perf` reads its map only for code that no file backs. Some emulators cannot repeat a mapping in this way.
fn map_twice_without_file() -> Result<*mut c_void, Errno> {
    let (address, size) = (CODE as usize as *mut c_void, CODE_SIZE as usize);
    // SAFETY: as above; `mremap` from a size of zero leaves the first mapping as it is.
    unsafe {
        let fixed = MapFlags::SHARED | MapFlags::NORESERVE | MapFlags::FIXED_NOREPLACE;
        mm::mmap_anonymous(address, size, ProtFlags::READ | ProtFlags::EXEC, fixed)?;
        let writable = mm::mremap(address, 0, size, MremapFlags::MAYMOVE)?;
        mm::mprotect(writable, size, MprotectFlags::READ | MprotectFlags::WRITE).map(|()| writable)
    }
}

fn write(address: u32, bytes: &[u8], end: u32) {
    if bytes.len() > end.saturating_sub(address) as usize {
        memory::exhausted("generated code", CODE_SIZE);
    }
    // SAFETY: the bytes lie inside the view that `init` mapped, and no code has been put there yet.
    unsafe { WRITABLE.get().add((address - CODE) as usize).copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) }
}

/// Where the next [`install`] will put its method.
pub fn next_address() -> u32 {
    NEXT_METHOD.get()
}

/// Makes a compiled method runnable at [`next_address`], and returns that.
pub fn install(bytes: &[u8], info: CodeInfo) -> u32 {
    debug_assert!(info.sites.is_sorted_by_key(|site| site.return_offset));
    debug_assert!(info.traps.is_sorted_by_key(|trap| trap.fault_offset));
    let (start, size) = (next_address(), bytes.len() as u32);
    write(start, bytes, CODE + CODE_SIZE);
    // The spare byte keeps the return address of a final call inside its method.
    NEXT_METHOD.set((start + size + 1).next_multiple_of(METHOD_ALIGN));
    INSTALLED.with_borrow_mut(|all| all.push(Box::leak(Box::new(Installed { start, size, info }))));
    start
}

/// Installs code that is never on the stack during a walk, as it only jumps. `emit` gets its address, a multiple of
/// 16, and must make no other stub.
pub fn install_stub<Bytes: AsRef<[u8]>>(emit: impl FnOnce(u32) -> Bytes) -> u32 {
    let start = NEXT_STUB.get();
    let bytes = emit(start);
    assert_eq!(start, NEXT_STUB.get(), "a stub was made while another was being emitted");
    write(start, bytes.as_ref(), METHODS);
    NEXT_STUB.set((start + bytes.as_ref().len() as u32).next_multiple_of(16));
    start
}

/// The bytes of the stubs from `address` on; none if it is not among them.
pub(super) fn stub_bytes(address: usize) -> &'static [u8] {
    let end = NEXT_STUB.get() as usize;
    if !(CODE as usize..end).contains(&address) {
        return &[];
    }
    // SAFETY: these bytes are mapped readable, and are never written again.
    unsafe { std::slice::from_raw_parts(address as *const u8, end - address) }
}

/// The compiled method that holds `pc`, or that ends there.
#[inline]
pub fn find(pc: usize) -> Option<&'static Installed> {
    if !(METHODS as usize..next_address() as usize).contains(&pc) {
        return None;
    }
    INSTALLED.with_borrow(|all| {
        let code = all[all.partition_point(|code| code.start as usize <= pc) - 1];
        (pc <= (code.start + code.size) as usize).then_some(code)
    })
}
