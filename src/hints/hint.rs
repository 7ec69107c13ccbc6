//! The next step from a player's own entries and pencil marks.

use super::puzzle::Puzzle;
use super::sets::{Cells, Mark, bits};
use super::step::Step;
use super::words;
use crate::{Error, Grid};
use serde::Serialize;

/// What a hint has to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum HintStatus {
    /// Here is the next step.
    Step,
    /// Something must be put right first.
    Mistake,
    /// Every cell is filled, and right.
    Solved,
}

/// The result of asking for a hint.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Hint {
    /// Which of the other fields there are.
    pub status: HintStatus,
    /// The step, the mistakes or the end, in words.
    pub text: String,
    /// The easiest step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<Step>,
    /// The cells with a wrong entry, or with pencil marks that lack the right digit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistakes: Option<Vec<usize>>,
}

/// The easiest step in a grid that was started from `givens`, or the mistakes to put right first.
///
/// `candidates` has the pencil marks of each cell, or is empty. A cell with none may hold any digit
/// that its row, column and box allow. The givens, or else the grid, must be a 9×9 with one solution.
pub fn hint(grid: &Grid, givens: Option<&Grid>, candidates: &[Vec<u8>]) -> Result<Hint, Error> {
    let if_none = if givens.is_some() {
        ""
    } else {
        " To have wrong entries pointed out, pass the givens too."
    };
    let (grid, givens) = &grid.paired_with(givens.unwrap_or(grid))?;
    let puzzle = Puzzle::with_advice(givens, if_none)?;
    check_candidates(candidates)?;
    // A given that was erased still holds.
    let grid = grid.over(givens);
    let (cells, solution) = (grid.cells(), &puzzle.solution);
    let rules_out = |cell: usize, value: u8| {
        candidates.get(cell).is_some_and(|marks| !marks.is_empty() && !marks.contains(&value))
    };
    let wrong: Cells =
        (0..81).filter(|&cell| ![0, solution[cell]].contains(&cells[cell])).collect();
    let struck: Cells =
        (0..81).filter(|&cell| cells[cell] == 0 && rules_out(cell, solution[cell])).collect();
    if !(wrong | struck).is_empty() {
        let mistakes = Some((wrong | struck).iter().collect());
        return Ok(Hint {
            status: HintStatus::Mistake,
            text: say_mistakes(wrong, struck),
            step: None,
            mistakes,
        });
    }

    let mut position = puzzle.position(cells);
    if position.empty.is_empty() {
        let text = "The puzzle is solved.".into();
        return Ok(Hint { status: HintStatus::Solved, text, step: None, mistakes: None });
    }
    for cell in position.empty.iter() {
        for digit in bits(position.digits[cell]) {
            if rules_out(cell, position.values[digit]) {
                position.remove(Mark::new(cell, digit));
            }
        }
    }
    let step = Step::take(puzzle.next_step(&position), &mut position);
    Ok(Hint { status: HintStatus::Step, text: step.text.clone(), step: Some(step), mistakes: None })
}

fn check_candidates(candidates: &[Vec<u8>]) -> Result<(), Error> {
    let stray = candidates.iter().flatten().find(|value| !(1..=9).contains(*value));
    let message = match (candidates.len(), stray) {
        (0 | 81, None) => return Ok(()),
        (0 | 81, Some(value)) => format!("candidates must be digits from 1 to 9, not {value}."),
        (count, _) => format!("candidates must have a list for each of the 81 cells, not {count}."),
    };
    Err(Error::new("bad-option", message))
}

fn say_mistakes(wrong: Cells, struck: Cells) -> String {
    let [in_wrong, in_struck] = [wrong, struck].map(|cells| words::cells(cells, "and"));
    let entries = match wrong.len() {
        0 => None,
        1 => Some(format!("The entry in {in_wrong} is wrong.")),
        _ => Some(format!("The entries in {in_wrong} are wrong.")),
    };
    let marks = (!struck.is_empty())
        .then(|| format!("The pencil marks in {in_struck} leave out the right digit."));
    Vec::from_iter(entries.into_iter().chain(marks)).join(" ")
}
