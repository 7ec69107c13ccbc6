//! All that follows from one assumption, by singles, nearest first.

use crate::hints::deduction::Fact;
use crate::hints::position::Position;
use crate::hints::sets::{Mark, Marks, bits, cell_at, houses_of, only, spots_of};

#[derive(Clone, Copy)]
pub struct Rules {
    /// Whether a fact leads to facts of other digits, through its cell.
    pub crosses_digits: bool,
    /// Whether candidates that were found false stay out, so that several facts may lead to one.
    pub is_dynamic: bool,
}

#[derive(Clone, Copy)]
enum Cause {
    Assumed,
    Rival(Mark),
    LastInCell,
    LastInHouse(u8),
}

#[derive(Clone, Copy)]
struct Node {
    fact: Fact,
    cause: Cause,
    /// The facts on one way here from the assumption, and so a lower limit for its proof.
    depth: u16,
}

pub struct Implications<'a> {
    position: &'a Position,
    nodes: Vec<Node>,
    /// Where each fact that holds is in `nodes`.
    places: Vec<u16>,
    /// The candidates found false, and those found true.
    pub found: [Marks; 2],
    /// A candidate that was found to be both. Nothing is looked for after it.
    pub contradiction: Option<Mark>,
}

fn slot(fact: Fact) -> usize {
    2 * fact.mark.index() + usize::from(fact.is_on)
}

impl<'a> Implications<'a> {
    pub fn of(position: &'a Position, assumed: Fact, rules: Rules) -> Self {
        let (nodes, places) = (Vec::with_capacity(64), vec![0; 2 * Mark::COUNT]);
        let mut all =
            Self { position, nodes, places, found: Default::default(), contradiction: None };
        all.spread(assumed, rules);
        all
    }

    fn spread(&mut self, assumed: Fact, rules: Rules) -> Option<()> {
        let (mut digits, mut spots) = (self.position.digits, self.position.spots);
        self.add(Node { fact: assumed, cause: Cause::Assumed, depth: 1 }, rules)?;
        for at in 0.. {
            let Node { fact: Fact { mark, is_on }, depth, .. } = *self.nodes.get(at)?;
            if is_on {
                continue;
            }
            let (cell, digit) = (mark.cell(), mark.digit());
            let forced =
                |mark, cause| Node { fact: Fact { mark, is_on: true }, cause, depth: depth + 1 };
            let without = |set: &mut u16, member: usize| {
                let rest = *set ^ 1 << member;
                *set = if rules.is_dynamic { rest } else { *set };
                only(rest)
            };
            if let Some(last) = without(&mut digits[cell], digit).filter(|_| rules.crosses_digits) {
                self.add(forced(Mark::new(cell, last), Cause::LastInCell), rules)?;
            }
            for (house, spot) in houses_of(cell).into_iter().zip(spots_of(cell)) {
                if let Some(last) = without(&mut spots[house][digit], spot) {
                    let mark = Mark::new(cell_at(house, last), digit);
                    self.add(forced(mark, Cause::LastInHouse(house as u8)), rules)?;
                }
            }
        }
        None
    }

    /// Adds a fact that is new, and what it rules out. None at a contradiction.
    fn add(&mut self, node: Node, rules: Rules) -> Option<()> {
        let Fact { mark, is_on } = node.fact;
        if self.found[usize::from(is_on)].has(mark) {
            return Some(());
        }
        self.found[usize::from(is_on)].insert(mark);
        self.places[slot(node.fact)] = self.nodes.len() as u16;
        self.nodes.push(node);
        if self.found[usize::from(!is_on)].has(mark) {
            self.contradiction = Some(mark);
            return None;
        }
        if is_on {
            for rival in self.position.rivals(mark) {
                if rules.crosses_digits || rival.digit() == mark.digit() {
                    let fact = Fact { mark: rival, is_on: false };
                    self.add(
                        Node { fact, cause: Cause::Rival(mark), depth: node.depth + 1 },
                        rules,
                    )?;
                }
            }
        }
        Some(())
    }

    fn node(&self, fact: Fact) -> &Node {
        &self.nodes[usize::from(self.places[slot(fact)])]
    }

    pub fn assumed(&self) -> Fact {
        self.nodes[0].fact
    }

    /// The fact's proof has at least this many.
    pub fn depth(&self, fact: Fact) -> usize {
        self.node(fact).depth.into()
    }

    /// The house in which a true candidate was its digit's last place, if that is why it is true.
    pub fn house_of(&self, fact: Fact) -> Option<usize> {
        if let Cause::LastInHouse(house) = self.node(fact).cause {
            Some(house.into())
        } else {
            None
        }
    }

    /// The facts that lead straight to this one.
    pub fn causes(&self, fact: Fact) -> Vec<Fact> {
        let (cell, digit) = (fact.mark.cell(), fact.mark.digit());
        let marks: Vec<Mark> = match self.node(fact).cause {
            Cause::Assumed => Vec::new(),
            Cause::Rival(mark) => vec![mark],
            Cause::LastInCell => {
                bits(self.position.digits[cell]).map(|it| Mark::new(cell, it)).collect()
            }
            Cause::LastInHouse(house) => {
                let places = self.position.places_in(house.into(), digit);
                places.iter().map(|it| Mark::new(it, digit)).collect()
            }
        };
        let others = marks.into_iter().filter(|&mark| mark != fact.mark);
        others.map(|mark| Fact { mark, is_on: !fact.is_on }).collect()
    }

    /// The facts that these rest on, with themselves, in the order in which they were found.
    pub fn proof(&self, goals: &[Fact]) -> Vec<Fact> {
        let mut is_needed = vec![false; self.nodes.len()];
        let mut waiting = goals.to_vec();
        while let Some(fact) = waiting.pop() {
            if !std::mem::replace(&mut is_needed[usize::from(self.places[slot(fact)])], true) {
                waiting.extend(self.causes(fact));
            }
        }
        let nodes = self.nodes.iter().zip(is_needed).filter(|(_, is_needed)| *is_needed);
        nodes.map(|(node, _)| node.fact).collect()
    }
}
