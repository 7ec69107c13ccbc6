//! Works out where the cells are among a table's labels, padding and trailing separators.

use super::cut::{Cutting, Hollows};
use super::index::Listed;
use crate::read::cells::kind::{Kind, sequence_start};
use crate::read::cells::row::{Cell, Row, Separator, Stroke, commonest};
use crate::read::cells::token::Token;
use crate::read::notes::{Findings, Quirk};
use crate::read::text::quote;
use crate::{Error, Shape};

/// The rows that are looked at.
const SAMPLE: usize = 80;

#[derive(Clone, Copy)]
pub struct Table {
    pub cutting: Cutting,
    /// The count of fields before the first cell.
    left: usize,
    /// Whether the field before the first cell names its row.
    labelled: bool,
    /// The count of cells between two empty columns, if these stand between boxes or cells.
    spaced: Option<usize>,
    /// The usual count of fields in a line.
    fields: usize,
    /// 1 if each line starts and ends with a bar, and so with an empty field.
    border: usize,
    /// Whether an empty field is a way in which this table writes an empty cell.
    sparse: bool,
}

/// What a sample of the rows has in common. One row in eight may disagree.
struct Survey<'a> {
    rows: Vec<Row<'a>>,
    fields: usize,
    border: usize,
    indent: usize,
    used: usize,
    sparse: bool,
    /// Whether empty cells are written out, so that a line of separators is not a row.
    explicit: bool,
    labelled: bool,
    /// Whether the labels are repeated on the right.
    mirrored: bool,
    may_be_headed: bool,
    /// Whether the first row lacks a cell above the row labels, so that it must be labels too.
    cornered: bool,
    /// Whether the first row is a run such as 0 to 8 or A to I, which a 9×9's row hardly is.
    oddly_headed: bool,
}

fn token(row: &Row, at: usize) -> Token {
    row.cells.get(at).map_or(Token::Junk, |cell| cell.token)
}

impl<'a> Survey<'a> {
    fn of(listed: &[Listed], text: &'a str) -> Self {
        let mut filled = listed.iter().filter(|row| row.kind != Kind::Hollow).peekable();
        let heading = filled.next_if(|row| row.kind == Kind::Sequence).map(|row| row.row(text));
        let filled = filled.filter(|row| heading.is_none() || row.kind != Kind::Sequence);
        let mut rows: Vec<Row> = filled.take(SAMPLE).map(|row| row.row(text)).collect();
        if rows.is_empty() {
            rows.push(listed[0].row(text));
        }
        let most = |test: &dyn Fn(&Row) -> bool| {
            rows.iter().filter(|row| !test(row)).count() <= rows.len() / 8
        };
        let fields = commonest(&mut rows.iter().map(|row| row.cells.len()));
        let indent = (0..fields).find(|&at| !most(&|row| row.indent() > at)).unwrap_or(0);
        let used = (0..fields).find(|&at| most(&|row| row.used() <= at)).unwrap_or(fields);
        let is_bordered = |row: &Row| row.separator == Separator::Bars && row.used() < fields;
        let border = usize::from(most(&|row| is_bordered(row) && row.indent() > 0));
        let sparse = rows.iter().any(Row::has_inner_empties)
            || !most(&|row| row.indent() == indent && row.used() == used);
        let is_blank = |cell: &Cell| matches!(cell.token, Token::Blank | Token::Number(0));

        let steps = rows.windows(2).filter(|r| token(&r[1], indent).follows(token(&r[0], indent)));
        let labelled = steps.count() * 2 >= rows.len();
        let cornered = heading.as_ref().is_some_and(|heading| {
            // A corner of 0 or a dot could be a cell, so the rest must leave no doubt.
            let corner = heading.cells.get(indent).map_or("", |cell| cell.text);
            let is_cell = corner == "0"
                || (corner == "." && matches!(token(&rows[0], indent), Token::Number(1..)));
            let counts = |(row, label): (&Row, u8)| token(row, indent) == Token::Number(label);
            let size = used.saturating_sub(indent + 1);
            let is_sure = size != 8
                && Shape::for_size(size).is_ok()
                && rows.iter().zip(1..=size as u8).all(counts);
            heading.used() < used
                || heading.separator != rows[0].separator
                || if is_cell { is_sure } else { sequence_start(heading) > Some(indent) }
        });
        // The labels above the columns also span those that are empty.
        let labels = heading.as_ref().map_or(0, Row::used);
        let used = if sparse && labels <= fields { used.max(labels) } else { used };
        Self {
            explicit: !sparse && rows.iter().any(|row| row.cells.iter().skip(1).any(is_blank)),
            mirrored: labelled && most(&|row| token(row, indent) == token(row, used.max(1) - 1)),
            may_be_headed: heading.is_some(),
            oddly_headed: heading.as_ref().is_some_and(|row| token(row, 0) != Token::Number(1)),
            cornered: cornered && labelled,
            rows,
            fields,
            border,
            indent,
            used,
            sparse,
            labelled,
        }
    }

