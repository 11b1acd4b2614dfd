//! The report of an exception that nothing catches.

use crate::runtime::calls::catch;
use crate::runtime::ending::crash::{folded, print};
use crate::runtime::{Object, call_method, heap, trace};
use crate::types::core;

/// The process goes on, as pending `finally` blocks run after the report.
pub fn report_unhandled(thrown: Object) {
    // SAFETY: the helper takes any object.
    _ = catch(|| unsafe { call_method(core().helper("OnUnhandled"), &[thrown.address()]) });
    // SAFETY: so does this one, which gives a string.
    let describe = || {
        catch(|| unsafe { call_method(core().helper("Describe"), &[thrown.address()]).map(|text| Object::at(text)) })
    };
    let text = match heap::with_reserve(describe) {
        Ok(text) => text.text(),
        Err(second) => format!("{} (whose ToString threw {})\n{}", thrown.ty(), second.ty(), folded(trace::current())),
    };
    print(&format!("Unhandled exception. {text}"));
}
