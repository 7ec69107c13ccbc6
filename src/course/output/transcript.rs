//! The one file that a student hands in: each run on each test grid, and how it ended.
//! hand_outs/run-tests.sh writes it, and docs/checking.md gives its form.

use crate::Error;

const MARK: &str = "=== sudoku27 ";
const VERSION: &str = "1";

/// How a program's run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// Only its output is known.
    #[default]
    Unknown,
    /// With this code.
    Exit(i32),
    /// By the signal with this number.
    Signal(i32),
    /// It was stopped at the time limit.
    Hang,
    /// It was stopped at the limit on output.
    Flood,
}

impl Ending {
    /// From an exit status. A shell adds 128 to a signal's number.
    pub fn of_status(status: i32) -> Self {
        if (129..=159).contains(&status) { Self::Signal(status - 128) } else { Self::Exit(status) }
    }
}

/// One run of a program on a test grid.
#[derive(Clone, Debug, Default)]
pub struct Attempt<'a> {
    /// The name of the exercise.
    pub exercise: &'a str,
    /// Its standard output.
    pub output: &'a str,
    /// Its standard error.
    pub errors: &'a str,
    /// How it ended.
    pub ending: Ending,
}

pub struct Recorded<'a> {
    pub seed: u32,
    /// The line of the transcript that the output starts on.
    pub line: usize,
    pub attempt: Attempt<'a>,
}

/// The runs of a transcript, or `None` for any other text. Its lines end in `\n`.
pub fn read(text: &str) -> Result<Option<Vec<Recorded<'_>>>, Error> {
    let (mut runs, mut seed) = (Vec::<Recorded>::new(), None);
    // The section that is open: where its text starts, and whether it is standard error.
    let (mut open, mut offset) = (None, 0);
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        let (start, end) = (offset, offset + line.len());
        offset = end;
        let Some(mark) = line.strip_prefix(MARK) else { continue };
        close(&mut runs, open.take(), &text[..start]);
        let refuse = |why: &str| {
            Err(Error::new("bad-transcript", format!("Line {number} {why}.")).at(number, 1))
        };
        match (&mark.split_whitespace().collect::<Vec<_>>()[..], seed, runs.last_mut()) {
            (["transcript", VERSION, "seed", number], ..) if number.parse::<u32>().is_ok() => {
                seed = number.parse().ok();
            }
            (["transcript", version, ..], ..) if *version != VERSION => {
                return refuse("starts a transcript of a newer version of sudoku27");
            }
            (_, None, _) => return refuse("is part of a transcript whose first line is missing"),
            (["run", exercise], Some(seed), _) => {
                let attempt = Attempt { exercise, ..Attempt::default() };
                runs.push(Recorded { seed, line: number + 1, attempt });
                open = Some((end, false));
            }
            (["errors"], _, Some(_)) => open = Some((end, true)),
            (["end", how @ ..], _, Some(run)) if ending_of(how).is_some() => {
                run.attempt.ending = ending_of(how).unwrap_or_default();
            }
            _ => return refuse("of the transcript is damaged. Run run-tests.sh again"),
        }
    }
    close(&mut runs, open, text);
    Ok(seed.map(|_| runs))
}

fn close<'a>(runs: &mut [Recorded<'a>], open: Option<(usize, bool)>, so_far: &'a str) {
    if let (Some((start, is_errors)), Some(Recorded { attempt, .. })) = (open, runs.last_mut()) {
        *(if is_errors { &mut attempt.errors } else { &mut attempt.output }) = &so_far[start..];
    }
}

fn ending_of(words: &[&str]) -> Option<Ending> {
    Some(match words {
        ["hang"] => Ending::Hang,
        ["flood"] => Ending::Flood,
        ["status", status] => Ending::of_status(status.parse().ok()?),
        _ => return None,
    })
}
