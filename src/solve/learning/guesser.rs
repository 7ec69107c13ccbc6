//! What to guess next: a choice that has had much to do with recent conflicts, and is likely.

use super::beliefs;
use super::literal::{Choice, Literal};
use super::trail::Trail;
use crate::random::Random;
use crate::task::Pace;

/// What a conflict leaves of each activity.
const DECAY: f32 = 0.99;
const MAX_BUMP: f32 = 1e20;
/// In a cell with more values than this, to drop one says too little to be worth a guess.
const FEW_VALUES: f32 = 6.0;

pub struct Guesser {
    /// For each choice. All are above zero.
    activities: Vec<f32>,
    /// It grows, which is cheaper than making every activity fade.
    bump: f32,
    /// For each choice: the square root of its chance, and never quite zero.
    weights: Vec<f32>,
    /// For each choice: like its activity, but it never fades.
    involvements: Vec<f32>,
}

impl Guesser {
    pub fn new(choices: usize) -> Self {
        let mut random = Random::new(0, 0);
        let activities = (0..choices).map(|_| (1000 + random.below(1000)) as f32 * 1e-6).collect();
        Self {
            activities,
            bump: 1.0,
            weights: vec![1.0; choices],
            involvements: vec![1.0; choices],
        }
    }

    pub async fn weigh_choices(&mut self, trail: &Trail, pace: &Pace) {
        let chances = beliefs::chances(trail, pace).await;
        self.weights = chances.into_iter().map(|chance| (chance + 1e-3).sqrt()).collect();
    }

    pub fn bump(&mut self, literal: Literal) {
        self.activities[literal.choice()] += self.bump;
        self.involvements[literal.choice()] += 1.0;
    }

    pub fn fade(&mut self) {
        self.bump /= DECAY;
        if self.bump > MAX_BUMP {
            for activity in &mut self.activities {
                *activity = (*activity + 1.0) / MAX_BUMP;
            }
            self.bump /= MAX_BUMP;
        }
    }

    /// Takes the best open choice, or drops it if it is less likely than the mean of its cell.
    pub fn guess(&self, trail: &Trail) -> Option<Literal> {
        let taken = Literal::taken(self.best_choice(trail)?);
        let [cell, ..] = trail.cover.groups_of[taken.choice()];
        let chance = |literal: Literal| self.weights[literal.choice()].powi(2);
        let (mut values, mut sum) = (0.0, 0.0);
        for &value in &trail.cover.groups[usize::from(cell)] {
            if trail.is_open(value) {
                (values, sum) = (values + 1.0, sum + chance(value));
            }
        }
        Some(if values <= FEW_VALUES && chance(taken) * values < sum { !taken } else { taken })
    }

    /// The open choice that best divides the search: it is in many conflicts, and in most doubt.
    pub fn most_disputed(&self, trail: &Trail) -> Option<Literal> {
        let score = |choice: usize| {
            let chance = self.weights[choice].powi(2);
            self.involvements[choice] * chance * (1.0 - chance)
        };
        let open = trail.openness().enumerate().filter(|&(_, is_open)| is_open);
        let (best, _) = open.max_by(|one, other| score(one.0).total_cmp(&score(other.0)))?;
        Some(Literal::taken(best as Choice))
    }

    /// A conflict reorders hundreds of choices and is followed by a guess or two, so a scan is
    /// cheaper than a heap. Positive floats sort as their bits do. With the choice in the low half
    /// of those, the scan is one maximum, which compiles to vector operations.
    fn best_choice(&self, trail: &Trail) -> Option<Choice> {
        let scores = self.activities.iter().zip(&self.weights).map(|(one, other)| one * other);
        let mut best = 0;
        for (choice, (score, is_open)) in (0..).zip(scores.zip(trail.openness())) {
            let key = score.to_bits() as i32 & !0xffff | choice;
            best = best.max(key & -i32::from(is_open));
        }
        (best > 0).then_some(best as Choice)
    }
}
