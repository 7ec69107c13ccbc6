//! Follows up each change to a board, until nothing more follows.

use super::agenda::{Agenda, Roster};
use super::board::{Board, Changes, singles};
use super::cells::{Cell, Cells};
use super::model::Model;
use crate::rules::values::Values;

pub enum Deduced<'a> {
    /// Nothing more follows.
    All,
    Dead(Blame<'a>),
    /// The work has reached its limit. It can go on.
    Part,
}

/// The cells in which a board was found dead.
pub enum Blame<'a> {
    Pair([Cell; 2]),
    Narrower(&'a [Cell]),
}

impl Blame<'_> {
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Pair(cells) => cells,
            Self::Narrower(cells) => cells,
        }
    }
}

pub struct Deducer<'a> {
    model: &'a Model,
    pub board: Board,
    /// One has its turn only when those before it have nothing to do.
    agendas: Vec<Agenda<'a>>,
    /// A count that is the same on every machine, and about the nanoseconds that a slow one needs.
    pub work: u64,
}

impl<'a> Deducer<'a> {
    pub fn new(model: &'a Model, start: &[Values]) -> Self {
        Self { model, board: Board::new(start), agendas: vec![Agenda::new(&model.given)], work: 0 }
    }

    pub fn add(&mut self, roster: &'a Roster) {
        self.agendas.push(Agenda::new(roster));
    }

    /// Goes back to candidates from which nothing more followed.
    pub fn restore(&mut self, candidates: &[Values]) {
        self.board.restore(candidates);
        self.agendas.iter_mut().for_each(Agenda::clear);
    }

    pub fn deduce(&mut self, work_limit: u64) -> Deduced<'a> {
        while self.work < work_limit {
            if let Err(pair) = self.follow_changes() {
                return Deduced::Dead(Blame::Pair(pair));
            }
            let Some(agenda) = self.agendas.iter_mut().find(|agenda| agenda.has_pending()) else {
                return Deduced::All;
            };
            if let Err(cells) = agenda.run(&mut self.board, &mut self.work, work_limit) {
                return Deduced::Dead(Blame::Narrower(cells));
            }
        }
        Deduced::Part
    }

    /// Does what follows from one cell alone. It fails when a cell has no candidate left.
    fn follow_changes(&mut self) -> Result<(), [Cell; 2]> {
        let (model, mut changed) = (self.model, Cells::NONE);
        let (area, has_arcs) = (model.start.len() as u64, !model.relations.is_empty());
        loop {
            let Changes { all, placed } = self.board.take_changes();
            self.work += area;
            changed = changed | all;
            for cell in placed.iter() {
                if self.board[cell] == 0 {
                    return Err([cell; 2]);
                }
                self.board.remove(self.board[cell], &model.layout.peers[usize::from(cell)]);
                self.work += area / 2;
            }
            if has_arcs && !all.is_empty() {
                all.iter().try_for_each(|cell| self.follow_arcs(cell))?;
            } else if placed.is_empty() {
                break;
            }
        }
        self.agendas.iter_mut().for_each(|agenda| agenda.notify(changed, &mut self.work));
        Ok(())
    }

    fn follow_arcs(&mut self, cell: Cell) -> Result<(), [Cell; 2]> {
        let (model, values) = (self.model, self.board[cell]);
        let (mut last, mut allowed) = (usize::MAX, 0);
        for &(other, relation) in &model.arcs[usize::from(cell)] {
            if std::mem::replace(&mut last, relation) != relation {
                let with = |value: Values| model.relations[relation][value.ilog2() as usize];
                allowed = singles(values).map(with).fold(0, |all, values| all | values);
                self.work += 20;
            }
            self.work += 3;
            self.board.keep(other, allowed).ok_or([cell, other])?;
        }
        Ok(())
    }
}
