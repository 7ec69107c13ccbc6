//! The result of testing one program, for its author and for Gradescope.

use super::check::Threads;
use super::exercises::exercises_of;
use super::finding::Cause;
use super::grade::{Graded, Mark, MarkResult, Origin};
use super::output::{Attempt, Run, read_runs, with_plain_line_ends};
use crate::{Error, Plan, Reading};
use serde::Serialize;
use serde_json::json;

/// What `sudoku27 test` found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Tested {
    /// True if every grid passes, and some run shows a second thread where the plan has one.
    pub ok: bool,
    /// The seed of the test grids.
    pub seed: u32,
    /// How many of them pass.
    pub passed: usize,
    /// How many there are.
    pub total: usize,
    /// The result on each.
    pub exercises: Vec<Mark>,
    /// The program's mistakes, likeliest first.
    pub causes: Vec<Cause>,
    #[serde(skip)]
    has_no_threads: bool,
}

impl Tested {
    /// From runs that the command has made itself.
    pub fn of_attempts(attempts: &[Attempt], seed: u32, plan: Plan) -> Self {
        Self::of_runs(
            attempts.iter().map(|attempt| Run::of(attempt, seed, 1)).collect(),
            seed,
            plan,
        )
    }

    /// From what run-tests.sh wrote.
    pub fn of_transcript(text: &str, seed: u32, plan: Plan) -> Result<Self, Error> {
        let text = with_plain_line_ends(text);
        Ok(Self::of_runs(read_runs(&text, Reading::default())?, seed, plan))
    }

    fn of_runs(runs: Vec<Run>, seed: u32, plan: Plan) -> Self {
        let set = exercises_of(seed);
        let place = |run: &Run| set.iter().position(|each| run.exercise == Some((seed, each.name)));
        let placed = runs
            .into_iter()
            .filter_map(|run| Some((Origin { exercise: place(&run)?, path: None }, run)));
        let (origins, mut runs): (Vec<_>, Vec<_>) = placed.unzip();
        let graded = Graded::of(&mut runs, &origins, &set, plan);
        let has_no_threads = matches!(graded.threads, Some(Threads::NoIds | Threads::OneId));
        let (passed, total) = (graded.passed(), set.len());
        let ok = passed == total && !has_no_threads;
        Self {
            ok,
            seed,
            passed,
            total,
            exercises: graded.marks,
            causes: graded.causes,
            has_no_threads,
        }
    }

    /// The outcome in a sentence, and then the causes.
    pub fn summary(&self) -> String {
        let mut text = format!("{} of {} grids pass", self.passed, self.total);
        text += match self.has_no_threads && self.passed > 0 {
            true => ", but none counts without threads.\n",
            false => ".\n",
        };
        for (place, Cause { code, message }) in self.causes.iter().enumerate() {
            let lead = if self.ok {
                "Warning"
            } else if place == 0 {
                "Cause"
            } else {
                "Also"
            };
            text += &format!("{lead} [{code}]: {message}\n");
        }
        text
    }

    /// Gradescope's results.json. Its gradebook has no column for a flag, so a program with no sign
    /// of threads gets no points there, and is told why.
    pub fn for_gradescope(&self) -> String {
        let test = |mark: &Mark| {
            let passes = mark.result == MarkResult::Pass && !self.has_no_threads;
            let mut output = match mark.result {
                _ if passes => format!("All {} runs are right.\n", mark.runs),
                MarkResult::Pass => {
                    "The results are right, but there is no sign of threads.\n".into()
                }
                _ => format!("{} of {} runs failed. The worst:\n", mark.failed, mark.runs),
            };
            mark.findings.iter().for_each(|finding| output += &format!("{finding}\n"));
            json!({ "name": mark.name, "score": u8::from(passes), "max_score": 1, "output": output })
        };
        let tests: Vec<_> = self.exercises.iter().map(test).collect();
        format!("{:#}\n", json!({ "output": self.summary(), "tests": tests }))
    }
}
