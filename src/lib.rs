//! Checks a Sudoku on 27 threads: one for each column, row and subgrid.
//!
//! ```
//! use sudoku27::{Plan, Reading, Verdict};
//!
//! let text = "1\t2\t3\t4\n3\t4\t1\t2\n2\t1\t4\t3\n4\t3\t2\t1\n";
//! let grid = sudoku27::read(text.as_bytes(), Reading::default())?;
//! let validation = sudoku27::validate(&grid, Plan::PerRegion)?;
//! assert_eq!(validation.verdict, Verdict::Valid);
//! print!("{}", validation.report);
//! # Ok::<(), sudoku27::Error>(())
//! ```

#[doc(hidden)]
pub mod batch;
mod bulk;
mod choice;
mod course;
mod error;
mod generate;
mod givens;
mod grid;
mod hints;
mod lab;
mod loops;
#[doc(hidden)]
pub mod magic;
mod platform;
mod random;
mod read;
mod rules;
mod search;
mod solve;
#[doc(hidden)]
pub mod task;
mod validate;
#[cfg(target_family = "wasm")]
mod wasm;
mod write;

#[cfg(not(target_family = "wasm"))]
pub use course::class::marks;
pub use course::class::{Flag, Marks, Remark, Student, StudentRule};
#[doc(hidden)]
pub use course::{Attempt, Ending, Tested, autograder_scripts, check_ended_run, class};
pub use course::{
    Cause, CheckedReport, CheckedRun, Exercise, ExerciseFile, Exercises, Expected, Finding,
    FindingCode, Mark, MarkResult, Severity, check_report, exercises,
};
pub use error::Error;
pub use generate::{
    Recipe, Solutions, Symmetry, Variant, generate, generate_variant, generate_with_difficulty,
};
#[doc(hidden)]
pub use generate::{generate_in_slices, generate_variant_in_slices};
#[doc(hidden)]
pub use givens::read_with_givens;
#[doc(hidden)]
pub use grid::cell_name;
pub use grid::{About, Grid, Region, RegionKind, Rule, Shape};
pub use hints::{Candidate, Difficulty, Grade, Hint, HintStatus, Link, Step, grade, hint};
pub use lab::{Fault, Lab, LabEvent, LabEventKind, LabOptions, LabRun, LabThread, LockWait, lab};
pub use platform::{Mode, ThreadId};
#[doc(hidden)]
pub use read::{MAX_BYTES, Source, decode};
pub use read::{Note, Parsed, ParsedPuzzle, Reading, parse, read};
pub use search::{Inference, SearchOptions, SearchStatus, Searched, search};
#[doc(hidden)]
pub use search::{SearchRule, SearchStep, search_in_slices};
pub use solve::{Count, Solved, Status, count, solve, solve_with_givens};
#[doc(hidden)]
pub use solve::{
    count_in_slices, count_plainly, racer_variant, solve_in_slices, solve_with_givens_in_slices,
};
pub use validate::{
    Plan, RegionResult, RuleResult, ThreadTimes, Timeline, Validation, Verdict, validate,
    validate_with_givens,
};
pub use write::{Layout, format};
#[doc(hidden)]
pub use write::{csv, format_all};
