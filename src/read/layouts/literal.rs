//! Array literals from C, Java, Python and MiniZinc, and JSON that is not quite valid.

use crate::read::cells::flat;
use crate::read::cells::kind::Kind;
use crate::read::cells::row::{Cell, Row, Stroke};
use crate::read::text::{Place, first_line, fold, is_comment, lines, offset, trim};
use crate::read::tree::{Content, MAX_DEPTH, Node};
use std::iter::from_fn;

/// The brackets, commas, colons, bars, strings and words of a text, without its comments.
fn lexemes(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    let is_space = |c| matches!(fold(c), b' ' | b'\t' | b';');
    let is_mark = |c| b"[]{}(),:=|".contains(&fold(c));
    from_fn(move || {
        loop {
            rest = rest.trim_start_matches(is_space);
            let first = rest.chars().next()?;
            let after = &rest[first.len_utf8()..];
            let length = match fold(first) {
                b'/' if after.starts_with('*') => {
                    let end = after.as_bytes()[1..].windows(2).position(|pair| pair == b"*/");
                    rest = &after[end.map_or(after.len(), |end| end + 3)..];
                    continue;
                }
                b'#' | b'%' | b'/' if is_comment(first_line(rest).0) => {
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

/// 1 for an opening bracket, and -1 for a closing one.
fn step(lexeme: &str) -> isize {
    let mark = lexeme.chars().next().map_or(0, fold);
    isize::from(b"[{(".contains(&mark)) - isize::from(b"]})".contains(&mark))
}

/// The lexemes, with all that is in one pair of brackets as one. Those also have their inside.
fn items(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> + Clone {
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

fn list<'a>(key: &'a str, source: &'a str, inside: &'a str) -> Node<'a> {
    let mut items = items(inside).peekable();
    let mut lacks_value = true;
    let parts = from_fn(move || {
        let mut key = "";
        loop {
            let (source, group) = items.next()?;
            let is_comma = source.chars().map(fold).eq(*b",");
            let was_lacking = std::mem::replace(&mut lacks_value, is_comma);
            let text =
                |text: &'a str| Some(Node { key, source, content: Content::Text(text.into()) });
            match (source, group) {
                (_, Some(inside)) => return Some(list(key, source, inside)),
                // In MiniZinc a bar starts each row.
                ("|", _) if items.peek().is_some() => {
                    let start = offset(inside, source) + 1;
                    let last = from_fn(|| items.next_if(|item| item.0 != "|")).last();
                    let row = &inside
                        [start..last.map_or(start, |(last, _)| offset(inside, last) + last.len())];
                    return Some(list(key, trim(row), row));
                }
                _ if is_comma && was_lacking => return text(&source[..0]),
                _ if is_comma || source == "|" => {}
                _ if items.next_if(|item| item.0 == ":").is_some() => {
                    key = source.trim_matches(['"', '\''])
                }
                _ => return text(Cell::new(source, Stroke::None).text),
            }
        }
    });
    Node { key, source, content: Content::Parts(Box::new(parts)) }
}

/// What is in brackets, and each line that has nothing in brackets.
pub fn nodes(text: &str) -> impl Iterator<Item = Node<'_>> {
    let groups = items(text).filter_map(|(source, inside)| Some((source, inside?)));
    let mut passed = 0;
    groups.chain([(&text[text.len()..], "")]).flat_map(move |(source, inside)| {
        let (start, end) = (passed, offset(text, source));
        passed = end + source.len();
        let is_alone = move |line: &&str| {
            let at = offset(text, line);
            (at > start || start == 0) && (at + line.len() < end || source.is_empty())
        };
        let asides = lines(&text[start..end], 1).map(|(_, line)| line).filter(is_alone);
        let asides = asides.map(|source| Node { key: "", source, content: Content::Aside });
        asides.chain((!source.is_empty()).then(|| list("", source, inside)))
    })
}

/// Whether the first cells of a text are in brackets.
pub fn is_mine(head: &str) -> bool {
    let holds_cells = |text: &str| {
        let row = Row::split(text, Place::start_of(1));
        (row.cells.len() > 3 && matches!(Kind::of(&row), Kind::Cells | Kind::Sequence))
            || flat::rows(text, row.place).iter().any(|row| row.cells.len() > flat::LONG)
    };
    let (mut depth, mut cells, mut needed) = (0, 0, 4);
    let mut starts_cells = |lexeme: &&str| {
        depth = 0.max(depth + step(lexeme));
        if step(lexeme) != 0 {
            // Parentheses around a few numbers are an aside, unless the numbers have commas.
            (cells, needed) = (0, if *lexeme == "(" { usize::MAX } else { 4 });
        }
        let is_cell = Cell::new(lexeme, Stroke::None).token.is_cell() || *lexeme == "\"\"";
        cells += usize::from(is_cell);
        needed = if *lexeme == "," { 4 } else { needed };
        let is_key = lexeme.trim_matches(['"', '\'']) == "value"
            || (*lexeme == ":" && head.starts_with("[{"));
        let is_row = || lexeme.starts_with(['"', '\'']) && holds_cells(&lexeme[1..]);
        depth > MAX_DEPTH as isize || (depth > 0 && (cells >= needed || is_row() || is_key))
    };
    let is_outside =
        |line: &str| !line.contains(['[', '{', '(', ':']) && !is_comment(line) && holds_cells(line);
    let first_outside = lines(head, 1).find(|(_, line)| is_outside(line));
    let end = first_outside.map_or(head.len(), |(_, line)| offset(head, line) + line.len());
    lexemes(&head[..end]).any(|lexeme| starts_cells(&lexeme))
}
