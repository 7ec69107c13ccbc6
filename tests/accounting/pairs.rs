//! A puzzle with a second grid beside it.

use crate::common::{self, Random, VALID, run};
use crate::{batch_json, line_of, rows_of, second_grids, verdict_of};
use serde_json::json;
use sudoku27::{Reading, Shape};

/// A third of a solution's cells, and that solution.
fn random_pair(random: &mut Random) -> (Vec<u8>, Vec<u8>) {
    let solution = random.solved(Shape::CLASSIC);
    (solution.iter().map(|&value| value * u8::from(random.below(3) == 0)).collect(), solution)
}

#[test]
fn verify_judges_each_solution_against_its_puzzle_in_either_order() {
    let mut random = Random::new(7);
    let mut cases = Vec::new();
    for _ in 0..400 {
        let (puzzle, mut solution) = random_pair(&mut random);
        match random.below(8) {
            0 => solution = random.solved(Shape::CLASSIC),
            1 | 2 => solution[random.below(81)] = random.pick(&[0, 1, 9]),
            _ => {}
        }
        let is_kept =
            puzzle.iter().zip(&solution).all(|(&given, &value)| given == 0 || given == value);
        let result = if is_kept { verdict_of(&solution) } else { "invalid".into() };
        cases.push((line_of(&puzzle, "."), line_of(&solution, "0"), result));
    }
    let spellings: [fn(&str, &str) -> String; 6] = [
        |puzzle, solution| format!("{puzzle}:1:{solution}\n"),
        |puzzle, solution| format!("{puzzle},{solution}\n"),
        |puzzle, solution| format!("{solution}\t{puzzle}\t3.5\r\n"),
        |puzzle, solution| format!("17,\"{puzzle}\",\"{solution}\"\n"),
        |puzzle, solution| format!("{solution} {puzzle}\n"),
        |puzzle, solution| json!({ "puzzle": puzzle, "solution": solution }).to_string() + "\n",
    ];
    let expected: Vec<_> = (1..).zip(cases.iter().map(|case| case.2.clone())).collect();
    for spell in spellings {
        let text: String =
            cases.iter().map(|(puzzle, solution, _)| spell(puzzle, solution)).collect();
        let verified = batch_json("verify", &text);
        assert_eq!((rows_of(&verified), &verified["secondGrids"]), (expected.clone(), &0.into()));
        for job in ["validate", "solve"] {
            assert_eq!(batch_json(job, &text)["secondGrids"], cases.len(), "{job}");
        }
    }
}

/// Quotes send a line to the reader, past the quick way.
#[test]
fn the_quick_way_through_pairs_gives_the_rows_of_the_reader() {
    let mut random = Random::new(17);
    let mut pairs = Vec::new();
    for line in 0..1200 {
        let (mut puzzle, mut solution) = random_pair(&mut random);
        // The first lines settle the order, and whole blocks with no blank have a check of their own.
        let values: &[u8] = if line / 100 % 2 == 0 { &[1, 5, 8, 9] } else { &[0, 0, 9] };
        match random.below(if line < 100 { 2 } else { 16 }) {
            1 | 2 => solution[random.below(81)] = random.pick(values),
            3 => solution = random.solved(Shape::CLASSIC),
            4 => puzzle = random.solved(Shape::CLASSIC),
            5 => std::mem::swap(&mut puzzle, &mut solution),
            _ => {}
        }
        let mut pair = [line_of(&puzzle, "."), line_of(&solution, "0")];
        if line >= 100 && random.below(16) == 0 {
            let at = random.pick(&[1, 15, 16, 64, 79]);
            pair[random.below(2)].replace_range(at..=at, random.pick(&["/", "a", "!", ""]));
        }
        pairs.push(pair);
    }
    let rows = |job, spell: &dyn Fn(&[String; 2]) -> String| {
        let mut rows = batch_json(job, pairs.iter().map(spell).collect::<String>())["rows"].take();
        for row in rows.as_array_mut().unwrap().iter_mut().filter(|r| r["result"] == "unreadable") {
            // It names a column, which the quotes move.
            row["detail"].take();
        }
        rows
    };
    for job in ["verify", "validate"] {
        let read = rows(job, &|[puzzle, solution]| format!("\"{puzzle}\",\"{solution}\"\n"));
        for end in ["\n", "\r\n", "\r", ",3.5\n"] {
            let quick = rows(job, &|[puzzle, solution]| format!("{puzzle},{solution}{end}"));
            for (quick, read) in quick.as_array().unwrap().iter().zip(read.as_array().unwrap()) {
                assert_eq!(quick, read, "{job} {end:?}");
            }
            assert_eq!(quick.as_array().unwrap().len(), pairs.len());
        }
    }
}

