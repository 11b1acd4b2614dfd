//! Stand-ins for parts that are still to come.

pub const STRESS_MODES: &[&str] = &[];

pub fn optional_pass_names() -> Vec<&'static str> {
    Vec::new()
}

pub fn current_activity() -> Option<String> {
    None
}
