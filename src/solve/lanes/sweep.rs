//! `FastBoard`'s sweep on every lane: naked singles, both filters of `bands`, and hidden singles.

use super::{ALL, Bands, Boards, Digits, LANES, Lanes, mask_if, union, without_lowest};

/// What the last sweep found, and what its steps hand to each other.
#[derive(Default)]
#[repr(align(32))]
pub struct Sweeper {
    pub totals: Totals,
    /// Each cell's digits but the lowest.
    pub(super) further: Bands,
    band: BandNotes,
    /// By band and column: the digits that it has, and then those that it may keep.
    columns: [[Lanes; 9]; 3],
}

#[derive(Default)]
pub struct Totals {
    /// Not zero if the board has no solution.
    pub faults: Lanes,
    /// How many cells have several digits left.
    pub open: Lanes,
}

#[derive(Default)]
struct BandNotes {
    /// Each cell's digit, if it has only one.
    singles: [Lanes; 27],
    /// The singles of each row.
    placed: [Lanes; 3],
    /// The digits that each row has in each box, once its singles have cleared it.
    matrix: [[Lanes; 3]; 3],
}

impl Sweeper {
    #[inline(always)]
    pub fn sweep(&mut self, Boards { bands, .. }: &mut Boards) {
        self.totals = Totals { faults: [0; LANES], open: [81; LANES] };
        for (band, columns) in bands.iter_mut().zip(&mut self.columns) {
            find_singles(band, &mut self.band);
            filter_band(band, &self.band, columns, &mut self.totals.faults);
        }
        filter_stacks(&mut self.columns, &mut self.totals.faults);
        for ((band, further), allowed) in bands.iter_mut().zip(&mut self.further).zip(&self.columns)
        {
            for (row, further) in band.as_chunks_mut().0.iter_mut().zip(further.as_chunks_mut().0) {
                place_hidden_singles(row, allowed, further, &mut self.totals);
            }
        }
    }
}

#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
#[expect(clippy::needless_range_loop, reason = "`lane` is the second index")]
fn find_singles(band: &[Lanes; 27], notes: &mut BandNotes) {
    for lane in 0..LANES {
        three!(|row| {
            let mut digits = [0; 3];
            let singles = three!(|stack| union(three!(|at| {
                let cell = 9 * row + 3 * stack + at;
                let single = band[cell][lane] & mask_if(without_lowest(band[cell][lane]) == 0);
                notes.singles[cell][lane] = single;
                digits[stack] |= band[cell][lane];
                single
            })));
            let placed = union(singles);
            notes.placed[row][lane] = placed;
            three!(|stack| {
                notes.matrix[row][stack][lane] = digits[stack] & !placed | singles[stack];
            });
        });
    }
}

/// Takes the digits of three lines in three boxes. Gives, for each entry, the digits that the other
/// two lines can take in the other two boxes. Adds to `faults` any that has no permutation at all.
#[inline(always)]
fn room_in(matrix: [[Digits; 3]; 3], faults: &mut Digits) -> [[Digits; 3]; 3] {
    let room = three!(|line| three!(|at| {
        let (next, last) = (matrix[(line + 1) % 3], matrix[(line + 2) % 3]);
        next[(at + 1) % 3] & last[(at + 2) % 3] | next[(at + 2) % 3] & last[(at + 1) % 3]
    }));
    *faults |= ALL ^ union(three!(|at| room[0][at] & matrix[0][at]));
    room
}

#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn filter_band(
    band: &mut [Lanes; 27],
    notes: &BandNotes,
    columns: &mut [Lanes; 9],
    faults: &mut Lanes,
) {
    for lane in 0..LANES {
        let matrix = three!(|row| three!(|stack| notes.matrix[row][stack][lane]));
        let room = room_in(matrix, &mut faults[lane]);
        nine!(|column| {
            columns[column][lane] = union(three!(|row| {
                let allowed = room[row][column / 3] & !notes.placed[row][lane];
                let cell = 9 * row + column;
                let digits = band[cell][lane] & allowed | notes.singles[cell][lane];
                band[cell][lane] = digits;
                digits
            }));
        });
    }
}

#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn filter_stacks(columns: &mut [[Lanes; 9]; 3], faults: &mut Lanes) {
    for lane in 0..LANES {
        three!(|stack| {
            let matrix = three!(|band| three!(|at| columns[band][3 * stack + at][lane]));
            let room = room_in(matrix, &mut faults[lane]);
            three!(|band| three!(|at| columns[band][3 * stack + at][lane] = room[band][at]));
        });
    }
}

#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn place_hidden_singles(
    row: &mut [Lanes; 9],
    allowed: &[Lanes; 9],
    further: &mut [Lanes; 9],
    totals: &mut Totals,
) {
    for lane in 0..LANES {
        let (mut once, mut twice) = (0, 0);
        let cells = nine!(|column| {
            let digits = row[column][lane] & allowed[column][lane];
            twice |= once & digits;
            once |= digits;
            digits
        });
        let (mut least, mut undecided, mut open) = (i16::MAX, 0, totals.open[lane]);
        nine!(|column| {
            let digits = part_or_whole(cells[column] & !twice, cells[column]);
            let rest = without_lowest(digits);
            (row[column][lane], further[column][lane]) = (digits, rest);
            least = least.min(digits.cast_signed());
            undecided |= rest;
            open = open.wrapping_add(mask_if(rest == 0));
        });
        totals.open[lane] = open;
        // A digit with no cell, a cell with two hidden singles, or a cell with no digit.
        totals.faults[lane] |= (once ^ ALL) | undecided & !twice | mask_if(least == 0);
    }
}

/// The part, unless it is empty. Less one, it is then the largest number: quicker than a choice.
#[inline(always)]
fn part_or_whole(part: Digits, whole: Digits) -> Digits {
    part.wrapping_sub(1).min(whole.wrapping_sub(1)).wrapping_add(1)
}
