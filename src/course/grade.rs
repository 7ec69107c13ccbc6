//! One program's runs on the test grids, as a mark for each grid. The worst run counts.

use super::causes::{causes_of, threads_shown};
use super::check::{Checked, Threads, check_run};
use super::exercises::Exercise;
use super::finding::{Cause, Finding};
use super::output::{Run, learn_results};
use crate::Plan;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

/// The result on one test grid.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Mark {
    /// The exercise's name.
    pub name: &'static str,
    /// Only `Pass` is a point.
    pub result: MarkResult,
    /// How many runs there were.
    pub runs: usize,
    /// How many of them failed.
    pub failed: usize,
    /// Those of the worst run.
    pub findings: Vec<Finding>,
    /// The file that has the worst run, if it was read from one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
}

/// What became of one exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MarkResult {
    /// Every run is right.
    Pass,
    /// A run has an error.
    Fail,
    /// Nothing was handed in for it.
    Missing,
    /// It may be in work that could not be read.
    Unreadable,
    /// It may be in an output that matches no test grid.
    Unmatched,
}

impl Mark {
    /// As a table has it: "pass", "fail: no-join" or "not handed in".
    pub fn in_words(&self) -> String {
        let mut codes: Vec<String> = Vec::new();
        for finding in self.findings.iter().filter(|finding| finding.is_error()) {
            let code = finding.code.to_string();
            codes.extend((!codes.contains(&code)).then_some(code));
        }
        match self.result {
            MarkResult::Pass => "pass".into(),
            MarkResult::Fail => format!("fail: {}", codes.join(" ")),
            MarkResult::Missing => "not handed in".into(),
            MarkResult::Unreadable => "unreadable".into(),
            MarkResult::Unmatched => "unmatched".into(),
        }
    }
}

/// Which test grid a run was on, and the file that it is from.
pub struct Origin<'a> {
    pub exercise: usize,
    pub path: Option<&'a str>,
}

pub struct Graded {
    pub marks: Vec<Mark>,
    pub causes: Vec<Cause>,
    /// The best sign of threads in any run.
    pub threads: Option<Threads>,
    /// In the order of the runs.
    pub checked: Vec<Checked>,
}

impl Graded {
    pub fn of(runs: &mut [Run], origins: &[Origin], set: &[Exercise], plan: Plan) -> Self {
        for (run, origin) in runs.iter_mut().zip(origins) {
            run.puzzle = Some(set[origin.exercise].grid.clone());
        }
        learn_results(runs);
        let checked: Vec<Checked> = runs.iter().map(|run| check_run(run, plan)).collect();
        let mark = |(index, exercise): (usize, &Exercise)| {
            let its = || checked.iter().zip(origins).filter(|(_, origin)| origin.exercise == index);
            let worst = its().rev().max_by_key(|(run, _)| run.errors());
            let failed = its().filter(|(run, _)| run.errors() > 0).count();
            let result = if failed > 0 { MarkResult::Fail } else { MarkResult::Pass };
            Mark {
                name: exercise.name,
                result: worst.map_or(MarkResult::Missing, |_| result),
                runs: its().count(),
                failed,
                findings: worst.map(|(run, _)| run.findings.clone()).unwrap_or_default(),
                path: worst.and_then(|(_, origin)| origin.path).map(String::from),
            }
        };
        let threads = threads_shown(&checked);
        let causes = causes_by_transcript(runs, origins, &checked, threads);
        Self { marks: set.iter().enumerate().map(mark).collect(), causes, threads, checked }
    }

    pub fn passed(&self) -> usize {
        self.marks.iter().filter(|mark| mark.result == MarkResult::Pass).count()
    }
}

/// Two transcripts may be of two versions of a program, whose differences are no race. The worst is first.
fn causes_by_transcript(
    runs: &[Run],
    origins: &[Origin],
    checked: &[Checked],
    threads: Option<Threads>,
) -> Vec<Cause> {
    let mut by_path: BTreeMap<_, Vec<&Checked>> = BTreeMap::new();
    for (at, run) in runs.iter().enumerate() {
        by_path.entry(run.exercise.and(origins[at].path)).or_default().push(&checked[at]);
    }
    let mut versions = Vec::from_iter(by_path.into_values());
    versions.sort_by_key(|runs| Reverse(runs.iter().filter(|run| run.errors() > 0).count()));
    let (causes, mut named) =
        (versions.iter().flat_map(|runs| causes_of(runs, threads)), HashSet::new());
    causes.filter(|cause| named.insert(cause.code)).collect()
}
