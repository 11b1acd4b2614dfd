//! One method while it is being written: its text, its variables, and what is allowed at the present point.

use super::calls::Signature;
use super::types::{Element, OBJECT, Prim, Type};
use super::world::World;
use crate::random::Random;

/// A way to write something, with its weight. It returns `None`, having written nothing, where it does not apply.
pub type Production<'a, Wanted, Made = ()> = (usize, fn(&mut Body<'a>, Wanted) -> Option<Made>);

pub struct Body<'a> {
    pub world: &'a World,
    pub random: &'a mut Random,
    pub result: Option<Type>,
    /// The variables that any statement may use. All of them hold a value.
    pub variables: Vec<Variable>,
    pub scope: Scope,
    /// Where a statement may jump to, outermost first.
    pub exits: Vec<Exit>,
    /// The counters of the enclosing loops, each with the array that it runs over, if any.
    pub counters: Vec<(Variable, Option<Variable>)>,
    /// Expressions without labels or calls, to write again so that the optimizer finds something in common.
    pub expressions: Vec<(Prim, String)>,
    pub statements_left: usize,
    /// About how many instructions a call executes.
    pub cost: usize,
    pub labels: usize,
    pub text: String,
    locals: Vec<String>,
}

#[derive(Clone)]
pub struct Variable {
    pub ty: Type,
    /// `loc` or `arg`.
    kind: &'static str,
    operand: String,
    pub writable: bool,
    /// Whether its address may be kept. Most variables should be able to live in registers.
    pub exposable: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Scope {
    /// About how often this point runs in one call.
    pub trips: usize,
    /// The percentage of operations that are written so that they may throw.
    pub risk: u32,
    /// How many more levels an expression may nest.
    pub depth_left: usize,
    pub nesting: usize,
    /// How many protected regions and handlers enclose this point.
    pub regions: usize,
    /// Exits below this index are out of reach: beyond a `finally`, or at another stack depth.
    pub first_exit: usize,
    pub stack_in_use: bool,
    pub in_filter: bool,
    pub in_catch: bool,
}

#[derive(Clone)]
pub struct Exit {
    pub label: String,
    pub regions: usize,
}

impl Variable {
    fn argument(operand: String, ty: Type) -> Self {
        Self { ty, kind: "arg", operand, writable: false, exposable: false }
    }

    pub fn load(&self) -> String {
        format!("ld{} {}", self.kind, self.operand)
    }

    pub fn store(&self) -> String {
        format!("st{} {}", self.kind, self.operand)
    }

    pub fn address(&self) -> String {
        format!("ld{}a {}", self.kind, self.operand)
    }
}

impl<'a> Body<'a> {
    pub fn new(world: &'a World, random: &'a mut Random, result: Option<Type>) -> Self {
        let scope = Scope { trips: 1, ..Scope::default() };
        let (variables, exits, counters, expressions, text, locals) = Default::default();
        let (statements_left, cost, labels) = (0, 0, 0);
        Self {
            world,
            random,
            result,
            variables,
            scope,
            exits,
            counters,
            expressions,
            statements_left,
            cost,
            labels,
            text,
            locals,
        }
    }

    /// Writes a whole method of about this many statements, and returns it with its cost.
    pub fn method(
        world: &'a World,
        random: &'a mut Random,
        header: &str,
        signature: &Signature,
        statements: usize,
    ) -> (String, usize) {
        let mut body = Self::new(world, random, signature.result);
        body.variables.extend(signature.this.map(|ty| Variable::argument("0".into(), ty)));
        for (index, &ty) in signature.parameters.iter().enumerate() {
            let writable = index > 0 || !signature.is_recursive;
            let exposable = writable && body.random.chance(20);
            body.variables.push(Variable { writable, exposable, ..Variable::argument(format!("a{index}"), ty) });
        }
        for _ in 0..body.random.below(3 + statements / 2) + statements / 4 {
            body.add_variable();
        }

        let done = body.label();
        body.exits.push(Exit { label: done.clone(), regions: 0 });
        body.scope.risk = if body.random.chance(15) { 3 } else { 0 };
        body.statements_left = statements;
        while body.statements_left > 0 {
            body.statement();
        }
        body.mark(&done);
        body.exits.clear();
        body.scope.risk = 0;
        for variable in body.variables.clone() {
            if body.random.chance(85) {
                body.emit(&variable.load());
                body.fold(variable.ty);
            }
        }
        if signature.is_recursive {
            body.recursive_call(signature);
        }
        body.return_statement();
        let cost = body.cost;
        (body.finish(header), cost)
    }

    fn add_variable(&mut self) {
        let ty = self.world.any_type(self.random);
        let variable = Variable { writable: true, exposable: self.random.chance(25), ..self.temporary(ty) };
        let may_stay_zero = matches!(ty, Type::Value(Element::Prim(_) | Element::Struct(_) | Element::Object));
        if matches!(ty, Type::Ref(Element::Prim(_))) && self.random.chance(8) {
            emit!(self, "ldc.i4 16; conv.u; localloc; {}", variable.store());
        } else if !may_stay_zero || self.random.chance(75) {
            self.scope.depth_left = 1;
            self.value(ty);
            self.emit(&variable.store());
        }
        self.variables.push(variable);
    }

