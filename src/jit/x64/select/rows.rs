//! The rows of the table of instructions, by their forms.

use regalloc2::RegClass::{Float, Int};
use regalloc2::{Operand, PReg, VReg};

use super::builder::Source;
use super::{Selector, class};
use crate::isa::{Form, Operation, Row};
use crate::jit::ir::{Address, Cond, Op, Test, Value};
use crate::jit::x64::constants;
use crate::jit::x64::encoding::{Encoding, Memory, Rm};
use crate::jit::x64::instructions::{Condition, Inst};
use crate::jit::x64::registers::{RAX, RDI, RDX, int};

/// From the opcode of `vfmadd132ps` and its like to that of the form that overwrites the addend.
const TO_FORM_231: u8 = 0x20;

impl Selector<'_> {
    /// Gives the result, if the row has one.
    pub(super) fn row(&mut self, inst: Value, operation: Operation, args: &[Value]) -> Option<VReg> {
        if let Some(whole) = self.func.viewed(inst) {
            return Some(self.register(whole));
        }
        let last = args.last().filter(|_| operation.has_immediate());
        let immediate = last.map_or(0, |&last| self.immediate(last).expect("`lower` has made it constant"));
        let immediate = immediate & i32::from(operation.immediate_mask());
        let (encoding, result_class) = (operation.encoding().with(immediate), class(self.func.ty(inst)));
        Some(match operation.form() {
            Form::Unary if operation.bytes_read().is_some() => {
                let source = self.row_source(operation, args[0]);
                self.unary(encoding, result_class, source)
            }
            Form::Unary | Form::Shift => {
                let (value, result) = (self.register(args[0]), self.temporary(result_class));
                let fields = if operation.form() == Form::Shift { [None, Some(0)] } else { [Some(0), None] };
                self.spelled_out(encoding, fields, 1, &[Operand::reg_def(result), Operand::reg_use(value)]);
                result
            }
            Form::Binary if operation.bytes_read().is_none() => {
                let (left, right) = (self.register(args[0]), self.register(args[1]));
                self.binary_of_registers(encoding, left, right)
            }
            Form::Binary | Form::Commutative => {
                let swaps = operation.form() == Form::Commutative
                    && self.loaded_from(operation, args[0]).is_some()
                    && self.loaded_from(operation, args[1]).is_none();
                let left = self.register(args[usize::from(swaps)]);
                let right = self.row_source(operation, args[usize::from(!swaps)]);
                self.binary(encoding, left, right)
            }
            Form::Extract => {
                let value = self.register(args[0]);
                self.extract(encoding, result_class, value)
            }
            Form::Fused => self.fused(inst, operation, args),
            Form::Blend => {
                let (kept, mask) = (self.register(args[0]), self.register(args[2]));
                let taken = self.row_source(operation, args[1]);
                self.blend(encoding, kept, taken, mask)
            }
            Form::Test(code) => self.flag(|this| this.test_row(operation, args, code)),
            Form::Divide => self.divide_fully(encoding, args),
            _ => return self.row_on_memory(operation, args, immediate as u8),
        })
    }

    /// The address of a load that can be the row's operand in memory.
    fn loaded_from(&self, operation: Operation, value: Value) -> Option<Address> {
        let loaded = match self.foldable(value)? {
            Op::Row(moves, args) if matches!(moves.row, Row::vmovd | Row::vmovq | Row::vmovups) => {
                // Such a move may clear what lies above its operand.
                Some(args[0]).filter(|_| operation.bytes_read() <= moves.bytes_read())?
            }
            _ => value,
        };
        let (access, address) = self.foldable_load(loaded)?;
        (access.size() >= operation.bytes_read()?).then_some(address)
    }

    fn row_source(&mut self, operation: Operation, value: Value) -> Source {
        match (self.loaded_from(operation, value), self.func.words(value)) {
            (Some(address), _) => self.address(address).into(),
            (_, Some(words)) if words != [0; 4] && !self.func.ty(value).is_int() => {
                Memory::absolute(constants::address(words)).into()
            }
            _ => self.register(value).into(),
        }
    }

    /// Both forms prefer the same one of several NaNs. Only the first keeps the upper lanes of a scalar operation.
    fn fused(&mut self, inst: Value, operation: Operation, args: &[Value]) -> VReg {
        let may_overwrite_addend = operation.bytes_read() >= Some(16) || self.func.ty(inst).is_float();
        let overwrites_addend = may_overwrite_addend && self.dies_here(args[2]);
        let (factor, addend) = (self.register(args[0]), self.register(args[2]));
        let source = self.row_source(operation, args[1]);
        match overwrites_addend {
            true => self.ternary(operation.encoding().on(TO_FORM_231), addend, factor, source),
            false => self.ternary(operation.encoding(), factor, addend, source),
        }
    }

    fn test_row(&mut self, operation: Operation, args: &[Value], code: u8) -> Condition {
        let (left, right) = (self.register(args[0]), self.row_source(operation, args[1]));
        self.consume(operation.encoding(), Some(left), right);
        Condition(code)
    }

    /// If the test only asks for the answer of a row that sets the flags, sets them.
    pub(super) fn test_by_row(&mut self, test: Test) -> Option<Condition> {
        let Op::Row(operation, ref args) = self.func[test.left] else { return None };
        if operation.row == Row::vpmovmskb {
            return self.test_for_zeros(test, operation.bytes(), args[0]);
        }
        let (Form::Test(code), Cond::Eq | Cond::Ne) = (operation.form(), test.cond) else { return None };
        let answer = self.immediate(test.right).filter(|answer| matches!(answer, 0 | 1))?;
        self.foldable(test.left)?;
        let condition = self.test_row(operation, args, code);
        Some(if (test.cond == Cond::Eq) == (answer == 1) { condition } else { condition.negate() })
    }

    /// A test of whether all bytes equal zero needs no comparison.
    fn test_for_zeros(&mut self, test: Test, bytes: u32, equalities: Value) -> Option<Condition> {
        let Op::Row(comparison, ref sides) = self.func[equalities] else { return None };
        let all = (u32::MAX >> (32 - bytes)).cast_signed();
        let is_such = comparison == Row::vpcmpeqb.at(bytes)
            && self.func.words(sides[1]) == Some([0; 4])
            && self.immediate(test.right) == Some(all)
            && matches!(test.cond, Cond::Eq | Cond::Ne);
        self.foldable(test.left).and(self.foldable(equalities)).filter(|_| is_such)?;
        let vector = self.register(sides[0]);
        let operands = [Operand::reg_use(vector)];
        self.spelled_out(Row::vptest_z.at(bytes).encoding(), [Some(0), None], 0, &operands);
        Some(if test.cond == Cond::Eq { Condition::EQUAL } else { Condition::NOT_EQUAL })
    }

    fn divide_fully(&mut self, encoding: Encoding, args: &[Value]) -> VReg {
        let [low, high, divisor] = [0, 1, 2].map(|index| self.register(args[index]));
        let (quotient, remainder) = (self.temporary(Int), self.temporary(Int));
        let fixed = [
            Operand::reg_fixed_use(self.own_copy(low), int(RAX)),
            Operand::reg_fixed_use(self.own_copy(high), int(RDX)),
            Operand::reg_fixed_def(quotient, int(RAX)),
            Operand::reg_fixed_def(remainder, int(RDX)),
        ];
        self.implicit(encoding, divisor.into(), &fixed);
        quotient
    }

    /// One value may be several operands, each with a register of its own.
    fn own_copy(&mut self, value: VReg) -> VReg {
        let copy = self.temporary(value.class());
        self.push(Inst::Copy, &[Operand::reg_def(copy), Operand::any_use(value)]);
        copy
    }

    fn row_on_memory(&mut self, operation: Operation, args: &[Value], scale: u8) -> Option<VReg> {
        let uses: Vec<VReg> = args.iter().take(4).map(|&arg| self.register(arg)).collect();
        let mut operands: Vec<Operand> = uses.iter().copied().map(Operand::reg_use).collect();
        let result = operation.result().is_vector().then(|| self.temporary(Float));
        let pointee = Memory::at(0, 0).into();
        let (reg, second, rm) = match operation.form() {
            Form::MaskLoad => {
                operands.extend(result.map(Operand::reg_def));
                (Some(2), Some(1), pointee)
            }
            Form::MaskStore => (Some(2), Some(1), pointee),
            Form::ByteStore => {
                operands[0] = Operand::reg_fixed_use(uses[0], int(RDI));
                (Some(1), None, Rm::Register(2))
            }
            Form::Gather => {
                // Its three vectors must be in different registers, and it clears the mask.
                let register = |position: usize| PReg::new(position - 1, Float);
                for position in 1..4 {
                    operands[position] = Operand::reg_fixed_use(self.own_copy(uses[position]), register(position));
                }
                operands.extend(result.map(|result| Operand::reg_fixed_def(result, register(1))));
                operands.push(Operand::reg_fixed_def(self.temporary(Float), register(2)));
                (Some(1), Some(2), Memory::indexed(0, 3, scale).into())
            }
            Form::Prefetch => (None, None, pointee),
            _ => {
                self.push(Inst::Bare(operation), &[]);
                return None;
            }
        };
        // It may not fault on null, so no null check may be folded into it or past it.
        self.push(Inst::Marker, &[]);
        self.push(Inst::Plain { encoding: operation.encoding(), reg, second, rm, trap: None }, &operands);
        result
    }
}
