//! Tells whether a line is about the whole puzzle, and what it says of it.

use super::negation::{answer_to, negation_of};
use super::places;
use super::results::{Said, stuck_result};
use super::words::{Word, clause_start, is_subject};

pub struct Verdict {
    pub valid: bool,
    pub is_vague: bool,
    /// Whether it is worded as the assignment has it.
    pub is_exact: bool,
    /// Where it ends in the line, in bytes. What follows, such as a prompt, is no part of it.
    pub end: usize,
}

/// A verdict opens its line, or concludes it, as in "27 of 27 are valid, so the puzzle is valid".
pub fn verdict_in(words: &[Word], results: &[Said]) -> Option<Verdict> {
    if !words.iter().any(is_subject) {
        return None;
    }
    match (stated(words, 0, results.first()), concluded(words, results)) {
        (Some(first), Some(last)) if !first.is_exact && first.valid != last.valid => None,
        (first, last) => first.or(last),
    }
}

/// The last result, unless what leads up to it is about one worker.
fn concluded(words: &[Word], results: &[Said]) -> Option<Verdict> {
    let last = results.last()?;
    let subject = words[..last.words.start].iter().rposition(is_subject)?;
    let start = clause_start(words, subject);
    let before = &words[..start];
    let has = |any: &[&str]| before.iter().any(|word| word.is_any_of(any));
    let name = places::name_in(before);
    let sums_up = results.len() > 1 || name.is_some() || has(&["regions", "checks", "threads"]);
    let is_of_worker = name.is_some_and(|name| !name.is_plural)
        || !places::labelled_bounds(before).is_empty()
        || places::small_numbers(before).len() >= 4
        || !(has(&["main", "parent"]) || (sums_up && !has(&["thread", "worker"])));
    if is_of_worker { None } else { stated(words, start, Some(last)) }
}

/// A result that only the puzzle's name and plain words lead up to, from the word at `start` on.
fn stated(words: &[Word], start: usize, said: Option<&Said>) -> Option<Verdict> {
    let stuck = |at: usize| {
        let word = words[at];
        let (valid, length) = stuck_result(word.text)?;
        let is_stated = word.gap.contains(':') || (at > 0 && words[at - 1].text == "is");
        let stands = matches!((negation_of(words, at), answer_to(words, at)), (Ok(None), Ok(None)));
        (is_stated && stands).then_some((valid, at, word.start + length))
    };
    let whole = said.map(|said| {
        let last = words[said.words.end - 1];
        (said.valid, said.words.start, last.start + last.text.len())
    });
    let is_remark = words.iter().any(|word| word.is_any_of(&["if", "whether"]));
    let stuck = (start..words.len()).filter(|_| !is_remark).find_map(stuck);
    let (valid, at, end) = whole.into_iter().chain(stuck).min_by_key(|&(_, at, _)| at)?;

    let before = &words[start..at];
    let is_exact = matches!(before, [.., one, two] if (one.text, two.text) == ("sudoku", "puzzle"));
    let others: Vec<Word> = before.iter().copied().filter(|word| !is_subject(word)).collect();
    // Valid rows do not make a valid puzzle.
    let is_part = |word: &Word| {
        !word.starts_clause()
            && !is_subject(word)
            && (word.is_any_of(&["regions", "checks"]) || places::name_in(&[*word]).is_some())
    };
    let is_verdict = is_exact
        || (others.len() < before.len()
            && !before.iter().any(|word| word.text == "sub")
            && places::name_in(&others).is_none()
            && !others.iter().any(|word| word.text.contains(|c: char| c.is_ascii_digit()))
            && !(words[at].text == "valid" && words.get(at + 1).is_some_and(is_part)));
    let is_vague = said.is_some_and(|said| said.is_vague && said.words.start == at);
    is_verdict.then_some(Verdict { valid, is_vague, is_exact: is_exact && !is_vague, end })
}
