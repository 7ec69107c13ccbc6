//! What honest programs print is read, and what is not understood is quoted.

use crate::said::{SUMMARY, VERDICT, WORKER, right_report, worded};
use crate::{causes, check, errors, exercise};
use sudoku27::FindingCode::*;
use sudoku27::{Exercise, Plan, check_report, exercises};

const WORKERS: [&str; 24] = [
    "The result from thread {id} for {kind} {number} is {result}",
    "Thread {id}: {kind} starting at ({t}, {l}) is {result}",
    "Thread {id}: {kind} R{t}{b}-C{l}{r} is {result}",
    "Hilo {id}: {kind}a {number} {result}",
    "线程{id} 上行：{t}，下行：{b}，左列：{l}，右列：{r} {result}！",
    "{id} ({t}, {b}, {l}, {r}) {result}!",
    "{n} [{t},{b},{l},{r}] is {result}",
    "Thread {n}: ({t},{l}) to ({b},{r}) -> {result}",
    "[tid={id}] rows {t}-{b}, cols {l}-{r}: {result}.",
    "{result}: top={t} left={l} bottom={b} right={r} (thread {id})",
    "Thread-{n} (check) TRow: {t}, BRow: {b}, LCol:{l}, RCol: {r} is {result}",
    "Thread[#{n},Thread-{n},5,main] TRow: {t}, BRow: {b}, LCol:{l}, RCol: {r} {result}!",
    "pool-1-thread-{n} TRow: {t}, BRow: {b}, LCol:{l}, RCol: {r} {result}!",
    "[12:04:{t}{l}.{n}] ThreadId({n}) TRow: {t}, BRow: {b}, LCol:{l}, RCol: {r} {result}! ({r}{b} us)",
    "{id} TRow: {t}, BRow: {b}, LCol:{l}, RCol: {r} valid={bool}",
    "{id} TRwo: {t}, BRow: {b}, LCol:{l}, RCol: {r} {result}!",
    "{id} TRow: {t}, TRow: {b}, LCol:{l}, RCol: {r} {result}!",
    "Thread {id} checked {kind} {number}: {result}",
    "{kind} {index} is {result} (thread {n})",
    "{id} {kind} {number} ({t}, {b}, {l}, {r}) {result}",
    "checking top={t} bottom={b} left={l} right={r}\n{id} TRow: {t}, BRow: {b}, LCol:{l}, RCol: {r} {result}!",
    "Thread {n} created ok\nChecking {kind} {number}...\n{id} TRow: {t}, BRow: {b}, LCol:{l}, RCol: {r} {result}!",
    "values: 1 2 3 4 5 6 7 8 9\n{id} TRow: {t}, BRow: {b}, LCol:{l}, RCol: {r} {result}!",
    "{id} TRow: {t}, BRow: {b}, LCol:{l}, RCol: {r} {result}!\n{kind} {number} is {result}",
];
const SUMMARIES: [&str; 10] = [
    SUMMARY,
    "{kind}: {id} is {result}.",
    "{kind} {number}: {id} {result}",
    "{kind} #{index} (thread {id}) is {result}",
    "{kind} {id} {result}",
    "{heading}{id} {result}",
    "{heading}  {number}. {id}: {result}",
    "{id} {kind}: {result}",
    "{result} {kind} {number} by {id}",
    "{kind}: {id} ({t}, {b}, {l}, {r}) {result}",
];
const VERDICTS: [&str; 15] = [
    "26 of 27 regions valid, so the puzzle is {result}",
    "Overall: {result}\nValid regions: 27/27\nInvalid regions: 0",
    "{result} Sudoku!\nThank you for using the Valid Sudoku checker",
    "The solution is {result}.",
    "Result: {result}",
    "*** {result} Sudoku ***",
    "Sudoku Puzzle: {result}ada@box:~/hw3$ exit",
    "Sudoku Puzzle: {result}C:\\Users\\ada\\row 3>",
    "The puzzle is {result}(base) [ada@box ~]$ ",
    "Sudoku Puzzle: {result}Press any key to continue . . .",
    "Sudoku Puzzle: {result}\nValid regions: 27\nInvalid rows: none\n9 rows are valid\nTime: 0.002 s",
    "Valid: 24, invalid: 3\nSudoku Puzzle: {result}",
    "SudokuPuzzle.txt is {result}",
    "This is a {result} 9x9 Sudoku solution!",
    "Sudoku Puzzle: {result} (0 invalid threads)",
];

