//! Gives the grids of a tree the rules that the keys around them say.

use super::part::{Part, Rank};
use crate::read::variants::Said;

/// What a part says is for its own puzzles, or else for those beside it. Returns what is for none
/// of these, and so for the grids further out.
pub fn apply(parts: &mut [Part], skip_unknown: bool) -> Option<Box<Said>> {
    parts.iter().find(|part| part.said.is_some())?;
    let grids = parts.iter().flat_map(|part| &part.grids);
    let puzzles = grids.filter(|grid| grid.0 == Rank::Puzzle).count();
    let apply = |said: &Said, part: &mut Part| {
        let grids = part.grids.iter_mut().filter(|grid| grid.0 >= Rank::Doubtful);
        grids.for_each(|grid| said.apply(&mut grid.1, skip_unknown));
    };
    let mut shared = None;
    for part in parts.iter_mut() {
        let Some(said) = part.said.take() else { continue };
        if puzzles > 1 && part.rank() == Some(Rank::Puzzle) {
            apply(&said, part);
        // In a list of puzzles, an item that has lost its grid says nothing of the others.
        } else if puzzles < 2 || !part.key.is_empty() || part.rank().is_none() {
            Said::join(&mut shared, Some(said));
        }
    }
    let said = shared?;
    parts.iter_mut().for_each(|part| apply(&said, part));
    (puzzles == 0).then_some(said)
}
