//! Static PGO: reading the file of `PGODataPath` at start-up, and replacing it at exit.
//!
//! A profile only makes a program faster, so every trouble with the file is a warning, and the program runs without it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::format::{self, Record};
use super::{Profile, probes, record};
use crate::il::{self, code::Body};
use crate::knobs::{self, output::warn};
use crate::types::Method;

const MAX_FILE_MIB: u64 = 256;

#[derive(Default)]
struct Store {
    /// What was read and not yet asked for, by assembly and method. Overloads may share a name.
    unclaimed: BTreeMap<(String, String), Vec<Record>>,
    claimed: FxHashMap<Method, Option<&'static Record>>,
    /// Where to save the profile.
    destination: Option<PathBuf>,
}

thread_local! {
    static STORE: RefCell<Store> = RefCell::default();
}

/// Reads the file, or makes sure that it may be replaced, as the knobs ask.
pub(super) fn open() {
    let knobs = knobs::get();
    let (reads, writes) = (knobs.read_pgo_data, knobs.write_pgo_data);
    if !reads && !writes {
        return;
    }
    let Some(path) = &knobs.pgo_data_path else {
        return warn("ReadPGOData and WritePGOData have no effect without PGODataPath");
    };
    let records = match read(path) {
        Ok(Some(records)) if reads => records,
        Ok(_) if writes => Vec::new(),
        Ok(_) => return warn(format_args!("the PGO file {path} does not exist, or is empty; running without it")),
        Err(reason) => {
            let outcome =
                if writes { "it is left as it is: remove it to save a new profile" } else { "running without it" };
            return warn(format_args!("the PGO file {path} {reason}; {outcome}"));
        }
    };
    STORE.with_borrow_mut(|store| {
        for record in records {
            store.unclaimed.entry((record.assembly.clone(), record.method.clone())).or_default().push(record);
        }
        // Through a link, it is the target that is replaced.
        store.destination = writes.then(|| fs::canonicalize(path).unwrap_or_else(|_| path.into()));
    });
}

/// None if there is nothing in the file's place that could be lost.
fn read(path: &str) -> Result<Option<Vec<Record>>, String> {
    let unreadable = |error| format!("cannot be read: {error}");
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(unreadable(error)),
        Ok(file) if !file.is_file() => Err("is not a regular file".to_owned()),
        Ok(file) if file.len() == 0 => Ok(None),
        Ok(file) if file.len() > MAX_FILE_MIB << 20 => Err(format!("is larger than the limit of {MAX_FILE_MIB} MiB")),
        Ok(_) => format::parse(&fs::read(path).map_err(unreadable)?).map(Some),
    }
}

/// Whether the file has a profile of this very code.
pub(super) fn has_profile(body: &Body) -> bool {
    record_for(body).is_some()
}

pub(super) fn profile(method: Method) -> Option<Profile> {
    let body = knobs::get().read_pgo_data.then(|| il::body(method).ok())??;
    record_for(body).map(|record| record::to_profile(record, body))
}

fn record_for(body: &Body) -> Option<&'static Record> {
    if !knobs::get().read_pgo_data {
        return None;
    }
    STORE.with_borrow_mut(|Store { unclaimed, claimed, .. }| {
        *claimed.entry(body.method).or_insert_with(|| {
            let key = (body.method.module().name().to_owned(), body.method.full_name());
            let namesakes = unclaimed.get_mut(&key).filter(|records| !records.is_empty())?;
            let Some(place) = namesakes.iter().position(|record| record::fits(record, body)) else {
                warn(format_args!("the PGO file's entry for {} is skipped: the method's IL has changed", body.method));
                return None;
            };
            Some(Box::leak(Box::new(namesakes.swap_remove(place))))
        })
    })
}

/// Saves what this run measured, with what it read and did not measure again.
pub fn save() {
    let Store { mut unclaimed, claimed, destination } = STORE.take();
    let Some(destination) = destination else { return };
    let mut records: Vec<Record> = Vec::new();
    for (method, profile) in probes::snapshots() {
        let record = record::of(il::body(method).expect("the method has run"), &profile);
        unclaimed.remove(&(record.assembly.clone(), record.method.clone()));
        records.push(record);
    }
    let kept = claimed.into_iter().filter(|&(method, _)| probes::existing(method).is_none());
    records.extend(kept.filter_map(|(_, record)| record.cloned()).chain(unclaimed.into_values().flatten()));
    records.sort_by(|a, b| (&a.assembly, &a.method, &a.fingerprint).cmp(&(&b.assembly, &b.method, &b.fingerprint)));
    if let Err(error) = replace(&destination, &format::print(&records)) {
        warn(format_args!("cannot write the PGO file {}: {error}", destination.display()));
    }
}

/// A reader sees the old file or the new one, never a part.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut file = tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.persist(path)?;
    Ok(())
}
