//! Watching a compilation: dumps, the report's events, checks and timing.

mod calls;
mod dump;
mod profile_check;
mod recorder;
mod survey;
mod timing;
pub mod verify;

use std::cell::Cell;

use super::analysis::{Flow, weights};
use super::compilation::Compilation;
use super::ir::Function;
use super::{Mode, Request};
use crate::knobs;
use crate::output::{self, report};
use crate::profile::Source;
use crate::types::Method;
use recorder::Recorder;
pub use survey::{PassFigures, Survey, SurveyOptions, Surveyor};
pub use timing::write_log as write_time_log;

thread_local! {
    static ACTIVITY: Cell<Option<(Method, &'static str)>> = const { Cell::new(None) };
    static PROFILES_CHECKED: Cell<usize> = const { Cell::new(0) };
}

/// The method and the pass at work, for the report of an internal error.
pub fn current_activity() -> Option<String> {
    ACTIVITY.get().map(|(method, pass)| format!("compiling {method} (hash {:#010x}), in pass {pass}", method.hash()))
}

/// Prints what is due at the end of a run.
pub fn finish() {
    if knobs::get().jit_profile_checks != 0 {
        output::line(format_args!("JitProfileChecks: {} methods checked", PROFILES_CHECKED.get()));
    }
    timing::write_log();
}

pub struct Observer {
    method: Method,
    tier_name: String,
    pass: &'static str,
    dumps: bool,
    disassembles: bool,
    /// The flow graphs so far, if they are wanted.
    graphs: Option<String>,
    recorder: Option<Recorder>,
    pub verifies: bool,
    /// The function as it was last verified.
    earlier: Option<verify::Earlier>,
    checks_profile: bool,
    timer: Option<timing::Timer>,
    surveyor: Option<Surveyor>,
}

impl Observer {
    pub fn new(request: &Request, pgo: Option<Source>, switched_to_min_opts: bool) -> Self {
        let (knobs, method) = (knobs::get(), request.method);
        let is_min_opts = switched_to_min_opts || request.mode == Mode::MinOpts;
        let tier_name = match pgo {
            _ if switched_to_min_opts => "MinOpts".into(),
            Some(source) => format!("{} with {source} PGO", request.tier_name),
            None => request.tier_name.into(),
        };
        let is_synthesized = pgo.is_none_or(|source| source == Source::Synthesized);
        let checks_profile = knobs.jit_profile_checks != 0
            || knobs.is_stressed()
            || knobs.jit_check_synthesized_counts && is_synthesized;
        PROFILES_CHECKED.set(PROFILES_CHECKED.get() + usize::from(checks_profile));
        let dumps = dump::is_wanted(request);
        if dumps {
            dump::introduce(method, &tier_name);
        }
        Observer {
            method,
            recorder: Recorder::begin(request, &tier_name),
            tier_name,
            pass: "",
            dumps,
            disassembles: method.matches(&knobs.jit_disasm) && !(is_min_opts && knobs.jit_disasm_only_optimized),
            graphs: method.matches(&knobs.jit_dump_fg).then(String::new),
            verifies: knobs.jit_verify_ir || knobs.is_stressed(),
            earlier: None,
            checks_profile,
            timer: knobs.jit_time_log_file.is_some().then(timing::Timer::default),
            surveyor: None,
        }
    }

    /// It takes over the check of the profile, whose failure then ends nothing.
    pub fn add_surveyor(&mut self, mut surveyor: Surveyor) {
        surveyor.checks_profile = std::mem::take(&mut self.checks_profile);
        self.surveyor = Some(surveyor);
    }

    /// Follows every pass that has run.
    pub fn measure(&mut self, func: &mut Function, flow: &Flow, changed: bool) {
        self.surveyor.iter_mut().for_each(|surveyor| surveyor.measure(func, &flow.cfg, changed));
    }

    pub fn tier_name(&self) -> &str {
        &self.tier_name
    }

    pub fn wants_listing(&self) -> bool {
        let is_surveyed = self.surveyor.as_ref().is_some_and(|surveyor| surveyor.options.listing);
        self.dumps || self.disassembles || self.recorder.is_some() || is_surveyed
    }

    /// Asks for what only a dump or a listing shows.
    pub fn prepare(&self, cx: &mut Compilation) {
        cx.decisions = (self.dumps || self.recorder.is_some()).then(Vec::new);
        cx.describes_variables = self.wants_listing();
    }

    pub fn begin(&mut self, pass: &'static str) {
        self.pass = pass;
        ACTIVITY.set(Some((self.method, pass)));
        self.timer.iter_mut().for_each(|timer| timer.switch_to(Some(pass)));
        self.surveyor.iter_mut().for_each(|surveyor| surveyor.begin(pass));
    }

    /// Shows the decisions that the pass has made.
    pub fn explain(&mut self, cx: &mut Compilation) {
        let decisions = cx.decisions.as_mut().map(std::mem::take).unwrap_or_default();
        if self.dumps {
            decisions.iter().for_each(dump::decision);
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.calls.inliner_ran |= self.pass == "inline";
            decisions.iter().for_each(|decision| report::record(|| report::Event::Call(decision.clone())));
            recorder.calls.decisions.extend(decisions);
        }
    }

    /// The last pass has run.
    pub fn optimized(&self, func: &Function, flow: &Flow, cx: &Compilation) {
        if let Some(recorder) = &self.recorder {
            report::record(|| report::Event::Calls(recorder.calls.outcomes(func, &flow.cfg.order, cx.mode)));
        }
    }

    /// A failed check is a panic, which names the method and the pass and exits 70. Tells whether it solved the weights.
    pub fn changed(&mut self, func: &mut Function, flow: &Flow, cx: &mut Compilation) -> bool {
        self.explain(cx);
        let shows_weights = self.dumps || self.graphs.is_some() || self.checks_profile || self.recorder.is_some();
        if shows_weights {
            weights::solve(func, &flow.cfg);
        }
        let blocks = &flow.loops.order;
        if self.dumps {
            output::write(&format!("\n*************** After {}\n{}", self.pass, func.print(blocks)));
        }
        if let Some(graphs) = &mut self.graphs {
            *graphs += &dump::graphviz(func, blocks, self.pass);
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.pass(self.pass, func, blocks);
        }
        self.verify(func, flow);
        if self.checks_profile
            && let Err(flaw) = profile_check::check(func, &flow.cfg)
        {
            panic!("inconsistent profile: {flaw}");
        }
        shows_weights
    }

    pub fn verify(&mut self, func: &Function, flow: &Flow) {
        if self.verifies {
            if let Err(flaw) = verify::check(func, flow, self.earlier.as_ref()) {
                panic!("invalid IR: {flaw}");
            }
            self.earlier = Some(verify::Earlier::new(func, flow));
        }
    }

    pub fn finish(mut self, listing: Option<String>) -> Option<Survey> {
        let survey = self.surveyor.map(|surveyor| surveyor.finish(listing.as_deref()));
        ACTIVITY.set(None);
        self.timer.iter_mut().for_each(|timer| timer.switch_to(None));
        if let Some(graphs) = &self.graphs {
            dump::write_graphs(self.method, &self.tier_name, graphs);
        }
        let listing = listing.unwrap_or_default();
        if self.dumps || self.disassembles {
            output::write(&listing);
        }
        report::record(|| report::Event::Code(self.recorder.map(|_| listing).unwrap_or_default()));
        survey
    }
}
