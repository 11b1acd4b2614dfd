//! The counters and histograms of a method, at addresses that never change and are the same in every run.

use std::cell::{Cell, RefCell};

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;

use super::counts::{Profile, Source, Target, counted_edges};
use super::histogram::Histogram;
use crate::abi::{Entry, TypeHandle, map};
use crate::il::code::{BlockId, Body, Call, Callee};
use crate::knobs;
use crate::types::Method;

pub struct Probes {
    /// The entry's, and then those of the edges.
    counters: &'static [Cell<u64>],
    /// For each block, where its counters start; then where they all end.
    starts: Box<[u32]>,
    /// By call site.
    sites: Box<[Site]>,
}

#[derive(Default)]
enum Site {
    #[default]
    Unprofiled,
    Virtual(&'static Histogram),
    Delegate(&'static Histogram),
}

thread_local! {
    static PROBES: RefCell<FxHashMap<Method, &'static Probes>> = RefCell::default();
}

/// The method's probes, made on first use.
pub fn probes(body: &Body) -> &'static Probes {
    PROBES.with_borrow_mut(|all| *all.entry(body.method).or_insert_with(|| Box::leak(Box::new(Probes::new(body)))))
}

pub(super) fn existing(method: Method) -> Option<&'static Probes> {
    PROBES.with_borrow(|all| all.get(&method).copied())
}

/// The profile of each method that has run with probes.
pub(super) fn snapshots() -> Vec<(Method, Profile)> {
    PROBES.with_borrow(|all| all.iter().filter_map(|(&method, probes)| Some((method, probes.snapshot()?))).collect())
}

pub(super) fn profiled_calls(body: &Body) -> impl Iterator<Item = (u32, Callee)> {
    let knobs = knobs::get();
    let is_profiled = move |call: &Call| match call.callee {
        Callee::Virtual(method) => {
            knobs.jit_class_profiling || knobs.jit_vtable_profiling && method.vtable_slot().is_some()
        }
        Callee::Delegate => knobs.jit_delegate_profiling,
        Callee::Direct(_) | Callee::Pointer(_) => false,
    };
    body.calls().filter(move |call| is_profiled(call)).filter_map(|call| Some((call.site?, call.callee)))
}

impl Probes {
    fn new(body: &Body) -> Self {
        let mut starts = vec![1];
        let mut end = 1;
        for block in body.blocks.values() {
            end += counted_edges(&block.exit) as u32;
            starts.push(end);
        }
        let mut sites: Box<[Site]> = (0..body.call_sites).map(|_| Site::default()).collect();
        for (site, callee) in profiled_calls(body) {
            let kind = if matches!(callee, Callee::Delegate) { Site::Delegate } else { Site::Virtual };
            sites[site as usize] = kind(map::leak(Histogram::default()));
        }
        Self { counters: map::leak_defaults(end as usize), starts: starts.into(), sites }
    }

    pub fn entry(&self) -> &Cell<u64> {
        &self.counters[0]
    }

    /// For a branch or a switch, a counter for each successor, in the order of `Exit::successors`. Else none.
    pub fn edges(&self, block: BlockId) -> &[Cell<u64>] {
        &self.counters[self.starts[block.index()] as usize..self.starts[block.index() + 1] as usize]
    }

    /// None if the knobs leave this kind of call unprofiled.
    pub fn histogram(&self, site: u32) -> Option<&Histogram> {
        match &self.sites[site as usize] {
            Site::Virtual(histogram) | Site::Delegate(histogram) => Some(histogram),
            Site::Unprofiled => None,
        }
    }

    /// The count of the entry or of the hottest edge: a measure of the time spent in instrumented code.
    pub fn highest_count(&self) -> u64 {
        self.counters.iter().map(Cell::get).max().unwrap_or(0)
    }

    /// None until the method has run.
    pub(super) fn snapshot(&self) -> Option<Profile> {
        if self.highest_count() == 0 {
            return None;
        }
        let classes = self.sites.iter().map(|site| match site {
            Site::Virtual(histogram) => histogram.ranking(|key| TypeHandle::find(key as u32).map(|handle| handle.ty)),
            _ => Default::default(),
        });
        let method_at = |address: u64| Entry::of_stub(address as u32 as usize).map(|entry| entry.method);
        let targets = self.sites.iter().map(|site| match site {
            Site::Delegate(histogram) => {
                histogram.ranking(|key| Some(Target { code: method_at(key)?, function: method_at(key >> 32)? }))
            }
            _ => Default::default(),
        });
        let blocks = (0..self.starts.len() - 1).map(BlockId::new);
        Some(Profile {
            source: Source::Dynamic,
            entry_count: self.entry().get(),
            edges: blocks.map(|block| self.edges(block).iter().map(Cell::get).collect()).collect(),
            classes: classes.collect(),
            targets: targets.collect(),
        })
    }
}
