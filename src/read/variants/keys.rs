//! The keys by which any other program's JSON or XML says that a grid has a rule.

use super::draft::{Draft, placed};
use super::values::{self, is_void, items, number, text};
use super::{flags, map};
use crate::read::entry::Entry;
use crate::{Error, Grid, Shape};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// A longer value is not looked into, and so is an unknown rule.
const MAX_VALUE: usize = 100_000;
const MAX_SAID: usize = 64;

/// Any name with one of these in it is a rule's.
const PARTS: &str = "killer cage thermo arrow kropki whisper renban palindrom sandwich jigsaw \
                     irregular squiggl nonomino diagonal windoku knight antiking antiqueen \
                     consecutive disjoint extraregion skyscraper inequalit greaterthan quadruple \
                     betweenline regionsum entrop xsum oddeven evenodd whitedot blackdot samurai \
                     argyle girandola asterisk centerdot centredot futoshiki toroidal fortress \
                     zipper modularline lockout indexer parity chess";
const NAMES: &str = "xv odd even odds evens oddcells evencells dots quads clone clones sums ratio \
                     ratios difference differences minimum maximum windows king kingsmove";
/// Words of a classic grid's kind and rules.
const CLASSIC: &str = "classic classical standard normal regular traditional vanilla plain basic \
                       default original none sudoku row rows column columns col cols box boxes \
                       block blocks subgrid subgrids unique easy medium hard expert mini giant";
/// In a sentence, these tell of more than rows, columns and boxes.
const PROSE: &str = "line lines dot dots circle circles sum sums add adds total shaded grey gray \
                     odd even king adjacent neighbouring neighboring differ marked coloured colored";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

fn has_part(stem: &str) -> bool {
    stem.len() > 3 && PARTS.split(' ').any(|part| stem.len() >= part.len() && stem.contains(part))
}

#[derive(Clone, PartialEq)]
enum Saying {
    /// A flag, or a rule that is not known.
    Name(String),
    /// With their key.
    Cages(String, Value),
    Regions(Vec<Vec<usize>>),
    /// Rules in our own form.
    Own(Value),
}

/// What the keys in a part of a tree say, until it is known of which grids.
#[derive(Clone, Default)]
pub struct Said {
    sayings: Vec<Saying>,
    /// From cells that each name their region.
    labels: Vec<String>,
}

impl Said {
    /// What one key says. Its value is a leaf's text, or else the source of a list or an object.
    pub fn of(key: &str, source: &str, is_leaf: bool) -> Option<Box<Self>> {
        if matches!(
            key,
            "" | "value"
                | "row"
                | "col"
                | "column"
                | "given"
                | "cells"
                | "grid"
                | "puzzle"
                | "solution"
                | "id"
        ) {
            return None;
        }
        let stem = flags::stem(key);
        if stem == "region" && is_leaf {
            return Some(Self { labels: vec![source.into()], ..Self::default() }.into());
        }
        let value = || match source.trim() {
            "true" | "True" | "TRUE" | "yes" | "on" if is_leaf => true.into(),
            "false" | "False" | "FALSE" | "no" | "off" | "None" | "none" | "null" | "0"
                if is_leaf =>
            {
                Value::Null
            }
            _ if is_leaf || source.len() > MAX_VALUE => {
                source.chars().take(2000).collect::<String>().into()
            }
            // Python's quotes, pairs and truth are JSON's but for their spelling.
            _ => serde_json::from_str(source).unwrap_or_else(|_| {
                let spellings = [
                    ("'", "\""),
                    ("(", "["),
                    (")", "]"),
                    ("True", "true"),
                    ("False", "false"),
                    ("None", "null"),
                ];
                let json = spellings
                    .iter()
                    .fold(source.to_string(), |json, (from, to)| json.replace(from, to));
                serde_json::from_str(&json).unwrap_or(json!([null]))
            }),
        };
        let name = || vec![Saying::Name(key.into())];
        let sayings = match &*stem {
            "extra" | "additional" | "special" | "global" if stem.len() + 3 < key.len() => {
                listed(key, &value())
            }
            "variant" | "variants" | "variation" | "rule" | "rules" | "ruleset" | "constraint"
            | "constraints" => listed(key, &value()),
            "type" | "kind" | "mode" | "style" | "game" | "gametype" | "puzzletype"
            | "gridtype" | "varianttype" | "variantname" | "category" | "tags" => {
                let (value, is_rule) = (value(), |name: &String| is_rule_name(&flags::stem(name)));
                let names = if value.is_array() {
                    items(&value).iter().map(text).collect()
                } else {
                    vec![text(&value)]
                };
                names
                    .into_iter()
                    .filter(|name| name.len() < 40 && is_rule(name))
                    .map(Saying::Name)
                    .collect()
            }
            "regions" | "regionmap" | "regionids" | "jigsaw" | "jigsawregions" | "irregular"
            | "areas" | "zones" | "groups" | "boxes" | "blocks" | "layout" | "map" | "shapes" => {
                let value = value();
                match regions(&value) {
                    Some(regions) => vec![Saying::Regions(regions)],
                    None if !is_void(&value)
                        && (has_part(&stem)
                            || (stem.starts_with("region") && !is_classic_regions(&value))) =>
                    {
                        name()
                    }
                    None => return None,
                }
            }
            _ if !is_rule_name(&stem) => return None,
            _ => match value() {
                value if is_void(&value) => return None,
                Value::Bool(true) => name(),
                value
                    if is_leaf && value == "1" && flags::named(&stem).is_some() && stem != "x" =>
                {
                    name()
                }
                // A number is a place, a count or a bound.
                value
                    if is_leaf
                        && (stem == "x"
                            || (number(&value).is_some() && stem != "cage")
                            || !(has_part(&stem) || flags::named(&stem).is_some())) =>
                {
                    return None;
                }
                value if stem.contains("cage") || stem == "killer" => {
                    vec![Saying::Cages(key.into(), value)]
                }
                _ if stem == "x" => return None,
                // `"diagonal": "main"` is not the flag.
                value if flags::named(&stem).is_some() => {
                    vec![Saying::Name(format!("{key}: {value}"))]
                }
                _ => name(),
            },
        };
        (!sayings.is_empty()).then(|| Self { sayings, labels: Vec::new() }.into())
    }

