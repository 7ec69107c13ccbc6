//! What turns a result round: a negation before it, or an answer after it. Where a word could do so
//! and we cannot tell whether it does, there is no result, since a wrong reading is worse than none.

use super::words::{Word, clause_start, is_subject, starts_with_digit};

const NEGATIONS: [&str; 22] = [
    "tidak", "không", "nie", "ikke", "inte", "ej", "nu", "not", "isnt", "doesnt", "cannot",
    "never", "no", "non", "não", "nao", "nicht", "kein", "keine", "niet", "pas", "не",
];
/// What a negation reaches across, as in "no es válido" and "does not seem to be valid".
const BETWEEN: [&str; 43] = [
    "a",
    "an",
    "the",
    "all",
    "any",
    "are",
    "is",
    "be",
    "been",
    "to",
    "have",
    "has",
    "contain",
    "appear",
    "seem",
    "look",
    "yet",
    "quite",
    "really",
    "entirely",
    "completely",
    "fully",
    "longer",
    "es",
    "é",
    "è",
    "e",
    "está",
    "un",
    "una",
    "une",
    "um",
    "uma",
    "solution",
    "solución",
    "solução",
    "rows",
    "columns",
    "cols",
    "subgrids",
    "boxes",
    "regions",
    "solved",
];
/// These deny or weaken a result in too many ways to follow.
const HEDGES: [&str; 18] = [
    "none",
    "nothing",
    "neither",
    "nor",
    "without",
    "zero",
    "few",
    "free",
    "far",
    "fail",
    "fails",
    "failed",
    "unable",
    "hardly",
    "almost",
    "nearly",
    "partly",
    "partially",
];

pub struct Doubt;

fn is_negation(word: &Word) -> bool {
    word.is_any_of(&NEGATIONS) || word.text.ends_with("n't") || word.text.ends_with("n’t")
}

/// The place of the negation of the word at `at`, if it has one.
pub fn negation_of(words: &[Word], at: usize) -> Result<Option<usize>, Doubt> {
    let start = clause_start(words, at);
    // "No" before a number is "number", or "in the" in Portuguese.
    let last_number = words[..at].iter().rposition(|word| starts_with_digit(word.text));
    let negates = |&place: &usize| match words[place].text {
        "no" => last_number.is_none_or(|number| number < place),
        _ => is_negation(&words[place]),
    };
    let reaches = |place: usize| words[place + 1..at].iter().all(|word| word.is_any_of(&BETWEEN));
    let mut negations = (start..at).filter(negates);
    match (negations.next(), negations.next()) {
        _ if words[start..at].iter().any(|word| word.is_any_of(&HEDGES)) => Err(Doubt),
        (None, _) => Ok(None),
        (Some(place), None) if reaches(place) => Ok(Some(place)),
        _ => Err(Doubt),
    }
}

/// The answer to the word at `at` and its place, as in "Is this a valid Sudoku? No".
pub fn answer_to(words: &[Word], at: usize) -> Result<Option<(bool, usize)>, Doubt> {
    let place = at + 1 + words[at + 1..].iter().take_while(|word| is_subject(word)).count();
    let Some(next) = words.get(place) else { return Ok(None) };
    let is_value = next.gap.contains([':', '=', '?']);
    let after = words.get(place + 1);
    let answer = match next.text {
        "true" | "yes" => true,
        "false" | "nope" | "değil" => false,
        "no" | "not" if after.is_none_or(Word::starts_clause) => false,
        "0" | "1" if is_value && after.is_none() => next.text == "1",
        "not" if !next.starts_clause() => return Err(Doubt),
        _ if next.gap.contains('?') => return Err(Doubt),
        _ => return Ok(None),
    };
    Ok(Some((answer, place)))
}
