//! Finds the lines that threads have printed into each other.
//!
//! A tear moves text from one line to another and loses none. So it starts with a line that has too
//! much, and ends in one with too little. A typo leaves only one of the two, and so does a forgotten
//! line end. Both together can leave both, but then a line end or an id is lost.

use super::stand_ins::FEWEST_OF_A_WORDING;
use super::{Check, MAX_REPORT_LINES};
use crate::course::output::{Form, Line, ids_in, is_heading_or_trace, is_id, outline_of};
use std::collections::{BTreeSet, HashMap};

/// A line that is longer than the usual one by this much has a part of another: "in" is only two.
const EXCESS_BYTES: usize = 6;
/// This many blank lines below the workers may be there to set the summary apart.
const MOST_SPACING: usize = 3;
/// Four equal bounds and a typo have this many. It bounds the work.
const MOST_REPEATS: usize = 4;

impl<'a> Check<'a> {
    pub(super) fn torn_lines(&self) -> Vec<&'a Line<'a>> {
        let lines = self.run.lines.iter();
        let missing = self.missing_workers().len();
        let mut torn = self.torn_by_ids(missing > 0);
        let mixed = Vec::from_iter(lines.clone().filter(|line| line.form == Form::Mixed));
        // A mixed line for each worker that is missing is a wording, or has a word twice.
        if (1..missing).contains(&mixed.len())
            && let Some(first) =
                mixed.iter().find(|line| holds_without_stutter(line, |it| it.form == Form::Mixed))
            && (!torn.is_empty()
                || self.has_stump(first, lack_a_result(&mixed))
                || self.has_strayed_line_ends(&mixed))
        {
            torn.extend(mixed);
            torn.extend(lines.filter(|line| self.is_broken_worker(line)));
        }
        torn.sort_by_key(|line| line.number);
        torn.dedup_by_key(|line| line.number);
        if torn.is_empty() || self.loses_nothing(&torn) { torn } else { Vec::new() }
    }

    /// Whether the workers' text still has a line end for each of their lines, and each of their ids.
    fn loses_nothing(&self, torn: &[&Line]) -> bool {
        let own = || self.worker_lines().into_iter().chain(torn.iter().map(|line| line.number));
        let (first, last) = (own().min().unwrap_or(1), own().max().unwrap_or(1));
        let grid_end = self.run.printed.as_ref().map_or(first, |grid| grid.last_line);
        let is_start =
            |line: &&Line| line.number > grid_end && (line.ends > 0 || line.form == Form::Piece);
        let first =
            self.run.lines.iter().find(is_start).map_or(first, |line| line.number.min(first));
        let end = self.first_line_below_workers(last);
        let lines = self.run.lines.iter().filter(|it| it.number < end && !self.is_in_grid(it));
        let lines = Vec::from_iter(lines.map(|line| (line, outline_of(&line.text))));
        let mut counts: HashMap<&str, usize> = HashMap::new();
        lines.iter().for_each(|(_, outline)| *counts.entry(outline).or_default() += 1);
        let is_repeated = |outline: &str| counts[outline] >= FEWEST_OF_A_WORDING;
        let is_aside = |line: &Line| line.ends == 0 && is_heading_or_trace(&line.text);
        // A torn line may end at a label, or be only "(thread 7f3a)".
        let is_trace = |(line, outline): &&(&Line, String)| {
            (line.number < first || is_repeated(outline))
                && is_aside(line)
                && !line.text.trim_end().ends_with([':', ')'])
        };
        let traces = BTreeSet::from_iter(
            lines.iter().filter(is_trace).take(MAX_REPORT_LINES).map(|it| &it.1),
        );

        let has_summary = self.summary_lines().contains(&end);
        let (mut ends, mut results, mut text) = (0, 0, String::new());
        let (mut previous, mut blank, mut blank_among) = (first - 1, 0, 0);
        for (line, outline) in lines.iter().filter(|(line, _)| line.number >= first) {
            blank += line.number - previous - 1;
            previous = line.number;
            let is_heading = is_aside(line)
                && !line.text.starts_with([' ', ',', ':', ')'])
                && !line.text.contains(|c: char| c.is_ascii_digit());
            let is_unknown_summary = !has_summary
                && line.ends == 0
                && line.form != Form::Piece
                && !is_only_an_end(line)
                && is_repeated(outline);
            if traces.contains(outline)
                || (line.number > last && (is_heading || is_unknown_summary))
            {
                continue;
            }
            blank_among += std::mem::take(&mut blank);
            // A trace that is stuck to a line has brought its own end.
            ends += usize::from(!traces.iter().any(|trace| outline.ends_with(trace.trim_start())));
            results += line.ends;
            text += &line.text.to_lowercase();
        }
        blank += if end == usize::MAX { 0 } else { end - previous - 1 };
        let threads = self.fewest_lines_for(&vec![None; self.workers.len()]);
        // The lines of a summary that was not read are among these, each with its result.
        let needed = if has_summary { threads } else { results.max(threads) };
        let lacking = needed.saturating_sub(ends + blank_among);
        let is_layout = blank_among == 0 && lacking <= MOST_SPACING;

        let summary = self.summary.iter().flatten().filter(|claim| claim.line.number >= end);
        let ids = Vec::from_iter(summary.flat_map(|claim| ids_in(&claim.line.text)));
        let found = ids.iter().filter(|id| text.contains(*id)).count();
        (lacking == 0 || (lacking <= blank && !is_layout))
            && (found == ids.len() || 2 * found < ids.len())
    }

