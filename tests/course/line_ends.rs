//! Lines that only run on are quoted, and those that threads have torn are blamed on the lock.

use crate::said::{SUMMARY, VERDICT, WORKER, worded};
use crate::{causes, check, errors, exercise};
use sudoku27::FindingCode::*;

pub const TUPLE: &str = "{id} ({t}, {b}, {l}, {r}) {result}!";
pub const NAMED: [&str; 3] = [
    "Thread {id}: {kind} {number} is {result}",
    "{kind} {number} is {result}",
    "{kind} {number} (thread {id}): {result}",
];

/// The lines of a right report, with their ends.
pub fn lines_of(worker: &str, summary: &str) -> Vec<String> {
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

#[test]
fn blank_lines_below_the_workers_are_layout() {
    for above_summary in ["\n", "\nResults:\n", "\n\nResults:\n", "\n\n\n"] {
        for joined in [12..13, 12..14, 12..15, 34..35, 33..35] {
            let mut lines = lines_of(WORKER, SUMMARY);
            lines[joined].iter_mut().for_each(|line| *line = line.replace('\n', ""));
            lines[36].insert_str(0, above_summary);
            let checked = check(&lines.concat());
            assert_eq!(causes(&checked), ["unread-line"], "{}", lines.concat());
            assert!(checked.findings[0].message.contains("Does each line end in a line break?"));
        }
    }
}

#[test]
fn more_blank_lines_than_any_layout_has_are_a_tear() {
    let mut lines = lines_of(WORKER, SUMMARY);
    lines[12..20].iter_mut().for_each(|line| *line = line.replace('\n', ""));
    lines[36].insert_str(0, &"\n".repeat(8));
    assert_eq!(causes(&check(&lines.concat())), ["no-lock"]);
}

#[test]
fn lines_that_name_their_regions_may_lack_their_ends() {
    for worker in NAMED {
        for joined in (9..36).map(|at| at..at + 1).chain([30..36, 9..36]) {
            let mut lines = lines_of(worker, SUMMARY);
            lines[joined].iter_mut().for_each(|line| *line = line.replace('\n', ""));
            let text = lines.concat();
            assert_eq!(errors(&check(&text)), [UnreadLine], "{text}");
        }
    }
}

#[test]
fn what_is_inside_a_line_that_runs_on_is_not_missing() {
    for worker in [WORKER, TUPLE, NAMED[0]] {
        for joined in [9..64, 9..63, 9..62, 30..44, 30..45] {
            for end in ["", " ", "/n"] {
                let mut lines = lines_of(worker, SUMMARY);
                lines[joined.clone()].iter_mut().for_each(|line| *line = line.replace('\n', end));
                let text = lines.concat();
                assert_eq!(errors(&check(&text)), [UnreadLine], "{text}");
            }
        }
    }
}

#[test]
fn a_summary_that_is_absent_is_missing_beside_lines_that_run_on() {
    let mut lines = lines_of(WORKER, SUMMARY);
    lines[9..35].iter_mut().for_each(|line| *line = line.replace('\n', ""));
    lines.drain(36..63);
    assert_eq!(causes(&check(&lines.concat())), ["unread-line", "missing-summary"]);
}

#[test]
fn lines_that_name_their_regions_can_be_torn() {
    for worker in NAMED {
        for crowd in [2, 3, 9, 27] {
            let lines = lines_of(worker, SUMMARY);
            let mut text = lines[..9].concat();
            for workers in lines[9..36].chunks(crowd) {
                let halves = workers.iter().map(|line| line.split_at(line.rfind(' ').unwrap() + 1));
                let (starts, results): (String, String) = halves.unzip();
                text += &(starts + &results);
            }
            assert_eq!(causes(&check(&(text.clone() + &lines[63])))[0], "no-lock", "{text}");
            text += &lines[36..].concat();
            assert_eq!(errors(&check(&text)), [TornLine], "{text}");
        }
    }
}

#[test]
fn a_row_and_a_column_beside_a_region_are_no_second_one() {
    for worker in [
        "Thread {id}: {kind} {number} at row {t}, column {l} is {result}",
        "Thread {id}: {kind} {number}: row {t}, column {l}: {result}",
        "Thread {id}: row {t} to {b}, column {l} to {r} {result}",
    ] {
        assert_eq!(errors(&check(&lines_of(worker, SUMMARY).concat())), [], "{worker}");
    }
}

#[test]
fn two_typos_are_no_tear() {
    let mut lines = lines_of(WORKER, SUMMARY);
    lines[12].pop();
    lines[20] = lines[20].split_once(' ').unwrap().1.into();
    assert_eq!(causes(&check(&lines.concat())), ["unread-line"]);
}

#[test]
fn an_id_may_be_stuck_to_the_first_label() {
    let lines = lines_of(&WORKER.replace("{id} ", "{id}"), SUMMARY);
    assert_eq!(errors(&check(&lines.concat())), []);
}

#[test]
fn a_few_runs_that_look_torn_do_not_hide_many_that_run_on() {
    let mut lines = lines_of(WORKER, SUMMARY);
    lines[12].pop();
    let runs_on = lines.concat();
    lines[20].push('\n');
    let looks_torn = lines.concat();
    assert_eq!(causes(&check(&(runs_on.repeat(11) + &looks_torn.repeat(2)))), ["unread-line"]);
    assert_eq!(causes(&check(&(runs_on.repeat(2) + &looks_torn))), ["no-lock"]);
    // Lines that are not understood for another reason say nothing against a tear.
    let misspelt = lines_of(WORKER, SUMMARY).concat().replace("Puzzle: invalid", "Puzzle: 0");
    assert_eq!(causes(&check(&(misspelt.repeat(11) + &looks_torn)))[0], "no-lock");
}
