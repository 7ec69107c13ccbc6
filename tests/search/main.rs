//! The textbook search: its answers, its counts, its steps and its command.

#[path = "../common/mod.rs"]
mod common;
mod textbook;

use common::{Random, classic, run};
use sudoku27::SearchStatus::{GaveUp, NoSolution, Solved};
use sudoku27::{Grid, Inference, Plan, SearchOptions, SearchRule, SearchStep, Searched, Shape};
use sudoku27::{Status, Verdict, search, search_in_slices, task};
use textbook::{Domains, Textbook, full_domains, naive_fixed_point, neighbours};

const EASY: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

fn every_setting() -> impl Iterator<Item = SearchOptions> {
    SearchOptions::default().every_setting()
}

fn traced(grid: &Grid, options: SearchOptions) -> (Searched, Vec<SearchStep>) {
    let mut steps = Vec::new();
    let on_steps = |batch: &[SearchStep]| {
        assert!((1..=2000).contains(&batch.len()));
        steps.extend_from_slice(batch);
    };
    (task::finish(async |pace| search_in_slices(grid, options, Some(on_steps), pace).await), steps)
}

/// Up to 30 empty cells. Every other puzzle gets a wrong given that clashes with none, if it can.
fn seeded_puzzles() -> Vec<Grid> {
    let mut random = Random::new(6);
    let mut puzzles = Vec::new();
    for (rows, columns, empty) in [(2, 2, 12), (2, 3, 24), (3, 2, 24), (3, 3, 30)] {
        let shape = Shape::new(rows, columns).unwrap();
        for round in 0..12 {
            let solution = Grid::new(shape, random.solved(shape)).unwrap();
            let mut cells = solution.cells().to_vec();
            let holes = &random.shuffled(cells.len())[..empty];
            holes.iter().for_each(|&cell| cells[cell] = 0);
            let mut entries =
                holes.iter().flat_map(|&cell| (1..=shape.size() as u8).map(move |v| (cell, v)));
            let wrong = entries.find(|&(cell, value)| {
                value != solution.cells()[cell]
                    && neighbours(&solution, cell).iter().all(|&other| cells[other] != value)
            });
            if let Some((cell, value)) = wrong.filter(|_| round % 2 == 1) {
                cells[cell] = value;
            }
            puzzles.push(Grid::new(shape, cells).unwrap());
        }
    }
    puzzles
}

#[test]
fn all_24_settings_finish_and_agree_with_the_fast_solver() {
    assert_eq!(every_setting().count(), 24);
    let mut unsolvable = 0;
    for grid in seeded_puzzles() {
        let solvable = sudoku27::solve(&grid, None).status != Status::None;
        unsolvable += usize::from(!solvable);
        for options in every_setting() {
            let Searched { status, solution, .. } = search(&grid, options);
            assert_eq!(status, if solvable { Solved } else { NoSolution }, "{grid:?} {options:?}");
            assert_eq!(solution.is_some(), solvable);
            let Some(solution) = solution else { continue };
            assert_eq!(
                sudoku27::validate(&solution, Plan::Single).unwrap().verdict,
                Verdict::Valid
            );
            assert!(grid.cells().iter().zip(solution.cells()).all(|(&a, &b)| a == 0 || a == b));
        }
    }
    assert!((10..=24).contains(&unsolvable), "{unsolvable}");
}

#[test]
fn the_counts_are_those_that_the_docs_define() {
    for grid in seeded_puzzles() {
        for options in every_setting() {
            let (ours, book) = (search(&grid, options), Textbook::search(&grid, options));
            assert_eq!(
                (ours.assignments, ours.backtracks, ours.constraint_checks, ours.max_depth),
                (book.assignments, book.backtracks, book.checks, book.max_depth),
                "{grid:?} {options:?}"
            );
            assert_eq!(ours.solution.as_ref().unwrap_or(&grid).cells(), book.cells);
        }
    }
}

/// Replays the steps as a viewer does, and shows `look` the domains before each.
fn replay(steps: &[SearchStep], mut look: impl FnMut(&SearchStep, &Domains)) {
    let SearchStep::Start { domains } = &steps[0] else { panic!("no start") };
    let (mut domains, mut saved) = (domains.clone(), Vec::new());
    for step in &steps[1..] {
        look(step, &domains);
        match step {
            SearchStep::Assign { cell, value, depth } => {
                saved.push(domains.clone());
                assert!(saved.len() == *depth && domains[*cell].contains(value));
                domains[*cell] = vec![*value];
            }
            SearchStep::Revise { cell, against, removed } => {
                assert!(*removed == domains[*against] && domains[*cell].contains(&removed[0]));
                domains[*cell].retain(|value| !removed.contains(value));
            }
            SearchStep::Undo { cell, value, depth } => {
                assert_eq!((saved.len(), &domains[*cell]), (*depth, &vec![*value]));
                domains = saved.pop().unwrap();
            }
            _ => {}
        }
    }
}

