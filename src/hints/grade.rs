//! A puzzle's grade: that of its hardest step, when the first technique that works is always taken.

use super::deduction::Rating;
use super::puzzle::{BEYOND, Puzzle, REVEAL};
use super::step::{Step, on_scale};
use super::techniques::first_step;
use crate::task::{self, Pace};
use crate::{Error, Grid};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// Steps below this take microseconds, so that a look at the clock after each would slow a grade.
const SLOW: Rating = 62;

/// The four bands of the scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    /// A rating below 1.5.
    Easy,
    /// Below 2.5.
    Medium,
    /// Below 5.0.
    Hard,
    /// The rest.
    Diabolical,
}

impl Difficulty {
    /// Where each of the first three ends.
    const ENDS: [Rating; 3] = [15, 25, 50];

    fn of(rating: Rating) -> Self {
        let all = [Self::Easy, Self::Medium, Self::Hard, Self::Diabolical];
        all[Self::ENDS.partition_point(|&end| end <= rating)]
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(["easy", "medium", "hard", "diabolical"][*self as usize])
    }
}

impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        crate::choice::parse("difficulty", name)
    }
}

/// The result of grading a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Grade {
    /// That of the hardest step, on the scale of Sudoku Explainer. It is 0 for a full grid.
    pub rating: f64,
    /// Whether the techniques run out, so that the true rating is above this one.
    pub above: bool,
    /// The band of the rating.
    pub difficulty: Difficulty,
    /// That of the hardest step.
    pub technique: &'static str,
    /// The whole path, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<Step>>,
    /// How many cells are given.
    pub clues: usize,
    /// Those that the clues' places have.
    pub symmetries: Vec<&'static str>,
    /// The clues that could each be dropped, though perhaps not together.
    pub redundant: Vec<usize>,
}

/// Grades a 9×9 that has one solution. With `steps` it lists the whole path.
pub fn grade(puzzle: &Grid, steps: bool) -> Result<Grade, Error> {
    let puzzle = Puzzle::new(puzzle)?;
    Ok(task::finish(async |pace| puzzle.grade(steps, pace).await))
}

impl Puzzle {
    pub async fn grade(&self, wants_steps: bool, pace: &Pace) -> Grade {
        let mut steps = wants_steps.then(Vec::new);
        let hardest = Hardest::of(self, steps.as_mut(), pace).await;
        Grade {
            rating: on_scale(hardest.rating),
            above: hardest.is_above,
            difficulty: hardest.difficulty(),
            technique: hardest.technique,
            steps,
            clues: self.clues().count(),
            symmetries: self.symmetries(),
            redundant: self.redundant(pace).await,
        }
    }
}

/// The hardest step of a path. It shows as its rating.
pub struct Hardest {
    rating: Rating,
    technique: &'static str,
    is_above: bool,
}

impl Hardest {
    /// Steps after a cell was revealed are no longer the puzzle's own, and do not count.
    pub async fn of(puzzle: &Puzzle, mut steps: Option<&mut Vec<Step>>, pace: &Pace) -> Self {
        let mut position = puzzle.position(&puzzle.givens);
        let mut hardest = Self { rating: 0, technique: "None", is_above: false };
        while !position.empty.is_empty() && (steps.is_some() || !hardest.is_above) {
            let deduction = puzzle.next_step(&position);
            let (kind, rating) = (deduction.kind, deduction.rating);
            if std::ptr::eq(kind, &REVEAL) {
                let rating = hardest.rating.max(BEYOND);
                hardest =
                    Self { rating, technique: "Above dynamic forcing chains", is_above: true };
            } else if rating > hardest.rating && !hardest.is_above {
                hardest = Self { rating, technique: kind.name, is_above: false };
            }
            match &mut steps {
                Some(steps) => steps.push(Step::take(deduction, &mut position)),
                None => deduction.effect.apply(&mut position),
            }
            if rating >= SLOW {
                pace.report(1.0 - f64::from(position.empty.len()) / 81.0);
                pace.pause().await;
            }
        }
        hardest
    }

    pub fn difficulty(&self) -> Difficulty {
        Difficulty::of(self.rating)
    }
}

impl fmt::Display for Hardest {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let above = if self.is_above { "above " } else { "" };
        write!(formatter, "{above}{}.{}", self.rating / 10, self.rating % 10)
    }
}

/// It tries no technique beyond the band, and none from 5.0 up. So it is quick, and its answer, on which
/// seeds depend, stays the same as harder techniques come and go.
pub fn has_difficulty(puzzle: &Puzzle, wanted: Difficulty) -> bool {
    let limit = Difficulty::ENDS[wanted.min(Difficulty::Hard) as usize];
    let (mut position, mut rating) = (puzzle.position(&puzzle.givens), 0);
    while !position.empty.is_empty() && rating < limit {
        let Some(deduction) = first_step(&position, limit) else {
            return wanted == Difficulty::Diabolical;
        };
        rating = rating.max(deduction.rating);
        deduction.effect.apply(&mut position);
    }
    Difficulty::of(rating) == wanted
}
