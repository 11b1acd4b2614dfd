//! `osrjit knobs`: the table for a terminal, and the reference page.

use crate::knobs::Settings;
use crate::knobs::catalog::{self, KNOBS, Kind, Knob, Origin};
use anyhow::{Result, bail};
use std::io::Write;

/// The part of docs/knobs.md that does not come from `knobs.toml`.
const INTRODUCTION: &str = include_str!("knob_reference.md");

pub fn write_table(settings: &Settings, filter: &str, out: &mut dyn Write) -> Result<()> {
    let lower_case = filter.to_lowercase();
    let listed: Vec<&Knob> = KNOBS.iter().filter(|knob| knob.name.to_lowercase().contains(&lower_case)).collect();
    let Some(width) = listed.iter().map(|knob| knob.name.len()).max() else {
        let meant = catalog::nearest(filter, KNOBS.iter().map(|knob| knob.name));
        bail!(
            "no knob's name contains `{filter}`{}",
            meant.map(|name| format!("; did you mean {name}?")).unwrap_or_default()
        );
    };
    writeln!(out, "Set a knob as DOTNET_Name or COMPlus_Name. Numbers are hexadecimal; * marks a knob that is set.\n")?;
    writeln!(out, "  {:width$}  {:8}  {:8}  meaning", "name", "default", "now")?;
    for group in listed.chunk_by(|left, right| left.group == right.group) {
        writeln!(out, "\n{}", group[0].group)?;
        for knob in group {
            let (mark, now) = settings.effective(knob).map_or((' ', knob.default.to_owned()), |value| ('*', value));
            let ours = if knob.origin == Origin::Osrjit { " (osrjit only)" } else { "" };
            writeln!(out, "{mark} {:width$}  {:8}  {now:8}  {}{ours}", knob.name, knob.default, description(knob))?;
        }
    }
    Ok(())
}

pub fn write_reference(out: &mut dyn Write) -> Result<()> {
    out.write_all(INTRODUCTION.as_bytes())?;
    for group in KNOBS.chunk_by(|left, right| left.group == right.group) {
        writeln!(
            out,
            "\n## {}\n\n| Knob | Value | Default | In .NET | Meaning |\n|---|---|---|---|---|",
            group[0].group
        )?;
        for knob in group {
            let kind = match knob.kind {
                Kind::Flag => "0 or 1",
                Kind::U32 | Kind::I32 | Kind::U64 => "number",
                Kind::Decimal => "decimal number",
                Kind::Text => "text",
                Kind::Range => "hash range",
                Kind::Methods => "method list",
                Kind::Names | Kind::Faults => "names",
            };
            let origin = match knob.origin {
                Origin::Release => "yes",
                Origin::Checked => "checked",
                Origin::Osrjit => "no",
            };
            let differs = knob.differs.map(|text| format!(" *Unlike .NET:* {text}")).unwrap_or_default();
            writeln!(
                out,
                "| `{}` | {kind} | {} | {origin} | {}{differs} |",
                knob.name,
                knob.default,
                description(knob)
            )?;
        }
    }
    Ok(())
}

fn description(knob: &Knob) -> String {
    knob.no_effect.map_or(knob.meaning.to_owned(), |reason| format!("{} No effect here: {reason}.", knob.meaning))
}
