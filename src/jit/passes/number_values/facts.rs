//! What the branches and checks that dominate a block say of how two values compare.

use rustc_hash::FxHashMap;

use crate::jit::analysis::Dominators;
use crate::jit::ir::*;

/// A set of the ways in which two values may be ordered.
type Orders = u8;

const EQUAL: Orders = 1;
// Integers have a signed and an unsigned order. For floats the two agree, and `BELOW_UNSIGNED_ONLY` is unordered.
const BELOW: Orders = 2;
const ABOVE: Orders = 4;
const BELOW_UNSIGNED_ONLY: Orders = 8;
const BELOW_SIGNED_ONLY: Orders = 16;
const UNORDERED: Orders = BELOW_UNSIGNED_ONLY;
const ANY: Orders = 31;

#[derive(Default)]
pub struct Facts {
    orders: FxHashMap<(Value, Value), Orders>,
    constants: FxHashMap<Value, Value>,
    undo: Vec<Undo>,
    /// The dominators of the present block, each with the length of `undo` on entering it.
    scopes: Vec<(Block, usize)>,
    /// What tried checks prove, by the block from which it holds.
    deferred: FxHashMap<Block, Test>,
}

enum Undo {
    Orders((Value, Value), Orders),
    Constant(Value),
}

impl Facts {
    /// Blocks come in a preorder of the dominator tree.
    pub fn enter(&mut self, func: &Function, dominators: &Dominators, block: Block) {
        while let Some((_, length)) = self.scopes.pop_if(|(outer, _)| !dominators.dominates(*outer, block)) {
            for undo in self.undo.drain(length..).rev() {
                match undo {
                    Undo::Orders(pair, orders) => _ = self.orders.insert(pair, orders),
                    Undo::Constant(value) => _ = self.constants.remove(&value),
                }
            }
        }
        self.scopes.push((block, self.undo.len()));
        if let Some(test) = self.deferred.remove(&block) {
            self.assume(func, test);
        }
    }

    pub fn assume_from(&mut self, func: &Function, test: Test, home: Block, present: Block) {
        if home == present { self.assume(func, test) } else { _ = self.deferred.insert(home, test) }
    }

    pub fn assume(&mut self, func: &Function, test: Test) {
        let (pair, allowed) = orders_of(func, test);
        let orders = self.orders.entry(pair).or_insert(ANY);
        self.undo.push(Undo::Orders(pair, *orders));
        *orders &= allowed;
        let is_constant = |value| func.as_const(value).is_some();
        if *orders == EQUAL
            && func.ty(test.left).is_int()
            && is_constant(test.right)
            && !func[test.left].is_placeless()
            && self.constants.insert(test.left, test.right).is_none()
        {
            self.undo.push(Undo::Constant(test.left));
        }
    }

    pub fn decide(&self, func: &Function, test: Test) -> Option<bool> {
        let (pair, allowed) = orders_of(func, test);
        let possible = *self.orders.get(&pair)?;
        if possible & !allowed == 0 { Some(true) } else { (possible & allowed == 0).then_some(false) }
    }

    pub fn constant_of(&self, value: Value) -> Option<Value> {
        self.constants.get(&value).copied()
    }
}

/// The operands in a fixed order, and the orders in which the test holds.
fn orders_of(func: &Function, test: Test) -> ((Value, Value), Orders) {
    let test = if test.left > test.right { test.swap() } else { test };
    let (signed_below, signed_above, unsigned_below, unsigned_above) = match func.ty(test.left).is_float() {
        true => (BELOW, ABOVE, BELOW | UNORDERED, ABOVE | UNORDERED),
        false => (
            BELOW | BELOW_SIGNED_ONLY,
            ABOVE | BELOW_UNSIGNED_ONLY,
            BELOW | BELOW_UNSIGNED_ONLY,
            ABOVE | BELOW_SIGNED_ONLY,
        ),
    };
    let orders = match test.cond {
        Cond::Eq => EQUAL,
        Cond::Ne => unsigned_below | unsigned_above,
        Cond::Lt => signed_below,
        Cond::Le => signed_below | EQUAL,
        Cond::Gt => signed_above,
        Cond::Ge => signed_above | EQUAL,
        Cond::LtUn => unsigned_below,
        Cond::LeUn => unsigned_below | EQUAL,
        Cond::GtUn => unsigned_above,
        Cond::GeUn => unsigned_above | EQUAL,
    };
    ((test.left, test.right), orders)
}
