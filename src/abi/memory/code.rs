//! Code memory, and what a walk of the stack needs to know about the code in it.
//!
//! One file in memory is mapped twice, so no mapping is both writable and executable. Code is never freed or moved.

use std::cell::{Cell, OnceCell, RefCell};
use std::ffi::c_void;
use std::ptr::null_mut;

use rustix::fs::{MemfdFlags, ftruncate, memfd_create};
use rustix::io::Errno;
use rustix::mm::{self, MapFlags, MprotectFlags, MremapFlags, ProtFlags};
use rustix::process::Resource;

use super::map::{CODE, CODE_SIZE, NULL_LIMIT};
use super::{pages, quotas};
use crate::knobs;
use crate::types::Method;

/// Every compiled method starts at a multiple of this.
pub const METHOD_ALIGN: u32 = 32;

/// Describes one compiled method. Offsets are from its first byte.
pub struct CodeInfo {
    /// Bytes from the stack pointer at any call up to the method's own return address: the pushes and the `sub`.
    pub frame_size: u32,
    /// The method itself comes first, then those inlined into it.
    pub frames: Vec<InlineFrame>,
    /// Every call that may fail or collect, in the order of the code.
    pub sites: Vec<Site>,
    /// In the order of the code.
    pub traps: Vec<Trap>,
    /// In the order of the code.
    pub poll_points: Vec<PollPoint>,
    pub filter_slot: Option<FilterSlot>,
    /// The tables of the switches follow the instructions.
    pub instructions_size: u32,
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
    /// The method has no frame here, but for one word that aligns the stack.
    pub is_bare: bool,
}

/// An instruction ahead of which the flags are dead, and the thread may give way and others may collect.
#[derive(Clone, Copy)]
pub struct PollPoint {
    pub offset: u32,
    /// The prologue has not run.
    pub is_bare: bool,
    /// The upper halves of the vector registers are in use.
    pub holds_vectors: bool,
}

/// An access that may fault.
#[derive(Clone, Copy)]
pub struct Trap {
    pub fault_offset: u32,
    /// Where to go on, with every register as it was.
    pub resume_offset: u32,
    pub cause: Cause,
}

/// The faults that a trap expects.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// The access doubles as a null check: its address is below [`NULL_LIMIT`].
    Null,
    /// It is a load ahead of its guards.
    Any,
}

/// Where the variables are that the method's filters touch.
#[derive(Clone, Copy)]
pub enum FilterSlot {
    /// At this offset from the stack pointer.
    Native(u32),
    /// In the Tier0 frame that this OSR version took over.
    Tier0,
}

pub struct Installed {
    pub start: u32,
    pub size: u32,
    pub info: CodeInfo,
    /// Its copy with polls, whose sites begin with these.
    pub polled: OnceCell<&'static Installed>,
}

impl Installed {
    fn site_index(&self, return_address: usize) -> Option<usize> {
        self.info.sites.binary_search_by_key(&(return_address as u32 - self.start), |site| site.return_offset).ok()
    }

    pub fn site(&self, return_address: usize) -> Option<Site> {
        self.site_index(return_address).map(|index| self.info.sites[index])
    }

    /// The return address of the same call in the polled copy, if there is one.
    pub(in crate::abi) fn in_polled_copy(&self, return_address: usize) -> Option<usize> {
        let copy = self.polled.get()?;
        Some((copy.start + copy.info.sites[self.site_index(return_address)?].return_offset) as usize)
    }

    /// Where to go on after the instruction at `pc` has faulted at an address, if that was expected.
    pub fn after_trap(&self, pc: usize, address: usize) -> Option<usize> {
        let traps = &self.info.traps;
        let index = traps.binary_search_by_key(&(pc as u32 - self.start), |trap| trap.fault_offset).ok()?;
        let is_expected = traps[index].cause == Cause::Any || address < NULL_LIMIT;
        is_expected.then_some((self.start + traps[index].resume_offset) as usize)
    }
}

thread_local! {
    /// The writable view of [`CODE`].
    static WRITABLE: Cell<*mut u8> = const { Cell::new(null_mut()) };
    /// How much of it is mapped.
    static SIZE: Cell<u32> = const { Cell::new(CODE_SIZE) };
    static NEXT_STUB: Cell<u32> = const { Cell::new(CODE) };
    static NEXT_METHOD: Cell<u32> = const { Cell::new(0) };
    /// In the order of their addresses.
    static INSTALLED: RefCell<Vec<&'static Installed>> = const { RefCell::new(Vec::new()) };
}

/// Stubs have the first eighth of code memory to themselves, so that making one does not move [`next_address`].
#[inline]
fn methods_start() -> u32 {
    CODE + SIZE.get() / 8
}

