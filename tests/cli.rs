//! The command's flags, output and exit codes, which autograders rely on.

mod common;

use common::{VALID, command, folder, run};
use serde_json::{Value, json};
use std::collections::HashSet;
use std::io::{BufRead, BufReader, Read, Write};
use std::time::{Duration, Instant};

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
fn an_unfinished_grid_is_told_why_its_regions_read_invalid() {
    let unfinished = VALID.replacen('6', "0", 1);
    let outcome = run(&["-"], &unfinished);
    assert!(outcome.output.ends_with("Sudoku Puzzle: invalid\n"));
    assert!(outcome.errors.contains("the grid is unfinished"));
    assert_eq!(run(&["-", "--stable"], &unfinished).errors, "");
    assert_eq!(run(&["-"], VALID.replacen('6', "2", 1)).errors, "");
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

#[test]
fn a_batch_that_its_reader_cuts_short_does_not_claim_yes() {
    let path = folder("cut-short").join("set.txt");
    let after_one_line = |text: String| {
        std::fs::write(&path, text).unwrap();
        let mut child = command().args(["batch", "validate"]).arg(&path).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let finished = child.wait_with_output().unwrap();
        let errors = String::from_utf8(finished.stderr).unwrap();
        (finished.status.code().unwrap(), errors.contains("the rest was not checked"))
    };
    let good = VALID.replace(['\t', '\n'], "") + "\n";
    let bad = good.replacen('6', "2", 1);
    assert_eq!(after_one_line(good.repeat(50_000) + &bad), (3, true));
    assert_eq!(after_one_line(bad + &good.repeat(50_000)), (1, true));
    // More rows than a pipe holds, but all in one piece.
    assert_eq!(after_one_line(good.repeat(4500)), (0, false));
}

#[test]
fn generate_prints_as_it_goes_and_stops_when_its_reader_leaves() {
    for layout in ["--to=line", "--to=json", "--json"] {
        // To make them all would take many minutes.
        let arguments = ["generate", "--count", "1000000", "--box", "3x4", "--seed", "1", layout];
        let mut child = command().args(arguments).spawn().unwrap();
        let mut output = child.stdout.take().unwrap();
        let reader = std::thread::spawn(move || output.read_exact(&mut [0; 500]));
        let deadline = Instant::now() + Duration::from_secs(30);
        while child.try_wait().unwrap().is_none() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(10));
        }
        child.kill().unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(0), "{layout}");
        reader.join().unwrap().unwrap();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_refused_thread_is_an_error_in_every_command() {
    for arguments in [
        &["validate"][..],
        &["solve", "SudokuPuzzle.txt"],
        &["generate", "--seed", "1"],
        &["search", "SudokuPuzzle.txt", "--compare"],
        &["batch", "validate", "SudokuPuzzle.txt"],
    ] {
        // No system has room for such a stack.
        let stack = (1u64 << 60).to_string();
        let finished =
            command().args(arguments).arg("--json").env("RUST_MIN_STACK", stack).output().unwrap();
        let errors = String::from_utf8(finished.stderr).unwrap();
        assert_eq!((finished.status.code(), errors.lines().count()), (Some(2), 1), "{errors}");
        assert!(errors.starts_with("sudoku27: The system refused a thread"), "{errors}");
        let json: Value = serde_json::from_slice(&finished.stdout).unwrap();
        assert_eq!(json["error"]["code"], "worker-failed");
    }
}

#[test]
fn with_json_an_error_is_json_too() {
    let refused = |arguments: &[&str], input: &str| {
        let outcome = run(arguments, input);
        let json: Value = serde_json::from_str(&outcome.output).unwrap();
        assert_eq!(outcome.code, 2);
        assert!(outcome.errors.contains(json["error"]["message"].as_str().unwrap()));
        json
    };
    let damaged = VALID.replacen("\t9\t7\t", "\t9\t7z\t", 1);
    let words = sudoku27::read(damaged.as_bytes(), Default::default()).unwrap_err().message;
    let error =
        json!({ "code": "bad-cell", "message": format!("-: {words}"), "line": 2, "column": 7 });
    assert_eq!(refused(&["-", "--json"], &damaged), json!({ "error": error }));
    assert_eq!(refused(&["--json", "check", "absent.txt"], "")["error"]["code"], "io");

    let usage = json!({ "code": "bad-option", "message": "unexpected argument '--nope' found" });
    assert_eq!(refused(&["--nope", "--json"], ""), json!({ "error": usage }));
    assert_eq!(run(&["--", "--json"], "").output, "");
    let help = run(&["--json", "--help"], "");
    assert!(help.code == 0 && help.output.contains("Usage:") && !help.output.contains('{'));

    let begun = refused(&["batch", "validate", "absent.txt", "--json"], "");
    assert_eq!((&begun["total"], &begun["error"]["code"]), (&json!(1), &json!("unreadable")));
}

#[test]
fn exercises_keeps_a_copy_of_each_file_that_it_replaces() {
    let folder = folder("exercises");
    let write = || run(&["exercises", folder.to_str().unwrap(), "--seed", "7"], "");
    let read = |name| std::fs::read_to_string(folder.join(name)).unwrap();
    assert_eq!([write().errors, write().errors], ["", ""]);
    let key = read("answer-key.csv");
    for (edit, copy) in [("first", "answer-key.csv.1.bak"), ("second", "answer-key.csv.2.bak")] {
        std::fs::write(folder.join("answer-key.csv"), edit).unwrap();
        let outcome = write();
        assert_eq!((outcome.code, outcome.errors.lines().count()), (0, 1));
        assert!(outcome.errors.trim_end().ends_with(copy));
    }
    let files = ["answer-key.csv", "answer-key.csv.1.bak", "answer-key.csv.2.bak"];
    assert_eq!(files.map(read), [&*key, "first", "second"]);
}
