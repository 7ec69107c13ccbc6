//! Forcing chains: an assumption that contradicts itself, or a fact that follows from each of some
//! assumptions, of which one must hold.

use super::cost::Cost;
use super::implications::{Implications, Rules};
use super::story::{Story, explain_cases, explain_contradiction};
use crate::hints::deduction::{Deduction, Explanation, Fact, Focus, Kind, Rating};
use crate::hints::position::Position;
use crate::hints::sets::{HOUSES, Mark, Marks, bits};

const NISHIO: Kind = Kind {
    name: "Nishio",
    meaning: "Suppose that a candidate is true, or false, and follow that one digit. If it then cannot be placed everywhere, the supposition was wrong.",
};
const CELL: Kind = Kind {
    name: "Cell forcing chains",
    meaning: "Follow a chain from each candidate of a cell. One of them is true, so what they all lead to holds.",
};
const REGION: Kind = Kind {
    name: "Region forcing chains",
    meaning: "Follow a chain from each place for a digit in a row, column or box. One of them is true, so what they all lead to holds.",
};
const DYNAMIC: Kind = Kind {
    name: "Dynamic forcing chains",
    meaning: "Suppose something, and follow it while you remember all that it has ruled out. A supposition that ends in a contradiction is wrong, and what follows from every choice is right.",
};

pub fn nishio(position: &Position) -> Option<Deduction> {
    let rules = Rules { crosses_digits: false, is_dynamic: true };
    let mut easiest = Easiest::new(75);
    for mark in position.places.iter() {
        for is_on in [true, false] {
            easiest.refute(&NISHIO, &Implications::of(position, Fact { mark, is_on }, rules));
        }
    }
    easiest.deduction
}

pub fn multiple(position: &Position) -> Option<Deduction> {
    let mut easiest = Easiest::new(80);
    let rules = Rules { crosses_digits: true, is_dynamic: false };
    easiest.try_choices([&CELL, &REGION], position, &if_true(position, rules));
    easiest.deduction
}

pub fn dynamic(position: &Position) -> Option<Deduction> {
    let rules = Rules { crosses_digits: true, is_dynamic: true };
    let (mut easiest, if_true) = (Easiest::new(85), if_true(position, rules));
    for on in if_true.iter().flatten() {
        let mark = on.assumed().mark;
        let off = Implications::of(position, Fact { mark, is_on: false }, rules);
        easiest.refute(&DYNAMIC, on);
        easiest.refute(&DYNAMIC, &off);
        easiest.agree(&DYNAMIC, &[on, &off], Focus::Cell(mark.cell()));
    }
    easiest.try_choices([&DYNAMIC; 2], position, &if_true);
    easiest.deduction
}

/// What follows from each candidate, by its index.
fn if_true(position: &Position, rules: Rules) -> Vec<Option<Box<Implications<'_>>>> {
    let mut all = Vec::from_iter((0..Mark::COUNT).map(|_| None));
    for mark in position.places.iter() {
        all[mark.index()] =
            Some(Implications::of(position, Fact { mark, is_on: true }, rules).into());
    }
    all
}

struct Easiest {
    base: Rating,
    cost: Cost,
    deduction: Option<Deduction>,
}

impl Easiest {
    fn new(base: Rating) -> Self {
        Self { base, cost: Cost::NONE, deduction: None }
    }

    /// Tries the candidates of each cell, and the places of each digit in each house.
    fn try_choices(
        &mut self,
        [of_cell, of_house]: [&'static Kind; 2],
        position: &Position,
        if_true: &[Option<Box<Implications>>],
    ) {
        let branch = |cell, digit| if_true[Mark::new(cell, digit).index()].as_deref();
        for cell in position.empty.iter() {
            let branches = bits(position.digits[cell]).filter_map(|digit| branch(cell, digit));
            self.agree(of_cell, &Vec::from_iter(branches), Focus::Cell(cell));
        }
        for (house, digit) in HOUSES.flat_map(|house| (0..9).map(move |digit| (house, digit))) {
            let branches =
                position.places_in(house, digit).iter().filter_map(|cell| branch(cell, digit));
            self.agree(of_house, &Vec::from_iter(branches), Focus::House(house));
        }
    }

    /// The proof of each goal counts on its own, even where they share facts.
    fn cost_if_lower<'a>(
        &self,
        goals: impl Iterator<Item = (&'a Implications<'a>, Fact)> + Clone,
    ) -> Option<Cost> {
        let at_least: usize = goals.clone().map(|(branch, goal)| branch.depth(goal)).sum();
        (at_least < self.cost.facts).then_some(())?;
        let facts = goals.map(|(branch, goal)| branch.proof(&[goal]).len()).sum();
        (facts < self.cost.facts).then(|| Cost::new(self.base, facts))
    }

    fn refute(&mut self, kind: &'static Kind, branch: &Implications) {
        let Some(mark) = branch.contradiction else { return };
        let goals = [true, false].map(|is_on| Fact { mark, is_on });
        if let Some(cost) = self.cost_if_lower(goals.iter().map(|&goal| (branch, goal))) {
            let (assumed, story) = (branch.assumed(), Story::of(branch, &goals));
            let proved = Fact { is_on: !assumed.is_on, ..assumed };
            self.keep(kind, cost, proved, |position| explain_contradiction(position, story));
        }
    }

    fn agree(&mut self, kind: &'static Kind, branches: &[&Implications], focus: Focus) {
        let [first, others @ ..] = branches else { return };
        for is_on in [true, false] {
            let found =
                |branch: &Implications, digit: usize| branch.found[usize::from(is_on)][digit];
            let common = Marks::by_digit(|digit| {
                others
                    .iter()
                    .fold(found(first, digit), |common, other| common & found(other, digit))
            });
            for goal in common.iter().map(|mark| Fact { mark, is_on }) {
                if let Some(cost) =
                    self.cost_if_lower(branches.iter().map(|&branch| (branch, goal)))
                {
                    let stories =
                        Vec::from_iter(branches.iter().map(|branch| Story::of(branch, &[goal])));
                    self.keep(kind, cost, goal, move |position| {
                        explain_cases(position, focus, stories)
                    });
                }
            }
        }
    }

    fn keep(
        &mut self,
        kind: &'static Kind,
        cost: Cost,
        proved: Fact,
        explain: impl FnOnce(&Position) -> Explanation + 'static,
    ) {
        self.cost = cost;
        self.deduction = match proved.is_on {
            true => Some(Deduction::placing(kind, cost.rating, proved.mark, explain)),
            false => {
                Deduction::removing(kind, cost.rating, Marks::from_iter([proved.mark]), explain)
            }
        };
    }
}
