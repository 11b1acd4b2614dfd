//! A program's `.runtimeconfig.json`: the frameworks that it asks for, and its properties.

use super::installation::Version;
use super::json;
use crate::knobs::Settings;
use anyhow::Result;
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The properties that .NET's runtime takes as knobs.
const KNOBS: [(&str, &str); 7] = [
    ("System.Runtime.TieredCompilation", "TieredCompilation"),
    ("System.Runtime.TieredCompilation.QuickJit", "TC_QuickJit"),
    ("System.Runtime.TieredCompilation.QuickJitForLoops", "TC_QuickJitForLoops"),
    ("System.Runtime.TieredCompilation.CallCountThreshold", "TC_CallCountThreshold"),
    ("System.Runtime.TieredCompilation.CallCountingDelayMs", "TC_CallCountingDelayMs"),
    ("System.Runtime.TieredPGO", "TieredPGO"),
    ("System.GC.HeapHardLimit", "GCHeapHardLimit"),
];

pub struct RuntimeConfig {
    pub path: PathBuf,
    pub frameworks: Vec<FrameworkReference>,
    pub properties: BTreeMap<String, String>,
    /// Folders of packages, as NuGet keeps them.
    pub probing_folders: Vec<PathBuf>,
}

#[derive(Deserialize)]
pub struct FrameworkReference {
    pub name: String,
    #[serde(default)]
    pub version: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
struct File {
    runtime_options: Option<Options>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an object")]
struct Options {
    framework: Option<FrameworkReference>,
    frameworks: Vec<FrameworkReference>,
    /// Of a self-contained program, which runs on the installed ones here.
    included_frameworks: Vec<FrameworkReference>,
    config_properties: BTreeMap<String, Value>,
    additional_probing_paths: Vec<PathBuf>,
}

impl RuntimeConfig {
    pub fn beside(program: &Path) -> Result<Option<Self>> {
        let path = super::programs::runtime_config_of(program);
        let Some(options) = read(&path)? else { return Ok(None) };
        let of_developer = read(&program.with_extension("runtimeconfig.dev.json"))?.unwrap_or_default();
        let as_text = |value: Value| if let Value::String(text) = value { text } else { value.to_string() };
        let properties = of_developer.config_properties.into_iter().chain(options.config_properties);
        Ok(Some(Self {
            path,
            frameworks: (options.framework.into_iter().chain(options.frameworks).chain(options.included_frameworks))
                .collect(),
            properties: properties.map(|(name, value)| (name, as_text(value))).collect(),
            probing_folders: [options.additional_probing_paths, of_developer.additional_probing_paths].concat(),
        }))
    }

    /// One that it asks for of a release after .NET 10. For an earlier one, .NET 10 stands in.
    pub fn later_framework(&self) -> Option<&FrameworkReference> {
        self.frameworks.iter().find(|wanted| Version::parse(&wanted.version).is_some_and(|it| it.is_of_later_release()))
    }

    pub fn settings(&self) -> Settings {
        KNOBS.iter().filter_map(|(property, knob)| Some((knob, as_knob(self.properties.get(*property)?)))).collect()
    }
}

fn read(path: &Path) -> Result<Option<Options>> {
    Ok(json::read::<File>(path)?.map(|file| file.runtime_options.unwrap_or_default()))
}

/// A property's number is decimal, and a knob's hexadecimal.
fn as_knob(text: &str) -> String {
    let flag = text.to_ascii_lowercase().parse::<bool>().map(u64::from);
    flag.or(text.parse()).map_or_else(|_| text.to_owned(), |number| format!("{number:x}"))
}
