//! The tree of protected regions, handlers and filters, and the rules for moving between them.

use std::cmp::Reverse;
use std::iter::successors;
use std::ops::Range;

use super::failure::{Result, invalid, invalid_at};
use super::flow::Flow;
use crate::metadata::{Clause, ClauseKind};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Catch,
    FinallyOrFault,
    Filter,
    /// Last, as it is the inner one of two regions with the same range.
    Try,
}

pub struct Region {
    pub part: Part,
    pub clause: usize,
    range: Range<u32>,
    parent: Option<usize>,
    /// The clause that is first to see a failure here.
    guard: Option<usize>,
    /// The innermost region that is not a `try`, which may be this one.
    handler: Option<usize>,
}

#[derive(Default)]
pub struct Regions {
    /// Each comes before those inside it.
    all: Vec<Region>,
    /// For each block, the innermost.
    of_block: Vec<Option<usize>>,
    pub clauses: Vec<Clause>,
    /// For each clause, the one that sees a failure after it.
    outer: Vec<Option<usize>>,
    /// For each clause, whether there are regions inside its handler.
    has_nested: Vec<bool>,
}

impl Regions {
    pub fn of(clauses: Vec<Clause>, flow: &Flow) -> Result<Regions> {
        let count = clauses.len();
        let (outer, has_nested) = (vec![None; count], vec![false; count]);
        let of_block = Vec::with_capacity(flow.blocks.len());
        let mut regions = Regions { all: sorted_regions(&clauses)?, of_block, clauses, outer, has_nested };
        let (mut innermost, mut next) = (None::<usize>, 0);
        for block in &flow.blocks {
            while let Some(region) = innermost.map(|id| &regions.all[id]).filter(|it| it.range.end <= block.start) {
                innermost = region.parent;
            }
            while regions.all.get(next).is_some_and(|region| region.range.start == block.start) {
                regions.nest(next, innermost)?;
                (innermost, next) = (Some(next), next + 1);
            }
            regions.of_block.push(innermost);
        }
        Ok(regions)
    }

    fn nest(&mut self, id: usize, parent: Option<usize>) -> Result<()> {
        let Region { part, clause, ref range, .. } = self.all[id];
        let (mut guard, mut handler) = (None, None);
        if let Some(outer) = parent.map(|parent| &self.all[parent]) {
            if range.end > outer.range.end || outer.clause == clause {
                return invalid_at(range.start, "protected regions or handlers overlap");
            } else if outer.part == Part::Filter {
                return invalid_at(range.start, "a filter contains a protected region");
            }
            self.has_nested[outer.clause] |= outer.part != Part::Try;
            (guard, handler) = (outer.guard, outer.handler);
        }
        match part {
            Part::Try => self.outer[clause] = guard.replace(clause),
            Part::Filter => (guard, handler) = (None, Some(id)),
            Part::Catch | Part::FinallyOrFault => handler = Some(id),
        }
        let region = &mut self.all[id];
        (region.parent, region.guard, region.handler) = (parent, guard, handler);
        Ok(())
    }

    pub fn innermost(&self, block: usize) -> Option<&Region> {
        Some(&self.all[(*self.of_block.get(block)?)?])
    }

    /// The clause that is first to see a failure in the block.
    pub fn guard(&self, block: usize) -> Option<usize> {
        self.innermost(block)?.guard
    }

    pub fn outer(&self, clause: usize) -> Option<usize> {
        self.outer[clause]
    }

    pub fn has_regions_in_handler(&self, clause: usize) -> bool {
        self.has_nested[clause]
    }

    /// The innermost handler or filter that the block lies in.
    pub fn handler(&self, block: usize) -> Option<&Region> {
        Some(&self.all[self.innermost(block)?.handler?])
    }

    pub fn innermost_clauses_first(&self) -> impl Iterator<Item = usize> {
        self.all.iter().rev().filter(|region| region.part == Part::Try).map(|region| region.clause)
    }

    /// From the inside out.
    pub fn around(&self, block: usize) -> impl Iterator<Item = &Region> + Clone {
        successors(self.innermost(block), |region| Some(&self.all[region.parent?]))
    }

    /// The regions around block `inside` that do not hold the offset `outside`.
    fn crossed(&self, inside: usize, outside: u32) -> impl Iterator<Item = &Region> + Clone {
        self.around(inside).take_while(move |region| !region.range.contains(&outside))
    }

    /// Checks a branch or a fall-through, and tells whether it enters a `try`.
    pub fn check_branch(&self, flow: &Flow, from: usize, to: usize) -> Result<bool> {
        match self.crossed(from, flow.blocks[to].start).next() {
            Some(region) if region.part == Part::Try => invalid("control leaves a try block without `leave`"),
            Some(_) => invalid("control leaves a handler without `leave`, `endfinally` or `endfilter`"),
            None => self.check_entry(flow, from, to, |_| false),
        }
    }

    /// Checks a `leave`, and gives the clauses whose `finally` it runs, in order.
    pub fn check_leave(&self, flow: &Flow, from: usize, to: usize) -> Result<Vec<usize>> {
        let left = self.crossed(from, flow.blocks[to].start);
        if left.clone().any(|region| matches!(region.part, Part::FinallyOrFault | Part::Filter)) {
            return invalid("`leave` cannot leave a finally, a fault or a filter");
        }
        // A catch may go back to any place in its own try.
        let is_own_try = |entered: &Region| {
            left.clone().any(|left| left.part == Part::Catch && self.clauses[left.clause].protected == entered.range)
        };
        self.check_entry(flow, from, to, is_own_try)?;
        let has_finally = |region: &&Region| self.clauses[region.clause].kind == ClauseKind::Finally;
        Ok(left.clone().filter(has_finally).map(|region| region.clause).collect())
    }

    fn check_entry(&self, flow: &Flow, from: usize, to: usize, is_open: impl Fn(&Region) -> bool) -> Result<bool> {
        let mut enters = false;
        for region in self.crossed(to, flow.blocks[from].start) {
            if region.part != Part::Try {
                return invalid("control enters a handler, which only an exception may do");
            } else if region.range.start != flow.blocks[to].start && !is_open(region) {
                return invalid("control enters a try block other than at its first instruction");
            }
            enters = true;
        }
        Ok(enters)
    }
}

fn sorted_regions(clauses: &[Clause]) -> Result<Vec<Region>> {
    let mut all = Vec::new();
    for (index, clause) in clauses.iter().enumerate() {
        let mut add =
            |part, range| all.push(Region { part, clause: index, range, parent: None, guard: None, handler: None });
        add(Part::Try, clause.protected.clone());
        match clause.kind {
            ClauseKind::Finally | ClauseKind::Fault => add(Part::FinallyOrFault, clause.handler.clone()),
            ClauseKind::Catch(_) => add(Part::Catch, clause.handler.clone()),
            ClauseKind::Filter(start) => {
                add(Part::Filter, start..clause.handler.start);
                add(Part::Catch, clause.handler.clone());
            }
        }
    }
    if let Some(empty) = all.iter().find(|region| region.range.is_empty()) {
        return invalid_at(empty.range.start, "a protected region, a handler or a filter is empty");
    }
    all.sort_by_key(|region| (region.range.start, Reverse(region.range.end), region.part, Reverse(region.clause)));
    Ok(all)
}
