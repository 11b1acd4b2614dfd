//! Shared libraries and their symbols. A library is the handle that `dlopen` gave for it.

use std::cell::{OnceCell, RefCell};
use std::ffi::{CStr, CString, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::blocking;
use crate::runtime::ending::HAS_OPENED_LIBRARY;

thread_local! {
    static FRAMEWORK: OnceCell<PathBuf> = const { OnceCell::new() };
    static SHIMS: RefCell<FxHashMap<&'static str, Option<usize>>> = RefCell::default();
}

/// Says where the framework's own native libraries lie.
pub fn set_framework_folder(folder: &Path) {
    FRAMEWORK.with(|known| _ = known.set(folder.to_owned()));
}

/// One of the framework's own, such as `libSystem.Native`.
pub(super) fn shim(name: &'static str) -> Option<usize> {
    let folder = || FRAMEWORK.with(|known| known.get().cloned()).filter(|_| name.starts_with("libSystem."));
    let find = || open(&folder()?.join(format!("{name}.so")));
    SHIMS.with_borrow_mut(|shims| *shims.entry(name).or_insert_with(find))
}

/// A path without a folder is searched for as the system does.
pub fn open(path: &Path) -> Option<usize> {
    let path = CString::new(path.as_os_str().as_bytes()).ok()?;
    HAS_OPENED_LIBRARY.set(true);
    // SAFETY: the path ends with a zero. What the library's initializers do is the program's doing.
    let library = unsafe { libc::dlopen(path.as_ptr(), libc::RTLD_LAZY) };
    (!library.is_null()).then_some(library as usize)
}

/// Why the last [`open`] failed.
pub fn last_error() -> Option<String> {
    // SAFETY: it gives null, or a text that lasts until the next such call.
    unsafe { libc::dlerror().as_ref().map(|text| CStr::from_ptr(text).to_string_lossy().into_owned()) }
}

/// # Safety
/// The library is open, or is zero for all those of the process.
pub unsafe fn symbol(library: usize, name: &str) -> Option<usize> {
    let text = CString::new(name).ok()?;
    // SAFETY: the caller's promise, and the name ends with a zero.
    let address = unsafe { libc::dlsym(library as *mut c_void, text.as_ptr()) } as usize;
    (address != 0).then_some(address).inspect(|&address| blocking::note_symbol(name, address))
}

/// # Safety
/// The library is open, and nothing of it is used again.
pub unsafe fn close(library: usize) {
    // SAFETY: the caller's promise.
    unsafe { libc::dlclose(library as *mut c_void) };
}
