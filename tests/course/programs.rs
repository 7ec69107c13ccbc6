//! Real programs, through `test`, through run-tests.sh and through `marks`.

use crate::common::{command, folder};
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

fn compile(fault: &str, folder: &Path) -> PathBuf {
    let (program, source) = (folder.join("student"), format!("{FIXTURES}/student.c"));
    let flags = ["-pthread", &format!("-D{fault}"), &source, "-o"];
    assert!(Command::new("cc").args(flags).arg(&program).status().unwrap().success());
    program
}

/// The exit code and the standard output of the command, run in a folder.
fn run_in(folder: &Path, arguments: &[&str]) -> (i32, String) {
    let ended = command().current_dir(folder).args(arguments).output().unwrap();
    (ended.status.code().unwrap(), String::from_utf8(ended.stdout).unwrap())
}

fn json_in(folder: &Path, arguments: &[&str]) -> (i32, Value) {
    let (code, output) = run_in(folder, &[&["--json"], arguments].concat());
    (code, serde_json::from_str(&output).unwrap())
}

/// Writes transcript.txt in the folder.
fn run_script(folder: &Path, seconds: &str, program: &[&str]) {
    assert_eq!(run_in(folder, &["exercises", "grids", "--seed", "7"]).0, 0);
    let mut script = Command::new("sh");
    script.arg("grids/run-tests.sh").args(program).current_dir(folder);
    let ended = script.envs([("RUNS", "1"), ("TIMEOUT", seconds)]).output().unwrap();
    assert_eq!((ended.status.code(), &*String::from_utf8_lossy(&ended.stderr)), (Some(0), ""));
}

fn codes(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item["code"].as_str().unwrap()).collect()
}

#[test]
fn right_programs_in_three_languages_get_full_marks() {
    let class = folder("three-languages");
    let programs: [(&str, &[&str]); 3] = [
        ("c", &["./student"]),
        ("java", &["java", "Student"]),
        ("python", &["python3", "student.py"]),
    ];
    for (language, program) in programs {
        let own = class.join(language);
        fs::create_dir(&own).unwrap();
        match language {
            "c" => drop(compile("NO_FAULT", &own)),
            "python" => drop(fs::copy(format!("{FIXTURES}/student.py"), own.join("student.py"))),
            _ => {
                let mut javac = Command::new("javac");
                javac.arg("-d").arg(&own).arg(format!("{FIXTURES}/Student.java"));
                assert!(javac.status().expect("the test needs a JDK").success());
            }
        }
        let options = ["test", "--seed", "7", "--runs", "1", "--timeout", "60", "--"];
        let (code, table) = run_in(&own, &[&options, program].concat());
        assert!(
            code == 0 && table.contains("14 of 14 grids pass.\n") && !table.contains("Warning"),
            "{table}"
        );
        run_script(&own, "60", program);
    }
    // Each folder also has its program, the test grids and their key.
    let (code, csv) = run_in(&class, &["marks", ".", "--seed", "7"]);
    let rows = programs.map(|(name, _)| format!("{name},{}14,,,,", "pass,".repeat(14)));
    assert_eq!(
        (code, csv.lines().skip(1).collect::<Vec<_>>()),
        (0, rows.iter().map(String::as_str).collect())
    );
}

#[test]
fn each_fault_is_the_first_cause_and_one_finding() {
    let cases: [(&str, &str, &[&str]); 18] = [
        ("NO_JOIN", "no-join", &["no-join"]),
        ("EXITS_EARLY", "no-join", &["no-join", "missing-line"]),
        ("SHARED_ARGUMENT", "shared-argument", &["bad-bounds"]),
        ("NO_LOCK", "no-lock", &["torn-line"]),
        ("BOUNDS_FROM_ONE", "bounds-from-one", &["bad-bounds"]),
        ("BOUNDS_PAST_END", "bounds-past-end", &["bad-bounds"]),
        ("SILENT_WORKER", "missing-workers", &["missing-line"]),
        ("RETURNS_EARLY", "silent-when-invalid", &["missing-line"]),
        ("TRANSPOSED_GRID", "wrong-grid", &["wrong-grid"]),
        ("PARENT_ID", "parent-id", &["id-mismatch"]),
        ("SUBGRIDS_DOWNWARDS", "subgrid-order", &["id-mismatch"]),
        ("LAST_REGION_DECIDES", "last-region-decides", &["wrong-verdict"]),
        ("NO_THREADS", "no-threads", &["repeated-id"]),
        ("CRASH_ON_TEN", "crash", &["crash"]),
        ("SWAPPED_INDEXES", "rows-for-columns", &["wrong-region"]),
        ("ONLY_SUM", "sum-only", &["wrong-region", "wrong-verdict"]),
        ("WRONG=differ(values,0,9,0,10)", "no-range-check", &["wrong-region", "wrong-verdict"]),
        ("WRONG=differ(values,0,8,1,9)", "skips-last-cell", &["wrong-region", "wrong-verdict"]),
    ];
    for (fault, cause, findings) in cases {
        let own = folder("faults");
        compile(fault, &own);
        let (code, tested) = json_in(
            &own,
            &["test", "--seed", "7", "--runs", "1", "--timeout", "60", "--", "./student"],
        );
        assert_eq!((code, codes(&tested["causes"])), (1, vec![cause]), "{fault}");
        for mark in tested["exercises"].as_array().unwrap() {
            let found = codes(&mark["findings"]);
            let most = if findings[0] == "wrong-region" { 2 } else { 1 };
            assert!(
                found.len() <= most && found.iter().all(|code| findings.contains(code)),
                "{fault}: {mark}"
            );
        }
    }
}