#[test]
fn each_wording_passes_when_right_and_fails_when_wrong() {
    // The summary gives the id that the worker gave.
    let for_workers = WORKERS.map(|form| match form {
        _ if form.contains("{id}") => [form, SUMMARY, VERDICT],
        _ if form.starts_with("pool") => [form, "{kind}: pool-1-thread-{n} {result}", VERDICT],
        _ => [form, "{kind}: Thread-{n} {result}", VERDICT],
    });
    let others = SUMMARIES
        .map(|form| [WORKER, form, VERDICT])
        .into_iter()
        .chain(VERDICTS.map(|form| [WORKER, SUMMARY, form]));
    let mut failures = Vec::new();
    for forms in for_workers.into_iter().chain(others) {
        for name in ["valid", "subgrid-order", "sum-45", "ten"] {
            let Exercise { grid, expected, .. } = exercise(name);
            let right = check(&worded(&grid, &expected.regions, 1, forms));
            if !right.ok || !right.causes.is_empty() || right.runs.len() != 1 {
                failures.push(format!("{forms:?} on {name}: {:?}", right.findings));
            }
            let wrong = check(&worded(&grid, &[!expected.valid; 27], 1, forms));
            if errors(&wrong) != [WrongRegion, WrongVerdict] {
                failures.push(format!("wrong {forms:?} on {name}: {:?}", wrong.findings));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_reason_is_no_second_result() {
    let Exercise { grid, expected, .. } = exercise("zero");
    for reason in [
        "! (invalid value)",
        "! (4 is a duplicate or not a valid digit)",
        "! [none of them is valid]",
        ": the value 0 is not valid",
        " because of an invalid entry",
        ", 0 is invalid",
        "! Only 8 valid numbers.",
    ] {
        let with = |results| {
            let report = worded(&grid, results, 1, [WORKER, SUMMARY, VERDICT]);
            check(&report.replace("invalid!", &format!("invalid{reason}")))
        };
        assert_eq!(errors(&with(&expected.regions)), [], "{reason}");
        assert_eq!(errors(&with(&[false; 27])), [WrongRegion], "{reason}");
    }
}

#[test]
fn a_vague_last_word_counts_after_a_verdicts_label() {
    let report = right_report(&exercise("valid"), 3);
    let with = |last| errors(&check(&report.replace("Sudoku Puzzle: valid", last)));
    assert_eq!(with("Overall result: PASS"), []);
    assert_eq!(with("== Final status: FAILED =="), [WrongVerdict]);
    assert_eq!(with("All threads joined OK"), [UnreadLine]);
}

fn translated(name: &str, words: [&str; 6]) -> String {
    let Exercise { grid, expected, .. } = exercise(name);
    let forms = ["{id} Ylä: {t}, Ala: {b}, Vasen: {l}, Oikea: {r} {result}!", SUMMARY, VERDICT];
    let english = ["invalid", "valid", "Column", "Row", "Subgrid", "Sudoku Puzzle"];
    let marked = (0..6).fold(worded(&grid, &expected.regions, 2, forms), |text, at| {
        text.replace(english[at], &format!("<{at}>"))
    });
    (0..6).fold(marked, |text, at| text.replace(&format!("<{at}>"), words[at]))
}

#[test]
fn another_language_is_read_where_there_is_no_doubt() {
    let spanish = ["no válido", "válido", "Columna", "Fila", "Subcuadrícula", "Resultado"];
    let chinese = ["无效", "有效", "列", "行", "宫", "数独"];
    let worded_apart = ["não é válido", "é válido", "Coluna", "Linha", "Bloco", "O Sudoku"];
    let finnish = ["virheellinen", "kelvollinen", "Sarake", "Rivi", "Ruudukko", "Tulos"];
    for (words, name) in [
        (spanish, "valid"),
        (spanish, "zero"),
        (chinese, "valid"),
        (worded_apart, "zero"),
        (finnish, "zero"),
    ] {
        let checked = check(&translated(name, words));
        assert!(
            checked.ok && checked.findings[0].code == Spelling,
            "{words:?}: {:?}",
            checked.findings
        );
    }
    // One word alone could mean either, until another run shows its opposite.
    let alone = translated("valid", finnish);
    assert_eq!(errors(&check(&alone)), [UnreadLine]);
    assert!(check(&(alone + &translated("ten", finnish))).ok);
    let inverted = ["kelvollinen", "ei kelvollinen", "Sarake", "Rivi", "Ruudukko", "Tulos"];
    assert!(!check(&translated("zero", inverted)).ok);
}

#[test]
fn lines_that_hold_nothing_known_are_quoted_where_they_fill_a_gap() {
    let report = right_report(&exercise("valid"), 3);
    let with = |gap: std::ops::Range<usize>, line: &str| {
        let mut lines = Vec::from_iter(report.lines().map(String::from));
        lines.splice(gap.clone(), gap.map(|at| line.replace('#', &at.to_string())));
        errors(&check(&lines.join("\n")))
    };
    for gap in [12..13, 9..36, 39..41, 36..63] {
        for unknown in
            ["C# Y", "Cloumn fine", "Kolonne # er fin", "  44# 1", "140234# 1", "Thread 4a# gave Y"]
        {
            assert_eq!(with(gap.clone(), unknown), [UnreadLine], "{gap:?} {unknown}");
        }
        for known in ["", "-----", "Thread # has been joined"] {
            assert_eq!(with(gap.clone(), known), [MissingLine], "{gap:?} {known}");
        }
    }
}

#[test]
fn one_line_for_a_kind_is_not_its_first_regions() {
    let report = right_report(&exercise("valid"), 3);
    let workers = &report[..report.find("Column:").unwrap()];
    let list = format!("[{}]", ["True"; 9].join(", "));
    for (results, cause) in [(&*list, "unread-line"), ("valid", "missing-summary")] {
        let summary = format!("Columns: {results}\nRows: {results}\nSubgrids: {results}\n");
        assert_eq!(causes(&check(&format!("{workers}{summary}Sudoku Puzzle: valid\n"))), [cause]);
    }
}

#[test]
fn a_short_id_with_no_digit_can_stray_too() {
    let report = sudoku27::validate(&exercise("valid").grid, Plan::PerRegion).unwrap().report;
    let mut lines = Vec::from_iter(report.lines().map(String::from));
    let (id, rest) = lines[21].split_once(' ').map(|(a, b)| (a.to_owned(), b.to_owned())).unwrap();
    (lines[20], lines[21]) = (format!("{id} {}", lines[20]), rest);
    assert_eq!(causes(&check(&lines.join("\n").replace(&format!("{id} "), "face "))), ["no-lock"]);
}

#[test]
fn pieces_that_come_in_crowds_are_torn_from_the_first() {
    let report = right_report(&exercise("valid"), 3);
    let lines = Vec::from_iter(report.lines());
    // A line is cut before some of its words. Each of a crowd prints a piece before any prints its next.
    for cuts in [&[1][..], &[1, 8], &[1, 5], &[8]] {
        for crowd in [2, 3, 9, 27] {
            let mut text = lines[..9].join("\n") + "\n";
            for workers in lines[9..36].chunks(crowd) {
                for piece in [&[0], cuts, &[9]].concat().windows(2) {
                    for line in workers {
                        text += &Vec::from_iter(line.split(' '))[piece[0]..piece[1]].join(" ");
                        text += if piece[1] == 9 { "\n" } else { " " };
                    }
                }
            }
            let checked = check(&(text + &lines[36..].join("\n")));
            assert_eq!(causes(&checked), ["no-lock"], "{cuts:?} {crowd}");
            let torn = checked.findings.iter().find(|finding| finding.code == TornLine);
            assert_eq!(torn.unwrap().line, Some(10));
        }
    }
    // Here one kind of worker prints no id, and the others print more than the summary does.
    let line = |(at, line): (usize, &&str)| match at {
        9..18 => line.split_once(' ').unwrap().1.to_owned(),
        18..36 => format!("[{at}] {line}"),
        _ => line.to_string(),
    };
    let uneven = Vec::from_iter(lines.iter().enumerate().map(line)).join("\n");
    assert!(!errors(&check(&uneven)).contains(&TornLine));
}

#[test]
fn a_count_that_falls_short_is_a_lost_update() {
    let report = right_report(&exercise("valid"), 3);
    let with = |count: &str| {
        let ending = format!("{count}\nSudoku Puzzle: invalid");
        check(&report.replace("Sudoku Puzzle: valid", &ending)).causes[0].code
    };
    assert_eq!(with("Valid regions: 19"), "lost-update");
    assert_eq!(with("26 of 27 regions are valid"), "lost-update");
    assert_eq!(with("Valid regions: 27"), "verdict-always-invalid");
    assert_eq!(with("Invalid regions: 1"), "verdict-always-invalid");
}

#[test]
fn a_typo_is_quoted_and_is_neither_missing_nor_torn() {
    let report = right_report(&exercise("valid"), 3);
    for (right, typo, count) in [
        (" valid!", " vaild!", 1),
        (" valid!", " in valid!", 1),
        (" valid!", " vaild!", 27),
        (" valid!", " valid! valid!", 9),
        ("BRow:", "BRow: BRow:", 1),
        ("BRow: 8, ", "", 1),
        ("LCol:", "LCol:%d", 27),
        (" valid\nRow", " vlaid\nRow", 2),
        ("Puzzle: valid", "Puzzle: vald", 1),
        ("!\n", "! ", 26),
    ] {
        let checked = check(&report.replacen(right, typo, count));
        assert_eq!(
            (errors(&checked), causes(&checked)),
            (vec![UnreadLine], vec!["unread-line"]),
            "{typo}"
        );
        let finding = checked.findings.iter().find(|finding| finding.code == UnreadLine).unwrap();
        assert!(
            finding.message.contains('"')
                && finding.message.contains(typo.lines().next().unwrap_or(""))
        );
    }
}

#[test]
fn a_line_end_that_is_forgotten_is_the_one_finding() {
    let report = right_report(&exercise("rows-only"), 3);
    let lines: Vec<&str> = report.split_inclusive('\n').collect();
    for joined in [0..9, 9..36, 36..63] {
        let part = |(at, line): (usize, &&str)| {
            if joined.contains(&at) { line.replace('\n', "\t") } else { line.to_string() }
        };
        let text: String = lines.iter().enumerate().map(part).collect();
        let checked = check_report(
            text.as_bytes(),
            Some(&exercise("rows-only").grid),
            Plan::PerRegion,
            Default::default(),
        )
        .unwrap();
        assert_eq!(errors(&checked), [UnreadLine], "{joined:?}: {:?}", checked.findings);
    }
}

/// Two threads write their lines a piece at a time, as a chain of `<<` does.
#[test]
fn every_way_to_tear_two_lines_is_blamed_on_the_lock() {
    let form = "{id}| TRow: |{t}|, BRow: |{b}|, LCol:|{l}|, RCol: |{r}| |{result}!|";
    let Exercise { grid, expected, .. } = exercise("zero");
    let mut random = crate::common::Random::new(1);
    for seed in 0..1000 {
        let report = worded(&grid, &expected.regions, seed, [form, SUMMARY, VERDICT]);
        let mut lines: Vec<String> = report.split_inclusive('\n').map(String::from).collect();
        let (first, second) = (lines.remove(20), lines.remove(20));
        let (first, second): (Vec<_>, Vec<_>) =
            (first.split('|').collect(), second.split('|').collect());
        let (one, two) = (1 + random.below(11), 1 + random.below(12));
        lines.insert(
            20,
            [&first[..one], &second[..two], &first[one..], &second[two..]].concat().concat(),
        );
        let checked = check(&lines.concat().replace('|', ""));
        assert_eq!(causes(&checked), ["no-lock"], "{}{:?}", lines[20], checked.findings);
    }
}

#[test]
fn a_worker_that_ends_the_program_is_not_a_missing_join() {
    let report = right_report(&exercise("zero"), 3);
    let end = report.find("invalid!\n").unwrap() + "invalid!\n".len();
    assert_eq!(
        causes(&check(&format!("{}Sudoku Puzzle: invalid\n", &report[..end]))),
        ["exits-early"]
    );
    assert_eq!(causes(&check(&report[..end])), ["no-join"]);
}

#[test]
fn a_thread_that_was_never_created_is_not_a_missing_join() {
    let report = right_report(&exercise("valid"), 3);
    let mut lines: Vec<&str> = report.lines().collect();
    lines.truncate(lines.len() - 1);
    let id = lines.pop().unwrap().split(' ').nth(1).unwrap();
    lines.retain(|line| !line.contains(id));
    let text = lines.join("\n") + "\nSubgrid: 0 invalid\nSudoku Puzzle: invalid\n";
    assert_eq!(causes(&check(&text))[0], "missing-workers");
}

#[test]
fn threads_for_one_kind_alone_are_not_a_missing_join() {
    let report = right_report(&exercise("valid"), 3);
    let lines: Vec<&str> = report.split_inclusive('\n').collect();
    let rows = lines[9..36].iter().filter(|line| line.contains("LCol:0, RCol: 8")).copied();
    let start = lines[..9].concat() + &rows.collect::<String>();
    let [columns, subgrids] =
        ["Column", "Subgrid"].map(|kind| format!("{kind}: 0 valid\n").repeat(9));
    for summary in [lines[45..54].concat(), columns + &lines[45..54].concat() + &subgrids] {
        let checked = check(&format!("{start}{summary}Sudoku Puzzle: valid\n"));
        assert_eq!(causes(&checked)[0], "missing-workers");
    }
}

#[test]
fn a_parent_may_print_each_line_once_it_has_joined_that_thread() {
    let report = right_report(&exercise("zero"), 3);
    let lines: Vec<&str> = report.split_inclusive('\n').collect();
    let id = lines[50].split(' ').nth(1).unwrap();
    let worker = lines.iter().position(|line| line.starts_with(id)).unwrap();
    let with_worker_at = |place: usize| {
        let mut lines = lines.clone();
        lines[worker..=place].rotate_left(1);
        check(&lines.concat())
    };
    let in_turn = with_worker_at(49);
    assert_eq!((in_turn.ok, in_turn.findings[0].code, causes(&in_turn)), (true, Spelling, vec![]));
    assert_eq!(causes(&with_worker_at(50)), ["no-join"]);
}

#[test]
fn an_exit_code_after_a_whole_report_is_no_crash() {
    let report = right_report(&exercise("zero"), 3);
    let causes_with = |output: &str, errors: &str| {
        let errors = if errors.is_empty() {
            String::new()
        } else {
            format!("=== sudoku27 errors\n{errors}")
        };
        let run = format!("=== sudoku27 run zero\n{output}{errors}=== sudoku27 end status 1\n");
        check(&format!("=== sudoku27 transcript 1 seed 5\n{run}")).runs[0].causes[0].code
    };
    let (summed_up, verdict) = report.split_at(report.find("Sudoku Puzzle").unwrap());
    let (faults, rest): (Vec<_>, Vec<_>) =
        report.split_inclusive('\n').partition(|line| line.contains("invalid!"));
    assert_eq!(
        [
            causes_with(summed_up, verdict),
            causes_with(summed_up, "Error: the puzzle is not valid\n"),
            causes_with(&rest.concat(), &faults.concat()),
            causes_with("", &report),
        ],
        ["standard-error"; 4]
    );
    assert_eq!(causes_with(&format!("{summed_up}Sudoku Puzzle: invaild\n"), ""), "unread-line");
    assert_eq!(causes_with("", "Error: invalid puzzle\n"), "crash");
    assert_eq!(causes_with(summed_up, "out of memory\n"), "crash");
}

#[test]
fn threads_that_were_made_but_never_started_are_no_threads() {
    let Exercise { grid, expected, .. } = exercise("zero");
    let forms = [&WORKER.replace("{id}", "1"), "{kind}: 2{n} {result}", VERDICT];
    assert_eq!(causes(&check(&worded(&grid, &expected.regions, 1, forms))), ["no-threads"]);
}

#[test]
fn a_line_too_many_is_an_error() {
    let report = right_report(&exercise("valid"), 3);
    let lines: Vec<&str> = report.split_inclusive('\n').collect();
    for (at, extra) in [
        (12, lines[11]),
        (45, "Column: 0 invalid\n"),
        (49, &lines[48].replace("valid", "NOT VALID")),
    ] {
        let checked = check(&[&lines[..at], &[extra], &lines[at..]].concat().concat());
        assert_eq!((checked.ok, causes(&checked)[0]), (false, "extra-line"), "{extra}");
    }
}

#[test]
fn a_total_is_checked() {
    let report = right_report(&exercise("rows-only"), 3);
    assert!(check(&format!("{report}All columns are valid\nNot all rows are valid\n")).ok);
    assert_eq!(errors(&check(&format!("{report}All rows are valid\n"))), [WrongRegion]);
}

#[test]
fn the_textbooks_wording_lacks_only_its_other_half() {
    let Exercise { grid, expected, .. } = exercise("far-apart");
    let checked = check(&worded(
        &grid,
        &expected.regions,
        4,
        ["Thread {n}, {kind} {number}, {result}", "", VERDICT],
    ));
    assert_eq!(errors(&checked), [MissingLine]);
}

#[test]
fn with_eleven_threads_one_line_may_stand_for_all_columns() {
    let report = right_report(&exercise("rows-only"), 5);
    let is_kept = |line: &&str| {
        !["TRow: 0, BRow: 8", "LCol:0, RCol: 8", "Column:"].iter().any(|part| line.contains(part))
            && !line.starts_with("Row:")
    };
    let mut lines: Vec<&str> = report.lines().filter(is_kept).collect();
    lines.splice(
        18..18,
        [
            "b2 TRow: 0, BRow: 8, LCol:0, RCol: 8 invalid!",
            "a1 TRow: 0, BRow: 8, LCol:0, RCol: 8 valid!",
            "Column: a1 valid",
            "Row: b2 invalid",
        ],
    );
    let with =
        |text: &str, plan| check_report(text.as_bytes(), None, plan, Default::default()).unwrap();
    let text = lines.join("\n");
    assert!(with(&text, Plan::Textbook).findings.is_empty());
    assert!(!with(&text, Plan::PerRegion).ok);
    let in_words = text.replace("a1 TRow: 0, BRow: 8, LCol:0, RCol: 8", "Thread a1: all columns");
    assert!(
        with(
            &in_words.replace("b2 TRow: 0, BRow: 8, LCol:0, RCol: 8", "Thread b2: Rows 1-9 are"),
            Plan::Textbook
        )
        .ok
    );
    assert_eq!(
        errors(&with(
            &text.replace("8 invalid", "8 valid").replace("b2 invalid", "b2 valid"),
            Plan::Textbook
        )),
        [WrongRegion]
    );
}

#[test]
fn several_runs_are_checked_one_by_one() {
    let [valid, zero] = ["valid", "zero"].map(|name| right_report(&exercise(name), 6));
    let grid_of = |report: &str| report.split_inclusive('\n').take(9).collect::<String>();
    let wrong = zero.replace("Puzzle: invalid", "Puzzle: valid");
    for (text, expected) in [
        (format!("$ ./a.out\n{valid}$ ./a.out\n{valid}{zero}"), vec![true; 3]),
        (format!("{}{zero}", valid.trim_end()), vec![true; 2]),
        (
            format!(
                "$ cat SudokuPuzzle.txt\n{}$ ./a.out\n{zero}{}",
                grid_of(&zero),
                grid_of(&zero)
            ),
            vec![true],
        ),
        (format!("{valid}{wrong}{zero}"), vec![true, false, true]),
        (format!("{}\n{zero}", &valid[..600]), vec![false, true]),
    ] {
        let checked = check(&text);
        assert_eq!(checked.runs.iter().map(|run| run.ok).collect::<Vec<_>>(), expected, "{text}");
        assert_eq!(checked.ok, !expected.contains(&false));
    }
    let twice = check(&format!("{wrong}{wrong}"));
    assert_eq!((twice.findings.len(), twice.findings[0].count, twice.runs[1].line), (1, 2, 65));
}

#[test]
fn a_wrong_result_names_the_doubled_value_and_its_cells() {
    let text = "1\t2\t3\t4\n3\t4\t1\t2\n2\t1\t4\t3\n4\t3\t2\t4\n";
    let grid = sudoku27::read(text.as_bytes(), Default::default()).unwrap();
    let report = sudoku27::validate(&grid, Plan::PerRegion).unwrap().report;
    let checked = check(&report.replace(
        "TRow: 3, BRow: 3, LCol:0, RCol: 3 invalid",
        "TRow: 3, BRow: 3, LCol:0, RCol: 3 valid",
    ));
    assert_eq!(
        checked.findings[0].message,
        "Row 4 is invalid, but this line says valid. The value 4 is doubled: at row 4, column 1 and at row 4, column 4."
    );
}

#[test]
fn results_that_change_on_one_grid_are_a_race() {
    let Exercise { grid, .. } = exercise("valid");
    let run = |wrong: usize| {
        crate::said::report_of(&grid, &Vec::from_iter((0..27).map(|at| at != wrong)), 7)
    };
    assert_eq!(causes(&check(&(run(3) + &run(11)))), ["race"]);
}

/// Students keep transcripts, so version 1 may never change.
#[test]
fn a_transcript_is_read_whole_and_fails_if_it_is_cut_short() {
    let run = |exercise: &Exercise| {
        format!(
            "=== sudoku27 run {}\n{}=== sudoku27 errors\nslow\n=== sudoku27 end status 1\n",
            exercise.name,
            right_report(exercise, 8)
        )
    };
    let runs: String = exercises(5).exercises.iter().map(run).collect();
    let text = format!("=== sudoku27 transcript 1 seed 5\n{runs}");
    let checked = check(&text.replace('\n', "\r\n"));
    assert_eq!(
        (checked.ok, checked.runs[13].exercise.as_deref(), checked.runs[1].line),
        (true, Some("rows-alike"), 71)
    );
    assert_eq!(causes(&check(&text[..text.find("=== sudoku27 run ten").unwrap()])), ["not-run"]);
    for cut in (text.len() / 2..).step_by(331).take(8) {
        let lines = &text[..=text[..cut].rfind('\n').unwrap()];
        assert_eq!(causes(&check(lines)), ["not-run"], "{cut}");
    }
    assert_eq!(errors(&check(&text.replacen("status 1", "status 139", 1))), [Crash]);
    assert_eq!(causes(&check(&text.replace("seed 5", "seed 6"))), ["wrong-grid"]);
    for damaged in
        [text.replace("transcript 1", "transcript 2"), runs, text.replace("run ten", "run 10")]
    {
        let error = check_report(damaged.as_bytes(), None, Plan::PerRegion, Default::default());
        assert_eq!(error.unwrap_err().code, "bad-transcript");
    }
}

#[test]
fn no_mix_of_wordings_and_damage_panics() {
    let (Exercise { grid, expected, .. }, mut random) =
        (exercise("zero"), crate::common::Random::new(2));
    let scraps = [
        "",
        "\n",
        " ",
        "İ",
        "无",
        "(",
        "-",
        ":",
        "99",
        "rows ",
        "not ",
        "valid",
        "=== sudoku27 ",
        "\x1b",
        "1.5",
        "-9223372036854775808",
    ];
    for seed in 0..3000 {
        let forms = [random.pick(&WORKERS), random.pick(&SUMMARIES), random.pick(&VERDICTS)];
        let mut text: Vec<char> = worded(&grid, &expected.regions, seed, forms)
            .repeat(1 + random.below(2))
            .chars()
            .collect();
        for _ in 0..random.below(30) {
            let at = random.below(text.len() + 1);
            let longest = random.pick(&[3, 3, 3, 400]);
            text.splice(
                at..text.len().min(at + random.below(longest)),
                random.pick(&scraps).chars(),
            );
        }
        let plan = random.pick(&[Plan::PerRegion, Plan::Textbook]);
        if let Ok(checked) =
            check_report(String::from_iter(text).as_bytes(), None, plan, Default::default())
        {
            assert!(
                checked.ok || !checked.causes.is_empty(),
                "seed {seed}: {:?}",
                checked.findings
            );
        }
    }
}

#[test]
fn a_programs_own_word_for_a_fault_is_learnt_from_named_regions() {
    for (name, number) in [("zero", "{number}"), ("rows-only", "{index}")] {
        let Exercise { grid, expected, .. } = exercise(name);
        let worker = format!("Thread {{id}}: {{kind}} {number} is {{result}}");
        let text = worded(&grid, &expected.regions, 1, [&worker, SUMMARY, VERDICT]);
        let checked = check(&text.replace("is invalid", "has a duplicate"));
        assert_eq!((errors(&checked), causes(&checked)), (vec![], vec![]), "{name}");
    }
}

#[test]
fn a_short_id_matches_in_the_other_base() {
    let Exercise { grid, expected, .. } = exercise("zero");
    let forms = [&WORKER.replace("{id}", "<d{n}>"), "{kind}: <x{n}> {result}", VERDICT];
    let report = |shift: usize| {
        (1..=27).fold(worded(&grid, &expected.regions, 1, forms), |text, n| {
            let text = text.replace(&format!("<d{n}>"), &(10_490 + n).to_string());
            text.replace(&format!("<x{n}>"), &format!("{:x}", 10_490 + n + shift))
        })
    };
    assert_eq!(errors(&check(&report(0))), []);
    assert_eq!(causes(&check(&report(1))), ["wrong-id"]);
}
