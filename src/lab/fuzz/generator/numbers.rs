//! Expressions that leave a number on the stack, and conditions.

use super::body::{Body, Production};
use super::places::{Place, Purpose};
use super::types::{Element, LONGEST_ARRAY, OBJECT, Prim, Type};

const MATH: &str = "[System.Runtime]System.Math";
const MATH_F: &str = "[System.Runtime]System.MathF";
const EDGES: [i64; 14] = [
    0x7f,
    0x80,
    0xff,
    0x100,
    0x7fff,
    0x8000,
    0xffff,
    0x1_0000,
    0x7fff_ffff,
    0x8000_0000,
    0xffff_ffff,
    1 << 32,
    i64::MAX,
    i64::MIN,
];
/// Those that division by multiplication treats in different ways.
const DIVISORS: [i64; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 14, 19, 100, 641, 1 << 16, 1_000_000_007, 0x7fff_ffff];
const REALS: [f64; 14] = [
    0.0,
    -0.0,
    1.0,
    -1.0,
    0.5,
    2.0,
    0.1,
    3.0,
    2_147_483_648.0,
    -2_147_483_649.0,
    1.9e19,
    1e-40,
    f64::INFINITY,
    f64::NAN,
];

/// The instructions that push an integer of a stack type.
pub fn integer(ty: Prim, number: i64) -> String {
    match ty {
        Prim::I64 => format!("ldc.i8 {number:#x}"),
        Prim::Native => format!("ldc.i8 {number:#x}; conv.i"),
        _ => format!("ldc.i4 {}", number as i32),
    }
}

