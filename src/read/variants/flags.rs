//! The rules that a name alone can say, however a program spells it.

use super::draft::Draft;
use crate::rules::places;

/// In small letters, without separators, and without words such as "has" and "sudoku" around it.
pub fn stem(name: &str) -> String {
    let is_sign = |at: usize, c: char| "+-".contains(c) && at + 1 == name.len();
    let kept = name.char_indices().filter(|&(at, c)| c.is_alphanumeric() || is_sign(at, c));
    let name: String = kept.take(40).map(|(_, c)| c.to_ascii_lowercase()).collect();
    let starts = ["is", "has", "use", "with", "enable", "sudoku"];
    let ends = ["sudoku", "constraints", "constraint", "rules", "rule", "enabled", "mode"];
    let stem = starts.iter().find_map(|start| name.strip_prefix(start)).unwrap_or(&name);
    let stem = ends.iter().find_map(|end| stem.strip_suffix(end)).unwrap_or(stem);
    if stem.is_empty() { name.clone() } else { stem.into() }
}

pub fn named(stem: &str) -> Option<fn(&mut Draft)> {
    Some(match stem {
        "x" | "diagonal" | "diagonals" | "diag" | "bothdiagonals" => Draft::add_diagonals,
        "diagonal-" => {
            |draft| _ = draft.add("diagonal", places::diagonals(draft.size())[0].clone())
        }
        "diagonal+" => {
            |draft| _ = draft.add("diagonal", places::diagonals(draft.size())[1].clone())
        }
        "windoku" | "hyper" => Draft::add_windows,
        "antiknight" => |draft| draft.flag("anti-knight"),
        "antiking" => |draft| draft.flag("anti-king"),
        "nonconsecutive" | "anticonsecutive" => |draft| draft.flag("non-consecutive"),
        "disjoint" | "disjointgroups" | "disjointsets" => |draft| draft.flag("disjoint-groups"),
        _ => return None,
    })
}

/// Adds the rule of this name, or else the name as an unknown one.
pub fn add(name: &str, draft: &mut Draft) {
    match named(&stem(name)) {
        Some(add) => add(draft),
        None => draft.unknown.push(name.into()),
    }
}
