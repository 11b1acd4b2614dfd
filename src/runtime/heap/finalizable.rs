//! The objects that have a finalizer yet to run.

use std::collections::VecDeque;

use super::header;
use super::tracer::Tracer;
use crate::runtime::Object;

pub struct Finalizable {
    /// An object stands here once for each time that it was registered.
    registered: Vec<Object>,
    /// So many of them, from the first, have survived a collection.
    old: usize,
    /// Found dead, and kept alive until their finalizers have run.
    pub ready: VecDeque<Object>,
}

impl Finalizable {
    pub const fn new() -> Finalizable {
        Finalizable { registered: Vec::new(), old: 0, ready: VecDeque::new() }
    }

    pub fn register(&mut self, object: Object) {
        self.registered.push(object);
    }

    /// Makes the objects that were not reached ready, and reaches them. Says whether there were any.
    pub(super) fn revive_unreached(&mut self, tracer: &mut Tracer, is_full: bool) -> bool {
        let (first, ready_before) = (if is_full { 0 } else { self.old }, self.ready.len());
        let unreached = self.registered.extract_if(first.., |object| !tracer.is_reached(*object));
        let due = unreached.filter(|&object| !header::take_suppression(object));
        // An ordinary finalizer may still use a `SafeHandle` that died with its object.
        let (critical, ordinary): (Vec<_>, Vec<_>) = due.partition(|&object| is_critical(object));
        self.ready.extend(ordinary.into_iter().chain(critical));
        self.old = self.registered.len();
        self.ready.range(ready_before..).for_each(|&object| tracer.reach(object));
        self.ready.len() > ready_before
    }
}

fn is_critical(object: Object) -> bool {
    object.ty().lineage().any(|ty| ty.is_named("System.Runtime.ConstrainedExecution", "CriticalFinalizerObject"))
}
