//! The instructions on integers alone. Those that register code can say are spelled out, so that they fold.

use super::*;

impl Translator<'_> {
    pub(super) fn on_integers(&mut self, call: &Use, inputs: &[Input]) -> Result<Option<Value>> {
        let args: SmallVec<[Operand; 3]> = inputs.iter().map(|input| input.operand()).collect();
        if call.name == "StoreNonTemporal" {
            let access = self.code.kind(args[1]).access();
            let to = self.code.pointee(self.code.value(args[0]), 0, access.size())?;
            self.code.write(access, to, args[1]);
            return Ok(None);
        }
        let (code, a) = (&mut self.code, args[0]);
        let kind = if call.params[0].size() == 8 { Kind::I64 } else { Kind::I32 };
        let row = |short: Row, long: Row| (if kind == Kind::I64 { long } else { short }).at(16);
        let result = match (call.name, &args[1..]) {
            ("DivRem", &[high, divisor]) => return Ok(Some(self.divide_fully(call, kind, [a, high, divisor]))),
            ("PopCount", []) => code.unary(Unary::PopCount, kind, a),
            ("LeadingZeroCount", []) => code.unary(Unary::LeadingZeros, kind, a),
            ("TrailingZeroCount" | "BitScanForward", []) => code.unary(Unary::TrailingZeros, kind, a),
            ("BitScanReverse", []) => {
                let zeros = code.unary(Unary::LeadingZeros, kind, a);
                code.binary(Binary::Xor, kind, zeros, Operand::Const(kind, i64::from(8 * kind.size() - 1)))
            }
            ("AndNot", &[b]) => {
                let inverse = code.unary(Unary::Not, kind, a);
                code.binary(Binary::And, kind, inverse, b)
            }
            ("ExtractLowestSetBit", []) => {
                let negated = code.unary(Unary::Neg, kind, a);
                code.binary(Binary::And, kind, a, negated)
            }
            ("ResetLowestSetBit" | "GetMaskUpToLowestSetBit", []) => {
                let less = code.binary(Binary::Sub, kind, a, Operand::Const(kind, 1));
                code.binary(if call.name == "ResetLowestSetBit" { Binary::And } else { Binary::Xor }, kind, a, less)
            }
            ("MultiplyNoFlags", &[b, ref low @ ..]) => {
                if let &[low] = low {
                    let (product, to) = (code.binary(Binary::Mul, kind, a, b), code.value(low));
                    let to = code.pointee(to, 0, kind.size())?;
                    code.write(kind.access(), to, product);
                }
                code.binary(Binary::MulHighUn, kind, a, b)
            }
            ("BitFieldExtract", &[control]) => {
                let control = if kind == Kind::I64 { code.unary(Unary::ZeroExtend32, kind, control) } else { control };
                code.compute(row(Row::bextr, Row::bextr_64), &[control.into(), a.into()]).operand()
            }
            ("ZeroHighBits", &[index]) => {
                code.compute(row(Row::bzhi, Row::bzhi_64), &[index.into(), a.into()]).operand()
            }
            ("ParallelBitDeposit", _) => code.compute(row(Row::pdep, Row::pdep_64), inputs).operand(),
            ("ParallelBitExtract", _) => code.compute(row(Row::pext, Row::pext_64), inputs).operand(),
            ("Crc32", &[data]) => match call.params[1].size() {
                1 => code.compute(Row::crc32_8.at(16), inputs).operand(),
                2 => {
                    let so_far = code.compute(Row::crc32_8.at(16), inputs);
                    let high = code.binary(Binary::ShrUn, Kind::I32, data, Operand::int(8));
                    code.compute(Row::crc32_8.at(16), &[so_far, high.into()]).operand()
                }
                _ => code.compute(row(Row::crc32, Row::crc32_64), inputs).operand(),
            },
            _ => return Err(lacking(call)),
        };
        Ok(Some(self.code.value(result)))
    }

    /// The pair of the quotient and the remainder. The operands are the low word, the high word and the divisor.
    fn divide_fully(&mut self, call: &Use, kind: Kind, operands: [Operand; 3]) -> Value {
        let is_signed = call.params[0] != call.params[1];
        self.code.check(Test::new(Cond::Ne, operands[2], Operand::Const(kind, 0)), Fault::DivideByZero);
        let quotient = match (kind, is_signed) {
            (Kind::I32, _) => self.short_quotient(is_signed, operands),
            (_, true) => self.signed_quotient(operands),
            (_, false) => self.unsigned_quotient(operands),
        };
        let multiple = self.code.binary(Binary::Mul, kind, quotient, operands[2]);
        let remainder = self.code.binary(Binary::Sub, kind, operands[0], multiple);
        let pair = self.code.new_place(call.result);
        self.code.write(kind.access(), pair, quotient);
        self.code.write(kind.access(), pair.plus(kind.size()), remainder);
        Value::Struct(call.result, pair)
    }

    fn short_quotient(&mut self, is_signed: bool, [low, high, divisor]: [Operand; 3]) -> Operand {
        let code = &mut self.code;
        let (extend, divide) =
            if is_signed { (Unary::SignExtend32, Binary::Div) } else { (Unary::ZeroExtend32, Binary::DivUn) };
        let [low, high] = [low, high].map(|word| code.unary(Unary::ZeroExtend32, Kind::I64, word));
        let high = code.binary(Binary::Shl, Kind::I64, high, Operand::int(32));
        let (dividend, divisor) =
            (code.binary(Binary::Or, Kind::I64, high, low), code.unary(extend, Kind::I64, divisor));
        let whole = code.binary(divide, Kind::I64, dividend, divisor);
        let quotient = code.unary(Unary::Wrap, Kind::I32, whole);
        let kept = code.unary(extend, Kind::I64, quotient);
        code.check(Test::new(Cond::Eq, kept, whole), Fault::Overflow);
        quotient
    }

    fn unsigned_quotient(&mut self, operands @ [_, high, divisor]: [Operand; 3]) -> Operand {
        self.code.check(Test::new(Cond::LtUn, high, divisor), Fault::Overflow);
        self.code.compute(Row::div.at(16), &operands.map(Input::from)).operand()
    }

    /// By way of the magnitudes, since `idiv` tells of an overflow only by a fault.
    fn signed_quotient(&mut self, [low, high, divisor]: [Operand; 3]) -> Operand {
        let [sign, divisor_sign] = [high, divisor].map(|word| self.long(Binary::Shr, word, Operand::int(63)));
        let is_round = self.code.compare(Test::new(Cond::Eq, low, Operand::Const(Kind::I64, 0)));
        let is_round = self.code.unary(Unary::ZeroExtend32, Kind::I64, is_round);
        let (inverse, carry) = (self.long(Binary::Xor, high, sign), self.long(Binary::And, is_round, sign));
        let magnitudes =
            [self.with_sign(low, sign), self.long(Binary::Add, inverse, carry), self.with_sign(divisor, divisor_sign)];
        let (magnitude, sign) = (self.unsigned_quotient(magnitudes), self.long(Binary::Xor, sign, divisor_sign));
        let greatest = self.long(Binary::Sub, Operand::Const(Kind::I64, i64::MAX), sign);
        self.code.check(Test::new(Cond::LeUn, magnitude, greatest), Fault::Overflow);
        self.with_sign(magnitude, sign)
    }

    /// Negates the value if `sign` is all ones.
    fn with_sign(&mut self, value: Operand, sign: Operand) -> Operand {
        let flipped = self.long(Binary::Xor, value, sign);
        self.long(Binary::Sub, flipped, sign)
    }

    fn long(&mut self, op: Binary, left: Operand, right: Operand) -> Operand {
        self.code.binary(op, Kind::I64, left, right)
    }
}
