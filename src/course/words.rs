//! Reads one line of a program's output, whatever its spacing, case and labels.

use super::ids::Id;
use crate::RegionKind;

pub enum Line {
    Worker {
        id: Option<Id>,
        bounds: [i64; 4],
        valid: bool,
    },
    Summary {
        kind: RegionKind,
        number: Option<usize>,
        id: Option<Id>,
        valid: bool,
    },
    Verdict {
        valid: bool,
    },
    /// Pieces of the report's lines, but not one whole line.
    Torn,
    /// A prompt, a title, a row of the grid.
    Other,
}

/// For each bound, the assignment's label and then others.
const BOUNDS: [&[&str]; 4] = [
    &["trow", "toprow"],
    &["brow", "bottomrow", "botrow"],
    &["lcol", "leftcol", "leftcolumn", "lcolumn"],
    &["rcol", "rightcol", "rightcolumn", "rcolumn"],
];

/// A line without its colour codes.
pub fn without_colours(line: &str) -> String {
    let mut parts = line.split('\x1b');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let end = part.find(|c: char| c.is_ascii_alphabetic()).map_or(part.len(), |at| at + 1);
        plain += &part[end..];
    }
    plain
}

/// What a line says. `unusual` is told each way in which it differs from the assignment's text.
pub fn read(text: &str, unusual: &mut dyn FnMut(&'static str)) -> Line {
    let text = text.to_ascii_lowercase();
    let words = words_of(&text);
    let verdict = words.split_last().and_then(|(last, before)| Some((verdict_of(last)?, before)));
    let verdicts = words.iter().filter(|word| verdict_of(word).is_some()).count();
    let is_bound = |at: usize| {
        bound_of(&words[at]).is_some()
            && words.get(at + 1).is_some_and(|next| starts_with_digit(next))
    };

    if (0..words.len()).any(is_bound) {
        let whole = verdict
            .filter(|_| verdicts == 1)
            .and_then(|(valid, before)| worker(before, valid, &text, unusual));
        return whole.unwrap_or(Line::Torn);
    }
    let Some((valid, before)) = verdict else { return Line::Other };
    if let Some(summary) = summary(before, valid, &text, unusual) {
        return summary;
    }
    // "Checking whether the puzzle is valid" is only a remark.
    let is_statement =
        before.len() <= 4 && !before.iter().any(|word| word == "if" || word == "whether");
    let is_exact = before.ends_with(&["sudoku".into(), "puzzle".into()]);
    if (is_exact || is_statement)
        && before.iter().any(|word| word == "sudoku" || word == "puzzle")
        && verdicts == 1
    {
        if !is_exact {
            unusual(
                "The last line should read \"Sudoku Puzzle: valid\" or \"Sudoku Puzzle: invalid\".",
            );
        }
        return Line::Verdict { valid };
    }
    // The tail of a worker's line.
    let is_tail = text.trim_end().ends_with('!')
        && before.iter().all(|word| verdict_of(word).is_some() || Id::read(word).is_some());
    if is_tail { Line::Torn } else { Line::Other }
}

/// Runs of letters and digits. Labels and verdicts of two words become one, with `_` between.
fn words_of(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let runs = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-');
    for word in runs.map(|run| run.trim_end_matches('-')).filter(|word| !word.is_empty()) {
        let joined = words.last().map(|last| format!("{last}_{word}"));
        match joined.filter(|joined| {
            bound_of(joined).is_some() || joined == "not_valid" || joined == "sub_grid"
        }) {
            Some(joined) => *words.last_mut().expect("it was just read") = joined,
            None => words.push(word.into()),
        }
    }
    words
}

fn starts_with_digit(word: &str) -> bool {
    word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
}

fn bound_of(word: &str) -> Option<usize> {
    let label = word.replace(['_', '-'], "");
    BOUNDS.iter().position(|labels| labels.contains(&label.as_str()))
}

fn verdict_of(word: &str) -> Option<bool> {
    match word {
        "valid" => Some(true),
        "invalid" | "not_valid" => Some(false),
        _ => None,
    }
}

/// `id label number label number label number label number`, perhaps after a prompt.
fn worker(
    words: &[String],
    valid: bool,
    text: &str,
    unusual: &mut dyn FnMut(&'static str),
) -> Option<Line> {
    let words = words.strip_suffix(&["is".into()]).unwrap_or(words);
    let (before, pairs) = words.split_last_chunk::<8>()?;
    if before.iter().any(|word| bound_of(word).is_some()) {
        return None;
    }
    let mut bounds = [None; 4];
    for (place, [label, number]) in pairs.as_chunks().0.iter().enumerate() {
        bounds[bound_of(label)?] = Some(number.parse().ok()?);
        if label != BOUNDS[place][0] {
            unusual("A worker's labels should be TRow:, BRow:, LCol: and RCol:, in that order.");
        }
    }
    if !text.trim_end().ends_with('!') {
        unusual("A worker's line should end in \"valid!\" or \"invalid!\".");
    }
    note_brackets(before.last(), text, unusual);
    let id = before.last().and_then(|word| Id::read(word));
    Some(Line::Worker { id, bounds: [bounds[0]?, bounds[1]?, bounds[2]?, bounds[3]?], valid })
}

/// `label: id` or `label number: id`.
fn summary(
    words: &[String],
    valid: bool,
    text: &str,
    unusual: &mut dyn FnMut(&'static str),
) -> Option<Line> {
    let (label, rest) = words.split_first()?;
    let kind = match label.replace(['_', '-'], "").as_str() {
        "column" | "col" => RegionKind::Column,
        "row" => RegionKind::Row,
        "subgrid" | "box" | "square" | "block" | "grid" => RegionKind::Subgrid,
        _ => return None,
    };
    let has_number = text.split_once(':')?.0.contains(|c: char| c.is_ascii_digit());
    let (number, rest) = match rest {
        [number, rest @ ..] if has_number => (Some(number.parse().ok()?), rest),
        _ => (None, rest),
    };
    let labels = rest
        .iter()
        .take_while(|word| ["thread", "threadid", "tid", "id"].contains(&word.as_str()))
        .count();
    if labels > 0 {
        unusual("An id should have no label.");
    }
    let rest = &rest[labels..];
    let id = match rest {
        // "Grid: valid" is about the whole grid.
        [] if label != "grid" => None,
        [id] => Some(Id::read(id)?),
        _ => return None,
    };
    if !matches!(label.as_str(), "column" | "row" | "subgrid") {
        unusual("The summary's labels should be Column:, Row: and Subgrid:.");
    }
    if has_number {
        unusual("A summary line should not have the region's number.");
    }
    note_brackets(rest.first(), text, unusual);
    Some(Line::Summary { kind, number, id, valid })
}

fn note_brackets(id: Option<&String>, text: &str, unusual: &mut dyn FnMut(&'static str)) {
    if id.is_some_and(|id| {
        ['>', ']', ')'].iter().any(|bracket| text.contains(&format!("{id}{bracket}")))
    }) {
        unusual("An id should not be in brackets.");
    }
}
