//! Which registers each rare call must save, and which a call for a collection must clear, from the liveness of the
//! real registers.

use regalloc2::{Allocation, Edit, InstOrEdit, OperandKind, Output, PReg, PRegSet, RegClass};
use rustc_hash::FxHashMap;

use super::instructions::{Inst, Target};
use super::machine::Machine;
use super::registers::{CALL_CLOBBERS, OF_A_CLASS, int};

#[derive(Default)]
pub struct Saves {
    /// With the bytes that each float register needs there.
    by_call: FxHashMap<usize, (PRegSet, u32)>,
    /// What is alive after each call that asks for a collection.
    at_collections: FxHashMap<usize, PRegSet>,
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
        let collects = |inst: usize| matches!(machine.insts[inst].inst, Inst::Call { target: Target::Method(it), .. } if it.asks_for_collection());
        let matters = |inst: usize| preserves(inst) || collects(inst);
        let mut saves = Saves::default();
        if !(0..machine.insts.len()).any(matters) {
            return saves;
        }
        let live_in = live_into_blocks(machine, output);
        for (index, block) in machine.blocks.iter().enumerate().filter(|(_, block)| block.insts.clone().any(matters)) {
            let mut live = live_out(&block.succs, &live_in);
            let steps: Vec<_> = output.block_insts_and_edits(machine, regalloc2::Block::new(index)).collect();
            for step in steps.iter().rev() {
                let effect = Effect::of(machine, output, step);
                if let InstOrEdit::Inst(inst) = step
                    && preserves(inst.index())
                {
                    let saved = live & effect.written.invert() & CALL_CLOBBERS;
                    saves.by_call.insert(inst.index(), (saved, machine.float_bytes(index)));
                }
                if let InstOrEdit::Inst(inst) = step
                    && collects(inst.index())
                {
                    saves.at_collections.insert(inst.index(), live);
                }
                live = effect.before(live);
            }
        }
        saves
    }

    /// The integer registers that are dead across the call, one bit each, if it asks for a collection.
    pub fn dead_at_collection(&self, call: usize) -> u16 {
        let dead = |live: &PRegSet| {
            (0..OF_A_CLASS as u8).filter(|&number| !live.contains(int(number))).map(|number| 1 << number).sum()
        };
        self.at_collections.get(&call).map_or(0, dead)
    }

    /// Each with its offset.
    pub fn of(&self, call: usize) -> impl Iterator<Item = (PReg, u32)> + use<> {
        let (registers, float_bytes) = self.by_call[&call];
        registers.into_iter().scan(0, move |end, register| {
            Some((register, std::mem::replace(end, *end + bytes_of(register, float_bytes))))
        })
    }

    /// The bytes that the most demanding call needs.
    pub fn size(&self) -> u32 {
        let needs = |&(registers, float_bytes): &(PRegSet, u32)| {
            registers.into_iter().map(|register| bytes_of(register, float_bytes)).sum()
        };
        self.by_call.values().map(needs).max().unwrap_or(0)
    }
}

fn bytes_of(register: PReg, float_bytes: u32) -> u32 {
    if register.class() == RegClass::Int { 8 } else { float_bytes }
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
