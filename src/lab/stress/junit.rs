//! The results of `stress` as JUnit XML: a suite for each program, and in it a test for each run.

use super::{Run, Suite};
use crate::lab::reference::Verdict;
use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

pub fn report(suites: &[Suite]) -> Result<String> {
    let mut report = Report::new("osrjit stress");
    for Suite { program, runs, omissions } in suites {
        let mut suite = TestSuite::new(program.as_str());
        for run in runs {
            let mut test = TestCase::new(run.label.as_str(), status(run));
            test.set_classname(program.as_str()).set_time(run.elapsed);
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

fn status(run: &Run) -> TestCaseStatus {
    let (kind, word, message) = match &run.verdict {
        Verdict::Passed => return TestCaseStatus::success(),
        Verdict::Failed(difference) => (NonSuccessKind::Failure, "failed", difference.to_string()),
        Verdict::Broken(reason) => (NonSuccessKind::Error, "broken", reason.clone()),
    };
    let mut status = TestCaseStatus::non_success(kind);
    status.set_type(word).set_message(message).set_description(run.repeat_line.as_str());
    status
}
