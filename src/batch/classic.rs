//! The quick way through a file of 81-character lines: sixteen at a time, past the reader.

use super::block::Gathered;
use super::job::Job;
use super::rows::Rows;
use super::solving::Solving;
use crate::Verdict;
use crate::bulk::LineChecker;
use crate::read::LineFormat;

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
        for _ in 0..4096 {
            let length = self.lines.gather(text);
            if length == 0 {
                return !text.is_empty();
            }
            let taken = self.validate(length, rows);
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
}
