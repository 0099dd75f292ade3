//! How far a long job has come, on standard error: a bar in a terminal, and a line now and then in a log.

use std::io::Write;
use std::sync::atomic::{AtomicU64, Ordering};

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

const SECONDS_BETWEEN_LINES: u64 = 10;

/// Writes a line to standard error. If nobody is reading any more, the work still goes on.
pub fn log(line: String) {
    _ = writeln!(std::io::stderr(), "{line}");
}

/// One job's progress, which threads may share. The bar goes when this is dropped.
pub struct Progress {
    bar: ProgressBar,
    lines: AtomicU64,
}

impl Progress {
    /// Starts a job of `total` steps.
    pub fn new(label: &str, total: usize) -> Self {
        let style = ProgressStyle::with_template("{prefix} {wide_bar} {percent:>3}%, {eta} left {msg}");
        let bar = ProgressBar::new(total as u64).with_style(style.expect("the template is sound"));
        Self { bar: bar.with_prefix(label.to_owned()).with_finish(ProgressFinish::AndClear), lines: AtomicU64::new(0) }
    }

    /// Counts finished steps.
    pub fn advance(&self, steps: usize) {
        let bar = &self.bar;
        bar.inc(steps as u64);
        let due = bar.elapsed().as_secs() / SECONDS_BETWEEN_LINES;
        if bar.is_hidden() && self.lines.fetch_max(due, Ordering::Relaxed) < due {
            let percent = 100 * bar.position() / bar.length().unwrap_or(0).max(1);
            log(format!("{} {percent}%, {} left {}", bar.prefix(), HumanDuration(bar.eta()), bar.message()));
        }
    }

    /// Shows a short remark, such as the latest loss, until the next.
    pub fn note(&self, remark: String) {
        self.bar.set_message(remark);
    }
}
