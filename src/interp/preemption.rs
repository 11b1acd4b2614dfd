//! Where a thread's turn can end in Tier0. No instruction polls: the hot loop counts its chains, and then looks here.

use cranelift_entity::EntityRef;

use super::instruction::{Opcode, Pc};
use super::version::Version;

/// Whether a thread may give way just before this instruction. As in compiled code, those are the heads of loops and
/// the entries of the program's own methods. No scratch register is in use there.
pub fn is_poll_point(version: &Version, pc: Pc) -> bool {
    let number = pc.number_from(version.start()) as u32;
    if number == 0 && !version.method.is_core() {
        return true;
    }
    version.has_loop && version.source().loop_heads.get_or_init(|| loop_heads(version)).binary_search(&number).is_ok()
}

/// The numbers of their instructions, in order.
fn loop_heads(version: &Version) -> Box<[u32]> {
    let blocks = version.body().blocks.iter();
    let heads = blocks.flat_map(|(id, block)| block.exit.successors().filter(move |&successor| successor <= id));
    // A frame that is left at a patchpoint counts as superseded.
    let past_patchpoint = |mut number: u32| {
        while matches!(version.code[number as usize].opcode, Opcode::SetCounter | Opcode::Patchpoint) {
            number += 1;
        }
        number
    };
    let mut numbers: Vec<u32> =
        heads.map(|head| past_patchpoint(version.source().map.block_starts[head.index()])).collect();
    numbers.sort_unstable();
    numbers.into()
}
