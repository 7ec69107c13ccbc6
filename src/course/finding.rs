//! What the check of a student's output returns.

use super::mistake::Mistake;
use crate::{Grid, Region};
use serde::Serialize;
use std::fmt;

/// The result of checking a program's output.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CheckedReport {
    /// True if no finding is an error.
    pub ok: bool,
    /// Those of all runs, in the order of their lines. Those with no line come last.
    pub findings: Vec<Finding>,
    /// The grid that the first run prints, if it prints one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grid: Option<Grid>,
    /// The mistakes behind the findings, likeliest first.
    pub causes: Vec<Cause>,
    /// Each run in the text. There is at least one.
    pub runs: Vec<CheckedRun>,
}

/// The result for one run.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CheckedRun {
    /// True if no finding is an error.
    pub ok: bool,
    /// Its first line in the text, from 1.
    pub line: usize,
    /// Its last line.
    pub last_line: usize,
    /// The name of its test grid, where a transcript gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exercise: Option<String>,
    /// In the order of their lines.
    pub findings: Vec<Finding>,
    /// The grid that it prints, if it prints one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grid: Option<Grid>,
    /// What this run alone points to.
    pub causes: Vec<Cause>,
}

/// A mistake in the program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Cause {
    /// A stable name, such as `no-join`.
    pub code: &'static str,
    /// The mistake, and what to change.
    pub message: String,
}

/// One thing that is wrong or unusual.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Finding {
    /// Only an error fails the check.
    pub severity: Severity,
    /// Its kind.
    pub code: FindingCode,
    /// The line of the output, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// Such as "Row 4".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
    /// The finding in words.
    pub message: String,
    /// The line that a right program prints there, without its id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<String>,
    /// How many times it was found. The other fields are about the first.
    pub count: usize,
    #[serde(skip)]
    pub(super) mistake: Mistake,
}

/// Whether a finding fails the check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// It does.
    Error,
    /// It does not.
    Warning,
}

/// The kinds of finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FindingCode {
    /// The last line is wrong.
    WrongVerdict,
    /// A region is called valid when it is not, or the reverse.
    WrongRegion,
    /// Bounds that are no region's, or a region reported twice.
    BadBounds,
    /// A line that must be there is not.
    MissingLine,
    /// The printed grid is not the puzzle.
    WrongGrid,
    /// A summary line's id or verdict is not that of its worker's line.
    IdMismatch,
    /// The summary began before all workers had reported.
    NoJoin,
    /// Lines of several threads are mixed.
    TornLine,
    /// A warning: threads that should differ have one id.
    RepeatedId,
    /// A warning: a label that was understood, but is not the assignment's.
    Spelling,
    /// A line that stands where one is needed was not understood.
    UnreadLine,
    /// The program crashed.
    Crash,
    /// It did not end in time.
    Hang,
    /// It printed more than the limit.
    TooMuchOutput,
}

impl Finding {
    pub(super) fn new(
        code: FindingCode,
        mistake: Mistake,
        line: Option<usize>,
        message: impl Into<String>,
    ) -> Self {
        let is_warning = matches!(code, FindingCode::RepeatedId | FindingCode::Spelling);
        let severity = if is_warning { Severity::Warning } else { Severity::Error };
        let message = message.into();
        Self { severity, code, line, region: None, message, expected: None, count: 1, mistake }
    }

    pub(super) fn about(self, region: Region) -> Self {
        Self { region: Some(region.to_string()), ..self }
    }

    pub(super) fn expecting(self, expected: Option<String>) -> Self {
        Self { expected, ..self }
    }

    pub(super) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// As `check` prints it.
impl fmt::Display for Finding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(formatter, "line {line}: ")?;
        }
        self.severity.serialize(&mut *formatter)?;
        write!(formatter, " [{}] {}", self.code, self.message)
    }
}

impl fmt::Display for FindingCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}

/// Makes one finding of each mistake, in the order of their lines. `more` words the repeats.
pub(super) fn fold(findings: Vec<Finding>, more: fn(&[Finding]) -> String) -> Vec<Finding> {
    let mut groups: Vec<Vec<Finding>> = Vec::new();
    for finding in findings {
        let is_same = |group: &&mut Vec<Finding>| {
            (group[0].code, group[0].mistake) == (finding.code, finding.mistake)
        };
        match groups.iter_mut().find(is_same) {
            Some(group) => group.push(finding),
            None => groups.push(vec![finding]),
        }
    }
    let one_of = |mut group: Vec<Finding>| {
        group.sort_by_key(place);
        let mut first = group.remove(0);
        if !group.is_empty() {
            first.message += &more(&group);
            first.count += group.iter().map(|finding| finding.count).sum::<usize>();
        }
        first
    };
    let mut folded: Vec<Finding> = groups.into_iter().map(one_of).collect();
    folded.sort_by_key(place);
    folded
}

fn place(finding: &Finding) -> usize {
    finding.line.unwrap_or(usize::MAX)
}
