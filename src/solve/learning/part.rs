//! The part of the search that a racer looks through first.
//!
//! Racers that differ only by chance all refute much the same wrong ideas. So they divide the work.
//! They search alike for a while, and so all pick the same choice to split on, with no message.
//! Some take it and the rest drop it, and each side may split again in the same way.
//!
//! The parts are numbered as in a binary heap: 0 is the whole, 1 and 2 are its halves, 3 and 4 are
//! the halves of 1, and so on. So `n` racers cover the whole with the `n` numbers from `n - 1`.

use super::literal::Literal;

pub struct Part {
    /// What holds in it, so far.
    pub literals: Vec<Literal>,
    /// For each split to come, last first: whether this racer takes the choice.
    sides: Vec<bool>,
}

impl Part {
    pub fn new(mut number: u32) -> Self {
        let mut sides = Vec::new();
        while number > 0 {
            sides.push(number % 2 == 1);
            number = (number - 1) / 2;
        }
        Self { literals: Vec::new(), sides }
    }

    pub fn is_shared(&self) -> bool {
        !self.sides.is_empty()
    }

    pub fn split(&mut self, taken: Literal) {
        self.literals.extend(self.sides.pop().map(|takes| if takes { taken } else { !taken }));
    }

    /// Undoes the last split, since the part has no solution left. False if it was the whole.
    pub fn widen(&mut self) -> bool {
        self.sides.clear();
        self.literals.pop().is_some()
    }
}
