//! Aligned exclusion: two or three cells cannot between them take all the candidates of a cell that
//! sees them all.

use crate::hints::deduction::{Deduction, Explanation, Focus, Kind};
use crate::hints::position::Position;
use crate::hints::sets::{ALL_NINE, Cells, Mark, Marks, bits};
use crate::hints::words;

const MEANING: &str = "List the ways to fill a few cells, and drop each way that would leave a cell that sees them all with no candidate. A digit that is in none of the rest can go.";

static KINDS: [Kind; 2] = [
    Kind { name: "Aligned pair exclusion", meaning: MEANING },
    Kind { name: "Aligned triple exclusion", meaning: MEANING },
];

pub fn find<const SIZE: usize>(position: &Position) -> Option<Deduction> {
    let small = (2..=SIZE as u32).fold(Cells::NONE, |all, count| all | position.cells_with(count));
    search(position, &mut [0; SIZE], 0, position.empty, small)
}

/// Chooses the cells from `at` on. With fewer than two witnesses it would be a simpler technique.
fn search<const SIZE: usize>(
    position: &Position,
    cells: &mut [usize; SIZE],
    at: usize,
    mut among: Cells,
    witnesses: Cells,
) -> Option<Deduction> {
    if at == SIZE {
        return deduction(position, *cells, witnesses);
    }
    among.iter().find_map(|cell| {
        (cells[at], among) = (cell, among - Cells::one(cell));
        let witnesses = witnesses & Cells::peers(cell);
        (witnesses.len() >= 2).then(|| search(position, cells, at + 1, among, witnesses))?
    })
}

fn deduction<const SIZE: usize>(
    position: &Position,
    cells: [usize; SIZE],
    witnesses: Cells,
) -> Option<Deduction> {
    let all = cells.iter().fold(0, |all, &cell| all | position.digits[cell]);
    let witnesses: Cells =
        witnesses.iter().filter(|&cell| position.digits[cell] & !all == 0).collect();
    if witnesses.len() < 2 {
        return None;
    }
    let mut ways = Ways { position, cells, witnesses, taken: [0; SIZE], possible: [0; SIZE] };
    ways.fill(0, 0);
    let lost = cells.into_iter().zip(ways.possible).flat_map(|(cell, possible)| {
        bits(position.digits[cell] & !possible).map(move |digit| Mark::new(cell, digit))
    });
    let victims: Marks = lost.collect();
    Deduction::removing(&KINDS[SIZE - 2], [62, 75][SIZE - 2], victims, move |position| {
        let filled = Cells::from_iter(cells);
        let reason = format!(
            "Each way to fill {} with {} repeats a digit or leaves {} with no candidate",
            words::cells(filled, "and"),
            position.say_marks(&victims, "in", "or"),
            words::cells(witnesses, "or")
        );
        Explanation::new(
            Focus::Cell(cells[0]),
            position.marks(ALL_NINE, filled | witnesses),
            reason,
        )
    })
}

struct Ways<'a, const SIZE: usize> {
    position: &'a Position,
    cells: [usize; SIZE],
    witnesses: Cells,
    /// The digit of each cell in the way that is being tried, as a set.
    taken: [u16; SIZE],
    /// The digits of each cell in the ways that work.
    possible: [u16; SIZE],
}

impl<const SIZE: usize> Ways<'_, SIZE> {
    fn fill(&mut self, at: usize, used: u16) {
        let digits = &self.position.digits;
        let Some(&cell) = self.cells.get(at) else {
            if self.witnesses.iter().all(|witness| digits[witness] & !used != 0) {
                self.possible = std::array::from_fn(|at| self.possible[at] | self.taken[at]);
            }
            return;
        };
        let seen = (0..at).filter(|&before| Cells::peers(cell).has(self.cells[before]));
        for digit in bits(seen.fold(digits[cell], |free, before| free & !self.taken[before])) {
            self.taken[at] = 1 << digit;
            self.fill(at + 1, used | 1 << digit);
        }
    }
}
