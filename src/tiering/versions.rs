//! Making one version of a method, for the interpreter or by the compiler, and telling of it.

use std::time::Instant;

use log::debug;

use super::events::{self, Label};
use super::policy::{Facts, Policy, Tier};
use super::{clock, osr};
use crate::il;
use crate::il::code::{BlockId, Body};
use crate::interp::{self, Extras, Listing, Version};
use crate::jit::{self, Mode, Request, Survey, SurveyOptions};
use crate::knobs;
use crate::output;
use crate::profile;
use crate::runtime::natives::compilations;
use crate::types::{self, LoadError, Method, MethodKind};

pub fn policy_for(body: &Body) -> Policy<'static> {
    let (knobs, method) = (knobs::get(), body.method);
    let facts = Facts {
        is_library: is_library(method),
        no_optimization: method.is_no_optimization(),
        aggressive_optimization: method.is_aggressive_optimization() && !is_stub(method),
        traits: body.traits,
        wants_probes: profile::wants_probes(body),
        outside_compile_range: !knobs.jit_compile_range.contains(|| method.hash()) || method.module().is_harness(),
        outside_osr_range: !knobs.jit_enable_osr_range.contains(|| method.hash()),
        outside_patchpoint_range: !knobs.jit_enable_patchpoint_range.contains(|| method.hash()),
    };
    Policy { knobs, facts }
}

/// Whether the method stands where .NET has precompiled code.
pub fn is_library(method: Method) -> bool {
    is_stub(method) || method.module().is_harness() || method.is_precompiled() && knobs::get().ready_to_run
}

/// A body that has no IL, and so no line in the log.
fn is_stub(method: Method) -> bool {
    method.kind() != MethodKind::Il
}

pub fn interpreted(body: &Body, policy: Policy, tier: Tier) -> &'static Version {
    let start = Instant::now();
    let extras = Extras {
        countdown: policy.after(tier).map(|(next, _)| clock::countdown(next)),
        probes: (tier == Tier::InstrumentedTier0).then(|| profile::probes(body)),
        ..osr::place_patchpoints(body, policy)
    };
    let version = interp::lower(body, extras);
    version.extras.countdown.iter().for_each(clock::watch);
    if !policy.facts.is_library {
        compilations::record(body.il_size, start.elapsed());
        let listing = || Listing { version, tier: &tier.to_string() }.to_string();
        let is_dumped = is_dumped(body.method);
        if is_dumped {
            output::write(&dump(body, tier));
        }
        if is_dumped || !policy.knobs.jit_disasm_only_optimized && body.method.matches(&policy.knobs.jit_disasm) {
            output::write(&listing());
        }
        events::listed(body.method, listing);
        events::compiled(body, Label::new(tier), version.code_size(), &version.extras.patchpoints);
    }
    version
}

fn is_dumped(method: Method) -> bool {
    let knobs = knobs::get();
    let is_named = method.matches(&knobs.jit_dump)
        || knobs.jit_hash_dump != -1 && knobs.jit_hash_dump.cast_unsigned() == method.hash();
    is_named && knobs.jit_dump_tier0 && knobs.jit_dump_at_osr_offset == -1
}

fn dump(body: &Body, tier: Tier) -> String {
    let il = events::il_listing(body.method).into_iter().map(|(offset, text)| format!("  IL_{offset:04x}  {text}\n"));
    let il: String = il.collect();
    format!("****** START compiling {} ({tier})\n\nIL:\n{il}\nRegister code: {body}\n", body.method)
}

/// Gives the address of the code.
pub fn compiled(body: &Body, tier: Tier, osr_entry: Option<BlockId>) -> Result<u32, LoadError> {
    let method = body.method;
    let osr_offset = osr_entry.map(|block| body.blocks[block].il_start.expect("a patchpoint starts a block of the IL"));
    let label = Label { osr_offset, ..Label::new(tier) };
    let mode = match tier {
        Tier::InstrumentedTier1 => Mode::Instrumented,
        // It is the method's only version, so no other can gather what the file is to hold.
        Tier::FullOpts | Tier::Switched if knobs::get().write_pgo_data && profile::wants_probes(body) => {
            Mode::Instrumented
        }
        Tier::MinOpts => Mode::MinOpts,
        _ => Mode::Optimized,
    };
    let request = Request {
        method,
        body: Some(body),
        mode,
        osr_entry,
        use_profile: tier != Tier::MinOpts,
        tier_name: &label.to_string(),
        survey: None,
    };
    let start = Instant::now();
    let code = types::without_resolver(|| jit::compile(request));
    let code = code.inspect_err(|error| debug!("{method}: no {label} version: {error}"))?;
    let label = Label { fell_to_min_opts: code.switched_to_min_opts, pgo: code.pgo, ..label };
    if !is_stub(method) {
        compilations::record(body.il_size, start.elapsed());
        events::compiled(body, label, code.code_size as usize, &[]);
    }
    events::installed(body, label, code.address, code.code_size);
    Ok(code.address)
}

/// Compiles a method as `TieredCompilation=0` would, only to measure that. Gives the size of the code too.
pub fn survey(method: Method, options: SurveyOptions) -> Result<(u32, Survey), LoadError> {
    let optimizes = knobs::get().jit_min_opts != 1 && !method.is_no_optimization();
    let (tier, mode) = if optimizes { (Tier::FullOpts, Mode::Optimized) } else { (Tier::MinOpts, Mode::MinOpts) };
    let tier_name = &tier.to_string();
    let request =
        Request { method, body: None, mode, osr_entry: None, use_profile: optimizes, tier_name, survey: Some(options) };
    let code = jit::compile(request)?;
    let label = Label { fell_to_min_opts: code.switched_to_min_opts, pgo: code.pgo, ..Label::new(tier) };
    events::compiled(il::body(method)?, label, code.code_size as usize, &[]);
    Ok((code.code_size, code.survey.expect("a survey was asked for")))
}
