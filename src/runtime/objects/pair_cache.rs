//! Remembers a function of two numbers, such as two type handles.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use rustc_hash::{FxBuildHasher, FxHashMap};

const LINE_BITS: u32 = 9;

/// The map knows every answer. The lines repeat the recent ones, and take one multiplication to search.
pub struct PairCache<Value> {
    lines: [Cell<(u64, Option<Value>)>; 1 << LINE_BITS],
    all: RefCell<FxHashMap<u64, Value>>,
}

impl<Value: Copy> PairCache<Value> {
    pub const fn new() -> Self {
        let lines = [const { Cell::new((0, None)) }; 1 << LINE_BITS];
        PairCache { lines, all: RefCell::new(HashMap::with_hasher(FxBuildHasher)) }
    }

    /// An error is not remembered.
    #[inline(always)]
    pub fn get_or<E>(&self, pair: (u32, u32), compute: impl FnOnce() -> Result<Value, E>) -> Result<Value, E> {
        let key = u64::from(pair.0) << 32 | u64::from(pair.1);
        let line = &self.lines[(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - LINE_BITS)) as usize];
        match line.get() {
            (known, Some(value)) if known == key => Ok(value),
            _ => self.miss(key, compute).inspect(|&value| line.set((key, Some(value)))),
        }
    }

    #[cold]
    fn miss<E>(&self, key: u64, compute: impl FnOnce() -> Result<Value, E>) -> Result<Value, E> {
        if let Some(&value) = self.all.borrow().get(&key) {
            return Ok(value);
        }
        let value = compute()?;
        self.all.borrow_mut().insert(key, value);
        Ok(value)
    }
}
