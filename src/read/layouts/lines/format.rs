//! Whether a file has one puzzle a line, and what its first puzzles say of all its lines.

use crate::Shape;
use crate::read::cells::flat::{self, LONG};
use crate::read::cells::kind::{Kind, rule};
use crate::read::cells::row::{Row, Separator, Stroke, commonest};
use crate::read::entry::Reading;
use crate::read::gaps::{Sort, Titles};
use crate::read::header::Header;
use crate::read::notes::Findings;
use crate::read::text::{
    Place, head, is_comment, is_digit, lines, mentions, offset, rounded, trim,
};

/// A 36×36 with its solution beside it takes about 8,000.
pub const MAX_LINE_BYTES: usize = 16_000;

/// How many puzzles decide the format.
const SAMPLE: usize = 100;

/// What the start of a file says of all its lines.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct LineFormat {
    pub(super) size: usize,
    /// Whether a smaller puzzle is one, and not what is left of a damaged line.
    pub(super) is_mixed: bool,
    /// With the boxes that a header names.
    pub(super) reading: Reading,
    pub(super) is_paired: bool,
    pub(crate) is_solution_first: bool,
    /// Whether a header says which of a line's two grids is the solution.
    pub(super) is_named: bool,
    pub(super) titles: Titles,
    /// The names of the columns, which joining files repeats.
    pub(super) names: Option<String>,
    /// The offset of the first puzzle's line.
    pub(crate) first: usize,
}

/// The rows of a line. A comment has none, but a puzzle whose first cell became `#` is no comment.
pub fn rows_of(line: &str, number: usize) -> Vec<Row<'_>> {
    if line.len() > MAX_LINE_BYTES {
        return Vec::new();
    }
    let rows = flat::rows(line, Place::start_of(number));
    let is_damaged = |row: &Row| {
        let is_whole = row.whole_size().is_some() && line.contains(is_digit);
        // `# 1 2 3…` may be a comment on a smaller puzzle or a row.
        is_whole
            && row.cells[0].text.starts_with(['#', '%'])
            && (row.separator != Separator::Spaces || row.cells.len() == 81)
    };
    if is_comment(line) && !rows.first().is_some_and(is_damaged) { Vec::new() } else { rows }
}

/// The numbers of 81 columns count as no puzzle does.
pub fn is_heading(row: &Row) -> bool {
    row.cells.len() > LONG && row.separator != Separator::Nothing && Kind::of(row) == Kind::Sequence
}

impl LineFormat {
    /// The format of a text that starts like this, if it has one puzzle a line.
    pub(crate) fn of(text: &str, reading: Reading) -> Option<Self> {
        let head = head(text);
        let (mut sorts, mut header, mut first) = (Vec::new(), Header::default(), None);
        // The size of each puzzle whose values fit it, and of each other one.
        let (mut sure, mut unsure, mut block) = (Vec::new(), Vec::new(), Block::default());
        let (mut pairs, mut turned, mut names) = (0, 0, None);
        for (number, line) in lines(head, 1) {
            if sure.len() == SAMPLE {
                break;
            }
            let mut rows = rows_of(line, number);
            rows.retain(|row| !is_heading(row) || trim(head).len() == trim(line).len());
            let fitting = rows.iter().filter_map(Row::fitting_size).max();
            let long = rows.iter().find(|row| row.cells.len() > LONG).map(Row::likely_size);
            let size = fitting.filter(|&size| size > 6 || long.is_none()).or(long);
            let size = size.or(rounded(line).filter(|_| !is_comment(line)).map(|_| 9));
            block.add(line, size.filter(|&size| size > 6 || rows.len() > 1).is_some())?;
            let Some(size) = size else {
                let sort = Sort::of(line);
                sorts.push(sort);
                header.note(line, sort, number, &mut Findings::default());
                if first.is_none() && sort != Sort::Empty {
                    names = Some(line)
                        .filter(|line| sort == Sort::Words && line.contains([',', ';', '\t']));
                }
                continue;
            };
            sorts.push(Sort::Puzzle);
            first.get_or_insert(offset(head, line));
            if fitting == Some(size) { &mut sure } else { &mut unsure }.push(size);
            if let [one, other] = &flat::without_ids(rows, size)[..] {
                pairs += 1;
                turned += isize::from(one.is_full()) - isize::from(other.is_full());
            }
        }
        let sizes = if sure.is_empty() { &unsure } else { &sure };
        let size = commonest(&mut sizes.iter().copied());
        // A line that has lost its end often has the length and the values of the next size down.
        let is_other = |&other: &usize| other != size && other + 1 != size;
        let others = || sure.iter().copied().filter(is_other);
        let stated =
            reading.size().or(header.size.filter(|_| sure.len() + block.high + 1 >= size * size));
        if size <= 6
            && others().all(|other| other <= 6)
            && block.is_one_grid(size * size, stated, reading)
        {
            return None;
        }
        let named = header
            .shape
            .map(|(shape, _)| shape)
            .filter(|shape| shape.size() == size && !reading.sets_box());
        Some(Self {
            first: first?,
            size,
            is_mixed: sure.iter().take(4).any(is_other)
                || others().any(|one| others().filter(|other| one == *other).count() > 1),
            reading: Reading {
                box_rows: reading.box_rows.or(named.map(Shape::box_rows)),
                ..reading
            },
            is_paired: pairs * 2 >= sure.len() + unsure.len(),
            is_solution_first: turned > 0,
            is_named: names.is_some_and(|names| mentions(names, "solution")),
            titles: Titles::of(&sorts, sure.len() == SAMPLE || head.len() < text.len()),
            names: names.map(|names| trim(names).into()),
        })
    }
}

/// Looks for lines that are the rows of a grid.
#[derive(Default)]
struct Block {
    /// The width of the latest rows, and how many have it.
    width: usize,
    height: usize,
    /// Lines of 16 or 36 cells: all, those of the first paragraph, and those too high for a small puzzle.
    count: usize,
    paragraph: Option<usize>,
    high: usize,
    is_framed: bool,
}

impl Block {
    /// Returns nothing once rows of one width make a grid, or lack only one row.
    fn add(&mut self, line: &str, is_puzzle: bool) -> Option<()> {
        if is_puzzle {
            self.height = 0;
            return Some(());
        }
        let row = Row::split(line, Place::start_of(1));
        let (width, kind) = (row.cells.len(), Kind::of(&row));
        if is_comment(line)
            || matches!(kind, Kind::Text | Kind::Rule)
            || (kind == Kind::Dashes && width != self.width)
        {
            self.is_framed |= self.count > 0 && rule(line) != Stroke::None;
            self.paragraph = self.paragraph.or(Some(self.count).filter(|&count| count > 0));
        } else if let Some(small) = row.whole_size().filter(|_| width <= Shape::MAX_SIZE) {
            self.count += 1;
            self.high += usize::from(
                row.count_above(small) > 0 || row.cells.iter().any(|cell| cell.bar != Stroke::None),
            );
        } else {
            self.height = if width == self.width { self.height + 1 } else { 1 };
            self.width = width;
        }
        (self.height < 4 || self.height + 2 < self.width).then_some(())
    }

    /// Whether lines of 16 or 36 cells are the rows of large grids, and not a small puzzle each.
    fn is_one_grid(&self, large: usize, stated: Option<usize>, reading: Reading) -> bool {
        let is_square = self.count.abs_diff(large) <= 1 || self.paragraph == Some(large);
        let shows_it =
            self.high * 8 > self.count || (is_square && (self.high > 0 || self.is_framed));
        stated == Some(large) || (reading.size().is_none() && shows_it)
    }
}