#[test]
fn the_steps_replay_to_the_domains_of_the_search() {
    for grid in seeded_puzzles().iter().step_by(5) {
        for options in every_setting() {
            let (searched, steps) = traced(grid, options);
            let mut counts = (0, 0);
            replay(&steps, |step, domains| match step {
                SearchStep::Choose { cell, values, remaining, .. } => {
                    assert_eq!((domains[*cell].len(), values.len()), (*remaining, *remaining));
                    assert!(values.iter().all(|value| domains[*cell].contains(value)));
                }
                SearchStep::Assign { .. } => counts.0 += 1,
                SearchStep::Undo { .. } => counts.1 += 1,
                SearchStep::DeadEnd { cell } => assert!(domains[*cell].is_empty()),
                SearchStep::Solved => {
                    assert_eq!(domains.concat(), searched.solution.as_ref().unwrap().cells());
                }
                _ => {}
            });
            assert_eq!(counts, (searched.assignments, searched.backtracks));
            assert_eq!(steps.last() == Some(&SearchStep::Solved), searched.status == Solved);
        }
    }
}

#[test]
fn ac3_reaches_the_naive_fixed_point_before_every_choice() {
    for grid in seeded_puzzles() {
        // The givens, and each assignment that stands.
        let mut assumed = full_domains(&grid);
        let all: Vec<u8> = (1..=grid.size() as u8).collect();
        replay(&traced(&grid, SearchOptions::default()).1, |step, domains| match *step {
            SearchStep::Assign { cell, value, .. } => assumed[cell] = vec![value],
            SearchStep::Undo { cell, .. } => assumed[cell] = all.clone(),
            SearchStep::Choose { .. } => {
                assert_eq!(*domains, naive_fixed_point(&grid, assumed.clone()));
            }
            SearchStep::DeadEnd { cell } => {
                assert!(naive_fixed_point(&grid, assumed.clone())[cell].is_empty());
            }
            _ => {}
        });
    }
}

/// The first choice in a 4×4, with no inference and only the named heuristics.
fn first_choice(rows: &str, heuristics: &str) -> SearchStep {
    let grid = sudoku27::read(rows.replace(' ', "\n").as_bytes(), Default::default()).unwrap();
    let mut options = SearchOptions::default();
    [options.mrv, options.degree, options.lcv] =
        ["mrv", "degree", "lcv"].map(|name| heuristics.contains(name));
    options.inference = Inference::None;
    traced(&grid, options).1.swap_remove(1)
}

#[test]
fn mrv_takes_the_cell_with_the_fewest_values() {
    // The first cell can hold 2, 3 or 4. The last can hold only 4.
    let choice = |heuristics| first_choice("0000 0000 0000 1230", heuristics);
    use {SearchRule::*, SearchStep::Choose};
    assert!(matches!(choice(""), Choose { cell: 0, remaining: 3, by: Order, .. }));
    assert!(matches!(choice("mrv"), Choose { cell: 15, remaining: 1, tied: 1, by: Mrv, .. }));
}

#[test]
fn degree_takes_the_cell_with_the_most_unassigned_neighbours() {
    // Of their 7 neighbours, cell 0 has both 1s, cell 2 has one, and cell 6 is the first with none.
    // Cells 0 and 2 have three values each, and cell 6 has four.
    let choice = |heuristics| first_choice("0100 0000 1000 0000", heuristics);
    use {SearchRule::*, SearchStep::Choose};
    assert!(matches!(choice(""), Choose { cell: 0, degree: 5, .. }));
    assert!(matches!(choice("degree"), Choose { cell: 6, degree: 7, .. }));
    assert!(matches!(choice("mrv"), Choose { cell: 0, tied: 10, by: Order, .. }));
    assert!(matches!(choice("mrv degree"), Choose { cell: 2, degree: 6, .. }));
    // Cells 3 and 5 can hold only 4. Cell 3 has 3 unassigned neighbours, and cell 5 has 4.
    let choice = |heuristics| first_choice("1230 3000 0003 0000", heuristics);
    assert!(matches!(choice("mrv"), Choose { cell: 3, degree: 3, tied: 2, by: Order, .. }));
    assert!(matches!(choice("mrv degree"), Choose { cell: 5, degree: 4, by: Degree, .. }));
}

