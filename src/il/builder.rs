//! Register code under construction. Operations on constants are folded as they are emitted.

use cranelift_entity::{EntityRef, PrimaryMap};

use super::code::*;
use super::eval;
use crate::types::Type;

/// How long a register keeps its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A variable, or state of the method.
    Lasting,
    /// The entry of the evaluation stack at this depth.
    Stack(u32),
    /// Until the next CIL instruction.
    Scratch,
}

#[derive(Default)]
struct Pool {
    regs: Vec<Reg>,
    used: usize,
}

pub struct Builder {
    pub regs: PrimaryMap<Reg, Kind>,
    pub slots: PrimaryMap<Slot, SlotData>,
    pub blocks: PrimaryMap<BlockId, Block>,
    /// For each block, the IL offset by which it is sorted in the end.
    pub positions: Vec<u32>,
    /// The IL offset that new instructions get.
    pub offset: u32,
    roles: Vec<Role>,
    /// None between a block's exit and the start of the next.
    current: Option<BlockId>,
    scratch: [Pool; Kind::COUNT],
    spare_slots: Vec<Slot>,
}

impl Builder {
    /// Starts in the entry block.
    pub fn new() -> Builder {
        // Enough for most methods.
        const ROOM: usize = 16;
        let (regs, roles) = (PrimaryMap::with_capacity(ROOM), Vec::with_capacity(ROOM));
        let (blocks, positions) = (PrimaryMap::with_capacity(ROOM), Vec::with_capacity(ROOM));
        let (slots, scratch, spare_slots) = Default::default();
        let mut builder =
            Builder { regs, slots, blocks, positions, offset: 0, roles, current: None, scratch, spare_slots };
        builder.current = Some(builder.new_block(0, None));
        builder
    }

    pub fn new_reg(&mut self, kind: Kind, role: Role) -> Reg {
        self.roles.push(role);
        self.regs.push(kind)
    }

    pub fn role(&self, reg: Reg) -> Role {
        self.roles[reg.index()]
    }

    pub fn kind(&self, operand: Operand) -> Kind {
        match operand {
            Operand::Reg(reg) => self.regs[reg],
            Operand::Const(kind, _) => kind,
        }
    }

    pub fn scratch(&mut self, kind: Kind) -> Reg {
        let pool = &self.scratch[kind as usize];
        if pool.used == pool.regs.len() {
            let reg = self.new_reg(kind, Role::Scratch);
            self.scratch[kind as usize].regs.push(reg);
        }
        let pool = &mut self.scratch[kind as usize];
        pool.used += 1;
        pool.regs[pool.used - 1]
    }

    /// Frees the scratch registers.
    pub fn start_instruction(&mut self, offset: u32) {
        self.offset = offset;
        self.scratch.iter_mut().for_each(|pool| pool.used = 0);
    }

    pub fn new_slot(&mut self, size: u32) -> Slot {
        let data = SlotData { size, frame_offset: 0 };
        let Some(spare) = self.spare_slots.pop() else { return self.slots.push(data) };
        self.slots[spare] = data;
        spare
    }

    /// A slot of its own for each temporary lets the optimizer promote one, though the address of another escapes.
    pub fn new_place(&mut self, ty: Type) -> Address {
        Address::new(Base::Slot(self.new_slot(ty.size())), 0)
    }

    /// No instruction may mention the slot.
    pub fn release_slot(&mut self, slot: Slot) {
        self.slots[slot] = SlotData { size: 0, frame_offset: 0 };
        self.spare_slots.push(slot);
    }

    pub fn new_block(&mut self, position: u32, handler: Option<BlockId>) -> BlockId {
        self.positions.push(position);
        let exit = Exit::Jump(self.blocks.next_key());
        self.blocks.push(Block { insts: Vec::new(), exit, exit_offset: position, il_start: None, handler })
    }

    /// A block for more code of the present instruction.
    pub fn sibling_block(&mut self) -> BlockId {
        let handler = self.block().handler;
        self.new_block(self.offset, handler)
    }

    pub fn switch_to(&mut self, block: BlockId) {
        self.current = Some(block);
    }

    pub fn is_in_block(&self) -> bool {
        self.current.is_some()
    }

    fn block(&mut self) -> &mut Block {
        &mut self.blocks[self.current.expect("code is emitted into a block")]
    }

    pub fn end(&mut self, exit: Exit) {
        let offset = self.offset;
        let block = self.block();
        (block.exit, block.exit_offset) = (exit, offset);
        self.current = None;
    }

    /// Ends the block with a jump, and goes on at its target.
    pub fn continue_in(&mut self, block: BlockId) {
        self.end(Exit::Jump(block));
        self.switch_to(block);
    }

    /// Goes on where the test holds, and gives the block where it does not.
    pub fn split(&mut self, test: Test) -> BlockId {
        let (then, otherwise) = (self.sibling_block(), self.sibling_block());
        self.end(Exit::Branch { test, then, otherwise });
        self.switch_to(then);
        otherwise
    }

    pub fn emit(&mut self, op: Op) {
        let offset = self.offset;
        let insts = &mut self.block().insts;
        // Enough for nearly every block, which is then never moved.
        insts.reserve(if insts.is_empty() { 8 } else { 1 });
        insts.push(Inst { op, offset });
    }

