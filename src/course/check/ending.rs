//! What the end of a run and its standard error tell: a crash, a hang, or a report in the wrong place.

use super::Check;
use crate::course::finding::{Finding, FindingCode};
use crate::course::mistake::Mistake;
use crate::course::output::{Ending, Form, Line, Run};

impl Check<'_> {
    /// Lines that the output lacks may have gone to standard error, as if an invalid grid were one.
    pub(super) fn report_in_errors(&self, findings: &[Finding]) -> Option<Finding> {
        let lacks_lines = findings.iter().any(|finding| finding.code == FindingCode::MissingLine);
        if !lacks_lines || !matches!(self.run.ending, Ending::Exit(_)) || has_exception(self.run) {
            return None;
        }
        let is_of_report = |line: &Line| match line.form {
            _ if line.is_exact => true,
            // Before any worker, "invalid puzzle" is a refusal of the file.
            Form::Verdict => !self.claims.workers.is_empty() && self.claims.verdicts.is_empty(),
            _ => line.bounds().is_some() && line.result.is_some(),
        };
        let line = self.run.errors.lines().map(|text| Line::read(0, text)).find(is_of_report)?;
        let message =
            format!("This line went to standard error, which is not checked: {}.", line.quoted());
        Some(Finding::new(FindingCode::MissingLine, Mistake::StandardError, None, message))
    }

    /// Many programs exit with 1 for an invalid grid, so a code counts only where the report is cut short.
    pub(super) fn fault_in_ending(&self) -> Option<Finding> {
        let (run, has_verdict) = (self.run, !self.claims.verdicts.is_empty());
        // The verdict may be there, and not be understood.
        let is_whole =
            has_verdict || (self.summary.iter().all(Option::is_some) && run.errors.is_empty());
        let crash = |how: String| (FindingCode::Crash, Mistake::Crash, how);
        let (code, mistake, how) = match run.ending {
            Ending::Unknown if run.exercise.is_some() && !has_verdict => {
                let message = "The transcript is cut off within this run.";
                return Some(Finding::new(
                    FindingCode::MissingLine,
                    Mistake::NotRun,
                    None,
                    message,
                ));
            }
            Ending::Hang => (
                FindingCode::Hang,
                Mistake::Hang,
                "hung: it did not end within the time limit".into(),
            ),
            Ending::Flood => (
                FindingCode::TooMuchOutput,
                Mistake::Flood,
                "was stopped at the limit on output".into(),
            ),
            Ending::Signal(number) => crash(format!("crashed with {}", signal_name(number))),
            Ending::Exit(code) if code != 0 && !is_whole => {
                crash(format!("crashed or gave up before its verdict, with exit code {code}"))
            }
            // In Java and Python, a thread's exception leaves the program running.
            Ending::Exit(_) if has_exception(run) => crash("had a thread that crashed".into()),
            Ending::Exit(_) | Ending::Unknown => return None,
        };
        let said = telling_error(run.errors)
            .map(|line| format!(" It said {}.", Line::read(0, line).quoted()));
        Some(Finding::new(
            code,
            mistake,
            None,
            format!("The program {how}.{}", said.unwrap_or_default()),
        ))
    }
}

fn has_exception(run: &Run) -> bool {
    let starts = ["Exception in thread ", "Traceback (most recent call last)"];
    starts.iter().any(|start| run.errors.contains(start))
}

/// A stack's frames are indented. Java names the error above them, and Python below.
fn telling_error(errors: &str) -> Option<&str> {
    errors.lines().rfind(|line| line.starts_with(|c: char| !c.is_whitespace()))
}

/// The numbers that Linux and macOS agree on.
fn signal_name(number: i32) -> String {
    match number {
        4 => "an illegal instruction (SIGILL)".into(),
        6 => "an abort (SIGABRT)".into(),
        8 => "an arithmetic error (SIGFPE)".into(),
        9 => "a kill (SIGKILL), as when memory runs out".into(),
        11 => "a segmentation fault (SIGSEGV)".into(),
        _ => format!("signal {number}"),
    }
}
