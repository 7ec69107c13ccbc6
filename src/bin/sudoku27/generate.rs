//! `sudoku27 generate`

use crate::answer::Answer;
use crate::common::Common;
use crate::{convert, defaults, io};
use serde::Serialize;
use std::sync::mpsc;
use std::thread;
use sudoku27::{
    Difficulty, Error, Grid, Layout, Recipe, Rule, Shape, Solutions, Symmetry, Variant, task,
};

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
    /// How hard each is; only for 9x9 [default: any]
    #[arg(long, value_name = "easy|medium|hard|diabolical")]
    difficulty: Option<Difficulty>,
    /// Further rules [default: none]
    #[arg(long, value_name = "diagonal|windoku|jigsaw|killer")]
    variant: Option<Variant>,
    /// The layout to write [default: tsv, or json for a variant]
    #[arg(long, value_name = "tsv|csv|line|pretty|json|fpuzzles")]
    to: Option<Layout>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<Answer, Error> {
    let mut recipe = Recipe::new(defaults::seed_or_random(arguments.seed));
    recipe.shape = common.shape.unwrap_or(Shape::CLASSIC);
    recipe.solutions = arguments.solutions;
    recipe.symmetry = arguments.symmetry;
    match arguments.variant {
        Some(variant) => variant.check(recipe, arguments.difficulty)?,
        None => recipe.check(arguments.difficulty)?,
    }
    let layout = arguments.to.unwrap_or(arguments.variant.map_or(Layout::Tsv, |_| Layout::Json));
    let minimal = recipe.is_minimal();
    if recipe.solutions == Solutions::One && !minimal {
        io::tell(
            "note: above 16×16 a puzzle has one solution, but may have clues that it could do without.",
        );
    }

    let threads = arguments.threads.map_or_else(defaults::cores, usize::from);
    let groups = on_threads(recipe, arguments, threads)?;
    let (start, between, end) = match (common.json, layout) {
        (true, _) => (
            format!("{{\"minimal\":{minimal},\"puzzles\":["),
            ",",
            format!("],\"seed\":{}}}\n", recipe.seed),
        ),
        (false, Layout::Json) => ("[".into(), ",", "]\n".into()),
        (false, Layout::Line) => (String::new(), "", String::new()),
        (false, _) => (String::new(), "\n", String::new()),
    };
    let text_of = |grid: Grid, is_first| match (common.json, layout) {
        (true, _) => Ok(io::json(&SortedGrid::of(&grid))),
        (false, Layout::Json) => sudoku27::format(&grid, layout).map(|text| text.trim_end().into()),
        // This also tells if the layout loses the boxes.
        (false, layout) if is_first => convert::text_of(&[grid], layout),
        (false, layout) => sudoku27::format(&grid, layout),
    };

    io::print_json_part(&start, "],")?;
    let mut is_first = true;
    for group in groups {
        let mut text = String::new();
        for grid in group {
            text += if is_first { "" } else { between };
            text += &text_of(grid, std::mem::take(&mut is_first))?;
        }
        io::print(&text)?;
        if io::reader_has_left() {
            break;
        }
    }
    io::print(&end)?;
    Ok(Answer::Yes)
}

/// A grid as `--json` prints it here, with its keys in order: a seed's output never changes.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SortedGrid<'a> {
    box_columns: usize,
    box_rows: usize,
    cells: &'a [u8],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    rules: &'a [Rule],
    size: usize,
}

impl<'a> SortedGrid<'a> {
    fn of(grid: &'a Grid) -> Self {
        let (box_columns, box_rows) = (grid.shape().box_columns(), grid.shape().box_rows());
        Self { box_columns, box_rows, cells: grid.cells(), rules: grid.rules(), size: grid.size() }
    }
}

/// How many groups a thread may have waiting, so that one slow puzzle keeps no other core idle.
const AHEAD: usize = 16;

/// The puzzles in order, a few at a time. The threads take turns, and wait for a slow reader.
///
/// They are never joined: when the reader leaves, a large puzzle may be far from done.
fn on_threads(
    recipe: Recipe,
    &Arguments { difficulty, variant, count, .. }: &Arguments,
    threads: usize,
) -> Result<impl Iterator<Item = Vec<Grid>>, Error> {
    let make = move |index| {
        task::finish(async |pace| match variant {
            Some(variant) => {
                sudoku27::generate_variant_in_slices(recipe, variant, index, pace).await
            }
            None => sudoku27::generate_in_slices(recipe, difficulty, index, pace).await,
        })
    };
    // Waking the printer for each small puzzle would be a good part of the work.
    let is_quick = recipe.shape.size() <= 9 && difficulty.is_none() && variant.is_none();
    let each = if is_quick { 32 } else { 1 };
    let groups = count.div_ceil(each);
    let start_maker = |turn| {
        let (sender, receiver) = mpsc::sync_channel(AHEAD);
        let maker = move || {
            let make_group = |group| (group * each..count).take(each as usize).map(make).collect();
            (turn..groups)
                .step_by(threads)
                .try_for_each(|group: u32| sender.send(make_group(group)))
        };
        thread::Builder::new().spawn(maker).map(|_| receiver).map_err(Error::refused_thread)
    };
    let makers: Vec<_> = (0..groups).take(threads).map(start_maker).collect::<Result<_, _>>()?;
    let receive =
        move |group: usize| makers[group % threads].recv().expect("generating does not panic");
    Ok((0..groups as usize).map(receive))
}
