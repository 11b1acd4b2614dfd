//! Finding rows by name without decoding them.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use crate::metadata::{Table, Token, TokenRange};

/// Rows of one table, sorted by the hashes of their keys. It holds no key, so it is small and quick to build.
pub struct NameIndex {
    table: Table,
    /// A hash in the upper half of each, and a row in the lower.
    entries: Box<[u64]>,
}

fn hash(key: impl Hash) -> u64 {
    FxBuildHasher.hash_one(key) << 32
}

impl NameIndex {
    pub(super) fn new<K: Hash>(table: Table, tokens: TokenRange, mut key_of: impl FnMut(u32) -> K) -> NameIndex {
        let mut entries: Box<[u64]> = tokens.map(|token| hash(key_of(token.row())) | u64::from(token.row())).collect();
        entries.sort_unstable();
        NameIndex { table, entries }
    }

    /// In ascending order: all the rows that have this key, and perhaps others.
    pub(super) fn candidates(&self, key: impl Hash) -> impl Iterator<Item = Token> {
        let hash = hash(key);
        let from_first = &self.entries[self.entries.partition_point(|&entry| entry < hash)..];
        let matching = from_first.iter().take_while(move |&&entry| entry >> 32 == hash >> 32);
        matching.map(|&entry| Token::new(self.table, entry as u32))
    }
}