    /// Emits an operation whose result goes to a scratch register.
    pub fn define(&mut self, kind: Kind, op: impl FnOnce(Reg) -> Op) -> Reg {
        let dst = self.scratch(kind);
        self.emit(op(dst));
        dst
    }

    pub fn last_op(&self) -> Option<&Op> {
        Some(&self.blocks[self.current?].insts.last()?.op)
    }

    /// Removes the block's last instruction, if `wanted` makes something of it and its operands are still intact.
    pub fn take_back<T>(&mut self, wanted: impl FnOnce(&Op) -> Option<T>) -> Option<T> {
        let last = self.last_op()?;
        let taken = wanted(last)?;
        let mut is_intact = true;
        last.for_each_use(|reg| is_intact &= self.role(reg) != Role::Scratch);
        is_intact.then(|| self.block().insts.pop())?;
        Some(taken)
    }

    pub fn copy(&mut self, dst: Reg, src: Operand) {
        if src != dst.into() {
            self.emit(Op::Move { dst, src });
        }
    }

    /// The same for a `src` that is not read again, so that what just made it can write `dst` instead.
    pub fn transfer(&mut self, dst: Reg, src: Reg) {
        let produced = self.block().insts.last_mut().and_then(|last| match last.op {
            Op::Call { ref mut results, .. } => results.first_mut(),
            ref mut op => op.dst_mut(),
        });
        match produced {
            Some(produced) if *produced == src => *produced = dst,
            _ => self.copy(dst, src.into()),
        }
    }

    pub fn in_reg(&mut self, operand: Operand) -> Reg {
        match operand {
            Operand::Reg(reg) => reg,
            Operand::Const(kind, _) => self.define(kind, |dst| Op::Move { dst, src: operand }),
        }
    }

    /// The same 64 bits, as another of the kinds that stand in for one another.
    pub fn retype(&mut self, operand: Operand, kind: Kind) -> Operand {
        match operand {
            Operand::Const(_, bits) => Operand::Const(kind, bits),
            Operand::Reg(reg) if self.regs[reg] == kind => operand,
            src => self.define(kind, |dst| Op::Move { dst, src }).into(),
        }
    }

    pub fn symbol(&mut self, symbol: Symbol) -> Reg {
        self.define(symbol.kind(), |dst| Op::Symbol { dst, symbol })
    }

    pub fn unary(&mut self, op: Unary, to: Kind, src: Operand) -> Operand {
        match src {
            Operand::Const(from, bits) => Operand::Const(to, eval::unary(op, from, to, bits)),
            Operand::Reg(src) => self.define(to, |dst| Op::Unary { op, dst, src }).into(),
        }
    }

    pub fn binary(&mut self, op: Binary, kind: Kind, mut left: Operand, mut right: Operand) -> Operand {
        match (left, right) {
            (Operand::Const(_, a), Operand::Const(_, b)) => match eval::binary(op, kind, a, b) {
                Ok(bits) => return Operand::Const(kind, bits),
                Err(_) => left = self.in_reg(left).into(),
            },
            // Of two NaNs the first wins, so floats keep their order.
            (Operand::Const(..), _) if op.is_commutative() && !kind.is_float() => (left, right) = (right, left),
            _ => {}
        }
        self.define(kind, |dst| Op::Binary { op, dst, left, right }).into()
    }

    pub fn compare(&mut self, test: Test) -> Operand {
        match test.outcome() {
            Some(holds) => Operand::int(holds.into()),
            None => self.define(Kind::I32, |dst| Op::Compare { dst, test }).into(),
        }
    }

    pub fn check(&mut self, test: Test, fault: Fault) {
        if test.outcome() != Some(true) {
            let left = self.in_reg(test.left).into();
            self.emit(Op::Check { test: Test { left, ..test }, fault });
        }
    }

    pub fn check_not_null(&mut self, operand: Operand) {
        self.check(Test::new(Cond::Ne, operand, Operand::Const(self.kind(operand), 0)), Fault::NullReference);
    }

    pub fn read(&mut self, access: Access, from: Address) -> Reg {
        self.define(access.kind(), |dst| Op::Load { dst, access, from })
    }

    pub fn write(&mut self, access: Access, to: Address, src: impl Into<Operand>) {
        self.emit(Op::Store { to, access, src: src.into() });
    }

    pub fn address_of(&mut self, address: Address) -> Reg {
        self.define(Kind::Ptr, |dst| Op::AddressOf { dst, address })
    }

    /// The `size` bytes at `offset` in a place. Those beyond a slot or a static are reached through a pointer.
    pub fn part_of(&mut self, place: Address, offset: u32, size: u32) -> Address {
        let room = match place.base {
            Base::Slot(slot) => self.slots[slot].size,
            Base::Static(field) => field.ty().size(),
            _ => i32::MAX as u32,
        };
        if i64::from(place.offset) + i64::from(offset) + i64::from(size) <= room.into() {
            place.plus(offset)
        } else {
            Address::new(Base::Unchecked(self.address_of(place)), offset)
        }
    }
}
