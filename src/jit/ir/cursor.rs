//! Appending code to a block, and going on in a new one wherever the code branches or may fail.

use std::mem::take;

use smallvec::SmallVec;

use super::*;
use crate::abi::map::NULL_LIMIT;
use crate::il::eval;
use crate::runtime::Helper;
use crate::types::layout;

pub struct Cursor<'f> {
    pub func: &'f mut Function,
    pub block: Block,
    pub site: Site,
    /// Where failures go; without one, the method fails.
    pub handler: Option<Edge>,
}

impl<'f> Cursor<'f> {
    pub fn new(func: &'f mut Function, block: Block) -> Self {
        Cursor { site: func[block].site, func, block, handler: None }
    }

    /// Rewrites each instruction that `selects`. `expand` emits its replacement, and gives the value, if it has one.
    pub fn expand(
        func: &mut Function,
        block: Block,
        selects: impl Fn(&Function, Value) -> bool,
        mut expand: impl FnMut(&mut Cursor, Value) -> Option<Value>,
    ) -> bool {
        if !func[block].insts.iter().any(|&inst| selects(func, inst)) {
            return false;
        }
        let tried = func[block].tried();
        let (insts, mut exit, mut edges) =
            (take(&mut func[block].insts), take(&mut func[block].exit), take(&mut func[block].edges));
        let mut cursor = Cursor::new(func, block);
        for inst in insts {
            cursor.func.resolve_args(inst);
            if !selects(cursor.func, inst) {
                cursor.func[cursor.block].insts.push(inst);
                continue;
            }
            cursor.site = cursor.func.site(inst);
            if tried == Some(inst) {
                (exit, cursor.handler) = (Exit::Jump, edges.pop());
            }
            if let Some(value) = expand(&mut cursor, inst) {
                cursor.func.replace(inst, value);
            }
        }
        cursor.func.set_exit(cursor.block, exit, edges);
        true
    }

    pub fn emit(&mut self, op: Op, ty: Ty) -> Value {
        let can_fail = op.can_fail();
        let value = self.func.append(self.block, op, ty, self.site);
        if let Some(handler) = self.handler.as_ref().filter(|_| can_fail) {
            self.block = self.func.set_try(self.block, handler);
        }
        value
    }

    pub fn int(&mut self, value: impl Into<i64>) -> Value {
        self.func.constant(Ty::I32, value.into())
    }

    pub fn long(&mut self, value: impl Into<i64>) -> Value {
        self.func.constant(Ty::I64, value.into())
    }

    pub fn unary(&mut self, op: Unary, ty: Ty, value: Value) -> Value {
        self.emit(Op::Unary(op, value), ty)
    }

    pub fn binary(&mut self, op: Binary, left: Value, right: Value) -> Value {
        self.emit(Op::Binary(op, left, right), self.func.ty(left))
    }

    pub fn binary_const(&mut self, op: Binary, left: Value, right: i64) -> Value {
        let right = self.func.constant(if op.is_shift() { Ty::I32 } else { self.func.ty(left) }, right);
        self.binary(op, left, right)
    }

    /// An `I64` with the value of a signed integer.
    pub fn widen(&mut self, value: Value) -> Value {
        if self.func.ty(value) == Ty::I32 { self.unary(Unary::SignExtend32, Ty::I64, value) } else { value }
    }

    /// The same bits, as a value of another type of their size.
    pub fn reinterpret(&mut self, value: Value, ty: Ty) -> Value {
        match self.func[value] {
            _ if self.func.ty(value) == ty => value,
            Op::Const(bits) => self.func.constant(ty, eval::normalize(ty.kind(), bits)),
            _ => self.unary(Unary::Bitcast, ty, value),
        }
    }

    pub fn test_const(&mut self, cond: Cond, left: Value, right: i64) -> Test {
        Test::new(cond, left, self.func.constant(self.func.ty(left), right))
    }

    pub fn check(&mut self, test: Test, fault: Fault) {
        self.emit(Op::Check(test, fault), Ty::Void);
    }

    pub fn check_not_null(&mut self, pointer: Value) {
        let test = self.test_const(Cond::Ne, pointer, 0);
        self.check(test, Fault::NullReference);
    }

    /// Arithmetic takes a null pointer a little way from zero.
    pub fn check_pointer(&mut self, pointer: Value) {
        let test = self.test_const(Cond::GeUn, pointer, NULL_LIMIT as i64);
        self.check(test, Fault::NullReference);
    }

    pub fn load(&mut self, access: Access, from: Address) -> Value {
        self.emit(Op::Load(access, from), Ty::read_by(access))
    }

    /// The `lower` pass drops or weakens the barrier of a reference.
    pub fn store(&mut self, access: Access, to: Address, value: Value) {
        let barrier = if access == Access::Ref { Barrier::Checked } else { Barrier::None };
        let value = self.reinterpret(value, Ty::read_by(access));
        self.emit(Op::Store { access, to, value, barrier }, Ty::Void);
    }

    pub fn fixed_address(&mut self, address: impl Into<i64>) -> Address {
        Address::new(self.long(address), 0, Region::Static)
    }

    /// Of an object that is not null.
    pub fn handle_of(&mut self, object: Value) -> Value {
        self.load(Access::I32, Address::new(object, layout::HANDLE as i32, Region::Shape))
    }

    /// Gives every result.
    pub fn call(&mut self, call: Call) -> SmallVec<[Value; 4]> {
        let types = call.results.clone();
        let first = self.emit(Op::Call(Box::new(call)), types.first().copied().unwrap_or(Ty::Void));
        let result = |(ty, index)| if index == 0 { first } else { self.emit(Op::Result(first, index), ty) };
        types.into_iter().zip(0..).map(result).collect()
    }

    /// Gives the result, if the helper has one.
    pub fn call_helper(&mut self, helper: Helper, name: &'static str, args: &[Value], result: Ty) -> Value {
        let callee = match helper {
            Helper::HandleIs | Helper::RemF32 | Helper::RemF64 => {
                Callee::Leaf { address: helper.address().into(), name, pure: true }
            }
            _ => Callee::Helper(helper.address(), name),
        };
        let results: &[Ty] = if result == Ty::Void { &[] } else { &[result] };
        self.emit(Op::Call(Box::new(Call::new(callee, args, results))), result)
    }

    pub fn new_block(&mut self) -> Block {
        let block = self.func.add_block(self.site);
        self.func[block].weight = self.func[self.block].weight;
        block
    }

    /// Goes to `to` if the test holds, and else on in a new block.
    pub fn leave_if(&mut self, test: Test, to: Block, args: &[Value], likelihood: f64) {
        let next = self.new_block();
        self.func.set_branch(self.block, test, Edge::with(to, args, 0.0), Edge::new(next, 0.0), likelihood);
        self.block = next;
    }

    /// Jumps, and goes on in the target.
    pub fn enter(&mut self, to: Block, args: &[Value]) {
        self.func.set_jump(self.block, to, args);
        self.block = to;
    }

    /// Ends the block with a failure, whose exception is already in flight.
    pub fn fail(&mut self) {
        match &self.handler {
            Some(handler) => self.func.set_jump(self.block, handler.to, &handler.args),
            None => self.func.set_exit(self.block, Exit::Fail, []),
        }
    }
}
