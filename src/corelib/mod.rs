//! The core library: the C# in these folders, compiled by `scripts/build-corelib.sh`.
//!
//! The image is committed, so that building osrjit needs only cargo.

/// An ECMA-335 image of the assembly `System.Private.CoreLib`.
pub static IMAGE: &[u8] = include_bytes!("corelib.dll");

#[cfg(test)]
mod tests {
    use std::process::Command;

    #[test]
    fn the_embedded_images_are_as_new_as_their_sources() {
        for image in ["corelib", "overlay", "xunit"] {
            let script = format!("{}/scripts/build-{image}.sh", env!("CARGO_MANIFEST_DIR"));
            let output = Command::new("bash").args([&script, "--check"]).output().expect("bash runs");
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        }
    }
}
