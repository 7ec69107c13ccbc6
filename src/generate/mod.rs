//! Seeded puzzles with one solution, many or none.
//!
//! Users keep seeds, so the output must never change: tests/generate.rs and tests/variants pin it.
//! It depends only on
//! the random stream, on facts about solutions and on the four difficulties, never on which solution a
//! solver finds first.

mod clues;
mod filled;
mod jigsaw;
mod killer;
mod neighbours;
mod recipe;
mod variant;

pub(crate) use filled::Filled;
pub use recipe::{Recipe, Solutions, Symmetry};
pub use variant::{Variant, generate_variant, generate_variant_in_slices};

use crate::hints::{self, Difficulty};
use crate::random::Random;
use crate::solve::Solver;
use crate::task::{self, Pace};
use crate::{Error, Grid, Shape};
use clues::Clues;

/// The puzzles of a recipe, without end. The first ones are the same however many are taken.
pub fn generate(recipe: Recipe) -> impl Iterator<Item = Grid> {
    puzzles(recipe, None)
}

/// The same, of one difficulty. It fails unless the recipe is for 9×9s with one solution.
pub fn generate_with_difficulty(
    recipe: Recipe,
    difficulty: Difficulty,
) -> Result<impl Iterator<Item = Grid>, Error> {
    recipe.check(Some(difficulty))?;
    Ok(puzzles(recipe, Some(difficulty)))
}

fn puzzles(recipe: Recipe, difficulty: Option<Difficulty>) -> impl Iterator<Item = Grid> {
    (0..).map(move |index| {
        task::finish(async |pace| generate_in_slices(recipe, difficulty, index, pace).await)
    })
}

/// The recipe's puzzle number `index`, from 0: the first of its random stream that has the difficulty,
/// which must have passed `Recipe::check`.
#[doc(hidden)]
pub async fn generate_in_slices(
    recipe: Recipe,
    difficulty: Option<Difficulty>,
    index: u32,
    pace: &Pace,
) -> Grid {
    let mut random = Random::new(recipe.seed, index.into());
    loop {
        let solution = Filled::new(recipe.shape, &mut random);
        let solver = Solver::Classic(recipe.shape);
        let mut clues = Clues::fewest(recipe, &solution.cells, &solver, &mut random, pace).await;
        let has = |difficulty| {
            hints::has_difficulty(&hints::Puzzle::solved(&clues.cells, &solution.cells), difficulty)
        };
        let done = match recipe.solutions {
            Solutions::One => difficulty.is_none_or(has),
            Solutions::Many => allow_another_solution(&mut clues, &solution, &mut random),
            Solutions::None => add_wrong_clue(&mut clues, recipe.shape, &mut random),
        };
        if done {
            return Grid::new(recipe.shape, clues.cells).expect("it has every cell");
        }
        pace.pause().await;
    }
}

/// Empties the cells of a swap, so that the swapped grid is a solution too.
fn allow_another_solution(clues: &mut Clues, solution: &Filled, random: &mut Random) -> bool {
    let mut pairs = Vec::new();
    solution.choose_swap(random, &mut pairs);
    for (one, other) in pairs {
        clues.show(one, false);
        clues.show(other, false);
    }
    true
}

/// Fills an empty cell with a value that clashes with no clue, but is not the one solution's.
/// In a small grid there may be none.
fn add_wrong_clue(clues: &mut Clues, shape: Shape, random: &mut Random) -> bool {
    let size = shape.size();
    for cell in random.permutation(clues.cells.len()) {
        if clues.cells[cell] > 0 {
            continue;
        }
        clues.show(cell, true);
        let around = shape.regions().filter(|region| region.cells(size).any(|other| other == cell));
        let seen: Vec<u8> =
            around.flat_map(|region| region.cells(size)).map(|other| clues.cells[other]).collect();
        let mut values = random.permutation(size).into_iter().map(|value| value as u8 + 1);
        if let Some(value) = values.find(|value| !seen.contains(value)) {
            clues.cells[cell] = value;
            return true;
        }
        clues.show(cell, false);
    }
    false
}
