//! The depth-first search. It keeps its own stack, since a 36×36 can go 1,296 levels deep.

use super::board::{Assignment, Board};
use super::heuristics::{choose_cell, order_values, ruled_out_by, with_fewest_values};
use super::inference::{DeadEnd, Propagator};
use super::trace::Trace;
use super::{SearchOptions, SearchStatus, SearchStep};
use std::ops::ControlFlow::{self, Break, Continue};

/// What the search does next.
#[derive(Clone, Copy)]
pub enum Move {
    Start,
    Choose,
    TryNextValue,
}

/// A chosen cell: what one call of the recursive textbook version would hold.
struct Level {
    cell: usize,
    untried: std::vec::IntoIter<u8>,
    assignment: Option<Assignment>,
}

pub struct Backtracking<'a> {
    options: SearchOptions,
    levels: Vec<Level>,
    pub board: Board<'a>,
    pub propagator: Propagator,
    pub trace: Trace,
    pub assignments: u32,
    pub backtracks: u32,
    pub max_depth: usize,
}

impl<'a> Backtracking<'a> {
    pub fn new(board: Board<'a>, options: SearchOptions, trace: Trace) -> Self {
        let propagator = Propagator::new(options.inference, board.cells().len());
        let levels = Vec::new();
        Self {
            options,
            levels,
            board,
            propagator,
            trace,
            assignments: 0,
            backtracks: 0,
            max_depth: 0,
        }
    }

    /// Makes one move, and returns the next or how the search ended.
    pub fn make(&mut self, next: Move) -> ControlFlow<SearchStatus, Move> {
        match next {
            Move::Start => Continue(self.start()),
            Move::Choose => self.choose(),
            Move::TryNextValue => self.try_next_value(),
        }
    }

    fn start(&mut self) -> Move {
        self.propagator.prepare(&mut self.board);
        self.trace.record(|| SearchStep::Start { domains: self.board.listed_domains() });
        if let Some(cell) = self.board.faulty_given() {
            // No inference was needed to see this, so none is counted.
            self.propagator.checks = 0;
            return self.go_on(Err(DeadEnd(cell)));
        }
        let inferred = self.propagator.on_givens(&mut self.board, &mut self.trace);
        self.go_on(inferred)
    }

    fn choose(&mut self) -> ControlFlow<SearchStatus, Move> {
        let (board, options) = (&self.board, self.options);
        let Some((cell, by)) = choose_cell(board, options) else {
            self.trace.record(|| SearchStep::Solved);
            return Break(SearchStatus::Solved);
        };
        self.propagator.on_choice(board, cell);
        let values = order_values(board, cell, options);
        self.trace.record(|| SearchStep::Choose {
            cell,
            depth: self.levels.len() + 1,
            remaining: values.len(),
            degree: board.degree(cell),
            tied: with_fewest_values(board).len(),
            by,
            values: values.clone(),
            rules_out: options
                .lcv
                .then(|| values.iter().map(|&value| ruled_out_by(board, cell, value)).collect()),
        });
        if values.is_empty() {
            return Continue(self.go_on(Err(DeadEnd(cell))));
        }
        self.levels.push(Level { cell, untried: values.into_iter(), assignment: None });
        Continue(Move::TryNextValue)
    }

    /// Takes back the deepest cell's value, if it has one, and gives it the next. When there is no
    /// next, the fault lies one level up; when there is no level left, everything has been tried.
    fn try_next_value(&mut self) -> ControlFlow<SearchStatus, Move> {
        let depth = self.levels.len();
        let Some(level) = self.levels.last_mut() else { return Break(SearchStatus::NoSolution) };
        if let Some(failed) = level.assignment.take() {
            self.board.undo(&failed);
            self.backtracks += 1;
            self.trace.record(|| SearchStep::Undo {
                cell: failed.cell,
                value: failed.value,
                depth,
            });
        }
        let Some(value) = level.untried.next() else {
            self.levels.pop();
            return Continue(Move::TryNextValue);
        };
        if self.assignments == self.options.max_assignments {
            return Break(SearchStatus::GaveUp);
        }
        let cell = level.cell;
        level.assignment = Some(self.board.assign(cell, value));
        self.assignments += 1;
        self.max_depth = self.max_depth.max(depth);
        self.trace.record(|| SearchStep::Assign { cell, value, depth });
        let inferred = self.propagator.on_assignment(&mut self.board, cell, &mut self.trace);
        Continue(self.go_on(inferred))
    }

    /// Deeper if all is well, and back from a dead end.
    fn go_on(&mut self, inferred: Result<(), DeadEnd>) -> Move {
        let Err(DeadEnd(cell)) = inferred else { return Move::Choose };
        self.trace.record(|| SearchStep::DeadEnd { cell });
        Move::TryNextValue
    }
}
