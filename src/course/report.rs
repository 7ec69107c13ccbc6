//! Checks all the runs of one text.

use super::causes::{causes_of, threads_shown};
use super::check::{Checked, check_run, line_past_limit};
use super::exercises::{Exercise, exercises_of};
use super::finding::{CheckedReport, CheckedRun, Finding, FindingCode, fold};
use super::mistake::Mistake;
use super::output::{Attempt, Ending, Run, learn_results, read_runs, with_plain_line_ends};
use crate::read::Source;
use crate::{Error, Grid, Plan, Reading};
use std::collections::BTreeMap;

/// Says what is wrong with a program's output, which may hold several runs or be a transcript.
/// Without a puzzle, the grid that each run prints is used. A transcript names its own grids.
///
/// `plan` says which threads may share an id.
pub fn check_report(
    output: &[u8],
    puzzle: Option<&Grid>,
    plan: Plan,
    reading: Reading,
) -> Result<CheckedReport, Error> {
    check_source(&Source::of(output)?, puzzle, plan, reading)
}

/// The same for an output that has been decoded.
pub(crate) fn check_source(
    output: &Source,
    puzzle: Option<&Grid>,
    plan: Plan,
    reading: Reading,
) -> Result<CheckedReport, Error> {
    puzzle.map_or(Ok(()), |puzzle| puzzle.check_classic("The assignment's report"))?;
    let text = with_plain_line_ends(&output.text);
    let mut runs = read_runs(&text, reading)?;
    let mut sets = BTreeMap::new();
    for run in &mut runs {
        run.puzzle = match run.exercise {
            Some((seed, name)) => {
                Some(grid_named(sets.entry(seed).or_insert_with(|| exercises_of(seed)), name, run)?)
            }
            None => refuse_if_endless(run).map(|()| puzzle.cloned())?,
        };
    }
    learn_results(&mut runs);
    let mut checked: Vec<Checked> = runs.iter().map(|run| check_run(run, plan)).collect();
    let results: Vec<CheckedRun> = runs.iter().zip(&checked).map(result_of).collect();
    checked
        .extend(sets.values().next().and_then(|set| not_run(set, &runs)).map(Checked::with_only));

    // Among the findings of a whole transcript, each says which grid it is about.
    let findings_of = |(at, run): (usize, &Checked)| {
        let exercise = results.get(at).and_then(|result| result.exercise.as_ref());
        let lead = exercise.map(|name| format!("On the grid \"{name}\": ")).unwrap_or_default();
        let led = |finding: &Finding| Finding {
            message: lead.clone() + &finding.message,
            ..finding.clone()
        };
        run.findings.iter().map(led).collect::<Vec<_>>()
    };
    let findings = checked.iter().enumerate().flat_map(findings_of).collect();
    let findings = fold(findings, |repeats| match repeats.len() {
        1 => " One more run has this too.".into(),
        count => format!(" {count} more runs have this too."),
    });
    Ok(CheckedReport {
        ok: !findings.iter().any(Finding::is_error),
        findings,
        grid: results[0].grid.clone(),
        causes: causes_of(&Vec::from_iter(&checked), threads_shown(&checked)),
        runs: results,
    })
}

/// Checks one run on 27 threads, of which more is known than its text: whether it hung.
pub fn check_ended_run(output: &str, has_hung: bool) -> CheckedRun {
    let ending = if has_hung { Ending::Hang } else { Ending::Unknown };
    let attempt = Attempt { output, ending, ..Attempt::default() };
    let run = Run { exercise: None, ..Run::of(&attempt, 0, 1) };
    result_of((&run, &check_run(&run, Plan::PerRegion)))
}

fn refuse_if_endless(run: &Run) -> Result<(), Error> {
    let Some(line) = line_past_limit(run) else { return Ok(()) };
    let message = format!("Line {line}: there are over 2,000 report lines in one run.");
    Err(Error::new("too-large", message).at(line, 1))
}

fn grid_named(set: &[Exercise], name: &str, run: &Run) -> Result<Grid, Error> {
    let exercise = set.iter().find(|exercise| exercise.name == name).ok_or_else(|| {
        let message = format!("The run at line {} names no test grid.", run.first_line);
        Error::new("bad-transcript", message).at(run.first_line, 1)
    });
    Ok(exercise?.grid.clone())
}

fn result_of((run, checked): (&Run, &Checked)) -> CheckedRun {
    CheckedRun {
        ok: checked.errors() == 0,
        line: run.first_line,
        last_line: run.last_line,
        exercise: run.exercise.map(|(_, name)| name.into()),
        findings: checked.findings.clone(),
        grid: run.printed_grid().cloned(),
        causes: causes_of(&[checked], checked.threads),
    }
}

/// A transcript that is cut short must not pass.
fn not_run(set: &[Exercise], runs: &[Run]) -> Option<Finding> {
    let is_run =
        |name: &&str| runs.iter().any(|run| run.exercise.is_some_and(|(_, its)| its == *name));
    let names: Vec<&str> =
        set.iter().map(|exercise| exercise.name).filter(|name| !is_run(name)).collect();
    let message = format!("The transcript has no run on {}.", names.join(", "));
    (!names.is_empty())
        .then(|| Finding::new(FindingCode::MissingLine, Mistake::NotRun, None, message))
}
