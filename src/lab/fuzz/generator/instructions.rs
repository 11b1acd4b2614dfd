//! The instructions of `System.Runtime.Intrinsics.X86`, in a method of their own.
//!
//! Only .NET's library has their classes. Without it, or without the instructions, the method throws, and the
//! program goes on.

use super::body::{Body, Variable};
use super::types::{INT, LONG, Prim};
use super::vectors::LANES;
use super::world::World;
use crate::random::Random;

/// A line has a class, which may inherit the methods, then the widths in bytes, the lanes, a signature and names.
///
/// In a signature, `v` is a vector of that width and lane, `x` one of 128 bits, and a lane's letter one of that width
/// with other lanes; `n` is an `int32`, `?` a `bool` and `#` an immediate. In a name, `*` is the width in bits.
const METHODS: &str = include_str!("instructions.tsv");
/// In the order of [`LANES`].
const LETTERS: &str = "bBsSiIlLfd";
const INTRINSICS: &str = "[System.Runtime.Intrinsics]System.Runtime.Intrinsics";
/// Which of two NaNs these give is left open.
const ARITHMETIC: [&str; 4] = ["Add", "Subtract", "Multiply", "Dot"];

#[derive(Clone, Copy, PartialEq)]
struct Vector {
    bits: usize,
    lane: Prim,
}

#[derive(Clone, Copy, PartialEq)]
enum Operand {
    Vector(Vector),
    Number,
    Truth,
    Immediate,
}

struct Instruction {
    class: &'static str,
    name: String,
    result: Operand,
    parameters: Vec<Operand>,
}

/// The variables, which hold their bits as lanes of `int64`.
type Variables = Vec<(usize, Variable)>;

impl Vector {
    fn of(self, lane: impl std::fmt::Display) -> String {
        format!("valuetype {INTRINSICS}.Vector{}`1<{lane}>", self.bits)
    }

    fn cast(self, from: Prim, to: Prim) -> String {
        format!("call {} {INTRINSICS}.Vector{}::As<{from}, {to}>({})", self.of("!!1"), self.bits, self.of("!!0"))
    }
}

impl Operand {
    fn spelling(self) -> String {
        match self {
            Operand::Vector(vector) => vector.of(vector.lane),
            Operand::Number => "int32".into(),
            Operand::Truth => "bool".into(),
            Operand::Immediate => "uint8".into(),
        }
    }
}

impl Instruction {
    fn random(random: &mut Random) -> Instruction {
        let lines: Vec<&str> = METHODS.lines().collect();
        let fields: Vec<&str> = random.pick(&lines).split('\t').collect();
        let mut word_of = |field: &'static str| *random.pick(&field.split(' ').collect::<Vec<_>>());
        let (bits, name) = (8 * word_of(fields[1]).parse::<usize>().expect("a width"), word_of(fields[4]));
        let lane_of = |letter| LANES[LETTERS.find(letter).expect("a lane's letter")];
        let lane = lane_of(*random.pick(fields[2].as_bytes()) as char);
        let mut operands = fields[3].chars().filter(|&letter| letter != '=').map(|letter| match letter {
            'v' => Operand::Vector(Vector { bits, lane }),
            'x' => Operand::Vector(Vector { bits: 128, lane }),
            'n' => Operand::Number,
            '?' => Operand::Truth,
            '#' => Operand::Immediate,
            _ => Operand::Vector(Vector { bits, lane: lane_of(letter) }),
        });
        let (name, result) = (name.replace('*', &bits.to_string()), operands.next().expect("a result"));
        Instruction { class: fields[0], name, result, parameters: operands.collect() }
    }

    fn call(&self) -> String {
        let parameters: Vec<String> = self.parameters.iter().map(|it| it.spelling()).collect();
        format!(
            "call {} {INTRINSICS}.X86.{}::{}({})",
            self.result.spelling(),
            self.class,
            self.name,
            parameters.join(", ")
        )
    }
}

impl<'a> Body<'a> {
    pub fn method_of_instructions(world: &'a World, random: &'a mut Random, header: &str) -> String {
        let mut body = Self::new(world, random, None);
        let mut variables = Variables::new();
        // At times there are more than the registers hold.
        for index in 0..*body.random.pick(&[4, 8, 20]) {
            let vector = Vector { bits: 128 << (index % 2), lane: Prim::I64 };
            let variable = body.special(&vector.of(Prim::I64));
            body.fresh_vector(vector);
            body.emit(&variable.store());
            variables.push((vector.bits, variable));
        }
        for _ in 0..3 {
            let trips = *body.random.pick(&[1, 4, 30]);
            body.repeat(trips, |body| (0..4 + body.random.below(8)).for_each(|_| body.instruction_step(&variables)));
            variables.iter().for_each(|(bits, variable)| body.fold_words(*bits, variable));
        }
        body.emit("ret");
        body.finish(header)
    }

