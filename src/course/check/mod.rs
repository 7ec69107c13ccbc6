//! Compares one run with what the assignment asks for. It only reads text.

mod claims;
mod ending;
mod grid;
mod lists;
mod missing;
mod room;
mod stand_ins;
mod summary;
mod threads;
mod torn;
mod truth;
mod unread;
mod waiting;
mod workers;

pub use threads::Threads;

use super::finding::FindingCode::*;
use super::finding::{Finding, fold};
use super::mistake::Mistake;
use super::output::{Ending, Line, Run};
use super::validators::Answers;
use crate::{Plan, RegionKind, Shape};
use claims::{Claim, Claims};
use stand_ins::StandIns;
use truth::Truth;

/// A report has under 300. The limit bounds the work.
pub const MAX_REPORT_LINES: usize = 2000;

/// A run's findings, and what else it tells of its program.
#[derive(Default)]
pub struct Checked {
    pub findings: Vec<Finding>,
    pub threads: Option<Threads>,
    /// Its results, where they are its check's own.
    pub answers: Option<Answers>,
    pub fingerprint: Option<u64>,
    /// A hash of the order in which its threads finished.
    pub order: u64,
    /// Whether lines are quoted that seem to lack their ends.
    pub runs_on: bool,
}

impl Checked {
    pub fn errors(&self) -> usize {
        self.findings.iter().filter(|finding| finding.is_error()).count()
    }

    pub fn with_only(finding: Finding) -> Self {
        Self { findings: vec![finding], ..Self::default() }
    }
}

/// The line at which a run has more report lines than any report.
pub fn line_past_limit(run: &Run) -> Option<usize> {
    let counts = |line: &&Line| line.is_about_a_region() || line.result.is_some();
    run.lines.iter().filter(counts).nth(MAX_REPORT_LINES).map(|line| line.number)
}

/// `plan` says which threads may share an id.
pub fn check_run(run: &Run, plan: Plan) -> Checked {
    if let Some(line) = line_past_limit(run) {
        let message = "There are over 2,000 report lines in one run.";
        return Checked::with_only(Finding::new(
            TooMuchOutput,
            Mistake::Flood,
            Some(line),
            message,
        ));
    }
    let truth = Truth::of(run.grid());
    let claims = Claims::of(&run.lines, truth.shape);
    let empty = vec![None; truth.regions.len()];
    let mut check = Check {
        run,
        plan,
        truth,
        claims: &claims,
        workers: empty.clone(),
        summary: empty,
        findings: Vec::new(),
    };
    let mut checked = check.report();
    let ending = check.report_in_errors(&checked.findings).or_else(|| check.fault_in_ending());
    // A program that only says how to call it has not crashed.
    let is_usage =
        matches!(run.ending, Ending::Exit(_)) && run.errors.is_empty() && !has_report(run);
    if let Some(ending) = ending.filter(|_| !is_usage) {
        // What it had no time to print is no second mistake. A race may be what ended it, though.
        let is_signal = matches!(run.ending, Ending::Signal(_));
        let is_race = |finding: &Finding| {
            matches!(finding.mistake, Mistake::NoJoin | Mistake::SharedArgument)
        };
        checked.findings.retain(|finding| is_signal && is_race(finding));
        checked.findings.push(ending);
        (checked.answers, checked.threads) = (None, None);
    }
    checked
}

fn has_report(run: &Run) -> bool {
    let is_of_report = |line: &Line| {
        line.result.is_some()
            || line.is_about_a_region()
            || (line.name.is_some() && !line.id.is_none())
    };
    run.printed.is_some() || run.lines.iter().any(is_of_report)
}

struct Check<'a> {
    run: &'a Run<'a>,
    plan: Plan,
    truth: Truth<'a>,
    claims: &'a Claims<'a>,
    /// For each region, its worker's line.
    workers: Vec<Option<Claim<'a>>>,
    /// For each region, its line in the summary.
    summary: Vec<Option<Claim<'a>>>,
    findings: Vec<Finding>,
}

impl<'a> Check<'a> {
    fn report(&mut self) -> Checked {
        if !has_report(self.run) {
            let start =
                self.run.lines.first().map(|line| format!(" It starts with {}.", line.quoted()));
            let message = format!(
                "The output has no grid and no line of a report.{}",
                start.unwrap_or_default()
            );
            return Checked::with_only(Finding::new(MissingLine, Mistake::NoOutput, None, message));
        }
        if let Some(finding) = grid::row_that_runs_on(self.run) {
            return Checked::with_only(finding);
        }
        let grid = grid::fault_in_grid(self.run);
        self.place_workers();
        RegionKind::ALL.into_iter().for_each(|kind| self.place_summary(kind));
        self.place_workers_by_id();
        self.find_bare_repeats();

        let torn = self.torn_lines();
        let stand_ins = torn.is_empty().then(|| self.stand_ins(false));

        // Each of these leaves the other results unset or misplaced, so it is the one finding.
        let shared = self.findings.iter().any(|finding| finding.mistake == Mistake::SharedArgument);
        let shared = shared && torn.is_empty();
        let in_turn = self.joins_in_turn();
        let unjoined = if in_turn.is_some() { None } else { self.unjoined(stand_ins.as_ref()) };
        let mut checked = Checked::default();
        if shared || unjoined.is_some() {
            self.findings
                .retain(|finding| unjoined.is_none() && finding.mistake == Mistake::SharedArgument);
            self.findings.extend(unjoined);
        } else {
            let stand_ins = stand_ins.unwrap_or_else(|| self.set_aside(&torn));
            checked = self.results_and_lines(stand_ins, !torn.is_empty(), grid.is_some());
        }
        self.findings.extend(grid.into_iter().chain(in_turn));
        Checked { findings: fold(std::mem::take(&mut self.findings), repeats_in_words), ..checked }
    }

