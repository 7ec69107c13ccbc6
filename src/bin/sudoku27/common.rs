//! The flags that several commands take.

use clap::Args;
use sudoku27::{Plan, Reading, Shape};

#[derive(Args)]
pub struct Common {
    /// The shape of a box, as rows x columns, such as 2x3
    #[arg(long = "box", global = true, value_name = "RxC", value_parser = box_shape)]
    pub shape: Option<Shape>,
    /// Refuse a file that is not in the assignment's exact format
    #[arg(long, global = true)]
    pub strict: bool,
    /// Read a variant without the rules that are not known. It is then never called valid
    #[arg(long, global = true)]
    pub skip_unknown: bool,
    /// Print what the JavaScript call returns
    #[arg(long, global = true)]
    pub json: bool,
}

impl Common {
    pub fn reading(&self) -> Reading {
        let mut reading = Reading::default();
        reading.box_rows = self.shape.map(Shape::box_rows);
        reading.box_columns = self.shape.map(Shape::box_columns);
        reading.strict = self.strict;
        reading.skip_unknown = self.skip_unknown;
        reading
    }
}

fn box_shape(text: &str) -> Result<Shape, String> {
    let sides = text.split_once(['x', 'X', '×']);
    let (rows, columns) = sides
        .and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()))
        .ok_or("write it as rows x columns, such as 2x3")?;
    Shape::new(rows, columns).map_err(|error| error.message)
}

pub fn plan(threads: &str) -> Result<Plan, &'static str> {
    let plan = threads.parse().ok().and_then(|threads| Plan::from_threads(threads).ok());
    plan.ok_or("use 1, 11 or 27")
}
