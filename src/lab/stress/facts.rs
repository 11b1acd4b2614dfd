//! What became of each fact of a test in one run, from the trace that the runner writes to stderr.

use crate::lab::difference::Symptom;
use crate::lab::process::Outcome;
use crate::lab::reference::{Reference, Verdict};
use std::collections::{BTreeMap, BTreeSet};

/// A fact, or one row of a theory.
pub struct Fact {
    pub name: String,
    pub state: State,
}

#[derive(PartialEq)]
pub enum State {
    Passed,
    Skipped(String),
    Failed(String),
    /// It fails in Tier0.
    Broken(String),
}

impl Fact {
    /// Its name without the values of its row, which may be drawn at random.
    fn key(&self) -> &str {
        self.name.split('(').next().unwrap_or_default()
    }
}

fn traced(outcome: &Outcome) -> Vec<Fact> {
    let mut facts: Vec<Fact> = Vec::new();
    // The test may have left a line unfinished.
    for (word, detail) in outcome.stderr.lines().filter_map(|line| line.split_once("[case ")?.1.split_once("] ")) {
        match (word, facts.last_mut()) {
            ("begins", _) => {
                facts.push(Fact { name: detail.to_owned(), state: State::Failed("the run ended in it".to_owned()) });
            }
            ("passed", Some(fact)) => fact.state = State::Passed,
            ("skipped", Some(fact)) => fact.state = State::Skipped(detail.to_owned()),
            ("failed", Some(fact)) => fact.state = State::Failed(detail.to_owned()),
            _ => {}
        }
    }
    facts
}

fn skipped(facts: &[Fact]) -> BTreeSet<&str> {
    facts.iter().filter(|fact| matches!(fact.state, State::Skipped(_))).map(Fact::key).collect()
}

pub struct Judgement {
    pub verdict: Verdict,
    pub facts: Vec<Fact>,
    /// Whether the run skipped other facts than Tier0 did, so that its output could not be compared.
    pub is_by_facts_alone: bool,
}

/// Corrects the `verdict` that a run got as a whole. That of a program which is no test stays.
pub fn judge(reference: &Reference, outcome: Option<&Outcome>, verdict: Verdict) -> Judgement {
    let Some(outcome) = outcome else { return Judgement { verdict, facts: Vec::new(), is_by_facts_alone: false } };
    let (expected, mut facts) = (traced(&reference.tier0), traced(outcome));
    let skips_differ = skipped(&expected) != skipped(&facts);
    let failures = expected.iter().filter_map(|fact| match &fact.state {
        State::Failed(reason) => Some((fact.key(), reason)),
        _ => None,
    });
    let broken: BTreeMap<_, _> = failures.collect();
    for fact in &mut facts {
        if let Some(reason) = broken.get(fact.key()) {
            fact.state = State::Broken(format!("it fails in Tier0: {reason}"));
        }
    }
    let none_failed = !facts.iter().any(|fact| matches!(fact.state, State::Failed(_)));
    let only_output_differs = none_failed
        && outcome.stdout.ends_with(b" skipped\n")
        && matches!(&verdict, Verdict::Failed(difference) if difference.symptom == Symptom::WrongResult);
    let is_by_facts_alone = only_output_differs && skips_differ;
    let is_excused = is_by_facts_alone || only_output_differs && reference.subject.is_for_another_runtime();
    let verdict = match broken.first_key_value() {
        Some((name, reason)) if is_excused || matches!(verdict, Verdict::Passed) => {
            let others = if broken.len() > 1 { format!(" (one of {})", broken.len()) } else { String::new() };
            Verdict::Broken(format!("{name} fails in Tier0{others}: {reason}"))
        }
        None if is_by_facts_alone => Verdict::Passed,
        _ => verdict,
    };

    let reached: BTreeSet<String> = facts.iter().map(|fact| fact.key().to_owned()).collect();
    let unreached = expected.iter().filter(|fact| !skips_differ && !reached.contains(fact.key()));
    let state = || State::Skipped("the run did not reach it".to_owned());
    facts.extend(unreached.map(|fact| Fact { name: fact.name.clone(), state: state() }));
    Judgement { verdict, facts, is_by_facts_alone }
}
