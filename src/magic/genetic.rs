//! The genetic algorithm. It evolves short sequences, and joins the best of each round into one.

use super::board::{Board, Move};
use super::breed;
use super::fitness::Scored;
use super::settings::Settings;
use super::trial::{Individual, Trials};

/// A round ends after this many generations with no better best.
const PATIENCE: u32 = 2;
/// The most moves that a round is forced to make, to leave a local minimum.
const MAX_KICK: usize = 20;
/// After this many moves with no new record, the search goes back to the record's board.
const MAX_DETOUR: usize = 300;

/// The moves to a magic square, or else to the best board seen.
pub async fn search(start: &Board, settings: &Settings, trials: &mut Trials<'_>) -> Vec<Move> {
    let mut base = trials.scorer.attach(start);
    let mut path = Vec::new();
    let (mut record, mut record_moves) = (base, 0);
    let mut least = 1;
    while !trials.are_over() {
        let best = evolve(&base, least, settings, trials).await;
        path.extend(best.useful_moves());
        base = trials.scorer.attach(&base.board.after(best.useful_moves()));
        if best.fitness < trials.scorer.fitness(&record) {
            (record, record_moves, least) = (base, path.len(), 1);
            continue;
        }
        // A local minimum. The next round has to go some way, even if that leads to a worse board.
        least = 1 + trials.random.below(MAX_KICK);
        if path.len() - record_moves > MAX_DETOUR {
            path.truncate(record_moves);
            base = record;
        }
    }
    path.truncate(record_moves);
    path
}

/// One round: evolves a random population from `base` until it stalls, and returns its best.
async fn evolve(
    base: &Scored,
    least: usize,
    settings: &Settings,
    trials: &mut Trials<'_>,
) -> Individual {
    let mut parents: Vec<Individual> = Vec::new();
    let (mut champion, mut stalled) = (None::<Individual>, 0);
    loop {
        let mut population: Vec<_> = parents.iter().take(settings.elite).copied().collect();
        while population.len() < settings.population && !trials.are_over() {
            let genes = match parents.as_slice() {
                [] => Vec::new(),
                ranked => breed::child(ranked, settings, &mut trials.random),
            };
            population.push(trials.evaluate(base, &genes, least));
        }
        trials.end_generation(&mut population).await;
        let unbeaten = champion.filter(|champion| champion.fitness <= population[0].fitness);
        stalled = if unbeaten.is_some() { stalled + 1 } else { 0 };
        let best = unbeaten.unwrap_or(population[0]);
        if stalled == PATIENCE || trials.are_over() {
            return best;
        }
        (champion, parents) = (Some(best), population);
    }
}
