//! The instructions that take an address. Most are plain loads and stores, which the optimizer knows all about, so an
//! aligned or non-temporal one is an ordinary access.

use super::*;
use crate::types::core;

/// An address below this is null.
const NULL_LIMIT: Operand = Operand::Const(Kind::I64, 1 << 16);

impl Translator<'_> {
    pub(super) fn on_memory(&mut self, call: &Use, args: &[Value], inputs: &[Input]) -> Result<Option<Value>> {
        let at = call.params.iter().position(|ty| ty.kind() == TypeKind::Pointer).expect("it takes an address");
        let element = element_of(call.params[at]).ok_or_else(|| lacking(call))?;
        let (pointer, size) = (args[at], element.lane.bytes());
        match call.name {
            name if name.starts_with("Gather") => return self.gather(call, element, inputs),
            name if name.starts_with("Mask") => return self.masked_access(call, element, inputs),
            name if name.starts_with("Store") => return self.store_vector(call, size, args, inputs[1]).map(|()| None),
            _ => {}
        }
        match call.name {
            "LoadScalarVector128" => {
                let (access, row) = if size == 4 { (Access::I32, Row::vmovd) } else { (Access::I64, Row::vmovq) };
                let from = self.code.pointee(pointer, 0, size)?;
                let scalar = self.code.read(access, from);
                self.give(call, row, &[scalar.into()])
            }
            "LoadHigh" => {
                let half = self.load_low_bytes(pointer, 8)?;
                self.give(call, Row::vmovlhps, &[inputs[0], half])
            }
            "LoadLow" => {
                let half = self.load_low_bytes(pointer, 8)?;
                self.give(call, Row::vblendpd, &[inputs[0], half, Input::int(1)])
            }
            "BroadcastVector128ToVector256" => {
                let half = self.load_low_bytes(pointer, 16)?;
                self.give(call, Row::vinserti128, &[half, half, Input::int(1)])
            }
            name if let Some(row) = names::plain(name, element) => {
                let bytes = row.at(call.width).bytes_read().expect("it has a form that reads memory");
                let loaded = self.load_low_bytes(pointer, bytes)?;
                self.give(call, row, &[loaded])
            }
            name if name.starts_with("Load") => {
                let from = self.code.pointee(pointer, 0, call.width)?;
                Ok(Some(self.code.load(call.result, from)))
            }
            _ => Err(lacking(call)),
        }
    }

    /// A vector whose other bytes are undefined.
    fn load_low_bytes(&mut self, pointer: Value, bytes: u32) -> Result<Input> {
        let from = self.code.pointee(pointer, 0, bytes)?;
        Ok(match bytes {
            1 | 2 => {
                let scalar = self.code.read(if bytes == 1 { Access::U8 } else { Access::U16 }, from);
                self.code.compute(Row::vmovd.at(16), &[scalar.into()])
            }
            4 => self.code.read(Access::F32, from).into(),
            8 => self.code.read(Access::F64, from).into(),
            _ => {
                let vector = core().named("System.Runtime.Intrinsics", "Vector128`1");
                let loaded = self.code.load(vector.instantiate(&[core().primitive(Primitive::U1)])?.load()?, from);
                self.code.input(loaded)?
            }
        })
    }

    fn store_vector(&mut self, call: &Use, lane_size: u32, args: &[Value], vector: Input) -> Result<()> {
        let (access, part) = match call.name {
            "StoreHigh" => (Access::F64, self.code.compute(Row::vmovhlps.at(16), &[vector, vector])),
            "StoreScalar" if lane_size == 4 => (Access::F32, vector),
            "StoreScalar" | "StoreLow" => (Access::F64, vector),
            _ => {
                let to = self.code.pointee(args[0], 0, call.width)?;
                return self.code.store(call.params[1], to, args[1]);
            }
        };
        let (scalar, to) = (self.lowest_lane(access, part), self.code.pointee(args[0], 0, access.size())?);
        self.code.write(access, to, scalar);
        Ok(())
    }

    fn masked_access(&mut self, call: &Use, element: Element, inputs: &[Input]) -> Result<Option<Value>> {
        let (pattern, operands) = match call.name {
            "MaskLoad" => ("vpmaskmov#", inputs),
            "MaskStore" => ("vpmaskmov#_out", inputs),
            _ => ("vmaskmovdqu", &[inputs[2], inputs[0], inputs[1]][..]),
        };
        let row = element.row(pattern).ok_or_else(|| lacking(call))?;
        self.check_masked_pointer(operands[0].operand(), inputs[1], element.lane, call.width, -1);
        if call.name == "MaskLoad" {
            return self.give(call, row, operands);
        }
        self.code.perform(row.at(call.width), operands);
        Ok(None)
    }

    fn gather(&mut self, call: &Use, element: Element, inputs: &[Input]) -> Result<Option<Value>> {
        let bytes = call.result.size();
        let [kept, base, indices, mask, scale] = match *inputs {
            [base, indices, scale] => {
                [Input::constant(bytes, [0; 4]), base, indices, Input::constant(bytes, [u64::MAX; 4]), scale]
            }
            _ => inputs.try_into().map_err(|_| lacking(call))?,
        };
        let index_type = call.params[if inputs.len() == 3 { 1 } else { 2 }];
        let has_long_indices = element_of(index_type).is_some_and(|index| index.lane == Lane::I64);
        if has_long_indices {
            // Whole addresses may be given as indices from null. The first stands for all.
            let first = self.code.compute(Row::vmovq_out.at(16), &[indices]).operand();
            let scale = self.code.unary(Unary::ZeroExtend32, Kind::I64, scale.operand());
            let offset = self.code.binary(Binary::Mul, Kind::I64, first, scale);
            let address = self.code.binary(Binary::Add, Kind::I64, base.operand(), offset);
            self.check_masked_pointer(address, mask, element.lane, bytes, 1);
        } else {
            self.check_masked_pointer(base.operand(), mask, element.lane, bytes, -1);
        }
        let pattern = if has_long_indices { "vpgatherq#" } else { "vpgatherd#" };
        self.give(call, element.row(pattern).ok_or_else(|| lacking(call))?, &[base, kept, mask, indices, scale])
    }

    /// Fails on null, unless the mask leaves out all of the `lanes`, which are a bit each.
    fn check_masked_pointer(&mut self, pointer: Operand, mask: Input, lane: Lane, bytes: u32, lanes: i32) {
        let pointer = self.code.in_reg(pointer).into();
        let valid = self.code.split(Test::new(Cond::LtUn, pointer, NULL_LIMIT));
        let row = match lane.bytes() {
            4 => Row::vmovmskps,
            8 => Row::vmovmskpd,
            _ => Row::vpmovmskb,
        };
        let signs = self.code.compute(row.at(bytes), &[mask]).operand();
        let enabled = self.code.binary(Binary::And, Kind::I32, signs, Operand::int(lanes));
        self.code.check(Test::new(Cond::Eq, enabled, Operand::int(0)), Fault::NullReference);
        self.code.continue_in(valid);
    }
}
