//! From the builder's blocks to a [`Body`]: what is unreachable goes, and the rest is ordered, numbered and laid out.

use cranelift_entity::{EntityRef, PrimaryMap};
use smallvec::SmallVec;

use super::builder::{Builder, Role};
use super::code::*;
use super::failure::{Result, invalid};
use super::liveness;
use crate::types::Method;

/// The most bytes that a method's variables and temporaries may take.
pub const MAX_FRAME_SIZE: u64 = 1 << 30;

pub fn finish(mut code: Builder, method: Method, params: usize, results: SmallVec<[Kind; 4]>) -> Result<Body> {
    let has_variables = code.regs.keys().skip(params).any(|reg| code.role(reg) == Role::Lasting);
    let frame_size = lay_out_frame(&mut code)?;
    let mut body = Body {
        method,
        regs: code.regs,
        params,
        results,
        slots: code.slots,
        frame_size,
        blocks: reachable_in_order(code.blocks, &code.positions),
        clauses: Vec::new(),
        filter_slot: None,
        variables: Vec::new(),
        il_size: method.il_size(),
        call_sites: 0,
        traits: Traits::default(),
        patchpoints: Vec::new(),
    };
    if has_variables {
        zero_what_is_read_first(&mut body);
    }
    Ok(body)
}

fn lay_out_frame(code: &mut Builder) -> Result<u32> {
    let mut size = 8 * code.regs.len() as u64;
    for slot in code.slots.values_mut() {
        slot.frame_offset = size as u32;
        size += u64::from(slot.size).next_multiple_of(8);
    }
    if size > MAX_FRAME_SIZE {
        return invalid(format!("its variables take {size} bytes, and the limit is {MAX_FRAME_SIZE}"));
    }
    Ok(size.next_multiple_of(16) as u32)
}

fn reachable_in_order(mut blocks: PrimaryMap<BlockId, Block>, positions: &[u32]) -> PrimaryMap<BlockId, Block> {
    let mut renamed: Vec<Option<BlockId>> = vec![None; blocks.len()];
    let mut kept = Vec::with_capacity(blocks.len());
    kept.push(BlockId::new(0));
    let mut next = 0;
    while let Some(&block) = kept.get(next) {
        next += 1;
        blocks[block].edges().filter(|&to| renamed[to.index()].replace(to).is_none()).for_each(|to| kept.push(to));
    }
    kept.sort_unstable_by_key(|&block| (positions[block.index()], block));
    kept.iter().enumerate().for_each(|(new, old)| renamed[old.index()] = Some(BlockId::new(new)));
    let take = |old: BlockId| {
        let old = &mut blocks[old];
        let exit = std::mem::replace(&mut old.exit, Exit::Jump(BlockId::new(0)));
        let mut block = Block { insts: std::mem::take(&mut old.insts), exit, ..*old };
        for target in block.exit.successors_mut().chain(&mut block.handler) {
            *target = renamed[target.index()].expect("a successor is reached");
        }
        block
    };
    kept.into_iter().map(take).collect()
}

fn zero_what_is_read_first(body: &mut Body) {
    let entry = body.entry();
    let unwritten = liveness::live_into(body, entry).into_iter().filter(|reg| reg.index() >= body.params);
    let zero = |dst| Inst { op: Op::Move { dst, src: Operand::Const(body.regs[dst], 0) }, offset: 0 };
    let zeroing: Vec<Inst> = unwritten.map(zero).collect();
    if !zeroing.is_empty() {
        body.blocks[entry].insts.splice(0..0, zeroing);
    }
}

/// Numbers the calls whose targets a profile may record.
pub fn number_call_sites(body: &mut Body) {
    for block in body.blocks.values_mut() {
        let calls = block.insts.iter_mut().filter_map(|inst| match &mut inst.op {
            Op::Call { call, .. } => Some(call),
            _ => None,
        });
        let last = if let Exit::TailCall(call) = &mut block.exit { Some(call) } else { None };
        for call in calls.chain(last).filter(|call| matches!(call.callee, Callee::Virtual(_) | Callee::Delegate)) {
            call.site = Some(body.call_sites);
            body.call_sites += 1;
        }
    }
}
