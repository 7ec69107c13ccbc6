//! `FastBoard`'s choice of a cell to guess, on every lane.
//!
//! A cell's rank is its score, with its index in the low bits, so that the greatest rank names the
//! cell. A score is a sum of weights over the cell's row, box and column. Each is one less than in
//! `FastBoard`, which leaves the order as it is: 1 for two digits, 0 for more, and -1 for one.

use super::{LANES, Lanes, Sweeper, lanes_where, mask_if, without_lowest};

const INDEX_BITS: u32 = 7;
/// Added to the rank of a cell that may be chosen. It is more than twice what scores can reach.
const ELIGIBLE: i16 = 64 << INDEX_BITS;

type Numbers = [i16; LANES];

#[derive(Default)]
#[repr(align(32))]
pub struct Guesser([Weighed; 3]);

/// One band.
#[derive(Default)]
struct Weighed {
    /// A mask for each cell: whether it may be chosen.
    eligible: [Lanes; 27],
    /// The weights of each row within each box.
    across: [[Numbers; 3]; 3],
    /// The weights of each column within the band.
    down: [Numbers; 9],
}

impl Guesser {
    /// A cell for each lane whose bit is set in `wanted`. Those boards must be open.
    #[inline(always)]
    pub fn cells(&mut self, swept: &Sweeper, wanted: u32) -> Lanes {
        let mut ranks = self.best_ranks::<2>(swept);
        let is_lacking = |rank: i16| rank < ELIGIBLE / 2;
        // Few boards have no cell with two digits.
        if wanted & lanes_where(|lane| is_lacking(ranks[lane])) != 0 {
            for wider in [self.best_ranks::<3>(swept), self.best_ranks::<9>(swept)] {
                for (rank, wider) in ranks.iter_mut().zip(wider) {
                    *rank = if is_lacking(*rank) { wider } else { *rank };
                }
            }
        }
        ranks.map(|rank| rank.cast_unsigned() % (1 << INDEX_BITS))
    }

    /// The best rank among the open cells with at most so many digits: 2, 3 or 9.
    #[inline(always)]
    fn best_ranks<const MOST: usize>(&mut self, swept: &Sweeper) -> Numbers {
        for (further, weighed) in swept.further.iter().zip(&mut self.0) {
            weigh::<MOST>(further, weighed);
        }
        rank(&self.0)
    }
}

#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
#[expect(clippy::needless_range_loop, reason = "`lane` is the second index")]
fn weigh<const MOST: usize>(further: &[Lanes; 27], weighed: &mut Weighed) {
    for lane in 0..LANES {
        three!(|stack| {
            let mut down = [0; 3];
            three!(|row| {
                let [a, b, c] = three!(|at| {
                    let cell = 9 * row + 3 * stack + at;
                    let rest = further[cell][lane];
                    let (is_single, is_pair) = (mask_if(rest == 0), mask_if(has_one_bit(rest)));
                    weighed.eligible[cell][lane] = match MOST {
                        2 => is_pair,
                        3 => mask_if(has_one_bit(without_lowest(rest))),
                        _ => !is_single,
                    };
                    let weight = is_single.cast_signed() - is_pair.cast_signed();
                    down[at] += weight;
                    weight
                });
                weighed.across[row][stack][lane] = a + b + c;
            });
            three!(|at| weighed.down[3 * stack + at][lane] = down[at]);
        });
    }
}

/// `is_power_of_two`, without the count of bits that most vectors lack.
#[inline(always)]
fn has_one_bit(digits: u16) -> bool {
    let less_one = digits.cast_signed() - 1;
    (digits.cast_signed() ^ less_one) > less_one
}

#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn rank(bands: &[Weighed; 3]) -> Numbers {
    let mut best = [0; LANES];
    for (lane, best) in best.iter_mut().enumerate() {
        three!(|stack| {
            // For each row of each box, a rank that lacks only the column's part.
            let partial = three!(|band| {
                let across =
                    |row: usize, on: usize| bands[band].across[row][(stack + on) % 3][lane];
                let in_box = across(0, 0) + across(1, 0) + across(2, 0);
                three!(|row| {
                    let score = in_box + across(row, 1) + across(row, 2);
                    (score << INDEX_BITS) + (ELIGIBLE + (27 * band + 9 * row) as i16)
                })
            });
            three!(|at| {
                let column = 3 * stack + at;
                let down = |band: usize| bands[band % 3].down[column][lane];
                let ranks = three!(|band| {
                    let eligible = |row: usize| bands[band].eligible[9 * row + column][lane];
                    let top =
                        greatest(three!(|row| partial[band][row] & eligible(row).cast_signed()));
                    top + ((down(band + 1) + down(band + 2)) << INDEX_BITS)
                });
                *best = (greatest(ranks) + column as i16).max(*best);
            });
        });
    }
    best
}

#[inline(always)]
fn greatest([a, b, c]: [i16; 3]) -> i16 {
    a.max(b).max(c)
}
