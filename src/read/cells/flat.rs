//! Puzzles whose cells all stand on one line.

use super::kind::{Kind, rule};
use super::row::{Cell, MAX_CELLS, Row, Separator, Stroke, symbols_of};
use super::symbols;
use super::token::Token;
use crate::read::entry::{Entry, Reading};
use crate::read::notes::{Findings, Quirk};
use crate::read::source::READS_TREES;
use crate::read::text::{
    HEAVY_BAR, Place, fold, folded, is_comment, mentions, offset_within, without_comment,
};
use crate::{Error, Grid, Shape};

/// More cells than a row has, even with labels.
pub const LONG: usize = Shape::MAX_SIZE + 12;
const PENCIL_MARKS: usize = 729;

fn size_with(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|&size| size * size == cells && Shape::for_size(size).is_ok())
}

impl Row<'_> {
    /// The size of the grid that has these cells.
    pub fn whole_size(&self) -> Option<usize> {
        if self.is_pencil_marks() { Some(9) } else { size_with(self.cells.len()) }
    }

    /// That size, or the nearest. A 9×9 that lost many cells is likelier than an 8×8 that lost few.
    pub fn likely_size(&self) -> usize {
        let nearest = |size: &usize| (size * size).abs_diff(self.cells.len());
        self.whole_size().or([9, 12, 16, 25, 36].into_iter().min_by_key(nearest)).unwrap_or(9)
    }

    /// The count of cells that no grid of this size could hold.
    pub fn count_above(&self, size: usize) -> usize {
        let is_above = |cell: &&Cell| match cell.token {
            Token::Number(value) => usize::from(value) > size,
            Token::Letter(place) => {
                cell.token != Token::X && (size <= 9 || usize::from(place) > size)
            }
            token => token == Token::Digits,
        };
        self.cells.iter().filter(is_above).count()
    }

    /// The size of the grid, if it can hold these values too.
    pub fn fitting_size(&self) -> Option<usize> {
        self.whole_size().filter(|&size| self.count_above(size) == 0)
    }

    /// Fails if these are all the cells of a grid whose size is prime, as a jigsaw's may be.
    pub fn refuse_prime(&self) -> Result<(), Error> {
        let size = self.cells.len().isqrt();
        if READS_TREES
            && size * size == self.cells.len()
            && size > 4
            && self.is_full()
            && self.count_above(size) == 0
        {
            Shape::for_size(size).map_err(|error| self.place.error(error.code, &error.message))?;
        }
        Ok(())
    }

    pub fn is_full(&self) -> bool {
        let is_value = |token| matches!(token, Token::Number(1..) | Token::Letter(_));
        self.cells.iter().all(|cell| is_value(cell.token) && cell.token != Token::X)
    }

    /// What its line has before its cells, and after them.
    pub fn sides(&self) -> [&str; 2] {
        let at = |cell: &Cell| offset_within(self.text, cell.text);
        let end = self.cells.last().and_then(|last| Some(at(last)? + last.text.len()));
        let start = self.cells.first().and_then(at).unwrap_or(0);
        [&self.text[..start], end.and_then(|end| self.text.get(end..)).unwrap_or("")]
    }

    /// Without letters, 729 characters cannot be a 27×27.
    fn is_pencil_marks(&self) -> bool {
        self.cells.len() == PENCIL_MARKS
            && self.separator == Separator::Nothing
            && self.count_above(9) == 0
    }

    fn is_mostly_cells(&self) -> bool {
        let is_odd = |cell: &&Cell| match cell.token {
            Token::X => false,
            Token::Letter(_) => self.separator == Separator::Nothing || self.cells.len() < 81,
            token => !token.is_cell() && token != Token::Empty,
        };
        self.used() > 3
            && self.cells.iter().filter(is_odd).count() * 4 <= self.cells.len()
            && !matches!(Kind::of(self), Kind::Rule | Kind::Dashes)
    }
}

fn is_symbol(symbol: u8) -> bool {
    matches!(Token::of_symbol(symbol), Token::Number(_) | Token::Blank | Token::X)
}

/// A name, a note or another grid may touch a whole puzzle: `id:53..7`, `..79#easy`.
fn whole_parts(word: &str) -> Vec<&str> {
    let is_whole = |part: &&str| size_with(run_cells(part).count()).is_some_and(|size| size >= 9);
    let marks = [':', '=', '#', '(', ')', '[', ']', '<', '>'];
    let parts: Vec<_> = word.split(marks).filter(|_| word.len() > 81).filter(is_whole).collect();
    if parts.is_empty() { vec![word] } else { parts }
}

