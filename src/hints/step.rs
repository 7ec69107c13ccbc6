//! A deduction as users get it: in words, and with the puzzle's own digits.

use super::deduction::{Deduction, Effect, Explanation, Focus, Rating};
use super::position::Position;
use super::sets::{Cells, Mark, Marks};
use super::words;
use serde::Serialize;

/// A value in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Candidate {
    /// An index into the grid's cells.
    pub cell: usize,
    /// From 1 to 9.
    pub value: u8,
}

/// An arrow of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Link {
    /// What is known.
    pub from: Candidate,
    /// What that decides.
    pub to: Candidate,
    /// Whether `to` is then true. `from` is the opposite.
    pub on: bool,
}

/// One step of a solution, with its reason.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Step {
    /// Its name, such as "Naked pair".
    pub technique: &'static str,
    /// On the scale of Sudoku Explainer.
    pub rating: f64,
    /// The reason and what to do, in words.
    pub text: String,
    /// The cells that the reason rests on.
    pub cells: Vec<usize>,
    /// What to write in.
    pub placements: Vec<Candidate>,
    /// What to strike out.
    pub eliminations: Vec<Candidate>,
    /// Where to look, in words that give no more away.
    pub look: String,
    /// The cells that `look` means.
    pub area: Vec<usize>,
    /// What the technique is, in words.
    pub meaning: &'static str,
    /// The candidates that the reason rests on.
    pub pattern: Vec<Candidate>,
    /// The arrows, if it is a chain.
    pub links: Vec<Link>,
}

pub(super) fn on_scale(rating: Rating) -> f64 {
    f64::from(rating) / 10.0
}

impl Step {
    /// Takes the step, too.
    pub(super) fn take(deduction: Deduction, position: &mut Position) -> Self {
        let Deduction { kind, rating, effect, explain } = deduction;
        let Explanation { reason, focus, pattern, blockers, links } = explain(position);
        let candidate =
            |mark: Mark| Candidate { cell: mark.cell(), value: position.values[mark.digit()] };
        let sorted = |marks: &Marks| {
            let mut all = Vec::from_iter(marks.iter().map(candidate));
            all.sort_unstable();
            all
        };
        let (placements, eliminations) = match &effect {
            Effect::Place(mark) => (vec![candidate(*mark)], Vec::new()),
            Effect::Remove(marks) => (Vec::new(), sorted(marks)),
        };
        let (look, area) = match focus {
            Focus::House(house) => {
                (format!("Look at {}.", words::house(house)), Cells::house(house))
            }
            Focus::Digit(digit) => (
                format!("Look at where {} can go.", position.values[digit]),
                position.places[digit],
            ),
            Focus::Cell(cell) => {
                (format!("Start at {}.", words::cell_in_full(cell)), Cells::one(cell))
            }
        };
        let links = links.into_iter().map(|(from, to)| Link {
            from: candidate(from),
            to: candidate(to.mark),
            on: to.is_on,
        });
        let step = Self {
            technique: kind.name,
            rating: on_scale(rating),
            text: format!("{reason}, so {}.", position.say_effect(&effect)),
            cells: (pattern.cells() | blockers).iter().collect(),
            placements,
            eliminations,
            look,
            area: area.iter().collect(),
            meaning: kind.meaning,
            pattern: sorted(&pattern),
            links: links.collect(),
        };
        effect.apply(position);
        step
    }
}
