//! The techniques, in the order in which they are tried. docs/hints.md has the scale.
//!
//! To add one, write its function and give it a line in `LADDER`. Those below 5.0 decide the four
//! difficulties, and so what a seed with a difficulty gives: they may never change.

mod chains;
mod choose;
mod exclusion;
mod fish;
mod locked;
mod singles;
mod strong_links;
mod subsets;
mod uniqueness;
mod wings;

use super::deduction::{Deduction, Rating};
use super::position::Position;

/// Finds its easiest step, in a position that has one solution and no step of those before it.
type Technique = fn(&Position) -> Option<Deduction>;

/// Each with the lowest rating that it gives.
const LADDER: &[(Rating, Technique)] = &[
    (10, singles::last_cell),
    (12, singles::hidden),
    (17, locked::direct_pointing),
    (19, locked::direct_claiming),
    (20, subsets::direct_hidden::<2>),
    (23, singles::naked),
    (25, subsets::direct_hidden::<3>),
    (26, locked::pointing),
    (28, locked::claiming),
    (30, subsets::naked::<2>),
    (32, fish::find::<2>),
    (34, subsets::hidden::<2>),
    (36, subsets::naked::<3>),
    (38, fish::find::<3>),
    (40, subsets::hidden::<3>),
    (40, strong_links::find::<2>),
    (42, wings::xy),
    (44, wings::xyz),
    (45, uniqueness::loops::find),
    (50, subsets::naked::<4>),
    (52, fish::find::<4>),
    (54, subsets::hidden::<4>),
    (54, strong_links::find::<3>),
    (55, wings::large::<3>),
    (56, uniqueness::grave::find),
    (58, strong_links::find::<4>),
    (62, wings::large::<4>),
    (62, exclusion::find::<2>),
    (65, chains::alternating::find),
    (75, exclusion::find::<3>),
    (75, chains::forcing::nishio),
    (80, chains::forcing::multiple),
    (85, chains::forcing::dynamic),
];

/// The step of the first technique that has one, among those that start below `limit`.
pub fn first_step(position: &Position, limit: Rating) -> Option<Deduction> {
    let within = LADDER.iter().take_while(|(lowest, _)| *lowest < limit);
    within.into_iter().find_map(|(_, technique)| technique(position))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hints::Puzzle;
    use crate::hints::deduction::Effect;
    use crate::hints::sets::Mark;
    use crate::{Difficulty, Recipe, generate_with_difficulty};
    use std::collections::BTreeSet;

    /// On a path some are all but hidden by easier ones, so here each is tried at each hard step.
    #[test]
    fn each_technique_is_sound_out_of_its_turn() {
        let (mut names, mut found) = (BTreeSet::new(), BTreeSet::new());
        let puzzles = generate_with_difficulty(Recipe::new(7), Difficulty::Diabolical).unwrap();
        for puzzle in puzzles.take(30).map(|grid| Puzzle::new(&grid).unwrap()) {
            let mut position = puzzle.position(&puzzle.givens);
            while !position.empty.is_empty() {
                let next = puzzle.next_step(&position);
                let is_right =
                    |mark: Mark| puzzle.solution[mark.cell()] == position.values[mark.digit()];
                for (at, (lowest, technique)) in LADDER.iter().enumerate() {
                    let is_tried = next.rating >= 26 || *lowest < 26;
                    let Some(deduction) = is_tried.then(|| technique(&position)).flatten() else {
                        continue;
                    };
                    let is_sound = match deduction.effect {
                        Effect::Place(mark) => is_right(mark),
                        Effect::Remove(marks) => !marks.iter().any(is_right),
                    };
                    assert!(is_sound && deduction.rating >= *lowest, "{}", deduction.kind.name);
                    names.insert(deduction.kind.name);
                    found.insert(at);
                }
                next.effect.apply(&mut position);
            }
        }
        assert_eq!(found.len(), LADDER.len(), "{names:?}");
        assert!(names.contains("X-chain") && names.contains("X-cycle"));
    }
}