pub fn init() {
    // `ulimit -v` counts both views in full.
    if let Some(limit) = quotas::rlimit(Resource::As) {
        SIZE.set((limit / 16).next_multiple_of(1 << 20).min(CODE_SIZE as usize) as u32);
    }
    NEXT_METHOD.set(methods_start());
    // `ulimit -f` holds for a file in memory too.
    let may_use_file = quotas::rlimit(Resource::Fsize).is_none_or(|limit| limit >= SIZE.get() as usize);
    let mapped = if may_use_file && !knobs::get().perf_map_enabled { map_twice() } else { map_twice_without_file() };
    WRITABLE.set(mapped.unwrap_or_else(|error| pages::refused("generated code", error)).cast());
}

/// What code memory takes of `ulimit -v`, if that is set.
pub fn rationed_size() -> usize {
    quotas::rlimit(Resource::As).map_or(0, |_| 2 * SIZE.get() as usize)
}

fn map_twice() -> Result<*mut c_void, Errno> {
    let file = memfd_create("osrjit-code", MemfdFlags::CLOEXEC)?;
    ftruncate(&file, SIZE.get().into())?;
    let (address, size) = (CODE as usize as *mut c_void, SIZE.get() as usize);
    // SAFETY: `FIXED_NOREPLACE` fails rather than disturb another mapping, and the kernel places the second one.
    unsafe {
        let fixed = MapFlags::SHARED | MapFlags::FIXED_NOREPLACE;
        mm::mmap(address, size, ProtFlags::READ | ProtFlags::EXEC, fixed, &file, 0)?;
        mm::mmap(null_mut(), size, ProtFlags::READ | ProtFlags::WRITE, MapFlags::SHARED, &file, 0)
    }
}

/// `perf` reads its map only for code that no file backs. Some emulators cannot repeat a mapping in this way.
fn map_twice_without_file() -> Result<*mut c_void, Errno> {
    let (address, size) = (CODE as usize as *mut c_void, SIZE.get() as usize);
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
        pages::exhausted("generated code", SIZE.get());
    }
    // SAFETY: the bytes lie inside the view that `init` mapped, and are new or a method's, of which no slice is kept.
    unsafe { WRITABLE.get().add((address - CODE) as usize).copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) }
}

/// Takes the pages that `start..end` has filled out of the writable view, or they would count as resident twice.
fn release_writable(start: u32, end: u32) {
    const STEP: usize = 128 << 10;
    let [from, to] = [start, end].map(|address| (address - CODE) as usize / STEP * STEP);
    if from < to {
        // SAFETY: the view is shared, so its pages keep their bytes, and come back if they are written again.
        unsafe { pages::discard(WRITABLE.get().expose_provenance() + from, to - from) };
    }
}

/// Where the next method will lie.
pub fn next_address() -> u32 {
    NEXT_METHOD.get()
}

pub(in crate::abi) fn place(bytes: &[u8], info: CodeInfo) -> &'static Installed {
    debug_assert!(info.sites.is_sorted_by_key(|site| site.return_offset));
    debug_assert!(info.traps.is_sorted_by_key(|trap| trap.fault_offset));
    let (start, size) = (next_address(), bytes.len() as u32);
    write(start, bytes, CODE + SIZE.get());
    // The spare byte keeps the return address of a final call inside its method.
    NEXT_METHOD.set((start + size + 1).next_multiple_of(METHOD_ALIGN));
    release_writable(start, next_address().min(CODE + SIZE.get()));
    let installed = &*Box::leak(Box::new(Installed { start, size, info, polled: OnceCell::new() }));
    INSTALLED.with_borrow_mut(|all| all.push(installed));
    installed
}

/// A copy of the method's bytes, with the padding that follows them.
pub(in crate::abi) fn bytes_of(method: &Installed) -> Vec<u8> {
    let size = method.size.next_multiple_of(METHOD_ALIGN) as usize;
    // SAFETY: `place` gave the method these bytes, which are mapped readable.
    unsafe { std::slice::from_raw_parts(method.start as usize as *const u8, size) }.to_vec()
}

/// Replaces the first bytes of a method.
pub(in crate::abi) fn patch(method: &Installed, bytes: &[u8]) {
    write(method.start, bytes, method.start + METHOD_ALIGN);
}

/// Installs code that is never on the stack during a walk, as it only jumps. `emit` gets its address, a multiple of
/// 16, and must make no other stub.
pub(in crate::abi) fn install_stub<Bytes: AsRef<[u8]>>(emit: impl FnOnce(u32) -> Bytes) -> u32 {
    let start = NEXT_STUB.get();
    let bytes = emit(start);
    assert_eq!(start, NEXT_STUB.get(), "a stub was made while another was being emitted");
    write(start, bytes.as_ref(), methods_start());
    NEXT_STUB.set((start + bytes.as_ref().len() as u32).next_multiple_of(16));
    release_writable(start, NEXT_STUB.get());
    start
}

/// The bytes of the stubs from `address` on; none if it is not among them.
pub(in crate::abi) fn stub_bytes(address: usize) -> &'static [u8] {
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
    if !(methods_start() as usize..next_address() as usize).contains(&pc) {
        return None;
    }
    INSTALLED.with_borrow(|all| {
        let code = all[all.partition_point(|code| code.start as usize <= pc) - 1];
        (pc <= (code.start + code.size) as usize).then_some(code)
    })
}
