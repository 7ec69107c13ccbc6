//! The solvers against an oracle that tries every value in every cell.

mod common;

use common::{Random, VALID, classic, run};
use sudoku27::{Grid, Plan, Shape, Status, Verdict, count, count_plainly, solve, validate};

const SPARSE_MANY: &str =
    "001000000200000000003000000400000005005000600600000040007103000800000000009020000";
const SPARSE_NONE: &str =
    "000005080000601043000000000010500000000106000300000005530000061000000004000000000";

fn fits(shape: Shape, cells: &[u8], cell: usize, value: u8) -> bool {
    let size = shape.size();
    let places = |cell: usize| {
        let (row, column) = (cell / size, cell % size);
        (row, column, (row / shape.box_rows(), column / shape.box_columns()))
    };
    let here = places(cell);
    (0..cells.len()).filter(|&other| other != cell && cells[other] == value).all(|other| {
        let there = places(other);
        here.0 != there.0 && here.1 != there.1 && here.2 != there.2
    })
}

fn oracle(grid: &Grid, limit: u32) -> u32 {
    fn fill(shape: Shape, cells: &mut [u8], limit: u32) -> u32 {
        let Some(cell) = cells.iter().position(|&value| value == 0) else { return 1 };
        let mut found = 0;
        for value in 1..=shape.size() as u8 {
            if found < limit && fits(shape, cells, cell, value) {
                cells[cell] = value;
                found += fill(shape, cells, limit - found);
                cells[cell] = 0;
            }
        }
        found
    }
    let mut cells = grid.cells().to_vec();
    let clash = (0..cells.len())
        .any(|cell| cells[cell] > 0 && !fits(grid.shape(), &cells, cell, cells[cell]));
    if clash { 0 } else { fill(grid.shape(), &mut cells, limit) }
}

/// A solved grid with some cells emptied, and perhaps one changed.
fn random_puzzle(random: &mut Random, shape: Shape, gaps: usize) -> Grid {
    let mut cells = random.solved(shape);
    let order = random.shuffled(cells.len());
    order[..gaps].iter().for_each(|&cell| cells[cell] = 0);
    let value = random.below(shape.size()) as u8 + 1;
    match random.below(6) {
        0 => cells[order[0]] = value,
        1 | 2 => {
            let free = order[..gaps].iter().find(|&&cell| fits(shape, &cells, cell, value));
            free.into_iter().for_each(|&cell| cells[cell] = value);
        }
        _ => {}
    }
    Grid::new(shape, cells).unwrap()
}

fn only(grid: &Grid, kept: impl Iterator<Item = usize>) -> Grid {
    let mut cells = vec![0; grid.cells().len()];
    kept.for_each(|cell| cells[cell] = grid.cells()[cell]);
    Grid::new(grid.shape(), cells).unwrap()
}

/// Solves, and checks all that the result claims but its status.
fn checked_status(grid: &Grid, unique: Option<bool>) -> Status {
    let solved = solve(grid, unique);
    for solution in solved.solution.iter().chain(&solved.alternative) {
        assert_eq!(validate(solution, Plan::Single).unwrap().verdict, Verdict::Valid);
        assert!(
            grid.cells()
                .iter()
                .zip(solution.cells())
                .all(|(&given, &value)| given == 0 || given == value)
        );
    }
    assert_eq!(solved.solution.is_none(), solved.status == Status::None);
    assert_eq!(solved.alternative.is_some(), solved.status == Status::Many);
    assert!(solved.solution.is_none() || solved.solution != solved.alternative);
    if solved.status == Status::None {
        let conflict = solved.conflict.unwrap();
        assert_eq!(count(&only(grid, conflict.iter().copied()), 1).count, 0, "{grid:?}");
        for &dropped in &conflict {
            let rest = only(grid, conflict.iter().copied().filter(|&cell| cell != dropped));
            assert_eq!(solve(&rest, Some(false)).status, Status::AtLeastOne);
        }
    }
    solved.status
}

#[test]
fn status_and_count_agree_with_the_oracle_at_several_shapes() {
    let mut random = Random::new(5);
    for (rows, columns, most_gaps) in
        [(2, 2, 14), (2, 3, 26), (3, 2, 26), (2, 4, 40), (3, 3, 50), (3, 4, 66)]
    {
        let (shape, mut seen) = (Shape::new(rows, columns).unwrap(), [0; 3]);
        for _ in 0..120 {
            let gaps = most_gaps / 2 + random.below(most_gaps / 2);
            let grid = random_puzzle(&mut random, shape, gaps);
            let expected = oracle(&grid, 21);
            let counted = count(&grid, 20);
            assert_eq!(
                (counted.count, counted.exact),
                (expected.min(20), expected <= 20),
                "{grid:?}"
            );
            let kind = expected.min(2) as usize;
            assert_eq!(
                checked_status(&grid, None),
                [Status::None, Status::One, Status::Many][kind]
            );
            seen[kind] += 1;
        }
        assert!(seen.iter().all(|&times| times > 0), "{shape:?} gave {seen:?}");
    }
}

#[test]
fn the_fast_board_counts_as_the_plain_one_on_sparse_grids_and_in_a_batch() {
    let mut random = Random::new(6);
    let (mut lines, mut expected) = (String::new(), Vec::new());
    for _ in 0..1500 {
        let gaps = 35 + random.below(32);
        let grid = random_puzzle(&mut random, Shape::CLASSIC, gaps);
        let plain = count_plainly(&grid, 100);
        assert_eq!(u64::from(count(&grid, 100).count), plain, "{grid:?}");
        lines += &sudoku27::format(&grid, sudoku27::Layout::Line).unwrap();
        expected.push(["none", "one", "many"][plain.min(2) as usize]);
    }
    let csv = run(&["batch", "solve", "-"], lines + SPARSE_NONE + "\n" + SPARSE_MANY).output;
    expected.extend(["none", "many"]);
    assert!(csv.lines().skip(1).map(|row| row.split(',').nth(2).unwrap()).eq(expected));
}

