//! The clues that a puzzle shows of its solution.

use super::recipe::Recipe;
use crate::random::Random;
use crate::solve::{MAX_EASY_SIZE, Problem, Solver, State};
use crate::task::Pace;

pub struct Clues<'a> {
    recipe: Recipe,
    solution: &'a [u8],
    pub cells: Vec<u8>,
}

impl<'a> Clues<'a> {
    /// Tries each clue once, with its mate, and leaves it out if there is still one solution.
    /// A clue that was needed stays needed as others go, so one pass makes the puzzle minimal.
    pub async fn fewest(
        recipe: Recipe,
        solution: &'a [u8],
        solver: &Solver,
        random: &mut Random,
        pace: &Pace,
    ) -> Self {
        let mut clues = Self { recipe, solution, cells: solution.to_vec() };
        let order = random.permutation(solution.len());
        for (done, &cell) in order.iter().enumerate() {
            if cell <= clues.mate(cell) {
                clues.show(cell, false);
                let needed = !clues.is_still_unique(cell, solver, pace).await;
                clues.show(cell, needed);
            }
            if recipe.shape.size() > 9 {
                pace.report(done as f64 / order.len() as f64);
                pace.pause().await;
            } else if matches!(solver, Solver::Variant(_)) {
                pace.pause().await;
            }
        }
        clues
    }

    /// The cell that the symmetry pairs with this one. It may be the cell itself.
    fn mate(&self, cell: usize) -> usize {
        self.recipe.symmetry.mate(cell, self.recipe.shape.size())
    }

    pub fn show(&mut self, cell: usize, shown: bool) {
        for cell in [cell, self.mate(cell)] {
            self.cells[cell] = if shown { self.solution[cell] } else { 0 };
        }
    }

    /// Whether the solution is still the only one, now that `cell` and its mate are empty.
    async fn is_still_unique(&self, cell: usize, solver: &Solver, pace: &Pace) -> bool {
        let shape = self.recipe.shape;
        if shape.size() > MAX_EASY_SIZE {
            // A full proof could take hours here. Solving it by singles is a proof too.
            return matches!(Problem::new(shape, &self.cells).by_singles(), State::Solved);
        }
        // Any new solution differs from the old one in a cell that was just emptied.
        let mate = self.mate(cell);
        for cell in [Some(cell), (mate != cell).then_some(mate)].into_iter().flatten() {
            if solver.is_solvable_without(&self.cells, (cell, self.solution[cell]), pace).await {
                return false;
            }
        }
        true
    }
}
