//! Writes a grid as a link that f-puzzles opens. Every value becomes a clue.

use crate::grid::cell_name;
use crate::rules::places;
use crate::{Error, Grid, Rule, Shape};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// The most symbols that a link may have, written or read.
pub(crate) const MAX_PACKED: usize = 100_000;

/// The link, or `unsupported-rules` with what f-puzzles cannot hold exactly.
pub fn link(grid: &Grid) -> Result<String, Error> {
    let size = grid.size();
    if size > Shape::MAX_VARIANT_SIZE {
        return Err(Error::new("bad-layout", "An f-puzzles link holds up to 16×16. Use json."));
    }
    let mut puzzle = Puzzle { grid, object: json!({ "size": size }), cells: cells(grid) };
    let mut lost = grid.unchecked().to_vec();
    for rule in grid.rules() {
        if puzzle.add(rule).is_none() && lost.len() < 5 {
            lost.push(crate::rules::name(rule, size));
        }
    }
    if !lost.is_empty() {
        let message = format!("An f-puzzles link cannot hold: {}. Use json.", lost.join(", "));
        return Err(Error::new("unsupported-rules", message));
    }
    let Puzzle { mut object, cells, .. } = puzzle;
    object["grid"] = cells.chunks(size).collect();
    if let Some(about) = grid.about() {
        let texts = [("title", &about.title), ("author", &about.author), ("ruleset", &about.prose)];
        texts
            .into_iter()
            .filter(|text| text.1.is_some())
            .for_each(|(key, text)| object[key] = json!(text));
    }
    let packed = lz_str::compress_to_base64(&object.to_string());
    if packed.len() > MAX_PACKED {
        return Err(Error::new("too-large", "The puzzle is too large for a link. Use json."));
    }
    Ok(format!("https://www.f-puzzles.com/?load={packed}"))
}

/// Each with its clue, and with its region unless the boxes are the usual ones.
fn cells(grid: &Grid) -> Vec<Value> {
    let is_usual = Shape::for_size(grid.size()) == Ok(grid.shape());
    let boxes = places::boxes(grid);
    let cell = |(at, &value): (usize, &u8)| {
        let mut cell = if value > 0 { json!({ "value": value, "given": true }) } else { json!({}) };
        if !is_usual {
            cell["region"] = json!(boxes.iter().position(|cells| cells.contains(&at)));
        }
        cell
    };
    grid.cells().iter().enumerate().map(cell).collect()
}

struct Puzzle<'a> {
    grid: &'a Grid,
    object: Value,
    cells: Vec<Value>,
}

