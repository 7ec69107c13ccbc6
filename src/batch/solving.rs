//! Solves 81-character lines, many blocks of them at once, to keep the solver's lanes full.

use super::block::Gathered;
use super::outcome::Outcome;
use super::rows::Rows;
use crate::Verdict;
use crate::bulk::{Block, LANES, LineChecker};
use crate::solve::{Attempt, ClassicSolver, keeps_givens};

/// Stands in for clues that clash, which a search can be slow to notice. This fails at once.
const HOPELESS: [u8; 81] = [1; 81];

pub struct Solving {
    solver: ClassicSolver,
    /// One for each of the solver's puzzles.
    queue: Vec<Line>,
    /// How many of them have been passed on.
    done: usize,
    /// Whether the line after them needs the reader.
    is_blocked: bool,
    solutions: Block,
    /// Apart from that of the puzzles, since a checker expects more lines like its last ones.
    solution_checker: LineChecker,
}

struct Line {
    bytes: usize,
    has_second_grid: bool,
}

impl Default for Solving {
    fn default() -> Self {
        let (solver, queue, done, is_blocked, solution_checker) = Default::default();
        Self { solver, queue, done, is_blocked, solutions: [[b'1'; 82]; LANES], solution_checker }
    }
}

impl Solving {
    /// As `ClassicLines::run`. The answers past a line that it stops at are kept for the next call,
    /// so the caller must take that line off `text`, and no other.
    #[inline(never)]
    pub fn run<'a>(
        &mut self,
        lines: &mut Gathered<'a>,
        checker: &mut LineChecker,
        text: &mut &'a [u8],
        rows: &mut Rows,
    ) -> bool {
        if self.done == self.queue.len() {
            self.is_blocked = self.refill(lines, checker, text);
        }
        let Some(attempts) = self.solver.advance() else { return false };
        for attempts in attempts[self.done..].chunks(LANES) {
            let right = spell_and_check(attempts, &mut self.solutions, &mut self.solution_checker);
            for (index, attempt) in attempts.iter().enumerate() {
                let line = &self.queue[self.done];
                self.done += 1;
                let Some(count) = attempt.count else { return true };
                *text = &text[line.bytes..];
                rows.lines += 1;
                rows.passed.second_grids += usize::from(line.has_second_grid);
                if count == 0 {
                    rows.push(rows.lines, Outcome::None, &[]);
                    continue;
                }
                assert!(right >> index & 1 == 1, "the solver's answer failed the validator");
                let outcome = if count == 1 { Outcome::One } else { Outcome::Many };
                rows.push(rows.lines, outcome, &self.solutions[index][..81]);
            }
        }
        self.is_blocked
    }

    /// Returns true if it stopped at a line that needs the reader.
    fn refill<'a>(
        &mut self,
        lines: &mut Gathered<'a>,
        checker: &mut LineChecker,
        mut text: &'a [u8],
    ) -> bool {
        self.solver.clear();
        self.queue.clear();
        self.done = 0;
        while self.queue.len() < ClassicSolver::AMPLE {
            let length = lines.gather(text);
            if length == 0 {
                return !text.is_empty();
            }
            let checks = checker.check(lines.block());
            let (taken, clashes) =
                (checks.readable().min(length), checks.lines_that_are(Verdict::Invalid));
            for (index, line) in lines.block()[..taken].iter().enumerate() {
                let puzzle = std::array::from_fn(|cell| line[cell].saturating_sub(b'0'));
                self.solver.add(if clashes >> index & 1 == 1 { HOPELESS } else { puzzle });
                let bytes = lines.bytes_of(index + 1) - lines.bytes_of(index);
                self.queue.push(Line { bytes, has_second_grid: lines.seconds >> index & 1 == 1 });
            }
            text = &text[lines.bytes_of(taken)..];
            if taken < LANES {
                return !text.is_empty();
            }
        }
        false
    }
}

/// Writes solutions as text. Returns a bit for each that is valid and keeps its givens.
fn spell_and_check(attempts: &[Attempt], texts: &mut Block, checker: &mut LineChecker) -> u32 {
    let mut faithful = 0;
    for (index, (attempt, text)) in attempts.iter().zip(texts.iter_mut()).enumerate() {
        if let Some(1..) = attempt.count {
            text.iter_mut().zip(&attempt.solution).for_each(|(digit, value)| *digit = value | b'0');
            faithful |= u32::from(keeps_givens(&attempt.puzzle, &attempt.solution)) << index;
        }
    }
    let checks = checker.check(texts);
    faithful & checks.lines_that_are(Verdict::Valid) & ((1 << checks.readable()) - 1)
}