    /// Reports the torn lines, and gives the stand-ins for what is left of the report.
    fn set_aside(&mut self, torn: &[&Line]) -> StandIns<'a> {
        for line in torn {
            let message = format!("Lines of several threads are mixed here: {}.", line.quoted());
            self.findings.push(Finding::new(TornLine, Mistake::NoLock, Some(line.number), message));
        }
        // The halves of two lines can make a third, with another's id and any bounds.
        self.workers.fill(None);
        // With no other line of a worker, those that number their regions are the workers'.
        for claim in self.summary.iter_mut().flatten() {
            let is_numbered = claim.line.name.as_ref().is_some_and(|it| !it.numbers.is_empty());
            claim.is_guess |= is_numbered && self.claims.workers.is_empty();
        }
        self.findings.retain(|finding| finding.code != BadBounds);
        self.stand_ins(true)
    }

    fn results_and_lines(
        &mut self,
        stand_ins: StandIns<'a>,
        is_torn: bool,
        has_wrong_grid: bool,
    ) -> Checked {
        // A program that has misread its file is judged on what it read.
        if let Some(printed) = self
            .run
            .printed_grid()
            .filter(|grid| has_wrong_grid && grid.shape() == self.truth.shape)
        {
            let (own, results) = (Truth::of(Some(printed)), self.results());
            if (0..results.len())
                .all(|at| results[at].is_none_or(|said| own.region(at) == Some(said)))
            {
                self.truth = own;
            }
        }
        self.judge_workers();
        self.judge_summary(!is_torn, &stand_ins);
        self.judge_verdicts();
        self.explain_missing(stand_ins, is_torn);
        let runs_on = !is_torn && self.quotes_a_run_on_line();
        let grid = self.run.grid().filter(|grid| grid.shape() == Shape::CLASSIC && !has_wrong_grid);
        let verdict = self.claims.verdicts.last().map(|claim| claim.valid);
        let (order, fingerprint) = self.fingerprints();
        Checked {
            answers: grid.map(|grid| Answers {
                grid: grid.clone(),
                regions: self.results(),
                verdict,
            }),
            threads: self.count_threads(),
            fingerprint,
            order,
            runs_on,
            findings: Vec::new(),
        }
    }

    /// What the run says of each region: its worker's word, or else the summary's.
    fn results(&self) -> Vec<Option<bool>> {
        let said = |(worker, summary): (&Option<Claim>, &Option<Claim>)| {
            worker
                .iter()
                .chain(summary)
                .find(|claim| !claim.is_guess && (!claim.is_total || claim.valid))
                .map(|claim| claim.valid)
        };
        self.workers.iter().zip(&self.summary).map(said).collect()
    }

    fn judge(
        &mut self,
        position: usize,
        claim: &Claim,
        right_line: fn(&Truth<'a>, usize) -> Option<String>,
    ) {
        let first = self.truth.kin(position).start;
        if claim.is_total && position != first {
            return;
        }
        let position = if claim.is_total { self.truth.decider(first) } else { position };
        if self.truth.region(position) == Some(!claim.valid) {
            let message = self.truth.correction(position, claim.valid);
            let finding =
                Finding::new(WrongRegion, Mistake::WrongResult, Some(claim.line.number), message);
            let right_line = right_line(&self.truth, position).filter(|_| !claim.is_total);
            self.findings.push(finding.about(self.truth.regions[position]).expecting(right_line));
        }
    }
}

/// " The same goes for Row 2, Row 5, Row 6 and 3 more."
fn repeats_in_words(repeats: &[Finding]) -> String {
    const NAMED: usize = 3;
    let name = |finding: &Finding| {
        let region = finding.region.clone().filter(|_| finding.code != BadBounds);
        region.or(finding.line.map(|line| format!("line {line}")))
    };
    let mut names: Vec<String> = repeats.iter().take(NAMED).filter_map(name).collect();
    if repeats.len() > names.len() {
        names.push(format!("{} more", repeats.len() - names.len()));
    }
    let last = names.pop().unwrap_or_default();
    let and = if names.is_empty() { "" } else { " and " };
    format!(" The same goes for {}{and}{last}.", names.join(", "))
}
