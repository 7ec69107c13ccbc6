//! A line for each clue: its row, its column and its value, and perhaps the 0 that ends a DIMACS line.

use crate::Shape;
use crate::read::cells::clues::{self, Clue};
use crate::read::cells::token::Token;
use crate::read::gaps::Sort;
use crate::read::notes::Quirk;
use crate::read::scan::Scan;
use crate::read::text::{
    Place, fold, is_comment, is_digit, lines, mentions, numbers, trim, without_comment,
};
use std::ops::ControlFlow;

/// The cell of a clue that cannot be read.
const DAMAGED: [usize; 2] = [99, 99];

/// The fields of the row, the column and the value, where a header names them.
type Order = Option<[usize; 3]>;

fn order(text: &str) -> Order {
    let is_header =
        |line: &str| mentions(line, "col") && !is_comment(line) && numbers(line).count() == 0;
    let (_, header) = lines(text, 1).take(20).find(|(_, line)| is_header(line))?;
    let names = || header.split([',', ';', '\t']);
    let place =
        |words: &[&str]| names().position(|name| words.iter().any(|word| mentions(name, word)));
    let [row, column, value] =
        [place(&["row"])?, place(&["col"])?, place(&["val", "digit", "num"])?];
    (row != column && column != value && value != row).then_some([row, column, value])
}

fn fields(text: &str, order: Order) -> Vec<Token> {
    let text = without_comment(text.get(..200).unwrap_or(text));
    let field = |field: &str| Token::of(trim(field).trim_matches('"'));
    if let Some(order) = order {
        let mut parts: Vec<&str> = text.split([',', ';', '\t']).collect();
        if parts.len() == 1 {
            parts = text.split_ascii_whitespace().collect();
        }
        return order.map(|at| field(parts.get(at).unwrap_or(&""))).into();
    }
    // A SAT solver's `125 0`, and a logic program's `given(1,2,5).`
    if let [row @ b'1'..=b'9', column @ b'1'..=b'9', value @ b'1'..=b'9', ref end @ ..] =
        *trim(text).as_bytes()
        && matches!(end, b"" | b" 0")
    {
        return [row, column, value].map(Token::of_symbol).into();
    }
    let text =
        trim(text).strip_suffix(").").and_then(|fact| fact.rsplit('(').next()).unwrap_or(text);
    // Also `r1c2=5` and `(1, 2): 5`. Only an empty field between commas or tabs counts.
    let parts = text.trim_end_matches([',', ';']).split([',', ';', '\t']).flat_map(|part| {
        let words =
            part.split(|c| b" :=()\"rRcC".contains(&fold(c))).filter(|word| !word.is_empty());
        words.chain(trim(part).is_empty().then_some(""))
    });
    parts.map(field).take(5).collect()
}

fn clue((line, text): (usize, &str), order: Order) -> Option<Clue> {
    use Token::Number;
    let ([Number(row), Number(column), Number(value)]
    | [Number(row), Number(column), Number(value), Number(0)]) = fields(text, order)[..]
    else {
        return None;
    };
    let cell = [row, column].map(usize::from);
    (cell[0].max(cell[1]) <= Shape::MAX_SIZE && !text.starts_with("c ")).then_some(Clue {
        line,
        cell,
        value: value.into(),
    })
}

pub fn is_mine(head: &str) -> bool {
    let order = order(head);
    let is_row = |&(number, line): &(usize, &str)| {
        let has_run = line.matches(is_digit).count() >= 9;
        let has_numbers = !is_comment(line) && (has_run || numbers(line).count() > 2);
        clue((number, line), order).is_some()
            || (has_numbers && !matches!(Sort::of(line), Sort::Words | Sort::Failure))
    };
    let rows = || lines(head, 1).filter(is_row);
    let first: Vec<Clue> = rows().take(5).map_while(|line| clue(line, order)).collect();
    let Some((_, text)) = rows().next().filter(|_| first.len() >= 2) else { return false };
    // Four lines that end in 0 are a 4×4, unless they cannot be one. Runs of two digits are a 6×6.
    let is_high = first.iter().any(|clue| clue.value.max(clue.cell[0]).max(clue.cell[1]) > 4);
    let is_unbroken = first.len() == 5 && first[4].line == first[0].line + 4;
    let is_list =
        fields(text, order).len() == 3 || is_unbroken || (is_high && !text.contains([',', '\t']));
    is_list
        && !text
            .split(|c: char| !c.is_ascii_digit())
            .filter(|n| !n.is_empty())
            .all(|n| n.len() == 2)
        && rows().all(|(_, line)| numbers(line).count() < 9)
        && rows().filter(|&line| clue(line, order).is_none()).count() < first.len()
}

pub fn read(scan: &mut Scan) -> ControlFlow<()> {
    let order = order(scan.text);
    // A line with most of a clue was one too, so its puzzle is not known.
    let is_damaged = |text: &str, follows_clue: bool| {
        let fields = fields(text, order);
        let good = fields.iter().filter(|field| matches!(field, Token::Number(..=36))).count();
        let is_title =
            !follows_clue && !text.contains([',', ';', '\t']) && Sort::of(text) != Sort::Failure;
        good >= 2 && fields.len() <= good + 1 && !is_title && !is_comment(text)
    };
    let (mut puzzle, mut paragraph) = (Vec::new(), Vec::new());
    for (line, text) in lines(scan.text, 1).chain([(0, "")]) {
        if let Some(clue) = clue((line, text), order) {
            paragraph.push(clue);
        } else if is_damaged(text, !paragraph.is_empty()) {
            paragraph.push(Clue { line, cell: DAMAGED, value: 0 });
        } else if !paragraph.is_empty() {
            if !puzzle.is_empty() && !clues::continues(&puzzle, &paragraph) {
                emit(&std::mem::take(&mut puzzle), scan)?;
            }
            puzzle.append(&mut paragraph);
        }
    }
    emit(&puzzle, scan)?;
    scan.finish()
}

fn emit(clues: &[Clue], scan: &mut Scan) -> ControlFlow<()> {
    clues.iter().for_each(|clue| _ = scan.take(clue.line));
    scan.findings.add(Quirk::Clues, clues[0].line);
    let mut entry = clues::entry(clues, scan.header.size, scan.reading);
    if let Some(&Clue { line, .. }) = clues.iter().find(|clue| clue.cell == DAMAGED) {
        let cause = "expected a clue: its row, its column and its value.";
        entry.grid = Err(Place::start_of(line).error("cell-count", cause));
    }
    scan.emit(entry)
}
