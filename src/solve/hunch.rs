//! Likely values for a board, by belief propagation.
//!
//! Each value that a cell may take is in four groups, of which exactly one member is true: the
//! cell's values, and that value's places in the cell's column, row and box. A group tells each
//! member: "your odds are one over the sum of the others'". Repeating that settles on an estimate
//! of each value's odds. It is often wrong, so it only says where to look first.

use super::backtrack::{Board, State};
use super::plain::PlainBoard;
use crate::random::Random;

/// Few, since more make the estimate too sure of itself.
const ROUNDS: usize = 5;
/// Each choice changes the odds, but they are estimated again only about this often.
const ESTIMATES: usize = 16;
const MAX_ODDS: f32 = 100.0;

/// Up to `count` likely choices that can stand together as far as singles show. Each is
/// `cell * size + value - 1`. They differ from call to call.
pub fn likely_choices(board: &PlainBoard, count: usize, random: &mut Random) -> Vec<usize> {
    let (mut board, mut choices, size) = (board.clone(), Vec::new(), board.size());
    while choices.len() < count {
        let mut odds = estimate(&board);
        for (_, odds) in &mut odds {
            *odds = odds.min(MAX_ODDS) * (1.0 + random.below(1000) as f32 / 1000.0);
        }
        odds.sort_unstable_by(|one, other| other.1.total_cmp(&one.1));
        // Each choice changes the odds, but estimating again after every one costs too much.
        for &(choice, _) in odds.iter().take(1 + count / ESTIMATES) {
            board.place(choice / size, (choice % size) as u8 + 1);
            match board.propagate() {
                State::Dead => return choices,
                State::Solved => return [choices, vec![choice]].concat(),
                State::Open => choices.push(choice),
            }
        }
    }
    choices
}

/// Each open choice of a propagated board, with its odds.
fn estimate(board: &PlainBoard) -> Vec<(usize, f32)> {
    let size = board.size();
    let (mut odds, mut groups_of) = (Vec::new(), Vec::new());
    let mut regions_of = vec![[0; 3]; size * size];
    for (region, cells) in board.regions().enumerate() {
        cells.iter().for_each(|&cell| regions_of[cell][region / size] = region);
    }
    for cell in (0..size * size).filter(|&cell| !board.candidates(cell).is_power_of_two()) {
        for value in (0..size).filter(|value| board.candidates(cell) >> value & 1 == 1) {
            let [column, row, subgrid] = regions_of[cell].map(|region| region * size + value);
            groups_of.push([3 * size * size + cell, column, row, subgrid]);
            odds.push((cell * size + value, 1.0f32));
        }
    }

    let mut heard = vec![[1.0f32; 4]; odds.len()];
    let mut sums = vec![0.0f32; 4 * size * size];
    for kind in (0..4).cycle().take(4 * ROUNDS) {
        sums.fill(0.0);
        // What a member tells a group leaves out what it heard from that group.
        for (((_, odds), heard), groups) in odds.iter_mut().zip(&heard).zip(&groups_of) {
            *odds /= heard[kind];
            sums[groups[kind]] += *odds;
        }
        for (((_, odds), heard), groups) in odds.iter_mut().zip(&mut heard).zip(&groups_of) {
            let sum = sums[groups[kind]];
            let others = (sum - *odds).max(sum * 1e-4);
            // Going only halfway there keeps the estimate from swinging.
            heard[kind] = (heard[kind] / others).sqrt().clamp(1e-6, 1e6);
            *odds *= heard[kind];
        }
    }
    odds
}
