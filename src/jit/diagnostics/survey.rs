//! Measuring one compilation for `osrjit compile`: what each pass costs, and what it does to the code and the profile.

use std::borrow::Cow;
use std::time::Instant;

use serde::{Deserialize, Serialize};

use super::profile_check;
use crate::jit::analysis::{Cfg, weights};
use crate::jit::ir::Function;

#[derive(Clone, Copy)]
pub struct SurveyOptions {
    pub listing: bool,
    /// Hears of each pass as it begins, so that one which never ends is known.
    pub announce: Option<fn(&str)>,
}

/// All the runs of one pass on one method.
#[derive(Default, Serialize, Deserialize)]
pub struct PassFigures {
    pub name: Cow<'static, str>,
    pub nanoseconds: u64,
    pub changed: bool,
    /// The instructions of the IR that it added, less those that it removed.
    pub growth: i64,
    /// Whether the profile was consistent after each. `None` for a step that leaves no IR.
    pub consistent: Option<bool>,
}

#[derive(Default)]
pub struct Survey {
    /// In the order of their first runs.
    pub passes: Vec<PassFigures>,
    /// The first pass that left the profile inconsistent, and how; but only if a knob asks for that check.
    pub failed_check: Option<(&'static str, String)>,
    pub listing: Option<String>,
}

pub struct Surveyor {
    pub options: SurveyOptions,
    pub checks_profile: bool,
    survey: Survey,
    /// The pass, and when it began.
    running: Option<(&'static str, Instant)>,
    size: usize,
}

impl Surveyor {
    pub fn new(options: SurveyOptions) -> Self {
        Self { options, checks_profile: false, survey: Survey::default(), running: None, size: 0 }
    }

    pub fn begin(&mut self, pass: &'static str) {
        self.stop();
        self.options.announce.inspect(|announce| announce(pass));
        self.running = Some((pass, Instant::now()));
    }

    /// Gives the figures of the pass that was running.
    fn stop(&mut self) -> Option<&mut PassFigures> {
        let (pass, start) = self.running.take()?;
        let (elapsed, passes) = (start.elapsed(), &mut self.survey.passes);
        let place = passes.iter().position(|figures| figures.name == pass).unwrap_or_else(|| {
            passes.push(PassFigures { name: pass.into(), ..PassFigures::default() });
            passes.len() - 1
        });
        passes[place].nanoseconds += elapsed.as_nanos() as u64;
        Some(&mut passes[place])
    }

    /// A pass has ended. The profile is checked even if it claims to have changed nothing.
    pub fn measure(&mut self, func: &mut Function, cfg: &Cfg, changed: bool) {
        let (pass, _) = self.running.expect("a pass has begun");
        let size_before = self.size;
        let figures = self.stop().expect("a pass has begun");
        weights::solve(func, cfg);
        let verdict = profile_check::check(func, cfg);
        let size: usize = cfg.order.iter().map(|&block| func[block].insts.len() + 1).sum();
        figures.changed |= changed;
        figures.growth += size as i64 - size_before as i64;
        figures.consistent = Some(verdict.is_ok() && figures.consistent != Some(false));
        self.size = size;
        if let Some(flaw) = verdict.err().filter(|_| self.checks_profile) {
            self.survey.failed_check.get_or_insert((pass, format!("inconsistent profile: {flaw}")));
        }
    }

    pub fn finish(mut self, listing: Option<&str>) -> Survey {
        self.stop();
        Survey { listing: listing.filter(|_| self.options.listing).map(str::to_owned), ..self.survey }
    }
}