    /// Whether the value was understood, so that it holds no grid.
    pub fn is_whole(&self) -> bool {
        self.sayings.iter().any(|saying| match saying {
            Saying::Cages(_, cages) => items(cages).iter().any(|cage| cage_parts(cage).is_some()),
            saying => matches!(saying, Saying::Regions(_) | Saying::Own(_)),
        })
    }

    pub fn join(into: &mut Option<Box<Self>>, more: Option<Box<Self>>) {
        let Some(more) = more else { return };
        let Self { sayings, labels } = &mut **into.get_or_insert_default();
        labels.extend(more.labels);
        for saying in more.sayings {
            if sayings.len() >= MAX_SAID {
                sayings[MAX_SAID - 1] = Saying::Name("and more".into());
            } else if !sayings.contains(&saying) {
                sayings.push(saying);
            }
        }
    }

    /// The size of the jigsaw whose regions an object has, if no boxes fit that size.
    pub fn prime_size(object: &str) -> Option<usize> {
        let has_map = || object.contains("region") || object.contains("jigsaw");
        (object.starts_with('{') && (100..MAX_VALUE).contains(&object.len()) && has_map())
            .then_some(())?;
        let members: BTreeMap<&str, &RawValue> = serde_json::from_str(object).ok()?;
        let mut sizes = members
            .iter()
            .filter_map(|(key, value)| Self::of(key, value.get(), false)?.jigsaw_size());
        sizes.find(|&size| Shape::for_size(size).is_err())
    }

    fn jigsaw_size(&self) -> Option<usize> {
        self.sayings.iter().find_map(|saying| {
            if let Saying::Regions(all) = saying { Some(all.len()) } else { None }
        })
    }

    pub fn apply(&self, entry: &mut Entry, skip_unknown: bool) {
        if let Ok(grid) = &entry.grid {
            entry.grid =
                self.added_to(grid, skip_unknown).map_err(|error| placed(error, entry.line));
        }
    }

    fn added_to(&self, grid: &Grid, skip_unknown: bool) -> Result<Grid, Error> {
        let (mut draft, size, mut own) = (Draft::of("", grid.shape()), grid.size(), Vec::new());
        let of_cells = labelled(&self.labels).map(Saying::Regions);
        let sayings = || self.sayings.iter().chain(&of_cells);
        for saying in sayings() {
            match saying {
                Saying::Regions(regions) if regions.len() == size => {
                    draft.set_regions(regions.clone())
                }
                Saying::Regions(_) => {
                    draft.unknown.push("regions of another size than the grid".into())
                }
                Saying::Cages(key, list) => {
                    _ = cages(list, &mut draft).ok_or_else(|| draft.unknown.push(key.clone()))
                }
                Saying::Own(rules) => own.extend_from_slice(items(rules)),
                Saying::Name(_) => {}
            }
        }
        let has = |draft: &Draft, kind: &str| {
            draft.has(kind)
                || grid.rules().iter().any(|rule| rule.kind == kind)
                || own.iter().any(|rule| rule["kind"] == kind)
        };
        for saying in sayings() {
            let Saying::Name(name) = saying else { continue };
            match &*flags::stem(name) {
                "killer" if has(&draft, "cage") => {}
                "jigsaw" | "irregular" if has(&draft, "region") || self.jigsaw_size().is_some() => {
                }
                _ => flags::add(name, &mut draft),
            }
        }
        // A result of `validate` has the rules of its grid once more.
        own.retain(|rule| {
            !grid
                .rules()
                .iter()
                .any(|known| rule["kind"] == known.kind && rule["cells"] == json!(known.cells))
        });
        let mut rules = grid.rules().to_vec();
        let is_known = |rules: &[crate::Rule], new: &crate::Rule| {
            rules.iter().any(|rule| rule == new || (new.cells.is_empty() && rule.kind == new.kind))
        };
        for rule in draft.rules {
            if !is_known(&rules, &rule) {
                rules.push(rule);
            }
        }
        let all = json!({ "rules": own, "about": grid.about(), "unchecked": grid.unchecked() });
        let plain = Grid::new(draft.shape, grid.cells().to_vec())?;
        plain.with_unknown(&draft.unknown, skip_unknown)?.with_json(&all, rules, skip_unknown)
    }
}

