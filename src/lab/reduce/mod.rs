//! Shrinks IL text for as long as it still fails.

use anyhow::{Result, bail};

pub fn reduce(_text: &str, _still_fails: &mut dyn FnMut(&str) -> Result<bool>) -> Result<String> {
    bail!("there is no reducer yet")
}
