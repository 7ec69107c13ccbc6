//! Array literals from C, Java, Python and MiniZinc, and JSON that is not quite valid.

mod lexemes;

use crate::read::cells::flat::{self, has_puzzle};
use crate::read::cells::kind::Kind;
use crate::read::cells::row::{Cell, Row, Stroke};
use crate::read::entry::{BAD_LINE, Entry, Found};
use crate::read::scan::Scan;
use crate::read::text::{
    Place, continues_comment, fold, head, is_comment, is_digit, lines, mentions, offset, trim,
};
use crate::read::tree::{self, Content, MAX_DEPTH, Node};
use lexemes::{items, lexemes, step, unmatched};
use std::borrow::Cow;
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
            let text = |text| Some(Node { key, source, content: Content::Text(unescaped(text)) });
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

/// A string with its line breaks, less one at its end.
fn unescaped(text: &str) -> Cow<'_, str> {
    let text = text.strip_suffix("\\n").unwrap_or(text);
    if text.contains('\\') { text.replace("\\n", "\n").into() } else { text.into() }
}

/// What is in brackets, and each puzzle beside them.
fn nodes(text: &str) -> impl Iterator<Item = Node<'_>> {
    let groups = items(text).filter_map(|(source, inside)| Some((source, inside?)));
    let mut passed = 0;
    groups.chain([(&text[text.len()..], "")]).flat_map(move |(source, inside)| {
        let between = &text[passed..offset(text, source)];
        passed += between.len() + source.len();
        let puzzles = lines(between, 1).map(|(_, line)| line).filter(|line| has_puzzle(line));
        let puzzles =
            puzzles.map(|source| Node { key: "", source, content: Content::Text(source.into()) });
        puzzles.chain((!source.is_empty()).then(|| list("", source, inside)))
    })
}

/// Whether an unmatched bracket shows that cells are lost. In a program, it may be a block's.
fn has_lost_cells(text: &str, unmatched: &str, is_code: bool) -> bool {
    let is_of_data = |c| is_digit(c) || c == '"' || c == '\'';
    match unmatched.trim_start_matches(['[', '{', '(', ' ', '\t', '\r', '\n']) {
        "]" | "}" => !is_code && text.contains(is_of_data),
        inside if is_code => inside.starts_with(is_of_data),
        inside => inside.contains(is_of_data),
    }
}

/// As `nodes`, where no bracket reaches beyond its line.
fn nodes_by_line(text: &str, is_code: bool) -> impl Iterator<Item = Node<'_>> {
    lines(text, 1).flat_map(move |(_, source)| {
        let flaw = unmatched(source);
        let cut = flaw.filter(|flaw| has_lost_cells(source, flaw, is_code));
        let cut = cut.map(|_| Node { key: "", source, content: Content::Cut });
        cut.into_iter().chain(nodes(flaw.map_or(source, |_| &source[..0])))
    })
}

/// Whether half of the lines with brackets are each a whole puzzle, with no comma after it.
fn has_list_a_line(text: &str, counts: fn(&str) -> bool) -> bool {
    let (lists, others) = tally(head(text), &|line| {
        let cells = line.matches(|c| is_digit(c) || c == '.' || c == ',').count();
        let (before, _) = line.split_once(['[', '{'])?;
        Some(
            counts(before)
                && cells > flat::LONG
                && !line.ends_with(',')
                && unmatched(line).is_none(),
        )
    });
    lists >= others.max(1)
}

pub fn read(scan: &mut Scan) {
    let text = scan.text;
    // A program gives its grids names. What it prints has them bare, or after a label.
    let is_bare = |(_, line): (usize, &str)| {
        let goes_on =
            || text[..offset(text, line)].trim_ascii_end().ends_with(['[', '{', '(', ',', '=']);
        line.starts_with(['[', '{']) && line.len() > 1 && !goes_on()
    };
    let is_code = !text.starts_with(['[', '{'])
        && !lines(text, 1).any(is_bare)
        && !has_list_a_line(text, |label| {
            !label.contains('=') && !label.ends_with(char::is_alphanumeric)
        });
    let flaw = unmatched(text).filter(|flaw| !is_code || has_lost_cells(text, flaw, is_code));
    if flaw.is_some() && has_list_a_line(text, |_| true) {
        return tree::read_among_lines(scan, nodes_by_line(text, is_code), is_code);
    }
    tree::read_among_lines(scan, nodes(text), is_code);
    if let Some(rest) = flaw.filter(|flaw| flaw.starts_with(['[', '{', '('])) {
        let [first, last] = [&text[..offset(text, rest)], text.trim_ascii_end()]
            .map(|before| Place::start_of(1).after(before).line);
        let cause =
            format!("the file ends before the bracket of line {first} closes, so a part is lost.");
        scan.report(Found::Entry(Entry::refusal(last, BAD_LINE, &cause)));
    }
}

fn is_row(text: &str) -> bool {
    let row = Row::split(text, Place::start_of(1));
    row.cells.len() > 3 && matches!(Kind::of(&row), Kind::Cells | Kind::Sequence)
}

/// How many lines pass a test, and how many fail it. Empty lines and comments do neither.
fn tally(head: &str, test: &dyn Fn(&str) -> Option<bool>) -> (usize, usize) {
    let all = lines(head, 1).map(|(_, line)| trim(line));
    let all = all.filter(|line| !line.is_empty() && !is_comment(line));
    all.filter_map(test)
        .fold((0, 0), |(yes, no), is| if is { (yes + 1, no) } else { (yes, no + 1) })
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
    let has_block_comment = mentions(head, "/*");
    let is_outside = |line: &str| {
        let is_remark = is_comment(line) || (has_block_comment && continues_comment(line));
        !line.contains(['[', ']', '{', '}', '(', ':']) && !is_remark && holds_cells(line)
    };
    // One row alone may be a title's number.
    let mut outside = lines(head, 1).map(|(_, line)| line).filter(|line| is_outside(line));
    let end = match [outside.next(), outside.next()] {
        [Some(line), _] if has_puzzle(line) => offset(head, line) + line.len(),
        // Rows without commas are no list's, though a program's brackets may be open.
        [Some(line), Some(next)] if !line.contains(',') && is_next_line(head, line, next) => {
            offset(head, line)
        }
        [_, next] => next.map_or(head.len(), |line| offset(head, line) + line.len()),
    };
    lexemes(&head[..end]).any(|lexeme| starts_cells(&lexeme)) && !has_puzzle_a_line(head)
}

fn is_next_line(text: &str, line: &str, next: &str) -> bool {
    text[offset(text, line) + line.len()..offset(text, next)].trim_ascii().is_empty()
}

/// Whether most lines have a puzzle before any bracket, with no comma to make it an item of a list.
fn has_puzzle_a_line(head: &str) -> bool {
    let (puzzles, others) = tally(head, &|line| {
        Some(!line.ends_with(',') && line.split(['[', '{', '(']).next().is_some_and(has_puzzle))
    });
    puzzles > others
}
