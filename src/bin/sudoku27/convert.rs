//! `sudoku27 convert`

use crate::answer::Answer;
use crate::common::Common;
use crate::io;
use std::path::PathBuf;
use sudoku27::{Error, Grid, Layout, Shape};

#[derive(clap::Args)]
pub struct Arguments {
    /// The puzzles; - is standard input
    file: PathBuf,
    /// The layout to write
    #[arg(long, value_name = "tsv|csv|line|pretty|json|fpuzzles")]
    to: Layout,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<Answer, Error> {
    let grids = io::read_grids(&arguments.file, common.reading())?;
    let text = text_of(&grids, arguments.to)?;
    if common.json && arguments.to != Layout::Json {
        io::print_json(&text)?;
    } else {
        io::print(&text)?;
    }
    Ok(Answer::Yes)
}

pub fn text_of(grids: &[Grid], layout: Layout) -> Result<String, Error> {
    let unusual = grids
        .iter()
        .filter(|grid| grid.rules().is_empty())
        .map(Grid::shape)
        .find(|&shape| Shape::for_size(shape.size()) != Ok(shape));
    if let Some(shape) =
        unusual.filter(|_| !matches!(layout, Layout::Pretty | Layout::Json | Layout::Fpuzzles))
    {
        let sides = format!("{}x{}", shape.box_rows(), shape.box_columns());
        io::tell(&format!(
            "note: this layout loses the boxes' shape. Read it with --box {sides}, or write pretty or json."
        ));
    }
    sudoku27::format_all(grids, layout)
}
