//! Which registers each rare call must save, from the liveness of the real registers.

use regalloc2::{Allocation, Edit, InstOrEdit, OperandKind, Output, PReg, PRegSet};
use rustc_hash::FxHashMap;

use super::machine::{Inst, Machine};
use super::registers::CALL_CLOBBERS;

#[derive(Default)]
pub struct Saves {
    by_call: FxHashMap<usize, PRegSet>,
}

/// What a stretch of code does to the set of live registers, read backward.
#[derive(Clone, Copy, Default)]
struct Effect {
    read: PRegSet,
    written: PRegSet,
}

impl Effect {
    fn before(self, after: PRegSet) -> PRegSet {
        self.read | after & self.written.invert()
    }

    fn of(machine: &Machine, output: &Output, step: &InstOrEdit) -> Effect {
        let set = |place: &Allocation| place.as_reg().into_iter().collect::<PRegSet>();
        match *step {
            InstOrEdit::Edit(Edit::Move { from, to }) => Effect { read: set(from), written: set(to) },
            InstOrEdit::Inst(inst) => {
                let of_kind = |kind| -> PRegSet {
                    let operands = machine.operands_of(inst.index()).iter().zip(output.inst_allocs(inst));
                    operands
                        .filter(|(operand, _)| operand.kind() == kind)
                        .filter_map(|(_, place)| place.as_reg())
                        .collect()
                };
                Effect { read: of_kind(OperandKind::Use), written: of_kind(OperandKind::Def) }
            }
        }
    }
}

impl Saves {
    pub fn new(machine: &Machine, output: &Output) -> Saves {
        let preserves = |inst: usize| matches!(machine.insts[inst].inst, Inst::Call { preserves: true, .. });
        let mut saves = Saves::default();
        if !(0..machine.insts.len()).any(preserves) {
            return saves;
        }
        let live_in = live_into_blocks(machine, output);
        for (index, block) in machine.blocks.iter().enumerate().filter(|(_, block)| block.insts.clone().any(preserves))
        {
            let mut live = live_out(&block.succs, &live_in);
            let steps: Vec<_> = output.block_insts_and_edits(machine, regalloc2::Block::new(index)).collect();
            for step in steps.iter().rev() {
                let effect = Effect::of(machine, output, step);
                if let InstOrEdit::Inst(inst) = step
                    && preserves(inst.index())
                {
                    saves.by_call.insert(inst.index(), live & effect.written.invert() & CALL_CLOBBERS);
                }
                live = effect.before(live);
            }
        }
        saves
    }

    pub fn of(&self, call: usize) -> impl Iterator<Item = PReg> + use<> {
        self.by_call[&call].into_iter()
    }

    /// The bytes that the most demanding call needs.
    pub fn size(&self) -> u32 {
        self.by_call.values().map(|registers| 8 * registers.len()).max().unwrap_or(0)
    }
}

fn live_out(succs: &[regalloc2::Block], live_in: &[PRegSet]) -> PRegSet {
    succs.iter().fold(PRegSet::empty(), |live, succ| live | live_in[succ.index()])
}

fn live_into_blocks(machine: &Machine, output: &Output) -> Vec<PRegSet> {
    let effect_of = |block| {
        output.block_insts_and_edits(machine, regalloc2::Block::new(block)).fold(Effect::default(), |so_far, step| {
            let next = Effect::of(machine, output, &step);
            Effect { read: so_far.before(next.read), written: so_far.written | next.written }
        })
    };
    let effects: Vec<Effect> = (0..machine.blocks.len()).map(effect_of).collect();
    let mut live_in = vec![PRegSet::empty(); effects.len()];
    let mut work: Vec<usize> = (0..effects.len()).collect();
    while let Some(block) = work.pop() {
        let live = effects[block].before(live_out(&machine.blocks[block].succs, &live_in));
        if std::mem::replace(&mut live_in[block], live) != live {
            work.extend(machine.blocks[block].preds.iter().map(|pred| pred.index()));
        }
    }
    live_in
}
