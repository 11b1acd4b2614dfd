//! Signatures, and calls of every kind: direct, recursive, tail, virtual, constrained, by delegate and by pointer.

use super::STATIC_STEPS;
use super::body::Body;
use super::places::Purpose;
use super::types::{Element, INT, NODE, Prim, Type};
use super::world::World;
use crate::random::Random;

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
    is_generic: bool,
}

pub struct Callee {
    pub signature: Signature,
    pub cost: usize,
}

impl Signature {
    pub fn of_step(this: Option<Type>) -> Self {
        Self {
            name: "Step".into(),
            this,
            parameters: vec![INT],
            result: Some(INT),
            is_recursive: false,
            is_generic: false,
        }
    }

    pub fn random(world: &World, random: &mut Random, name: String) -> Self {
        let is_recursive = random.chance(15);
        // Sometimes more than the registers can carry.
        let most = if random.chance(15) { 14 } else { 5 };
        let mut others: Vec<_> = (0..random.below(most)).map(|_| world.any_type(random)).collect();
        // One struct can then be several arguments, and the result too.
        let repeated = random.chance(30).then(|| Type::Value(Element::Struct(random.below(world.structs.len()))));
        if let Some(ty) = repeated {
            let at = random.below(others.len() + 1);
            others.splice(at..at, vec![ty; 2 + random.below(3)]);
        }
        let parameters = is_recursive.then_some(INT).into_iter().chain(others).collect();
        let result = repeated.filter(|_| random.chance(40)).unwrap_or_else(|| world.any_type(random));
        let result = Some(result).filter(|ty| !ty.is_borrowed());
        Self { name, this: None, parameters, result, is_recursive, is_generic: world.has_parameter }
    }

    fn spelled(&self, owner: &str, argument: &str, parameter: impl Fn((usize, &Type)) -> String) -> String {
        let parameters: Vec<_> = self.parameters.iter().enumerate().map(parameter).collect();
        format!(
            "{} {owner}{}{}({})",
            self.result.map_or("void".into(), |ty| ty.to_string()),
            self.name,
            if self.is_generic { format!("<{argument}>") } else { String::new() },
            parameters.join(", ")
        )
    }

    pub fn declaration(&self) -> String {
        self.spelled("", "T", |(index, ty)| format!("{ty} a{index}"))
    }

    fn reference(&self, argument: Element) -> String {
        self.spelled("Prog::", &argument.to_string(), |(_, ty)| ty.to_string())
    }
}

impl<'a> Body<'a> {
    fn affordable_callee(&mut self, accept: impl Fn(&Signature) -> bool) -> Option<&'a Callee> {
        let trips = self.scope.trips;
        self.any_of(
            self.world.callees.iter().filter(|callee| callee.cost * trips <= BUDGET && accept(&callee.signature)),
        )
    }

    fn arguments(&mut self, parameters: &[Type], argument: Element) {
        let types: Vec<_> = parameters.iter().map(|ty| ty.instantiated(argument)).collect();
        for run in types.chunk_by(|one, next| one == next) {
            let ty = run[0];
            let is_shared = run.len() > 1 && matches!(ty, Type::Value(Element::Struct(_))) && self.random.chance(70);
            let variable = self.variable(|variable| variable.ty == ty);
            match (self.random.below(3), variable) {
                _ if !is_shared => run.iter().for_each(|_| self.shallow_value(ty)),
                (0, _) => {
                    self.shallow_value(ty);
                    run[1..].iter().for_each(|_| self.emit("dup"));
                }
                (1, Some(variable)) => run.iter().for_each(|_| self.emit(&variable.load())),
                _ => {
                    let only_here = self.saved(ty, |body| body.shallow_value(ty));
                    run.iter().for_each(|_| self.emit(&only_here.load()));
                }
            }
        }
    }

    fn call(&mut self, Callee { signature, cost }: &Callee, argument: Element) {
        if signature.is_recursive {
            emit!(self, "ldc.i4 {}", self.random.below(DEEPEST_RECURSION + 1));
        }
        self.arguments(&signature.parameters[signature.is_recursive.into()..], argument);
        emit!(self, "call {}", signature.reference(argument));
        self.cost += cost * self.scope.trips;
    }

    pub fn call_and_fold(&mut self, callee: &Callee) {
        let argument = self.type_argument();
        self.call(callee, argument);
        if let Some(ty) = callee.signature.result {
            self.fold(ty.instantiated(argument));
        }
    }

    pub fn call_statement(&mut self, (): ()) -> Option<()> {
        let callee = self.affordable_callee(|_| true)?;
        self.call_and_fold(callee);
        Some(())
    }

    pub fn call_returning(&mut self, ty: Type) -> Option<()> {
        let argument = self.type_argument();
        let callee =
            self.affordable_callee(|signature| match signature.result.map(|ty| ty.instantiated(argument)) {
                Some(Type::Value(Element::Prim(prim))) => ty == Type::of(prim.widened()),
                result => result == Some(ty),
            })?;
        self.call(callee, argument);
        Some(())
    }

    /// The last statement of a recursive method: a call of itself, in tail position or not.
    pub fn recursive_call(&mut self, signature: &Signature) {
        let end = self.label();
        emit!(self, "ldarg a0; brfalse {end}; ldarg a0; ldc.i4.1; sub");
        self.arguments(&signature.parameters[1..], Element::Parameter);
        let itself = signature.reference(Element::Parameter);
        let may_drop_frame = !signature.parameters.iter().any(|ty| ty.is_borrowed());
        match self.random.below(3) {
            0 if may_drop_frame => emit!(self, "tail.; call {itself}; ret"),
            0 | 1 => emit!(self, "call {itself}; ret"),
            _ => {
                emit!(self, "call {itself}; {}", signature.result.map(Type::fold).unwrap_or_default())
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
