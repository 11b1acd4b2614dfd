//! `osrjit stats`: what a JIT's log shows about tiering, and the work in it that was done twice.

use super::log::{self, Compilation};
use anyhow::{Result, bail};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

pub struct Log {
    pub name: String,
    pub text: String,
}

/// What tells one method from another, as far as a log can.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Method<'a> {
    name: &'a str,
    hash: Option<u32>,
    il_size: u32,
}

/// What a method needs only once in a run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Work {
    Probes,
    OsrEntry(u32),
}

#[derive(Clone, Copy, Default)]
struct Total {
    compiles: usize,
    il_size: u64,
    code_size: u64,
}

#[derive(Default)]
struct Stats<'a> {
    runs: usize,
    all: Total,
    tiers: BTreeMap<String, Total>,
    osr_entries: BTreeMap<Method<'a>, BTreeSet<u32>>,
    /// The compiles after the first in their run.
    wasted: BTreeMap<(Method<'a>, Work), Total>,
}

pub fn run(logs: &[Log], out: &mut dyn Write) -> Result<()> {
    let mut stats = Stats::default();
    for Log { name, text } in logs {
        let compilations: Vec<_> = log::parse(text).collect();
        if compilations.is_empty() {
            bail!(
                "{name} has no `JIT compiled` line; osrjit writes them to stderr, and .NET to stdout under \
                 DOTNET_JitDisasmSummary=1"
            );
        }
        // Runs append to one `JitStdOutFile`, and each counts from 1.
        compilations.chunk_by(|_, next| next.number != Some(1)).for_each(|run| stats.add_run(run));
    }
    stats.write_tiers(out)?;
    stats.write_osr_entries(out)?;
    Ok(stats.write_waste(out)?)
}

impl Total {
    fn add(&mut self, compilation: &Compilation) {
        self.compiles += 1;
        self.il_size += u64::from(compilation.il_size);
        self.code_size = self.code_size.saturating_add(compilation.code_size);
    }
}

impl<'a> Stats<'a> {
    fn add_run(&mut self, run: &[Compilation<'a>]) {
        self.runs += 1;
        let mut done = BTreeSet::new();
        for compilation in run {
            let &Compilation { method: name, hash, il_size, tier, pgo, osr_offset, .. } = compilation;
            let method = Method { name, hash, il_size };
            let tier = pgo.map_or(tier.to_owned(), |source| format!("{tier} with {source} PGO"));
            self.tiers.entry(tier).or_default().add(compilation);
            self.all.add(compilation);
            if let Some(offset) = osr_offset {
                self.osr_entries.entry(method).or_default().insert(offset);
            }
            if let Some(work) = osr_offset.map(Work::OsrEntry).or(compilation.is_instrumented().then_some(Work::Probes))
                && !done.insert((method, work))
            {
                self.wasted.entry((method, work)).or_default().add(compilation);
            }
        }
    }

    fn write_tiers(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut rows: Vec<_> = self.tiers.iter().map(|(tier, total)| (tier.as_str(), total)).collect();
        // In the order in which a method goes through them.
        rows.sort_by_key(|(tier, _)| (!tier.contains("Tier0"), !tier.contains("Tier1"), *tier != "Tier0"));
        rows.push(("total", &self.all));
        let width = rows.iter().map(|(tier, _)| tier.len()).max().unwrap_or_default();
        writeln!(out, "{:width$}  compiles    IL bytes  code bytes", "tier")?;
        for (tier, Total { compiles, il_size, code_size }) in rows {
            writeln!(out, "{tier:width$}  {compiles:8}  {il_size:10}  {code_size:10}")?;
        }
        Ok(())
    }

    fn write_osr_entries(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "\nOSR entries: {}", self.osr_entries.values().map(BTreeSet::len).sum::<usize>())?;
        for (method, offsets) in &self.osr_entries {
            let offsets: String = offsets.iter().map(|offset| format!(" @{offset:#x}")).collect();
            writeln!(out, "  {}{offsets}", method.name)?;
        }
        Ok(())
    }

    fn write_waste(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut rows: Vec<_> = self.wasted.iter().collect();
        rows.sort_by_key(|(_, total)| Reverse(total.code_size));
        let compiles: usize = rows.iter().map(|(_, total)| total.compiles).sum();
        let runs = if self.runs == 1 { String::new() } else { format!(", in {} runs", self.runs) };
        writeln!(out, "\nwasted compiles: {compiles} of {}{runs}", self.all.compiles)?;
        for ((method, work), Total { compiles, code_size, .. }) in rows {
            let what = match work {
                Work::Probes => "instrumented again".to_owned(),
                Work::OsrEntry(offset) => format!("OSR entry @{offset:#x} compiled again"),
            };
            let times = if *compiles == 1 { String::new() } else { format!(" {compiles} times") };
            writeln!(out, "  {}: {what}{times}, {code_size} bytes", method.name)?;
        }
        Ok(())
    }
}
