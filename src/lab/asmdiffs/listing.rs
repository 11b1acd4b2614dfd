//! One method's listing, as osrjit or .NET prints it for `JitDisasm`.

pub struct Listing {
    /// Without blank lines, or blanks at the ends of lines.
    pub text: String,
}

impl Listing {
    pub fn new(printed: &str) -> Self {
        let lines = printed.lines().map(str::trim_end).filter(|line| !line.is_empty());
        Self { text: lines.flat_map(|line| [line, "\n"]).collect() }
    }

    /// The lines that are not comments.
    pub fn code(&self) -> impl Iterator<Item = &str> {
        self.text.lines().filter(|line| !line.trim_start().starts_with(';'))
    }

    /// A release .NET gives none.
    pub fn perf_score(&self) -> Option<f64> {
        let footer = self.text.lines().rfind(|line| line.starts_with("; Total bytes of code"))?;
        footer.split_once(", PerfScore ")?.1.split(',').next()?.parse().ok()
    }
}
