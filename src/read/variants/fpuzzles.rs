//! The JSON of f-puzzles, with the keys that its users' scripts add.

use super::draft::Draft;
use super::map;
use super::setter::Setter;
use super::values::{self, is_fog, is_void, items, metadata, number, place, text};
use crate::read::text::quote;
use crate::rules::places;
use crate::{Error, Grid, Shape};
use serde_json::Value;

/// What a key holds.
#[derive(Clone, Copy)]
enum Key {
    /// `true`, for a rule of this kind.
    Flag(&'static str),
    /// `true`, for one of `places::diagonals`.
    Diagonal(usize),
    /// A list of rules of this kind.
    Rules(&'static str),
    /// A list of drawings, and their name.
    Drawings(&'static str),
    /// A rule that is not checked here, and its name.
    Unknown(&'static str),
    /// It is read with another, or holds no rule.
    Aside,
}

fn key(name: &str) -> Option<Key> {
    use Key::*;
    Some(match name {
        "diagonal-" => Diagonal(0),
        "diagonal+" => Diagonal(1),
        "antiknight" => Flag("anti-knight"),
        "antiking" => Flag("anti-king"),
        "disjointgroups" => Flag("disjoint-groups"),
        "extraregion" => Rules("extra-region"),
        "killercage" => Rules("cage"),
        "thermometer" => Rules("thermometer"),
        "arrow" => Rules("arrow"),
        "difference" => Rules("white-dot"),
        "ratio" => Rules("black-dot"),
        "xv" => Rules("xv"),
        "odd" => Rules("odd"),
        "even" => Rules("even"),
        "minimum" => Rules("minimum"),
        "maximum" => Rules("maximum"),
        "quadruple" => Rules("quadruple"),
        "littlekillersum" => Rules("little-killer"),
        "sandwichsum" => Rules("sandwich"),
        "xsum" => Rules("x-sum"),
        "palindrome" => Rules("palindrome"),
        "betweenline" => Rules("between"),
        "clone" => Rules("clone"),
        "renban" => Rules("renban"),
        "whispers" => Rules("whisper"),
        "regionsumline" => Rules("region-sum"),
        "line" => Drawings("lines"),
        "circle" => Drawings("circles"),
        "rectangle" => Drawings("rectangles"),
        "text" => Drawings("texts"),
        "cage" => Drawings("cages"),
        "entropicline" => Unknown("entropic lines"),
        "modularline" => Unknown("modular lines"),
        "zipperline" => Unknown("zipper lines"),
        "nabner" => Unknown("nabner lines"),
        "doublearrow" => Unknown("double arrows"),
        "lockout" => Unknown("lockout lines"),
        "slowthermometer" => Unknown("slow thermometers"),
        "skyscraper" => Unknown("skyscrapers"),
        "rowindexer" => Unknown("row indexers"),
        "columnindexer" => Unknown("column indexers"),
        "boxindexer" => Unknown("box indexers"),
        "size"
        | "grid"
        | "title"
        | "author"
        | "ruleset"
        | "solution"
        | "negative"
        | "nonconsecutive"
        | "fogofwar"
        | "foglight"
        | "disabledlogic"
        | "truecandidatesoptions"
        | "successMessage"
        | "highlightConflicts" => Aside,
        _ => return None,
    })
}

/// Other programs also write a `size` and a `grid` of objects. Such JSON is read as this format
/// only if a classic reading would lose something, or fail on an empty `{}`.
pub fn is_mine(object: &Value) -> bool {
    let cells = || items(&object["grid"]).iter().flat_map(items);
    let has_own_cell = || {
        let is_own =
            |cell: &Value| cell.get("region").is_some() || !is_void(&cell["givenPencilMarks"]);
        cells().any(|cell| is_own(cell) || cell.as_object().is_some_and(|cell| cell.is_empty()))
    };
    let is_plain = |name: &str| ["size", "grid", "title", "author", "solution"].contains(&name);
    let is_own = |(name, value): (&String, &Value)| {
        let names_cells = || items(value).iter().any(|item| item.to_string().contains("\"R"));
        !is_plain(name)
            && !is_void(value)
            && (key(name).is_some() || value == true || names_cells())
    };
    let is_of_mine = |cell: &Value| {
        let is_known = |field: &String| CELL_FIELDS.contains(&&**field);
        cell.as_object().is_some_and(|cell| cell.keys().all(is_known)) && cell["value"] != 0
    };
    let has_givens =
        cells().any(|cell| cell["given"] == true) || cells().all(|cell| is_void(&cell["value"]));
    object.get("size").is_some()
        && cells().next().is_some()
        && cells()
            .all(|cell| is_of_mine(cell) || (cell.is_object() && object.get("ruleset").is_some()))
        && (has_givens || object.get("ruleset").is_some())
        && (has_own_cell() || object.as_object().is_some_and(|keys| keys.iter().any(is_own)))
}

const CELL_FIELDS: [&str; 10] = [
    "value",
    "given",
    "region",
    "givenPencilMarks",
    "centerPencilMarks",
    "cornerPencilMarks",
    "candidates",
    "c",
    "cArray",
    "highlight",
];

pub fn read(object: &Value, format: &'static str) -> Result<Draft, Error> {
    let rows = items(&object["grid"]);
    let size = number(&object["size"]).map_or(rows.len(), |size| size as usize);
    let is_row = |row: &Value| {
        items(row).len() == size && items(row).iter().all(|cell| cell.is_object() || cell.is_null())
    };
    if rows.is_empty() || rows.len() != size || !rows.iter().all(is_row) {
        let message =
            "The puzzle needs a \"grid\" with as many rows and cells as its \"size\" says.";
        return Err(Error::new("bad-grid", message));
    }
    let mut puzzle = Puzzle { draft: Draft::new(format, size)?, setter: Setter::default() };
    puzzle.cells(&Vec::from_iter(rows.iter().flat_map(items)))?;
    for name in ["title", "author", "ruleset"] {
        puzzle.setter.says(name, &text(&object[name]));
    }
    puzzle.setter.solution = Some(values::stored(&object["solution"]));
    for (name, value) in object.as_object().into_iter().flatten().filter(|key| !is_void(key.1)) {
        puzzle.key(name, value).ok_or_else(|| {
            let cause = "is damaged: it needs a list of objects, with cells such as R1C2 that are in the grid";
            Error::new("bad-rule", format!("The puzzle's \"{name}\" {cause}."))
        })?;
    }
    puzzle.negatives(object);
    Ok(Draft { setter: Some(puzzle.setter), ..puzzle.draft })
}

struct Puzzle {
    draft: Draft,
    setter: Setter,
}

impl Puzzle {
    fn cells(&mut self, cells: &[&Value]) -> Result<(), Error> {
        let (Self { draft, setter }, mut entries, mut labels) = (self, 0, Vec::new());
        let (size, usual): (usize, Shape) = (draft.size(), draft.shape);
        for (at, &cell) in cells.iter().enumerate() {
            let bad = |field: &str| {
                let (name, found) = (crate::grid::cell_name(at, size), cell[field].to_string());
                let found = quote(found.trim_matches('"'));
                Error::new(
                    "bad-cell",
                    format!("The \"{field}\" of {name} is {found}, which does not fit the grid."),
                )
            };
            let is_given = !is_void(&cell["given"]) && !is_void(&cell["value"]);
            if is_given {
                let value = number(&cell["value"]).filter(|&value| value <= Grid::MAX_VALUE.into());
                draft.cells[at] = value.ok_or_else(|| bad("value"))? as u8;
            }
            if !is_void(&cell["givenPencilMarks"]) {
                let values = digits(&cell["givenPencilMarks"], size)
                    .ok_or_else(|| bad("givenPencilMarks"))?;
                // A clue overrules marks that were left under it.
                if !is_given || values.contains(&draft.cells[at]) {
                    draft.add("candidates", vec![at]).values = Some(values);
                }
            }
            entries += usize::from(!is_given && !is_void(&cell["value"]));
            let (height, width) = (usual.box_rows(), usual.box_columns());
            labels.push(match cell.get("region") {
                None => Some((at / size / height * height + at % size / width) as u32),
                Some(Value::Null) => None,
                Some(region) => Some(number(region).ok_or_else(|| bad("region"))?),
            });
            let is_colour =
                |colour: &Value| !is_void(colour) && !text(colour).eq_ignore_ascii_case("#ffffff");
            if is_colour(&cell["c"]) || items(&cell["cArray"]).iter().any(is_colour) {
                setter.draws("coloured cells");
            }
            let fields = cell.as_object().into_iter().flatten();
            let others = fields
                .filter(|(field, value)| !CELL_FIELDS.contains(&&***field) && !is_void(value));
            draft.unknown.extend(others.map(|(field, _)| format!("cells with \"{field}\"")));
        }
        if cells.iter().any(|cell| cell.get("region").is_some()) {
            draft.set_regions(map::groups(labels));
        } else if !usual.has_boxes() {
            draft.flag("no-boxes");
        }
        if entries > 0 {
            let digits = if entries == 1 {
                "1 digit that is no clue was".into()
            } else {
                format!("{entries} digits that are no clues were")
            };
            draft.notes.push((
                "entries-left-out",
                format!("{digits} left out: a player's entries, or an answer."),
            ));
        }
        Ok(())
    }

    fn key(&mut self, name: &str, value: &Value) -> Option<()> {
        match key(name) {
            Some(Key::Flag(kind)) => self.draft.flag(kind),
            Some(Key::Diagonal(which)) => {
                let cells = places::diagonals(self.draft.size())[which].clone();
                self.draft.add("diagonal", cells);
            }
            Some(Key::Rules(kind)) => {
                for item in value.as_array()? {
                    item.as_object()?;
                    self.rule(kind, item)?;
                }
            }
            Some(Key::Drawings(name)) => {
                let paints_rule = |item: &&Value| {
                    ["fromConstraint", "isNewConstraint"].iter().any(|mark| !is_void(&item[mark]))
                };
                for item in items(value).iter().filter(|item| !paints_rule(item)) {
                    if name != "cages" || !self.takes_words(item) {
                        self.setter.draws(name);
                    }
                }
            }
            Some(Key::Unknown(name)) => self.draft.unknown.push(name.into()),
            Some(Key::Aside) => {}
            None => self.draft.unknown.push(name.into()),
        }
        Some(())
    }

    /// Whether a cage is only there for its words.
    fn takes_words(&mut self, cage: &Value) -> bool {
        let value = text(&cage["value"]);
        match metadata(&value) {
            Some(("solution", cells)) => self.setter.solution = Some(values::stored(&cells.into())),
            Some((name, words)) => _ = self.setter.says(name, words),
            None => return is_fog(&value),
        }
        true
    }

    fn cell(&self, name: &Value) -> Option<usize> {
        let ([row, column], size) = (place(name.as_str()?)?, self.draft.size());
        let is_inside = (1..=size).contains(&row) && (1..=size).contains(&column);
        is_inside.then(|| (row - 1) * size + column - 1)
    }

    fn list(&self, names: &Value) -> Option<Vec<usize>> {
        names.as_array()?.iter().map(|name| self.cell(name)).collect()
    }

    /// The cells that are passed from a clue outside the grid, in this direction or straight in.
    fn ray(&self, item: &Value, direction: Option<&str>) -> Option<Vec<usize>> {
        let (start, size) = (place(item["cell"].as_str()?)?, self.draft.size());
        let step = match direction {
            Some(way) => {
                [if way.starts_with('U') { -1 } else { 1 }, if way.ends_with('L') { -1 } else { 1 }]
            }
            None => start.map(|at| isize::from(at == 0) - isize::from(at == size + 1)),
        };
        let cell = |count: isize| {
            let [row, column] =
                [0, 1].map(|axis| (start[axis] as isize + count * step[axis] - 1) as usize);
            (row < size && column < size).then(|| row * size + column)
        };
        let is_diagonal = !step.contains(&0);
        (step != [0, 0] && is_diagonal == direction.is_some())
            .then(|| (1..).map_while(cell).collect())
    }

    /// Nothing if it is malformed.
    fn rule(&mut self, kind: &'static str, item: &Value) -> Option<()> {
        let (label, size) = (text(&item["value"]), self.draft.size());
        let (label, value) = (label.trim(), number(&item["value"]));
        let is_blank = ["", "?"].contains(&label);
        if kind == "cage" && self.takes_words(item) {
            return Some(());
        }
        let takes_number = matches!(
            kind,
            "cage" | "white-dot" | "black-dot" | "little-killer" | "sandwich" | "x-sum" | "whisper"
        );
        let is_xv = kind == "xv" && ["X", "x", "V", "v"].contains(&label);
        if !(is_blank || is_xv || (takes_number && value.is_some())) {
            self.draft.unknown.push(format!("{} marked {}", kind.replace('-', " "), quote(label)));
            return Some(());
        }
        match kind {
            "xv" | "little-killer" | "sandwich" | "x-sum" if is_blank => {
                self.setter.draws("clues with no value")
            }
            "odd" | "even" | "minimum" | "maximum" => {
                let cell = self.cell(&item["cell"])?;
                self.draft.add(kind, vec![cell]);
            }
            "cage" | "extra-region" => {
                let mut cells = self.list(&item["cells"])?;
                cells.sort_unstable();
                cells.dedup();
                let sum = value.filter(|&sum| sum > 0);
                if !cells.is_empty() {
                    self.draft
                        .add(
                            if item["unique"] == false && sum.is_some() { "sum" } else { kind },
                            cells,
                        )
                        .sum = sum;
                }
            }
            "white-dot" | "black-dot" => {
                let (cells, usual) =
                    (self.list(&item["cells"])?, 1 + u32::from(kind == "black-dot"));
                self.draft.add(kind, cells).value = value.filter(|&value| value != usual);
            }
            "xv" => {
                let cells = self.list(&item["cells"])?;
                self.draft.add(kind, cells).sum =
                    Some(if label.eq_ignore_ascii_case("x") { 10 } else { 5 });
            }
            "quadruple" if is_void(&item["values"]) => self.setter.draws("clues with no value"),
            "quadruple" => {
                let cells = self.list(&item["cells"])?;
                match digits(&item["values"], size) {
                    Some(values) if cells.len() == 4 && values.len() <= 4 => {
                        self.draft.add(kind, cells).values = Some(values)
                    }
                    _ => self.draft.unknown.push(format!("quadruple marked {}", item["values"])),
                }
            }
            "little-killer" => {
                let cells = if is_void(&item["cells"]) {
                    self.ray(item, Some(item["direction"].as_str()?))?
                } else {
                    self.list(&item["cells"])?
                };
                let is_diagonal =
                    places::steps_by(&cells, size, |rows, columns| (rows, columns) == (1, 1));
                self.draft.add(if is_diagonal { kind } else { "sum" }, cells).sum = value;
            }
            "sandwich" | "x-sum" => {
                let cells = self.ray(item, None)?;
                self.draft.add(kind, cells).sum = value;
            }
            "clone" => {
                let halves = [self.list(&item["cells"])?, self.list(&item["cloneCells"])?];
                (halves[0].len() == halves[1].len()).then_some(())?;
                if !halves[0].is_empty() {
                    self.draft.add(kind, halves.concat());
                }
            }
            "arrow" => self.arrow(item)?,
            _ => {
                for line in item["lines"].as_array()? {
                    let cells = self.list(line)?;
                    if cells.len() > 1 {
                        self.draft.add(kind, cells).value =
                            value.filter(|&gap| gap as usize != size.div_ceil(2));
                    }
                }
            }
        }
        Some(())
    }

    fn arrow(&mut self, item: &Value) -> Option<()> {
        let mut bulb = self.list(&item["cells"])?;
        bulb.sort_unstable();
        let mut lines =
            items(&item["lines"]).iter().map(|line| self.list(line)).collect::<Option<Vec<_>>>()?;
        lines.retain(|line| line.len() > 1);
        if lines.is_empty() {
            self.setter.draws("arrows with no line");
        }
        for line in lines {
            match bulb.len() {
                count @ 1..=4 => {
                    self.draft.add("arrow", [&bulb, &line[1..]].concat()).bulb =
                        (count > 1).then_some(count)
                }
                count => self.draft.unknown.push(format!("an arrow with a bulb of {count} cells")),
            }
        }
        Some(())
    }

    /// The rules for pairs that have no mark. They come last, since they depend on the marks.
    fn negatives(&mut self, object: &Value) {
        let draft = &mut self.draft;
        if !is_void(&object["nonconsecutive"]) {
            let has_dots = draft.has("white-dot") || draft.has("black-dot");
            draft.flag(if has_dots { "all-white-dots" } else { "non-consecutive" });
        }
        let negative = &object["negative"];
        let names = negative.as_array().map_or(std::slice::from_ref(negative), Vec::as_slice);
        for name in names.iter().filter(|name| !is_void(name)) {
            match name.as_str() {
                Some("xv") => draft.flag("all-xv"),
                Some("foglight") => {}
                Some("ratio") if draft.has("all-black-dots") => {}
                // It bans each ratio that a dot has.
                Some("ratio") => {
                    let dots = draft.rules.iter().filter(|rule| rule.kind == "black-dot");
                    let mut ratios =
                        std::collections::BTreeSet::from_iter(dots.map(|dot| dot.value));
                    ratios.extend(ratios.is_empty().then_some(None));
                    ratios
                        .into_iter()
                        .for_each(|ratio| draft.add("all-black-dots", Vec::new()).value = ratio);
                }
                _ => draft.unknown.push(format!("negative {name}")),
            }
        }
    }
}

/// A list of values, if each fits the grid.
fn digits(list: &Value, size: usize) -> Option<Vec<u8>> {
    let digit = |item| number(item).filter(|&value| (1..=size).contains(&(value as usize)));
    list.as_array()?.iter().map(|item| digit(item).map(|value| value as u8)).collect()
}
