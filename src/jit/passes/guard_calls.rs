//! Guarded devirtualization: tests for the targets that the profile saw most, and calls each directly, where the
//! inliner can reach it. Any other target takes the original call.
//!
//! Assumes nothing of the profile, which may be stale: a class has one target for a call, a delegate's target never
//! changes, and each guess is checked against the call's signature.

use log::debug;

use crate::abi;
use crate::jit::Mode;
use crate::jit::analysis::Flow;
use crate::jit::compilation::{Compilation, STRESS_GUARDS};
use crate::jit::ir::*;
use crate::knobs;
use crate::output::report;
use crate::profile::{Profile, Ranking};
use crate::types::{DelegateStub, Method, MethodKind, layout};

/// The least share of a site's calls for the first guess, and of those that remain for each further one.
const MIN_SHARE: f64 = 0.3;
const MIN_WEIGHT: f64 = 0.01;
const USUAL_GUESSES: usize = 3;
const MAX_GUESSES: usize = 5;

struct Guess {
    target: Method,
    /// What the type handle, or the delegate's code, must be.
    key: u32,
    /// What the function of a delegate must be, if its code is a stub.
    function: Option<u32>,
    count: u64,
}

pub fn run(func: &mut Function, flow: &Flow, cx: &mut Compilation) -> bool {
    if cx.mode != Mode::Optimized || !knobs::get().jit_enable_guarded_devirtualization {
        return false;
    }
    let mut changed = false;
    for &block in &flow.cfg.order {
        for position in (0..func[block].insts.len()).rev() {
            let inst = func[block].insts[position];
            let Op::Call(call) = &mut func[inst] else { continue };
            let Some(site) = call.profile_site.take() else { continue };
            let (call, caller) = (Call::clone(call), func.frames[func.site(inst).frame].method);
            let Some(profile) = cx.profile(caller) else { continue };
            let (mut guesses, total) = candidates(func, &call, &profile, site);
            let reason = select(&mut guesses, total, func[block].weight, cx);
            debug!("{}: the call at IL_{:04x} of {caller} {reason}", cx.method, func.site(inst).offset);
            if let Some(decisions) = &mut cx.decisions {
                let reason = format!("its target is not known, and it {reason}");
                decisions.push(report::Call::kept(func, func.site(inst), call.callee, reason));
            }
            if !guesses.is_empty() {
                guard(func, block, position, call, &guesses, total);
                changed = true;
            }
        }
    }
    changed
}

/// A profile from a file may be stale, so each target is checked against the call.
fn candidates(func: &Function, call: &Call, profile: &Profile, site: u32) -> (Vec<Guess>, u64) {
    let (mut guesses, total): (Vec<Guess>, u64) = match call.callee {
        Callee::Virtual(method, _) => {
            let Ranking { entries, total } = profile.classes(site);
            let guess = |&(class, count)| {
                Some(Guess { target: target_in(class, method)?, key: abi::type_handle(class), function: None, count })
            };
            (entries.iter().filter_map(guess).collect(), *total)
        }
        Callee::Pointer(code) if matches!(func[code], Op::Load(_, Address { region: Region::Shape, .. })) => {
            let Ranking { entries, total } = profile.targets(site);
            let guesses = entries.iter().map(|&(target, count)| {
                let is_open = target.code.kind() == MethodKind::DelegateStub(DelegateStub::Static);
                let function = is_open.then(|| abi::entry(target.function).stub());
                Guess { target: target.code, key: abi::entry(target.code).stub(), function, count }
            });
            (guesses.collect(), *total)
        }
        _ => (Vec::new(), 0),
    };
    guesses.retain(|guess| func.fits_signature(call, guess.target));
    (guesses, total)
}

/// Keeps the guesses that pay, and says why.
fn select(guesses: &mut Vec<Guess>, total: u64, weight: f64, cx: &Compilation) -> String {
    let asked = usize::try_from(knobs::get().jit_guarded_devirtualization_max_type_checks);
    guesses.truncate(asked.unwrap_or(USUAL_GUESSES).min(MAX_GUESSES));
    if let Some(mut random) = cx.stressed(STRESS_GUARDS, 50) {
        guesses.retain(|_| random.chance(60));
        return format!("gets {} guards at random", guesses.len());
    }
    let mut left = total;
    let paying = guesses.iter().take_while(|guess| {
        let pays =
            weight * guess.count as f64 >= MIN_WEIGHT * total as f64 && guess.count as f64 >= MIN_SHARE * left as f64;
        left = left.saturating_sub(guess.count);
        pays
    });
    guesses.truncate(paying.count());
    match guesses.first() {
        None if weight < MIN_WEIGHT => "gets no guard: it is cold".into(),
        None => format!("gets no guard: no target stands out in {total} calls"),
        Some(first) => {
            format!("gets {} guards, first for {}, with {} of {total} calls", guesses.len(), first.target, first.count)
        }
    }
}

fn guard(func: &mut Function, block: Block, position: usize, call: Call, guesses: &[Guess], total: u64) {
    let site = func.site(func[block].insts[position]);
    let (Callee::Virtual(_, key) | Callee::Pointer(key)) = call.callee else { unreachable!("it has guesses") };
    let (rest, handler) = func.open_call(block, position);
    let mut at = Cursor { func, block, site, handler };
    // One more than was seen, since the next target may be new.
    let mut left = total as f64 + 1.0;
    for guess in guesses {
        let (miss, likelihood) = (at.new_block(), (guess.count as f64 / left).min(1.0));
        let test = at.test_const(Cond::Ne, key, guess.key.into());
        at.leave_if(test, miss, &[], 1.0 - likelihood);
        if let (Some(function), &Op::Load(_, code)) = (guess.function, &at.func[key]) {
            let actual = at.load(Access::I64, Address::new(code.base, layout::DELEGATE_FUNCTION as i32, Region::Field));
            let test = at.test_const(Cond::Ne, actual, function.into());
            at.leave_if(test, miss, &[], 0.0001);
        }
        let mut direct = call.clone();
        direct.bind(guess.target);
        let results = at.call(direct);
        at.enter(rest, &results);
        (at.block, left) = (miss, (left - guess.count as f64).max(1.0));
    }
    let results = at.call(call);
    at.enter(rest, &results);
}
