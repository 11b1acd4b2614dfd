//! Compiled programs, kept in the user's cache folder.
//!
//! An entry is a folder. It is filled under another name and then renamed, so a run that is interrupted leaves no half
//! of one, and of several runs that make the same entry, the first wins.

use crate::files;
use crate::host::entries;
use crate::metadata::Image;
use anyhow::{Context, Result, anyhow};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};
use tempfile::TempDir;

const DRAFT: &str = "draft-";
/// A draft of this age belongs to no run that is still going.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

/// The image `name` in the entry for `key`. `fill` is given an empty folder if there is no sound entry yet.
pub fn file(key: impl Hash, name: &Path, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let cache = folder()?;
    let entry = cache.join(format!("{:016x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(key)));
    let image = entry.join(name);
    let is_sound = || files::map(&image).is_ok_and(|bytes| Image::parse(bytes).is_ok());
    if is_sound() {
        return Ok(image);
    }
    remove_abandoned_drafts(&cache);
    let cannot_write = || format!("cannot write in {}", cache.display());
    let draft = TempDir::with_prefix_in(DRAFT, &cache).with_context(cannot_write)?;
    fill(draft.path())?;
    if fs::rename(&draft, &entry).is_err() && !is_sound() {
        // File by file, so that a run which is using the damaged entry never finds it gone.
        let mend = |file: &PathBuf| fs::rename(file, entry.join(file.file_name().unwrap_or_default()));
        entries(draft.path()).iter().try_for_each(mend).with_context(cannot_write)?;
    }
    Ok(image)
}

/// The first that can be made, and that only this user can have put code in.
fn folder() -> Result<PathBuf> {
    let user = rustix::process::geteuid().as_raw();
    let named = |variable| env::var_os(variable).map(PathBuf::from).filter(|folder| folder.is_absolute());
    let cache = named("XDG_CACHE_HOME").or_else(|| Some(named("HOME")?.join(".cache")));
    let temporary = files::full_path(&env::temp_dir().join(format!("osrjit-cache-{user}")));
    let candidates = Vec::from_iter(cache.map(|cache| cache.join("osrjit")).into_iter().chain([temporary]));
    let is_usable = |folder: &&PathBuf| {
        fs::DirBuilder::new().recursive(true).mode(0o700).create(folder).is_ok()
            && [folder.symlink_metadata(), folder.metadata()].iter().flatten().all(|it| it.uid() == user)
            && rustix::fs::access(*folder, rustix::fs::Access::WRITE_OK).is_ok()
    };
    let refusal = || anyhow!("cannot write in {}; set XDG_CACHE_HOME to a folder of yours", candidates[0].display());
    candidates.iter().find(is_usable).cloned().ok_or_else(refusal)
}

fn remove_abandoned_drafts(cache: &Path) {
    for folder in entries(cache) {
        let is_draft = folder.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(DRAFT.as_bytes()));
        let age = || folder.metadata().ok()?.modified().ok()?.elapsed().ok();
        if is_draft && age().is_some_and(|age| age > ABANDONED_AFTER) {
            _ = fs::remove_dir_all(folder);
        }
    }
}
