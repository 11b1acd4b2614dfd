//! Reads `JIT compiled` lines, as osrjit and .NET write them.

/// One line of the log.
#[derive(Debug, PartialEq)]
pub struct Compilation<'a> {
    /// Its place in the run, from 1, unless the line has lost it.
    pub number: Option<u32>,
    /// A release .NET leaves out the return type, so two methods may have one name.
    pub method: &'a str,
    /// Such as `Tier1-OSR`.
    pub tier: &'a str,
    pub osr_offset: Option<u32>,
    /// Where the block weights came from, such as `Dynamic`.
    pub pgo: Option<&'a str>,
    pub il_size: u32,
    pub code_size: u64,
    /// A release .NET gives none.
    pub hash: Option<u32>,
}

/// The compilations in `text`, whatever stands between and before their lines.
pub fn parse(text: &str) -> impl Iterator<Item = Compilation<'_>> {
    text.lines().filter_map(Compilation::of_line)
}

impl<'a> Compilation<'a> {
    pub fn of_line(line: &'a str) -> Option<Self> {
        let (before, rest) = line.split_once("JIT compiled ")?;
        let (description, sizes) = rest.rsplit_once(", IL size=")?;
        let (method, version) = description.rsplit_once(" [")?;
        let (version, source) = version.split_once(" with ").unwrap_or((version, ""));
        let (tier, offset) = version.split_once(" @0x").unwrap_or((version, ""));
        let mut figures = sizes.split_once(']')?.0.split(", ");
        Some(Self {
            number: before.strip_suffix(": ").and_then(|it| it.split_whitespace().next_back()?.parse().ok()),
            method,
            tier,
            osr_offset: u32::from_str_radix(offset, 16).ok(),
            pgo: source.strip_suffix(" PGO"),
            il_size: figures.next()?.parse().ok()?,
            code_size: figures.next()?.strip_prefix("code size=")?.parse().ok()?,
            hash: figures.find_map(|figure| u32::from_str_radix(figure.strip_prefix("hash=0x")?, 16).ok()),
        })
    }

    pub fn is_instrumented(&self) -> bool {
        self.tier.starts_with("Instrumented")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_gives_all_its_parts() {
        let line = "12:00:01    5: JIT compiled C:F[int](int[]) [Tier1-OSR @0x8 with Dynamic PGO, IL size=2, code size=1, hash=0x0000002a]";
        let expected = Compilation {
            number: Some(5),
            method: "C:F[int](int[])",
            tier: "Tier1-OSR",
            osr_offset: Some(8),
            pgo: Some("Dynamic"),
            il_size: 2,
            code_size: 1,
            hash: Some(42),
        };
        assert_eq!(Compilation::of_line(line), Some(expected));
    }

    #[test]
    fn a_torn_line_gives_nothing() {
        assert_eq!(Compilation::of_line("   1: JIT compiled C:F() [Tier0, IL size=2, code size=1"), None);
    }
}
