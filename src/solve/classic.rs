//! The solver for a batch of 9×9s: a depth-first search in each lane of `Boards`. A lane takes the
//! next puzzle as soon as it has finished one, and no solution depends on the puzzles around it.

use super::backtrack::{Board, Found, next_solution};
use super::fast::FastBoard;
use super::lanes::{Boards, Guesser, LANES, Sweeper, Totals, lanes_where};
use crate::loops::bits;

/// A smaller batch leaves so many lanes idle that one puzzle at a time is quicker.
const SMALL: usize = 16;
/// So it is when fewer puzzles than this are left, although they start again.
const FEW: usize = 4;
/// A millisecond or two.
const SWEEPS_A_SLICE: usize = 2048;
/// Well within `FastBoard`'s, since a puzzle on which that stalls gets another first solution.
const PATIENCE: u32 = FastBoard::PATIENCE / 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    pub puzzle: [u8; 81],
    /// How many solutions there are, up to two. None if backtracking stalled.
    pub count: Option<u8>,
    /// The first of them.
    pub solution: [u8; 81],
}

/// The search in one lane.
#[derive(Default)]
struct Search {
    attempt: usize,
    solutions: u8,
    guesses: u32,
    /// How many guesses stand.
    depth: usize,
}

#[derive(Default)]
pub struct ClassicSolver {
    attempts: Vec<Attempt>,
    /// How many of them have been started.
    started: usize,
    /// A bit for each lane that has a search.
    busy: u32,
    searches: [Search; LANES],
    boards: Boards,
    /// By depth, the other side of each guess that stands.
    stack: Vec<Boards>,
    sweeper: Sweeper,
    guesser: Guesser,
    stack_alone: Vec<FastBoard>,
}

impl ClassicSolver {
    /// With so many puzzles at a time, lanes seldom wait for the last ones.
    pub const AMPLE: usize = 64 * LANES;

    pub fn clear(&mut self) {
        self.attempts.clear();
        (self.started, self.busy) = (0, 0);
    }

    /// No value may be above 9.
    #[inline(always)]
    pub fn add(&mut self, puzzle: [u8; 81]) {
        self.attempts.push(Attempt { puzzle, count: None, solution: [0; 81] });
    }

    /// Works for a few milliseconds at most. Returns every attempt, in order, once all have ended.
    pub fn advance(&mut self) -> Option<&[Attempt]> {
        if self.has_enough_for_lanes() {
            search_with_widest_vectors(self);
        }
        if self.has_enough_for_lanes() {
            return None;
        }
        let under_way = bits(self.busy).map(|lane| self.searches[lane].attempt);
        for index in under_way.chain(self.started..self.attempts.len()) {
            let Attempt { puzzle, count, solution } = &mut self.attempts[index];
            *count = solve_alone(puzzle, solution, &mut self.stack_alone);
        }
        (self.started, self.busy) = (self.attempts.len(), 0);
        Some(&self.attempts)
    }

    #[inline(always)]
    fn has_enough_for_lanes(&self) -> bool {
        let left = self.attempts.len() - self.started + self.busy.count_ones() as usize;
        self.attempts.len() >= SMALL && left >= FEW
    }

    #[inline(always)]
    fn search(&mut self) {
        const EVERY_LANE: u32 = (1 << LANES) - 1;
        for _ in 0..SWEEPS_A_SLICE {
            for (lane, next) in bits(EVERY_LANE & !self.busy).zip(&self.attempts[self.started..]) {
                self.boards.set_values(lane, &next.puzzle);
                self.searches[lane] = Search { attempt: self.started, ..Search::default() };
                self.started += 1;
                self.busy |= 1 << lane;
            }

            self.sweeper.sweep(&mut self.boards);
            let Totals { faults, open } = self.sweeper.totals;
            let before = std::mem::replace(&mut self.boards.open, open);
            let alive = self.busy & lanes_where(|lane| faults[lane] == 0);
            let full = alive & lanes_where(|lane| open[lane] == 0);
            let stuck = alive & !full & lanes_where(|lane| before[lane] == open[lane]);
            // A sweep can miss a repeat among the digits that it has just placed.
            let solved = if full == 0 { 0 } else { full & self.boards.valid() };

            for lane in bits(full | self.busy & !alive) {
                self.backtrack(lane, solved >> lane & 1 == 1);
            }
            if stuck != 0 {
                let cells = self.guesser.cells(&self.sweeper, stuck);
                for lane in bits(stuck) {
                    self.guess(lane, cells[lane].into());
                }
            }
            if !self.has_enough_for_lanes() {
                return;
            }
        }
    }

