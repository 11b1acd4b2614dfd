//! Numbered jobs spread over threads, with a progress bar where there is a terminal.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

pub fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len}, {eta} left {msg}").expect("the template is valid");
    ProgressBar::new(length as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Runs `job(0)` to `job(count - 1)`, and returns in order the results that are `Some`. An error stops them all.
pub fn run<T: Send>(
    count: usize,
    threads: usize,
    progress: &ProgressBar,
    job: impl Fn(usize) -> Result<Option<T>> + Sync,
) -> Result<Vec<T>> {
    let next = AtomicUsize::new(0);
    let work = || -> Result<Vec<(usize, T)>> {
        let mut results = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= count {
                return Ok(results);
            }
            let result = job(index).inspect_err(|_| next.store(count, Ordering::Relaxed))?;
            results.extend(result.map(|result| (index, result)));
            progress.inc(1);
        }
    };
    let by_thread: Result<Vec<_>> = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads.min(count)).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join().expect("a panic ends the process")).collect()
    });
    progress.finish_and_clear();
    let mut results: Vec<_> = by_thread?.into_iter().flatten().collect();
    results.sort_by_key(|&(index, _)| index);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}
