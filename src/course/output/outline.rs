//! What the lines that one statement prints have in common.

use super::line::Line;
use super::places::kind_of;

/// A line's words and signs, each after a space, with a mark for each number, id, kind of region and result.
pub fn outline_of(text: &str) -> String {
    let mut outline = String::new();
    for part in text.to_lowercase().split_inclusive(|c: char| !c.is_alphanumeric()) {
        let word = part.trim_end_matches(|c: char| !c.is_alphanumeric());
        let has_digit = word.contains(|c: char| c.is_ascii_digit());
        let mark = match word {
            _ if is_id(word) => "<id>",
            _ if has_digit => "<number>",
            _ if kind_of(word).is_some() => "<kind>",
            "invalid" => "valid",
            _ => word,
        };
        for token in [mark, part[word.len()..].trim()].into_iter().filter(|it| !it.is_empty()) {
            outline.push(' ');
            outline.push_str(token);
        }
    }
    outline
}

/// That of most of these lines, so that a typo in one does not count.
pub fn usual_outline<'a>(lines: impl Iterator<Item = &'a Line<'a>>) -> Option<String> {
    let mut outlines = Vec::from_iter(lines.map(|line| outline_of(&line.text)));
    outlines.sort_unstable();
    outlines.chunk_by(String::eq).max_by_key(|alike| alike.len()).map(|alike| alike[0].clone())
}

/// The words of a text that could be an id, wherever they stand.
pub fn ids_in(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| is_id(word));
    words.map(|id| id.trim_start_matches("0x").to_lowercase()).collect()
}

/// Whether it is a number, decimal or hexadecimal, that is too long to be a bound.
pub fn is_id(word: &str) -> bool {
    let digits = word.strip_prefix("0x").unwrap_or(word);
    digits.len() > 2 && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
}
