//! The clauses that have been learnt. Each says that one of its literals holds.
//!
//! A clause is looked at only when one of its first two literals, which it *watches*, turns false.
//! Then it watches another, or else the last one left must hold.

use super::literal::Literal;
use super::trail::{Reason, Trail};

/// The glue of a clause that does not follow from the rules, and so is never forgotten.
pub const FOR_GOOD: u32 = 0;

/// A clause starts with its length, its glue and when it was last used.
const HEADER: usize = 3;

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// A literal of the clause. While it holds, the clause need not be fetched.
    blocker: Literal,
}

pub struct Clauses {
    /// One clause after another, each with its header, so that a visit fetches one piece of memory.
    words: Vec<Literal>,
    /// For each literal.
    watches: Vec<Vec<Watch>>,
    count: usize,
    /// How many literals of the trail the clauses have been told of.
    told: usize,
}

impl Clauses {
    pub fn new(choices: usize) -> Self {
        Self { words: Vec::new(), watches: vec![Vec::new(); 2 * choices], count: 0, told: 0 }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn literals(&self, clause: u32) -> &[Literal] {
        let start = clause as usize;
        &self.words[start + HEADER..][..self.words[start].index()]
    }

    pub fn mark_used(&mut self, clause: u32, now: u32) {
        self.words[clause as usize + 2].0 = now;
    }

    /// Adds a clause of two or more literals. Its *glue* is the number of levels that they span.
    pub fn add(&mut self, literals: &[Literal], glue: u32, now: u32) -> u32 {
        let clause = self.words.len() as u32;
        self.words.extend([literals.len() as u32, glue, now].map(Literal));
        self.words.extend(literals);
        self.watches[literals[0].index()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, blocker: literals[0] });
        self.count += 1;
        clause
    }

    /// Must follow each step back of the trail.
    pub fn rewind(&mut self, trail: &Trail) {
        self.told = self.told.min(trail.literals().len());
    }

    /// Assigns all that the groups and the clauses imply. The groups go first, being cheaper.
    pub fn propagate(&mut self, trail: &mut Trail) -> Result<(), Reason> {
        loop {
            trail.take_singles()?;
            let known = trail.literals().len();
            while trail.literals().len() == known {
                let Some(&literal) = trail.literals().get(self.told) else { return Ok(()) };
                self.told += 1;
                if !self.watches[(!literal).index()].is_empty() {
                    self.visit_watchers(!literal, trail)?;
                }
            }
        }
    }

    #[inline]
    fn visit_watchers(&mut self, failed: Literal, trail: &mut Trail) -> Result<(), Reason> {
        let mut watches = std::mem::take(&mut self.watches[failed.index()]);
        let (mut next, mut outcome) = (0, Ok(()));
        while let Some(watch) = watches.get_mut(next) {
            next += 1;
            if trail.holds(watch.blocker) {
                continue;
            }
            let (clause, start) = (watch.clause, watch.clause as usize);
            let length = self.words[start].index();
            let [first, second, rest @ ..] = &mut self.words[start + HEADER..][..length] else {
                unreachable!("a clause has two literals")
            };
            let other = Literal(first.0 ^ second.0 ^ failed.0);
            watch.blocker = other;
            if trail.holds(other) {
                continue;
            }
            match rest.iter_mut().find(|literal| !trail.holds(!**literal)) {
                Some(literal) if trail.holds(*literal) => watch.blocker = *literal,
                Some(literal) => {
                    self.watches[literal.index()].push(*watch);
                    (*first, *second, *literal) = (other, *literal, failed);
                    next -= 1;
                    watches.swap_remove(next);
                }
                None if trail.holds(!other) => {
                    outcome = Err(Reason::Clause(clause));
                    break;
                }
                None => trail.assign(other, Reason::Clause(clause)),
            }
        }
        self.watches[failed.index()] = watches;
        outcome
    }

    /// Forgets all but the best clauses: those with little glue that were used lately. The trail
    /// must be propagated at level 0, and its facts are taken out of the clauses.
    pub fn keep_best(&mut self, count: usize, trail: &Trail, now: u32) {
        let (mut ranked, mut rest) = (Vec::with_capacity(self.count), &self.words[..]);
        while let [length, Literal(glue), Literal(used), after @ ..] = rest {
            let literals;
            (literals, rest) = after.split_at(length.index());
            if !literals.iter().any(|&literal| trail.holds(literal)) {
                let idle = u64::from(now.wrapping_sub(*used)) + 100;
                let cost = u64::from(*glue).pow(3).saturating_mul(idle);
                ranked.push((cost, *glue, *used, literals));
            }
        }
        ranked.sort_by_key(|&(cost, ..)| cost);
        ranked.truncate(count + ranked.partition_point(|&(_, glue, ..)| glue == FOR_GOOD));

        let mut watches = std::mem::take(&mut self.watches);
        watches.iter_mut().for_each(Vec::clear);
        let mut best = Self { words: Vec::new(), watches, count: 0, told: self.told };
        let mut open = Vec::new();
        for (_, glue, used, literals) in ranked {
            open.clear();
            open.extend(literals.iter().filter(|&&literal| trail.is_open(literal)));
            best.add(&open, glue, used);
        }
        *self = best;
    }
}
