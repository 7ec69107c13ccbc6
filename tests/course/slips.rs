//! A slip in one line moves no other line to another part of the report, and is no tear.

use crate::line_ends::{NAMED, TUPLE, lines_of};
use crate::said::{SUMMARY, WORKER};
use crate::{causes, check, errors};
use sudoku27::FindingCode::{self, *};

const NUMBERED: &str = "{kind} {number}: {id} {result}";
const BARE: &str = "{id} {result}";
const UNKNOWN: &str = "R{number} Y";

#[track_caller]
fn assert_errors(lines: &[String], expected: &[FindingCode]) {
    let text = lines.concat();
    assert_eq!(errors(&check(&text)), expected, "{text}");
}

/// Puts `times` copies in place of a word.
fn repeat_word(line: &mut String, at: usize, times: usize) {
    let mut words = Vec::from_iter(line.trim_end().split(' '));
    words.splice(at..=at, vec![words[at]; times]);
    *line = words.join(" ") + "\n";
}

#[test]
fn numbered_lines_above_any_summary_are_the_workers() {
    for worker in NAMED {
        assert_errors(&lines_of(worker, BARE), &[]);
        assert_errors(&lines_of(worker, UNKNOWN), &[UnreadLine]);
    }
    assert_errors(&lines_of(NAMED[1], "{result}"), &[]);
    let traced = format!("Checking {{kind}} {{number}}...\n{}", NAMED[0]);
    assert_errors(&lines_of(&traced, BARE), &[]);
}

#[test]
fn numbered_lines_below_unknown_ones_are_the_summary() {
    let checked = check(&lines_of(UNKNOWN, NUMBERED).concat());
    assert_eq!(causes(&checked), ["unread-line"]);
    assert_eq!(checked.findings.iter().find(|it| it.code == UnreadLine).unwrap().line, Some(10));
}

#[test]
fn an_absent_worker_is_missing_above_any_summary() {
    for summary in [SUMMARY, NUMBERED, BARE] {
        let mut lines = lines_of(NAMED[0], summary);
        lines.remove(20);
        assert_errors(&lines, &[MissingLine]);
    }
}

#[test]
fn a_line_is_missing_among_unknown_ones_that_do_not_run_on() {
    let mut lines = lines_of(WORKER, UNKNOWN);
    lines.remove(40);
    assert_errors(&lines, &[UnreadLine, MissingLine]);
}

#[test]
fn a_numbered_worker_below_a_bare_summary_was_not_joined() {
    let mut lines = lines_of(NAMED[0], BARE);
    lines[35..64].rotate_left(1);
    assert_errors(&lines, &[NoJoin]);
}

#[test]
fn a_numbered_worker_that_reports_twice_is_a_line_too_many() {
    let mut lines = lines_of(NAMED[0], NUMBERED);
    lines.insert(35, lines[35].clone());
    assert_eq!(causes(&check(&lines.concat()))[0], "extra-line");
}

#[test]
fn a_word_too_few_or_too_many_is_at_most_not_understood() {
    for worker in [NAMED[0], NAMED[2], TUPLE] {
        for summary in [SUMMARY, NUMBERED, BARE, "{kind} {id} is {result}"] {
            let right = lines_of(worker, summary);
            for (at, times) in [(9, 0), (9, 2), (35, 0), (35, 2)] {
                // A bound that is there twice gives other bounds.
                let is_bound = |word: &usize| worker == TUPLE && times == 2 && *word > 0;
                for word in (0..right[at].split(' ').count()).filter(|word| !is_bound(word)) {
                    let mut lines = right.clone();
                    repeat_word(&mut lines[at], word, times);
                    let found = errors(&check(&lines.concat()));
                    assert!(
                        found.is_empty() || found == [UnreadLine],
                        "{}{summary} {found:?}",
                        lines[at]
                    );
                }
            }
        }
    }
}

