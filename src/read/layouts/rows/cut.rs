//! Cuts a list of rows into grids of a given size.

use super::index::{Listed, paragraph_length};
use crate::read::cells::kind::Kind;

/// What a line of nothing but separators is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hollows {
    /// Padding before a grid, and an empty row within it.
    Around,
    Rows,
    Gaps,
}

#[derive(Clone, Copy)]
pub struct Cutting {
    pub size: usize,
    /// Whether each grid has the names of its columns above it.
    pub headed: bool,
    pub hollows: Hollows,
}

/// The rows of one grid, or as many as make one error.
pub struct Piece<'a> {
    pub heading: Option<&'a Listed>,
    pub footer: Option<&'a Listed>,
    /// With any lines that are gaps.
    pub rows: &'a [Listed],
    /// The count of rows, less those gaps.
    pub height: usize,
}

impl Piece<'_> {
    /// Those of its first row and its last.
    pub fn lines(&self) -> (usize, usize) {
        (self.rows[0].line as usize, self.rows[self.rows.len() - 1].line as usize)
    }
}

pub struct Pieces<'a> {
    cutting: Cutting,
    rows: &'a [Listed],
    /// How many more rows are known to split evenly into grids, with no gap between them.
    run: usize,
}

fn is_hollow(row: &Listed) -> bool {
    row.kind == Kind::Hollow
}

impl Cutting {
    pub fn cut(self, rows: &[Listed]) -> Pieces<'_> {
        Pieces { cutting: self, rows, run: 0 }
    }

    pub fn is_gap(self, row: &Listed) -> bool {
        self.hollows == Hollows::Gaps && is_hollow(row)
    }
}

impl<'a> Pieces<'a> {
    fn take(&mut self, count: usize) -> &'a [Listed] {
        let taken;
        (taken, self.rows) = self.rows.split_at(count);
        self.run = self.run.saturating_sub(count);
        taken
    }

    /// Whether a grid may end before this row.
    fn is_boundary(&self, at: usize) -> bool {
        let pads = self.cutting.hollows != Hollows::Rows;
        self.rows.get(at).is_none_or(|row| row.opens || (pads && is_hollow(row)))
    }

    /// Skips the padding before a grid, and says whether there was any.
    fn skip_padding(&mut self) -> bool {
        let Cutting { size, hollows, .. } = self.cutting;
        let before = self.rows.len();
        while hollows != Hollows::Rows && self.rows.first().is_some_and(is_hollow) {
            let near = &self.rows[..self.rows.len().min(size + 1)];
            if hollows == Hollows::Around && near[0].opens && paragraph_length(near) == size {
                break;
            }
            self.take(1);
        }
        self.rows.len() < before
    }

    /// The length and height of the next piece. A grid must end where a paragraph does, or a lost
    /// row would be made up from the next grid.
    fn measure(&mut self) -> (usize, usize) {
        let Cutting { size, headed, hollows } = self.cutting;
        if self.run >= size {
            return (size, size);
        }
        let (mut height, mut last_boundary) = (0, None);
        for (at, row) in self.rows.iter().enumerate() {
            height += usize::from(!self.cutting.is_gap(row));
            let ends = self.is_boundary(at + 1);
            let has_footer = || {
                let footer = self.rows.get(at + 1).filter(|row| row.kind == Kind::Sequence);
                headed && footer.is_some() && self.is_boundary(at + 2)
            };
            if height == size && (ends || has_footer()) {
                return (at + 1, height);
            }
            if let Some(short) = last_boundary.filter(|_| height >= size) {
                return short;
            }
            if ends && height > size {
                // One heading may stand above all the grids.
                let is_repeated = self.rows[..at].iter().any(|row| row.kind == Kind::Sequence);
                let period = size + usize::from(headed && is_repeated);
                if hollows != Hollows::Around && (height + period - size).is_multiple_of(period) {
                    self.run = height;
                    return (size, size);
                }
                return (at + 1, height);
            }
            let next_opens = self.rows.get(at + 1).is_none_or(|next| next.opens);
            if ends && (next_opens || hollows == Hollows::Gaps) {
                last_boundary = Some((at + 1, height));
            }
        }
        (self.rows.len(), height)
    }
}

impl<'a> Iterator for Pieces<'a> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        let Cutting { size, headed, hollows } = self.cutting;
        let was_padded = self.skip_padding();
        let is_heading = |row: &&Listed| headed && row.kind == Kind::Sequence;
        let heading = self.rows.first().filter(is_heading).filter(|_| self.rows.len() > 1);
        self.take(heading.iter().count());
        self.rows.first()?;
        let (length, mut height) = self.measure();
        let rows = self.take(length);
        // With padding on both sides, an empty row could be the grid's first or its last.
        if was_padded && heading.is_none() && hollows == Hollows::Around && height == size {
            height -= rows.iter().rev().take_while(|row| is_hollow(row)).count();
        }
        let footer =
            self.rows.first().filter(is_heading).filter(|row| !row.opens && self.is_boundary(1));
        self.take(footer.iter().count());
        Some(Piece { heading, footer, rows, height })
    }
}
