//! A variant's results and report, its givens, and the calls that refuse it.

use crate::common::{VALID, classic, folder, run};
use crate::samples::rule;
use std::collections::HashSet;
use sudoku27::{
    Grid, Layout, Plan, Reading, Rule, Shape, Verdict, format, validate, validate_with_givens,
};

fn small(cells: &str, rules: &[Rule]) -> Grid {
    let cells = cells.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
    Grid::new(Shape::for_size(4).unwrap(), cells).unwrap().with_rules(rules.to_vec()).unwrap()
}

const FULL: &str = "1234 3412 2143 4321";

/// A 5×5 whose regions are its broken diagonals.
fn jigsaw() -> Grid {
    let cells = (0..25).map(|cell| (cell / 5 * 2 + cell) % 5 + 1).collect();
    let region = |first: usize| {
        rule("region", &[0, 1, 2, 3, 4].map(|row| row * 5 + (first + row) % 5), None)
    };
    Grid::new(Shape::without_boxes(5).unwrap(), cells)
        .unwrap()
        .with_rules((0..5).map(region).collect())
        .unwrap()
}

fn json(grid: &Grid) -> String {
    format(grid, Layout::Json).unwrap()
}

#[test]
fn a_fault_is_put_in_words_with_its_cells() {
    let quadruple = {
        let mut rule = rule("quadruple", &[0, 1, 4, 5], None);
        rule.values = Some(vec![2, 2, 3]);
        rule
    };
    let open = "1200 0400 0000 0301";
    for (cells, rule, clashes, detail) in [
        (FULL, rule("cage", &[1, 0], Some(5)), &[0, 1][..], "Cage at r1c1: adds up to 3, not 5"),
        (FULL, rule("cage", &[2, 4], None), &[2, 4], "Cage at r1c3: repeats 3 at r1c3 and r2c1"),
        (open, rule("cage", &[5, 6], Some(4)), &[5], "Cage at r2c2: adds up to at least 5, not 4"),
        (open, rule("sum", &[0, 4], Some(7)), &[0], "Sum at r1c1: adds up to at most 5, not 7"),
        (open, rule("cage", &[0, 4], Some(4)), &[], "Cage at r1c1: 1 empty cell"),
        (open, rule("cage", &[2, 3], Some(99)), &[], "Cage at r1c3: 2 empty cells"),
        (FULL, rule("arrow", &[3, 2, 1], None), &[1, 2, 3], "Arrow at r1c4: adds up to 5, not 4"),
        (
            open,
            rule("arrow", &[4, 5, 1], None),
            &[1, 5],
            "Arrow at r2c1: adds up to 6, not 4 or less",
        ),
        (
            open,
            rule("thermometer", &[13, 9, 5], None),
            &[5, 13],
            "Thermometer at r4c2: 3 at r4c2 and 4 at r2c2 leave no room to rise between them",
        ),
        (
            open,
            rule("between", &[0, 4, 1], None),
            &[0, 1],
            "Between line at r1c1: nothing is between 1 and 2",
        ),
        (
            FULL,
            rule("sandwich", &[0, 1, 2, 3], Some(0)),
            &[0, 1, 2, 3],
            "Sandwich at r1c1: adds up to 5, not 0",
        ),
        (FULL, quadruple, &[0, 1, 4, 5], "Quadruple at r1c1: lacks 2"),
        (
            "9000 0000 0000 0000",
            rule("odd", &[0], None),
            &[0],
            "Odd cell at r1c1: 9 at r1c1 is out of range",
        ),
    ] {
        let validation = validate(&small(cells, &[rule]), Plan::Single).unwrap();
        let result = &validation.rules[0];
        assert_eq!((&result.clashes[..], &*result.detail), (clashes, detail));
        let verdict = if clashes.is_empty() { Verdict::Incomplete } else { Verdict::Invalid };
        assert_eq!((result.verdict, validation.verdict), (verdict, verdict));
    }
}

