//! A weighted sum, whose cells may repeat a value unless they see each other.

use super::board::{Alive, Board, is_single, require, singles};
use super::cells::{Cell, Cells};
use super::layout::Layout;
use crate::rules::values::{Values, highest, lowest, sum_of};

/// With more open cells than this, nearly every sum between the bounds can be reached.
const MAX_EXACT: usize = 4;

pub struct Sum {
    pub groups: Vec<Group>,
    pub total: i32,
}

/// Cells that all see each other, and have one weight, which is not 0.
pub struct Group {
    pub weight: i32,
    pub cells: Vec<Cell>,
}

impl Sum {
    /// Each term is a cell and its weight. No cell comes twice.
    pub fn new(mut terms: Vec<(Cell, i32)>, total: i32, layout: &Layout) -> Self {
        let (mut groups, peers) = (Vec::new(), &layout.peers);
        while !terms.is_empty() {
            // It takes what it can of some cells, and then of the others.
            let group_in = |(first, weight): (Cell, i32), favoured: Cells| {
                let (mut cells, mut seeing) = (vec![first], peers[usize::from(first)]);
                for is_favoured in [true, false] {
                    for &(cell, _) in terms.iter().filter(|term| term.1 == weight) {
                        if seeing.has(cell) && favoured.has(cell) == is_favoured {
                            cells.push(cell);
                            seeing = seeing & peers[usize::from(cell)];
                        }
                    }
                }
                Group { weight, cells }
            };
            // The larger the groups, the tighter the bounds.
            let weight = terms[0].1;
            let mut alike = Cells::NONE;
            terms.iter().filter(|term| term.1 == weight).for_each(|term| alike.insert(term.0));
            let in_houses = layout.houses.iter().map(|&house| house & alike);
            let most = in_houses.max_by_key(Cells::len).unwrap_or(alike);
            let first = most.iter().next().expect("each cell is in a house");
            let group = group_in((first, weight), most);
            terms.retain(|(cell, _)| !group.cells.contains(cell));
            groups.push(group);
        }
        Self { groups, total }
    }

    /// In an empty grid, how far its total lies from the nearest that its cells could just reach.
    pub fn slack(&self, size: usize) -> i32 {
        let (mut above, mut below) = (self.total, -self.total);
        for Group { weight, cells } in &self.groups {
            let (count, size) = (cells.len() as i32, size as i32);
            let least = count * (count + 1) / 2;
            let [low, high] = [least, count * (size + 1) - least].map(|sum| weight * sum);
            (above, below) = (above - low.min(high), below + low.max(high));
        }
        above.min(below)
    }

    pub fn narrow(&self, board: &mut Board) -> Alive {
        // How far the total lies above the least that the cells can give, and below the most.
        let (mut above, mut below) = (self.total, -self.total);
        let (mut open, mut count, mut rest) = ([(0, 0); MAX_EXACT + 1], 0, self.total);
        let mut any = 0;
        for group in &self.groups {
            let extremes = group.extremes(board)?;
            any |= extremes[0] | extremes[1];
            let [low, high] = extremes.map(|values| group.weight * sum_of(values));
            above -= low.min(high);
            below += low.max(high);
            for &cell in &group.cells {
                let is_placed = is_single(board[cell]);
                rest -= if is_placed { group.weight * lowest(board[cell]) as i32 } else { 0 };
                open[count.min(MAX_EXACT)] = (cell, group.weight);
                count += usize::from(!is_placed);
            }
        }
        require(above >= 0 && below >= 0)?;
        let widest = highest(any) as i32 - lowest(any) as i32;
        for group in &self.groups {
            let (up, down) = if group.weight > 0 { (above, below) } else { (below, above) };
            if up.min(down) < widest * group.weight.abs() {
                group.narrow(up / group.weight.abs(), down / group.weight.abs(), board)?;
            }
        }
        if count <= MAX_EXACT { narrow_exactly(&open[..count], rest, board) } else { Some(()) }
    }
}

impl Group {
    /// The lowest and the highest values that its cells can hold with no repeat, or a bound on them.
    #[inline]
    fn extremes(&self, board: &Board) -> Option<[Values; 2]> {
        let (mut low, mut high): (Values, Values) = (0, 0);
        for &cell in &self.cells {
            let values = board[cell];
            let from_lowest = (values | values.wrapping_neg()) & !low;
            let from_highest = (Values::MAX >> values.leading_zeros()) & !high;
            require(from_lowest != 0 && from_highest != 0)?;
            low |= from_lowest & from_lowest.wrapping_neg();
            high |= 1 << from_highest.ilog2();
        }
        Some([low, high])
    }

    /// Its values may add up to `up` more than its lowest, and to `down` less than its highest.
    #[inline]
    fn narrow(&self, up: i32, down: i32, board: &mut Board) -> Alive {
        let [low, high] = self.extremes(board)?;
        let raised = (0..up.min(15)).fold(low, |values, _| values | values << 1);
        let lowered = (0..down.min(15)).fold(high, |values, _| values | values >> 1);
        self.cells.iter().try_for_each(|&cell| board.keep(cell, raised & lowered))
    }
}

/// Leaves a few cells the values with which they can reach the total, repeats or not.
fn narrow_exactly(terms: &[(Cell, i32)], total: i32, board: &mut Board) -> Alive {
    // A term counts by how far it is above its least, so a set of sums fits a word.
    let mut least = [0; MAX_EXACT];
    for (least, &(cell, weight)) in least.iter_mut().zip(terms) {
        *least =
            weight * if weight > 0 { lowest(board[cell]) } else { highest(board[cell]) } as i32;
    }
    let excess = total - least.iter().sum::<i32>();
    require(excess >= 0)?;
    if excess >= 64 {
        return Some(());
    }
    let step = |at: usize, value: Values| (terms[at].1 * lowest(value) as i32 - least[at]) as u32;
    let mut reached = [1u64; MAX_EXACT];
    for at in 1..terms.len() {
        let shifted = |value| reached[at - 1].unbounded_shl(step(at - 1, value));
        reached[at] = singles(board[terms[at - 1].0]).map(shifted).fold(0, |all, sums| all | sums);
    }
    let mut wanted = 1u64 << excess;
    for (at, &(cell, _)) in terms.iter().enumerate().rev() {
        let (mut kept, mut before) = (0, 0);
        for value in singles(board[cell]) {
            let sums = wanted.unbounded_shr(step(at, value)) & reached[at];
            kept |= if sums != 0 { value } else { 0 };
            before |= sums;
        }
        board.keep(cell, kept)?;
        wanted = before;
    }
    Some(())
}
