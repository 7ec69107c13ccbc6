//! The quick way through a file of 81-character lines: sixteen at a time, past the reader.

use super::job::Job;
use super::outcome::Outcome;
use super::rows::Rows;
use crate::Verdict;
use crate::bulk::simd::{LANES, LineChecker};
use crate::read::{LineFormat, has_part_of_grid};
use crate::solve::{ClassicSolver, keeps_givens};

/// What follows a grid on its line is left to the reader, unless it is shorter than this.
const SHORT: usize = 54;
/// The reader sees no part of a 9×9 in fewer cells than this.
const FEW: usize = 22;

pub struct ClassicLines<'a> {
    job: Job,
    is_solution_first: bool,
    /// The block of lines in hand. Those past its length are left over, and ignored.
    texts: [&'a [u8; 81]; LANES],
    /// How much of the file is left at each of them, and after the last.
    remaining: [usize; LANES + 1],
    /// A bit for each of them that has a second grid which the job leaves.
    seconds: u32,
    checker: LineChecker,
    solver: ClassicSolver,
    solutions: [[u8; 81]; LANES],
}

impl<'a> ClassicLines<'a> {
    /// Only for a file whose lines start with a 9×9. Beside a grade, the reader takes no time.
    pub fn new(format: &LineFormat, job: Job) -> Option<Box<Self>> {
        (format.is_classic() && job != Job::Grade).then(|| {
            Box::new(Self {
                job,
                is_solution_first: format.is_solution_first,
                seconds: 0,
                texts: [&[b'0'; 81]; LANES],
                remaining: [0; LANES + 1],
                checker: LineChecker::default(),
                solver: ClassicSolver::default(),
                solutions: [[b'0'; 81]; LANES],
            })
        })
    }

    /// Runs a job on lines from the front of `text`, for a few milliseconds at most.
    /// Returns true if it stopped at a line that needs the reader or the full solver.
    pub fn run(&mut self, text: &mut &'a [u8], rows: &mut Rows) -> bool {
        let blocks = if self.job == Job::Solve { 8 } else { 4096 };
        for _ in 0..blocks {
            let length = self.gather(text);
            if length == 0 {
                return !text.is_empty();
            }
            let taken = match self.job {
                Job::Solve => self.solve(length, rows),
                _ => self.validate(length, rows),
            };
            rows.passed.second_grids += (self.seconds & ((1 << taken) - 1)).count_ones() as usize;
            *text = &text[text.len() - self.remaining[taken]..];
            if taken < length {
                return true;
            }
        }
        false
    }

    /// Takes up to sixteen lines that have the length of a 9×9, alone or before a separator.
    fn gather(&mut self, mut text: &'a [u8]) -> usize {
        let needs_pair = self.job == Job::Verify || self.is_solution_first;
        self.seconds = 0;
        for length in 0..LANES {
            self.remaining[length] = text.len();
            let Some((cells, after)) = text.split_first_chunk() else { return length };
            self.texts[length] = cells;
            text = after;
            match after {
                [b'\n', rest @ ..] if !needs_pair => text = rest,
                [] | [b'\r' | b',' | b';' | b'\t' | b' ', ..] => {
                    let beside = take_line(&mut text);
                    if (needs_pair || may_have_grid(beside)) && !self.take_pair(length, beside) {
                        return length;
                    }
                }
                _ => return length,
            }
        }
        self.remaining[LANES] = text.len();
        LANES
    }

    /// Chooses the grid to check, if `beside` is a separator and a second. For `verify` it must keep its givens.
    fn take_pair(&mut self, lane: usize, beside: &'a [u8]) -> bool {
        let Some((second, after)) = beside.get(1..).and_then(<[u8]>::split_first_chunk) else {
            return false;
        };
        let first = self.texts[lane];
        let (puzzle, solution) =
            if self.is_solution_first { (second, first) } else { (first, second) };
        let is_verify = self.job == Job::Verify;
        self.texts[lane] = if is_verify { solution } else { puzzle };
        self.seconds |= u32::from(!is_verify) << lane;
        matches!(after, [] | [b',' | b';' | b'\t' | b' ', ..])
            && after.len() < SHORT
            && is_plain(if is_verify { puzzle } else { solution })
            && (!is_verify || keeps(puzzle, solution))
    }

    fn validate(&mut self, length: usize, rows: &mut Rows) -> usize {
        let checks = self.checker.check(&self.texts);
        let taken = checks.readable().min(length);
        for line in 0..taken {
            rows.lines += 1;
            let (verdict, failing) = checks.of_line(line);
            rows.push_verdict(rows.lines, verdict, 9, failing);
        }
        taken
    }

    fn solve(&mut self, length: usize, rows: &mut Rows) -> usize {
        let checks = self.checker.check(&self.texts);
        let (mut counts, mut taken) = ([0; LANES], 0);
        while taken < checks.readable().min(length) {
            if checks.of_line(taken).0 != Verdict::Invalid {
                let cells = self.texts[taken].map(|character| character.saturating_sub(b'0'));
                let solution = &mut self.solutions[taken];
                let Some(count) = self.solver.solve(&cells, solution) else { break };
                assert!(count == 0 || keeps_givens(&cells, solution), "the solver changed a given");
                solution.iter_mut().for_each(|value| *value |= b'0');
                counts[taken] = count as u8;
            }
            taken += 1;
        }

        let checks = self.checker.check(&self.solutions.each_ref());
        for (line, (solution, count)) in self.solutions[..taken].iter().zip(counts).enumerate() {
            rows.lines += 1;
            if count == 0 {
                rows.push(rows.lines, Outcome::None, &[]);
                continue;
            }
            let is_right = line < checks.readable() && checks.of_line(line).0 == Verdict::Valid;
            assert!(is_right, "the solver's answer failed the validator");
            rows.push(rows.lines, if count == 1 { Outcome::One } else { Outcome::Many }, solution);
        }
        taken
    }
}

/// Most lines have too few digits and blanks there to be worth asking the reader.
fn may_have_grid(beside: &[u8]) -> bool {
    let is_cell = |byte: &&u8| matches!(byte, b'*'..=b'9' | b'?' | b'_' | b'x' | b'X' | 0x80..);
    beside.len() >= SHORT
        || (beside.len() >= FEW
            && beside.iter().filter(is_cell).count() >= FEW
            && str::from_utf8(beside).ok().is_none_or(|text| has_part_of_grid(text, 9)))
}

/// Whether there are only digits and dots. It has no early exit, so that it compiles to vectors.
fn is_plain(cells: &[u8; 81]) -> bool {
    cells.iter().fold(true, |plain, &cell| plain & (cell.is_ascii_digit() | (cell == b'.')))
}

fn keeps(puzzle: &[u8; 81], solution: &[u8; 81]) -> bool {
    puzzle
        .iter()
        .zip(solution)
        .fold(true, |kept, (&given, &cell)| kept & ((given <= b'0') | (given == cell)))
}

/// Takes a line off the front, with its LF, CRLF or CR, and returns it without.
#[inline]
pub(super) fn take_line<'a>(text: &mut &'a [u8]) -> &'a [u8] {
    let end = match text.first() {
        Some(b'\n' | b'\r') => 0,
        _ => memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len()),
    };
    let (line, rest) = text.split_at(end);
    *text = match rest {
        [b'\r', b'\n', rest @ ..] | [_, rest @ ..] => rest,
        [] => rest,
    };
    line
}
