//! `JitTimeLogFile`: compile time by pass, summed over the run.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::time::{Duration, Instant};

use crate::knobs;
use crate::output;

thread_local! {
    /// The time and the runs of each pass.
    static TOTALS: RefCell<BTreeMap<&'static str, (Duration, u64)>> = const { RefCell::new(BTreeMap::new()) };
}

#[derive(Default)]
pub struct Timer(Option<(&'static str, Instant)>);

impl Timer {
    pub fn switch_to(&mut self, next: Option<&'static str>) {
        let now = Instant::now();
        if let Some((pass, start)) = std::mem::replace(&mut self.0, next.map(|pass| (pass, now))) {
            TOTALS.with_borrow_mut(|totals| {
                let (time, runs) = totals.entry(pass).or_default();
                (*time, *runs) = (*time + (now - start), *runs + 1);
            });
        }
    }
}

pub fn write_log() {
    let Some(path) = &knobs::get().jit_time_log_file else { return };
    let mut rows: Vec<_> = TOTALS.take().into_iter().collect();
    rows.sort_by_key(|&(_, (time, _))| std::cmp::Reverse(time));
    let total: Duration = rows.iter().map(|(_, (time, _))| *time).sum();
    let mut text = format!("{:<16} {:>8} {:>10} {:>6}\n", "pass", "runs", "ms", "share");
    for (pass, (time, runs)) in rows {
        let (milliseconds, share) = (1e3 * time.as_secs_f64(), 100.0 * time.div_duration_f64(total));
        let _ = writeln!(text, "{pass:<16} {runs:>8} {milliseconds:>10.3} {share:>5.1}%");
    }
    let _ = writeln!(text, "{:<25} {:>10.3}", "total", 1e3 * total.as_secs_f64());
    if let Err(error) = crate::files::replace(path.as_ref(), text.as_bytes()) {
        output::exit_after_failed_write(&format!("JitTimeLogFile {path}"), &error);
    }
}