fn is_rule_name(stem: &str) -> bool {
    flags::named(stem).is_some() || has_part(stem) || is_among(NAMES, stem)
}

/// What a key such as `variant` or `rules` says: whatever is not classic.
fn listed(key: &str, value: &Value) -> Vec<Saying> {
    let is_classic = |name: &str| {
        let is_classic = |word: &str| {
            word.contains(|c: char| c.is_ascii_digit())
                || is_among(CLASSIC, word)
                || word.is_empty()
        };
        is_among(CLASSIC, &flags::stem(name))
            || name.to_lowercase().split(|c: char| !c.is_alphanumeric()).all(is_classic)
    };
    match value {
        Value::Bool(true) => vec![Saying::Name(key.into())],
        Value::String(prose) if prose.split(' ').count() > 3 => {
            let prose = prose.to_lowercase();
            let mut words = prose.split(|c: char| !c.is_alphabetic());
            let tells = words.any(|word| has_part(word) || is_among(PROSE, word));
            Vec::from_iter(tells.then(|| Saying::Name(format!("what its \"{key}\" says"))))
        }
        Value::String(names) => {
            let names =
                names.split([',', '+', '&', '/']).map(str::trim).filter(|name| !is_classic(name));
            names.map(|name| Saying::Name(name.into())).collect()
        }
        Value::Array(all)
            if all
                .iter()
                .any(|rule| rule["kind"].as_str().is_some_and(|kind| !is_classic(kind))) =>
        {
            vec![Saying::Own(value.clone())]
        }
        Value::Array(all) => {
            let of_item = |item: &Value| match ["type", "name", "kind"]
                .iter()
                .find_map(|key| item[key].as_str())
            {
                Some(name) if is_classic(name) => Vec::new(),
                // Its other fields may narrow it, so it is not the flag.
                Some(name) if item.as_object().is_some_and(|fields| fields.len() > 1) => {
                    vec![Saying::Name(format!("{key}: {name}"))]
                }
                Some(name) => vec![Saying::Name(name.into())],
                None if item.is_string() => listed(key, item),
                None => vec![Saying::Name(key.into())],
            };
            all.iter().take(MAX_SAID * 16).flat_map(of_item).collect()
        }
        // The walk comes to the members that have a rule's name.
        Value::Object(members) => {
            let is_other = |(name, value): &(&String, &Value)| {
                (**value == true || value.is_array() || value.is_object())
                    && !is_void(value)
                    && !is_classic(name)
                    && Said::of(name, &value.to_string(), value.is_boolean()).is_none()
            };
            members.iter().filter(is_other).map(|(name, _)| Saying::Name(name.clone())).collect()
        }
        _ => Vec::new(),
    }
}

/// Whether `regions` is a count, the values of the boxes, or the list that `validate` gives.
fn is_classic_regions(value: &Value) -> bool {
    let is_grid = |cells: Vec<u8>| {
        cells.len().isqrt().pow(2) == cells.len()
            && !(cells.len() >= 16 && map::is_no_answer(&cells, cells.len().isqrt()))
            && cells.iter().all(|&cell| usize::from(cell) <= cells.len().isqrt().max(9) + 3)
    };
    let is_listed = |item: &Value| {
        item.is_null() || item.get("kind").is_some() || item.get("verdict").is_some()
    };
    let is_words = |text: &str| text.len() < 16;
    value.as_str().is_some_and(is_words)
        || (value.is_array() && items(value).iter().all(is_listed))
        || values::cells(value).is_ok_and(is_grid)
        || (value.is_array()
            && items(value).iter().all(|row| {
                row.as_str().is_some_and(|row| {
                    row.contains(['.', '0']) || !row.contains(char::is_alphabetic)
                })
            }))
}

