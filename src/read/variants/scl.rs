//! SudokuPad's SCL. Its clues, regions and cages can be read. All else is only shapes and colours.

use super::draft::Draft;
use super::flags;
use super::setter::Setter;
use super::values::{self, is_fog, is_void, items, metadata, number, text};
use crate::read::text::quote;
use crate::rules::places;
use crate::{Error, Grid};
use serde_json::Value;

/// Keys that hold no rule, at the top or in the metadata.
const HARMLESS: &str = "id cells regions cages metadata metaData global cellSize settings videos \
                        duration source date foglight fogofwar triggereffect msgcorrect \
                        msgincorrect msgvalid msginvalid msgunknown bgimageopacity bgimagetarget";

/// Other programs also write `cells` as rows of objects.
pub fn is_mine(object: &Value) -> bool {
    let mut cells = items(&object["cells"]).iter().flat_map(items).peekable();
    let is_placed = |list: &Value| items(list).first().is_some_and(|first| place(first).is_some());
    cells.peek().is_some()
        && cells.all(Value::is_object)
        && (object.get("cellSize").is_some()
            || items(&object["regions"]).iter().any(is_placed)
            || items(&object["cages"]).iter().any(|cage| is_placed(&cage["cells"])))
}

fn place(value: &Value) -> Option<[usize; 2]> {
    let [row, column] = items(value) else { return None };
    Some([number(row)? as usize, number(column)? as usize])
}

/// The square that is played on. A puzzle from Penpa has empty cells around it.
#[derive(Clone, Copy)]
struct Area {
    corner: [usize; 2],
    size: usize,
}

impl Area {
    fn around(places: &[[usize; 2]]) -> Option<Self> {
        let along = |axis: usize| places.iter().map(move |place| place[axis]);
        let corner = [along(0).min()?, along(1).min()?];
        let [height, width] = [along(0).max()? + 1 - corner[0], along(1).max()? + 1 - corner[1]];
        (height == width && places.len() == height.saturating_mul(width))
            .then_some(Self { corner, size: height })
    }

    fn cell(self, [row, column]: [usize; 2]) -> Option<usize> {
        let [row, column] = [row.checked_sub(self.corner[0])?, column.checked_sub(self.corner[1])?];
        (row < self.size && column < self.size).then(|| row * self.size + column)
    }

    fn cells(self, list: &Value) -> Option<Vec<usize>> {
        let cells = items(list).iter().map(|value| self.cell(place(value)?));
        Some(cells.collect::<Option<std::collections::BTreeSet<_>>>()?.into_iter().collect())
    }
}

pub fn read(object: &Value, format: &'static str) -> Result<Draft, Error> {
    let rows = items(&object["cells"]);
    let width = rows.first().map_or(0, |row| items(row).len());
    if width == 0 || rows.iter().any(|row| items(row).len() != width) {
        return Err(Error::new(
            "bad-grid",
            "The puzzle needs its \"cells\", in rows of one length.",
        ));
    }
    let (mut setter, said) = said(object);
    let places = Vec::from_iter((0..rows.len() * width).map(|at| [at / width, at % width]));
    let stored = setter.solution.take().filter(|stored| stored.len() == places.len());
    let in_regions =
        Vec::from_iter(items(&object["regions"]).iter().flat_map(items).filter_map(place));
    let solved = places.iter().zip(stored.iter().flatten()).filter(|cell| *cell.1 > 0);
    let solved = Vec::from_iter(solved.map(|cell| *cell.0));
    let area = [&in_regions, &solved, &places].into_iter().find_map(|places| Area::around(places));
    let area = area.ok_or_else(|| {
        let message = format!(
            "The puzzle has {} rows of {width} cells, and a grid must be square.",
            rows.len()
        );
        Error::new("bad-size", message)
    })?;

    let mut draft = Draft::new(format, area.size)?;
    let mut solution = draft.cells.clone();
    for (at, cell) in rows.iter().flat_map(items).enumerate() {
        let (inside, clue) = (area.cell(places[at]), &cell["value"]);
        match (inside, number(clue).filter(|&value| (1..=Grid::MAX_VALUE.into()).contains(&value)))
        {
            (Some(inside), Some(value)) => draft.cells[inside] = value as u8,
            _ if text(clue).trim().is_empty() => {}
            (Some(_), None) => draft.unknown.push(format!("the clue {}", quote(&text(clue)))),
            (None, _) => setter.draws("clues outside the grid"),
        }
        if cell
            .as_object()
            .into_iter()
            .flatten()
            .any(|(name, value)| name != "value" && !is_void(value))
        {
            setter.draws("marks in cells");
        }
        if let (Some(inside), Some(stored)) = (inside, &stored) {
            solution[inside] = stored[at];
        }
    }
    let regions = items(&object["regions"]).iter().map(|region| area.cells(region));
    let regions: Vec<_> = regions.collect::<Option<_>>().ok_or_else(|| {
        Error::new("bad-rule", "A region has a cell that is not a row and a column of the grid.")
    })?;
    if in_regions.is_empty() {
        assume_boxes(&mut draft, &solution);
    } else {
        draft.set_regions(regions);
    }
    items(&object["cages"]).iter().for_each(|item| cage(item, area, &mut draft, &mut setter));
    said.iter().for_each(|name| flags::add(name, &mut draft));
    setter.solution = Some(solution);
    Ok(Draft { setter: Some(setter), ..draft })
}

