//! Array literals from C, Java, Python and MiniZinc, and JSON that is not quite valid.

mod lexemes;

use crate::read::cells::flat;
use crate::read::cells::kind::Kind;
use crate::read::cells::row::{Cell, Row, Stroke};
use crate::read::text::{Place, fold, is_comment, lines, offset, trim, without_comment};
use crate::read::tree::{Content, MAX_DEPTH, Node};
use lexemes::{items, lexemes, step};
use std::iter::from_fn;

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

/// What is in brackets, each line that has nothing in brackets, and each puzzle beside them.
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
        let asides = lines(&text[start..end], 1).filter_map(move |(_, source)| {
            let content = match has_puzzle(source) {
                true => Content::Text(source.into()),
                false => is_alone(&source).then_some(Content::Aside)?,
            };
            Some(Node { key: "", source, content })
        });
        asides.chain((!source.is_empty()).then(|| list("", source, inside)))
    })
}

/// As `nodes`, where no bracket or comment reaches beyond its line.
pub fn nodes_by_line(text: &str) -> impl Iterator<Item = Node<'_>> {
    // They may be the items of one list, written without commas.
    let inside = text.trim_ascii().strip_prefix('[').and_then(|rest| rest.strip_suffix("\n]"));
    let inside = inside.filter(|inside| inside.starts_with(['\n', '\r']));
    lines(inside.unwrap_or(text), 1).flat_map(|(_, source)| {
        let is_cut = lexemes(source).map(step).sum::<isize>() != 0;
        let cut = is_cut.then_some(Node { key: "", source, content: Content::Cut });
        cut.into_iter().chain(nodes(if is_cut { &source[..0] } else { source }))
    })
}

fn has_puzzle(text: &str) -> bool {
    let rows = || flat::rows(without_comment(text), Place::start_of(1));
    text.len() > flat::LONG
        && !is_comment(text)
        && rows().iter().any(|row| row.cells.len() > flat::LONG)
}

fn is_row(text: &str) -> bool {
    let row = Row::split(text, Place::start_of(1));
    row.cells.len() > 3 && matches!(Kind::of(&row), Kind::Cells | Kind::Sequence)
}

/// How many lines pass a test, and how many others there are that are not empty or comments.
fn tally(head: &str, test: &dyn Fn(&str) -> bool) -> (usize, usize) {
    let all = lines(head, 1).map(|(_, line)| trim(line));
    let all = all.filter(|line| !line.is_empty() && !is_comment(line));
    all.map(test).fold((0, 0), |(yes, no), is| if is { (yes + 1, no) } else { (yes, no + 1) })
}

/// Whether half of the lines or more are each a whole value, with no comma to join it to the next.
pub fn has_value_a_line(head: &str) -> bool {
    let (values, others) = tally(head, &|line| match items(line).next() {
        Some((source, Some(inside))) if source == line => {
            lexemes(line).map(step).sum::<isize>() == 0
                && (has_puzzle(inside) || inside.contains(['[', ':']))
        }
        _ => false,
    });
    values >= others.max(1)
}

/// Whether the first cells of a text are in brackets.
pub fn is_mine(head: &str) -> bool {
    let holds_cells = |text: &str| is_row(text) || has_puzzle(text);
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
        let is_cells = || lexeme.starts_with(['"', '\'']) && holds_cells(&lexeme[1..]);
        depth > MAX_DEPTH as isize || (depth > 0 && (cells >= needed || is_cells() || is_key))
    };
    let is_outside = |line: &str| {
        !line.contains(['[', ']', '{', '}', '(', ':']) && !is_comment(line) && holds_cells(line)
    };
    let first_outside = lines(head, 1).find(|(_, line)| is_outside(line));
    let end = first_outside.map_or(head.len(), |(_, line)| offset(head, line) + line.len());
    lexemes(&head[..end]).any(|lexeme| starts_cells(&lexeme)) && !has_puzzle_a_line(head)
}

/// Whether most lines have a puzzle before any bracket, with no comma to make it an item of a list.
fn has_puzzle_a_line(head: &str) -> bool {
    let (puzzles, others) = tally(head, &|line| {
        !line.ends_with(',') && line.split(['[', '{', '(']).next().is_some_and(has_puzzle)
    });
    puzzles > others
}
