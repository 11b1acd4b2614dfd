//! Shrinks a program for as long as it still fails.
//!
//! Large cuts come first, in chunks that halve: bodies, declarations, statements. Only when those gain nothing more
//! are single instructions tried. An edit that unbalances the stack is dropped here, before it costs a run.

mod edits;
mod flow;
mod stack_effect;

use crate::asm::disassemble::listing::{Body, Entry, Listing};
use anyhow::Result;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

pub fn reduce(program: Listing, still_fails: &mut dyn FnMut(&str) -> Result<bool>) -> Result<Listing> {
    let mut reducer =
        Reducer { best: program, still_fails, rejected: HashSet::new(), hasher: RandomState::new(), cuts: 0 };
    loop {
        let before = reducer.cuts;
        reducer.empty_bodies()?;
        reducer.remove_declarations()?;
        for method in reducer.bodies() {
            reducer.remove_statements(method)?;
        }
        if reducer.cuts == before {
            for method in reducer.bodies() {
                reducer.simplify_instructions(method)?;
            }
        }
        if reducer.cuts == before {
            return Ok(reducer.best);
        }
    }
}

struct Reducer<'a> {
    best: Listing,
    still_fails: &'a mut dyn FnMut(&str) -> Result<bool>,
    /// The hashes of the texts that did not fail.
    rejected: HashSet<u64>,
    hasher: RandomState,
    cuts: usize,
}

/// `count`, then half of it, and so on down to 1.
fn chunk_sizes(count: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(count.max(1)), |&size| (size > 1).then(|| size.div_ceil(2)))
}

impl Reducer<'_> {
    fn attempt(&mut self, candidate: Listing) -> Result<bool> {
        let text = candidate.to_string();
        let hash = self.hasher.hash_one(&text);
        if self.rejected.contains(&hash) || !(self.still_fails)(&text)? {
            self.rejected.insert(hash);
            return Ok(false);
        }
        self.best = candidate;
        self.cuts += 1;
        Ok(true)
    }

    /// Every body that is kept weighs less than the last, so the search ends.
    fn attempt_body(&mut self, method: usize, body: Body) -> Result<bool> {
        let weight = edits::weight(self.body(method));
        let Some(body) = flow::tidy(body).filter(|body| edits::weight(body) < weight) else { return Ok(false) };
        let mut candidate = self.best.clone();
        candidate.0[method] = Entry::Body(body);
        self.attempt(candidate)
    }

    /// Where in the listing the bodies are.
    fn bodies(&self) -> Vec<usize> {
        (0..self.best.0.len()).filter(|&index| matches!(self.best.0[index], Entry::Body(_))).collect()
    }

    fn body(&self, method: usize) -> &Body {
        let Entry::Body(body) = &self.best.0[method] else { unreachable!("the index came from `bodies`") };
        body
    }

    fn empty_bodies(&mut self) -> Result<()> {
        for size in chunk_sizes(self.bodies().len()) {
            let stubs = self.bodies().into_iter().map(|method| (method, edits::stub(self.body(method))));
            let stubs = stubs.filter(|(method, stub)| edits::weight(stub) < edits::weight(self.body(*method)));
            for chunk in Vec::from_iter(stubs).chunks(size) {
                let mut candidate = self.best.clone();
                chunk.iter().for_each(|(method, stub)| candidate.0[*method] = Entry::Body(stub.clone()));
                self.attempt(candidate)?;
            }
        }
        Ok(())
    }

    fn remove_declarations(&mut self) -> Result<()> {
        for depth in 0.. {
            let count = declarations_at(&self.best, depth).len();
            if count == 0 {
                break;
            }
            for size in chunk_sizes(count) {
                // From the end, so that a removal moves none of those still to be tried.
                for chunk in declarations_at(&self.best, depth).rchunks(size) {
                    let mut candidate = self.best.clone();
                    chunk.iter().rev().for_each(|span| drop(candidate.0.drain(span.clone())));
                    self.attempt(candidate)?;
                }
            }
        }
        Ok(())
    }

    fn remove_statements(&mut self, method: usize) -> Result<()> {
        for clause in (0..self.body(method).clauses.len()).rev() {
            let mut body = self.body(method).clone();
            if clause < body.clauses.len() {
                body.clauses.remove(clause);
                self.attempt_body(method, body)?;
            }
        }
        let mut statements = flow::statements(self.body(method));
        for size in chunk_sizes(statements.len()) {
            let mut end = statements.len();
            while end > 0 {
                let start = end.saturating_sub(size);
                if self.attempt_body(method, edits::without_statements(self.body(method), &statements[start..end]))? {
                    statements = flow::statements(self.body(method));
                }
                end = start.min(statements.len());
            }
        }
        self.attempt_body(method, edits::without_unused_locals(self.body(method))).map(drop)
    }

    /// From the end, so that an expression is tried before its operands.
    fn simplify_instructions(&mut self, method: usize) -> Result<()> {
        let mut end = self.body(method).lines.len();
        while end > 0 {
            let mut next_end = end - 1;
            for (span, lines) in edits::simplifications(self.body(method), end - 1) {
                let mut body = self.body(method).clone();
                let new_end = span.start + lines.len();
                body.lines.splice(span, lines);
                if self.attempt_body(method, body)? {
                    next_end = new_end.min(self.body(method).lines.len());
                    break;
                }
            }
            end = next_end;
        }
        Ok(())
    }
}

/// The entries of each declaration that lies within `depth` others.
fn declarations_at(listing: &Listing, depth: usize) -> Vec<Range<usize>> {
    let (mut spans, mut open) = (Vec::new(), Vec::new());
    for (index, entry) in listing.0.iter().enumerate() {
        let start = match entry {
            Entry::Open(_) => {
                open.push(index);
                None
            }
            Entry::Close => open.pop(),
            // Other runtimes need the manifest, though osrjit would not miss it.
            Entry::Directive(text) if text.starts_with(".assembly extern") && is_referred_to(listing, text) => None,
            Entry::Directive(_) => Some(index),
            Entry::Body(_) => None,
        };
        let is_the_assembly =
            |start: &usize| matches!(&listing.0[*start], Entry::Open(head) if head.starts_with(".assembly"));
        spans
            .extend(start.filter(|start| open.len() == depth && !is_the_assembly(start)).map(|start| start..index + 1));
    }
    spans
}

fn is_referred_to(listing: &Listing, assembly_reference: &str) -> bool {
    let name = assembly_reference.trim_start_matches(".assembly extern ").split(" {").next().unwrap_or_default();
    listing.to_string().contains(&format!("[{name}]"))
}
