//! Finding rows by name without decoding them.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use crate::metadata::{Table, Token, TokenRange};

/// Rows of one table, chained by the hashes of their keys. It holds no key, so it is small and quick to build.
pub struct NameIndex {
    table: Table,
    /// For each bucket, the place of its first link.
    firsts: Box<[u32]>,
    links: Box<[Link]>,
}

struct Link {
    hash: u32,
    row: u32,
    next: u32,
}

/// A place at which there is no link.
const END: u32 = u32::MAX;

fn hash(key: impl Hash) -> u32 {
    FxBuildHasher.hash_one(key) as u32
}

impl NameIndex {
    pub(super) fn new<K: Hash>(table: Table, tokens: TokenRange, mut key_of: impl FnMut(u32) -> K) -> NameIndex {
        let link = |token: Token| Link { hash: hash(key_of(token.row())), row: token.row(), next: END };
        let mut links: Box<[Link]> = tokens.map(link).collect();
        let mut firsts: Box<[u32]> = vec![END; links.len().next_power_of_two()].into();
        for (place, link) in links.iter_mut().enumerate().rev() {
            link.next = std::mem::replace(&mut firsts[link.hash as usize & (firsts.len() - 1)], place as u32);
        }
        NameIndex { table, firsts, links }
    }

    /// In ascending order: all the rows that have this key, and perhaps others.
    pub(super) fn candidates(&self, key: impl Hash) -> impl Iterator<Item = Token> {
        let (hash, at) = (hash(key), |place: u32| self.links.get(place as usize));
        let first = self.firsts[hash as usize & (self.firsts.len() - 1)];
        let chain = std::iter::successors(at(first), move |link| at(link.next));
        chain.filter(move |link| link.hash == hash).map(|link| Token::new(self.table, link.row))
    }
}