#[test]
fn rules_are_dealt_to_the_threads_of_the_regions_and_reported() {
    let solved = classic(VALID);
    let cage = |cell: usize| {
        rule("cage", &[cell], Some(u32::from(solved.cells()[cell]) + u32::from(cell == 40)))
    };
    let killer = solved.clone().with_rules((0..81).map(cage).collect()).unwrap();
    for (plan, threads) in [(Plan::PerRegion, 27), (Plan::Textbook, 11), (Plan::Single, 1)] {
        let validation = validate(&killer, plan).unwrap();
        let ids: HashSet<_> = validation.rules.iter().map(|rule| rule.thread_id).collect();
        assert_eq!(ids, validation.regions.iter().map(|region| region.thread_id).collect());
        assert_eq!(
            (ids.len(), validation.threads_used, validation.finishing_order.len()),
            (threads, threads, 27)
        );
        let (id, lines) =
            (validation.rules[40].thread_id, Vec::from_iter(validation.report.lines()));
        assert_eq!(lines.len(), 9 + 2 * (27 + 81) + 1);
        assert!(lines[9..][..108].contains(&&*format!("{id} Cage at r5c5 invalid!")));
        assert_eq!(lines[9 + 108 + 27 + 40], format!("Cage at r5c5: {id} invalid"));
        assert_eq!(lines.last(), Some(&"Sudoku Puzzle: invalid"));
    }
    let plain = serde_json::to_string(&validate(&solved, Plan::Single).unwrap()).unwrap();
    assert!(!plain.contains("rules") && !plain.contains("unchecked"));
}

#[test]
fn a_jigsaws_regions_take_the_threads_of_the_subgrids() {
    let validation = validate(&jigsaw(), Plan::PerRegion).unwrap();
    assert_eq!(
        (validation.verdict, validation.regions.len(), validation.threads_used),
        (Verdict::Valid, 10, 15)
    );
    assert!(
        !validation.report.contains("Subgrid") && validation.report.ends_with("Puzzle: valid\n")
    );
}

#[test]
fn rules_come_with_the_puzzle_or_with_its_givens() {
    let (wrong, right) = ([rule("cage", &[0, 1], Some(4))], [rule("cage", &[0, 1], Some(3))]);
    let check = |ours: &[Rule], theirs: &[Rule]| {
        let both = validate_with_givens(
            &small(FULL, ours),
            &small("1000 0000 0000 0000", theirs),
            Plan::Single,
        );
        both.map(|validation| validation.verdict).map_err(|error| error.code)
    };
    assert_eq!([check(&wrong, &[]), check(&[], &wrong)], [Ok(Verdict::Invalid); 2]);
    assert_eq!([check(&right, &right), check(&[], &right)], [Ok(Verdict::Valid); 2]);
    assert_eq!(check(&right, &wrong), Err("bad-givens"));

    let givens = folder("givens").join("jigsaw.json");
    std::fs::write(&givens, json(&jigsaw().with_cells(vec![0; 25]).unwrap())).unwrap();
    let answer = "1 2 3 4 5\n3 4 5 1 2\n5 1 2 3 4\n2 3 4 5 1\n4 5 1 2 3\n";
    let outcome = run(&["-", "--givens", givens.to_str().unwrap()], answer);
    assert_eq!(outcome.code, 0, "{}", outcome.errors);
    assert_eq!(outcome.output.matches("Region at").count(), 10);
}

#[test]
fn what_is_not_checked_is_never_valid() {
    let text = json(&small(FULL, &[rule("odd", &[0], None)])).replace("odd", "entropic\\u001b");
    let refused = run(&["-"], &text);
    assert!(
        refused.code == 2
            && refused.errors.contains("entropic")
            && refused.errors.contains("--skip-unknown")
    );
    let rest = run(&["-", "--skip-unknown"], &text);
    assert!(
        rest.code == 1 && rest.output.ends_with("Not checked: entropic \nSudoku Puzzle: invalid\n")
    );
    let kept = run(&["convert", "-", "--skip-unknown", "--to", "json"], &text).output;
    let rows = run(&["batch", "validate", "-"], &kept);
    assert!(
        rows.code == 1 && rows.output.contains("incomplete,Not checked: entropic"),
        "{}",
        rows.output
    );
    assert_eq!(run(&["convert", "-", "--to", "tsv"], &kept).code, 2);
}

