//! The totals of `compile`, for a terminal and as JSON.

use super::{Batch, Case, Collection, Compilation, Compiler, Verdict};
use crate::jit::{self, PassFigures};
use crate::lab::Finding;
use crate::metadata::Token;
use serde::Serialize;
use serde_json::json;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{Result, Write};

/// One fault may fail thousands of methods.
const MOST_FAILURES_SHOWN: usize = 50;

#[derive(Serialize)]
pub struct Failed {
    assembly: String,
    token: String,
    method: String,
    pass: Option<String>,
    message: String,
    repeat: String,
}

/// All that gave no code.
#[derive(Default, Serialize)]
pub struct Leftovers {
    pub failed: Vec<Failed>,
    /// Counts by reason.
    pub skipped: BTreeMap<String, usize>,
    /// Reasons by file.
    pub unloadable: BTreeMap<String, String>,
}

impl Leftovers {
    pub fn add(&mut self, compiler: &Compiler, batch: &Batch, case: &Case, verdict: Verdict) {
        match verdict {
            Verdict::Compiled { .. } => {}
            Verdict::Skipped(reason) => *self.skipped.entry(reason).or_default() += 1,
            Verdict::Failed(failure) => {
                let repeat = compiler.repeat_line(&batch.assembly.path, case, &failure);
                let remark = if failure.needs_others { ", but only after other methods" } else { "" };
                self.failed.push(Failed {
                    assembly: batch.assembly.name.clone(),
                    token: Token(case.token).to_string(),
                    method: case.name.clone(),
                    pass: failure.pass,
                    message: failure.message + remark,
                    repeat,
                });
            }
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.failed.extend(other.failed);
        other.skipped.into_iter().for_each(|(reason, count)| *self.skipped.entry(reason).or_default() += count);
    }

    pub fn finding(&self) -> Finding {
        match (self.failed.is_empty(), self.unloadable.is_empty()) {
            (false, _) => Finding::Difference,
            (true, false) => Finding::Broken,
            (true, true) => Finding::Agreement,
        }
    }

    /// `whole_list` says where the failures are that do not fit.
    pub fn print(&self, whole_list: &str, out: &mut dyn Write) -> Result<()> {
        if !self.skipped.is_empty() {
            writeln!(out, "\n{:7} skipped", self.skipped.values().sum::<usize>())?;
            let mut reasons = Vec::from_iter(&self.skipped);
            reasons.sort_by_key(|&(_, count)| Reverse(count));
            reasons.iter().try_for_each(|(reason, count)| writeln!(out, "{count:7}   {reason}"))?;
        }
        for (path, reason) in &self.unloadable {
            writeln!(out, "\nBROKEN {path}: {}", reason.lines().next().unwrap_or_default())?;
        }
        for Failed { method, pass, message, repeat, .. } in self.failed.iter().take(MOST_FAILURES_SHOWN) {
            let pass = pass.as_ref().map(|pass| format!(" in {pass}")).unwrap_or_default();
            writeln!(out, "\nFAILED {method}{pass}: {message}\n  {repeat}")?;
        }
        match self.failed.len().saturating_sub(MOST_FAILURES_SHOWN) {
            0 => Ok(()),
            more => writeln!(out, "\n{more} more failed; {whole_list} lists them all"),
        }
    }
}

/// How many were checked, and how many of those passed.
#[derive(Clone, Copy, Default, Serialize)]
struct Share {
    checked: usize,
    consistent: usize,
}

impl Share {
    fn of(verdict: Option<bool>) -> Self {
        Self { checked: verdict.is_some().into(), consistent: (verdict == Some(true)).into() }
    }

    fn add(&mut self, other: Self) {
        self.checked += other.checked;
        self.consistent += other.consistent;
    }

    /// Rounded down, so that 100% means all.
    fn percentage(self) -> Option<String> {
        let tenths = (1000 * self.consistent).checked_div(self.checked)?;
        Some(format!("{}%", tenths as f64 / 10.0))
    }
}

#[derive(Default, Serialize)]
struct PassTotals {
    methods: usize,
    changed: usize,
    growth: i64,
    nanoseconds: u64,
    #[serde(flatten)]
    profile: Share,
}

#[derive(Serialize)]
struct Compiled {
    assembly: String,
    token: String,
    method: String,
    code_size: u64,
    /// The passes after which its profile was not consistent.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    inconsistent_after: Vec<String>,
}

#[derive(Default)]
pub struct Summary {
    pub compiled: usize,
    pub leftovers: Leftovers,
    code_size: u64,
    /// Of the methods, which count if they were consistent after every pass.
    profile: Share,
    passes: BTreeMap<String, PassTotals>,
    /// Kept only for JSON.
    methods: Option<Vec<Compiled>>,
}

impl Summary {
    pub fn new(keeps_methods: bool) -> Self {
        Self { methods: keeps_methods.then(Vec::new), ..Self::default() }
    }

