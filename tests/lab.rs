//! The race lab, on the system's threads. Each run's events are replayed against a plain model.

mod common;

use common::run;
use std::collections::HashMap;
use sudoku27::LabEventKind::*;
use sudoku27::{Fault, Lab, LabOptions, LabRun, Plan, Reading, check_report, lab};

const FAULTS: [Fault; 5] =
    [Fault::NoJoin, Fault::NoLock, Fault::LostUpdate, Fault::SharedArgument, Fault::Deadlock];
const PARENT: usize = 27;

fn tally(fault: Fault, runs: u32, delay: Option<u32>, fixed: bool) -> Lab {
    let mut options = LabOptions::new(fault);
    (options.runs, options.delay, options.fixed) = (runs, delay.unwrap_or(options.delay), fixed);
    lab(options).unwrap()
}

/// Single runs at several delays, so that some go wrong in many places, some in one, and some in none.
fn runs_of(fault: Fault, fixed: bool) -> Vec<LabRun> {
    let usual = LabOptions::new(fault).delay;
    let delays = [0, usual / 20, usual / 2, usual].into_iter().cycle();
    let count = if fixed { 20 } else { 120 };
    let runs =
        Vec::from_iter(delays.take(count).map(|it| tally(fault, 1, Some(it), fixed).example));
    assert_eq!(runs.iter().any(|run| run.wrong), !fixed);
    for run in &runs {
        assert_eq!(run.events.iter().any(|event| event.wrong), run.wrong, "{run:#?}");
    }
    runs
}

#[test]
fn each_fault_goes_wrong_and_no_cure_does() {
    for fault in FAULTS {
        let faulty = tally(fault, 100, None, false);
        assert!(faulty.wrong >= 20 && faulty.example.wrong, "{fault}: {}", faulty.wrong);
        let Lab { runs, wrong, example, .. } = tally(fault, 100, None, true);
        assert_eq!((runs, wrong, example.wrong), (100, 0, false), "{fault}");

        let check = |run: &LabRun| {
            check_report(run.report.as_bytes(), None, Plan::PerRegion, Reading::default()).unwrap()
        };
        assert!(check(&example).findings.is_empty(), "{}", example.report);
        assert!(!check(&faulty.example).ok, "{}", faulty.example.report);
    }
}

#[test]
fn the_reads_and_writes_explain_the_final_count() {
    for run in [false, true].into_iter().flat_map(|fixed| runs_of(Fault::LostUpdate, fixed)) {
        let (mut count, mut seen, mut writes) = (0, HashMap::new(), 0);
        for event in run.events.iter().filter(|event| event.subject == "count") {
            if event.kind == Read {
                assert_eq!(event.value, Some(count), "{run:#?}");
                seen.insert(event.thread, count);
            } else {
                (count, writes) = (seen[&event.thread] + 1, writes + 1);
                assert_eq!(event.value, Some(count), "{run:#?}");
            }
        }
        assert_eq!((writes, seen[&PARENT], run.wrong), (27, count, count < 27));
        assert!(run.report.contains(&format!("Valid regions: {count}\n")));
        for event in run.events.iter().filter(|event| event.wrong) {
            let (wrote, read) = (event.value.unwrap(), event.value.unwrap() - 1);
            let related = event.related.iter().map(|&at| &run.events[at]);
            let related = Vec::from_iter(related.map(|it| (it.kind, it.value.unwrap())));
            assert_eq!(related, [(Read, read), (Read, read), (Write, wrote)]);
        }
    }
}

#[test]
fn the_summary_is_wrong_just_where_the_parent_read_too_soon() {
    for run in runs_of(Fault::NoJoin, false) {
        let (mut is_written, mut read) = ([false; 27], Vec::new());
        for event in &run.events {
            match event.kind {
                Write => is_written[event.thread] = true,
                Read => read.push(is_written[read.len()]),
                _ => {}
            }
        }
        let summary = run
            .report
            .lines()
            .filter(|line| line.starts_with(['C', 'R']) || line.starts_with("Sub"));
        assert_eq!(Vec::from_iter(summary.map(|line| line.ends_with(" valid"))), read);
        assert_eq!((is_written, run.wrong), ([true; 27], read.contains(&false)));
    }
}