impl Body<'_> {
    /// A value for a location of this type. One that is too wide is at times left for the store to cut down.
    pub fn prim_value(&mut self, prim: Prim) {
        if prim == Prim::Bool {
            self.comparison(Prim::I32);
            return;
        }
        self.number(prim.widened());
        if prim.size() < 4 && self.random.chance(50) {
            emit!(self, "conv.{}", prim.suffix());
        }
    }

    /// A number of one of the stack's types.
    pub fn number(&mut self, ty: Prim) {
        let (start, labels) = (self.text.len(), self.labels);
        let common = |body: &mut Self, ty| body.any_expression(Type::of(ty));
        if ty.is_float() {
            let productions: [Production<Prim, _>; _] = [
                (30, Self::real_arithmetic),
                (6, Self::real_function),
                (12, Self::conversion),
                (20, Self::loaded_number),
                (5, Self::repeated_expression),
                (16, common),
            ];
            self.operand(&productions, Self::simple_number, ty);
        } else {
            let productions: [Production<Prim, _>; _] = [
                (30, Self::arithmetic),
                (8, Self::shift),
                (8, Self::division),
                (4, Self::integer_function),
                (2, Self::rotation),
                (12, Self::conversion),
                (5, Self::comparison),
                (26, Self::loaded_number),
                (6, Self::repeated_expression),
                (5, Self::number_from_object),
                (6, Self::step_call),
                (1, Self::bits_of_a_nan),
                (2, Self::number_from_address),
                (16, common),
            ];
            self.operand(&productions, Self::simple_number, ty);
        }
        let code = &self.text[start..];
        if self.labels == labels && self.scope.risk == 0 && !code.contains("call") && (40..400).contains(&code.len()) {
            self.expressions.push((ty, code.lines().map(str::trim).collect::<Vec<_>>().join("; ")));
        }
    }

    fn simple_number(&mut self, ty: Prim) {
        let fits = |found: Type| matches!(found, Type::Value(Element::Prim(prim)) if prim.widened() == ty);
        let counters: Vec<_> =
            self.counters.iter().filter(|(counter, _)| fits(counter.ty)).map(|(counter, _)| counter.load()).collect();
        let statics = self.world.statics.iter().filter(|found| fits(found.ty));
        let code = match self.random.below(10) {
            0 | 1 => None,
            2 => self.any_of(statics).map(|found| format!("ldsfld {}", found.field)),
            3 | 4 if !counters.is_empty() => self.any_of(counters),
            _ => self.variable(|variable| fits(variable.ty)).map(|variable| variable.load()),
        };
        let code = code.unwrap_or_else(|| self.constant(ty));
        self.emit(&code);
    }

    pub fn constant(&mut self, ty: Prim) -> String {
        if ty.is_float() {
            let real = if self.random.chance(40) {
                *self.random.pick(&REALS)
            } else {
                self.random.below(2000) as f64 / 8.0 - 100.0
            };
            let bytes =
                if ty == Prim::F32 { (real as f32).to_le_bytes().to_vec() } else { real.to_le_bytes().to_vec() };
            let bytes: Vec<_> = bytes.iter().map(|byte| format!("{byte:02X}")).collect();
            return format!("ldc.{} ({})", ty.suffix(), bytes.join(" "));
        }
        let number = match self.random.below(10) {
            0..=3 => self.random.below(6) as i64 - 1,
            4 | 5 => self.random.below(200) as i64 - 50,
            6 => 1 << self.random.below(8 * ty.size()),
            7 | 8 => self.random.pick(&EDGES).wrapping_mul(*self.random.pick(&[1, 1, -1])),
            _ => self.random.next_u64().cast_signed(),
        };
        integer(ty, number)
    }

    fn operands(&mut self, ty: Prim) {
        self.number(ty);
        if self.random.chance(6) { self.emit("dup") } else { self.number(ty) }
    }

    pub fn operator(&mut self, ty: Prim) -> &'static str {
        let operators: &[&str] = match (ty.is_float(), self.dares()) {
            (true, _) => &["add", "add", "sub", "mul", "div"],
            (false, true) => &["add.ovf", "add.ovf.un", "sub.ovf", "sub.ovf.un", "mul.ovf", "mul.ovf.un"],
            (false, false) => &["add", "add", "add", "sub", "sub", "mul", "and", "or", "xor", "xor"],
        };
        self.random.pick::<&str>(operators)
    }

    fn arithmetic(&mut self, ty: Prim) -> Option<()> {
        self.operands(ty);
        emit!(self, "{}; {}", self.operator(ty), self.random.pick(&["", "", "", "", "", "", "", "", "neg", "not"]));
        Some(())
    }

    fn real_arithmetic(&mut self, ty: Prim) -> Option<()> {
        self.operands(ty);
        let operator = if self.random.chance(4) { "rem" } else { self.operator(ty) };
        emit!(self, "{operator}; {}", if self.random.chance(10) { "neg" } else { "" });
        Some(())
    }

    fn shift(&mut self, ty: Prim) -> Option<()> {
        self.number(ty);
        let bits = 8 * ty.size();
        if self.random.chance(60) {
            emit!(self, "ldc.i4 {}", self.random.below(bits));
        } else {
            self.number(Prim::I32);
            emit!(self, "ldc.i4 {}; and", self.random.pick(&[bits - 1, bits - 1, 7]));
        }
        emit!(self, "{}", self.random.pick(&["shl", "shr", "shr.un"]));
        Some(())
    }

    fn rotation(&mut self, ty: Prim) -> Option<()> {
        let (saved, left) = (self.temporary(Type::of(ty)), 1 + self.random.below(8 * ty.size() - 1));
        // Only some of these make a rotation.
        let (shift, join) = (*self.random.pick(&["shr.un", "shr.un", "shr"]), *self.random.pick(&["or", "or", "xor"]));
        self.number(ty);
        emit!(
            self,
            "dup; {}; ldc.i4 {left}; shl; {}; ldc.i4 {}; {shift}; {join}",
            saved.store(),
            saved.load(),
            8 * ty.size() - left
        );
        Some(())
    }

    fn division(&mut self, ty: Prim) -> Option<()> {
        self.number(ty);
        if self.dares() {
            self.number(ty);
        } else if self.random.chance(70) {
            let divisor = match self.random.below(8) {
                0 => self.random.next_u64().cast_signed() & !1 | 2,
                1 => -self.random.pick(&DIVISORS[1..]),
                2 => -1 << (1 + self.random.below(8 * ty.size() - 1)),
                _ => *self.random.pick(&DIVISORS),
            };
            self.emit(&integer(ty, divisor));
        } else {
            // Neither 0 nor -1.
            self.number(ty);
            emit!(self, "{}; and; {}; or", integer(ty, !2), integer(ty, 1));
        }
        emit!(self, "{}", self.random.pick(&["div", "div.un", "rem", "rem.un"]));
        Some(())
    }

    fn integer_function(&mut self, ty: Prim) -> Option<()> {
        if ty == Prim::I32 && self.random.chance(40) {
            let (operand, name) = (
                *self.random.pick(&[Prim::U32, Prim::U64]),
                *self.random.pick(&["PopCount", "LeadingZeroCount", "TrailingZeroCount"]),
            );
            self.number(operand.widened());
            emit!(self, "call int32 [System.Runtime]System.Numerics.BitOperations::{name}({operand})");
            return Some(());
        }
        let ty = self.any_of(
            Prim::ALL.into_iter().filter(|prim| prim.widened() == ty && prim.size() >= 4 && ty != Prim::Native),
        )?;
        self.operands(ty.widened());
        emit!(self, "call {ty} {MATH}::{}({ty}, {ty})", self.random.pick(&["Min", "Max"]));
        Some(())
    }

    fn real_function(&mut self, ty: Prim) -> Option<()> {
        let class = if ty == Prim::F32 { MATH_F } else { MATH };
        if self.random.chance(30) {
            self.operands(ty);
            emit!(self, "call {ty} {class}::{}({ty}, {ty})", self.random.pick(&["Min", "Max"]));
        } else {
            self.number(ty);
            emit!(self, "call {ty} {class}::{}({ty})", self.random.pick(&["Abs", "Sqrt", "Floor", "Ceiling", "Round"]));
        }
        if self.dares() {
            self.emit("ckfinite");
        }
        Some(())
    }

    /// A NaN with a payload, taken through the operations that must keep it: arithmetic is not among them.
    fn bits_of_a_nan(&mut self, ty: Prim) -> Option<()> {
        let (real, quiet, class, whole, named) = match ty {
            Prim::I32 => (Prim::F32, 0x7fc << 20, MATH_F, "Int32", "Single"),
            Prim::I64 => (Prim::F64, 0x7ff8 << 48, MATH, "Int64", "Double"),
            _ => return None,
        };
        let converter = "[System.Runtime]System.BitConverter";
        self.number(ty);
        emit!(self, "{}; or; call {real} {converter}::{whole}BitsTo{named}({ty})", integer(ty, quiet));
        for _ in 0..1 + self.random.below(3) {
            match self.random.below(6) {
                0 => self.emit("neg"),
                1 => emit!(self, "call {real} {class}::Abs({real})"),
                2 => emit!(self, "{}; call {real} {class}::CopySign({real}, {real})", self.constant(real)),
                3 if self.world.prims.contains(&real) => {
                    let (nan, through) = (self.saved(Type::of(real), |_| {}), Place::indirect(Element::Prim(real)));
                    self.address(Element::Prim(real), Purpose::Touch);
                    emit!(self, "dup; {}; {}; {}", nan.load(), through.store, through.load);
                }
                _ => self.pass_on(Element::Prim(real)),
            }
        }
        emit!(self, "call {ty} {converter}::{named}To{whole}Bits({real})");
        Some(())
    }

    fn any_stack_type(&mut self) -> Prim {
        self.world.prim(self.random).widened()
    }

    fn conversion(&mut self, ty: Prim) -> Option<()> {
        let source = self.any_stack_type();
        self.number(source);
        let targets: &[&str] = match ty {
            // What a float becomes in a small type differs between versions of .NET.
            Prim::I32 if source.is_float() => &["i4", "u4"],
            Prim::I32 => &["i1", "u1", "i2", "u2", "i4", "u4"],
            Prim::I64 => &["i8", "u8"],
            Prim::Native => &["i", "u"],
            Prim::F64 if !source.is_float() => &["r8", "r8", "r.un; conv.r8"],
            _ => &[ty.suffix()],
        };
        let target = *self.random.pick(targets);
        if !ty.is_float() && self.dares() {
            emit!(self, "conv.ovf.{target}{}", if !source.is_float() && self.random.chance(40) { ".un" } else { "" });
        } else {
            emit!(self, "conv.{target}");
        }
        Some(())
    }

    fn comparison(&mut self, ty: Prim) -> Option<()> {
        let compared = self.any_stack_type();
        self.operands(compared);
        let negation = if self.random.chance(30) { "ldc.i4.0; ceq" } else { "" };
        emit!(self, "{}; {negation}", self.random.pick(&["ceq", "cgt", "cgt.un", "clt", "clt.un"]));
        if ty != Prim::I32 {
            emit!(self, "conv.{}", ty.suffix());
        }
        Some(())
    }

    fn loaded_number(&mut self, ty: Prim) -> Option<()> {
        let prim = self.any_of(self.world.prims.iter().copied().filter(|prim| prim.widened() == ty))?;
        self.load(Element::Prim(prim))
    }

    fn repeated_expression(&mut self, ty: Prim) -> Option<()> {
        let recent: Vec<_> = self
            .expressions
            .iter()
            .rev()
            .filter(|(found, _)| *found == ty)
            .take(4)
            .map(|(_, code)| code.clone())
            .collect();
        let code = self.any_of(recent)?;
        self.emit(&code);
        Some(())
    }

    /// Goes to `target` on some condition, and otherwise falls through.
    pub fn branch_sometimes(&mut self, target: &str) {
        let ty = self.any_stack_type();
        match self.random.below(12) {
            0 => {
                self.value(OBJECT);
                emit!(self, "{} {target}", self.random.pick(&["brtrue", "brfalse"]));
            }
            1..=3 => {
                self.number(Prim::I32);
                emit!(
                    self,
                    "ldc.i4 {}; and; {} {target}",
                    self.random.pick(&[1, 3, 8, 15]),
                    self.random.pick(&["brtrue", "brfalse"])
                );
            }
            kind => {
                self.number(ty);
                if kind < 7 && !ty.is_float() {
                    emit!(self, "{}", integer(ty, self.random.below(LONGEST_ARRAY / 4) as i64));
                } else {
                    self.number(ty);
                }
                let branches = ["beq", "bne.un", "blt", "ble", "bgt", "bge", "blt.un", "ble.un", "bgt.un", "bge.un"];
                emit!(self, "{} {target}", self.random.pick(&branches));
            }
        }
    }
}