#[test]
fn a_batch_answers_as_solve_does_past_stalls_clashes_and_lines_for_the_reader() {
    const STALLING: [&str; 2] = [
        "000200000000980305000000000500010000908320000000000000000500003809000000005000900",
        "000000000000001002034000050000000060000030000700000001000040000000050000100000000",
    ];
    let mut random = Random::new(7);
    let line_of = |grid: &Grid| sudoku27::format(grid, sudoku27::Layout::Line).unwrap();
    let (mut text, mut expected, mut pairs) = (String::new(), Vec::new(), 0);
    for number in 1..=600 {
        let grid = match random.below(60) {
            0 if number > 20 => {
                text += random.pick(&["\r\n", "# a comment\n"]);
                continue;
            }
            1 => classic(random.pick(&STALLING)),
            2 => classic(&format!("{:0<81}", "11")),
            other => random_puzzle(&mut random, Shape::CLASSIC, 35 + other / 2),
        };
        let solved = solve(&grid, None);
        let solution = solved.solution.as_ref().map(line_of).unwrap_or_default();
        text += line_of(&grid).trim();
        if !solution.is_empty() && random.below(4) == 0 {
            text += &format!(",{}", solution.trim());
            pairs += 1;
        }
        text += random.pick(&["\n", "\r\n"]);
        expected.push(format!("'-,{number},{},{}", solved.status, solution.trim()));
    }
    let printed = run(&["batch", "solve", "-"], text);
    assert_eq!(Vec::from_iter(printed.output.replace(",'", ",").lines().skip(1)), expected);
    assert!(printed.errors.contains(&format!("{pairs} puzzles have a second grid")));
}

#[test]
fn the_empty_4x4_has_288_solutions() {
    let empty = Grid::new(Shape::new(2, 2).unwrap(), vec![0; 16]).unwrap();
    let counts =
        [1000, 288, 287].map(|limit| count(&empty, limit)).map(|found| (found.count, found.exact));
    assert_eq!(counts, [(288, true), (288, true), (287, false)]);
}

#[test]
fn sparse_grids_that_freeze_backtracking_are_answered_however_they_are_turned() {
    let mut random = Random::new(7);
    for (text, status, solutions) in
        [(SPARSE_MANY, Status::Many, 5000), (SPARSE_NONE, Status::None, 0)]
    {
        for turn in 0..8 {
            let (cells, labels) = (classic(text).cells().to_vec(), random.shuffled(9));
            let source = |cell: usize| {
                let cell = if turn & 1 == 1 { cell % 9 * 9 + cell / 9 } else { cell };
                let cell = if turn & 2 == 2 { 80 - cell } else { cell };
                if turn & 4 == 4 { cell / 9 * 9 + 8 - cell % 9 } else { cell }
            };
            let relabel =
                |value: u8| if value == 0 { 0 } else { labels[usize::from(value) - 1] as u8 + 1 };
            let grid = Grid::new(
                Shape::CLASSIC,
                (0..81).map(|cell| relabel(cells[source(cell)])).collect(),
            )
            .unwrap();
            assert_eq!(checked_status(&grid, None), status);
            assert_eq!(count(&grid, 5000).count, solutions);
        }
    }
}

#[test]
fn large_grids_are_solved_and_proved_only_on_request() {
    let mut random = Random::new(8);
    for (rows, columns, gaps) in [(4, 4, 170), (5, 5, 400), (5, 5, 625), (6, 6, 520), (2, 10, 300)]
    {
        let shape = Shape::new(rows, columns).unwrap();
        let solution = Grid::new(shape, random.solved(shape)).unwrap();
        let grid = only(&solution, random.shuffled(shape.size().pow(2)).into_iter().skip(gaps));
        let expected = if shape.size() > 16 { Status::AtLeastOne } else { Status::Many };
        assert_eq!(checked_status(&grid, None), expected);
        assert_eq!(
            checked_status(&only(&solution, 3..shape.size().pow(2)), Some(true)),
            Status::One
        );
    }
}

#[test]
fn a_clash_or_a_value_out_of_range_is_its_own_conflict() {
    assert_eq!(solve(&classic(&VALID.replacen('6', "2", 1)), None).conflict, Some(vec![0, 63 + 9]));
    let too_large = Grid::new(Shape::CLASSIC, [vec![0; 80], vec![12]].concat()).unwrap();
    assert_eq!(solve(&too_large, None).conflict, Some(vec![80]));
    assert_eq!(count(&too_large, 5).count, 0);
}

#[test]
fn the_command_prints_puzzle_solution_status_and_time() {
    let puzzle = VALID.replace('6', "0");
    let outcome = run(&["solve", "-"], &puzzle);
    assert_eq!(outcome.code, 0);
    assert!(
        outcome
            .output
            .starts_with(&format!("Puzzle:\n{puzzle}\nSolution:\n{VALID}\nSolutions: one\nTime: "))
    );
    let none = run(&["solve", "-", "--json"], SPARSE_NONE);
    assert_eq!((none.code, &none.output[..16]), (1, r#"{"status":"none""#));
    let digits = VALID.replace(['\t', '\n'], "");
    assert_eq!(
        run(&["batch", "solve", "-"], puzzle).output,
        format!("file,line,result,detail\n'-,1,one,'{digits}\n")
    );
}
