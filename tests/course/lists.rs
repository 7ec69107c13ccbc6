//! A list of results in the place of the workers' lines or the summary's is quoted, and is not missing.

use crate::said::right_report;
use crate::{causes, check, errors, exercise};
use std::ops::Range;
use sudoku27::FindingCode::*;

const WORKERS: Range<usize> = 9..36;
const SUMMARY: Range<usize> = 36..63;

/// A right report, with `other` in place of the lines of `part`.
fn with(name: &str, part: Range<usize>, other: &str) -> String {
    let report = right_report(&exercise(name), 3);
    let lines = Vec::from_iter(report.split_inclusive('\n'));
    lines[..part.start].concat() + other + &lines[part.end..].concat()
}

/// The results, `width` to a line.
fn listed(name: &str, labels: [&str; 3], words: [&str; 2], width: usize) -> String {
    let results = exercise(name).expected.regions;
    let line = |(results, label): (&[bool], &&str)| {
        let words = results.iter().map(|&valid| words[usize::from(!valid)]);
        format!("{label}{}\n", String::from_iter(words))
    };
    results.chunks(width).zip(labels.iter().cycle()).map(line).collect()
}

#[test]
fn a_list_is_quoted_in_either_part() {
    let plural = ["Columns: ", "Rows: ", "Subgrids: "];
    for name in ["valid", "zero", "rows-alike"] {
        for (labels, words, width) in [
            (plural, ["Y ", "N "], 9),
            (plural, ["Y", "N"], 9),
            ([""; 3], ["1 ", "0 "], 9),
            ([""; 3], ["1 ", "0 "], 27),
            ([""; 3], ["1", "0"], 27),
            ([""; 3], ["Y ", "N "], 3),
            ([""; 3], ["✓ ", "✗ "], 9),
            ([""; 3], ["True, ", "False, "], 27),
        ] {
            let list = listed(name, labels, words, width);
            for part in [WORKERS, SUMMARY] {
                let text = with(name, part, &list);
                let checked = check(&text);
                assert_eq!(errors(&checked), [UnreadLine], "{text}");
                let quoted = checked.findings.iter().find(|it| it.code == UnreadLine).unwrap();
                assert_eq!(quoted.count, 27 / width, "{text}");
            }
        }
    }
}

#[test]
fn a_list_is_not_its_first_regions_line() {
    let list = listed("zero", ["Column:", "Row:", "Subgrid:"], [" ok", " bad"], 9);
    assert_eq!(causes(&check(&with("zero", SUMMARY, &list))), ["unread-line"]);
}

#[test]
fn a_list_may_lack_its_line_end() {
    for part in [WORKERS, SUMMARY] {
        assert_eq!(causes(&check(&with("valid", part, &"1 ".repeat(27)))), ["unread-line"]);
    }
}

#[test]
fn marks_of_seen_values_and_a_second_grid_are_no_lists() {
    let seen = "seen: 1 1 1 1 1 1 1 1 1\n".repeat(27);
    assert_eq!(causes(&check(&with("valid", WORKERS, &seen))), ["missing-workers"]);
    let grid = with("sum-45", 9..64, "");
    assert_eq!(causes(&check(&with("sum-45", SUMMARY, &grid))), ["missing-summary"]);
}