#[test]
fn a_tuple_that_lost_a_number_is_no_bare_summary() {
    let mut lines = lines_of(TUPLE, "{result}");
    repeat_word(&mut lines[20], 2, 0);
    assert_eq!(causes(&check(&lines.concat())), ["wrong-id", "unread-line"]);
}

#[test]
fn a_line_of_the_summary_that_lost_a_word_is_quoted() {
    for word in 0..3 {
        let mut lines = lines_of(WORKER, SUMMARY);
        repeat_word(&mut lines[48], word, 0);
        repeat_word(&mut lines[58], 2, 0);
        assert_errors(&lines, &[UnreadLine]);
    }
}

#[test]
fn a_trace_may_be_stuck_to_a_result() {
    for joined in [9..10, 9..27, 9..36] {
        let mut lines = lines_of(NAMED[0], SUMMARY);
        for (at, line) in lines.iter_mut().enumerate().take(36).skip(9) {
            let trace = format!("{} started\n", line.split(':').next().unwrap());
            *line = trace + if joined.contains(&at) { line.trim_end() } else { line };
        }
        assert_errors(&lines, &[UnreadLine]);
    }
}

#[test]
fn a_line_may_run_on_into_the_next_part() {
    for summary in [SUMMARY, "{kind}: {result}", "{result}", UNKNOWN] {
        for (at, end) in [(35, ""), (35, " "), (40, " "), (62, ""), (62, " ")] {
            let mut lines = lines_of(NAMED[1], summary);
            lines[at] = lines[at].replace('\n', end);
            assert_errors(&lines, &[UnreadLine]);
        }
    }
}

#[test]
fn an_id_may_have_no_digit() {
    let lines = lines_of(NAMED[0], SUMMARY);
    let id = lines[20].split([' ', ':']).nth(1).unwrap();
    assert_errors(&[lines.concat().replace(id, "dfdb")], &[]);
}

#[test]
fn a_word_twice_and_a_word_lost_are_no_tear() {
    let mut lines = lines_of(WORKER, SUMMARY);
    repeat_word(&mut lines[12], 0, 2);
    repeat_word(&mut lines[20], 0, 0);
    assert_errors(&lines, &[]);

    let worker = "{result}: top={t} left={l} bottom={b} right={r} (thread {id})";
    let mut lines = lines_of(worker, SUMMARY);
    repeat_word(&mut lines[12], 6, 2);
    repeat_word(&mut lines[20], 2, 0);
    assert_errors(&lines, &[UnreadLine]);
}

#[test]
fn double_spacing_is_no_tear() {
    let mut lines = lines_of(WORKER, SUMMARY);
    for (at, line) in lines.iter_mut().enumerate().take(36).skip(9) {
        *line = line.replace('\n', if at % 2 == 0 || at == 35 { "\n\n" } else { "\t" });
    }
    assert_errors(&lines, &[UnreadLine]);
}

#[test]
fn ranges_that_run_on_above_bare_results_are_no_tear() {
    let mut lines = lines_of("[tid={id}] rows {t}-{b}, cols {l}-{r}: {result}.", BARE);
    lines[12].pop();
    assert_errors(&lines, &[UnreadLine]);
}

#[test]
fn unknown_lines_that_run_on_may_hold_the_rest() {
    for (worker, joined) in
        [(WORKER, 9..36), (WORKER, 36..63), (NAMED[0], 40..56), (NAMED[2], 9..10)]
    {
        for end in ["", " "] {
            let mut lines = lines_of(worker, UNKNOWN);
            lines[joined.clone()].iter_mut().for_each(|line| *line = line.replace('\n', end));
            assert_errors(&lines, &[UnreadLine]);
        }
    }
    let mut lines = lines_of(WORKER, UNKNOWN);
    lines[40..45].iter_mut().for_each(|line| *line = line.replace('\n', ""));
    let message = &check(&lines.concat()).findings[0].message;
    assert!(
        message.contains("5 lines of the report were not found, and may be in or near line 41"),
        "{message}"
    );
}

