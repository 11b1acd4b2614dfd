//! Arguments and locals: where each lives, and how it is read and written.

use super::*;
use crate::il::convention::{Passing, leaf_access};
use crate::metadata::opcodes::{Instruction, Op as Cil};
use crate::types::{Local, TypeKind};

/// The arguments, then the locals.
#[derive(Default)]
pub struct Variables {
    all: Vec<Declared>,
    arguments: usize,
    has_this: bool,
    pinned: Vec<usize>,
    /// Of the slot that holds what filters touch.
    shared_size: u32,
    pub has_address_taken: bool,
}

struct Declared {
    ty: Type,
    is_address_taken: bool,
    /// Within the slot that filters share.
    shared_offset: Option<u32>,
}

#[derive(Clone, Copy)]
pub enum Place {
    Reg(Reg),
    Memory(Address),
}

#[derive(Default)]
pub struct Homes {
    /// By the index of the variable. A filter has none.
    places: Vec<Place>,
    /// The memory that the method shares with its filters.
    pub shared: Option<Base>,
}

impl Variables {
    pub fn of(method: Method, locals: Vec<Local>, flow: &Flow, regions: &Regions) -> Result<Variables> {
        // Code that is not optimized keeps each variable's object until it returns, as one in memory does.
        let keeps_objects = method.is_no_optimization();
        let declare =
            |ty: Type| Declared { ty, is_address_taken: keeps_objects && ty.has_pointers(), shared_offset: None };
        let mut all: Vec<Declared> = convention::argument_types(method).map(declare).collect();
        if all.iter().any(|argument| argument.ty.kind() == TypeKind::Void) {
            return invalid("a parameter has the type void");
        }
        let arguments = all.len();
        all.extend(locals.iter().map(|local| declare(local.ty)));
        let pinned = (arguments..).zip(&locals).filter(|(_, local)| local.pinned).map(|(index, _)| index).collect();
        let mut variables =
            Variables { all, arguments, has_this: method.signature().has_this, pinned, ..Default::default() };
        for (index, block) in flow.blocks.iter().enumerate() {
            let is_in_filter = regions.innermost(index).is_some_and(|region| region.part == Part::Filter);
            for &instruction in &flow.instructions[block.instructions.clone()] {
                variables.note_use(instruction, is_in_filter)?;
            }
        }
        Ok(variables)
    }

    fn note_use(&mut self, instruction: Instruction, is_in_filter: bool) -> Result<()> {
        let Some(index) = self.named_by(instruction) else { return Ok(()) };
        let variable = &mut self.all[index];
        variable.is_address_taken |= matches!(instruction.op, Cil::Ldarga | Cil::Ldloca);
        self.has_address_taken |= variable.is_address_taken;
        if is_in_filter && variable.shared_offset.is_none() {
            variable.shared_offset = Some(self.shared_size);
            self.shared_size += variable.ty.size().next_multiple_of(8);
            if u64::from(self.shared_size) > crate::il::finish::MAX_FRAME_SIZE {
                return invalid_at(instruction.offset, "the variables that filters use exceed the limit of a frame");
            }
        }
        Ok(())
    }

    fn named_by(&self, instruction: Instruction) -> Option<usize> {
        let opcodes::Operand::Var(number) = instruction.operand else { return None };
        let is_argument = matches!(instruction.op, Cil::Ldarg | Cil::Ldarga | Cil::Starg);
        let mut range = if is_argument { 0..self.arguments } else { self.arguments..self.all.len() };
        range.nth(number.into())
    }

    pub fn index_of(&self, instruction: Instruction) -> Result<usize> {
        match self.named_by(instruction) {
            Some(index) => Ok(index),
            None => invalid(format!("`{}` names a variable that the method does not have", instruction.op.name())),
        }
    }

    pub fn type_of(&self, instruction: Instruction) -> Option<Type> {
        Some(self.all[self.named_by(instruction)?].ty)
    }

    pub fn arguments(&self) -> std::ops::Range<usize> {
        0..self.arguments
    }

    pub fn has_pinned(&self) -> bool {
        !self.pinned.is_empty()
    }

    fn name(&self, index: usize) -> Name {
        match index.checked_sub(self.arguments) {
            Some(local) => Name::Local(local as u32),
            None if index == 0 && self.has_this => Name::This,
            None => Name::Argument(index as u32),
        }
    }
}

