//! The portable vectors, as far as both core libraries have them: in variables that live across loops, calls and
//! handlers, in arrays, boxes and arguments, and lane by lane.

use super::body::{Body, Production, Variable};
use super::types::{Prim, Type, UNSAFE};

pub const LANES: [Prim; 10] = {
    use Prim::*;
    [I8, U8, I16, U16, I32, U32, I64, U64, F32, F64]
};
/// Each class, and the fewest bytes that it has.
const CLASSES: [(&str, usize); 3] = [
    ("[System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128", 16),
    ("[System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256", 32),
    ("[System.Numerics.Vectors]System.Numerics.Vector", 16),
];
const COMPARISONS: [&str; 5] = ["Equals", "LessThan", "GreaterThan", "LessThanOrEqual", "GreaterThanOrEqual"];

/// One type of vector, and the variables that hold it.
struct Vectors {
    class: &'static str,
    lane: Prim,
    /// The lanes that it has on any processor.
    count: usize,
    variables: Vec<Variable>,
}

impl Vectors {
    fn of(&self, lane: impl std::fmt::Display) -> String {
        format!("valuetype {}`1<{lane}>", self.class)
    }

    fn spelling(&self) -> String {
        self.of(self.lane)
    }

    /// A call of a generic method of the class. `@` in the signature stands for the vector.
    fn function(&self, result: &str, name: &str, parameters: &str) -> String {
        format!("call {result} {}::{name}<{}>({parameters})", self.class, self.lane).replace('@', &self.of("!!0"))
    }

    /// The same for a static method of the vector itself.
    fn operator(&self, result: &str, name: &str, parameters: &str) -> String {
        format!("call {result} {}::{name}({parameters})", self.spelling()).replace('@', &self.of("!0"))
    }

    fn cast(&self, from: Prim, to: Prim) -> String {
        format!("call {} {}::As<{from}, {to}>({})", self.of("!!1"), self.class, self.of("!!0"))
    }
}

impl<'a> Body<'a> {
    pub fn portable_vectors(&mut self, (): ()) -> Option<()> {
        let trips = *self.random.pick(&[1, 3, 12]);
        self.has_room_for(trips)?;
        let ((class, bytes), lane) = (*self.random.pick(&CLASSES), *self.random.pick(&LANES));
        let mut vectors = Vectors { class, lane, count: bytes / lane.size(), variables: Vec::new() };
        for _ in 0..2 + self.random.below(4) {
            let variable = self.special(&vectors.spelling());
            self.broadcast(&vectors);
            self.emit(&variable.store());
            for _ in 0..self.random.below(4) {
                self.set_lane(&vectors, &variable);
            }
            vectors.variables.push(variable);
        }
        self.repeat(trips, |body| (0..2 + body.random.below(4)).for_each(|_| body.vector_step(&vectors)));
        for variable in &vectors.variables {
            self.emit(&variable.load());
            self.observe(&vectors);
        }
        Some(())
    }

    fn vector_step(&mut self, vectors: &Vectors) {
        let variable = self.random.pick(&vectors.variables).clone();
        match self.random.below(10) {
            0 | 1 if self.statements_left > 0 => self.statement(),
            2 => self.set_lane(vectors, &variable),
            3 => {
                self.vector(vectors, 2);
                self.observe(vectors);
            }
            4 => self.sometimes(|body| {
                body.vector(vectors, 1);
                body.emit(&variable.store());
            }),
            _ => {
                self.vector(vectors, 2);
                self.emit(&variable.store());
            }
        }
    }

    fn broadcast(&mut self, vectors: &Vectors) {
        self.lane_value(vectors.lane);
        self.emit(&vectors.function("@", "Create", "!!0"));
    }

    fn lane_value(&mut self, lane: Prim) {
        if self.random.chance(40) {
            emit!(self, "{}", self.constant(lane.widened()));
        } else {
            self.shallow_value(Type::of(lane));
        }
    }

    fn set_lane(&mut self, vectors: &Vectors, variable: &Variable) {
        let (lane, index) = (vectors.lane, self.random.below(vectors.count));
        emit!(self, "{}; call !!1& {UNSAFE}::As<{}, {lane}>(!!0&)", variable.address(), vectors.spelling());
        emit!(self, "ldc.i4 {}; add", index * lane.size());
        self.lane_value(lane);
        emit!(self, "stobj {lane}");
    }

    /// Takes a vector from the stack into the checksum.
    fn observe(&mut self, vectors: &Vectors) {
        match self.random.below(5) {
            0 => emit!(
                self,
                "ldc.i4 {}; {}",
                self.random.below(vectors.count),
                vectors.function("!!0", "GetElement", "@, int32")
            ),
            1 => {
                self.vector(vectors, 0);
                let name = self.random.pick(&["EqualsAll", "EqualsAny"]);
                self.emit(&vectors.function("bool", name, "@, @"));
                return self.fold(Type::of(Prim::Bool));
            }
            2 => {
                self.vector(vectors, 0);
                self.emit(&vectors.function("!!0", "Dot", "@, @"));
            }
            _ => self.emit(&vectors.function("!!0", "Sum", "@")),
        }
        self.fold(Type::of(vectors.lane));
    }

