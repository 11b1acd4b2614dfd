//! What the flags and the attributes of a method say of it, and what kind of code it is.

use super::{Method, MethodKind};
use crate::metadata::flags::{method, method_impl};
use crate::metadata::signature::convention;

impl Method {
    /// Those of its `MethodDef` row.
    pub fn flags(self) -> u16 {
        self.declaration().map_or(0, |declaration| declaration.row.flags)
    }

    pub(super) fn has_impl_flag(self, flag: u16) -> bool {
        self.implementation().is_some_and(|implementation| implementation.row.impl_flags & flag != 0)
    }

    pub fn is_static(self) -> bool {
        self.flags() & method::STATIC != 0
    }

    pub fn is_virtual(self) -> bool {
        self.flags() & method::VIRTUAL != 0
    }

    pub fn is_final(self) -> bool {
        self.flags() & method::FINAL != 0
    }

    pub fn is_abstract(self) -> bool {
        self.flags() & method::ABSTRACT != 0
    }

    pub fn is_pinvoke(self) -> bool {
        self.flags() & method::PINVOKE_IMPL != 0 && !self.is_replaced()
    }

    pub fn is_constructor(self) -> bool {
        self.name() == ".ctor" && !self.is_static()
    }

    pub fn is_cctor(self) -> bool {
        self.name() == ".cctor" && self.is_static()
    }

    pub fn is_no_inlining(self) -> bool {
        self.has_impl_flag(method_impl::NO_INLINING)
            || self.flags() & method::REQUIRE_SEC_OBJECT != 0
            || self.awaits_body()
    }

    /// Whether the core library needs it to run with no switch of threads that it does not ask for.
    pub fn is_indivisible(self) -> bool {
        /// `Scheduling.Indivisible` sets this bit, which has no meaning in ECMA-335.
        const INDIVISIBLE: u16 = 0x800;
        self.is_core() && (self.has_impl_flag(INDIVISIBLE) || self.is_cctor())
    }

    /// Whether it is `GC.Collect` or one of its kin, or the native behind them.
    pub fn asks_for_collection(self) -> bool {
        let owner = self.owner();
        (owner.is_named("System", "GC") || owner.is_named("System.Runtime", "NativeHeap"))
            && (self.name().contains("Collect") || self.name() == "GetTotalMemory")
    }

    pub fn is_aggressive_inlining(self) -> bool {
        self.has_impl_flag(method_impl::AGGRESSIVE_INLINING)
    }

    pub fn is_aggressive_optimization(self) -> bool {
        self.has_impl_flag(method_impl::AGGRESSIVE_OPTIMIZATION)
    }

    /// It is marked so, or is in a Debug build.
    pub fn is_no_optimization(self) -> bool {
        self.has_impl_flag(method_impl::NO_OPTIMIZATION)
            || self.kind() == MethodKind::Il && self.module().is_debug_build()
    }

    pub fn is_synchronized(self) -> bool {
        self.has_impl_flag(method_impl::SYNCHRONIZED)
    }

    pub fn is_vararg(self) -> bool {
        self.declaration().is_some_and(|declaration| declaration.header.kind() == convention::VARARG)
    }

    /// Of the core library, or made up by the runtime.
    pub fn is_core(self) -> bool {
        self.kind() != MethodKind::Il || self.owner().is_core()
    }

    pub fn is_trusted(self) -> bool {
        self.kind() != MethodKind::Il || self.owner().is_trusted()
    }

    pub fn is_precompiled(self) -> bool {
        self.kind() != MethodKind::Il || self.module().is_precompiled()
    }

    /// Whether it does what CoreCLR does in native code, and so is no frame of a stack trace.
    pub fn is_plumbing(self) -> bool {
        !matches!(self.kind(), MethodKind::Il | MethodKind::Import)
            || self.owner().is_core() && self.owner().outer_namespace() == "System.Runtime"
            || self.is_replaced() && self.declaration().is_some_and(|declaration| declaration.row.rva == 0)
    }

    /// Whether the text of a stack trace leaves it out.
    pub fn is_hidden(self) -> bool {
        let owner = self.owner();
        let (namespace, name) = ("System.Diagnostics", "StackTraceHiddenAttribute");
        self.is_plumbing()
            || owner.is_core() && owner.name() == "ThrowHelper"
            || self.module().attribute(self.token(), namespace, name).is_some()
            || owner.has_attribute(namespace, name)
    }
}
