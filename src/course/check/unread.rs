//! Finds the lines that were meant for the report, but are torn or were not understood.

use super::Check;
use crate::RegionKind;
use crate::course::output::{Form, Line};
use std::ops::Range;

/// A line that is longer than the usual one by this much has a part of another: "in" is only two.
const EXCESS_BYTES: usize = 6;
/// Ticks, crosses and emoji come from here on. The characters that rules are drawn with come before.
const FIRST_PICTOGRAPH: char = '\u{2600}';

impl<'a> Check<'a> {
    /// A tear leaves one line with too much and another with too little, and a typo only one of the two.
    pub(super) fn torn_lines(&self) -> Vec<&'a Line<'a>> {
        let lines = self.run.lines.iter();
        let workers = lines.clone().filter(|line| {
            line.result.is_some() && (line.bounds().is_some() || line.form == Form::Piece)
        });
        let (bare, others): (Vec<&Line>, Vec<&Line>) = workers.partition(|line| line.id.is_none());
        let mixed = lines.clone().filter(|line| line.form == Form::Mixed).count();
        if mixed == 0 && bare.is_empty() {
            return Vec::new();
        }
        let mut torn = self.overfull(others, &bare);

        // One line with everything in it only lacks its line ends, unless they follow with the results.
        let may_run_on = self.claims.workers.is_empty()
            && lines.clone().filter(|line| is_loose_end(line)).count() < self.truth.shape.size();
        let missing = self.missing_workers().len();
        let has_stump = lines.clone().any(|line| self.is_broken_worker(line));
        // A mixed line for each region is a wording, and one for each that is missing has a word twice.
        if (1 + usize::from(may_run_on)..self.workers.len()).contains(&mixed)
            && (missing > mixed || (missing > 0 && has_stump))
        {
            torn.extend(
                lines.filter(|line| line.form == Form::Mixed || self.is_broken_worker(line)),
            );
        } else if torn.is_empty() || bare.is_empty() {
            return Vec::new();
        } else {
            // Only ids have strayed.
            torn.extend(bare);
        }
        torn.sort_by_key(|line| line.number);
        torn.dedup_by_key(|line| line.number);
        torn
    }

    /// Of the workers' lines with an id, those with more than the usual one has. Most may be torn, so
    /// where the ids add up to one for each line, the summary says how much an id is.
    fn overfull(&self, mut lines: Vec<&'a Line<'a>>, bare: &[&Line]) -> Vec<&'a Line<'a>> {
        lines.sort_by_key(|line| line.text.len());
        let Some(&usual) = lines.get(lines.len() / 2) else { return lines };
        let words: usize = lines.iter().chain(bare).map(|line| id_words(line)).sum();
        let in_summary = self.claims.summary.iter().map(|named| id_words(named.claim.line)).min();
        let one_id = in_summary.filter(|each| words == each * (lines.len() + bare.len()));
        lines.retain(|line| {
            line.text.len() >= usual.text.len() + EXCESS_BYTES
                || id_words(line) > one_id.unwrap_or(id_words(usual))
        });
        lines
    }

    /// Whether it is most of a worker's line, and not a debug line that names a bound or two.
    fn is_broken_worker(&self, line: &Line) -> bool {
        match line.form {
            Form::Piece => line.result.is_some() || line.text.matches([':', '=']).count() >= 3,
            Form::Bounds { bounds, is_labelled } if line.result.is_none() => {
                self.position_of(bounds).map_or(is_labelled, |at| self.workers[at].is_none())
            }
            _ => false,
        }
    }

    /// The lines that stand for missing workers, but were not understood.
    pub(super) fn unread_workers(&self) -> Vec<&'a Line<'a>> {
        let lines = self.run.lines.iter();
        // A program that prints the bounds twice does so for the regions that it has reported too.
        let is_debug = |line: &Line| {
            let position = line.bounds().and_then(|bounds| self.position_of(bounds));
            line.result.is_none() && position.is_some_and(|at| self.workers[at].is_some())
        };
        let prints_twice = lines.clone().any(is_debug);
        let is_unread = |line: &&Line| {
            line.form == Form::Mixed
                || (self.is_broken_worker(line) && !(prints_twice && line.result.is_none()))
        };
        lines.filter(is_unread).collect()
    }

    /// The lines that could be a region's, and that nothing was made of.
    pub(super) fn strange_lines(&self) -> Vec<&'a Line<'a>> {
        let mut used = self.claims.used_lines();
        used.extend(self.worker_lines());
        let is_strange = |line: &&Line| {
            let holds = [
                !line.id.is_none(),
                line.name.is_some(),
                line.result.is_some(),
                line.form == Form::Mixed,
            ];
            let is_labelled = line.text.contains(':') && line.form != Form::Piece;
            let names_one = line.name.is_some() || line.id.long_words().next().is_some();
            (holds.iter().filter(|holds| **holds).count() > 1 || (is_labelled && names_one))
                && line.cells().is_empty()
                && !used.contains(&line.number)
        };
        self.run.lines.iter().filter(is_strange).collect()
    }

