//! Loops: the shapes that optimizers look for, near misses of those, and some that no C# compiler emits.

use super::body::{Body, Exit, Variable};
use super::numbers::integer;
use super::places::Place;
use super::types::{Element, INT, LONGEST_ARRAY, Prim, Type};

/// About the most times that any statement runs in one call.
const MOST_TRIPS: usize = 300;

/// `for (counter = start; counter TEST limit; counter += step)`.
struct Counting {
    counter: Variable,
    /// The array that the counter indexes.
    array: Option<Variable>,
    start: String,
    /// The branch that stays in the loop.
    test: &'static str,
    limit: String,
    step: String,
    trips: usize,
}

fn opposite(test: &str) -> &'static str {
    let pairs = [("blt", "bge"), ("ble", "bgt"), ("blt.un", "bge.un"), ("bne.un", "beq")];
    let found =
        pairs.iter().find_map(|&(one, other)| if test == one { Some(other) } else { (test == other).then_some(one) });
    found.expect("loops use only these tests")
}

fn length_of(array: &Variable) -> String {
    format!("{}; ldlen; conv.i4", array.load())
}

impl Body<'_> {
    pub fn has_room_for(&self, trips: usize) -> Option<()> {
        (self.scope.trips * trips <= MOST_TRIPS).then_some(())
    }

    fn write_loop(&mut self, counting: Counting, write: impl FnOnce(&mut Self)) {
        let Counting { counter, array, start, test, limit, step, trips } = counting;
        let [top, next, bottom, end] = [(); 4].map(|()| self.label());
        let compare = format!("{}; {limit}", counter.load());
        let (stay, leave) = (format!("{compare}; {test} {top}"), format!("{compare}; {} {end}", opposite(test)));
        emit!(self, "{start}; {}", counter.store());
        // Code that only a backward branch reaches must start with an empty stack, which rules out the first shape.
        let (entry, head, tail) = match self.random.below(4).max(if self.scope.stack_in_use { 2 } else { 0 }) {
            0 | 1 => (format!("br {bottom}"), String::new(), stay),
            2 => (leave, String::new(), stay),
            _ => (String::new(), leave, format!("br {top}")),
        };
        self.emit(&entry);
        self.mark(&top);
        self.emit(&head);
        let (exits, regions) = (self.exits.len(), self.scope.regions);
        self.exits.extend([&next, &end].map(|label| Exit { label: label.clone(), regions }));
        self.counters.push((counter.clone(), array));
        self.within(|scope| scope.trips *= trips.max(1), write);
        self.counters.pop();
        self.exits.truncate(exits);
        self.mark(&next);
        emit!(self, "{}; {step}; add; {}", counter.load(), counter.store());
        self.mark(&bottom);
        self.emit(&tail);
        self.mark(&end);
    }

    fn counting_up(&mut self, limit: String, trips: usize) -> Counting {
        let (start, step) = ("ldc.i4.0".into(), "ldc.i4.1".into());
        Counting { counter: self.temporary(INT), array: None, start, test: "blt", limit, step, trips }
    }

    pub fn repeat(&mut self, trips: usize, write: impl FnOnce(&mut Self)) {
        self.repeat_up_to(format!("ldc.i4 {trips}"), trips, write);
    }

    /// `limit` pushes a number that is at most `trips`.
    pub fn repeat_up_to(&mut self, limit: String, trips: usize, write: impl FnOnce(&mut Self)) {
        let counting = self.counting_up(limit, trips);
        self.write_loop(counting, write);
    }

    pub fn counted_loop(&mut self, (): ()) -> Option<()> {
        let trips = *self.random.pick(&[0, 1, 2, 3, 4, 5, 8, 9, 17, 40]);
        self.has_room_for(trips.max(8))?;
        if self.random.chance(30) {
            let limit = self.temporary(INT);
            self.number(Prim::I32);
            emit!(self, "{}; {}", self.random.pick(&["ldc.i4.7; and", "ldc.i4 9; rem"]), limit.store());
            self.repeat_up_to(limit.load(), 8, Self::block);
            return Some(());
        }
        let ty = *self.random.pick(&[Prim::I32, Prim::I32, Prim::I32, Prim::I64]);
        let step = *self.random.pick(&[1, 1, 1, 2, 3, -1, -1, -4]);
        let distance = step * trips as i64;
        // The counter may end on the last number of its type.
        let edge = i64::from(if step > 0 { i32::MAX } else { i32::MIN });
        let start = *self.random.pick(&[0, 0, 1, -3, -distance, edge - distance]);
        let (test, limit) = match (self.random.below(3), step > 0) {
            (0, _) => ("bne.un", start + distance),
            (1, upward) => (if upward { "ble" } else { "bge" }, start + distance - step),
            (_, upward) => (if upward { "blt" } else { "bgt" }, start + distance),
        };
        let [start, limit, step] = [start, limit, step].map(|number| integer(ty, number));
        let counter = self.temporary(Type::of(ty));
        self.write_loop(Counting { counter, array: None, start, test, limit, step, trips }, Self::block);
        Some(())
    }

    fn array_variable(&mut self, element: Element) -> Variable {
        let ty = Type::Array(element);
        self.variable(|variable| variable.ty == ty)
            .filter(|_| self.random.chance(70))
            .unwrap_or_else(|| self.saved(ty, |body| body.value(ty)))
    }

    /// Counts over an array's indices, or if `strays`, probably past them.
    fn counting_over(&mut self, array: &Variable, strays: bool) -> Counting {
        let mut length = length_of(array);
        if self.random.chance(25) {
            let saved = self.temporary(INT);
            emit!(self, "{length}; {}", saved.store());
            length = saved.load();
        }
        let mut counting =
            Counting { array: Some(array.clone()), ..self.counting_up(length.clone(), LONGEST_ARRAY / 3) };
        let Counting { start, test, limit, step, .. } = &mut counting;
        let downward = self.random.chance(25);
        match (downward, self.random.below(6)) {
            (true, _) => {
                (*start, *test, *limit, *step) =
                    (format!("{length}; ldc.i4.1; sub"), "bge", "ldc.i4.0".into(), "ldc.i4.m1".into())
            }
            (_, 0) => *test = "blt.un",
            (_, 1) => *step = format!("ldc.i4 {}", 2 + self.random.below(2)),
            (_, 2) => (*test, *limit) = ("ble", format!("{length}; ldc.i4.1; sub")),
            _ => {}
        }
        match (downward, self.random.below(6)) {
            _ if !strays => {}
            (true, 0..=2) => *start = length,
            (true, _) => *limit = "ldc.i4.m1".into(),
            (false, 0) => *start = "ldc.i4.m1".into(),
            (false, 1) => (*test, *limit) = ("ble", length),
            (false, 2) => *limit = format!("{length}; ldc.i4.1; add"),
            (false, 3) => *limit = format!("ldc.i4 {}", self.random.below(LONGEST_ARRAY / 2)),
            // The counter wraps around, and then the first access throws.
            (false, 4) => (*start, *step) = ("ldc.i4.1".into(), format!("ldc.i4 {}", i32::MAX)),
            (false, _) => *start = "ldsfld int32 Prog::s0; ldc.i4.3; rem".into(),
        }
        counting
    }

    /// Runs `write`, telling it at times that what it throws will be caught.
    fn perhaps_straying(&mut self, write: impl FnOnce(&mut Self, bool)) {
        if self.may_enter_try() && self.random.chance(40) {
            self.catching_all(|body| write(body, true));
        } else {
            write(self, false);
        }
    }

    pub fn array_loop(&mut self, (): ()) -> Option<()> {
        self.has_room_for(LONGEST_ARRAY / 3)?;
        let element = self.world.element(self.random);
        self.perhaps_straying(|body, strays| {
            let array = body.array_variable(element);
            let by_offset = strays && body.random.chance(30);
            let counting = body.counting_over(&array, strays && !by_offset);
            let operands = format!(
                "{}; {}; {}",
                array.load(),
                counting.counter.load(),
                if by_offset { body.offset() } else { "" }
            );
            body.write_loop(counting, |body| {
                let place = Place::element(element);
                body.emit(&operands);
                if body.random.chance(50) {
                    body.value(Type::Value(element));
                    body.emit(&place.store);
                } else {
                    body.emit(&place.load);
                    body.fold(Type::Value(element));
                }
                if body.random.chance(70) {
                    body.block();
                }
            });
        });
        Some(())
    }

    /// A map or a reduction over arrays that may be one and the same, with nothing else in the loop.
    pub fn vector_loop(&mut self, (): ()) -> Option<()> {
        self.has_room_for(LONGEST_ARRAY / 3)?;
        let prim = Some(self.world.prim(self.random)).filter(|&prim| prim != Prim::Bool)?;
        self.perhaps_straying(|body, strays| {
            let arrays = [(); 3].map(|()| body.array_variable(Element::Prim(prim)));
            let [invariant, total] =
                [prim.widened(), if prim.is_float() || body.random.chance(70) { prim.widened() } else { Prim::I64 }];
            let [saved, sum] = [invariant, total].map(|ty| body.saved(Type::of(ty), |body| body.number(ty)));
            let counting = if strays { body.counting_over(&arrays[0], false) } else { body.counting_over_all(&arrays) };
            let lanes = Lanes { prim, arrays, index: counting.counter.load(), invariant: saved.load() };
            body.write_loop(counting, |body| {
                for _ in 0..*body.random.pick(&[1, 1, 1, 2]) {
                    if body.random.chance(60) { body.store_lane(&lanes) } else { body.reduce_lane(&lanes, &sum, total) }
                }
            });
            body.emit(&sum.load());
            body.fold(sum.ty);
            body.emit(&lanes.arrays[0].load());
            body.fold(lanes.arrays[0].ty);
        });
        Some(())
    }

    /// Counts over the indices that all the arrays have, but for the last.
    fn counting_over_all(&mut self, arrays: &[Variable; 3]) -> Counting {
        let limit = self.temporary(INT);
        let least = "call int32 [System.Runtime]System.Math::Min(int32, int32)";
        emit!(
            self,
            "{}; {least}; {least}; ldc.i4.1; sub; {}",
            arrays.each_ref().map(length_of).join("; "),
            limit.store()
        );
        Counting {
            start: format!("ldc.i4 {}", self.random.pick(&[0, 0, 0, 1, 3])),
            ..self.counting_up(limit.load(), LONGEST_ARRAY / 3)
        }
    }

    fn lane_operands(&mut self, lanes: &Lanes, array: usize) {
        emit!(
            self,
            "{}; {}; {}",
            lanes.arrays[array].load(),
            lanes.index,
            if self.random.chance(12) { "ldc.i4.1; add" } else { "" }
        );
    }

    fn lane(&mut self, lanes: &Lanes, depth: usize) {
        let ty = lanes.prim.widened();
        match self.random.below(if depth == 0 { 8 } else { 20 }) {
            0 => self.emit(&lanes.invariant),
            1 => emit!(self, "{}", self.constant(ty)),
            2 => emit!(self, "{}; conv.{}", lanes.index, ty.suffix()),
            3..=9 => {
                let array = self.random.below(lanes.arrays.len());
                self.lane_operands(lanes, array);
                self.emit(&Element::Prim(lanes.prim).instruction("ldelem"));
            }
            10 | 11 if !ty.is_float() => {
                self.lane(lanes, depth - 1);
                emit!(
                    self,
                    "ldc.i4 {}; {}",
                    self.random.below(8 * ty.size()),
                    self.random.pick(&["shl", "shr", "shr.un"])
                );
            }
            _ => {
                self.lane(lanes, depth - 1);
                self.lane(lanes, depth - 1);
                self.combine_lanes(ty);
            }
        }
    }

    fn combine_lanes(&mut self, ty: Prim) {
        if ty != Prim::Native && self.random.chance(15) {
            emit!(self, "call {ty} [System.Runtime]System.Math::{}({ty}, {ty})", self.random.pick(&["Min", "Max"]));
        } else {
            emit!(self, "{}", self.within(|scope| scope.risk = 0, |body| body.operator(ty)));
        }
    }

    fn store_lane(&mut self, lanes: &Lanes) {
        self.lane_operands(lanes, 0);
        self.lane(lanes, 2);
        if lanes.prim.size() < 4 {
            emit!(self, "conv.{}", lanes.prim.suffix());
        }
        self.emit(&Element::Prim(lanes.prim).instruction("stelem"));
    }

    fn reduce_lane(&mut self, lanes: &Lanes, sum: &Variable, total: Prim) {
        self.emit(&sum.load());
        self.lane(lanes, 1);
        if total != lanes.prim.widened() {
            emit!(self, "{}", self.random.pick(&["conv.i8", "conv.u8"]));
        }
        self.combine_lanes(total);
        self.emit(&sum.store());
    }

    /// Gives a loop a few trips' worth of fuel. Returns the test that burns one and branches while some is left.
    fn fuel(&mut self, trips: usize) -> String {
        let fuel = self.temporary(INT);
        emit!(self, "ldc.i4 {trips}; {}", fuel.store());
        format!("{}; ldc.i4.1; sub; dup; {}; ldc.i4.0; bgt", fuel.load(), fuel.store())
    }

    /// A cycle with several ways in.
    pub fn irreducible_loop(&mut self, (): ()) -> Option<()> {
        let trips = 2 + self.random.below(7);
        self.has_room_for(trips)?;
        let again = self.fuel(trips);
        let parts: Vec<_> = (0..2 + self.random.below(2)).map(|_| self.label()).collect();
        for part in &parts[1..] {
            self.branch_sometimes(part);
        }
        self.within(
            |scope| scope.trips *= trips,
            |body| {
                for (index, part) in parts.iter().enumerate() {
                    body.mark(part);
                    body.statement();
                    if index > 0 {
                        body.sometimes(|body| emit!(body, "{again} {}", body.random.pick(&parts[..=index])));
                    }
                }
            },
        );
        emit!(self, "{again} {}", parts[0]);
        Some(())
    }

    /// A loop whose back edge carries values on the stack: one that changes, above one that waits.
    pub fn loop_above_the_stack(&mut self, (): ()) -> Option<()> {
        let trips = 2 + self.random.below(7);
        self.has_room_for(trips)?;
        let again = self.fuel(trips);
        let (top, carried) = (self.label(), self.world.prim(self.random).widened());
        let waiting = match self.world.any_type(self.random) {
            Type::Value(Element::Prim(prim)) => Type::of(prim.widened()),
            ty => ty,
        };
        self.value(waiting);
        self.number(carried);
        self.mark(&top);
        self.within(
            |scope| scope.trips *= trips,
            |body| {
                body.above_the_stack(Self::block);
                body.number(carried);
                emit!(body, "{}; {again} {top}", body.operator(carried));
            },
        );
        self.fold(Type::of(carried));
        self.fold(waiting);
        Some(())
    }
}

/// What the body of a vector loop is made from.
struct Lanes {
    prim: Prim,
    /// The first is the one that is written.
    arrays: [Variable; 3],
    index: String,
    invariant: String,
}