#[test]
fn a_crash_a_hang_and_a_flood_are_named_by_the_command_and_the_script() {
    let own = folder("endings");
    let right = compile("NO_FAULT", &own);
    // It tells the grids apart by their cells, and passes all but three.
    let script = format!(
        "has() {{ grep -Eq \"$1\" SudokuPuzzle.txt; }}\n\
         if has 10; then echo 'index 10' >&2; kill -SEGV $$; fi\n\
         if has 0; then exec sleep 600; fi\n\
         has 8 || exec yes\n\
         [ ! -e leftover ] && touch leftover && exec '{}'\n",
        right.display()
    );
    fs::write(own.join("flaky.sh"), script).unwrap();
    let (code, table) = run_in(
        &own,
        &[
            "test",
            "--seed",
            "7",
            "--timeout",
            "3",
            "--gradescope",
            "results.json",
            "--",
            "sh",
            "flaky.sh",
        ],
    );
    for part in [
        "valid             3/3     pass\n",
        "zero              0/1     fail: hang\n",
        "ten               0/3     fail: crash\n",
        "sum-and-product   0/1     fail: too-much-output\n",
        "11 of 14 grids pass.\nCause [hang]",
        "a segmentation fault (SIGSEGV). It said \"index 10\".",
    ] {
        assert!(code == 1 && table.contains(part), "{part} is not in:\n{table}");
    }
    let results: Value =
        serde_json::from_slice(&fs::read(own.join("results.json")).unwrap()).unwrap();
    let scores =
        results["tests"].as_array().unwrap().iter().map(|test| test["score"].as_u64().unwrap());
    assert_eq!(scores.sum::<u64>(), 11);

    run_script(&own, "3", &["sh", "flaky.sh"]);
    let (code, checked) = json_in(&own, &["check", "transcript.txt"]);
    assert_eq!((code, codes(&checked["causes"])), (1, vec!["hang", "too-much-output", "crash"]));
    assert_eq!(json_in(&own, &["test", "--", "./absent"]).0, 2);
}

#[test]
fn the_worst_run_counts() {
    let own = folder("worst");
    let right = compile("NO_FAULT", &own);
    let count = own.join("count");
    let script = format!(
        "echo >>'{0}'; [ $(wc -l <'{0}') -eq 2 ] || exec '{1}'",
        count.display(),
        right.display()
    );
    let (code, table) = run_in(&own, &["test", "--timeout", "60", "--", "sh", "-c", &script]);
    assert!(
        code == 1 && table.contains("valid             2/3     fail") && table.contains("13 of 14"),
        "{table}"
    );
}

#[test]
fn without_threads_gradescope_gives_no_points() {
    let own = folder("no-threads");
    compile("NO_THREADS", &own);
    assert_eq!(
        run_in(&own, &["test", "--timeout", "60", "--gradescope", "results.json", "./student"]).0,
        1
    );
    let results: Value =
        serde_json::from_slice(&fs::read(own.join("results.json")).unwrap()).unwrap();
    assert!(results["output"].as_str().unwrap().contains("no sign of threads"));
    assert!(results["tests"].as_array().unwrap().iter().all(|test| test["score"] == 0));
}

/// Teachers have this script from a release, so the commands that it calls must keep their ways.
#[test]
fn the_released_grading_script_still_works() {
    let scores = |name: &str, program: &[&str], seconds: &str| {
        let results = folder(name).join("results.json");
        let mut script = Command::new("python3");
        script.arg(format!("{FIXTURES}/grade.py")).arg(&results).arg("2027").args(program);
        script.env("SUDOKU27", env!("CARGO_BIN_EXE_sudoku27")).env("SECONDS_PER_GRID", seconds);
        assert!(script.status().expect("the script needs python3").success());
        let json: serde_json::Value = serde_json::from_slice(&fs::read(results).unwrap()).unwrap();
        let tests = json["tests"].as_array().unwrap();
        let failed = tests.iter().filter(|test| test["score"] == 0 && test["output"] != "");
        (
            tests.len(),
            failed.map(|test| test["name"].as_str().unwrap().to_owned()).collect::<Vec<_>>(),
        )
    };
    let student =
        |fault: &str| compile(fault, &folder(&format!("graded-{fault}"))).display().to_string();
    assert_eq!(scores("right", &[&student("NO_FAULT")], "60"), (14, vec![]));
    let (_, failed) = scores("wrong", &[&student("ONLY_SUM")], "60");
    assert!(failed.contains(&"sum-45".into()) && !failed.contains(&"valid".into()));
    assert_eq!(scores("hanging", &["sleep", "60"], "0.05").1.len(), 14);
}
