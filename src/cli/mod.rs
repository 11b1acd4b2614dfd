//! Arguments, messages and exit codes.

pub fn main() -> std::process::ExitCode {
    std::process::ExitCode::from(2)
}
