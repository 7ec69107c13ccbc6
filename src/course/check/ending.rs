//! Names a crash or a hang.

use crate::course::finding::{Finding, FindingCode};
use crate::course::mistake::Mistake;
use crate::course::output::{Ending, Line, Run};

/// Many programs exit with 1 for an invalid grid, so a code counts only where the report is cut short.
pub fn fault_in_ending(run: &Run, has_verdict: bool) -> Option<Finding> {
    let crash = |how: String| (FindingCode::Crash, Mistake::Crash, how);
    let (code, mistake, how) = match run.ending {
        Ending::Unknown if run.exercise.is_some() && !has_verdict => {
            let message = "The transcript is cut off within this run.";
            return Some(Finding::new(FindingCode::MissingLine, Mistake::NotRun, None, message));
        }
        Ending::Hang => {
            (FindingCode::Hang, Mistake::Hang, "hung: it did not end within the time limit".into())
        }
        Ending::Flood => (
            FindingCode::TooMuchOutput,
            Mistake::Flood,
            "was stopped at the limit on output".into(),
        ),
        Ending::Signal(number) => crash(format!("crashed with {}", signal_name(number))),
        Ending::Exit(code) if code != 0 && !has_verdict => {
            crash(format!("crashed or gave up before its verdict, with exit code {code}"))
        }
        // In Java and Python, a thread's exception leaves the program running.
        Ending::Exit(_) if EXCEPTIONS.iter().any(|start| run.errors.contains(start)) => {
            crash("had a thread that crashed".into())
        }
        Ending::Exit(_) | Ending::Unknown => return None,
    };
    let said =
        telling_error(run.errors).map(|line| format!(" It said {}.", Line::read(0, line).quoted()));
    Some(Finding::new(
        code,
        mistake,
        None,
        format!("The program {how}.{}", said.unwrap_or_default()),
    ))
}

const EXCEPTIONS: [&str; 2] = ["Exception in thread ", "Traceback (most recent call last)"];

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
