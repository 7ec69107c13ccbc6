//! Finds the next sixteen lines that are a 9×9 each, alone or with something beside it.

use crate::bulk::{Block, LANES, line};
use crate::read::has_part_of_grid;
use std::iter::successors;

/// What follows a grid on its line is left to the reader, unless it is shorter than this.
const SHORT: usize = 54;
/// The reader sees no part of a 9×9 in fewer cells than this.
const FEW: usize = 22;

/// The lines in hand. Only their characters are yet to be checked.
pub struct Gathered<'a> {
    is_verify: bool,
    is_solution_first: bool,
    /// The lines where they lie, if they lie as a block does.
    in_place: Option<&'a Block>,
    /// Otherwise their grids. Those past the last line are left over, and ignored.
    copies: Block,
    /// Where each copied line ends, after a 0.
    ends: [usize; LANES + 1],
    /// A bit for each line that has a second grid which the job leaves.
    pub seconds: u32,
    /// A bit for each line whose solution has changed a given, and for those a bit for each such cell.
    pub changed: u32,
    changed_cells: [u128; LANES],
}

impl<'a> Gathered<'a> {
    /// To verify is to take each line's solution, and not its puzzle.
    pub fn new(is_verify: bool, is_solution_first: bool) -> Self {
        Self {
            is_verify,
            is_solution_first,
            in_place: None,
            copies: [[b'1'; 82]; LANES],
            ends: [0; LANES + 1],
            seconds: 0,
            changed: 0,
            changed_cells: [0; LANES],
        }
    }

    #[inline(always)]
    pub fn block(&self) -> &Block {
        self.in_place.unwrap_or(&self.copies)
    }

    /// How many bytes the first so many lines take in the file.
    #[inline(always)]
    pub fn bytes_of(&self, lines: usize) -> usize {
        if self.in_place.is_some() { 82 * lines } else { self.ends[lines] }
    }

    pub fn changed_givens(&self, line: usize) -> Vec<usize> {
        let rests =
            successors(Some(self.changed_cells[line]), |rest| Some(rest & rest.checked_sub(1)?));
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize).collect()
    }

    /// Takes up to sixteen lines from the front of `text`, and returns how many.
    #[inline(always)]
    pub fn gather(&mut self, text: &'a [u8]) -> usize {
        (self.seconds, self.changed) = (0, 0);
        let is_bare = |block: &&Block| block.iter().all(|line| line[81] == b'\n');
        self.in_place =
            text.as_chunks().0.first_chunk().filter(|_| !self.needs_pair()).filter(is_bare);
        if self.in_place.is_some() { LANES } else { self.copy(text) }
    }

    fn needs_pair(&self) -> bool {
        self.is_verify || self.is_solution_first
    }

    #[inline(never)]
    fn copy(&mut self, mut text: &[u8]) -> usize {
        let (needs_pair, length) = (self.needs_pair(), text.len());
        for index in 0..LANES {
            let Some((grid, rest)) = self.next_grid(index, text, needs_pair) else { return index };
            line::copy(grid, &mut self.copies[index]);
            (text, self.ends[index + 1]) = (rest, length - rest.len());
        }
        LANES
    }

    /// The grid to check on the first line of `text`, and what follows that line.
    #[inline(always)]
    fn next_grid<'t>(
        &mut self,
        index: usize,
        text: &'t [u8],
        needs_pair: bool,
    ) -> Option<(&'t [u8; 81], &'t [u8])> {
        let (first, after) = text.split_first_chunk()?;
        if !after.first().is_some_and(is_separator) {
            let is_alone = !needs_pair && matches!(after, [] | [b'\n' | b'\r', ..]);
            return is_alone.then(|| (first, past_line_end(after)));
        }
        let (second, rest) = match after[1..].split_first_chunk() {
            // Most pairs end their line. Should this take in an earlier end, it is no grid.
            Some((second, rest @ [b'\n' | b'\r', ..])) => (second, past_line_end(rest)),
            _ => {
                let mut rest = after;
                let beside = take_line(&mut rest);
                if !needs_pair && !may_have_grid(beside) && !may_have_rule(beside) {
                    return Some((first, rest));
                }
                let (second, last) = beside[1..].split_first_chunk()?;
                (last.first().is_none_or(is_separator)
                    && last.len() < SHORT
                    && !may_have_rule(last))
                .then_some((second, rest))?
            }
        };
        let (puzzle, solution) =
            if self.is_solution_first { (second, first) } else { (first, second) };
        if !self.is_verify {
            self.seconds |= 1 << index;
            let is_grid = line::is_plain(solution) && !line::may_be_map(solution);
            return is_grid.then_some((puzzle, rest));
        }
        // With no difference, the puzzle is as plain as its solution.
        if let cells @ 1.. = line::differences(puzzle, solution) {
            // Without a blank it may be the solution, which is for the reader to say.
            let is_puzzle = line::is_plain(puzzle) && puzzle.iter().any(|&cell| cell <= b'0');
            if !is_puzzle || line::may_be_map(solution) {
                return None;
            }
            self.changed |= 1 << index;
            self.changed_cells[index] = cells;
        }
        Some((solution, rest))
    }
}

#[inline(always)]
fn is_separator(byte: &u8) -> bool {
    matches!(byte, b',' | b';' | b'\t' | b' ')
}

/// Most lines have too few digits and blanks there to be worth asking the reader.
fn may_have_grid(beside: &[u8]) -> bool {
    let is_cell = |byte: &&u8| matches!(byte, b'*'..=b'9' | b'?' | b'_' | b'x' | b'X' | 0x80..);
    beside.len() >= SHORT
        || (beside.len() >= FEW
            && beside.iter().filter(is_cell).count() >= FEW
            && str::from_utf8(beside).ok().is_none_or(|text| has_part_of_grid(text, 9)))
}

/// Of the formats for variants, only ISS's can be short, as `.AntiKnight` is.
fn may_have_rule(beside: &[u8]) -> bool {
    beside.windows(2).any(|pair| matches!(pair, [b'.', b'A'..=b'Z']))
}

/// Takes a line off the front, with its LF, CRLF or CR, and returns it without.
pub(super) fn take_line<'a>(text: &mut &'a [u8]) -> &'a [u8] {
    let (line, rest) = text.split_at(memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len()));
    *text = past_line_end(rest);
    line
}

#[inline(always)]
fn past_line_end(text: &[u8]) -> &[u8] {
    match text {
        [b'\r', b'\n', rest @ ..] | [_, rest @ ..] => rest,
        [] => text,
    }
}
