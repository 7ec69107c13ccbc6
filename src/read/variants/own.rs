//! Our own JSON for a variant. docs/variants.md describes it.

use super::values::{self, is_void, number};
use crate::read::entry::Reading;
use crate::{Error, Grid, Shape};
use serde_json::Value;

const VERSION: u32 = 2;

/// Other programs also write `cells`, and may have their own `rules`, `about` or `version`.
pub fn is_mine(object: &Value, reading: Reading) -> bool {
    let has_boxes = object.get("boxRows").is_some();
    let has_rules = object["rules"].as_array().is_some_and(|rules| {
        rules.iter().any(|rule| rule.get("kind").is_some()) || (has_boxes && !rules.is_empty())
    });
    let is_versioned = object["version"].as_f64().is_some_and(|version| version >= VERSION.into());
    let has_more = is_versioned || object["about"].is_object() || !is_void(&object["unchecked"]);
    let is_boxless = object["boxRows"] == 1 || reading.boxless.is_some();
    object.get("cells").is_some() && (has_rules || (has_boxes && (has_more || is_boxless)))
}

pub fn read(object: &Value, reading: Reading) -> Result<Grid, Error> {
    if let Some(version) = object["version"].as_f64().filter(|&version| version > VERSION.into()) {
        let message = format!(
            "this JSON is version {version}, and only versions up to {VERSION} are known here. \
             Open it with a newer release."
        );
        return Err(Error::new("bad-version", message));
    }
    let cells = values::cells(&object["cells"])?;
    let side = |name: &str| {
        let bad = || Error::new("bad-shape", format!("\"{name}\" must be a whole number."));
        let value = object.get(name).filter(|value| !value.is_null());
        value.map(|value| number(value).map(|side| side as usize).ok_or_else(bad)).transpose()
    };
    let size = side("size")?.unwrap_or(cells.len().isqrt());
    let (rows, columns) = (side("boxRows")?, side("boxColumns")?);
    let takes_boxes = |rule: &Value| rule["kind"] == "region" || rule["kind"] == "no-boxes";
    let is_boxless = object["rules"].as_array().is_some_and(|rules| rules.iter().any(takes_boxes));
    let is_answer = reading.boxless == Some(size) && is_void(&object["rules"]);
    let shape = if is_boxless
        || is_answer
        || (rows == Some(1) && columns.is_none_or(|columns| columns == size))
    {
        Shape::without_boxes(size)?
    } else if reading.sets_box() {
        reading.shape(size)?
    } else {
        Shape::fitting(size, rows, columns)?
    };
    let grid = Grid::new(shape, cells)?;
    if is_answer { Ok(grid) } else { grid.with_json(object, Vec::new(), reading.skip_unknown) }
}

/// The solution that stands beside the cells.
pub fn solution(object: &Value) -> Option<Result<Vec<u8>, Error>> {
    let solution = object.get("solution").filter(|solution| !is_void(solution))?;
    Some(values::cells(solution.get("cells").unwrap_or(solution)))
}
