//! The text that `JitDisasm` prints, in RyuJIT's layout. It is decoded from the bytes, so it shows what really runs.

mod cost;
mod names;
mod variables;

use std::collections::BTreeMap;
use std::fmt::Write;

use iced_x86::{Decoder, DecoderOptions, Formatter, Instruction, IntelFormatter, MemorySizeOptions, OpKind};
use rustc_hash::FxHashMap;

use self::names::Names;
pub use self::variables::Homes;
use super::emit::Emitted;
use crate::isa::features;
use crate::jit::ir::{Block, Function};
use crate::output::report;
use crate::{knobs, output};

/// `order` has the IR's block for each of the machine's.
pub fn print(func: &Function, order: &[Block], tier_name: &str, homes: &Homes, code: &Emitted, address: u32) -> String {
    let method = func.method();
    let bytes = &code.bytes[..code.notes.instructions_end as usize];
    let insts: Vec<Instruction> =
        Decoder::with_ip(64, bytes, address.into(), DecoderOptions::NONE).into_iter().collect();
    let groups = groups(code, &insts, address);
    let prefix = format!("G_M{:05}_IG", method.hash() & 0xffff);
    let labels: FxHashMap<u32, String> =
        groups.keys().zip(1..).map(|(&start, number)| (start, format!("{prefix}{number:02}"))).collect();
    let is_diffable = knobs::get().jit_disasm_diffable;
    let mut formatter = formatter(Names::new(func, &code.notes, &labels, address, is_diffable));

    let mut text = header(func, tier_name);
    text += &homes.print(func);
    text += &output::listing_marker("BEGIN", method);
    let (mut total, mut rest) = (0.0, &insts[..]);
    for (&start, &weight) in &groups {
        let end = groups.range(start + 1..).next().map_or(bytes.len() as u32, |(&end, _)| end);
        let own;
        (own, rest) = rest.split_at(rest.partition_point(|inst| inst.ip32() - address < end));
        let group = code.notes.groups.partition_point(|&(at, _)| at <= start).saturating_sub(1);
        let block = code.notes.blocks.get(group).map(|&block| format!(" {}", order[block])).unwrap_or_default();
        let offset = match is_diffable {
            false => format!("  ;; offset=0x{start:04X}{block}"),
            // The report finds a block's code by its name.
            true if report::is_on() && !block.is_empty() => format!("  ;;{block}"),
            true => String::new(),
        };
        let _ = writeln!(text, "\n{}:{offset}", labels[&start]);
        for inst in own {
            let (mut mnemonic, mut operands) = (String::new(), String::new());
            formatter.format_mnemonic(inst, &mut mnemonic);
            formatter.format_all_operands(inst, &mut operands);
            let remark = names::remark(code, inst, address);
            let _ = writeln!(text, "{}", format!("       {mnemonic:<8} {operands}{remark}").trim_end());
        }
        let score = weight * own.iter().map(cost::of).sum::<f64>();
        total += score;
        let _ = writeln!(text, "\t\t\t\t\t\t;; size={} bbWeight={} PerfScore {score:.2}", end - start, brief(weight));
    }
    text += &output::listing_marker("END", method);
    for (number, (_, entries)) in code.notes.tables.iter().enumerate() {
        let _ = writeln!(text, "\nRWD{number:02}:");
        entries.iter().for_each(|entry| text += &format!("       dq       {}\n", labels[entry]));
    }
    let _ = write!(
        text,
        "\n; Total bytes of code {}, frame size {}, PerfScore {total:.2}, instruction count {} (MethodHash={:08x}) \
         for method {} ({tier_name})\n; {}\n\n",
        code.bytes.len(),
        code.info.frame_size,
        insts.len(),
        method.hash(),
        method.full_name(),
        "=".repeat(60),
    );
    text
}

fn header(func: &Function, tier_name: &str) -> String {
    let (tier, profile) =
        tier_name.split_once(" with ").map_or((tier_name, None), |(tier, profile)| (tier, Some(profile)));
    let mut lines = vec![
        format!("Assembly listing for method {} ({tier})", func.method().full_name()),
        format!("Emitting code for X64 with {} - Unix", if features().avx { "AVX" } else { "SSE2" }),
        format!("{tier} code"),
    ];
    lines.extend(func.osr_offset.map(|offset| format!("OSR variant for entry point {offset:#x}")));
    if !tier.contains("MinOpts") {
        lines.push(profile.map_or("optimized code".into(), |profile| format!("optimized using {profile}")));
    }
    lines.push("rsp based frame".into());
    lines.push(profile.map_or("No PGO data".into(), |profile| format!("with {profile}: edge weights are valid")));
    lines.extend((func.frames.len() > 1).then(|| format!("{} inlinees", func.frames.len() - 1)));
    lines.iter().map(|line| format!("; {line}\n")).collect()
}

/// The offset and weight of each run of instructions that is entered only at its start.
fn groups(code: &Emitted, insts: &[Instruction], address: u32) -> BTreeMap<u32, f64> {
    // Of the blocks that start at one offset, all but the last are empty.
    let mut groups: BTreeMap<u32, f64> = code.notes.groups.iter().copied().collect();
    let jumps = insts.iter().filter(|inst| inst.op0_kind() == OpKind::NearBranch64);
    for target in jumps.map(|inst| (inst.near_branch64() as u32).wrapping_sub(address)) {
        if target < code.notes.instructions_end {
            let weight = groups.range(..=target).next_back().map_or(1.0, |(_, &weight)| weight);
            groups.insert(target, weight);
        }
    }
    groups
}

fn formatter(names: Names) -> IntelFormatter {
    let mut formatter = IntelFormatter::with_options(Some(Box::new(names)), None);
    let options = formatter.options_mut();
    options.set_hex_prefix("0x");
    options.set_hex_suffix("");
    options.set_space_after_operand_separator(true);
    options.set_signed_immediate_operands(true);
    options.set_memory_size_options(MemorySizeOptions::Always);
    options.set_show_branch_size(true);
    options.set_uppercase_keywords(false);
    formatter
}

fn brief(weight: f64) -> String {
    if weight >= 1e9 {
        return format!("{weight:.2e}");
    }
    format!("{weight:.2}").trim_end_matches('0').trim_end_matches('.').into()
}
