//! A line in an unknown wording is quoted, and only one that is not there is missing.

use crate::said::right_report;
use crate::{check, errors, exercise};
use std::ops::Range;
use sudoku27::FindingCode::*;
use sudoku27::{CheckedReport, Plan, check_report};

/// The first, a middle, the last, some and all of the workers' lines, and the same of the summary.
const GAPS: [Range<usize>; 10] =
    [9..10, 20..21, 35..36, 14..23, 9..36, 36..37, 47..48, 62..63, 45..54, 36..63];
const UNKNOWN: [&str; 12] = [
    "T0 B8 L3 R3 Y",
    "{id} T0 B8 L3 R3 Y",
    "0 8 3 3 1",
    "{id},0,8,3,3,Y",
    "{id} -> +",
    "{id}@0/8 Y",
    "Row 3 is fine",
    "Thread {id} finished: Y",
    "{id} done 1",
    "*** R3 fine ***",
    "{id}: 100%",
    "fine",
];
/// What is printed above each part, and above each worker's line.
const SURROUNDINGS: [(&str, &str); 6] = [
    ("", ""),
    ("\n== Results ==\n", ""),
    ("Waiting for the threads to finish\nSummary\n", ""),
    ("", "Thread {id} started\n"),
    ("-----\n", "Checking row 3...\n[debug] sum=45\n"),
    ("", "values: 1 2 3 4 5 6 7 8 9\n"),
];

/// A right report, with `other` in place of the lines of the gaps.
fn edited(gaps: &[Range<usize>], other: &str, (heading, debug): (&str, &str)) -> String {
    let report = right_report(&exercise("valid"), 3);
    let edit = |(at, line): (usize, &str)| {
        let id = line.split(' ').find(|word| word.starts_with("7f")).unwrap_or_default();
        let heading = if at == 9 || at == 36 { heading } else { "" };
        let debug = if (9..36).contains(&at) { debug } else { "" };
        let line = if gaps.iter().any(|gap| gap.contains(&at)) { other } else { line };
        format!("{heading}{debug}{line}\n").replace("{id}", id)
    };
    report.lines().enumerate().map(edit).collect()
}

fn count(checked: &CheckedReport, code: sudoku27::FindingCode) -> usize {
    checked
        .findings
        .iter()
        .filter(|finding| finding.code == code)
        .map(|finding| finding.count)
        .sum()
}

#[test]
fn any_wording_is_quoted_anywhere_in_its_part() {
    for (gap, around) in GAPS.iter().flat_map(|gap| SURROUNDINGS.map(|around| (gap, around))) {
        for unknown in UNKNOWN {
            let checked = check(&edited(std::slice::from_ref(gap), unknown, around));
            let case = format!("{gap:?} {unknown} {around:?}: {:?}", checked.findings);
            assert_eq!(errors(&checked), [UnreadLine], "{case}");
            assert_eq!(count(&checked, UnreadLine), gap.len(), "{case}");
            let end = unknown.rsplit('}').next().unwrap();
            assert!(checked.findings[0].message.contains(&format!("{end}\"")), "{case}");
        }
    }
}

#[test]
fn absent_lines_are_missing_among_headings_and_debug_lines() {
    for (gap, around) in GAPS.iter().flat_map(|gap| SURROUNDINGS.map(|around| (gap, around))) {
        let checked = check(&edited(std::slice::from_ref(gap), "", around));
        assert_eq!(errors(&checked), [MissingLine], "{gap:?} {around:?}");
    }
    // Nothing in these words says that they are a debug line, but each worker prints them.
    assert_eq!(errors(&check(&edited(&GAPS[1..2], "", ("", "mask {id} 511\n")))), [MissingLine]);
}

#[test]
fn several_parts_may_be_unknown_at_once() {
    for gaps in [[9..36, 36..64], [30..36, 36..40], [9..10, 63..64], [12..30, 40..60]] {
        let checked = check(&edited(&gaps, "T0 B8 L3 R3 Y", SURROUNDINGS[0]));
        assert_eq!(errors(&checked), [UnreadLine], "{gaps:?}: {:?}", checked.findings);
        assert_eq!(count(&checked, UnreadLine), gaps[0].len() + gaps[1].len());
    }
}

#[test]
fn beside_unknown_lines_only_the_absent_one_is_missing() {
    let text = edited(&GAPS[3..4], "{id} Y", SURROUNDINGS[0]);
    let mut lines = Vec::from_iter(text.lines());
    lines.remove(30);
    let checked = check(&lines.join("\n"));
    assert_eq!((count(&checked, UnreadLine), count(&checked, MissingLine)), (9, 1));
}

#[test]
fn eleven_unknown_lines_are_enough_for_eleven_threads() {
    let text =
        edited(&GAPS[4..5], "T0 B8 L3 R3 Y", SURROUNDINGS[0]).replacen("T0 B8 L3 R3 Y\n", "", 16);
    let with =
        |plan| errors(&check_report(text.as_bytes(), None, plan, Default::default()).unwrap());
    assert_eq!(with(Plan::Textbook), [UnreadLine]);
    assert!(with(Plan::PerRegion).contains(&MissingLine));
}
