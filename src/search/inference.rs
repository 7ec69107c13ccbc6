//! What follows from an assignment: nothing, forward checking, or AC-3.

use super::board::Board;
use super::trace::Trace;
use super::{Inference, SearchStep};
use std::collections::VecDeque;

/// This cell has no value left.
pub struct DeadEnd(pub usize);

/// Narrows the domains, and counts the comparisons of two values that this takes.
pub struct Propagator {
    inference: Inference,
    arcs: ArcQueue,
    pub checks: u64,
}

impl Propagator {
    pub fn new(inference: Inference, cells: usize) -> Self {
        Self { inference, arcs: ArcQueue::new(cells), checks: 0 }
    }

    /// Without AC-3, a cell starts with the values that no given neighbour holds.
    pub fn prepare(&mut self, board: &mut Board) {
        if self.inference == Inference::Ac3 {
            return;
        }
        for cell in 0..board.cells().len() {
            if board.is_assigned(cell) {
                self.take_from_neighbours(board, cell, &mut Trace::new(false));
            }
        }
    }

    /// The inference before the first choice.
    pub fn on_givens(&mut self, board: &mut Board, trace: &mut Trace) -> Result<(), DeadEnd> {
        match self.inference {
            Inference::None => Ok(()),
            Inference::ForwardChecking => {
                board.unassigned().try_for_each(|cell| has_a_value(board, cell))
            }
            Inference::Ac3 => {
                for cell in board.unassigned() {
                    for &against in board.neighbours(cell) {
                        self.arcs.push(cell, against);
                    }
                }
                self.ac3(board, trace)
            }
        }
    }

    /// With no inference, the textbook tests each value of a chosen cell against its assigned
    /// neighbours. The domain here already has the outcome, so this only counts those tests.
    pub fn on_choice(&mut self, board: &Board, cell: usize) {
        if self.inference != Inference::None {
            return;
        }
        let held = board.neighbours(cell).iter().map(|&other| board.cells()[other]);
        let held: Vec<u8> = held.filter(|&value| value > 0).collect();
        for value in 1..=board.size as u8 {
            let clash = held.iter().position(|&other| other == value);
            self.checks += clash.map_or(held.len(), |position| position + 1) as u64;
        }
    }

    /// The inference after `cell` was assigned.
    pub fn on_assignment(
        &mut self,
        board: &mut Board,
        cell: usize,
        trace: &mut Trace,
    ) -> Result<(), DeadEnd> {
        match self.inference {
            // The heuristics and the viewer need the domains. An empty one stops nothing.
            Inference::None => self.take_from_neighbours(board, cell, trace),
            Inference::ForwardChecking => {
                for &neighbour in board.neighbours(cell) {
                    if !board.is_assigned(neighbour) {
                        self.revise(board, neighbour, cell, trace);
                        has_a_value(board, neighbour)?;
                    }
                }
            }
            Inference::Ac3 => {
                for neighbour in board.unassigned_neighbours(cell) {
                    self.arcs.push(neighbour, cell);
                }
                self.ac3(board, trace)?;
            }
        }
        Ok(())
    }

    fn take_from_neighbours(&mut self, board: &mut Board, cell: usize, trace: &mut Trace) {
        for &neighbour in board.neighbours(cell) {
            if !board.is_assigned(neighbour) {
                self.revise(board, neighbour, cell, trace);
            }
        }
    }

    /// Revises arcs until none is waiting. A value that a cell loses may have been the only support
    /// for a neighbour's value, so the arcs into that cell go back in the queue.
    fn ac3(&mut self, board: &mut Board, trace: &mut Trace) -> Result<(), DeadEnd> {
        while let Some((cell, against)) = self.arcs.pop() {
            if self.revise(board, cell, against, trace) {
                has_a_value(board, cell).inspect_err(|_| self.arcs.clear())?;
                for neighbour in board.unassigned_neighbours(cell) {
                    if neighbour != against {
                        self.arcs.push(neighbour, cell);
                    }
                }
            }
        }
        Ok(())
    }

    /// Removes the values of `cell` that have no support in `against`, and says if there were any.
    ///
    /// A support is any other value. So only the smallest value of `against` can lack one: every
    /// other is supported by it, at the first comparison.
    fn revise(
        &mut self,
        board: &mut Board,
        cell: usize,
        against: usize,
        trace: &mut Trace,
    ) -> bool {
        let (domain, supports) = (board.domain(cell), board.domain(against));
        let shared = supports.smallest().filter(|&value| domain.contains(value));
        let unsupported = shared.filter(|_| supports.len() == 1);
        if self.inference != Inference::None {
            let needs_second_look = shared.is_some() && unsupported.is_none();
            self.checks += domain.len() as u64 + u64::from(needs_second_look);
        }
        if let Some(value) = unsupported {
            board.narrow(cell, domain.without(value));
            trace.record(|| SearchStep::Revise { cell, against, removed: vec![value] });
        }
        unsupported.is_some()
    }
}

fn has_a_value(board: &Board, cell: usize) -> Result<(), DeadEnd> {
    if board.domain(cell).is_empty() { Err(DeadEnd(cell)) } else { Ok(()) }
}

/// First in, first out. An arc that is already waiting keeps its place.
struct ArcQueue {
    arcs: VecDeque<(usize, usize)>,
    waiting: Vec<Vec<bool>>,
}

impl ArcQueue {
    fn new(cells: usize) -> Self {
        Self { arcs: VecDeque::new(), waiting: vec![vec![false; cells]; cells] }
    }

    fn push(&mut self, cell: usize, against: usize) {
        if !std::mem::replace(&mut self.waiting[cell][against], true) {
            self.arcs.push_back((cell, against));
        }
    }

    fn pop(&mut self) -> Option<(usize, usize)> {
        self.arcs.pop_front().inspect(|&(cell, against)| self.waiting[cell][against] = false)
    }

    fn clear(&mut self) {
        while self.pop().is_some() {}
    }
}
