//! The words by which a line says valid or invalid.

use super::words::{Word, is_subject};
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
const NEGATIONS: [&str; 19] = [
    "tidak", "không", "nie", "ikke", "inte", "ej", "nu", "not", "isn't", "isnt", "aren't", "no",
    "non", "não", "nao", "nicht", "niet", "pas", "не",
];
/// What may stand between a negation and its word, as in "no es válido" and "not all rows are valid".
const BETWEEN: [&str; 18] = [
    "a", "all", "are", "is", "es", "é", "è", "e", "está", "un", "um", "rows", "columns", "cols",
    "subgrids", "boxes", "regions", "solved",
];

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

#[derive(Clone)]
pub struct Said {
    pub valid: bool,
    pub is_vague: bool,
    /// The words that say it.
    pub words: Range<usize>,
}

/// Every result in a line.
pub fn results_in(words: &[Word]) -> Vec<Said> {
    let said = |at: usize, valid: bool, is_vague: bool| {
        let is_between = |word: &Word| word.is_any_of(&BETWEEN);
        let negation = words[..at].iter().rposition(|word| !is_between(word)).filter(|&place| {
            words[place].is_any_of(&NEGATIONS)
                && words[place + 1..=at].iter().all(|word| word.gap.trim().is_empty())
        });
        // "Is this a valid Sudoku? No"
        let subjects = words[at + 1..].iter().take_while(|word| is_subject(word)).count();
        let (next, is_last) = (words.get(at + 1 + subjects), at + 2 + subjects == words.len());
        let answer = next.filter(|next| next.gap.contains([':', '=', '?']));
        let answer = answer.and_then(|next| match next.text {
            "true" | "yes" | "1" if is_last || next.text != "1" => Some(true),
            "false" | "no" | "0" if is_last || next.text == "false" => Some(false),
            _ => None,
        });
        let answer =
            answer.or(words.get(at + 1).filter(|next| next.text == "değil").map(|_| false));
        Said {
            valid: valid ^ negation.is_some() ^ (answer == Some(false)),
            is_vague,
            words: negation.unwrap_or(at)..at + 1 + answer.map_or(0, |_| subjects + 1),
        }
    };
    // "In valid" is a slip for "is valid", or for "invalid".
    let is_slip = |at: usize| at > 0 && words[at - 1].text == "in";
    let clear =
        |at: usize| Some(said(at, meaning_of(words[at].text).filter(|_| !is_slip(at))?, false));
    let mut results: Vec<Said> = (0..words.len()).filter_map(clear).collect();
    if let ([], Some(last)) = (&results[..], words.last()) {
        let is_yes = last.is_any_of(&VAGUE_YES) || last.text == "correctly";
        let said = said(words.len() - 1, is_yes, true);
        // A sentence can be negated from further away: "does not seem to have errors".
        let negates = |word: &Word| {
            word.is_any_of(&NEGATIONS) || word.text.ends_with("n't") || word.text == "without"
        };
        let is_of_puzzle = last.is_any_of(&["correctly", "incorrectly", "errors", "mistakes"])
            && words.iter().any(is_subject)
            && !words[..said.words.start].iter().any(negates);
        if is_of_puzzle || last.is_any_of(&VAGUE_YES) || last.is_any_of(&VAGUE_NO) {
            results.push(said);
        }
    }
    results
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
