//! The words by which a line says valid or invalid.

use super::negation::{answer_to, negation_of};
use super::words::{Word, clause_start, is_subject};
use std::ops::Range;

/// "Valid" in other languages.
const VALID: [&str; 22] = [
    "valid",
    "isvalid",
    "is_valid",
    "válido",
    "válida",
    "valido",
    "valida",
    "valide",
    "vàlid",
    "gültig",
    "gueltig",
    "geldig",
    "giltig",
    "gyldig",
    "poprawny",
    "poprawne",
    "geçerli",
    "валидно",
    "корректно",
    "有效",
    "有効",
    "유효",
];
const INVALID: [&str; 4] = ["geçersiz", "无效", "無效", "無効"];
const NEGATING_PREFIXES: [&str; 11] =
    ["in", "un", "on", "o", "u", "nie", "не", "not", "not_", "not-", "non-"];

/// Debug lines end in these too, so they count only where nothing clearer is said.
const VAGUE_YES: [&str; 12] =
    ["ok", "pass", "passed", "correct", "true", "yes", "good", "legal", "solved", "✓", "✔", "✅"];
const VAGUE_NO: [&str; 12] = [
    "fail",
    "failed",
    "incorrect",
    "false",
    "no",
    "bad",
    "wrong",
    "illegal",
    "unsolved",
    "✗",
    "✘",
    "❌",
];

const FAULTS: [&str; 6] = ["errors", "mistakes", "duplicates", "repeats", "conflicts", "problems"];
const CELLS: [&str; 10] = [
    "value", "values", "digit", "digits", "number", "numbers", "entry", "entries", "cell", "cells",
];
const ANSWERS: [&str; 6] = ["true", "yes", "false", "no", "1", "0"];

#[derive(Clone)]
pub struct Said {
    pub valid: bool,
    pub is_vague: bool,
    /// The words that say it.
    pub words: Range<usize>,
}

/// Every result in a line. If one is in doubt, the line has none.
pub fn results_in(words: &[Word]) -> Vec<Said> {
    // "In valid" is a slip for "is valid", or for "invalid".
    let is_slip = |at: usize| at > 0 && words[at - 1].text == "in";
    let clear = |at: usize| Some((at, meaning_of(words[at].text).filter(|_| !is_slip(at))?));
    let mut found: Vec<(usize, bool)> = (0..words.len()).filter_map(clear).collect();
    if let [_, _, ..] = found[..]
        && let Some(&(own, _)) = found.iter().find(|(at, _)| !describes_cell(words, *at))
    {
        found.retain(|&(at, _)| at == own || (at > own && !is_in_reason(words, own, at)));
    }
    let is_vague = found.is_empty();
    if is_vague {
        found.extend(vague_result(words));
    }
    let said = |(at, valid): (usize, bool)| {
        let (negation, answer) = (negation_of(words, at).ok()?, answer_to(words, at).ok()?);
        Some(Said {
            valid: valid ^ negation.is_some() ^ answer.is_some_and(|(is_yes, _)| !is_yes),
            is_vague,
            words: negation.unwrap_or(at)..answer.map_or(at, |(_, place)| place) + 1,
        })
    };
    found.into_iter().map(said).collect::<Option<_>>().unwrap_or_default()
}

/// As in "invalid value".
fn describes_cell(words: &[Word], at: usize) -> bool {
    words.get(at + 1).is_some_and(|next| next.is_any_of(&CELLS) && !next.starts_clause())
}

/// Whether the word at `at` only explains the result at `own`, as in "invalid! (0 is not valid)".
fn is_in_reason(words: &[Word], own: usize, at: usize) -> bool {
    let start = clause_start(words, at);
    let clause = &words[start..at];
    let is_bracketed = words[start].opens_bracket();
    let is_of_cell = clause.iter().any(|word| word.is_any_of(&CELLS))
        || matches!(clause, [value, verb, ..] if value.small_number().is_some() && verb.text == "is");
    describes_cell(words, at)
        || (start > own && (is_bracketed || is_of_cell) && !clause.iter().any(is_subject))
}

/// The place and the meaning of the vague word that ends a line, or that its last word answers.
fn vague_result(words: &[Word]) -> Option<(usize, bool)> {
    let meaning = |at: usize| {
        let word = words[at];
        let is_had = at > 0 && words[at - 1].is_any_of(&["has", "have", "contains", "no", "any"]);
        match word.text {
            _ if word.is_any_of(&VAGUE_YES) => Some((at, true)),
            _ if word.is_any_of(&VAGUE_NO) => Some((at, false)),
            _ if !words.iter().any(is_subject) => None,
            "correctly" | "incorrectly" => Some((at, word.text == "correctly")),
            _ => (is_had && word.is_any_of(&FAULTS)).then_some((at, false)),
        }
    };
    let (last, before) = words.split_last()?;
    if !last.is_any_of(&ANSWERS) {
        return meaning(before.len());
    }
    // An answer means what its question makes of it: "Failed: false", "Any duplicates? No".
    let is_answered = |&(at, _): &(usize, bool)| matches!(answer_to(words, at), Ok(Some(_)));
    let asks_for_fault =
        before.iter().any(|word| word.is_any_of(&FAULTS) || word.is_any_of(&VAGUE_NO));
    let asked = before.len().checked_sub(1).and_then(meaning).filter(is_answered);
    asked.or(meaning(before.len()).filter(|_| !asks_for_fault))
}

fn meaning_of(word: &str) -> Option<bool> {
    if word.len() < "valid".len() || word.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let read = |valid: &&str| match word.strip_suffix(valid)? {
        "" => Some(true),
        prefix => NEGATING_PREFIXES.contains(&prefix).then_some(false),
    };
    if let "valid" | "invalid" = word {
        return Some(word == "valid");
    }
    VALID.iter().find_map(read).or(INVALID.contains(&word).then_some(false))
}

/// A result that something is stuck to, as a shell's prompt is when the last line has no end.
/// Gives the result and its length.
pub fn stuck_result(word: &str) -> Option<(bool, usize)> {
    let (valid, rest) = word.strip_prefix("in").map_or((true, word), |rest| (false, rest));
    let rest = rest.strip_prefix("valid")?;
    let is_longer_word = ["at", "ity", "ly"].iter().any(|ending| rest.starts_with(ending));
    (!is_longer_word).then_some((valid, word.len() - rest.len()))
}