/// The setter's words and drawings, and the names of the rules that keys say.
fn said(object: &Value) -> (Setter, Vec<String>) {
    let (mut setter, mut names) = (Setter::default(), Vec::new());
    let owners = [object, &object["metadata"], &object["metaData"]];
    let members = owners.into_iter().filter_map(Value::as_object).flatten();
    let in_cages = items(&object["cages"]).iter().filter_map(|cage| {
        metadata(&text(&cage["value"])).map(|(name, words)| (name.into(), words.into()))
    });
    let in_cages: Vec<(String, Value)> = in_cages.collect();
    for (name, value) in members.chain(in_cages.iter().map(|(name, value)| (name, value))) {
        match &**name {
            _ if is_void(value) || value == "false" => {}
            "solution" => setter.solution = Some(values::stored(value)),
            "lines" => setter.draws("lines"),
            "arrows" => setter.draws("arrows"),
            "overlays" | "underlays" => setter.draws("shapes and texts"),
            "bgimage" => setter.draws("a picture"),
            "rules" if value.is_array() => {
                items(value).iter().for_each(|line| _ = setter.says(name, &text(line)))
            }
            _ if setter.says(name, &text(value)) || HARMLESS.split(' ').any(|it| it == name) => {}
            _ => names.push(name.clone()),
        }
    }
    let global = items(&object["global"]).iter().filter(|name| !is_void(name));
    names.extend(global.map(|name| name.as_str().map_or_else(|| name.to_string(), String::from)));
    (setter, names)
}

/// With no regions, the boxes may be drawn as lines. Only the setter's solution can tell.
fn assume_boxes(draft: &mut Draft, solution: &[u8]) {
    let size = draft.size();
    let repeats = |region: crate::Region| {
        let values = Vec::from_iter(region.cells(size).map(|cell| solution[cell]));
        (1..size).any(|at| values[at] > 0 && values[..at].contains(&values[at]))
    };
    if !draft.shape.has_boxes() || draft.shape.regions().skip(2 * size).any(repeats) {
        draft.flag("no-boxes");
    } else {
        let message = "The puzzle lists no regions, so the usual boxes were assumed.";
        draft.notes.push(("boxes-assumed", message.into()));
    }
}

fn cage(item: &Value, area: Area, draft: &mut Draft, setter: &mut Setter) {
    let (label, size) = (text(&item["value"]), area.size);
    if is_void(&item["cells"]) || metadata(&label).is_some() || is_fog(&label) {
        return;
    }
    let Some(cells) = area.cells(&item["cells"]) else {
        return setter.draws("cages outside the grid");
    };
    let sum = number(&item["sum"]).or(number(&item["value"])).filter(|&sum| sum > 0);
    let is_hidden = item["hidden"] == true;
    let is_unique = item["unique"].as_bool().unwrap_or(!is_hidden);
    let is_line = |along: fn(usize, usize) -> usize| {
        cells.len() == size && cells.iter().all(|&cell| along(cell, size) == along(cells[0], size))
    };
    let kind = match sum {
        None if !["", "?", "0"].contains(&label.trim()) => {
            return draft.unknown.push(format!("cage marked {}", quote(&label)));
        }
        Some(_) if is_unique => "cage",
        Some(_) => "sum",
        None if !is_unique && is_hidden => return,
        None if !is_unique => return setter.draws("cages"),
        None if is_line(|cell, size| cell / size) || is_line(|cell, size| cell % size) => return,
        None if places::diagonals(size).contains(&cells) => "diagonal",
        None if is_hidden => "extra-region",
        None => "cage",
    };
    draft.add(kind, cells).sum = sum;
}
