//! Static PGO: reading the file of `PGODataPath` at start-up, and saving to it at exit.
//!
//! A profile only makes a program faster, so every trouble with the file is a warning, and the program runs without it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;

use rustc_hash::FxHashMap;

use super::format::Record;
use super::record;
use super::saved::{self, Destination};
use crate::il::code::Body;
use crate::output::warn;
use crate::profile::counts::Profile;
use crate::profile::probes;
use crate::types::Method;
use crate::{il, knobs};

#[derive(Default)]
struct Store {
    /// What was read and not yet asked for, by assembly and method. Overloads may share a name.
    unclaimed: BTreeMap<(String, String), Vec<Record>>,
    claimed: FxHashMap<Method, Option<&'static Record>>,
    destination: Option<Destination>,
}

thread_local! {
    static STORE: RefCell<Store> = RefCell::default();
}

/// Reads the file, or makes sure that it may be replaced, as the knobs ask. Comes before any method runs.
pub fn open() {
    let knobs = knobs::get();
    let (reads, writes) = (knobs.read_pgo_data, knobs.write_pgo_data);
    if !reads && !writes {
        return;
    }
    let Some(path) = &knobs.pgo_data_path else {
        return warn("ReadPGOData and WritePGOData have no effect without PGODataPath");
    };
    let records = match saved::read(Path::new(path)) {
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
        let destination = if reads { Destination::adding_to } else { Destination::replacing };
        store.destination = writes.then(|| destination(Path::new(path)));
    });
}

/// Whether the file has a profile of this very code.
pub fn has_profile(body: &Body) -> bool {
    record_for(body).is_some()
}

pub fn profile(method: Method) -> Option<Profile> {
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
                // The core library changes with osrjit, which is nothing for the user to mend.
                if !body.method.is_precompiled() {
                    warn(format_args!(
                        "the PGO file's entry for {} is skipped: the method's IL has changed",
                        body.method
                    ));
                }
                return None;
            };
            Some(Box::leak(Box::new(namesakes.swap_remove(place))))
        })
    })
}

/// Saves what this run measured.
pub fn save() {
    let Store { claimed, destination, .. } = STORE.take();
    let Some(destination) = destination else { return };
    let measured = probes::snapshots().into_iter();
    let measured =
        measured.map(|(method, profile)| record::of(il::body(method).expect("the method has run"), &profile));
    let in_use = claimed.into_iter().filter(|&(method, _)| probes::existing(method).is_none());
    destination.save(measured.collect(), &Vec::from_iter(in_use.filter_map(|(_, record)| record)));
}
