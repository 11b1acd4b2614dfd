//! Checks, before any work is done, that what a command will write destroys nothing.

use super::programs;
use crate::files;
use crate::knobs::Settings;
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};

/// The knobs that name a file to write.
const LOG_KNOBS: [&str; 4] = ["JitStdOutFile", "JitLogJson", "JitTimeLogFile", "JitReportFile"];
const PGO_PATH: &str = "PGODataPath";

/// The files that a command will write, each with the option or the knob that names it.
#[derive(Default)]
pub struct Outputs {
    files: Vec<(&'static str, PathBuf)>,
    /// The one input that may be written, though only as the profile.
    profile_read: Option<PathBuf>,
}

impl Outputs {
    /// What runs under any of these settings write.
    pub fn of_runs<'a>(all_settings: impl IntoIterator<Item = &'a Settings>) -> Self {
        let mut outputs = Self::default();
        for settings in all_settings {
            let profile = settings.get(PGO_PATH);
            let saved = profile.filter(|_| settings.is_on("WritePGOData")).map(|path| (PGO_PATH, path));
            let logs = LOG_KNOBS.into_iter().filter_map(|knob| Some((knob, settings.get(knob)?)));
            for (knob, path) in logs.chain(saved) {
                outputs = outputs.with(knob, Path::new(path));
            }
            if settings.is_on("ReadPGOData") {
                outputs.profile_read = profile.map(PathBuf::from);
            }
        }
        outputs
    }

    #[must_use]
    pub fn with(mut self, option: &'static str, path: &Path) -> Self {
        if !self.files.iter().any(|(known, _)| *known == option) {
            self.files.push((option, path.to_owned()));
        }
        self
    }

    /// Fails if an output is another output, a file that was read, or one that running `programs` may read.
    pub fn check(&self, programs: &[impl AsRef<Path>]) -> Result<()> {
        // A library is read when it is first used, which is after the logs are opened, and perhaps in a child.
        if self.files.iter().any(|(_, path)| path.is_file()) {
            programs.iter().for_each(|program| programs::note_as_inputs(program.as_ref()));
        }
        for (index, (option, path)) in self.files.iter().enumerate() {
            files::check_output(path).context(*option)?;
            let is_shareable = files::stream_to(path).is_some() || path.exists() && !path.is_file();
            let earlier = self.files[..index].iter().map(|(other, path)| (*other, path));
            let profile = self.profile_read.iter().filter(|_| *option != PGO_PATH).map(|path| (PGO_PATH, path));
            let rival = earlier.chain(profile).find(|(_, other)| !is_shareable && files::is_same_file(path, other));
            if let Some((other, _)) = rival {
                bail!("{option} and {other} both name {}; give each a file of its own", path.display());
            }
        }
        Ok(())
    }
}
