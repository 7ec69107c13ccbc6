//! The check of one output: the product's own reports, and edited ones.

use crate::common::{Random, VALID, classic, run};
use sudoku27::FindingCode::{self, *};
use sudoku27::{Grid, Plan, Shape, check_report, validate};

fn codes(output: &str, puzzle: Option<&Grid>, plan: Plan) -> Vec<FindingCode> {
    let checked = check_report(output.as_bytes(), puzzle, plan, Default::default()).unwrap();
    let mut codes: Vec<FindingCode> = checked.findings.iter().map(|finding| finding.code).collect();
    assert_eq!(checked.ok, codes.iter().all(|code| matches!(code, RepeatedId | Spelling)));
    codes.sort_by_key(|&code| code as u8);
    codes.dedup();
    codes
}

#[test]
fn the_products_own_report_passes_for_every_plan_and_size() {
    let mut random = Random::new(9);
    for size in [4, 6, 9, 16, 36] {
        let shape = Shape::for_size(size).unwrap();
        let mut cells = random.solved(shape);
        (cells[3], cells[7]) = (0, cells[8]);
        for plan in [Plan::Single, Plan::Textbook, Plan::PerRegion] {
            let validation = validate(&Grid::new(shape, cells.clone()).unwrap(), plan).unwrap();
            assert_eq!(codes(&validation.report, None, plan), []);
            assert_eq!(codes(&validation.stable_report(), None, plan), [Spelling]);
        }
    }
    let one_thread = validate(&classic(VALID), Plan::Single).unwrap().report;
    assert_eq!(codes(&one_thread, None, Plan::PerRegion), [RepeatedId]);
}

/// A right report whose ids are `ids(region)`, on workers' lines and in the summary.
fn report_with_ids(
    worker_id: impl Fn(u64) -> String,
    summary_id: impl Fn(u64) -> String,
) -> String {
    let stable =
        validate(&classic(&VALID.replacen('6', "0", 1)), Plan::Single).unwrap().stable_report();
    let id = |region: usize| 0x7f3a_9c00_0640 + 0x80_1000 * region as u64;
    let line = |(at, line): (usize, &str)| match at {
        9..36 => format!("{} {line}\n", worker_id(id(at - 9))),
        36..63 => line.replace(": ", &format!(": {} ", summary_id(id(at - 36)))) + "\n",
        _ => format!("{line}\n"),
    };
    stable.lines().enumerate().map(line).collect()
}

fn hex(id: u64) -> String {
    format!("{id:x}")
}

#[test]
fn what_honest_programs_vary_is_accepted() {
    let report = report_with_ids(hex, hex);
    let puzzle = classic(&VALID.replacen('6', "0", 1));
    for varied in [
        report_with_ids(|id| format!("{id:#X}"), |id| id.to_string()),
        report_with_ids(|id| (id as i32).to_string(), |id| format!("{id:#018x}")),
        report.replace("LCol:", "LCol: ").replace(", ", " ,  ").replace('\n', "\t\r\n"),
        report.replace(": ", ":").to_uppercase(),
        report.replace("invalid", "\x1b[1;31minvalid\x1b[0m").replacen('0', "\x1b[2m.\x1b[0m", 1),
        report.replacen('0', "", 1).replace('\n', "\n\n"),
        format!(
            "Checking whether the puzzle is valid\nEnter a file name: {report}Checking row 4 is done\nTime: 12 ms\n42\n"
        ),
    ] {
        assert_eq!(codes(&varied, Some(&puzzle), Plan::PerRegion), [], "{varied}");
    }
    for relabelled in [
        report.replace("TRow", "T_Row").replace("LCol", "Left col"),
        report.replace("Subgrid", "Box"),
        report_with_ids(|id| format!("Thread-{id}"), |id| format!("tid={id}")),
        report_with_ids(hex, |id| format!("<{id:x}>")),
        (1..=9).fold(report.clone(), |text, number| {
            text.replacen("\nRow:", &format!("\nRow {number}:"), 1)
        }),
    ] {
        assert_eq!(codes(&relabelled, Some(&puzzle), Plan::PerRegion), [Spelling], "{relabelled}");
    }
}

#[test]
fn a_finding_names_its_line_its_region_and_the_right_text() {
    let report = report_with_ids(hex, hex);
    let mut lines: Vec<String> = report.lines().map(String::from).collect();
    lines[10] = lines[10].replace("valid", "invalid");
    lines.remove(48);
    let findings =
        check_report(lines.join("\n").as_bytes(), None, Plan::PerRegion, Default::default())
            .unwrap()
            .findings;
    let brief: Vec<_> = findings
        .iter()
        .map(|found| (found.code, found.line, found.region.as_deref().unwrap()))
        .collect();
    assert_eq!(
        brief,
        [
            (WrongRegion, Some(11), "Column 2"),
            (IdMismatch, Some(38), "Column 2"),
            (MissingLine, None, "Row 4")
        ]
    );
    assert_eq!(findings[0].expected.as_deref(), Some("TRow: 0, BRow: 8, LCol:1, RCol: 1 valid!"));
}

#[test]
fn damaged_output_never_panics_and_never_passes_when_cut_short() {
    let (report, mut random) = (report_with_ids(hex, hex), Random::new(10));
    for _ in 0..2000 {
        let mut text = report.clone();
        for _ in 0..1 + random.below(6) {
            let at = random.below(text.len() - 40);
            let insert = random.pick(&[
                "",
                "\n",
                "Row 99999999999: 1 valid\n",
                "\x1b",
                "-",
                " TRow: 1 ",
                "0",
            ]);
            text.replace_range(at..at + random.below(30), insert);
        }
        codes(&text, None, Plan::Textbook);
    }
    for length in (0..report.len() - 3).step_by(37) {
        assert!(codes(&report[..length], None, Plan::PerRegion).contains(&MissingLine));
    }
}

#[test]
fn the_command_prints_findings_and_sets_its_exit_code() {
    let report = run(&[], "").output;
    let right = run(&["check", "-", "--puzzle", "SudokuPuzzle.txt"], &report);
    assert_eq!((right.code, &*right.output), (0, "No error found.\n"));
    let both = report.replace("Sudoku Puzzle", "Sudoku Puzzle: invalid\nSudoku Puzzle");
    assert_eq!(run(&["check", "-"], both).code, 1);
    let wrong = run(&["check", "-"], report.replace("Puzzle: valid", "Puzzle: invalid"));
    assert_eq!(wrong.code, 1);
    assert!(wrong.output.starts_with("line 64: error [wrong-verdict] The puzzle is valid"));
    assert_eq!(run(&["check", "absent.txt"], "").code, 2);
}
