//! Seeded puzzles with one solution, many or none.
//!
//! Users keep seeds, so the output must never change: tests/generate.rs pins it. It depends only on
//! the random stream, on facts about solutions and on the four difficulties, never on which solution a
//! solver finds first.

mod filled;
mod recipe;

pub(crate) use filled::Filled;
pub use recipe::{Recipe, Solutions, Symmetry};

use crate::hints::{self, Difficulty};
use crate::random::Random;
use crate::solve::{MAX_EASY_SIZE, Problem, State};
use crate::task::{self, Pace};
use crate::{Error, Grid, Shape};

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
        let mut puzzle = Puzzle { recipe, cells: solution.cells.clone(), solution };
        puzzle.remove_clues(&mut random, pace).await;
        let done = match recipe.solutions {
            Solutions::One => difficulty.is_none_or(|difficulty| puzzle.has(difficulty)),
            Solutions::Many => puzzle.allow_another_solution(&mut random),
            Solutions::None => puzzle.add_wrong_clue(&mut random),
        };
        if done {
            return Grid::new(recipe.shape, puzzle.cells).expect("it has every cell");
        }
        pace.pause().await;
    }
}

struct Puzzle {
    recipe: Recipe,
    solution: Filled,
    cells: Vec<u8>,
}

impl Puzzle {
    fn shape(&self) -> Shape {
        self.recipe.shape
    }

    fn has(&self, difficulty: Difficulty) -> bool {
        hints::has_difficulty(&hints::Puzzle::solved(&self.cells, &self.solution.cells), difficulty)
    }

    /// The cell that the symmetry pairs with this one. It may be the cell itself.
    fn mate(&self, cell: usize) -> usize {
        self.recipe.symmetry.mate(cell, self.shape().size())
    }

    fn show(&mut self, cell: usize, shown: bool) {
        for cell in [cell, self.mate(cell)] {
            self.cells[cell] = if shown { self.solution.cells[cell] } else { 0 };
        }
    }

    /// Tries each clue once, with its mate, and leaves it out if there is still one solution.
    /// A clue that was needed stays needed as others go, so one pass makes the puzzle minimal.
    async fn remove_clues(&mut self, random: &mut Random, pace: &Pace) {
        let order = random.permutation(self.cells.len());
        for (done, &cell) in order.iter().enumerate() {
            if cell <= self.mate(cell) {
                self.show(cell, false);
                let needed = !self.is_still_unique(cell, pace).await;
                self.show(cell, needed);
            }
            if self.shape().size() > 9 {
                pace.report(done as f64 / order.len() as f64);
                pace.pause().await;
            }
        }
    }

    /// Whether the solution is still the only one, now that `cell` and its mate are empty.
    async fn is_still_unique(&self, cell: usize, pace: &Pace) -> bool {
        let problem = Problem::new(self.shape(), &self.cells);
        if self.shape().size() > MAX_EASY_SIZE {
            // A full proof could take hours here. Solving it by singles is a proof too.
            return matches!(problem.by_singles(), State::Solved);
        }
        // Any new solution differs from the old one in a cell that was just emptied.
        let mate = self.mate(cell);
        for cell in [Some(cell), (mate != cell).then_some(mate)].into_iter().flatten() {
            let ruled_out = Some((cell, self.solution.cells[cell]));
            if (Problem { ruled_out, ..problem }).is_solvable(pace).await {
                return false;
            }
        }
        true
    }

    /// Empties the cells of a swap, so that the swapped grid is a solution too.
    fn allow_another_solution(&mut self, random: &mut Random) -> bool {
        let mut pairs = Vec::new();
        self.solution.choose_swap(random, &mut pairs);
        for (one, other) in pairs {
            self.show(one, false);
            self.show(other, false);
        }
        true
    }

    /// Fills an empty cell with a value that clashes with no clue, but is not the one solution's.
    /// In a small grid there may be none.
    fn add_wrong_clue(&mut self, random: &mut Random) -> bool {
        let size = self.shape().size();
        for cell in random.permutation(self.cells.len()) {
            if self.cells[cell] > 0 {
                continue;
            }
            self.show(cell, true);
            let around = self
                .shape()
                .regions()
                .filter(|region| region.cells(size).any(|other| other == cell));
            let seen: Vec<u8> = around
                .flat_map(|region| region.cells(size))
                .map(|other| self.cells[other])
                .collect();
            let mut values = random.permutation(size).into_iter().map(|value| value as u8 + 1);
            if let Some(value) = values.find(|value| !seen.contains(value)) {
                self.cells[cell] = value;
                return true;
            }
            self.show(cell, false);
        }
        false
    }
}
