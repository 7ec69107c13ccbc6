//! What the parts of one node say of the grids among them.

use super::part::{MAX_SCRAPS, Part, Rank, TOO_MANY_SCRAPS};
use crate::read::entry::{BAD_LINE, Entry, STRAY_WORDS};
use crate::read::gaps::Sort;
use crate::read::text::{Place, first_line, quote};
use crate::{Grid, Shape};

/// Puts each solution beside its puzzle, if there are as many of both.
pub fn pair(parts: &mut [Part]) {
    // `no_solution` and `multipleSolutions` name puzzles.
    let counts =
        ["no_", "no-", "no ", "nosol", "without", "unique", "two", "multi", "many", "several"];
    let is_named = |part: &Part| part.mentions(&["solution", "answer"]) && !part.mentions(&counts);
    // With nothing better under such a key, a scrap is a solution that was cut off.
    let best = |named| parts.iter().filter(|p| is_named(p) == named).filter_map(Part::rank).max();
    let is_cut = [true, false].map(best) == [Some(Rank::Scrap), Some(Rank::Puzzle)];
    for part in parts.iter_mut().filter(|part| is_named(part)) {
        part.rerank(
            if is_cut { Rank::Scrap } else { Rank::Doubtful }..=Rank::Puzzle,
            Rank::Solution,
        );
    }
    let count =
        |rank| parts.iter().flat_map(|part| &part.grids).filter(|grid| grid.0 == rank).count();
    let (puzzles, solutions) = (count(Rank::Puzzle), count(Rank::Solution));
    if puzzles == 1 && solutions > 1 {
        let mut grids = parts.iter_mut().flat_map(|part| &mut part.grids);
        if let Some((_, puzzle)) = grids.find(|grid| grid.0 == Rank::Puzzle) {
            let error =
                Place::start_of(puzzle.line).error("many-puzzles", "found more than two grids.");
            puzzle.second = Some(Box::new(Err(error)));
        }
        parts.iter_mut().for_each(|part| part.grids.retain(|grid| grid.0 != Rank::Solution));
    } else if puzzles == solutions {
        let solutions = parts
            .iter_mut()
            .flat_map(|part| part.grids.extract_if(.., |grid| grid.0 == Rank::Solution));
        let solutions: Vec<_> = solutions.collect();
        let puzzles =
            parts.iter_mut().flat_map(|part| &mut part.grids).filter(|grid| grid.0 == Rank::Puzzle);
        puzzles
            .zip(solutions)
            .for_each(|(puzzle, solution)| puzzle.1.second = Some(Box::new(solution.1.grid)));
    }
}

/// Gives the grids the boxes that keys such as `boxRows` name.
pub fn reshape(parts: &mut [Part]) {
    let side =
        |words| parts.iter().find(|part| part.mentions(&["box"]) && part.mentions(words))?.number();
    let (rows, columns) = (side(&["row", "height"]), side(&["col", "width"]));
    for (_, entry) in parts.iter_mut().flat_map(|part| &mut part.grids) {
        if let (Ok(grid), Some(_)) = (&entry.grid, rows.or(columns))
            && !grid.is_variant()
        {
            let shape = Shape::fitting(grid.size(), rows, columns);
            entry.grid = shape.and_then(|shape| Grid::new(shape, grid.cells().to_vec()));
        }
    }
}

/// Among puzzles, a list whose values are too high for its size is one too.
pub fn trust(parts: &mut [Part]) {
    if parts.iter().any(|part| part.rank() == Some(Rank::Puzzle)) {
        let doubtful = parts.iter_mut().filter(|part| part.rank() == Some(Rank::Doubtful));
        doubtful.for_each(|part| part.rerank(Rank::Doubtful..=Rank::Doubtful, Rank::Puzzle));
    }
}

/// In a list of puzzles, makes an error of each item that is no puzzle and no title. `lost`
/// counts such items in the whole file, less one for each puzzle, and stops at the limit.
pub fn account(parts: &mut [Part], lost: &mut usize) {
    let is_puzzle = |part: &&Part| part.rank() == Some(Rank::Puzzle);
    let Some(stem) = parts.iter().find(is_puzzle).map(|part| part.stem().to_owned()) else {
        return;
    };
    let puzzles = parts.iter().filter(is_puzzle).count();
    let allows_titles = parts.len() >= 2 * puzzles;
    for (index, part) in parts.iter_mut().enumerate().filter(|(_, part)| part.stem() == stem) {
        let is_object = part.source.starts_with(['{', '<']);
        let sort =
            if is_object { Sort::Junk } else { Sort::of(part.source.trim_matches(['"', '\''])) };
        let is_title = match sort {
            Sort::Words | Sort::Number => index == 0 || allows_titles,
            Sort::Empty => !part.source.starts_with(['"', '\'']),
            Sort::Decoration => !part.source.starts_with('['),
            sort => sort == Sort::Comment,
        };
        match part.rank() {
            _ if *lost > MAX_SCRAPS => return,
            Some(Rank::Puzzle) => *lost = lost.saturating_sub(1),
            None | Some(Rank::Scrap) if is_title => {}
            Some(best @ (Rank::Scrap | Rank::Doubtful)) => part.rerank(best..=best, Rank::Puzzle),
            _ => {
                *lost += 1;
                part.grids = vec![(Rank::Puzzle, no_puzzle(part, sort))];
                if *lost > MAX_SCRAPS {
                    part.refuse(TOO_MANY_SCRAPS, 1);
                }
            }
        }
    }
}

fn no_puzzle(&Part { line, source, .. }: &Part, sort: Sort) -> Entry {
    let start = quote(first_line(source).0.trim_matches('"'));
    let code = if matches!(sort, Sort::Words | Sort::Number) { STRAY_WORDS } else { BAD_LINE };
    Entry::refusal(line, code, &format!("the item that starts {start} has no puzzle."))
}
