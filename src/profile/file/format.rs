//! The text of a PGO file: JSON Lines, with a header and then a record for each method.

use serde::{Deserialize, Serialize};

const FORMAT: &str = "osrjit-pgo";
const VERSION: u64 = 1;

/// No run counts this far, and sums of such counts do not overflow.
const MAX_COUNT: u64 = 1 << 44;

/// Every version of the format starts with these two fields.
#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u64,
    /// How many records follow, so that a file cut at the end of a line is noticed.
    #[serde(default)]
    methods: usize,
}

#[derive(Serialize, Deserialize, Clone, PartialEq, Debug)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub assembly: String,
    pub method: String,
    pub fingerprint: String,
    pub calls: u64,
    /// For each branch and switch, a count for each successor.
    pub edges: Vec<Vec<u64>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sites: Vec<Site>,
}

/// A virtual or delegate call. Its lists are in descending order of count.
#[derive(Serialize, Deserialize, Clone, PartialEq, Debug)]
#[serde(deny_unknown_fields)]
pub struct Site {
    pub calls: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub classes: Vec<(TypeName, u64)>,
    /// The delegate's code and its function.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub targets: Vec<([MethodName; 2], u64)>,
}

/// A type's definition, then those of its arguments, depth first. An array is `[]`, `[*]` or `[,]`, then its element.
pub type TypeName = Vec<String>;

#[derive(Serialize, Deserialize, Clone, PartialEq, Debug)]
#[serde(deny_unknown_fields)]
pub struct MethodName {
    pub name: String,
    pub owner: TypeName,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub args: Vec<TypeName>,
}

pub fn print(records: &[Record]) -> String {
    let header = Header { format: FORMAT.to_owned(), version: VERSION, methods: records.len() };
    let lines = [serde_json::to_string(&header)].into_iter().chain(records.iter().map(serde_json::to_string));
    lines.map(|line| line.expect("a record is plain data") + "\n").collect()
}

/// The error completes a sentence whose subject is the file.
pub fn parse(bytes: &[u8]) -> Result<Vec<Record>, String> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let header = lines.next().and_then(|(_, line)| serde_json::from_str::<Header>(line).ok());
    let header = header
        .filter(|header| header.format == FORMAT)
        .ok_or("is damaged, or is not a profile of osrjit: it does not start with the header")?;
    if header.version != VERSION {
        let age = if header.version > VERSION { "newer" } else { "older" };
        return Err(format!("has format version {}, which is {age} than this osrjit's {VERSION}", header.version));
    }
    let record = |(number, line)| parse_record(line).map_err(|reason| format!("is damaged at line {number}: {reason}"));
    let records = lines.map(record).collect::<Result<Vec<_>, _>>()?;
    if records.len() != header.methods {
        return Err(format!("is damaged: it has {} methods, and its header says {}", records.len(), header.methods));
    }
    Ok(records)
}

fn parse_record(line: &str) -> Result<Record, String> {
    let record: Record = serde_json::from_str(line).map_err(|error| error.to_string().replace(" line 1 ", " "))?;
    let site_calls = record.sites.iter().map(|site| &site.calls);
    if record.edges.iter().flatten().chain(site_calls).chain([&record.calls]).any(|&count| count > MAX_COUNT) {
        return Err(format!("a count is above {MAX_COUNT}"));
    }
    for site in &record.sites {
        let counts = site.classes.iter().map(|class| class.1).chain(site.targets.iter().map(|target| target.1));
        if counts.clone().fold(0, u64::saturating_add) > site.calls || !counts.rev().is_sorted() {
            return Err("a site's counts are out of order, or add up to more than its calls".to_owned());
        }
    }
    Ok(record)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    fn records() -> Vec<Record> {
        let name = |parts: &[&str]| parts.iter().map(|part| part.to_string()).collect::<TypeName>();
        let method = MethodName { name: "C:F[int]()".into(), owner: name(&["C"]), args: vec![name(&["System.Int32"])] };
        let sites = vec![
            Site { calls: 9, classes: vec![(name(&["G`1", "[]", "C"]), 5), (name(&["Ç"]), 4)], targets: vec![] },
            Site { calls: 3, classes: vec![], targets: vec![([method.clone(), method], 3)] },
        ];
        let (assembly, fingerprint, edges) = ("app".to_owned(), "12ab".to_owned(), vec![vec![1, 2], vec![0, 7, 9]]);
        let first = Record { assembly, method: "C:\"M\"\n()".into(), fingerprint, calls: 3, edges, sites };
        vec![first.clone(), Record { method: "C:N()".into(), sites: vec![], ..first }]
    }

    #[test]
    fn a_file_reads_back_however_an_editor_saved_it() {
        let text = print(&records());
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.clone().into_bytes(), text.replace('\n', "\r\n").into(), text.trim().into(), utf16] {
            assert_eq!(parse(&bytes), Ok(records()));
        }
    }

    #[test]
    fn each_kind_of_damage_is_named() {
        let text = print(&records());
        for (good, bad, reason) in [
            ("\"version\":1", "\"version\":2,\"more\":0", "version 2, which is newer"),
            ("osrjit-pgo", "other", "not a profile"),
            ("\"methods\":2", "\"methods\":3", "has 2 methods"),
            ("[1,2]", "[1,-2]", "at line 2"),
            ("[1,2]", "[1,18446744073709551615]", "a count is above"),
            ("\"calls\":9", "\"calls\":8", "add up to more"),
        ] {
            let error = parse(text.replace(good, bad).as_bytes()).unwrap_err();
            assert!(error.contains(reason), "{error}");
        }
    }

    #[test]
    fn no_cut_goes_unnoticed() {
        let text = print(&records());
        assert!((0..text.trim().len()).all(|end| parse(&text.as_bytes()[..end]).is_err()));
    }

    /// `PGO_MUTATIONS` asks for a longer run.
    #[test]
    fn a_mutated_file_is_refused_or_is_a_valid_one() {
        let rounds = std::env::var("PGO_MUTATIONS").map_or(3000, |rounds| rounds.parse().unwrap());
        let (text, mut random, mut accepted) = (print(&records()).into_bytes(), Random::new(1), 0u64);
        for _ in 0..rounds {
            let mut bytes = text.clone();
            for _ in 0..=random.below(3) {
                let (at, other) = (random.below(bytes.len()), random.below(bytes.len()));
                match random.below(4) {
                    0 => bytes[at] = random.next_u64() as u8,
                    1 => bytes[at] = *random.pick(b"0123456789[]{},\"-\n"),
                    2 => drop(bytes.remove(at)),
                    _ => drop(bytes.splice(at..at, bytes[other..].iter().copied().take(20).collect::<Vec<_>>())),
                }
            }
            if let Ok(records) = parse(&bytes) {
                accepted += 1;
                assert_eq!(parse(print(&records).as_bytes()), Ok(records));
            }
        }
        assert!(accepted > 0 && accepted < rounds / 2, "{accepted} of {rounds} were accepted");
    }
}
