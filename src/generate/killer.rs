//! Random connected cages that leave a finished grid as the only solution, with no clue.
//!
//! Each cell starts as a cage of its own. Cages are joined as long as that allows no other solution.

use super::neighbours::neighbours;
use crate::random::Random;
use crate::solve::Solver;
use crate::task::Pace;
use crate::{Grid, Rule};

/// The sizes that a new cage is drawn from. As in a newspaper, most are small.
const SIZES: [usize; 10] = [2, 2, 2, 2, 3, 3, 3, 4, 4, 5];
const MAX_CAGE: usize = 5;

pub async fn cages(solution: &Grid, random: &mut Random, pace: &Pace) -> Vec<Rule> {
    let area = solution.cells().len();
    let mut cages = Cages { solution, cage_of: (0..area).collect() };
    for (done, cell) in random.permutation(area).into_iter().enumerate() {
        if cages.is_alone(cell) {
            let cells = cages.grown_from(cell, random);
            cages.try_joining(&cells, pace).await;
        }
        pace.report(done as f64 / area as f64);
        pace.pause().await;
    }
    // A cell that is left over joins the smallest cage beside it that can take it.
    for cell in random.permutation(area) {
        let mut beside = Vec::from_iter(neighbours(cell, solution.size()).map(|at| cages.with(at)));
        beside.sort_by_key(Vec::len);
        for cage in beside {
            if cages.is_alone(cell) && cage.len() < MAX_CAGE && !cages.has_value(&cage, cell) {
                cages.try_joining(&[cage, vec![cell]].concat(), pace).await;
            }
        }
    }
    cages.rules()
}

struct Cages<'a> {
    solution: &'a Grid,
    /// For each cell, the first cell of its cage.
    cage_of: Vec<usize>,
}

impl Cages<'_> {
    /// The cells of a cell's cage.
    fn with(&self, cell: usize) -> Vec<usize> {
        (0..self.cage_of.len()).filter(|&other| self.cage_of[other] == self.cage_of[cell]).collect()
    }

    fn is_alone(&self, cell: usize) -> bool {
        self.with(cell).len() == 1
    }

    /// Whether one of `cells` has the value of `cell`.
    fn has_value(&self, cells: &[usize], cell: usize) -> bool {
        cells.iter().any(|&other| self.solution.cells()[other] == self.solution.cells()[cell])
    }

    /// Connected cells with no repeat, each of which is still alone.
    fn grown_from(&self, start: usize, random: &mut Random) -> Vec<usize> {
        let (size, mut cells) = (self.solution.size(), vec![start]);
        for _ in 1..SIZES[random.below(SIZES.len())] {
            let around = cells.iter().flat_map(|&cell| neighbours(cell, size));
            let free = Vec::from_iter(
                around.filter(|&cell| self.is_alone(cell) && !self.has_value(&cells, cell)),
            );
            cells.extend(free.get(random.below(free.len())));
        }
        cells
    }

    /// Makes one cage of whole cages, unless that allows another solution.
    async fn try_joining(&mut self, cells: &[usize], pace: &Pace) {
        let &[_, _, ..] = cells else { return };
        let (before, first) = (self.cage_of.clone(), cells.iter().min().copied());
        cells.iter().for_each(|&cell| self.cage_of[cell] = first.unwrap_or(cell));
        let caged = self.solution.clone().with_rules(self.rules()).expect("the cages are sound");
        if Solver::new(&caged).solutions(&vec![0; before.len()], 2, 0, pace).await.len() > 1 {
            self.cage_of = before;
        }
    }

    fn rules(&self) -> Vec<Rule> {
        let cage = |first| {
            let cells = self.with(first);
            let sum = cells.iter().map(|&cell| u32::from(self.solution.cells()[cell])).sum();
            Rule { sum: Some(sum), ..Rule::new("cage", cells) }
        };
        (0..self.cage_of.len()).filter(|&cell| self.cage_of[cell] == cell).map(cage).collect()
    }
}
