//! The share of a job that one of many machines does.

use std::str::FromStr;

/// One of `count` equal shares of the runs.
#[derive(Clone, Copy)]
pub struct Shard {
    index: usize,
    count: usize,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('/').map(|(number, count)| (number.parse::<usize>(), count.parse())) {
            Some((Ok(number), Ok(count))) if (1..=count).contains(&number) => Ok(Self { index: number - 1, count }),
            _ => Err("write I/N, with I from 1 to N"),
        }
    }
}

impl Shard {
    /// This share of `items`.
    pub fn of<T>(self, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        items.skip(self.index).step_by(self.count)
    }
}