#[test]
fn verify_names_what_is_wrong_or_missing() {
    let solution = VALID.replace(['\t', '\n'], "");
    let puzzle = solution.replace(['1', '5'], "0");
    let other = solution.replace('6', "x").replace('1', "6").replace('x', "1");
    let clue = format!("6{}", "0".repeat(80));
    let text =
        format!("{puzzle},{solution}\n{clue},{other}\n{puzzle},\n{puzzle},{}\n", &solution[1..]);
    let outcome = run(&["batch", "verify", "-"], &text);
    let rows: Vec<&str> = outcome.output.lines().skip(1).collect();
    assert_eq!(rows[..2], ["'-,1,valid,", "'-,2,invalid,Givens changed: r1c1"]);
    assert!(rows[2].contains("Line 3: found one grid, expected a puzzle and its solution."));
    assert!(rows[3].contains("unreadable,\"Line 4: found 80 cells"), "{}", rows[3]);
    assert_eq!(outcome.code, 1);
    let solved = run(&["batch", "solve", "-"], &text);
    assert!(solved.errors.contains("3 puzzles have a second grid, which was not checked"));
    assert!(
        run(&["-"], format!("{puzzle},{other}")).errors.contains("A second grid stands beside")
    );
}

#[test]
fn a_second_grid_that_is_cut_off_or_damaged_is_owned_up_to() {
    let full = VALID.replace(['\t', '\n'], "");
    let open = full.replace(['1', '5'], ".");
    let spaced = |run: &str| run.chars().map(String::from).collect::<Vec<_>>().join(" ");
    let by_rows = VALID.replace('\t', "").replace('\n', "/");
    let mut lines = vec![
        format!("{open},{}oops{}", &full[..30], &full[34..]),
        format!("{open},{}", spaced(&full)),
        format!("{open},{}", spaced(&full[..40])),
        format!("{open} {}", &by_rows[..44]),
        format!("{};{}", spaced(&open), spaced(&full[..40])),
        format!("{}\t{}", spaced(&open), &full[..40]),
        format!("{open}:{}", &full[..40]),
        format!("{}unchecked={open}", &full[..70]),
        format!("7,\"{open}\",\"{}", &full[..40]),
        format!("{},{open}", &full[..40]),
        json!([format!("{open},{}", &full[..40])]).to_string(),
        json!({ "puzzle": open, "solution": full[..40] }).to_string(),
    ];
    lines.extend([23, 40, 52, 53, 54, 55, 64, 80].map(|end| format!("{open},{}", &full[..end])));
    let puzzle = common::classic(&open);
    for line in lines {
        assert_eq!(sudoku27::read(line.as_bytes(), Reading::default()), Ok(puzzle.clone()));
        assert_eq!(second_grids(&line), (true, [1, 1]), "{line}");
        assert_eq!(rows_of(&batch_json("verify", &line)), [(1, "unreadable".into())], "{line}");
    }
    let half = format!("{open},{}\n", &full[..40]);
    assert_eq!(second_grids(&(format!("{open}\n").repeat(200) + &half)), (true, [1, 1]));
    assert_eq!(second_grids(&format!("{VALID}\n{half}")), (true, [1, 1]));
}

#[test]
fn ids_times_and_ratings_are_no_second_grid() {
    let open = VALID.replace(['\t', '\n'], "").replace(['1', '5'], ".");
    for field in [
        "18446744073709551615",
        "0.00012345678901234567",
        "2024-03-14T10:00:00.123456Z",
        "123e4567-e89b-12d3-a456-426614174000",
        "9e107d9d372bb6826bd81d3542a419d6",
        "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
        "25,56,3,0,0,0,0,0,0,Easy",
        "ED=11.9/1.2/1.2 1712345678901 4.5 3.5",
        "------------------------------",
    ] {
        for line in [format!("{open},{field}\n"), format!("{field},{open}\n")] {
            assert_eq!(second_grids(&line), (false, [0, 0]), "{line}");
        }
    }
}

#[test]
fn a_samurai_is_noted_and_never_a_valid_row() {
    let is_gap = |along, across| (9..12).contains(&along) && !(6..15).contains(&across);
    let cell = |row, column| match (row, column) {
        _ if is_gap(row, column) || is_gap(column, row) => "",
        (0, 0) | (10, 10) | (20, 20) => "9",
        _ => "0",
    };
    let row = |row| (0..21).map(|column| cell(row, column)).collect::<Vec<_>>().join(",") + "\n";
    let text: String = (0..21).map(row).collect();
    assert!(run(&["-"], &text).errors.contains("Samurai"));
    let json = batch_json("validate", &text);
    assert_eq!(rows_of(&json), [(1, "unreadable".to_owned())]);
}

