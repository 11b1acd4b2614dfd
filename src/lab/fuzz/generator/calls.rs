//! Signatures, and calls of every kind: direct, recursive, tail, virtual, constrained, by delegate and by pointer.

use super::STATIC_STEPS;
use super::body::Body;
use super::places::Purpose;
use super::types::{Element, INT, NODE, Prim, Type};
use super::world::World;
use crate::knobs::Random;

/// About the most instructions that the calls at one site may execute between them.
const BUDGET: usize = 30_000;
const DEEPEST_RECURSION: usize = 3;

pub struct Signature {
    name: String,
    pub this: Option<Type>,
    pub parameters: Vec<Type>,
    pub result: Option<Type>,
    /// The first parameter then counts the levels that are left.
    pub is_recursive: bool,
}

pub struct Callee {
    pub signature: Signature,
    pub cost: usize,
}

impl Signature {
    pub fn of_step(this: Option<Type>) -> Self {
        Self { name: "Step".into(), this, parameters: vec![INT], result: Some(INT), is_recursive: false }
    }

    pub fn random(world: &World, random: &mut Random, name: String) -> Self {
        let is_recursive = random.chance(15);
        // Sometimes more than the registers can carry.
        let most = if random.chance(15) { 14 } else { 5 };
        let others = (0..random.below(most)).map(|_| world.any_type(random));
        let parameters = is_recursive.then_some(INT).into_iter().chain(others).collect();
        let result = Some(world.any_type(random)).filter(|ty| !ty.is_borrowed());
        Self { name, this: None, parameters, result, is_recursive }
    }

    fn spelled(&self, owner: &str, parameter: impl Fn((usize, &Type)) -> String) -> String {
        let parameters: Vec<_> = self.parameters.iter().enumerate().map(parameter).collect();
        format!(
            "{} {owner}{}({})",
            self.result.map_or("void".into(), |ty| ty.to_string()),
            self.name,
            parameters.join(", ")
        )
    }

    pub fn declaration(&self) -> String {
        self.spelled("", |(index, ty)| format!("{ty} a{index}"))
    }

    fn reference(&self) -> String {
        self.spelled("Prog::", |(_, ty)| ty.to_string())
    }
}

impl<'a> Body<'a> {
    fn affordable_callee(&mut self, accept: impl Fn(&Signature) -> bool) -> Option<&'a Callee> {
        let trips = self.scope.trips;
        self.any_of(
            self.world.callees.iter().filter(|callee| callee.cost * trips <= BUDGET && accept(&callee.signature)),
        )
    }

    fn arguments(&mut self, parameters: &[Type]) {
        for &ty in parameters {
            self.within(|scope| scope.depth_left = scope.depth_left.min(1), |body| body.value(ty));
        }
    }

    fn call(&mut self, Callee { signature, cost }: &Callee) {
        if signature.is_recursive {
            emit!(self, "ldc.i4 {}", self.random.below(DEEPEST_RECURSION + 1));
        }
        self.arguments(&signature.parameters[signature.is_recursive.into()..]);
        emit!(self, "call {}", signature.reference());
        self.cost += cost * self.scope.trips;
    }

    pub fn call_and_fold(&mut self, callee: &Callee) {
        self.call(callee);
        if let Some(ty) = callee.signature.result {
            self.fold(ty);
        }
    }

    pub fn call_statement(&mut self, (): ()) -> Option<()> {
        let callee = self.affordable_callee(|_| true)?;
        self.call_and_fold(callee);
        Some(())
    }

    pub fn call_returning(&mut self, ty: Type) -> Option<()> {
        let callee = self.affordable_callee(|signature| match signature.result {
            Some(Type::Value(Element::Prim(prim))) => ty == Type::of(prim.widened()),
            result => result == Some(ty),
        })?;
        self.call(callee);
        Some(())
    }

    /// The last statement of a recursive method: a call of itself, in tail position or not.
    pub fn recursive_call(&mut self, signature: &Signature) {
        let end = self.label();
        emit!(self, "ldarg a0; brfalse {end}; ldarg a0; ldc.i4.1; sub");
        self.arguments(&signature.parameters[1..]);
        let may_drop_frame = !signature.parameters.iter().any(|ty| ty.is_borrowed());
        match self.random.below(3) {
            0 if may_drop_frame => emit!(self, "tail.; call {}; ret", signature.reference()),
            0 | 1 => emit!(self, "call {}; ret", signature.reference()),
            _ => {
                emit!(self, "call {}; {}", signature.reference(), signature.result.map(Type::fold).unwrap_or_default())
            }
        }
        self.mark(&end);
        self.cost *= DEEPEST_RECURSION + 1;
    }

    /// A call of one of the `Step` methods, whose target the optimizer has to find or guess.
    pub fn step_call(&mut self, ty: Prim) -> Option<()> {
        let cost = self.world.step_cost? * self.scope.trips;
        if cost > BUDGET {
            return None;
        }
        self.cost += cost;
        let target = Element::Struct(self.random.below(self.world.structs.len()));
        let by_interface = "callvirt instance int32 IStep::Step(int32)";
        let call = match self.random.below(12) {
            kind @ 0..=4 => {
                self.value(NODE);
                if kind < 3 { "callvirt instance int32 Node::Step(int32)".to_owned() } else { by_interface.to_owned() }
            }
            5 | 6 => {
                self.value(Type::Value(Element::Stepper));
                "callvirt instance int32 Stepper::Invoke(int32)".to_owned()
            }
            7 => format!("ldftn int32 Prog::Step{}(int32); calli int32(int32)", self.random.below(STATIC_STEPS)),
            8 => {
                self.value(Type::Value(target));
                emit!(self, "box {target}");
                by_interface.to_owned()
            }
            kind => {
                self.address(target, Purpose::Touch);
                match kind {
                    9 => format!("call instance int32 {target}::Step(int32)"),
                    10 => format!("constrained. {target}; {by_interface}"),
                    _ => format!("call int32 Prog::Apply<{target}>(!!0&, int32)"),
                }
            }
        };
        self.number(Prim::I32);
        self.emit(&call);
        if ty != Prim::I32 {
            emit!(self, "conv.{}", ty.suffix());
        }
        Some(())
    }
}
