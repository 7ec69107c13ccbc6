//! What is held to be true, in order, and why. It keeps "exactly one" without any clause.
//!
//! To take a choice drops its rivals at once, so two rivals are never both taken. Each group has a
//! *tally* in one word: how many of its choices are not dropped, and the sum of their numbers. So
//! when one is left, the tally names it. Whether a rival is open, and whether a group is down to
//! one, cannot be predicted, so both are sorted out without a branch.

use super::cover::{Cover, Group};
use super::literal::{Choice, Literal};

/// One choice, in the count of a tally. The sum stays below it.
const ONE: u32 = 1 << 24;
/// Added to the tally of a group whose choice is taken, so that it never seems to be down to one.
const MET: u32 = 64 * ONE;

/// Why a literal holds, or what has failed.
#[derive(Clone, Copy)]
pub enum Reason {
    /// Or a fact, at level 0.
    Guess,
    /// This rival is taken.
    Rival(Choice),
    /// The rest of the group is dropped.
    Group(Group),
    /// The rest of the clause at this place is false.
    Clause(u32),
}

#[derive(Clone, Copy)]
pub struct Origin {
    /// How many guesses stood.
    pub level: u32,
    pub reason: Reason,
}

pub struct Trail {
    pub cover: Cover,
    /// For each literal.
    holds: Vec<bool>,
    /// For each choice that is not open.
    origins: Vec<Origin>,
    literals: Vec<Literal>,
    /// Where each level after 0 starts in `literals`.
    level_starts: Vec<usize>,
    tallies: Vec<u32>,
    /// A queue of the groups that are down to one choice. It is `singles[head..tail]`.
    singles: Vec<Group>,
    head: usize,
    tail: usize,
    /// The first group that has lost all its choices.
    emptied: Option<Group>,
}

impl Trail {
    pub fn new(cover: Cover) -> Self {
        let tally = |group: &Vec<Literal>| group.iter().map(|one| ONE + one.choice() as u32).sum();
        Self {
            holds: vec![false; 2 * cover.choices()],
            origins: vec![Origin { level: 0, reason: Reason::Guess }; cover.choices()],
            literals: Vec::with_capacity(cover.choices()),
            level_starts: Vec::new(),
            tallies: cover.groups.iter().map(tally).collect(),
            singles: vec![0; cover.groups.len() + 1],
            head: 0,
            tail: 0,
            emptied: None,
            cover,
        }
    }

    pub fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    pub fn is_open(&self, literal: Literal) -> bool {
        !self.holds(literal) && !self.holds(!literal)
    }

    /// For each choice, whether it is open.
    pub fn openness(&self) -> impl Iterator<Item = bool> {
        self.holds
            .as_chunks()
            .0
            .iter()
            .map(|&[taken, dropped]| u16::from_le_bytes([taken.into(), dropped.into()]) == 0)
    }

    pub fn origin(&self, literal: Literal) -> Origin {
        self.origins[literal.choice()]
    }

    pub fn literals(&self) -> &[Literal] {
        &self.literals
    }

    /// What was guessed or assumed.
    pub fn guesses(&self) -> impl Iterator<Item = Literal> {
        self.literals.iter().copied().filter(|&literal| {
            matches!(self.origin(literal), Origin { level: 1.., reason: Reason::Guess })
        })
    }

    pub fn level(&self) -> u32 {
        self.level_starts.len() as u32
    }

    pub fn begin_level(&mut self) {
        self.level_starts.push(self.literals.len());
    }

    /// The literal must be open.
    pub fn assign(&mut self, literal: Literal, reason: Reason) {
        let choice = literal.choice() as Choice;
        if literal.is_taken() {
            self.take(choice, reason);
        } else {
            self.drop_all(&[choice], reason);
        }
    }

    fn take(&mut self, choice: Choice, reason: Reason) {
        let literal = Literal::taken(choice);
        self.holds[literal.index()] = true;
        self.origins[literal.choice()] = Origin { level: self.level(), reason };
        self.literals.push(literal);
        for group in self.cover.groups_of[literal.choice()] {
            self.tallies[usize::from(group)] += MET;
        }
        // A choice has fewer than 4 × 36 rivals, and an index of one byte needs no check.
        let (mut open, mut count) = ([0; 256], 0u8);
        for &rival in &self.cover.rivals[literal.choice()] {
            open[usize::from(count)] = rival;
            count += u8::from(!self.holds(Literal::dropped(rival)));
        }
        self.drop_all(&open[..count.into()], Reason::Rival(choice));
    }

    #[inline(always)]
    fn drop_all(&mut self, choices: &[Choice], reason: Reason) {
        let origin = Origin { level: self.level(), reason };
        self.literals.extend(choices.iter().map(|&choice| Literal::dropped(choice)));
        let (tallies, singles) = (&mut self.tallies[..], &mut self.singles[..]);
        let mut tail = self.tail;
        for &choice in choices {
            self.holds[Literal::dropped(choice).index()] = true;
            self.origins[usize::from(choice)] = origin;
            for group in self.cover.groups_of[usize::from(choice)] {
                let tally = tallies[usize::from(group)] - (ONE + u32::from(choice));
                tallies[usize::from(group)] = tally;
                singles[tail] = group;
                tail += usize::from(tally / ONE == 1);
                if tally == 0 {
                    self.emptied.get_or_insert(group);
                }
            }
        }
        self.tail = tail;
    }

    /// Takes each choice that is the last of a group. It fails with a group that has none.
    #[inline]
    pub fn take_singles(&mut self) -> Result<(), Reason> {
        while self.emptied.is_none() && self.head < self.tail {
            let group = self.singles[self.head];
            self.head += 1;
            let tally = self.tallies[usize::from(group)];
            if tally < MET {
                self.take((tally - ONE) as Choice, Reason::Group(group));
            }
        }
        (self.head, self.tail) = (0, 0);
        self.emptied.map_or(Ok(()), |group| Err(Reason::Group(group)))
    }

    /// Takes back all that came after this level, which had no singles left.
    pub fn return_to(&mut self, level: u32) {
        let Some(&start) = self.level_starts.get(level as usize) else { return };
        let (holds, tallies) = (&mut self.holds[..], &mut self.tallies[..]);
        for literal in self.literals.drain(start..) {
            holds[literal.index()] = false;
            let dropped = ONE + literal.choice() as u32;
            let change = if literal.is_taken() { MET.wrapping_neg() } else { dropped };
            for group in self.cover.groups_of[literal.choice()] {
                tallies[usize::from(group)] = tallies[usize::from(group)].wrapping_add(change);
            }
        }
        self.level_starts.truncate(level as usize);
        (self.head, self.tail, self.emptied) = (0, 0, None);
    }
}
