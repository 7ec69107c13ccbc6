//! What follows from houses and sums together, and would take a search long to find.
//!
//! Take some whole houses as an area, and cover it as well as can be with other pieces. What is left
//! is the few cells that stick in and the few that stick out. If the pieces are houses too, both
//! hold the same values: the law of leftovers. If they are cages, the difference of the two is
//! known: the innies and outies.

use super::cells::Cells;
use super::layout::Layout;
use super::narrower::{Narrower, Way};

/// Of each kind, those with the fewest cells are kept.
const MAX_OF_A_KIND: usize = 192;
/// Beyond these, houses take no part.
const MAX_HOUSES: usize = 96;

/// Cells and what they add up to.
type Piece = (Cells, i32);

/// The values of `within`, less those of `without`, come to `total`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Leftover {
    /// How many cells they are. The order of the fields is that of their worth.
    count: usize,
    within: Cells,
    without: Cells,
    total: i32,
}

pub fn narrowers(given: &[Narrower], layout: &Layout) -> Vec<Narrower> {
    let (size, houses) = (layout.size, &layout.houses[..layout.houses.len().min(MAX_HOUSES)]);
    let areas = areas(houses, size);
    let piece = |narrower: &Narrower| Some((Cells::of(&narrower.cells), narrower.total()?));
    let cages = Vec::from_iter(given.iter().filter_map(piece));
    let sum = |Leftover { within, without, total, .. }: Leftover| {
        let terms =
            within.iter().map(|cell| (cell, 1)).chain(without.iter().map(|cell| (cell, -1)));
        Narrower::sum(terms.collect(), total, layout)
    };
    // A sum near the middle of its range rules nothing out until its last cells.
    let is_telling = |narrower: &Narrower| match &narrower.way {
        Way::Sum(sum) => sum.slack(size) <= (size * size / 4) as i32,
        _ => true,
    };
    let mut sums = leftovers(&areas, &cages, size, size + size / 3);
    sums.retain(|it| !(it.without.is_empty() && cages.contains(&(it.within, it.total))));
    let sums = sums.into_iter().map(sum).filter(is_telling).take(MAX_OF_A_KIND);

    // Two houses that overlap are the smallest case: it gives locked candidates.
    let others =
        Vec::from_iter(houses[2 * size..].iter().map(|&house| (house, total(house, size))));
    let mut same = leftovers(&areas, &others, size, 2 * size);
    for (at, &house) in houses.iter().enumerate().skip(2 * size) {
        let overlapping = houses[..at].iter().filter(|&&other| (house & other).len() > 1);
        same.extend(overlapping.map(|&other| Leftover::new(house, other, 0)));
    }
    same.retain(|it| it.within.len() == it.without.len());
    let same = best_first(same).into_iter().map(|it| Narrower::same(it.within, it.without));
    same.take(MAX_OF_A_KIND).chain(sums).collect()
}

impl Leftover {
    /// Of two sets of cells whose sums differ by `total`. It is the same either way round.
    fn new(one: Cells, other: Cells, total: i32) -> Self {
        let (within, without) = (one - other, other - one);
        let count = (within | without).len();
        if within < without {
            Self { count, within: without, without: within, total: -total }
        } else {
            Self { count, within, without, total }
        }
    }
}

fn total(area: Cells, size: usize) -> i32 {
    (area.len() * (size + 1) / 2) as i32
}

/// Each house, each run of columns or rows, and each two boxes or regions.
fn areas(houses: &[Cells], size: usize) -> Vec<Cells> {
    let (mut areas, (lines, others)) = (houses.to_vec(), houses.split_at(2 * size));
    for lines in lines.chunks(size) {
        for (first, mut run) in lines.iter().copied().enumerate() {
            for &line in &lines[first + 1..] {
                run = run | line;
                areas.push(run);
            }
        }
    }
    for (at, &house) in others.iter().enumerate().take(size) {
        let apart = others[..at].iter().filter(|&&other| (house & other).is_empty());
        areas.extend(apart.map(|&other| house | other));
    }
    areas
}

/// Covers each area three ways: with the pieces that are all in it, mostly in it, and at all in it.
fn leftovers(areas: &[Cells], pieces: &[Piece], size: usize, max_cells: usize) -> Vec<Leftover> {
    let (mut found, mut touching) = (Vec::new(), Vec::new());
    for &area in areas {
        touching.clear();
        for &(cells, sum) in pieces.iter().filter(|piece| !(piece.0 & area).is_empty()) {
            let (within, without) = ((cells & area).len(), (cells - area).len());
            touching.push((usize::from(without > 0) + usize::from(without >= within), cells, sum));
        }
        let (mut covered, mut rest) = (Cells::NONE, total(area, size));
        for way in 0..3 {
            for &(_, cells, sum) in touching.iter().filter(|piece| piece.0 == way) {
                if (cells & covered).is_empty() {
                    (covered, rest) = (covered | cells, rest - sum);
                }
            }
            let leftover = Leftover::new(area, covered, rest);
            if !covered.is_empty() && leftover.count <= max_cells {
                found.push(leftover);
            }
        }
    }
    best_first(found)
}

fn best_first(mut leftovers: Vec<Leftover>) -> Vec<Leftover> {
    // With no cell, one says nothing, or that there is no solution.
    leftovers.retain(|it| it.count > 0 || it.total != 0);
    leftovers.sort_unstable();
    leftovers.dedup();
    leftovers
}