    /// Torn-off results pass for part of a summary, and so do workers that number their regions.
    fn first_line_below_workers(&self, last: usize) -> usize {
        let is_whole = self.summary.iter().all(Option::is_some);
        let is_sure = |line: &&Line| match &line.name {
            Some(name) => name.numbers.is_empty() || !self.claims.workers.is_empty(),
            None => is_whole || !line.id.is_none() || line.form == Form::Verdict,
        };
        let below = self.summary.iter().flatten().chain(&self.claims.verdicts).map(|it| it.line);
        below
            .filter(is_sure)
            .map(|line| line.number)
            .filter(|&line| line > last)
            .min()
            .unwrap_or(usize::MAX)
    }

    /// Lines that have another's id or start, and those that have lost their id, if they make a tear.
    fn torn_by_ids(&self, lacks_workers: bool) -> Vec<&'a Line<'a>> {
        let could_be =
            |line: &&Line| (lacks_workers || line.form != Form::Other) && ends_a_worker(line);
        let (bare, others): (Vec<&Line>, Vec<&Line>) =
            self.run.lines.iter().filter(could_be).partition(|line| line.id.is_none());
        if !lacks_workers && bare.is_empty() {
            return Vec::new();
        }
        let overfull = self.overfull(others, &bare);
        let is_torn = overfull.iter().min_by_key(|line| line.number).is_some_and(|first| {
            bare.iter().any(|line| line.number > first.number)
                || (lacks_workers && self.has_stump(first, false))
        });
        if is_torn { [overfull, bare].concat() } else { Vec::new() }
    }

    /// Whether a line below `first` is only the end of a worker's. A summary's line may be a bare result
    /// too, so that counts only where the lines above lack one.
    fn has_stump(&self, first: &Line, lacks_a_result: bool) -> bool {
        let lines = self.run.lines.iter();
        let workers =
            lines.clone().filter(|line| line.is_about_a_region() && line.form != Form::Named);
        let outlines = BTreeSet::from_iter(workers.map(|line| outline_of(&line.text)));
        let ends_a_line =
            |end: &str| outlines.iter().any(|it| it.len() > end.len() && it.ends_with(end));
        let start = outline_of(&first.text);
        // Lines that only run on have an id for each result.
        let has_spare_id = start.starts_with(" <id>") && ids_in(&first.text).len() > first.ends;
        let is_stump = |line: &Line| {
            let outline = outline_of(&line.text);
            let is_bare = outline.matches('<').count() <= 1;
            let starts_otherwise = outline.split(' ').nth(1) != start.split(' ').nth(1);
            match (line.form, line.result) {
                (Form::Piece, Some(_)) => starts_otherwise,
                (Form::Bounds { .. }, result) => {
                    result.is_some() && line.id.is_none() && has_spare_id
                }
                (_, Some(_)) if is_bare => lacks_a_result,
                (Form::Piece, None) | (_, Some(_)) => ends_a_line(&outline),
                _ if is_only_an_end(line) && line.text.contains('!') => true,
                // A debug line that is stuck to a worker's ends it too, but starts as a line does.
                (_, None) => {
                    !line.text.starts_with(|c: char| c.is_alphabetic() || c == '[')
                        && !outline.starts_with(" <id>")
                        && ends_a_line(&outline)
                }
            }
        };
        let could_be =
            |line: &&Line| matches!(line.form, Form::Piece | Form::Other | Form::Bounds { .. });
        let below = lines.filter(|line| line.number > first.number);
        below.filter(could_be).take(MAX_REPORT_LINES).any(is_stump)
    }

