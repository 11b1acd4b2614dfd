//! The PGO file on disk, which several runs may be saving to at once.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::format::{self, Record};
use crate::files;
use crate::output::warn;

const MAX_FILE_MIB: u64 = 256;

/// None if there is nothing in the file's place that could be lost. The error completes "the file ...".
pub(super) fn read(path: &Path) -> Result<Option<Vec<Record>>, String> {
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

/// Where a profile is saved.
pub struct Destination {
    path: PathBuf,
    /// The file whose entries are to be dropped. Each save makes a new one, so what others save meanwhile is kept.
    obsolete: Option<File>,
}

impl Destination {
    pub(super) fn adding_to(path: &Path) -> Self {
        Self { path: path.to_owned(), obsolete: None }
    }

    pub fn replacing(path: &Path) -> Self {
        Self { path: path.to_owned(), obsolete: path.is_file().then(|| File::open(path).ok()).flatten() }
    }

    /// Saves the entries of another PGO file.
    pub fn save_from(&self, source: &Path) {
        match read(source) {
            Ok(Some(records)) => self.save(records, &[]),
            Ok(None) => {}
            Err(reason) => warn(format_args!("the PGO file {} {reason}", source.display())),
        }
    }

    /// A `measured` entry supersedes those of its name, but for those `in_use`, which belong to its overloads.
    pub(super) fn save(&self, measured: Vec<Record>, in_use: &[&Record]) {
        if let Err(error) = self.merge(measured, in_use) {
            warn(format_args!("cannot write the PGO file {}: {error}", self.path.display()));
        }
    }

    fn merge(&self, measured: Vec<Record>, in_use: &[&Record]) -> io::Result<()> {
        let _lock = self.lock()?;
        let present = read(&self.path).map_err(|reason| io::Error::other(format!("it {reason}")))?;
        let is_obsolete = self.obsolete.as_ref().is_some_and(|file| files::is_open_on(file, &self.path));
        let mut records = present.filter(|_| !is_obsolete).unwrap_or_default();

        let names: BTreeSet<_> = measured.iter().map(|record| (&record.assembly, &record.method)).collect();
        let in_use: BTreeSet<_> = in_use.iter().map(|record| key(record)).collect();
        records.retain(|record| !names.contains(&(&record.assembly, &record.method)) || in_use.contains(&key(record)));
        records.extend(measured);
        records.sort_by(|left, right| key(left).cmp(&key(right)));
        files::replace(&self.path, format::print(&records).as_bytes())
    }

    fn lock(&self) -> io::Result<File> {
        loop {
            let file = File::options().read(true).append(true).create(true).open(&self.path)?;
            file.lock()?;
            // The run that held the lock has put another file in this one's place.
            if files::is_open_on(&file, &self.path) {
                return Ok(file);
            }
        }
    }
}

fn key(record: &Record) -> (&str, &str, &str) {
    (&record.assembly, &record.method, &record.fingerprint)
}
