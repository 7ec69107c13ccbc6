//! What the check of a student's output returns.

use crate::{Grid, Region};
use serde::Serialize;

/// The result of checking a program's output.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CheckedReport {
    /// True if no finding is an error.
    pub ok: bool,
    /// In the order of their lines. Those with no line come last.
    pub findings: Vec<Finding>,
    /// The grid that the output prints, if it prints one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grid: Option<Grid>,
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
}

impl Finding {
    pub(super) fn new(code: FindingCode, line: Option<usize>, message: impl Into<String>) -> Self {
        let is_warning = matches!(code, FindingCode::RepeatedId | FindingCode::Spelling);
        let severity = if is_warning { Severity::Warning } else { Severity::Error };
        Self { severity, code, line, region: None, message: message.into(), expected: None }
    }

    pub(super) fn about(self, region: Region) -> Self {
        Self { region: Some(region.to_string()), ..self }
    }

    pub(super) fn expecting(self, line: Option<&str>) -> Self {
        Self { expected: line.map(String::from), ..self }
    }
}
