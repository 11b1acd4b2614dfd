//! Folding of the rows of the table of instructions.

use smallvec::{SmallVec, smallvec};

use super::Fold;
use crate::abi::rows;
use crate::isa::{self, Form, Operation, Row, Shape};
use crate::jit::ir::*;

pub fn fold(func: &mut Function, inst: Value) -> Fold {
    let (Op::Row(operation, args), ty) = (func[inst].clone(), func.ty(inst)) else { return Fold::Keep };
    // IR text may hold a row that this processor cannot run.
    if !operation.is_pure() || !isa::features().avx2 {
        return Fold::Keep;
    }
    if let Some(inputs) = args.iter().map(|&arg| func.words(arg)).collect::<Option<SmallVec<[_; 4]>>>() {
        return Fold::Value(func.constant_of_words(ty, rows::run(operation, &inputs)));
    }
    if let Some(whole) = func.viewed(inst) {
        match func.viewed(whole) {
            _ if func.ty(whole) == ty => return Fold::Value(whole),
            Some(inner) if ty.bits() <= func.ty(whole).bits() => {
                return Fold::Become(Op::Row(operation, smallvec![inner]));
            }
            _ => {}
        }
    }
    if operation.form() == Form::Commutative && func[args[0]].is_placeless() {
        return Fold::Become(Op::Row(operation, smallvec![args[1], args[0]]));
    }
    shift_by_constant(func, operation, &args)
        .or_else(|| by_constant(func, operation, &args, ty))
        .or_else(|| inserted_part(func, inst))
        .or_else(|| blend(func, inst))
        .or_else(|| broadcast_of_lane(func, operation, args[0]))
        .unwrap_or(Fold::Keep)
}

/// What is left of a shuffle or a mask whose last operand is a constant.
fn by_constant(func: &mut Function, operation: Operation, args: &[Value], ty: Ty) -> Option<Fold> {
    let words = func.words(*args.last()?).filter(|_| ty.is_vector() && ty.bits() == 8 * operation.bytes())?;
    let is_all = |word: u64| words[..operation.bytes() as usize / 8].iter().all(|&it| it == word);
    let kept = match operation.row {
        Row::vpand if is_all(u64::MAX) => args[0],
        Row::vpor | Row::vpxor | Row::vpblendvb if is_all(0) => args[0],
        Row::vpblendvb if is_all(u64::MAX) => args[1],
        Row::vpermilps if ty == Ty::V128 || words[..2] == words[2..] => {
            let order = (0..4).map(|lane| (words[lane / 2] >> (32 * (lane % 2)) & 3) << (2 * lane)).sum::<u64>();
            let order = func.constant(Ty::I32, order as i64);
            return Some(Fold::Become(Op::Row(Row::vpermilps_imm.at(operation.bytes()), smallvec![args[0], order])));
        }
        _ => return None,
    };
    (func.ty(kept) == ty).then_some(Fold::Value(kept))
}

fn broadcast_of_lane(func: &mut Function, operation: Operation, lane: Value) -> Option<Fold> {
    let Op::Row(taker, args) = &func[lane] else { return None };
    if (operation, *taker) != (Row::vpbroadcastd.at(16), Row::vpermilps_imm.at(16)) {
        return None;
    }
    let (vector, index) = (args[0], func.as_const(args[1])? & 3);
    Some(Fold::Become(Op::Row(*taker, smallvec![vector, func.constant(Ty::I32, index * 0b0101_0101)])))
}

/// The operands, if the value is all of the result of this row.
fn made_by(func: &Function, value: Value, row: Row, ty: Ty) -> Option<&[Value]> {
    let Op::Row(operation, args) = &func[value] else { return None };
    (*operation == row.at(ty.bits() / 8) && func.ty(value) == ty).then_some(args)
}

/// Whether each byte is all ones or all zeros.
fn is_mask(func: &Function, value: Value, ty: Ty) -> bool {
    use Row::*;
    let comparisons = [vpcmpeqb, vpcmpeqw, vpcmpeqd, vpcmpeqq, vpcmpgtb, vpcmpgtw, vpcmpgtd, vpcmpgtq, vcmpps, vcmppd];
    comparisons.into_iter().any(|row| made_by(func, value, row, ty).is_some())
}

/// `taken & mask | kept & !mask` is one instruction, if a comparison made the mask.
fn blend(func: &Function, inst: Value) -> Option<Fold> {
    let ty = func.ty(inst);
    let &[left, right] = made_by(func, inst, Row::vpor, ty).filter(|_| ty.is_vector())? else { return None };
    [(left, right), (right, left)].into_iter().find_map(|(and, and_not)| {
        let (&[a, b], &[mask, kept]) = (made_by(func, and, Row::vpand, ty)?, made_by(func, and_not, Row::vpandn, ty)?)
        else {
            return None;
        };
        let taken = if a == mask { b } else { (b == mask).then_some(a)? };
        let blend = Op::Row(Row::vpblendvb.at(ty.bits() / 8), smallvec![kept, taken, mask]);
        is_mask(func, mask, ty).then_some(Fold::Become(blend))
    })
}

fn shift_by_constant(func: &mut Function, operation: Operation, args: &[Value]) -> Option<Fold> {
    let count = func.words(*args.get(1).filter(|_| operation.inputs() == [Shape::V, Shape::X])?)?[0];
    let by_immediate = Row::named(&format!("{}_imm", operation.row.name()))?.at(operation.bytes());
    let count = func.constant(Ty::I32, count.min(u8::MAX.into()) as i64);
    Some(Fold::Become(Op::Row(by_immediate, smallvec![args[0], count])))
}

/// Looks past the insertion that made a vector, for an instruction that only takes a part out of it.
fn inserted_part(func: &Function, inst: Value) -> Option<Fold> {
    let (Op::Row(operation, args), ty) = (&func[inst], func.ty(inst)) else { return None };
    let immediate = || func.as_const(args[1]);
    let (inserts, index) = match (operation.row, ty) {
        (Row::vmovups, Ty::F32) => (Row::vinsertps, 0),
        (Row::vpermilps_imm, Ty::F32) => (Row::vinsertps, (immediate()? & 3) << 4),
        (Row::vmovd_out, _) => (Row::vpinsrd, 0),
        (Row::vpextrd, _) => (Row::vpinsrd, immediate()? & 3),
        (Row::vmovq_out, _) => (Row::vpinsrq, 0),
        (Row::vpextrq, _) => (Row::vpinsrq, immediate()? & 1),
        (Row::vmovups, Ty::V128) => (Row::vinserti128, 0),
        (Row::vextracti128, Ty::V128) => (Row::vinserti128, immediate()? & 1),
        _ => return None,
    };
    let Op::Row(maker, parts) = &func[args[0]] else { return None };
    let width = if inserts == Row::vinserti128 { Ty::V256 } else { Ty::V128 };
    if maker.row != inserts || func.ty(args[0]) != width {
        return None;
    }
    // Other bits of `vinsertps` choose a source or clear lanes.
    let index_bits = if inserts == Row::vinsertps { 0x30 } else { maker.immediate_mask().into() };
    let written = func.as_const(parts[2]).filter(|written| written & !index_bits == 0)?;
    if written == index {
        return (func.ty(parts[1]) == ty).then_some(Fold::Value(parts[1]));
    }
    let mut args = args.clone();
    args[0] = parts[0];
    Some(Fold::Become(Op::Row(*operation, args)))
}