    /// The first row whose first cell does not count on from the one above.
    fn miscounted(&self) -> Option<&Row<'a>> {
        let first = |row: &Row| token(row, self.indent);
        self.rows.windows(2).find(|pair| !first(&pair[1]).follows(first(&pair[0])))?.last()
    }

    /// How many rows come before the labels of the rows or of the columns start again.
    fn restart(&self, listed: &[Listed]) -> usize {
        let label = self.miscounted().filter(|_| self.labelled).map(|row| row.place.line);
        let is_heading = |row: &Listed| {
            self.may_be_headed
                && row.kind == Kind::Sequence
                && row.line as usize > self.rows[0].place.line
        };
        let starts = |row: &Listed| is_heading(row) || Some(row.line as usize) == label;
        listed.iter().position(starts).unwrap_or(listed.len())
    }

    /// Every way to place a grid's columns, the likeliest first.
    fn guesses(&self) -> Vec<Table> {
        let mut guesses = Vec::new();
        let labels: &[bool] = match (self.cornered, self.labelled) {
            (true, _) => &[true],
            // With one field more than rows, an empty last column is likelier than a trailing separator.
            (_, true)
                if self.sparse
                    && self.fields == self.rows.len() + 1
                    && self.miscounted().is_none() =>
            {
                &[true, false]
            }
            // A first column that counts on through several grids is an index.
            (_, true) if self.rows.len() > self.fields && self.miscounted().is_none() => {
                &[true, false]
            }
            (_, true) => &[false, true],
            _ => &[false],
        };
        let end = self.fields - self.border;
        for &labelled in labels {
            let first = self.indent + usize::from(labelled);
            let used = self.used - usize::from(labelled && self.mirrored && self.used > 0);
            let (tight, wide) = (used.saturating_sub(first), end.saturating_sub(self.border));
            let lefts = if labelled { first..=first } else { self.border..=first.min(16) };
            let mut add = |size: usize, spaced: Option<usize>| {
                let span = size + spaced.map_or(0, |width| size / width - 1);
                let left = lefts.clone().find(|left| (used..=end).contains(&(left + span)));
                let Some(left) = left else { return };
                let is_gap = |at: usize| {
                    self.rows.iter().all(|row| row.cells.get(left + at).is_none_or(Cell::is_empty))
                };
                if spaced.is_none_or(|width| (width..span).step_by(width + 1).all(is_gap)) {
                    let cutting = Cutting { size, headed: self.cornered, hollows: Hollows::Gaps };
                    let Self { fields, border, sparse, .. } = *self;
                    guesses.push(Table { cutting, left, labelled, spaced, fields, border, sparse });
                }
            };
            let is_within = |cell: &Cell| cell.token.number() <= Some(tight);
            let fills_tight = self.rows.iter().all(|row| row.cells.iter().all(is_within));
            if fills_tight && (self.may_be_headed || !self.sparse) && tight >= 4 {
                add(tight, None);
            }
            add(9, None);
            if self.sparse {
                add(9, Some(3));
                add(tight.div_ceil(2).max(4), Some(1));
                // A last column that is empty in several grids is a trailing separator.
                let is_trailing = self.rows.len() > 2 * self.fields
                    && self.rows.iter().all(|row| row.used() < end);
                if is_trailing && wide > 4 {
                    add(wide - 1, None);
                }
                (tight.max(4)..=wide.min(37)).rev().for_each(|size| add(size, None));
                for size in (4..tight.min(37)).filter(|size| size * 3 / 2 > tight) {
                    let widths = (2..=size / 2).filter(|&width| size.is_multiple_of(width));
                    widths.for_each(|width| add(size, Some(width)));
                }
            } else {
                add(tight.max(1), None);
                if !self.explicit && wide != tight {
                    add(wide, None);
                }
            }
        }
        guesses
    }
}

