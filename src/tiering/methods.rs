//! Where each method stands, and moving it on: its first call, and each promotion.

use std::cell::{Cell, RefCell};

use log::debug;

use super::policy::{Choice, Tier};
use super::{clock, events, osr, versions};
use crate::abi::{self, Entry, Failed};
use crate::il::code::{BlockId, Body};
use crate::interp::{AfterHit, Countdown, Target, Tiering, Version};
use crate::profile::{self, Probes};
use crate::runtime::natives::{self, Native};
use crate::types::{ErrorClass, LoadError, Method, MethodKind};
use crate::{il, runtime};

#[derive(Clone, Copy)]
enum State {
    Native(Native),
    Interpreted(Tier, &'static Version),
    /// Instrumented Tier1. It is kept out of the entry, so that its few thousand calls come here to be counted.
    Counted(&'static Counted),
    Final(u32),
}

struct Counted {
    code: u32,
    probes: &'static Probes,
    countdown: Countdown,
    /// How much of the probes' highest count has gone to the countdown.
    ticks: Cell<u64>,
}

thread_local! {
    /// An entry's `state` is its index here plus one, or zero before the first call.
    static STATES: RefCell<Vec<State>> = const { RefCell::new(Vec::new()) };
}

fn state_of(entry: &Entry) -> Option<State> {
    entry.state.get().checked_sub(1).map(|index| STATES.with_borrow(|states| states[index]))
}

/// Makes later calls go by `state`.
fn publish(entry: &Entry, state: State) -> State {
    STATES.with_borrow_mut(|states| match entry.state.get() {
        0 => {
            states.push(state);
            entry.state.set(states.len());
        }
        place => states[place - 1] = state,
    });
    Version::set(entry, if let State::Interpreted(_, version) = state { Some(version) } else { None });
    if let State::Final(code) = state {
        // SAFETY: a final state holds code that was made for this method.
        unsafe { entry.set_code(code) };
        entry.set_final();
    }
    state
}

/// Makes the method's first version, unless it has one.
pub fn prepare(method: Method) -> Result<(), Failed> {
    prepared(abi::entry(method)).map(drop)
}

#[inline]
fn prepared(entry: &Entry) -> Result<State, Failed> {
    if let Some(state) = state_of(entry) {
        return Ok(state);
    }
    if entry.method.awaits_body() {
        runtime::assemblies::ask_for_body(entry.method)?;
    }
    let first = first_state(entry.method).map(|state| state_of(entry).unwrap_or_else(|| publish(entry, state)));
    runtime::assemblies::after_loading();
    first.map_err(|error| runtime::raise_load_error(&error, Some(entry.method)))
}

fn first_state(method: Method) -> Result<State, LoadError> {
    if method.kind() == MethodKind::InternalCall {
        let missing =
            || LoadError::new(ErrorClass::NotSupported, format!("osrjit has no code for the extern {method}."));
        return natives::find(method).map(State::Native).ok_or_else(missing);
    }
    let first = |body: &Body| state_at(body, versions::policy_for(body).first());
    il::with_body(method, first).inspect_err(|error| events::rejected(method, error))?
}

fn state_at(body: &Body, (tier, reason): Choice) -> Result<State, LoadError> {
    debug!("{}: {tier}, as {reason}", body.method);
    if tier.is_interpreted() {
        return Ok(State::Interpreted(tier, versions::interpreted(body, versions::policy_for(body), tier)));
    }
    let code = versions::compiled(body, tier, None)?;
    if tier != Tier::InstrumentedTier1 {
        return Ok(State::Final(code));
    }
    let (probes, countdown) = (profile::probes(body), clock::countdown(Tier::Tier1));
    let counted: &Counted = Box::leak(Box::new(Counted { code, probes, countdown, ticks: 0.into() }));
    clock::watch(&counted.countdown);
    Ok(State::Counted(counted))
}

pub struct Methods;

impl Tiering for Methods {
    #[inline]
    fn resolve(entry: &'static Entry) -> Result<Target, Failed> {
        Ok(match prepared(entry)? {
            State::Native(native) => Target::Native(native),
            State::Interpreted(_, version) => Target::Tier0(version),
            State::Final(code) => Target::Code(code),
            State::Counted(counted) => {
                // Compiled loops have no ticks, but their probes say how long they ran.
                let ticks = counted.probes.highest_count();
                counted.countdown.advance((ticks - counted.ticks.replace(ticks)).saturating_sub(1) as i64);
                if counted.countdown.count_call() {
                    Self::promote(entry);
                }
                Target::Code(if entry.has_code() { entry.code() } else { counted.code })
            }
        })
    }

    fn promote(entry: &'static Entry) {
        let tier = match state_of(entry) {
            Some(State::Interpreted(tier, _)) => tier,
            Some(State::Counted(_)) => Tier::InstrumentedTier1,
            _ => unreachable!("only a counted version gets hot"),
        };
        let body = il::body(entry.method).expect("the method has run");
        let next = versions::policy_for(body).after(tier).expect("a counted version has a successor");
        // After a failure the present version stays, and its countdown does not end again.
        if let Ok(state) = state_at(body, next) {
            publish(entry, state);
        }
    }

    fn hit_patchpoint(version: &'static Version, block: BlockId) -> AfterHit {
        osr::hit(version, block)
    }
}
