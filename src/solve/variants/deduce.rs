//! Follows up each change to a board, until nothing more follows.

use super::board::{Alive, Board, is_single, require, singles};
use super::cells::Cell;
use super::model::{Model, Narrower};
use super::{cage, distinct};
use crate::rules::values::Values;

pub enum Deduced {
    /// Nothing more follows.
    All,
    Dead(Blame),
    /// The work has reached its limit. It can go on.
    Part,
}

/// What found a board dead.
pub enum Blame {
    Pair([Cell; 2]),
    Narrower(usize),
}

pub struct Deducer<'a> {
    model: &'a Model,
    pub board: Board,
    /// A bit for each narrower that has yet to see a change.
    pending: Vec<u64>,
    /// The candidates of a rule that narrows by itself.
    lent: Vec<Values>,
    /// Roughly, how many cells have been looked at.
    pub work: u64,
}

impl<'a> Deducer<'a> {
    pub fn new(model: &'a Model, start: &[Values]) -> Self {
        let (board, pending) = (Board::new(start), vec![0; model.words]);
        Self { model, board, pending, lent: Vec::new(), work: 0 }
    }

    /// Goes back to candidates from which nothing more followed.
    pub fn restore(&mut self, candidates: &[Values]) {
        self.board.restore(candidates);
        self.pending.fill(0);
    }

    pub fn deduce(&mut self, work_limit: u64) -> Deduced {
        while self.work < work_limit {
            while let Some(cell) = self.board.next_changed() {
                if let Err(other) = self.follow(cell) {
                    return Deduced::Dead(Blame::Pair([cell, other]));
                }
            }
            let Some(word) = self.pending.iter().position(|&word| word != 0) else {
                return Deduced::All;
            };
            let index = word * 64 + self.pending[word].trailing_zeros() as usize;
            self.pending[word] &= self.pending[word] - 1;
            if self.narrow(index).is_none() {
                return Deduced::Dead(Blame::Narrower(index));
            }
        }
        Deduced::Part
    }

    /// It fails with a cell that has no candidate left.
    #[inline]
    fn follow(&mut self, cell: Cell) -> Result<(), Cell> {
        let (model, at, values) = (self.model, usize::from(cell), self.board[cell]);
        if is_single(values) {
            if values == 0 {
                // Only the first board can have such a cell.
                return Err(cell);
            }
            self.work += model.peer_lists[at].len() as u64 / 2;
            for &peer in &model.peer_lists[at] {
                self.board.keep(peer, !values).ok_or(peer)?;
            }
        }
        let (mut last, mut allowed) = (usize::MAX, 0);
        for &(other, relation) in &model.arcs[at] {
            if std::mem::replace(&mut last, relation) != relation {
                let with = |value: Values| model.relations[relation][value.ilog2() as usize];
                allowed = singles(values).map(with).fold(0, |all, values| all | values);
            }
            self.board.keep(other, allowed).ok_or(other)?;
        }
        for (pending, watchers) in self.pending.iter_mut().zip(model.watchers(cell)) {
            *pending |= watchers;
        }
        self.work += (2 + model.words + 2 * model.arcs[at].len()) as u64;
        Ok(())
    }

    #[inline]
    fn narrow(&mut self, index: usize) -> Alive {
        let (model, board) = (self.model, &mut self.board);
        let scope = &model.scopes[index];
        let cells = scope.len() as u64;
        match &model.narrowers[index] {
            Narrower::Distinct(_) => {
                self.work += cells;
                distinct::narrow(scope, board)
            }
            Narrower::Cage(_, sum) => {
                self.work += cells * (6 + model.combinations.with(scope.len(), *sum).len() as u64);
                cage::narrow(scope, *sum, model.combinations, &model.peers, board)
            }
            Narrower::Sum(sum) => {
                self.work += cells * 12;
                sum.narrow(board)
            }
            Narrower::Own(own) => {
                self.work += cells * 8 << (cells.min(model.size as u64) * 2 / 3);
                self.lent.clear();
                self.lent.extend(scope.iter().map(|&cell| board[cell]));
                require(own.narrow(&mut self.lent))?;
                scope.iter().zip(&self.lent).try_for_each(|(&cell, &kept)| board.keep(cell, kept))
            }
        }
    }
}