impl Table {
    /// The guess by which the most rows make whole grids. Rows of a stated size have no labels.
    pub fn of(listed: &[Listed], text: &str, stated: Option<usize>) -> Self {
        let mut survey = Survey::of(listed, text);
        survey.cornered &= stated != Some(survey.fields) || survey.sparse;
        let hollows: &[Hollows] = if listed.iter().all(|row| row.kind != Kind::Hollow) {
            &[Hollows::Rows]
        } else if survey.explicit {
            &[Hollows::Gaps]
        } else {
            &[Hollows::Around, Hollows::Rows, Hollows::Gaps]
        };
        let mut guesses = survey.guesses();
        // Where nothing fits, errors are best put in terms of a size that exists.
        let fallback = guesses.iter().find(|guess| Shape::for_size(guess.cutting.size).is_ok());
        let fallback = guesses.iter().find(|guess| guess.cutting.size == 9).or(fallback);
        let mut best = fallback.or(guesses.first()).copied().unwrap_or(Self {
            cutting: Cutting { size: survey.fields.max(1), headed: false, hollows: Hollows::Gaps },
            left: 0,
            labelled: false,
            spaced: None,
            fields: survey.fields,
            border: 0,
            sparse: survey.sparse,
        });
        best.cutting.hollows = hollows[0];
        // Eight rows of nine that hold a 9 are a 9×9 that lost a row, whatever their first column.
        let has_nine = |row: &Row| row.cells.iter().any(|cell| cell.token == Token::Number(9));
        if survey.rows.iter().any(has_nine) && !survey.cornered {
            guesses.retain(|guess| guess.cutting.size != 8 || !guess.labelled);
        }

        // Ten grids with labels have the rows of nine larger ones. Then the first grid tells.
        let first = &listed[..survey.restart(listed)];
        let mut fewest_lost = (listed.len() * 2 / 3 + 1, false);
        for mut guess in guesses {
            // Padding must not make a larger grid of a table with row numbers that has lost a row.
            let takes_labels =
                !guess.labelled && guess.cutting.size > 9 && survey.miscounted().is_none();
            let has_padding = hollows.len() > 1;
            for &hollows in if takes_labels && has_padding { &[Hollows::Gaps] } else { hollows } {
                // Likewise an empty last row is likelier than a header that is a row, with padding below.
                let header_first = survey.sparse && survey.oddly_headed && guess.cutting.size == 9;
                for headed in [header_first, !header_first] {
                    if if headed { !survey.may_be_headed } else { survey.cornered } {
                        continue;
                    }
                    guess.cutting = Cutting { size: guess.cutting.size, headed, hollows };
                    let misses_first = guess.rows_lost(first) != Some(0);
                    match guess.rows_lost(listed).map(|lost| (lost, misses_first)) {
                        Some((0, false)) => return guess,
                        Some(lost) if lost < fewest_lost => (best, fewest_lost) = (guess, lost),
                        _ => {}
                    }
                }
            }
        }
        best
    }

    /// The count of rows that are in no whole grid, unless there is no grid at all.
    fn rows_lost(&self, listed: &[Listed]) -> Option<usize> {
        let (mut lost, mut found) = (0, false);
        for piece in self.cutting.cut(listed) {
            let is_whole = piece.height == self.cutting.size;
            lost += if is_whole { 0 } else { piece.rows.len() };
            found |= is_whole;
        }
        found.then_some(lost)
    }

    /// Leaves each row with the cells of the grid alone.
    pub fn crop(&self, rows: &mut [Row], findings: &mut Findings) -> Result<(), Error> {
        let mut previous: Option<Cell> = None;
        // The last row may lack the separator that ends the others, and so end in an empty field.
        let last = rows.iter().any(Row::has_inner_empties).then(|| rows.len() - 1);
        for (index, row) in rows.iter_mut().enumerate() {
            if row.used() == 0 && !self.labelled {
                let empty = Cell::new(&row.text[..0], Stroke::None);
                row.cells.resize(row.cells.len().max(self.left + self.span()), empty);
            } else {
                self.check_width(row, Some(index) == last, findings)?;
            }
            if self.labelled {
                let label = row.cells[self.left - 1];
                let is_label = label.token.ordinal().is_some() || label.token == Token::Digits;
                if !previous.map_or(is_label, |previous| label.follows(previous)) {
                    let found = quote(label.text);
                    let cause = format!("found {found} where the next row's label should be.");
                    return Err(row.place.error("row-count", &cause));
                }
                previous = Some(label);
                findings.add(Quirk::RowLabels, row.place.line);
            }
            row.cells.truncate(self.left + self.span());
            row.cells.drain(..self.left);
            if let Some(width) = self.spaced {
                for at in (width..self.cutting.size).step_by(width) {
                    if !row.cells.remove(at).is_empty() {
                        return Err(row.count_error(self.cutting.size + 1, self.cutting.size));
                    }
                    row.cells[at].bar = Stroke::Heavy;
                }
            }
        }
        Ok(())
    }

    /// The count of fields from the first cell to the last.
    fn span(&self) -> usize {
        let size = self.cutting.size;
        size + self.spaced.map_or(0, |width| size / width - 1)
    }

    fn check_width(&self, row: &Row, is_last: bool, findings: &mut Findings) -> Result<(), Error> {
        let (size, end, count) = (self.cutting.size, self.left + self.span(), row.cells.len());
        let margin = self.left - usize::from(self.labelled);
        let mut used = row.used();
        if self.labelled && used == end + 1 && row.cells[end].token == row.cells[margin].token {
            used = end;
        }
        // Where rows end in a separator, a row that is one field short has lost a cell.
        let is_short = count < self.fields && used < end && !(is_last && self.border == 0);
        if count < end || is_short {
            let lost = self.fields.max(end) - count;
            let lost = if used == count { end - count } else { lost };
            return Err(row.count_error(size.saturating_sub(lost), size));
        }
        if used > end || row.indent() < margin {
            let extra = used.saturating_sub(end) + margin.saturating_sub(row.indent());
            return Err(row.count_error(size + extra, size));
        }
        if count > self.fields && self.sparse && self.fields > end && used < end {
            return Err(row.count_error(size + count - self.fields, size));
        }
        if margin > self.border || self.spaced.is_some() || count > end + 1 + self.border {
            findings.add(Quirk::Padding, row.place.line);
        } else if count > end && row.separator != Separator::Bars && row.used() <= end {
            findings.add(Quirk::Trailing, row.place.line);
        }
        Ok(())
    }
}
