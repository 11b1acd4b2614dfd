//! A compilation as text for `JitDump`, and as Graphviz for `JitDumpFg`.

use std::fmt::Write;

use crate::asm::disassemble::method_listing;
use crate::il;
use crate::jit::Request;
use crate::jit::ir::{Block, Function};
use crate::knobs;
use crate::output::{self, report};
use crate::types::Method;

pub fn is_wanted(request: &Request) -> bool {
    let (knobs, method) = (knobs::get(), request.method);
    if !method.matches(&knobs.jit_dump) && (knobs.jit_hash_dump == -1 || knobs.jit_hash_dump as u32 != method.hash()) {
        return false;
    }
    let osr_offset = request.osr_entry.and_then(|entry| il::body(method).ok()?.blocks[entry].il_start);
    match u32::try_from(knobs.jit_dump_at_osr_offset) {
        Ok(offset) => osr_offset == Some(offset),
        Err(_) => knobs.jit_dump_osr || osr_offset.is_none(),
    }
}

pub fn introduce(method: Method, tier_name: &str) {
    let mut text = format!("\n****** START compiling {method} (MethodHash={:08x}) [{tier_name}]\n", method.hash());
    if method.il_size() != 0 {
        for (offset, instruction) in method_listing(method.code_module().image(), method.code_token()) {
            let _ = writeln!(text, "IL_{offset:04x}  {instruction}");
        }
    }
    output::write(&text);
}

pub fn decision(decision: &report::Call) {
    let verdict = if matches!(decision.fate, report::Fate::Inlined(_)) { "inlined" } else { "not inlined" };
    output::line(format_args!("IL_{:04x} {}: {verdict}, {}", decision.il_offset, decision.callee, decision.reason));
}

pub fn graphviz(func: &Function, blocks: &[Block], pass: &str) -> String {
    let mut text = format!("digraph \"{pass}\" {{\n  label=\"after {pass}\"\n  node [shape=box, fontname=monospace]\n");
    for &block in blocks {
        let label = func.print_block(block).replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\l");
        let _ = writeln!(text, "  {block} [label=\"{label}\"]");
        for edge in &func[block].edges {
            let width = (1.0 + (1.0 + func[block].weight * edge.likelihood).log10()).min(6.0);
            let _ = writeln!(text, "  {block} -> {} [label=\"{:.3}\", penwidth={width:.1}]", edge.to, edge.likelihood);
        }
    }
    text + "}\n"
}

/// Writes a version's graphs to one file in the working folder.
pub fn write_graphs(method: Method, tier_name: &str, graphs: &str) {
    let plain =
        |text: &str| text.chars().take(60).map(|c| if c.is_alphanumeric() { c } else { '_' }).collect::<String>();
    let path = format!("{}-{:08x}-{}.dot", plain(method.name()), method.hash(), plain(tier_name));
    if let Err(error) = std::fs::write(&path, graphs) {
        output::exit_after_failed_write(&format!("the flow graphs to {path}"), &error);
    }
}
