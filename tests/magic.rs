//! The Moving Magic Square, against a plain replay and an exhaustive search.

mod common;

use common::run;
use serde_json::Value;
use std::collections::{HashMap, VecDeque};
use sudoku27::magic::{Board, Fitness, Generation, Method, Move, Outcome, Search, Settings};
use sudoku27::task::{self, Task};

fn is_magic(cells: &[u8]) -> bool {
    let n = cells.len().isqrt();
    let lines = (0..n).flat_map(|i| [(i * n, 1), (i, n)]).chain([(0, n + 1), (n - 1, n - 1)]);
    let sum = |(first, stride)| (0..n).map(|i| usize::from(cells[first + i * stride])).sum();
    lines.map(sum).all(|sum: usize| sum == n * (n * n + 1) / 2)
}

fn moved(cells: &[u8], step: Move) -> Option<Vec<u8>> {
    let n = cells.len().isqrt();
    let from = cells.iter().position(|&value| usize::from(value) == n * n)?;
    let to = match step {
        Move::Up => from.checked_sub(n)?,
        Move::Down => Some(from + n).filter(|&to| to < n * n)?,
        Move::Left => (from % n > 0).then(|| from - 1)?,
        Move::Right => (from % n < n - 1).then_some(from + 1)?,
    };
    let mut cells = cells.to_vec();
    cells.swap(from, to);
    Some(cells)
}

/// Runs a search, and checks that its moves are legal, repeat no board and stop at the first magic one.
fn solve(start: Board, settings: Settings) -> Outcome {
    let search = Search::new(start, settings).unwrap();
    let outcome = task::finish(async |pace| search.run(pace, &mut |_| {}).await);
    let (mut cells, mut seen) = (start.cells().to_vec(), std::collections::HashSet::new());
    for &step in &outcome.moves {
        assert!(!is_magic(&cells) && seen.insert(cells.clone()));
        cells = moved(&cells, step).expect("a legal move");
    }
    assert_eq!((&outcome.cells, outcome.solved), (&cells, is_magic(&cells)));
    assert!(outcome.evaluations <= settings.max_evaluations);
    assert!(outcome.solved || outcome.evaluations == settings.max_evaluations);
    outcome
}

fn seeded(order: usize, seed: u32, method: Method, max_evaluations: u32) -> Outcome {
    let settings = Settings { method, max_evaluations, ..Settings::new(seed) };
    solve(Board::random(order, seed).unwrap(), settings)
}

#[test]
fn the_optimal_method_agrees_with_a_search_of_every_board() {
    let goals = "276951438 294753618 438951276 492357816 618753294 672159834 816357492 834159672";
    let cells_of = |text| Board::read(text).unwrap().cells().to_vec();
    let mut queue: VecDeque<_> = goals.split(' ').map(cells_of).collect();
    let mut shortest: HashMap<_, usize> = queue.iter().map(|goal| (goal.clone(), 0)).collect();
    while let Some(cells) = queue.pop_front() {
        let distance = shortest[&cells] + 1;
        for next in Move::ALL.into_iter().filter_map(|step| moved(&cells, step)) {
            shortest.entry(next).or_insert_with_key(|next| {
                queue.push_back(next.clone());
                distance
            });
        }
    }
    assert_eq!(shortest.len(), 362_880);
    assert_eq!(format!("{:.3}", shortest.values().sum::<usize>() as f64 / 362_880.0), "18.842");

    let optimal = |start| solve(start, Settings { method: Method::Optimal, ..Settings::new(0) });
    for start in (0..300).map(|seed| Board::random(3, seed).unwrap()) {
        assert_eq!(optimal(start).moves.len(), shortest[start.cells()]);
    }
    let moves = |text| optimal(Board::read(text).unwrap()).moves;
    assert_eq!((moves("438921576").len(), moves("123456789").len()), (30, 21));
    assert_eq!(moves("698713254"), [Move::Down, Move::Down]);
}

#[test]
fn the_genetic_algorithm_solves_every_3x3_and_beats_random_search() {
    let genetic: Vec<_> = (0..1000).map(|seed| seeded(3, seed, Method::Genetic, 20_000)).collect();
    assert!(genetic.iter().all(|outcome| outcome.solved));
    let mut evaluations: Vec<_> = genetic.iter().map(|outcome| outcome.evaluations).collect();
    evaluations.sort_unstable();
    // The ratio of the medians is at most 0.3 if random search fails on most starts with this budget.
    let budget = evaluations[500] * 10 / 3;
    assert!((0..1000).filter(|&seed| seeded(3, seed, Method::Random, budget).solved).count() < 500);
}

