//! How a line names a region: by its bounds, or by its kind and number.

use super::words::{Word, spell};
use crate::{Region, RegionKind};
use std::ops::Range;

/// For each bound, the assignment's label and then others.
pub const BOUND_LABELS: [&[&str]; 4] = [
    &["trow", "toprow", "top", "startrow", "rowstart"],
    &["brow", "bottomrow", "botrow", "bottom", "endrow", "rowend"],
    &["lcol", "leftcol", "leftcolumn", "lcolumn", "left", "startcol", "colstart"],
    &["rcol", "rightcol", "rightcolumn", "rcolumn", "right", "endcol", "colend"],
];
const ID_LABELS: [&str; 6] = ["thread", "threadid", "thread_id", "tid", "id", "worker"];

/// Top row, bottom row, left column and right column.
pub type Bounds = [i64; 4];

pub fn bounds_of(region: &Region) -> Bounds {
    [region.top_row, region.bottom_row, region.left_column, region.right_column]
        .map(|bound| bound as i64)
}

/// A number with a bound's label.
pub struct Labelled {
    pub side: usize,
    pub value: i64,
    pub words: Range<usize>,
}

pub fn labelled_bounds(words: &[Word]) -> Vec<Labelled> {
    let labelled = |at: usize| {
        let value = words[at].text.parse().ok()?;
        // The assignment's own labels are by far the commonest.
        if let Some(side) = BOUND_LABELS.iter().position(|labels| labels[0] == words[at - 1].text) {
            return Some(Labelled { side, value, words: at - 1..at + 1 });
        }
        (at.saturating_sub(2)..at).find_map(|start| {
            let is_label = |label: &&str| spell(&words[start..at], label);
            let side = BOUND_LABELS.iter().position(|labels| labels.iter().any(is_label))?;
            Some(Labelled { side, value, words: start..at + 1 })
        })
    };
    (1..words.len()).filter_map(labelled).collect()
}

/// How many of the assignment's labels a line has, with a number or without.
pub fn count_labels(words: &[Word]) -> usize {
    // A tear may stick a number to one.
    let is_label = |word: &&Word| {
        let bare = word.text.trim_start_matches(|c: char| c.is_ascii_digit());
        BOUND_LABELS.iter().any(|labels| labels[0] == bare)
    };
    words.iter().filter(is_label).count()
}

/// Where the line's small numbers are, less those that are labelled as an id.
pub fn small_numbers(words: &[Word]) -> Vec<usize> {
    let is_id = |at: usize| at > 0 && words[at - 1].is_any_of(&ID_LABELS);
    (0..words.len()).filter(|&at| words[at].small_number().is_some() && !is_id(at)).collect()
}

/// Four numbers with no labels that we know: a tuple, two ranges, or labels in another language.
/// An id and a region's number may stand beside them.
pub fn loose_bounds(words: &[Word], numbers: &[usize]) -> Option<[usize; 4]> {
    if !(4..=6).contains(&numbers.len()) {
        return None;
    }
    let is_tuple = |four: &&[usize]| {
        words[four[0]].opens_bracket() && four[1..].iter().all(|&at| !words[at].opens_bracket())
    };
    numbers.windows(4).rfind(is_tuple).or(numbers.windows(4).next_back())?.try_into().ok()
}

/// A region by name.
#[derive(Clone)]
pub struct Name {
    pub kind: RegionKind,
    /// Its number, or a subgrid's two coordinates. It may have none.
    pub numbers: Vec<i64>,
    pub is_plural: bool,
    pub words: Range<usize>,
}

pub fn kind_of(word: &str) -> Option<(RegionKind, bool)> {
    let (stem, is_plural) = word.strip_suffix('s').map_or((word, false), |stem| (stem, true));
    let kind = match stem {
        "column" | "col" => RegionKind::Column,
        "row" => RegionKind::Row,
        "subgrid" | "sub-grid" | "sub_grid" | "box" | "boxe" | "square" | "subsquare" | "block"
        | "subbox" | "sub-box" | "section" | "submatrix" | "grid" => RegionKind::Subgrid,
        _ => return None,
    };
    Some((kind, is_plural))
}

pub fn name_in(words: &[Word]) -> Option<Name> {
    let by_word = |at: usize| {
        let (kind, is_plural) = kind_of(words[at].text)?;
        let is_filler = |word: &Word| word.is_any_of(&["number", "index", "at"]);
        let first = at + 1 + usize::from(words.get(at + 1).is_some_and(is_filler));
        // After a colon a number is an id.
        let is_pair = words.get(first).is_some_and(Word::opens_bracket);
        let numbers = words[first..].iter().take(1 + usize::from(is_pair || is_plural));
        let numbers: Vec<i64> = numbers
            .map_while(|word| word.small_number().filter(|_| !word.gap.contains(':')))
            .collect();
        // "Rows 1-9" are all the rows.
        let words = at..first + numbers.len();
        Some(Name { kind, is_plural, words, numbers: if is_plural { Vec::new() } else { numbers } })
    };
    // "row3" may also be the name of a thread, so a plain word goes first.
    let joined = |at: usize| {
        let stem = words[at].text.trim_end_matches(|c: char| c.is_ascii_digit());
        let number = words[at].text[stem.len()..].parse().ok()?;
        let (kind, is_plural) = kind_of(stem.trim_end_matches(['-', '_']))?;
        Some(Name { kind, is_plural, numbers: vec![number], words: at..at + 1 })
    };
    // And "grid" may also be the whole puzzle.
    let with =
        |is_grid: bool| (0..words.len()).filter(move |&at| (words[at].text == "grid") == is_grid);
    with(false).chain(with(true)).find_map(by_word).or_else(|| (0..words.len()).find_map(joined))
}
