//! A last line is read as it is meant, or is quoted. It is never read the wrong way round.

use crate::said::right_report;
use crate::{check, errors, exercise};
use sudoku27::CheckedReport;
use sudoku27::FindingCode::*;

/// A right report on a valid or an invalid grid, with another last line.
fn ending_in(line: &str, valid: bool) -> CheckedReport {
    let report = right_report(&exercise(if valid { "valid" } else { "rows-only" }), 3);
    check(&format!("{}{line}\n", &report[..report.find("Sudoku Puzzle:").unwrap()]))
}

const VALID: &str = "\
Is this a valid Sudoku? Yes
Congratulations, the puzzle is solved correctly!
The puzzle has no errors.
The puzzle does not seem to have errors.
The puzzle never failed
The Sudoku has no invalid rows
The puzzle has no duplicates and is valid
Sudoku failed: false
Does the puzzle have duplicates? No
27 of 27 threads valid, so the puzzle is valid
27/27 valid => Sudoku valid
No invalid rows: Sudoku is valid
All rows, columns and subgrids are valid, so the Sudoku is valid.
[main 140234234] the puzzle is valid";

const INVALID: &str = "\
Is this a valid Sudoku puzzle? No
Is the Sudoku valid? No, it is not.
The puzzle is not solved correctly.
Sorry, the puzzle has errors.
This is NOT the valid solution
The puzzle does not appear to be valid
The puzzle isn’t valid
The puzzle cannot be valid
The Sudoku is no longer valid
The Sudoku is not *valid*
The puzzle could not be solved
Sudoku does not have a valid solution
Sudoku valid - no
Sudoku is valid false
Sudoku solved: 0
El Sudoku no es una solución válida
The puzzle's format is valid, but the solution is invalid
All rows checked: the puzzle is invalid
24 of 27 threads valid, so the puzzle is invalid";

const UNCLEAR: &str = "\
The puzzle is free of errors
The puzzle has zero errors
The puzzle wasn't filled in correctly.
The puzzle has nothing wrong
Nothing in the puzzle is invalid
None of the puzzle's regions is invalid
The Sudoku is far from valid
The puzzle is not 100% valid
The puzzle has valid rows but invalid columns
The puzzle is valid, but the solution is invalid
Duplicates in the puzzle? No
Sudoku valid? Hardly
Sudoku: 24 valid, 3 invalid
Every row, column and box is valid. Congratulations!
Puzzle #1 is valid
-> Sudoku is fine
All 27 checks passed
27/27 regions OK
Result: 1
Errors found: 0
Main thread: OK
All threads joined OK
Finished: everything is correct
Done.
1
👍
SUCCESS
Try again";

#[test]
fn a_verdict_may_be_an_answer_or_a_sentence() {
    for (lines, valid) in [(VALID, true), (INVALID, false)] {
        for line in lines.lines() {
            assert_eq!(errors(&ending_in(line, valid)), [], "{line}");
            assert_eq!(errors(&ending_in(line, !valid)), [WrongVerdict], "{line}");
        }
    }
}

#[test]
fn a_verdict_that_is_in_doubt_is_quoted() {
    for (line, valid) in UNCLEAR.lines().flat_map(|line| [(line, true), (line, false)]) {
        let checked = ending_in(line, valid);
        assert_eq!(errors(&checked), [UnreadLine], "{line}");
        assert_eq!(
            checked.findings[0].message,
            format!("This line was not understood: \"{line}\". No other line gives the verdict.")
        );
    }
}

#[test]
fn a_verdict_may_stand_above_the_summary() {
    let report = right_report(&exercise("valid"), 3).replace("Sudoku Puzzle: valid\n", "");
    let with = |line| errors(&check(&report.replacen("Column:", &format!("{line}\nColumn:"), 1)));
    assert_eq!(with("The puzzle is valid."), []);
    assert_eq!(with("The puzzle is not valid."), [WrongVerdict]);
    assert_eq!(with("The board checks out."), [UnreadLine]);
    assert_eq!(with("Result: 1"), [UnreadLine]);
    assert_eq!(with("All threads joined.\nResults:"), [MissingLine]);
}

#[test]
fn neither_a_title_nor_a_footer_is_the_verdict() {
    let report = right_report(&exercise("valid"), 3);
    for title in ["Sudoku puzzle (valid)", "Sudoku Puzzle: invalid.txt"] {
        assert!(check(&format!("{title}\n{report}")).ok, "{title}");
    }
    for (footer, expected) in [
        ("==========", MissingLine),
        ("──────────", MissingLine),
        ("ada@box valid %", MissingLine),
        ("C:\\sudoku>", MissingLine),
        ("=== Is this Sudoku valid? ===", UnreadLine),
        ("Valid regions: 27", UnreadLine),
    ] {
        assert_eq!(errors(&ending_in(footer, true)), [expected], "{footer}");
    }
    let quoted = &ending_in("Time: 3 ms\nThe board looks fine", true).findings[0].message;
    assert!(quoted.contains("\"The board looks fine\""), "{quoted}");
}