/// Whether a word is a puzzle, whole or damaged, with a character for each cell.
fn is_run(run: &&str) -> bool {
    if run.len() == 81 && run.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit()) {
        return true;
    }
    let count = |test: &dyn Fn(u8) -> bool| folded(run).filter(|&symbol| test(symbol)).count();
    let (length, digits) = (count(&|_| true), count(&|c| c.is_ascii_digit()));
    let is_run = count(&|c| is_symbol(c) || c == b'+') * 4 >= length * 3
        || (length > 60 && count(&|c| is_symbol(c) || c.is_ascii_alphabetic()) + 2 >= length)
        || (length > 60 && digits > 9 && symbols::blank_mark(folded(run)).is_some());
    let is_rule = rule(run) != Stroke::None && count(&|c| c == b'.') * 2 < length;
    length > 10 && is_run && !is_rule && groups(run).is_none()
}

/// HoDoKu writes a plus before each digit that the player has placed.
fn run_cells(run: &str) -> impl Iterator<Item = Cell<'_>> {
    let is_marked = run.contains('+') && run.contains(['.', '0']) | (run.len() > 81);
    symbols_of(run, Stroke::None).filter(move |cell| !is_marked || cell.text != "+").take(MAX_CELLS)
}

/// The runs of a puzzle that is grouped by row or by cell, as in `53..7..../6..195.../…`.
fn groups(text: &str) -> Option<impl Iterator<Item = &str>> {
    let all = || text.split([' ', '\t', ',', ';', '/', '|']).filter(|group| !group.is_empty());
    let (length, count) = (all().next()?.len(), all().count());
    let is_grouped = matches!((length, count), (3, 27) | (9, 9 | 81))
        && all().all(|group| group.len() == length && group.bytes().all(is_symbol))
        && !all().all(|group| group == "123456789" || (length == 3 && group.ends_with(".0")));
    is_grouped.then(all)
}

/// A part of a line as cells with separators between them, or between their groups.
fn spread<'a>(part: &'a str, line: &Row<'a>) -> Row<'a> {
    let listed = listed(part, line).filter(|_| part.starts_with('[') && part.ends_with(']'));
    let Row { mut cells, mut separator, .. } =
        listed.unwrap_or_else(|| Row::split(part, line.place));
    if let Some(groups) = groups(part) {
        (cells, separator) = (groups.flat_map(run_cells).collect(), Separator::Nothing);
    }
    if cells.last().is_some_and(Cell::is_empty) && size_with(cells.len() - 1).is_some() {
        cells.pop();
    }
    Row { cells, separator, ..*line }
}

/// Whether a line has a puzzle, whole or damaged, that is not in a comment.
pub fn has_puzzle(text: &str) -> bool {
    let rows = || rows(without_comment(text), Place::start_of(1));
    text.len() > LONG && !is_comment(text) && rows().iter().any(|row| row.cells.len() > LONG)
}

/// What a line has of puzzles, whole or damaged, from left to right.
pub fn rows(text: &str, place: Place) -> Vec<Row<'_>> {
    let line = Row { text, place, cells: Vec::new(), separator: Separator::Nothing };
    let ends_field = |c| matches!(fold(c), b'\t' | b',' | b';' | b'"' | b'\'' | b'|' | HEAVY_BAR);
    let words = text.split(ends_field).flat_map(|field| {
        // Among exactly 81 characters, a space is an empty cell.
        let is_one = field.len() == 81
            && mentions(field, "  ")
            && symbols::blank_mark(field.bytes()) == Some(b' ');
        field.split(move |c| !is_one && fold(c) == b' ')
    });
    let runs = words.filter(|word| word.len() > 10).flat_map(whole_parts).filter(is_run).take(8);
    let runs: Vec<Row> = runs.map(|run| Row { cells: run_cells(run).collect(), ..line }).collect();
    let has_whole = |rows: &[Row]| rows.iter().any(|row| row.whole_size().is_some());
    if runs.iter().any(|run| run.fitting_size().is_some() || run.cells.len() > LONG) {
        return runs;
    }
    let mut all = spread(text, &line);
    let half = all.cells.len() / 2;
    if all.cells.len().is_multiple_of(2) && size_with(half) >= Some(9) {
        let second = Row { cells: all.cells.split_off(half), ..all };
        return vec![all, second];
    }
    let fields = ['\t', ';', ',', '|', '"'].into_iter().filter(|_| all.whole_size().is_none());
    let mut splits = fields.map(|separator| {
        let parts = text
            .split(separator)
            .filter(|part| part.len() > if separator == '|' { 160 } else { 30 })
            .take(8);
        parts.map(|part| spread(part, &line)).filter(Row::is_mostly_cells).collect::<Vec<_>>()
    });
    let is_whole =
        all.whole_size().is_some() && matches!(Kind::of(&all), Kind::Cells | Kind::Hollow);
    match splits.find(|parts| has_whole(parts)) {
        Some(parts) => parts,
        None if !has_whole(&runs) && (is_whole || all.is_mostly_cells()) => vec![all],
        None => runs,
    }
}

