//! Clearing what a frame will not read again, so that it keeps no object alive.
//!
//! As in .NET's Tier0, an argument or a local holds its object until the method returns. Only temporaries are cleared.

use cranelift_entity::EntitySet;

use super::frame::Frame;
use super::version::{Origin, Version};
use crate::abi::Tier0Frame;
use crate::il::code::{Home, Reg};
use crate::il::liveness::Liveness;

/// # Safety
/// The frame is on a thread's list of Tier0 frames.
pub unsafe fn clear_dead_registers(link: *const Tier0Frame) {
    // SAFETY: the caller's promise.
    let frame = unsafe { Frame::of(link) };
    let (version, pc) = (frame.header().version, frame.header().pc.get());
    // An OSR version has read all the registers that it needs.
    let kept = if frame.is_superseded() { EntitySet::new() } else { kept_at(version, version.origin(pc)) };
    let body = version.body();
    for reg in body.regs.keys().filter(|&reg| !kept.contains(reg)) {
        frame.set(reg, 0);
    }
    // Padding too may hold what an older frame left.
    let slots_end = body.slots.values().map(|slot| slot.frame_offset + slot.size.next_multiple_of(8)).max();
    let rest = (slots_end.unwrap_or(8 * body.regs.len() as u32)..version.frame_size as u32).step_by(8);
    for scratch in rest.filter(|offset| !version.source().map.constants.contains(offset)) {
        // SAFETY: the offset is below the size of the frame.
        unsafe { frame.write(scratch, 0u64) };
    }
}

/// The variables, and what may be read from the start of an instruction on.
fn kept_at(version: &Version, origin: Origin) -> EntitySet<Reg> {
    let (body, block) = (version.body(), &version.body().blocks[origin.block]);
    let liveness = version.source().liveness.get_or_init(|| Liveness::of(body));
    let mut kept = EntitySet::new();
    kept.extend(block.exit.successors().flat_map(|successor| liveness.live_into(successor)).copied());
    block.exit.for_each_use(|reg| _ = kept.insert(reg));
    for inst in block.insts[origin.inst as usize..].iter().rev() {
        inst.op.for_each_def(|reg| _ = kept.remove(reg));
        inst.op.for_each_use(|reg| _ = kept.insert(reg));
    }
    kept.extend(block.handler.iter().flat_map(|&handler| liveness.live_into(handler)).copied());
    kept.extend(body.variables.iter().filter_map(|variable| match variable.home {
        Home::Reg(reg) => Some(reg),
        Home::Slot(_) => None,
    }));
    kept
}
