//! The quick way through a file of 81-character lines: sixteen at a time, past the reader.

use super::{Job, Outcome, Rows};
use crate::solve::{ClassicSolver, keeps_givens};
use crate::validate::bulk;
use crate::validate::simd::{LANES, LineCheck, check_lines};

type Text = [u8; 81];

/// Up to sixteen lines in a row that have the length of a 9×9, alone or before a separator.
pub struct Block<'a> {
    texts: [&'a Text; LANES],
    /// The file from each line on, and after the last.
    rests: [&'a [u8]; LANES + 1],
    length: usize,
}

impl<'a> Block<'a> {
    #[inline]
    pub fn at(mut rest: &'a [u8]) -> Self {
        let mut block = Self { texts: [&[b'0'; 81]; LANES], rests: [rest; LANES + 1], length: 0 };
        while block.length < LANES
            && let Some((text, after)) = rest.split_first_chunk()
            && matches!(after.first(), None | Some(b'\n' | b'\r' | b',' | b';' | b'\t' | b' '))
        {
            rest = after;
            super::lines::take_line(&mut rest);
            block.texts[block.length] = text;
            block.length += 1;
            block.rests[block.length] = rest;
        }
        block
    }

    /// Runs the job up to the first line that needs the reader or the full solver.
    /// Returns the rest of the file, and whether every line of the block was taken.
    #[inline]
    pub fn run(&self, job: Job, solver: &mut ClassicSolver, rows: &mut Rows) -> (&'a [u8], bool) {
        if self.length == 0 {
            return (self.rests[0], false);
        }
        let checks = check_lines(&self.texts);
        let usable = checks[..self.length].iter().take_while(|check| check.is_digits).count();
        let taken = match job {
            Job::Validate => {
                for check in &checks[..usable] {
                    rows.lines += 1;
                    let failing = check.failing.into();
                    rows.push_verdict(
                        rows.lines,
                        bulk::verdict(failing, check.has_gaps),
                        9,
                        failing,
                    );
                }
                usable
            }
            Job::Solve => self.solve(&checks[..usable], solver, rows),
        };
        (self.rests[taken], taken == self.length)
    }

    fn solve(&self, checks: &[LineCheck], solver: &mut ClassicSolver, rows: &mut Rows) -> usize {
        let (mut solutions, mut counts, mut taken) = ([[0; 81]; LANES], [0; LANES], 0);
        for ((text, check), solution) in self.texts.iter().zip(checks).zip(&mut solutions) {
            if check.failing == 0 {
                let cells = text.map(|character| character.saturating_sub(b'0'));
                let Some(count) = solver.solve(&cells, solution) else { break };
                assert!(count == 0 || keeps_givens(&cells, solution), "the solver changed a given");
                solution.iter_mut().for_each(|value| *value += b'0');
                counts[taken] = count;
            }
            taken += 1;
        }
        let verdicts = check_lines(&solutions.each_ref());
        for line in 0..taken {
            rows.lines += 1;
            if counts[line] == 0 {
                rows.push(rows.lines, Outcome::None, &[]);
                continue;
            }
            let LineCheck { failing, has_gaps, is_digits } = verdicts[line];
            assert!(
                failing == 0 && !has_gaps && is_digits,
                "the solver's answer failed the validator"
            );
            let outcome = if counts[line] == 1 { Outcome::One } else { Outcome::Many };
            rows.push(rows.lines, outcome, &solutions[line]);
        }
        taken
    }
}