/// The regions of a map, or of a list with the cells of each.
fn regions(value: &Value) -> Option<Vec<Vec<usize>>> {
    let (lists, mut labels) = (items(value), Vec::new());
    let flat = lists
        .iter()
        .flat_map(|item| item.as_array().map_or(std::slice::from_ref(item), Vec::as_slice));
    for item in flat.chain([value].into_iter().filter(|value| value.is_string())) {
        match text(item) {
            row if row.len() > 3 => {
                labels.extend(row.chars().filter(|c| c.is_alphanumeric()).map(String::from))
            }
            label => labels.push(label),
        }
    }
    labelled(&labels).or_else(|| {
        let lists = Vec::from_iter(lists.iter().map(|list| list.get("cells").unwrap_or(list)));
        let regions = placed_cells(&lists, lists.len())?;
        let mut all = regions.concat();
        all.sort_unstable();
        let is_whole = lists.len() >= 4 && all.into_iter().eq(0..lists.len().pow(2));
        (is_whole && regions.iter().all(|cells| cells.len() == lists.len())).then_some(regions)
    })
}

/// The regions that a label for each cell makes, unless the labels may be a grid's values.
fn labelled(labels: &[String]) -> Option<Vec<Vec<usize>>> {
    let size = Some(labels.len().isqrt())
        .filter(|size| (4..=16).contains(size) && size * size == labels.len())?;
    let regions = map::groups(labels.iter().map(Some));
    let mut bytes = vec![0; labels.len()];
    (0..=u8::MAX)
        .zip(&regions)
        .for_each(|(label, cells)| cells.iter().for_each(|&cell| bytes[cell] = label));
    let is_whole = regions.iter().all(|cells| cells.len() == size);
    (is_whole && (map::is_no_answer(&bytes, size) || map::as_boxes(&regions, size).is_some()))
        .then_some(regions)
}

/// The cells and the sum of a cage that says nothing else.
fn cage_parts(cage: &Value) -> Option<(&Value, u32)> {
    let sums = ["sum", "total", "value", "target"];
    let is_plain = |key: &String| {
        sums.contains(&&**key) || ["cells", "id", "color", "colour"].contains(&&**key)
    };
    cage.as_object()?.keys().all(is_plain).then_some(())?;
    Some((cage.get("cells")?, sums.iter().find_map(|key| number(&cage[key]))?))
}

fn cages(list: &Value, draft: &mut Draft) -> Option<()> {
    let parts: Vec<_> = list.as_array()?.iter().map(cage_parts).collect::<Option<_>>()?;
    let cells = placed_cells(&Vec::from_iter(parts.iter().map(|part| part.0)), draft.size())?;
    for (cells, (_, sum)) in cells.into_iter().zip(parts) {
        draft.add("cage", cells).sum = Some(sum).filter(|&sum| sum > 0);
    }
    Some(())
}

/// Lists of indexes, of rows and columns, or of names such as `r1c2`. Nothing if it is in doubt
/// whether they count from 0 or from 1.
fn placed_cells(lists: &[&Value], size: usize) -> Option<Vec<Vec<usize>>> {
    let numbers = |cell: &Value| -> Option<Vec<usize>> {
        let numbers = match cell {
            Value::Array(pair) if pair.len() == 2 => vec![&pair[0], &pair[1]],
            Value::Object(fields) => {
                let named = |names: &[&str]| names.iter().find_map(|name| fields.get(*name));
                vec![named(&["row", "r", "y"])?, named(&["column", "col", "c", "x"])?]
            }
            _ => vec![cell],
        };
        let name = cell.as_str().and_then(values::place).map(Vec::from);
        name.or_else(|| numbers.into_iter().map(|it| number(it).map(|it| it as usize)).collect())
    };
    let list = |list: &&Value| list.as_array()?.iter().map(numbers).collect::<Option<Vec<_>>>();
    let all: Vec<Vec<Vec<usize>>> = lists.iter().map(list).collect::<Option<_>>()?;
    let counted_from = |first: usize| {
        let cell = |numbers: &Vec<usize>| {
            let below =
                |at: usize, end: usize| numbers[at].checked_sub(first).filter(|&it| it < end);
            if numbers.len() == 1 {
                below(0, size * size)
            } else {
                Some(below(0, size)? * size + below(1, size)?)
            }
        };
        all.iter().map(|list| list.iter().map(cell).collect()).collect::<Option<Vec<Vec<_>>>>()
    };
    let is_named =
        lists.first().is_some_and(|list| list[0].as_str().and_then(values::place).is_some());
    counted_from(1).xor(counted_from(0).filter(|_| !is_named))
}
