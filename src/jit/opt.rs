//! `osrjit opt`: runs single passes on IR text, and verifies the function before and after each.

use super::analysis::{Flow, weights};
use super::compilation::Compilation;
use super::diagnostics::{self, Observer};
use super::{Mode, Request, ir, pipeline};
use crate::il;
use crate::types::Method;

/// Why IR text was refused.
pub enum Refusal {
    /// With the number of the line.
    Syntax(usize, String),
    Other(String),
}

/// Gives the text of the changed function. It is taken for the code of `method`, unless it names another.
pub fn run_passes(text: &str, method: Method, passes: &[String]) -> Result<String, Refusal> {
    let mut func = ir::parse(text, method).map_err(|(line, message)| Refusal::Syntax(line, message))?;
    let method = func.method();
    let body = il::body(method).map_err(|error| Refusal::Other(error.to_string()))?;
    let mut flow = Flow::new(&func).settle(&mut func);
    diagnostics::verify::check(&func, &flow, None).map_err(|flaw| Refusal::Other(format!("invalid IR: {flaw}")))?;

    let request = Request {
        method,
        body: Some(body),
        mode: Mode::Optimized,
        osr_entry: None,
        use_profile: true,
        tier_name: "opt",
        survey: None,
    };
    let (mut cx, mut observer) = (Compilation::new(&request, body), Observer::new(&request, None, false));
    observer.verifies = true;
    observer.prepare(&mut cx);
    observer.begin("parse");
    observer.changed(&mut func, &flow, &mut cx);
    for name in passes {
        flow = pipeline::run_one(name, &mut func, flow, &mut cx, &mut observer).map_err(Refusal::Other)?;
    }
    observer.finish(None);
    weights::solve(&mut func, &flow.cfg);
    Ok(func.print(&flow.loops.order))
}
