//! .NET's method lists: patterns `[assembly!][Class:]Method[(arguments)]` with `*` and `?`, separated by spaces.

use super::value::Value;

/// A set of methods, given by name patterns. The empty list holds none.
#[derive(Clone, Debug, Default)]
pub struct MethodList {
    patterns: Vec<Pattern>,
}

#[derive(Clone, Debug)]
struct Pattern {
    assembly: Option<String>,
    class: Option<String>,
    /// With its parenthesized arguments, if it has any.
    method: String,
}

impl MethodList {
    pub fn new(text: &str) -> Self {
        let patterns = text.split(' ').filter(|pattern| !pattern.is_empty()).map(|pattern| {
            let (assembly, rest) = split_prefix(pattern, '!');
            let (class, method) = split_prefix(rest, ':');
            Pattern { assembly, class, method: method.to_owned() }
        });
        Self { patterns: patterns.collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.patterns.is_empty()
    }

    /// `full_name` is the name as the log prints it: `Ns.Class[args]:Method[args](params):return:this`.
    pub fn matches(&self, assembly: &str, full_name: &str) -> bool {
        if self.is_empty() {
            return false;
        }
        let (class, member) = full_name.split_once(':').unwrap_or(("", full_name));
        let signature = &member[..member.rfind(')').map_or(member.len(), |close| close + 1)];
        let (method, parameters) = signature.split_at(signature.rfind('(').unwrap_or(signature.len()));
        self.patterns.iter().any(|pattern| {
            let method_pattern = pattern.method.split('(').next().unwrap_or_default();
            let parameters = if pattern.method.contains('(') { parameters } else { "" };
            pattern.assembly.as_ref().is_none_or(|wanted| glob(wanted, assembly))
                && pattern.class.as_ref().is_none_or(|wanted| glob(wanted, as_spelled_by(wanted, class)))
                && glob(&pattern.method, &[as_spelled_by(method_pattern, method), parameters].concat())
        })
    }

    pub(super) fn mistake_in(text: &str) -> Option<String> {
        text.split(' ').find_map(|pattern| {
            if pattern.contains("::") {
                Some(format!("has the pattern `{pattern}`, which matches nothing: write Class:Method, with one colon"))
            } else if pattern.contains([',', ';']) && !pattern.contains(['(', '[']) {
                Some(format!("has `{pattern}` as one pattern: separate patterns with spaces"))
            } else {
                None
            }
        })
    }
}

impl Value for MethodList {
    fn parse(text: &str) -> Option<Self> {
        Some(Self::new(text))
    }
}

fn split_prefix(text: &str, separator: char) -> (Option<String>, &str) {
    text.split_once(separator).map_or((None, text), |(prefix, rest)| (Some(prefix.to_owned()), rest))
}

/// Type arguments take part only where the pattern has some.
fn as_spelled_by<'a>(pattern: &str, name: &'a str) -> &'a str {
    if pattern.contains('[') { name } else { name.split('[').next().unwrap_or_default() }
}

/// Whether all of `text` matches. Only the last `*` is ever retried, so the cost is at most the product of the lengths.
pub(super) fn glob(pattern: &str, text: &str) -> bool {
    let (mut pattern, mut text) = (pattern.chars(), text.chars());
    let mut retry = None;
    loop {
        let before = text.clone();
        match (pattern.next(), text.next()) {
            (None, None) => return true,
            (Some('*'), _) => {
                text = before;
                retry = Some((pattern.clone(), text.clone()));
            }
            (Some(wanted), Some(found)) if wanted == '?' || wanted == found => {}
            _ => {
                let Some((after_star, skipped)) = &mut retry else { return false };
                if skipped.next().is_none() {
                    return false;
                }
                (pattern, text) = (after_star.clone(), skipped.clone());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn matches(list: &str) -> bool {
        MethodList::parse(list).unwrap().matches("app", "Ns.Box`1[int]:Map[long](int,int[]):long:this")
    }

    #[test]
    fn a_pattern_matches_the_whole_of_the_parts_that_it_has() {
        let lists = ["*", "Map", "M?p", "Other Map", "*Box`1:Map", "Ns.*:*", "app!*", "Map(int,int[])", "Map(*)"];
        for list in lists.into_iter().chain(["Map[long]", "*Box`1[int]:Map", "*a*"]) {
            assert!(matches(list), "{list}");
        }
        for list in ["", "map", "Ma", "Box`1:Map", "Ns.Box`1::Map", "lib!*", "Map()", "Map[int]", "Map,Other", "*this"]
        {
            assert!(!matches(list), "{list}");
        }
    }
}
