//! Reads one line by what it holds: an id, a region and a result, in any order.

use super::ids::Id;
use super::outline::is_id;
use super::places::{self, BOUND_LABELS, Bounds, Name};
use super::results::{Said, results_in, stuck_result};
use super::two_regions::{names_two_regions, numbered_names};
use super::verdict::{Verdict, verdict_in};
use super::words::{Word, is_subject, without_colours, words_of};
use std::borrow::Cow;

const MAX_BYTES: usize = 16_000;
const LONGEST_QUOTE: usize = 100;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Form {
    /// A prompt, a row of the grid, a debug line, or a result with no region that we know.
    #[default]
    Other,
    /// It has four bounds. Without labels they may be in another order, or no bounds at all.
    Bounds { bounds: Bounds, is_labelled: bool },
    /// It has a kind of region.
    Named,
    /// It is about the whole puzzle.
    Verdict,
    /// It has some of the bounds.
    Piece,
    /// It has parts of two lines.
    Mixed,
}

#[derive(Default)]
pub struct Line<'a> {
    pub number: usize,
    pub text: Cow<'a, str>,
    pub form: Form,
    pub name: Option<Name>,
    pub id: Id,
    pub result: Option<bool>,
    /// How many lines of a report end in it, by its results.
    pub ends: usize,
    /// Whether the result is a word such as "ok".
    pub is_vague: bool,
    /// Whether more follows the result than the name of the puzzle, as in "Invalid regions: 3".
    pub has_tail: bool,
    /// Whether it is worded as the assignment has it.
    pub is_exact: bool,
    /// Where the text that is stuck to a verdict starts.
    rest: usize,
}

