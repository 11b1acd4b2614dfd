//! Patchpoints at run time: .NET's counters, and the OSR version that each leads to.
//!
//! A patchpoint belongs to its method and not to a Tier0 version, so an OSR version outlives a promotion to
//! Instrumented Tier0 and is never compiled twice.

use std::cell::RefCell;

use log::debug;
use rustc_hash::FxHashMap;

use super::policy::Policy;
use super::versions;
use crate::il::code::{self, BlockId, Body};
use crate::interp::{AfterHit, Extras, Version};
use crate::knobs;
use crate::types::Method;

enum Patchpoint {
    Counting {
        id: i32,
        hits: i32,
    },
    Compiled(u32),
    /// It is outside `OSR_LowId..=OSR_HighId`, or its compilation failed.
    Dead,
}

thread_local! {
    /// Those that have been hit.
    static PATCHPOINTS: RefCell<FxHashMap<(Method, BlockId), Patchpoint>> = RefCell::default();
}

struct Limits {
    initial_counter: i32,
    counter_bump: i32,
    hits: i32,
}

impl Limits {
    fn of(method: Method) -> Limits {
        let knobs = knobs::get();
        if versions::is_library(method) {
            // The knobs do not reach .NET's precompiled code either, and would only fill the log with ours.
            return Limits { initial_counter: 1000, counter_bump: 1000, hits: 10 };
        }
        Limits {
            initial_counter: knobs.tc_on_stack_replacement_initial_counter,
            counter_bump: knobs.osr_counter_bump,
            hits: knobs.osr_hit_limit,
        }
    }
}

pub fn place_patchpoints(body: &Body, policy: Policy) -> Extras {
    let method = body.method;
    if let Some(reason) = policy.why_no_patchpoints() {
        if body.traits.back_edge {
            debug!("{method}: no patchpoints, as {reason}");
        }
        return Extras::default();
    }
    let applies = |patchpoint: &&code::Patchpoint| !(patchpoint.at_once && policy.facts.is_library);
    Extras {
        patchpoints: body.patchpoints.iter().filter(applies).copied().collect(),
        initial_counter: Limits::of(method).initial_counter,
        ..Extras::default()
    }
}

pub fn hit(version: &'static Version, block: BlockId) -> AfterHit {
    let body = version.body();
    let limits = Limits::of(body.method);
    let at_once = version.extras.patchpoint_at(block).is_some_and(|patchpoint| patchpoint.at_once);
    let hit_limit = if at_once { 1 } else { limits.hits };
    PATCHPOINTS.with_borrow_mut(|patchpoints| {
        let id = patchpoints.len() as i32 + 1;
        let patchpoint = patchpoints.entry((body.method, block)).or_insert(Patchpoint::Counting { id, hits: 0 });
        if let Patchpoint::Counting { id, hits } = patchpoint {
            *hits += 1;
            if *hits >= hit_limit {
                *patchpoint = compile(body, block, *id);
            }
        }
        match *patchpoint {
            Patchpoint::Compiled(code) => AfterHit::Transfer { code },
            _ => AfterHit::Stay { counter: limits.counter_bump },
        }
    })
}

fn compile(body: &Body, block: BlockId, id: i32) -> Patchpoint {
    let knobs = knobs::get();
    let (method, offset) = (body.method, body.blocks[block].il_start.unwrap_or(0));
    if !(knobs.osr_low_id..=knobs.osr_high_id).contains(&id) {
        debug!("{method}: no OSR @{offset:#x}, as patchpoint {id:#x} is outside OSR_LowId and OSR_HighId");
        return Patchpoint::Dead;
    }
    debug!("{method}: OSR @{offset:#x}, as patchpoint {id:#x} has reached its hit limit");
    let tier = versions::policy_for(body).osr_tier();
    versions::compiled(body, tier, Some(block)).map_or(Patchpoint::Dead, Patchpoint::Compiled)
}