#[test]
fn the_genetic_algorithm_solves_5x5_and_7x7() {
    let solved = |order, seed| seeded(order, seed, Method::Genetic, 2_000_000).solved;
    assert!((0..20).filter(|&seed| solved(5, seed)).count() >= 18);
    assert!(solved(7, 0));
}

#[test]
fn every_method_keeps_to_its_budget_under_any_settings() {
    for method in [Method::Genetic, Method::Random, Method::Optimal] {
        for budget in [0, 1, 2, 19, 20, 21, 500] {
            seeded(3, budget, method, budget);
        }
        let magic = Board::read("276951438").unwrap();
        assert_eq!(solve(magic, Settings { method, ..Settings::new(0) }).evaluations, 0);
    }
    let start = Board::random(5, 1).unwrap();
    let usual = Settings { max_evaluations: 3000, ..Settings::new(1) };
    for settings in [
        Settings { fitness: Fitness::LineSums, ..usual },
        Settings { population: 2, ..usual },
        Settings { elite: 0, ..usual },
        Settings { elite: 19, ..usual },
        Settings { mutation_rate: 0.0, ..usual },
        Settings { crossover_rate: 1.0, ..usual },
    ] {
        assert_ne!(solve(start, settings), solve(start, usual), "{settings:?}");
    }
}

#[test]
fn slices_do_not_change_a_run_and_each_generation_is_told() {
    let search = Search::new(Board::random(3, 4).unwrap(), Settings::new(4)).unwrap();
    let mut task = Task::new(async move |pace| {
        let mut told: Vec<Generation> = Vec::new();
        (search.run(pace, &mut |generation| told.push(generation)).await, told)
    });
    let (outcome, told) = std::iter::repeat_with(|| task.step(0.0)).flatten().next().unwrap();
    assert_eq!(outcome, seeded(3, 4, Method::Genetic, 2_000_000));
    for (number, each) in (0..).zip(&told) {
        assert!(each.generation == number && f64::from(each.best) <= each.mean);
        assert_eq!(each.best == 0, number as usize == told.len() - 1);
    }
}

/// The browser tests hold the WebAssembly to the same file.
#[test]
fn a_seed_gives_the_pinned_run() {
    for line in include_str!("fixtures/magic-runs.txt").lines() {
        let (flags, pinned) = line.split_once(" => ").unwrap();
        let arguments: Vec<_> = ["magic", "--json"].into_iter().chain(flags.split(' ')).collect();
        let outcome: Value = serde_json::from_str(&run(&arguments, "").output).unwrap();
        let initial = |step: &Value| step.as_str().unwrap().chars().next().unwrap();
        let moves: String = outcome["moves"].as_array().unwrap().iter().map(initial).collect();
        assert_eq!(format!("{} {} {moves}", outcome["evaluations"], outcome["cells"]), pinned);
    }
}

#[test]
fn the_command_answers_gives_up_or_says_what_is_wrong() {
    for text in ["698713254", "698\r\n713\r\n254\r\n", "\u{feff}[[6,9,8],[7,1,3],[2,5,4]]"] {
        let solved = run(&["magic", "-", "--method", "optimal"], text);
        assert_eq!(solved.code, 0);
        assert!(solved.output.contains("6\t1\t8\n7\t5\t3\n2\t9\t4\n\nMoves: down down\n"));
    }
    let tired = run(&["magic", "--order", "7", "--max-evaluations", "50"], "");
    assert!(tired.code == 3 && tired.output.ends_with("Evaluations: 50\nResult: gave up\n"));

    for (flags, text, why) in [
        ("-", "1 2 3\n4 5 5\n7 8 9", "Line 2: 5 is repeated, and 6 is missing."),
        ("-", "1 2 3\n4 5 6\n7 8 10", "Line 3: 10 is not from 1 to 9."),
        ("-", "1 2 é", "Line 1: \"é\" is not a number"),
        ("-", "1 2 3 4", "2 is even"),
        ("-", "1 2 3", "this has 3."),
        ("-", " ", "no numbers"),
        ("--order 4", "", "4 is even"),
        ("--order 9", "", "3, 5 or 7, not 9"),
        ("--order 5 --method optimal", "", "only 3×3"),
        ("--elite 20", "", "smaller than the population"),
        ("--population 1", "", "from 2 to"),
        ("--mutation-rate NaN", "", "from 0 to 1"),
    ] {
        let refused = run(&["magic"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>(), text);
        assert!(refused.code == 2 && refused.errors.contains(why), "{}", refused.errors);
    }
}
