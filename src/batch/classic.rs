//! The quick way through a file of 81-character lines: sixteen at a time, past the reader.

use super::block::Gathered;
use super::job::Job;
use super::outcome::Outcome;
use super::rows::Rows;
use crate::Verdict;
use crate::bulk::{Block, LANES, LineChecker};
use crate::read::LineFormat;
use crate::solve::{ClassicSolver, keeps_givens};

pub struct ClassicLines<'a> {
    job: Job,
    lines: Gathered<'a>,
    checker: LineChecker,
    solver: ClassicSolver,
    solutions: Block,
    /// Apart from that of the puzzles, since a checker expects more lines like its last ones.
    solution_checker: LineChecker,
}

impl<'a> ClassicLines<'a> {
    /// Only for a file whose lines start with a 9×9. Beside a grade, the reader takes no time.
    pub fn new(format: &LineFormat, job: Job) -> Option<Box<Self>> {
        (format.is_classic() && job != Job::Grade).then(|| {
            Box::new(Self {
                job,
                lines: Gathered::new(job == Job::Verify, format.is_solution_first),
                checker: LineChecker::default(),
                solver: ClassicSolver::default(),
                solutions: [[b'1'; 82]; LANES],
                solution_checker: LineChecker::default(),
            })
        })
    }

    /// Runs a job on lines from the front of `text`, for a few milliseconds at most.
    /// Returns true if it stopped at a line that needs the reader or the full solver.
    #[inline(never)]
    pub fn run(&mut self, text: &mut &'a [u8], rows: &mut Rows) -> bool {
        let blocks = if self.job == Job::Solve { 8 } else { 4096 };
        for _ in 0..blocks {
            let length = self.lines.gather(text);
            if length == 0 {
                return !text.is_empty();
            }
            let taken = match self.job {
                Job::Solve => self.solve(length, rows),
                _ => self.validate(length, rows),
            };
            let seconds = self.lines.seconds & ((1 << taken) - 1);
            rows.passed.second_grids += seconds.count_ones() as usize;
            *text = &text[self.lines.bytes_of(taken)..];
            if taken < length {
                return true;
            }
        }
        false
    }

    fn validate(&mut self, length: usize, rows: &mut Rows) -> usize {
        let checks = self.checker.check(self.lines.block());
        let taken = checks.readable().min(length);
        let (first, mut line) = (rows.lines + 1, 0);
        while line < taken {
            let (verdict, failing) = checks.of_line(line);
            let mut alike = 1;
            if self.lines.changed >> line & 1 == 1 {
                let changed = self.lines.changed_givens(line);
                rows.push_changed(first + line, 9, failing, &changed);
            } else if verdict == Verdict::Invalid {
                rows.push_verdict(first + line, verdict, 9, failing);
            } else {
                let unlike = !checks.lines_that_are(verdict) | self.lines.changed | 1 << taken;
                alike = (unlike >> line).trailing_zeros() as u8;
                rows.push_run(first + line, verdict.into(), alike);
            }
            line += usize::from(alike);
        }
        rows.lines += taken;
        taken
    }

    #[inline(never)]
    fn solve(&mut self, length: usize, rows: &mut Rows) -> usize {
        let checks = self.checker.check(self.lines.block());
        let (mut counts, mut taken) = ([0; LANES], 0);
        while taken < checks.readable().min(length) {
            if checks.of_line(taken).0 != Verdict::Invalid {
                let text = &self.lines.block()[taken];
                let cells = std::array::from_fn(|cell| text[cell].saturating_sub(b'0'));
                let solution = self.solutions[taken].first_chunk_mut().expect("81 of 82");
                let Some(count) = self.solver.solve(&cells, solution) else { break };
                assert!(count == 0 || keeps_givens(&cells, solution), "the solver changed a given");
                solution.iter_mut().for_each(|value| *value |= b'0');
                counts[taken] = count as u8;
            }
            taken += 1;
        }

        let checks = self.solution_checker.check(&self.solutions);
        for (line, (solution, count)) in self.solutions[..taken].iter().zip(counts).enumerate() {
            rows.lines += 1;
            if count == 0 {
                rows.push(rows.lines, Outcome::None, &[]);
                continue;
            }
            let is_right = line < checks.readable() && checks.of_line(line).0 == Verdict::Valid;
            assert!(is_right, "the solver's answer failed the validator");
            let outcome = if count == 1 { Outcome::One } else { Outcome::Many };
            rows.push(rows.lines, outcome, &solution[..81]);
        }
        taken
    }
}