    /// From constants and the checksum.
    fn fresh_vector(&mut self, wanted: Vector) {
        let lane = *self.random.pick(&[Prim::I32, Prim::I64, Prim::F32, Prim::F64]);
        let (count, is_known) = (wanted.bits / 8 / lane.size(), self.random.chance(50));
        for _ in 0..count {
            if is_known || self.random.chance(50) {
                emit!(self, "{}", self.constant(lane));
            } else {
                emit!(
                    self,
                    "ldsfld int64 Prog::checksum; ldc.i4 {}; shr; conv.{}",
                    self.random.below(64),
                    lane.suffix()
                );
            }
        }
        let parameters = vec![lane.to_string(); count].join(", ");
        emit!(self, "call {} {INTRINSICS}.Vector{}::Create({parameters})", wanted.of(lane), wanted.bits);
        self.emit(&wanted.cast(lane, wanted.lane));
    }

    fn fold_words(&mut self, bits: usize, variable: &Variable) {
        let vector = Vector { bits, lane: Prim::I64 }.of("!!0");
        for index in 0..bits / 64 {
            emit!(self, "{}; ldc.i4 {index}", variable.load());
            emit!(self, "call !!0 {INTRINSICS}.Vector{bits}::GetElement<int64>({vector}, int32)");
            self.fold(LONG);
        }
    }

    fn vector_variable(&mut self, variables: &Variables, bits: usize) -> Variable {
        self.any_of(variables.iter().filter(|it| it.0 == bits)).expect("each width has a variable").1.clone()
    }

    fn instruction_step(&mut self, variables: &Variables) {
        let instruction = Instruction::random(self.random);
        let skipped = self.random.chance(15).then(|| self.label());
        skipped.iter().for_each(|end| emit!(self, "ldsfld int64 Prog::checksum; ldc.i8 4; and; brtrue {end}"));
        self.instruction(&instruction, variables, 1);
        if let Operand::Vector(vector) = instruction.result {
            let variable = self.vector_variable(variables, vector.bits);
            emit!(self, "{}; {}", vector.cast(vector.lane, Prim::I64), variable.store());
            if self.random.chance(40) {
                self.fold_words(vector.bits, &variable);
            }
        } else {
            self.fold(INT);
        }
        skipped.iter().for_each(|end| self.mark(end));
    }

    fn instruction(&mut self, instruction: &Instruction, variables: &Variables, depth: usize) {
        for &parameter in &instruction.parameters {
            match parameter {
                Operand::Vector(vector) => self.vector_operand(vector, variables, depth),
                Operand::Immediate if self.random.chance(90) => {
                    let limit = *self.random.pick(&[4, 32, 256]);
                    emit!(self, "ldc.i4 {}", self.random.below(limit));
                }
                _ => self.emit("ldsfld int64 Prog::checksum; conv.u1"),
            }
        }
        self.emit(&instruction.call());
        if let result @ Operand::Vector(vector) = instruction.result
            && vector.lane.is_float()
            && ARITHMETIC.iter().any(|part| instruction.name.contains(part))
        {
            let binary =
                |name: &str| Instruction { class: "Avx", name: name.into(), result, parameters: vec![result; 2] };
            emit!(self, "dup; dup; {}; {}", binary("CompareUnordered").call(), binary("Or").call());
        }
    }

    fn vector_operand(&mut self, wanted: Vector, variables: &Variables, depth: usize) {
        let inner = Instruction::random(self.random);
        match (self.random.below(10), inner.result) {
            (0..=3, Operand::Vector(made)) if depth > 0 && made.bits == wanted.bits => {
                self.instruction(&inner, variables, depth - 1);
                self.emit(&made.cast(made.lane, wanted.lane));
            }
            (4, _) => self.fresh_vector(wanted),
            (way, _) => {
                emit!(self, "{}", self.vector_variable(variables, wanted.bits).load());
                let ty = wanted.of(Prim::I64);
                match way {
                    5 => emit!(self, "call !!0 Prog::Hidden<{ty}>(!!0)"),
                    // The operand then comes from memory.
                    6 => emit!(self, "box {ty}; call !!0 Prog::Hidden<object>(!!0); unbox.any {ty}"),
                    _ => {}
                }
                self.emit(&wanted.cast(Prim::I64, wanted.lane));
            }
        }
    }
}