impl<'a> Line<'a> {
    pub fn read(number: usize, text: &'a str) -> Self {
        let text = without_colours(if text.len() > MAX_BYTES { "" } else { text });
        let mut line = Self { number, ..Self::default() };
        if text.bytes().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii()) {
            let lower = text.to_lowercase();
            line.read_words(&lower, &words_of(&lower));
        }
        Self { text, ..line }
    }

    fn read_words(&mut self, text: &str, words: &[Word]) {
        let is_remark =
            text.trim_end_matches(|c: char| c != '?' && !c.is_alphanumeric()).ends_with('?')
                || words.iter().any(|word| word.is_any_of(&["if", "whether", "givens"]));
        let results = results_in(words);
        self.ends = count_ends(words, &results);
        let (results, ends) = if is_remark { (Vec::new(), 0) } else { (results, self.ends) };
        if let Some(Verdict { valid, is_vague, is_exact, end }) = verdict_in(words, &results) {
            (self.form, self.result, self.rest) = (Form::Verdict, Some(valid), end);
            (self.is_vague, self.is_exact) = (is_vague, is_exact);
            return;
        }
        let mut taken = vec![false; words.len()];
        self.form = bounds_form(words, &results, ends, &mut taken);
        if let [said] = &results[..] {
            (self.result, self.is_vague) = (Some(said.valid), said.is_vague);
            self.has_tail = !words[said.words.end..].iter().all(is_subject);
            taken[said.words.clone()].fill(true);
        }
        // The "row" of "top row" names no region.
        let free = words.iter().zip(taken).filter(|(_, taken)| !taken);
        let mut free: Vec<Word> = free.map(|(word, _)| *word).collect();
        self.name = places::name_in(&free);
        let named = self.name.as_ref().map_or(0..0, |name| name.words.clone());
        let result_start = results.first().map_or(usize::MAX, |said| words[said.words.start].start);

        if let (Form::Other, Some(name)) = (self.form, &self.name) {
            // "9 rows are valid", "Rows: 8/9 valid" and "Invalid rows: none" are counts.
            let starts_with_count = named.start == 1 && free[0].small_number().is_some();
            let follows_result = result_start < free[named.start].start;
            let is_count =
                name.is_plural && (starts_with_count || follows_result || text.contains('/'));
            match is_count {
                true => (self.name, self.result) = (None, None),
                false => self.form = Form::Named,
            }
        }
        free.drain(named);
        self.id = id_among(free, result_start);
        self.is_exact = self.has_exact_words(text, words);
    }

    fn has_exact_words(&self, text: &str, words: &[Word]) -> bool {
        let is_plain_id = |words: &[Word]| match words {
            [] => true,
            [id] => !id.opens_bracket() && !self.id.is_none() && !id.text.starts_with("thread"),
            _ => false,
        };
        let Some((result, before)) = words.split_last() else { return false };
        result.is_any_of(&["valid", "invalid"])
            && match (self.form, before.split_last_chunk::<8>(), before.split_first()) {
                (Form::Bounds { .. }, Some((id, pairs)), _) => {
                    (0..4).all(|side| pairs[2 * side].text == BOUND_LABELS[side][0])
                        && is_plain_id(id)
                        && text.trim_end().ends_with('!')
                }
                (Form::Named, _, Some((label, id))) => {
                    label.is_any_of(&["column", "row", "subgrid"])
                        && label.gap.trim().is_empty()
                        && words[1].gap.contains(':')
                        && is_plain_id(id)
                }
                _ => false,
            }
    }

    pub fn bounds(&self) -> Option<Bounds> {
        if let Form::Bounds { bounds, .. } = self.form { Some(bounds) } else { None }
    }

    /// Whether it says, or starts to say, something of one region.
    pub fn is_about_a_region(&self) -> bool {
        match self.form {
            Form::Bounds { .. } | Form::Mixed => true,
            Form::Named | Form::Piece => self.result.is_some(),
            Form::Verdict | Form::Other => false,
        }
    }

    /// For each word that repeats the one before, the line without it.
    pub fn without_a_repeat(&self) -> impl Iterator<Item = String> {
        let words = Vec::from_iter(self.text.split(' '));
        (1..words.len()).filter_map(move |at| {
            let repeats = words[at] == words[at - 1] && !words[at].is_empty();
            repeats.then(|| [&words[..at], &words[at + 1..]].concat().join(" "))
        })
    }

    /// How many of its words are a label of the assignment's. A tear may stick an id to one.
    pub fn count_labels(&self) -> usize {
        let lower = self.text.to_lowercase();
        BOUND_LABELS.iter().map(|labels| lower.matches(labels[0]).count()).sum()
    }

    /// Whether two regions that it names lead up to one of its results.
    pub fn shares_a_result(&self) -> bool {
        let lower = self.text.to_lowercase();
        let words = words_of(&lower);
        let mut parts = words.split_inclusive(|word| stuck_result(word.text).is_some());
        parts.any(|part| names_two_regions(part, part.len() - 1))
    }

    /// The part that could be a row of the grid. A prompt that reads from a pipe ends no line, so the
    /// first row may follow it. Other words, and a lone number such as a time, are dropped.
    pub fn cells(&self) -> &str {
        let is_prose = |text: &str| {
            text.split(|c: char| !c.is_alphabetic())
                .any(|word| word.len() > 1 && word.contains(|c| c != 'x' && c != 'X'))
        };
        let text = match self.form {
            Form::Verdict => self.text.get(self.rest..).unwrap_or_default(),
            _ if self.is_about_a_region() && self.result.is_some() => return "",
            _ => &self.text,
        };
        let after_prompt =
            text.rsplit_once([':', '>']).map_or(text, |(_, rest)| rest.trim_start_matches(' '));
        let cells = if is_prose(text) { after_prompt } else { text };
        let bare = cells.trim_matches(' ');
        // Without separators a row is one word, or one for each subgrid. "14023 1" is an id and a result.
        let is_row = bare.matches(['\t', ' ', ',', '|']).count() >= 3
            || (bare.len() >= 9 && cells == text && bare.matches(' ').count() != 1);
        if is_row && !is_prose(cells) { cells } else { "" }
    }

    /// How many cells it has, if it could be a row of the grid.
    pub fn width(&self) -> usize {
        let words = self.cells().split(['\t', ' ', ',', '|']).filter(|word| !word.is_empty());
        let (count, first) = (words.clone().count(), words.clone().next().map_or(0, str::len));
        // Without separators a row is one word, or one for each subgrid.
        if count <= 3 && words.clone().all(|word| word.len() == first) {
            count * first
        } else {
            count
        }
    }

    /// Makes a line of its own of the row that is stuck to this verdict.
    pub fn split_off_cells(&mut self) -> Self {
        let text = self.cells().to_owned().into();
        self.rest = self.text.len();
        Self { number: self.number, text, ..Self::default() }
    }

    /// The line in quotes, for a message.
    pub fn quoted(&self) -> String {
        let text = self.text.trim();
        let shown = text.chars().take(LONGEST_QUOTE).map(|c| if c.is_control() { ' ' } else { c });
        let more = if text.chars().count() > LONGEST_QUOTE { "…" } else { "" };
        format!("\"{}{more}\"", shown.collect::<String>())
    }
}