impl Puzzle<'_> {
    fn push(&mut self, key: &str, item: Value) {
        match self.object[key].as_array_mut() {
            Some(items) => items.push(item),
            None => self.object[key] = json!([item]),
        }
    }

    fn names(&self, cells: &[usize]) -> Vec<String> {
        cells.iter().map(|&cell| cell_name(cell, self.grid.size()).to_uppercase()).collect()
    }

    /// The ratios of the rules of a kind.
    fn ratios(&self, kind: &str) -> BTreeSet<u32> {
        let rules = self.grid.rules().iter().filter(|rule| rule.kind == kind);
        rules.map(|rule| rule.value.unwrap_or(2)).collect()
    }

    /// Nothing if f-puzzles cannot say it.
    fn add(&mut self, rule: &Rule) -> Option<()> {
        let (size, names) = (self.grid.size(), self.names(&rule.cells));
        // A number is a string there.
        let numbered = |mut item: Value| {
            rule.sum.or(rule.value).inspect(|number| item["value"] = number.to_string().into());
            item
        };
        let (set, line) =
            (numbered(json!({ "cells": names })), numbered(json!({ "lines": [names] })));
        match &*rule.kind {
            "region" | "no-boxes" => {}
            "diagonal" if rule.cells.contains(&0) => self.object["diagonal-"] = true.into(),
            "diagonal" => self.object["diagonal+"] = true.into(),
            "anti-knight" | "anti-king" | "disjoint-groups" => {
                self.object[rule.kind.replace('-', "")] = true.into()
            }
            // There a dot frees its pair.
            "non-consecutive"
                if self.grid.rules().iter().any(|rule| rule.kind.ends_with("-dot")) =>
            {
                return None;
            }
            "non-consecutive" | "all-white-dots" if rule.value.unwrap_or(1) == 1 => {
                self.object["nonconsecutive"] = true.into()
            }
            // There each ratio that a dot has is banned without one.
            "all-black-dots" => {
                let mut dots = self.ratios("black-dot");
                dots.extend(dots.is_empty().then_some(2));
                (dots == self.ratios(&rule.kind)).then(|| self.push("negative", "ratio".into()))?;
            }
            "all-xv" => self.push("negative", "xv".into()),
            "extra-region" => self.push("extraregion", set),
            // There a sum of 0 is none.
            "cage" if rule.sum != Some(0) => self.push("killercage", set),
            "white-dot" => self.push("difference", set),
            "black-dot" => self.push("ratio", set),
            "xv" => self.push(
                "xv",
                json!({ "cells": names, "value": if rule.sum == Some(10) { "X" } else { "V" } }),
            ),
            "quadruple" => self.push("quadruple", json!({ "cells": names, "values": rule.values })),
            "odd" | "even" | "minimum" | "maximum" => {
                names.iter().for_each(|name| self.push(&rule.kind, json!({ "cell": name })))
            }
            "candidates" => {
                rule.cells.iter().try_for_each(|&cell| self.limit(cell, rule.values.as_ref()?))?
            }
            "clone" => {
                let (cells, clones) = names.split_at(names.len() / 2);
                self.push("clone", json!({ "cells": cells, "cloneCells": clones }));
            }
            "thermometer" | "palindrome" => self.push(&rule.kind, line),
            "between" => self.push("betweenline", line),
            "renban" => self.scripted("renban", line, "Renban", "#F067F0"),
            "whisper" => self.scripted("whispers", line, "Whispers", "#67F067"),
            "region-sum" => self.scripted("regionsumline", line, "Region Sum Line", "#2ECBFF"),
            "arrow" => {
                let (bulb, shaft) = rule.cells.split_at(rule.bulb.unwrap_or(1));
                let distance = |cell: &&usize| {
                    (*cell / size).abs_diff(shaft[0] / size)
                        + (*cell % size).abs_diff(shaft[0] % size)
                };
                let line = self.names(&[&[*bulb.iter().min_by_key(distance)?], shaft].concat());
                // There a pill is read from left to right and downwards.
                bulb.is_sorted().then(|| {
                    self.push("arrow", json!({ "cells": names[..bulb.len()], "lines": [line] }))
                })?;
            }
            "little-killer" => {
                let ways = [("DR", [1, 1]), ("DL", [1, -1]), ("UR", [-1, 1]), ("UL", [-1, -1])];
                let (way, clue) = ways
                    .into_iter()
                    .find_map(|(way, step)| Some((way, clue_of(&rule.cells, step, size)?)))?;
                self.push(
                    "littlekillersum",
                    numbered(json!({ "cell": clue, "cells": names, "direction": way })),
                );
            }
            "sandwich" | "x-sum" => {
                let clue = [[0, 1], [1, 0], [0, -1], [-1, 0]]
                    .into_iter()
                    .find_map(|step| clue_of(&rule.cells, step, size))?;
                self.push(
                    if rule.kind == "x-sum" { "xsum" } else { "sandwichsum" },
                    numbered(json!({ "cell": clue })),
                );
                for (text, scale) in [("◯".into(), 1.2), (rule.sum?.to_string(), 0.7)]
                    .into_iter()
                    .filter(|_| rule.kind == "x-sum")
                {
                    self.push("text", json!({ "cells": [clue], "value": text, "fontC": "#000000", "size": scale, "fromConstraint": "X Sum" }));
                }
            }
            _ => return None,
        }
        Some(())
    }

    /// A line that f-puzzles knows only with a user's script, and its drawing for everyone else.
    fn scripted(&mut self, key: &str, line: Value, name: &str, colour: &str) {
        self.push("line", json!({ "lines": line["lines"], "outlineC": colour, "width": 0.3, "fromConstraint": name }));
        self.push(key, line);
    }

    /// There a clue overrules its cell's marks, and no marks are no limit.
    fn limit(&mut self, cell: usize, values: &[u8]) -> Option<()> {
        let (marks, clue) = (&mut self.cells[cell]["givenPencilMarks"], self.grid.cells()[cell]);
        let is_kept =
            |value: &&u8| marks.as_array().is_none_or(|marks| marks.contains(&json!(value)));
        let values: Vec<u8> = values.iter().filter(is_kept).copied().collect();
        *marks = json!(values);
        (!values.is_empty() && (clue == 0 || values.contains(&clue))).then_some(())
    }
}

/// The name of the place outside the grid from which these steps cross it through just these cells.
fn clue_of(cells: &[usize], step: [isize; 2], size: usize) -> Option<String> {
    let place = |count: isize| {
        [(cells[0] / size) as isize + count * step[0], (cells[0] % size) as isize + count * step[1]]
    };
    let cell = |count| {
        let [row, column] = place(count).map(|line| line as usize);
        (row < size && column < size).then(|| row * size + column)
    };
    let [row, column] = place(-1).map(|line| line + 1);
    (cell(-1).is_none() && (0..).map_while(cell).eq(cells.iter().copied()))
        .then(|| format!("R{row}C{column}"))
}
