use crate::common::{VALID, run};
use crate::{graded, grid_of, puzzles, solution_of};
use serde_json::Value;
use sudoku27::{Grid, Layout, grade};

fn line(grid: &Grid) -> String {
    sudoku27::format(grid, Layout::Line).unwrap()
}

fn keys(json: &Value) -> String {
    Vec::from_iter(json.as_object().unwrap().keys().cloned()).join(" ")
}

#[test]
fn hint_goes_on_to_the_next_digit_so_that_a_file_can_be_finished() {
    let (puzzle, ..) = graded().find(|(.., technique)| *technique == "X-wing").unwrap();
    let (mut cells, mut most_lines) = (puzzle.cells().to_vec(), 0);
    while cells.contains(&0) {
        let outcome = run(&["hint", "-"], line(&grid_of(&cells)));
        let (_, action) = outcome.output.rsplit_once("so put ").unwrap();
        let digits =
            Vec::from_iter(action.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0'));
        cells[usize::from((digits[1] - 1) * 9 + digits[2] - 1)] = digits[0];
        most_lines = outcome.output.lines().count().max(most_lines);
        assert_eq!(outcome.code, 0);
    }
    assert!(cells == solution_of(&puzzle) && most_lines > 1);
    assert_eq!(run(&["hint", "-"], line(&grid_of(&cells))).output, "The puzzle is solved.\n");
}

#[test]
fn hint_tells_a_step_from_a_mistake_and_from_a_refusal() {
    let givens = ["hint", "-", "--givens", "SudokuPuzzle.txt"];
    let outcome = run(&givens, VALID.replacen('6', "2", 1));
    assert_eq!((outcome.code, &*outcome.output), (1, "The entry in r1c1 is wrong.\n"));
    let one_left = VALID.replacen('6', "0", 1);
    assert_eq!(
        run(&["hint", "-"], &one_left).output,
        "Last empty cell (1.0): Only 6 is missing from box 1, so put 6 in row 1, column 1.\n"
    );
    let json: Value =
        serde_json::from_str(&run(&["hint", "-", "--json"], one_left).output).unwrap();
    assert_eq!(keys(&json), "status step text");
    assert_eq!(
        keys(&json["step"]),
        "area cells eliminations links look meaning pattern placements rating technique text"
    );
    for command in ["hint", "grade"] {
        let outcome = run(&[command, "-", "--json"], "0".repeat(81));
        assert!(outcome.code == 2 && outcome.output.contains(r#""code":"not-unique""#));
    }
}

#[test]
fn grade_prints_what_a_setter_checks_and_the_path() {
    let cells = line(&crate::common::classic(VALID)).replacen('6', ".", 1);
    let outcome = run(&["grade", "-", "--steps"], &cells);
    let (head, path) = outcome.output.split_once("r1c2, r1c3, ").unwrap();
    assert_eq!(
        head,
        "Rating: 1.0\nDifficulty: easy\nHardest technique: Last empty cell\nClues: 80\nSymmetries: diagonal\nClues that could each be dropped: "
    );
    assert!(outcome.code == 0 && path.contains("r9c9\n\n1. Last empty cell (1.0): "));
    let json: Value = serde_json::from_str(&run(&["grade", "-", "--json"], cells).output).unwrap();
    assert_eq!(keys(&json), "above clues difficulty rating redundant symmetries technique");
    let (hardest, rating, _) = graded().last().unwrap();
    assert!(
        run(&["grade", "-"], line(&hardest))
            .output
            .starts_with(&format!("Rating: above {rating:.1}\n"))
    );
}

#[test]
fn a_batch_grades_each_line_in_order_and_names_what_has_no_grade() {
    let all = Vec::from_iter(puzzles(6, 150).chain(graded().last().map(|(puzzle, ..)| puzzle)));
    let row = |puzzle: &Grid| {
        let found = grade(puzzle, false).unwrap();
        format!(
            "{} {}{:.1}",
            found.difficulty,
            if found.above { "above " } else { "" },
            found.rating
        )
    };
    let rows_of = |text: &str| {
        let outcome = run(&["batch", "grade", "-", "--json"], text);
        let json: Value = serde_json::from_str(&outcome.output).unwrap();
        let brief =
            |row: &Value| ["result", "detail"].map(|key| row[key].as_str().unwrap()).join(" ");
        (outcome.code, Vec::from_iter(json["rows"].as_array().unwrap().iter().map(brief)))
    };
    // Long enough to be streamed in many pieces.
    let padded = |puzzle: &Grid| format!("{},{}\n", line(puzzle).trim(), "word ".repeat(100));
    assert_eq!(
        rows_of(&String::from_iter(all.iter().map(padded))),
        (0, Vec::from_iter(all.iter().map(row)))
    );

    let (code, rows) = rows_of(&format!("{}{}\n", line(&all[0]), ".".repeat(81)));
    assert_eq!((code, rows), (1, vec![row(&all[0]), "many ".into()]));
    let (code, rows) = rows_of(&format!("{}{}\n1...2...3...4...\n", line(&all[0]), "1".repeat(81)));
    assert_eq!((code, &*rows[1]), (1, "none "));
    assert_eq!(
        rows[2],
        "unreadable Line 3: Hints and grades are for classic 9×9 puzzles. This is 4×4."
    );
}

#[test]
fn generate_refuses_a_difficulty_that_its_puzzles_cannot_have() {
    for flag in ["--box=2x3", "--solutions=none"] {
        let outcome = run(&["generate", "--seed=1", "--difficulty=easy", flag], "");
        assert_eq!((outcome.code, &*outcome.output), (2, ""));
    }
}
