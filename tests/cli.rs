//! The command's flags, output and exit codes, which autograders rely on.

mod common;

use common::{VALID, command, run};
use std::collections::HashSet;
use std::io::Write;

fn ids(report: &str) -> HashSet<u64> {
    let log = report.lines().filter_map(|line| line.split_once(" TRow"));
    log.map(|(id, _)| u64::from_str_radix(id, 16).unwrap()).collect()
}

#[test]
fn with_no_arguments_it_checks_sudoku_puzzle_txt_on_27_threads() {
    let outcome = run(&[], "");
    assert_eq!((outcome.code, &*outcome.errors), (0, ""));
    assert!(outcome.output.starts_with(VALID));
    assert!(outcome.output.ends_with("Sudoku Puzzle: valid\n"));
    assert_eq!(ids(&outcome.output).len(), 27);
    assert_eq!(ids(&run(&["validate", "-", "--threads", "11"], VALID).output).len(), 11);
    assert_eq!(ids(&run(&["--threads", "1"], "").output).len(), 1);
}

#[test]
fn exit_codes_tell_no_from_unreadable() {
    assert_eq!(run(&["-"], VALID.replacen('6', "2", 1)).code, 1);
    assert_eq!(run(&["-"], VALID.replacen('6', "0", 1)).code, 1);
    for arguments in
        [&["missing.txt"][..], &["--threads", "5"], &["--box", "2x2"], &["--nope"], &["-"]]
    {
        let outcome = run(arguments, "");
        assert_eq!((outcome.code, &*outcome.output), (2, ""), "{arguments:?}");
        assert!(!outcome.errors.is_empty());
    }
}

#[test]
fn an_error_names_line_cell_and_what_was_found_without_control_characters() {
    let outcome = run(&["-"], VALID.replacen("\t9\t7\t", "\t9\t7z\t", 1));
    assert_eq!(outcome.code, 2);
    assert!(outcome.errors.contains("Line 2, cell 4") && outcome.errors.contains("7z"));
    assert!(!run(&["\x1b[2Jname"], "").errors.contains('\x1b'));
}

#[test]
fn stable_output_is_the_same_for_every_plan() {
    let stable = run(&["--stable"], "").output;
    let lines: Vec<&str> = stable.lines().collect();
    assert_eq!(lines[9], "TRow: 0, BRow: 8, LCol:0, RCol: 0 valid!");
    assert_eq!(lines[35..37], ["TRow: 6, BRow: 8, LCol:6, RCol: 8 valid!", "Column: valid"]);
    assert_eq!(stable, run(&["--stable", "--threads", "11"], "").output);
}

#[test]
fn json_has_the_fields_of_the_javascript_call() {
    let six = "1\t2\t3\t4\t5\t6\n".repeat(6);
    let outcome = run(&["validate", "-", "--json", "--box", "3x2"], six);
    let json: serde_json::Value = serde_json::from_str(&outcome.output).unwrap();
    assert_eq!((&json["verdict"], &json["threadsUsed"]), (&"invalid".into(), &18.into()));
    assert_eq!(json["grid"]["boxRows"], 3);
    assert_eq!(json["regions"][12]["bottomRow"], 2);
    assert_eq!(json["regions"][12]["duplicates"], serde_json::json!([1, 2]));
}

#[test]
fn flags_may_come_before_the_command() {
    let outcome = run(&["--json", "validate", "-"], VALID);
    assert_eq!((outcome.code, &outcome.output[..18]), (0, r#"{"verdict":"valid""#));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = command().arg("-").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(VALID.as_bytes()).unwrap();
    let finished = child.wait_with_output().unwrap();
    assert_eq!((finished.status.code(), finished.stderr.len()), (Some(0), 0));
}
