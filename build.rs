//! Does ahead of time what start-up would have to: reads `knobs.toml` into the `Knobs` struct and its description
//! table, and links the system's libraries in.

use serde::Deserialize;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::{env, fs};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Catalog {
    group: Vec<Group>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Group {
    title: String,
    knob: Vec<Knob>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Knob {
    name: String,
    #[serde(rename = "type")]
    kind: Kind,
    default: Option<toml::Value>,
    meaning: String,
    #[serde(default)]
    values: Vec<u64>,
    #[serde(default)]
    least: u64,
    most: Option<u64>,
    field: Option<String>,
    #[serde(default)]
    origin: Origin,
    differs: Option<String>,
    no_effect: Option<String>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Flag,
    U32,
    I32,
    U64,
    Decimal,
    Text,
    Range,
    Methods,
    Names,
    Faults,
}

#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Origin {
    #[default]
    Release,
    Checked,
    Osrjit,
}

impl Knob {
    fn field(&self) -> String {
        self.field.clone().unwrap_or_else(|| snake_case(&self.name))
    }

    fn rust_type(&self) -> &'static str {
        match self.kind {
            Kind::Flag => "bool",
            Kind::U32 => "u32",
            Kind::I32 => "i32",
            Kind::U64 => "u64",
            Kind::Decimal => "Decimal",
            Kind::Text => "Option<String>",
            Kind::Range => "HashRange",
            Kind::Methods => "MethodList",
            Kind::Names => "NameList",
            Kind::Faults => "Faults",
        }
    }

    /// The default as a Rust expression, and as a user would write it.
    fn default(&self) -> (String, String) {
        use toml::Value::{Integer, String as Text};
        match (self.kind, &self.default) {
            (Kind::Flag, Some(Integer(number))) => ((*number != 0).to_string(), number.to_string()),
            (Kind::U32 | Kind::I32 | Kind::U64, Some(Integer(number))) => {
                (number.to_string(), if *number < 10 { number.to_string() } else { format!("{number:#x}") })
            }
            (Kind::Decimal, Some(Integer(number))) => (format!("Decimal({number})"), number.to_string()),
            (Kind::Range, None) => ("HashRange::ALL".into(), "all".into()),
            (Kind::Range, Some(Text(text))) if text.is_empty() => ("HashRange::NONE".into(), "none".into()),
            (Kind::Text | Kind::Methods | Kind::Names | Kind::Faults, None) => {
                ("Default::default()".into(), "unset".into())
            }
            _ => panic!("knobs.toml: the default of {} does not fit its type", self.name),
        }
    }
}

/// `TC_QuickJitForLoops` gives `tc_quick_jit_for_loops`, and `PGODataPath` gives `pgo_data_path`.
fn snake_case(name: &str) -> String {
    let bytes = name.as_bytes();
    let mut field = String::new();
    for (index, &byte) in bytes.iter().enumerate() {
        let starts_word = index > 0
            && byte.is_ascii_uppercase()
            && bytes[index - 1] != b'_'
            && (!bytes[index - 1].is_ascii_uppercase() || bytes.get(index + 1).is_some_and(u8::is_ascii_lowercase));
        if starts_word {
            field.push('_');
        }
        field.push(byte.to_ascii_lowercase().into());
    }
    field
}

/// Loading and relocating took nearly a third of a short run.
///
/// Cargo would apply `crt-static` to the macro crates too, and they refuse it. So each shared library that `rustc` names
/// gets a stand-in that is found first: a linker script that names the archive.
fn link_statically(out: &Path) {
    for name in ["c", "dl", "gcc_s", "m", "pthread", "rt", "util"] {
        let own = if name == "gcc_s" { String::new() } else { format!("-l:lib{name}.a") };
        let script = format!("GROUP({own} -l:libgcc.a -l:libgcc_eh.a)\n");
        fs::write(out.join(format!("lib{name}.so")), script).expect("OUT_DIR is writable");
    }
    // The image, and with it the C heap, must lie above the fixed addresses of `src/abi/map.rs`.
    ["-static", "-no-pie", "-Wl,--image-base=0x70000000"].into_iter().for_each(link_with);
    link_with(format!("-L{}", out.display()));
}

fn link_with(argument: impl Display) {
    println!("cargo::rustc-link-arg-bins={argument}");
}

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    link_statically(&out);
    // Scattered code cost a tenth of a short run, and 3% of compiling. The path is from the package, where `rustc` runs.
    println!("cargo::rerun-if-changed=functions.order");
    link_with("-Wl,--no-warn-symbol-ordering,--symbol-ordering-file=functions.order");

    println!("cargo::rerun-if-changed=knobs.toml");
    let text = fs::read_to_string("knobs.toml").expect("knobs.toml is readable");
    let catalog: Catalog = toml::from_str(&text).unwrap_or_else(|error| panic!("knobs.toml: {error}"));

    let (mut fields, mut defaults, mut table) = (String::new(), String::new(), String::new());
    for Group { title, knob: knobs } in &catalog.group {
        for knob in knobs {
            let Knob { name, kind, meaning, values, origin, differs, no_effect, .. } = knob;
            let (default, shown) = knob.default();
            let bounds = knob.least..=knob.most.unwrap_or(u64::MAX);
            table += &format!(
                "    Knob {{ name: {name:?}, group: {title:?}, kind: Kind::{kind:?}, default: {shown:?}, \
                 meaning: {meaning:?}, values: &{values:?}, bounds: {bounds:?}, origin: Origin::{origin:?}, \
                 differs: {differs:?}, no_effect: {no_effect:?} }},\n"
            );
            if no_effect.is_none() {
                // envy lower-cases the names that it is given.
                let (key, field, rust_type) = (name.to_lowercase(), knob.field(), knob.rust_type());
                fields += &format!(
                    "    /// `{name}`: {meaning}\n    #[serde(rename = {key:?}, deserialize_with = \"value::read\")]\n    \
                     pub {field}: {rust_type},\n"
                );
                defaults += &format!("            {field}: {default},\n");
            }
        }
    }

    let write = |file: &str, code: String| fs::write(out.join(file), code).expect("OUT_DIR is writable");
    write("catalog.rs", format!("&[\n{table}]\n"));
    write(
        "knobs.rs",
        format!(
            "/// The value of every knob.\n#[derive(serde::Deserialize)]\n#[serde(default)]\npub struct Knobs {{\n{fields}}}\n\n\
             impl Default for Knobs {{\n    fn default() -> Self {{\n        Self {{\n{defaults}        }}\n    }}\n}}\n"
        ),
    );
}