#[test]
fn workers_that_run_into_traces_are_not_missing() {
    for summary in [BARE, UNKNOWN] {
        let mut lines = lines_of(NAMED[1], summary);
        repeat_word(&mut lines[12], 3, 0);
        for line in &mut lines[9..36] {
            *line = format!("Thread 2f3c started\n{} ", line.trim_end());
        }
        lines[36].insert_str(0, "Results:\n");
        let found = errors(&check(&lines.concat()));
        assert!(found.contains(&UnreadLine) && !found.contains(&MissingLine), "{found:?}");
    }
}

#[test]
fn a_typo_has_no_room_for_absent_lines() {
    for at in [12, 40] {
        let mut lines = lines_of(WORKER, SUMMARY);
        lines[at] = lines[at].replace("valid", "vaild");
        lines.drain(at + 3..at + 6);
        assert_errors(&lines, &[UnreadLine, MissingLine]);
    }
}

#[test]
fn a_lost_id_and_a_lost_line_end_are_no_tear() {
    for (worker, above_summary) in [(WORKER, ""), (WORKER, "\n"), (TUPLE, "Results:\n")] {
        let mut lines = lines_of(&format!("Thread {{id}} started\n{worker}"), SUMMARY);
        lines[12] = lines[12].replace('\n', " ");
        repeat_word(&mut lines[20], 0, 0);
        lines[63].insert_str(0, above_summary);
        assert!(!errors(&check(&lines.concat())).contains(&TornLine), "{}", lines.concat());
    }
}

#[test]
fn a_lost_id_and_a_word_too_many_are_no_tear() {
    let mut lines = lines_of(WORKER, SUMMARY);
    lines[12] = lines[12].replace("TRow", "checked TRow");
    repeat_word(&mut lines[20], 0, 0);
    assert!(!errors(&check(&lines.concat())).contains(&TornLine));
}

#[test]
fn a_range_that_is_there_twice_is_no_shared_argument() {
    let mut lines = lines_of("[tid={id}] rows {t}-{b}, cols {l}-{r}: {result}.", SUMMARY);
    repeat_word(lines.iter_mut().find(|line| line.contains("rows 0-2, cols 3-5")).unwrap(), 4, 2);
    assert_eq!(causes(&check(&lines.concat())), ["unread-line"]);
}

#[test]
fn a_bare_summary_may_have_a_line_too_many() {
    for worker in [WORKER, NAMED[0]] {
        for at in [36, 47, 62] {
            let mut lines = lines_of(worker, BARE);
            lines.insert(at, lines[at].clone());
            assert_eq!(causes(&check(&lines.concat())), ["extra-line"], "{worker} {at}");
        }
    }
}

#[test]
fn a_trace_that_is_stuck_to_a_result_is_no_line_end_of_a_worker() {
    let mut lines = lines_of(NAMED[2], SUMMARY);
    repeat_word(&mut lines[12], 4, 2);
    repeat_word(&mut lines[20], 0, 0);
    for line in &mut lines[9..36] {
        *line = format!("Thread 2f3c started\n{}", line.trim_end());
    }
    lines[36].insert_str(0, "Results:\n");
    assert!(!errors(&check(&lines.concat())).contains(&TornLine));
}

#[test]
fn two_short_lines_that_have_become_one_are_not_missing() {
    let mut lines = lines_of(NAMED[2], UNKNOWN);
    let result = lines.remove(38).split_once(' ').unwrap().1.to_owned();
    lines[37] = lines[37].replace('\n', &result);
    assert_errors(&lines, &[UnreadLine]);
}

#[test]
fn a_last_row_with_no_line_end_is_no_wrong_grid() {
    for end in ["", "\t"] {
        let mut lines = lines_of(WORKER, SUMMARY);
        lines[8] = lines[8].replace('\n', end);
        assert_eq!(causes(&check(&lines.concat())), ["unread-line"]);
    }
    let mut lines = lines_of(WORKER, SUMMARY);
    lines.remove(8);
    assert_eq!(causes(&check(&lines.concat())), ["wrong-grid"]);
}
