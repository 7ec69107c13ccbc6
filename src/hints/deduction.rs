//! What a technique finds.

use super::position::Position;
use super::sets::{Cells, Mark, Marks};

/// In tenths: 72 is 7.2.
pub type Rating = u8;

/// A technique as a player knows it.
pub struct Kind {
    pub name: &'static str,
    pub meaning: &'static str,
}

pub enum Effect {
    Place(Mark),
    Remove(Marks),
}

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    pub mark: Mark,
    pub is_on: bool,
}

/// Where a player should look first.
#[derive(Clone, Copy)]
pub enum Focus {
    House(usize),
    Digit(usize),
    Cell(usize),
}

pub struct Explanation {
    /// A sentence that ", so" and the effect can end.
    pub reason: String,
    pub focus: Focus,
    pub pattern: Marks,
    /// Filled cells that the reason rests on.
    pub blockers: Cells,
    /// Each fact of a chain, after a candidate that leads to it.
    pub links: Vec<(Mark, Fact)>,
}

impl Explanation {
    pub fn new(focus: Focus, pattern: Marks, reason: String) -> Self {
        Self { reason, focus, pattern, blockers: Cells::NONE, links: Vec::new() }
    }
}

pub struct Deduction {
    pub kind: &'static Kind,
    pub rating: Rating,
    pub effect: Effect,
    /// Takes the position that it was found in. A grade needs no words, so they are made late.
    pub explain: Box<dyn FnOnce(&Position) -> Explanation>,
}

impl Deduction {
    pub fn placing(
        kind: &'static Kind,
        rating: Rating,
        mark: Mark,
        explain: impl FnOnce(&Position) -> Explanation + 'static,
    ) -> Self {
        Self { kind, rating, effect: Effect::Place(mark), explain: Box::new(explain) }
    }

    /// None if there is nothing to remove.
    pub fn removing(
        kind: &'static Kind,
        rating: Rating,
        marks: Marks,
        explain: impl FnOnce(&Position) -> Explanation + 'static,
    ) -> Option<Self> {
        (!marks.is_empty()).then(|| Self {
            kind,
            rating,
            effect: Effect::Remove(marks),
            explain: Box::new(explain),
        })
    }
}

impl Effect {
    pub fn apply(&self, position: &mut Position) {
        match self {
            Self::Place(mark) => position.place(*mark),
            Self::Remove(marks) => marks.iter().for_each(|mark| position.remove(mark)),
        }
    }
}

/// Keeps the deduction with the lower rating, or else the earlier one.
pub fn keep_easier(best: &mut Option<Deduction>, found: Option<Deduction>) {
    *best = best.take().into_iter().chain(found).min_by_key(|deduction| deduction.rating);
}
