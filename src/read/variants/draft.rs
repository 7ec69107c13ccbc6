//! A variant as a format says it, before its rules are admitted.

use super::setter::Setter;
use super::{map, prose};
use crate::read::entry::Reading;
use crate::read::remarks::Remarks;
use crate::read::text::Place;
use crate::rules::places;
use crate::{Error, Grid, Rule, Shape};
use serde_json::json;

pub struct Draft {
    /// For the layout: "f-puzzles link".
    pub format: &'static str,
    pub shape: Shape,
    pub cells: Vec<u8>,
    pub rules: Vec<Rule>,
    /// Names for the rules that are not known.
    pub unknown: Vec<String>,
    /// The code and the message of each.
    pub notes: Vec<(&'static str, String)>,
    pub setter: Option<Setter>,
}

impl Draft {
    /// An empty grid with the usual boxes, or with none if its size is prime.
    pub fn new(format: &'static str, size: usize) -> Result<Self, Error> {
        let boxless = Shape::without_boxes(size)?;
        Ok(Self::of(format, Shape::for_size(size).unwrap_or(boxless)))
    }

    pub fn of(format: &'static str, shape: Shape) -> Self {
        let (cells, rules) = (vec![0; shape.size().pow(2)], Vec::new());
        Self { format, shape, cells, rules, unknown: Vec::new(), notes: Vec::new(), setter: None }
    }

    pub fn size(&self) -> usize {
        self.shape.size()
    }

    pub fn add(&mut self, kind: &str, cells: Vec<usize>) -> &mut Rule {
        self.rules.push(Rule::new(kind, cells));
        self.rules.last_mut().expect("one was just added")
    }

    pub fn has(&self, kind: &str) -> bool {
        self.rules.iter().any(|rule| rule.kind == kind)
    }

    /// A rule of the whole grid, which may be said twice.
    pub fn flag(&mut self, kind: &str) {
        if !self.has(kind) {
            self.add(kind, Vec::new());
        }
    }

    pub fn add_diagonals(&mut self) {
        places::diagonals(self.size()).into_iter().for_each(|line| _ = self.add("diagonal", line));
    }

    pub fn add_windows(&mut self) {
        let windows = if self.shape.has_boxes() { places::windows(self.shape) } else { Vec::new() };
        if windows.is_empty() {
            self.unknown.push("windows in a grid without boxes".into());
        }
        windows.into_iter().for_each(|cells| _ = self.add("extra-region", cells));
    }

    /// Puts regions in the place of the boxes, unless they are boxes themselves.
    pub fn set_regions(&mut self, mut regions: Vec<Vec<usize>>) {
        let size = self.size();
        regions.retain(|cells| !cells.is_empty());
        regions.iter_mut().for_each(|cells| cells.sort_unstable());
        regions.sort();
        if let Some(shape) = map::as_boxes(&regions, size) {
            self.shape = shape;
            return;
        }
        if regions.iter().all(|cells| cells.len() != size) {
            self.flag("no-boxes");
        }
        for cells in regions {
            match cells.len() {
                count if count > size => self.unknown.push(format!("a region of {count} cells")),
                count => _ = self.add(if count == size { "region" } else { "extra-region" }, cells),
            }
        }
    }

    pub fn finish(
        self,
        line: usize,
        reading: Reading,
        remarks: &mut Remarks,
    ) -> Result<Grid, Error> {
        let Self { format, shape, cells, rules, unknown, notes, setter } = self;
        remarks.format(format);
        let about = json!({ "about": setter.as_ref().map(|setter| &setter.about) });
        let grid = Grid::new(shape, cells)?.with_unknown(&unknown, reading.skip_unknown);
        let grid = grid.map_err(|refusal| prose::warned(refusal, setter.as_ref()))?;
        let grid = grid.with_json(&about, rules, false)?;
        notes.into_iter().for_each(|(code, message)| remarks.note(code, line, message));
        Ok(match setter {
            Some(setter) => prose::probed(grid, &setter, line, remarks),
            None => grid,
        })
    }
}

/// The error of a format, with its line.
pub fn placed(error: Error, line: usize) -> Error {
    if error.line.is_some() {
        return error;
    }
    let mut cause = error.message;
    cause.get_mut(..1).map(str::make_ascii_lowercase);
    Place::start_of(line).error(error.code, &cause)
}