    /// A method that only an exception can leave, so that nothing in it is kept alive for the sake of a return.
    pub fn method_that_throws(world: &'a World, random: &'a mut Random, header: &str) -> String {
        let mut body = Self::new(world, random, None);
        body.scope.depth_left = 1;
        body.lone_root(());
        body.emit("newobj instance void Oops::.ctor(); throw");
        body.finish(header)
    }

    pub fn finish(self, header: &str) -> String {
        let locals: Vec<_> = self.locals.iter().enumerate().map(|(index, ty)| format!("{ty} v{index}")).collect();
        let locals =
            if locals.is_empty() { String::new() } else { format!("    .locals init ({})\n", locals.join(", ")) };
        format!("\n  .method public {header} {{\n    .maxstack 128\n{locals}{}  }}\n", self.text)
    }

    /// A new local that other statements do not know of.
    pub fn temporary(&mut self, ty: Type) -> Variable {
        self.declare(ty, ty.to_string())
    }

    /// A temporary of a type that only one production knows, and that no other may be given.
    pub fn special(&mut self, spelling: &str) -> Variable {
        self.declare(OBJECT, spelling.into())
    }

    fn declare(&mut self, ty: Type, spelling: String) -> Variable {
        self.locals.push(spelling);
        Variable { ty, kind: "loc", operand: format!("v{}", self.locals.len() - 1), writable: false, exposable: false }
    }

    /// A temporary that holds what `push` leaves on the stack.
    pub fn saved(&mut self, ty: Type, push: impl FnOnce(&mut Self)) -> Variable {
        let variable = self.temporary(ty);
        push(self);
        self.emit(&variable.store());
        variable
    }

    pub fn line(&mut self, line: &str) {
        self.text.extend(std::iter::repeat_n("  ", 2 + self.scope.regions).chain([line, "\n"]));
    }

    pub fn emit(&mut self, instructions: &str) {
        for instruction in instructions.split("; ").filter(|instruction| !instruction.is_empty()) {
            self.line(instruction);
            self.cost += self.scope.trips;
        }
    }

    /// Takes a value from the stack into the checksum.
    pub fn fold(&mut self, ty: Type) {
        self.cost += self.scope.trips * if matches!(ty, Type::Array(_)) { 1000 } else { 20 };
        self.emit(&ty.fold());
    }

    pub fn label(&mut self) -> String {
        self.labels += 1;
        format!("L{}", self.labels)
    }

    pub fn mark(&mut self, label: &str) {
        self.line(&format!("{label}:"));
    }

    /// Runs `write` in a changed scope.
    pub fn within<T>(&mut self, change: impl FnOnce(&mut Scope), write: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.scope;
        change(&mut self.scope);
        let made = write(self);
        self.scope = outer;
        made
    }

    /// Whether to write the next operation so that it may throw.
    pub fn dares(&mut self) -> bool {
        self.random.chance(self.scope.risk)
    }

    pub fn any_of<T: Clone>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let items: Vec<T> = items.into_iter().collect();
        items.get(self.random.below(items.len())).cloned()
    }

    pub fn variable(&mut self, accept: impl Fn(&Variable) -> bool) -> Option<Variable> {
        let accepted: Vec<usize> = (0..self.variables.len()).filter(|&index| accept(&self.variables[index])).collect();
        self.any_of(accepted).map(|index| self.variables[index].clone())
    }

    /// One of the static fields of this type.
    pub fn static_of(&mut self, ty: Type) -> Option<&'a str> {
        self.any_of(self.world.statics.iter().filter(|found| found.ty == ty).map(|found| found.field.as_str()))
    }

    /// Applies one of the productions. The first must apply everywhere; this program may shun or favour any other.
    pub fn choose<Wanted: Copy, Made>(&mut self, productions: &[Production<'a, Wanted, Made>], wanted: Wanted) -> Made {
        let mut taste =
            Random::new(self.world.taste ^ productions.iter().fold(0, |key, (weight, _)| key << 3 ^ *weight as u64));
        let mut weights: Vec<usize> =
            productions.iter().map(|(weight, _)| weight * taste.pick(&[0, 1, 1, 1, 3])).collect();
        weights[0] = productions[0].0;
        loop {
            let mut draw = self.random.below(weights.iter().sum());
            let index = weights.iter().position(|&weight| draw.checked_sub(weight).map(|rest| draw = rest).is_none());
            let index = index.expect("the first production applies");
            match productions[index].1(self, wanted) {
                Some(made) => return made,
                None => weights[index] = 0,
            }
        }
    }

    /// A value with little to it, which leaves the optimizer a clear view of the code around it.
    pub fn shallow_value(&mut self, ty: Type) {
        self.within(|scope| scope.depth_left = scope.depth_left.min(1), |body| body.value(ty));
    }

    /// Writes an operand: by one of the productions while there is depth left, and otherwise by `leaf`.
    pub fn operand<Wanted: Copy>(
        &mut self,
        productions: &[Production<'a, Wanted>],
        leaf: fn(&mut Self, Wanted),
        wanted: Wanted,
    ) {
        if self.scope.depth_left == 0 || self.random.chance(20) {
            return leaf(self, wanted);
        }
        self.within(|scope| scope.depth_left -= 1, |body| body.choose(productions, wanted));
    }
}