    /// Whether the line ends that whole lines lack follow on their own, as `<< endl` leaves them.
    fn has_strayed_line_ends(&self, mixed: &[&Line]) -> bool {
        let lacking: usize = mixed.iter().map(|line| line.ends.saturating_sub(1)).sum();
        let last_mixed = mixed[mixed.len() - 1].number;
        let last = self.worker_lines().into_iter().fold(last_mixed, usize::max);
        let (mut among, mut below, mut previous) = (0, 0, mixed[0].number);
        for line in self.run.lines.iter().filter(|line| line.number > mixed[0].number) {
            let is_empty = is_only_an_end(line);
            let empty = line.number - previous - 1 + usize::from(is_empty);
            *(if line.number <= last { &mut among } else { &mut below }) += empty;
            previous = line.number;
            if line.number > last && !is_empty {
                break;
            }
        }
        let is_layout = (among == 0 && lacking <= MOST_SPACING) || self.is_double_spaced(last);
        lacking > 0 && (among..=among + below).contains(&lacking) && !is_layout
    }

    /// Whether each line of the workers' above the `last` has one blank line below it.
    fn is_double_spaced(&self, last: usize) -> bool {
        let pairs = self.run.lines.windows(2);
        let own = pairs.filter(|pair| pair[0].number < last && pair[0].is_about_a_region());
        let steps = Vec::from_iter(own.map(|pair| pair[1].number - pair[0].number));
        steps.len() > 1 && steps.iter().all(|step| *step == 2)
    }

    /// Of the workers' lines with an id, those with more than the usual one has. Most may be torn, so
    /// where the ids add up to one for each line, the summary says how much an id is.
    fn overfull(&self, mut lines: Vec<&'a Line<'a>>, bare: &[&Line]) -> Vec<&'a Line<'a>> {
        lines.sort_by_key(|line| line.text.len());
        let Some(&usual) = lines.get(lines.len() / 2) else { return lines };
        let words: usize = lines.iter().chain(bare).map(|line| id_words(line)).sum();
        let in_summary = self.claims.summary.iter().map(|named| id_words(named.claim.line)).min();
        let one_id = in_summary.filter(|each| words == each * (lines.len() + bare.len()));
        let has_more = |line: &Line| {
            line.text.len() >= usual.text.len() + EXCESS_BYTES
                || id_words(line) > one_id.unwrap_or(id_words(usual))
        };
        lines.retain(|line| has_more(line) && holds_without_stutter(line, has_more));
        lines
    }
}

/// A word that is there twice in a row may be a typo, so it is no sign of another thread.
fn holds_without_stutter(line: &Line, has_too_much: impl Fn(&Line) -> bool) -> bool {
    line.without_a_repeat()
        .take(MOST_REPEATS)
        .all(|text| has_too_much(&Line::read(line.number, &text)))
}

/// Whether it has a worker's result, and enough else to tell if its id is there.
fn ends_a_worker(line: &Line) -> bool {
    let ids = || ids_in(&line.text).len();
    line.result.is_some()
        && match line.form {
            Form::Bounds { .. } => true,
            // In these, a bound that has lost its place passes for an id.
            Form::Piece => line.id.is_none() || ids() > 0,
            Form::Other => ids() > 1,
            _ => false,
        }
}

/// Whether one of these lines, or all together, have the regions of more workers than they have results.
fn lack_a_result(lines: &[&Line]) -> bool {
    let counts = Vec::from_iter(lines.iter().map(|line| (line.count_labels(), line.ends)));
    let total = counts.iter().fold((0, 0), |sum, line| (sum.0 + line.0, sum.1 + line.1));
    counts.into_iter().chain([total]).any(|(labels, ends)| labels / 4 > ends.max(1))
        || lines.iter().any(|line| line.shares_a_result())
}

/// What may follow a result, such as "!".
fn is_only_an_end(line: &Line) -> bool {
    line.text.chars().all(|c| c.is_whitespace() || matches!(c, '!' | '.' | ')'))
}

/// An id such as "face" has no digit, and beside another the line's own `id` leaves it out.
fn id_words(line: &Line) -> usize {
    // In a piece, the bounds that are left pass for an id.
    let own = if line.form == Form::Piece { 1 } else { line.id.word_count() };
    own.max(line.text.split_whitespace().filter(|word| is_id(word)).count())
}
