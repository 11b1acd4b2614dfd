//! Does ahead of time what start-up would have to: reads `knobs.toml` into the `Knobs` struct and its description
//! table, and tells the linker where the binary lies.

use serde::Deserialize;
use std::path::PathBuf;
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

/// The program, and with it the C heap, must lie above the fixed addresses of `src/abi/memory/map.rs`.
///
/// `-Ttext` is the one way to say so that both LLD and GNU ld take. It leaves the headers far below those addresses.
fn place_binary() {
    for argument in ["-no-pie", "-Wl,-Ttext=0x70000000"] {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
}

fn main() {
    place_binary();

    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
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
