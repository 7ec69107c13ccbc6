//! Checks the grid that a run prints.

use crate::course::finding::{Finding, FindingCode};
use crate::course::mistake::Mistake;
use crate::course::output::{Line, Run};
use crate::validate::report;

/// The finding for a last row with no line end. Neither the grid nor the line that is stuck to it can be judged.
pub fn row_that_runs_on(run: &Run) -> Option<Finding> {
    if run.printed_grid().is_some() {
        return None;
    }
    let starts_with_digit = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
    let width = |line: &Line| {
        let words = line.text.split([' ', '\t', ',', '|']).filter(|word| !word.is_empty());
        words.take_while(starts_with_digit).count()
    };
    let has_words = |line: &Line| line.text.contains(char::is_alphabetic);
    let is_last_row = |&(at, line): &(usize, &Line)| {
        let rows = run.lines[..at].iter().rev().take_while(|row| !has_words(row));
        let mut widths = rows.map(width).filter(|&width| width > 0);
        widths
            .next()
            .is_some_and(|size| size >= 4 && width(line) >= size && widths.count() + 2 == size)
    };
    let (_, line) =
        run.lines.iter().enumerate().filter(|(_, line)| has_words(line)).find(is_last_row)?;
    let message = format!(
        "This line was not understood: {}. Does the grid's last row end in a line break?",
        line.quoted()
    );
    Some(Finding::new(FindingCode::UnreadLine, Mistake::UnreadLine, Some(line.number), message))
}

pub fn fault_in_grid(run: &Run) -> Option<Finding> {
    let Some(entry) = &run.printed else {
        let has_cells = |line: &&Line| {
            let cells = line.text.split(|c: char| !c.is_alphanumeric());
            cells
                .take_while(|cell| cell.len() <= 2)
                .filter(|cell| cell.parse::<u8>().is_ok())
                .count()
                >= 16
        };
        return Some(match run.lines.iter().find(has_cells) {
            Some(line) => {
                let message = format!(
                    "This was not understood as a grid: {}. Print one row a line.",
                    line.quoted()
                );
                Finding::new(
                    FindingCode::UnreadLine,
                    Mistake::UnreadLine,
                    Some(line.number),
                    message,
                )
            }
            None => Finding::new(
                FindingCode::MissingLine,
                Mistake::NoGrid,
                None,
                "The output does not print the grid.",
            ),
        });
    };
    let wrong = |line, message: String| {
        Finding::new(FindingCode::WrongGrid, Mistake::WrongGrid, Some(line), message)
    };
    let printed = match &entry.grid {
        Ok(printed) => printed,
        Err(error) => {
            let message = format!("The printed grid cannot be read. {error}");
            return Some(wrong(error.line.unwrap_or(entry.line), message));
        }
    };
    let puzzle = run.puzzle.as_ref()?;
    if printed.size() != puzzle.size() {
        return Some(wrong(
            entry.line,
            "The printed grid has another size than the puzzle.".into(),
        ));
    }
    let mut cells = printed.cells().iter().zip(puzzle.cells()).enumerate();
    let (cell, (found, wanted)) = cells.find(|(_, (found, wanted))| found != wanted)?;
    let (row, column) = (cell / puzzle.size(), cell % puzzle.size());
    let message = format!(
        "Row {}, cell {} is printed as {found}, but the puzzle has {wanted}.",
        row + 1,
        column + 1
    );
    let rows_are_lines = entry.last_line + 1 - entry.line == puzzle.size();
    let line = entry.line + if rows_are_lines { row } else { 0 };
    Some(wrong(line, message).expecting(puzzle.rows().nth(row).map(report::row_line)))
}
