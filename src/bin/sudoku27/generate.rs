//! `sudoku27 generate`

use crate::arguments::Common;
use crate::{Answer, convert, io};
use std::thread;
use sudoku27::{Error, Grid, Layout, Recipe, Shape, Solutions, Symmetry, task};

#[derive(clap::Args)]
pub struct Arguments {
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    /// The same seed gives the same puzzles [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// How many solutions each has
    #[arg(long, value_name = "none|one|many", default_value = "one")]
    solutions: Solutions,
    /// The symmetry of the clues
    #[arg(long, value_name = "none|rotational|mirror", default_value = "none")]
    symmetry: Symmetry,
    /// The layout to write
    #[arg(long, value_name = "tsv|csv|line|pretty|json", default_value = "tsv")]
    to: Layout,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<Answer, Error> {
    let mut recipe = Recipe::new(crate::seed_or_random(arguments.seed));
    recipe.shape = common.shape.unwrap_or(Shape::CLASSIC);
    recipe.solutions = arguments.solutions;
    recipe.symmetry = arguments.symmetry;
    let minimal = recipe.is_minimal();
    if recipe.solutions == Solutions::One && !minimal {
        io::tell(
            "note: above 16×16 a puzzle has one solution, but may have clues that it could do without.",
        );
    }

    let threads = arguments.threads.map_or_else(crate::cores, usize::from);
    let puzzles = on_threads(recipe, arguments.count, threads);
    if common.json {
        io::print_json(
            &serde_json::json!({ "seed": recipe.seed, "minimal": minimal, "puzzles": puzzles }),
        )?;
    } else {
        io::print(&convert::text_of(&puzzles, arguments.to)?)?;
    }
    Ok(Answer::Yes)
}

fn on_threads(recipe: Recipe, count: u32, threads: usize) -> Vec<Grid> {
    let make = move |&index: &u32| {
        task::finish(async |pace| sudoku27::generate_in_slices(recipe, index, pace).await)
    };
    let indexes: Vec<u32> = (0..count).collect();
    thread::scope(|scope| {
        let shares = indexes.chunks(indexes.len().div_ceil(threads));
        let makers: Vec<_> = shares
            .map(|share| scope.spawn(move || share.iter().map(make).collect::<Vec<_>>()))
            .collect();
        makers
            .into_iter()
            .flat_map(|maker| maker.join().expect("generating does not panic"))
            .collect()
    })
}
