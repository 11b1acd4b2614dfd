//! The files that a run writes from their start. Many children would overwrite each other's, so each writes its own,
//! and the lab gathers them in the file that the user named.

use super::programs;
use crate::files;
use crate::knobs::Settings;
use crate::profile::Destination;
use anyhow::{Context, Result};
use serde_json::Value;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::sync::Mutex;

const JSON_LOG: &str = "JitLogJson";
const TIME_LOG: &str = "JitTimeLogFile";
const PROFILE: &str = "PGODataPath";

enum Collection {
    Log(File),
    Profile(Destination),
}

/// By knob. Each is begun afresh by the command's first run.
static COLLECTIONS: Mutex<BTreeMap<&str, Collection>> = Mutex::new(BTreeMap::new());

/// Calls `run` with settings that name files of its own, and then gathers those.
pub fn gathering<T>(program: &Path, settings: &Settings, run: impl FnOnce(&Settings) -> Result<T>) -> Result<T> {
    // Runs that also read the profile add to it themselves.
    let replaces_profile = settings.is_on("WritePGOData") && !settings.is_on("ReadPGOData");
    let knobs = [JSON_LOG, TIME_LOG].into_iter().chain(replaces_profile.then_some(PROFILE));
    let named: Vec<_> = knobs.filter_map(|knob| Some((knob, Path::new(settings.get(knob)?)))).collect();
    if named.is_empty() {
        return run(settings);
    }
    let folder = programs::scratch_folder()?;
    let own: Settings = named.iter().map(|(knob, _)| (knob, folder.path().join(knob).display().to_string())).collect();
    let result = run(&settings.overridden_by(&own))?;
    for (knob, path) in named {
        gather(knob, &folder.path().join(knob), path, program, settings)
            .with_context(|| format!("cannot write {knob} {}", path.display()))?;
    }
    Ok(result)
}

fn gather(knob: &'static str, part: &Path, whole: &Path, program: &Path, settings: &Settings) -> Result<()> {
    let mut collections = COLLECTIONS.lock().expect("a panic ends the process");
    let collection = match collections.entry(knob) {
        Entry::Occupied(begun) => begun.into_mut(),
        Entry::Vacant(place) if knob == PROFILE => place.insert(Collection::Profile(Destination::replacing(whole))),
        Entry::Vacant(place) => place.insert(Collection::Log(files::create_log(whole, 0)?)),
    };
    match collection {
        // A run that was killed may have written nothing.
        _ if !part.exists() => {}
        Collection::Profile(destination) => destination.save_from(part),
        Collection::Log(file) => {
            let (text, program, settings) =
                (fs::read_to_string(part)?, program.to_string_lossy(), settings.to_string());
            let labelled = match knob {
                JSON_LOG => with_run_fields(&text, &program, &settings),
                _ => format!("{settings} {program}\n{text}\n"),
            };
            file.write_all(labelled.as_bytes())?;
        }
    }
    Ok(())
}

fn with_run_fields(json_lines: &str, program: &str, settings: &str) -> String {
    let fields = format!(r#""program":{},"settings":{}"#, Value::from(program), Value::from(settings));
    json_lines.lines().filter_map(|line| line.strip_suffix('}')).map(|open| format!("{open},{fields}}}\n")).collect()
}
