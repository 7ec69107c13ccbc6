//! `bulk::check` for sixteen 9×9s at once, each written as 81 digits and dots.
//!
//! The simple check walks each region with a mask of the values seen. This does the same, but a
//! vector holds one cell of sixteen puzzles, so every step serves all of them. A byte has a bit for
//! each of 1 to 8; nines are counted beside it.

use wide::u8x16;

pub const LANES: usize = 16;

/// The result for one line.
#[derive(Clone, Copy, Default)]
pub struct LineCheck {
    /// As `bulk::Failing`.
    pub failing: u32,
    pub has_gaps: bool,
    /// False if it has another character. The rest then means nothing.
    pub is_digits: bool,
}

/// The characters `.`, `/` and `0` to `9` are consecutive. Each is looked up by its distance from `.`.
const DOT: u8 = b'.';
const BIT_OF: u8x16 = u8x16::from_array([0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0]);

/// The cells of each region, in the order of `Shape::regions`.
static REGIONS: [[u8; 9]; 27] = {
    let mut regions = [[0; 9]; 27];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        regions[column][row] = cell as u8;
        regions[9 + row][column] = cell as u8;
        regions[18 + row / 3 * 3 + column / 3][row % 3 * 3 + column % 3] = cell as u8;
        cell += 1;
    }
    regions
};

pub fn check_lines(lines: &[&[u8; 81]; LANES]) -> [LineCheck; LANES] {
    let zero = u8x16::splat(0);
    let (mut bits, mut nines) = ([zero; 81], [zero; 81]);
    let (mut lowest, mut highest, mut slashes) = (u8x16::splat(u8::MAX), zero, zero);
    let mut take = |cell: usize, characters: u8x16| {
        let distance = characters - u8x16::splat(DOT);
        bits[cell] = BIT_OF.shuffle(distance);
        nines[cell] = distance.simd_eq(u8x16::splat(b'9' - DOT));
        slashes |= distance.simd_eq(u8x16::splat(b'/' - DOT));
        (lowest, highest) = (lowest.min(distance), highest.max(distance));
    };
    for first in (0..80).step_by(LANES) {
        let load = |line: usize| {
            u8x16::from_array(*lines[line][first..].first_chunk().expect("16 follow"))
        };
        for (offset, characters) in transposed(std::array::from_fn(load)).into_iter().enumerate() {
            take(first + offset, characters);
        }
    }
    take(80, u8x16::from_array(std::array::from_fn(|line| lines[line][80])));

    // Eight regions to a byte.
    let mut failing = [zero; 4];
    for (position, region) in REGIONS.iter().enumerate() {
        let (mut seen, mut repeated, mut nine_count) = (zero, zero, zero);
        for &cell in region {
            repeated |= seen & bits[usize::from(cell)];
            seen |= bits[usize::from(cell)];
            // A true comparison is -1.
            nine_count -= nines[usize::from(cell)];
        }
        let passes = (repeated | nine_count & u8x16::splat(!1)).simd_eq(zero);
        failing[position / 8] |= !passes & u8x16::splat(1 << (position % 8));
    }

    std::array::from_fn(|line| LineCheck {
        failing: u32::from_le_bytes(std::array::from_fn(|byte| failing[byte].as_array()[line])),
        has_gaps: lowest.as_array()[line] <= b'0' - DOT,
        is_digits: highest.as_array()[line] <= b'9' - DOT && slashes.as_array()[line] == 0,
    })
}

/// Interleaving the two halves rotates the bits of each byte's index. Four times swaps row and column.
#[inline(always)]
fn transposed(rows: [u8x16; LANES]) -> [u8x16; LANES] {
    #[inline(always)]
    fn interleave(rows: [u8x16; LANES]) -> [u8x16; LANES] {
        let mut mixed = rows;
        for row in 0..LANES / 2 {
            mixed[2 * row] = rows[row].interleave_low(rows[row + LANES / 2]);
            mixed[2 * row + 1] = rows[row].interleave_high(rows[row + LANES / 2]);
        }
        mixed
    }
    interleave(interleave(interleave(interleave(rows))))
}