    /// Pushes a vector, by an expression of at most this depth.
    fn vector(&mut self, vectors: &Vectors, depth: usize) {
        if depth == 0 {
            return match self.random.below(12) {
                0 => emit!(self, "{}", vectors.operator("@", ["get_Zero", "get_One"][self.random.below(2)], "")),
                1 => {
                    emit!(self, "{}; {}", self.constant(vectors.lane.widened()), vectors.function("@", "Create", "!!0"))
                }
                _ => emit!(self, "{}", self.random.pick(&vectors.variables).load()),
            };
        }
        let productions: [Production<'a, (&Vectors, usize)>; _] = [
            (8, Self::vector_arithmetic),
            (3, Self::vector_bits),
            (3, Self::vector_choice),
            (3, Self::vector_journey),
            (1, |body, (vectors, _)| Some(vectors).map(|vectors| body.broadcast(vectors))),
        ];
        let below = self.random.below(depth + 1).min(depth - 1);
        self.cost += self.scope.trips * 10;
        self.choose(&productions, (vectors, below));
    }

    fn vector_arithmetic(&mut self, (vectors, depth): (&Vectors, usize)) -> Option<()> {
        self.vector(vectors, depth);
        match self.random.below(8) {
            0 => self.emit(&vectors.operator("@", "op_UnaryNegation", "@")),
            1 => self.emit(&vectors.function("@", "Abs", "@")),
            2 | 3 => {
                self.vector(vectors, depth);
                emit!(self, "{}", vectors.function("@", ["Min", "Max"][self.random.below(2)], "@, @"));
            }
            _ => {
                let names = ["op_Addition", "op_Subtraction", "op_Multiply", "op_Division"];
                let name = self.random.pick(&names[..if vectors.lane.is_float() { 4 } else { 3 }]);
                self.vector(vectors, depth);
                self.emit(&vectors.operator("@", name, "@, @"));
            }
        }
        Some(())
    }

    /// Not for floats, whose NaNs would show their bits.
    fn vector_bits(&mut self, (vectors, depth): (&Vectors, usize)) -> Option<()> {
        let lane = Some(vectors.lane).filter(|lane| !lane.is_float())?;
        self.vector(vectors, depth);
        match self.random.below(4) {
            0 => self.emit(&vectors.operator("@", "op_OnesComplement", "@")),
            1 => {
                let other = Vectors { lane: *self.random.pick(&LANES[..8]), variables: Vec::new(), ..*vectors };
                let name = self.random.pick(&["op_Addition", "op_Multiply"]);
                emit!(self, "{}; dup; {}", vectors.cast(lane, other.lane), other.operator("@", name, "@, @"));
                self.emit(&vectors.cast(other.lane, lane));
            }
            _ => {
                self.vector(vectors, depth);
                let name = self.random.pick(&["op_BitwiseAnd", "op_BitwiseOr", "op_ExclusiveOr"]);
                self.emit(&vectors.operator("@", name, "@, @"));
            }
        }
        Some(())
    }

    fn vector_choice(&mut self, (vectors, depth): (&Vectors, usize)) -> Option<()> {
        self.vector(vectors, depth);
        self.vector(vectors, 0);
        let comparison = self.random.pick(&COMPARISONS);
        self.emit(&vectors.function("@", comparison, "@, @"));
        self.vector(vectors, depth);
        self.vector(vectors, 0);
        self.emit(&vectors.function("@", "ConditionalSelect", "@, @, @"));
        Some(())
    }

    /// The same vector, after a call, a box, an array or a choice between blocks.
    fn vector_journey(&mut self, (vectors, depth): (&Vectors, usize)) -> Option<()> {
        let (ty, way) = (vectors.spelling(), self.random.below(4));
        if way == 0 {
            self.emit("ldc.i4.2");
        }
        self.vector(vectors, depth);
        match way {
            0 => emit!(self, "call !!0[] Prog::Filled<{ty}>(int32, !!0); ldc.i4.1; ldelem {ty}"),
            1 => emit!(self, "call !!0 Prog::Hidden<{ty}>(!!0)"),
            2 => emit!(self, "box {ty}; call !!0 Prog::Hidden<object>(!!0); unbox.any {ty}"),
            _ => {
                self.vector(vectors, 0);
                emit!(self, "ldsfld int64 Prog::checksum; conv.i4; call !!0 Prog::Choose<{ty}>(!!0, !!0, int32)");
            }
        }
        Some(())
    }
}
