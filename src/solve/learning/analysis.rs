//! Turns a conflict into a clause that rules out its cause.
//!
//! The literals of the last level are replaced by their reasons, latest first, until one is left.
//! Then the clause is shortened: choices that were dropped for the same rival, its *victims*, give
//! way to that rival, and a literal goes if the others imply it.

use super::clauses::Clauses;
use super::guesser::Guesser;
use super::literal::Literal;
use super::trail::{Reason, Trail};

/// How far back to look for a proof that a literal is implied.
const MAX_DEPTH: u32 = 30;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    None,
    /// It has been in the clause, or follows from what has.
    Covered,
    /// It does not follow.
    Uncovered,
}

pub struct Analysis {
    /// All false. The first is the only one of the last level, and the second is of the latest
    /// level before that.
    pub clause: Vec<Literal>,
    /// For each choice.
    marks: Vec<Mark>,
    marked: Vec<Literal>,
    /// For each level: whether the clause has a literal of it.
    has_level: Vec<bool>,
    /// For each taken choice: how many literals of the clause are false because of it.
    victims: Vec<u8>,
}

/// Gives `use_them` the literals of a reason. All are false, but for the one that it implies.
#[inline(always)]
fn with_literals<T>(
    reason: Reason,
    trail: &Trail,
    clauses: &Clauses,
    use_them: impl FnOnce(&[Literal]) -> T,
) -> T {
    let single;
    use_them(match reason {
        Reason::Guess => &[],
        Reason::Rival(rival) => {
            single = [Literal::dropped(rival)];
            &single
        }
        Reason::Group(group) => &trail.cover.groups[usize::from(group)],
        Reason::Clause(clause) => clauses.literals(clause),
    })
}

impl Analysis {
    pub fn new(choices: usize) -> Self {
        Self {
            clause: Vec::new(),
            marks: vec![Mark::None; choices],
            marked: Vec::new(),
            has_level: Vec::new(),
            victims: vec![0; choices],
        }
    }

    /// Writes the clause, and returns its glue.
    pub fn learn(
        &mut self,
        conflict: Reason,
        trail: &Trail,
        clauses: &mut Clauses,
        guesser: &mut Guesser,
        now: u32,
    ) -> u32 {
        self.resolve(conflict, trail, clauses, now);
        self.marked.iter().for_each(|&literal| guesser.bump(literal));
        self.merge_victims(trail);
        self.drop_implied(trail, clauses);
        self.marked.drain(..).for_each(|literal| self.marks[literal.choice()] = Mark::None);
        self.bump_reasons(trail, clauses, guesser);
        guesser.fade();

        let level = |literal: &Literal| trail.origin(*literal).level;
        self.clause[1..].sort_unstable_by_key(|literal| !level(literal));
        self.clause.chunk_by(|one, other| level(one) == level(other)).count() as u32
    }

    fn mark(&mut self, literal: Literal, mark: Mark) {
        self.marks[literal.choice()] = mark;
        self.marked.push(literal);
    }

    fn resolve(&mut self, mut reason: Reason, trail: &Trail, clauses: &mut Clauses, now: u32) {
        self.clause.clear();
        self.clause.push(Literal(0));
        self.has_level.clear();
        self.has_level.resize(trail.level() as usize + 1, false);
        let (mut latest_first, mut unresolved) = (trail.literals().iter().rev(), 0);
        loop {
            if let Reason::Clause(clause) = reason {
                clauses.mark_used(clause, now);
            }
            with_literals(reason, trail, clauses, |literals| {
                for &literal in literals {
                    let level = trail.origin(literal).level;
                    if self.marks[literal.choice()] == Mark::None && level > 0 {
                        self.mark(literal, Mark::Covered);
                        if level == trail.level() {
                            unresolved += 1;
                        } else {
                            self.has_level[level as usize] = true;
                            self.clause.push(literal);
                        }
                    }
                }
            });
            let latest = latest_first.find(|literal| self.marks[literal.choice()] != Mark::None);
            let latest = *latest.expect("a conflict has a literal of the last level");
            unresolved -= 1;
            if unresolved == 0 {
                self.clause[0] = !latest;
                return;
            }
            reason = trail.origin(latest).reason;
        }
    }

    fn drop_implied(&mut self, trail: &Trail, clauses: &Clauses) {
        let mut clause = std::mem::take(&mut self.clause);
        let first = clause[0];
        clause.retain(|&literal| literal == first || !self.is_implied(literal, trail, clauses, 0));
        self.clause = clause;
    }

    fn is_implied(
        &mut self,
        literal: Literal,
        trail: &Trail,
        clauses: &Clauses,
        depth: u32,
    ) -> bool {
        let reason = trail.origin(literal).reason;
        if matches!(reason, Reason::Guess) || depth == MAX_DEPTH {
            return false;
        }
        with_literals(reason, trail, clauses, |literals| {
            literals.iter().all(|&other| {
                let (mark, level) = (self.marks[other.choice()], trail.origin(other).level);
                if mark == Mark::Covered || level == 0 || other.choice() == literal.choice() {
                    return true;
                }
                if mark == Mark::Uncovered || !self.has_level[level as usize] {
                    return false;
                }
                let is_implied = self.is_implied(other, trail, clauses, depth + 1);
                self.mark(other, if is_implied { Mark::Covered } else { Mark::Uncovered });
                is_implied
            })
        })
    }

    fn merge_victims(&mut self, trail: &Trail) {
        let culprit = |literal: Literal| match trail.origin(literal).reason {
            Reason::Rival(rival) => Literal::dropped(rival),
            _ => literal,
        };
        for &literal in &self.clause[1..] {
            self.victims[culprit(literal).choice()] += 1;
        }
        let mut length = 1;
        for at in 1..self.clause.len() {
            let literal = self.clause[at];
            // The first victim finds the count, and leaves none for the others.
            let victims = std::mem::take(&mut self.victims[culprit(literal).choice()]);
            self.clause[length] = if victims > 1 { culprit(literal) } else { literal };
            if victims > 0 {
                self.mark(self.clause[length], Mark::Covered);
                length += 1;
            }
        }
        self.clause.truncate(length);
    }

    /// What lies just behind the clause is worth guessing too.
    fn bump_reasons(&self, trail: &Trail, clauses: &Clauses, guesser: &mut Guesser) {
        for &literal in &self.clause {
            with_literals(trail.origin(literal).reason, trail, clauses, |literals| {
                for &other in literals.iter().filter(|&&other| other != !literal) {
                    guesser.bump(other);
                    if let Reason::Rival(rival) = trail.origin(other).reason {
                        guesser.bump(Literal::taken(rival));
                    }
                }
            });
        }
    }
}
