//! From the findings of one program's runs to its mistakes, likeliest first.

use super::check::{Checked, Threads};
use super::finding::Cause;
use super::mistake::Mistake;
use super::validators::{Answers, Known, region_checks_behind, summings_behind};
use std::collections::{BTreeSet, HashMap};

/// Where more known validators fit the runs, naming them would be a guess.
const MOST_GUESSES: usize = 3;
/// A real tear passes for lines that run on now and then, so a bare majority of runs is not enough.
const OUTWEIGHING: usize = 2;

/// An id may be reused by chance, so a program's best run shows how many threads it has.
pub fn threads_shown(runs: &[Checked]) -> Option<Threads> {
    runs.iter().filter_map(|run| run.threads).max()
}

pub fn causes_of(runs: &[&Checked], threads: Option<Threads>) -> Vec<Cause> {
    let findings = runs.iter().flat_map(|run| &run.findings);
    let mut mistakes: BTreeSet<Mistake> = findings.map(|finding| finding.mistake).collect();
    let best = threads.and_then(Threads::mistake);
    let is_about_ids = |mistake: &Mistake| (Mistake::NoIds..=Mistake::FewIds).contains(mistake);
    mistakes.retain(|mistake| !is_about_ids(mistake) || Some(*mistake) == best);
    mistakes.retain(|&mistake| !is_misread_timing(mistake, runs));
    let all = mistakes.clone();
    mistakes.retain(|&mistake| !all.iter().any(|other| other.explains(mistake)));

    let answers: Vec<&Answers> = runs.iter().filter_map(|run| run.answers.as_ref()).collect();
    let mut causes: Vec<Cause> = Vec::new();
    for mistake in mistakes {
        let explained = match mistake {
            _ if answers.is_empty() => Vec::new(),
            Mistake::WrongResult if differ_on_one_grid(&answers) => vec![race()],
            Mistake::WrongResult => guesses(region_checks_behind(&answers)),
            Mistake::WrongVerdict => guesses(summings_behind(&answers)),
            _ => Vec::new(),
        };
        let plain = mistake.cause().filter(|_| explained.is_empty());
        let plain = plain.map(|(code, message)| Cause { code, message: message.into() });
        for cause in explained.into_iter().chain(plain) {
            if causes.iter().all(|known| known.code != cause.code) {
                causes.push(cause);
            }
        }
    }
    causes
}

/// Lines that lack their ends run on in whatever order the threads finish, and a few orders look like a
/// fault in timing. Those few runs must not hide what the many show.
fn is_misread_timing(mistake: Mistake, runs: &[&Checked]) -> bool {
    let shows_it = |run: &&&Checked| run.findings.iter().any(|found| found.mistake == mistake);
    mistake.is_in_timing()
        && runs.iter().filter(|run| run.runs_on).count()
            > OUTWEIGHING * runs.iter().filter(shows_it).count()
}

fn guesses(mut fitting: Vec<Known>) -> Vec<Cause> {
    fitting.dedup_by_key(|(code, _)| *code);
    let lead = if fitting.len() == 1 { "The results show that it" } else { "It may be that it" };
    let cause = |(code, words): &Known| Cause { code, message: format!("{lead} {words}.") };
    if fitting.len() > MOST_GUESSES { Vec::new() } else { fitting.iter().map(cause).collect() }
}

fn differ_on_one_grid(runs: &[&Answers]) -> bool {
    let mut first = HashMap::new();
    runs.iter().any(|run| {
        let known: &Answers = first.entry(run.grid.cells()).or_insert(*run);
        known.regions.iter().zip(&run.regions).any(|(a, b)| a.zip(*b).is_some_and(|(a, b)| a != b))
    })
}

fn race() -> Cause {
    let message = "The results for one grid change from run to run. Threads share a variable that \
                   each should have to itself, such as the marks of seen values, or one is never set.";
    Cause { code: "race", message: message.into() }
}