#[test]
fn a_named_solution_never_changes_places_with_its_puzzle() {
    let full = VALID.replace(['\t', '\n'], "");
    let open = full.replace('1', "0");
    let rows = format!("{open},{full}\n{open},{full}\n{full},{open}\n{full},{}\n", "0".repeat(81));
    let results = |text: String| {
        Vec::from_iter(rows_of(&batch_json("verify", text)).into_iter().map(|row| row.1))
    };
    assert_eq!(
        results(format!("puzzle,solution\n{rows}")),
        ["valid", "valid", "invalid", "invalid"]
    );
    assert_eq!(results(format!("{open},{full}\n{rows}"))[3..], ["valid", "invalid"]);
}

#[test]
fn a_list_beside_a_puzzle_is_its_second_grid() {
    let open = VALID.replace(['\t', '\n'], "").replace('1', "0");
    let cells = common::classic(VALID).cells().to_vec();
    let other = Vec::from_iter(cells.iter().map(|value| value % 9 + 1));
    for quote in ["", "\""] {
        let lists = [format!("{cells:?}"), format!("{:?}", Vec::from_iter(other.chunks(9)))];
        let text = lists.map(|list| format!("{open},{quote}{list}{quote}\n")).concat();
        assert_eq!(second_grids(&text), (true, [2, 2]));
        let results = [(1, "valid".into()), (2, "invalid".into())];
        assert_eq!(rows_of(&batch_json("verify", &text)), results);
    }
    let json = batch_json("validate", format!("{cells:?} {open}\n"));
    assert_eq!((&json["counts"]["valid"], &json["counts"]["incomplete"]), (&1.into(), &1.into()));
}

#[test]
fn two_grids_on_a_line_of_a_list_are_a_pair_to_verify() {
    let full = VALID.replace(['\t', '\n'], "");
    let [open, other] = [full.replace('1', "0"), full.replace('1', "0").replace('2', "1")];
    let list = |line: &str| format!("{:?}", common::classic(line).cells());
    let forms: [&dyn Fn(&str) -> String; 4] = [
        &|puzzle| format!("('{puzzle}', '{full}')\n"),
        &|puzzle| format!("{} {}\n", list(puzzle), list(&full)),
        &|puzzle| format!("7,\"{}\",\"{}\"\n", list(puzzle), list(&full)),
        &|puzzle| format!("{}\n", json!({ "board": puzzle, "solved": full })),
    ];
    for form in forms {
        let rows = rows_of(&batch_json("verify", form(&open) + &form(&other)));
        assert_eq!(rows, [(1, "valid".into()), (2, "invalid".into())], "{}", form(&open));
    }
    let three = json!({ "puzzle": open, "solution": full, "answer": full }).to_string();
    assert_eq!(second_grids(&three), (true, [1, 1]));
}

#[test]
fn a_key_may_be_a_puzzle_or_only_mention_solutions() {
    let full = VALID.replace(['\t', '\n'], "");
    let [open, other] = [full.replace('1', "0"), full.replace('1', "0").replace('2', "1")];
    let list = format!("{:?}", common::classic(VALID).cells());
    for solution in [format!("\"{full}\""), list] {
        let json = format!("{{\n\"{open}\": {solution},\n\"{other}\": {solution}\n}}\n");
        for text in [format!("KEY = {}", json.replace('"', "'")), json] {
            let rows = rows_of(&batch_json("verify", &text));
            assert_eq!(rows, [(2, "valid".into()), (3, "invalid".into())], "{text}");
            assert_eq!(second_grids(&text), (true, [2, 2]));
        }
    }
    let clashing = open.replace('2', "3");
    let rated = batch_json("solve", json!({ &open: 1.2, &clashing: "hard" }).to_string());
    assert_eq!((&rated["counts"]["one"], &rated["counts"]["none"]), (&1.into(), &1.into()));
    for key in ["no_solution", "noSolution", "multiple solutions"] {
        let json = batch_json("solve", json!({ "easy": open, key: clashing }).to_string());
        assert_eq!(rows_of(&json), [(1, "one".into()), (1, "none".into())], "{key}");
    }
}

#[test]
fn a_solution_of_no_one_puzzle_is_a_row() {
    let full = VALID.replace(['\t', '\n'], "");
    let text = json!({ "first": full, "second": full, "wrong_answer": full });
    let results = ["valid", "valid", "unreadable"].map(String::from);
    let rows = rows_of(&batch_json("validate", text.to_string()));
    assert_eq!(rows, Vec::from_iter([1; 3].into_iter().zip(results.clone())));
    let rows = rows_of(&batch_json("validate", format!("{text:#}")));
    assert_eq!(rows, Vec::from_iter((2..).zip(results)));
}
