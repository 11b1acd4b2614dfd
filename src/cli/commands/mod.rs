//! The commands that have options of their own: each turns them into a call of the lab.

mod asmdiffs;
mod bisect;
mod compile;
mod fuzz;
mod opt;
mod reduce;
mod report;
mod stats;
mod stress;

pub use asmdiffs::Asmdiffs;
pub use bisect::Bisect;
pub use compile::Compile;
pub use fuzz::Fuzz;
pub use opt::Opt;
pub use reduce::Reduce;
pub use report::Report;
pub use stats::Stats;
pub use stress::Stress;