    /// Lines that hold nothing we know, but stand just where a part of the report lacks as many: among
    /// its own lines, or between the other parts if it has none. `part` has the numbers of its lines.
    pub(super) fn lines_in_place(
        &self,
        part: &[usize],
        room: Range<usize>,
        missing: usize,
    ) -> Vec<&'a Line<'a>> {
        let own = part.iter().min().zip(part.iter().max()).map(|(&first, &last)| first..last);
        let lines = self.left_over(own.unwrap_or(room));
        if lines.len() == missing { lines } else { Vec::new() }
    }

    /// The lines with these numbers that have no part, and are nothing else that we know.
    fn left_over(&self, numbers: Range<usize>) -> Vec<&'a Line<'a>> {
        let used = self.claims.used_lines();
        let is_left = |line: &&Line| {
            numbers.contains(&line.number)
                && used.binary_search(&line.number).is_err()
                && line.cells().is_empty()
                && says_something(&line.text)
                && !is_heading_or_trace(line)
        };
        self.run.lines.iter().filter(is_left).collect()
    }

    /// Such as "Rows: [True, False, …]". Each stands for all of its kind in the summary.
    pub(super) fn lists_of_results(&self) -> Vec<&'a Line<'a>> {
        let lone = RegionKind::ALL.into_iter().filter_map(|kind| self.lone_total(kind));
        let words = |line: &Line| line.text.replace(',', " ").split_whitespace().count();
        lone.filter(|line| words(line) > self.truth.shape.size()).collect()
    }

    /// Any line below the report may be meant as the verdict, and so may one just above a whole summary.
    /// The likeliest names the puzzle, or else a result.
    pub(super) fn unread_verdict(&self) -> Option<&'a Line<'a>> {
        const PUZZLE: [&str; 4] = ["sudoku", "puzzle", "solution", "board"];
        let lines = self.run.lines.iter();
        // Below a whole summary, a line that names a region or an id is none of the report's.
        let is_whole = self.summary.iter().all(Option::is_some);
        let end = if is_whole {
            self.summary_lines().into_iter().max()
        } else {
            let is_report =
                |line: &&Line| line.is_about_a_region() || line.id.long_words().next().is_some();
            lines.clone().rfind(is_report).map(|line| line.number)
        };
        let is_closing =
            |line: &&Line| end.is_some_and(|end| line.number > end) && says_something(&line.text);
        let last_worker = self.worker_lines().into_iter().max();
        let gap = last_worker.zip(self.summary_lines().into_iter().min()).filter(|_| is_whole);
        let above = self.left_over(gap.map_or(0..0, |(worker, summary)| worker..summary));
        let closing = lines.filter(is_closing).chain(above);
        let naming = |any: &[&str]| {
            closing.clone().find(|line| any.iter().any(|it| line.text.to_lowercase().contains(it)))
        };
        naming(&PUZZLE).or_else(|| naming(&["valid"])).or_else(|| closing.clone().next())
    }
}

/// The end of a worker's line, without its start.
fn is_loose_end(line: &Line) -> bool {
    let is_bare = line.id.is_none() && !line.is_about_a_region();
    line.result.is_some() && (is_bare || line.form == Form::Piece)
}

/// An id such as "face" has no digit, and beside another the line's own `id` leaves it out.
fn id_words(line: &Line) -> usize {
    let is_id = |word: &&str| word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    line.id.word_count().max(line.text.split_whitespace().filter(is_id).count())
}

/// It is neither a rule nor a shell's prompt.
fn says_something(text: &str) -> bool {
    text.contains(|c: char| c.is_alphanumeric() || c >= FIRST_PICTOGRAPH) && !is_prompt(text)
}

/// Such as "Results:", "== Rows ==" or "Thread 3 has started".
fn is_heading_or_trace(line: &Line) -> bool {
    let text = line.text.trim().to_lowercase();
    text.ends_with([':', '=', '-', '*'])
        || line.form == Form::Named
        || ["start", "creat", "wait", "join", "finish", "done", "exit"]
            .iter()
            .any(|word| text.contains(word))
}

fn is_prompt(text: &str) -> bool {
    text.contains(['$', '@', '\\'])
        || text.contains("./")
        || (text.starts_with(char::is_alphabetic) && text.trim_end().ends_with(['>', '%', '#']))
}
