//! Lines that only run on are quoted, and those that threads have torn are blamed on the lock.

use crate::said::{SUMMARY, VERDICT, WORKER, worded};
use crate::{causes, check, errors, exercise};
use sudoku27::FindingCode::*;

const TUPLE: &str = "{id} ({t}, {b}, {l}, {r}) {result}!";

/// The lines of a right report, with their ends.
fn lines_of(worker: &str, summary: &str) -> Vec<String> {
    let zero = exercise("zero");
    let report = worded(&zero.grid, &zero.expected.regions, 3, [worker, summary, VERDICT]);
    report.split_inclusive('\n').map(String::from).collect()
}

#[test]
fn any_lines_may_lack_their_ends() {
    for worker in [WORKER, TUPLE, WORKER.trim_end_matches('!')] {
        for summary in [SUMMARY, "{result}"] {
            for joined in [9..10, 20..29, 35..36, 9..35, 9..36] {
                for (end, above_summary) in [("", ""), (" ", ""), (" ", "\nResults:\n")] {
                    let mut lines = lines_of(worker, summary);
                    lines[joined.clone()]
                        .iter_mut()
                        .for_each(|line| *line = line.replace('\n', end));
                    lines[36].insert_str(0, above_summary);
                    let text = lines.concat();
                    // One line end that is missing at the last worker is made up for by the heading's.
                    let is_whole = joined == (35..36) && !above_summary.is_empty();
                    let expected = if is_whole { vec![] } else { vec![UnreadLine] };
                    let mut found = errors(&check(&text));
                    // A bare result lacks its worker's id, with line ends or without.
                    found.retain(|&code| code != IdMismatch || summary == SUMMARY);
                    assert_eq!(found, expected, "{text}");
                }
            }
        }
    }
}

#[test]
fn the_rows_alone_may_lack_their_ends() {
    let mut lines = lines_of(WORKER, SUMMARY);
    for line in lines.iter_mut().filter(|line| line.contains("LCol:0, RCol: 8")) {
        line.pop();
    }
    let checked = check(&lines.concat());
    assert_eq!(causes(&checked), ["unread-line"]);
    assert!(checked.findings[0].message.contains("Does each line end in a line break?"));
}

#[test]
fn lines_of_the_summary_may_lack_their_ends() {
    for joined in [36..37, 45..54, 50..52] {
        for end in ["", " "] {
            let mut lines = lines_of(WORKER, SUMMARY);
            lines[joined.clone()].iter_mut().for_each(|line| *line = line.replace('\n', end));
            assert_eq!(errors(&check(&lines.concat())), [UnreadLine], "{joined:?} {end:?}");
        }
    }
}

#[test]
fn line_ends_that_come_late_are_a_tear() {
    for worker in [WORKER, TUPLE] {
        let mut lines = lines_of(worker, SUMMARY);
        for line in &mut lines[12..14] {
            line.pop();
        }
        (lines[14], lines[20]) = (lines[14].clone() + "\n", lines[20].clone() + "\n");
        assert_eq!(causes(&check(&lines.concat())), ["no-lock"], "{worker}");
    }
}

#[test]
fn a_tuple_can_be_torn() {
    let mut lines = lines_of(TUPLE, SUMMARY);
    let cut = lines[12].find(", ").unwrap() + 2;
    let rest = lines[12].split_off(cut);
    lines[13] += &rest;
    assert_eq!(causes(&check(&lines.concat())), ["no-lock"]);
}

#[test]
fn a_tear_may_stick_a_bound_to_the_next_label() {
    let mut lines = lines_of(WORKER.trim_start_matches("{id} "), "{kind}: {result}");
    let rest = lines[12].split_off("TRow: 0".len());
    lines[13] += &rest;
    assert_eq!(causes(&check(&lines.concat()))[0], "no-lock");
}
