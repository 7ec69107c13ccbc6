//! Which narrowers have yet to see a change, and which are worth asking.

use super::board::Board;
use super::cells::{Cell, Cells};
use super::narrower::{Narrower, Way};

/// A spare narrower pays one credit for a call, and earns these by narrowing and by ending a board.
const NARROWING_CREDIT: i32 = 2;
const DEAD_END_CREDIT: i32 = 100;
/// It sleeps when it owes this much, and saves no more than that.
const MAX_CREDIT: i32 = 100;
/// All are woken after this many boards.
const WAKING: u64 = 512;

/// Narrowers, with an index by cell.
pub struct Roster {
    pub narrowers: Vec<Narrower>,
    /// Whether they only follow from others, so that the search is right without them.
    is_spare: bool,
    /// For each cell, `words` words with a bit for each narrower that it is in.
    watchers: Vec<u64>,
    words: usize,
}

impl Roster {
    pub fn new(narrowers: Vec<Narrower>, is_spare: bool, area: usize) -> Self {
        let words = narrowers.len().div_ceil(64);
        let mut watchers = vec![0; area * words];
        for (index, narrower) in narrowers.iter().enumerate() {
            for &cell in &narrower.cells {
                watchers[usize::from(cell) * words + index / 64] |= 1 << (index % 64);
            }
        }
        Self { narrowers, is_spare, watchers, words }
    }
}

/// One search's use of a roster.
pub struct Agenda<'a> {
    roster: &'a Roster,
    /// These two have a bit for each narrower.
    pending: Vec<u64>,
    awake: Vec<u64>,
    records: Vec<Record>,
    /// How often the search has gone back to an earlier board.
    boards: u64,
}

#[derive(Clone, Default)]
struct Record {
    /// The `fingerprint` of the cells as it left them.
    left: u64,
    credit: i32,
}

impl<'a> Agenda<'a> {
    /// All are pending.
    pub fn new(roster: &'a Roster) -> Self {
        let count = roster.narrowers.len();
        let all = |word: usize| !u64::MAX.unbounded_shl((count - 64 * word) as u32);
        let (pending, awake) = ((0..roster.words).map(all).collect(), vec![!0; roster.words]);
        Self { roster, pending, awake, records: vec![Record::default(); count], boards: 1 }
    }

    /// For a board from which nothing more followed.
    pub fn clear(&mut self) {
        self.pending.fill(0);
        self.boards += 1;
        if self.boards.is_multiple_of(WAKING) {
            self.awake.fill(!0);
            self.records.iter_mut().for_each(|it| it.credit = it.credit.max(-MAX_CREDIT / 2));
        }
    }

    #[inline]
    pub fn notify(&mut self, changed: Cells, work: &mut u64) {
        let Roster { watchers, words, .. } = self.roster;
        for (word, pending) in self.pending.iter_mut().enumerate() {
            let of = |cell: Cell| watchers[usize::from(cell) * words + word];
            *pending |= changed.iter().fold(0, |all, cell| all | of(cell)) & self.awake[word];
        }
        *work += 20 * *words as u64;
    }

    pub fn has_pending(&self) -> bool {
        self.pending.iter().any(|&word| word != 0)
    }

    /// Calls each that is pending, until the work reaches its limit. It fails with the cells of
    /// one that finds the board dead.
    pub fn run(&mut self, board: &mut Board, work: &mut u64, limit: u64) -> Result<(), &'a [Cell]> {
        for word in 0..self.pending.len() {
            while self.pending[word] != 0 {
                let index = word * 64 + self.pending[word].trailing_zeros() as usize;
                self.pending[word] &= self.pending[word] - 1;
                let narrower = &self.roster.narrowers[index];
                *work += narrower.cost;
                if !self.call(index, board) {
                    return Err(&narrower.cells);
                }
                if *work >= limit {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Returns whether the board is alive.
    #[inline]
    fn call(&mut self, index: usize, board: &mut Board) -> bool {
        let (narrower, is_spare) = (&self.roster.narrowers[index], self.roster.is_spare);
        // Most calls would be for a narrower's own changes. A cage or a spare one can do without
        // those, but any other may have left values that break it.
        if !is_spare && !matches!(narrower.way, Way::Cage(_)) {
            return narrower.narrow(board).is_some();
        }
        let (before, record) =
            (fingerprint(&narrower.cells, board, self.boards), &mut self.records[index]);
        if before == record.left {
            return true;
        }
        let is_alive = narrower.narrow(board).is_some();
        record.left = fingerprint(&narrower.cells, board, self.boards);
        if is_spare {
            let earned = match is_alive {
                true if record.left == before => -1,
                true => NARROWING_CREDIT,
                false => DEAD_END_CREDIT,
            };
            record.credit = MAX_CREDIT.min(record.credit + earned);
            self.awake[index / 64] &= !(u64::from(record.credit < -MAX_CREDIT) << (index % 64));
        }
        is_alive
    }
}

/// Until the search goes back, candidates only go, so any change to these cells lowers this number.
#[inline]
fn fingerprint(cells: &[Cell], board: &Board, boards: u64) -> u64 {
    cells.iter().fold(boards << 24, |sum, &cell| sum + u64::from(board[cell]))
}
