//! Stand-ins for parts that are still to come.

pub const STRESS_MODES: &[&str] = &[];

pub fn optional_pass_names() -> Vec<&'static str> {
    Vec::new()
}

pub fn current_activity() -> Option<String> {
    None
}

pub fn disassemble(_: &[u8]) -> anyhow::Result<String> {
    anyhow::bail!("there is no disassembler yet")
}
