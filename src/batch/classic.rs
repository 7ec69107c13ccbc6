//! The quick way through a file of 81-character lines: sixteen at a time, past the reader.

use super::block::Gathered;
use super::job::Job;
use super::rows::Rows;
use super::solving::Solving;
use crate::Verdict;
use crate::bulk::LineChecker;
use crate::loops::bits;
use crate::read::LineFormat;

const BLOCKS_A_SLICE: usize = 4096;

pub struct ClassicLines<'a> {
    lines: Gathered<'a>,
    checker: LineChecker,
    /// Only if that is the job.
    solving: Option<Box<Solving>>,
}

impl<'a> ClassicLines<'a> {
    /// Only for a file whose lines start with a 9×9. Beside a grade, the reader takes no time.
    pub fn new(format: &LineFormat, job: Job) -> Option<Box<Self>> {
        (format.is_classic() && job != Job::Grade).then(|| {
            Box::new(Self {
                lines: Gathered::new(job == Job::Verify, format.is_solution_first),
                checker: LineChecker::default(),
                solving: (job == Job::Solve).then(Box::default),
            })
        })
    }

    /// Runs a job on lines from the front of `text`, for a few milliseconds at most.
    /// Returns true if it stopped at a line that needs the reader or the full solver.
    #[inline(never)]
    pub fn run(&mut self, text: &mut &'a [u8], rows: &mut Rows) -> bool {
        if let Some(solving) = &mut self.solving {
            return solving.run(&mut self.lines, &mut self.checker, text, rows);
        }
        // Lines with the usual verdict get their rows only when another comes, so most cost nothing.
        let (mut usual, mut unwritten, mut is_blocked) = (Verdict::Valid, rows.lines + 1, false);
        for block in 0..BLOCKS_A_SLICE {
            let length = self.lines.gather(text);
            if length == 0 {
                is_blocked = !text.is_empty();
                break;
            }
            let checks = self.checker.check(self.lines.block());
            if block == 0 && checks.of_line(0).0 == Verdict::Incomplete {
                usual = Verdict::Incomplete;
            }
            let taken = checks.readable().min(length);
            let is_taken = (1 << taken) - 1;
            let unusual = (!checks.lines_that_are(usual) | self.lines.changed) & is_taken;
            for index in bits(unusual) {
                let (line, (verdict, failing)) = (rows.lines + 1 + index, checks.of_line(index));
                if self.lines.changed >> index & 1 == 1 {
                    rows.push_runs(unwritten..line, usual.into());
                    rows.push_changed(line, 9, failing.into(), &self.lines.changed_givens(index));
                } else {
                    rows.push_after_run(unwritten..line, usual.into(), verdict, failing);
                }
                unwritten = line + 1;
            }
            rows.lines += taken;
            rows.passed.second_grids += (self.lines.seconds & is_taken).count_ones() as usize;
            *text = &text[self.lines.bytes_of(taken)..];
            is_blocked = taken < length;
            if is_blocked {
                break;
            }
        }
        rows.push_runs(unwritten..rows.lines + 1, usual.into());
        is_blocked
    }
}
