//! The yardstick for the genetic algorithm: sequences of the same length, each drawn anew.

use super::board::{Board, Move};
use super::settings::Settings;
use super::trial::Trials;

/// The moves to a magic square, or else to the best board seen.
pub async fn search(start: &Board, settings: &Settings, trials: &mut Trials<'_>) -> Vec<Move> {
    let base = trials.scorer.attach(start);
    let (mut record, mut moves) = (trials.scorer.fitness(&base), Vec::new());
    while !trials.are_over() {
        let mut sample = Vec::new();
        while sample.len() < settings.population && !trials.are_over() {
            sample.push(trials.evaluate(&base, &[], 1));
        }
        trials.end_generation(&mut sample).await;
        if sample[0].fitness < record {
            (record, moves) = (sample[0].fitness, sample[0].useful_moves().to_vec());
        }
    }
    moves
}