/// Drops the ids and hashes from a line's rows. They have symbols that the puzzle could not.
pub fn without_ids(mut rows: Vec<Row<'_>>, size: usize) -> Vec<Row<'_>> {
    let is_long = |row: &Row| row.cells.len() * 3 > size * size * 2;
    let is_puzzle = |row: &Row| is_long(row) && row.count_above(size) < 3;
    if rows.iter().any(is_puzzle) {
        rows.retain(is_puzzle);
    } else if rows.iter().any(is_long) {
        rows.retain(is_long);
    }
    rows
}

/// Whether what stands beside a puzzle of this size has more than a quarter of another grid in one
/// stretch. At 9×9 that is 23 cells, which is more than an id or a time that a program writes.
pub fn has_part_of_grid(beside: &str, size: usize) -> bool {
    let is_cell = |&c: &u8| is_symbol(c) || c == b'+' || (size > 9 && c.is_ascii_alphabetic());
    let mut stretch = 0;
    beside.split(|c| b" \t,;|/\"':=#()[]<>".contains(&fold(c))).any(|word| {
        let (length, cells) = (word.chars().count(), folded(word).filter(is_cell).count());
        // Separators may stand between cells or between rows.
        stretch = match length {
            _ if cells < length => 0,
            0 | 1 => stretch + length,
            2 if size > 9 => stretch + 1,
            _ if length == size => stretch + size,
            _ => 0,
        };
        // A hash has far more letters than a damaged grid has.
        let is_run = (length - cells) * 20 < length
            || (length == size * size && cells * 2 > length)
            || word.split(|c| !is_cell(&fold(c))).any(|run| run.len() * 2 > size * size);
        let least = size * size / 4 + 3;
        stretch >= least || (length >= least && is_run && rule(word) == Stroke::None)
    })
}

/// The cells between the outer brackets of a text, as a program prints a list or a list of rows.
fn listed<'a>(text: &'a str, line: &Row<'a>) -> Option<Row<'a>> {
    let inside = text.get(text.find('[')?..text.rfind(']')?)?;
    let words = inside.split(['[', ']', ',', ' ']).filter(|word| !word.is_empty());
    let cells = words.map(|word| Cell::new(word, Stroke::None)).take(MAX_CELLS).collect();
    Some(Row { cells, separator: Separator::Commas, ..*line })
}

/// The entry for a line's puzzle, with the grid beside it. There is at least one row.
pub fn entry(rows: &[Row], size: usize, reading: Reading, findings: &mut Findings) -> Entry {
    let line = rows[0].place.line;
    let second = match rows {
        [_, second] => Some(grid(second, size, reading, &mut Findings::default())),
        [_, _, third, ..] => {
            Some(Err(third.place.error("many-puzzles", "found more than two grids.")))
        }
        _ => rows[0].sides().iter().find(|side| has_part_of_grid(side, size)).map(|side| {
            let cause = "the second grid is cut off, or cannot be read.";
            let listed = listed(side, &rows[0]).filter(|row| row.whole_size() == Some(size));
            let listed = listed.ok_or_else(|| rows[0].place.error("bad-cell", cause))?;
            grid(&listed, size, reading, &mut Findings::default())
        }),
    };
    let grid = grid(&rows[0], size, reading, findings);
    Entry { line, last_line: line, grid, second: second.map(Box::new), is_ordered: true }
}

fn grid(row: &Row, size: usize, reading: Reading, findings: &mut Findings) -> Result<Grid, Error> {
    if row.whole_size() != Some(size) {
        row.refuse_prime()?;
        return Err(row.count_error(row.cells.len(), size * size));
    }
    let mut values = symbols::values(std::slice::from_ref(row), size, findings)?;
    if row.is_pencil_marks() {
        if let Some(at) =
            (0..PENCIL_MARKS).find(|&at| ![0, at % 9 + 1].contains(&values[at].into()))
        {
            let cause = format!(
                "character {} of these pencil marks must be {} or a dot.",
                at + 1,
                at % 9 + 1
            );
            return Err(row.place.error("bad-cell", &cause));
        }
        let is_single = |marks: &[u8]| marks.iter().filter(|&&mark| mark > 0).count() == 1;
        values = values
            .chunks(9)
            .map(|marks| if is_single(marks) { marks.iter().sum() } else { 0 })
            .collect();
        findings.add(Quirk::PencilMarks, row.place.line);
    }
    let shape = reading.shape(size).map_err(|error| row.place.error(error.code, &error.message))?;
    Grid::new(shape, values)
}
