//! The learner against plain backtracking, on seeded boards that it would otherwise never get.

use super::{Learner, Literal, Part};
use crate::Shape;
use crate::random::Random;
use crate::solve::backtrack::{Board, Found, State, next_solution};
use crate::solve::plain::PlainBoard;
use crate::task::{self, Pace};

/// In order. None if there are more than `limit`.
fn plain_solutions(board: &PlainBoard, limit: usize) -> Option<Vec<Vec<u8>>> {
    let (mut stack, mut solutions) = (vec![board.clone()], Vec::new());
    while solutions.len() <= limit {
        match next_solution(&mut stack) {
            Found::Solution(solved) => {
                let mut cells = vec![0; board.size().pow(2)];
                solved.write(&mut cells);
                solutions.push(cells);
            }
            Found::Stalled => {}
            Found::NoMore => {
                solutions.sort();
                return Some(solutions);
            }
        }
    }
    None
}

/// The empty board, less random values until it has at most `limit` solutions. It is not dead.
fn random_board(shape: Shape, limit: usize, random: &mut Random) -> (PlainBoard, Vec<Vec<u8>>) {
    let size = shape.size();
    let mut board = PlainBoard::new(shape, &vec![0; size * size]);
    loop {
        board = narrow(&board, size, random);
        if matches!(board.propagate(), State::Dead) {
            return random_board(shape, limit, random);
        }
        let values: u32 = (0..size * size).map(|cell| board.candidates(cell).count_ones()).sum();
        // Any sooner, the oracle would be slow.
        if values as usize <= 4 * size * size
            && let Some(solutions) = plain_solutions(&board, limit)
        {
            return (board, solutions);
        }
    }
}

fn narrow(board: &PlainBoard, tries: usize, random: &mut Random) -> PlainBoard {
    let (mut board, size) = (board.clone(), board.size());
    for _ in 0..tries {
        board.rule_out(random.below(size * size), random.below(size) as u8 + 1);
    }
    board
}

async fn learnt_solutions(learner: &mut Learner, pace: &Pace) -> Vec<Vec<u8>> {
    let mut solutions = Vec::new();
    while let Some(solution) = learner.next_solution(pace).await {
        solutions.push(solution);
        // As a long search would, but with so few that most clauses go.
        if !learner.is_exhausted && learner.clauses.propagate(&mut learner.trail).is_ok() {
            learner.clauses.keep_best(4, &learner.trail, learner.conflicts as u32);
        } else {
            learner.is_exhausted = true;
        }
    }
    solutions.sort();
    solutions
}

/// Checks boards of several shapes, each with its solutions.
fn for_each_board(seed: u32, check: impl AsyncFn(&PlainBoard, &[Vec<u8>], &mut Random, &Pace)) {
    let (mut random, mut seen) = (Random::new(seed, 0), [0; 2]);
    for (rows, columns, boards) in [(2, 2, 10), (2, 3, 20), (4, 2, 10), (3, 3, 10)] {
        for _ in 0..boards {
            let shape = Shape::new(rows, columns).unwrap();
            let (board, solutions) = random_board(shape, 60, &mut random);
            seen[usize::from(solutions.is_empty())] += 1;
            task::finish(async |pace| check(&board, &solutions, &mut random, pace).await);
        }
    }
    assert!(seen.iter().all(|&times| times > 0), "solvable and not: {seen:?}");
}

#[test]
fn it_lists_each_solution_once() {
    for_each_board(1, async |board, solutions, _, pace| {
        let mut learner = Learner::new(board, 0, pace).await;
        assert_eq!(learnt_solutions(&mut learner, pace).await, solutions);
        assert_eq!(learner.next_solution(pace).await, None);
    });
}

#[test]
fn a_racer_goes_on_from_its_part_to_the_whole() {
    for_each_board(3, async |board, solutions, random, pace| {
        let mut learner = Learner::new(board, 1 + random.below(14) as u32, pace).await;
        // As a long search would. Each weighing turns the next split to another choice.
        for _ in 0..3 {
            learner.split();
            learner.tidy(pace).await;
        }
        assert_eq!(learnt_solutions(&mut learner, pace).await, solutions);
    });
}

#[test]
fn the_parts_of_a_race_hold_each_case_once() {
    for racers in 1..=8 {
        let parts = (racers - 1..2 * racers - 1).map(|number| {
            let mut part = Part::new(number);
            (0..3).for_each(|choice| part.split(Literal::taken(choice)));
            part.literals
        });
        let parts: Vec<_> = parts.collect();
        for case in 0..8 {
            let holds =
                |literal: &Literal| literal.is_taken() == (case >> literal.choice() & 1 == 1);
            assert_eq!(parts.iter().filter(|part| part.iter().all(holds)).count(), 1);
        }
    }
}

#[test]
fn what_it_assumes_holds_for_one_question_only() {
    for_each_board(2, async |board, solutions, random, pace| {
        let (mut learner, size) = (Learner::new(board, 0, pace).await, board.size());
        for tries in 0..20 {
            let narrowed = narrow(board, tries * size / 4, random);
            let fits = |solution: &Vec<u8>| {
                let mut cells = solution.iter().enumerate();
                cells.all(|(cell, value)| narrowed.candidates(cell) >> (value - 1) & 1 == 1)
            };
            assert_eq!(learner.is_solvable(&narrowed, pace).await, solutions.iter().any(fits));
        }
        assert_eq!(learnt_solutions(&mut learner, pace).await, solutions);
    });
}
