//! Loops that read one place on every trip, behind a test without which the read would be wild.

use super::body::{Body, Variable};
use super::types::{Element, INT, NODE, NODE_CLASSES, OBJECT, Prim, Type};

/// Enough for the test to go its rare way now and then, and for that way still to look hot.
const ROUNDS: usize = 12;
const TRIPS: usize = 25;

/// The instructions of a test, which end in a branch that still needs its target, and of the read that it protects.
struct Guarded {
    skip: String,
    read: String,
    element: Element,
}

impl Body<'_> {
    pub fn guarded_loop(&mut self, (): ()) -> Option<()> {
        self.has_room_for(TRIPS)?;
        let rounds = self.has_room_for(ROUNDS * TRIPS).map_or(1, |()| ROUNDS);
        self.repeat(rounds, Self::guarded_round);
        Some(())
    }

    fn guarded_round(&mut self) {
        let reads: Vec<_> = (0..1 + self.random.below(2)).map(|_| self.guarded_read()).collect();
        let sum = self.saved(Type::of(Prim::I64), |body| body.emit("ldc.i8 0"));
        self.repeat(TRIPS, |body| {
            for Guarded { skip, read, element } in &reads {
                let end = body.label();
                // Other tests, before or after, change which blocks the guard dominates.
                let place = body.random.below(8);
                if place == 0 {
                    body.branch_sometimes(&end);
                }
                emit!(body, "{skip} {end}");
                if place == 1 {
                    body.branch_sometimes(&end);
                }
                body.emit(read);
                match *element {
                    Element::Prim(prim) if !prim.is_float() => {
                        // A read that moves but has no use left is dropped, and so does no harm.
                        if body.random.chance(50) {
                            emit!(body, "brfalse {end}; {read}");
                        }
                        emit!(body, "conv.i8; {}; add; {}", sum.load(), sum.store());
                    }
                    element => body.fold(Type::Value(element)),
                }
                body.mark(&end);
            }
            if body.random.chance(25) {
                body.block();
            }
        });
        self.emit(&sum.load());
        self.fold(sum.ty);
    }

    fn guarded_read(&mut self) -> Guarded {
        let number = self.random.below(self.world.node_fields.len());
        let field = self.world.node_fields[number];
        let read_field = format!("ldfld {field} Node::f{number}");
        match self.random.below(6) {
            0 => {
                let node = self.safe_or(NODE, "ldnull", |body| body.value(NODE)).load();
                Guarded { skip: format!("{node}; brfalse"), read: format!("{node}; {read_field}"), element: field }
            }
            1 => {
                let class = self.random.pick(&NODE_CLASSES).name;
                let trap = *self.random.pick(&["ldnull", "ldc.i8 -1; box int64"]);
                let thing = self.safe_or(OBJECT, trap, |body| body.value(NODE)).load();
                let read = format!("{thing}; castclass {class}; {read_field}");
                Guarded { skip: format!("{thing}; isinst {class}; brfalse"), read, element: field }
            }
            2 => {
                let element = Element::Prim(self.world.prim(self.random));
                let boxed = |body: &mut Self| {
                    body.value(Type::Value(element));
                    emit!(body, "box {element}");
                };
                let thing = self.safe_or(OBJECT, "ldnull", boxed).load();
                let read = format!("{thing}; unbox.any {element}");
                Guarded { skip: format!("{thing}; isinst {element}; brfalse"), read, element }
            }
            3 => {
                let element = self.world.element(self.random);
                let array = self.saved(Type::Array(element), |body| body.value(Type::Array(element))).load();
                let index = self.safe_or(INT, "ldc.i4 0x7fffffff", |body| body.emit("ldc.i4.1")).load();
                let read = format!("{array}; {index}; {}", element.instruction("ldelem"));
                Guarded { skip: format!("{index}; {array}; ldlen; conv.i4; bge.un"), read, element }
            }
            4 => {
                let element = self.world.element(self.random);
                let ty = Type::Array(element);
                let array = self.safe_or(ty, "ldnull", |body| body.value(ty)).load();
                let read = format!("{array}; ldc.i4.1; {}", element.instruction("ldelem"));
                Guarded { skip: format!("{array}; brfalse"), read, element }
            }
            _ => {
                let dividend = self.saved(INT, |body| body.number(Prim::I32)).load();
                let divisor = self.safe_or(INT, "ldc.i4.0", |body| body.emit("ldc.i4.7")).load();
                let read = format!("{dividend}; {divisor}; {}", self.random.pick(&["div", "rem.un"]));
                Guarded { skip: format!("{divisor}; brfalse"), read, element: Element::Prim(Prim::I32) }
            }
        }
    }

    /// A variable that holds one of the two in a single round, or in about half of them.
    fn safe_or(&mut self, ty: Type, trap: &str, safe: impl FnOnce(&mut Self)) -> Variable {
        let (variable, end) = (self.saved(ty, |body| body.emit(trap)), self.label());
        let (round, _) = self.counters.last().expect("a round has a counter");
        let selector = match self.random.chance(70) {
            true => format!("{}; ldc.i4 {}; sub", round.load(), self.random.below(ROUNDS)),
            false => "ldsfld int64 Prog::checksum; conv.i4; ldc.i4.1; and".into(),
        };
        emit!(self, "{selector}; {} {end}", self.random.pick(&["brtrue", "brfalse"]));
        safe(self);
        self.emit(&variable.store());
        self.mark(&end);
        variable
    }
}