/// What follows a result is its reason, such as "5 is there twice", unless it names a thread.
fn id_among(words: Vec<Word>, result_start: usize) -> Id {
    let before = words.partition_point(|word| word.start < result_start);
    let id = Id::among(&words[..before]);
    if !id.is_none() {
        return id;
    }
    let names_thread =
        |word: &Word| word.text.starts_with("thread") || word.is_any_of(&["tid", "id"]);
    let label = words.iter().position(names_thread);
    let could_be_id = |(at, word): &(usize, Word)| {
        word.small_number().is_none()
            || label.is_some_and(|label| label + 1 == *at)
            || words.len() == 1
    };
    let words: Vec<Word> =
        words.iter().copied().enumerate().filter(could_be_id).map(|(_, word)| word).collect();
    Id::among(&words)
}

/// The results of a line, and those that the next line's first word is stuck to.
fn count_ends(words: &[Word], results: &[Said]) -> usize {
    let is_stuck = |(at, word): &(usize, &Word)| {
        stuck_result(word.text).is_some_and(|(_, length)| {
            word.text[length..].starts_with(char::is_alphanumeric)
                && results.iter().all(|said| !said.words.contains(at))
        })
    };
    let stuck = words.iter().enumerate().filter(is_stuck);
    results.len() + stuck.map(|(_, word)| word.text.matches("valid").count()).sum::<usize>()
}

/// Finds the bounds, and marks the words that give them.
fn bounds_form(words: &[Word], results: &[Said], ends: usize, taken: &mut [bool]) -> Form {
    let labelled = places::labelled_bounds(words);
    let sides = [0, 1, 2, 3].map(|side| labelled.iter().find(|bound| bound.side == side));
    let repeats_a_side = sides.iter().flatten().count() < labelled.len();
    if let ([Some(top), Some(bottom), Some(left), Some(right)], 4, ..=1) =
        (sides, labelled.len(), ends)
        && places::count_labels(words) <= 4
    {
        labelled.iter().for_each(|bound| taken[bound.words.clone()].fill(true));
        let bounds = [top, bottom, left, right].map(|bound| bound.value);
        return Form::Bounds { bounds, is_labelled: true };
    }
    let mut numbers = places::small_numbers(words);
    numbers.retain(|at| results.iter().all(|said| !said.words.contains(at)));

    // Four labels and a result, with one label twice, are a slip of the pen.
    let is_slip = labelled.len() == 4 && results.len() == 1;
    let has_two_ids = || words.iter().filter(|word| is_id(word.text)).count() > 1;
    let has_two_results =
        ends > 1 && (!labelled.is_empty() || numbers.len() > 1 || ends > 3 || has_two_ids());
    // Whatever is stuck to a result starts another line, and so does a second result or a verdict.
    let is_stuck = ends > results.len();
    let has_verdict =
        || words.windows(2).any(|two| two[0].text.ends_with("sudoku") && two[1].text == "puzzle");
    let runs_on = ((is_stuck || ends > 1) && numbered_names(words).next().is_some())
        || (ends > 1 && (is_stuck || has_verdict()));
    let has_two_regions = (repeats_a_side && !is_slip)
        || places::count_labels(words) > 4
        || results.first().is_some_and(|said| names_two_regions(words, said.words.start));
    if has_two_regions || has_two_results || runs_on {
        return Form::Mixed;
    }
    let has_lost_one = labelled.len() == 3 && numbers.first() == Some(&0) && numbers.len() == 4;
    if let Some(places) = places::loose_bounds(words, &numbers).filter(|_| !has_lost_one) {
        taken[places[0]..=places[3]].fill(true);
        let bounds = places.map(|at| words[at].small_number().expect("it was found as one"));
        return Form::Bounds { bounds, is_labelled: false };
    }
    if numbers.len() > 6 {
        // The region's values.
        numbers[1..].iter().for_each(|&at| taken[at] = true);
    }
    if labelled.is_empty() { Form::Other } else { Form::Piece }
}
