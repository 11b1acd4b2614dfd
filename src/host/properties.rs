//! What `AppContext.GetData` gives from the start. Each value is made when it is asked for, as most never are.

use super::assets::{Assets, PLATFORMS};
use super::frameworks::Frameworks;
use super::programs;
use super::runtime_config::RuntimeConfig;
use super::search::Search;
use crate::runtime::natives::host::Host;
use crate::{files, types};
use std::path::{Path, PathBuf};

pub struct Properties {
    pub search: Search,
    pub config: Option<RuntimeConfig>,
}

impl Host for Properties {
    fn property(&self, name: &str) -> Option<String> {
        let configured = self.config.as_ref().and_then(|config| config.properties.get(name)).cloned();
        if name == "STARTUP_HOOKS" {
            let of_variable = std::env::var("DOTNET_STARTUP_HOOKS").ok().filter(|hooks| !hooks.is_empty());
            return of_variable.into_iter().chain(configured).reduce(|first, second| format!("{first}:{second}"));
        }
        configured.or_else(|| self.default_of(name))
    }

    fn assets_of_component(&self, component: &Path) -> Result<[String; 3], String> {
        if !component.is_file() {
            return Err(format!("Failed to locate managed application [{}]", component.display()));
        }
        let assets = Assets::of(component, &[]).map_err(|error| format!("{error:#}"))?;
        Ok([
            file_list(assets.assemblies()),
            folder_list(assets.native_folders()),
            folder_list(assets.resource_folders()),
        ])
    }
}

impl Properties {
    fn default_of(&self, name: &str) -> Option<String> {
        let (assets, frameworks) = (&self.search.assets, self.search.frameworks.as_deref());
        let manifests = || frameworks.into_iter().flat_map(Frameworks::manifests).map(|file| text(&file));
        Some(match name {
            // So that both libraries give the same results.
            "System.Globalization.Invariant" if self.config.is_none() => true.to_string(),
            // Only a listener in the process could see the events, and their sources are slow to start.
            "System.Diagnostics.Tracing.EventSource.IsSupported" => {
                types::program_names("System.Diagnostics.Tracing", "EventListener").to_string()
            }
            "APP_CONTEXT_BASE_DIRECTORY" => text(&assets.folder().join("")),
            "APP_CONTEXT_DEPS_FILES" => {
                let own = text(&files::full_path(&programs::manifest_of(&assets.program)));
                Vec::from_iter([own].into_iter().chain(manifests())).join(";")
            }
            "FX_DEPS_FILE" => manifests().next()?,
            "NATIVE_DLL_SEARCH_DIRECTORIES" => {
                let of_frameworks = frameworks.into_iter().flat_map(Frameworks::folders).map(Path::to_owned);
                folder_list(assets.native_folders().into_iter().chain(of_frameworks))
            }
            "PLATFORM_RESOURCE_ROOTS" => folder_list(assets.resource_folders()),
            "PROBING_DIRECTORIES" => folder_list(self.config.iter().flat_map(|config| config.probing_folders.clone())),
            "RUNTIME_IDENTIFIER" => PLATFORMS[0].to_owned(),
            "TRUSTED_PLATFORM_ASSEMBLIES" => file_list(self.search.all_files()),
            _ => return None,
        })
    }
}

fn text(path: &Path) -> String {
    path.display().to_string()
}

fn file_list(files: Vec<PathBuf>) -> String {
    Vec::from_iter(files.iter().map(|file| text(file))).join(":")
}

fn folder_list(folders: impl IntoIterator<Item = PathBuf>) -> String {
    folders.into_iter().map(|folder| text(&folder.join("")) + ":").collect()
}
