//! Which file holds an assembly of the default load context: one of the frameworks', one of the program's, or a stand-in.

use super::assets::{Assets, Listed};
use super::frameworks::{self, Frameworks};
use super::{programs, xunit};
use crate::output::{self, EXIT_BAD_INPUT};
use crate::types::{Assembly, Finder};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::rc::Rc;

#[derive(Clone)]
pub struct Search {
    pub assets: Rc<Assets>,
    /// `None` on osrjit's own library.
    pub frameworks: Option<Rc<Frameworks>>,
}

impl Search {
    pub fn into_finder(self) -> Finder {
        Box::new(move |name| self.find(name).map_err(|error| format!("{error:#}")))
    }

    fn find(&self, name: &str) -> Result<Option<Assembly>> {
        let frameworks = self.frameworks.as_deref().filter(|_| !name.contains('/'));
        if let Some(file) = frameworks.and_then(|frameworks| frameworks.file_of(name))
            && !self.is_superseded(&file)
        {
            return Ok(Some(unless_damaged(frameworks::assembly(file))));
        }
        if let Some(file) = self.assets.find(name) {
            return programs::assembly(&file).map(Some);
        }
        if let Some(built_in) = xunit::built_in(name) {
            return Ok(Some(built_in));
        }
        let file = frameworks.and_then(|frameworks| unless_damaged(frameworks.search_for(name)));
        Ok(file.map(|file| unless_damaged(frameworks::assembly(file))))
    }

    /// Whether the program lists a later version of a framework's file, as a package may bring.
    fn is_superseded(&self, file: &Path) -> bool {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let is_later = |own: &Listed| {
            let manifests = self.frameworks.iter().flat_map(|frameworks| frameworks.manifests());
            let mut lists = manifests.flat_map(|manifest| Assets::listed_in(&manifest, file, &[]));
            lists.any(|list| list.listed(&name).is_some_and(|theirs| theirs.versions < own.versions))
        };
        self.assets.listed(&name).is_some_and(is_later)
    }

    /// One file for each name.
    pub fn all_files(&self) -> Vec<PathBuf> {
        let folders = self.frameworks.iter().flat_map(|frameworks| frameworks.folders());
        let images = folders.flat_map(super::entries).filter(|file| programs::has_extension(file, &["dll"]));
        let mut files: Vec<_> = images.filter(|file| !self.is_superseded(file)).collect();
        for own in self.assets.assemblies() {
            if !files.iter().any(|known| known.file_name() == own.file_name()) {
                files.push(own);
            }
        }
        files
    }
}

/// Damage is no fault of the program, which therefore gets no exception to catch.
fn unless_damaged<T>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| {
        output::message(format_args!("error: {error:#}"));
        output::exit_at_once(EXIT_BAD_INPUT.into())
    })
}
