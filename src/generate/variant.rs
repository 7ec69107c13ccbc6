//! Seeded variants with one solution.

use super::clues::Clues;
use super::filled::Filled;
use super::jigsaw::Jigsaw;
use super::killer;
use super::recipe::{Recipe, Solutions, Symmetry};
use crate::random::Random;
use crate::rules::places;
use crate::solve::Solver;
use crate::task::{self, Pace};
use crate::{Difficulty, Error, Grid, Rule, Shape};
use serde::Deserialize;
use std::str::FromStr;

/// A kind of variant that can be generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Variant {
    /// No repeat on either long diagonal. Up to 12×12.
    Diagonal,
    /// No repeat in four more boxes. It is 9×9.
    Windoku,
    /// Connected regions in place of the boxes. Up to 10×10.
    Jigsaw,
    /// Connected cages of up to five cells, with their sums, and no clues. Up to 10×10.
    Killer,
}

impl Variant {
    /// Refuses what cannot be made.
    #[doc(hidden)]
    pub fn check(self, recipe: Recipe, difficulty: Option<Difficulty>) -> Result<(), Error> {
        let size = recipe.shape.size();
        let message = match self {
            _ if difficulty.is_some() => "A variant has no difficulty.",
            _ if recipe.solutions != Solutions::One => "A variant is made with one solution.",
            _ if !recipe.shape.has_boxes() => "A variant is made from a shape with boxes.",
            Self::Windoku if recipe.shape != Shape::CLASSIC => "A windoku is 9×9.",
            Self::Killer if recipe.symmetry != Symmetry::None => {
                "A killer has no clues, and so no symmetry."
            }
            // Above these sizes a puzzle could take minutes.
            Self::Diagonal if size > 12 => "A diagonal puzzle is made up to 12×12.",
            Self::Jigsaw | Self::Killer if size > 10 => "A jigsaw or a killer is made up to 10×10.",
            _ => return Ok(()),
        };
        Err(Error::new("bad-option", message))
    }
}

impl FromStr for Variant {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        crate::choice::parse("variant", name)
    }
}

/// [`generate`](super::generate()) for a variant. It fails unless the recipe is for one solution
/// and a size that the variant has. A killer takes no symmetry.
pub fn generate_variant(
    recipe: Recipe,
    variant: Variant,
) -> Result<impl Iterator<Item = Grid>, Error> {
    variant.check(recipe, None)?;
    Ok((0..).map(move |index| {
        task::finish(async |pace| generate_variant_in_slices(recipe, variant, index, pace).await)
    }))
}

/// The recipe's puzzle number `index`, from 0. The recipe must have passed `Variant::check`.
#[doc(hidden)]
pub async fn generate_variant_in_slices(
    recipe: Recipe,
    variant: Variant,
    index: u32,
    pace: &Pace,
) -> Grid {
    let (shape, random) = (recipe.shape, &mut Random::new(recipe.seed, index.into()));
    let empty = Grid::new(shape, vec![0; shape.size().pow(2)]).expect("it has every cell");
    let under = |rules| empty.clone().with_rules(rules).expect("the rules are sound");
    let (rules, solution) = match variant {
        Variant::Diagonal => (all_of("diagonal", places::diagonals(shape.size()).into()), None),
        Variant::Windoku => (all_of("extra-region", places::windows(shape)), None),
        Variant::Jigsaw => {
            let jigsaw = Jigsaw::new(shape, random, pace).await;
            (all_of("region", jigsaw.regions()), Some(jigsaw.values))
        }
        Variant::Killer => {
            let solution = empty.with_cells(Filled::new(shape, random).cells);
            let solution = solution.expect("it has every cell");
            return under(killer::cages(&solution, random, pace).await);
        }
    };
    let puzzle = under(rules);
    let solver = Solver::new(&puzzle);
    let solution = match solution {
        Some(solution) => solution,
        None => random_solution(&solver, shape.size(), random, pace).await,
    };
    let clues = Clues::fewest(recipe, &solution, &solver, random, pace).await;
    puzzle.with_cells(clues.cells).expect("it has every cell")
}

fn all_of(kind: &str, groups: Vec<Vec<usize>>) -> Vec<Rule> {
    groups.into_iter().map(|cells| Rule::new(kind, cells)).collect()
}

/// Each cell in turn takes the first value, in a random order, with which there is still a solution.
async fn random_solution(
    solver: &Solver,
    size: usize,
    random: &mut Random,
    pace: &Pace,
) -> Vec<u8> {
    let mut cells = vec![0; size * size];
    // The last solution found only saves asking again.
    let mut known = cells.clone();
    for cell in random.permutation(cells.len()) {
        for value in random.permutation(size) {
            cells[cell] = value as u8 + 1;
            if known[cell] != cells[cell] {
                let Some(found) = solver.solutions(&cells, 1, 0, pace).await.pop() else {
                    continue;
                };
                known = found;
            }
            break;
        }
        pace.pause().await;
    }
    cells
}
