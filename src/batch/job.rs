//! What a job makes of one puzzle.

use super::outcome::Outcome;
use super::rows::Rows;
use super::variant;
use crate::hints::{Hardest, Puzzle};
use crate::read::{Entry, is_samurai};
use crate::task::Pace;
use crate::validate::report;
use crate::{Error, Grid, Layout, Shape, Status, bulk, solve};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// What to do with each puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify), tsify(rename = "BatchJob"))]
#[serde(rename_all = "kebab-case")]
pub enum Job {
    /// Find the regions that fail.
    Validate,
    /// Find a solution, and up to 16×16 whether it is the only one.
    Solve,
    /// Check the solution that stands beside it.
    Verify,
    /// Find its difficulty and its rating.
    Grade,
}

impl FromStr for Job {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        crate::choice::parse("The job", name)
    }
}

/// What a job works on.
pub(super) struct Case {
    pub grid: Grid,
    /// The puzzle, where the grid is its solution.
    pub givens: Option<Grid>,
    pub leaves_a_grid: bool,
}

impl Job {
    /// The results that its rows can have.
    pub fn outcomes(self) -> &'static [Outcome] {
        use Outcome::*;
        match self {
            Self::Validate | Self::Verify => &[Valid, Invalid, Incomplete, Unreadable],
            Self::Solve => &[One, Many, AtLeastOne, None, Unreadable],
            Self::Grade => &[Easy, Medium, Hard, Diabolical, Many, None, Unreadable],
        }
    }

    /// Whether a row counts towards exit code 0.
    pub fn is_yes(self, outcome: Outcome) -> bool {
        use Outcome::*;
        match outcome {
            Many => self == Self::Solve,
            _ => matches!(outcome, Valid | One | AtLeastOne | Easy | Medium | Hard | Diabolical),
        }
    }

    /// How much of a streamed file is a few milliseconds of this work.
    pub fn piece_bytes(self) -> usize {
        match self {
            Self::Validate | Self::Verify => 1 << 20,
            Self::Solve => 1 << 17,
            Self::Grade => 1 << 12,
        }
    }

    pub(super) fn case(
        self,
        Entry { line, grid, second, is_ordered, .. }: Entry,
    ) -> Result<Case, Error> {
        let refuse = |cause: &str| Error::new("unreadable", format!("Line {line}: {cause}"));
        let grid = grid?;
        if is_samurai(&grid) {
            return Err(refuse(
                "this looks like a Samurai of five 9×9s, whose rules are not checked.",
            ));
        }
        if self == Self::Grade {
            Puzzle::check_shape(&grid).map_err(|error| refuse(&error.message))?;
        }
        if self != Self::Verify {
            return Ok(Case { grid, givens: None, leaves_a_grid: second.is_some() });
        }
        let second =
            second.ok_or_else(|| refuse("found one grid, expected a puzzle and its solution."))?;
        let second = second.map_err(|error| Error {
            message: format!("{error} This is in the solution."),
            ..error
        })?;
        let (second, grid) = second.paired_with(&grid).map_err(|error| refuse(&error.message))?;
        let is_turned = !is_ordered
            && !grid.cells().contains(&0)
            && second.cells().contains(&0)
            && second.cells().iter().any(|&value| value > 0);
        let (givens, grid) = if is_turned { (second, grid) } else { (grid, second) };
        Ok(Case { grid, givens: Some(givens), leaves_a_grid: false })
    }

    pub(super) async fn run(self, case: &Case, line: usize, rows: &mut Rows, pace: &Pace) {
        let Case { grid, givens, leaves_a_grid } = case;
        rows.passed.second_grids += usize::from(*leaves_a_grid);
        if matches!(self, Self::Validate | Self::Verify) {
            let changed = givens.as_ref().map(|givens| grid.changed_givens(givens));
            if grid.is_variant() {
                let (verdict, words) = variant::check(grid, &changed.unwrap_or_default());
                rows.push_worded(line, verdict, &words);
                return pace.pause().await;
            }
            let (verdict, failing) = bulk::check(grid);
            return match changed.filter(|changed| !changed.is_empty()) {
                Some(changed) => rows.push_changed(line, grid.size(), failing, &changed),
                None => rows.push_verdict(line, verdict, grid.size(), failing),
            };
        }
        let solved = solve::find_status(grid, None, 0, pace).await;
        let (outcome, detail) = match (self, solved.solution) {
            (Self::Solve, Some(solution)) => {
                let text = crate::format(&solution.values_alone(), Layout::Line)
                    .expect("a line holds any solution");
                (solved.status.into(), text)
            }
            (_, Some(solution)) if solved.status == Status::One => {
                let hardest =
                    Hardest::of(&Puzzle::solved(grid.cells(), solution.cells()), None, pace).await;
                (hardest.difficulty().into(), hardest.to_string())
            }
            _ => (solved.status.into(), String::new()),
        };
        let detail =
            report::unchecked_lines(grid).fold(detail.trim_end().to_owned(), |detail, line| {
                if detail.is_empty() { line } else { format!("{detail}. {line}") }
            });
        rows.push(line, outcome, detail.as_bytes());
        pace.pause().await;
    }
}

/// A row, for a page to open.
#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Opened {
    /// The grid that was checked, or the lines that could not be read.
    pub text: String,
    /// The puzzle, where the grid is its solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub givens: Option<String>,
}

impl From<Case> for Opened {
    fn from(case: Case) -> Self {
        Self { text: text_of(&case.grid), givens: case.givens.as_ref().map(text_of) }
    }
}

/// Tabs, unless they would lose the shape of the boxes, or rules.
fn text_of(grid: &Grid) -> String {
    let is_usual = Shape::for_size(grid.size()) == Ok(grid.shape());
    let text = crate::format(grid, if is_usual { Layout::Tsv } else { Layout::Pretty });
    text.or_else(|_| crate::format(grid, Layout::Json)).expect("JSON holds any grid")
}
