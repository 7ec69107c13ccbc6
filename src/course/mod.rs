//! For a course that sets the 27-thread assignment: test grids, a check of a student's output with
//! the causes of its faults, and the marks of a class.

mod causes;
mod check;
pub mod class;
mod exercises;
mod finding;
mod grade;
mod hand_outs;
mod mistake;
mod output;
mod report;
mod tested;
mod validators;

pub use exercises::{Exercise, ExerciseFile, Exercises, Expected, exercises};
pub use finding::{Cause, CheckedReport, CheckedRun, Finding, FindingCode, Severity};
pub use grade::{Mark, MarkResult};
pub use hand_outs::autograder_scripts;
pub use output::{Attempt, Ending};
#[cfg(all(target_family = "wasm", feature = "tools"))]
pub(crate) use report::check_source;
pub use report::{check_ended_run, check_report};
pub use tested::Tested;
