//! Telling of each new version: the log, its JSON form, the report, the `JitOrder` table and perf's map.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::fs::File;
use std::io::Write;
use std::process;
use std::sync::{Mutex, OnceLock};

use serde_json::json;

use super::policy::Tier;
use crate::abi::code;
use crate::asm::disassemble;
use crate::files;
use crate::il::code::{Body, Patchpoint};
use crate::knobs;
use crate::output;
use crate::output::report::{self, Event, Subject};
use crate::profile::Source;
use crate::types::{LoadError, Method};

/// A version's tier, as the log names it.
#[derive(Clone, Copy)]
pub struct Label {
    pub tier: Tier,
    pub osr_offset: Option<u32>,
    /// It was too large to optimize, or outside `JitOnlyOptimizeRange`.
    pub fell_to_min_opts: bool,
    pub pgo: Option<Source>,
}

impl Label {
    pub fn new(tier: Tier) -> Self {
        Self { tier, osr_offset: None, fell_to_min_opts: false, pgo: None }
    }

    fn tier_name(self) -> impl Display {
        fmt::from_fn(move |f| match (self.tier, self.fell_to_min_opts) {
            (Tier::MinOpts, _) => self.tier.fmt(f),
            (Tier::Switched, true) => write!(f, "{}, then to MinOpts", self.tier),
            (_, true) => f.write_str("Tier-0 switched MinOpts"),
            (Tier::Tier1, _) if self.osr_offset.is_some() => f.write_str("Tier1-OSR"),
            (tier, _) => tier.fmt(f),
        })
    }
}

impl Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.tier_name().fmt(f)?;
        if let Some(offset) = self.osr_offset {
            write!(f, " @{offset:#x}")?;
        }
        self.pgo.map_or(Ok(()), |source| write!(f, " with {source} PGO"))
    }
}

/// Logs a version.
pub fn compiled(body: &Body, label: Label, code_size: usize, patchpoints: &[Patchpoint]) {
    thread_local! {
        static COUNT: Cell<u32> = const { Cell::new(0) };
    }
    let number = COUNT.get() + 1;
    COUNT.set(number);
    let knobs = knobs::get();
    let (method, il_size, hash) = (body.method, body.il_size, body.method.hash());
    if knobs.jit_disasm_summary {
        let sizes = format_args!("IL size={il_size}, code size={code_size}");
        output::line(format_args!("{number:4}: JIT compiled {method} [{label}, {sizes}, hash={hash:#010x}]"));
    }
    if knobs.jit_order {
        if number == 1 {
            order_row([&"order", &"hash", &"IL", &"blocks", &"EH", &"loop", &"code", &"tier", &"method"]);
        }
        let (blocks, clauses) = (body.blocks.len(), body.clauses.len());
        let (hash, has_loop) = (format!("{hash:08x}"), if body.traits.back_edge { "yes" } else { "" });
        order_row([&number, &hash, &il_size, &blocks, &clauses, &has_loop, &code_size, &label.to_string(), &method]);
    }
    if let Some(path) = &knobs.jit_log_json {
        static FILE: LineFile = LineFile::new("JitLogJson");
        let event = json!({
            "number": number,
            "method": method.full_name(),
            "hash": format!("{hash:#010x}"),
            "tier": label.tier_name().to_string(),
            "osr_offset": label.osr_offset,
            "pgo": label.pgo.map(|source| source.to_string()),
            "il_size": il_size,
            "code_size": code_size,
        });
        FILE.write(path, 0, event);
    }
    report::record(|| {
        let has_detail = report::wants_detail(|list| method.matches(list));
        let il = if has_detail { il_listing(method) } else { Vec::new() };
        let (tier, osr_offset) = (label.to_string(), label.osr_offset);
        Event::Version(report::Version {
            subject: Subject { method: method.full_name(), hash, tier, osr_offset, il },
            code_size,
            patchpoints: patchpoints.iter().filter_map(|patchpoint| body.blocks[patchpoint.block].il_start).collect(),
            is_precompiled: method.is_precompiled(),
            has_detail,
        })
    });
}

/// Gives the report the code of a Tier0 version, ahead of [`compiled`].
pub fn listed(method: Method, listing: impl FnOnce() -> String) {
    if report::wants_detail(|list| method.matches(list)) {
        report::record(|| Event::Code(listing()));
    }
}

/// Tells the report of a method that was called and cannot be compiled, once however often the program tries.
pub fn rejected(method: Method, error: &LoadError) {
    static TOLD: Mutex<BTreeSet<usize>> = Mutex::new(BTreeSet::new());
    if report::is_on() && TOLD.lock().is_ok_and(|mut told| told.insert(method.index())) {
        let il = if method.il_size() == 0 { Vec::new() } else { il_listing(method) };
        let subject = Subject { method: method.full_name(), hash: method.hash(), il, ..Subject::default() };
        report::record(|| Event::Rejected(subject, error.message.to_string()));
    }
}

/// Each instruction's offset and text.
pub fn il_listing(method: Method) -> Vec<(u32, String)> {
    disassemble::method_listing(method.code_module().image(), method.code_token())
}

fn order_row([number, hash, il, blocks, clauses, has_loop, code, tier, method]: [&dyn Display; 9]) {
    let shape = format_args!("{il:>6} | {blocks:>6} | {clauses:>3} | {has_loop:4}");
    output::line(format_args!("{number:>5} | {hash:8} | {shape} | {code:>6} | {tier:34} | {method}"));
}

/// Names machine code for `perf`.
pub fn installed(body: &Body, label: Label, address: u32, code_size: u32) {
    if knobs::get().perf_map_enabled {
        static FILE: LineFile = LineFile::new("the perf map");
        let polled = code::find(address as usize).and_then(|code| code.polled.get());
        for (start, size) in [(address, code_size)].into_iter().chain(polled.map(|copy| (copy.start, copy.size))) {
            let line = format_args!("{start:x} {size:x} {} [{label}]", body.method);
            // Anyone may have put a link at this name.
            FILE.write(&format!("/tmp/perf-{}.map", process::id()), libc::O_NOFOLLOW, line);
        }
    }
}

/// A file that is made at its first line, and gets each in one write, so that a crash loses none.
struct LineFile {
    purpose: &'static str,
    file: OnceLock<Option<File>>,
}

impl LineFile {
    const fn new(purpose: &'static str) -> Self {
        Self { purpose, file: OnceLock::new() }
    }

    fn write(&self, path: &str, open_flags: i32, line: impl Display) {
        let purpose = self.purpose;
        let create = || {
            let file = files::create_log(path.as_ref(), open_flags);
            file.inspect_err(|error| output::warn(format_args!("cannot create {purpose} {path}: {error}"))).ok()
        };
        if let Some(mut file) = self.file.get_or_init(create).as_ref()
            && let Err(error) = file.write_all(format!("{line}\n").as_bytes())
        {
            output::exit_after_failed_write(&format!("{purpose} {path}"), &error);
        }
    }
}