#[test]
fn a_batch_checks_and_solves_each_with_its_rules() {
    let broken = small("1234 3412 2143 4322", &[rule("cage", &[0, 1], Some(4))]);
    let open = small("0004 0412 2143 0320", &[rule("thermometer", &[0, 1, 2], None)]);
    let text = [json(&jigsaw()), json(&broken), json(&small(FULL, &[])), json(&open)].concat();
    let rows = |job: &str| {
        let answer: serde_json::Value =
            serde_json::from_str(&run(&["batch", job, "-", "--json"], &text).output).unwrap();
        let row = |row: &serde_json::Value| {
            format!("{} {}", row["result"], row["detail"]).replace('"', "")
        };
        Vec::from_iter(answer["rows"].as_array().unwrap().iter().map(row))
    };
    let fault = "invalid Column 4, Row 4, Subgrid 4. Cage at r1c1: adds up to 3, not 4";
    assert_eq!(rows("validate"), ["valid ", fault, "valid ", "incomplete "]);
    let solution = "one 1234341221434321";
    assert_eq!(rows("solve"), ["one 1234534512512342345145123", "none ", solution, solution]);
    assert!(
        rows("grade")[0].starts_with("unreadable Line 1: A hint or a grade needs a classic grid")
    );
}

#[test]
fn what_knows_only_classic_grids_refuses_a_variant() {
    let grid = classic(VALID).with_rules(vec![rule("anti-king", &[], None)]).unwrap();
    let commands: [&[&str]; 8] = [
        &["hint", "-"],
        &["grade", "-"],
        &["search", "-"],
        &["check", "SudokuPuzzle.txt", "--puzzle", "-"],
        &["convert", "-", "--to", "tsv"],
        &["convert", "-", "--to", "csv"],
        &["convert", "-", "--to", "line"],
        &["convert", "-", "--to", "pretty"],
    ];
    for command in commands {
        let outcome = run(&[command, &["--json"]].concat(), json(&grid));
        assert!(outcome.code == 2 && outcome.output.contains("unsupported-rules"), "{command:?}");
    }
    assert!(sudoku27::search(&grid, Default::default()).solution.is_none());
}

#[test]
fn a_malformed_rule_is_refused_with_its_cause() {
    let read = |rules: &str| {
        let text = json(&small(FULL, &[])).replace('}', &format!(",\"rules\":[{rules}]}}"));
        sudoku27::read(text.as_bytes(), Reading::default()).unwrap_err()
    };
    for (rules, cause) in [
        (r#"{"kind":"cage","cells":[16]}"#, "cells go from 0 to 15"),
        (r#"{"kind":"cage"}"#, "has no cells"),
        (r#"{"kind":"cage","cells":[0,0]}"#, "has a cell twice"),
        (r#"{"kind":"cage","cells":[0],"value":3}"#, "takes no \"value\""),
        (r#"{"kind":"cage","cells":[0],"total":3}"#, "takes no \"total\""),
        (r#"{"kind":"cage","cells":[0],"sum":-1}"#, "whole number"),
        (r#"{"kind":"sum","cells":[0]}"#, "needs its \"sum\""),
        (r#"{"kind":"candidates","cells":[0],"values":[5]}"#, "each from 1 to 4"),
        (r#"{"kind":"x-sum","cells":[2,3,4,5],"sum":3}"#, "a whole row or column"),
        (r#"{"kind":"arrow","cells":[0]}"#, "a line after its bulb"),
        (r#"{"kind":"anti-king","cells":[0]}"#, "whole grid"),
        (r#"{"kind":"region","cells":[0,1,2,3]},{"kind":"region","cells":[3,4,5,6]}"#, "overlaps"),
        (r#"{"cells":[0]}"#, "needs its \"kind\""),
    ] {
        let error = read(rules);
        assert!(error.code == "bad-rule" && error.message.contains(cause), "{rules}: {error}");
    }
    assert_eq!(read(&[r#"{"kind":"odd","cells":[0]}"#; 1001].join(",")).code, "too-large");
    assert_eq!(read(&[r#"{"kind":"anti-king"}"#; 700].join(",")).code, "too-large");
    let large = Grid::new(Shape::for_size(25).unwrap(), vec![0; 625]).unwrap();
    assert_eq!(large.with_rules(vec![rule("odd", &[0], None)]).unwrap_err().code, "bad-size");
}