    pub fn add(&mut self, compiler: &Compiler, batch: &Batch, case: &Case, compilation: Compilation) {
        let Compilation { verdict, passes } = compilation;
        let flawed = passes.iter().filter(|pass| pass.consistent == Some(false));
        let inconsistent_after: Vec<_> = flawed.map(|pass| pass.name.to_string()).collect();
        self.profile.add(Share::of((!passes.is_empty()).then_some(inconsistent_after.is_empty())));
        for PassFigures { name, nanoseconds, changed, growth, consistent } in passes {
            let totals =
                PassTotals { methods: 1, changed: changed.into(), growth, nanoseconds, profile: Share::of(consistent) };
            self.add_pass(name.into_owned(), &totals);
        }
        let Verdict::Compiled { size: code_size, .. } = verdict else {
            return self.leftovers.add(compiler, batch, case, verdict);
        };
        self.compiled += 1;
        self.code_size += code_size;
        if let Some(methods) = &mut self.methods {
            let (assembly, token) = (batch.assembly.name.clone(), Token(case.token).to_string());
            methods.push(Compiled { assembly, token, method: case.name.clone(), code_size, inconsistent_after });
        }
    }

    fn add_pass(&mut self, name: String, more: &PassTotals) {
        let totals = self.passes.entry(name).or_default();
        totals.methods += more.methods;
        totals.changed += more.changed;
        totals.growth += more.growth;
        totals.nanoseconds += more.nanoseconds;
        totals.profile.add(more.profile);
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.compiled += other.compiled;
        self.code_size += other.code_size;
        self.profile.add(other.profile);
        self.leftovers.merge(other.leftovers);
        other.passes.into_iter().for_each(|(name, totals)| self.add_pass(name, &totals));
        self.methods.iter_mut().zip(other.methods).for_each(|(methods, more)| methods.extend(more));
        self
    }

    fn passes_in_order(&self) -> impl Iterator<Item = (&'static str, &PassTotals)> {
        jit::step_names().into_iter().filter_map(|name| Some((name, self.passes.get(name)?)))
    }

    pub fn to_json(&self, compiler: &Compiler) -> serde_json::Result<Vec<u8>> {
        #[derive(Serialize)]
        struct Document<'a> {
            #[serde(flatten)]
            totals: serde_json::Value,
            #[serde(flatten)]
            leftovers: &'a Leftovers,
            methods: &'a Option<Vec<Compiled>>,
        }
        let pass = |(name, totals)| {
            let mut pass = json!(totals);
            pass["name"] = json!(name);
            pass
        };
        let totals = json!({
            "runtime": compiler.runtime.as_ref().map(ToString::to_string),
            "settings": BTreeMap::from_iter(compiler.settings.iter()),
            "compiled": self.compiled,
            "code_size": self.code_size,
            "profile": compiler.runtime.is_none().then_some(self.profile),
            "passes": Vec::from_iter(self.passes_in_order().map(pass)),
        });
        serde_json::to_vec_pretty(&Document { totals, leftovers: &self.leftovers, methods: &self.methods })
    }

    pub fn print(&self, collection: &Collection, compiler: &Compiler, out: &mut dyn Write) -> Result<()> {
        writeln!(out, "{collection}: {} bytes of code", self.code_size)?;
        if compiler.runtime.is_some() {
            writeln!(out, "Times by pass and the consistency of profiles are measured only in osrjit.")?;
        } else if !self.passes.is_empty() {
            self.print_passes(out)?;
        }
        self.leftovers.print("--json FILE", out)?;
        let consistent = self.profile.percentage().map(|share| format!(", {share} consistent")).unwrap_or_default();
        writeln!(out, "\n{} methods compiled, {} failed{consistent}", self.compiled, self.leftovers.failed.len())
    }

    fn print_passes(&self, out: &mut dyn Write) -> Result<()> {
        let whole: u64 = self.passes.values().map(|totals| totals.nanoseconds).sum();
        writeln!(out, "\npass              methods  changed    IR size         ms   share  consistent")?;
        for (name, &PassTotals { methods, changed, growth, nanoseconds, profile }) in self.passes_in_order() {
            let (time, share) = (nanoseconds as f64 / 1e6, 100.0 * nanoseconds as f64 / whole as f64);
            let [changed, growth, consistent] = match profile.percentage() {
                Some(consistent) => [changed.to_string(), format!("{growth:+}"), consistent],
                None => Default::default(),
            };
            let row =
                format!("{name:16} {methods:8} {changed:>8} {growth:>10} {time:10.1} {share:6.1}% {consistent:>11}");
            writeln!(out, "{}", row.trim_end())?;
        }
        writeln!(out, "{:45} {:10.1}", "total", whole as f64 / 1e6)
    }
}