impl Homes {
    /// [`Body::variables`] and [`Body::filter_slot`].
    pub fn describe(&self, variables: &Variables) -> (Vec<Variable>, Option<Slot>) {
        let slot_of = |base| if let Base::Slot(slot) = base { Some(slot) } else { None };
        let describe = |(index, variable): (usize, &Declared)| {
            let home = match self.places[index] {
                Place::Reg(reg) => Home::Reg(reg),
                Place::Memory(address) => Home::Slot(slot_of(address.base)?),
            };
            let is_pinned = variables.pinned.binary_search(&index).is_ok();
            Some(Variable { name: variables.name(index), ty: variable.ty, home, is_pinned })
        };
        let mut described = Vec::with_capacity(variables.all.len());
        described.extend(variables.all.iter().enumerate().filter_map(describe));
        (described, self.shared.and_then(slot_of))
    }
}

impl Translator<'_> {
    /// Gives each variable its home and its first value. Registers are zeroed later, once it is known which need it.
    pub(super) fn receive_variables(&mut self) -> Result<()> {
        let variables = &self.source.variables;
        if self.source.regions.clauses.iter().any(|clause| matches!(clause.kind, metadata::ClauseKind::Filter(_))) {
            self.homes.shared = Some(Base::Slot(self.code.new_slot(variables.shared_size.max(8))));
        }
        let mut params = self.params.clone().into_iter();
        for (index, variable) in variables.all.iter().enumerate() {
            let is_argument = index < variables.arguments;
            let place = match (self.shared_place(index), Access::of(variable.ty)) {
                (Some(place), _) => Place::Memory(place),
                (None, Some(access)) if !variable.is_address_taken => {
                    let param = if is_argument { params.next() } else { None };
                    Place::Reg(param.unwrap_or_else(|| self.code.new_reg(access.kind(), Role::Lasting)))
                }
                (None, _) => Place::Memory(self.code.new_place(variable.ty)),
            };
            match place {
                Place::Memory(to) if is_argument => self.receive(variable.ty, to, &mut params),
                Place::Memory(to) => self.code.zero(variable.ty, to),
                Place::Reg(_) => {}
            }
            self.homes.places.push(place);
        }
        Ok(())
    }

    /// Stores an argument or a result, which comes in the next of `regs`.
    pub(super) fn receive(&mut self, ty: Type, to: Address, regs: &mut impl Iterator<Item = Reg>) {
        let mut next = || regs.next().expect("the flat signature lists the value");
        match Passing::of(ty) {
            Passing::Void => {}
            Passing::Scalar(access) => self.code.write(access, to, next()),
            Passing::Leaves(leaves) => {
                leaves.iter().for_each(|&(offset, leaf)| self.code.write(leaf_access(leaf), to.plus(offset), next()))
            }
            Passing::Memory => self.code.emit(Op::Copy { to, from: Address::new(Base::Unchecked(next()), 0), ty }),
        }
    }

    fn shared_place(&self, index: usize) -> Option<Address> {
        Some(Address::new(self.homes.shared?, self.source.variables.all[index].shared_offset?))
    }

    fn variable(&self, index: usize) -> (Type, Place) {
        let place = self.shared_place(index).map_or_else(|| self.homes.places[index], Place::Memory);
        (self.source.variables.all[index].ty, place)
    }

    pub(super) fn load_variable(&mut self, index: usize) -> Value {
        match self.variable(index) {
            (ty, Place::Reg(reg)) => Value::Scalar(reg.into(), leaf_access(ty)),
            (ty, Place::Memory(from)) => self.code.load(ty, from),
        }
    }

    pub(super) fn variable_address(&mut self, index: usize) -> Value {
        let (_, Place::Memory(place)) = self.variable(index) else { unreachable!("its address is taken") };
        self.code.pointer_to(place)
    }

    pub(super) fn store_variable(&mut self, index: usize) -> Result<()> {
        let value = self.pop_source()?;
        let (ty, place) = self.variable(index);
        let variable = match place {
            Place::Memory(to) => return self.code.store(ty, to, value),
            Place::Reg(variable) => variable,
        };
        let src = self.code.narrow(value, leaf_access(ty))?;
        self.stack.detach(&mut self.code, variable);
        match src {
            Operand::Reg(src) if self.stack.is_unshared(&self.code, src) => self.code.transfer(variable, src),
            src => self.code.copy(variable, src),
        }
        Ok(())
    }

    /// Where a struct that is about to be pushed may be built: in the variable that takes it next, if one does.
    pub(super) fn place_for_next_store(&mut self, ty: Type) -> Address {
        let store = self.peek(0).filter(|next| next.op == Cil::Stloc);
        match store.and_then(|store| self.source.variables.named_by(store)).map(|index| self.variable(index)) {
            Some((declared, Place::Memory(place))) if declared == ty => place,
            _ => self.code.new_place(ty),
        }
    }
}
