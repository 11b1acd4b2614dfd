//! Statements, which leave the stack as they found it: assignments, branches and jumps.

use super::body::{Body, Production};
use super::places::{Place, Purpose};
use super::types::{Element, Prim, Type};

const DEEPEST_NESTING: usize = 4;
/// How many of the productions hold no statements.
const SIMPLE_STATEMENTS: usize = 12;

impl Body<'_> {
    pub fn statement(&mut self) {
        let productions: [Production<(), _>; _] = [
            (30, Self::assignment),
            (10, Self::assignment_to_variable),
            (12, Self::update),
            (8, Self::observation),
            (3, Self::struct_operation),
            (5, Self::call_statement),
            (5, Self::jump),
            (4, Self::throw),
            (4, Self::spread_struct),
            (5, Self::mixed_accesses),
            (1, Self::collection_statement),
            (1, Self::late_store),
            // The rest hold statements of their own.
            (14, Self::conditional),
            (3, Self::switch),
            (9, Self::counted_loop),
            (9, Self::array_loop),
            (5, Self::vector_loop),
            (7, Self::guarded_loop),
            (5, Self::portable_vectors),
            (2, Self::lone_root),
            (2, Self::irreducible_loop),
            (3, Self::loop_above_the_stack),
            (7, Self::protected_region),
        ];
        self.statements_left = self.statements_left.saturating_sub(1);
        let may_nest = self.scope.nesting < DEEPEST_NESTING && self.statements_left > 0;
        let depth = 1 + self.random.below(3);
        self.within(
            |scope| (scope.depth_left, scope.nesting) = (depth, scope.nesting + 1),
            |body| body.choose(if may_nest { &productions } else { &productions[..SIMPLE_STATEMENTS] }, ()),
        );
    }

    /// One statement, or a few.
    pub fn block(&mut self) {
        self.statement();
        while self.statements_left > 0 && self.random.chance(55) {
            self.statement();
        }
    }

    /// Writes statements while values wait on the stack.
    pub fn above_the_stack(&mut self, write: impl FnOnce(&mut Self)) {
        let first_exit = self.exits.len();
        self.within(|scope| (scope.stack_in_use, scope.first_exit) = (true, first_exit), write);
    }

    fn assignment(&mut self, (): ()) -> Option<()> {
        let element = if self.random.chance(5) { Element::Object } else { self.world.element(self.random) };
        let place = self.place(element, Purpose::Touch);
        self.value(Type::Value(element));
        self.emit(&place.store);
        Some(())
    }

    fn assignment_to_variable(&mut self, (): ()) -> Option<()> {
        let variable = self.variable(|variable| variable.writable)?;
        self.value(variable.ty);
        self.emit(&variable.store());
        Some(())
    }

    /// `x += y`, on a variable or through an address.
    fn update(&mut self, (): ()) -> Option<()> {
        let prim = Some(self.world.prim(self.random)).filter(|&prim| prim != Prim::Bool)?;
        let variable = self.variable(|variable| variable.writable && variable.ty == Type::of(prim));
        let store = match variable.filter(|_| self.random.chance(50)) {
            Some(variable) => {
                self.emit(&variable.load());
                variable.store()
            }
            None => {
                let through = Place::indirect(Element::Prim(prim));
                self.address(Element::Prim(prim), Purpose::Touch);
                emit!(self, "dup; {}", through.load);
                through.store
            }
        };
        self.number(prim.widened());
        emit!(self, "{}; {store}", self.operator(prim));
        Some(())
    }

    /// A value that goes into the checksum, or one that is dropped and matters only for its effects.
    fn observation(&mut self, (): ()) -> Option<()> {
        let ty = match self.world.element(self.random) {
            Element::Prim(prim) => Type::of(prim.widened()),
            element => Type::Value(element),
        };
        self.value(ty);
        if self.random.chance(25) {
            self.emit("pop")
        } else {
            self.fold(ty)
        }
        Some(())
    }

    fn struct_operation(&mut self, (): ()) -> Option<()> {
        let element = Element::Struct(self.random.below(self.world.structs.len()));
        self.address(element, Purpose::Touch);
        if self.random.chance(35) {
            emit!(self, "initobj {element}");
        } else {
            self.address(element, Purpose::Touch);
            emit!(self, "cpobj {element}");
        }
        Some(())
    }

    /// One struct, copied by `dup` to several uses. None may disturb what the others see.
    fn spread_struct(&mut self, (): ()) -> Option<()> {
        let index = self.random.below(self.world.structs.len());
        let (element, ty) = (Element::Struct(index), Type::Value(Element::Struct(index)));
        self.value(ty);
        let (mut waiting, mut to_make) = (1, 1 + self.random.below(3));
        while waiting > 0 {
            while to_make > 0 && (waiting == 1 || self.random.chance(50)) {
                self.emit("dup");
                (waiting, to_make) = (waiting + 1, to_make - 1);
            }
            match self.random.below(6) {
                0 => self.pass_on(element),
                // Clearing one copy must leave the others whole.
                1 => {
                    let copy = self.saved(ty, |_| {});
                    emit!(self, "{}; initobj {ty}", copy.address());
                    emit!(self, "{}", copy.load());
                }
                _ => {}
            }
            match (self.random.below(4), self.variable(|variable| variable.ty == ty && variable.writable)) {
                (0 | 1, Some(variable)) => self.emit(&variable.store()),
                (0..=2, _) => {
                    let copy = self.saved(ty, |_| {});
                    let place = self.place(element, Purpose::Touch);
                    emit!(self, "{}; {}", copy.load(), place.store);
                }
                _ => self.fold(ty),
            }
            waiting -= 1;
        }
        Some(())
    }

    /// Writes something that runs only on a condition.
    pub fn sometimes(&mut self, write: impl FnOnce(&mut Self)) {
        let end = self.label();
        for _ in 0..*self.random.pick(&[1, 1, 1, 2]) {
            self.branch_sometimes(&end);
        }
        write(self);
        self.mark(&end);
    }

    fn conditional(&mut self, (): ()) -> Option<()> {
        let end = self.random.chance(50).then(|| self.label());
        self.sometimes(|body| {
            body.block();
            end.iter().for_each(|end| emit!(body, "br {end}"));
        });
        if let Some(end) = end {
            self.block();
            self.mark(&end);
        }
        Some(())
    }

    fn switch(&mut self, (): ()) -> Option<()> {
        let end = self.label();
        let cases: Vec<_> = (0..2 + self.random.below(3)).map(|_| self.label()).collect();
        let mut targets = cases.clone();
        for _ in 0..self.random.below(5) {
            let again = self.random.pick(&cases).clone();
            targets.insert(self.random.below(targets.len()), again);
        }
        self.number(Prim::I32);
        emit!(
            self,
            "{}; switch ({})",
            self.random.pick(&["ldc.i4.7; and", "ldc.i4.5; rem", "ldc.i4.3; and", ""]),
            targets.join(", ")
        );
        for case in cases {
            if self.random.chance(75) {
                emit!(self, "br {end}");
            }
            self.mark(&case);
            self.statement();
        }
        self.mark(&end);
        Some(())
    }

    /// `break`, `continue` or `return`, through any number of loops and regions.
    fn jump(&mut self, (): ()) -> Option<()> {
        let exit = self.any_of(self.exits[self.scope.first_exit..].to_vec())?;
        let leaves_method = exit.label == self.exits[0].label;
        if leaves_method && self.random.chance(60) {
            return None;
        }
        self.sometimes(|body| match body.scope.regions {
            0 if leaves_method && body.random.chance(50) => body.return_statement(),
            regions => emit!(body, "{} {}", if regions == exit.regions { "br" } else { "leave" }, exit.label),
        });
        Some(())
    }

    pub fn return_statement(&mut self) {
        if let Some(ty) = self.result {
            self.within(|scope| scope.depth_left = 2, |body| body.value(ty));
        }
        self.emit("ret");
    }
}