#[test]
fn the_pieces_in_their_order_are_the_report() {
    for run in runs_of(Fault::NoLock, false) {
        let pieces =
            run.events.iter().filter(|event| event.kind == Print && event.thread != PARENT);
        let words = pieces.flat_map(|event| event.text.split('"').nth(1).unwrap().split(' '));
        let lines = Vec::from_iter(run.report.lines().skip(9).take(27));
        assert!(words.eq(lines.iter().flat_map(|line| line.split(' '))), "{run:#?}");
        let is_whole = |(worker, line): (usize, &str)| {
            let id = run.threads[worker].thread_id.unwrap();
            lines.iter().any(|printed| *printed == format!("{id} {line}"))
        };
        let right = sudoku27::validate(&grid_of(&run), Plan::Single).unwrap().stable_report();
        assert_eq!(right.lines().skip(9).take(27).enumerate().all(is_whole), !run.wrong);
    }
}

fn grid_of(run: &LabRun) -> sudoku27::Grid {
    let rows = Vec::from_iter(run.report.lines().take(9)).join("\n");
    sudoku27::read(rows.as_bytes(), Reading::default()).unwrap()
}

#[test]
fn a_worker_checks_the_region_that_the_argument_had_when_it_read() {
    for run in runs_of(Fault::SharedArgument, false) {
        let (mut argument, mut checks) = (None, [0; 27]);
        for event in run.events.iter().filter(|event| event.subject == "argument") {
            if event.kind == Write {
                argument = event.value;
            } else {
                assert_eq!((event.value, event.wrong), (argument, argument != Some(event.thread)));
                checks[argument.unwrap()] += 1;
            }
        }
        let never = checks.iter().filter(|&&times| times == 0).count();
        assert_eq!(run.report.matches(" invalid\n").count(), never + usize::from(run.wrong));
    }
}

#[test]
fn a_lock_has_one_holder_and_a_deadlock_is_a_true_cycle() {
    for run in [false, true].into_iter().flat_map(|fixed| runs_of(Fault::Deadlock, fixed)) {
        let (mut holders, mut waits) = (HashMap::new(), HashMap::new());
        for &sudoku27::LabEvent { kind, thread, subject, .. } in &run.events {
            match kind {
                Wait => assert!(
                    holders.contains_key(subject) && waits.insert(thread, subject).is_none()
                ),
                Lock => {
                    assert_eq!(holders.insert(subject, thread), None, "{run:#?}");
                    waits.remove(&thread);
                }
                Unlock => assert_eq!(holders.remove(subject), Some(thread)),
                _ => {}
            }
        }
        let links = if run.wrong { 2 } else { 0 };
        assert_eq!((run.cycle.len(), holders.len()), (links, links));
        for link in &run.cycle {
            assert_eq!((holders[link.holds], waits[&link.thread]), (link.thread, link.waits_for));
        }
        assert_eq!(run.report.ends_with("Sudoku Puzzle: valid\n"), !run.wrong);
    }
}

#[test]
fn the_command_exits_with_1_if_a_run_went_wrong() {
    let lab = |flags: &str| run(&Vec::from_iter(["lab"].into_iter().chain(flags.split(' '))), "");
    for (fault, cause) in [("lost-update", "cause [lost-update]"), ("deadlock", "cause [hang]")] {
        let faulty = lab(&format!("--fault {fault} --runs 20 --delay 2000"));
        assert!(faulty.code == 1 && faulty.output.contains(cause), "{}", faulty.output);
    }
    let cured = lab("--fault no-join --runs 3 --fixed --delay 7");
    let tally = "no-join, cured, with a delay of 7 µs: 0 of 3 runs went wrong.\n";
    assert_eq!((cured.code, &*cured.output), (0, tally));

    let json = lab("--fault no-lock --runs 2 --fixed --json").output;
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!((&json["runs"], &json["wrong"]), (&2.into(), &0.into()));
    for bad in ["--fault race", "--fault no-lock --runs 0", "--fault no-lock --delay 100001"] {
        assert_eq!(lab(bad).code, 2, "{bad}");
    }
}