#[test]
fn lcv_tries_first_the_value_that_rules_out_fewest() {
    // Four of the first cell's 7 neighbours see the 4 already, so a 4 there costs only the other 3.
    let order = |heuristics| match first_choice("0000 0040 0000 0000", heuristics) {
        SearchStep::Choose { cell: 0, values, rules_out, .. } => (values, rules_out),
        other => panic!("{other:?}"),
    };
    assert_eq!(order(""), (vec![1, 2, 3, 4], None));
    assert_eq!(order("lcv"), (vec![4, 1, 2, 3], Some(vec![3, 7, 7, 7])));
}

#[test]
fn ac3_solves_the_easy_puzzle_with_no_backtrack() {
    for options in every_setting().filter(|options| options.inference == Inference::Ac3) {
        let Searched { status, assignments, backtracks, max_depth, .. } =
            search(&classic(EASY), options);
        assert_eq!((status, assignments, backtracks, max_depth), (Solved, 51, 0, 51));
    }
}

#[test]
fn faulty_givens_have_no_solution_at_once() {
    for (last_two, at_fault) in [([5, 5], 79), ([0, 10], 80), ([99, 0], 79)] {
        let grid = Grid::new(Shape::CLASSIC, [&[0; 79][..], &last_two].concat()).unwrap();
        for options in every_setting() {
            let (Searched { status, assignments, constraint_checks, .. }, steps) =
                traced(&grid, options);
            assert_eq!((status, assignments, constraint_checks), (NoSolution, 0, 0));
            assert_eq!(steps[1..], [SearchStep::DeadEnd { cell: at_fault }]);
        }
    }
}

#[test]
fn it_gives_up_only_when_it_needs_more_than_its_budget() {
    for (budget, status) in [(0, GaveUp), (50, GaveUp), (51, Solved)] {
        let mut options = SearchOptions::default();
        options.max_assignments = budget;
        let searched = search(&classic(EASY), options);
        assert_eq!((searched.status, searched.assignments), (status, budget));
    }
}

#[test]
fn a_36x36_goes_deep_on_a_small_stack() {
    let shape = Shape::new(6, 6).unwrap();
    let mut options = SearchOptions::default();
    options.max_assignments = 1500;
    let empty = Grid::new(shape, vec![0; 1296]).unwrap();
    let thread = std::thread::Builder::new().stack_size(64 << 10);
    let (searched, _) = thread.spawn(move || traced(&empty, options)).unwrap().join().unwrap();
    assert!(searched.max_depth > 500, "{searched:?}");
}

#[test]
fn the_command_tells_its_three_answers_apart() {
    let solved = run(&["search", "-"], EASY);
    assert_eq!(solved.code, 0);
    assert!(solved.output.starts_with("Solution:\n5\t3\t4\t6"));
    assert!(solved.output.contains("Status: solved\nAssignments: 51\nBacktracks: 0\n"));
    assert_eq!(run(&["search", "-"], EASY.replacen('0', "1", 1)).code, 1);
    assert_eq!(run(&["search", "-", "--inference", "ac4"], EASY).code, 2);
    let gave_up = run(&["search", "-", "--max-assignments", "5", "--json"], EASY);
    assert_eq!(gave_up.code, 3);
    assert!(gave_up.output.starts_with(r#"{"status":"gave-up","assignments":5,"#));
}

#[test]
fn the_command_traces_and_compares() {
    let plain =
        ["search", "-", "--no-mrv", "--no-degree", "--no-lcv", "--inference", "none", "--trace"];
    let trace = run(&plain, EASY).output;
    let start =
        "start\nchoose r1c3 by order: degree 14, values [1, 2, 4]\nassign r1c3 = 1 at depth 1\n";
    assert!(trace.starts_with(start), "{}", &trace[..200]);
    assert_eq!(trace.matches("\nassign ").count(), 4208);

    let compared = run(&["search", "-", "--compare", "--max-assignments", "5000"], EASY);
    let rows: Vec<&str> = compared.output.lines().collect();
    assert_eq!((compared.code, rows.len()), (0, 25));
    assert!(rows[1].starts_with("none,false,false,false,solved,4208,4157,"));
    assert!(rows[24].starts_with("ac3,true,true,true,solved,51,0,"));
    assert_eq!(run(&["search", "-", "--compare", "--max-assignments", "5"], EASY).code, 3);
}
