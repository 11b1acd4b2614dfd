//! Getting through a list of items with children that may die or hang on any of them.

use super::Failure;
use crate::lab::INTERNAL_ERROR;
use crate::lab::difference::Symptom;
use crate::lab::process::{Ending, Outcome};
use anyhow::Result;

/// What one child got done.
pub struct Attempt<R> {
    /// For the first items, in order.
    pub results: Vec<R>,
    /// The last pass that it was seen to begin.
    pub pass: Option<String>,
    pub outcome: Outcome,
}

/// Gives a result or a failure for each item. `attempt` starts a child on those that are left.
///
/// An item is tried again as the first of a new child before it is blamed. Only then has it had the whole of the time
/// limit, and only for its first item does a child tell of each pass.
pub fn persist<T, R>(
    items: &[T],
    attempt: impl Fn(&[T]) -> Result<Attempt<R>>,
) -> Result<Vec<std::result::Result<R, Failure>>> {
    let (mut all, mut suspicion) = (Vec::new(), None);
    while all.len() < items.len() {
        let Attempt { results, pass, outcome } = attempt(&items[all.len()..])?;
        let (message, earlier) = (cause_of_end(&outcome), suspicion.take());
        if results.is_empty() {
            let pass = pass.or_else(|| phase_of_assertion(&outcome.stderr));
            all.push(Err(Failure { pass, message, needs_others: false }));
            continue;
        }
        let mut results = results.into_iter();
        if let Some(failure) = earlier {
            results.next();
            all.push(Err(failure));
        }
        all.extend(results.map(Ok));
        let was_stopped = matches!(outcome.ending, Ending::TimedOut | Ending::TooMuchOutput);
        suspicion = (!was_stopped).then_some(Failure { pass: None, message, needs_others: true });
    }
    Ok(all)
}

pub fn cause_of_end(outcome: &Outcome) -> String {
    match (outcome.malfunction(), outcome.ending) {
        (Some(malfunction), _) => match &malfunction.symptom {
            Symptom::InternalError { place } => {
                // The message starts with the method and the pass, which are told apart.
                let text = malfunction.to_string();
                let rest = text.split_once(", in pass ").map_or(&*text, |(_, rest)| rest);
                format!("{INTERNAL_ERROR}: {} ({})", rest.split_once(": ").map_or(rest, |it| it.1), place.trim())
            }
            _ => malfunction.to_string(),
        },
        _ if let Some(words) = outcome.last_words().or(outcome.refusal()) => words.to_owned(),
        (_, Ending::Exited(code)) => {
            let words = outcome.stderr.lines().find(|line| !line.trim().is_empty());
            format!("exited with code {code}{}", words.map(|line| format!(": {line}")).unwrap_or_default())
        }
        (_, ending) => unreachable!("{ending:?} is a malfunction"),
    }
}

/// A checked .NET says `Assertion failed '...' in 'Method' during 'Phase'`.
fn phase_of_assertion(stderr: &str) -> Option<String> {
    Some(stderr.split_once("' during '")?.1.split_once('\'')?.0.to_owned())
}
