//! .NET's configuration files: JSON, which may have a byte order mark and comments.

use super::programs;
use anyhow::{Context, Result, bail};
use json_comments::{CommentSettings, StripComments};
use serde::de::DeserializeOwned;
use std::path::Path;

/// `None` if there is no such file.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>> {
    if !path.exists() {
        return Ok(None);
    }
    let bytes = programs::read(path)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    if text.trim().is_empty() {
        bail!("{} is empty", path.display());
    }
    let stripped = StripComments::with_settings(CommentSettings::c_style(), text.as_bytes());
    let parsed = std::io::read_to_string(stripped).map_err(anyhow::Error::from);
    let parsed = parsed.and_then(|text| Ok(serde_json::from_str(&text)?));
    parsed.map(Some).with_context(|| format!("cannot read {}", path.display()))
}