    #[inline(always)]
    fn guess(&mut self, lane: usize, cell: usize) {
        let search = &mut self.searches[lane];
        if search.depth == self.stack.len() {
            self.stack.push(Boards::default());
        }
        self.boards.guess(lane, cell, &mut self.stack[search.depth]);
        search.depth += 1;
        search.guesses += 1;
        if search.guesses > PATIENCE {
            self.busy &= !(1 << lane);
        }
    }

    /// Leaves a solution or a dead end for the other side of the last guess, or else ends the search.
    #[inline(always)]
    fn backtrack(&mut self, lane: usize, is_solved: bool) {
        let search = &mut self.searches[lane];
        if is_solved && search.solutions == 0 {
            self.boards.write(lane, &mut self.attempts[search.attempt].solution);
        }
        search.solutions += u8::from(is_solved);
        if search.solutions == 2 || search.depth == 0 {
            self.attempts[search.attempt].count = Some(search.solutions);
            self.busy &= !(1 << lane);
        } else {
            search.depth -= 1;
            self.boards.copy_lane(lane, &mut self.stack[search.depth]);
        }
    }
}

#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2")))]
fn search_with_widest_vectors(solver: &mut ClassicSolver) {
    solver.search();
}

/// Counts solutions up to two and writes the first. None if backtracking stalls.
fn solve_alone(
    puzzle: &[u8; 81],
    solution: &mut [u8; 81],
    stack: &mut Vec<FastBoard>,
) -> Option<u8> {
    stack.clear();
    stack.push(FastBoard::new(puzzle));
    for count in 0..2 {
        match next_solution(stack) {
            Found::Solution(board) if count == 0 => board.write(solution),
            Found::Solution(_) => {}
            Found::NoMore => return Some(count),
            Found::Stalled => return None,
        }
    }
    Some(2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{RngCore, SeedableRng};

    /// Clues that do not clash, up to so many.
    fn scattered(random: &mut ChaCha8Rng, tries: usize) -> [u8; 81] {
        let mut puzzle = [0; 81];
        let regions = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
        let sees = |a, b| regions(a).iter().zip(regions(b)).any(|(&a, b)| a == b);
        for _ in 0..tries {
            let (cell, value) =
                (random.next_u32() as usize % 81, (random.next_u32() % 9) as u8 + 1);
            if !(0..81).any(|other| puzzle[other] == value && sees(cell, other)) {
                puzzle[cell] = value;
            }
        }
        puzzle
    }

    fn alone(puzzle: [u8; 81]) -> Attempt {
        let mut solution = [0; 81];
        Attempt { puzzle, count: solve_alone(&puzzle, &mut solution, &mut Vec::new()), solution }
    }

    /// A command uses only the widest vectors that its processor has, so no other test has both.
    #[test]
    fn lanes_answer_as_the_fast_board_with_the_narrowest_and_the_widest_vectors() {
        let (mut random, mut expected) = (ChaCha8Rng::seed_from_u64(27), Vec::new());
        for index in 0..500 {
            let sparse = alone(scattered(&mut random, index % 50));
            let clues = sparse.solution.map(|value| value * u8::from(random.next_u32() % 81 < 36));
            expected.extend([sparse, alone(clues)]);
        }
        assert!((0..3).all(|count| expected.iter().any(|alone| alone.count == Some(count))));

        let mut solver = ClassicSolver::default();
        for search in [ClassicSolver::search, search_with_widest_vectors] {
            solver.clear();
            expected.iter().for_each(|alone| solver.add(alone.puzzle));
            while solver.has_enough_for_lanes() {
                search(&mut solver);
            }
            let attempts = solver.advance().expect("few are left");
            let (ended, stalled): (Vec<_>, Vec<_>) =
                attempts.iter().zip(&expected).partition(|(attempt, _)| attempt.count.is_some());
            assert!(stalled.len() < 10, "{} stalled", stalled.len());
            ended.into_iter().for_each(|(attempt, alone)| assert_eq!(attempt, alone));
        }
    }

    #[test]
    fn puzzles_that_stall_take_several_slices_and_cost_no_other_its_answer() {
        let sparse =
            b"000200000000980305000000000500010000908320000000000000000500003809000000005000900";
        let pair = [alone(sparse.map(|digit| digit - b'0')), alone([0; 81])];
        assert_eq!(pair.map(|alone| alone.count), [None, Some(2)]);
        let (mut solver, expected) = (ClassicSolver::default(), pair.repeat(LANES));
        expected.iter().for_each(|alone| solver.add(alone.puzzle));
        assert!(solver.advance().is_none());
        while solver.advance().is_none() {}
        assert_eq!(solver.attempts, expected);
    }
}
