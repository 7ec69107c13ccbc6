//! Splits a literal into its marks and words, and finds which brackets belong together.

use crate::read::text::{first_line, fold, is_comment, offset};
use std::iter::from_fn;

/// The brackets, commas, colons, bars, strings and words of a text, without its comments.
pub fn lexemes(text: &str) -> impl Iterator<Item = &str> + Clone {
    let (mut rest, mut may_close) = (text, true);
    let is_space = |c| matches!(fold(c), b' ' | b'\t' | b';');
    let is_mark = |c| b"[]{}(),:=|".contains(&fold(c));
    from_fn(move || {
        loop {
            rest = rest.trim_start_matches(is_space);
            let first = rest.chars().next()?;
            let after = &rest[first.len_utf8()..];
            let length = match fold(first) {
                b'/' if after.starts_with('*') => {
                    let mut pairs = after.as_bytes()[1..].windows(2).take_while(|_| may_close);
                    let end = pairs.position(|pair| pair == b"*/");
                    // One that never closes must not hide the rest of the file.
                    rest = end.map_or_else(|| first_line(rest).1, |end| &after[end + 3..]);
                    may_close = end.is_some();
                    continue;
                }
                b'#' | b'%' | b'/' if starts_comment(text, rest) => {
                    rest = first_line(rest).1;
                    continue;
                }
                quote @ (b'"' | b'\'') => {
                    let end = after
                        .char_indices()
                        .find(|&(_, c)| fold(c) == quote || c == '\n' || c == '\r');
                    let closed = end.filter(|&(_, c)| fold(c) == quote);
                    first.len_utf8() + closed.map_or(0, |(at, c)| at + c.len_utf8())
                }
                _ if is_mark(first) => first.len_utf8(),
                _ => rest.find(|c| is_space(c) || is_mark(c)).unwrap_or(rest.len()),
            };
            let lexeme;
            (lexeme, rest) = rest.split_at(length);
            return Some(lexeme);
        }
    })
}

/// In `g[r // 3]` and `(i % 9)` the mark is an operator: it follows a value, and a bracket closes after it.
fn starts_comment(text: &str, rest: &str) -> bool {
    let line = first_line(rest.char_indices().nth(200).map_or(rest, |(end, _)| &rest[..end])).0;
    let before = text[..offset(text, rest)].trim_end_matches([' ', '\t']);
    let follows_value = before.ends_with(|c: char| c.is_alphanumeric() || c == ')' || c == ']');
    let closes = || line.chars().find(|c| "[]()".contains(*c)).is_some_and(|c| "])".contains(c));
    (line.starts_with('#') || !follows_value || !closes()) && is_comment(line)
}

/// 1 for an opening bracket, and -1 for a closing one.
pub fn step(lexeme: &str) -> isize {
    let mark = lexeme.chars().next().map_or(0, fold);
    isize::from(b"[{(".contains(&mark)) - isize::from(b"]})".contains(&mark))
}

/// The lexemes, with all that is in one pair of brackets as one. Those also have their inside.
pub fn items(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> + Clone {
    let mut lexemes = lexemes(text);
    from_fn(move || {
        let first = lexemes.next()?;
        let mut depth = step(first);
        if depth < 1 {
            return Some((first, None));
        }
        let closes = |lexeme: &&str| {
            depth += step(lexeme);
            depth == 0
        };
        let last = lexemes.find(closes).unwrap_or(&text[text.len()..]);
        let (start, end) = (offset(text, first), offset(text, last));
        Some((&text[start..end + last.len()], Some(&text[start + first.len()..end])))
    })
}

/// The last bracket that has no partner, with all that it leaves open. That of `1)` is none.
pub fn unmatched(text: &str) -> Option<&str> {
    let is_unmatched = |&(source, inside): &(&str, Option<&str>)| match inside {
        Some(inside) => offset(text, inside) + inside.len() == text.len(),
        None => source == "]" || source == "}",
    };
    items(text).filter(is_unmatched).last().map(|(source, _)| source)
}
