//! The results of `stress` as JUnit XML: a suite for each program, and in it a case for each run, or for each fact
//! of each run.

use super::facts::State;
use super::{Run, Suite};
use crate::lab::reference::Verdict;
use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use std::mem::discriminant;

pub fn report(suites: &[Suite]) -> Result<String> {
    let mut report = Report::new("osrjit stress");
    for Suite { program, runs, omissions } in suites {
        let mut suite = TestSuite::new(program.as_str());
        suite.set_time(runs.iter().map(|run| run.elapsed).sum());
        for mut test in runs.iter().flat_map(cases) {
            test.set_classname(program.as_str());
            if let Some(omissions) = omissions {
                test.set_system_out(omissions.as_str());
            }
            suite.add_test_case(test);
        }
        report.add_test_suite(suite);
    }
    // The library drops the control characters, but XML has no place for these two either.
    Ok(report.to_string()?.replace('\u{fffe}', r"\u{fffe}").replace('\u{ffff}', r"\u{ffff}"))
}

fn cases(run: &Run) -> Vec<TestCase> {
    let whole = match &run.verdict {
        Verdict::Passed => State::Passed,
        Verdict::Failed(difference) => State::Failed(difference.to_string()),
        Verdict::Broken(reason) => State::Broken(reason.clone()),
    };
    let case = |name: String, state| TestCase::new(name, status(state, &run.repeat_line));
    let mut cases =
        Vec::from_iter(run.facts.iter().map(|it| case(format!("{} under {}", it.name, run.label), &it.state)));
    // A run can fail with no fact to blame, as by what it prints.
    let is_explained =
        run.facts.iter().any(|fact| whole == State::Passed || discriminant(&fact.state) == discriminant(&whole));
    if !is_explained {
        let mut own = case(run.label.clone(), &whole);
        own.set_time(run.elapsed);
        cases.push(own);
    }
    cases
}

fn status(state: &State, repeat_line: &str) -> TestCaseStatus {
    let (mut status, word, message) = match state {
        State::Passed => return TestCaseStatus::success(),
        State::Skipped(reason) => return TestCaseStatus::skipped().set_message(reason.as_str()).clone(),
        State::Failed(reason) => (TestCaseStatus::non_success(NonSuccessKind::Failure), "failed", reason),
        State::Broken(reason) => (TestCaseStatus::non_success(NonSuccessKind::Error), "broken", reason),
    };
    status.set_type(word).set_message(message.as_str()).set_description(repeat_line);
    status
}
