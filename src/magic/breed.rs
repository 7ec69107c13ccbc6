//! Selection, crossover and mutation.

use super::board::Move;
use super::settings::Settings;
use super::trial::Individual;
use crate::random::Random;

const TOURNAMENT: usize = 3;

/// The genes of a child, of any length: `Trials::evaluate` cuts, mends and fills them.
pub fn child(ranked: &[Individual], settings: &Settings, random: &mut Random) -> Vec<Move> {
    let mother = select(ranked, random);
    let mut genes = mother.moves.to_vec();
    let mut useful = mother.useful;
    if happens(settings.crossover_rate, random) {
        // Cut and splice: the start of one parent, then the rest of the other.
        let father = select(ranked, random);
        genes.truncate(random.below(mother.useful + 1));
        genes.extend(&father.moves[random.below(father.useful + 1)..]);
        useful = useful.min(genes.len());
    }
    if happens(settings.mutation_rate, random) {
        // One changed move alters what all later ones do, so the whole tail is drawn anew.
        // The later of two cuts keeps more of what was good.
        genes.truncate(random.below(useful + 1).max(random.below(useful + 1)));
    }
    genes
}

/// A tournament: the best of a few that are drawn at random.
fn select<'a>(ranked: &'a [Individual], random: &mut Random) -> &'a Individual {
    &ranked[(0..TOURNAMENT).map(|_| random.below(ranked.len())).fold(usize::MAX, usize::min)]
}

fn happens(chance: f64, random: &mut Random) -> bool {
    const SCALE: usize = 1 << 24;
    (random.below(SCALE) as f64) < chance * SCALE as f64
}
